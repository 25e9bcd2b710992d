"""What the tests ask of a database server, in each one's words."""

from sqlalchemy import text
from sqlalchemy.orm import Session

MYSQL = {
    "own_id": "SELECT CONNECTION_ID()",
    "kill": "KILL {}",
    "kill_self": "KILL CONNECTION_ID()",
    "is_alive": "SELECT 1 FROM performance_schema.processlist WHERE id = {}",
    "running": "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'SELECT {}'",
    # An ordinary user cannot see the locks, so a statement that takes long is taken to wait for one.
    "waiting_for": "SELECT 1 FROM information_schema.processlist WHERE db = DATABASE() AND time > 0 "
    "AND id != CONNECTION_ID() AND LOCATE('{}', info)",
    "sleep": "SELECT SLEEP({})",
    "analyze": "ANALYZE TABLE {}",
    "wait_briefly_for_locks": "SET innodb_lock_wait_timeout = 1",
    "tls_version": "SELECT variable_value FROM performance_schema.session_status "
    "WHERE variable_name = 'Ssl_version'",
    "rows_read": "SHOW SESSION STATUS LIKE 'Handler_read%'",
}
POSTGRES = {
    "own_id": "SELECT pg_backend_pid()",
    "kill": "SELECT pg_terminate_backend({}, 10000)",
    "kill_self": "SELECT pg_terminate_backend(pg_backend_pid())",
    "is_alive": "SELECT 1 FROM pg_stat_get_activity({})",
    "running": "SELECT 1 FROM pg_stat_activity WHERE usename = current_user AND state = 'active' "
    "AND pid != pg_backend_pid() AND query LIKE 'SELECT {}'",
    "waiting_for": "SELECT 1 FROM pg_stat_activity WHERE usename = current_user "
    "AND wait_event = 'transactionid' AND strpos(query, '{}') > 0",
    "sleep": "SELECT pg_sleep({})",
    "analyze": "ANALYZE {}",
    "wait_briefly_for_locks": "SET LOCAL lock_timeout = '1s'",
    "tls_version": "SELECT version FROM pg_stat_ssl WHERE pid = pg_backend_pid()",
    # Those that this session has reported, and those that it has yet to.
    "rows_read": "SELECT pg_stat_clear_snapshot(), "
    "pg_stat_get_tuples_returned(oid) + pg_stat_get_xact_tuples_returned(oid) "
    "FROM pg_class WHERE relnamespace = 'public'::regnamespace",
}


def sql(on, name, *values):
    """`on` is an engine, a connection or a session."""
    session = getattr(on, "sync_session", on)
    if isinstance(session, Session):  # a handler's async one can tell only after an await
        on = session.bind or session.run_transaction._database.engine
    dialect = on.dialect.name
    return text((MYSQL if dialect == "mysql" else POSTGRES)[name].format(*values))


def rows_read(on):
    """A counter of the rows and index entries that a connection or a session has read."""
    return sum(int(count) for _, count in on.execute(sql(on, "rows_read")))
