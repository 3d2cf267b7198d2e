"""A real Dovecot on loopback, with all its files in a folder of its own."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest
import trustme

from tests.processes import eventually

PASSWORD = 'pä"ss word'
CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:{folder}/mail/%u
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
passdb {{
  driver = passwd-file
  args = {folder}/passwords
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""
_USERS = 50


class Dovecot:
    def __init__(self, folder):
        self.folder, self.authority, self._users = folder, folder / "authority.pem", count()
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.port, self.tls_port = one.getsockname()[1], other.getsockname()[1]
        self.settings = {"allowed_destinations": f"127.0.0.1:{self.port},127.0.0.1:{self.tls_port}"}

    def new_account(self):
        return Account(self, f"user{next(self._users)}")

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class Account:
    """As its owner's own mail program sees it."""

    def __init__(self, server, name):
        self.server, self.name = server, name
        with self.signed_in() as imap:
            imap.create("Bills")

    @contextmanager
    def signed_in(self):
        with imaplib.IMAP4("127.0.0.1", self.server.port) as imap:
            imap.authenticate("PLAIN", lambda _: f"\0{self.name}\0{PASSWORD}".encode())
            yield imap

    def deliver(self, *messages, folder="Bills"):
        with self.signed_in() as imap:
            for message in messages:
                assert imap.append(folder, None, None, message)[0] == "OK"

    def flags(self):
        with self.signed_in() as imap:
            imap.select("Bills", readonly=True)
            return imap.fetch("1:*", "FLAGS")[1]

    def start_afresh(self):
        """Its folder gets another UIDVALIDITY, and numbers its messages from 1 again."""
        with self.signed_in() as imap:
            assert imap.delete("Bills")[0] == imap.create("Bills")[0] == "OK"

    def files(self):
        return sorted((self.server.folder / "mail" / self.name / ".Bills").glob("[nc][eu][wr]/*"))


@contextmanager
def running_dovecot():
    program = shutil.which("dovecot", path=f"{os.defpath}:/usr/sbin") or pytest.skip("Dovecot is not installed")
    # It will not keep mail as root, and pytest's own folders are closed to anyone else.
    user = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
    with tempfile.TemporaryDirectory(prefix="dovecot-") as name:
        server = Dovecot(folder := Path(name))
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        authority = trustme.CA()
        authority.cert_pem.write_to_path(server.authority)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        (folder / "passwords").write_text("".join(f"user{n}:{{PLAIN}}{PASSWORD}\n" for n in range(_USERS)), "utf-8")
        whose = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (folder / "dovecot.conf").write_text(CONFIGURATION.format(**vars(server), **whose))
        with subprocess.Popen([program, "-F", "-c", folder / "dovecot.conf"]) as process:
            try:
                eventually(server.answers)
                yield server
            finally:
                process.terminate()
