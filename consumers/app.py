from collections.abc import Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager, AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from uuid import UUID

from postwell.consumers import signatures
from postwell.consumers.adapters import Adapter, converting
from postwell.consumers.context import AsyncContext, Context, check_session_class
from postwell.consumers.handlers import Consumer, Job, Projection, QueueHandler, Source
from postwell.consumers.hooks import Failure, Hooks, Run
from postwell.consumers.options import MAX_THREADS, Duration, Options
from postwell.consumers.raw_messages import RawMessage
from postwell.consumers.retries import DEFAULT_ATTEMPTS
from postwell.contracts import Event
from postwell.db.pipeline.queues import MAX_NAME_LENGTH, ON_DEAD, Queue, check_name
from postwell.db.pipeline.subscriptions import EVERY_TYPE
from postwell.runtime.errors import SetupError

Lifespan = Callable[[], AbstractContextManager[object] | AbstractAsyncContextManager[object]]

Handler = TypeVar(
    "Handler", bound=Callable[[Any, Context], object] | Callable[[Any, AsyncContext], Awaitable[object]]
)
DeadHandler = TypeVar(
    "DeadHandler",
    bound=Callable[[Any, Failure, Context], object]
    | Callable[[Any, Failure, AsyncContext], Awaitable[object]],
)
Converter = TypeVar("Converter", bound=Callable[[RawMessage], Event | None])
JobFunction = TypeVar("JobFunction", bound=Callable[..., object])
Middleware = TypeVar("Middleware", bound=Callable[[Run], AbstractContextManager[object]])
ErrorHook = TypeVar("ErrorHook", bound=Callable[[Run, Failure], object])


