"""A broker in a SQLite file, shared by the processes of one machine."""

import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    delete,
    func,
    insert,
    select,
    update,
)

from postwell.db.database import Database
from postwell.db.pipeline.queues import Queue
from postwell.db.pipeline.subscriptions import EVERY_TYPE
from postwell.rabbitmq.broker import Counts, Message, Outcome, Outgoing, Subscription, Ticket
from postwell.runtime.errors import Unavailable

POLL_SECONDS = 0.05
REAP_SECONDS = 1


def _queue_column(*, primary_key: bool = False) -> Column[str]:
    return Column("queue", ForeignKey("queues.address", ondelete="CASCADE"), primary_key=primary_key)


_metadata = MetaData()
_queues = Table("queues", _metadata, Column("address", Text, primary_key=True))
_bindings = Table(
    "bindings", _metadata, _queue_column(primary_key=True), Column("type", Text, primary_key=True)
)
_consumers = Table("consumers", _metadata, Column("name", Text, primary_key=True), _queue_column())
_messages = Table(
    "messages",
    _metadata,
    Column("tag", Integer, primary_key=True),
    _queue_column(),
    Column("consumer", Text),
    Column("redelivered", Boolean, default=False),
    Column("ticket", Text),
    Column("body", LargeBinary),
    Index("messages_by_queue", "queue", "consumer", "tag"),
    sqlite_autoincrement=True,
)


class _Store:
    """The broker's file, and a lock file for each consumer that the system frees however the process ends."""

    def __init__(self, file: Path) -> None:
        self.database = Database(f"sqlite:///{file}")
        self.address = f"the embedded broker at {file}"
        self._locks = file.with_suffix(".locks")
        self._created = False

    @contextmanager
    def read(self) -> Iterator[Connection]:
        self.create()
        with self.database.read() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        self.create()
        with self.database.transaction() as connection:
            yield connection

    def lock_of(self, consumer: str) -> FileLock:
        return FileLock(self._locks / consumer, blocking=False, thread_local=False)

    def dismiss(self, consumer: str) -> None:
        with self.write() as connection:
            returned = update(_messages).where(_messages.c.consumer == consumer)
            connection.execute(returned.values(consumer=None, redelivered=True))
            connection.execute(delete(_consumers).where(_consumers.c.name == consumer))
        (self._locks / consumer).unlink(missing_ok=True)

    def dismiss_the_dead(self, address: str) -> None:
        with self.read() as connection:
            consumers = connection.scalars(
                select(_consumers.c.name).where(_consumers.c.queue == address)
            ).all()
        for consumer in consumers:
            try:
                self.lock_of(consumer).acquire().lock.release()
            except Timeout:
                continue
            self.dismiss(consumer)

    def create(self) -> None:
        if not self._created:
            with self.database.transaction() as connection:
                _metadata.create_all(connection)
            self._created = True


