"""What the pipeline asks of a broker. Each method raises `Unavailable` while there is none."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol, Self

from postwell.db.pipeline.queues import Queue

EXCHANGE = "postwell.events"


class Ticket(NamedTuple):
    """Says which row of which database a message stands for, and for which of its rounds."""

    origin: str
    seq: int
    round: int = 0

    def __str__(self) -> str:
        return f"{self.origin}:{self.seq}:{self.round}"

    @classmethod
    def parse(cls, text: object) -> Self | None:
        parts = re.fullmatch(r"([^:]+):(\d{1,18}):(\d{1,9})", str(text))  # numbers that fit their columns
        return cls(parts[1], int(parts[2]), int(parts[3])) if parts else None


class Outgoing(NamedTuple):
    routing_key: str
    """An event's type, or a queue's address if `direct`."""
    body: bytes
    event_id: str | None = None
    ticket: Ticket | None = None
    direct: bool = False


class Outcome(Enum):
    CONFIRMED = auto()
    RETURNED = auto()
    """Confirmed, but no queue took it."""
    DEFERRED = auto()
    """Not taken now, as by a full queue."""
    REFUSED = auto()
    """Never to be taken, as when it is over the broker's size limit."""


@dataclass(eq=False, slots=True)
class Message:
    tag: int
    body: bytes
    ticket: Ticket | None
    redelivered: bool


@dataclass(frozen=True)
class Counts:
    """None is a count that could not be read."""

    ready: int | None = None
    unacked: int | None = None
    consumers: int | None = None
    missing: bool = False
    down: bool = False
    """It exists, but most of its replicas are not running."""
    note: str | None = None
    """Why a count is unknown."""


class Subscription(Protocol):
    @property
    def has_messages(self) -> bool:
        """Whether any message has arrived and is not acked."""

    def take(self, limit: int, wait: float) -> list[Message]:
        """Up to `limit` messages, waiting at most `wait` seconds for the first. One thread at a time."""

    def ack(self, messages: Collection[Message]) -> None:
        """From any thread. Messages that came through another subscription are ignored."""

    def close(self) -> None:
        """Give back what was not acked."""


class Broker(Protocol):
    address: str
    counts_lag: float
    """How many seconds old the unacked count of a queue with consumers may be."""

    def check(self) -> None:
        """Make sure that it answers, and that the exchange exists."""

    def declare(self, queue: Queue) -> None:
        """Make the queue, its DLQ and its bindings exist."""

    def unbind(self, queue: Queue, types: Collection[str]) -> None: ...

    def delete(self, address: str) -> None: ...

    def publish(self, messages: Sequence[Outgoing]) -> list[Outcome]: ...

    def subscribe(self, address: str, prefetch: int) -> Subscription: ...

    def ready(self, address: str) -> int | None:
        """The true count of waiting messages, or None if there is no such queue."""

    def counts(self, addresses: Collection[str]) -> dict[str, Counts]: ...

    def addresses(self) -> list[str]:
        """Every queue that is named like one of Postwell's."""

    def version(self) -> str | None:
        """The server's, if there is a server."""

    def bindings(self, address: str) -> set[str]: ...

    def misdeclared(self, queue: Queue) -> list[str]:
        """Those of its addresses that exist with other arguments."""

    def underreplicated(self, queue: Queue) -> list[str]:
        """Those of its addresses that one node's loss would stop, though there are nodes enough."""

    def close(self) -> None: ...
