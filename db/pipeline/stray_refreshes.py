"""Refresh requests that name no known projection, as when a writer misspells the name."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from postwell.db.pipeline.refreshes import in_writers_order, table
from postwell.db.statements import by_primary_key, chunks


def keys(connection: Connection, name: str, limit: int | None) -> list[str]:
    found = select(table.c.key).where(table.c.projection == name).order_by(table.c.key).limit(limit)
    return list(connection.scalars(by_primary_key(table, found)))


def remove(connection: Connection, name: str, keys: Collection[str]) -> int:
    gone = (delete(table).where(in_writers_order(connection, name, chunk)) for chunk in chunks(sorted(keys)))
    return sum(connection.execute(by_primary_key(table, statement)).rowcount for statement in gone)
