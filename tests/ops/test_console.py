"""Who may see and do what in the console, and what it makes of hostile text."""

import re
from datetime import timedelta
from html import unescape

import pytest
from fastapi.testclient import TestClient

from postwell.api.callers import Caller
from postwell.api.tokens import Tokens
from postwell.consumers import App
from postwell.db.pipeline import repairs
from postwell.ops.console import actions, build_console, pages
from postwell.ops.console.sampling import MOST_SAMPLES, Sampler
from postwell.producers import emit
from tests.backends import embedded_only
from tests.rig import Ping, Pong, cloud_event

MARKUP = "<script>alert(1)</script>\"'><img src=x>"
ROUTES = [(*route.methods, route.path) for module in (pages, actions) for route in module.router.routes]

app = App()


@app.consumer("pings", attempts=1, ordered=True)
def pings(event: Ping, ctx):
    raise ValueError


@app.projection("totals", attempts=1)
def totals(key: str, ctx):
    raise ValueError


@pytest.fixture
def rig(start):
    """Something dead, parked, unrouted and failed, with markup wherever a user's text can go."""
    rig = start(app)
    rig.send(
        "test.ping", cloud_event(MARKUP, partitionkey=MARKUP, source=MARKUP, data={"n": 1, "note": MARKUP})
    )
    rig.send("test.ping", cloud_event("typed", type=MARKUP))
    rig.send("test.ping", b"\x1b[2J\xff" + MARKUP.encode())
    rig.settle()
    rig.ping(2, key=MARKUP)
    with rig.session() as session:
        emit(session, Pong(n=1), key=MARKUP + "\u202e")
    rig.request("totals", MARKUP)
    rig.settle()
    return rig


@pytest.fixture
def visit(rig):
    console, tokens = build_console(rig.pipeline), Tokens(rig.pipeline.settings)

    def visit(role=None, *, by="cookie", lifetime=timedelta(hours=1)):
        client = TestClient(console, follow_redirects=False)
        token = role and tokens.issue(Caller(user="ann", role=role), lifetime)
        if token and by == "cookie":
            client.post("/sign-in", data={"token": token})
        elif token:
            client.headers["Authorization"] = f"Bearer {token}"
        return client

    return visit


def call(client, method, path, **options):
    """Any route, with values that it would act on."""
    name, verb = ("totals", "retry") if "projections" in path else ("pings", "discard")
    address = path.format(name=name, verb="pause" if "queues" in path else verb)
    query = {"queue": "pings"} | ({"id": "typed"} if path == "/events" else {})
    data = {"count": 9, **options.pop("data", {})} if method == "POST" else None
    return client.request(method, address, params=query, data=data, **options)


def proof_of(client):
    return re.search(r'name="proof" value="(\w+)"', client.get("/queues/pings").text)[1]


def repairs_of(rig):
    return [row.action for row in rig.rows(repairs.table.select())]


@embedded_only
def test_no_page_opens_without_a_token_of_the_right_kind(rig, visit):
    expired = visit("operator", by="header", lifetime=timedelta(hours=-1))
    for client, status in [(visit(), 401), (expired, 401), (visit("candidate", by="header"), 403)]:
        for method, path in ROUTES:
            response = call(client, method, path)
            assert (response.status_code, "queue.pings" in response.text) == (status, False), path
    assert repairs_of(rig) == []


@pytest.mark.parametrize("by", ["cookie", "header"])
def test_a_viewer_looks_and_cannot_act_or_read_a_payload(rig, visit, by):
    viewer = visit("viewer", by=by)
    for method, path in ROUTES:
        response = call(viewer, method, path)
        assert response.status_code == (200 if method == "GET" else 403), path
        assert method == "GET" or "A viewer can only look" in response.text
    assert viewer.get("/events", params={"id": "typed", "payload": 1}).status_code == 403
    assert repairs_of(rig) == []


