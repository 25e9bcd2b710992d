"""The SQLite back end. `protocol.py` describes its functions.

A SQLite file has one writer at a time, so it needs no row locks or named locks.
"""

import sqlite3
from collections.abc import Callable, Generator
from functools import cache
from pathlib import Path
from threading import Event, RLock
from typing import Any

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Dialect,
    Engine,
    Insert,
    Integer,
    LargeBinary,
    Table,
    create_engine,
    delete,
    false,
    true,
)
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.types import TypeEngine
from tenacity import retry, retry_if_exception, stop_after_delay, wait_fixed

from postwell.db.backends.protocol import ENGINE_OPTIONS, Changes, Connect, ErrorKind, Problem, Purpose

DIALECT = "sqlite"
ASYNC_DRIVER = "aiosqlite"
SINGLE_WRITER = True
UPDATES_PAST_SNAPSHOT = True
WRITES_IN_WITH = False
LOCKS_IN_KEY_ORDER = True
TABLE_OPTIONS: dict[str, str] = {}
# SQLite autoincrements only a column whose type is exactly INTEGER.
COLUMN_TYPES: dict[str, Callable[..., TypeEngine[Any]]] = {"serial": Integer}
BUSY_SECONDS = 60
_MAY_ROLL_BACK = ("SQLITE_CONSTRAINT", "SQLITE_FULL", "SQLITE_INTERRUPT", "SQLITE_IOERR", "SQLITE_NOMEM")


def own_url(url: URL) -> URL:
    return url.set(drivername="sqlite")


def address(url: URL) -> str:
    return f"SQLite at {file(url)}"


def file(url: URL) -> Path:
    return Path(url.database or "")


def open_engine(url: URL, *, is_async: bool = False) -> Engine:
    url = url.set(drivername=f"{DIALECT}+{ASYNC_DRIVER}") if is_async else url
    return create_engine(url, connect_args={"timeout": BUSY_SECONDS, "factory": _Driver}, **ENGINE_OPTIONS)


class _Driver(sqlite3.Connection):
    def __init__(self, database: str, *arguments: Any, **options: Any) -> None:
        is_new = not Path(database).exists()
        super().__init__(database, *arguments, **options)
        if is_new:  # the file will hold event data, and SQLite gives its journals the same mode
            Path(database).chmod(0o600)
        self.ended = Event()
        self.running = RLock()
        """Held while a cursor runs a statement."""
        # `end_connection` stops a running statement through this handler. SQLite's `interrupt` would also
        # stop the rollback that follows, for as long as a cursor is open.
        self.set_progress_handler(self.ended.is_set, 100_000)
        self._switch_to_wal()
        for pragma in ("synchronous = FULL", "foreign_keys = ON"):
            self.execute(f"PRAGMA {pragma}")

    def cursor(self, factory: Any = sqlite3.Cursor) -> Any:
        return super().cursor(_locking(factory))

    @retry(
        retry=retry_if_exception(lambda error: error_kind(error) is ErrorKind.CONTENTION),
        stop=stop_after_delay(BUSY_SECONDS),
        wait=wait_fixed(0.01),
        reraise=True,
    )
    def _switch_to_wal(self) -> None:
        """Switch to WAL mode, retrying while another process writes.

        The switch reads before it writes, so SQLite would fail it at once and not wait out the busy timeout.
        """
        self.execute("PRAGMA journal_mode = WAL")


@cache
def _locking(cursor_class: Any) -> Any:
    """Return a subclass of a cursor class that holds `_Driver.running` while SQLite works."""

    def locked(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(cursor: Any, *arguments: Any, **options: Any) -> Any:
            with cursor.connection.running:
                return method(cursor, *arguments, **options)

        return call

    names = "execute", "executemany", "executescript", "fetchone", "fetchmany", "fetchall", "__next__"
    return type("Cursor", (cursor_class,), {name: locked(getattr(cursor_class, name)) for name in names})


def database_name(connection: Connection) -> str:
    return str(file(connection.engine.url).resolve())


def server_time(connection: Connection) -> None:
    return None


def started_at(connection: Connection) -> None:
    return None


def examine(connection: Connection) -> tuple[None, list[Problem]]:
    return None, []


def connection_limit(connection: Connection) -> None:
    return None


def limit_wait(connection: Connection, seconds: float | None) -> None:
    pass


def end_connection(driver: Any, connect: Connect) -> bool:
    # Use the inner connection, as aiosqlite would queue these calls behind the running statement.
    driver = getattr(driver, "_conn", driver)
    driver.ended.set()
    # Wait for the statement in Python. The driver would wait with the GIL held, and so freeze the process,
    # as the statement needs the GIL to call its progress handler.
    with driver.running:
        driver.execute("PRAGMA query_only = ON")
        driver.rollback()
    return True


def end_stalled(connect: Connect) -> int:
    return 0


def begin(connection: Connection, purpose: Purpose) -> None:
    # A writing transaction takes the write lock at once. A deferred one that reads first would fail at its
    # first write if another connection had written meanwhile.
    if purpose.idle_seconds is not None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if purpose.writes else "BEGIN")


def autocommits(connection: Connection) -> bool:
    driver: Any = connection.connection.driver_connection
    return not driver.in_transaction and driver.isolation_level is None


def join_transaction(connection: Connection) -> None:
    driver: Any = connection.connection.driver_connection
    if not driver.in_transaction and driver.isolation_level is not None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def was_rolled_back(connection: Connection, error: BaseException) -> bool:
    """Return whether this error made SQLite roll back the whole transaction.

    The kind of error is checked too, because Python's driver also has no transaction before the first write.
    """
    driver: Any = connection.connection.driver_connection
    return getattr(error, "sqlite_errorname", "").startswith(_MAY_ROLL_BACK) and not driver.in_transaction


def is_aborted(connection: Connection) -> bool:
    return False


def has_written(connection: Connection) -> bool:
    return False


def error_kind(error: BaseException | None) -> ErrorKind | None:
    if not isinstance(error, sqlite3.OperationalError):
        return None
    if error.sqlite_errorname.startswith("SQLITE_BUSY"):
        return ErrorKind.CONTENTION
    return ErrorKind.MISSING_TABLE if str(error).startswith("no such table") else None


def describe(error: BaseException | None) -> str | None:
    return str(error) if isinstance(error, sqlite3.Error) else None


def binder(type: str, dialect: Dialect) -> Callable[[Any], Any] | None:
    return (lambda value: value.encode() if isinstance(value, str) else value) if type == "bytes" else None


def undecoded(text: ColumnElement[str]) -> ColumnElement[Any]:
    return text.cast(LargeBinary)


def upsert(table: Table, changes: Changes) -> Insert:
    statement = insert(table)
    if assignments := changes(statement.excluded):
        return statement.on_conflict_do_update(index_elements=table.primary_key, set_=assignments)
    return statement.on_conflict_do_nothing()


def index_hint(table: str, index: str | None) -> None:
    return None


def before_locking_read(connection: Connection, table: Table) -> None:
    """Take the database's write lock, as SQLite has no FOR UPDATE. A DELETE that matches no row is enough."""
    connection.execute(delete(table).where(false()))


def expect_locks(connection: Connection) -> None:
    pass


def release_locks(driver: Any, info: dict[Any, Any]) -> None:
    pass


def try_lock(*name: Any, wait_seconds: int = 0) -> ColumnElement[Any]:
    return true()


def notify_relay(connection: Connection) -> None:
    pass


def notifications(connect: Connect) -> Generator[bool, None, None]:
    yield from ()
