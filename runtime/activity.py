"""What one process is doing and has done: for `status`, the console and Prometheus."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Counter, Histogram
from structlog.contextvars import bind_contextvars, reset_contextvars

_SECONDS = (0.005, 0.025, 0.1, 0.5, 1, 5, 15, 60, 300)


class Running(NamedTuple):
    queue: str
    event_id: str | None
    began: float

    @property
    def seconds(self) -> float:
        return time.monotonic() - self.began


class Activity:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        self.handled = 0
        self._lock = Lock()
        self._runs: dict[int, Running] = {}
        self._published = Counter(
            "postwell_published", "Events that the relay took from the outbox.", registry=self.registry
        )
        self._outcomes = Counter(
            "postwell_outcomes",
            "Events and refresh keys, by how an attempt ended: done, postponed, failed or dead.",
            ["queue", "outcome"],
            registry=self.registry,
        )
        self._seconds = Histogram(
            "postwell_handler_seconds",
            "One call of a handler.",
            ["queue"],
            registry=self.registry,
            buckets=_SECONDS,
        )
        self._outcomes_of, self._seconds_of = cache(self._outcomes.labels), cache(self._seconds.labels)

    def expect(self, queue: str) -> None:
        """Create a queue's counters at 0, as Prometheus sees no rise in a series that starts at 1."""
        for outcome in ("done", "postponed", "failed", "dead"):
            self._outcomes.labels(queue, outcome)

    @contextmanager
    def running(self, queue: str, event_id: str | None = None) -> Iterator[None]:
        """Record and time a handler's call, and add its queue and event id to the app's structlog lines."""
        run = Running(queue, event_id, time.monotonic())
        self._runs[id(run)] = run
        before = bind_contextvars(queue=queue, event_id=event_id)
        try:
            yield
        finally:
            reset_contextvars(**before)
            del self._runs[id(run)]
            self._seconds_of(queue).observe(run.seconds)

    def count(self, queue: str | None, outcome: str, number: int = 1) -> None:
        if queue is None:
            return
        self._outcomes_of(queue, outcome).inc(number)
        if outcome == "done":
            with self._lock:
                self.handled += number

    def count_published(self, number: int) -> None:
        self._published.inc(number)

    def longest_runs(self) -> dict[str, Running]:
        oldest_last = sorted(self._runs.copy().values(), key=lambda run: -run.began)
        return {run.queue: run for run in oldest_last}
