"""OpenTelemetry spans from `emit` to the handler. Until an app installs a provider they cost nothing."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace import Link, SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

_tracer = trace.get_tracer("postwell")
_w3c = TraceContextTextMapPropagator()


def _about(operation: str, destination: str) -> dict[str, str]:
    """Return the attributes that OpenTelemetry's messaging conventions require of every span.

    For RabbitMQ the destination joins the exchange, the routing key and the queue, as far as they are known.
    """
    return {
        "messaging.system": "rabbitmq",
        "messaging.operation.name": operation,
        "messaging.operation.type": operation,
        "messaging.destination.name": destination,
    }


def is_on() -> bool:
    return not isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider)


def created(exchange: str, type: str, id: str) -> str | None:
    """Record that an event was made, and return the traceparent that it should carry."""
    about = _about("create", f"{exchange}:{type}") | {
        "messaging.message.id": id,
        "messaging.rabbitmq.destination.routing_key": type,
    }
    span = _tracer.start_span(f"create {type}", kind=SpanKind.PRODUCER, attributes=about)
    span.end()
    carrier: dict[str, str] = {}
    _w3c.inject(carrier, trace.set_span_in_context(span))
    return carrier.get("traceparent")


@contextmanager
def processing(
    exchange: str, types: Iterable[str], queue: str, traceparents: Iterable[str | None]
) -> Iterator[None]:
    """Open a span for a run. A single event's span is its parent, and a batch gets a link to each."""
    origins = [_w3c.extract({"traceparent": parent or ""}, Context()) for parent in traceparents]
    spans = [trace.get_current_span(origin).get_span_context() for origin in origins]
    shared = set(types)
    about = _about("process", queue)
    if len(shared) == 1:  # a projection's run has no routing key, and a batch may have several
        about = _about("process", f"{exchange}:{min(shared)}:{queue}")
    with _tracer.start_as_current_span(
        f"process {queue}",
        origins[0] if len(origins) == 1 else Context(),
        SpanKind.CONSUMER,
        about,
        [Link(span) for span in spans if span.is_valid],
        # Both of these options would record the exception's text, which may quote event data.
        record_exception=False,
        set_status_on_exception=False,
    ) as span:
        try:
            yield
        except BaseException as error:
            span.set_attribute("error.type", type(error).__name__)
            span.set_status(StatusCode.ERROR)
            raise
