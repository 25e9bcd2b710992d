"""Concurrent writers, two relays and two workers under a seeded series of faults."""

import random
import signal
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

import pika
from sqlalchemy import column, func, select, table, update

from tests.faults import subject
from tests.faults.checker import Findings
from tests.faults.stage import Stage
from tests.waiting import wait_until

PATIENCE = 600
HISTORY_SECONDS = 3
QUEUES = ["queue.ordered-batch", "queue.unordered", "queue.ordered-plain", "queue.totals"]

PROCESS_FAULTS = ["kill_writer", "kill_relays", "kill_worker", "freeze_relay", "freeze_worker"]
SERVER_FAULTS = ["crash_mysql", "crash_rabbit", "purge", "wipe_broker"]


@dataclass(frozen=True)
class Report:
    steps: int
    faults: Counter
    messages_destroyed: int
    events_left_unpruned: int
    findings: Findings
    accepted: bool


class Chaos:
    def __init__(self, cli, servers, *, keys, seed):
        cli.settings["POSTWELL_HISTORY_DAYS"] = HISTORY_SECONDS / 86_400
        self._stage = Stage(cli, keys=keys, quota=0)
        self._servers, self._keys = servers, keys
        self._chance = random.Random(seed)
        self._destroyed = 0
        self._cast = dict.fromkeys((role, n) for role in ("writer", "relay", "worker") for n in (1, 2))

    def play(self, faults, steps_per_key, then=()):
        """The faults in random order, `then` others. Each strikes amid its share of the writing."""
        faults = [*self._chance.sample(faults, len(faults)), *then]
        with closing(self._stage) as stage:
            for number, fault in enumerate(faults, start=1):
                before, quota = self._written(), steps_per_key * number // len(faults)
                with stage.engine.begin() as connection:
                    connection.execute(update(subject.counters).values(quota=quota))
                self._await_written(before + (quota * self._keys - before) * self._chance.uniform(0.1, 0.6))
                print(f"{number}/{len(faults)} {fault} at {self._written():,} steps", flush=True)
                getattr(self, fault)()
                self._await_written(quota * self._keys)

            self._tend_until(
                lambda: stage.cli.spawn("accept", "--timeout", 30).wait() == 0 or self._is_stuck()
            )
            accepted = stage.cli.spawn("accept").wait() == 0
            history = stage.count(table("postwell_events", column("seq")))
            return Report(
                self._written(), Counter(faults), self._destroyed, history, stage.findings(), accepted
            )

    def kill_writer(self):
        self._one("writer").kill()

    def kill_relays(self):
        for relay in self._all("relay"):
            relay.kill()

    def kill_worker(self):
        self._one("worker").kill()

    def freeze_relay(self):
        self._freeze(self._all("relay"))

    def freeze_worker(self):
        self._freeze([self._one("worker")])

    def crash_mysql(self):
        self._servers.mysql.kill()
        self._servers.start()

    def crash_rabbit(self):
        rabbit = self._chance.choice([rabbit for rabbit in self._servers.rabbits if rabbit.running])
        rabbit.save_queue_registry()
        rabbit.kill()
        rabbit.start()

    def lose_node(self):
        """The node that every client tries first, for good, once a wiped cluster has its replicas back."""
        self._tend_until(self._servers.rabbits[0].is_dispensable)
        self._servers.rabbits[0].kill()

    def purge(self):
        self._destroy_messages(lambda channel: [channel.queue_purge(queue) for queue in QUEUES])

    def wipe_broker(self):
        def wipe(_channel):
            for rabbit in self._servers.rabbits:
                rabbit.kill()
            for rabbit in self._servers.rabbits:
                rabbit.wipe()
            self._servers.start()

        self._destroy_messages(wipe)

    def _destroy_messages(self, destroy):
        """With the workers gone, the queues fill, so there is something to lose."""
        for worker in self._all("worker"):
            worker.kill()
        urls = self._stage.cli.settings["POSTWELL_BROKER_URL"].split(",")
        live = next(url for url, rabbit in zip(urls, self._servers.rabbits, strict=True) if rabbit.running)
        with closing(pika.Connection(pika.URLParameters(live))) as connection:
            channel = connection.channel()

            def waiting():
                self._tend(but="worker")
                return sum(
                    channel.queue_declare(queue, passive=True).method.message_count for queue in QUEUES
                )

            self._destroyed += wait_until(waiting, timeout=PATIENCE)
            destroy(channel)

    def _freeze(self, processes):
        for process in processes:
            process.send_signal(signal.SIGSTOP)
        thaw_at = time.monotonic() + self._chance.uniform(3, 7)  # past every lease, and often the timeout
        self._tend_until(lambda: time.monotonic() > thaw_at)
        for process in processes:
            process.send_signal(signal.SIGCONT)

    def _is_stuck(self):
        status = self._stage.cli.json("status")
        failed = any(tasks["FAILED"] for tasks in status["refreshes"].values())
        return failed or status["outbox"]["unrouted"] or any(q["dead"] for q in status["deliveries"].values())

    def _written(self):
        with self._stage.engine.connect() as connection:
            return int(connection.scalar(select(func.sum(subject.counters.c.step))))

    def _await_written(self, steps):
        self._tend_until(lambda: self._written() >= steps)

    def _tend_until(self, condition):
        wait_until(lambda: self._tend() or condition() or time.sleep(0.1), timeout=PATIENCE)

    def _tend(self, but=None):
        """Restart whatever has died, as a supervisor would."""
        for (role, n), process in self._cast.items():
            if role != but and (process is None or process.poll() is not None):
                self._cast[role, n] = self._spawn(role)

    def _spawn(self, role):
        if role == "writer":
            return self._stage.python("tests.faults.writer", self._chance.random())
        return self._stage.cli.spawn("run", "--role", role, *(["--role", "scheduler"] * (role == "relay")))

    def _all(self, role):
        return [process for (its_role, _), process in self._cast.items() if its_role == role]

    def _one(self, role):
        return self._chance.choice(self._all(role))
