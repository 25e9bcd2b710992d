"""One row for each queue and event: the inbox, the retry schedule and the dead letters at once.

`round` rises with each claim, outcome or repair, and travels with each message, so a stale one is ignored.
`token` names the claim under which a worker may run the row, and every other change clears it.
`due_at` asks the relay to send the row: to its queue, or to the DLQ if it is dead.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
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
    Row,
    Table,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)

from postwell.db.pipeline import (
    dead_letters,
    events,
    failures,
    key_order,
    partitions,
    past_runs,
    queues,
    resending,
    steps,
)
from postwell.db.pipeline.links import followed
from postwell.db.pipeline.queues import Queue
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import InListStatement, by_primary_key, in_numbers, with_index
from postwell.db.types import Moment, exact_text, one_of
from postwell.runtime.failure import INTERRUPTED, StoredFailure, first_failed_at

BY_STATE = "postwell_deliveries_by_state"
BY_DUE = "postwell_deliveries_by_due"


class State(StrEnum):
    OWED = "owed"
    RETRYING = "retrying"
    PARKED = "parked"
    DEAD = "dead"
    DONE = "done"
    DISCARDED = "discarded"
    CLAIMED = "claimed"
    QUEUED = "queued"


RUNNABLE = (State.OWED, State.RETRYING)
OPEN = (*RUNNABLE, State.QUEUED, State.CLAIMED, State.PARKED, State.DEAD)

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
    Column("deferrals", Integer, nullable=False, server_default="0"),
    Column("interruptions", Integer, nullable=False, server_default="0"),
    Column("failing_since", Moment),
    Column("number", BigInteger, nullable=False, server_default="0"),
    Column("token", exact_text(32)),
    Column("steps", Integer, nullable=False, server_default="0"),
    Column("partition_name", exact_text()),
    Index(BY_STATE, "queue", "state", "sent_at", "seq"),
    Index(BY_DUE, "due_at"),
    sqlite_with_rowid=False,
    **TABLE_OPTIONS,
)


class Delivery(NamedTuple):
    seq: int
    state: str
    round: int = 0
    attempts: int = 0
    crashes: int = 0
    order_key: str | None = None
    deferrals: int = 0
    interruptions: int = 0
    failing_since: datetime | None = None
    number: int = 0
    """This number and the seq give the delivery's place in its key's order. See `key_order`."""
    token: str | None = None
    steps: int = 0
    """How many steps of its handler are stored."""
    partition_name: str | None = None

    @property
    def has_begun(self) -> bool:
        """Whether its handler may have had an effect that no rollback undoes."""
        return self.state in (State.CLAIMED, State.DONE) or self.steps > 0

    @property
    def place(self) -> key_order.Place:
        return self.number, self.seq

    def is_runnable_in(self, round: int) -> bool:
        """Return whether a message that was sent for this round still calls for work."""
        return self.state in RUNNABLE and self.round == round


COLUMNS = [table.c[name] for name in Delivery._fields]


def these_of(queue: str, seqs: Collection[int]) -> ColumnElement[bool]:
    return (table.c.queue == queue) & table.c.seq.in_(seqs)


# Like `these_of`, for a statement that is built once. The parameter is not named `queue`, as an UPDATE would
# take that as a new value for the column.
_THESE = (table.c.queue == bindparam("of")) & in_numbers(table.c.seq, "seqs")


def in_state(queue: str, *states: State) -> ColumnElement[bool]:
    return (table.c.queue == queue) & table.c.state.in_(states)


def adding(**order: ColumnElement[Any]) -> InListStatement:
    values = {
        "seq": events.table.c.seq,
        "queue": bindparam("of"),
        "state": literal(State.OWED.value),
        "copies": bindparam("times_sent"),
        "sent_at": bindparam("now", type_=Moment),
        "changed_at": bindparam("now", type_=Moment),
        **order,
    }
    rows = select(*values.values())
    return InListStatement(
        events.table.c.seq, lambda these: insert(table).from_select(list(values), rows.where(these))
    )


_ADD, _ADD_FIRST = adding(), adding(order_key=events.table.c.key)
_ADD_LAST = adding(order_key=events.table.c.key, number=followed.highest_number(bindparam("of")))


def add(
    connection: Connection,
    queue: Queue,
    seqs: Collection[int],
    now: datetime,
    *,
    copies: int,
    behind_links: bool = True,
) -> None:
    """Add the queue's deliveries of these events. With `behind_links`, they follow its linked events."""
    statement = (_ADD_LAST if behind_links else _ADD_FIRST) if queue.ordered else _ADD
    statement.execute(connection, seqs, of=queue.name, times_sent=copies, now=now)
    if queue.ordered:
        add_to_key_order(connection, queue.name, seqs)


