"""The queues that this database owes messages to."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Double,
    Integer,
    Table,
    bindparam,
    delete,
    false,
    insert,
    literal_column,
    null,
    select,
    true,
    union_all,
    update,
)

from postwell.db.pipeline import subscriptions
from postwell.db.pipeline.links import remote_queues
from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.types import Moment, exact_text
from postwell.runtime.errors import SetupError

_NAME = re.compile(r"[\w-]+(\.[\w-]+)*", re.ASCII)
MAX_NAME_LENGTH = 63
ON_DEAD = ":dead"
"""The suffix of the queue that runs a consumer's `on_dead` handler. Users' names cannot contain a colon."""

table = Table(
    "postwell_queues",
    pipeline_metadata,
    Column("name", exact_text(128), primary_key=True),
    Column("handler", exact_text(64), nullable=False),
    Column("is_projection", Boolean, nullable=False),
    Column("ordered", Boolean, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("is_full", Boolean, nullable=False, server_default="0"),
    Column("debounce", Double(asdecimal=False), nullable=False, server_default="0"),
    Column("postponed_until", Moment),
    Column("last_run_at", Moment),
    Column("is_partitioned", Boolean, nullable=False, server_default="0"),
    Column("frees_keys", Boolean, nullable=False, server_default="0"),
    Column("version", Integer, nullable=False, server_default="0"),
    Column("rebuilt_version", Integer, nullable=False, server_default="0"),
    Column("rebuilding_until", Moment),
    **TABLE_OPTIONS,
)

_READ_APART = ("last_run_at", "version", "rebuilt_version", "rebuilding_until")
_COLUMNS = [column for column in table.c if column.name not in _READ_APART]
_OWN = select(*_COLUMNS, false(), subscriptions.table.c.type).outerjoin(
    subscriptions.table, subscriptions.table.c.queue == table.c.name
)
_remote = remote_queues.table.c
_REMOTE = select(
    _remote.name,
    _remote.name,
    *[false()] * 4,
    literal_column("0"),
    null(),
    *[false()] * 2,
    true(),
    subscriptions.table.c.type,
).outerjoin(subscriptions.table, subscriptions.table.c.queue == _remote.name)
_WITH_IDLE = union_all(_OWN, _REMOTE)
_WITH_REMOTE = union_all(_OWN, _REMOTE.where(remote_queues.IN_USE))
_WITH_TAKERS = union_all(_OWN, _REMOTE.where(subscriptions.table.c.type.in_(bindparam("types"))))
_PAUSES = select(table.c.name, table.c.paused, table.c.postponed_until, table.c.version).where(
    table.c.paused | table.c.postponed_until.is_not(None) | (table.c.version > 0)
)


class Pause(NamedTuple):
    """The state in a queue's row that can keep its workers from starting runs."""

    paused: bool = False
    postponed_until: datetime | None = None
    """The end of a postponement. Once it has passed, runs go one at a time until one succeeds."""
    version: int = 0
    """A projection's deployed version. Workers with a lower version start no runs."""


@dataclass(frozen=True)
class Queue:
    name: str
    """The handler's name, prefixed by the app's name if it has one: `invoices` or `billing.invoices`."""
    handler: str
    is_projection: bool = False
    ordered: bool = False
    paused: bool = False
    is_full: bool = False
    debounce: float = 0
    postponed_until: datetime | None = field(default=None, compare=False)
    is_partitioned: bool = False
    frees_keys: bool = False
    """Whether, in an ordered queue, a dead letter lets the later events of its key go on."""
    is_remote: bool = False
    """Whether the queue is a follower's. The follower declares it, and keeps its own dead letters."""
    types: frozenset[str] = frozenset()

    @property
    def address(self) -> str:
        return f"queue.{self.name}"

    @property
    def dlq_address(self) -> str:
        return f"{self.address}.dlq"

    @property
    def addresses(self) -> tuple[str, ...]:
        # A failed refresh stays in its table; there is no message worth keeping.
        return (self.address,) if self.is_projection else (self.address, self.dlq_address)

    @property
    def bindings(self) -> set[tuple[str, str]]:
        """The queue's bindings, each as an exchange and a routing key."""
        return set(map(subscriptions.binding_of, self.types))

    @property
    def on_dead_for(self) -> str | None:
        """For the queue of an `on_dead` handler, the name of the queue whose dead letters it handles."""
        return self.name.removesuffix(ON_DEAD) if self.name.endswith(ON_DEAD) else None

    @property
    def can_link(self) -> bool:
        """Whether the queue takes Postwell's events, unlike a projection, adapter or `on_dead` handler."""
        return {exchange for exchange, _ in self.bindings} == {subscriptions.EXCHANGE}

    def takes(self, type: str) -> bool:
        return type in self.types or subscriptions.EVERY_TYPE in self.types

    def is_named(self, name: str) -> bool:
        return name in (self.name, self.handler, *self.addresses)


