"""The MySQL back end, on PyMySQL and, for async handlers, asyncmy. `protocol.py` describes its functions."""

import math
import re
import ssl
from collections.abc import Callable, Generator
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Dialect,
    Engine,
    Enum,
    Insert,
    Table,
    create_engine,
    event,
    func,
    select,
)
from sqlalchemy.dialects.mysql import DATETIME, ENUM, LONGBLOB, LONGTEXT, VARCHAR, insert
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry, PoolResetState
from sqlalchemy.types import TypeEngine

from postwell.db.backends.pooling import CONNECT_SECONDS, ping_when_idle
from postwell.db.backends.protocol import ENGINE_OPTIONS, Changes, Connect, ErrorKind, Problem, Purpose
from postwell.runtime import tls

DIALECT = "mysql"
ASYNC_DRIVER = "asyncmy"
SINGLE_WRITER = False
UPDATES_PAST_SNAPSHOT = True
WRITES_IN_WITH = False
LOCKS_IN_KEY_ORDER = True
# The server's defaults may refuse an emoji (utf8mb3) or have no transactions (MyISAM).
TABLE_OPTIONS = {"mysql_engine": "InnoDB", "mysql_charset": "utf8mb4"}
COLUMN_TYPES: dict[str, Callable[..., TypeEngine[Any]]] = {
    # The older utf8mb4_bin collation ignores trailing spaces.
    "exact_text": lambda length: VARCHAR(length, collation="utf8mb4_0900_bin"),
    # An ENUM has a fixed size, so a change of state updates the row in place and splits no page.
    "one_of": ENUM,
    "member_of": Enum,
    "moment": lambda: DATETIME(fsp=6),
    "bytes": LONGBLOB,
    "long_text": LONGTEXT,
}

OLDEST_VERSION = (8, 0, 20)  # the first version with the INDEX hint
_TLS_CAPABILITY, _DATETIME_TYPE = 2048, 12

_DEADLOCK, _LOCK_WAIT_TIMEOUT, _NO_SUCH_CONNECTION, _STATEMENT_BINLOG = 1213, 1205, 1094, 1665
_NO_SUCH_PLUGIN = 1524
_KINDS = {
    **dict.fromkeys((_DEADLOCK, _LOCK_WAIT_TIMEOUT), ErrorKind.CONTENTION),
    # The server is shutting down, or is read-only.
    **dict.fromkeys((1053, 1290, 1792, 1836), ErrorKind.LEAVING_SERVICE),
    1146: ErrorKind.MISSING_TABLE,
    _STATEMENT_BINLOG: ErrorKind.MISCONFIGURED,
}
_BINLOG = Problem(
    "has binlog_format=STATEMENT, which allows no write at READ COMMITTED", "Set binlog_format=ROW.", True
)
_ABOUT_RIGHTS_OR_TABLES = (1044, 1050, 1054, 1142, 1143, 1146, 1227, 1273)


def own_url(url: URL) -> URL:
    return url.set(drivername="mysql+pymysql").update_query_dict({"charset": "utf8mb4"})


def address(url: URL) -> str:
    return f"MySQL at {url.host or 'localhost'}:{url.port or 3306}/{url.database}"


def file(url: URL) -> None:
    return None


def open_engine(url: URL, *, is_async: bool = False) -> Engine:
    # For an IN list of over 200 values, MySQL would plan from table statistics. A queue's statistics are
    # always stale, so the plan would be a scan. This setting makes MySQL consult the index instead.
    arguments: dict[str, Any] = {"init_command": "SET SESSION eq_range_index_dive_limit = 0"}
    if options := tls.options_in(url.query):
        arguments["ssl"] = tls.context_for("POSTWELL_DATABASE_URL", options)
    # At REPEATABLE READ, a locking read of the outbox would block every writer's insert.
    engine = create_engine(
        url.set(drivername=f"{DIALECT}+{ASYNC_DRIVER}") if is_async else url,
        isolation_level="READ COMMITTED",
        connect_args=arguments,
        pool_reset_on_return=None,
        **ENGINE_OPTIONS,
    )
    event.listen(engine, "do_connect", _connect_async if is_async else _connect)
    event.listen(engine, "connect", _detect_proxy)
    event.listen(engine, "handle_error", _explain_refusal)
    # `_reset` skips the pool's usual rollback when the transaction has already ended.
    event.listen(engine, "reset", _reset)
    ping_when_idle(engine, _limit_wait)
    return engine


