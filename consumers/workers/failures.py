"""What follows when a queue's run does not finish: a retry, a split of its batch, or a wait for the queue."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic

from postwell.consumers.retries import Postpone
from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.run import Run
from postwell.consumers.workers.slots import Batch, Slots
from postwell.consumers.workers.throttle import Throttle
from postwell.consumers.workers.work import Item, QueueWork
from postwell.db.database import retry_contention
from postwell.runtime.errors import ClaimLost, Contention, Stopped, Transient
from postwell.runtime.logs import log

CONTENTION_RETRIES = 3
LONGEST_DEFERRAL_SECONDS = 30


@dataclass
class Failures(Generic[Item]):
    executor: Executor
    work: QueueWork[Item]
    slots: Slots[Item]
    throttle: Throttle
    wake: Callable[[], None]

    def handle(self, batch: Batch[Item], run: Run[Item], error: BaseException | None) -> None:
        """Deal with a run that failed, or that was a postponed queue's probe."""
        if isinstance(error, Postpone) and error.partition and not self.work.handler.queue.is_partitioned:
            error.queue = True  # a queue without partitions is one partition, so all of it waits

        try:
            if isinstance(error, Postpone) and error.queue:
                self.throttle.postpone(error.seconds)
            elif batch.is_probe:
                self.throttle.end_probe(passed=error is None)
            if error is None:
                self.work.note_finished(self.slots.finished(batch))
            elif isinstance(error, ClaimLost | Stopped):
                self._give_back(batch)
            elif isinstance(error, Contention) and run.has_returned and self.work.reads_snapshot:
                self._give_back(batch)  # in a snapshot, a changed claim shows as a conflict
            elif isinstance(error, Contention) and batch.contentions < CONTENTION_RETRIES:
                batch.contentions += 1
                self.slots.go_on(batch)
            else:
                self._blame(batch, run, error)
        except Transient:
            self._give_back(batch)
            raise
        except Exception as second:
            # The items are forgotten, as giving them back would run them again at once. The relay gives
            # them back after a lease.
            log.error(f"{self.work.noun}.failure_unrecorded", queue=self.work.handler.address, error=second)
            self.slots.remove([run.failed_item] if run.failed_item else run.items)
            self.slots.go_on(batch)

    def defer_split(self) -> None:
        """Put back the parts of split batches, if the queue's next start is too far off to wait for."""
        for batch in list(self.slots.split):
            self._defer(batch.items, 0, counts=self.throttle.is_limited)

    def _blame(self, batch: Batch[Item], run: Run[Item], error: BaseException) -> None:
        """Record the failure against one item or, if it is not known which, halve the batch.

        If two items fail alike before any has passed, the trouble is general, and the rest are put back.
        """
        part, retries = batch.part, self.work.handler.retries
        item = run.failed_item or part[0]
        decision = retries.decide(error, item.row, self.work.failure_code, self.executor.database.clock.now())
        wait = retries.backoff if decision.retry_after is None else decision.retry_after
        wait = min(wait, LONGEST_DEFERRAL_SECONDS)
        is_whole_queue = isinstance(error, Postpone) and error.queue
        if is_whole_queue:
            # The item's own wait is brief, as an operator's `resume` may end the queue's wait early.
            decision = replace(decision, retry_after=wait)
        elif len(part) > 1 and not run.failed_item:
            batch.parts[-1:] = [part[len(part) // 2 :], part[: len(part) // 2]]
            self.slots.go_on(batch)
            return
        else:  # a group's earlier calls were rolled back, and run again apart from the untried ones
            at = part.index(item) + 1
            batch.parts[-1:] = [part[at:], part[:at]]

        is_stored = self.executor.record(self.work, item, decision, error)
        self.slots.remove([item], give_back=not is_stored)
        failure = (decision.failure.code, decision.failure.exception)
        batch.some_passed |= item is not part[0]
        if is_whole_queue or (failure in batch.failures and not batch.some_passed):
            self._defer(batch.items, wait, counts=not is_whole_queue)
        batch.failures.add(failure)

        def go_on() -> None:
            self.slots.go_on(batch)
            self.wake()

        if is_stored and decision.uses_attempt:
            run.tell_hooks(item, decision, error, then=go_on)
        else:
            go_on()

    def _give_back(self, batch: Batch[Item]) -> None:
        self.slots.remove(batch.items, give_back=True)
        self.slots.go_on(batch)

    @retry_contention
    def _defer(self, items: list[Item], seconds: float, *, counts: bool) -> None:
        if not items:
            return
        database, address = self.executor.database, self.work.handler.address
        with database.transaction() as connection:
            self.work.defer(connection, items, database.clock.after(seconds), counts)
        self.slots.remove(items)
        self.executor.activity.count(address, "postponed", len(items))
        log.info("batch.deferred", queue=address, count=len(items))
