import subprocess
import sys

from hearthkeep.store.private_files import written_privately

KILLED = """
import os, pathlib, sys
from hearthkeep.store.private_files import written_privately
with written_privately(pathlib.Path(sys.argv[1])) as file:
    file.write(b"words")
    file.flush()
    os._exit(9)
"""


def test_what_a_killed_writer_left_goes_at_the_next_write_but_not_what_is_being_written_or_is_anothers(tmp_path):
    (tmp_path / ".novel.unfinished").write_text("Chapter one")
    with written_privately(tmp_path / "slow") as slow:
        slow.write(b"begun")
        slow.flush()
        subprocess.run([sys.executable, "-c", KILLED, tmp_path / "monday"], check=False)
        assert len(list(tmp_path.glob(".monday.*"))) == 1

        with written_privately(tmp_path / "tuesday") as file:
            file.write(b"whole")

    assert sorted(path.name for path in tmp_path.iterdir()) == [".novel.unfinished", "slow", "tuesday"]
