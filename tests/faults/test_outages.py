"""Servers die and come back under one running process, which nobody restarts."""

import json
import re
import time
from contextlib import ExitStack

import httpx2
import pytest

from postwell.consumers import App
from tests.backends import broker_only, every_backend, mysql_only, real_only
from tests.faults.checker import Findings
from tests.rig import Ping, record
from tests.servers.ports import free_port
from tests.waiting import wait_until

pytestmark = every_backend


@pytest.fixture
def all_servers(mortal_servers):
    return mortal_servers


def settles(stage):
    wait_until(lambda: stage.findings() == Findings(), timeout=90)
    return stage.cli("accept").returncode == 0


def started(cli, *options):
    """Return a process that has finished starting, and the address of its metrics."""
    process, metrics = cli.listening("run", *options, "--metrics-port", 0, event="monitoring")
    wait_until(lambda: logged(process, "started"))
    return process, metrics


def servers_up(scraped):
    return {name: up == "1" for name, up in re.findall(r'postwell_server_up{server="(\w+)"} (\d)', scraped)}


def logged(process, event):
    return len(process.logged(event))


@real_only
def test_the_loss_of_the_database_is_waited_out_and_logged_once(stage, servers):
    process = stage.run()
    stage.write(40)
    servers.database.kill()
    wait_until(lambda: logged(process, "outage.began"))
    servers.start()
    stage.write(5)
    assert settles(stage)
    assert (logged(process, "outage.began"), logged(process, "outage.ended")) == (1, 1)
    assert not logged(process, "loop.failed")


@broker_only
@pytest.mark.parametrize(
    "wiped", [pytest.param(False, marks=pytest.mark.release), True], ids=["restarted", "wiped"]
)
def test_writers_commit_through_the_loss_of_the_broker_and_order_holds(stage, servers, wiped):
    (rabbit,) = servers.rabbits
    relay = stage.run("--role", "relay", "--role", "scheduler")
    worker = stage.run("--role", "worker", "--queue", "unordered", "--queue", "totals")
    stage.write(20)
    wait_until(lambda: stage.cli.json("status")["queues"]["queue.ordered-batch"]["ready"])

    rabbit.save_queue_registry()
    rabbit.kill()
    if wiped:
        rabbit.wipe()
    stage.write(10)
    status = stage.cli.json("status")
    assert (status["outbox"]["backlog"], status["queues"]["queue.unordered"]["ready"]) == (55, None)
    assert "Cannot use RabbitMQ" in stage.cli("accept", "--timeout", 0, exit_code=1).stdout

    servers.start()
    stage.run("--role", "worker")
    stage.write(10)
    assert settles(stage)
    for process in (relay, worker):
        assert (logged(process, "outage.began"), logged(process, "outage.ended")) == (1, 1), process.log
        assert not logged(process, "loop.failed")


@pytest.mark.release
@pytest.mark.parametrize(
    ("backend", "server"), [("mysql", "database"), ("postgres", "database"), ("mysql", "broker")]
)
def test_status_the_console_and_the_metrics_say_what_is_down_and_show_the_rest(stage, servers, server):
    cli = stage.cli
    _, metrics = cli.listening("run", "--role", "relay", "--metrics-port", 0, event="monitoring")
    _, console = cli.listening("console", "--port", 0)
    stage.write(1)
    wait_until(lambda: cli.json("status")["queues"]["queue.unordered"]["ready"] == 5)
    signed = {"headers": {"Authorization": f"Bearer {cli.token('ann', 'viewer')}"}, "timeout": 60}

    if server == "database":
        servers.database.kill()
        status = json.loads(cli("status", "--json", exit_code=2).stdout)
        assert (status["outbox"], status["queues"]["queue.unordered"]["ready"]) == (None, 5)
        assert httpx2.get(f"{console}/dead-letters", **signed).status_code == 503
    else:
        servers.rabbits[0].save_queue_registry()
        servers.rabbits[0].kill()
        stage.write(1)
        status = cli.json("status")
        assert (status["outbox"]["backlog"], status["queues"]["queue.unordered"]["ready"]) == (5, None)

    database = {"mysql": "MySQL", "postgres": "PostgreSQL"}[servers.backend]
    problem = f"Cannot use {database if server == 'database' else 'RabbitMQ'}"
    assert problem in status["problems"][0]
    assert problem in cli("check", exit_code=1).stdout
    overview = httpx2.get(console, **signed).raise_for_status().text
    assert (problem in overview, "queue.unordered" in overview, "All done" in overview) == (True, True, False)
    assert f'postwell_server_up{{server="{server}"}} 0' in httpx2.get(metrics, timeout=60).text
    wait_until(lambda: httpx2.get(metrics.replace("metrics", "readyz")).status_code == 503)
    assert httpx2.get(metrics.replace("metrics", "healthz")).status_code == 200


