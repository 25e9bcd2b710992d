"""Claiming deliveries, finishing them under the claim's token, and giving them back."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    literal_column,
    null,
    select,
    update,
)

from postwell.db import backends
from postwell.db.pipeline import deliveries, events, key_order, queues, resending
from postwell.db.pipeline.claims import CULPRIT, Blame, Claim, crashes_after
from postwell.db.pipeline.deliveries import BY_STATE, COLUMNS, Delivery, State, seqs_of, table
from postwell.db.pipeline.events import Identity
from postwell.db.statements import Compiled, by_primary_key, in_numbers, with_index
from postwell.db.types import Moment
from postwell.runtime.failure import CRASHED

_row, _event = table.c, events.table.c
_THESE = (_row.queue == bindparam("of")) & in_numbers(_row.seq, "seqs")


def _locking(*columns: Any) -> "Select[*tuple[Any, ...]]":
    # An outer join leaves neither planner a choice: it starts from the deliveries.
    rows = select(_event.source, _event.id, *columns).outerjoin_from(
        table, events.table, _event.seq == _row.seq
    )
    return by_primary_key(table, rows.where(_THESE).with_for_update(skip_locked=True, of=table))


_LOCK = _locking(*COLUMNS)
_LOCK_UNTRIED = _locking(_row.seq, _row.order_key, _row.number).where(
    _row.round == 0, _row.state == State.OWED
)


def lock(connection: Connection, queue: str, seqs: Collection[int]) -> dict[Identity, Delivery]:
    """Lock the rows that nobody else has locked, and return them by their events' source and id.

    A database that has failed over gives the same seqs to other events, so a seq alone proves nothing.
    """
    rows = connection.execute(_LOCK, {"of": queue, "seqs": seqs}).all() if seqs else []
    return {(row[0], row[1]): Delivery(*row[2:]) for row in rows}


def lock_untried(connection: Connection, queue: str, seqs: Collection[int]) -> dict[Identity, Delivery]:
    """Like `lock`, for rows in their first round. Most of their columns are known, and need not be read."""
    rows = connection.execute(_LOCK_UNTRIED, {"of": queue, "seqs": seqs}).all() if seqs else []
    return {
        (source, id): Delivery(seq, State.OWED, order_key=key, number=number)
        for source, id, seq, key, number in rows
    }


_CLAIM = by_primary_key(table, update(table).where(_THESE)).values(
    state=State.CLAIMED.value, round=_row.round + 1, due_at=None
)


def claim(connection: Connection, queue: str, rows: Collection[Delivery], token: str, now: datetime) -> None:
    if rows:
        connection.execute(_CLAIM, {"of": queue, "seqs": seqs_of(rows), "token": token, "changed_at": now})


# The constants are written out, as a driver spends more on each bound value than the server does.
_DONE = (
    update(table)
    .where(_row.token == bindparam("claim"))
    .values(
        state=literal_column(f"'{State.DONE}'"),
        round=_row.round + literal_column("1"),
        crashes=literal_column("0"),
        token=null(),
        changed_at=bindparam("now", type_=Moment),
        sent_at=resending.sent_at_if_certain(table),
    )
)
_FINISH = by_primary_key(table, _DONE.where(_THESE))
_DONE_ONE = _DONE.where(_row.queue == bindparam("of"), _row.seq == bindparam("this"))
_FINISH_ONE = Compiled(_DONE_ONE)
_IN_ORDER = key_order.table.c.queue == bindparam("of")
_FINISH_HEAD = Compiled(
    _DONE_ONE.where(~exists().where(_IN_ORDER, key_order.table.c.seq == bindparam("before"))).add_cte(
        delete(key_order.table).where(_IN_ORDER, key_order.table.c.seq == bindparam("this")).cte("gone")
    )
)


def finish(
    connection: Connection,
    queue: str,
    seqs: Sequence[int],
    token: str,
    now: datetime,
    predecessors: Mapping[int, int | None],
) -> bool:
    """Mark claimed rows as done, and take them out of their keys' order. If False, the caller must roll back.

    `predecessors` has each row with a key, and the seq that was directly before it at its claim, if any. The
    result is False if a row has lost the token, or if its predecessor is open again, as after a failover.
    """
    given = {"of": queue, "claim": token, "now": now}
    if len(seqs) > 1:
        marked = connection.execute(_FINISH, given | {"seqs": seqs})
    elif predecessors and backends.of(connection).WRITES_IN_WITH:  # one round trip in place of two
        marked = _FINISH_HEAD.execute(connection, this=seqs[0], before=predecessors[seqs[0]] or 0, **given)
        return marked.rowcount == 1
    else:
        marked = _FINISH_ONE.execute(connection, this=seqs[0], **given)
    # An earlier delivery that is open again shows as one row too many.
    with_earlier = {*predecessors, *filter(None, predecessors.values())}
    is_claimed = marked.rowcount == len(seqs)
    return is_claimed and key_order.leave(connection, queue, with_earlier) <= len(predecessors)


def count_step(connection: Connection, queue: str, seq: int, token: str) -> bool:
    """Count one more stored step, if the row still has this token, and return whether it has."""
    claimed = update(table).where(_row.queue == queue, _row.seq == seq, _row.token == token)
    return connection.execute(claimed.values(steps=_row.steps + 1)).rowcount == 1


def withdraw_blame(
    connection: Connection, queue: str, as_claimed: Collection[Delivery], now: datetime
) -> None:
    """Undo what was counted against these rows when their process was taken for dead."""
    before = {row.seq: row.crashes for row in as_claimed}
    rows = deliveries.lock_rows(connection, queue, before)
    for row in (row for row in rows if row.crashes > before[row.seq]):
        lowered = update(table).where(deliveries.these_of(queue, [row.seq])).values(crashes=before[row.seq])
        connection.execute(lowered)
    convicted = select(_row.seq).where(_THESE, _row.state == State.DEAD, _row.code == CRASHED)
    # A row that was a culprit before this claim has died of earlier crashes, and stays dead.
    cleared = [seq for seq, crashes in before.items() if crashes < CULPRIT]
    if cleared and (seqs := set(connection.scalars(convicted, {"of": queue, "seqs": cleared}))):
        seqs -= deliveries.cancel_undoing(connection, queue, seqs, now)
        deliveries.replay(connection, queue, [row for row in rows if row.seq in seqs], now)


_CLAIMED = (_row.queue == bindparam("of")) & (_row.state == State.CLAIMED)
_KEYS_OF_OTHERS = with_index(
    table, BY_STATE, select(_row.order_key).where(_CLAIMED, _row.token.not_like(bindparam("own")))
)


def keys_claimed_by_others(connection: Connection, queue: str, process_id: str) -> set[str]:
    return set(connection.scalars(_KEYS_OF_OTHERS, {"of": queue, "own": f"{process_id}%"}))


_BY_PARTITION = with_index(
    table, BY_STATE, select(_row.partition_name, func.count()).where(_CLAIMED).group_by(_row.partition_name)
)


def count_by_partition(connection: Connection, queue: str) -> dict[str, int]:
    return dict(connection.execute(_BY_PARTITION, {"of": queue}).all())


_ALL = with_index(
    table,
    BY_STATE,
    select(_row.queue, _row.token, func.min(_row.changed_at), func.count())
    .where(_row.queue.in_(bindparam("queues")), _row.state == State.CLAIMED)
    .group_by(_row.queue, _row.token),
)


def list_all(connection: Connection) -> list[Claim]:
    names = connection.scalars(select(queues.table.c.name)).all()
    return [Claim(*row) for row in connection.execute(_ALL, {"queues": names})]


def recover(connection: Connection, claim: Claim, blame: Blame, now: datetime) -> int:
    """Give back the rows of a claim that no process has, and return how many. Locked rows are skipped."""
    found = with_index(table, BY_STATE, select(_row.seq).where(_CLAIMED, _row.token == claim.token))
    locked = lock(connection, claim.name, connection.scalars(found, {"of": claim.name}).all())
    rows = [row for row in locked.values() if row.token == claim.token]
    deliveries.release(connection, claim.name, rows, now, crashes=crashes_after(blame, _row.crashes))
    return len(rows)
