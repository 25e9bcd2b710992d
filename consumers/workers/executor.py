"""What all the workers of one process share, and the one way in which they record a failure."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from postwell.consumers.hosting.host import Host
from postwell.consumers.retries import Postpone, RetryDecision
from postwell.consumers.workers.quarantine import Quarantine
from postwell.consumers.workers.work import Item, Work
from postwell.db.database import Database, retry_contention
from postwell.db.pipeline import claims
from postwell.runtime.activity import Activity
from postwell.runtime.permits import Permits


class Executor:
    def __init__(self, database: Database, host: Host, activity: Activity, connections: Permits) -> None:
        self.process_id = claims.new_process_id()
        self.database = database
        self.host = host
        self.activity = activity
        self.connections = database.writer if database.backend.SINGLE_WRITER else connections
        """A run needs one of these permits for its transaction."""
        self.token_sources: list[Callable[[], set[str]]] = []
        """For each worker, a function that returns the tokens of its claims."""
        self.quarantine = Quarantine(self.tokens)
        self.is_stopping = False
        self.on_postponed: Callable[[str, Hashable], None] = lambda _handler, _item: None

    def new_token(self) -> str:
        return claims.new_token(self.process_id)

    def tokens(self) -> set[str]:
        """Return the tokens of all the claims of this process."""
        return set().union(*(tokens() for tokens in self.token_sources))

    @retry_contention
    def record(self, work: Work[Item], item: Item, decision: RetryDecision, error: BaseException) -> bool:
        """Store, count and log an item's failure. False if its claim has been lost."""
        decision = replace(decision, failure=decision.failure.in_handler(work.handler.function))
        with self.database.transaction() as connection:
            if not work.record(connection, item, decision):
                return False
        self.activity.count(work.handler.address, decision.outcome)
        work.report(item, decision, error)
        if isinstance(error, Postpone):
            self.on_postponed(work.handler.name, None if error.queue or error.partition else item.identity)
        return True
