"""Transactions for Postwell's own processes, with outages and contention told apart from other errors."""

import math
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from sqlalchemy import Connection, event, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_random

from postwell.db import error_codes, pooling
from postwell.db.clock import Clock
from postwell.db.engines import SQLITE_WAIT_SECONDS, open_engine, parse_url
from postwell.runtime.errors import Contention, SetupError, TimedOut, Unavailable

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

MYSQL_DEFAULT_WAIT_TIMEOUT = 28_800

retry_contention = retry(
    retry=retry_if_exception_type(Contention),
    stop=stop_after_attempt(4),
    wait=wait_random(0, 0.05),
    reraise=True,
)
"""Decorates a function that is one whole transaction, to run it again after a deadlock."""


class Database:
    def __init__(self, url: str, *, lease_seconds: float = 15) -> None:
        self.url = parse_url(url)
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self.address = (
            f"SQLite at {self.file}"
            if self.file
            else f"MySQL at {self.url.host or 'localhost'}:{self.url.port or 3306}/{self.url.database}"
        )
        self.engine = open_engine(self.url)
        self.clock = Clock()
        self._lease_seconds = lease_seconds
        self._sqlite_writer = Lock()
        self._origin: str | None = None
        event.listen(self.engine, "handle_error", _note_error)

    def close(self) -> None:
        self.engine.dispose()

    @property
    def origin(self) -> str:
        """Tells this database's messages from those of others, its own clones included."""
        if self._origin is None:
            with self.read() as connection:
                home = self.file.resolve() if self.file else connection.scalar(text("SELECT @@server_uuid"))
            name = "" if self.file else self.url.database
            self._origin = sha256(f"{home}/{name}".encode()).hexdigest()[:16]
        return self._origin

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection that takes no locks."""
        with self._connect() as connection:
            try:
                if not self.file:
                    self.clock.follow(connection)
                yield connection
                _raise_if_contended(connection)
                pooling.end_transaction(connection)
            except Exception as error:
                if _is_lost(connection):
                    raise Unavailable(self.address, "the connection was lost") from error
                _raise_if_contended(connection)
                raise

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see the same moment."""
        with self.read() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN")
            else:
                _configure(connection, self._lease_seconds, snapshot=True)
            yield connection

    def transaction(self) -> AbstractContextManager[Connection]:
        """A short transaction. If this process freezes, MySQL ends it after one lease."""
        return self._transaction(self._lease_seconds)

    @contextmanager
    def session(self) -> Iterator["Session"]:
        """A transaction of any length, for a service's writes."""
        from sqlalchemy.orm import Session  # slow to import, and operators' commands need none

        with self._transaction(MYSQL_DEFAULT_WAIT_TIMEOUT) as connection, Session(connection) as session:
            yield session
            session.flush()

    @contextmanager
    def timed_transaction(self, timeout: float, *, snapshot: bool = False) -> Iterator[Connection]:
        """A transaction that commits within `timeout` seconds or not at all."""
        deadline = math.inf
        overdue = TimedOut(f"The handler ran for more than its timeout of {timeout:g} s.")
        try:
            with self._transaction(timeout, snapshot=snapshot) as connection:
                deadline = time.monotonic() + timeout
                yield connection
                if time.monotonic() > deadline:
                    raise overdue
        except Unavailable as error:
            if time.monotonic() > deadline:  # no outage: MySQL hung up on a silent handler
                raise overdue from error
            raise

    @contextmanager
    def _transaction(self, silence: float, *, snapshot: bool = False) -> Iterator[Connection]:
        with self._turn_to_write(), self.read() as connection, connection.begin():
            if self.file:
                # A deferred transaction that reads first fails at its first write if another wrote meanwhile.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                _configure(connection, silence, snapshot)
            yield connection
            # Even if the error was caught: a deadlock has already undone all that came before it.
            _raise_if_contended(connection)

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite's own waiting is a sleep and a retry, which is slow and unfair between threads."""
        if not self.file:
            yield
            return
        if not self._sqlite_writer.acquire(timeout=SQLITE_WAIT_SECONDS):
            raise Contention("Another transaction kept the database locked.")
        try:
            yield
        finally:
            self._sqlite_writer.release()

    def _connect(self) -> Connection:
        try:
            connection = self.engine.connect()
        except DBAPIError as error:
            reason = error.orig.args[-1] if error.orig and error.orig.args else "no answer"
            raise Unavailable(self.address, str(reason)) from None
        except TypeError as error:
            raise SetupError(f"POSTWELL_DATABASE_URL has an option that the driver lacks: {error}.") from None
        connection.info.pop("contended", None)
        return connection


def _configure(mysql: Connection, silence: float, snapshot: bool) -> None:
    wanted = (math.ceil(silence), "REPEATABLE-READ" if snapshot else "READ-COMMITTED")
    if mysql.info.get("configured") != wanted:
        mysql.exec_driver_sql("SET SESSION wait_timeout = %s, transaction_isolation = %s", wanted)
        mysql.info["configured"] = wanted


def _is_lost(connection: Connection) -> bool:
    """Rolls back first, as a loss may show only then."""
    with suppress(DBAPIError):
        connection.rollback()
    return connection.invalidated


def _note_error(context: ExceptionContext) -> None:
    if error_codes.is_leaving_service(context.original_exception):
        context.is_disconnect = True
    elif context.connection and error_codes.is_contention(context.original_exception):
        context.connection.info["contended"] = True


def _raise_if_contended(connection: Connection) -> None:
    if not connection.invalidated and connection.info.get("contended"):
        raise Contention("The transaction met a deadlock or a lock timeout. Try again.")
