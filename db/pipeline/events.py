"""The outbox and the history: every event this database emitted or received."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, Self

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    Select,
    Table,
    UniqueConstraint,
    bindparam,
    delete,
    func,
    select,
    update,
)

from postwell.contracts.cloudevent import Attributes, new_event_id
from postwell.db.bulk import Columns, columns_of, insert_columns
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.statements import Among, by_primary_key, chunks, through
from postwell.db.types import Bytes, Moment, Serial, exact_text, one_of

BY_IDENTITY = "postwell_events_identity"
BY_STATE = "postwell_events_by_state"
UNDECODABLE = "postwell.undecodable"
MAX_BYTES_IN_HAND = 8 * 1024 * 1024

Identity = tuple[str, str]
"""An event's (source, id)."""


class State(StrEnum):
    PENDING = "pending"
    PUBLISHED = "published"
    UNROUTED = "unrouted"
    DISCARDED = "discarded"
    RECEIVED = "received"


table = Table(
    "postwell_events",
    pipeline_metadata,
    Column("seq", Serial, primary_key=True),
    Column("id", exact_text(), nullable=False),
    Column("source", exact_text(), nullable=False),
    Column("type", exact_text(), nullable=False),
    Column("key", exact_text()),
    Column("state", one_of(*State), nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False),
    Column("cause", exact_text()),
    Column("size", Integer, nullable=False),
    Column("body", Bytes, nullable=False),
    UniqueConstraint("id", "source", name=BY_IDENTITY),
    Index(BY_STATE, "state", "seq"),
    Index("postwell_events_by_cause", "cause"),
    sqlite_autoincrement=True,
    **TABLE_OPTIONS,
)


class NewEvent(NamedTuple):
    id: str
    source: str
    type: str
    key: str | None
    size: int
    body: bytes
    cause: str | None = None

    @classmethod
    def of(cls, attributes: Attributes, body: bytes) -> Self:
        key, cause = attributes.partitionkey, attributes.causationid
        return cls(
            attributes.id, attributes.source, attributes.type, key, len(body), body, cause and cause[:255]
        )

    @classmethod
    def undecodable(cls, body: bytes) -> Self:
        return cls(new_event_id(), UNDECODABLE, UNDECODABLE, None, len(body), body)

    @property
    def identity(self) -> Identity:
        return self.source, self.id


class StoredEvent(NamedTuple):
    seq: int
    id: str
    type: str
    key: str | None
    body: bytes


def as_columns(events: Sequence[NewEvent]) -> Columns:
    """JSON is bound as text, which every driver can do."""
    bodies = [event.body if event.source == UNDECODABLE else event.body.decode() for event in events]
    return columns_of(events) | {"body": bodies}


def add(connection: Connection, events: Iterable[NewEvent], state: State, now: datetime) -> None:
    for chunk in chunks(events):
        insert_columns(
            connection, table, as_columns(chunk), state=state.value, created_at=now, changed_at=now
        )


IDENTIFIED = table.c.id.in_(bindparam("ids")) & table.c.source.in_(bindparam("sources"))
"""Some events, and any that pair one's id with another's source. `identifying` gives its parameters."""


def identifying(identities: Collection[Identity]) -> dict[str, list[str]]:
    return {"ids": [id for _, id in identities], "sources": list({source for source, _ in identities})}


def find(connection: Connection, identities: Collection[Identity]) -> dict[Identity, int]:
    """The seq of each of these events that is stored."""
    found = through(table, BY_IDENTITY, select(table.c.source, table.c.id, table.c.seq).where(IDENTIFIED))
    rows, wanted = connection.execute(found, identifying(identities)), set(identities)
    return {(source, id): seq for source, id, seq in rows if (source, id) in wanted}


def identity_of(connection: Connection, seq: int) -> Identity | None:
    row = connection.execute(select(table.c.source, table.c.id).where(table.c.seq == seq)).first()
    return (row.source, row.id) if row else None


def _fitting_in_memory(candidates: "Select[*tuple[Any, ...]]") -> "Select[*tuple[Any, ...]]":
    sized = candidates.subquery()
    bytes_before = func.sum(sized.c.size).over(order_by=sized.c.seq) - sized.c.size
    budget = select(sized.c.seq, bytes_before.label("bytes_before")).subquery()
    return (
        select(table.c.seq, table.c.id, table.c.type, table.c.key, table.c.body)
        .join_from(budget, table, table.c.seq == budget.c.seq)
        .where(budget.c.bytes_before < MAX_BYTES_IN_HAND)
    )


_SIZES = select(table.c.seq, table.c.size)
_OLDEST_PENDING = _SIZES.where(table.c.state == State.PENDING).order_by(table.c.seq).limit(bindparam("limit"))
_NEXT_PENDING = _fitting_in_memory(through(table, BY_STATE, _OLDEST_PENDING))
_LOAD = _fitting_in_memory(_SIZES.where(table.c.seq.in_(bindparam("seqs"))))


def next_pending(connection: Connection, limit: int) -> list[StoredEvent]:
    """Found by state, not from a cursor: a lower seq can commit after a higher one."""
    return _in_order(connection.execute(_NEXT_PENDING, {"limit": limit}))


def load(connection: Connection, seqs: Collection[int]) -> list[StoredEvent]:
    """The first of these events, as many as fit in memory."""
    return _in_order(connection.execute(_LOAD, {"seqs": list(seqs)}))


def _in_order(rows: Iterable[Sequence[Any]]) -> list[StoredEvent]:
    # Sorted here because MySQL would push the bodies through its sort buffer.
    return sorted(StoredEvent(*row) for row in rows)


_MOVE = Among(
    table.c.seq, by_primary_key(table, update(table)).where(table.c.state == bindparam("was")).where
)


def move(connection: Connection, seqs: Collection[int], source: State, target: State, now: datetime) -> None:
    if seqs:
        _MOVE.execute(connection, seqs, was=source.value, state=target.value, changed_at=now)


def hold(
    connection: Connection, seqs: Collection[int], *, skip_locked: bool = False, state: State | None = None
) -> Sequence[int]:
    """Lock these events. Pruning takes the same lock, so it cannot orphan a delivery being added."""
    held = select(table.c.seq).where(table.c.seq.in_(seqs)).with_for_update(skip_locked=skip_locked)
    return connection.scalars(
        by_primary_key(table, held.where(table.c.state == state) if state else held)
    ).all()


class Age(NamedTuple):
    seq: int
    state: str
    created_at: datetime


def oldest_after(connection: Connection, seq: int, limit: int) -> list[Age]:
    oldest = select(table.c.seq, table.c.state, table.c.created_at).where(table.c.seq > seq)
    return [Age(*row) for row in connection.execute(oldest.order_by(table.c.seq).limit(limit))]


def remove(connection: Connection, seqs: Collection[int]) -> None:
    connection.execute(by_primary_key(table, delete(table).where(table.c.seq.in_(seqs))))


def last_seq(connection: Connection) -> int:
    return connection.scalar(select(func.max(table.c.seq))) or 0


def count(connection: Connection, state: State, up_to: int | None = None) -> int:
    total = select(func.count()).where(table.c.state == state)
    return connection.scalar(total if up_to is None else total.where(table.c.seq <= up_to)) or 0


def oldest_pending_at(connection: Connection) -> datetime | None:
    oldest = select(table.c.created_at).where(table.c.state == State.PENDING).order_by(table.c.seq).limit(1)
    return connection.scalars(through(table, BY_STATE, oldest)).first()
