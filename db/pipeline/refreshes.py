"""One row for each projection and key. Every request raises its version; a run completes one version.

(projection, key) is the only unique key: with a second one, concurrent upserts deadlock.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    Insert,
    Integer,
    Table,
    Text,
    and_,
    case,
    delete,
    func,
    literal,
    literal_column,
    or_,
    select,
    tuple_,
    update,
)

from postwell.db import backends
from postwell.db.pipeline import resending, versions
from postwell.db.pipeline.claims import SUSPECT, Blame, Claim, crashes_after
from postwell.db.pipeline.queues import Queue
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import by_primary_key, chunks, unindexed, with_index
from postwell.db.types import Moment, exact_text, one_of
from postwell.runtime.failure import CRASHED, INTERRUPTED, StoredFailure, first_failed_at

BY_STATE = "postwell_refreshes_by_state"
BY_DUE = "postwell_refreshes_by_due"

# The due time of a new request. A writer's clock may differ from the database's, so it is a fixed time long
# past.
AT_ONCE = datetime(1970, 1, 1, tzinfo=UTC)


class State(StrEnum):
    PENDING = "PENDING"
    PROCESSING = "PROCESSING"
    RETRY = "RETRY"
    COMPLETED = "COMPLETED"
    FAILED = "FAILED"


WAITING = (State.PENDING, State.RETRY)
UNFINISHED = (*WAITING, State.PROCESSING)
OUTSTANDING = (*UNFINISHED, State.FAILED)

table = Table(
    "postwell_refreshes",
    pipeline_metadata,
    Column("projection", exact_text(64), primary_key=True),
    Column("key", exact_text(), primary_key=True),
    Column("state", one_of(*State), nullable=False, server_default=State.PENDING.value),
    Column("version", BigInteger, nullable=False, server_default="1"),
    Column("claimed_version", BigInteger, nullable=False, server_default="0"),
    Column("done_version", BigInteger, nullable=False, server_default="0"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("crashes", Integer, nullable=False, server_default="0"),
    Column("copies", Integer, nullable=False, server_default="0"),
    Column("due_at", Moment),
    Column("sent_at", Moment),
    Column("token", exact_text(32)),
    Column("processing_started_at", Moment),
    Column("claim_expires_at", Moment),  # unused, but a table that writers share never loses a column
    Column("code", exact_text(64)),
    Column("exception", exact_text()),
    Column("stack", Text),
    Column("deferrals", Integer, nullable=False, server_default="0"),
    Column("interruptions", Integer, nullable=False, server_default="0"),
    Column("failing_since", Moment),
    Index(BY_STATE, "state", "projection", "sent_at"),
    Index(BY_DUE, "projection", "due_at"),
    sqlite_with_rowid=False,
    **TABLE_OPTIONS,
)

_requested_since_claim = table.c.version > table.c.claimed_version


class Task(NamedTuple):
    projection: str
    key: str
    token: str | None
    attempts: int
    crashes: int
    deferrals: int
    interruptions: int
    failing_since: datetime | None


_TASK = [table.c[name] for name in Task._fields]


def these_of(projection: str, keys: Collection[str], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return and_(table.c.projection == projection, table.c.key.in_(keys), *map(unindexed, conditions))


def in_writers_order(
    connection: Connection, projection: str, keys: Collection[str], *conditions: ColumnElement[bool]
) -> ColumnElement[bool]:
    """Return `these_of` for a write, after locking the rows if the write might lock them out of key order.

    Writers lock tasks in key order as they commit. Any other order can deadlock, and fail a writer's commit.
    """
    if len(keys) > 1 and not backends.of(connection).LOCKS_IN_KEY_ORDER:
        ordered = select(table.c.key).where(these_of(projection, keys, *conditions)).order_by(table.c.key)
        keys = connection.scalars(ordered.with_for_update(key_share=True)).all()
    return these_of(projection, keys, *conditions)


def in_state(projection: str, *states: State) -> ColumnElement[bool]:
    return (table.c.projection == projection) & table.c.state.in_(states)


def due_at_passed(queue: Queue, now: datetime) -> ColumnElement[bool]:
    """Return the condition that a task's due time is past. A debounced task must wait to be given one."""
    is_past = table.c.due_at <= now
    return is_past & (table.c.due_at > AT_ONCE) if queue.debounce else is_past


