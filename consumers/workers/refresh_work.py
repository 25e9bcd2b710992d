"""A projection's work: how its refresh tasks are claimed, finished, failed and given back."""

import time
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from sqlalchemy import Connection

from postwell.consumers.handlers import Projection
from postwell.consumers.hooks import Kind
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import RetryDecision
from postwell.consumers.workers.queue_reader import QueueReader
from postwell.consumers.workers.work import Call, Claimed, QueueWork, Room
from postwell.db import staging
from postwell.db.database import Database, retry_contention
from postwell.db.pipeline import refresh_backlog, refreshes, versions
from postwell.db.pipeline.refreshes import Task
from postwell.rabbitmq.broker import Broker
from postwell.runtime.errors import ClaimLost
from postwell.runtime.logs import log


@dataclass(eq=False, slots=True)
class Refresh(Claimed[Task]):
    server_started_at: datetime | None = None
    """The start of the server on which the result was written, if the task is completed separately."""


class RefreshWork(QueueWork[Refresh]):
    kind: Kind = "projection"
    noun = "refresh"
    failure_code = "COMPUTE_FAILED"
    reads_snapshot = True
    handler: Projection
    reader: QueueReader[str]

    def __init__(self, database: Database, broker: Broker, projection: Projection) -> None:
        self.handler = projection
        self.reader = QueueReader(broker, projection)
        self._database = database
        self._fence = refreshes.complete
        if not database.backend.UPDATES_PAST_SNAPSHOT:
            self._fence, self.finish_separately = refreshes.keep_claimed, self._complete

    def receive(self) -> None:
        for message in self.reader.take():
            if b"\0" in message.body:  # no key has a NUL, and PostgreSQL would refuse even to look for one
                self.reader.ack([message])
            else:
                self.reader.offers[message] = message.body.decode(errors="replace")

    @retry_contention
    def claim(self, room: Room) -> list[Refresh]:
        page = dict(islice(self.reader.offers.items(), room.size))
        keys, queue, version = set(page.values()), self.handler.queue, self.handler.version
        try:
            with self._database.transaction() as connection:
                now = self._database.clock.now()
                tasks = refreshes.claim(
                    connection, queue, keys, room.token, now, suspects=room.for_suspect, version=version
                )
                is_all = len(tasks) == len(keys)
                left = {} if is_all else refresh_backlog.suspects_among(connection, queue, keys, now)
        except versions.Outdated:  # the worker's throttle sees the newer version within a second
            self.let_go()
            return []
        self.reader.ack([message for message, key in page.items() if key not in left])
        self.suspicion = next((left[key] for key in page.values() if key in left), 0)
        return [Refresh(task, room.token, task.key, None, time.monotonic()) for task in tasks]

    def prepare(self, transaction: Transaction, items: list[Refresh], now: datetime) -> Call:
        return Call((self.handler.argument(self.keys(items)),))

    def finish(self, connection: Connection, items: list[Refresh], now: datetime) -> bool:
        """Check the claim. The check locks the tasks, so it comes last and delays writers only briefly."""
        items[0].server_started_at = self._database.backend.started_at(connection)
        if not self.finish_separately and (requests := staging.requested_refreshes(connection)):
            refreshes.lock_with_requests(connection, _tasks(items), requests)
        return self._fence(connection, _tasks(items))

    def _complete(self, connection: Connection, items: list[Refresh]) -> None:
        if self._database.backend.started_at(connection) != items[0].server_started_at:
            raise ClaimLost("A failover may have lost the result.")
        refreshes.complete(connection, _tasks(items))

    def keys(self, items: list[Refresh]) -> list[str]:
        return [item.row.key for item in items]

    def record(self, connection: Connection, item: Refresh, decision: RetryDecision) -> bool:
        retry_at = decision.retry_at(now := self._database.clock.now())
        if retry_at and not decision.uses_attempt:
            return refreshes.postpone(connection, [item.row], retry_at, decision.failure.code)
        return refreshes.fail(connection, item.row, decision.failure, now, retry_at)

    def defer(self, connection: Connection, items: list[Refresh], until: datetime, counts: bool) -> None:
        refreshes.defer(connection, _tasks(items), until, counts)

    def give_back(self, connection: Connection, items: list[Refresh], now: datetime) -> None:
        refreshes.postpone(connection, _tasks(items), now)
        refreshes.withdraw_blame(connection, _tasks(items), now)

    def report(self, item: Refresh, decision: RetryDecision, error: BaseException) -> None:
        if decision.uses_attempt:
            outcome = "refresh.gave_up" if decision.retry_after is None else "refresh.failed"
            log.warning(outcome, queue=self.handler.address, attempt=item.row.attempts + 1, error=error)


def _tasks(items: list[Refresh]) -> list[Task]:
    return [item.row for item in items]