_KEYED = by_primary_key(table, select(*table.c["seq", "queue", "order_key", "number"])).where(
    table.c.queue == bindparam("of"), table.c.order_key.is_not(None)
)
_ADD_TO_KEY_ORDER = InListStatement(
    table.c.seq,
    lambda these: insert(key_order.table).from_select(["seq", "queue", "key", "number"], _KEYED.where(these)),
)


def add_to_key_order(connection: Connection, queue: str, seqs: Collection[int]) -> None:
    """Add each of these deliveries that has a key to that key's order, at its place."""
    if seqs:
        _ADD_TO_KEY_ORDER.execute(connection, seqs, of=queue)


# This read has no index hint. With one, MySQL trusts its statistics for `seq` alone and scans the index.
_QUEUES = InListStatement(table.c.seq, select(table.c.seq, table.c.queue).where)


def queues_by_event(connection: Connection, seqs: Collection[int]) -> defaultdict[int, set[str]]:
    found = defaultdict(set)
    for seq, queue in _QUEUES.execute(connection, seqs):
        found[seq].add(queue)
    return found


# An outer join leaves neither planner a choice: it starts from the events.
_WITH_IDENTITY = select(events.table.c.source, events.table.c.id, *COLUMNS).outerjoin_from(
    events.table, table, (table.c.seq == events.table.c.seq) & (table.c.queue == bindparam("of"))
)
_FIND = with_index(events.table, events.BY_IDENTITY, _WITH_IDENTITY.where(events.IDENTIFIED))


def find(
    connection: Connection, queue: str, identities: Collection[events.Identity]
) -> dict[events.Identity, Delivery]:
    rows = connection.execute(_FIND, {"of": queue, **events.identifying(identities)}).all()
    return {(row[0], row[1]): Delivery(*row[2:]) for row in rows if row[2] is not None}