def is_due(queue: Queue, now: datetime) -> ColumnElement[bool]:
    return table.c.state.in_(WAITING) & or_(table.c.due_at.is_(None), due_at_passed(queue, now))


def _still_claimed(tasks: Sequence[Task]) -> ColumnElement[bool]:
    """Return the condition that a row among these tasks is still being processed under its task's token."""
    same_token = table.c.token == tasks[0].token
    if any(task.token != tasks[0].token for task in tasks):
        same_token = tuple_(table.c.key, table.c.token).in_([(task.key, task.token) for task in tasks])
    return same_token & (table.c.state == State.PROCESSING)


def _set(connection: Connection, condition: ColumnElement[bool], **values: Any) -> int:
    # In MySQL an assignment sees the results of those before it, so they must keep the order given.
    change = update(table).where(condition).ordered_values(*values.items())
    return connection.execute(by_primary_key(table, change)).rowcount


def _set_claimed(connection: Connection, tasks: Sequence[Task], **values: Any) -> int:
    """Change those of one projection's tasks that are still claimed, and return how many."""
    claimed = in_writers_order(connection, tasks[0].projection, keys_of(tasks), _still_claimed(tasks))
    return _set(connection, claimed, **values)


def keys_of(tasks: Iterable[Task]) -> list[str]:
    return [task.key for task in tasks]


@cache
def _upsert(dialect: str) -> Insert:
    # Constants are written into the SQL, because PyMySQL merges rows into one INSERT only if no parameter
    # follows the VALUES.
    def sql(constant: object) -> ColumnElement[Any]:
        return literal_column(repr(constant))

    has_ended = table.c.state.in_([sql(State.COMPLETED.value), sql(State.FAILED.value)])
    changes = {
        "version": table.c.version + sql(1),
        "attempts": case((has_ended, sql(0)), else_=table.c.attempts),
        "due_at": case((has_ended, sql(f"{AT_ONCE:%Y-%m-%d %H:%M:%S.%f}")), else_=table.c.due_at),
        "state": case((has_ended, sql(State.PENDING.value)), else_=table.c.state),
    }
    return backends.ALL[dialect].upsert(table, lambda _: changes)


def request(connection: Connection, requests: Iterable[tuple[str, str]]) -> None:
    """Request a refresh of each (projection, key), sorted so that all writers lock rows in one order."""
    for chunk in chunks(sorted(set(requests))):
        rows = [{"projection": projection, "key": key, "due_at": AT_ONCE} for projection, key in chunk]
        connection.execute(_upsert(connection.dialect.name), rows)


def lock_with_requests(
    connection: Connection, tasks: Sequence[Task], requests: Iterable[tuple[str, str]]
) -> None:
    """Lock a run's tasks and those that its commit will request, all in the order that writers do.

    A missing task is inserted at version 0, which its request then raises.
    """
    insert_or_lock = backends.of(connection).upsert(table, lambda _: {})
    for chunk in chunks(sorted({*requests, *((task.projection, task.key) for task in tasks)})):
        rows = [{"projection": name, "key": key, "due_at": AT_ONCE, "version": 0} for name, key in chunk]
        connection.execute(insert_or_lock, rows)


