"""Tracks which of a process's loops wait for a server, and which keep failing."""

import math
import time
from dataclasses import dataclass, field
from threading import Lock
from typing import Protocol

from postwell.runtime.errors import Contention, Transient, Unavailable
from postwell.runtime.failure import explained
from postwell.runtime.logs import log

FAILING_AFTER = 5
"""A loop counts as failing once this many of its passes have failed in close succession."""
CLOSE_SECONDS = 2


class Named(Protocol):
    name: str


@dataclass
class _Streak:
    failures: int = 0
    reason: str = ""
    is_transient: bool = False
    ends_at: float = math.inf
    """When the streak is over: shortly after a success, as that pass may have missed the failing work."""
    servers: set[str] = field(default_factory=set)
    """The servers that the loop has found gone since its last success."""


class Outages:
    """Logs a loop's errors. That a server is gone, and is back, is logged once for all loops."""

    def __init__(self) -> None:
        self._streaks: dict[Named, _Streak] = {}
        self._lock = Lock()

    def servers(self) -> list[str]:
        with self._lock:
            return sorted(self._awaited())

    def failing(self, *, transient_too: bool = True) -> dict[str, str]:
        """Return the last error of each loop that keeps failing, by the loop's name."""
        with self._lock:
            return {
                loop.name: streak.reason
                for loop, streak in self._streaks.items()
                if streak.failures >= FAILING_AFTER and time.monotonic() < streak.ends_at
                if transient_too or not streak.is_transient
            }

    def note_failure(self, loop: Named, error: BaseException) -> None:
        with self._lock:
            if isinstance(error, Contention):
                log.info("loop.contended", loop=loop.name)
            elif not isinstance(error, Unavailable):
                log.error("loop.failed", loop=loop.name, error=error, reason=explained(error))
            elif error.server not in self._awaited():
                log.warning("outage.began", reason=str(error))
            streak = self._streaks.get(loop)
            if streak is None or streak.ends_at <= time.monotonic():
                streak = self._streaks[loop] = _Streak()
            streak.failures += 1
            streak.reason, streak.is_transient = explained(error), isinstance(error, Transient)
            streak.ends_at = math.inf
            if isinstance(error, Unavailable):
                streak.servers.add(error.server)

    def note_success(self, loop: Named) -> None:
        with self._lock:
            if (streak := self._streaks.get(loop)) and streak.ends_at == math.inf:
                servers, streak.servers = streak.servers, set()
                streak.ends_at = time.monotonic() + (0 if servers else CLOSE_SECONDS)
                for server in servers - self._awaited():
                    log.info("outage.ended", server=server)

    def _awaited(self) -> set[str]:
        return {server for streak in self._streaks.values() for server in streak.servers}
