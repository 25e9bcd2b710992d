"""Searches and counts over a queue's deliveries. None takes a lock."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    func,
    or_,
    select,
    tuple_,
)

from postwell.db.pipeline import events, key_order, resending
from postwell.db.pipeline.deliveries import (
    BY_DUE,
    BY_STATE,
    COLUMNS,
    OPEN,
    RUNNABLE,
    Delivery,
    State,
    in_state,
    load_in,
    table,
    these_of,
)
from postwell.db.pipeline.links import followed
from postwell.db.statements import by_primary_key, in_numbers, with_index


def _search(connection: Connection, condition: ColumnElement[bool], limit: int) -> list[Delivery]:
    found = select(*COLUMNS).where(condition).limit(limit)
    return [Delivery(*row) for row in connection.execute(with_index(table, BY_STATE, found))]


def due(connection: Connection, now: datetime, limit: int) -> dict[str, list[Delivery]]:
    first = select(table.c.queue, *COLUMNS).where(table.c.due_at <= now).order_by(table.c.due_at, table.c.seq)
    by_queue = defaultdict(list)
    for queue, *row in connection.execute(with_index(table, BY_DUE, first.limit(limit))):
        by_queue[queue].append(Delivery(*row))
    return by_queue


def next_due_at(connection: Connection) -> datetime | None:
    return connection.scalars(select(func.min(table.c.due_at))).one_or_none()


def lost(connection: Connection, queue: str, rule: resending.LossRule, limit: int) -> list[Delivery]:
    if (oldest_sent_at(connection, queue) or rule.now) >= rule.now - rule.wait:
        return []
    latest_finished = connection.scalar(select(func.max(table.c.sent_at)).where(in_state(queue, State.DONE)))
    is_lost = resending.lost(table, rule, latest_finished)
    return [] if is_lost is None else _search(connection, in_state(queue, State.OWED) & is_lost, limit)


def declined(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    no_copy = in_state(queue, State.OWED) & table.c.sent_at.is_not(None) & (table.c.copies == 0)
    return _search(connection, no_copy, limit)


_OLDEST_SENT = select(func.min(table.c.sent_at)).where(
    table.c.queue == bindparam("of"), table.c.state == bindparam("state")
)


def oldest_sent_at(connection: Connection, queue: str, state: State = State.OWED) -> datetime | None:
    return connection.scalars(_OLDEST_SENT, {"of": queue, "state": state.value}).one_or_none()


def some_open(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    return _search(connection, in_state(queue, *OPEN), limit)


def some_queued(connection: Connection, queue: str, limit: int) -> list[Delivery]:
    return _search(connection, in_state(queue, State.QUEUED), limit)


def overtaken(connection: Connection, queue: str, seqs: Collection[int]) -> list[int]:
    """Return those of these ordered deliveries for whose key a later event is already claimed or done."""
    later, event = table.alias("later"), events.table.c

    def where(kind: ColumnElement[bool], is_later: ColumnElement[bool]) -> list[int]:
        has_run = (
            select(event.seq)
            .join(later, (later.c.seq == event.seq) & (later.c.queue == queue))
            .where(event.key == table.c.order_key, is_later, later.c.state.in_([State.DONE, State.CLAIMED]))
            .limit(1)
        )
        found = select(table.c.seq).where(these_of(queue, seqs), kind, has_run.scalar_subquery().is_not(None))
        return list(connection.scalars(by_primary_key(table, found)))

    # A delivery with no link number is ordered by seq alone, so its key's earlier history need not be read.
    by_place = tuple_(later.c.number, later.c.seq) > tuple_(table.c.number, table.c.seq)
    return where(table.c.number == 0, event.seq > table.c.seq) + where(table.c.number > 0, by_place)


def finished_before(
    connection: Connection, queue: str, seqs: Collection[int], moment: datetime
) -> list[Delivery]:
    finished = select(*COLUMNS).where(
        these_of(queue, seqs), table.c.state.not_in(OPEN), table.c.changed_at < moment
    )
    return [Delivery(*row) for row in connection.execute(by_primary_key(table, finished))]


_HIGHEST_NUMBER = 2**63 - 1
_PARKED = (table.c.queue == bindparam("of")) & (table.c.state == State.PARKED)
_LAST_PARKED = with_index(
    table,
    BY_STATE,
    select(table.c.number, followed.highest_number(bindparam("of")).label("highest"), table.c.seq)
    .where(_PARKED)
    .order_by(table.c.sent_at.desc(), table.c.seq.desc())
    .limit(1),
)


def last_parked(connection: Connection, queue: str) -> key_order.Place | None:
    """Return a (number, seq) that no parked delivery of the queue comes after, or None if none is parked.

    Link numbers are not in the order of seqs, so a queue that has any gets the highest possible number.
    """
    last = connection.execute(_LAST_PARKED, {"of": queue}).first()
    return (_HIGHEST_NUMBER if last.number or last.highest else 0, last.seq) if last else None


def _head_is_parked(queue: str | ColumnElement[str], key: ColumnElement[str]) -> ColumnElement[bool]:
    head = table.alias("head")

    def state_of(seq: ColumnElement[int]) -> ColumnElement[str]:
        return select(head.c.state).where(head.c.queue == queue, head.c.seq == seq).scalar_subquery()

    return key_order.head_of(queue, key, state_of) == State.PARKED


def parked_at_head(connection: Connection, queue: str, limit: int) -> list[str]:
    """Return the keys whose first open delivery is parked.

    This reads every parked row, but looks up each key's first delivery once, however many wait behind it.
    """
    each_key = select(table.c.order_key).where(in_state(queue, State.PARKED)).group_by(table.c.order_key)
    key = with_index(table, BY_STATE, each_key).subquery().c.order_key
    return list(connection.scalars(select(key).where(_head_is_parked(queue, key)).limit(limit)))


def parked(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    return load_in(connection, queue, seqs, State.PARKED)


_PARKED_HEADS = by_primary_key(
    table,
    select(key_order.head_of(bindparam("of"), table.c.order_key))
    .select_from(table)
    .where(table.c.queue == bindparam("of"), in_numbers(table.c.seq, "seqs"))
    .where(_head_is_parked(bindparam("of"), table.c.order_key)),
)


def parked_heads(connection: Connection, queue: str, seqs: Collection[int]) -> list[Delivery]:
    """Return the first open delivery of each of these deliveries' keys, where that one is parked."""
    if last_parked(connection, queue) is None:  # most queues have none, and this one probe is cheaper
        return []
    heads = set(connection.scalars(_PARKED_HEADS, {"of": queue, "seqs": seqs}))
    return parked(connection, queue, heads) if heads else []


