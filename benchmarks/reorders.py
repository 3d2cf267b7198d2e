"""How often a repurchase cycle foretells the next purchase, against always claiming the mean gap."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from csv import DictReader
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from statistics import fmean

from benchmarks.homes import public_data
from hearthkeep.features.habits.cycles import cycle_of

Histories = dict[str, dict[str, set[date]]]


@dataclass(frozen=True)
class Occasion:
    """Just after a second or later purchase of an item. `wait` is the days until the next one, if it ever came."""

    bought: list[date]
    wait: int | None
    days_left: int

    @property
    def mean_gap(self) -> float:
        return (self.bought[-1] - self.bought[0]).days / (len(self.bought) - 1)

    @property
    def can_be_judged(self) -> bool:
        """Never buying it again is a miss, unless the data ends too soon to tell."""
        return self.wait is not None or self.days_left > 1.5 * self.mean_gap

    def bears_out(self, cycle: float) -> bool:
        return self.wait is not None and abs(self.wait - cycle) <= cycle / 2


@dataclass(frozen=True)
class Score:
    occasions: int
    baseline: float
    claims: int
    right: float

    @property
    def claimed(self) -> float:
        return self.claims / self.occasions

    @property
    def ratio(self) -> float:
        return self.right / self.baseline


def shop() -> Path | None:
    return public_data("online_retail")


def occasions_by_half(folder: Path) -> dict[str, list[Occasion]]:
    """Customers go to each half in turn, in the order of their numbers."""
    histories: Histories = defaultdict(lambda: defaultdict(set))
    with (folder / "purchases.csv").open(encoding="utf-8", newline="") as file:
        for row in DictReader(file):
            if int(row["Quantity"]) > 0 and not row["InvoiceNo"].startswith("C"):
                histories[row["CustomerID"]][row["StockCode"]].add(datetime.fromisoformat(row["InvoiceDate"]).date())
    end = max(max(days) for items in histories.values() for days in items.values())
    customers = sorted(histories)
    halves = {"tuned on": customers[::2], "held out": customers[1::2], "all": customers}
    return {
        half: [each for who in theirs for days in histories[who].values() for each in _occasions(sorted(days), end)]
        for half, theirs in halves.items()
    }


def score(occasions: Collection[Occasion]) -> Score:
    claims = [each.bears_out(cycle.days) for each in occasions if (cycle := cycle_of(each.bought))]
    return Score(len(occasions), fmean(each.bears_out(each.mean_gap) for each in occasions), len(claims), fmean(claims))


def main() -> None:
    print("Repurchase cycles of UCI Online Retail's customers. Right is a next purchase within half a cycle.")
    if not (folder := shop()):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds online_retail.")
        return
    halves = occasions_by_half(folder)
    rows = halves | {
        "all, from the third purchase": [each for each in halves["all"] if len(each.bought) > 2],
        "all, if bought again": [each for each in halves["all"] if each.wait],
    }
    for name, occasions in rows.items():
        found = score(occasions)
        print(
            f"  {name:<29} {found.occasions:>5,} occasions, mean gap right {found.baseline:.1%}; "
            f"claims on {found.claimed:.1%}, right {found.right:.1%}: {found.ratio:.2f} times"
        )


def _occasions(days: list[date], end: date) -> Iterator[Occasion]:
    for count in range(2, len(days) + 1):
        last = days[count - 1]
        occasion = Occasion(days[:count], (days[count] - last).days if count < len(days) else None, (end - last).days)
        if occasion.can_be_judged:
            yield occasion
