"""Publishes pending events to the exchange, once their deliveries are recorded."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from postwell.contracts.links import LinkNumber
from postwell.db.database import Database
from postwell.db.pipeline import deliveries, events, publications, queues, scheduled, sending
from postwell.db.pipeline.events import State, StoredEvent
from postwell.db.pipeline.links import handover, numbered, remote_queues
from postwell.rabbitmq.broker import Broker, DeliveryRef, Outcome, Outgoing
from postwell.runtime.errors import Contention
from postwell.runtime.failure import StoredFailure
from postwell.runtime.logs import log

BATCH = 500
REFUSED = StoredFailure("REFUSED_BY_BROKER")

LinkNumbers = list[dict[int, LinkNumber]]
"""For each follower's queue, the link numbers of its events by seq."""

Sent = dict[int, tuple[str, bool]]
"""By seq, each event's id, and whether any queue is owed it."""

OnDeclined = Callable[[dict[int, set[str]]], None]
"""Called with the events that a full queue declined: by seq, the queues to which each is owed."""


def admit_scheduled(database: Database) -> None:
    with database.transaction() as connection:
        now = database.clock.now()
        scheduled.move_to_outbox(connection, now, BATCH)


class Outbox:
    def __init__(self, database: Database, broker: Broker, on_declined: OnDeclined) -> None:
        self.gather_seconds = 0.0
        """For how long confirmed events may go unmarked, so that the next batch's commit marks them."""
        self._database = database
        self._broker = broker
        self._on_declined = on_declined
        self._confirmed: Sent = {}
        self._mark_at = 0.0

    def publish(self, newest: int | None) -> int:
        """Publish one batch, and return its size.

        `newest` is the highest pending seq, if known. If that event is confirmed already there is probably
        nothing to read. An event with a lower seq that commits late is found once the mark is made.
        """
        count = 0 if newest in self._confirmed else self._publish_batch()
        if time.monotonic() >= self._mark_at:
            self.mark()
        return count

    def mark(self) -> None:
        """Mark the confirmed events as published. If this fails they are sent again, which does no harm."""
        confirmed, self._confirmed = self._confirmed, {}
        self._move(confirmed, State.PUBLISHED)

    def _publish_batch(self) -> int:
        database, confirmed, self._confirmed = self._database, self._confirmed, {}
        try:
            batch, owed_to, link_numbers = _take_batch(database, confirmed)
        except IntegrityError:
            raise Contention("Another relay recorded the same deliveries.") from None
        origin = database.origin
        outcomes = (
            self._broker.publish([to_exchange(origin, event, link_numbers) for event in batch])
            if batch
            else []
        )

        declared: set[str] = set()
        if Outcome.RETURNED in outcomes:
            with database.read() as connection:
                declared = publications.types(connection)
        self._mark_at = time.monotonic() + self.gather_seconds
        declined, unrouted = {}, {}
        for event, outcome in zip(batch, outcomes, strict=True):
            sent = event.id, bool(owed_to[event.seq])
            if outcome is Outcome.REFUSED:  # the event must still leave the outbox, so it goes on below
                _dead_letter(database, event, owed_to[event.seq])
            if outcome is Outcome.DECLINED:
                declined[event.seq] = sent
            # A returned event that has deliveries met a missing queue, which compensation repairs.
            elif outcome is Outcome.CONFIRMED or owed_to[event.seq] or event.type in declared:
                self._confirmed[event.seq] = sent
            else:
                unrouted[event.seq] = sent
                log.warning("event.unrouted", event_id=event.id, type=event.type)
        if declined:
            self._on_declined({seq: owed_to[seq] for seq in declined})
        self._move(declined, State.DECLINED)
        self._move(unrouted, State.UNROUTED)
        return len(batch)

    def _move(self, sent: Sent, state: State) -> None:
        if sent:
            with self._database.transaction() as connection:
                _mark(connection, sent, state, self._database.clock.now())


def _mark(connection: Connection, sent: Sent, state: State, now: datetime) -> None:
    for is_owed in (True, False):
        ids = {seq: id for seq, (id, owed) in sent.items() if owed == is_owed}
        sending.mark(connection, ids, state, now, is_owed=is_owed)


def to_exchange(origin: str, event: StoredEvent, link_numbers: LinkNumbers) -> Outgoing:
    """Build an event's message for the exchange, with its link number for each follower's queue."""
    header = " ".join(str(by_seq[event.seq]) for by_seq in link_numbers if event.seq in by_seq)
    return Outgoing(event.type, event.body, event.id, DeliveryRef(origin, event.seq), link_numbers=header)


def earlier_link_numbers(connection: Connection, seqs: Collection[int]) -> LinkNumbers:
    """Return the link numbers that these events were given at an earlier try to publish them."""
    return [handover.link_numbers(connection, link, seqs) for link in remote_queues.load(connection).values()]


def _take_batch(
    database: Database, confirmed: Sent
) -> tuple[list[StoredEvent], defaultdict[int, set[str]], LinkNumbers]:
    """Record the oldest pending events' deliveries. Return the events, their queues and link numbers.

    The `confirmed` events are marked first. Merely skipping their seqs would, after a failover, skip other
    events, which later events of their keys would then overtake.
    """
    with database.transaction() as connection:
        now = database.clock.now()
        _mark(connection, confirmed, State.PUBLISHED, now)
        batch = events.oldest_in(connection, State.PENDING, BATCH)
        if not batch:
            return batch, defaultdict(), []
        # Rows from an earlier try are read, not upserted, because a worker may have them locked.
        owed_to = deliveries.queues_by_event(connection, [event.seq for event in batch])
        link_numbers = earlier_link_numbers(connection, list(owed_to)) if owed_to else []
        for queue in queues.load_takers(connection, {event.type for event in batch}).values():
            new = [e.seq for e in batch if queue.takes(e.type) and queue.name not in owed_to[e.seq]]
            if new and queue.is_remote:
                link_numbers.append(
                    handover.add(connection, queue.name, new, now, database.clock.true_time())
                )
            elif new:
                deliveries.add(connection, queue, new, now, copies=1)
            for seq in new:
                owed_to[seq].add(queue.name)
    return batch, owed_to, link_numbers


def refuse(connection: Connection, queue: str, row: deliveries.Delivery, now: datetime) -> None:
    """Dead-letter a delivery whose message the broker will never take. On a link, later events go on."""
    deliveries.fail(connection, queue, row, REFUSED, now, retry_at=None)
    if row.order_key == handover.KEY:
        numbered.remove_from_order(connection, queue, [row])


def _dead_letter(database: Database, event: StoredEvent, queue_names: set[str]) -> None:
    log.error("event.refused", event_id=event.id, type=event.type, size=len(event.body))
    with database.transaction() as connection:
        for name in sorted(queue_names):
            owed = deliveries.load_in(connection, name, [event.seq], deliveries.State.OWED)
            for row in deliveries.lock_unchanged(connection, name, owed):
                refuse(connection, name, row, database.clock.now())
