"""Gives back the claims that no process has any longer, and counts a crash if their process died."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta

from sqlalchemy import Connection

from postwell.db.database import Database
from postwell.db.pipeline import claims, delivery_claims, jobs, processes, refreshes
from postwell.db.pipeline.claims import Blame, Claim
from postwell.db.pipeline.processes import Heartbeat
from postwell.runtime.logs import log

PASSES_IN_A_LEASE = 5

Found = list[tuple[Claim, Callable[[Connection, Claim, Blame, datetime], int]]]
"""Claims, each with the function that gives it back."""


class Recovery:
    def __init__(
        self,
        database: Database,
        heartbeats: Callable[[], Mapping[str, Heartbeat]],
        own_tokens: Callable[[], set[str]],
        lease_seconds: float,
    ) -> None:
        self.pause = lease_seconds / PASSES_IN_A_LEASE
        self._database = database
        self._heartbeats = heartbeats
        self._own_tokens = own_tokens
        self._lease = timedelta(seconds=lease_seconds)
        self._last_pass_at: float | None = None
        self._watching_since = 0.0

    def run_once(self) -> bool:
        """Recover the abandoned claims, but only once the database has been answering for a lease.

        After an outage every heartbeat is old, so live processes need that long to renew theirs.
        """
        last_pass_at, self._last_pass_at = self._last_pass_at, None
        found, now = self._read(), time.monotonic()
        if last_pass_at is None or now - last_pass_at > 3 * self.pause:
            self._watching_since = now
        if now - self._watching_since >= self._lease.total_seconds():
            self.recover(found)
        self._last_pass_at = now
        return False

    def recover(self, found: Found | None = None) -> None:
        """Recover the abandoned claims now, without the wait that `run_once` makes after an outage."""
        if not (found := self._read() if found is None else found):
            return
        # The heartbeats are read after the claims, so that no claim is judged by a heartbeat read before it.
        now, heartbeats, own = self._database.clock.now(), self._heartbeats(), self._own_tokens()
        by_process: defaultdict[str, Found] = defaultdict(list)
        for claim, give_back in found:
            by_process[claims.process_of(claim.token)].append((claim, give_back))
        for process, its in by_process.items():
            blames = {
                claim: self._judge(claim, heartbeats.get(process), now)
                for claim, _ in its
                if claim.token not in own
            }
            if not any(blames.values()):
                continue
            size = sum(claim.size for claim, _ in its)
            # A process's claims all go back in one commit. Otherwise the next pass could find one left over,
            # and blame it as the process's only claim.
            with self._database.transaction() as connection:
                count = sum(
                    give_back(
                        connection, claim, Blame.SOLE if size == 1 and blame is Blame.SHARED else blame, now
                    )
                    for claim, give_back in its
                    if (blame := blames.get(claim))
                )
                # A locked row is left over all the same. With no heartbeat, it goes back later unblamed.
                if 0 < count < size:
                    processes.forget_if_expired(connection, process, now)
            if count:
                log.info("claims.recovered", count=count, process_died=Blame.SHARED in blames.values())

    def _read(self) -> Found:
        with self._database.snapshot() as connection:
            return [
                (claim, table.recover)
                for table in (delivery_claims, refreshes, jobs)
                for claim in table.list_all(connection)
            ]

    def _judge(self, claim: Claim, heartbeat: Heartbeat | None, now: datetime) -> Blame | None:
        """Return None if the claim stands, or else the blame with which it is given back."""
        if heartbeat is None:
            return Blame.NONE if claim.claimed_at + self._lease <= now else None
        if heartbeat.expires_at <= now:
            return Blame.NONE if heartbeat.is_stopping else Blame.SHARED
        is_omitted = claim.token not in heartbeat.tokens and claim.claimed_at + self._lease <= heartbeat.at
        return Blame.NONE if is_omitted else None