class App:
    """A set of consumers, projections and jobs.

    A `name` keeps its queues apart from other apps' on one broker. `postwell migrate` also applies the
    Alembic folders in `migrations`. What `lifespan()` yields is each handler's `ctx.state`. An event of a
    class in `publishes` needs no consumer. Other databases on the broker owe this app's consumers their
    events as they do their own. `accept` fails until those named in `follows` have recorded that, and
    `follows=[]` asks it of none. `session_class`, plain or async, is the class of `ctx.session`.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        migrations: Iterable[str | Path] = (),
        lifespan: Lifespan | None = None,
        publishes: Iterable[type[Event]] = (),
        follows: Iterable[str] | None = None,
        session_class: type[Any] | None = None,
    ) -> None:
        if isinstance(migrations, str | Path):
            raise SetupError(f"migrations takes a list of folders: migrations=[{str(migrations)!r}].")
        self.name = None if name is None else check_name("app", name)
        self.follows = () if follows is None else _followed(self.name, follows)
        self._follows_all = follows is None or bool(self.follows)
        self.migrations = tuple(Path(folder) for folder in migrations)
        self.lifespan = lifespan
        if lifespan is not None:
            signatures.check_context_manager(lifespan)
        self.session_class = session_class and check_session_class(session_class)
        self.publishes = signatures.published_classes(publishes)
        self.handlers: dict[str, QueueHandler] = {}
        self.jobs: dict[str, Job] = {}
        self._hooks = Hooks()
        self._is_included = False
        self._surround: Callable[[Any], AbstractContextManager[object]] = nullcontext
        """Entered around each run's `Transaction`, by a subclass that lets another library work in it."""

    def consumer(
        self,
        name: str,
        *,
        attempts: int = DEFAULT_ATTEMPTS,
        backoff: Duration = 1,
        timeout: Duration = 60,
        concurrency: int | None = None,
        batch: int | None = None,
        ordered: bool | None = None,
        rate: str | None = None,
        retry_for: Duration | None = None,
        max_backoff: Duration | None = None,
        group: int | None = None,
        partition: Callable[[Any], str | int | UUID | None] | str | None = None,
        per_partition: int | None = None,
    ) -> Callable[[Handler], Handler]:
        """Handle the events named by the function's first hint, each once, on `queue.NAME`.

        A key's events run in order. With `ordered=True` they also wait behind a dead letter, and with
        `ordered=False` for nothing.
        """
        options = _options_of("consumer", name)
        given: dict[str, Any] = {
            "retries": options.retries(attempts, backoff, retry_for, max_backoff),
            **options.of_queue(timeout, concurrency, batch, rate, group),
            **options.partitions(partition, per_partition, shares_runs=(batch, group) != (None, None)),
        }

        def register(function: Handler) -> Handler:
            signatures.check_callable(function, "events" if batch else "event", "ctx")
            classes = signatures.event_classes(function, batch=batch is not None)
            queue = Queue(
                name,
                name,
                ordered=ordered is None or bool(ordered),
                frees_keys=ordered is None,
                is_partitioned=partition is not None,
                types=frozenset(classes or [EVERY_TYPE]),
            )
            self._add(Consumer(name=name, queue=queue, function=function, event_classes=classes, **given))
            return function

        return register

    def adapter(
        self, name: str, *, exchange: str, routing_key: str = "#"
    ) -> Callable[[Converter], Converter]:
        """Turn another program's messages into events of this outbox, once for each `message_id`.

        `function(message)` returns the event, or None to skip the message.
        """
        options = _options_of("adapter", name)
        given: dict[str, Any] = {
            "retries": options.retries(DEFAULT_ATTEMPTS, backoff=1),
            **options.of_queue(timeout=60, concurrency=1),
        }
        queue = Queue(name, name, types=frozenset([options.binding(exchange, routing_key)]))

        def register(function: Converter) -> Converter:
            self._add(
                Adapter(name=name, queue=queue, function=converting(function), event_classes=None, **given)
            )
            return function

        return register

    def on_dead(
        self,
        name: str,
        *,
        attempts: int = DEFAULT_ATTEMPTS,
        backoff: Duration = 1,
        timeout: Duration = 60,
        retry_for: Duration | None = None,
        max_backoff: Duration | None = None,
    ) -> Callable[[DeadHandler], DeadHandler]:
        """Run `function(event, failure, ctx)` once for each dead letter of the consumer `name`."""
        options, consumer = _options_of("on_dead", name), self.handlers.get(name)
        if not isinstance(consumer, Consumer):
            raise SetupError(f"The app has no consumer {name!r}. Put on_dead below the consumer.")
        if len(name + ON_DEAD) > MAX_NAME_LENGTH:
            raise SetupError(f"For on_dead, shorten {name!r} to {MAX_NAME_LENGTH - len(ON_DEAD)} characters.")
        given: dict[str, Any] = {
            "retries": options.retries(attempts, backoff, retry_for, max_backoff),
            **options.of_queue(timeout),
        }

        def register(function: DeadHandler) -> DeadHandler:
            signatures.check_callable(function, "event", "failure", "ctx")
            classes = signatures.dead_event_classes(function, consumer.event_classes)
            queue = Queue(name + ON_DEAD, name + ON_DEAD)
            self._add(Consumer(name=name, queue=queue, function=function, event_classes=classes, **given))
            return function

        return register

    def projection(
        self,
        name: str,
        *,
        attempts: int = DEFAULT_ATTEMPTS,
        backoff: Duration = 1,
        timeout: Duration = 60,
        concurrency: int | None = None,
        batch: int | None = None,
        keys: Source[str] | None = None,
        stale: Source[str] | None = None,
        debounce: Duration | None = None,
        rate: str | None = None,
        retry_for: Duration | None = None,
        max_backoff: Duration | None = None,
        group: int | None = None,
        version: int | None = None,
    ) -> Callable[[Handler], Handler]:
        """Recompute a key after `request_refresh(session, name, key)`.

        `keys(ctx)` lists every key, for `postwell rebuild`. `stale(ctx)` lists those that went out of date
        without a request, for compensation. A higher `version` than the stored one rebuilds every key once.
        """
        options = _options_of("projection", name)
        if version is not None and keys is None:
            raise SetupError(f"{name!r} has a version, and so needs keys= to list what to rebuild.")
        wait = 0 if debounce is None else options.seconds("debounce", debounce, allow_zero=True)
        given: dict[str, Any] = {
            "retries": options.retries(attempts, backoff, retry_for, max_backoff),
            **options.of_queue(timeout, concurrency, batch, rate, group),
            "version": 0 if version is None else options.count("version", version, 2**31 - 1),
        }

        def register(function: Handler) -> Handler:
            signatures.check_callable(function, "keys" if batch else "key", "ctx")
            queue = Queue(name, name, is_projection=True, debounce=wait)
            self._add(Projection(name=name, queue=queue, function=function, keys=keys, stale=stale, **given))
            return function

        return register

    def job(
        self,
        name: str,
        *,
        every: Duration | None = None,
        timeout: Duration = 60,
        each: Source[Any] | None = None,
        cron: str | None = None,
        tz: str | None = None,
        attempts: int | None = None,
    ) -> Callable[[JobFunction], JobFunction]:
        """Run a function at an interval or at the times of a cron expression, on one scheduler at a time.

        With `each`, it runs as `function(item, ctx)` for every item that `each(ctx)` lists, in a transaction
        of its own, so that one failure does not stop the rest.
        """
        options = _options_of("job", name)
        given: dict[str, Any] = {
            "schedule": options.schedule(every, cron, tz),
            "timeout": options.seconds("timeout", timeout),
            "retries": options.retries(DEFAULT_ATTEMPTS if attempts is None else attempts, backoff=1),
            "restarts": attempts or (1 if each else DEFAULT_ATTEMPTS),  # a new list repeats finished items
        }

        def register(function: JobFunction) -> JobFunction:
            signatures.check_callable(function, *(["item"] if each else []), "ctx")
            self._add(Job(name=name, full_name=name, function=function, each=each, **given))
            return function

        return register

    def middleware(self, function: Middleware) -> Middleware:
        """Enter the context manager `function(run)` around every call of a handler, the first outermost."""
        signatures.check_context_manager(function, "run", allow_async=False)
        self._hooks.middleware.append(function)
        return function

    def on_error(self, function: ErrorHook) -> ErrorHook:
        """Tell `function(run, failure)` of each failed attempt, once that is on record."""
        signatures.check_callable(function, "run", "failure")
        self._hooks.on_error.append(function)
        return function

    def include(self, other: "App") -> None:
        """Take in an unnamed app's handlers under this app's name. Its hooks go on applying to them alone."""
        if not isinstance(other, App) or other is self:
            raise SetupError("include takes another App, as in app.include(refunds.app).")
        if other.name is not None:
            raise SetupError(f"The app {other.name!r} has a name of its own. To include it, make it App().")
        if other.lifespan not in (None, self.lifespan):
            raise SetupError("A process has one lifespan. Move the included app's to the app that runs.")
        if other.session_class not in (None, self.session_class):
            raise SetupError("An app has one session_class. Give the included app's to the app that runs.")
        if other._surround not in (nullcontext, self._surround):
            raise SetupError(
                f"Only an app of the same kind and database can include a {type(other).__name__}."
            )
        for handler in other.handlers.values():
            self._add(handler)
        for job in other.jobs.values():
            self._add(job)
        self.migrations = tuple(dict.fromkeys(self.migrations + other.migrations))
        self.publishes = tuple(dict.fromkeys(self.publishes + other.publishes))
        other._is_included = True

    def _add(self, handler: QueueHandler | Job) -> None:
        if self._is_included:
            raise SetupError(f"{handler.name!r} comes after its app was included. Move `include` below it.")
        prefix, hooks = f"{self.name}." if self.name else "", (self._hooks, *handler.hooks)
        if isinstance(handler, Job):
            if handler.name in self.jobs:
                raise SetupError(f"The app has two jobs named {handler.name!r}. Rename one.")
            self.jobs[handler.name] = replace(handler, full_name=prefix + handler.name, hooks=hooks)
            return
        name = handler.queue.handler
        if handler.concurrency > MAX_THREADS and not handler.is_async:
            raise SetupError(
                f"{handler.name!r} has concurrency={handler.concurrency}, and each plain run takes a thread. "
                f"Use up to {MAX_THREADS}, or make the handler async."
            )
        if name in self.handlers:
            what = "on_dead handlers for" if handler.queue.on_dead_for else "consumers or projections named"
            fix = "Keep one" if handler.queue.on_dead_for else "Rename one"
            raise SetupError(f"The app has two {what} {handler.name!r}. {fix}.")
        # A follower's worker stores the events that arrive, which is cheaper with many at a time.
        if self.follows and isinstance(handler, Consumer):
            handler = replace(handler, batches_in_hand=4)
        self.handlers[name] = replace(handler, queue=replace(handler.queue, name=prefix + name), hooks=hooks)


def _followed(name: str | None, follows: Iterable[str]) -> tuple[str, ...]:
    if isinstance(follows, str) or not isinstance(follows, Iterable):
        raise SetupError('follows takes a list of the names of apps: follows=["shop"].')
    producers = tuple(dict.fromkeys(check_name("followed app", producer) for producer in follows))
    if producers and name is None:
        raise SetupError('An app that follows another needs a name of its own: App("billing", follows=…).')
    if name in producers:
        raise SetupError(f"{name!r} cannot follow itself. Its consumers get its own events in any case.")
    return producers


def _options_of(decorator: str, name: object) -> Options:
    if callable(name):
        raise SetupError(f'Give the {decorator} a name: @app.{decorator}("NAME").')
    return Options(check_name(decorator, name))