@embedded_only
def test_a_forged_request_fails_where_the_consoles_own_succeeds(rig, visit):
    operator = visit("operator")
    proof = {"proof": proof_of(operator)}
    for method, path in ROUTES:
        if method == "POST":
            for forgery in [
                {},
                {"data": {"proof": "0" * 64}},
                {"data": proof, "headers": {"Origin": "http://other.example"}},
                {"data": proof, "headers": {"Sec-Fetch-Site": "same-site"}},
                {"headers": {"Authorization": "Basic cHJveHk6bG9naW4="}},  # as a browser adds behind a proxy
            ]:
                assert call(operator, method, path, **forgery).status_code in (401, 403), (path, forgery)
    assert repairs_of(rig) == []
    for method, path in ROUTES:
        if method == "POST":
            assert call(operator, method, path, data=proof).status_code == 303, path
    assert repairs_of(rig) == ["discard", "discard unrouted", "pause", "retry"]


@embedded_only
@pytest.mark.parametrize("then", ["//other.example", "/\\other.example", "https://other.example"])
def test_signing_in_leads_only_to_the_console(rig, visit, then):
    token = Tokens(rig.pipeline.settings).issue(Caller(user="ann", role="viewer"), timedelta(hours=1))
    response = visit().post("/sign-in", data={"token": token, "then": then})
    assert re.match(r"/\w", response.headers["location"])
    assert "HttpOnly" in response.headers["set-cookie"]


def test_every_page_that_links_lead_to_shows_users_text_as_text(rig, visit):
    operator, seen, to_see = visit("operator"), {}, ["/"]
    while to_see:
        path = to_see.pop()
        response = seen[path] = operator.get(path)
        assert response.status_code == 200, path
        links = {unescape(link) for link in re.findall(r'(?:href|src)="([^"]*)"', response.text)}
        to_see = list(links.union(to_see) - seen.keys())
    html = "".join(response.text for response in seen.values() if "html" in response.headers["content-type"])
    assert all(re.match(r"/(?!/)", path) for path in seen)
    assert not re.search("<script>|<img src=x|[\x1b\u202e]", html)
    for spelt_out in ["&lt;script&gt;alert(1)", "\\x1b[2J\\xff", "\\u202e"]:
        assert spelt_out in html


def test_a_bulk_action_changes_no_more_than_was_confirmed(rig, visit):
    operator = visit("operator")
    confirmation = operator.get(
        "/dead-letters/discard", params={"queue": "pings", "error": "ValueError"}
    ).text
    assert "Discard 1 dead letter?" in confirmation
    (later,) = rig.ping(3)
    rig.settle()

    action = unescape(re.search(r'action="(/dead-letters/discard[^"]*)"', confirmation)[1])
    for done in (1, 0):  # a form that is sent twice
        response = operator.post(action, data={"proof": proof_of(operator), "count": 1})
        assert response.headers["location"].endswith(f"count={done}")
    assert (later in rig.dead_letters("pings"), MARKUP in rig.dead_letters("pings")) == (True, False)


@embedded_only
def test_retrying_all_failed_keys_changes_no_more_than_was_confirmed(rig, visit):
    operator = visit("operator")
    assert 'href="/projections/totals/retry"' in operator.get("/projections").text
    assert "Retry 1 failed key?" in operator.get("/projections/totals/retry").text
    rig.request("totals", "later")
    rig.settle()

    response = operator.post("/projections/totals/retry", data={"proof": proof_of(operator), "count": 1})
    assert response.headers["location"].endswith("count=1")
    assert "Retry 1 failed key?" in operator.get("/projections/totals/retry").text


@embedded_only
@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/queues/nope", "No queue is named"),
        ("/events?id=nope", "No event has the id"),
        ("/dead-letters?since=yesterday", "is not a time"),
        ("/dead-letters?after=x", "after: "),
        ("/dead-letters/replay", "Choose a queue"),
        ("/dead-letters?queue=totals", "is a projection"),
    ],
)
def test_a_bad_address_gets_a_page_that_says_why(visit, path, message):
    response = visit("operator").get(path)
    assert (response.status_code, message in response.text) == (400, True)


@embedded_only
def test_the_plots_reach_back_to_the_start_in_bounded_memory(rig):
    sampler = Sampler(rig.pipeline)
    sampler.run_once()
    (first,) = sampler.samples
    rig.ping(1, 2)
    for _ in range(MOST_SAMPLES + 10):
        sampler.run_once()
    last = sampler.samples[-1]
    assert (sampler.samples[0], len(sampler.samples) < MOST_SAMPLES) == (first, True)
    assert (last.committed - first.committed, last.outbox) == (2, 2)
    assert (last.dead, last.waiting["queue.pings"]) == ({"queue.pings": 3, "queue.totals": 1}, 1)
