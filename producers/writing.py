import os
import re
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import PydanticSerializationError
from sqlalchemy import Connection
from sqlalchemy.orm import Session, scoped_session

from postwell.contracts import cloudevent
from postwell.contracts.cloudevent import Attributes
from postwell.contracts.data.fidelity import comparison
from postwell.contracts.event import Event, type_of
from postwell.contracts.headers import write as write_headers
from postwell.db.pipeline import refresh_backlog, versions
from postwell.db.pipeline.events import NewEvent
from postwell.db.pipeline.once import derive_id
from postwell.db.pipeline.outcomes import Outcome
from postwell.db.pipeline.outcomes import of as outcomes_of
from postwell.db.pipeline.queues import check_name
from postwell.db.pipeline.subscriptions import EXCHANGE
from postwell.db.staging import Refresh, Scheduled, cancel_timer, own_schema
from postwell.db.statements import chunks
from postwell.producers.identity import origin_of
from postwell.producers.sessions import connection_for_reads, connection_for_writes, stage_on
from postwell.runtime import tracing
from postwell.runtime.errors import InvalidInput, SetupError, explain

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncConnection, AsyncSession, async_scoped_session

    AnyPlain = Session | scoped_session[Any] | Connection
    AnyAsync = AsyncSession | async_scoped_session[Any] | AsyncConnection

DEFAULT_SOURCE = "postwell"
_URI_REFERENCE = re.compile(r"[\w.~:/?#@!$&'()*+,;=%-]{1,255}", re.ASCII)

LONGEST_DELAY = timedelta(days=36_500)


class Cause(NamedTuple):
    """The event whose handler is running."""

    event: Attributes
    is_inherited: bool
    """Whether its headers and correlation id pass to what the handler emits."""


being_handled: ContextVar[Cause | None] = ContextVar("being_handled", default=None)


def emit(
    session: "AnyPlain | AnyAsync",
    event: Event,
    *,
    key: str | None = None,
    actor: str | None = None,
    at: datetime | None = None,
    after: float | timedelta | None = None,
    headers: Mapping[str, str] | None = None,
    once: str | None = None,
) -> str:
    """Add an event to the caller's transaction, and return its id.

    Ordered consumers see the events of one `key` in commit order, if their writers lock the same row.
    `actor` says who caused the event.
    With `at`, or `after` a delay, it waits until then. `headers` pass on to the events that it causes.
    While the history holds an event of this type with the same `once`, another adds nothing and gets its id.
    """
    when, id = _due(at, after), None
    if once is not None and isinstance(event, Event):
        id = derive_id(origin_of(session), type_of(type(event)), checked_label("once", once))
    row = compose(event, key=key, actor=actor, headers=headers, id=id)
    stage_on(session, row if when is None else Scheduled(row, when))
    return row.id


def cancel(session: "AnyPlain", id: str) -> bool:
    """Drop an event that was emitted for later, as part of the caller's transaction.

    True if it was still waiting, in which case it is never sent.
    """
    return cancel_timer(connection_for_writes(session), checked_label("id", id))


def request_refresh(session: "AnyPlain | AnyAsync", projection: str, key: str) -> None:
    """Have `projection` recompute `key` once the caller's transaction commits."""
    stage_on(session, Refresh(check_name("projection", projection), checked_label("key", key)))


def pending_refreshes(session: "AnyPlain", projection: str, keys: Iterable[str]) -> set[str]:
    """Return those of these keys whose projection is behind a committed request or a new version."""
    connection = connection_for_reads(session)
    with own_schema(connection):
        if projection in versions.unbuilt(connection):
            return set(keys)
        pages = (refresh_backlog.pending_among(connection, projection, chunk) for chunk in chunks(keys))
        return {key for page in pages for key in page}


def outcomes(session: "AnyPlain", id: str) -> dict[str, Outcome]:
    """Return waiting, done, dead or discarded for each queue that is owed this committed event."""
    connection = connection_for_reads(session)
    with own_schema(connection):
        return outcomes_of(connection, checked_label("id", id))


def compose(
    event: Event,
    *,
    key: str | None,
    actor: str | None,
    headers: Mapping[str, str] | None = None,
    id: str | None = None,
) -> NewEvent:
    if not isinstance(event, Event):
        raise InvalidInput(f"Expected an instance of an Event class, and got {type(event).__name__}.")
    cause, is_inherited = being_handled.get() or (None, False)
    parent = cause if is_inherited else None
    id, type_ = id or cloudevent.new_event_id(), type_of(type(event))
    traceparent = tracing.created(EXCHANGE, type_, id) if tracing.is_on() else cause and cause.traceparent
    attributes = Attributes(
        specversion="1.0",
        id=id,
        source=own_source(),
        type=type_,
        time=datetime.now(UTC),
        partitionkey=None if key is None else checked_label("key", key),
        actor=None if actor is None else checked_label("actor", actor),
        causationid=cause.id if cause else None,
        traceparent=traceparent,
        correlationid=(parent.correlationid or parent.id) if parent else None,
        postwellheaders=write_headers(parent.postwellheaders if parent else None, headers),
    )
    return NewEvent.of(attributes, _serialise(attributes, event))


def _due(at: object, after: object) -> datetime | timedelta | None:
    if after is None:
        if at is None or (isinstance(at, datetime) and at.utcoffset() is not None):
            return at
        raise InvalidInput("at must be a datetime with a time zone, as from datetime.now(UTC).")
    if at is not None:
        raise InvalidInput("Give either at or after.")
    seconds = after.total_seconds() if isinstance(after, timedelta) else after
    if isinstance(seconds, int | float) and 0 <= seconds <= LONGEST_DELAY.total_seconds():
        return timedelta(seconds=seconds)
    raise InvalidInput("after must be seconds or a timedelta, from zero to a hundred years.")


def _serialise(attributes: Attributes, event: Event) -> bytes:
    """Encode the event and check that it reads back unchanged.

    A bad event then fails in the code that emits it, and not later in a consumer.
    """
    name = type(event).__name__
    try:
        body = cloudevent.encode(attributes, event)
        loss = comparison(type(event)).loss(event, body)
    except PydanticSerializationError:
        raise InvalidInput(f"{name} holds a value that JSON cannot carry.") from None
    except ValidationError as error:
        raise InvalidInput(f"{name} is not valid once written as JSON: {explain(error)}.") from None
    if loss:
        raise InvalidInput(f"{name} would not arrive as it is: {loss}.")
    return body


def checked_label(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"{name} must be a str, and is {type(value).__name__}. Pass str({name}).")
    try:
        return cloudevent.check_label(value)
    except ValueError as error:
        raise InvalidInput(f"{name} {error}.") from None


def own_source() -> str:
    source = os.environ.get("POSTWELL_SOURCE") or DEFAULT_SOURCE
    if not _URI_REFERENCE.fullmatch(source):
        raise SetupError(f"POSTWELL_SOURCE is {source!r}. Use a URI reference, such as shop or /eu/shop.")
    return source
