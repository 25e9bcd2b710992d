"""Runs a consumer's handler: the delivery's change, the effects and any follow-up events in one commit."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from postwell.consumers import ordering
from postwell.consumers.context import handler_context
from postwell.consumers.handlers import Consumer
from postwell.consumers.ordering import Turns
from postwell.consumers.parcel import Parcel
from postwell.consumers.setbacks import CRASHES_ALLOWED, HANDLER_ERRORS, Setback
from postwell.consumers.workshop import Workshop
from postwell.contracts import Envelope, Event
from postwell.db.database import retry_contention
from postwell.db.pipeline import deliveries
from postwell.producers.writing import being_handled
from postwell.runtime import tracing
from postwell.runtime.failure import Failure
from postwell.runtime.logs import log


class Courier:
    def __init__(self, workshop: Workshop, consumer: Consumer) -> None:
        self._database = workshop.database
        self._activity = workshop.activity
        self._consumer = consumer
        self._queue = consumer.queue.name
        self._quarantine = workshop.quarantine
        self._blamed: set[tuple[int, int]] = set()
        """The (seq, round) of crash counts that this process wrote and, being alive, knows to be wrong."""

    def deliver(self, parcels: list[Parcel]) -> list[Parcel]:
        """Settle each parcel, and return those that another worker holds just now."""
        parcels = sorted(parcels, key=lambda parcel: parcel.delivery.seq)
        if any(parcel.is_suspect for parcel in parcels):
            return [busy for parcel in parcels for busy in self._deliver_singly(parcel)]
        with self._quarantine.admit(alone=False):
            return self._deliver_or_split(parcels)

    def _deliver_singly(self, parcel: Parcel) -> list[Parcel]:
        """A suspect is blamed before it runs. If it was blamed before, nothing else runs meanwhile."""
        mark = (parcel.delivery.seq, parcel.delivery.round)
        row = parcel.delivery._replace(crashes=parcel.delivery.crashes - (mark in self._blamed))
        if row.crashes >= CRASHES_ALLOWED:
            self._record(parcel, Setback(Failure("CRASHED"), retry_after=None))
            return []
        with self._quarantine.admit(alone=row.crashes > 0):
            if parcel.is_suspect:
                with self._database.transaction() as connection:
                    rounds = deliveries.hold(connection, self._queue, [row.seq])
                    if rounds.get(row.seq) != row.round:
                        return [] if rounds else [parcel]
                    deliveries.count_crash(connection, self._queue, row)
                self._blamed.add(mark)
            busy = self._deliver_or_split([parcel])
        if not busy:
            self._blamed.discard(mark)
        return busy

    def _deliver_or_split(self, parcels: list[Parcel]) -> list[Parcel]:
        try:
            return self._attempt(parcels)
        except HANDLER_ERRORS as error:
            if len(parcels) == 1:
                setback = self._consumer.retries.judge(error, parcels[0].delivery.attempts, "HANDLER_FAILED")
                self._record(parcels[0], setback, error)
                return []
        middle = len(parcels) // 2
        return self._deliver_or_split(parcels[:middle]) + self._deliver_or_split(parcels[middle:])

    @retry_contention
    def _attempt(self, parcels: list[Parcel]) -> list[Parcel]:
        with self._database.timed_transaction(self._consumer.timeout) as connection:
            now = self._database.clock.now()
            turns = self._claim(connection, parcels, now)
            if turns.now:
                self._call_handler(connection, turns.now, now)
        self._activity.count(self._consumer.queue.address, "done", len(turns.now))
        return turns.busy

    def _claim(self, connection: Connection, parcels: list[Parcel], now: datetime) -> Turns:
        """Mark as done those that may run now. The mark commits with their effects, or not at all."""
        first = parcels[0].delivery
        is_simple = len(parcels) == 1 and first.order_key is None
        if is_simple and deliveries.finish_if_free(connection, self._queue, first, now):
            return Turns(now=parcels)
        rounds = deliveries.hold(connection, self._queue, [parcel.delivery.seq for parcel in parcels])
        current = {p.delivery.seq: p for p in parcels if rounds.get(p.delivery.seq) == p.delivery.round}
        turns = ordering.take_turns(connection, self._queue, list(current.values()))
        turns.busy += [parcel for parcel in parcels if parcel.delivery.seq not in rounds]
        if turns.behind:
            deliveries.park(connection, self._queue, [parcel.delivery for parcel in turns.behind], now)
        deliveries.finish(connection, self._queue, [parcel.delivery for parcel in turns.now], now)
        return turns

    def _call_handler(self, connection: Connection, parcels: list[Parcel], now: datetime) -> None:
        events = [parcel.open(self._consumer, connection, now) for parcel in parcels]
        parcel_of = {id(event): parcel for event, parcel in zip(events, parcels, strict=True)}

        def envelope_of(event: Event) -> Envelope | None:
            parcel = parcel_of.get(id(event))
            return parcel.envelope(self._consumer, now) if parcel else None

        address, about = self._consumer.queue.address, [p.attributes for p in parcels if p.attributes]
        cause = being_handled.set(about[0] if len(parcels) == 1 else None)
        try:
            with (
                self._activity.running(address, about[0].id),
                tracing.processing(address, (each.traceparent for each in about)),
                handler_context(connection, now, envelope_of) as context,
            ):
                self._consumer.call(list(events), context)
        finally:
            being_handled.reset(cause)

    @retry_contention
    def _record(self, parcel: Parcel, setback: Setback, error: BaseException | None = None) -> None:
        row, failure = parcel.delivery, setback.failure
        with self._database.transaction() as connection:
            if not deliveries.hold_unchanged(connection, self._queue, [row], wait=True):
                return
            now = self._database.clock.now()
            retry_at = None if setback.retry_after is None else now + timedelta(seconds=setback.retry_after)
            if retry_at and not setback.uses_attempt:
                deliveries.postpone(connection, self._queue, row, failure.code, now, retry_at)
            else:
                deliveries.fail(connection, self._queue, row, failure, now, retry_at)
        self._activity.count(self._consumer.queue.address, setback.outcome)
        (log.warning if setback.uses_attempt else log.debug)(
            f"delivery.{setback.outcome}",
            queue=self._consumer.queue.address,
            event_id=parcel.attributes and parcel.attributes.id,
            attempt=row.attempts + 1,
            code=failure.code,
            error=error,
        )
