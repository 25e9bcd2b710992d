"""What an App knows about each function registered with it."""

from collections.abc import AsyncIterable, Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from postwell.consumers import signatures
from postwell.consumers.context import AsyncContext, Context
from postwell.consumers.hooks import Hooks
from postwell.consumers.retries import RetryPolicy
from postwell.consumers.schedules import Cron, Every
from postwell.contracts import Event
from postwell.db.pipeline.queues import Queue

Listed = TypeVar("Listed")
Source = (
    Callable[[Context], Iterable[Listed]]
    | Callable[[AsyncContext], Awaitable[Iterable[Listed]] | AsyncIterable[Listed]]
)
"""A `keys`, `stale` or `each` function."""


@dataclass(frozen=True, kw_only=True)
class Handler:
    name: str
    function: Callable[..., object]
    timeout: float
    retries: RetryPolicy
    group: int | None = None
    """How many calls, each for one event or key, may share a commit."""
    hooks: tuple[Hooks, ...] = ()
    """The hooks of the handler's app, after those of any app that includes that app."""

    @cached_property
    def is_async(self) -> bool:
        return signatures.is_async(self.function)

    @property
    def functions(self) -> list[Callable[..., object] | None]:
        return [self.function]

    @property
    def address(self) -> str | None:
        """The broker's name for the handler's queue, or None if it has no queue."""
        return None


@dataclass(frozen=True, kw_only=True)
class QueueHandler(Handler):
    queue: Queue
    concurrency: int
    batch: int | None
    run_gap: float
    """The shortest time in seconds between the starts of two runs, across all workers."""
    batches_in_hand: int = 2
    """How many batches to prefetch for each concurrent run, so that the next is ready when one ends."""
    version: int = 0

    @property
    def address(self) -> str:
        return self.queue.address

    @property
    def batch_size(self) -> int:
        return self.batch or self.group or 1

    @property
    def prefetch(self) -> int:
        # A partitioned queue's messages are only stored, which is cheaper in large batches.
        least = 256 if self.queue.is_partitioned else 128
        return min(max(self.batches_in_hand * self.batch_size * self.concurrency, least), 20_000)

    def argument(self, items: list[Any]) -> object:
        return list(items) if self.batch else items[0]


@dataclass(frozen=True, kw_only=True)
class Consumer(QueueHandler):
    event_classes: Mapping[str, type[Event]] | None
    """The classes that the handler takes, by event type. None if it takes an Envelope of any type."""
    partition: Callable[[Any], object] | str | None = None
    """What gives an event's partition: a function of the event, or the name of a header."""
    per_partition: int = 1

    @property
    def takes_steps(self) -> bool:
        return not (self.batch or self.group)


@dataclass(frozen=True, kw_only=True)
class Projection(QueueHandler):
    keys: Source[str] | None
    stale: Source[str] | None

    @property
    def functions(self) -> list[Callable[..., object] | None]:
        return [self.function, self.keys, self.stale]


@dataclass(frozen=True, kw_only=True)
class Job(Handler):
    full_name: str
    each: Source[Any] | None
    schedule: Every | Cron
    restarts: int
    """How often one scheduled run may start in all, if its process dies or its `each` is cut short."""

    @property
    def functions(self) -> list[Callable[..., object] | None]:
        return [self.function, self.each]

    @property
    def cron(self) -> str | None:
        return str(self.schedule) if isinstance(self.schedule, Cron) else None
