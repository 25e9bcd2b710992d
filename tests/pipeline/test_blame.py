"""The crashes that are counted against a delivery: none is forgotten, and none falls on the wrong one."""

from sqlalchemy import literal

from postwell.consumers import App
from postwell.db.pipeline import claims, deliveries
from tests.backends import every_backend
from tests.rig import Ping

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
