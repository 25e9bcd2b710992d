"""Keeps a transaction's events, timers and refresh requests in memory until just before its commit.

Writing them last has two benefits. Events get their seqs while the writer still holds its row locks, and so
in commit order. And a much-requested refresh row is locked only during the commit itself.

The rows are kept with the Connection, because a Session sees neither an outer transaction nor a Core
savepoint.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Engine, RootTransaction, event, inspect
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from postwell.db import backends
from postwell.db.backends.protocol import ErrorKind
from postwell.db.clock import database_time
from postwell.db.pipeline import events, once, refreshes, scheduled
from postwell.db.pipeline.events import NewEvent
from postwell.runtime.errors import SetupError


class Scheduled(NamedTuple):
    event: NewEvent
    when: datetime | timedelta
    """The due time, or a delay that counts from the commit."""


class Cancelled(NamedTuple):
    """Cancels a timer of the same transaction. It is a separate row, so that a savepoint can undo it."""

    event: NewEvent


class Refresh(NamedTuple):
    projection: str
    key: str


Row = NewEvent | Scheduled | Cancelled | Refresh


@dataclass
class Tentative:
    """A row that its session may still withdraw, by setting it to None."""

    row: Row | None


@dataclass
class _Stage:
    rows: list[Row | Tentative] = field(default_factory=list)
    savepoints: list[int] = field(default_factory=list)
    """How many rows were staged when each open savepoint began.

    A savepoint that began before anything was staged is not listed. Rolling it back drops every row.
    """
    written: bool = False


# The key is the transaction, so that its staged rows go with it at a rollback.
_stages: WeakKeyDictionary[RootTransaction, _Stage] = WeakKeyDictionary()


def stage(connection: Connection, row: Row | Tentative) -> None:
    """Keep a row until the commit. This sends nothing to the database, so async code can call it."""
    transaction = connection.get_transaction() or connection.begin()
    if getattr(transaction, "_is_prepared", False):  # SQLAlchemy has no public attribute for this state
        raise SetupError("This two-phase transaction is prepared and takes no more writes. Emit before that.")
    staged = _stages.setdefault(transaction, _Stage())
    if not staged.rows and not isinstance(row, Tentative):
        require_transaction(connection)
    if staged.written:  # our commit listener has already run, so a later listener is staging this row
        _write(connection, _not_withdrawn([row]))
    else:
        staged.rows.append(row)


def has_staged(connection: Connection) -> bool:
    return bool((staged := _stage_of(connection)) and _not_withdrawn(staged.rows))


def requested_refreshes(connection: Connection) -> list[Refresh]:
    rows = _not_withdrawn(staged.rows) if (staged := _stage_of(connection)) else []
    return [row for row in rows if isinstance(row, Refresh)]


def count(connection: Connection | None) -> int:
    """Return how many rows are staged. With `drop_after`, it serves savepoints that SQLAlchemy cannot see."""
    return len(staged.rows) if (staged := _stage_of(connection)) else 0


def drop_after(connection: Connection | None, kept: int) -> None:
    if staged := _stage_of(connection):
        del staged.rows[kept:]


def take(connection: Connection, *, leaving_savepoints: int) -> list[Row]:
    """Remove and return the staged rows, except those inside this many of the innermost savepoints."""
    if not (staged := _stage_of(connection)):
        return []
    end = [*[0] * leaving_savepoints, *staged.savepoints, len(staged.rows)][-1 - leaving_savepoints]
    taken, staged.rows = staged.rows[:end], staged.rows[end:]
    staged.savepoints = [max(0, before - end) for before in staged.savepoints]
    return _not_withdrawn(taken)


def cancel_timer(connection: Connection, id: str) -> bool:
    rows = _not_withdrawn(staged.rows) if (staged := _stage_of(connection)) else []
    if once.is_derived(id):
        with own_schema(connection):
            # A staged timer whose `once` is already used will not be written, so only the stored one can be
            # cancelled.
            rows = [] if once.is_used(connection, id) else rows
    for timer in _timers_in(rows):
        if timer.event.id == id:
            stage(connection, Cancelled(timer.event))
            return True
    if any(isinstance(row, Cancelled) and row.event.id == id for row in rows):
        return False
    require_transaction(connection)
    backends.of(connection).join_transaction(connection)
    with own_schema(connection):
        return scheduled.cancel(connection, id, datetime.now(UTC))


def require_transaction(connection: Connection) -> None:
    if backends.of(connection).autocommits(connection):
        raise SetupError(
            "This connection autocommits, so its rows and its events could not commit together. "
            'Use one without isolation_level="AUTOCOMMIT".'
        )


def own_schema(connection: Connection) -> AbstractContextManager[None]:
    """In this block, a `schema_translate_map` for a tenant's tables does not apply to Postwell's.

    The map does apply if Postwell's tables are in the schema that it names.
    """
    schema = connection.schema_for_object(events.table)
    if schema is None:
        return nullcontext()
    has_ours = connection.info.setdefault("postwell_schemas", {})
    if schema not in has_ours:
        has_ours[schema] = inspect(connection).has_table(events.table.name, schema)
    return nullcontext() if has_ours[schema] else _untranslated(connection)


@contextmanager
def _untranslated(connection: Connection) -> Iterator[None]:
    translations = connection.get_execution_options()["schema_translate_map"]
    connection.execution_options(schema_translate_map=None)
    try:
        yield
    finally:
        connection.execution_options(schema_translate_map=translations)


def _not_withdrawn(rows: list[Row | Tentative]) -> list[Row]:
    return [row for it in rows if (row := it.row if isinstance(it, Tentative) else it)]


def _timers_in(rows: list[Row]) -> list[Scheduled]:
    cancelled = {row.event.id for row in rows if isinstance(row, Cancelled)}
    return [row for row in rows if isinstance(row, Scheduled) and row.event.id not in cancelled]


def _without_repeats(connection: Connection, rows: list[Row]) -> list[Row]:
    """Keep only the first event or timer for each `once`, and none if the history already has one."""
    ids = [
        row.id if isinstance(row, NewEvent) else "" if isinstance(row, Refresh) else row.event.id
        for row in rows
    ]
    if not (derived := set(filter(once.is_derived, ids))):
        return rows
    unused, timers, kept = once.claim(connection, derived), set[str](), []
    for id, row in zip(ids, rows, strict=True):
        if id not in derived or id in (timers if isinstance(row, Cancelled) else unused):
            kept.append(row)
            unused.discard(id)
            (timers.add if isinstance(row, Scheduled) else timers.discard)(id)
    return kept


def _with_due_times(connection: Connection, timers: list[Scheduled]) -> list[tuple[NewEvent, datetime]]:
    now = cache(lambda: database_time(connection))
    return [(event, now() + when if isinstance(when, timedelta) else when) for event, when in timers]


def abandon_commit(connection: Connection) -> None:
    """Roll back after a commit listener has raised.

    SQLAlchemy would otherwise return the connection to the pool with its transaction still open.
    """
    if not connection.invalidated:
        try:
            connection.connection.rollback()
        except connection.dialect.loaded_dbapi.Error:
            connection.invalidate()


def _write(connection: Connection, rows: list[Row]) -> None:
    now = datetime.now(UTC)
    try:
        with own_schema(connection):
            rows = _without_repeats(connection, rows)
            new = [row for row in rows if isinstance(row, NewEvent)]
            events.add(connection, new, events.State.PENDING, now)
            cancelled = [row.event for row in rows if isinstance(row, Cancelled)]
            events.add(connection, cancelled, events.State.CANCELLED, now)
            if timers := _timers_in(rows):
                scheduled.add(connection, _with_due_times(connection, timers))
            refreshes.request(connection, [row for row in rows if isinstance(row, Refresh)])
        backends.of(connection).notify_relay(connection)
    except BaseException as error:
        abandon_commit(connection)
        if (
            isinstance(error, DBAPIError)
            and backends.of(connection).error_kind(error.orig) is ErrorKind.MISSING_TABLE
        ):
            raise SetupError(
                "This database lacks Postwell's tables, so nothing was committed. "
                "Point POSTWELL_DATABASE_URL at it and run `postwell migrate`."
            ) from None
        raise


def _stage_of(connection: Connection | None) -> _Stage | None:
    transaction = connection and connection.get_transaction()
    return _stages.get(transaction) if transaction else None


@event.listens_for(Engine, "commit")
@event.listens_for(Engine, "prepare_twophase")
# A two-phase commit that prepares by itself fires no prepare event.
@event.listens_for(Engine, "commit_twophase")
def _on_commit(connection: Connection, *_: object) -> None:
    if transaction := connection.get_transaction():
        # The stage is created even if it is empty, as a later commit listener may still emit.
        staged = _stages.setdefault(transaction, _Stage())
        rows, staged.rows, staged.written = _not_withdrawn(staged.rows), [], True
        if rows:
            _write(connection, rows)


@event.listens_for(Engine, "savepoint")
def _on_savepoint(connection: Connection, *_: object) -> None:
    if backend := backends.ALL.get(connection.dialect.name):
        # Make sure that a transaction is open. On SQLite, releasing a savepoint outside one would commit the
        # writer's rows without their events.
        backend.join_transaction(connection)
    if staged := _stage_of(connection):
        staged.savepoints.append(len(staged.rows))


@event.listens_for(Engine, "release_savepoint")
def _on_release(connection: Connection, *_: object) -> None:
    if (staged := _stage_of(connection)) and staged.savepoints:
        staged.savepoints.pop()


@event.listens_for(Engine, "rollback_savepoint")
def _on_rollback_to_savepoint(connection: Connection, *_: object) -> None:
    if staged := _stage_of(connection):
        del staged.rows[staged.savepoints.pop() if staged.savepoints else 0 :]


@event.listens_for(Engine, "handle_error")
def _on_error(context: ExceptionContext) -> None:
    connection = context.connection
    staged = _stage_of(connection)
    if not connection or not staged or staged.written or context.is_disconnect:
        return
    if backends.of(connection).was_rolled_back(connection, context.original_exception):
        staged.rows.clear()
        staged.savepoints.clear()
