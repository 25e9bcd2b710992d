"""One run of a handler, plain or async: its calls, the app's hooks around them, and its commit."""

from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from contextvars import Context as Variables
from contextvars import copy_context
from datetime import datetime
from functools import partial
from typing import Generic

from sqlalchemy.orm import Session

from postwell.consumers import hooks
from postwell.consumers.context import AsyncContext, Context, lend_session
from postwell.consumers.hosting.deadlines import Deadline
from postwell.consumers.hosting.host import awaited, require_ran
from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.retries import Crashed, RetryDecision
from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.work import Call, Item, Work
from postwell.db.backends.protocol import Purpose
from postwell.db.pipeline.subscriptions import EXCHANGE
from postwell.producers.writing import Cause, being_handled
from postwell.runtime import tracing
from postwell.runtime.errors import ClaimLost


class Run(Generic[Item]):
    def __init__(self, executor: Executor, work: Work[Item], items: list[Item]) -> None:
        self.deadline = Deadline(work.handler.timeout, work.handler.name)
        self.failed_item: Item | None = None
        """In a group, the item whose call did not return."""
        self.has_returned = False
        """Whether all its calls have returned, so that only the finish and the commit can fail."""
        self._executor = executor
        self._clock = executor.database.clock
        self._work = work
        self._handler = work.handler
        self.items = items
        self._observed: tuple[hooks.Run, Variables] | None = None
        """The latest call as hooks see it, with the context variables that its middleware had set."""

    def execute(self) -> None:
        """Call the handler, mark its items as done in the same transaction, and commit."""
        work, items, deadline = self._work, self.items, self.deadline
        transaction = self._transaction(snapshot=work.reads_snapshot)
        with self._executor.host.surround(transaction), transaction:
            # With `group`, each item has its own call, and the calls share one commit. One failure rolls all
            # back, as a savepoint for each call would lose half of the speed that grouping gains.
            for called in ([item] for item in items) if self._handler.group else [items]:
                self.failed_item, self._observed = called[0] if self._handler.group else None, None
                deadline.start()
                self._call(transaction, called, self._clock.now())
                deadline.stop()
            self.failed_item, self.has_returned = None, True
            if not work.finish(transaction.connection(), items, self._clock.now()):
                raise ClaimLost("The work has passed to someone else.")
        if work.finish_separately:
            with self._transaction(snapshot=False) as second:
                work.finish_separately(second.connection(), items)
        self._executor.activity.count(self._handler.address, "done", len(items))
        for callback in transaction.afterwards:
            self._executor.host.call_after_commit(callback, self._handler)

    def tell_hooks(
        self, item: Item, decision: RetryDecision, error: BaseException, then: Callable[[], None]
    ) -> None:
        """Call the `on_error` hooks with the failed call's context variables, and after them `then`."""
        host, now = self._executor.host, self._clock.now()
        if listeners := [hook for its in self._handler.hooks for hook in its.on_error]:
            run, variables = self._observed or (
                self._describe([item], Context(Session(), now, state=host.state)),
                Variables(),
            )
            failure = hooks.Failure(
                code=decision.failure.code,
                attempts=item.row.attempts + 1,
                final=decision.retry_after is None,
                exception=None if isinstance(error, Crashed) else error,
            )
            for hook in reversed(listeners):
                then = partial(host.start_hook, hook, run, failure, variables.copy(), then)
        then()

    def _transaction(self, *, snapshot: bool) -> Transaction:
        executor, handler = self._executor, self._handler
        purpose = Purpose(True, snapshot, handler.timeout, pipeline_only=False)
        return Transaction(executor.database, purpose, self.deadline, executor.connections, handler.is_async)

    def _call(self, transaction: Transaction, items: list[Item], now: datetime) -> None:
        host, handler = self._executor.host, self._handler
        call = self._work.prepare(transaction, items, now)
        with self._traced(call), lend_session(transaction, host.session_class) as (given, session):
            ctx = (AsyncContext if handler.is_async else Context)(given, now, call.lookup, host.state)
            ctx._open_steps = call.steps and partial(call.steps, session)
            if any(its.middleware or its.on_error for its in handler.hooks):
                self._call_in_middleware(call, self._describe(items, ctx), session)
            else:
                self._call_function(call, ctx)
            if ctx._steps:
                ctx._steps.store.require_nothing_unsaved()

    def _call_in_middleware(self, call: Call, run: hooks.Run, session: Session) -> None:
        with ExitStack() as stack:
            self._observed = run, copy_context()
            for middleware in (it for its in self._handler.hooks for it in its.middleware):
                stack.enter_context(hooks.unsuppressed(middleware(run)))
                self._observed = run, copy_context()
            self._call_function(call, run.ctx)
            session.flush()

    def _call_function(self, call: Call, ctx: Context | AsyncContext) -> None:
        result = self._handler.function(*call.arguments, ctx)
        try:
            require_ran(awaited(result) if self._handler.is_async else result)
        except CancelledError as error:
            if self.deadline.verdict:  # middleware should see the timeout, and not how it was enforced
                raise self.deadline.error([]).with_traceback(error.__traceback__) from None
            raise

    def _describe(self, items: list[Item], ctx: Context | AsyncContext) -> hooks.Run:
        work = self._work
        envelopes, keys = work.envelopes(items, ctx.now), work.keys(items)
        return hooks.Run(kind=work.kind, name=self._handler.name, ctx=ctx, envelopes=envelopes, keys=keys)

    @contextmanager
    def _traced(self, call: Call) -> Iterator[None]:
        address = self._handler.address
        if address is None:
            yield
            return
        events, is_batch = call.events, isinstance(call.arguments[0], list)
        types, parents = (it.type for it in events), (it.traceparent for it in events)
        span = tracing.processing(EXCHANGE, types, address, parents) if tracing.is_on() else nullcontext()
        cause = being_handled.set(Cause(events[0], not is_batch) if len(events) == 1 else None)
        try:
            with self._executor.activity.running(address, events[0].id if events else None), span:
                yield
        finally:
            being_handled.reset(cause)
