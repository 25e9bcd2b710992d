"""RabbitMQ as a Broker."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from threading import Lock
from typing import Any

from pika.adapters.thread_safe_connection import Channel
from pika.exceptions import ChannelClosedByBroker
from pika.spec import NOT_FOUND, PRECONDITION_FAILED

from postwell.db.pipeline.queues import Queue
from postwell.rabbitmq.broker import EXCHANGE, Counts, Outcome, Outgoing, Subscription
from postwell.rabbitmq.management import Management
from postwell.rabbitmq.nodes import Link, Nodes
from postwell.rabbitmq.publisher import Publisher
from postwell.rabbitmq.subscription import AmqpSubscription
from postwell.runtime.errors import SetupError, Unavailable

# Attempts are counted in the database. The broker's own limit would drop a DLQ that is browsed 20 times and
# punish a poison message's neighbours, and on RabbitMQ 3.13 the "unlimited" -1 drops messages at once.
QUEUE_ARGUMENTS = {"x-queue-type": "quorum", "x-delivery-limit": 2**31 - 1}
REPLICAS = 3  # the fewest that keep a majority without one of them


class RabbitMQ:
    counts_lag = 5.5  # a quorum queue reports its totals every 5 s

    def __init__(self, urls: str, management_urls: str | None, heartbeat: int) -> None:
        self._nodes = Nodes(urls, heartbeat)
        self._management = Management(management_urls, self._nodes)
        self._publisher = Publisher(self._nodes)
        self._publishing = Lock()
        # An alarm blocks a connection that publishes, so the topology has one of its own.
        self._link = Link(self._nodes)
        self._asking = Lock()
        self.address = self._nodes.address

    def check(self) -> None:
        with self._asking, self._link.channel() as channel:
            channel.exchange_declare(EXCHANGE, "topic", durable=True)

    def declare(self, queue: Queue) -> None:
        with self._asking, self._link.channel() as channel:
            try:
                _declare(channel, queue)
            except ChannelClosedByBroker as error:
                if error.reply_code != PRECONDITION_FAILED:
                    raise
                raise SetupError(
                    f"{self.address} already has a queue or exchange of that name with other settings "
                    f"({error.reply_text}). Delete it, or give the app a name: App('billing')."
                ) from None

    def unbind(self, queue: Queue, types: Collection[str]) -> None:
        with self._asking, self._link.channel() as channel:
            for type in types:
                channel.queue_unbind(queue.address, EXCHANGE, type)

    def delete(self, address: str) -> None:
        with self._asking, self._link.channel() as channel:
            channel.queue_delete(address)

    def publish(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        with self._publishing:
            return self._publisher.publish(messages)

    def subscribe(self, address: str, prefetch: int) -> Subscription:
        return AmqpSubscription(self._nodes, address, prefetch)

    def ready(self, address: str) -> int | None:
        return self._inspect(address).ready

    def counts(self, addresses: Collection[str]) -> dict[str, Counts]:
        found = {address: self._inspect(address) for address in addresses}
        try:
            reported = self._management.unacked()
        except Unavailable as error:
            return {address: replace(counts, note=str(error)) for address, counts in found.items()}
        return {address: _with_unacked(address, counts, reported) for address, counts in found.items()}

    def addresses(self) -> list[str]:
        return sorted(
            queue["name"] for queue in self._management.queues() if queue["name"].startswith("queue.")
        )

    def version(self) -> str:
        with self._nodes.connect() as connection:
            # pika's thread-safe connection does not pass these on.
            return str((connection._connection.server_properties or {}).get("version"))

    def bindings(self, address: str) -> set[str]:
        return {it["routing_key"] for it in self._management.bindings(address) if it["source"] == EXCHANGE}

    def misdeclared(self, queue: Queue) -> list[str]:
        wanted = arguments_by_address(queue)
        return [
            found["name"]
            for found in self._management.queues()
            if found["name"] in wanted and found["arguments"] != wanted[found["name"]]
        ]

    def underreplicated(self, queue: Queue) -> list[str]:
        if len(self._nodes.parameters) < REPLICAS:
            return []
        return [
            found["name"]
            for found in self._management.queues()
            if found["name"] in queue.addresses and len(found.get("members", ())) < REPLICAS
        ]

    def close(self) -> None:
        self._publisher.close()
        self._link.close()

    def _inspect(self, address: str) -> Counts:
        with self._asking, self._link.channel() as channel:
            try:
                found = channel.queue_declare(address, passive=True).method
            except ChannelClosedByBroker as error:
                if error.reply_code != NOT_FOUND:
                    raise
                return Counts(missing=True)
        return Counts(ready=found.message_count, consumers=found.consumer_count)


def _with_unacked(address: str, counts: Counts, reported: Mapping[str, int | None]) -> Counts:
    if counts.missing:
        return counts
    if address not in reported:  # AMQP alone shows a queue that is down as empty
        return Counts(down=True, note=f"{address} is down: most of its replicas are not running.")
    # The consumer count is current, and includes every client that holds a message, even by basic.get.
    if counts.consumers == 0:
        return replace(counts, unacked=0)
    if reported[address] is None:
        return replace(counts, note="RabbitMQ has no statistics for a new queue yet.")
    return replace(counts, unacked=reported[address])


def arguments_by_address(queue: Queue) -> dict[str, dict[str, Any]]:
    if queue.is_projection:
        return {queue.address: QUEUE_ARGUMENTS}
    # For a message that expires, or that another client rejects.
    to_dlq = {"x-dead-letter-exchange": "", "x-dead-letter-routing-key": queue.dlq_address}
    return {queue.dlq_address: QUEUE_ARGUMENTS, queue.address: QUEUE_ARGUMENTS | to_dlq}


def _declare(channel: Channel, queue: Queue) -> None:
    channel.exchange_declare(EXCHANGE, "topic", durable=True)
    for address, arguments in arguments_by_address(queue).items():
        channel.queue_declare(address, durable=True, arguments=arguments)
    for type in sorted(queue.types):
        channel.queue_bind(queue.address, EXCHANGE, type)
