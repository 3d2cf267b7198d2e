"""Arguments from a schema. They are good ones, with a home's real ids, so that what is then spoilt gets deep."""

from sqlalchemy import select

from hearthkeep.store.schema import metadata
from tests.family import PIN
from tests.generated.awkward import sentences, spoilt
from tests.promises.lived_in import MARK

_USUAL = {
    name: values.split("|")
    for names, values in {
        "name person about people speaker entityName entityNames names from to": "Ines|Milo|Gran|Raj|Lou",
        "audience": "me|household|Raj, Gran",
        "at until expires": "tomorrow|2026-03-12T19:30|in 2 hours",
        "said_at since date period": "yesterday|2026-03-09|last 30 days|2026-03-09T08:00",
        "expires_at": "2026-04-01T08:00:00Z",
        "amount": "12.50|$480|20 euros",
        "currency": "USD|EUR",
        "account": "9988 7766|GB29 NWBK 6016 1331 9268 19|@joe",
        "payee sender": f"Big {MARK} Water|Apex Roofing <ap@apex.example>",
        "address": "14 Elm Road",
        "pin": PIN,
        "options": "A kite, $12|A ball at 7 pm|A 2 kg drum",
        "request": "order 2 pizzas from Luigi's for $30|remind me every 2 days at 7 to oil the gate|set the heat to 20|"
        "play jazz in 10 minutes|turn on the light at 9:30 pm|buy the cheapest toy under $20|set a 5 minute timer",
        "medicine tags topic conversation venue cursor": f"{MARK}|aspirin 75 mg",
    }.items()
    for name in names.split()
}
_TABLES = {"memory": "records", "prompt": "journal", "table": "table"}


class Arguments:
    def __init__(self, family, chance):
        self._chance = chance
        with family.home.database.read() as tx:
            self._ids = {
                table.name: list(tx.execute(select(table.c[key]).filter_by(household_id=family.household.id)).scalars())
                for table in metadata.sorted_tables
                for key in ("record_id", "id")
                if key in table.c and "household_id" in table.c
            }

    def spoilt(self, schema):
        """One in five is left good, so that later calls meet what it did."""
        good = self.good(schema)
        return good if self._chance.random() < 0.2 else spoilt(good, self._chance)

    def good(self, schema, name=""):
        chance = self._chance
        match schema:
            case {"enum": values}:
                return chance.choice(values)
            case {"properties": properties}:
                required = schema.get("required", [])
                optional = [each for each in properties if each not in (*required, "speaker_token", "confirmation")]
                chosen = chance.sample(optional, min(len(optional), chance.choice([not required, 1, 2])))
                return {each: self.good(properties[each], each) for each in [*required, *chosen]}
            case {"type": "array"}:
                return [self.good(schema["items"], name) for _ in range(chance.randint(2, 3))]
            case {"type": "boolean"}:
                return chance.random() < 0.5
            case {"type": "integer"}:
                return chance.choice([schema.get("minimum", 0), schema.get("maximum", 1)])
        if name.endswith("_id"):
            return self.id_of(name.removesuffix("_id"))
        return chance.choice(_USUAL.get(name) or sentences())

    def id_of(self, kind):
        """From a table that is named for that kind of thing, or else from any."""
        tables = {name: ids for name, ids in self._ids.items() if ids}
        named = [name for name in tables if _TABLES.get(kind, kind) in name]
        return str(self._chance.choice(tables[self._chance.choice(named or list(tables))]))
