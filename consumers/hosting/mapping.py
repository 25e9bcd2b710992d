"""Calls a quick function of the app, such as `partition`, for many items with one thread."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from postwell.consumers.hosting.deadlines import Deadline
from postwell.consumers.hosting.host import Host
from postwell.consumers.retries import HANDLER_ERRORS

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_within(
    host: Host,
    name: str,
    seconds: float,
    function: Callable[[Item], Result],
    items: Sequence[Item],
    failed: Result,
) -> list[Result]:
    """Return the function's results for the first items, as many as it begins within `seconds`.

    An item for which it raises, or runs longer than `seconds`, gets the result `failed`.
    """
    ends = time.monotonic() + seconds

    def call_each(rest: Sequence[Item], deadline: Deadline, found: list[Result]) -> None:
        for item in rest:
            if time.monotonic() >= ends:
                return
            deadline.start()
            result = function(item)
            deadline.stop()
            found.append(result)

    results: list[Result] = []
    while len(results) < len(items) and time.monotonic() < ends:
        deadline, found = Deadline(seconds, name), list[Result]()
        try:
            host.call(partial(call_each, items[len(results) :], deadline, found), deadline)
            results += found
        except HANDLER_ERRORS:
            results += [*found, failed]
    return results
