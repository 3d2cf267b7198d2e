"""Promise 3. After forget answers, the words are in no table, file, cache or log, and nothing brings them back."""

import gc
import logging
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from hearthkeep.core.household.connections import revoke
from hearthkeep.core.records.writing import fingerprint
from hearthkeep.core.search.embeddings import store_vectors, vectors_for
from hearthkeep.errors import NoRecord
from hearthkeep.language.words import word_after
from hearthkeep.store.schema import metadata
from tests.console import signed_in
from tests.family import Family, bytes_in, sqlite_only
from tests.processes import call
from tests.promises.arguments import calls_for
from tests.promises.crawling import crawl, forms_on

SECRET = "zyxquorl"


def every_row(home):
    with home.database.read() as tx:
        return {table.name: tx.execute(select(table)).all() for table in metadata.tables.values()}


def held_in_memory(root):
    """Every string that can be reached from an object through the project's own objects and containers."""
    seen, stack = set(), [root]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            yield item
        elif id(item) not in seen and type(item).__module__.startswith(("hearthkeep", "collections", "builtins")):
            seen.add(id(item))
            if isinstance(item, dict):
                stack += item
            stack += [] if callable(item) else gc.get_referents(item)


def test_words_given_to_any_tool_or_memory_page_are_nowhere_once_everything_is_forgotten(family_with_model, caplog):
    family, home = family_with_model, family_with_model.home
    caplog.set_level(logging.DEBUG, "hearthkeep")
    family.raj.share("The bins go out on Monday")
    ines = family.ines.on(device=f"{SECRET} room")
    ines.import_talk(f"{SECRET.title()}: I hid it at {SECRET}", conversation=SECRET, ref=SECRET)
    for tool in home.tools.values():
        known = {"memory_id": [ines.remember(f"{tool.name} {SECRET}").id], "audience": ["household"]}
        for arguments in calls_for(tool, [f"My sister {SECRET.title()} is at {SECRET}", SECRET], known):
            ines.call(tool.name, **arguments)
    console = signed_in(family, "Ines")
    on_memories = (
        page for page in crawl(console, each_route=1) if page.path.startswith(("/memories", "/people", "/sharing"))
    )
    for path, fields in (form for page in on_memories for form in forms_on(page, SECRET) if "forget" not in form[0]):
        console.post(path, **fields)
    home.run_due_jobs()
    ines.recall(SECRET)
    home.database.flush()
    assert SECRET in str(every_row(home))
    assert any(SECRET in each.lower() for each in held_in_memory(home.indexes))

    receipt = ines.forget(everything=True)

    assert (receipt.status, receipt.scrub_pending) == ("forgotten", not home.database.file)
    assert not [each for each in held_in_memory(home.indexes) if SECRET in each.lower()]
    assert word_after.cache_info().currsize == 0
    rows = every_row(home)
    assert SECRET not in f"{rows} {caplog.text} {receipt}".lower()
    assert SECRET.encode() not in bytes_in(home.settings.home)
    assert len(rows["records"]) == len(rows["embeddings"]) == 1
    assert family.raj.recall("When do the bins go out?").status == "found"


def test_whatever_points_at_a_record_goes_with_it(open_home):
    open_home()
    only_ids = {("audit", "record_id"), ("changes", "record_id"), ("record_words", "record_id")}
    only_ids |= {("feed_entries", "record_id"), ("undone_records", "record_id")}
    for table in metadata.tables.values():
        for column in table.c:
            keys = [key for key in column.foreign_keys if key.target_fullname == "records.id"]
            if keys or column.name == "record_id":
                assert (table.name, column.name) in only_ids or [key.ondelete for key in keys] == ["CASCADE"]


@sqlite_only
def test_an_erased_record_leaves_neither_its_vector_nor_its_fingerprint(family_with_model):
    family, text = family_with_model, "The key is under the heron statue"
    saved = family.ines.remember(text)
    family.home.run_due_jobs()
    traces = [family.home.meanings.of_record(text).tobytes().lower(), fingerprint(family.household, text).encode()]
    assert all(trace in bytes_in(family.home.settings.home) for trace in traces)

    family.ines.forget(memory_id=saved.id)

    assert not any(trace in bytes_in(family.home.settings.home) for trace in traces)


@pytest.mark.anyio
async def test_a_running_servers_folder_and_log_hold_nothing_of_what_was_forgotten(machine, embedder):
    machine.use_the_model()
    tokens = machine.move_in()
    with machine.serving() as server:
        async with server.client(tokens["Ines"]) as ines:
            saved = await call(ines, "remember", text=f"the key is under the {SECRET} statue")
            await call(ines, "remember", text=SECRET, audiense=SECRET)
            assert (await call(ines, "recall", query=f"where is the {SECRET} key")).status == "found"
            for body in (
                f'{{"broken {SECRET}',
                f'{{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {{"name": ["{SECRET}"]}}}}',
            ):
                headers = {"Authorization": f"Bearer {tokens['Ines']}", "Content-Type": "application/json"}
                server.request("POST", "/mcp", content=body, headers=headers | {"Accept": "application/json"})

            receipt = await call(ines, "forget", memory_id=saved.id)

            assert (receipt.status, receipt.scrub_pending) == ("forgotten", "HEARTHKEEP_DATABASE_URL" in machine.env)
            assert SECRET.encode() not in bytes_in(machine.folder)
            assert (await call(ines, "recall", query="where is the key")).status == "no_record"


