"""One view across the outbox, the deliveries, the refresh tasks, the processes and the broker."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import Connection

from postwell.db.pipeline import (
    backlog,
    deliveries,
    events,
    leases,
    partitions,
    queues,
    refresh_backlog,
    refreshes,
    scheduled,
    sql_outbox,
)
from postwell.db.pipeline.processes import Process
from postwell.db.pipeline.queues import Queue
from postwell.ops.inspecting.jobs import JobStatus, read_jobs
from postwell.ops.inspecting.links import Link, age, read_links
from postwell.ops.pipeline import Pipeline
from postwell.rabbitmq.broker import Counts
from postwell.runtime.errors import Unavailable

_SPECIAL_PARTITIONS = {"": "(none)", partitions.FAILING: "(its function fails)"}


@dataclass(frozen=True)
class Outbox:
    backlog: int
    oldest_seconds: float | None
    scheduled: int
    unrouted: int
    relay_active: bool
    declined: int
    """How many events a full queue declined, and are to be sent again."""


@dataclass(frozen=True)
class PartitionBacklog:
    name: str
    queued: int
    postponed_seconds: float | None


@dataclass(frozen=True)
class Handler:
    paused: bool
    lag_seconds: float | None
    """How long ago the oldest delivery that is owed, queued or claimed was sent."""
    running_seconds: float | None
    """How long the longest-running call of the handler has run."""
    running_event: str | None
    full: bool
    """Whether the broker declines messages for the queue."""
    postponed_seconds: float | None
    """How much longer the queue is postponed. At 0, runs go one at a time until one succeeds."""
    workers: int
    """How many live processes work on the queue."""
    rate: str | None
    """The rate limit that its workers keep to."""
    partitions: list[PartitionBacklog]
    """The partitions with the largest backlogs."""


@dataclass(frozen=True)
class Status:
    """The state of the pipeline. If a server is down, the fields that come from it are None or empty."""

    database: str
    broker: str
    outbox: Outbox | None = None
    deliveries: dict[str, dict[str, int]] = field(default_factory=dict)
    """The counts of open deliveries, by queue and state. Followers' queues are included."""
    refreshes: dict[str, dict[str, int]] = field(default_factory=dict)
    """The counts of refresh tasks, by projection and state."""
    handlers: dict[str, Handler] = field(default_factory=dict)
    processes: list[Process] = field(default_factory=list)
    queues: dict[str, Counts] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    """Sentences that say why a figure is unknown, or why work has stopped."""
    jobs: list[JobStatus] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)


def read_status(pipeline: Pipeline, *, with_completed: bool = False) -> Status:
    """Read the status. Completed refreshes are counted only on request, as there may be very many."""
    status = read_from_database(pipeline, with_completed=with_completed)
    counts = read_from_broker(pipeline, status)
    notes = dict.fromkeys(found.note for found in counts.values() if found.note)
    return replace(status, queues=counts, problems=[*status.problems, *notes])


def read_from_database(pipeline: Pipeline, *, with_completed: bool = False) -> Status:
    """Read the database's part of the status. It lists the broker's queues, with their counts unknown."""
    states = tuple(refreshes.State) if with_completed else refreshes.OUTSTANDING
    status = Status(pipeline.database.address, pipeline.broker.address)
    try:
        processes = pipeline.processes.alive()
        with pipeline.database.snapshot() as connection:
            known = list(queues.load(connection).values())
            return replace(
                _from_database(status, connection, known, processes, pipeline.database.clock.now()),
                refreshes=_refreshes(connection, known, states),
                queues={address: Counts() for queue in known for address in queue.addresses},
                problems=[failure for process in processes for failure in process.failures()],
            )
    except Unavailable as error:
        return replace(status, problems=[str(error)])


def read_from_broker(pipeline: Pipeline, status: Status) -> dict[str, Counts]:
    """Count the queues that `status` lists or, if the database did not answer, those that the broker has."""
    addresses = list(status.queues)
    if status.outbox is None:
        with suppress(Unavailable):
            addresses = pipeline.broker.addresses()
    return queue_counts(pipeline, addresses)


def queue_counts(pipeline: Pipeline, addresses: list[str]) -> dict[str, Counts]:
    try:
        return pipeline.broker.counts(addresses)
    except Unavailable as error:
        return dict.fromkeys(addresses, Counts(note=str(error)))


def _from_database(
    status: Status, connection: Connection, known: list[Queue], processes: list[Process], now: datetime
) -> Status:
    outbox = Outbox(
        backlog=events.count(connection, events.State.PENDING) + sql_outbox.count_waiting(connection),
        oldest_seconds=age(events.oldest_pending_at(connection), now),
        scheduled=scheduled.count(connection),
        unrouted=events.count(connection, events.State.UNROUTED),
        relay_active=leases.current_holder(connection, leases.RELAY, now) is not None,
        declined=events.count(connection, events.State.DECLINED),
    )
    return replace(
        status,
        outbox=outbox,
        deliveries={
            queue.address: _with_zeros(deliveries.OPEN, backlog.count_open(connection, queue.name))
            for queue in queues.load(connection, with_remote=True).values()
            if not queue.is_projection
        },
        handlers={queue.address: _handler(connection, queue, processes, now) for queue in known},
        processes=processes,
        jobs=read_jobs(connection, processes, now),
        links=read_links(connection, now),
    )


def _refreshes(
    connection: Connection, known: list[Queue], states: Collection[refreshes.State]
) -> dict[str, dict[str, int]]:
    tasks = refresh_backlog.count_by_state(connection, states)
    projections = sorted({*tasks, *(queue.handler for queue in known if queue.is_projection)})
    return {name: _with_zeros(states, tasks.get(name, {})) for name in projections}


def _handler(connection: Connection, queue: Queue, processes: list[Process], now: datetime) -> Handler:
    if queue.is_projection:
        oldest = refresh_backlog.oldest_sent_at(connection, queue.handler)
    else:
        states = (deliveries.State.OWED, deliveries.State.QUEUED, deliveries.State.CLAIMED)
        oldest = min(
            filter(None, (backlog.oldest_sent_at(connection, queue.name, it) for it in states)), default=None
        )
    runs = [run for process in processes if (run := process.running.get(queue.address))]
    longest = min(runs, key=lambda run: run.since, default=None)
    since, event_id = (longest.since, longest.event_id) if longest else (None, None)
    postponed = age(now, queue.postponed_until) if queue.postponed_until else None
    workers = [process for process in processes if queue.address in process.queues]
    rate = workers[-1].rates.get(queue.address) if workers else None
    lag, running = age(oldest, now), age(since, now)
    largest = [
        PartitionBacklog(_SPECIAL_PARTITIONS.get(name, name), size, age(now, until) if until else None)
        for name, size, until in (
            partitions.largest(connection, queue.name, now) if queue.is_partitioned else []
        )
    ]
    return Handler(
        queue.paused, lag, running, event_id, queue.is_full, postponed, len(workers), rate, largest
    )


def _with_zeros(states: Iterable[str], counts: dict[str, int]) -> dict[str, int]:
    return {str(state): counts.get(state, 0) for state in states}
