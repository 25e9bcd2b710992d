"""Inserting many rows. SQLAlchemy spends twice as long on a row as the driver does, and less on a column."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table

Columns = Mapping[str, Iterable[Any]]
"""Each column's values, in the order of the rows."""


def columns_of(rows: Sequence[NamedTuple]) -> dict[str, Iterable[Any]]:
    return dict(zip(rows[0]._fields, zip(*rows, strict=True), strict=True))


def insert_columns(connection: Connection, table: Table, columns: Columns, **shared: object) -> None:
    """`shared` gives the columns that have one value in every row."""

    def bound(name: str, values: Iterable[Any]) -> Iterable[Any]:
        bind = table.c[name].type.dialect_impl(connection.dialect).bind_processor(connection.dialect)
        return map(bind, values) if bind else values

    varying = [bound(name, values) for name, values in columns.items()]
    constant = [repeat(*bound(name, [value])) for name, value in shared.items()]
    if rows := list(zip(*varying, *constant, strict=False)):
        connection.exec_driver_sql(_statement(connection, table, [*columns, *shared]), rows)


def _statement(connection: Connection, table: Table, names: list[str]) -> str:
    quote = connection.dialect.identifier_preparer.quote
    target = ".".join(map(quote, filter(None, [connection.schema_for_object(table), table.name])))
    marks = ["?" if connection.dialect.paramstyle == "qmark" else "%s"] * len(names)
    return f"INSERT INTO {target} ({', '.join(map(quote, names))}) VALUES ({', '.join(marks)})"