def claim(
    connection: Connection,
    queue: Queue,
    keys: Collection[str],
    token: str,
    now: datetime,
    *,
    suspects: bool,
    version: int,
) -> list[Task]:
    """Claim the keys that are due, leaving out those that may have crashed a worker unless `suspects` is set.

    Raises Outdated if the projection's stored version is above `version`. That is read after the claim, so
    that an old worker cannot take a request that a new version's rebuild made.
    """
    projection, due = queue.handler, is_due(queue, now)
    _set(
        connection,
        in_writers_order(
            connection, projection, keys, due if suspects else due & (table.c.crashes < SUSPECT)
        ),
        state=State.PROCESSING,
        token=token,
        claimed_version=table.c.version,
        processing_started_at=now,
        due_at=None,
        sent_at=resending.sent_at_if_certain(table),
        copies=0,
    )
    claimed = select(*_TASK, versions.stored(queue.name))
    claimed = claimed.where(these_of(projection, keys), table.c.token == token).order_by(table.c.key)
    rows = connection.execute(by_primary_key(table, claimed)).all()
    if rows and (rows[0][-1] or 0) > version:
        raise versions.Outdated
    return [Task(*row[:-1]) for row in rows]


def _end_in(state: State) -> dict[str, Any]:
    """Return the values that end a run in `state`, or in PENDING if a request came during the run."""
    return {
        "state": case((_requested_since_claim, State.PENDING.value), else_=state.value),
        "due_at": case((_requested_since_claim, literal(AT_ONCE, Moment))),
        "deferrals": 0,
        "interruptions": 0,
    }


def complete(connection: Connection, tasks: Sequence[Task]) -> bool:
    """Mark claimed tasks as completed. Return False if a claim was lost: the caller must then roll back."""
    clean = {"attempts": 0, "crashes": 0, "code": None, "exception": None, "stack": None}
    done = _end_in(State.COMPLETED) | clean | {"done_version": table.c.claimed_version}
    return _set_claimed(connection, tasks, **done) == len(tasks)


def keep_claimed(connection: Connection, tasks: Sequence[Task]) -> bool:
    """Lock these tasks until the commit, and return whether all are still claimed.

    This stands in for `complete` on a database where a snapshot cannot update a row that has changed since.
    The lock blocks a new claim, but not a new request.
    """
    claimed = these_of(tasks[0].projection, keys_of(tasks), _still_claimed(tasks))
    locked = select(table.c.key).where(claimed).with_for_update(read=True, key_share=True)
    return len(connection.execute(locked).all()) == len(tasks)


def postpone(connection: Connection, tasks: Sequence[Task], until: datetime, code: str | None = None) -> bool:
    lost = table.c.interruptions + 1 if code == INTERRUPTED else 0
    return _set_claimed(connection, tasks, state=State.RETRY, due_at=until, interruptions=lost) > 0


def defer(connection: Connection, tasks: Sequence[Task], until: datetime, counts: bool) -> None:
    """Put back the untried rest of a failing batch, to run at `until`."""
    deferrals = table.c.deferrals + int(counts)
    _set_claimed(connection, tasks, state=State.RETRY, due_at=until, deferrals=deferrals)


def fail(
    connection: Connection, task: Task, failure: StoredFailure, now: datetime, retry_at: datetime | None
) -> bool:
    """Record a failed attempt, the last if `retry_at` is None. Return False if the claim was lost."""
    outcome: dict[str, Any] = {"state": State.RETRY, "due_at": retry_at, "attempts": task.attempts + 1}
    outcome["failing_since"] = first_failed_at(task.attempts, task.failing_since, now)
    if retry_at is None:
        outcome = _end_in(State.FAILED)
        outcome["attempts"] = case((_requested_since_claim, 0), else_=task.attempts + 1)
    return _set_claimed(connection, [task], **outcome, **asdict(failure), crashes=0) == 1


def lock_unchanged(connection: Connection, tasks: Sequence[Task]) -> list[Task]:
    """Lock and return the tasks, all of one projection, that are unchanged and not locked by another."""
    rows = (
        select(*_TASK).where(these_of(tasks[0].projection, keys_of(tasks))).with_for_update(skip_locked=True)
    )
    current = {Task(*row) for row in connection.execute(by_primary_key(table, rows))}
    return [task for task in tasks if task in current]


_CLAIMS = with_index(
    table,
    BY_STATE,
    select(table.c.projection, table.c.token, func.min(table.c.processing_started_at), func.count())
    .where(table.c.state == State.PROCESSING)
    .group_by(table.c.projection, table.c.token),
)


