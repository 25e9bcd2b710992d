"""Concurrent writers, two relays and two workers under a seeded series of faults."""

import random
import signal
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

import pika
from pika.exceptions import ChannelClosedByBroker
from sqlalchemy import column, func, select, table, update

from tests.faults import subject
from tests.faults.checker import Findings
from tests.faults.stage import Stage
from tests.waiting import wait_until

PATIENCE = 600
HISTORY_SECONDS = 3
MOST_STEPS_AHEAD = 60
"""How far writers may get ahead on a key, so that a long run's faults meet all of its handling."""
QUEUES = [
    "queue.ordered-batch",
    "queue.unordered",
    "queue.ordered-plain",
    "queue.totals",
    "queue.async",
    "queue.grouped",
]

KILLS = ["kill_writer", "kill_relays", "kill_worker"]
PROCESS_FAULTS = [*KILLS, "freeze_relay", "freeze_worker", "hang_handlers", "deploy"]
SERVER_FAULTS = [
    "fail_over",
    "crash_database",
    "freeze_database",
    "crash_rabbit",
    "purge",
    "wipe_broker",
    "fill_queue",
]


@dataclass(frozen=True)
class Report:
    steps: int
    faults: Counter
    messages_destroyed: int
    events_left_unpruned: int
    findings: Findings
    accepted: bool


class Chaos:
    app, queues = "subject:whole_app", QUEUES

    def __init__(self, cli, servers, *, keys, seed):
        cli.settings["POSTWELL_HISTORY_DAYS"] = HISTORY_SECONDS / 86_400
        self._stage = Stage(cli, keys=keys, quota=0, app=self.app)
        self._consuming = self._stage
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
                self._await_handled(before // self._keys - MOST_STEPS_AHEAD)
                with stage.engine.begin() as connection:
                    connection.execute(update(subject.counters).values(quota=quota))
                self._await_written(before + (quota * self._keys - before) * self._chance.uniform(0.1, 0.6))
                print(f"{number}/{len(faults)} {fault} at {self._written():,} steps", flush=True)
                getattr(self, fault)()
                self._await_written(quota * self._keys)

            self._tend_until(lambda: self._discard_doomed() or self._accepts(30) or self._is_stuck())
            accepted, history = self._accepts(60), stage.count(table("postwell_events", column("seq")))
            findings = stage.findings(self._consuming)
            return Report(self._written(), Counter(faults), self._destroyed, history, findings, accepted)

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

    def hang_handlers(self):
        """The first run that finds the file takes it away and hangs, after its effects."""
        hang = self._consuming.cli.folder / subject.HANG_FILE
        for _ in range(4):
            hang.touch()
            self._write_until(lambda: not hang.exists())

    def deploy(self):
        """The workers are told to stop while a handler is running, and are killed soon afterwards."""
        hang = self._consuming.cli.folder / subject.HANG_FILE
        hang.touch()
        self._write_until(lambda: not hang.exists())
        for worker in (workers := self._all("worker")):
            worker.terminate()
        time.sleep(self._chance.uniform(0.2, 2))
        for worker in workers:
            worker.kill()

    def fail_over(self):
        """Promote a replica that lacks the last seconds of commits, with every process left running."""
        database = self._servers.database
        replica = database.replica()
        database.leave_behind(replica)
        counter = subject.counters.c
        lost_steps = update(subject.counters).values(quota=counter.quota + 3)
        with self._stage.engine.connect() as connection:
            for name in connection.scalars(select(counter.name)).all():
                connection.execute(lost_steps.where(counter.name == name))
                connection.commit()  # one row at a time cannot deadlock with the writers
        self._tend_for(self._chance.uniform(1, 3))
        database.fail_over(replica)

    def fill_queue(self):
        def limit(**definition):
            self._servers.set_policy(self._stage.cli.settings["POSTWELL_BROKER_URL"], queue, definition)

        queue = self._chance.choice(self.queues)
        limit(**{"max-length": 5, "overflow": "reject-publish"})
        for worker in self._all("worker"):
            worker.kill()
        self._write_until(lambda: self._stage.cli.json("status")["handlers"][queue]["full"], but="worker")
        self._tend_for(3)
        limit()

    def freeze_database(self):
        with self._servers.database.frozen():
            self._tend_for(self._chance.uniform(8, 14))  # often past the wait for an answer

    def crash_database(self):
        self._servers.database.kill()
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
        self._destroy_messages(lambda channel: [channel.queue_purge(queue) for queue in self.queues])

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

            def waiting():
                channel = connection.channel()
                try:
                    found = [channel.queue_declare(queue, passive=True) for queue in self.queues]
                except ChannelClosedByBroker:  # after a wipe, the relay has yet to declare the queue
                    return 0
                channel.close()
                return sum(it.method.message_count for it in found)

            self._write_until(waiting, but="worker")
            self._destroyed += waiting()
            destroy(connection.channel())

    def _freeze(self, processes):
        for process in processes:
            process.send_signal(signal.SIGSTOP)
        self._tend_for(self._chance.uniform(3, 7))  # past every lease, and often the timeout
        for process in processes:
            process.send_signal(signal.SIGCONT)

    def _accepts(self, timeout):
        return self._stage.cli.spawn("accept", "--timeout", timeout).wait() == 0

    def _discard_doomed(self):
        """Which leaves their undoing owed."""
        self._consuming.cli.spawn("dlq", "discard", "doomed", "--error", "DOOMED").wait()

    def _is_stuck(self):
        status = self._stage.cli.json("status")
        failed = any(tasks["FAILED"] for tasks in status["refreshes"].values())
        return (
            failed
            or status["outbox"]["unrouted"]
            or any(group["code"] != "DOOMED" for group in self._consuming.cli.json("dlq", "list"))
        )

    def _written(self):
        with self._stage.engine.connect() as connection:
            return int(connection.scalar(select(func.sum(subject.counters.c.step))))

    def _await_written(self, steps):
        self._tend_until(lambda: self._written() >= steps)

    def _await_handled(self, step):
        """Wait until the keys have reached this step on average, as parked keys may lag far behind."""
        handled = select(func.count()).select_from(subject.applied).filter_by(consumer="ordered-batch")

        def is_reached():
            with self._consuming.engine.connect() as connection:
                return connection.scalar(handled) >= step * self._keys

        self._tend_until(lambda: is_reached() or time.sleep(1))  # the count reads the whole table

    def _write_until(self, condition, but=None):
        """For a fault that needs traffic. The writers may have used up their quota, so this makes its own."""

        def after_more_traffic():
            with self._stage.engine.begin() as connection:
                subject.make_noise(connection)
            return condition()

        self._tend_until(after_more_traffic, but)

    def _tend_for(self, seconds):
        end = time.monotonic() + seconds
        self._tend_until(lambda: time.monotonic() > end)

    def _tend_until(self, condition, but=None):
        wait_until(lambda: self._tend(but) or condition() or time.sleep(0.1), timeout=PATIENCE)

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
