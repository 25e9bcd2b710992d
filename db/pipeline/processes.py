"""The last heartbeat of each process, which says what the process is doing and which claims it has."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import Column, Connection, Table, delete, insert, select, update

from postwell.db.schema import TABLE_OPTIONS, pipeline_metadata
from postwell.db.types import LongText, Moment, exact_text

table = Table(
    "postwell_processes",
    pipeline_metadata,
    Column("id", exact_text(32), primary_key=True),
    Column("expires_at", Moment, nullable=False),
    Column("report", LongText, nullable=False),
    **TABLE_OPTIONS,
)


class Running(BaseModel):
    since: datetime
    event_id: str | None
    """For a batch, the id of its first event."""


class Process(BaseModel):
    id: str
    host: str
    pid: int
    started_at: datetime
    roles: list[str]
    queues: list[str]
    handled: int = 0
    """How many events and refresh keys the process has handled since it started."""
    running: dict[str, Running] = {}
    """By queue, the longest-running handler, if it has been running for a while."""
    rates: dict[str, str] = {}
    """By queue, the rate limit, such as "5/s"."""
    jobs: list[str] = []
    connections: int = 0
    """The most database connections that the process may open."""
    failing: dict[str, str] = {}
    """The last error of each loop that keeps failing."""
    embedded_broker: str | None = None
    """The embedded broker's file and machine, if the process uses that broker with a database server."""

    def failures(self) -> list[str]:
        """Return a sentence for each error that keeps some of its loops from working."""
        return [
            f"In process {self.host}:{self.pid}, "
            f"{', '.join(sorted(loop for loop, its in self.failing.items() if its == reason))} "
            f"keeps failing: {reason}."
            for reason in dict.fromkeys(self.failing.values())
        ]


class Heartbeat(Process):
    at: datetime
    expires_at: datetime
    tokens: frozenset[str]
    is_stopping: bool


def report(connection: Connection, process: Heartbeat) -> None:
    row = {"expires_at": process.expires_at, "report": process.model_dump_json()}
    if not connection.execute(update(table).where(table.c.id == process.id), row).rowcount:
        connection.execute(insert(table), {"id": process.id, **row})


def alive_at(connection: Connection, moment: datetime) -> list[Process]:
    reports = connection.scalars(select(table.c.report).where(table.c.expires_at > moment))
    return sorted(map(Process.model_validate_json, reports), key=lambda process: process.started_at)


def heartbeats(connection: Connection) -> dict[str, Heartbeat]:
    reports = map(Heartbeat.model_validate_json, connection.scalars(select(table.c.report)))
    return {heartbeat.id: heartbeat for heartbeat in reports}


def forget(connection: Connection, before: datetime) -> None:
    connection.execute(delete(table).where(table.c.expires_at < before))


def forget_if_expired(connection: Connection, process_id: str, now: datetime) -> None:
    connection.execute(delete(table).where(table.c.id == process_id, table.c.expires_at <= now))
