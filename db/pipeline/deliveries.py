"""One row for each queue and event: the inbox, the retry schedule and the dead letters at once.

`round` rises with each change and travels with each message, so a stale or doubled message matches no row.
`due_at` asks the relay to send the row: to its queue, or to the DLQ if it is dead.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    Table,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    literal_column,
    null,
    or_,
    select,
    update,
)

from postwell.db.pipeline import dead_letters, events, failures, lines, resending
from postwell.db.pipeline.queues import Queue
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import Among, by_primary_key, listed, through
from postwell.db.types import Moment, exact_text, one_of
from postwell.runtime.failure import Failure

BY_STATE = "postwell_deliveries_by_state"
BY_DUE = "postwell_deliveries_by_due"


class State(StrEnum):
    OWED = "owed"
    RETRYING = "retrying"
    PARKED = "parked"
    DEAD = "dead"
    DONE = "done"
    DISCARDED = "discarded"


RUNNABLE = (State.OWED, State.RETRYING)
OPEN = (*RUNNABLE, State.PARKED, State.DEAD)

table = Table(
    "postwell_deliveries",
    pipeline_metadata,
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("queue", exact_text(128), primary_key=True),
    Column("state", one_of(*State), nullable=False),
    Column("round", Integer, nullable=False, server_default="0"),
    Column("attempts", Integer, nullable=False, server_default="0"),
    Column("crashes", Integer, nullable=False, server_default="0"),
    Column("copies", Integer, nullable=False),
    Column("order_key", exact_text()),
    Column("due_at", Moment),
    Column("sent_at", Moment),
    Column("changed_at", Moment, nullable=False),
    Column("code", exact_text(64)),
    Column("exception", exact_text()),
    Index(BY_STATE, "queue", "state", "sent_at", "seq"),
    Index(BY_DUE, "due_at"),
    sqlite_with_rowid=False,
    **TABLE_OPTIONS,
)


class Delivery(NamedTuple):
    seq: int
    state: str
    round: int
    attempts: int
    crashes: int
    order_key: str | None


_DELIVERY = [table.c[name] for name in Delivery._fields]


def _these(queue: str, seqs: Collection[int]) -> ColumnElement[bool]:
    return (table.c.queue == queue) & table.c.seq.in_(seqs)


# The same for a statement that is built once. An UPDATE would take a parameter named `queue` as a value.
_THESE = (table.c.queue == bindparam("of")) & listed(table.c.seq, "seqs")


def in_state(queue: str, *states: State) -> ColumnElement[bool]:
    return (table.c.queue == queue) & table.c.state.in_(states)


def _adding(order_key: ColumnElement[Any]) -> Among:
    values = {
        "seq": events.table.c.seq,
        "queue": bindparam("of"),
        "state": literal(State.OWED.value),
        "copies": bindparam("times_sent"),
        "sent_at": bindparam("now", type_=Moment),
        "changed_at": bindparam("now", type_=Moment),
        "order_key": order_key,
    }
    rows = select(*values.values())
    return Among(events.table.c.seq, lambda these: insert(table).from_select(list(values), rows.where(these)))


_ADD, _ADD_ORDERED = _adding(null()), _adding(events.table.c.key)


def add(connection: Connection, queue: Queue, seqs: Collection[int], now: datetime, *, copies: int) -> None:
    (_ADD_ORDERED if queue.ordered else _ADD).execute(
        connection, seqs, of=queue.name, times_sent=copies, now=now
    )
    if queue.ordered:
        lines.join(connection, queue.name, seqs)


# No hint: with one, MySQL trusts its statistics for this half of a key, and scans the whole index.
_QUEUES = Among(table.c.seq, select(table.c.seq, table.c.queue).where)


def queues_by_event(connection: Connection, seqs: Collection[int]) -> defaultdict[int, set[str]]:
    found = defaultdict(set)
    for seq, queue in _QUEUES.execute(connection, seqs):
        found[seq].add(queue)
    return found


# An outer join leaves neither planner a choice: it starts from the events.
_WITH_IDENTITY = select(events.table.c.source, events.table.c.id, *_DELIVERY).outerjoin_from(
    events.table, table, (table.c.seq == events.table.c.seq) & (table.c.queue == bindparam("of"))
)
_FIND = through(events.table, events.BY_IDENTITY, _WITH_IDENTITY.where(events.IDENTIFIED))
_FIND_BY_SEQ = Among(events.table.c.seq, by_primary_key(events.table, _WITH_IDENTITY).where)


def find(
    connection: Connection, queue: str, identities: Collection[events.Identity], likely: Collection[int] = ()
) -> dict[events.Identity, Delivery]:
    """The `likely` seqs are far cheaper to look up, but only a hint: a restored database reuses them."""
    found = _by_identity(_FIND_BY_SEQ.execute(connection, likely, of=queue).all()) if likely else {}
    if others := [identity for identity in identities if identity not in found]:
        found |= _by_identity(connection.execute(_FIND, {"of": queue, **events.identifying(others)}).all())
    return found


def _by_identity(rows: Iterable[Sequence[Any]]) -> dict[events.Identity, Delivery]:
    return {(row[0], row[1]): Delivery(*row[2:]) for row in rows if row[2] is not None}


def load(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    rows = select(*_DELIVERY).where(_these(queue, seqs)).order_by(table.c.seq)
    return [Delivery(*row) for row in connection.execute(by_primary_key(table, rows))]


_ROUNDS = by_primary_key(table, select(table.c.seq, table.c.round).where(_THESE))
_HOLD, _HOLD_IF_FREE = _ROUNDS.with_for_update(), _ROUNDS.with_for_update(skip_locked=True)


def hold(connection: Connection, queue: str, seqs: Collection[int], *, wait: bool = False) -> dict[int, int]:
    """Lock these rows and give their rounds. Without `wait`, leave out those that another holds."""
    return dict(connection.execute(_HOLD if wait else _HOLD_IF_FREE, {"of": queue, "seqs": list(seqs)}).all())


def hold_unchanged(
    connection: Connection, queue: str, deliveries: Collection[Delivery], *, wait: bool = False
) -> list[Delivery]:
    """Lock those that have not changed since they were read: the compare of every compare-and-set."""
    rounds = hold(connection, queue, seqs_of(deliveries), wait=wait)
    return [delivery for delivery in deliveries if rounds.get(delivery.seq) == delivery.round]


def seqs_of(deliveries: Iterable[Delivery]) -> list[int]:
    return [delivery.seq for delivery in deliveries]


# Changes, for rows that the caller holds.


def _set(connection: Connection, queue: str, rows: Collection[Delivery], **values: Any) -> None:
    if rows:
        change = update(table).where(_these(queue, seqs_of(rows))).values(values)
        connection.execute(by_primary_key(table, change))


def _begin_round(
    connection: Connection, queue: str, rows: Collection[Delivery], state: State, now: datetime, **values: Any
) -> None:
    unsent = {"crashes": 0, "copies": 0, "sent_at": None, "due_at": None}
    _set(connection, queue, rows, state=state, round=table.c.round + 1, changed_at=now, **unsent | values)


_DONE = update(table).values(
    state=State.DONE,
    round=table.c.round + 1,
    crashes=0,
    due_at=None,
    sent_at=resending.sent_at_if_certain(table),
)
_FINISH = by_primary_key(table, _DONE.where(_THESE))

# An UPDATE has no SKIP LOCKED, but it can join a query that has. The LIMIT makes MySQL run that query first.
_FREE = (
    select(table.c.seq, table.c.queue)
    .where(
        table.c.queue == bindparam("of"), table.c.seq == bindparam("this"), table.c.round == bindparam("was")
    )
    .limit(literal_column("1"))
    .with_for_update(skip_locked=True)
    .subquery("free")
)
_FINISH_IF_FREE = _DONE.where(table.c.seq == _FREE.c.seq, table.c.queue == _FREE.c.queue).values(
    changed_at=bindparam("now")
)


def finish_if_free(connection: Connection, queue: str, row: Delivery, now: datetime) -> bool:
    """`hold_unchanged` and `finish` in one round trip, for a row without order."""
    parameters = {"of": queue, "this": row.seq, "was": row.round, "now": now}
    return connection.execute(_FINISH_IF_FREE, parameters).rowcount == 1


def finish(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    if rows:
        connection.execute(_FINISH, {"of": queue, "seqs": seqs_of(rows), "changed_at": now})
    lines.leave(connection, queue, [row.seq for row in rows if row.order_key is not None])


def discard(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.DISCARDED, now)
    dead_letters.remove(connection, queue, seqs_of(rows))
    lines.leave(connection, queue, [row.seq for row in rows if row.order_key is not None])


def park(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.PARKED, now)


def release(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.OWED, now, due_at=now, crashes=table.c.crashes)


def replay(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.OWED, now, due_at=now, attempts=0)
    dead_letters.remove(connection, queue, seqs_of(rows))


def reopen(connection: Connection, queue: Queue, rows: Collection[Delivery], now: datetime) -> None:
    """Owe finished deliveries again, under the order that their queue has now."""
    key = select(events.table.c.key).where(events.table.c.seq == table.c.seq).scalar_subquery()
    fresh = {"attempts": 0, "code": None, "exception": None, "order_key": key if queue.ordered else None}
    _begin_round(connection, queue.name, rows, State.OWED, now, due_at=now, **fresh)
    if queue.ordered:
        lines.join(connection, queue.name, seqs_of(rows))


def postpone(
    connection: Connection, queue: str, row: Delivery, code: str, now: datetime, until: datetime
) -> None:
    _begin_round(connection, queue, [row], State.RETRYING, now, due_at=until, code=code, exception=None)


def fail(
    connection: Connection,
    queue: str,
    row: Delivery,
    failure: Failure,
    now: datetime,
    retry_at: datetime | None,
) -> None:
    """Record a failed attempt. With no time to retry at, the delivery is dead."""
    state = State.RETRYING if retry_at else State.DEAD
    cause = {"code": failure.code, "exception": failure.exception, "attempts": row.attempts + 1}
    _begin_round(connection, queue, [row], state, now, due_at=retry_at or now, **cause)
    failures.add(connection, row.seq, queue, row.round, failure, now)
    if state == State.DEAD:
        dead_letters.add(connection, queue, row.seq, row.attempts + 1, failure, now)


def count_crash(connection: Connection, queue: str, row: Delivery) -> None:
    """Blame the delivery before it runs. Any outcome but the death of the process clears the count."""
    _set(connection, queue, [row], crashes=row.crashes + 1)


def send_again(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _set(connection, queue, rows, due_at=now)


def send_at(connection: Connection, queue: str, due: Mapping[int, datetime]) -> None:
    if due:
        due_at = case({seq: literal(at, Moment) for seq, at in due.items()}, value=table.c.seq)
        change = update(table).where(_these(queue, list(due))).values(due_at=due_at, sent_at=None)
        connection.execute(by_primary_key(table, change))


def mark_sent(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    state = case((table.c.state == State.RETRYING, State.OWED.value), else_=table.c.state)
    _set(connection, queue, rows, state=state, due_at=None, sent_at=now, copies=table.c.copies + 1)


def forgo_copy(connection: Connection, queue: str, rows: Collection[Delivery]) -> None:
    _set(connection, queue, rows, due_at=None, sent_at=None, copies=0)


def remove(connection: Connection, seqs: Collection[int]) -> None:
    connection.execute(by_primary_key(table, delete(table).where(table.c.seq.in_(seqs))))


# Searches. None takes a lock.


def _search(connection: Connection, condition: ColumnElement[bool], limit: int) -> list[Delivery]:
    found = select(*_DELIVERY).where(condition).limit(limit)
    return [Delivery(*row) for row in connection.execute(through(table, BY_STATE, found))]


def due(connection: Connection, now: datetime, limit: int) -> dict[str, list[Delivery]]:
    first = select(table.c.queue, *_DELIVERY).where(table.c.due_at <= now).order_by(table.c.due_at)
    by_queue = defaultdict(list)
    for queue, *row in connection.execute(through(table, BY_DUE, first.limit(limit))):
        by_queue[queue].append(Delivery(*row))
    return by_queue


def next_due_at(connection: Connection) -> datetime | None:
    return connection.scalars(select(func.min(table.c.due_at))).one_or_none()


def lost(connection: Connection, queue: str, patience: resending.Patience, limit: int) -> list[Delivery]:
    latest_finished = connection.scalar(select(func.max(table.c.sent_at)).where(in_state(queue, State.DONE)))
    is_lost = resending.lost(table, patience, latest_finished)
    return [] if is_lost is None else _search(connection, in_state(queue, State.OWED) & is_lost, limit)


def oldest_sent_at(connection: Connection, queue: str) -> datetime | None:
    oldest = select(func.min(table.c.sent_at)).where(in_state(queue, State.OWED))
    return connection.scalars(oldest).one_or_none()


def some_open(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    return _search(connection, in_state(queue, *OPEN), limit)


def finished_before(
    connection: Connection, queue: str, seqs: Collection[int], moment: datetime
) -> list[Delivery]:
    finished = select(*_DELIVERY).where(
        _these(queue, seqs), table.c.state.not_in(OPEN), table.c.changed_at < moment
    )
    return [Delivery(*row) for row in connection.execute(by_primary_key(table, finished))]


_PARKED = (table.c.queue == bindparam("of")) & (table.c.state == State.PARKED) & table.c.sent_at.is_(None)
_LAST_PARKED = through(table, BY_STATE, select(func.max(table.c.seq)).where(_PARKED))


def last_parked(connection: Connection, queue: str) -> int | None:
    return connection.scalars(_LAST_PARKED, {"of": queue}).one_or_none()


def parked_at_head(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    """Only a key's first parked delivery can head its line, so a long line is probed once."""
    each_key = select(func.min(table.c.seq).label("seq"), table.c.order_key).group_by(table.c.order_key)
    first = through(table, BY_STATE, each_key.where(in_state(queue, State.PARKED))).subquery()
    heads = select(first.c.seq).where(first.c.seq == lines.head_of(queue, first.c.order_key)).limit(limit)
    seqs = connection.scalars(heads).all()
    return parked(connection, queue, seqs) if seqs else []


