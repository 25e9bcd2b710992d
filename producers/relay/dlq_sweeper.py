"""Keeps each DLQ a mirror of its dead deliveries: one copy of each, and nothing else."""

from collections.abc import Generator
from contextlib import closing

from postwell.contracts.cloudevent import read_attributes
from postwell.db.database import Database
from postwell.db.pipeline import backlog, deliveries, events, inbox, repairs
from postwell.db.pipeline.events import NewEvent
from postwell.db.pipeline.queues import Queue
from postwell.db.statements import chunks
from postwell.producers.relay.outbox import BATCH
from postwell.rabbitmq import foreign
from postwell.rabbitmq.broker import Broker, Message, Subscription
from postwell.runtime.errors import InvalidInput
from postwell.runtime.failure import StoredFailure

FOUND_IN_DLQ = StoredFailure("FOUND_IN_DLQ")
_TAKE_SECONDS = 1


class DlqSweeper:
    def __init__(self, database: Database, broker: Broker) -> None:
        self._database = database
        self._broker = broker
        self._expected: dict[str, int] = {}
        """How many messages each DLQ should have, cached so that a sweep need not count dead letters."""
        self._repaired = 0
        self._short: set[str] = set()
        self._scans: dict[str, Generator[bool, None, None]] = {}

    def note_copies(self, queue: str, count: int) -> None:
        if queue in self._expected:
            self._expected[queue] += count

    def note_repairs(self) -> bool:
        """Return whether an operator has made a repair since the last call, and if so drop the cached counts.

        Only a repair takes dead letters away.
        """
        with self._database.read() as connection:
            before, self._repaired = self._repaired, repairs.total(connection)
        if before != self._repaired:
            self._expected.clear()
        return before != self._repaired

    def sweep(self, queue: Queue) -> bool:
        """Do one bounded step of matching a DLQ to its dead letters. Return False if none was needed."""
        if queue.name not in self._scans:
            ready = self._ready(queue)
            if ready == self._expected.get(queue.name):
                self._short.discard(queue.name)
                return False
            copied = self._expected[queue.name] = self._copied(queue)
            # A shortage counts only when it is seen twice, because a client that browses a DLQ takes its
            # messages for a moment.
            if ready == copied or (ready < copied and queue.name not in self._short):
                self._short |= {queue.name} if ready < copied else set()
                return False
            self._short.discard(queue.name)
            del self._expected[queue.name]
            self._scans[queue.name] = self._scan(queue, ready, ready - copied)
        scan = self._scans.pop(queue.name)
        if next(scan, False):
            self._scans[queue.name] = scan
        return True

    def surplus(self, queue: Queue) -> int:
        """Return how many more messages the DLQ has than it should."""
        return self._ready(queue) - self._copied(queue)

    def close(self) -> None:
        self._expected.clear()
        while self._scans:
            self._scans.popitem()[1].close()

    def _ready(self, queue: Queue) -> int:
        ready = self._broker.ready(queue.dlq_address)
        if ready is None:
            self._broker.declare(queue)
        return ready or 0

    def _copied(self, queue: Queue) -> int:
        with self._database.read() as connection:
            return backlog.count_copied_to_dlq(connection, queue.name)

    def _make_events(self, queue: Queue, messages: list[Message]) -> None:
        """Wrap in events the messages that are not events yet.

        The broker moves an expired Celery task to the DLQ, though nothing failed. Such a task is owed to its
        adapter again, which records it and skips it.
        """
        expired = list(filter(foreign.is_expired_task, messages))
        for message in messages:
            foreign.make_event(message, queue)
        if expired and foreign.is_for_adapter(queue):
            with self._database.transaction() as connection:
                now = self._database.clock.now()
                owed = inbox.receive(connection, queue, [_as_event(it.body) for it in expired], now)
                deliveries.send_at(connection, queue.name, dict.fromkeys(owed, now))

    def _scan(self, queue: Queue, length: int, surplus: int) -> Generator[bool, None, None]:
        """Read the DLQ, yielding after each page, until the surplus is removed or the end is reached.

        Unwanted messages are acked, and the others return to the DLQ unacked. A scan that reaches the end has
        the missing copies sent again.
        """
        began, kept, is_short = self._database.clock.now(), set[int](), surplus < 0
        with closing(self._broker.subscribe(queue.dlq_address, BATCH)) as subscription:
            while length > 0 and (messages := _next_page(subscription, min(length, BATCH))):
                self._make_events(queue, messages)
                unwanted = self._unwanted(queue, messages, kept)
                subscription.ack(unwanted)
                length, surplus = length - len(messages), surplus - len(unwanted)
                if surplus <= 0 and not is_short:
                    return
                for message in messages:
                    # The subscription keeps unacked messages, so their bodies would add up to the whole DLQ.
                    message.body = b""
                if length > 0:
                    yield True
        with self._database.read() as connection:
            missing = backlog.copied_to_dlq(connection, queue.name, began).difference(kept)
        for seqs in chunks(sorted(missing)):
            with self._database.transaction() as connection:
                dead = deliveries.load_in(connection, queue.name, seqs, deliveries.State.DEAD)
                locked = deliveries.lock_unchanged(connection, queue.name, dead)
                deliveries.copy_to_dlq_again(connection, queue.name, locked, self._database.clock.now())

    def _unwanted(self, queue: Queue, messages: list[Message], kept: set[int]) -> list[Message]:
        origin = self._database.origin
        with self._database.transaction() as connection:
            # A copy from before an upgrade or a move has another origin, so it is recognised by its seq and
            # body.
            own = {
                m: m.delivery_ref
                for m in messages
                if m.delivery_ref
                and (
                    m.delivery_ref.origin == origin
                    or events.identity_of(connection, m.delivery_ref.seq, m.body)
                )
            }
            ours = {ref: m for m, ref in reversed(own.items())}
            strays = [_as_event(m.body) for m in messages if m not in own]
            now = self._database.clock.now()
            rows = deliveries.load(connection, queue.name, {ref.seq for ref in ours} - kept)
            # A message that the broker or another client put in the DLQ becomes a dead letter like any other.
            adopted = inbox.receive(connection, queue, strays, now) if strays else []
            for row in deliveries.load(connection, queue.name, adopted):
                is_event = events.load(connection, [row.seq])[0].type != events.UNDECODABLE
                deliveries.fail(
                    connection, queue.name, row, FOUND_IN_DLQ, now, retry_at=None, on_dead=is_event
                )
        dead = {(row.seq, row.round) for row in rows if row.state == deliveries.State.DEAD}
        wanted = {message: ref.seq for ref, message in ours.items() if (ref.seq, ref.round) in dead}
        kept.update(wanted.values())
        return [message for message in messages if message not in wanted]


def _next_page(subscription: Subscription, size: int) -> list[Message]:
    """Take up to `size` messages. Unacked ones use up the prefetch, which each `resume` renews."""
    subscription.resume()
    messages: list[Message] = []
    while len(messages) < size and (more := subscription.take(size - len(messages), _TAKE_SECONDS)):
        messages += more
    subscription.pause()
    return messages


def _as_event(body: bytes) -> NewEvent:
    try:
        return NewEvent.of(read_attributes(body), body)
    except InvalidInput:
        return NewEvent.undecodable(body)
