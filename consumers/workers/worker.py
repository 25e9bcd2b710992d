"""The worker of one queue: it claims work, starts runs, and gives back what it cannot start.

`run_once` does all of the worker's own talking to the database and the broker, one pass at a time. Each run
has a thread or a task of its own. A run that finishes starts the next directly, and a run that fails is left
for the next pass.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic

from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.failures import Failures
from postwell.consumers.workers.run import Run
from postwell.consumers.workers.slots import Batch, Slots
from postwell.consumers.workers.throttle import HORIZON, Throttle
from postwell.consumers.workers.work import Item, QueueWork, Room

STALLED_SECONDS = 2
"""A claim that waits this long for a slot is given back. So are all messages, if none gets claimed."""
LONGEST_WAIT_SECONDS = 30
"""No message stays unacked for longer, as RabbitMQ's limit for an ack may be as low as a minute."""
BUSY_SECONDS = 0.02
"""The wait before a claim is tried again, when another worker or a suspect was in its way."""


class Worker(Generic[Item]):
    def __init__(self, executor: Executor, work: QueueWork[Item], throttle: Throttle) -> None:
        self.handler = work.handler
        self.work = work
        self.throttle = throttle
        self.slots: Slots[Item] = Slots(work.handler)
        self.wake: Callable[[float], None] = lambda _seconds: None
        self._executor = executor
        self._host = executor.host
        self._failures = Failures(executor, work, self.slots, throttle, lambda: self.wake(0))
        self._ended: deque[tuple[Batch[Item], Run[Item], BaseException | None]] = deque()
        self._moved_at = self._offered_at = time.monotonic()
        executor.token_sources.append(self.slots.tokens)

    @property
    def has_work(self) -> bool:
        return bool(self.work.on_offer or self.slots.tokens())

    @property
    def is_running(self) -> bool:
        return self.slots.busy > len(self._ended) + len(self.slots.split)

    @property
    def _longest_wait(self) -> float:
        """How long a claim may wait for a slot. The test kit has no other worker to give it to."""
        return STALLED_SECONDS if self._host.threads else math.inf

    def run_once(self) -> bool:
        """Make one pass, and ask for the next through `wake`.

        Without threads, as in the test kit, the pass also runs what it claims, and returns whether any moved.
        """
        if self._executor.is_stopping or self.throttle.is_paused:
            self.close()
            return False
        self._handle_and_give_back()
        wants_more = self.slots.free or self.work.reads_on
        if not self._host.threads or (wants_more and self.throttle.wait <= HORIZON.total_seconds()):
            self.work.reader.open()
        self.work.receive()
        moved = self._claim_and_start()
        if self._host.threads:
            if self.has_work or self.throttle.wait:
                self.wake(min(self.throttle.wait or math.inf, STALLED_SECONDS / 2))
            self.wake(self.work.poll_seconds)
            return False
        while self.slots.tokens():
            self._handle_and_give_back()
            if not self._claim_and_start(claims=False):
                self._failures.defer_split()
                self.slots.return_unstarted()
        return moved

    def close(self) -> None:
        """Give back every claim that has not started, and every message."""
        self.slots.starts = 0
        try:
            self._handle_ended()
            self.slots.return_unstarted()
            self._give_back()
        finally:
            self.work.let_go()

    def _claim_and_start(self, *, claims: bool = True) -> bool:
        """Start the runs that can start, claim more work, and start that. Return whether anything moved."""
        slots, offered = self.slots, self.work.on_offer if claims else 0
        slots.starts = self.throttle.take_starts(
            len(slots.split) + slots.free * bool(offered or slots.waiting)
        )
        try:
            moved = self._start_runs()
            if offered and (room := self._room()):
                suspicion = self.work.suspicion
                slots.add(claimed := self.work.claim(room))
                if suspicion:
                    self._executor.quarantine.begin(room.token, suspicion)
                if claimed or self.work.on_offer < offered:
                    moved, self._moved_at = True, time.monotonic()
                # If work is on offer and none moved, another worker has locked the rows or the queue.
                if moved or self.work.on_offer:
                    self.wake(0 if moved else BUSY_SECONDS)
                self._start_runs()
            return moved
        finally:
            if slots.starts < math.inf:
                unused, slots.starts = int(slots.starts), 0
                self.throttle.put_back(unused)

    def _room(self) -> Room | None:
        """Return how much to claim now: enough for the free slots, and what the busy ones will start soon."""
        slots, batch_size, suspicion = self.slots, self.handler.batch_size, self.work.suspicion
        ahead = slots.ahead if self._host.threads else slots.most_ahead
        if slots.starts < math.inf:  # under a rate or a probe, only the reserved starts are claimed
            ahead = 0
        size = int(min(slots.free, slots.starts)) * batch_size
        # With no free slot, a claim is worth its commit only if little is waiting and much is on offer.
        if size or (slots.is_running_low and self.work.on_offer >= ahead // 2):
            size += max(0, ahead - len(slots.waiting))
        if not size:
            return None
        if not self._executor.quarantine.admits(self, suspicion):
            self.wake(BUSY_SECONDS)
            return None
        token = self._executor.new_token()
        return Room(token, 1 if suspicion else size, batch_size + ahead, slots.by_key, suspicion > 0)

    def _start_runs(self) -> bool:
        """Start a run in each slot that has something to run. Any thread may call this."""
        started = False
        # An old claim is not started, as it may have been lost while a handler stalled the whole process.
        while not self._executor.is_stopping and (batch := self.slots.start_next(self._longest_wait)):
            run, started = Run(self._executor, self.work, batch.part), True
            batch.is_probe = self.throttle.is_probing
            done = partial(self._on_end, batch, run)
            self._host.start(run.execute, run.deadline, done, is_async=self.handler.is_async)
            if not self._host.threads:
                break
        return started

    def _on_end(self, batch: Batch[Item], run: Run[Item], error: BaseException | None) -> None:
        """Start the next run, or leave a failure to the next pass. The run or the watchdog calls this."""
        if error or batch.is_probe:
            self._ended.append((batch, run, error))
        else:
            self.work.note_finished(freeing := self.slots.finished(batch))
            has_next = self._host.threads and self._start_runs()
            if has_next and not (self.slots.is_running_low and (freeing or self.work.on_offer)):
                return
        self.wake(0)

    def _handle_ended(self) -> None:
        while self._ended:
            self._failures.handle(*self._ended.popleft())

    def _handle_and_give_back(self) -> None:
        """Deal with the runs that failed, and give back what this worker is too busy to start."""
        self._handle_ended()
        now, longest_wait = time.monotonic(), 0 if self.throttle.is_postponed else self._longest_wait
        if self.throttle.wait > LONGEST_WAIT_SECONDS:
            self._failures.defer_split()
        self.slots.return_waiting(now - longest_wait)
        self._give_back()
        if self.work.on_offer:
            self._offered_at = now
        elif now - self._offered_at > STALLED_SECONDS:  # the suspect has gone to another worker
            self.work.suspicion = 0
        # A partitioned queue's backlog lies in the database, where it keeps no other worker from anything.
        is_only_backlog = self.work.reads_on and not self.work.reader.offers
        if not (self.work.on_offer and self._host.threads) or is_only_backlog:
            self._moved_at = now
        elif now - self._moved_at > STALLED_SECONDS or self.work.reader.longest_wait > LONGEST_WAIT_SECONDS:
            self.work.let_go()  # work is on offer and this worker is claiming none, so others should

    def _give_back(self) -> None:
        """End the claims in `slots.returning`. If the database is down, they stay there for the next pass."""
        if self.slots.returning:
            with self._executor.database.transaction() as connection:
                self.work.give_back(connection, self.slots.returning, self._executor.database.clock.now())
            self.slots.returning = []
