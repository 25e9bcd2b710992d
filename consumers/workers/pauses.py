"""A process's copy of which queues are paused or postponed, so that one read serves all its workers."""

from collections.abc import Callable
from datetime import datetime
from itertools import count
from threading import Lock

from postwell.db.database import Database
from postwell.db.pipeline import queues
from postwell.db.pipeline.queues import Pause

RELOAD_SECONDS = 0.5


class Pauses:
    def __init__(self, database: Database, on_change: Callable[[], None]) -> None:
        self._database = database
        self._on_change = on_change
        self._by_queue: dict[str, Pause] = {}
        self._stale_at: datetime | None = None
        self._numbers, self._newest_read = count(1), 0
        self._lock = Lock()

    def of(self, queue: str) -> Pause:
        if self._stale_at is None or self._database.clock.now() >= self._stale_at:
            self.reload()
        return self._by_queue.get(queue, Pause())

    def reload(self) -> bool:
        """Read the queues' rows again. A running process does this in a loop, so its workers need not."""
        number = next(self._numbers)
        with self._database.lookup() as connection:
            by_queue = queues.pauses(connection)
        with self._lock:
            before = self._by_queue
            if number > self._newest_read:  # a read that began earlier may end later
                self._by_queue, self._newest_read = by_queue, number
                self._stale_at = self._database.clock.after(2 * RELOAD_SECONDS)
        if before != self._by_queue:
            self._on_change()
        return False
