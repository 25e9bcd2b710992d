"""Choosing dead letters, replaying history, and pausing or retiring a queue."""

from datetime import timedelta
from itertools import pairwise

import pytest

from postwell.consumers import App, GiveUp
from postwell.db.pipeline.selection import EVERYTHING, Selection
from postwell.ops.inspecting.status import read_status
from postwell.ops.repairs import queues
from postwell.ops.repairs.bulk import RepairOptions
from postwell.ops.repairs.history import HistoryReplay
from postwell.producers import emit
from postwell.runtime.errors import InvalidInput
from tests.backends import embedded_only, every_backend
from tests.rig import Ping, Pong, record, recording_app
from tests.waiting import wait_until

ANN = RepairOptions("ann")


def failing_app():
    app = App()

    @app.consumer("pings", attempts=1)
    def pings(event: Ping | Pong, ctx):
        raise GiveUp("TOO_BIG") if event.n > 9 else KeyError

    return app


def with_latecomer(**options):
    app = recording_app()

    @app.consumer("late", **options)
    def late(event: Ping, ctx):
        record(ctx, f"late {event.n}")

    return app


@every_backend
def test_dead_letters_are_chosen_by_type_key_error_and_time(start):
    rig = start(failing_app())
    (early,) = rig.ping(1, key="a")
    rig.settle()
    rig.advance(3600)
    (big,) = rig.ping(10, key="a ")
    with rig.session() as session:
        pong = emit(session, Pong(n=2), key="A")
    rig.settle()
    between = rig.now - timedelta(minutes=30)

    def chosen(**criteria):
        return [letter.id for letter in rig.dlq("pings").find(Selection(**criteria))]

    assert chosen(type="test.pong") == [pong]
    assert chosen(key="a") == chosen(until=between) == [early]
    assert chosen(since=between) == [big, pong]
    assert chosen(errors=("TOO_BIG",)) == [big]
    assert chosen(errors=("KeyError",), type="test.ping") == [early]
    with pytest.raises(InvalidInput, match="has the id 'typo'"):
        rig.repair("discard", "pings", early, "typo")
    assert chosen() == [early, big, pong]


def test_a_rate_spreads_the_replay_and_holds_once_the_command_is_gone(start):
    rig = start(failing_app())
    rig.ping(1, 2, 3)
    rig.settle()
    assert rig.repair("replay", "pings", rate=0.01) == 3
    due = [row.due_at for row in rig.deliveries()]
    assert [later - earlier for earlier, later in pairwise(due)] == [timedelta(seconds=100)] * 2
    for dead in (1, 2, 3):
        rig.run_due()
        assert len(rig.dead_letters("pings")) == dead
        rig.advance(100)


@pytest.mark.parametrize("ordered", [False, None, True])
def test_history_fills_in_a_new_queue_once_and_leaves_the_others_alone(start, ordered):
    old = start(recording_app())
    old.ping(1, 2, 3, key="k")
    old.settle()
    old.supervisor.close()
    rig = start(with_latecomer(ordered=ordered))
    rig.ping(4, key="k")
    rig.settle()

    history = HistoryReplay(rig.pipeline, "late")
    assert history.run(EVERYTHING, RepairOptions("ann", dry_run=True)) == 3
    assert (history.run(EVERYTHING, ANN), history.run(EVERYTHING, ANN)) == (3, 0)
    rig.settle()
    assert sorted(rig.effects()[:5]) == ["1", "2", "3", "4", "late 4"]
    assert (rig.effects()[5:], rig.remaining()) == (["late 1", "late 2", "late 3"], [])


@embedded_only
def test_history_runs_again_only_on_request(rig, cli):
    rig.ping(1, 2)
    rig.settle()
    assert "or a filter" in cli.refusal("replay", "pings")
    assert "Passed over 2" in cli("replay", "pings", "--all").stdout
    assert cli("replay", "pings", "--since", "1h", "--again", "--limit", 1).stdout == "Replayed 1 event.\n"
    rig.settle()
    assert rig.effects() == ["1", "2", "1"]
    assert "postwell rebuild totals" in cli.refusal("replay", "totals", "--all")


def test_a_paused_queue_collects_its_work_until_it_is_resumed(rig, cli):
    process = cli.spawn("run")

    def counts(name):
        return read_status(rig.pipeline).queues[f"queue.{name}"]

    for name in ("pings", "totals"):
        wait_until(lambda name=name: counts(name).consumers)
        cli("pause", name)
        wait_until(lambda name=name: counts(name).consumers == 0)
    rig.ping(1)
    rig.request("totals", "k")
    wait_until(lambda: counts("pings").ready == counts("totals").ready == 1)
    assert "paused" in cli("accept", exit_code=1).stdout
    assert rig.effects() == []

    cli("resume", "pings")
    cli("resume", "totals")
    cli("accept")
    assert (sorted(rig.effects()), process.logged("loop.failed")) == (["1", "k"], [])


def test_a_retired_queue_is_gone_for_good(start):
    rig = start(with_latecomer(ordered=True))
    rig.ping(1, key="k")
    rig.relay.run_once()
    rig.expect_ready("queue.late", 1)
    with pytest.raises(InvalidInput, match="still has 1 open"):
        queues.retire(rig.pipeline, "late", "ann", discard=False)
    assert queues.retire(rig.pipeline, "late", "ann", discard=True) == 1
    rig.supervisor.close()

    rig = start(recording_app())
    rig.ping(2)
    rig.supervisor.compensation.run_once()
    rig.settle()
    assert (rig.effects(), rig.remaining()) == (["1", "2"], [])
    assert [rig.broker.ready(address) for address in ("queue.late", "queue.late.dlq")] == [None, None]


@embedded_only
def test_a_queue_that_a_process_still_works_on_is_not_retired(rig, cli):
    process = cli.spawn("run")
    wait_until(lambda: process.logged("started"))
    assert f"Process {process.pid} on" in cli.refusal("retire", "totals")
    process.terminate()
    process.wait(30)
    assert cli("retire", "totals").stdout == "Retired queue.totals.\n"


def test_failed_refreshes_are_listed_and_retried(rig, cli):
    (cli.folder / "broken").touch()
    rig.request("totals", "a", "b")
    cli("run", "--until-settled", exit_code=1)
    assert [(task["key"], task["exception"]) for task in cli.json("refreshes", "list")] == [
        ("a", "ValueError"),
        ("b", "ValueError"),
    ]
    assert "has the key 'c'" in cli.refusal("refreshes", "retry", "totals", "a", "c")
    assert cli("refreshes", "retry", "totals", "a").stdout == "Requested a refresh of 1 key.\n"
    rig.settle()
    assert (rig.effects(), [task["key"] for task in cli.json("refreshes", "list")]) == (["a"], ["b"])
