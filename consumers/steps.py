"""`ctx.step`: a call outside any transaction, whose result is stored so that it is not repeated."""

import asyncio
import inspect
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, Protocol, get_args, get_origin, get_type_hints

from pydantic import PydanticUserError, TypeAdapter

from postwell.consumers.retries import GiveUp
from postwell.contracts.cloudevent import MAX_EVENT_BYTES, check_label
from postwell.runtime.errors import InvalidInput

MAX_RESULT_BYTES = MAX_EVENT_BYTES


class StepRefused(GiveUp):
    """A misuse of `ctx.step` that no retry would mend. The code names the step, as no text is stored."""

    def __init__(self, code: str, name: str, reason: str) -> None:
        super().__init__(re.sub(r"[^\w.-]", "_", f"{code}.{name}", flags=re.ASCII)[:64])
        self.args = (f"The step {name!r} {reason}.",)


class StepStore(Protocol):
    """Stores the results of one run's steps. In an async run, its methods must be called in a greenlet."""

    def begin(self, name: str) -> bytes | None:
        """End the handler's transaction, and return the step's result if an earlier run stored one."""

    def save(self, name: str, result: bytes) -> None: ...

    def end(self, name: str) -> None:
        """Let the handler use its session again."""

    def require_nothing_unsaved(self) -> None:
        """Refuse a change to an object from before a step, which the session would never write."""


class Steps:
    def __init__(self, store: StepStore) -> None:
        self.store = store
        self._names: set[str] = set()
        self._one_at_a_time: asyncio.Lock | None = None

    def run(self, name: str, call: "partial[Any]") -> Any:
        with self._step(name, call.func) as adapter:
            if (stored := self.store.begin(name)) is not None:
                return _read(name, adapter, stored)
            stored, result = _write(name, adapter, call())
            self.store.save(name, stored)
            return result

    async def run_async(self, name: str, call: "partial[Any]") -> Any:
        with self._step(name, call.func) as adapter:
            if (stored := await self._call_store(self.store.begin, name)) is not None:
                return _read(name, adapter, stored)
            result = call() if inspect.iscoroutinefunction(call.func) else await asyncio.to_thread(call)
            stored, result = _write(name, adapter, await result if inspect.isawaitable(result) else result)
            await self._call_store(self.store.save, name, stored)
            return result

    async def _call_store(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the store under a lock, as steps may run concurrently but a run has one connection."""
        from sqlalchemy.util import greenlet_spawn  # imported late, as it needs an optional extra

        self._one_at_a_time = self._one_at_a_time or asyncio.Lock()
        async with self._one_at_a_time:
            return await greenlet_spawn(function, *arguments)

    @contextmanager
    def _step(self, name: str, function: Callable[..., object]) -> Iterator[TypeAdapter[Any]]:
        try:
            check_label(name)
        except (ValueError, AttributeError, TypeError):
            raise InvalidInput(
                'ctx.step takes a name first, of up to 255 bytes: ctx.step("charge", …).'
            ) from None
        if name in self._names:
            raise StepRefused("STEP_REPEATED", name, "comes twice in one run. Give each its own name")
        self._names.add(name)
        try:
            adapter = _adapter_for(_result_type(function))
        except PydanticUserError:
            raise _not_json(name) from None
        try:
            yield adapter
        finally:
            self.store.end(name)


def _result_type(function: Callable[..., object]) -> Any:
    if inspect.isclass(function):
        return function
    try:
        hint = get_type_hints(function if inspect.isroutine(function) else type(function).__call__).get(
            "return", Any
        )
    except (NameError, TypeError):  # a name in the function's hints is imported only for the type checker
        return Any
    return get_args(hint)[-1] if get_origin(hint) in (Awaitable, Coroutine) else hint


@lru_cache(maxsize=1024)
def _adapter_for(hint: Any) -> TypeAdapter[Any]:
    return TypeAdapter(hint)


def _write(name: str, adapter: TypeAdapter[Any], result: object) -> tuple[bytes, Any]:
    """Return the result as JSON, and as read back from it. Refuse a result that JSON would change."""
    if inspect.iscoroutine(result):
        result.close()
        raise StepRefused("STEP_NOT_RUN", name, "is async, and so needs an async handler")
    try:
        stored = adapter.dump_json(result, by_alias=True, round_trip=True, warnings=False)
        read_back = adapter.validate_json(stored)
    except ValueError:
        raise _not_json(name) from None
    if read_back != result:
        raise _not_json(name)
    if len(stored) > MAX_RESULT_BYTES:
        raise StepRefused(
            "STEP_TOO_LARGE", name, "returned over 1 MiB. Store that elsewhere and return its id"
        )
    return stored, read_back


def _read(name: str, adapter: TypeAdapter[Any], stored: bytes) -> Any:
    try:
        return adapter.validate_json(stored)
    except ValueError:
        raise StepRefused(
            "STEP_UNREADABLE", name, "has a stored result that does not fit its return type"
        ) from None


def _not_json(name: str) -> StepRefused:
    reason = (
        "has a result that JSON would change. Return JSON's own types, or annotate a type that pydantic reads"
    )
    return StepRefused("STEP_NOT_JSON", name, reason)
