"""Keeps each key's events in order.

A delivery is claimed only if every earlier one of its key is done, or is claimed by the same worker. Any
other is parked. A key's first open delivery is its head. After a worker parks or finishes a delivery, it
checks whether that key's head is parked. So when one worker parks while another finishes, at least one of
them sees what the other did.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain, takewhile
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection

from postwell.consumers.workers.work import Room
from postwell.db.pipeline import backlog, claims, delivery_claims, key_order, queues
from postwell.db.pipeline.deliveries import Delivery, State


class Choice(NamedTuple):
    to_claim: list[Delivery]
    to_park: list[Delivery]
    predecessors: dict[int, int | None]
    """By seq, for the rows with a key: the open delivery directly before, if there is one."""
    suspicion: int = 0
    """If the choice stopped at a suspect, the number of crashes that are counted against it."""


def choose(connection: Connection, queue: str, rows: list[Delivery], room: Room) -> Choice:
    """Sort locked rows into those to claim and those to park. Rows past the room's size are in neither."""
    rows = sorted(rows, key=attrgetter("number", "seq"))
    keyed = [row for row in rows if row.order_key is not None]
    # The lock keeps two workers from claiming one key at once. If this process hangs, the database ends its
    # idle transaction after a lease, which frees the lock.
    if keyed and not queues.try_lock(connection, queue):
        return Choice([], [], {})
    in_turn = _in_turn(connection, queue, keyed, room) if keyed else {}
    choice = Choice([], [], in_turn)
    for row in rows:
        if len(choice.to_claim) == room.size:
            break
        if row.order_key is not None and row.seq not in in_turn:
            choice.to_park.append(row)
        elif claims.SUSPECT <= row.crashes < claims.CULPRIT and not room.for_suspect:
            return choice._replace(suspicion=0 if choice.to_claim else row.crashes)
        else:
            choice.to_claim.append(row)
    return choice


def heads(connection: Connection, queue: str, rows: list[Delivery]) -> set[int]:
    """Return the seqs of the rows that have no key, or are the head of their key."""
    keyed = [row.seq for row in rows if row.order_key is not None]
    unkeyed = {row.seq for row in rows if row.order_key is None}
    return unkeyed | key_order.heads_among(connection, queue, keyed)


def _in_turn(connection: Connection, queue: str, rows: list[Delivery], room: Room) -> dict[int, int | None]:
    """Return the rows that nothing open precedes, apart from each other and the worker's claims.

    Each is given by its seq, with the seq of the open delivery directly before it, if there is one.
    """
    offered: defaultdict[str, list[int]] = defaultdict(list)
    # Another worker's claim may not be its key's head, as an earlier event can commit late or be replayed.
    taken = delivery_claims.keys_claimed_by_others(connection, queue, claims.process_of(room.token))
    for row in rows:
        if row.order_key is not None and row.order_key not in taken:
            offered[row.order_key].append(row.seq)
    own_claims = room.claimed_by_key()
    firsts = [seqs[0] for key, seqs in offered.items() if key not in own_claims]
    found: dict[int, int | None] = dict.fromkeys(key_order.heads_among(connection, queue, firsts))

    longer = [
        key for key, seqs in offered.items() if key in own_claims or (len(seqs) > 1 and seqs[0] in found)
    ]
    # The limit keeps the read small. A row that it cuts off is parked, and claimed when its turn comes.
    limit = 2 * len(rows) + sum(len(own_claims.get(key, ())) for key in longer)
    first_open = key_order.first_open(connection, queue, longer, rows[-1].place, limit) if longer else {}
    for key, open_seqs in first_open.items():
        own = set(own_claims.get(key, ()))
        in_a_row = takewhile(set(offered[key]).union(own).__contains__, open_seqs)
        new = [pair for pair in zip(in_a_row, [None, *open_seqs], strict=False) if pair[0] not in own]
        found.update(new[: max(0, room.per_key - len(own))])
    return found


def lock_parked(
    connection: Connection, queue: str, keys: Collection[str], limit: int
) -> tuple[list[Delivery], set[str]]:
    """Lock and return the parked deliveries with which these keys begin, and the keys past the `limit`."""
    up_to = backlog.last_parked(connection, queue) or (0, 0)
    first_open = key_order.first_open(connection, queue, keys, up_to, limit)
    locked = delivery_claims.lock(connection, queue, [*chain(*first_open.values())]).values()
    parked = {row.seq: row for row in locked if row.state == State.PARKED}
    rows = [parked[seq] for seqs in first_open.values() for seq in takewhile(parked.__contains__, seqs)]
    return rows, set(keys) - first_open.keys() if sum(map(len, first_open.values())) == limit else set()
