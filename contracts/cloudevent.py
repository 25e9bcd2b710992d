"""The wire format: CloudEvents 1.0 as structured JSON."""

import re
import secrets
import time
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypeVar
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from postwell.contracts.event import Event
from postwell.runtime.errors import InvalidInput, explain

CONTENT_TYPE = "application/cloudevents+json"
MAX_EVENT_BYTES = 1024 * 1024
MAX_LABEL_BYTES = 255  # an AMQP short string

_FORBIDDEN_IN_LABELS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

Data = TypeVar("Data")


class TooLarge(InvalidInput):
    def __init__(self, size: int) -> None:
        super().__init__(
            f"The event has {size:,} bytes and the limit is 1 MiB ({MAX_EVENT_BYTES:,}). "
            "Store large content elsewhere and send its id."
        )


def check_label(text: str) -> str:
    """Ids, types and keys are stored whole and compared byte for byte, never cut or cleaned."""
    if _FORBIDDEN_IN_LABELS.search(text) or not 0 < len(text.encode()) <= MAX_LABEL_BYTES:
        raise ValueError(f"must be 1 to {MAX_LABEL_BYTES} bytes of text without control characters")
    return text


Label = Annotated[str, AfterValidator(check_label)]


class Attributes(BaseModel):
    """All of a CloudEvent that Postwell reads, but for its data."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    specversion: Literal["1.0"]
    id: Label
    source: Label
    type: Label
    time: AwareDatetime | None = None
    partitionkey: Label | None = None
    actor: Label | None = None
    causationid: str | None = None
    traceparent: str | None = None


class _Carrier(BaseModel, Generic[Data]):
    data: Data = Field(default_factory=dict, validate_default=True)


@cache
def _carrier(shape: Any) -> type[_Carrier[Any]]:
    return _Carrier[shape]


def encode(attributes: Attributes, event: Event) -> bytes:
    head = attributes.model_dump_json(exclude_none=True).removesuffix("}")
    data = event.model_dump_json(by_alias=True, round_trip=True, warnings=False)
    body = f'{head},"datacontenttype":"application/json","data":{data}}}'.encode()
    if len(body) > MAX_EVENT_BYTES:
        raise TooLarge(len(body))
    return body


def read_attributes(body: bytes) -> Attributes:
    if len(body) > MAX_EVENT_BYTES:
        raise TooLarge(len(body))
    try:
        return Attributes.model_validate_json(body)
    except ValidationError as error:
        raise InvalidInput(f"Not a CloudEvent 1.0: {explain(error)}.") from None


def read_data(body: bytes, shape: Any = Any) -> Any:
    """The event's data as an Event class, or as plain JSON values. Raises ValidationError."""
    return _carrier(shape).model_validate_json(body).data


def new_event_id() -> str:
    """A version 7 UUID. It starts with the time, so new ids land at the end of the index."""
    milliseconds = time.time_ns() // 1_000_000
    random_a, random_b = divmod(secrets.randbits(74), 1 << 62)
    return str(UUID(int=milliseconds << 80 | 7 << 76 | random_a << 64 | 2 << 62 | random_b))
