"""Loops that repeat one short pass of work, and the threads that run them and retry after errors."""

import random
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from threading import Condition, Event, Thread

from postwell.runtime.errors import Contention
from postwell.runtime.logs import log
from postwell.runtime.outages import Outages

SHORTEST_PAUSE = 0.002
LONGEST_BACKOFF = 2


@dataclass(eq=False)
class Loop:
    name: str
    run_once: Callable[[], bool]
    """Makes one pass. It returns True if it found work, and the next pass then starts at once."""
    pause: float = 1
    """Seconds between idle passes, unless it is woken."""
    eager: bool = False
    """Whether the pauses are short after work, and grow toward `pause` while the loop is idle."""

    is_running: bool = field(default=False, init=False)
    due_at: float = field(default=0, init=False)
    worked_at: float = field(default=0, init=False)
    backoff: float = field(default=0, init=False)
    backoff_ends: float = field(default=0, init=False)
    pool: "Pool | None" = field(default=None, init=False)

    @property
    def next_pass_at(self) -> float:
        return max(self.due_at, self.backoff_ends)

    def wake(self, after: float = 0) -> None:
        """Schedule a pass, from any thread. It follows any pass or backoff that is under way."""
        at = time.monotonic() + after
        if self.pool and at < self.due_at:
            self.pool.bring_forward(self, at)


class Pool:
    """Runs loops on `size` threads. One loop's passes never overlap."""

    def __init__(self, loops: Iterable[Loop], size: int, stop: Event, outages: Outages) -> None:
        self._loops = list(loops)
        self._stop = stop
        self._outages = outages
        self._changed = Condition()
        self._threads = [
            Thread(target=self._serve, name="postwell-loop", daemon=True) for _ in self._loops[:size]
        ]

    def start(self) -> None:
        for loop in self._loops:
            loop.pool = self
        for thread in self._threads:
            thread.start()

    def join(self, timeout: float | None = None) -> None:
        """Once `stop` is set, wait for the passes under way."""
        with self._changed:
            self._changed.notify_all()
        for thread in self._threads:
            thread.join(timeout)

    def bring_forward(self, loop: Loop, at: float) -> None:
        with self._changed:
            loop.due_at = min(loop.due_at, at)
            if not loop.is_running:
                self._changed.notify()

    def _serve(self) -> None:
        while loop := self._next():
            try:
                busy, failed = loop.run_once(), False
                self._outages.note_success(loop)
            except BaseException as error:
                busy, failed = False, True
                if isinstance(error, Contention) and not loop.backoff:  # one deadlock now and then is normal
                    log.info("loop.contended", loop=loop.name)
                else:
                    self._outages.note_failure(loop, error)
            self._pace(loop, busy, failed)

    def _next(self) -> Loop | None:
        """Wait for the loop that is due first and return it, or None once `stop` is set."""
        with self._changed:
            while not self._stop.is_set():
                idle = [loop for loop in self._loops if not loop.is_running]
                loop, now = min(idle, key=attrgetter("next_pass_at")), time.monotonic()
                if loop.next_pass_at <= now:
                    loop.is_running, loop.due_at = True, now + loop.pause
                    if len(idle) > 1:
                        self._changed.notify()  # another thread takes over the wait for the other loops
                    return loop
                self._changed.wait(loop.next_pass_at - now)
            return None

    def _pace(self, loop: Loop, busy: bool, failed: bool) -> None:
        with self._changed:
            now = time.monotonic()
            loop.is_running = False
            loop.backoff = min(2 * loop.backoff or 0.1, LONGEST_BACKOFF) if failed else 0
            if failed:
                loop.due_at, loop.backoff_ends = now, now + loop.backoff + random.uniform(0, 0.1)
            elif busy:
                loop.due_at = loop.worked_at = now
            elif loop.eager:
                loop.due_at = min(loop.due_at, now + max(SHORTEST_PAUSE, (now - loop.worked_at) / 16))