def check_name(kind: str, name: object) -> str:
    if not (isinstance(name, str) and _NAME.fullmatch(name) and len(name) <= MAX_NAME_LENGTH):
        raise SetupError(
            f"{name!r} cannot be the {kind}'s name. Use up to {MAX_NAME_LENGTH} letters, digits, _ and -, "
            'with single dots between them, as in "invoices".'
        )
    if name.split(".")[-1] == "dlq":
        raise SetupError(f"{name!r} cannot be the {kind}'s name: names that end in dlq belong to DLQs.")
    return name


def load(connection: Connection, *, with_remote: bool = False, with_idle: bool = False) -> dict[str, Queue]:
    """Return this database's own queues, by name.

    `with_remote` adds the remote queues that are in use, and `with_idle` adds all remote queues.
    """
    return _by_name(connection.execute(_WITH_IDLE if with_idle else _WITH_REMOTE if with_remote else _OWN))


def load_takers(connection: Connection, types: Collection[str]) -> dict[str, Queue]:
    """Return this database's own queues, and the remote queues that take any of these types.

    A remote queue's `types` then has only the subscriptions that matched.
    """
    return _by_name(connection.execute(_WITH_TAKERS, {"types": [subscriptions.EVERY_TYPE, *types]}))


def _by_name(rows: Iterable[Sequence[Any]]) -> dict[str, Queue]:
    types = defaultdict(set)
    for *columns, type in rows:
        types[tuple(columns)].add(type)
    return {row[0]: replace(Queue(*row), types=frozenset(its - {None})) for row, its in sorted(types.items())}


def takes_now(connection: Connection, queue: Queue, type: str) -> bool:
    """Return whether the queue takes the type, in this version of the app or in one deployed since."""
    return queue.takes(type) or load(connection).get(queue.name, queue).takes(type)


def exists(connection: Connection, name: str) -> bool:
    return connection.scalar(select(table.c.name).where(table.c.name == name)) is not None


def frees_keys(connection: Connection, name: str) -> bool:
    return bool(connection.scalar(select(table.c.frees_keys).where(table.c.name == name)))


def add(connection: Connection, queue: Queue) -> None:
    connection.execute(insert(table), {column.name: getattr(queue, column.name) for column in _COLUMNS})


def change(connection: Connection, name: str, **values: object) -> None:
    connection.execute(update(table).where(table.c.name == name).values(values))


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(table).where(table.c.name == name))


def pauses(connection: Connection) -> dict[str, Pause]:
    """Return, by name, the state of each queue that is paused, postponed or has a version."""
    return {name: Pause(*state) for name, *state in connection.execute(_PAUSES)}


_LOCK_IF_FREE = select(table.c.name).where(table.c.name == bindparam("of")).with_for_update(skip_locked=True)


def try_lock(connection: Connection, name: str) -> bool:
    return connection.scalar(_LOCK_IF_FREE, {"of": name}) is not None


def lock(connection: Connection, name: str) -> None:
    connection.execute(select(table.c.name).where(table.c.name == name).with_for_update())


def lock_last_run(connection: Connection, name: str) -> datetime | None:
    """Lock the queue's row, and return the latest start that a worker has reserved under its rate."""
    row = select(table.c.last_run_at).where(table.c.name == name).with_for_update()
    return connection.scalars(row).one_or_none()


def postpone(connection: Connection, name: str, until: datetime) -> None:
    is_sooner = table.c.postponed_until.is_(None) | (table.c.postponed_until < until)
    connection.execute(update(table).where(table.c.name == name, is_sooner).values(postponed_until=until))


def swap_postponement(connection: Connection, name: str, old: datetime, new: datetime | None) -> bool:
    unchanged = update(table).where(table.c.name == name, table.c.postponed_until == old)
    return connection.execute(unchanged.values(postponed_until=new)).rowcount == 1
