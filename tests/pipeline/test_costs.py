"""Statements and commits for each event, so that a change which slows the pipeline fails without a clock."""

from collections import Counter
from contextlib import contextmanager

import pytest

from postwell.consumers import App
from postwell.db.pipeline import deliveries
from postwell.producers import emit, request_refresh
from tests.backends import real_only
from tests.listening import listening
from tests.rig import Ping
from tests.waiting import wait_until

pytestmark = real_only

EVENTS = 64
NOW_AND_THEN = (
    "SET SESSION",
    "utc_timestamp",
    "postwell_origins",
    "BEGIN",
    "clock_timestamp",
    "current_schema",
    "database()",
    "pg_notify",
    "postwell_leases",
    "postwell_queues.postponed_until IS NOT NULL",
)


@contextmanager
def counting(rig):
    counts = Counter()

    def statement(_connection, _cursor, sql, *_):
        counts["statements"] += not any(part in sql for part in NOW_AND_THEN)

    with (
        rig.database.clock.stopped(),
        listening(rig.engine, before_cursor_execute=statement, commit=lambda _: counts.update(["commits"])),
    ):
        yield counts


def idle_app(**options):
    def one(event: Ping, ctx): ...

    def many(events: list[Ping], ctx): ...

    app = App()
    app.consumer("pings", **{"ordered": False} | options)(many if "batch" in options else one)
    return app


def drain(rig):
    while rig.workers["pings"].run_once():
        pass


def test_a_write_adds_one_statement_for_its_events_and_one_for_its_refreshes(start):
    rig = start(App())
    with counting(rig) as counts, rig.session() as session:
        for n in range(EVENTS):
            emit(session, Ping(n=n))
            request_refresh(session, "totals", str(n))
    assert counts == {"statements": 2, "commits": 1}


def test_a_relay_pass_costs_the_same_for_any_number_of_events_and_a_trickle_shares_its_mark(start):
    rig = start(idle_app())
    rig.relay.run_once()
    for number, gather_seconds, expected in [
        (1, 0, (6, 2)),
        (EVENTS, 0, (6, 2)),
        (1, 60, (5, 1)),
        (0, 60, (1, 0)),
        (1, 60, (6, 1)),
    ]:
        rig.ping(*range(number))
        rig.relay.outbox.gather_seconds = gather_seconds
        with counting(rig) as counts:
            rig.relay._send()
        assert (counts["statements"], counts["commits"]) == expected
    rig.relay.close()
    assert {event.state for event in rig.events()} == {"published"}


@pytest.mark.parametrize(
    ("options", "statements", "commits"),
    [
        ({}, 2 + EVENTS, 1 + EVENTS),
        ({"ordered": True}, 6 + 2 * EVENTS, 1 + EVENTS),
        ({"group": 32}, 2 + 2, 1 + 2),
        ({"batch": 32}, 2 + 2, 1 + 2),
        ({"batch": 32, "ordered": True}, 6 + 2 * 2, 1 + 2),
    ],
)
def test_what_a_worker_adds_to_its_handler(start, options, statements, commits):
    rig = start(idle_app(**options))
    for n in range(EVENTS):
        rig.ping(n, key=str(n))
    rig.relay.run_once()
    rig.gather("pings", EVENTS)
    with counting(rig) as counts:
        drain(rig)
    if options == {"ordered": True} and rig.database.backend.WRITES_IN_WITH:
        statements -= EVENTS  # the finish is one statement
    assert (rig.states(), counts) == (["done"] * EVENTS, {"statements": statements, "commits": commits})


def test_a_parked_line_is_read_ahead(start):
    rig = start(idle_app(ordered=True))
    rig.ping(*range(EVENTS), key="k")
    rig.relay.run_once()
    with rig.database.transaction() as connection:
        parked = deliveries.load(connection, "pings", range(2, EVENTS + 1))
        deliveries.park(connection, "pings", parked, rig.now)
    with counting(rig) as counts:
        wait_until(lambda: drain(rig) or counts["commits"] > EVENTS)
    assert counts["statements"] < 2.5 * EVENTS
    assert rig.states() == ["done"] * EVENTS
