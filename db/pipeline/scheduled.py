"""Events emitted for later. They wait outside the outbox and join its end when they fall due."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import Column, Connection, Index, Integer, Table, delete, func, insert, literal, select

from postwell.db.bulk import insert_columns
from postwell.db.pipeline import events
from postwell.db.pipeline.events import NewEvent
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import by_primary_key, chunks, through
from postwell.db.types import Bytes, Moment, Serial, exact_text

BY_DUE = "postwell_scheduled_by_due"

table = Table(
    "postwell_scheduled",
    pipeline_metadata,
    Column("seq", Serial, primary_key=True),
    Column("due_at", Moment, nullable=False),
    Column("id", exact_text(), nullable=False),
    Column("source", exact_text(), nullable=False),
    Column("type", exact_text(), nullable=False),
    Column("key", exact_text()),
    Column("cause", exact_text()),
    Column("size", Integer, nullable=False),
    Column("body", Bytes, nullable=False),
    Index(BY_DUE, "due_at", "seq"),
    sqlite_autoincrement=True,
    **TABLE_OPTIONS,
)


def add(connection: Connection, plans: Iterable[tuple[NewEvent, datetime]]) -> None:
    for chunk in chunks(plans):
        planned, times = zip(*chunk, strict=True)
        insert_columns(connection, table, {**events.as_columns(planned), "due_at": times})


def due(connection: Connection, now: datetime, limit: int) -> Sequence[int]:
    first = select(table.c.seq).where(table.c.due_at <= now).order_by(table.c.due_at, table.c.seq)
    return connection.scalars(through(table, BY_DUE, first.limit(limit))).all()


def move_to_outbox(connection: Connection, seqs: Sequence[int], now: datetime) -> None:
    held = select(table.c.seq).where(table.c.seq.in_(seqs)).with_for_update()
    chosen = table.c.seq.in_(connection.scalars(by_primary_key(table, held)).all())
    columns = [table.c[name] for name in NewEvent._fields]
    rows = select(
        *columns, literal(events.State.PENDING.value), literal(now, Moment), literal(now, Moment)
    ).where(chosen)
    connection.execute(
        insert(events.table).from_select(
            [*NewEvent._fields, "state", "created_at", "changed_at"],
            rows.order_by(table.c.due_at, table.c.seq),
        )
    )
    connection.execute(by_primary_key(table, delete(table).where(chosen)))


def count(connection: Connection, *, due_by: datetime | None = None) -> int:
    total = select(func.count()).select_from(table)
    return connection.scalar(total if due_by is None else total.where(table.c.due_at <= due_by)) or 0