_COPIED_TO_DLQ = (table.c.state == State.DEAD) & table.c.sent_at.is_not(None)
_COUNT_COPIED = with_index(
    table, BY_STATE, select(func.count()).where(table.c.queue == bindparam("of"), _COPIED_TO_DLQ)
)


def copied_to_dlq(connection: Connection, queue: str, by: datetime) -> set[int]:
    copied = select(table.c.seq).where(in_state(queue, State.DEAD), table.c.sent_at <= by)
    return set(connection.scalars(with_index(table, BY_STATE, copied)))


def count_copied_to_dlq(connection: Connection, queue: str) -> int:
    return connection.scalar(_COUNT_COPIED, {"of": queue}) or 0


def in_use(connection: Connection, seqs: Collection[int], since: datetime) -> Sequence[int]:
    """Return those of these events that have a delivery which is open, or has changed since `since`."""
    needed = or_(table.c.state.in_(OPEN), table.c.changed_at >= since)
    found = select(table.c.seq).where(table.c.seq.in_(seqs), needed)
    return connection.scalars(by_primary_key(table, found)).all()


def count_open(connection: Connection, queue: str, up_to: int | None = None) -> dict[str, int]:
    """Count open deliveries by state, in subqueries, as with GROUP BY MySQL may scan finished rows."""
    total = with_index(table, BY_STATE, select(func.count()).select_from(table))
    total = total if up_to is None else total.where(table.c.seq <= up_to)
    counts = connection.execute(select(*(total.where(in_state(queue, it)).scalar_subquery() for it in OPEN)))
    return {state.value: count for state, count in zip(OPEN, counts.one(), strict=True) if count}


def any_runnable(connection: Connection, queue: str, *, due_by: datetime | None, but_code: str) -> bool:
    """Return whether any delivery is waiting to run, apart from those whose last code is `but_code`.

    With `due_by`, only those that are due by then count. Without it, claimed ones count too, as they will be
    finished or given back.
    """
    waiting = in_state(queue, *RUNNABLE, *([] if due_by else [State.CLAIMED]))
    waiting &= table.c.code.is_distinct_from(but_code)
    if due_by:
        waiting &= or_(table.c.due_at.is_(None), table.c.due_at <= due_by)
    return bool(_search(connection, waiting, limit=1))
