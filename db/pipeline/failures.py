"""Every failed attempt at a delivery."""

from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import BigInteger, Boolean, Column, Connection, Integer, Table, Text, delete, insert, select

from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import by_primary_key
from postwell.db.types import Moment, exact_text
from postwell.runtime.failure import StoredFailure

table = Table(
    "postwell_failures",
    pipeline_metadata,
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("queue", exact_text(128), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("failed_at", Moment, nullable=False),
    Column("code", exact_text(64), nullable=False),
    Column("exception", exact_text()),
    Column("stack", Text),
    Column("was_fatal", Boolean, nullable=False, server_default="0"),
    **TABLE_OPTIONS,
)


def add(
    connection: Connection, seq: int, queue: str, round: int, failure: StoredFailure, now: datetime
) -> None:
    row = {"seq": seq, "queue": queue, "round": round, "failed_at": now, **asdict(failure)}
    connection.execute(insert(table), row)


def history(connection: Connection, seq: int, queue: str) -> list[tuple[datetime, StoredFailure]]:
    rows = connection.execute(
        select(table).where(table.c.seq == seq, table.c.queue == queue).order_by(table.c.round)
    )
    return [(row.failed_at, StoredFailure(row.code, row.exception, row.stack)) for row in rows]


def past_deaths(connection: Connection, seq: int, queue: str) -> list[datetime]:
    """Return each time that the delivery died and was later replayed or discarded."""
    fatal = select(table.c.failed_at).where(table.c.seq == seq, table.c.queue == queue, table.c.was_fatal)
    return list(connection.scalars(fatal))


def remove(connection: Connection, seqs: Collection[int]) -> None:
    connection.execute(by_primary_key(table, delete(table).where(table.c.seq.in_(seqs))))
