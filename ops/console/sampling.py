"""Samples throughput and backlog for the plots. The samples are kept only in the console's memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event

from postwell.db.pipeline import backlog, deliveries, events, refresh_backlog, refreshes
from postwell.ops.pipeline import Pipeline
from postwell.ops.running.registry import REMEMBERED_FOR
from postwell.runtime.loop import Loop, Pool
from postwell.runtime.outages import Outages

SAMPLE_SECONDS = 3
MOST_SAMPLES = 400


@dataclass(frozen=True)
class Sample:
    at: float
    committed: int
    handled: int
    """`committed` and `handled` are running totals, so that dropping samples does not distort a rate."""
    outbox: int
    waiting: dict[str, int]
    dead: dict[str, int]


class Sampler:
    def __init__(self, pipeline: Pipeline) -> None:
        self.samples: list[Sample] = []
        self._pipeline = pipeline
        self._handled_by: dict[str, int] = {}
        self._handled = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = Event()
        pool = Pool([Loop("sampling", self.run_once, SAMPLE_SECONDS)], 1, stop, Outages())
        pool.start()
        try:
            yield
        finally:
            stop.set()
            pool.join()

    def run_once(self) -> bool:
        handled_by = {p.id: p.handled for p in self._pipeline.processes.alive(or_lately=REMEMBERED_FOR)}
        self._handled += sum(count - self._handled_by.get(id, 0) for id, count in handled_by.items())
        self._handled_by = handled_by
        kept = self.samples if len(self.samples) < MOST_SAMPLES else self._thinned()
        self.samples = [*kept, self._sample()]  # a new list, as pages may be reading the old one
        return False

    def _sample(self) -> Sample:
        waiting, dead, known = {}, {}, self._pipeline.queues()
        with self._pipeline.database.snapshot() as connection:
            tasks = refresh_backlog.count_by_state(connection)
            for queue in known:
                if queue.is_projection:
                    counts, stuck = tasks.get(queue.handler, {}), str(refreshes.State.FAILED)
                else:
                    counts, stuck = backlog.count_open(connection, queue.name), deliveries.State.DEAD
                dead[queue.address] = counts.pop(stuck, 0)
                waiting[queue.address] = sum(counts.values())
            outbox = events.count(connection, events.State.PENDING)
            return Sample(time.time(), events.last_seq(connection), self._handled, outbox, waiting, dead)

    def _thinned(self) -> list[Sample]:
        """Return about half of the samples, spread evenly over the whole time."""
        kept, gap = self.samples[:1], (self.samples[-1].at - self.samples[0].at) / (MOST_SAMPLES / 2)
        for sample in self.samples:
            if sample.at - kept[-1].at >= gap:
                kept.append(sample)
        return kept