def _connect(dialect: Any, _entry: object, _positional: object, given: dict[str, Any]) -> Any:
    seconds = given.get("connect_timeout", CONNECT_SECONDS)
    options = {**given, "ssl_disabled": "ssl" not in given, "connect_timeout": seconds, "defer_connect": True}
    # Given a str, the driver would encode the password as Latin-1.
    options["password"] = given.get("password", "").encode()
    driver = dialect.loaded_dbapi.connect(**options)
    driver.decoders[_DATETIME_TYPE] = _read_datetime
    if "ssl" not in given:
        driver.ssl, driver.ctx = True, _unverified_tls()
    _limit_wait(driver, seconds)
    driver.connect()
    _offers_tls[given.get("host"), given.get("port")] = bool(driver.server_capabilities & _TLS_CAPABILITY)
    return driver


def _read_datetime(text: str) -> datetime | str:
    """Parse a DATETIME value. The driver's own parser spends longer on one than on ten other columns."""
    try:
        return datetime.fromisoformat(text)
    except ValueError:  # an app's table may hold 0000-00-00
        return text


_offers_tls: dict[tuple[str | None, int | None], bool] = {}


def _connect_async(dialect: Any, _entry: object, _positional: object, given: dict[str, Any]) -> Any:
    """Open an async connection with the same options as `_connect`.

    `_connect` has always run first, and has recorded whether the server offers TLS.
    """
    seconds = given.get("connect_timeout", CONNECT_SECONDS)
    options = given | {"password": given.get("password", "").encode(), "allow_public_key_retrieval": True}
    if _offers_tls.get((given.get("host"), given.get("port"))):
        options.setdefault("ssl", _unverified_tls())
    return dialect.loaded_dbapi.connect(**options | {"connect_timeout": seconds, "read_timeout": seconds})


@cache
def _unverified_tls() -> ssl.SSLContext:
    """Return a TLS context that checks no certificate, for when only the server asks for TLS.

    The driver's default context would load every certificate authority at each connect.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def _limit_wait(driver: Any, seconds: float | None) -> None:
    # The driver has no public way to change these timeouts after `connect`.
    driver._read_timeout = driver._write_timeout = seconds


def _explain_refusal(context: ExceptionContext) -> None:
    error = context.original_exception
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        error.args = (error.args[0], tls.distrust("POSTWELL_DATABASE_URL", error.__context__))
    elif context.connection is None and _code(error) == _NO_SUCH_PLUGIN:
        # For an unknown user the server names an authentication plugin at random, so its message misleads.
        error.args = (error.args[0], "Access denied: no such user, or its authentication plugin is off")


def _reset(driver: Any, entry: ConnectionPoolEntry | None, state: PoolResetState) -> None:
    if entry is None or state.terminate_only:
        return
    if not (entry.info.pop("ended", False) or state.transaction_was_reset):
        driver.rollback()
    release_locks(driver, entry.info)


def database_name(connection: Connection) -> str:
    return str(connection.scalar(select(func.database())))


def server_time(connection: Connection) -> datetime:
    told: datetime = connection.execute(select(func.utc_timestamp(6))).scalar_one()
    return told.replace(tzinfo=UTC)


def started_at(connection: Connection) -> None:
    return None


def examine(connection: Connection) -> tuple[str, list[Problem]]:
    version, flush, logs_statements = connection.exec_driver_sql(
        "SELECT @@version, @@innodb_flush_log_at_trx_commit, @@log_bin AND @@binlog_format = 'STATEMENT'"
    ).one()
    problems = [_BINLOG] if logs_statements else []
    if "MariaDB" in version or tuple(map(int, re.findall(r"\d+", version))) < OLDEST_VERSION:
        problems.append(Problem(f"is version {version}", "Use MySQL 8.4.", is_fatal=True))
    if flush != 1:
        problems.append(
            Problem("can lose commits in a crash", "Set innodb_flush_log_at_trx_commit=1.", False)
        )
    return version, problems


def connection_limit(connection: Connection) -> int:
    return int(connection.exec_driver_sql("SELECT @@max_connections").scalar_one())


def limit_wait(connection: Connection, seconds: float | None) -> None:
    _limit_wait(connection.connection.driver_connection, seconds)


def end_connection(driver: Any, connect: Connect) -> bool:
    with connect() as other:
        try:
            other.exec_driver_sql(f"KILL {_ids_behind_proxy.get(driver) or driver.thread_id():d}")
        except DBAPIError as error:
            if _code(error.orig) != _NO_SUCH_CONNECTION:
                raise
            return False
    return True


_ids_behind_proxy: WeakKeyDictionary[Any, int] = WeakKeyDictionary()
"""For each driver connection behind a proxy, the server's own connection id in its latest transaction."""


