"""The state of the whole pipeline, for Prometheus."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from threading import Lock, Thread
from typing import Generic, TypeVar

from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.registry import Collector

from postwell.db.database import answering_within
from postwell.ops.inspecting.links import Link
from postwell.ops.inspecting.status import Status, read_from_broker, read_from_database
from postwell.ops.pipeline import Pipeline
from postwell.rabbitmq.broker import Counts
from postwell.runtime.errors import Unavailable
from postwell.runtime.logs import log

SCRAPE_SECONDS = 9  # Prometheus gives up after 10
DATABASE_SECONDS = 6
"""The database's share of a scrape. It is asked first, and must leave the broker time to answer."""

T = TypeVar("T")


class _Reader(Generic[T]):
    """Reads from one server in a thread, so that a scrape can give up in time if the server is silent."""

    def __init__(self, server: str) -> None:
        self._server = server
        self._reading: Future[T] | None = None
        self._starting = Lock()

    def read(self, ask: Callable[[], T], seconds: float) -> T | None:
        """Return the answer, or None if none came in time. A read that is still under way is shared."""

        def fill(reading: Future[T]) -> None:
            try:
                reading.set_result(ask())
            except Exception as error:
                reading.set_exception(error)

        with self._starting:
            if self._reading is None or self._reading.done():
                self._reading = Future()
                Thread(target=fill, args=(self._reading,), name="scrape", daemon=True).start()
            reading = self._reading
        try:
            return reading.result(seconds)
        except TimeoutError:
            log.warning("scrape.timed_out", server=self._server)
            return None
        except Unavailable:
            return None


class PipelineGauges(Collector):
    """Reports the status as gauges at each scrape. A figure that cannot be read is left out, never 0."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._database = _Reader[Status]("database")
        self._broker = _Reader[dict[str, Counts] | None]("broker")

    def collect(self) -> Iterator[GaugeMetricFamily]:
        deadline = time.monotonic() + SCRAPE_SECONDS
        unknown = Status(self._pipeline.database.address, self._pipeline.broker.address)
        status = self._database.read(self._ask_database, DATABASE_SECONDS) or unknown
        counts = self._broker.read(lambda: self._ask_broker(status), deadline - time.monotonic())
        return self._gauges(replace(status, queues=counts or {}), broker_up=counts is not None)

    @answering_within(DATABASE_SECONDS)
    def _ask_database(self) -> Status:
        return read_from_database(self._pipeline)

    def _ask_broker(self, status: Status) -> dict[str, Counts] | None:
        """Return the queues' counts, or None if the broker could count none of them."""
        if counts := read_from_broker(self._pipeline, status):
            return counts if any(it.ready is not None or it.missing for it in counts.values()) else None
        self._pipeline.broker.version()  # with no queue to count, this shows whether the broker answers
        return {}

    def _gauges(self, status: Status, *, broker_up: bool) -> Iterator[GaugeMetricFamily]:
        queues, handlers = status.queues.items(), status.handlers.items()
        up = [("database", status.outbox is not None), ("broker", broker_up)]
        yield _gauge("server_up", "Whether the server answers.", "server", rows=up)
        if outbox := status.outbox:
            waiting = [
                ("pending", outbox.backlog),
                ("scheduled", outbox.scheduled),
                ("unrouted", outbox.unrouted),
                ("declined", outbox.declined),
            ]
            yield _gauge("outbox_events", "Events that have not reached a queue.", "state", rows=waiting)
            yield _gauge(
                "outbox_lag_seconds", "Age of the oldest pending event.", rows=[(outbox.oldest_seconds or 0,)]
            )
            yield _gauge("relay_active", "Whether a relay holds the lease.", rows=[(outbox.relay_active,)])
        yield _gauge("deliveries", "Open deliveries.", "queue", "state", rows=_flat(status.deliveries))
        yield _gauge("refreshes", "Refresh tasks.", "projection", "state", rows=_flat(status.refreshes))
        for name in ("ready", "unacked", "consumers"):
            rows = [(queue, getattr(counts, name)) for queue, counts in queues]
            yield _gauge(f"queue_{name}", f"The broker's count of {name}.", "queue", rows=rows)
        for name, about in [
            ("lag_seconds", "Age of the oldest message that is waiting."),
            ("running_seconds", "Age of the longest-running handler."),
            ("paused", "Whether an operator has paused the queue."),
            ("postponed_seconds", "How much longer its handler has asked the queue to wait."),
            ("full", "Whether the broker declines messages for the queue."),
            ("workers", "How many live processes work on the queue."),
        ]:
            rows = [(queue, getattr(handler, name) or 0) for queue, handler in handlers]
            yield _gauge(f"queue_{name}", about, "queue", rows=rows)
        # The label is `name`, as Prometheus reserves `job`.
        failed = [(job.name, job.failure is not None) for job in status.jobs]
        yield _gauge("job_failed", "Whether the job's last attempt failed.", "name", rows=failed)
        overdue = [(job.name, job.overdue_seconds) for job in status.jobs]
        yield _gauge("job_overdue_seconds", "For how long the job has been due.", "name", rows=overdue)
        yield from _link_gauges(status.links)


def _link_gauges(links: list[Link]) -> Iterator[GaugeMetricFamily]:
    def gauge(name: str, about: str, read: Callable[[Link], float | None]) -> GaugeMetricFamily:
        rows = [(link.producer, f"queue.{link.queue}", link.side, read(link)) for link in links]
        return _gauge(f"link_{name}", about, "producer", "queue", "side", rows=rows)

    yield gauge(
        "lag_seconds",
        "Age of the oldest event that the follower does not hold.",
        lambda link: None if link.heard_seconds is None else link.lag_seconds or 0,
    )
    yield gauge("silent_seconds", "How long ago the other side was heard.", lambda link: link.heard_seconds)
    yield gauge(
        "broken",
        "Whether the link has a problem or has lapsed, or its producer has not recorded it.",
        lambda link: link.state in ("problem", "lapsed", "not recorded"),
    )


def _gauge(name: str, about: str, *labels: str, rows: Iterable[tuple[object, ...]]) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"postwell_{name}", about, labels=labels)
    for *values, number in rows:
        if isinstance(number, int | float):
            gauge.add_metric([str(value) for value in values], number)
    return gauge


def _flat(counts: dict[str, dict[str, int]]) -> list[tuple[str, str, int]]:
    return [(name, state, count) for name, by_state in counts.items() for state, count in by_state.items()]
