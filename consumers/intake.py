"""Matches arriving messages with their delivery rows, and writes the rows of foreign events."""

from collections.abc import Sequence

from postwell.consumers.parcel import Parcel, attributes_of
from postwell.contracts.cloudevent import Attributes
from postwell.db.database import Database, retry_contention
from postwell.db.pipeline import deliveries, events, receipts
from postwell.db.pipeline.events import Identity, NewEvent
from postwell.db.pipeline.queues import Queue
from postwell.rabbitmq.broker import Message, Ticket


@retry_contention
def parcels_for(database: Database, queue: Queue, messages: Sequence[Message]) -> list[Parcel]:
    """The messages that still call for work. The others are stale or doubles, and need only an ack."""
    attributes = {message: attributes_of(message.body) for message in messages}
    identities = {message: _identify(database, queue, message, attributes[message]) for message in messages}
    known = {message: identity for message, identity in identities.items() if identity}
    seqs = [message.ticket.seq for message in known if message.ticket and _is_ours(database, message)]
    with database.read() as connection:
        found = deliveries.find(connection, queue.name, known.values(), likely=seqs)

    if unknown := {message: identity for message, identity in known.items() if identity not in found}:
        with database.transaction() as connection:
            stored = events.find(connection, unknown.values())
            arrivals = [
                NewEvent.of(decoded, message.body)
                for message, identity in unknown.items()
                # An event of our own that is no longer stored was pruned, so it was finished long ago.
                if (decoded := attributes[message])
                and (identity in stored or not _is_ours(database, message))
            ]
            receipts.receive(connection, queue, arrivals, database.clock.now())
            found |= deliveries.find(connection, queue.name, unknown.values())

    return [
        Parcel(delivery, message.body, attributes[message], message)
        for message, identity in known.items()
        if (delivery := found.get(identity))
        and delivery.state in deliveries.RUNNABLE
        and delivery.round == (message.ticket.round if message.ticket else 0)
    ]


def _identify(
    database: Database, queue: Queue, message: Message, attributes: Attributes | None
) -> Identity | None:
    if attributes:
        return attributes.source, attributes.id
    if message.ticket and _is_ours(database, message):
        with database.read() as connection:
            return events.identity_of(connection, message.ticket.seq)
    # With no id to compare, each undecodable message is a dead letter of its own.
    event = NewEvent.undecodable(message.body)
    with database.transaction() as connection:
        (seq,) = receipts.receive(connection, queue, [event], database.clock.now())
    message.ticket = Ticket(database.origin, seq)
    return event.identity


def _is_ours(database: Database, message: Message) -> bool:
    return message.ticket is not None and message.ticket.origin == database.origin
