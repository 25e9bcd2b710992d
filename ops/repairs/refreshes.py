"""Refresh tasks that ran out of attempts."""

from collections.abc import Collection

from postwell.db.pipeline import refreshes, repairs
from postwell.db.pipeline.queues import Queue
from postwell.db.pipeline.refreshes import Failed
from postwell.ops.pipeline import Pipeline
from postwell.runtime.errors import InvalidInput


def failed(pipeline: Pipeline, projection: str | None, limit: int | None = None) -> list[Failed]:
    name = projection and _projection_named(pipeline, projection).handler
    with pipeline.database.read() as connection:
        return refreshes.failed(connection, name, limit)


def retry(
    pipeline: Pipeline, projection: str, keys: Collection[str], operator: str, *, limit: int | None = None
) -> int:
    """Request these failed keys again, or all if none is given."""
    queue, database = _projection_named(pipeline, projection), pipeline.database
    with database.transaction() as connection:
        failing = {task.key for task in refreshes.failed(connection, queue.handler, None)}
        if unmatched := set(keys) - failing:
            raise InvalidInput(f"No failed refresh of {queue.handler} has the key {min(unmatched)!r}.")
        chosen = sorted(set(keys) or failing)[:limit]
        refreshes.request(connection, [(queue.handler, key) for key in chosen])
        if chosen:
            repairs.add(
                connection, repairs.Repair(database.clock.now(), operator, "retry", queue.name, len(chosen))
            )
    return len(chosen)


def _projection_named(pipeline: Pipeline, name: str) -> Queue:
    queue = pipeline.queue_named(name)
    if not queue.is_projection:
        raise InvalidInput(f"{queue.name} is a consumer. See `postwell dlq list {queue.name}`.")
    return queue
