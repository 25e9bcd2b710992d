"""Which dead letters their `on_dead` handler has already undone."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, exists, false, or_

from postwell.db.pipeline import dead_letters, deliveries
from postwell.db.pipeline.queues import Queue


def is_undone(known: Collection[Queue]) -> ColumnElement[bool]:
    """Return the condition that a dead letter's `on_dead` is done. A queue without one costs nothing."""
    letter, undoing = dead_letters.table.c, deliveries.table.c
    is_done = (undoing.seq == letter.seq) & (undoing.state == deliveries.State.DONE)
    return or_(
        false(),
        *(
            (letter.queue == queue.on_dead_for) & exists().where(undoing.queue == queue.name, is_done)
            for queue in known
            if queue.on_dead_for
        ),
    )
