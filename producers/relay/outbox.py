"""The first sending of events: to the exchange, after their deliveries are on record."""

from collections import defaultdict

from sqlalchemy.exc import IntegrityError

from postwell.db.database import Database
from postwell.db.pipeline import deliveries, events, queues, scheduled
from postwell.db.pipeline.events import State, StoredEvent
from postwell.rabbitmq.broker import Broker, Outcome, Outgoing, Ticket
from postwell.runtime.errors import Contention, Unavailable
from postwell.runtime.failure import Failure
from postwell.runtime.logs import log

BATCH = 500
REFUSED = Failure("REFUSED_BY_BROKER")


def admit_scheduled(database: Database) -> None:
    with database.transaction() as connection:
        now = database.clock.now()
        scheduled.move_to_outbox(connection, scheduled.due(connection, now, BATCH), now)


def publish_pending(database: Database, broker: Broker) -> int:
    try:
        batch, owed_to = _take_batch(database)
    except IntegrityError:
        raise Contention("Another relay recorded the same deliveries.") from None
    if not batch:
        return 0
    origin = database.origin
    outcomes = broker.publish([Outgoing(e.type, e.body, e.id, Ticket(origin, e.seq)) for e in batch])

    published, unrouted = [], []
    for event, outcome in zip(batch, outcomes, strict=True):
        if outcome is Outcome.REFUSED:
            _bury(database, event, owed_to[event.seq])
        if outcome is Outcome.DEFERRED:
            continue
        # A returned event that has deliveries met a missing queue, which compensation repairs.
        if outcome is Outcome.CONFIRMED or owed_to[event.seq]:
            published.append(event.seq)
        else:
            unrouted.append(event.seq)
            log.warning("event.unrouted", event_id=event.id, type=event.type)
    with database.transaction() as connection:
        events.move(connection, published, State.PENDING, State.PUBLISHED, database.clock.now())
        events.move(connection, unrouted, State.PENDING, State.UNROUTED, database.clock.now())
    if not published and not unrouted:
        raise Unavailable(broker.address, "it declines the oldest events, as when a queue is full or down")
    return len(published) + len(unrouted)


def _take_batch(database: Database) -> tuple[list[StoredEvent], defaultdict[int, set[str]]]:
    """The oldest pending events, and the queues to which each is now on record as owed."""
    with database.transaction() as connection:
        batch = events.next_pending(connection, BATCH)
        # Rows from an earlier try are read, not upserted, because a handler may be holding them.
        owed_to = deliveries.queues_by_event(connection, [event.seq for event in batch])
        for queue in queues.load(connection).values():
            new = [e.seq for e in batch if queue.takes(e.type) and queue.name not in owed_to[e.seq]]
            if new:
                deliveries.add(connection, queue, new, database.clock.now(), copies=1)
            for seq in new:
                owed_to[seq].add(queue.name)
    return batch, owed_to


def _bury(database: Database, event: StoredEvent, queue_names: set[str]) -> None:
    log.error("event.refused", event_id=event.id, type=event.type, size=len(event.body))
    with database.transaction() as connection:
        for name in sorted(queue_names):
            owed = [
                row
                for row in deliveries.load(connection, name, [event.seq])
                if row.state == deliveries.State.OWED
            ]
            for row in deliveries.hold_unchanged(connection, name, owed):
                deliveries.fail(connection, name, row, REFUSED, database.clock.now(), retry_at=None)
