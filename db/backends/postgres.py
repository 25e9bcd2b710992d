"""The PostgreSQL back end, on psycopg 3. `protocol.py` describes its functions.

No setting or lock outlasts its transaction, so that connections can go through a pooler such as PgBouncer.
"""

import math
import re
import secrets
import time
from collections.abc import Callable, Generator
from datetime import UTC, datetime
from functools import partial
from importlib.util import find_spec
from typing import Any

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Dialect,
    Engine,
    Insert,
    String,
    Table,
    Text,
    TwoPhaseTransaction,
    cast,
    create_engine,
    event,
    func,
    literal_column,
    select,
)
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.types import TypeEngine

from postwell.db.backends.pooling import CONNECT_SECONDS, ping_when_idle
from postwell.db.backends.protocol import (
    BULK_TARGET,
    ENGINE_OPTIONS,
    Changes,
    Connect,
    ErrorKind,
    Problem,
    Purpose,
)
from postwell.runtime import tls
from postwell.runtime.errors import InvalidInput, SetupError

DIALECT = "postgresql"
ASYNC_DRIVER = "psycopg"
SINGLE_WRITER = False
UPDATES_PAST_SNAPSHOT = False
WRITES_IN_WITH = True
LOCKS_IN_KEY_ORDER = False
TABLE_OPTIONS: dict[str, str] = {}
COLUMN_TYPES: dict[str, Callable[..., TypeEngine[Any]]] = {
    # The C collation sorts by bytes, as MySQL, SQLite and Python do here.
    "exact_text": partial(String, collation="C"),
}

OLDEST_VERSION = 14
LOCK_WAIT_SECONDS = 50
OLD_SECONDS, OLD_TRANSACTIONS = 600, 20_000
"""`examine` reports whatever has blocked vacuum for longer than this, in seconds or in transactions."""

CHANNEL = "postwell"
QUIET_SECONDS, LISTEN_SECONDS = 0.015, 0.2

_LONGEST_TIMEOUT_SECONDS = 2**31 // 1000
_FEWEST_TO_COPY = 20  # COPY takes one round trip more
_IN_ERROR = 3  # libpq's PQTRANS_INERROR
_KINDS = {
    # A serialization failure, a deadlock and a lock timeout.
    **dict.fromkeys(("40001", "40P01", "55P03"), ErrorKind.CONTENTION),
    # The server is read-only, ended an idle transaction, was told to end the connection, or crashed.
    **dict.fromkeys(("25006", "25P03", "57P01", "57P02"), ErrorKind.LEAVING_SERVICE),
    "42P01": ErrorKind.MISSING_TABLE,
}
_ABOUT_RIGHTS_OR_TABLES = ("3F000", "42501", "42703", "42P01", "42P07")
_LIBPQ_TLS_OPTIONS = {"ssl_ca": "sslrootcert", "ssl_cert": "sslcert", "ssl_key": "sslkey"}


def own_url(url: URL) -> URL:
    url = url.set(drivername="postgresql+psycopg").update_query_dict({"client_encoding": "utf8"})
    if ours := {name: str(url.query[name]) for name in tls.OPTIONS if name in url.query}:
        checks_host = tls.context_for("POSTWELL_DATABASE_URL", tls.options_in(url.query)).check_hostname
        theirs = {_LIBPQ_TLS_OPTIONS[name]: file for name, file in ours.items() if name in _LIBPQ_TLS_OPTIONS}
        mode = "verify-full" if checks_host else "verify-ca"
        url = url.difference_update_query(ours)
        url = url.update_query_dict({"sslmode": mode, "sslrootcert": tls.SYSTEM, **theirs})
    # The OpenSSL in psycopg's wheels looks for the system's certificate authorities in a folder that does not
    # exist, so name the bundle's file. With an sslmode weaker than verify-full, `sslrootcert=system` is left
    # in place for libpq to refuse.
    is_full = url.query.get("sslmode", "verify-full") == "verify-full"
    if url.query.get("sslrootcert") == tls.SYSTEM and is_full and (bundle := tls.system_bundle()):
        url = url.update_query_dict({"sslmode": "verify-full", "sslrootcert": bundle})
    return url


def address(url: URL) -> str:
    # The query's `host` may be a socket's folder, or several hosts.
    hosts = url.normalized_query.get("host") or [url.host or "localhost"]
    port = url.query.get("port") or url.port or 5432
    places = ",".join(host if ":" in host and host != url.host else f"{host}:{port}" for host in hosts)
    return f"PostgreSQL at {places}/{url.database}"


