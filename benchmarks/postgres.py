"""A throwaway PostgreSQL cluster on loopback, and a PgBouncer before one. For benchmarks and tests alike."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from sqlalchemy import make_url

# "immediate" is a crash: the next start recovers from the write-ahead log.
Stopping = Literal["fast", "immediate"]

# Neither program will run as root.
_OWNER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
_AS_OWNER: dict[str, Any] = {"user": _OWNER, "group": _OWNER, "extra_groups": []} if _OWNER else {}


@dataclass(frozen=True)
class Cluster:
    """`folder` holds all of it: the data in `data`, and the server's `log`."""

    binaries: Path
    folder: Path
    port: int

    @property
    def url(self) -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/postgres"

    def start(self) -> None:
        self.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log")

    def stop(self, mode: Stopping = "fast") -> None:
        self.run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    def restart(self, mode: Stopping = "fast") -> None:
        self.stop(mode)
        self.start()

    def run(self, program: str, *arguments: str) -> None:
        command = [str(self.binaries / program), *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, timeout=120, **_AS_OWNER)


def newest_binaries() -> Path | None:
    """Debian's newest, or else those on the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else None


def pgbouncer_program() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def cluster(binaries: Path | None = None, **settings: object) -> Iterator[Cluster]:
    """Started, with these lines in its postgresql.conf, and removed at the end."""
    binaries = binaries or newest_binaries()
    if binaries is None:
        raise FileNotFoundError("PostgreSQL's initdb was not found. On Debian, install postgresql.")
    with _own_folder("postgres") as folder:
        made = Cluster(binaries, folder, free_port())
        made.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        settings = {"port": made.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}
        with (folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        made.start()
        try:
            yield made
        finally:
            if (folder / "data" / "postmaster.pid").exists():
                made.stop("immediate")


@contextmanager
def pgbouncer(url: str, pool_size: int = 20) -> Iterator[str]:
    """Gives the same database's URL by way of a PgBouncer in transaction mode. The URL must have no options."""
    program, target, port = pgbouncer_program(), make_url(url), free_port()
    if program is None:
        raise FileNotFoundError("PgBouncer was not found. On Debian, install pgbouncer.")
    with _own_folder("pgbouncer") as folder:
        (folder / "users.txt").write_text(f'"{target.username}" "{target.password or ""}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host={target.host} port={target.port or 5432}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\nlogfile = log\n"
            f"pool_mode = transaction\ndefault_pool_size = {pool_size}\nmax_client_conn = 500\n"
        )
        with subprocess.Popen([program, "--quiet", "pgbouncer.ini"], cwd=folder, **_AS_OWNER) as process:
            try:
                _wait_for(port)
                yield target.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
            finally:
                process.kill()


@contextmanager
def _own_folder(name: str) -> Iterator[Path]:
    with TemporaryDirectory(prefix=f"hearthkeep-{name}-") as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        yield Path(folder)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


def _wait_for(port: int) -> None:
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    raise TimeoutError("PgBouncer did not start.")
