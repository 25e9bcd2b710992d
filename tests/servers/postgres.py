"""A local PostgreSQL server, at full durability."""

import os
import secrets
import shutil
import signal
from pathlib import Path
from typing import Self

from sqlalchemy import make_url, text

from tests.servers.errors import ServerError
from tests.servers.ports import LOOPBACK, free_port
from tests.servers.postgres_admin import PostgresAdmin
from tests.servers.process import ServerProcess
from tests.waiting import wait_until


def _is_zombie(pid: str) -> bool:
    return "\nState:\tZ" in Path(f"/proc/{pid}/status").read_text()


class UnprivilegedServer(ServerProcess):
    """One that refuses to run as root."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        if os.geteuid() == 0:
            self._user = "nobody"
            folder.parent.chmod(0o711)
            shutil.chown(folder, self._user)

    def _write_private(self, name: str, content: str) -> Path:
        file = self.folder / name
        file.write_text(content)
        file.chmod(0o600)
        if self._user:
            shutil.chown(file, self._user)
        return file


class Postgres(UnprivilegedServer):
    def __init__(self, prefix: Path, folder: Path, certificate: Path | None = None) -> None:
        super().__init__(folder)
        self.port = free_port()
        self._password = secrets.token_hex(12)
        self.url = f"postgresql+psycopg://postgres:{self._password}@{LOOPBACK}:{self.port}"
        self._admin = PostgresAdmin(self.url)
        self._programs, self._data = prefix / "bin", folder / "data"
        # Its own defaults are the durable ones.
        self._settings: dict[str, object] = {
            "listen_addresses": LOOPBACK,
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            "max_prepared_transactions": 5,
            "dynamic_shared_memory_type": "mmap",  # in its folder, so that a kill leaves nothing behind
        }
        if certificate:
            pem = self._write_private("server.pem", certificate.read_text())
            self._settings |= {"ssl": "on", "ssl_cert_file": pem, "ssl_key_file": pem}

    def launch(self) -> None:
        if not self._data.exists():
            self._initialise()
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self._spawn([self._programs / "postgres", "-D", self._data, *settings])

    def answers(self) -> bool:
        return self._admin.answers()

    def replica(self) -> Self:
        """Start a standby that streams from this server."""
        replica = type(self)(self._programs.parent, self.folder.with_name(f"postgres-{secrets.token_hex(4)}"))
        replica.url = make_url(self.url).set(port=replica.port).render_as_string(hide_password=False)
        replica._admin = PostgresAdmin(replica.url)
        source = self.url.replace("+psycopg", "")
        copy = [
            self._programs / "pg_basebackup",
            "-d",
            source,
            "-D",
            replica._data,
            "-R",
            "-c",
            "fast",
            "--no-sync",
        ]
        if replica._spawn(copy).wait() != 0:
            raise ServerError(replica._failure("could not copy its primary"))
        replica.start()
        return replica

    def leave_behind(self, replica: Self) -> None:
        """Let the replica catch up, and then stop it, so that it lacks every later commit."""
        with self._admin.engine.connect() as connection:
            position = connection.scalar(text("SELECT pg_current_wal_flush_lsn()"))
        with replica._admin.engine.connect() as connection:
            wait_until(lambda: connection.scalar(text(f"SELECT pg_last_wal_replay_lsn() >= '{position}'")))
        replica.kill()

    def fail_over(self, replica: Self) -> None:
        """Kill this server, and promote the replica at its address."""
        self.kill()
        self._data = replica._data
        self.start()
        with self._admin.engine.connect() as connection:
            assert connection.scalar(text("SELECT pg_promote()"))

    def _signal(self, number: int) -> None:
        """Signal its children too, as each leads a process group of its own.

        A new server refuses to start while a child of the old one is alive. So the server is stopped before
        its children are listed, lest it fork another, and a kill waits until all have died.
        """
        super()._signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        for child in children:
            os.kill(int(child), number)
        if number == signal.SIGKILL:
            wait_until(lambda: all(map(_is_zombie, children)))
        super()._signal(number)

    def _initialise(self) -> None:
        options = [
            "--username=postgres",
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]
        password = self._write_private("password", self._password)
        if self._spawn([self._programs / "initdb", *options, f"--pwfile={password}", self._data]).wait() != 0:
            raise ServerError(self._failure("could not create its data folder"))
