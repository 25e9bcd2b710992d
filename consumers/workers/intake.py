"""Matches a consumer's messages with their delivery rows, and writes the rows of foreign events."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection

from postwell.consumers.handlers import Consumer
from postwell.consumers.workers import link_intake
from postwell.consumers.workers.inbound import Content, attributes_of
from postwell.consumers.workers.queue_reader import QueueReader
from postwell.contracts.cloudevent import Attributes
from postwell.db.database import Database, retry_contention
from postwell.db.pipeline import deliveries, delivery_claims, events, inbox, once
from postwell.db.pipeline.deliveries import Delivery, State
from postwell.db.pipeline.events import Identity, NewEvent
from postwell.db.pipeline.queues import Queue
from postwell.rabbitmq import foreign
from postwell.rabbitmq.broker import Broker, DeliveryRef, Message

_NEVER_SENT = (None, events.State.RECEIVED, events.State.CANCELLED)


class Offer(NamedTuple):
    """A message that is received and not yet claimed, with the delivery that it is taken to stand for."""

    attributes: Attributes | None
    identity: Identity
    seq: int
    round: int
    is_acked: bool = False


class Intake(QueueReader[Offer]):
    def __init__(self, database: Database, broker: Broker, consumer: Consumer) -> None:
        super().__init__(broker, consumer)
        self._database = database
        self._queue = consumer.queue
        self._unmatched: set[Message] = set()

    def receive(self, *, last: bool = False) -> None:
        """Put the messages that have arrived on offer. Those of other databases are stored first."""
        if self._unmatched:
            self._match({it: offer.attributes for it, offer in self.offers.items() if it in self._unmatched})
            self._unmatched = set()
        if not (messages := self.take(last=last)):
            return
        try:
            # Foreign messages become events in place. The nameless ones had to be given a random id.
            nameless = [it for it in messages if not foreign.make_event(it, self._queue)]
            origin, others = self._database.origin, {}
            for message in messages:
                attributes, ref = attributes_of(message.body), message.delivery_ref
                if attributes and ref and ref.origin == origin:
                    identity = attributes.source, attributes.id
                    self.offers[message] = Offer(attributes, identity, ref.seq, ref.round)
                else:
                    others[message] = attributes
            self._match(others)
        except BaseException:
            self.close()
            raise
        # A message with no id of its own would be stored a second time if the broker delivered it again.
        nameless += [message for message, attributes in others.items() if not attributes]
        stored = {it: self.offers[it]._replace(is_acked=True) for it in nameless if it in self.offers}
        self.ack(stored)
        self.offers |= stored

    def acked_early(self) -> list[Delivery]:
        """Return the deliveries on offer whose messages are acked, and so will not come again."""
        return [Delivery(it.seq, State.OWED, it.round) for it in self.offers.values() if it.is_acked]

    def content_of(self, message: Message) -> Content | None:
        """Return a message's event, or None if it must be read from the database.

        An id from `once` can be used again after a failover, so such a message may hold data that was lost.
        """
        offer = self.offers[message]
        return None if once.is_derived(offer.identity[1]) else (message.body, offer.attributes)

    def lock_rows(
        self, connection: Connection, page: list[Message]
    ) -> tuple[list[Delivery], dict[int, Message]]:
        """Lock the rows that these messages call for, and return them with their messages by seq.

        A message that gets no row may be stale, or its row may be locked or have another seq. The next
        `receive` finds out which.
        """
        offers, name = [self.offers[message] for message in page], self._queue.name
        found = delivery_claims.lock_untried(connection, name, [it.seq for it in offers if not it.round])
        found |= delivery_claims.lock(connection, name, [it.seq for it in offers if it.round])
        rows, messages = [], {}
        for message, offer in zip(page, offers, strict=True):
            row = found.get(offer.identity)
            if row and row.is_runnable_in(offer.round) and row.seq not in messages:
                rows.append(row)
                messages[row.seq] = message
            else:
                self._unmatched.add(message)
        return rows, messages

    def _match(self, attributes: Mapping[Message, Attributes | None]) -> None:
        """Put these messages on offer with their rows, and ack those that call for no work."""
        found = _find_or_store(self._database, self._queue, attributes) if attributes else {}
        self.ack(attributes.keys() - found.keys())
        for message, (identity, row) in found.items():
            before = self.offers.pop(message, None)  # to the end, so that a locked row holds up no other
            is_acked = before is not None and before.is_acked
            self.offers[message] = Offer(attributes[message], identity, row.seq, row.round, is_acked)


@retry_contention
def _find_or_store(
    database: Database, queue: Queue, attributes: Mapping[Message, Attributes | None]
) -> dict[Message, tuple[Identity, Delivery]]:
    """Return the rows of the messages that still call for work. The others are stale or doubles."""
    linked, found = link_intake.store(database, queue, attributes)
    for message in linked:
        message.delivery_ref = None  # its round is the producer's
    identities = {
        m: _identify(database, queue, m, its) for m, its in attributes.items() if its or m not in linked
    }
    known = {message: identity for message, identity in identities.items() if identity}
    if sought := [identity for identity in known.values() if identity not in found]:
        with database.lookup() as connection:
            found |= deliveries.find(connection, queue.name, sought)

    unknown = {m: identity for m, identity in known.items() if identity not in found and m not in linked}
    if unknown and not queue.on_dead_for:  # an `on_dead` queue is owed an event only by that event's death
        with database.transaction() as connection:
            states = events.states_of(connection, unknown.values())
            of_others = {m: attributes[m] for m in unknown if m.delivery_ref and not _is_ours(database, m)}
            unowed = link_intake.before_subscription(connection, queue, of_others) if of_others else set()
            arrivals = []
            for message, identity in unknown.items():
                ref = message.delivery_ref if _is_ours(database, message) else None
                if ref and states.get(identity) == events.State.PENDING:
                    # A failover may have lost the row, which the relay will then write in its key's order.
                    found[identity] = Delivery(ref.seq, State.OWED, ref.round)
                elif ref and states.get(identity) in _NEVER_SENT:
                    continue  # the event was finished and pruned, or a failover lost its sending
                elif (decoded := attributes[message]) and message not in unowed:
                    arrivals.append(NewEvent.of(decoded, message.body))
            inbox.receive(connection, queue, arrivals, database.clock.now())
            found |= deliveries.find(connection, queue.name, unknown.values())

    return {
        message: (identity, delivery)
        for message, identity in known.items()
        if (delivery := found.get(identity))
        and delivery.is_runnable_in(message.delivery_ref.round if message.delivery_ref else 0)
    }


def _identify(
    database: Database, queue: Queue, message: Message, attributes: Attributes | None
) -> Identity | None:
    """Return the source and id of a message's event. Store a message that is no CloudEvent under a new id."""
    if attributes:
        return attributes.source, attributes.id
    if message.delivery_ref:
        with database.read() as connection:
            identity = events.identity_of(connection, message.delivery_ref.seq, message.body)
        if identity or _is_ours(database, message):
            return identity
    # With no id to compare, each undecodable message is a dead letter of its own.
    event = NewEvent.undecodable(message.body)
    with database.transaction() as connection:
        (seq,) = inbox.receive(connection, queue, [event], database.clock.now())
    message.delivery_ref = DeliveryRef(database.origin, seq)
    return event.identity


def _is_ours(database: Database, message: Message) -> bool:
    return message.delivery_ref is not None and message.delivery_ref.origin == database.origin