def _detect_proxy(dbapi: Any, entry: Any) -> None:
    """Record whether a new connection goes through a proxy.

    RDS Proxy puts its own connection id in the handshake, and the server's KILL does not know that id.
    """
    with closing(dbapi.cursor()) as cursor:
        cursor.execute("SELECT CONNECTION_ID()")
        entry.info["is_behind_proxy"] = cursor.fetchone()[0] != entry.driver_connection.thread_id()


def _note_server_id(connection: Connection) -> None:
    """Begin the transaction and record the server's own id for the connection.

    The id is read inside the transaction, because a proxy may run the next one on another server connection.
    """
    connection.exec_driver_sql("START TRANSACTION")
    server_id = connection.exec_driver_sql("SELECT CONNECTION_ID()").scalar_one()
    _ids_behind_proxy[connection.connection.driver_connection] = server_id


def end_stalled(connect: Connect) -> int:
    return 0


def begin(connection: Connection, purpose: Purpose) -> None:
    if purpose.idle_seconds is None:
        return
    wanted = (math.ceil(purpose.idle_seconds), "REPEATABLE-READ" if purpose.snapshot else "READ-COMMITTED")
    if connection.info.get("configured") != wanted:
        connection.exec_driver_sql("SET SESSION wait_timeout = %s, transaction_isolation = %s", wanted)
        connection.info["configured"] = wanted
    if purpose.writes and not purpose.pipeline_only and connection.info["is_behind_proxy"]:
        _note_server_id(connection)  # so that a handler's timeout can end this transaction


def autocommits(connection: Connection) -> bool:
    return connection.dialect.detect_autocommit_setting(connection.connection)


def join_transaction(connection: Connection) -> None:
    pass


def was_rolled_back(connection: Connection, error: BaseException) -> bool:
    if _code(error) == _LOCK_WAIT_TIMEOUT:
        return bool(connection.exec_driver_sql("SELECT @@innodb_rollback_on_timeout").scalar())
    return _code(error) == _DEADLOCK


def is_aborted(connection: Connection) -> bool:
    return False


def has_written(connection: Connection) -> bool:
    return False


def error_kind(error: BaseException | None) -> ErrorKind | None:
    return _KINDS.get(_code(error))


def describe(error: BaseException | None) -> str | None:
    code = _code(error)
    if code == _STATEMENT_BINLOG:
        return f"it {_BINLOG.text}. {_BINLOG.fix.rstrip('.')}"
    if error and code in _ABOUT_RIGHTS_OR_TABLES:
        return f"{error.args[-1]} (MySQL error {code})"
    return f"MySQL error {code}" if code else None


def _code(error: BaseException | None) -> int:
    return error.args[0] if error and error.args and isinstance(error.args[0], int) else 0


def binder(type: str, dialect: Dialect) -> Callable[[Any], Any] | None:
    if type == "moment":  # the driver formats a datetime in Python, which measurably slows every bulk insert
        return lambda value: value and value.astimezone(UTC).isoformat(" ").removesuffix("+00:00")
    # PyMySQL sends bytes far faster than text, but aiomysql cannot bind bytes at all.
    if dialect.driver == "pymysql":
        return lambda value: value.encode() if isinstance(value, str) else value
    return None


def undecoded(text: ColumnElement[str]) -> ColumnElement[Any]:
    return text


def upsert(table: Table, changes: Changes) -> Insert:
    statement = insert(table)
    # INSERT IGNORE would also hide errors that have nothing to do with the key.
    assignments = changes(statement.inserted) or {column.name: column for column in table.primary_key}
    return statement.on_duplicate_key_update(list(assignments.items()))


def index_hint(table: str, index: str | None) -> str:
    return f"/*+ INDEX({table} {index or '`PRIMARY`'}) */"


def before_locking_read(connection: Connection, table: Table) -> None:
    pass


def expect_locks(connection: Connection) -> None:
    connection.info["named_locks"] = True


def release_locks(driver: Any, info: dict[Any, Any]) -> None:
    if info.pop("named_locks", False):
        driver.cursor().execute("DO RELEASE_ALL_LOCKS()")


def try_lock(*name: Any, wait_seconds: int = 0) -> ColumnElement[Any]:
    # MySQL's lock names are shared by the whole server, ignore case and are limited to 64 characters. So the
    # name is a hash that includes the database's name.
    return func.get_lock(func.sha2(func.concat_ws("/", func.hex(func.database()), *name), 256), wait_seconds)


def notify_relay(connection: Connection) -> None:
    pass


def notifications(connect: Connect) -> Generator[bool, None, None]:
    yield from ()
