"""Pieces that the tables' statements share.

Building a statement costs about as much as running it, so those of the hot paths are built once.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Delete,
    Dialect,
    Executable,
    Result,
    Select,
    Table,
    Update,
    bindparam,
)
from sqlalchemy.sql.selectable import NamedFromClause
from sqlalchemy.types import UserDefinedType

CHUNK = 1000

Item = TypeVar("Item")
Statement = TypeVar("Statement", bound="Select[*tuple[Any, ...]] | Update | Delete")


def chunks(items: Iterable[Item], size: int = CHUNK) -> Iterator[list[Item]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def through(table: NamedFromClause, index: str, statement: Statement) -> Statement:
    """Pin MySQL's plan. A queue's statistics are always stale, and a wrong index locks the wrong rows."""
    hint = f"/*+ INDEX({table.name} {index}) */"
    return statement.prefix_with(hint, dialect="mysql")  # type: ignore[return-value]


def by_primary_key(table: Table, statement: Statement) -> Statement:
    return through(table, "`PRIMARY`", statement)


class _Numbers(UserDefinedType[Collection[int]]):
    cache_ok = True

    def literal_processor(self, dialect: Dialect) -> Callable[[Any], str]:
        return lambda numbers: f"({', '.join(map(int.__repr__, numbers)) or 'NULL'})"


def listed(column: ColumnElement[int], parameter: str) -> ColumnElement[bool]:
    """IN, with the integers written out at once. `in_` binds each one, at ten times the cost."""
    return column.bool_op("IN")(bindparam(parameter, type_=_Numbers(), literal_execute=True))


class Among:
    """A statement about some numbers, with IN or, where that means the same, the much cheaper BETWEEN."""

    def __init__(
        self, column: ColumnElement[int], build: Callable[[ColumnElement[bool]], Executable]
    ) -> None:
        self._listed = build(listed(column, "numbers"))
        self._spanned = build(column.between(bindparam("first"), bindparam("last")))

    def execute(
        self, connection: Connection, numbers: Collection[int], **parameters: object
    ) -> "Result[*tuple[Any, ...]]":
        distinct = set(numbers)
        if distinct and max(distinct) - min(distinct) + 1 == len(distinct):
            return connection.execute(
                self._spanned, parameters | {"first": min(distinct), "last": max(distinct)}
            )
        return connection.execute(self._listed, parameters | {"numbers": list(distinct)})
