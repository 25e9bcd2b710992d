"""A consumer's work: how its deliveries are claimed, finished, failed and given back."""

import time
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby, islice
from operator import attrgetter

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from postwell.consumers.handlers import Consumer
from postwell.consumers.hooks import Failure, Kind
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import GiveUp, RetryDecision
from postwell.consumers.steps import Steps
from postwell.consumers.workers import ordering
from postwell.consumers.workers.inbound import Content, InboundEvent, attributes_of
from postwell.consumers.workers.intake import Intake
from postwell.consumers.workers.step_store import DeliverySteps
from postwell.consumers.workers.work import Call, QueueWork, Room
from postwell.contracts import Envelope, Event
from postwell.db.database import Database
from postwell.db.pipeline import backlog, deliveries, delivery_claims, events, queues, steps
from postwell.db.pipeline.deliveries import Delivery
from postwell.rabbitmq.broker import Broker
from postwell.runtime.logs import log


class EventWork(QueueWork[InboundEvent]):
    kind: Kind = "consumer"
    noun = "delivery"
    failure_code = "HANDLER_FAILED"
    handler: Consumer

    def __init__(self, database: Database, broker: Broker, consumer: Consumer) -> None:
        self.handler = consumer
        self.reader = self._intake = Intake(database, broker, consumer)
        self._database, self._clock = database, database.clock
        self._queue = consumer.queue.name
        self._to_check: dict[str, int] = {}
        """The keys of deliveries that were just parked or ended, each with one seq. See `_find_freed`."""
        self._freed: dict[str, Delivery] = {}
        """The keys whose first open delivery is parked, and so can be claimed, each with that delivery."""
        self._parked_go_first = False
        self._is_parking = False
        """Whether the last claim parked rows. Parking needs no slot, so the next then takes every offer."""

    @property
    def on_offer(self) -> int:
        return len(self.reader.offers) + len(self._freed) * self.handler.prefetch

    def receive(self) -> None:
        self._intake.receive()
        if not self._freed:  # keys that were freed earlier go first, so that a long one starves no other
            self._find_freed()

    def let_go(self) -> None:
        try:
            self._intake.receive(last=True)
            unsent = self._intake.acked_early()
        finally:
            self.reader.close()
        self._find_freed()
        self._release([*self._freed.values(), *unsent])

    def _release(self, rows: list[Delivery]) -> None:
        """Have the relay send these deliveries again, to whichever worker has room, and forget `_freed`."""
        if rows:
            with self._database.transaction() as connection:
                unchanged = deliveries.lock_unchanged(connection, self._queue, rows)
                deliveries.release(connection, self._queue, unchanged, self._clock.now())
            self._freed = {}

    def claim(self, room: Room) -> list[InboundEvent]:
        self._parked_go_first = not self._parked_go_first
        if self._freed and (self._parked_go_first or not self.reader.offers):
            return self._claim_parked(room)
        return self._claim_offered(room)

    def _claim_offered(self, room: Room) -> list[InboundEvent]:
        """Claim the deliveries that the oldest messages stand for, and ack those messages."""
        page = list(islice(self.reader.offers, None if self._is_parking else room.size))
        with self._database.transaction() as connection:
            rows, messages = self._intake.lock_rows(connection, page)
            contents = {seq: its for seq, it in messages.items() if (its := self._intake.content_of(it))}
            claimed, dealt_with = self._claim(connection, rows, contents, room)
        self._is_parking = len(dealt_with) > len(claimed)
        self.reader.ack([messages[row.seq] for row in dealt_with])
        return claimed

    def _claim_parked(self, room: Room) -> list[InboundEvent]:
        """Claim parked deliveries whose turn has come. They need no trip through the broker."""
        keys = list(islice(self._freed, room.size))
        with self._database.transaction() as connection:
            rows, unread = ordering.lock_parked(connection, self._queue, keys, room.size)
            claimed, dealt_with = self._claim(connection, rows, {}, room)
        still_freed = {row.order_key for row in rows} - {row.order_key for row in dealt_with}
        for key in set(keys) - unread - still_freed:
            del self._freed[key]
        return claimed

    def _claim(
        self, connection: Connection, rows: list[Delivery], contents: dict[int, Content], room: Room
    ) -> tuple[list[InboundEvent], list[Delivery]]:
        """Claim or park locked rows. Return the claimed items, and every row that was dealt with.

        Events that are not in `contents` are loaded, as many as fit in memory.
        """
        if unread := [row.seq for row in rows if row.seq not in contents]:
            contents |= {it.seq: (it.body, attributes_of(it.body)) for it in events.load(connection, unread)}
            rows = [row for row in rows if row.seq in contents]
        dropped = self._skip_dropped_types(connection, rows, contents)
        rows = [row for row in rows if row not in dropped] if dropped else rows
        choice, now = ordering.choose(connection, self._queue, rows, room), self._clock.now()
        to_park = [row for row in choice.to_park if row.state != deliveries.State.PARKED]
        deliveries.park(connection, self._queue, to_park, now)
        delivery_claims.claim(connection, self._queue, choice.to_claim, room.token, now)
        self._check_keys_of(to_park)
        self.suspicion = choice.suspicion
        at, before = time.monotonic(), choice.predecessors
        claimed = [
            InboundEvent(row, room.token, row.seq, row.order_key, at, *contents[row.seq], before.get(row.seq))
            for row in choice.to_claim
        ]
        return claimed, choice.to_claim + choice.to_park + dropped

    def _skip_dropped_types(
        self, connection: Connection, rows: list[Delivery], contents: Mapping[int, Content]
    ) -> list[Delivery]:
        """Discard and return the rows of a linked queue whose type it has dropped since it stored them."""
        dropped = []
        for row in rows:
            its = contents[row.seq][1] if row.number else None
            if its and not queues.takes_now(connection, self.handler.queue, its.type):
                log.info("link.type_dropped", queue=self.handler.address, event_id=its.id, type=its.type)
                dropped.append(row)
        if dropped:
            deliveries.discard(connection, self._queue, dropped, self._clock.now())
            self._check_keys_of(dropped)
        return dropped

    def _check_keys_of(self, rows: Iterable[Delivery]) -> None:
        self._to_check.update({row.order_key: row.seq for row in rows if row.order_key is not None})

    def _find_freed(self) -> None:
        """Move the keys to check whose head is parked to `_freed`. Compensation finds any that are missed."""
        if seqs := [self._to_check.pop(key) for key in list(self._to_check)]:
            with self._database.lookup() as connection:
                heads = backlog.parked_heads(connection, self._queue, seqs)
            self._freed |= {head.order_key: head for head in heads if head.order_key is not None}

    def prepare(self, transaction: Transaction, items: list[InboundEvent], now: datetime) -> Call:
        events = [inbound.open(self.handler, transaction.connection, now) for inbound in items]
        # The map keeps each event alive, or Python could reuse its `id` for a copy that the handler makes.
        given = {id(event): (event, inbound) for event, inbound in zip(events, items, strict=True)}

        def envelope_of(event: Event) -> Envelope | None:
            return given[id(event)][1].envelope(self.handler, now) if id(event) in given else None

        def open_steps(session: Session) -> Steps:
            return Steps(DeliverySteps(self._queue, items[0], session, transaction, self._clock))

        attributes = [inbound.attributes for inbound in items if inbound.attributes]
        argument = self.handler.argument(events)
        return Call((argument,), attributes, envelope_of, open_steps if self.handler.takes_steps else None)

    def finish(self, connection: Connection, items: list[InboundEvent], now: datetime) -> bool:
        for token, same_claim in groupby(items, attrgetter("token")):
            claimed = {item.row.seq: item for item in same_claim}
            predecessors = {seq: it.predecessor for seq, it in claimed.items() if it.order_key is not None}
            if not delivery_claims.finish(connection, self._queue, list(claimed), token, now, predecessors):
                return False
        steps.drop_results(connection, self._queue, [it.row.seq for it in items if it.has_steps])
        return True

    def note_finished(self, items: list[InboundEvent]) -> None:
        self._check_keys_of(item.row for item in items)

    def envelopes(self, items: list[InboundEvent], now: datetime) -> list[Envelope]:
        return [inbound.envelope(self.handler, now) for inbound in items if inbound.attributes]

    def record(self, connection: Connection, item: InboundEvent, decision: RetryDecision) -> bool:
        now, queue = self._clock.now(), self._queue
        retry_at, failure = decision.retry_at(now), decision.failure
        for row in (rows := self._lock_claimed(connection, [item])):
            if retry_at and not decision.uses_attempt:
                deliveries.postpone(connection, queue, row, failure.code, now, retry_at)
            else:
                deliveries.fail(connection, queue, row, failure, now, retry_at, on_dead=decision.is_decodable)
        self._check_keys_of(rows)  # a dead letter may have freed its key
        return bool(rows)

    def defer(self, connection: Connection, items: list[InboundEvent], until: datetime, counts: bool) -> None:
        rows = self._lock_claimed(connection, items)
        deliveries.defer(connection, self._queue, rows, self._clock.now(), until, counts)

    def give_back(self, connection: Connection, items: list[InboundEvent], now: datetime) -> None:
        """Have the relay send items without a key again. Park the others, until `_find_freed` finds them."""
        rows = self._lock_claimed(connection, items)
        deliveries.release(connection, self._queue, [row for row in rows if row.order_key is None], now)
        deliveries.park(connection, self._queue, [row for row in rows if row.order_key is not None], now)
        # A lost claim's key is checked too, as its delivery may have come again and been parked behind it.
        self._check_keys_of(item.row for item in items)
        kept = set(deliveries.seqs_of(rows))
        if lost := [item.row for item in items if item.row.seq not in kept]:
            delivery_claims.withdraw_blame(connection, self._queue, lost, now)

    def _lock_claimed(self, connection: Connection, items: list[InboundEvent]) -> list[Delivery]:
        """Lock the items' rows, and return those that still have their token."""
        claims = {(item.row.seq, item.token) for item in items}
        rows = deliveries.lock_rows(connection, self._queue, {seq for seq, _ in claims})
        return [row for row in rows if (row.seq, row.token) in claims]

    def report(self, item: InboundEvent, decision: RetryDecision, error: BaseException) -> None:
        (log.warning if decision.uses_attempt else log.debug)(
            f"delivery.{decision.outcome}",
            queue=self.handler.address,
            event_id=item.attributes and item.attributes.id,
            attempt=item.row.attempts + 1,
            code=decision.failure.code,
            error=error,
        )


class OnDeadWork(EventWork):
    """An `on_dead` handler's work: events that died in another queue, each with the failure it died of."""

    kind = "on_dead"

    def _claim(
        self, connection: Connection, rows: list[Delivery], contents: dict[int, Content], room: Room
    ) -> tuple[list[InboundEvent], list[Delivery]]:
        claimed, dealt_with = super()._claim(connection, rows, contents, room)
        died_in = self.handler.queue.on_dead_for or ""
        for item in claimed:
            if last := deliveries.last_failure(connection, died_in, item.row.seq):
                item.death = Failure(code=last.code, attempts=last.attempts, final=True)
        return claimed, dealt_with

    def prepare(self, transaction: Transaction, items: list[InboundEvent], now: datetime) -> Call:
        call = super().prepare(transaction, items, now)
        if items[0].death is None:
            raise GiveUp("NEVER_DEAD")
        return call._replace(arguments=(*call.arguments, items[0].death))
