"""Column types that behave alike on MySQL and SQLite. Migrations use them: add types, never change one."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, Integer, LargeBinary, String, TypeDecorator
from sqlalchemy.dialects import mysql
from sqlalchemy.types import TypeEngine

# SQLite counts up only a column declared as INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")


def exact_text(length: int = 255) -> TypeEngine[str]:
    """Text in which case, accents and trailing spaces all count. `utf8mb4_bin` would ignore the spaces."""
    return String(length).with_variant(mysql.VARCHAR(length, collation="utf8mb4_0900_bin"), "mysql")


def one_of(*values: str) -> TypeEngine[str]:
    """A state. As an ENUM its size never changes, so MySQL updates the row in place and splits no page."""
    return String(16).with_variant(mysql.ENUM(*map(str, values)), "mysql")


class Moment(TypeDecorator[datetime]):
    """An aware datetime, stored as UTC to the microsecond."""

    impl = DateTime().with_variant(mysql.DATETIME(fsp=6), "mysql")
    cache_ok = True

    def bind_processor(self, dialect: Dialect) -> Callable[[Any], Any] | None:
        return _as_mysql_text if dialect.name == "mysql" else super().bind_processor(dialect)

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _as_mysql_text(value: datetime | None) -> str | None:
    """The driver's own formatting is written in Python, and shows in every bulk insert."""
    return value.astimezone(UTC).isoformat(" ").removesuffix("+00:00") if value else None


class Bytes(TypeDecorator[bytes]):
    """Bytes that come back unchanged, which a JSON column does not promise. Text is stored as UTF-8."""

    impl = LargeBinary().with_variant(mysql.LONGBLOB(), "mysql")
    cache_ok = True

    def bind_processor(self, dialect: Dialect) -> Callable[[Any], Any] | None:
        # PyMySQL writes bytes far faster than it escapes text. aiomysql cannot bind bytes at all.
        if dialect.name == "sqlite" or dialect.driver == "pymysql":
            return lambda value: value.encode() if isinstance(value, str) else value
        return None
