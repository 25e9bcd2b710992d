"""The crashes that are counted against a delivery: none is forgotten, and none falls on the wrong one."""

import pytest
from sqlalchemy import literal

from postwell.consumers import App
from postwell.db.pipeline import claims, deliveries
from postwell.runtime.errors import Unavailable
from tests.backends import every_backend, real_only
from tests.rig import Ping, recording_app

pytestmark = every_backend


def offer(rig, *crashes):
    """Put one delivery on offer for each number, with that many crashes counted against it."""
    rig.ping(*range(len(crashes)))
    rig.relay.run_once()
    rig.take("queue.pings", len(crashes), ack=True)
    with rig.database.transaction() as connection:
        for seq, count in enumerate(crashes, start=1):
            rows = deliveries.load(connection, "pings", [seq])
            deliveries.release(connection, "pings", rows, rig.now, crashes=literal(count))
    rig.relay.run_once()
    rig.gather("pings", len(crashes))


def blames(rig):
    return [(row.state, row.crashes) for row in rig.deliveries()]


def test_the_untried_rest_of_a_failing_batch_keeps_its_crashes(start):
    app = App()

    @app.consumer("pings", batch=4, backoff=60)
    def pings(events: list[Ping], ctx):
        raise ConnectionError

    rig = start(app)
    offer(rig, 0, 0, 1, claims.CULPRIT)
    rig.workers["pings"].run_once()
    assert blames(rig)[2:] == [("retrying", 1), ("retrying", claims.CULPRIT)]


def test_a_culprit_stays_dead_though_the_reply_to_that_commit_is_lost(start, monkeypatch):
    rig = start(recording_app())
    record = rig.supervisor.executor.record

    def record_unheard(*arguments):
        record(*arguments)
        raise Unavailable("the database", "the connection was lost")

    monkeypatch.setattr(rig.supervisor.executor, "record", record_unheard)
    offer(rig, claims.CULPRIT)
    with pytest.raises(Unavailable):
        rig.workers["pings"].run_once()
    rig.workers["pings"].close()
    assert rig.states() == ["dead"]


@real_only
def test_a_claim_that_was_locked_while_the_others_went_back_is_not_taken_for_the_only_one(start):
    rig, relay = start(recording_app()), start(App())
    offer(rig, 0, 0)
    rig.claim_and_die(rig.workers["pings"].run_once)
    with rig.database.transaction() as connection:
        connection.execute(deliveries.table.update().filter_by(seq=1).values(crashes=claims.SUSPECT))
    relay.advance(60)

    with rig.database.transaction() as connection:  # as a run's finish does, if its machine vanishes
        deliveries.lock_rows(connection, "pings", [1])
        relay.supervisor.recovery.recover()
    assert blames(rig) == [("claimed", claims.SUSPECT), ("owed", 1)]
    relay.supervisor.recovery.recover()
    assert blames(rig) == [("owed", claims.SUSPECT), ("owed", 1)]
