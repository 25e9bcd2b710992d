from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from threading import Event

from sqlalchemy import (
    delete,
    exists,
    func,
    insert,
    select,
)

from postwell.db.pipeline.queues import Queue
from postwell.db.pipeline.subscriptions import EVERY_TYPE, to_exchange
from postwell.rabbitmq.broker import (
    ANNOUNCEMENTS,
    MAILBOX,
    Counts,
    Outcome,
    Outgoing,
    Subscription,
    mailbox_of,
)
from postwell.rabbitmq.embedded.store import (
    Store,
    bindings_table,
    consumers_table,
    markers_table,
    messages_table,
    queues_table,
)
from postwell.rabbitmq.embedded.subscription import POLL_SECONDS, EmbeddedSubscription
from postwell.runtime.errors import Unavailable
from postwell.runtime.loop import Loop, Pool
from postwell.runtime.outages import Outages

_ANNOUNCED = to_exchange(ANNOUNCEMENTS, "")
_WITH_READY_MESSAGES = select(queues_table).where(
    exists().where(messages_table.c.queue == queues_table.c.address, messages_table.c.consumer.is_(None))
)


class EmbeddedBroker:
    counts_lag = 0.0

    def __init__(self, file: Path) -> None:
        self._store = Store(file)
        self.address = self._store.address
        self._to_notify: dict[EmbeddedSubscription, Callable[[], None]] = {}
        self._closing = Event()
        self._polling: Pool | None = None

    def check(self) -> None:
        self._store.create()

    def declare(self, queue: Queue) -> None:
        with self._store.write() as connection:
            addresses = [{"address": address} for address in queue.addresses]
            connection.execute(insert(queues_table).prefix_with("OR IGNORE"), addresses)
            for type in queue.types:
                connection.execute(
                    insert(bindings_table).prefix_with("OR IGNORE"), {"queue": queue.address, "type": type}
                )

    def declare_mailbox(self, app: str) -> None:
        with self._store.write() as connection:
            connection.execute(insert(queues_table).prefix_with("OR IGNORE"), {"address": mailbox_of(app)})

    def join_announcements(self, app: str) -> None:
        self.declare_mailbox(app)
        with self._store.write() as connection:
            binding = {"queue": mailbox_of(app), "type": _ANNOUNCED}
            connection.execute(insert(bindings_table).prefix_with("OR IGNORE"), binding)

    def pin(self, app: str, announcement: str) -> None:
        self.own(mailbox_of(app), announcement, take_over=True)

    def pinned(self) -> list[str]:
        with self._store.read() as connection:
            markers = connection.execute(select(markers_table))
            return [text for address, text in markers if address.endswith(MAILBOX)]

    def own(self, address: str, owner: str, *, take_over: bool = False) -> bool:
        with self._store.write() as connection:
            marker = insert(markers_table).prefix_with("OR REPLACE" if take_over else "OR IGNORE")
            connection.execute(marker, {"address": address, "text": owner})
            found = connection.scalar(select(markers_table.c.text).where(markers_table.c.address == address))
        return bool(found == owner)

    def unbind(self, queue: Queue, types: Collection[str]) -> None:
        with self._store.write() as connection:
            connection.execute(
                delete(bindings_table).where(
                    bindings_table.c.queue == queue.address, bindings_table.c.type.in_(types)
                )
            )

    def delete(self, address: str) -> None:
        with self._store.write() as connection:
            connection.execute(delete(queues_table).where(queues_table.c.address == address))
            connection.execute(delete(markers_table).where(markers_table.c.address == address))

    def publish(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        with self._store.write() as connection:
            addresses = set(connection.scalars(select(queues_table)))
            bindings = connection.execute(select(bindings_table)).all()
            routes = [
                {queue for queue, type in bindings if type == _ANNOUNCED}
                if message.is_announcement
                else addresses & {message.routing_key}
                if message.direct
                else {queue for queue, type in bindings if type in (message.routing_key, EVERY_TYPE)}
                for message in messages
            ]
            rows = [
                {
                    "queue": queue,
                    "ticket": f"{message.delivery_ref or ''} {message.link_numbers}".rstrip(),
                    "body": message.body,
                }
                for message, route in zip(messages, routes, strict=True)
                for queue in route
            ]
            if rows:
                connection.execute(insert(messages_table), rows)
        return [Outcome.CONFIRMED if route else Outcome.RETURNED for route in routes]

    def subscribe(
        self, address: str, prefetch: int, notify: Callable[[], None] | None = None
    ) -> Subscription:
        if self.ready(address) is None:
            raise Unavailable(self.address, f"it has no {address}")
        subscription = EmbeddedSubscription(self._store, address, prefetch)
        if notify:
            self._to_notify[subscription] = notify
            if self._polling is None:
                self._polling = Pool([Loop("broker", self._poll, POLL_SECONDS)], 1, self._closing, Outages())
                self._polling.start()
        return subscription

    def ready(self, address: str) -> int | None:
        return self._count(address).ready

    def counts(self, addresses: Collection[str]) -> dict[str, Counts]:
        return {address: self._count(address) for address in addresses}

    def addresses(self) -> list[str]:
        with self._store.read() as connection:
            return sorted(it for it in connection.scalars(select(queues_table)) if not it.endswith(MAILBOX))

    def version(self) -> None:
        return None

    def bindings(self, address: str) -> set[str]:
        with self._store.read() as connection:
            return set(
                connection.scalars(select(bindings_table.c.type).where(bindings_table.c.queue == address))
            )

    def has_other_subscribers(self, queues: Collection[Queue]) -> bool:
        return False

    def misdeclared(self, queues: Collection[Queue]) -> list[str]:
        return []

    def underreplicated(self, queues: Collection[Queue]) -> list[str]:
        return []

    def close(self) -> None:
        self._closing.set()
        if self._polling:
            self._polling.join()
        self._store.database.close()

    def _poll(self) -> bool:
        """Notify the subscriptions that have messages to take, using one query for all of them."""
        with self._store.read() as connection:
            ready = set(connection.scalars(_WITH_READY_MESSAGES))
        for subscription, notify in self._to_notify.copy().items():
            if subscription.is_closed:
                del self._to_notify[subscription]
            elif subscription.address in ready and subscription.room:
                notify()
        return False

    def _count(self, address: str) -> Counts:
        self._store.requeue_for_dead_consumers(address)
        counting = select(func.count(), func.count(messages_table.c.consumer)).where(
            messages_table.c.queue == address
        )
        with self._store.read() as connection:
            if not connection.scalar(select(queues_table).where(queues_table.c.address == address)):
                return Counts(missing=True)
            total, unacked = connection.execute(counting).one()
            consumers = connection.scalar(select(func.count()).where(consumers_table.c.queue == address))
        return Counts(total - unacked, unacked, consumers)
