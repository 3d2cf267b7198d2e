"""Rows a second through `hearthkeep import`, beside the embedding model alone on the same texts and cores."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle, product

import numpy as np

from benchmarks.homes import empty_home, locomo_samples, locomo_turns, move_in
from benchmarks.serving import environment
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import add_member, load_household
from hearthkeep.core.search.embeddings import unembedded
from hearthkeep.features.care.topics.keeping import prepare_topic, wording_of
from hearthkeep.outside.embedder import OnnxEmbedder, model_files
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.store.transaction import batches
from hearthkeep.surface.home import Home

SHORT_TURNS, LONG_TURNS = 5_000, 2_500
# The model alone is timed in five ways, each on this many of the turns, taken evenly.
SAMPLE = 768
_CORES = os.cpu_count() or 1
_SPEAKERS = ("Tom", "Priya", "Milo", "Peggy")
_PARTS = (
    "I left|We found|Priya put|Milo hid|Did you see|Please bring|Nobody has seen|I finally mended|She wants|Tom lost",
    "the spare key|my reading glasses|that library book|the blue umbrella|his football boots|our old camera|the ladder"
    "|a tin of biscuits|the sewing kit|her violin|the bicycle pump|some wrapping paper",
    "in the garage|under the stairs|behind the sofa|at school|by the back door|in the car|on the top shelf|upstairs",
    "this morning|last night|on Sunday|after lunch|before the party|again|a week ago|during the storm",
)


def main() -> None:
    print(f"Importing a transcript of distinct turns, with the default model, on {_CORES} cores.")
    compare("short, made-up turns", short_turns(SHORT_TURNS))
    if talk := list(dict.fromkeys(turn["text"] for sample in locomo_samples() for turn in locomo_turns(sample))):
        compare("of LoCoMo's turns", talk[:LONG_TURNS])
    else:
        print("LoCoMo is not here, so the long turns are each made of three short ones.")
        compare("long, made-up turns", [" ".join(three) for three in batches(short_turns(3 * LONG_TURNS), 3)])


def short_turns(count: int) -> list[str]:
    every = [f"{' '.join(parts)}." for parts in product(*(each.split("|") for each in _PARTS))]
    return random.Random(0).sample(every, count)


def compare(name: str, texts: Sequence[str]) -> None:
    print(f"{len(texts):,} {name}, of {np.mean([len(text.split()) for text in texts]):.0f} words", flush=True)
    # The first also reads the program from the disk.
    start_up, whole = min(seconds_to_import(texts[:1]) for _ in range(2)), seconds_to_import(texts)
    ours, less_start_up = len(texts) / whole, (len(texts) - 1) / (whole - start_up)
    print(f"  the whole command takes {whole:.1f} s, and for a single turn {start_up:.1f} s")
    print(f"  {'import, the whole command':<44}{ours:6.0f} rows/s")
    print(f"  {'import, less that start-up':<44}{less_start_up:6.0f} rows/s")
    alone = rates_alone(texts[:: max(len(texts) // SAMPLE, 1)])
    for way, rate in alone.items():
        print(f"  {way:<44}{rate:6.0f} rows/s   the whole command is {ours / rate:4.0%} of that")
    best = max(alone.values())
    print(f"  the whole command reaches {ours / best:.0%} of the best, and {less_start_up / best:.0%} less start-up")


def move_in_with_care(home: Home) -> Caller:
    """A child's turns are screened for disclosures, and every turn for the hard topic of someone who is cared for."""
    household_id = move_in(home, "Imports", ["Tom", "Priya", "Peggy"])["Tom"].household.id
    with home.database.write(household_id) as tx:
        add_member(household_id, "Milo", tx, role=Role.CHILD, guardians=["Tom"])
        household = load_household(household_id, tx)
        household = link_carer(household, household.member("Tom"), household.member("Peggy"), tx, by=None)
        tom = at_this_machine(household, household.member("Tom"), "benchmark")
        wording = wording_of("Her husband Arthur died", ["Where is Arthur?"], "Tell me about him.")
        prepare_topic(tom, household.member("Peggy"), wording, tx)(tx)
    home.run_due_jobs()
    return tom


def transcript_of(texts: Sequence[str]) -> str:
    began = datetime(2024, 1, 1, tzinfo=UTC)
    rows = (
        {"speaker": speaker, "text": text, "said_at": str(began + timedelta(minutes=n)), "conversation": str(n // 25)}
        for n, (speaker, text) in enumerate(zip(cycle(_SPEAKERS), texts))
    )
    return "\n".join(map(json.dumps, rows))


def seconds_to_import(texts: Sequence[str]) -> float:
    """The real command, into a new home."""
    with empty_home(DEFAULT_MODEL) as home:
        household, folder = move_in_with_care(home).household, home.settings.home
        (file := folder / "transcript.jsonl").write_text(transcript_of(texts), encoding="utf-8")
        command = [sys.executable, "-m", "hearthkeep", "import", file, "--as=Tom", "--audience=household", "--json"]
        # With a connection left open, the command would take it for a server's, and make way for it.
        home.database.engine.dispose()
        began = time.perf_counter()
        done = subprocess.run(command, env=environment(folder), stdout=subprocess.PIPE, check=True)
        seconds = time.perf_counter() - began
        assert json.loads(done.stdout)["added"] == len(texts)
        with home.database.read() as tx:
            assert not unembedded(household.id, home.meanings.model or "", tx)
    return seconds


def rates_alone(texts: Sequence[str]) -> dict[str, float]:
    embedder, directly = OnnxEmbedder(DEFAULT_MODEL, download=False), _in_batches_with_onnxruntime()
    with ThreadPoolExecutor(_CORES) as threads:
        ways: dict[str, Callable[[Sequence[str]], object]] = {
            "our embedder alone, a text to each core": lambda some: list(embedder.embed_each(some, threads)),
            "onnxruntime, batches of 32": partial(directly, 32),
            "onnxruntime, batches of 64": partial(directly, 64),
            "onnxruntime, batches of 32 sorted by length": lambda some: directly(32, sorted(some, key=len)),
            "onnxruntime, batches of 8 sorted by length": lambda some: directly(8, sorted(some, key=len)),
        }
        return {name: _rate(embed, texts) for name, embed in ways.items()}


def _rate(embed: Callable[[Sequence[str]], object], texts: Sequence[str]) -> float:
    embed(texts[:64])
    began = time.perf_counter()
    embed(texts)
    return len(texts) / (time.perf_counter() - began)


def _in_batches_with_onnxruntime() -> Callable[[int, Sequence[str]], object]:
    """As anyone would run the model: on every core, each batch padded to its longest text."""
    import onnxruntime
    from tokenizers import Tokenizer

    tokens, weights = model_files(DEFAULT_MODEL, download=False)
    plain = Tokenizer.from_file(str(tokens))
    plain.padding = plain.truncation = None
    tokenizer, options = plain.compile(), onnxruntime.SessionOptions()
    options.intra_op_num_threads = _CORES
    session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def embed(batch: Sequence[str]) -> object:
        encoded = [tokenizer.encode(text).ids for text in batch]
        longest = max(map(len, encoded))
        ids = np.array([[*each, *[0] * (longest - len(each))] for each in encoded], np.int64)
        mask = (ids > 0).astype(np.int64)
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
        return np.einsum("btd,bt->bd", states, mask.astype(np.float32)) / mask.sum(axis=1, keepdims=True)

    return lambda size, texts: [embed(batch) for batch in batches(texts, size)]