def parked(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    return [row for row in load(connection, queue, seqs) if row.state == State.PARKED]


def parked_heads(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    """The parked deliveries that now head the lines of these deliveries' keys."""
    heads = select(lines.head_of(queue, table.c.order_key)).select_from(table).where(_these(queue, seqs))
    return parked(connection, queue, set(connection.scalars(by_primary_key(table, heads))))


_COPIED_TO_DLQ = (table.c.state == State.DEAD) & table.c.sent_at.is_not(None)
_COUNT_COPIED = through(
    table, BY_STATE, select(func.count()).where(table.c.queue == bindparam("of"), _COPIED_TO_DLQ)
)


def copied_to_dlq(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    return _search(connection, (table.c.queue == queue) & _COPIED_TO_DLQ, limit)


def count_copied_to_dlq(connection: Connection, queue: str) -> int:
    return connection.scalar(_COUNT_COPIED, {"of": queue}) or 0


def copy_to_dlq_again(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _set(connection, queue, rows, due_at=now, sent_at=None, copies=0)


def in_use(connection: Connection, seqs: Collection[int], since: datetime) -> Sequence[int]:
    """Which of these events have a delivery that is open, or was so recently."""
    needed = or_(table.c.state.in_(OPEN), table.c.changed_at >= since)
    found = select(table.c.seq).where(table.c.seq.in_(seqs), needed)
    return connection.scalars(by_primary_key(table, found)).all()


def count_open(connection: Connection, queue: str, up_to: int | None = None) -> dict[str, int]:
    counts = select(table.c.state, func.count()).where(in_state(queue, *OPEN)).group_by(table.c.state)
    if up_to is not None:
        counts = counts.where(table.c.seq <= up_to)
    return dict(connection.execute(through(table, BY_STATE, counts)).all())


def any_runnable(connection: Connection, queue: str, *, due_by: datetime | None, but_code: str) -> bool:
    waiting = in_state(queue, *RUNNABLE) & table.c.code.is_distinct_from(but_code)
    if due_by:
        waiting &= or_(table.c.due_at.is_(None), table.c.due_at <= due_by)
    return bool(_search(connection, waiting, limit=1))
