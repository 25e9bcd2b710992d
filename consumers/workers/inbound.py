"""A claimed delivery, and the event inside it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from uuid import NAMESPACE_URL, uuid5

from pydantic import ValidationError
from sqlalchemy import Connection

from postwell.consumers.handlers import Consumer
from postwell.consumers.hooks import Failure
from postwell.consumers.retries import AwaitingNewerWorker, Crashed, Undecodable
from postwell.consumers.workers.work import Claimed
from postwell.contracts import Envelope, Event, headers
from postwell.contracts.cloudevent import MAX_EVENT_BYTES, Attributes, read_attributes, read_data
from postwell.db.pipeline import claims, queues
from postwell.db.pipeline.deliveries import Delivery
from postwell.runtime.errors import InvalidInput

NEWER_WORKER_SECONDS = 5


def attributes_of(body: bytes) -> Attributes | None:
    try:
        return read_attributes(body)
    except InvalidInput:
        return None


Content = tuple[bytes, Attributes | None]
"""An event's body, and its attributes if that is a CloudEvent."""


@dataclass(eq=False, slots=True)
class InboundEvent(Claimed[Delivery]):
    body: bytes
    attributes: Attributes | None
    predecessor: int | None = None
    """The seq of the delivery of the same key that the worker must finish first, if there is one."""
    death: Failure | None = None
    """For an `on_dead` handler, how the delivery died."""
    has_new_steps: bool = False

    @property
    def has_steps(self) -> bool:
        """Whether any steps are stored, from before the claim or from an earlier run under it."""
        return self.row.steps > 0 or self.has_new_steps

    def open(self, consumer: Consumer, connect: Callable[[], Connection], now: datetime) -> Event | Envelope:
        """Return the event as the handler takes it, or raise the reason why it cannot run."""
        if self.row.crashes >= claims.CULPRIT:
            raise Crashed
        if self.attributes is None:
            raise Undecodable("TOO_LARGE" if len(self.body) > MAX_EVENT_BYTES else "UNDECODABLE")
        if consumer.event_classes is None:
            return self.envelope(consumer, now)
        event_class = consumer.event_classes.get(self.attributes.type)
        if event_class is None:
            stored = queues.load(connect())[consumer.queue.on_dead_for or consumer.queue.name]
            if stored.takes(self.attributes.type):
                raise AwaitingNewerWorker(NEWER_WORKER_SECONDS)
            raise Undecodable("UNKNOWN_TYPE")
        try:
            event: Event = read_data(self.body, event_class)
        except ValidationError as error:
            raise Undecodable("INVALID_DATA") from error
        return event

    def envelope(self, consumer: Consumer, now: datetime) -> Envelope:
        attributes = self.attributes
        assert attributes is not None
        identity = f"{consumer.queue.address}\n{attributes.source}\n{attributes.id}"
        return Envelope(
            id=attributes.id,
            source=attributes.source,
            type=attributes.type,
            time=attributes.time or now,
            key=attributes.partitionkey,
            actor=attributes.actor,
            causation_id=attributes.causationid,
            data=read_data(self.body),
            attempt=self.row.attempts + 1,
            idempotency_key=str(uuid5(NAMESPACE_URL, identity)),
            headers=headers.read(attributes.postwellheaders),
            correlation_id=attributes.correlationid or attributes.id,
        )