def load(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    rows = select(*COLUMNS).where(these_of(queue, seqs)).order_by(table.c.seq)
    return [Delivery(*row) for row in connection.execute(by_primary_key(table, rows))]


def last_failure(connection: Connection, queue: str, seq: int) -> "Row[str, int] | None":
    """Return a delivery's `code` and `attempts`, or None if no attempt at it has failed."""
    failed = select(table.c.code, table.c.attempts).where(these_of(queue, [seq]), table.c.attempts > 0)
    return connection.execute(by_primary_key(table, failed)).first()


def load_in(connection: Connection, queue: str, seqs: Collection[int], state: State) -> list[Delivery]:
    return [row for row in load(connection, queue, seqs) if row.state == state]


_VERSIONS = by_primary_key(table, select(table.c.seq, table.c.round, table.c.state).where(_THESE))
_LOCK, _LOCK_IF_FREE = _VERSIONS.with_for_update(), _VERSIONS.with_for_update(skip_locked=True)


def lock_unchanged(
    connection: Connection, queue: str, deliveries: Collection[Delivery], *, wait: bool = False
) -> list[Delivery]:
    """Lock and return those of these deliveries that have not changed since they were read.

    The state is compared too, as after a failover a row can reach the same round by another way. Without
    `wait`, rows that another transaction has locked are left out.
    """
    locked = connection.execute(_LOCK if wait else _LOCK_IF_FREE, {"of": queue, "seqs": seqs_of(deliveries)})
    versions = set(map(tuple, locked))
    return [row for row in deliveries if (row.seq, row.round, row.state) in versions]


_LOCK_ROWS = by_primary_key(table, select(*COLUMNS).where(_THESE).order_by(table.c.seq).with_for_update())


def lock_rows(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    return [Delivery(*row) for row in connection.execute(_LOCK_ROWS, {"of": queue, "seqs": list(seqs)})]


def seqs_of(deliveries: Iterable[Delivery]) -> list[int]:
    return [delivery.seq for delivery in deliveries]


# The functions below change rows that the caller has locked.


def _set(connection: Connection, queue: str, rows: Collection[Delivery], **values: Any) -> None:
    if rows:
        change = update(table).where(these_of(queue, seqs_of(rows))).values(values)
        connection.execute(by_primary_key(table, change))


def _begin_round(
    connection: Connection, queue: str, rows: Collection[Delivery], state: State, now: datetime, **values: Any
) -> None:
    in_backlog = {row.seq: row.partition_name or "" for row in rows if row.state == State.QUEUED}
    partitions.remove(connection, queue, in_backlog)
    unsent = {"crashes": 0, "interruptions": 0, "copies": 0, "sent_at": None, "due_at": None, "token": None}
    _set(connection, queue, rows, state=state, round=table.c.round + 1, changed_at=now, **unsent | values)


_DONE = update(table).values(
    state=State.DONE.value,
    round=table.c.round + 1,
    crashes=0,
    due_at=None,
    sent_at=resending.sent_at_if_certain(table),
)
_HAND_OVER = by_primary_key(table, _DONE.where(_THESE))


def finish(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    """Mark unclaimed rows as done, as when a follower has stored them."""
    if rows:
        connection.execute(_HAND_OVER, {"of": queue, "seqs": seqs_of(rows), "changed_at": now})
    key_order.leave(connection, queue, [row.seq for row in rows if row.order_key is not None])


def discard(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.DISCARDED, now)
    steps.drop_results(connection, queue, [row.seq for row in rows if row.steps])
    dead_letters.remove(connection, queue, seqs_of(rows))
    key_order.leave(connection, queue, [row.seq for row in rows if row.order_key is not None])


def park(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.PARKED, now, crashes=table.c.crashes)


def enqueue(connection: Connection, queue: str, names: Mapping[int, str], now: datetime, turn: int) -> None:
    """Put rows, given as their partitions by seq, into those partitions' backlogs."""
    if names:
        partitions.add(connection, queue, names, turn)
        named = case(names, value=table.c.seq) if len(set(names.values())) > 1 else next(iter(names.values()))
        rows = [Delivery(seq, State.OWED) for seq in names]
        # The time of sending stays, as the queue's lag counts from it.
        kept = {"crashes": table.c.crashes, "sent_at": func.coalesce(table.c.sent_at, literal(now, Moment))}
        _begin_round(connection, queue, rows, State.QUEUED, now, partition_name=named, **kept)


def release(
    connection: Connection,
    queue: str,
    rows: Collection[Delivery],
    now: datetime,
    crashes: ColumnElement[int] = table.c.crashes,
) -> None:
    """Have the relay send these rows to their queue again, with no attempt used."""
    _begin_round(connection, queue, rows, State.OWED, now, due_at=now, crashes=crashes)


_UNTRIED: dict[str, Any] = {"attempts": 0, "deferrals": 0}


def replay(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _begin_round(connection, queue, rows, State.OWED, now, due_at=now, **_UNTRIED)
    dead_letters.remove(connection, queue, seqs_of(rows))
    key_order.join_again(
        connection, queue, {row.place: row.order_key for row in rows if row.order_key is not None}
    )


def reopen(connection: Connection, queue: Queue, rows: Collection[Delivery], now: datetime) -> None:
    """Owe finished deliveries again, under the order that their queue has now."""
    ended = select(*table.c["seq", "round", "state", "changed_at"]).where(these_of(queue.name, seqs_of(rows)))
    earlier = [
        past_runs.PastRun(seq, round, state, at, at)
        for seq, round, state, at in connection.execute(by_primary_key(table, ended))
        if state not in OPEN
    ]
    past_runs.add(connection, queue.name, earlier)
    key = select(events.table.c.key).where(events.table.c.seq == table.c.seq).scalar_subquery()
    fresh = _UNTRIED | {"code": None, "exception": None, "order_key": key if queue.ordered else None}
    _begin_round(connection, queue.name, rows, State.OWED, now, due_at=now, **fresh)
    forget_steps(connection, queue.name, rows)
    if queue.ordered:
        add_to_key_order(connection, queue.name, seqs_of(rows))


def forget_steps(connection: Connection, queue: str, rows: Collection[Delivery]) -> None:
    """Have the next run of these rows make every step afresh."""
    rows = [row for row in rows if row.steps]
    _set(connection, queue, rows, steps=0)
    steps.remove(connection, seqs_of(rows), queue)


def postpone(
    connection: Connection, queue: str, row: Delivery, code: str, now: datetime, until: datetime
) -> None:
    cause = {
        "code": code,
        "exception": None,
        "interruptions": (code == INTERRUPTED) * (row.interruptions + 1),
    }
    _begin_round(connection, queue, [row], State.RETRYING, now, due_at=until, **cause)
    past_runs.add_postponement(connection, queue, row.seq, code, now)


def defer(
    connection: Connection,
    queue: str,
    rows: Collection[Delivery],
    now: datetime,
    until: datetime,
    counts: bool,
) -> None:
    """Put back the untried rest of a batch."""
    kept = {"deferrals": table.c.deferrals + int(counts), "crashes": table.c.crashes}
    _begin_round(connection, queue, rows, State.RETRYING, now, due_at=until, **kept)


def fail(
    connection: Connection,
    queue: str,
    row: Delivery,
    failure: StoredFailure,
    now: datetime,
    retry_at: datetime | None,
    *,
    on_dead: bool = True,
) -> None:
    """Record a failed attempt. With no time to retry at, the delivery is dead and `on_dead` is owed it."""
    state = State.RETRYING if retry_at else State.DEAD
    cause = {"code": failure.code, "exception": failure.exception, "attempts": row.attempts + 1}
    since = first_failed_at(row.attempts, row.failing_since, now)
    _begin_round(connection, queue, [row], state, now, due_at=retry_at or now, failing_since=since, **cause)
    failures.add(connection, row.seq, queue, row.round, failure, now)
    if state == State.DEAD:
        dead_letters.add(connection, queue, row.seq, row.attempts + 1, failure, now)
        if row.order_key is not None and queues.frees_keys(connection, queue):
            key_order.leave(connection, queue, [row.seq])
        if on_dead and queues.exists(connection, queue + queues.ON_DEAD):
            _owe_undoing(connection, Queue(queue + queues.ON_DEAD, ""), row.seq, now)


def _owe_undoing(connection: Connection, queue: Queue, seq: int, now: datetime) -> None:
    if earlier := lock_rows(connection, queue.name, [seq]):
        dead_letters.remove(connection, queue.name, [seq])
        reopen(connection, queue, earlier, now)
    else:
        add(connection, queue, [seq], now, copies=0)
        send_at(connection, queue.name, {seq: now})


def cancel_undoing(
    connection: Connection, queue: str, seqs: Collection[int], now: datetime, *, force: bool = False
) -> set[int]:
    """Cancel the `on_dead` runs of these events, and return the seqs of those that have begun or committed.

    A run that has begun goes on, unless `force` is set. Its steps are then dropped too.
    """
    rows = lock_rows(connection, queue + queues.ON_DEAD, seqs)
    begun = {row.seq for row in rows if row.has_begun}
    cancelled = [row for row in rows if row.state in OPEN and (force or row.seq not in begun)]
    discard(connection, queue + queues.ON_DEAD, cancelled, now)
    forget_steps(connection, queue + queues.ON_DEAD, rows if force else [])
    return begun


def send_again(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _set(connection, queue, rows, due_at=now)


def send_at(connection: Connection, queue: str, due: Mapping[int, datetime]) -> None:
    if due:
        due_at = case({seq: literal(at, Moment) for seq, at in due.items()}, value=table.c.seq)
        change = update(table).where(these_of(queue, list(due))).values(due_at=due_at, sent_at=None)
        connection.execute(by_primary_key(table, change))


def mark_sent(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    state = case((table.c.state == State.RETRYING, State.OWED.value), else_=table.c.state)
    _set(connection, queue, rows, state=state, due_at=None, sent_at=now, copies=table.c.copies + 1)


def mark_declined(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    """Record that a full queue declined these rows' messages.

    They get no due time, or the relay would keep sending a whole backlog to the full queue.
    """
    _set(connection, queue, rows, state=State.OWED, due_at=None, sent_at=now, copies=0)


def copy_to_dlq_again(connection: Connection, queue: str, rows: Collection[Delivery], now: datetime) -> None:
    _set(connection, queue, rows, due_at=now, sent_at=None, copies=0)


def skip_dlq_copy(connection: Connection, queue: str, rows: Collection[Delivery]) -> None:
    _set(connection, queue, rows, due_at=None, sent_at=None, copies=0)


def remove(connection: Connection, seqs: Collection[int]) -> None:
    steps.remove(connection, seqs)
    past_runs.remove(connection, seqs)
    connection.execute(by_primary_key(table, delete(table).where(table.c.seq.in_(seqs))))
