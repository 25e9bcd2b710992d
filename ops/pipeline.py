"""One database and its broker, opened from the settings."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from postwell.db.database import Database
from postwell.db.migrations import state
from postwell.db.pipeline import queues
from postwell.db.pipeline.queues import Queue
from postwell.ops.roster import Roster
from postwell.rabbitmq.broker import Broker
from postwell.runtime.errors import InvalidInput, SetupError
from postwell.runtime.settings import Settings


class Pipeline:
    """Nothing connects until it is used."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url, lease_seconds=settings.lease_seconds)
        self.broker = _open_broker(settings, self.database)
        self.roster = Roster(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.broker.close()
        self.roster.close()
        self.database.close()

    def require_migrated(self, folders: Sequence[Path] = (), fix: str = "postwell migrate") -> None:
        file = self.database.file
        if file and not file.exists():
            raise SetupError(f"There is no database at {file}. Run `{fix}` in this folder first.")
        if not state.is_current(self.database, folders):
            raise SetupError(f"{self.database.address} lacks a migration. Run `{fix}`.")

    def queues(self) -> list[Queue]:
        with self.database.read() as connection:
            return list(queues.load(connection).values())

    def queue_named(self, name: str) -> Queue:
        known = self.queues()
        matches = [q for q in known if q.name == name] or [q for q in known if q.answers_to(name)]
        if len(matches) != 1:
            choices = ", ".join(queue.name for queue in matches or known) or "none yet"
            problem = "Several queues are" if matches else "No queue is"
            raise InvalidInput(f"{problem} named {name!r}. This database has: {choices}.")
        return matches[0]


def _open_broker(settings: Settings, database: Database) -> Broker:
    """Only the one in use is imported, as imports take most of a command's time."""
    if settings.broker_url:
        from postwell.rabbitmq.amqp import RabbitMQ

        # A frozen worker goes on collecting messages until it has missed two heartbeats.
        heartbeat = min(math.ceil(settings.lease_seconds), 60)
        return RabbitMQ(settings.broker_url, settings.management_url, heartbeat)
    if database.file:
        from postwell.rabbitmq.embedded import EmbeddedBroker

        return EmbeddedBroker(database.file.with_name(f"{database.file.stem}-broker.db"))
    raise SetupError(
        "POSTWELL_DATABASE_URL names MySQL, so POSTWELL_BROKER_URL is needed too: "
        "amqp://user:password@host:5672/vhost."
    )
