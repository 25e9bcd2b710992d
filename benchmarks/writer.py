"""For each input line, commits that many orders and prints the seconds. Run as by_hand or postwell."""

import json
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import count, islice
from uuid import uuid4

from sqlalchemy import BigInteger, Column, String, Table, insert
from sqlalchemy.dialects import mysql
from sqlalchemy.orm import DeclarativeBase, Session

from benchmarks.tables import effects, metadata, open_engine, outbox

CUSTOMERS = 1000
NOTE = "x" * 230

Announce = Callable[[Session, int, str], None]

stale = Table(
    "stale",
    metadata,
    Column("projection", String(64), primary_key=True),
    Column("key", String(255), primary_key=True),
    Column("version", BigInteger, nullable=False),
)


class Base(DeclarativeBase):
    pass


class Order(Base):
    __table__ = effects


def by_hand() -> Announce:
    add_event = insert(outbox)
    mark_stale = mysql.insert(stale).on_duplicate_key_update(version=stale.c.version + 1)

    def announce(session: Session, order_id: int, customer: str) -> None:
        about = {"id": str(uuid4()), "type": "bench.order.placed", "time": datetime.now(UTC).isoformat()}
        body = json.dumps(about | {"partitionkey": customer, "data": {"order_id": order_id, "note": NOTE}})
        session.execute(add_event, {"body": body.encode()})
        session.execute(mark_stale, {"projection": "totals", "key": customer, "version": 1})

    return announce


def postwell() -> Announce:
    # Imported here: Postwell adds listeners to every engine, which the other writer must not pay for.
    from benchmarks.workload import OrderPlaced
    from postwell.producers import emit, request_refresh

    def announce(session: Session, order_id: int, customer: str) -> None:
        emit(session, OrderPlaced(order_id=order_id, note=NOTE), key=customer)
        request_refresh(session, "totals", customer)

    return announce


def main(announce: Announce) -> None:
    engine, numbers = open_engine(), count()
    metadata.create_all(engine)
    for writes in map(int, sys.stdin):
        began = time.perf_counter()
        for number in islice(numbers, writes):
            with Session(engine) as session, session.begin():
                session.add(order := Order(order_id=number))
                session.flush()
                announce(session, order.id, f"customer:{number % CUSTOMERS}")
        print(time.perf_counter() - began, flush=True)


if __name__ == "__main__":
    main({"by_hand": by_hand, "postwell": postwell}[sys.argv[1]]())
