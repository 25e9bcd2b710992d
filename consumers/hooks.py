"""An app's middleware and error hooks, and the `Run` and `Failure` that they are given."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Literal

from postwell.consumers.context import AsyncContext, Context
from postwell.contracts import Envelope

Kind = Literal["consumer", "projection", "job", "on_dead"]


@dataclass(frozen=True, kw_only=True)
class Run:
    """One call of a handler."""

    kind: Kind
    name: str
    """The handler's name, as given to its decorator."""
    ctx: Context | AsyncContext
    envelopes: Sequence[Envelope] = ()
    keys: Sequence[str] = ()
    """The keys that a projection is recomputing."""


@dataclass(frozen=True, kw_only=True)
class Failure:
    code: str
    attempts: int
    """How many attempts have been used, this one included."""
    final: bool
    """Whether this was the last attempt."""
    exception: BaseException | None = field(default=None, repr=False)
    """The exception, which is available only in the process that caught it."""


@dataclass(eq=False)
class Hooks:
    middleware: list[Callable[[Run], AbstractContextManager[object]]] = field(default_factory=list)
    on_error: list[Callable[[Run, Failure], object]] = field(default_factory=list)


@contextmanager
def unsuppressed(middleware: AbstractContextManager[object]) -> Iterator[None]:
    """Enter a middleware, and raise again any exception that it swallows, as the work is still not done."""
    raised = None
    with middleware:
        try:
            yield
        except BaseException as error:
            raised = error
            raise
    if raised:
        raise raised