def list_all(connection: Connection) -> list[Claim]:
    return [Claim(*row) for row in connection.execute(_CLAIMS)]


def recover(connection: Connection, claim: Claim, blame: Blame, now: datetime) -> int:
    """Give back the tasks of a claim that no process holds, and return how many. Locked rows are skipped."""
    its = in_state(claim.name, State.PROCESSING) & (table.c.token == claim.token)
    found = search(connection, BY_STATE, its, claim.size)
    if not (locked := found and lock_unchanged(connection, found)):
        return 0
    is_culprit = blame is Blame.SOLE and locked[0].crashes >= SUSPECT
    outcome = _end_in(State.FAILED) if is_culprit else {"state": State.RETRY, "due_at": now}
    failure = {} if blame is Blame.NONE else asdict(StoredFailure(CRASHED))
    crashes = crashes_after(blame, table.c.crashes)
    return _set_claimed(connection, locked, **outcome, **failure, crashes=crashes)


def withdraw_blame(connection: Connection, as_claimed: Sequence[Task], now: datetime) -> None:
    """Take back the crash counted against these tasks when their process was wrongly taken for dead."""
    for crashes in {task.crashes for task in as_claimed}:
        keys = [task.key for task in as_claimed if task.crashes == crashes]
        blamed = in_writers_order(connection, as_claimed[0].projection, keys, table.c.crashes > crashes)
        _set(connection, blamed & unindexed(table.c.state == State.FAILED), state=State.RETRY, due_at=now)
        _set(connection, blamed, crashes=crashes)


def mark_sent(connection: Connection, locked: Sequence[Task], now: datetime) -> None:
    woken = these_of(locked[0].projection, keys_of(locked))
    _set(connection, woken, due_at=None, sent_at=now, copies=table.c.copies + 1)


def start_debounce(connection: Connection, projection: str, until: datetime, limit: int) -> int:
    """Give new requests the due time `until`, and return how many. Later requests do not move it."""
    new = search(connection, BY_DUE, (table.c.projection == projection) & (table.c.due_at == AT_ONCE), limit)
    locked = new and lock_unchanged(connection, new)
    return (
        _set(connection, these_of(projection, keys_of(locked)), due_at=until, sent_at=None) if locked else 0
    )


def send_again(connection: Connection, locked: Sequence[Task], now: datetime) -> None:
    _set(connection, these_of(locked[0].projection, keys_of(locked)), due_at=now)


def remove_completed(connection: Connection, projection: str, before: datetime, limit: int) -> int:
    """Delete and count old completed tasks. A locked row is skipped, as a writer is requesting it again."""
    sent_long_ago = or_(table.c.sent_at < before, table.c.sent_at.is_(None))
    old = in_state(projection, State.COMPLETED) & (table.c.processing_started_at < before)
    if not (keys := keys_of(search(connection, BY_STATE, old & sent_long_ago, limit))):
        return 0
    locked = select(table.c.key).where(these_of(projection, keys, old)).with_for_update(skip_locked=True)
    gone = delete(table).where(these_of(projection, connection.scalars(by_primary_key(table, locked)).all()))
    return connection.execute(by_primary_key(table, gone)).rowcount


def remove_all(connection: Connection, projection: str) -> int:
    """Delete all of a projection's tasks, and return how many were not completed."""
    ordered = select(table.c.state).where(table.c.projection == projection).order_by(table.c.key)
    states = connection.scalars(by_primary_key(table, ordered.with_for_update()))  # see `in_writers_order`
    unfinished = sum(state != State.COMPLETED for state in states)
    connection.execute(delete(table).where(table.c.projection == projection))
    return unfinished


def search(connection: Connection, index: str, condition: ColumnElement[bool], limit: int) -> list[Task]:
    found = with_index(table, index, select(*_TASK).where(condition).limit(limit))
    return [Task(*row) for row in connection.execute(found)]
