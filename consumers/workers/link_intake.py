"""Stores the messages that a producer has numbered for this queue."""

from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import Connection

from postwell.contracts.cloudevent import Attributes
from postwell.contracts.links import LinkNumber
from postwell.db.database import Database
from postwell.db.pipeline.deliveries import Delivery
from postwell.db.pipeline.events import Identity, NewEvent
from postwell.db.pipeline.links import arrivals, followed
from postwell.db.pipeline.links.arrivals import Arrival
from postwell.db.pipeline.queues import Queue
from postwell.rabbitmq.broker import Message
from postwell.runtime.logs import log


def store(
    database: Database, queue: Queue, messages: Mapping[Message, Attributes | None]
) -> tuple[set[Message], dict[Identity, Delivery]]:
    """Store the messages that came over a link. Return those messages, and the deliveries that they added."""
    by_sender: defaultdict[tuple[str, str], dict[Message, LinkNumber]] = defaultdict(dict)
    for message, attributes in messages.items():
        # An empty body stands for an event that was erased.
        if (
            message.link_numbers
            and (attributes or not message.body)
            and (link_number := LinkNumber.find(message.link_numbers, queue.name))
        ):
            by_sender[link_number.producer, link_number.identity][message] = link_number

    def arrival(message: Message, link_number: LinkNumber) -> Arrival:
        event = NewEvent.of(its, message.body) if (its := messages[message]) else None
        return Arrival(link_number.number, link_number.previous, event)

    linked: set[Message] = set()
    added: dict[Identity, Delivery] = {}
    for (producer, identity), link_numbers in by_sender.items():
        with database.transaction() as connection:
            link, now = followed.lock(connection, producer).get(queue.name), database.clock.now()
            link = link or followed.admit(connection, producer, queue.name, queue.handler)
            if link and followed.is_from_producer(connection, link, identity, now):
                if ref := next(iter(link_numbers)).delivery_ref:
                    if (origin := ref.origin[:16]) != link.producer_origin:
                        followed.change(connection, link, producer_origin=origin)
                    link = arrivals.inherit(connection, link, origin)
                added |= arrivals.receive(
                    connection, queue, link, map(arrival, link_numbers, link_numbers.values()), now
                )
                linked.update(link_numbers)
    return linked, added


def before_subscription(
    connection: Connection, queue: Queue, messages: Mapping[Message, Attributes | None]
) -> set[Message]:
    """Return those unnumbered messages that a producer emitted before the queue had asked it for their type.

    The broker routes a new type a moment before the producer hears of it. Such an event has no place in
    its key's order, and like all earlier events of its type it is not owed.
    """
    links = {it.producer_origin: it for it in followed.load(connection) if it.queue == queue.name}
    found = set()
    for message, its in messages.items():
        link = links.get(message.delivery_ref.origin) if message.delivery_ref else None
        if link and its and link.precedes_subscription(its.type, its.time):
            log.info("link.event_before_subscription", queue=queue.address, event_id=its.id, type=its.type)
            found.add(message)
    return found
