"""The database side of `ctx.step`: it ends the run's transaction, and stores results under the claim."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Connection, inspect
from sqlalchemy.orm import Session

from postwell.consumers.hosting.transaction import Transaction
from postwell.consumers.steps import StepRefused
from postwell.consumers.workers.inbound import InboundEvent
from postwell.db.clock import Clock
from postwell.db.pipeline import delivery_claims, steps
from postwell.producers.sessions import has_waiting_rows
from postwell.runtime.errors import ClaimLost, Transient


class DeliverySteps:
    def __init__(
        self, queue: str, item: InboundEvent, session: Session, transaction: Transaction, clock: Clock
    ) -> None:
        self._queue = queue
        self._item = item
        self._session = session
        self._transaction = transaction
        self._clock = clock
        self._running: dict[str, datetime] = {}
        self._read_before: dict[object, tuple[object, str]] = {}
        """The objects that a step detached from the session, each with that step's name."""

    def begin(self, name: str) -> bytes | None:
        self._require_only_reads(name)
        self._read_before |= {inspect(it): (it, name) for it in self._session}
        self._session.close()
        self._transaction.end()
        self._running[name] = self._clock.now()
        self._transaction.closed_by = StepRefused(
            "STEP_USED_SESSION", name, "used ctx.session. Read before a step, and write below the last one"
        )
        if not self._item.has_steps:
            return None
        with self._own_transaction() as connection:
            return steps.result_of(connection, self._queue, self._item.row.seq, name)

    def save(self, name: str, result: bytes) -> None:
        self._require_only_reads(name)
        item, step = self._item, steps.Step(name, self._running[name], self._clock.now())
        with self._own_transaction() as connection:
            if not delivery_claims.count_step(connection, self._queue, item.row.seq, item.token):
                raise ClaimLost("The work has passed to someone else.")
            steps.add(connection, self._queue, item.row.seq, step, result)
        item.has_new_steps = True

    def end(self, name: str) -> None:
        self._running.pop(name, None)
        if not self._running:
            self._transaction.closed_by = None

    def require_nothing_unsaved(self) -> None:
        for thing, name in self._read_before.values():
            state = inspect(thing, raiseerr=False)
            if state and state.detached and any(it.history.has_changes() for it in state.attrs):
                reason = "came between reading an object and changing it. Read it again below the step"
                raise StepRefused("STEP_STALE_OBJECT", name, reason)

    def _require_only_reads(self, name: str) -> None:
        session = self._session
        is_pending = session.new or session.deleted or any(map(session.is_modified, session.dirty))
        if (
            is_pending
            or session.in_nested_transaction()
            or has_waiting_rows(session)
            or self._transaction.has_written()
        ):
            reason = "follows a write, a lock or an emit. Move that below the last step"
            raise StepRefused("STEP_AFTER_WRITE", name, reason)

    @contextmanager
    def _own_transaction(self) -> Iterator[Connection]:
        try:
            with self._transaction.another() as transaction:
                yield transaction.connection()
        except Transient as error:
            # The run must fail even if the handler catches this as an error of the step's own function.
            self._transaction.refusal = error
            raise