@pytest.mark.release
@pytest.mark.parametrize(
    ("backend", "silent"), [("mysql", {"broker"}), ("postgres", {"database", "broker"})], ids=["one", "both"]
)
def test_a_scrape_says_which_servers_are_silent_and_shows_the_rest(stage, servers, silent):
    _, metrics = started(stage.cli, "--role", "relay")
    assert servers_up(httpx2.get(metrics, timeout=10).text) == {"database": True, "broker": True}
    with ExitStack() as stack:
        for name in silent:
            stack.enter_context((servers.database if name == "database" else servers.rabbits[0]).frozen())
        scraped = httpx2.get(metrics, timeout=10).text
    assert servers_up(scraped) == {name: name not in silent for name in ("database", "broker")}
    assert ("postwell_outbox_events{" in scraped) == ("database" not in silent)
    wait_until(lambda: all(servers_up(httpx2.get(metrics, timeout=10).text).values()), timeout=60)


@mysql_only
@pytest.mark.release
def test_a_dead_broker_is_reported_though_no_queue_is_known(stage, servers):
    _, metrics = started(stage.cli, "--role", "relay")
    servers.rabbits[0].kill()
    servers.database.kill()
    assert servers_up(httpx2.get(metrics, timeout=10).text) == {"database": False, "broker": False}


@real_only
@pytest.mark.release
def test_a_database_that_goes_silent_is_reported_and_waited_out(stage, servers):
    process, metrics = started(stage.cli)
    stage.write(40)
    with servers.database.frozen():
        wait_until(lambda: logged(process, "outage.began"), timeout=30)
        assert httpx2.get(metrics.replace("metrics", "readyz")).status_code == 503
        assert 'postwell_server_up{server="database"} 0' in httpx2.get(metrics, timeout=10).text
    stage.write(5)
    assert settles(stage)
    wait_until(lambda: httpx2.get(metrics.replace("metrics", "readyz")).status_code == 200)
    assert not logged(process, "loop.failed")


@mysql_only
@pytest.mark.release
def test_a_binary_log_of_statements_is_named_as_the_cause(stage, servers):
    with servers.admin.engine.connect() as admin:
        admin.exec_driver_sql("SET GLOBAL binlog_format = STATEMENT")
        try:
            assert "Set binlog_format=ROW" in stage.cli("check", exit_code=1).stdout
            assert "Set binlog_format=ROW" in stage.cli.refusal("pause", "unordered")
        finally:
            admin.exec_driver_sql("SET GLOBAL binlog_format = ROW")


@broker_only
@pytest.mark.release
def test_a_memory_alarm_is_reported_and_waited_out(stage, servers):
    (rabbit,) = servers.rabbits
    process = stage.run()
    rabbit.ctl("set_vm_memory_high_watermark", "absolute", "1MB")
    try:
        wait_until(lambda: stage.write(1) or "memory or disk alarm" in process.log)
    finally:
        rabbit.ctl("set_vm_memory_high_watermark", "0.6")
    assert settles(stage)
    assert logged(process, "outage.began") == 1


@broker_only
def test_a_handler_may_outlast_the_heartbeat(start, postwell_environment, caplog):
    app = App()

    @app.consumer("pings", concurrency=1)
    def pings(event: Ping, ctx):
        time.sleep(5)  # the point of the test: RabbitMQ hangs up after about three silent seconds
        record(ctx, event.n)

    rig = start(app, broker_url=postwell_environment["POSTWELL_BROKER_URL"] + "?heartbeat=1")
    rig.ping(1)
    rig.settle()
    assert (rig.effects(), rig.broker.ready("queue.pings")) == (["1"], 0)


@broker_only
@pytest.mark.release
def test_the_broker_url_may_list_nodes_that_are_down(stage):
    down = f"amqp://nobody:nothing@127.0.0.1:{free_port()}"
    working = stage.cli.settings["POSTWELL_BROKER_URL"]
    stage.write(3)
    stage.cli("run", "--until-settled", POSTWELL_BROKER_URL=f"{down}/{working.rpartition('/')[2]},{working}")
    assert stage.findings() == Findings()
