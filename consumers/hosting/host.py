"""Where a process runs an app's code: its threads, its event loop, and the state of its lifespan."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import wait
from contextlib import AbstractContextManager, ExitStack, nullcontext
from contextvars import Context, copy_context
from functools import partial
from importlib.util import find_spec
from queue import SimpleQueue
from threading import get_ident
from typing import Any

from postwell.consumers import signatures
from postwell.consumers.app import App
from postwell.consumers.handlers import Handler
from postwell.consumers.hooks import Failure, Run
from postwell.consumers.hosting import lifespan
from postwell.consumers.hosting.deadlines import Deadline, Done, Watchdog
from postwell.consumers.hosting.event_loop import HandlerLoop
from postwell.consumers.hosting.threads import HandlerThreads, frames_of
from postwell.consumers.retries import HANDLER_ERRORS
from postwell.db.database import Database
from postwell.runtime.errors import Contention, NotRun, SetupError
from postwell.runtime.failure import StoredFailure
from postwell.runtime.logs import log

CLOSE_SECONDS = HOOK_SECONDS = 5


class Host:
    def __init__(self, database: Database, *, in_threads: bool = False) -> None:
        self.state: object = None
        self.session_class: type[Any] | None = None
        self.surround: Callable[[Any], AbstractContextManager[object]] = nullcontext
        self.fault: str | None = None
        self.watchdog = Watchdog()
        self.threads = HandlerThreads() if in_threads else None
        """None in the test kit, where `start` waits and plain code runs in the calling thread."""
        self._database = database
        self._loop: HandlerLoop | None = None
        self._opened: ExitStack | None = None

    @property
    def abandoned(self) -> int:
        """How many runs go on past their timeout."""
        return len(self.watchdog.abandoned | (self._loop.abandoned if self._loop else set()))

    def stuck_at(self) -> str | None:
        """Return the file and line that block the event loop, unless a timeout will end the blocking."""
        if self._loop and self._loop.is_stuck():
            return StoredFailure.of("", Deadline(0).error(self._loop.frames())).place
        return None

    def open(self, app: App, handlers: Iterable[Handler]) -> None:
        """Enter the app's lifespan, and open what these handlers need. A second call does nothing."""
        if self._opened or not (handlers := list(handlers)):
            return
        self.session_class, self.surround = app.session_class, app._surround
        with ExitStack() as stack:
            stack.callback(self._close_loop)
            if _any_is_async(handlers):
                _require_extra(self._database)
                self._database.open_async_engine(self._close_idle_async_connections)
            hooks = [hook for handler in handlers for hooks in handler.hooks for hook in hooks.on_error]
            if self._database.async_engine or any(map(signatures.is_async, hooks)):
                self._open_loop()
            if app.lifespan:
                on_loop = _any_is_async([*app.handlers.values(), *app.jobs.values()])
                self.state = stack.enter_context(
                    lifespan.entered(
                        app.lifespan, self._open_loop, partial(setattr, self, "fault"), on_loop=on_loop
                    )
                )
            self._opened = stack.pop_all()

    def close(self) -> None:
        opened, self._opened = self._opened, None
        if opened:
            opened.close()

    def start(
        self, function: Callable[[], object], deadline: Deadline, done: Done, *, is_async: bool = False
    ) -> None:
        """Run a function within a deadline. An async one runs in a greenlet, and waits through `awaited`."""
        if is_async:
            from sqlalchemy.util import greenlet_spawn

            self._start_task(partial(greenlet_spawn, function), deadline, done, Context())
        elif self.threads:
            try:
                self.threads.start(partial(self._run_watched, function, deadline, done))
            except RuntimeError:
                done(Contention("The system has no thread to spare."))
        else:
            done(_error_of(function, HANDLER_ERRORS))

    def call(self, function: Callable[[], object], deadline: Deadline, *, is_async: bool = False) -> None:
        """Like `start`, but wait for the end, and raise the function's exception."""
        ended: SimpleQueue[BaseException | None] = SimpleQueue()
        self.start(function, deadline, ended.put, is_async=is_async)
        if error := ended.get():
            raise error

    def call_after_commit(self, callback: Callable[[], object], handler: Handler) -> None:
        """Call a run's after-commit callback with a deadline of its own. An error can now only be logged."""
        deadline = Deadline(handler.timeout, handler.name)
        deadline.start()
        try:
            self.call(partial(copy_context().run, callback), deadline)
        except HANDLER_ERRORS as error:
            log.error("on_commit.failed", handler=handler.name, error=error)

    def start_hook(
        self,
        hook: Callable[..., Any],
        run: Run,
        failure: Failure,
        variables: Context,
        then: Callable[[], None],
    ) -> None:
        """Start an `on_error` hook, and call `then` when it has ended, failed or timed out."""

        def done(error: BaseException | None) -> None:
            if error:
                log.error("on_error.failed", handler=run.name, error=error)
            then()

        deadline = Deadline(HOOK_SECONDS, run.name)
        deadline.start()
        if signatures.is_async(hook):
            self._start_task(partial(hook, run, failure), deadline, done, variables)
        else:
            self.start(lambda: require_ran(variables.run(hook, run, failure)), deadline, done)

    def _start_task(
        self, function: Callable[[], Awaitable[object]], deadline: Deadline, done: Done, variables: Context
    ) -> None:
        ended: SimpleQueue[BaseException | None] = SimpleQueue()
        self._open_loop().start(function, deadline, done if self.threads else ended.put, variables)
        if not self.threads:
            done(ended.get())

    def _run_watched(
        self, function: Callable[[], object], deadline: Deadline, done: Done
    ) -> Callable[[], None]:
        thread = get_ident()

        def expire(reason: Exception | None) -> float | None:
            return (
                0 if deadline.abandon(self._database, reason or deadline.error(frames_of(thread))) else None
            )

        self.watchdog.watch(deadline, expire, done)
        return partial(self.watchdog.report, deadline, Context().run(_error_of, function, (BaseException,)))

    def _close_idle_async_connections(self) -> None:
        if self._loop and (engine := self._database.async_engine) and not self._loop.is_blocked():
            from sqlalchemy.util import greenlet_spawn

            wait([self._loop.submit(greenlet_spawn(engine.pool.dispose))], CLOSE_SECONDS)

    def _open_loop(self) -> HandlerLoop:
        self._loop = self._loop or HandlerLoop(self._database, self.watchdog)
        return self._loop

    def _close_loop(self) -> None:
        self._close_idle_async_connections()
        loop, self._loop, self._database.async_engine = self._loop, None, None
        if loop:
            loop.close()


def _error_of(
    function: Callable[[], object], caught: tuple[type[BaseException], ...]
) -> BaseException | None:
    try:
        function()
    except caught as error:
        return error
    return None


def awaited(result: Any) -> Any:
    """Wait for an awaitable from inside an async run's greenlet, and return its result."""
    from sqlalchemy.util import await_only

    return await_only(result) if inspect.isawaitable(result) else result


def require_ran(result: object) -> None:
    """Raise if the app's function returned something that has yet to be run."""
    if result is None:
        return
    if inspect.iscoroutine(result):
        result.close()
    if inspect.isawaitable(result):
        raise NotRun(
            "It returned an awaitable, which nothing would run. "
            "Under a plain decorator, hint an async handler's ctx as AsyncContext."
        )
    if inspect.isgenerator(result) or inspect.isasyncgen(result):
        raise NotRun("It returned a generator, which nothing would run.")


def _any_is_async(handlers: Iterable[Handler]) -> bool:
    return any(signatures.is_async(it) for handler in handlers for it in handler.functions if it)


def _require_extra(database: Database) -> None:
    if not all(map(find_spec, ("greenlet", database.backend.ASYNC_DRIVER))):
        raise SetupError("The app has async handlers. Install Postwell with its extra: postwell[async].")