def test_after_3000_erasures_amid_writes_search_works_and_no_erased_word_is_left(family):
    """It takes that many to make SQLite move rows. PostgreSQL's files are not searched, so it gets a tenth."""
    erasures = 3000 if family.home.database.file else 300
    chance, ines = random.Random(3), family.ines
    kept, erased = {}, set()
    for n in range(erasures * 4 // 3):
        word = f"zq{chance.getrandbits(48):012x}"
        padding = "and so on " * chance.choice([0, 1, 3, 10, 40, 600 * (n % 50 == 0)])
        text = f"{word} is in box {n} {padding}{word}"
        kept[(ines.add(text, tags=(word,)) if n % 10 else ines.remember(text, tags=word)).id] = word
        if n >= erasures // 3:
            memory_id = chance.choice(list(kept))
            assert ines.forget(memory_id=memory_id).status == "forgotten"
            erased.add(kept.pop(memory_id))
        if n % 200 == 0:
            ines.recall(word)

    left = bytes_in(family.home.settings.home).decode("latin-1") + str(every_row(family.home))
    assert set(re.findall("zq[0-9a-f]{12}", left)) == set(kept.values())
    assert len(erased) == erasures
    for memory_id, word in chance.sample(sorted(kept.items()), 20):
        assert ines.recall(word).memories[0]["id"] == memory_id
    assert {ines.recall(word).status for word in sorted(erased)[:20]} == {"no_record"}


@sqlite_only
def test_a_reader_that_holds_up_the_scrub_is_reported_and_a_job_finishes_it(family):
    saved = family.ines.remember(f"the code is {SECRET}")
    with closing(sqlite3.connect(family.home.database.file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM records").fetchone()
        assert family.ines.forget(memory_id=saved.id).scrub_pending
        assert SECRET.encode() in bytes_in(family.home.settings.home)

    family.home.run_due_jobs()

    assert SECRET.encode() not in bytes_in(family.home.settings.home)


@sqlite_only
def test_a_vacuum_follows_soon_after(family, clock):
    def free_pages():
        with family.home.database.read() as tx:
            return tx.connection.exec_driver_sql("PRAGMA freelist_count").scalar()

    family.ines.forget(memory_id=family.ines.remember("long " * 3000).id)
    assert free_pages() > 0
    clock.advance(minutes=1)
    family.home.run_due_jobs()
    assert free_pages() == 0


def test_a_late_job_brings_nothing_back(family_with_model):
    family, home = family_with_model, family_with_model.home
    source = family.ines.add(f"the code is {SECRET}")
    with home.database.read() as tx:
        vectors = vectors_for(family.household, [source.text], home.meanings, tx)
    family.ines.forget(memory_id=source.id)

    with home.database.write(family.household.id) as tx:
        store_vectors(family.household.id, home.meanings.model, {source.id: vectors[source.text]}, tx)
    with pytest.raises(NoRecord):
        family.ines.add(f"A recap of {SECRET}", derived_from=[source])

    rows = every_row(home)
    assert rows["records"] == rows["embeddings"] == []


def test_a_repeated_import_brings_nothing_back(family):
    talk = (f"Raj: The code is {SECRET}", "Ines: Thanks")
    family.ines.import_talk(*talk)
    family.ines.forget(topic=SECRET)

    assert family.ines.import_talk(*talk) == family.ines.import_talk(*talk, audience="household") == 0


def test_another_process_lets_go_of_the_words_too(family, open_home):
    saved = family.ines.remember(f"the code is {SECRET}")
    other = Family(open_home())
    assert other.ines.recall(SECRET).status == "found"

    family.ines.forget(memory_id=saved.id)
    with other.home.database.read() as tx:
        other.home.indexes.refresh(tx)

    assert not [each for each in held_in_memory(other.home.indexes) if SECRET in each]


@sqlite_only
def test_an_old_copy_of_the_database_undoes_no_erasure_and_no_revocation(family, open_home, tmp_path):
    home = family.home
    saved = family.ines.remember(f"the code is {SECRET}")
    home.close()
    shutil.copy(home.database.file, tmp_path / "copy")
    family.ines.import_talk("Raj: said after the copy was made")
    family.ines.forget(everything=True)
    with home.database.write(family.household.id) as tx:
        revoke(family.household.id, [family.kitchen.connection.id], tx)
    home.close()
    shutil.copy(tmp_path / "copy", home.database.file)

    restored = Family(open_home())

    assert SECRET.encode() not in bytes_in(home.settings.home)
    assert restored.ines.forget(memory_id=saved.id).status == "no_record"
    assert restored.ines.import_talk("Raj: said after the copy was made") == 0
    assert not hasattr(restored, "kitchen")
