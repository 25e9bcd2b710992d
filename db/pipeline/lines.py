"""For ordered queues only: each key's open deliveries, in the order they must run."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    ScalarSelect,
    String,
    Table,
    bindparam,
    delete,
    func,
    insert,
    select,
)

from postwell.db.named_locks import try_lock
from postwell.db.pipeline import events
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import Among, by_primary_key, listed, through
from postwell.db.types import exact_text

BY_KEY = "postwell_lines_by_key"

table = Table(
    "postwell_lines",
    pipeline_metadata,
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("queue", exact_text(128), primary_key=True),
    Column("key", exact_text(), nullable=False),
    Index(BY_KEY, "queue", "key", "seq"),
    sqlite_with_rowid=False,
    **TABLE_OPTIONS,
)


_event = events.table.c
_KEYED = select(_event.seq, bindparam("of", type_=String), _event.key).where(_event.key.is_not(None))
_JOIN = Among(
    _event.seq, lambda these: insert(table).from_select(["seq", "queue", "key"], _KEYED.where(these))
)


def join(connection: Connection, queue: str, seqs: Collection[int]) -> None:
    _JOIN.execute(connection, seqs, of=queue)


_THESE = (table.c.queue == bindparam("of")) & listed(table.c.seq, "seqs")
_LEAVE = by_primary_key(table, delete(table).where(_THESE))


def leave(connection: Connection, queue: str, seqs: Collection[int]) -> None:
    if seqs:
        connection.execute(_LEAVE, {"of": queue, "seqs": seqs})


def head_of(queue: str | ColumnElement[str], key: ColumnElement[str]) -> ScalarSelect[int]:
    """The seq of a key's first open delivery: one index probe, however long the line."""
    line = table.alias("line")
    first = select(line.c.seq).where(line.c.queue == queue, line.c.key == key)
    return through(
        line, BY_KEY, first.order_by(line.c.queue, line.c.key, line.c.seq).limit(1)
    ).scalar_subquery()


def count_behind(queue: str, key: ColumnElement[str], seq: ColumnElement[int]) -> ScalarSelect[int]:
    behind = select(func.count()).where(table.c.queue == queue, table.c.key == key, table.c.seq > seq)
    return through(table, BY_KEY, behind).scalar_subquery()


def ids_behind(connection: Connection, queue: str, seq: int, limit: int = 20) -> list[str]:
    key = connection.scalar(select(table.c.key).where(table.c.seq == seq, table.c.queue == queue))
    behind = select(table.c.seq).where(table.c.queue == queue, table.c.key == key, table.c.seq > seq)
    seqs = connection.scalars(through(table, BY_KEY, behind.order_by(table.c.seq).limit(limit))).all()
    return list(connection.scalars(select(_event.id).where(_event.seq.in_(seqs)).order_by(_event.seq)))


_HEADS = by_primary_key(
    table, select(table.c.seq).where(_THESE, table.c.seq == head_of(bindparam("of"), table.c.key))
)


def hold_heads(connection: Connection, queue: str, seqs: Collection[int]) -> dict[int, bool]:
    """Those of these deliveries that head their line, and whether each one's key could be locked.

    The lock keeps two runs of a key apart even when an event commits late and becomes the new head.
    """
    heads = _HEADS.add_columns(try_lock(connection, queue, table.c.key))
    return {seq: bool(held) for seq, held in connection.execute(heads, {"of": queue, "seqs": seqs}).all()}


def fronts(
    connection: Connection, queue: str, keys: Collection[str], up_to: int, limit: int
) -> dict[str, list[int]]:
    """The start of these keys' lines, `limit` deliveries in all."""
    front = (
        select(table.c.key, table.c.seq)
        .where(table.c.queue == queue, table.c.key.in_(list(keys)), table.c.seq <= up_to)
        .order_by(table.c.key, table.c.seq)
        .limit(limit)
    )
    found = defaultdict(list)
    for key, seq in connection.execute(through(table, BY_KEY, front)):
        found[key].append(seq)
    return found
