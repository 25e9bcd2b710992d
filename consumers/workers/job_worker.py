"""Runs a job when it is due, under a claim on its row, and works through its list if it has one."""

import heapq
import time
from collections import deque
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import count
from threading import Event

from sqlalchemy import Connection

from postwell.consumers.handlers import Job
from postwell.consumers.hooks import Kind
from postwell.consumers.hosting.listing import list_from
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import HANDLER_ERRORS, RetryDecision
from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.run import Run
from postwell.consumers.workers.work import Call, Claimed, Work
from postwell.db.pipeline import jobs
from postwell.db.pipeline.jobs import JobRow
from postwell.runtime.errors import ClaimLost, Stopped
from postwell.runtime.failure import INTERRUPTED
from postwell.runtime.logs import log

CRASH_MARGIN = timedelta(seconds=5)


@dataclass(frozen=True, eq=False)
class _Task:
    """The job itself, whose attempts are counted in its row, or one item of its list, counted in memory."""

    arguments: tuple[object, ...] = ()
    attempts: int = 0
    interruptions: int = 0
    deferrals: int = 0
    failing_since: datetime | None = None


class JobWorker(Work[Claimed[_Task]]):
    kind: Kind = "job"
    noun = "job"
    failure_code = "JOB_FAILED"
    handler: Job

    def __init__(self, executor: Executor, job: Job) -> None:
        self.handler = job
        self._executor = executor
        self._database = executor.database
        self._clock = executor.database.clock
        self._name = job.full_name
        self._row: JobRow | None = None
        self._token: str | None = None
        self._renewed_at: datetime | None = None
        self._committed_at: datetime | None = None
        """What the last item that committed wrote as the row's `claimed_at`. See `jobs.change_claimed`."""
        self._tasks: deque[_Task] = deque()
        """A task stays here until its outcome is on record, so an outage skips nothing."""
        self._item_retries: list[tuple[datetime, int, _Task, str]] = []
        """A heap of failed items, by retry time. While only these are left, the job is unclaimed."""
        self._numbers = count()
        self._listed: tuple[datetime | None, int] = None, 0
        """The start and the attempt of the last run that this scheduler claimed."""
        self._last_failure: str | None = None
        """The failure of the latest item that used up its attempts."""
        self._interruptions = 0
        self.is_winding_down = False
        """If set, this scheduler finishes the scheduled run that it has begun, and begins no other."""
        executor.token_sources.append(lambda: set(filter(None, [self._token])))

    @property
    def due_at(self) -> datetime | None:
        """When the job is next scheduled to run, as of the last pass."""
        if self._row is None or (self.is_winding_down and self._listed[0]):
            return None
        return self.handler.schedule.due(self._row.started_at, self._row.deployed_at or self._clock.now())

    @property
    def retry_at(self) -> datetime | None:
        if self._item_retries:
            return self._item_retries[0][0]
        if self._row is None or self._row.token:
            return None
        return self._row.started_at if self._was_cut_off(self._row) else self._row.retry_at

    @property
    def failure(self) -> str | None:
        return self._row.failure if self._row else None

    @property
    def has_work(self) -> bool:
        """Whether a scheduled run is due or under way, or has a retry to come."""
        return bool(self._row is None or self._token or self.retry_at or self._is_due())

    def run_once(self) -> bool:
        if not (self._token or self._claim()):
            return False
        while self._tasks and not self._executor.is_stopping:
            try:
                self._run(self._tasks[0])
                self._tasks.popleft()
            except Stopped:
                break
            except ClaimLost:
                self._drop_items()
        if self._tasks or self.handler.each:
            self._end_claim()
        self._token = None
        self._reload()
        return True

    def close(self) -> None:
        if self._token:
            self._end_claim()
        self._drop_items()

    def _reload(self) -> None:
        with self._database.read() as connection:
            self._row = jobs.load(connection, self._name)

    def _is_due(self) -> bool:
        is_free = self._row is not None and self._row.token is None
        return is_free and any(at and at <= self._clock.now() for at in (self.due_at, self.retry_at))

    def _claim(self) -> bool:
        """Claim the job if a scheduled run, a retry or an item's retry is due. Starting uses an attempt."""
        self._reload()
        if self._executor.is_stopping or not (self._is_due() and self._executor.quarantine.admits(self)):
            return False
        with self._database.transaction() as connection:
            if not (row := jobs.lock(connection, self._name)):
                return False
            self._row, now, token = row, self._clock.now(), self._executor.new_token()
            is_new_run = self.due_at is not None and self.due_at <= now
            if is_new_run or (row.started_at, row.attempts) != self._listed:
                self._drop_items()
            if not self._is_due():
                return False
            # The last failure is kept during the run, or a job that always hangs would never show one.
            changes: dict[str, object] = {"failure": None, "earlier_failure": row.failure}
            if not self._item_retries:
                used = 0 if is_new_run else row.attempts - self._was_cut_off(row)
                self._listed = (now if is_new_run else row.started_at), used + 1
                if_it_dies = now if self._may_start_again() else None
                changes |= {"started_at": self._listed[0], "attempts": used + 1, "retry_at": if_it_dies}
            jobs.change(connection, self._name, token=token, claimed_at=now, **changes)
        self._token, self._renewed_at, self._committed_at = token, None, None
        if not self._item_retries:
            self._tasks.append(_Task(attempts=used, interruptions=self._interruptions))
        while self._item_retries and self._item_retries[0][0] <= now:
            self._tasks.append(heapq.heappop(self._item_retries)[2])
        return True

    def _was_cut_off(self, row: JobRow) -> bool:
        """Whether a deploy rolled the whole last run back, which uses no attempt."""
        return row.failure == jobs.STOPPED and not self.handler.each

    def _may_start_again(self) -> bool:
        """Whether the run is retried if it is cut short."""
        return self._listed[1] < self.handler.restarts

    def _run(self, task: _Task) -> None:
        job, host = self.handler, self._executor.host
        item = Claimed(task, self._token or "", id(task.arguments), None, time.monotonic())
        run = Run(self._executor, self, [item])
        try:
            if job.each and not task.arguments:
                listed: list[object] = list_from(self._database, host, job.each, job.timeout, list)
                self._tasks += [_Task((it,)) for it in listed]
            else:
                host.call(run.execute, run.deadline, is_async=job.is_async)
                self._committed_at = self._renewed_at
        except (ClaimLost, Stopped):
            raise
        except HANDLER_ERRORS as error:
            decision = job.retries.decide(error, task, self.failure_code, self._clock.now())
            if not self._executor.record(self, item, decision, error):
                raise ClaimLost("The job has passed to another scheduler.") from None
            if decision.uses_attempt:
                told = Event()
                run.tell_hooks(item, decision, error, then=told.set)
                told.wait()

    def _end_claim(self) -> None:
        """Record how a list has ended, or that a run was cut short."""
        outcome: dict[str, object] = {"failure": self._last_failure, "attempts": 0, "retry_at": None}
        if self._tasks:
            outcome = {"failure": jobs.STOPPED}
        elif self._item_retries:
            at, *_, failure = self._item_retries[0]
            if_it_dies = at + timedelta(seconds=self.handler.timeout) + CRASH_MARGIN
            outcome = {"failure": failure, "retry_at": if_it_dies if self._may_start_again() else None}
        with self._database.transaction() as connection:
            jobs.change_claimed(
                connection, self._name, self._token or "", self._committed_at, token=None, **outcome
            )
        self._token = None
        if self._tasks:
            self._drop_items()

    def _drop_items(self) -> None:
        if left := len(self._tasks) + len(self._item_retries):
            log.error("job.cut_short", job=self._name, items_left=left)
        self._tasks.clear()
        self._item_retries, self._last_failure = [], None

    def prepare(self, transaction: Transaction, items: list[Claimed[_Task]], now: datetime) -> Call:
        return Call(items[0].row.arguments)

    def finish(self, connection: Connection, items: list[Claimed[_Task]], now: datetime) -> bool:
        self._renewed_at = now
        done = {} if items[0].row.arguments else {"attempts": 0, "retry_at": None, "token": None}
        return jobs.change_claimed(
            connection, self._name, items[0].token, self._committed_at, claimed_at=now, **done
        )

    def record(self, connection: Connection, item: Claimed[_Task], decision: RetryDecision) -> bool:
        task, failure, retry_at = item.row, str(decision.failure), decision.retry_at(self._clock.now())
        attempts = task.attempts + decision.uses_attempt
        self._interruptions = task.interruptions + 1 if decision.failure.code == INTERRUPTED else 0
        if not task.arguments:
            outcome = {"attempts": attempts if retry_at else 0, "retry_at": retry_at, "failure": failure}
            return jobs.change_claimed(connection, self._name, item.token, token=None, **outcome)
        if not jobs.change_claimed(connection, self._name, item.token):
            return False
        if retry_at:
            again = replace(task, attempts=attempts, interruptions=self._interruptions)
            heapq.heappush(self._item_retries, (retry_at, next(self._numbers), again, failure))
        else:
            self._last_failure = failure
        return True

    def report(self, item: Claimed[_Task], decision: RetryDecision, error: BaseException) -> None:
        if decision.uses_attempt:
            log.error("job.failed", job=self._name, attempt=item.row.attempts + 1, error=error)
