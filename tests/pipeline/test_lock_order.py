"""Postwell locks refresh tasks in the order that writers do, so a writer's commit is no deadlock's victim."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text

from postwell.consumers import App
from postwell.consumers.workers.refresh_work import Refresh
from postwell.db.pipeline import refreshes, stray_refreshes
from postwell.producers import request_refresh
from tests.backends import real_only
from tests.sql import sql
from tests.waiting import wait_until

pytestmark = real_only

KEYS = ["a", "b"]


@pytest.fixture
def rig(start):
    """The table stores the last key first."""
    app = App()
    app.projection("totals", batch=10)(lambda keys, ctx: None)
    rig = start(app)
    for key in reversed(KEYS):
        rig.request("totals", key)
    return rig


def claim(rig, connection, keys, token="token"):
    queue = rig.pipeline.queue_named("totals")
    tasks = refreshes.claim(connection, queue, keys, token, rig.now, suspects=False, version=1)
    assert len(tasks) == len(keys)
    return [Refresh(task, token, task.key, None, 0) for task in tasks]


def change_amid_a_commit(rig, change):
    """A writer has locked the first key when `change` starts, and must still be able to lock the last."""

    def run():
        with rig.database.transaction() as connection:
            if connection.dialect.name == "postgresql":  # the plan that the server picks for a larger batch
                connection.execute(text("SET LOCAL enable_indexscan = off"))
                connection.execute(text("SET LOCAL enable_bitmapscan = on"))
            change(connection)

    def is_waiting():
        with rig.database.read() as connection:
            return connection.scalar(sql(connection, "waiting_for", refreshes.table.name))

    with ThreadPoolExecutor(1) as pool, rig.engine.begin() as writer:
        refreshes.request(writer, [("totals", KEYS[0])])
        changing = pool.submit(run)
        wait_until(lambda: changing.done() or is_waiting())
        last = select(refreshes.table.c.key).where(refreshes.these_of("totals", KEYS[-1:]))
        assert writer.scalar(last.with_for_update(skip_locked=True, key_share=True)) == KEYS[-1]
    changing.result()


def states(rig):
    return {key: task.state for key, task in rig.tasks().items()}


def test_a_claim(rig):
    change_amid_a_commit(rig, lambda connection: claim(rig, connection, KEYS))
    assert states(rig) == {"a": "PROCESSING", "b": "PROCESSING"}


@pytest.mark.parametrize("end", ["finish", "defer", "give_back"])
@pytest.mark.parametrize("tokens", ["xx", "xy"], ids=["one claim", "two claims"])
def test_the_end_of_a_batch(rig, end, tokens):
    work, items = rig.workers["totals"].work, []
    for key, token in zip(reversed(KEYS), tokens, strict=True):
        with rig.database.transaction() as connection:
            items += claim(rig, connection, [key], token)

    def finish(connection):
        assert work.finish(connection, items, rig.now)
        if work.finish_separately:
            work.finish_separately(connection, items)

    ends = {
        "finish": finish,
        "defer": lambda connection: work.defer(connection, items, rig.now, True),
        "give_back": lambda connection: work.give_back(connection, items, rig.now),
    }
    change_amid_a_commit(rig, ends[end])
    finished = {"a": "PENDING", "b": "COMPLETED"}
    assert states(rig) == (finished if end == "finish" else dict.fromkeys(KEYS, "RETRY"))


def test_a_projection_that_requests_refreshes_itself(rig):
    work = rig.workers["totals"].work
    with rig.database.transaction() as connection:
        items = claim(rig, connection, ["b"])

    def finish(connection):
        for key in "ac":
            request_refresh(connection, "totals", key)
        assert work.finish(connection, items, rig.now)

    change_amid_a_commit(rig, finish)
    assert {key: task.version for key, task in rig.tasks().items()} == {"a": 3, "b": 1, "c": 1}
    assert states(rig)["c"] == "PENDING"


def test_retiring_a_projection(rig):
    change_amid_a_commit(rig, lambda connection: refreshes.remove_all(connection, "totals"))
    assert not rig.tasks()


def test_discarding_stray_requests(rig):
    change_amid_a_commit(rig, lambda connection: stray_refreshes.remove(connection, "totals", KEYS))
    assert not rig.tasks()
