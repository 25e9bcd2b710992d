"""The backlog of a partitioned queue, and the rotation of its partitions.

A partition has a row while it has a backlog. Its `turn` is a time in microseconds: the earliest is served
next, and one in the future is postponed. Whoever adds to a backlog or claims from it holds the queue's lock.
"""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Table,
    bindparam,
    delete,
    func,
    select,
    tuple_,
    update,
)

from postwell.db.bulk import insert_columns
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import by_primary_key, with_index
from postwell.db.types import exact_text

BY_TURN = "postwell_partitions_by_turn"
FAILING = "\t"
"""The partition of events for which the app's function raised or hung. No real name can have a tab."""
_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)

table = Table(
    "postwell_partitions",
    pipeline_metadata,
    Column("queue", exact_text(128), primary_key=True),
    Column("name", exact_text(), primary_key=True),
    Column("turn", BigInteger, nullable=False),
    Column("is_postponed", Boolean, nullable=False, server_default="0"),
    Index(BY_TURN, "queue", "turn"),
    **TABLE_OPTIONS,
)
queued = Table(
    "postwell_queued",
    pipeline_metadata,
    Column("queue", exact_text(128), primary_key=True),
    Column("partition_name", exact_text(), primary_key=True),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    **TABLE_OPTIONS,
)


class Partition(NamedTuple):
    name: str
    is_postponed: bool
    """Whether a handler has postponed it. Afterwards its runs go one at a time until one succeeds."""
    first: int | None
    """The lowest seq in its backlog."""


def turn_at(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def add(connection: Connection, queue: str, names: Mapping[int, str], turn: int) -> None:
    """Add deliveries, given as their partitions by seq. A new partition joins the rotation at `turn`."""
    insert_columns(
        connection, queued, {"seq": list(names), "partition_name": list(names.values())}, queue=queue
    )
    wanted = set(names.values())
    known = by_primary_key(
        table, select(table.c.name).where(table.c.queue == queue, table.c.name.in_(wanted))
    )
    if new := sorted(wanted.difference(connection.scalars(known))):
        insert_columns(connection, table, {"name": new}, queue=queue, turn=turn)


def remove(connection: Connection, queue: str, names: Mapping[int, str]) -> None:
    if names:
        pairs = [(name, seq) for seq, name in names.items()]
        these = tuple_(queued.c.queue, queued.c.partition_name, queued.c.seq).in_(
            [(queue, *it) for it in pairs]
        )
        connection.execute(by_primary_key(queued, delete(queued).where(these)))


_BACKLOG = select(queued.c.seq).where(queued.c.queue == bindparam("of")).order_by(queued.c.seq)
_FIRST = _BACKLOG.where(queued.c.partition_name == table.c.name).limit(1).scalar_subquery()
_NEXT = with_index(
    table,
    BY_TURN,
    select(table.c.name, table.c.is_postponed, _FIRST)
    .where(table.c.queue == bindparam("of"), table.c.turn <= bindparam("turn"))
    .order_by(table.c.turn)
    .limit(bindparam("limit")),
)
_EARLIEST = select(func.min(table.c.turn)).where(table.c.queue == bindparam("of"))


class Choice(NamedTuple):
    names: dict[int, str]
    """The chosen deliveries' partitions, by seq."""
    postponed: set[str]
    """Those of the partitions that were postponed, so that their next run is a probe."""
    has_more: bool
    """Whether more deliveries may be ready."""


def choose(
    connection: Connection, queue: str, turn: int, size: int, claims: Mapping[str, int], limit: int
) -> Choice:
    """Choose up to `size` queued deliveries in rotation, so that no partition has more than `limit` claims.

    `claims` counts each partition's claims so far. Only those partitions are ever passed over, so the cost
    does not grow with the backlog. Partitions that turn out to be empty leave the rotation.
    """
    most = size + len(claims)
    due = [Partition(*row) for row in connection.execute(_NEXT, {"of": queue, "turn": turn, "limit": most})]
    empty = [it.name for it in due if it.first is None and not (it.is_postponed and it.name in claims)]
    forget(connection, queue, empty)
    allowed = {
        it: (1 if it.is_postponed else limit) - claims.get(it.name, 0) for it in due if it.first is not None
    }
    ready = [partition for partition, count in allowed.items() if count > 0][:size]
    names: dict[int, str] = {}
    for at, partition in enumerate(ready):
        share = min(allowed[partition], (size - len(names)) // (len(ready) - at))
        seqs = _oldest(connection, queue, partition.name, share) if share > 1 else [partition.first or 0]
        names.update(dict.fromkeys(seqs, partition.name))
    has_more = len(names) == size or len(due) == most or any(allowed[it] > 1 for it in ready)
    return Choice(names, {it.name for it in ready if it.is_postponed}, has_more)


def _oldest(connection: Connection, queue: str, name: str, limit: int) -> list[int]:
    its = _BACKLOG.where(queued.c.partition_name == name).limit(limit)
    return list(connection.scalars(its, {"of": queue}))


def earliest_turn(connection: Connection, queue: str) -> int | None:
    turn: int | None = connection.scalar(_EARLIEST, {"of": queue})
    return turn


def next_due_at(connection: Connection) -> datetime | None:
    turn = connection.scalar(select(func.min(table.c.turn)))
    return None if turn is None else _EPOCH + turn * _MICROSECOND


def change(connection: Connection, queue: str, names: Collection[str], before: int, **values: object) -> None:
    """Change these partitions, except those whose turn is after `before`, as they have been postponed."""
    if names:
        these = update(table).where(
            table.c.queue == queue, table.c.name.in_(names), table.c.turn + 0 <= before
        )
        connection.execute(by_primary_key(table, these.values(values)))


def postpone(connection: Connection, queue: str, name: str, until: datetime) -> None:
    change(connection, queue, [name], turn_at(until), turn=turn_at(until), is_postponed=True)


def resume_all(connection: Connection, queue: str, now: datetime) -> None:
    postponed = update(table).where(table.c.queue == queue, table.c.is_postponed)
    connection.execute(postponed.values(turn=turn_at(now), is_postponed=False))


def forget(connection: Connection, queue: str, names: Collection[str] | None = None) -> None:
    """Take partitions that have no backlog out of the rotation: those named, or else all of the queue's."""
    if names is None or names:
        empty = delete(table).where(table.c.queue == queue)
        connection.execute(
            by_primary_key(table, empty if names is None else empty.where(table.c.name.in_(names)))
        )


class Backlog(NamedTuple):
    name: str
    size: int
    postponed_until: datetime | None


def largest(connection: Connection, queue: str, now: datetime, limit: int = 5) -> list[Backlog]:
    size = func.count().label("size")
    sizes = (
        select(queued.c.partition_name, size).where(queued.c.queue == queue).group_by(queued.c.partition_name)
    )
    found = dict(connection.execute(sizes.order_by(size.desc(), queued.c.partition_name).limit(limit)).all())
    later = select(table.c.name, table.c.turn).where(
        table.c.queue == queue,
        table.c.name.in_(list(found)),
        table.c.is_postponed,
        table.c.turn > turn_at(now),
    )
    until = {name: _EPOCH + turn * _MICROSECOND for name, turn in connection.execute(later)}
    return [Backlog(name, count, until.get(name)) for name, count in found.items()]
