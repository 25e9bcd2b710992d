"""What Postwell asks of a database. Each back end is a module with these names."""

from collections.abc import Callable, Generator, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from sqlalchemy import URL, ColumnElement, Connection, Dialect, Engine, Insert, Table
from sqlalchemy.types import TypeEngine

# The pool has no size limit, as the number of threads bounds it. LIFO lets surplus connections expire.
BULK_TARGET = "postwell_bulk_target"
"""An execution option that gives a bulk INSERT's table and columns, for a back end that has a faster way."""

ENGINE_OPTIONS: Mapping[str, Any] = {"pool_size": 0, "pool_use_lifo": True, "hide_parameters": True}

Changes = Callable[[Any], Mapping[str, Any]]
"""For an upsert: takes the new row's columns, and returns in order the assignments for a row that exists."""

Connect = Callable[[], AbstractContextManager[Connection]]


class ErrorKind(Enum):
    CONTENTION = auto()
    LEAVING_SERVICE = auto()
    MISSING_TABLE = auto()
    MISCONFIGURED = auto()


class Problem(NamedTuple):
    """Something wrong with the server. `text` completes a sentence that begins with the server's address."""

    text: str
    fix: str
    is_fatal: bool


class Purpose(NamedTuple):
    """What a transaction is for, from which a back end decides how to set it up."""

    writes: bool = False
    snapshot: bool = False
    idle_seconds: float | None = None
    """A server should end the transaction if it is idle this long. None for reads that need not agree."""
    pipeline_only: bool = True
    """Whether none of an app's statements run, so the planner may be tuned for the pipeline's tables."""
    is_lookup: bool = False
    """Only reads by key, which any planner gets right, are made. No BEGIN is then needed."""


class Backend(Protocol):
    DIALECT: str
    ASYNC_DRIVER: str
    SINGLE_WRITER: bool
    UPDATES_PAST_SNAPSHOT: bool
    """Whether a transaction that reads a snapshot may update a row that has changed since."""
    WRITES_IN_WITH: bool
    """Whether a WITH clause may write, so that one statement can change two tables."""
    LOCKS_IN_KEY_ORDER: bool
    """Whether an UPDATE or a DELETE by primary key is sure to lock its rows in the order of that key."""
    TABLE_OPTIONS: dict[str, str]
    COLUMN_TYPES: dict[str, Callable[..., TypeEngine[Any]]]
    """The column types that this database needs in place of the generic ones in `db.types`."""

    def own_url(self, url: URL) -> URL:
        """Return the URL with the driver that Postwell's processes use."""

    def address(self, url: URL) -> str: ...

    def file(self, url: URL) -> Path | None:
        """Return the database's file, or None if the database is a server."""

    def open_engine(self, url: URL, *, is_async: bool = False) -> Engine:
        """Create an engine. An async one is an AsyncEngine's `sync_engine`, for use in a greenlet."""

    def database_name(self, connection: Connection) -> str:
        """Return a name that tells this database from others on its server, and is the same on a replica."""

    def server_time(self, connection: Connection) -> datetime | None:
        """Return the server's time, or None if the database uses this machine's clock."""

    def started_at(self, connection: Connection) -> datetime | None:
        """Return when the server started, which a failover changes. None where `UPDATES_PAST_SNAPSHOT`."""

    def examine(self, connection: Connection) -> tuple[str | None, list[Problem]]:
        """Return the server's version, if there is a server, and what is wrong with its setup."""

    def connection_limit(self, connection: Connection) -> int | None:
        """Return how many connections the server allows ordinary users in all, or None without a server."""

    def limit_wait(self, connection: Connection, seconds: float | None) -> None:
        """Until it returns to the pool, treat the connection as lost if the server is silent this long."""

    def end_connection(self, driver: Any, connect: Connect) -> bool:
        """Stop and roll back whatever another thread is doing on a driver's connection.

        `connect` opens a second connection to do it from. Returns False if the server knows no such
        connection.
        """

    def end_stalled(self, connect: Connect) -> int:
        """End and count the writing transactions that passed `idle_seconds` unnoticed by the server."""

    def begin(self, connection: Connection, purpose: Purpose) -> None:
        """Set up one of Postwell's transactions."""

    def autocommits(self, connection: Connection) -> bool:
        """Return whether a writer's own connection commits each statement. Nothing is sent to the server."""

    def join_transaction(self, connection: Connection) -> None:
        """Open a writer's own transaction now, if its driver would wait for the first write."""

    def was_rolled_back(self, connection: Connection, error: BaseException) -> bool:
        """Whether this error undid the whole transaction."""

    def is_aborted(self, connection: Connection) -> bool:
        """Return whether an error has aborted Postwell's transaction, so that a commit would roll back."""

    def has_written(self, connection: Connection) -> bool:
        """Return whether the server knows of a write in this transaction, as by a function in a SELECT."""

    def error_kind(self, error: BaseException | None) -> ErrorKind | None: ...

    def describe(self, error: BaseException | None) -> str | None:
        """Describe an error without quoting any data. Return None for another database's error."""

    def binder(self, type: str, dialect: Dialect) -> Callable[[Any], Any] | None:
        """Return a function that converts a value of one of `db.types` for the driver, if one is needed."""

    def undecoded(self, text: ColumnElement[str]) -> ColumnElement[Any]:
        """Return an expression that reads a text column, as bytes if it may hold undecodable text."""

    def upsert(self, table: Table, changes: Changes) -> Insert:
        """Build an INSERT that applies `changes` to a row that exists. With none, that row is kept."""

    def index_hint(self, table: str, index: str | None) -> str | None:
        """Return a statement prefix that forces an index, or the primary key if `index` is None."""

    def before_locking_read(self, connection: Connection, table: Table) -> None: ...

    def expect_locks(self, connection: Connection) -> None:
        """Note that this connection has named locks to release. Call this before `try_lock`."""

    def release_locks(self, driver: Any, info: dict[Any, Any]) -> None:
        """Release the named locks that outlive a transaction. `info` is that of the Connection."""

    def try_lock(self, *name: Any, wait_seconds: int = 0) -> ColumnElement[Any]:
        """Return an expression that takes a named lock for the transaction, and is true if it got it."""

    def notify_relay(self, connection: Connection) -> None:
        """Wake the relay, if the database can. Call it in a writer's transaction, just before the commit."""

    def notifications(self, connect: Connect) -> Generator[bool, None, None]:
        """Yield after each short wait whether a writer has notified. End at once if none can."""
