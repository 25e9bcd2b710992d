"""The interface behind which deliveries, refresh tasks and jobs differ. A `Run` treats all three alike."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from postwell.consumers.context import EnvelopeLookup
from postwell.consumers.handlers import Handler, QueueHandler
from postwell.consumers.hooks import Kind
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import RetryDecision, Tries
from postwell.consumers.steps import Steps
from postwell.consumers.workers.queue_reader import QueueReader
from postwell.contracts import Envelope
from postwell.contracts.cloudevent import Attributes

Row = TypeVar("Row", bound=Tries, covariant=True)


@dataclass(eq=False, slots=True)
class Claimed(Generic[Row]):
    """One delivery, refresh task or job that this process has claimed."""

    row: Row
    """The work's database row, as it was read for the claim."""
    token: str
    identity: Hashable
    """A name for the work that stays the same through its attempts."""
    order_key: str | None
    claimed_at: float
    """The time of the claim, by the monotonic clock."""


Item = TypeVar("Item", bound=Claimed[Tries])


class Call(NamedTuple):
    arguments: tuple[object, ...]
    """The handler's arguments before `ctx`."""
    events: Sequence[Attributes] = ()
    lookup: EnvelopeLookup = lambda _: None
    steps: Callable[[Session], Steps] | None = None


class Room(NamedTuple):
    """How much a worker can take in one claim, and the token to claim it with."""

    token: str
    size: int
    per_key: int
    """The most items of one key that the worker should have claimed at a time."""
    claimed_by_key: Callable[[], Mapping[str, Sequence[Hashable]]]
    """Returns, by key, the identities of the items that the worker has claimed already."""
    for_suspect: bool = False
    """Whether the process has paused its other work, so that a suspect can be claimed. See `Quarantine`."""


class Work(ABC, Generic[Item]):
    kind: Kind
    noun: str
    failure_code: str
    handler: Handler
    reads_snapshot = False
    finish_separately: Callable[[Connection, list[Item]], object] | None = None
    """A part of the finish that cannot be in the handler's transaction, and follows in one of its own."""

    @abstractmethod
    def prepare(self, transaction: Transaction, items: list[Item], now: datetime) -> Call:
        """Build the handler's arguments."""

    @abstractmethod
    def finish(self, connection: Connection, items: list[Item], now: datetime) -> bool:
        """Mark the items as done, last in the handler's transaction. False if a claim has been lost."""

    @abstractmethod
    def record(self, connection: Connection, item: Item, decision: RetryDecision) -> bool:
        """Store a failure, which ends the item's claim. False if the claim has been lost."""

    @abstractmethod
    def report(self, item: Item, decision: RetryDecision, error: BaseException) -> None:
        """Log a failure that was stored."""

    def envelopes(self, items: list[Item], now: datetime) -> list[Envelope]:
        return []

    def keys(self, items: list[Item]) -> list[str]:
        return []


class QueueWork(Work[Item]):
    """Work that a queue's messages announce."""

    handler: QueueHandler
    reader: QueueReader[Any]
    reads_on = False
    """Whether the worker goes on taking messages while no slot is free."""
    poll_seconds = math.inf
    suspicion = 0
    """If the last claim stopped at a suspect, the number of crashes that are counted against it."""

    @property
    def on_offer(self) -> int:
        """About how many items could be claimed now."""
        return len(self.reader.offers)

    @abstractmethod
    def receive(self) -> None:
        """Put the messages that have arrived on offer."""

    def note_finished(self, items: list[Item]) -> None:
        """Have the next pass look for work that is parked behind these items. Any thread may call this."""
        return

    def let_go(self) -> None:
        """Leave all that is unclaimed to other workers."""
        self.reader.close()

    @abstractmethod
    def claim(self, room: Room) -> list[Item]:
        """Claim some of what is on offer, in one transaction, and ack its messages."""

    @abstractmethod
    def give_back(self, connection: Connection, items: list[Item], now: datetime) -> None:
        """End these claims with no attempt used, and withdraw any blame that fell on them meanwhile."""

    @abstractmethod
    def defer(self, connection: Connection, items: list[Item], until: datetime, counts: bool) -> None:
        """Put back the untried rest of a failing batch, and add one to their deferrals if this `counts`."""
