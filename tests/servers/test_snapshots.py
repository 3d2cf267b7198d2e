"""Promise 3, where containers come and go and the operator puts PostgreSQL back to an earlier day."""

import shutil

from hearthkeep.core.household.connections import revoke
from hearthkeep.core.records.consent import agreeing, set_consent
from tests.family import Family
from tests.features.backup.steps import back_up, restore_from
from tests.servers.steps import opened


def test_neither_a_snapshot_nor_a_backup_brings_back_what_a_server_that_is_gone_took_away(own, tmp_path, clock):
    live = own.create(own.migrated)
    with opened(tmp_path / "gone", own.url(live), clock) as home:
        family = Family.move_in(home)
        ines, ours = family.ines.caller, family.household.id
        secret, shared = (family.ines.share(text) for text in ("The safe opens with 1234", "I see a therapist"))
        family.ines.share("The bins go out on Monday")
        with home.database.write(ours) as tx:
            set_consent(ines, ines.member, "a model", True, tx)
        backup = back_up(home)
    snapshot = own.create(live)

    with opened(tmp_path / "worker", own.url(live), clock) as worker:
        with opened(tmp_path / "gone", own.url(live), clock) as home:
            family = Family(home)
            family.ines.forget(memory_id=secret.id)
            family.ines.call("set_audience", memory_id=shared.id, audience="me")
            with home.database.write(ours) as tx:
                revoke(ours, [family.hall.connection.id], tx)
                set_consent(ines, ines.member, "a model", False, tx)
        shutil.rmtree(tmp_path / "gone")
        worker.keep_the_ledger()

    def what_is_there(home):
        family = Family(home)
        with home.database.read() as tx:
            ways_in = hasattr(family, "hall"), bool(agreeing(family.household, "a model", tx))
        return [*(family.raj.recall(query).status == "found" for query in ("bins", "safe", "therapist")), *ways_in]

    with opened(tmp_path / "fresh", own.url(live), clock) as fresh:
        assert restore_from(backup, fresh).ledger_complete
        assert what_is_there(fresh) == [True, False, False, False, False]

    with opened(tmp_path / "early", own.url(snapshot), clock) as early:
        assert what_is_there(early) == [True] * 5
        Family(early).ines.forget(memory_id=Family(early).ines.remember("Said after the snapshot came back").id)

        with opened(tmp_path / "worker", own.url(snapshot), clock) as worker:
            assert what_is_there(early) == [True, False, False, False, False]
            early.keep_the_ledger()
            assert worker.ledger.path.read_bytes() == early.ledger.path.read_bytes()
