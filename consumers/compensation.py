"""The scan that repairs whatever a crash, a purge or a wiped broker left undone. It skips locked rows."""

from collections.abc import Iterable
from datetime import timedelta

from postwell.consumers import rebuilding
from postwell.consumers.handlers import Projection
from postwell.consumers.setbacks import CRASHES_ALLOWED, HANDLER_ERRORS
from postwell.db.database import Database
from postwell.db.pipeline import deliveries, queues, refreshes
from postwell.db.pipeline.queues import Queue
from postwell.db.pipeline.resending import Patience
from postwell.rabbitmq.broker import Broker
from postwell.runtime.errors import Unavailable
from postwell.runtime.logs import log
from postwell.runtime.settings import Settings


class Compensation:
    def __init__(
        self, database: Database, broker: Broker, projections: Iterable[Projection], settings: Settings
    ) -> None:
        self._database = database
        self._broker = broker
        self._projections = list(projections)
        self._limit = settings.compensation_limit
        self._resend_after = timedelta(seconds=settings.resend_seconds)

    def run_once(self) -> bool:
        """True if another pass should follow at once."""
        with self._database.read() as connection:
            known = queues.load(connection).values()
        # What needs only the database comes first, so that it goes on while the broker is down.
        repairs = [self._recover_claims(q) if q.is_projection else self._release_parked(q) for q in known]
        self._request_stale()
        repairs += [self._resend_lost(queue) for queue in known]
        return any(repairs)

    def _recover_claims(self, queue: Queue) -> bool:
        with self._database.read() as connection:
            expired = refreshes.expired(connection, queue.handler, self._database.clock.now(), self._limit)
        if not expired:
            return False
        with self._database.transaction() as connection:
            held = refreshes.hold_unchanged(connection, expired)
            count = held and refreshes.expire(connection, held, self._database.clock.now(), CRASHES_ALLOWED)
        return _report("claims_expired", queue, count or 0)

    def _release_parked(self, queue: Queue) -> bool:
        with self._database.read() as connection:
            parked = deliveries.parked_at_head(connection, queue.name, self._limit)
        if not parked:
            return False
        with self._database.transaction() as connection:
            held = deliveries.hold_unchanged(connection, queue.name, parked)
            deliveries.release(connection, queue.name, held, self._database.clock.now())
        _report("released", queue, len(held))
        # Workers on long lines always leave some head to find, and each look reads every parked row.
        return len(held) == self._limit

    def _request_stale(self) -> None:
        for projection in self._projections:
            try:
                rebuilding.request_stale(self._database, projection, self._limit)
            except Unavailable:
                raise
            except HANDLER_ERRORS as error:
                log.error("compensation.stale_failed", queue=projection.queue.address, error=error)

    def _resend_lost(self, queue: Queue) -> bool:
        ready = self._broker.ready(queue.address)
        if ready is None:
            self._broker.declare(queue)
            log.warning("compensation.declared", queue=queue.address)
        if queue.paused:
            return False
        patience = Patience(self._database.clock.now(), self._resend_after, queue_is_empty=not ready)
        resend = self._resend_wake_ups if queue.is_projection else self._resend_deliveries
        return _report("resent", queue, resend(queue, patience))

    def _resend_deliveries(self, queue: Queue, patience: Patience) -> int:
        with self._database.read() as connection:
            lost = deliveries.lost(connection, queue.name, patience, self._limit)
        if not lost:
            return 0
        with self._database.transaction() as connection:
            held = deliveries.hold_unchanged(connection, queue.name, lost)
            deliveries.send_again(connection, queue.name, held, patience.now)
        return len(held)

    def _resend_wake_ups(self, queue: Queue, patience: Patience) -> int:
        with self._database.read() as connection:
            lost = refreshes.lost(connection, queue.handler, patience, self._limit)
        if not lost:
            return 0
        with self._database.transaction() as connection:
            if held := refreshes.hold_unchanged(connection, lost):
                refreshes.send_again(connection, held, patience.now)
        return len(held)


def _report(repair: str, queue: Queue, count: int) -> bool:
    if count:
        log.info(f"compensation.{repair}", queue=queue.address, count=count)
    return count > 0
