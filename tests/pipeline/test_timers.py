"""Delays, cancelled timers and debounced projections."""

from contextlib import suppress
from datetime import timedelta

import pytest
from sqlalchemy import create_engine, select

from postwell.consumers import App, PostwellError
from postwell.db.pipeline import scheduled
from postwell.producers import cancel, emit
from postwell.rabbitmq.broker import Outgoing
from tests.backends import embedded_only, every_backend, mysql_only, real_only
from tests.rig import Ping, recording_app
from tests.sql import sql

pytestmark = every_backend


@pytest.fixture
def rig(start):
    return start(recording_app())


@pytest.fixture
def writer(rig):
    """An app's own engine, at the server's default isolation."""
    engine = create_engine(rig.database.url)
    yield engine
    engine.dispose()


def test_a_delay_counts_by_the_pipelines_clock(rig):
    rig.advance(timedelta(days=3))
    rig.ping(1, after=timedelta(hours=1))
    rig.ping(2, after=60)
    rig.run_for(timedelta(minutes=59))
    assert rig.effects() == ["2"]
    rig.run_for(60)
    assert rig.effects() == ["2", "1"]


@mysql_only  # whose clock can be set
def test_a_delay_goes_by_the_databases_clock_and_not_the_writers(rig, writer):
    with writer.begin() as connection:
        connection.exec_driver_sql("SET timestamp = 2000000000")
        emit(connection, Ping(n=1), after=5)
    assert rig.rows(select(scheduled.table.c.due_at))[0][0].timestamp() == 2_000_000_005


@embedded_only
@pytest.mark.parametrize("after", [-1, float("nan"), float("inf"), "1h", timedelta.max])
def test_an_odd_delay_is_refused(rig, after):
    with pytest.raises(PostwellError, match="after must be"):
        rig.ping(1, after=after)


def test_a_cancelled_timer_is_never_sent_and_one_that_was_sent_cannot_be_cancelled(rig):
    first, second, _ = rig.ping(1, 2, 3, after=60)
    with rig.session() as session:
        assert [cancel(session, first), cancel(session, first), cancel(session, "unknown")] == [
            True,
            False,
            False,
        ]
    with suppress(KeyError), rig.session() as session:
        assert cancel(session, second)
        raise KeyError
    rig.run_for(60)
    with rig.session() as session:
        assert not cancel(session, second)
    assert rig.effects() == ["2", "3"]


def test_a_timer_of_the_same_transaction_is_dropped_unless_a_savepoint_undoes_that(rig):
    with rig.session() as session:
        dropped, kept = (emit(session, Ping(n=n), after=0) for n in (1, 2))
        assert [cancel(session, dropped), cancel(session, dropped)] == [True, False]
        assert not cancel(session, emit(session, Ping(n=3)))
        savepoint = session.begin_nested()
        assert cancel(session, kept)
        savepoint.rollback()
    rig.settle()
    assert sorted(rig.effects()) == ["2", "3"]


@real_only
def test_the_relay_does_not_wait_for_a_transaction_that_cancels(rig, writer):
    first, _ = rig.ping(1, 2, after=0)
    with writer.connect() as connection:
        assert cancel(connection, first)
        rig.relay.run_once()
        rig.work_until("pings", lambda: rig.effects() == ["2"])
    rig.settle()
    assert rig.effects() == ["2", "1"]


@real_only
def test_an_old_snapshot_does_not_mislead_cancel(rig, writer):
    (sent,) = rig.ping(1, after=0)
    with writer.begin() as connection:
        assert connection.execute(select(scheduled.table.c.id)).scalars().all() == [sent]
        rig.settle()
        (newer,) = rig.ping(2, after=60)
        assert [cancel(connection, sent), cancel(connection, newer)] == [False, True]


def debouncing(runs, seconds=10):
    app = App()
    app.projection("totals", debounce=seconds)(lambda key, ctx: runs.append(ctx.now))
    return app


def test_a_debounced_key_runs_that_long_after_its_first_request_however_many_follow(start):
    runs = []
    rig = start(debouncing(runs, 10 * 3600))  # in hours, so that the test's own running time is lost in them
    began = rig.now
    for _ in range(5):
        rig.request("totals", "a")
        rig.run_for(3 * 3600)
    rig.settle()
    assert [(at - began).total_seconds() / 3600 for at in runs] == pytest.approx([10, 22], abs=0.1)


def test_a_stray_wake_up_does_not_cut_a_debounce_short(start):
    runs = []
    rig = start(debouncing(runs))
    rig.request("totals", "a")
    rig.refresh("totals", "a")
    rig.advance(5)
    rig.broker.publish([Outgoing("queue.totals", b"a", direct=True)])
    rig.run_due()
    assert runs == []
    rig.advance(5)
    rig.run_due()
    assert len(runs) == 1


@real_only
def test_cancelling_a_timer_twice_holds_up_no_new_one(rig, writer):
    (id,) = rig.ping(1, after=60)
    with writer.begin() as connection:
        assert cancel(connection, id)
    with writer.begin() as connection, writer.begin() as other:
        assert not cancel(connection, id)
        other.execute(sql(other, "wait_briefly_for_locks"))
        emit(other, Ping(n=2), after=60)
    assert ([event.state for event in rig.events()], rig.emitted(Ping)) == (["cancelled"], [Ping(n=2)])
