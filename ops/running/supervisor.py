"""The relay, workers and schedulers that one process runs, each as a loop."""

import math
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from threading import TIMEOUT_MAX, Event, Timer
from typing import Any

from postwell.consumers import App
from postwell.consumers.handlers import Consumer, Handler, Projection, QueueHandler
from postwell.consumers.hosting.host import Host
from postwell.consumers.hosting.threads import HandlerThreads
from postwell.consumers.schedules import Every
from postwell.consumers.upkeep.compensation import Compensation
from postwell.consumers.upkeep.pruning import Pruner
from postwell.consumers.upkeep.recovery import Recovery
from postwell.consumers.workers.event_work import EventWork, OnDeadWork
from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.job_worker import JobWorker
from postwell.consumers.workers.partition_work import PartitionWork
from postwell.consumers.workers.pauses import RELOAD_SECONDS, Pauses
from postwell.consumers.workers.refresh_work import RefreshWork
from postwell.consumers.workers.throttle import Throttle
from postwell.consumers.workers.work import QueueWork
from postwell.consumers.workers.worker import Worker
from postwell.db.database import BRIEF_SECONDS, PAST_A_LOCK_WAIT_SECONDS, answering_within, on_own_connection
from postwell.db.pipeline import jobs as job_rows
from postwell.db.pipeline import queues
from postwell.ops.pipeline import Pipeline
from postwell.ops.running import budget, deployment
from postwell.ops.running.heartbeat import BEAT_SECONDS, HeartbeatWriter
from postwell.producers.relay import Relay
from postwell.producers.relay.links import lapsing
from postwell.producers.relay.listener import Listener
from postwell.runtime.activity import Activity
from postwell.runtime.errors import InvalidInput, SetupError, Stopped, Transient
from postwell.runtime.logs import log
from postwell.runtime.loop import Loop, Pool
from postwell.runtime.outages import Outages

RELAY_PAUSE_SECONDS = 0.2
UNTIL_WOKEN_SECONDS = 3600
WORKER_PAUSE_SECONDS = 10  # a worker is woken sooner by a message, or by a pause or its end
GATHER_MARKS_SECONDS, GATHER_RECEIPTS_SECONDS = 0.05, 0.5
POLL_SECONDS = 0.02
MOST_ABANDONED_THREADS = 64
MOST_STUCK_CHECKS = 15

_briefly, _patiently = answering_within(BRIEF_SECONDS), answering_within(PAST_A_LOCK_WAIT_SECONDS)


class Role(StrEnum):
    RELAY = "relay"
    WORKER = "worker"
    SCHEDULER = "scheduler"


