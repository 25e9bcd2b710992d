"""Describes an app in AsyncAPI 3, with a channel for each event type and each consumer's queue."""

from collections.abc import Iterable
from inspect import getdoc
from typing import Any

from pydantic.json_schema import models_json_schema

from postwell.consumers import App
from postwell.consumers.adapters import Adapter
from postwell.consumers.handlers import Consumer
from postwell.contracts.cloudevent import CONTENT_TYPE
from postwell.contracts.event import Event, type_of
from postwell.db.pipeline.subscriptions import EXCHANGE
from postwell.ops.contracts.shapes import Schema
from postwell.ops.contracts.wire_schema import WireSchema

# Pydantic's schema names have no dot, so these cannot clash with a class's.
_ATTRIBUTES, _ANY_EVENT, _RAW = "postwell.CloudEvent", "postwell.AnyEvent", "postwell.RawMessage"
_RAW_MESSAGE = {
    "title": "Another program's message",
    "description": "In any format but pickle. Its `message_id`, if it has one, identifies it.",
    "contentType": "application/octet-stream",
}
_EVENTS_EXCHANGE = {"name": EXCHANGE, "type": "topic", "durable": True, "autoDelete": False}
_EXTENSIONS = {
    "partitionkey": "The key. One key's events have an order.",
    "actor": "Who caused the event.",
    "causationid": "The id of the event whose handler emitted this one.",
    "correlationid": "The id of the chain's first event, which itself has none.",
    "postwellheaders": "The headers, as a JSON object in a string.",
    "traceparent": "The W3C trace context.",
}
_CLOUD_EVENT = {
    "type": "object",
    "description": "A CloudEvent 1.0 in structured JSON. Its `source` and `id` identify it.",
    "required": ["specversion", "id", "source", "type"],
    "properties": {
        "specversion": {"type": "string", "const": "1.0"},
        **{name: {"type": "string"} for name in ("id", "source", "type", "datacontenttype")},
        "time": {"type": "string", "format": "date-time"},
        **{name: {"type": "string", "description": text} for name, text in _EXTENSIONS.items()},
    },
}


def document(app: App, kinds: list[type[Event]], version: str) -> Schema:
    references, definitions = models_json_schema(
        [(kind, "validation") for kind in kinds],
        ref_template="#/components/schemas/{model}",
        schema_generator=WireSchema,
    )
    names = {kind: reference["$ref"].rpartition("/")[2] for (kind, _), reference in references.items()}
    schemas = {name: _as_draft_7(schema) for name, schema in definitions.get("$defs", {}).items()}
    messages = {names[kind]: _message(kind, names[kind]) for kind in kinds}
    channels, operations = {}, {}

    for event_type in sorted(set(map(type_of, kinds))):
        of_type = [kind for kind in kinds if type_of(kind) == event_type]
        sent = [kind for kind in of_type if kind in app.publishes]
        key = f"event.{event_type}"
        channels[key] = _routed(_EVENTS_EXCHANGE, event_type) | _carrying(names[it] for it in sent or of_type)
        if sent:
            operations[f"send.{event_type}"] = {"action": "send", "channel": _reference("channels", key)}

    for handler in app.handlers.values():
        if not isinstance(handler, Consumer) or handler.queue.on_dead_for:
            continue  # the queues of projections and `on_dead` handlers are internal
        if isinstance(handler, Adapter):
            messages[_RAW], taken = _RAW_MESSAGE, [_RAW]
            ((exchange, routing_key),) = handler.queue.bindings
            # The exchange belongs to the other program, so only its name is known.
            channels[f"adapter.{handler.name}"] = _routed({"name": exchange}, routing_key) | _carrying(taken)
        elif handler.event_classes is None:
            messages[_ANY_EVENT] = {"title": "Any event", "payload": _component("schemas", _ATTRIBUTES)}
            taken = [_ANY_EVENT]
        else:
            taken = [names[kind] for kind in handler.event_classes.values()]
        channels[handler.address] = _queue(handler.address) | _carrying(taken)
        operations[f"receive.{handler.name}"] = {
            "action": "receive",
            "channel": _reference("channels", handler.address),
            **_description(getdoc(handler.function)),
        }

    return {
        "asyncapi": "3.0.0",
        "info": {"title": app.name or "Postwell app", "version": version},
        "defaultContentType": CONTENT_TYPE,
        "channels": channels,
        "operations": operations,
        "components": {"messages": messages, "schemas": {_ATTRIBUTES: _CLOUD_EVENT, **schemas}},
    }


def _message(kind: type[Event], name: str) -> Schema:
    members = {"type": {"const": type_of(kind)}, "data": _component("schemas", name)}
    particular = {"type": "object", "required": ["data"], "properties": members}
    return {
        "name": type_of(kind),
        "title": kind.__name__,
        "payload": {"allOf": [_component("schemas", _ATTRIBUTES), particular]},
    }


def _routed(exchange: Schema, routing_key: str) -> Schema:
    return {"address": routing_key, "bindings": {"amqp": {"is": "routingKey", "exchange": exchange}}}


def _queue(address: str) -> Schema:
    declared = {"name": address, "durable": True, "exclusive": False, "autoDelete": False}
    return {"address": address, "bindings": {"amqp": {"is": "queue", "queue": declared}}}


def _carrying(names: Iterable[str]) -> Schema:
    return {"messages": {name: _component("messages", name) for name in names}}


def _description(text: str | None) -> Schema:
    return {"description": text} if text else {}


def _component(group: str, name: str) -> Schema:
    return _reference(f"components/{group}", name)


def _reference(group: str, name: str) -> Schema:
    return {"$ref": f"#/{group}/{name.replace('/', '~1')}"}  # a JSON Pointer spells a slash as ~1


def _as_draft_7(schema: Any) -> Any:
    """Convert a schema from JSON Schema 2020-12, which pydantic writes, to AsyncAPI's draft 7."""
    if isinstance(schema, list):
        return list(map(_as_draft_7, schema))
    if not isinstance(schema, dict):
        return schema
    result: Schema = {}
    for keyword, value in schema.items():
        if keyword in ("properties", "patternProperties"):
            result[keyword] = {name: _as_draft_7(part) for name, part in value.items()}
        elif keyword in ("const", "default", "enum", "examples"):
            # These hold data, which may look like a schema.
            result[keyword] = value
        elif keyword != "discriminator":
            # Pydantic's discriminator is in OpenAPI's form, so it is dropped. The members' constants still
            # tell them apart.
            result[keyword] = _as_draft_7(value)
    if "prefixItems" in result:
        if "items" in result:
            result["additionalItems"] = result["items"]
        result["items"] = result.pop("prefixItems")
    if "$ref" in result and len(result) > 1:  # draft 7 ignores the keywords beside a $ref
        result["allOf"] = [{"$ref": result.pop("$ref")}, *result.get("allOf", [])]
    return result
