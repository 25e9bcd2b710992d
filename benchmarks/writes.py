"""What `emit` and `request_refresh` cost a writer."""

from contextlib import ExitStack
from statistics import median

from benchmarks import apps
from benchmarks.processes import answering
from postwell.ops.cli.output import print_table
from postwell.testing import Harness
from tests.servers import Servers

WRITERS = {"by_hand": "two hand-written inserts", "postwell": "emit and request_refresh"}
WARM_UP, TURNS, WRITES_A_TURN = 100, 40, 50


def report(servers: Servers, rounds: int) -> None:
    runs = [_rates(servers) for _ in range(rounds)]
    rates = {name: [run[writer] for run in runs] for writer, name in WRITERS.items()}
    first = median(next(iter(rates.values())))
    print_table(
        ["a row and", "writes/s", "range", "of the first"],
        [
            [name, round(median(its)), f"{min(its):,.0f} to {max(its):,.0f}", f"{median(its) / first:.2f}"]
            for name, its in rates.items()
        ],
    )


def _rates(servers: Servers) -> dict[str, float]:
    """The writers take short turns, as a machine's speed drifts by more than they differ."""
    seconds = dict.fromkeys(WRITERS, 0.0)
    with servers.sandbox() as urls, Harness(apps.plain, urls), ExitStack() as stack:
        writers = {}
        for writer in WRITERS:
            writers[writer] = stack.enter_context(answering(["-m", "benchmarks.writer", writer], urls))
            writers[writer](WARM_UP)
        for _ in range(TURNS):
            for writer, write in writers.items():
                seconds[writer] += float(write(WRITES_A_TURN))
    return {writer: TURNS * WRITES_A_TURN / spent for writer, spent in seconds.items()}
