"""The work of a consumer with partitions.

Its worker reads on past a busy partition: every message becomes a row in its partition's backlog. A free slot
then goes to the next partition, in rotation, that is under its limit. The limit counts claims, so it holds
over all workers.
"""

from contextlib import suppress
from datetime import datetime
from uuid import UUID

from sqlalchemy import Connection

from postwell.consumers.handlers import Consumer
from postwell.consumers.hosting.deadlines import Deadline
from postwell.consumers.hosting.host import Host
from postwell.consumers.hosting.mapping import map_within
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import Postpone, RetryDecision
from postwell.consumers.workers import ordering
from postwell.consumers.workers.event_work import EventWork
from postwell.consumers.workers.inbound import InboundEvent
from postwell.consumers.workers.work import Call, Room
from postwell.contracts import headers
from postwell.contracts.cloudevent import check_label
from postwell.db.database import Database
from postwell.db.pipeline import deliveries, delivery_claims, partitions, queues
from postwell.db.pipeline.deliveries import Delivery, State
from postwell.db.pipeline.partitions import FAILING
from postwell.rabbitmq.broker import Broker, Message
from postwell.runtime.errors import InvalidInput, PostwellError

FUNCTION_SECONDS = 2
_NO_ROW = Delivery(0, State.OWED)


class PartitionWork(EventWork):
    reads_on = True
    poll_seconds = 0.25  # another worker may add to the backlog, or die, and no message says so

    def __init__(self, database: Database, broker: Broker, consumer: Consumer, host: Host) -> None:
        super().__init__(database, broker, consumer)
        self._host = host
        self._has_backlog = False
        self._last_turn = 0
        self._names: dict[Message, str] = {}
        self._probes: set[int] = set()
        """The seqs of the claimed deliveries whose partitions were postponed."""

    @property
    def on_offer(self) -> int:
        return len(self.reader.offers) + self._has_backlog * self.handler.prefetch

    def receive(self) -> None:
        self._intake.receive()
        self._find_freed()
        self._release(list(self._freed.values()))  # they come again as messages, and join their backlogs
        if self.reader.offers:
            self._enqueue(list(self.reader.offers))
        if not self._has_backlog:
            with self._database.lookup() as connection:
                turn = partitions.earliest_turn(connection, self._queue)
            self._has_backlog = turn is not None and turn <= self._turn()

    def let_go(self) -> None:
        self._has_backlog = False
        super().let_go()

    def _turn(self) -> int:
        """Return the present time as a place in the rotation. It rises even while a test stops the clock."""
        self._last_turn = max(self._last_turn, partitions.turn_at(self._clock.now()))
        return self._last_turn

    def _enqueue(self, page: list[Message]) -> None:
        """Add these messages' deliveries to their partitions' backlogs, or park them, and ack them."""
        self._names = {it: self._names[it] for it in page if it in self._names}
        self._name_partitions([message for message in page if message not in self._names])
        with self._database.transaction() as connection:
            if not queues.try_lock(connection, self._queue):
                return
            rows, messages = self._intake.lock_rows(connection, list(self._names))
            heads, now = ordering.heads(connection, self._queue, rows), self._clock.now()
            behind = [row for row in rows if row.seq not in heads]
            deliveries.park(connection, self._queue, behind, now)
            names = {seq: self._names[messages[seq]] for seq in heads}
            deliveries.enqueue(connection, self._queue, names, now, self._turn())
        self._check_keys_of(behind)
        self.reader.ack(list(messages.values()))

    def _name_partitions(self, messages: list[Message]) -> None:
        """Call the app's function for each message, for a short while. The rest are left to the next pass.

        An event for which the function raises or hangs fails later, in a run of its own.
        """
        offers = self.reader.offers
        events = [InboundEvent(_NO_ROW, "", 0, None, 0, it.body, offers[it].attributes) for it in messages]
        names = map_within(
            self._host, self.handler.name, FUNCTION_SECONDS, self._partition_of, events, FAILING
        )
        self._names.update(zip(messages, names, strict=False))

    def _partition_of(self, inbound: InboundEvent) -> str:
        partition, name = self.handler.partition, None
        if callable(partition):
            name = partition(inbound.open(self.handler, _no_connection, self._clock.now()))
        elif inbound.attributes:
            name = headers.read(inbound.attributes.postwellheaders).get(partition or "")
        if name is None or name == "":
            return ""
        with suppress(ValueError):
            if isinstance(name, str | int | UUID):
                return check_label(str(name))
        raise InvalidInput("A partition is None, a number, a UUID, or up to 255 bytes of text.")

    def claim(self, room: Room) -> list[InboundEvent]:
        with self._database.transaction() as connection:
            if not queues.try_lock(connection, self._queue):
                return []
            claims = delivery_claims.count_by_partition(connection, self._queue)
            names, postponed, has_more = partitions.choose(
                connection, self._queue, self._turn(), room.size, claims, self.handler.per_partition
            )
            locked = delivery_claims.lock(connection, self._queue, list(names)).values()
            rows = [row for row in locked if row.state == State.QUEUED]
            claimed, dealt_with = self._claim(connection, rows, {}, room._replace(per_key=1))
            partitions.remove(connection, self._queue, {it.row.seq: names[it.row.seq] for it in claimed})
            now = self._turn()
            self._last_turn += 1
            partitions.change(
                connection, self._queue, {names[row.seq] for row in dealt_with}, now, turn=now + 1
            )
        self._probes.update(it.row.seq for it in claimed if names[it.row.seq] in postponed)
        self._has_backlog = has_more or len(claimed) < len(names)
        return claimed

    def prepare(self, transaction: Transaction, items: list[InboundEvent], now: datetime) -> Call:
        call = super().prepare(transaction, items, now)
        if items[0].row.partition_name == FAILING:
            deadline = Deadline(FUNCTION_SECONDS)
            deadline.start()
            self._partition_of(items[0])
            deadline.stop()
            raise Postpone(1)  # the function works now, so the event can come again and find its partition
        return call

    def finish(self, connection: Connection, items: list[InboundEvent], now: datetime) -> bool:
        is_done, row = super().finish(connection, items, now), items[0].row
        if row.seq in self._probes:
            self._probes.discard(row.seq)
            partitions.change(
                connection, self._queue, [row.partition_name or ""], self._last_turn, is_postponed=False
            )
        return is_done

    def record(self, connection: Connection, item: InboundEvent, decision: RetryDecision) -> bool:
        self._probes.discard(item.row.seq)
        if not (decision.postpones_partition and (until := decision.retry_at(now := self._clock.now()))):
            return super().record(connection, item, decision)
        queues.lock(connection, self._queue)
        if is_claimed := bool(self._lock_claimed(connection, [item])):
            name = item.row.partition_name or ""
            deliveries.enqueue(connection, self._queue, {item.row.seq: name}, now, self._turn())
            partitions.postpone(connection, self._queue, name, until)
        return is_claimed


def _no_connection() -> Connection:
    raise PostwellError("The queue does not know this type.")