def file(url: URL) -> None:
    return None


def open_engine(url: URL, *, is_async: bool = False) -> Engine:
    if not find_spec("psycopg"):
        raise SetupError(
            "POSTWELL_DATABASE_URL names PostgreSQL. Install Postwell with its extra: postwell[postgres]."
        )
    # Prepared statements are off, because a plan that was made while a queue was empty would be kept as it
    # grew.
    engine = create_engine(
        url.set(drivername="postgresql+psycopg_async") if is_async else url,
        isolation_level="READ COMMITTED",
        connect_args={"prepare_threshold": None},
        use_native_hstore=False,
        **ENGINE_OPTIONS,
    )
    event.listen(engine, "do_connect", _connect)
    event.listen(engine, "handle_error", _explain)
    event.listen(engine, "checkin", _end_autocommit)
    if not is_async:
        event.listen(engine, "do_executemany", _copy_in_bulk)
    ping_when_idle(engine, _limit_wait)
    return engine


def _copy_in_bulk(cursor: Any, _statement: str, rows: Any, context: Any) -> bool:
    """Load Postwell's own bulk inserts with COPY. With executemany, the server plans each row's INSERT."""
    if len(rows) < _FEWEST_TO_COPY or not (target := context.execution_options.get(BULK_TARGET)):
        return False
    with cursor.copy(f"COPY {target} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    return True


def _connect(dialect: Any, entry: Any, _positional: object, given: dict[str, Any]) -> Any:
    name = re.sub(r"[^\w .:/-]", "_", given.get("application_name", "postwell")[:36], flags=re.ASCII)
    name = entry.info["name"] = f"{name} {secrets.token_hex(8)}"
    defaults = {"connect_timeout": CONNECT_SECONDS, "target_session_attrs": "read-write"}
    options = {**defaults, **given, "application_name": name}
    dbapi = dialect.connect(**options)
    driver = dialect.get_driver_connection(dbapi)
    # In any other encoding, one event with a character that the encoding lacks would fail every batch it is
    # in.
    if (encoding := driver.info.parameter_status("server_encoding")) not in ("UTF8", None):
        dbapi.close()
        raise SetupError(
            f"POSTWELL_DATABASE_URL names a database in {encoding}. Create one with ENCODING 'UTF8'."
        )
    _limit_wait(driver, float(options["connect_timeout"]) or None)
    return dbapi


def _end_autocommit(dbapi: object, entry: Any) -> None:
    if dbapi:
        entry.driver_connection._autocommit = False


def _limit_wait(driver: Any, seconds: float | None) -> None:
    driver.wait = partial(type(driver).wait, driver, timeout=seconds)  # libpq has no read timeout of its own


def _explain(context: ExceptionContext) -> None:
    from psycopg import DataError, errors

    error = context.original_exception
    if isinstance(error, errors._WaitTimeout):
        context.is_disconnect = True
    elif isinstance(error, DataError) and "NUL" in str(error) and error.sqlstate is None:
        raise InvalidInput(f"{_with_nul(context.parameters)} holds a NUL, which PostgreSQL cannot store.")
    elif context.connection is None:
        reason = str(error).strip().splitlines()[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        if "certificate" in str(error):
            reason = tls.distrust("POSTWELL_DATABASE_URL", reason)
        error.args = (reason.rstrip("."),)


def _with_nul(parameters: Any) -> str:
    for row in parameters if isinstance(parameters, list) else [parameters]:
        for name, value in row.items() if isinstance(row, dict) else ():
            if isinstance(value, str) and "\0" in value:
                return f"The text for {name.rstrip('_0123456789')}"
    return "A text"


def database_name(connection: Connection) -> str:
    return "/".join(connection.execute(select(func.current_database(), func.current_schema())).one())


def server_time(connection: Connection) -> datetime:
    # Now() would give the time at which the transaction began.
    told: datetime = connection.execute(select(func.clock_timestamp())).scalar_one()
    return told.astimezone(UTC)


def started_at(connection: Connection) -> datetime | None:
    at: datetime = connection.execute(select(func.pg_postmaster_start_time())).scalar_one()
    return at


def examine(connection: Connection) -> tuple[str, list[Problem]]:
    setting = {row.name: row.setting for row in connection.exec_driver_sql("SELECT * FROM pg_settings")}
    version, problems = setting["server_version"].split()[0], []
    if int(setting["server_version_num"]) < OLDEST_VERSION * 10_000:
        problems.append(Problem(f"is version {version}", f"Use PostgreSQL {OLDEST_VERSION} or later.", True))
    if "neon.timeline_id" in setting:  # Neon turns fsync off, and makes commits durable in its storage layer
        setting["fsync"] = "on"
    for name, risk in [
        ("fsync", "can lose commits in a crash"),
        ("synchronous_commit", "can lose commits in a crash"),
        ("autovacuum", "never reclaims the rows of finished work"),
    ]:
        if setting[name] == "off":
            problems.append(Problem(risk, f"Set {name}=on.", False))
    for holder, remedy, transactions in connection.exec_driver_sql(_HOLDING_VACUUM_BACK):
        text = f"cannot vacuum what the last {transactions:,} transactions left, because of {holder}"
        problems.append(Problem(text, f"Queues slow down until it ends. To end it: {remedy}", False))
    return version, problems


_HOLDING_VACUUM_BACK = f"""
SELECT holder, remedy, age FROM (
    SELECT concat('the transaction of process ', pid, ' (', concat_ws(', ', usename, nullif(application_name, '')), ')'),
        concat('SELECT pg_terminate_backend(', pid, ')'), greatest(age(backend_xid), age(backend_xmin)), xact_start
    FROM pg_stat_activity
    WHERE usename IS NOT NULL AND (backend_xid IS NOT NULL OR coalesce(datname = current_database(), true))
  UNION ALL
    SELECT 'a prepared transaction', 'ROLLBACK PREPARED ' || quote_literal(gid), age(transaction), prepared
    FROM pg_prepared_xacts
  UNION ALL
    SELECT 'a replication slot', concat('SELECT pg_drop_replication_slot(', quote_literal(slot_name), ')'), age(xmin), NULL
    FROM pg_replication_slots
) AS holders (holder, remedy, age, since)
WHERE age > {OLD_TRANSACTIONS} OR age > 0 AND since < now() - interval '{OLD_SECONDS} s'
ORDER BY age DESC
"""  # noqa: E501


def connection_limit(connection: Connection) -> int:
    limit, kept = (
        func.current_setting(name) for name in ("max_connections", "superuser_reserved_connections")
    )
    allowed, reserved = connection.execute(select(limit, kept)).one()
    return int(allowed) - int(reserved)


def limit_wait(connection: Connection, seconds: float | None) -> None:
    _limit_wait(connection.connection.driver_connection, seconds)


def end_connection(driver: Any, connect: Connect) -> bool:
    """End the server process behind a connection, and return whether one was found.

    The process is matched by pid or by application name. Neither is enough alone: a handler may change the
    name, and a pooler reports a made-up pid.
    """
    if driver.closed:
        return True
    known_by = driver.info.backend_pid, driver.info.get_parameters()["application_name"]
    with connect() as other:
        ended = other.exec_driver_sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE usename = session_user AND (pid = %s OR starts_with(application_name, %s))",
            known_by,
        )
        return bool(ended.all())


def end_stalled(connect: Connect) -> int:
    """End the writing transactions whose client went silent in mid-statement, and return how many.

    The server's idle timeout covers silence between statements, but not within one, such as an executemany.
    """
    with connect() as connection:
        return len(connection.exec_driver_sql(_END_STALLED).all())


_END_STALLED = r"""
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE usename = session_user AND datname = current_database()
    AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
    AND clock_timestamp() - state_change > substring(application_name, ' [0-9a-f]{16} (\d+s)$')::interval
"""


def begin(connection: Connection, purpose: Purpose) -> None:
    driver: Any = connection.connection.driver_connection
    if purpose.is_lookup:
        driver._autocommit = True
        return
    settings = []
    if purpose.idle_seconds:
        idle = min(math.ceil(purpose.idle_seconds), _LONGEST_TIMEOUT_SECONDS)
        settings += [
            f"idle_in_transaction_session_timeout = '{idle}s'",
            f"lock_timeout = '{LOCK_WAIT_SECONDS}s'",
        ]
        if purpose.writes:  # `end_stalled` reads the idle limit from the application name
            settings.append(f"application_name = '{connection.info['name']} {idle}s'")
    if purpose.pipeline_only:
        # The planner's statistics never foresee a backlog. Without these settings it would read and sort the
        # whole backlog for each batch.
        settings += ["enable_seqscan = off", "enable_bitmapscan = off", "jit = off"]
    if not settings:
        return
    opening = f"BEGIN ISOLATION LEVEL {'REPEATABLE READ' if purpose.snapshot else 'READ COMMITTED'}"
    driver._autocommit = True  # otherwise psycopg would send a BEGIN of its own, in an extra round trip
    try:
        connection.exec_driver_sql("; SET LOCAL ".join([opening, *settings]))
    finally:
        driver._autocommit = False


def autocommits(connection: Connection) -> bool:
    return connection.dialect.detect_autocommit_setting(connection.connection)


def join_transaction(connection: Connection) -> None:
    pass


def was_rolled_back(connection: Connection, error: BaseException) -> bool:
    """Return False, as PostgreSQL aborts a transaction and does not roll it back.

    An aborted transaction refuses the staged rows, unless a rollback to a savepoint has made it usable again.
    """
    return False


def is_aborted(connection: Connection) -> bool:
    driver: Any = connection.connection.driver_connection
    return bool(driver.pgconn.transaction_status == _IN_ERROR)


def has_written(connection: Connection) -> bool:
    return connection.scalar(select(func.pg_current_xact_id_if_assigned())) is not None


def error_kind(error: BaseException | None) -> ErrorKind | None:
    return _KINDS.get(_code(error))


def describe(error: BaseException | None) -> str | None:
    if (code := _code(error)) in _ABOUT_RIGHTS_OR_TABLES:
        return f"{str(error).splitlines()[0]} (PostgreSQL error {code})"
    return f"PostgreSQL error {code}" if code else None


def _code(error: BaseException | None) -> str:
    """Return the error's SQLSTATE, or "". A writer may use psycopg2, which calls it `pgcode`."""
    return getattr(error, "sqlstate", None) or getattr(error, "pgcode", None) or ""


def binder(type: str, dialect: Dialect) -> Callable[[Any], Any] | None:
    return (lambda value: value.encode() if isinstance(value, str) else value) if type == "bytes" else None


def undecoded(text: ColumnElement[str]) -> ColumnElement[Any]:
    return text


def upsert(table: Table, changes: Changes) -> Insert:
    from sqlalchemy.dialects.postgresql import insert  # slow to import

    statement = insert(table)
    if assignments := changes(statement.excluded):
        return statement.on_conflict_do_update(index_elements=table.primary_key, set_=assignments)
    return statement.on_conflict_do_nothing()


def index_hint(table: str, index: str | None) -> None:
    return None


def before_locking_read(connection: Connection, table: Table) -> None:
    pass


def expect_locks(connection: Connection) -> None:
    pass


def release_locks(driver: Any, info: dict[Any, Any]) -> None:
    pass


def try_lock(*name: Any, wait_seconds: int = 0) -> ColumnElement[Any]:
    number = func.hashtextextended(func.concat_ws("/", *(cast(part, Text) for part in name)), 0)
    if wait_seconds:
        # A statement with parameters keeps its snapshot until the next, and CREATE INDEX CONCURRENTLY, in a
        # migration under this lock, would wait for that for ever.
        written_out = number.compile(compile_kwargs={"literal_binds": True})
        return literal_column(f"pg_advisory_xact_lock({written_out}) IS NOT NULL")
    return func.pg_try_advisory_xact_lock(number)


_wrote_at = 0.0


def notify_relay(connection: Connection) -> None:
    """Send the relay a NOTIFY with this commit, unless the relay can do without.

    PostgreSQL serialises all commits that notify. So only the writer that gets an advisory lock notifies, and
    the others do not wait for it. A process that wrote a moment ago does not notify either, because a relay
    that has just had work is polling rapidly.
    """
    global _wrote_at
    before, _wrote_at = _wrote_at, time.monotonic()
    can_notify = not isinstance(connection.get_transaction(), TwoPhaseTransaction)
    if can_notify and _wrote_at - before > QUIET_SECONDS:
        connection.exec_driver_sql(
            f"SELECT pg_notify('{CHANNEL}', '') WHERE pg_try_advisory_xact_lock(hashtext('{CHANNEL}'), 0)"
        )


def notifications(connect: Connect) -> Generator[bool, None, None]:
    with connect() as connection:
        driver: Any = connection.connection.driver_connection
        if connection.scalar(select(func.pg_backend_pid())) != driver.info.backend_pid:
            return  # the pids differ behind a pooler, which would pass the notifications to other clients
        try:
            connection.rollback()
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql(f"LISTEN {CHANNEL}")
            while True:
                yield bool([*driver.notifies(timeout=LISTEN_SECONDS, stop_after=1)])
        finally:
            connection.invalidate()