class EmbeddedBroker:
    counts_lag = 0.0

    def __init__(self, file: Path) -> None:
        self._store = _Store(file)
        self.address = self._store.address

    def check(self) -> None:
        self._store.create()

    def declare(self, queue: Queue) -> None:
        with self._store.write() as connection:
            addresses = [{"address": address} for address in queue.addresses]
            connection.execute(insert(_queues).prefix_with("OR IGNORE"), addresses)
            for type in queue.types:
                connection.execute(
                    insert(_bindings).prefix_with("OR IGNORE"), {"queue": queue.address, "type": type}
                )

    def unbind(self, queue: Queue, types: Collection[str]) -> None:
        with self._store.write() as connection:
            connection.execute(
                delete(_bindings).where(_bindings.c.queue == queue.address, _bindings.c.type.in_(types))
            )

    def delete(self, address: str) -> None:
        with self._store.write() as connection:
            connection.execute(delete(_queues).where(_queues.c.address == address))

    def publish(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        with self._store.write() as connection:
            addresses = set(connection.scalars(select(_queues)))
            bindings = connection.execute(select(_bindings)).all()
            routes = [
                addresses & {message.routing_key}
                if message.direct
                else {queue for queue, type in bindings if type in (message.routing_key, EVERY_TYPE)}
                for message in messages
            ]
            rows = [
                {"queue": queue, "ticket": str(message.ticket or ""), "body": message.body}
                for message, route in zip(messages, routes, strict=True)
                for queue in route
            ]
            if rows:
                connection.execute(insert(_messages), rows)
        return [Outcome.CONFIRMED if route else Outcome.RETURNED for route in routes]

    def subscribe(self, address: str, prefetch: int) -> Subscription:
        if self.ready(address) is None:
            raise Unavailable(self.address, f"it has no {address}")
        return _EmbeddedSubscription(self._store, address, prefetch)

    def ready(self, address: str) -> int | None:
        return self._count(address).ready

    def counts(self, addresses: Collection[str]) -> dict[str, Counts]:
        return {address: self._count(address) for address in addresses}

    def addresses(self) -> list[str]:
        with self._store.read() as connection:
            return sorted(connection.scalars(select(_queues)))

    def version(self) -> None:
        return None

    def bindings(self, address: str) -> set[str]:
        with self._store.read() as connection:
            return set(connection.scalars(select(_bindings.c.type).where(_bindings.c.queue == address)))

    def misdeclared(self, queue: Queue) -> list[str]:
        return []

    def underreplicated(self, queue: Queue) -> list[str]:
        return []

    def close(self) -> None:
        self._store.database.close()

    def _count(self, address: str) -> Counts:
        self._store.dismiss_the_dead(address)
        held = select(func.count(), func.count(_messages.c.consumer)).where(_messages.c.queue == address)
        with self._store.read() as connection:
            if not connection.scalar(select(_queues).where(_queues.c.address == address)):
                return Counts(missing=True)
            total, unacked = connection.execute(held).one()
            consumers = connection.scalar(select(func.count()).where(_consumers.c.queue == address))
        return Counts(total - unacked, unacked, consumers)


class _EmbeddedSubscription:
    def __init__(self, store: _Store, address: str, prefetch: int) -> None:
        self._store = store
        self._address = address
        self._prefetch = prefetch
        self._name = uuid4().hex
        self._unacked: set[Message] = set()
        self._reap_at = 0.0
        self._sign_of_life = store.lock_of(self._name)
        self._sign_of_life.acquire()
        with store.write() as connection:
            connection.execute(insert(_consumers), {"name": self._name, "queue": address})

    @property
    def has_messages(self) -> bool:
        return bool(self._unacked)

    def take(self, limit: int, wait: float) -> list[Message]:
        deadline = time.monotonic() + wait
        while True:
            self._check_in()
            messages = self._claim(min(limit, self._prefetch - len(self._unacked)))
            remaining = deadline - time.monotonic()
            if messages or remaining <= 0:
                return messages
            time.sleep(min(POLL_SECONDS, remaining))

    def ack(self, messages: Collection[Message]) -> None:
        if mine := [message for message in messages if message in self._unacked]:
            with self._store.write() as connection:
                connection.execute(delete(_messages).where(_messages.c.tag.in_([m.tag for m in mine])))
            self._unacked.difference_update(mine)

    def close(self) -> None:
        self._sign_of_life.release()
        self._store.dismiss(self._name)

    def _check_in(self) -> None:
        if time.monotonic() < self._reap_at:
            return
        self._store.dismiss_the_dead(self._address)
        with self._store.read() as connection:
            self._require_registered(connection)
        self._reap_at = time.monotonic() + REAP_SECONDS

    def _require_registered(self, connection: Connection) -> None:
        if not connection.scalar(select(_consumers.c.name).where(_consumers.c.name == self._name)):
            raise Unavailable(self._store.address, f"{self._address} was deleted")

    def _claim(self, limit: int) -> list[Message]:
        waiting = select(_messages.c.tag).where(
            _messages.c.queue == self._address, _messages.c.consumer.is_(None)
        )
        with self._store.read() as connection:
            if limit <= 0 or connection.scalar(waiting.limit(1)) is None:
                return []
        first = _messages.c.tag.in_(waiting.order_by(_messages.c.tag).limit(limit).correlate(None))
        with self._store.write() as connection:
            self._require_registered(connection)
            claimed = update(_messages).where(first).values(consumer=self._name).returning(_messages)
            rows = sorted(connection.execute(claimed))
        messages = [Message(row.tag, row.body, Ticket.parse(row.ticket), row.redelivered) for row in rows]
        self._unacked.update(messages)
        return messages
