"""The open deliveries of each key in an ordered queue, in the order in which they must run.

A key's first open delivery is its head. A row is deleted when its delivery is finished, so finding a head is
one index probe however long the history is.

A key's rows are sorted by place. A delivery's place is its number and then its seq, and is fixed when it is
stored. A delivery that came over a link has its number on that link. Any other has the highest number that
its queue had stored by then, so it follows the linked ones, and a queue without links goes by seq alone.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    ScalarSelect,
    Table,
    bindparam,
    delete,
    func,
    select,
    tuple_,
)

from postwell.db import backends
from postwell.db.pipeline import events
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import Compiled, by_primary_key, in_numbers, with_index
from postwell.db.types import exact_text

BY_KEY = "postwell_lines_by_key"

Place = tuple[int, int]
"""A delivery's (number, seq)."""

table = Table(
    "postwell_lines",
    pipeline_metadata,
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("queue", exact_text(128), primary_key=True),
    Column("key", exact_text(), nullable=False),
    Column("number", BigInteger, nullable=False, server_default="0"),
    Index(BY_KEY, "queue", "key", "number", "seq"),
    sqlite_with_rowid=False,
    **TABLE_OPTIONS,
)


_event = events.table.c
_THESE = (table.c.queue == bindparam("of")) & in_numbers(table.c.seq, "seqs")
_LEAVE = by_primary_key(table, delete(table).where(_THESE))


_LEAVE_TWO = Compiled(
    delete(table).where(
        table.c.queue == bindparam("of"), table.c.seq.op("IN")(tuple_(bindparam("one"), bindparam("other")))
    )
)


def leave(connection: Connection, queue: str, seqs: Collection[int]) -> int:
    """Take these deliveries out of their keys' order, and return how many were in it."""
    if len(seqs) > 2:
        return connection.execute(_LEAVE, {"of": queue, "seqs": seqs}).rowcount
    return _LEAVE_TWO.execute(connection, of=queue, one=min(seqs), other=max(seqs)).rowcount if seqs else 0


def join_again(connection: Connection, queue: str, keys: Mapping[Place, str]) -> None:
    """Put replayed dead letters back into their keys' order. `keys` gives each one's key by its place."""
    if rows := [
        {"seq": seq, "queue": queue, "key": key, "number": number} for (number, seq), key in keys.items()
    ]:
        connection.execute(backends.of(connection).upsert(table, lambda _: {}), rows)


def head_of(
    queue: str | ColumnElement[str],
    key: ColumnElement[str],
    read: Callable[[ColumnElement[int]], ColumnElement[Any]] = lambda seq: seq,
) -> ScalarSelect[Any]:
    """Return a subquery for the seq of a key's head, or for what `read` makes of that seq."""
    entry = table.alias("line")
    first = select(read(entry.c.seq)).select_from(entry).where(entry.c.queue == queue, entry.c.key == key)
    return with_index(
        entry, BY_KEY, first.order_by(entry.c.queue, entry.c.key, entry.c.number, entry.c.seq).limit(1)
    ).scalar_subquery()


_LATER = select(table.c.key, table.c.seq).where(
    table.c.queue == bindparam("of"), table.c.key > bindparam("after")
)
_IN_ORDER = table.c["key", "number", "seq"]
_PAGE = with_index(table, BY_KEY, _LATER.order_by(*_IN_ORDER).limit(400))


def heads_after(connection: Connection, queue: str, key: str) -> list[tuple[str, int]]:
    """Return a page of the keys after this one, each with the seq of its head."""
    heads: dict[str, int] = {}
    for its_key, seq in connection.execute(_PAGE, {"of": queue, "after": key}):
        heads.setdefault(its_key, seq)
    return list(heads.items())


def count_behind(queue: str, key: ColumnElement[str], seq: ColumnElement[int]) -> ScalarSelect[int]:
    """Return a subquery that counts the deliveries that a dead letter blocks."""
    own = table.alias("own")
    blocks = select(own.c.seq).where(own.c.queue == queue, own.c.seq == seq).correlate_except(own).exists()
    behind = select(func.count()).where(
        table.c.queue == queue, table.c.key == key, table.c.seq != seq, blocks
    )
    return with_index(table, BY_KEY, behind).scalar_subquery()


def ids_behind(connection: Connection, queue: str, seq: int, limit: int = 20) -> list[str]:
    key = connection.scalar(select(table.c.key).where(table.c.seq == seq, table.c.queue == queue))
    behind = select(table.c.seq).where(table.c.queue == queue, table.c.key == key, table.c.seq != seq)
    seqs = connection.scalars(with_index(table, BY_KEY, behind.order_by(*_IN_ORDER).limit(limit))).all()
    ids = dict(connection.execute(select(_event.seq, _event.id).where(_event.seq.in_(seqs))).all())
    return [ids[seq] for seq in seqs if seq in ids]


_HEADS = by_primary_key(
    table, select(table.c.seq).where(_THESE, table.c.seq == head_of(bindparam("of"), table.c.key))
)


def heads_among(connection: Connection, queue: str, seqs: Collection[int]) -> set[int]:
    """Return those of these deliveries that are the head of their key."""
    return set(connection.scalars(_HEADS, {"of": queue, "seqs": seqs})) if seqs else set()


_OF_KEYS = with_index(
    table,
    BY_KEY,
    select(table.c.key, table.c.seq)
    .where(table.c.queue == bindparam("of"), table.c.key.in_(bindparam("keys")))
    .order_by(*_IN_ORDER)
    .limit(bindparam("limit")),
)
_UP_TO_NUMBER = _OF_KEYS.where(table.c.number <= bindparam("up_to"))
_UP_TO_SEQ = _OF_KEYS.where(table.c.number == 0, table.c.seq <= bindparam("up_to"))


def first_open(
    connection: Connection, queue: str, keys: Collection[str], up_to: Place, limit: int
) -> dict[str, list[int]]:
    """Return, by key, the seqs of its first open deliveries: none past `up_to`, and `limit` in all."""
    number, last = up_to
    given = {"of": queue, "keys": list(keys), "up_to": number or last, "limit": limit}
    found = defaultdict(list)
    for key, seq in connection.execute(_UP_TO_NUMBER if number else _UP_TO_SEQ, given):
        found[key].append(seq)
    return found
