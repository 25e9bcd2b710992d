"""The `ctx` that a handler is given, and its session, which refuses to commit the run's transaction."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, Protocol, overload

from sqlalchemy import Connection, Engine, event
from sqlalchemy.orm import Session
from typing_extensions import TypeVar

from postwell.consumers.steps import StepRefused, Steps
from postwell.contracts import Envelope, Event
from postwell.db import reading
from postwell.db.staging import abandon_commit
from postwell.runtime.errors import PostwellError, SetupError

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncSession

_NO_COMMIT = (
    "A handler must not commit: Postwell commits its work together with the record that it ran. "
    "Use ctx.session.flush(), or ctx.session.begin_nested() for a savepoint."
)

EnvelopeLookup = Callable[[Event], Envelope | None]


State = TypeVar("State", default=Any)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Context(Generic[State]):
    def __init__(self, now: datetime, lookup: EnvelopeLookup, state: Any) -> None:
        self.now = now
        """The database's time when this run began."""
        self.state: State = state
        """What the app's lifespan yielded."""
        self._lookup = lookup
        self._open_steps: Callable[[], Steps] | None = None
        self._steps: Steps | None = None

    def envelope(self, event: Event | Envelope) -> Envelope:
        """Return the id, time, key, actor, attempt and idempotency key of one of the handler's events."""
        envelope = event if isinstance(event, Envelope) else self._lookup(event)
        if envelope is None:
            raise PostwellError("ctx.envelope takes an event that was passed to this handler, not a copy.")
        return envelope

    def _steps_for(self, name: str) -> Steps:
        if self._open_steps is None:
            raise StepRefused(
                "STEP_NOT_ALLOWED", name, "needs a consumer or on_dead handler with no batch or group"
            )
        self._steps = self._steps or self._open_steps()
        return self._steps


class Context(_Context[State]):
    def __init__(
        self, session: Session, now: datetime, lookup: EnvelopeLookup = lambda _: None, state: Any = None
    ) -> None:
        super().__init__(now, lookup, state)
        self.session = session
        """The handler's transaction. What it writes and emits commits when the handler returns."""

    def step(
        self,
        name: str,
        function: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Call `function` outside any transaction and store its result, so that no retry repeats it."""
        return self._steps_for(name).run(name, partial(function, *args, **kwargs))  # type: ignore[no-any-return]


class AsyncContext(_Context[State]):
    def __init__(self, session: "AsyncSession", now: datetime, lookup: EnvelopeLookup, state: Any) -> None:
        super().__init__(now, lookup, state)
        self.session = session
        """The handler's transaction. What it writes and emits commits when the handler returns."""

    @overload
    async def step(
        self,
        name: str,
        function: Callable[Arguments, Awaitable[Result]],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result: ...

    @overload
    async def step(
        self,
        name: str,
        function: Callable[Arguments, Result],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result: ...

    async def step(self, name: str, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call `function` outside any transaction and store its result, so that no retry repeats it.

        A plain function runs in a thread.
        """
        return await self._steps_for(name).run_async(name, partial(function, *args, **kwargs))


class LazyTransaction(Protocol):
    is_async: bool

    def connection(self) -> Connection:
        """Return the transaction's connection, and begin the transaction if it has not begun."""

    def require_open(self) -> None: ...


class _HandlerSession(Session):
    """A session that joins its run's transaction, which begins when the session first needs it."""

    run_transaction: LazyTransaction
    lent: Connection | None = None
    has_joined = False

    def get_bind(self, *_: Any, **__: Any) -> Connection:
        self.lent = self.run_transaction.connection()
        _guarded.add(self.lent)
        return self.lent

    def _connection_for_bind(self, engine: Any, *arguments: Any, **options: Any) -> Connection:
        """Join the transaction without counting what `after_begin` listeners run as the handler's writes.

        SQLAlchemy fires those listeners in this method, and fires them again in the transaction after a step.
        """
        if self.has_joined:
            return super()._connection_for_bind(engine, *arguments, **options)
        self.has_joined = True
        with reading.unwatched(self.get_bind()):
            return super()._connection_for_bind(engine, *arguments, **options)

    def close(self) -> None:
        super().close()
        _guarded.discard(self.lent)
        self.has_joined = False

    def commit(self) -> None:
        raise PostwellError(_NO_COMMIT)


_guarded: set[Connection | None] = set()


def check_session_class(session_class: type[Any]) -> type[Any]:
    plain = getattr(session_class, "sync_session_class", session_class)
    if not (isinstance(plain, type) and issubclass(plain, Session)):
        raise SetupError("session_class takes a subclass of SQLAlchemy's Session or AsyncSession.")
    return session_class


@cache
def _session_maker(session_class: Any, is_async: bool) -> Callable[..., Any]:
    """Return a factory for sessions of the app's class combined with `_HandlerSession`.

    If the app's class is an AsyncSession, plain handlers get its `sync_session_class`.
    """
    own = getattr(session_class, "sync_session_class", session_class) or Session
    plain = _HandlerSession if own is Session else type(own.__name__, (_HandlerSession, own), {})
    if not is_async:
        return plain
    from sqlalchemy.ext.asyncio import AsyncSession  # imported late, as it needs an optional extra

    outer = session_class if session_class and issubclass(session_class, AsyncSession) else AsyncSession
    return partial(outer, sync_session_class=plain)


@contextmanager
def lend_session(
    transaction: LazyTransaction, session_class: Any, *, commits: bool = True
) -> Iterator[tuple[Any, Session]]:
    """Yield a session for the app's code, and the plain session inside it. Flush it if `commits`."""
    given = _session_maker(session_class, transaction.is_async)(join_transaction_mode="rollback_only")
    session = given.sync_session if transaction.is_async else given
    session.run_transaction = transaction
    try:
        with session:
            yield given, session
            if commits:
                # This flushes and runs the app's before_commit listeners. The transaction itself stays open.
                super(_HandlerSession, session).commit()
    finally:
        _guarded.discard(session.lent)
    if commits:
        transaction.require_open()


@event.listens_for(Engine, "commit")
def _refuse_commit(connection: Connection) -> None:
    if connection in _guarded:
        abandon_commit(connection)
        raise PostwellError(_NO_COMMIT)
