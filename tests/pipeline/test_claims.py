"""A worker runs only what it has claimed, and holds nothing that it cannot start soon."""

from threading import Event as Signal

import pytest
from sqlalchemy import text

from postwell.consumers import App
from postwell.db.pipeline import deliveries, erasure
from postwell.ops.inspecting.status import read_status
from postwell.ops.repairs.queues import set_paused
from postwell.producers import emit
from tests.backends import every_backend, postgres_only
from tests.rig import Ping, cloud_event, record, recording_app
from tests.waiting import wait_until

pytestmark = every_backend


def blocking_app(blocked, go_on, **options):
    """Number 0 waits to be told, before it touches the database."""
    app = App()

    @app.consumer("pings", **options)
    def pings(event: Ping, ctx):
        if event.n == 0:
            blocked.set()
            go_on.wait(60)
        record(ctx, event.n)

    return app


def test_a_running_event_is_acked_and_still_open(start, release_hung):
    blocked = Signal()
    rig = start(blocking_app(blocked, release_hung))
    rig.ping(0)
    with rig.in_threads():
        assert blocked.wait(30)
        assert read_status(rig.pipeline).deliveries["queue.pings"]["claimed"] == 1
        wait_until(lambda: rig.remaining() == ["queue.pings: 1 claimed"])
        rig.workers["pings"].work.reader.close()
        assert rig.broker.ready("queue.pings") == 0
        release_hung.set()
    assert rig.states() == ["done"]


@pytest.mark.parametrize("ordered", [False, True])
def test_a_full_worker_stores_what_it_holds_and_leaves_it_to_others(start, release_hung, ordered):
    blocked = Signal()
    full = start(blocking_app(blocked, release_hung, concurrency=1, ordered=ordered))
    for n in [*range(100, 130), 0, *range(1, 20)]:  # the quick ones make it claim ahead
        full.ping(n, key=str(n))
    with full.in_threads():
        assert blocked.wait(30)
        full.send("test.ping", cloud_event("foreign", 20))
        with start(recording_app(ordered=ordered)).in_threads():
            wait_until(lambda: len(full.effects()) == 50)
        release_hung.set()
    assert {(row.state, row.attempts, row.crashes) for row in full.deliveries()} == {("done", 0, 0)}


def test_a_worker_whose_runs_hang_does_not_claim_again_what_it_gave_back(start, release_hung):
    blocked = Signal()
    rig = start(blocking_app(blocked, release_hung, concurrency=1))
    rig.workers["pings"].slots._run_seconds = 0.01  # as after quick runs, so that it claims ahead
    for n in 0, 1:
        rig.ping(n, key=str(n))
    rig.relay.run_once()
    rig.gather("pings", 2)
    with rig.in_threads():
        assert blocked.wait(30)
        assert all(row.round > 0 for row in rig.deliveries())  # one claim took both
        with start(recording_app()).in_threads():
            wait_until(lambda: "1" in rig.effects())
        release_hung.set()


@pytest.mark.parametrize("interruption", ["stop", "pause"])
def test_a_stop_or_a_pause_makes_no_suspects(start, interruption):
    app, stop, sizes = App(), Signal(), []

    @app.consumer("pings", batch=10)
    def pings(events: list[Ping], ctx):
        sizes.append(len(events))

    rig = start(app)
    rig.ping(*range(20))
    rig.relay.run_once()
    rig.take("queue.pings", 20)  # as a worker that stops or is paused gives them back
    if interruption == "pause":
        set_paused(rig.pipeline, "pings", True, "test")
        with rig.supervisor.running(stop):
            pass
        set_paused(rig.pipeline, "pings", False, "test")
        rig.advance(2)
    rig.settle()
    assert (sum(sizes), max(sizes) > 1) == (20, True)


def test_a_claim_that_a_live_process_does_not_list_is_given_back_after_a_lease(start):
    rig, relay = start(recording_app()), start(App())
    rig.ping(1)
    rig.relay.run_once()
    rig.gather("pings", 1)
    rig.claim_and_die(rig.workers["pings"].run_once)

    def after_a_lease():
        for each in (rig, relay):
            each.advance(16)
        rig.supervisor.heartbeat.close()  # so that the next beat is written
        rig.supervisor.heartbeat.beat()
        relay.supervisor.recovery.recover()
        return [(row.state, row.crashes) for row in rig.deliveries()]

    assert after_a_lease() == [("claimed", 0)]
    rig.supervisor.executor.token_sources.clear()  # as when the outcome of the claim's commit was unknown
    assert after_a_lease() == [("owed", 0)]


def test_a_relay_that_has_not_watched_for_a_lease_gives_nothing_back(start):
    rig, relay = start(recording_app()), start(App(), lease_seconds=1)
    rig.ping(1)
    rig.relay.run_once()
    rig.gather("pings", 1)
    rig.claim_and_die(rig.workers["pings"].run_once)
    relay.advance(60)
    relay.supervisor.recovery.run_once()
    assert rig.states() == ["claimed"]
    wait_until(lambda: relay.supervisor.recovery.run_once() or rig.states() == ["owed"])


def test_a_repair_takes_the_claim_away_so_that_the_run_commits_nothing(start):
    rig = start(recording_app())
    rig.ping(1)
    rig.relay.run_once()
    rig.gather("pings", 1)

    def erase():
        with rig.database.transaction() as connection:
            erasure.erase(connection, [1], rig.now)

    with rig.before_runs(erase):
        rig.workers["pings"].run_once()
    assert (rig.states(), rig.effects()) == (["discarded"], [])


def test_an_event_that_is_parked_behind_its_own_lost_claim_runs_without_compensation(start, release_hung):
    blocked = Signal()
    rig = start(blocking_app(blocked, release_hung), compensation_seconds=3600)
    rig.ping(0, key="a")
    with rig.in_threads():
        assert blocked.wait(30)
        with rig.database.transaction() as connection:  # as recovery does to a stalled process's claim
            deliveries.release(connection, "pings", deliveries.lock_rows(connection, "pings", [1]), rig.now)
        work = rig.workers["pings"].work
        wait_until(lambda: rig.states() == ["parked"] and not (work.on_offer or work._to_check))
        release_hung.set()
        wait_until(lambda: rig.effects() == ["0"], timeout=15)


def test_a_handler_that_has_not_touched_its_session_holds_no_connection(start):
    app, checked_out = App(), []

    @app.consumer("pings")
    def pings(event: Ping, ctx):
        checked_out.append(rig.engine.pool.checkedout())
        with rig.session() as other:  # which on the embedded back end needs the one write lock
            other.connection()
        record(ctx, event.n)
        checked_out.append(rig.engine.pool.checkedout())

    rig = start(app)
    rig.deliver(Ping(n=1))
    assert checked_out == [0, 1]


@postgres_only
def test_an_ordered_batch_takes_no_lock_for_each_key(start):
    app, locks = App(), []

    @app.consumer("pings", ordered=True, batch=50)
    def pings(events: list[Ping], ctx):
        own = "SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory'"
        locks.append(ctx.session.scalar(text(own)))

    rig = start(app)
    with rig.session() as session:
        for n in range(50):
            emit(session, Ping(n=n), key=str(n))
    rig.settle()
    assert set(locks) == {0}