class Supervisor:
    def __init__(
        self, pipeline: Pipeline, app: App, roles: Collection[Role] = tuple(Role), only: Collection[str] = ()
    ) -> None:
        database, broker, settings = pipeline.database, pipeline.broker, pipeline.settings
        self.pipeline = pipeline
        self.roles = roles
        self.activity, self.outages = Activity(), Outages()
        self.host, self.pauses = Host(database), Pauses(database, self._wake_workers)
        handlers = _chosen(app, only) if Role.WORKER in roles else []
        jobs = list(app.jobs.values()) if Role.SCHEDULER in roles else []
        connections = budget.permits_for(settings, len(handlers) + len(jobs))
        self.executor = Executor(database, self.host, self.activity, connections)
        self.executor.quarantine.longest_timeout = max((it.timeout for it in (*handlers, *jobs)), default=0)
        self._app = app
        self._queue_names, self._job_names = {it.queue.name for it in handlers}, {it.full_name for it in jobs}
        self._stuck_checks = 0
        self._fault: str | None = None
        patience = lapsing.patience(settings.history_days)
        self.relay = Relay(database, broker, settings.lease_seconds, self.activity.count_published, patience)
        relay_once = on_own_connection()(_patiently(self.relay.run_once))
        self._relay_loop = Loop("relay", relay_once, RELAY_PAUSE_SECONDS, eager=True)
        self._listener = Listener(database, self._relay_loop.wake)
        self.workers = {handler.queue.handler: self._worker_for(handler) for handler in handlers}
        projections = [handler for handler in app.handlers.values() if isinstance(handler, Projection)]
        self.compensation = Compensation(database, self.host, broker, projections, settings)
        self.pruner = Pruner(database, settings.history_days)
        self.jobs = {job: JobWorker(self.executor, job) for job in app.jobs.values()}
        self.heartbeat = HeartbeatWriter(pipeline, self.executor, roles, handlers, jobs, self.outages.failing)
        self._listed = [it for it in projections if it.stale or it.version]
        self.recovery = Recovery(
            database, pipeline.processes.heartbeats, self.executor.tokens, self.heartbeat.lease_seconds
        )

    def open(self, *, compensate: bool = False) -> None:
        """Enter the app's lifespan, if this process runs any of its code."""
        handlers: list[Handler] = [worker.handler for worker in self.workers.values()]
        handlers += self.jobs if Role.SCHEDULER in self.roles else []
        handlers += self._listed if Role.SCHEDULER in self.roles or compensate else []
        self.host.open(self._app, handlers)

    def run_once(self) -> bool:
        """Make one pass of the relay and of each worker, in the calling thread."""
        return any([self.relay.run_once(), *(worker.run_once() for worker in self.workers.values())])

    @contextmanager
    def running(self, stop: Event, *, compensate: bool = False, grace: float = math.inf) -> Iterator[None]:
        """Run the loops in threads until the block ends. Runs then have `grace` seconds to finish."""
        self.open(compensate=compensate)
        self.heartbeat.beat()
        # Check after the first heartbeat, so that of two machines that start together, one sees the other.
        try:
            self.pipeline.require_same_broker()
        except SetupError:
            self.heartbeat.close()
            raise
        self.host.threads = HandlerThreads()
        self.pipeline.database.most_connections = budget.for_runs(self.pipeline.settings) + budget.RESERVED
        finished, workers = Event(), list(self._worker_loops())
        # Each pool has threads of its own, so that its loops never wait for another pool's.
        pools = [Pool([loop], 1, stop, self.outages) for loop in (*self._job_loops(), *self._relay_loops())]
        pools.append(Pool(self._upkeep_loops(compensate), 1, stop, self.outages))
        last_pools = [
            Pool(workers, budget.WORKER_THREADS, finished, self.outages),
            Pool([Loop("heartbeat", _briefly(self.heartbeat.beat), BEAT_SECONDS)], 1, finished, self.outages),
            Pool(self._housekeeping_loops(stop), 1, finished, self.outages),
        ]
        for pool in (*pools, *last_pools):
            pool.start()
        try:
            yield
        finally:
            stop.set()
            self._drain(workers, pools, grace)
            finished.set()
            for pool in last_pools:
                pool.join()
            _briefly(self.close)()
            self._leave_threads()

    def _drain(self, workers: list[Loop], pools: list[Pool], grace: float) -> None:
        """Start nothing more, and wait until all runs have ended, or have been cut off."""
        self.executor.is_stopping = True
        cut_off = Timer(
            min(grace, TIMEOUT_MAX), self.host.watchdog.cut_off, [Stopped("The grace period is over.")]
        )
        cut_off.start()
        # Record that the process is stopping, so that a kill from now on counts no crash against its claims.
        # If the write fails, the heartbeat's own loop logs why.
        with suppress(Exception):
            _briefly(self.heartbeat.beat)()
        log.info("stopping")
        self._wake_workers()
        for pool in pools:
            pool.join()
        for loop, worker in zip(workers, self.workers.values(), strict=True):
            while worker.is_running or (worker.slots.busy and not loop.backoff):
                time.sleep(POLL_SECONDS)
        cut_off.cancel()

    def _leave_threads(self) -> None:
        """Go back to running in the calling thread, as the test kit does."""
        self.host.threads, self.executor.is_stopping = None, False
        self.host.watchdog.cut_off(None)
        self.relay.on_sql_rows = self.relay.admit_rows
        self.relay.outbox.gather_seconds = self.relay.reporter.gather_seconds = 0

    def hindrances(self) -> list[str]:
        """Return why this process is not ready: the servers that it waits for, or else its failing loops."""
        failing = [f"{loop} keeps failing: {reason}." for loop, reason in self.outages.failing().items()]
        return [f"Waiting for {server}." for server in self.outages.servers()] or failing

    def fault(self) -> str | None:
        """Return the reason why this process needs a restart, or None if it does not."""
        return self._fault

    def close(self) -> None:
        workers: list[Worker[Any] | JobWorker] = [*self.workers.values(), *self.jobs.values()]
        for member in (self._listener, *workers, self.relay, self.heartbeat, self.host):
            with suppress(Transient):
                member.close()

    def _worker_loops(self) -> Iterator[Loop]:
        for worker in self.workers.values():
            run_once = on_own_connection()(_patiently(worker.run_once))
            loop = Loop(worker.handler.address, run_once, WORKER_PAUSE_SECONDS)
            worker.wake, worker.work.reader.notify = loop.wake, loop.wake
            worker.work.reader.close()  # an earlier subscription would not call the new `notify`
            yield loop

    def _job_loops(self) -> Iterator[Loop]:
        if Role.SCHEDULER in self.roles:
            for job, runner in self.jobs.items():
                pause = job.schedule.seconds / 4 if isinstance(job.schedule, Every) else 1
                yield Loop(job.full_name, _patiently(runner.run_once), min(1, pause))

    def _relay_loops(self) -> Iterator[Loop]:
        if Role.RELAY in self.roles:
            self.relay.outbox.gather_seconds = GATHER_MARKS_SECONDS
            self.relay.reporter.gather_seconds = GATHER_RECEIPTS_SECONDS
            yield self._relay_loop
            yield Loop("listener", _briefly(self._listener.run_once), UNTIL_WOKEN_SECONDS)

    def _upkeep_loops(self, compensate: bool) -> Iterator[Loop]:
        interval = self.pipeline.settings.compensation_seconds
        if Role.SCHEDULER in self.roles or compensate:
            yield Loop("compensation", _patiently(self.compensation.run_once), interval)
        if Role.SCHEDULER in self.roles:
            yield Loop("pruning", _patiently(self.pruner.run_once), interval)

    def _housekeeping_loops(self, stop: Event) -> Iterator[Loop]:
        # Reloading the pauses is frequent and brief, so it also detects a database that has gone silent.
        yield Loop("pauses", _briefly(self.pauses.reload), RELOAD_SECONDS)
        if Role.RELAY in self.roles:
            yield Loop("recovery", _briefly(self.recovery.run_once), self.recovery.pause)
            # Plain-SQL rows are admitted here, so that the relay can publish the earlier ones meanwhile.
            admission = Loop("admission", _briefly(self._admit_rows), UNTIL_WOKEN_SECONDS)
            self.relay.on_sql_rows = admission.wake
            yield admission
        yield Loop("subscription", _briefly(self._subscribe_if_lost), self.heartbeat.lease_seconds)
        yield Loop("health", lambda: self._stop_if_faulty(stop))

    def _admit_rows(self) -> bool:
        if has_admitted := not self.executor.is_stopping and self.relay.admit_rows():
            self._relay_loop.wake()
        return has_admitted

    def _subscribe_if_lost(self) -> bool:
        """Record the app's queues and jobs again if a failover has lost the commit that recorded them."""
        with self.pipeline.database.read() as connection:
            has_queues = self._queue_names <= queues.load(connection).keys()
            has_jobs = not self._job_names or self._job_names <= job_rows.load_all(connection).keys()
        if not (has_queues and has_jobs):
            log.warning("subscription.lost")
            deployment.record(self.pipeline.database, self._app, shares_broker=self.pipeline.shares_broker)
        return False

    def _wake_workers(self) -> None:
        for worker in self.workers.values():
            worker.wake(0)

    def _stop_if_faulty(self, stop: Event) -> bool:
        # Allow twice a handler's concurrency, as a partner that is merely slow makes all its runs time out.
        most = max([MOST_ABANDONED_THREADS, *(2 * it.handler.concurrency for it in self.workers.values())])
        place = self.host.stuck_at()
        self._stuck_checks = self._stuck_checks + 1 if place else 0
        if self.host.fault:
            self._fault = self.host.fault
        elif self.host.abandoned > most:
            self._fault = f"More than {most} handlers still hang after their timeout. Give their calls one."
        elif self._stuck_checks > MOST_STUCK_CHECKS:
            self._fault = f"The event loop is blocked at {place}. Await that call, or make its handler plain."
        if self._fault and not stop.is_set():
            log.error("unhealthy", reason=self._fault)
            stop.set()
        return False

    def _worker_for(self, handler: QueueHandler) -> Worker[Any]:
        self.activity.expect(handler.queue.address)
        servers = self.pipeline.database, self.pipeline.broker
        work: QueueWork[Any]
        if isinstance(handler, Consumer) and handler.queue.is_partitioned:
            work = PartitionWork(*servers, handler, self.host)
        elif isinstance(handler, Consumer):
            work = (OnDeadWork if handler.queue.on_dead_for else EventWork)(*servers, handler)
        else:
            assert isinstance(handler, Projection)
            work = RefreshWork(*servers, handler)
        return Worker(self.executor, work, Throttle(self.pipeline.database, self.pauses, handler))


def _chosen(app: App, only: Collection[str]) -> list[QueueHandler]:
    handlers = list(app.handlers.values())
    for name in only:
        if not any(handler.queue.is_named(name) for handler in handlers):
            raise InvalidInput(f"The app has no queue {name!r}. It has: {', '.join(app.handlers) or 'none'}.")
    named = {handler.queue.name for handler in handlers if not only or any(map(handler.queue.is_named, only))}
    return [handler for handler in handlers if named & {handler.queue.name, handler.queue.on_dead_for}]
