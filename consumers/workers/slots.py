"""A worker's claimed items: which are running, and which may start next.

This is only a schedule. The database says who holds a claim, and checks again when a run finishes.
"""

import math
import time
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from itertools import chain, groupby
from threading import RLock
from typing import Generic

from postwell.consumers.handlers import QueueHandler
from postwell.consumers.workers.work import Item

SOON_SECONDS = 0.25
"""A worker claims ahead what its busy slots are likely to start within this time."""
DEFERRALS_ALLOWED = 3


@dataclass(eq=False)
class Batch(Generic[Item]):
    """The items that occupy one slot. If they fail together, they are split into parts that run in turn."""

    parts: list[list[Item]]
    """The parts in reverse order: the last is running, or is the next to run."""
    keys: set[str]
    started_at: float = 0
    is_probe: bool = False
    some_passed: bool = False
    contentions: int = 0
    failures: set[Hashable] = field(default_factory=set)

    @property
    def part(self) -> list[Item]:
        return self.parts[-1]

    @property
    def items(self) -> list[Item]:
        return [*chain(*reversed(self.parts))]


class Slots(Generic[Item]):
    """One slot for each run that the handler's `concurrency` allows. Runs of one key never overlap."""

    def __init__(self, handler: QueueHandler) -> None:
        self.waiting: list[Item] = []
        self.split: deque[Batch[Item]] = deque()
        """Batches that keep their slot, and have a part to run."""
        self.returning: list[Item] = []
        """Items whose claims are to be given back."""
        self.starts = math.inf
        """How many more runs the queue's rate or probe allows."""
        self._at_a_time = handler.batch_size * handler.concurrency
        self.most_ahead = max(128, self._at_a_time)
        self._handler = handler
        self._lock = RLock()
        self._claimed: dict[Item, None] = {}  # in the order of their claims
        self._batches: set[Batch[Item]] = set()
        self._busy_keys: set[str] = set()
        self._run_seconds = 10.0

    @property
    def busy(self) -> int:
        return len(self._batches)

    @property
    def free(self) -> int:
        return self._handler.concurrency - len(self._batches)

    @property
    def ahead(self) -> int:
        """How many items the busy slots will start soon, at the pace of the last runs."""
        return min(self.most_ahead, int(self._at_a_time * SOON_SECONDS / self._run_seconds))

    @property
    def is_running_low(self) -> bool:
        return len(self.waiting) <= self.ahead // 4

    def tokens(self) -> set[str]:
        with self._lock:
            return {item.token for item in chain(self._claimed, self.returning)}

    def by_key(self) -> dict[str, list[Hashable]]:
        found = defaultdict(list)
        with self._lock:
            for item in self._claimed:
                if item.order_key is not None:
                    found[item.order_key].append(item.identity)
        return dict(found)

    def add(self, items: list[Item]) -> None:
        with self._lock:
            self._claimed.update(dict.fromkeys(items))
            self.waiting += items

    def start_next(self, longest_wait: float) -> Batch[Item] | None:
        """Return the batch whose part should start now, if any. Split batches go before new ones."""
        with self._lock:
            if not self.starts:
                return None
            batch = self.split.popleft() if self.split else self._new_batch(longest_wait)
            if batch:
                self.starts -= 1
                batch.started_at = time.monotonic()
            return batch

    def finished(self, batch: Batch[Item]) -> list[Item]:
        """Forget the part that has committed. Return those of its items whose keys have nothing waiting."""
        with self._lock:
            for item in (part := batch.parts.pop()):
                del self._claimed[item]
            batch.some_passed = True
            self._run_seconds += (time.monotonic() - batch.started_at - self._run_seconds) / 2
            self.go_on(batch)
            freed = batch.keys and batch.keys.difference(item.order_key for item in self.waiting)
        return [item for item in part if item.order_key in freed] if freed else []

    def go_on(self, batch: Batch[Item]) -> None:
        """Let the batch run its next part, or free its slot if it has none."""
        with self._lock:
            if batch.parts:
                self.split.append(batch)
            else:
                self._batches.remove(batch)
                self._busy_keys -= batch.keys

    def remove(self, items: Iterable[Item], *, give_back: bool = False) -> None:
        """Forget items that did not finish. The later items of their keys are given back unrun."""
        removed, keys = set(items), set[str | None]()
        with self._lock:
            for item in list(self._claimed):
                is_behind = item not in removed and item.order_key is not None and item.order_key in keys
                if item in removed or is_behind:
                    del self._claimed[item]
                    keys.add(item.order_key)
                    self.returning += [item] if give_back or is_behind else []
            self.waiting = [item for item in self.waiting if item in self._claimed]
            for batch in self._batches:
                parts = ([item for item in part if item in self._claimed] for part in batch.parts)
                batch.parts = [part for part in parts if part]
            for batch in [batch for batch in self.split if not batch.parts]:
                self.split.remove(batch)
                self.go_on(batch)

    def return_waiting(self, claimed_by: float) -> None:
        with self._lock:
            if self.waiting and self.waiting[0].claimed_at <= claimed_by:
                self.remove((item for item in self.waiting if item.claimed_at <= claimed_by), give_back=True)
                # The pace of earlier runs no longer holds. With it, the worker would claim these items again.
                self._run_seconds = self._at_a_time  # one item a second, at which `ahead` is 0

    def return_unstarted(self) -> None:
        with self._lock:
            self.remove(chain(self.waiting, *(batch.items for batch in self.split)), give_back=True)

    def _new_batch(self, longest_wait: float) -> Batch[Item] | None:
        if not (self.waiting and self.free) or time.monotonic() - self.waiting[0].claimed_at > longest_wait:
            return None
        chosen: dict[int, Item] = {}
        for index, item in enumerate(self.waiting):
            if item.order_key not in self._busy_keys:
                chosen[index] = item
                if len(chosen) == self._handler.batch_size:
                    break
        if not chosen:
            return None
        end = max(chosen) + 1
        self.waiting[:end] = [item for index, item in enumerate(self.waiting[:end]) if index not in chosen]
        # An item that has been put back several times runs alone, so that it is tried in the end.
        parts: list[list[Item]] = []
        for alone, run in groupby(chosen.values(), lambda item: item.row.deferrals >= DEFERRALS_ALLOWED):
            items = list(run)
            parts += [[item] for item in items] if alone else [items]
        batch = Batch(parts[::-1], {item.order_key for item in chosen.values() if item.order_key is not None})
        self._batches.add(batch)
        self._busy_keys |= batch.keys
        return batch
