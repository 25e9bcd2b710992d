"""The app under test. Each key counts up in steps, and each consumer notes the steps it is given."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from sqlalchemy import (
    Column,
    Integer,
    MetaData,
    String,
    Table,
    create_engine,
    exists,
    func,
    insert,
    select,
    text,
    update,
)

from postwell.consumers import App, AsyncContext, Context, GiveUp
from postwell.contracts import Event
from postwell.producers import emit, request_refresh

MILESTONE, DOOMED = 10, 50
NOISE = "noise"
HANG_FILE, FINDINGS_FILE = "hang", "findings"
TENANTS, PER_TENANT = 3, 2
STORED_AND_CLAIMED = text(
    "SELECT (SELECT count(*) FROM postwell_steps s, postwell_events e, postwell_deliveries d"
    "  WHERE e.id = :id AND s.seq = e.seq AND d.seq = e.seq AND d.queue = s.queue AND d.state = 'claimed'"
    "  AND s.ended_at < d.changed_at), "
    "(SELECT count(*) FROM postwell_deliveries WHERE state = 'claimed' AND partition_name = :tenant"
    "  AND queue IN ('stepped', 'billing.stepped'))"
)

metadata = MetaData()
counters = Table(
    "counters",
    metadata,
    Column("name", String(16), primary_key=True),
    Column("step", Integer, nullable=False),
    Column("quota", Integer, nullable=False),
)
written = Table(
    "written",
    metadata,
    Column("name", String(16), primary_key=True),
    Column("step", Integer, primary_key=True, autoincrement=False),
)
# No unique key: a doubled effect must be able to happen, or the checker could not see one.
applied = Table(
    "applied",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("consumer", String(16), nullable=False),
    Column("name", String(16), nullable=False),
    Column("step", Integer, nullable=False),
)
totals = Table(
    "totals",
    metadata,
    Column("name", String(16), primary_key=True),
    Column("total", Integer, nullable=False),
)


class Stepped(Event, type="faults.stepped"):
    name: str
    step: int


class MilestoneReached(Stepped, type="faults.milestone_reached"):
    pass


def spacing(step):
    """Past 200 steps a key, what costs a run of its own is rarer, or a million steps would take hours."""
    return 1 if step <= 200 else 5


def writers_engine(url):
    """On SQLite, a handler that hangs holds the one write lock until its timeout."""
    return create_engine(
        url, pool_pre_ping=True, connect_args={"timeout": 60} if url.startswith("sqlite") else {}
    )


def set_up(engine, keys, quota):
    metadata.create_all(engine)
    names = [f"key-{n}" for n in range(keys)]
    with engine.begin() as connection:
        connection.execute(insert(counters), [{"name": name, "step": 0, "quota": quota} for name in names])
        connection.execute(insert(totals), [{"name": name, "total": 0} for name in names])


def take_steps(connection, names):
    """One for each key. The counter's row lock is what a key's writers share."""
    these = counters.c.name.in_(names)
    below_quota = update(counters).where(these, counters.c.step < counters.c.quota)
    if not connection.execute(below_quota.values(step=counters.c.step + 1)).rowcount:
        return
    is_old = exists().where(written.c.name == counters.c.name, written.c.step == counters.c.step)
    steps = connection.execute(select(counters.c.name, counters.c.step).where(these, ~is_old)).all()
    connection.execute(insert(written), [step._asdict() for step in steps])
    for name, step in steps:
        emit(connection, Stepped(name=name, step=step), key=name)
        if step % (MILESTONE * spacing(step)) == 0:
            emit(connection, MilestoneReached(name=name, step=step), key=name)
        request_refresh(connection, "totals", name)


def make_noise(connection):
    """Work for every queue that leaves no mark."""
    for n in range(10):
        emit(connection, Stepped(name=NOISE, step=n))
        emit(connection, MilestoneReached(name=NOISE, step=n))
        request_refresh(connection, "totals", uuid4().hex)


def is_asked_to_hang():
    with suppress(FileNotFoundError):
        Path(HANG_FILE).unlink()
        return True
    return False


def hang_if_asked():
    if is_asked_to_hang():
        time.sleep(3600)


def store(consumer, events, session):
    if rows := [{"consumer": consumer, **event.model_dump()} for event in events if event.name != NOISE]:
        session.execute(insert(applied), rows)


def fail_now_and_then(events, ctx):
    """A first attempt, after its effects, so that retries and parking are in play."""
    for event in events:
        if event.name == NOISE:
            continue
        if (int(event.name.removeprefix("key-")) * 7 + event.step) % (251 * spacing(event.step)) == 2:
            assert ctx.envelope(event).attempt > 1


def apply(consumer, events, ctx):
    store(consumer, events, ctx.session)
    hang_if_asked()
    fail_now_and_then(events, ctx)


def store_total(ctx, name, total):
    ctx.session.execute(update(totals).where(totals.c.name == name).values(total=total))


app, whole_app = App(), App()
"""The second has the first's handlers and more kinds, which would slow the tests that need none of them."""
OPTIONS = {"backoff": 0.2, "timeout": 5}


@app.consumer("ordered-batch", ordered=True, batch=100, **OPTIONS)
def ordered_batch(events: list[Stepped], ctx: Context):
    apply("ordered-batch", events, ctx)


@app.consumer("unordered", ordered=False, batch=100, **OPTIONS)
def unordered(events: list[Stepped], ctx: Context):
    apply("unordered", events, ctx)


@app.consumer("ordered-plain", ordered=True, **OPTIONS)
def ordered_plain(event: MilestoneReached, ctx: Context):
    apply("ordered-plain", [event], ctx)


@whole_app.consumer("async", ordered=True, batch=10, **OPTIONS)
async def ordered_async(events: list[MilestoneReached], ctx: AsyncContext):
    await ctx.session.run_sync(lambda session: store("async", events, session))
    await asyncio.sleep(3600 if is_asked_to_hang() else 0)
    fail_now_and_then(events, ctx)


@whole_app.consumer("grouped", ordered=True, group=20, **OPTIONS)
def grouped(event: MilestoneReached, ctx: Context):
    apply("grouped", [event], ctx)


@whole_app.consumer("doomed", group=5, **OPTIONS)
def doomed(event: MilestoneReached, ctx: Context):
    if event.name != NOISE and event.step % (DOOMED * spacing(event.step)) == 0:
        store("doomed", [event], ctx.session)
        raise GiveUp("DOOMED")


@whole_app.on_dead("doomed", **OPTIONS)
def undo(event: MilestoneReached, failure, ctx: Context):
    apply("undone", [event], ctx)


def tenant_of(event):
    return sum(event.name.encode()) % TENANTS


@whole_app.consumer(
    "stepped", ordered=True, concurrency=8, partition=tenant_of, per_partition=PER_TENANT, **OPTIONS
)
def stepped(event: MilestoneReached, ctx: Context):
    """Reports a step that is called though it is stored, and a partition with too many claims."""
    mine = {"id": ctx.envelope(event).id, "tenant": str(tenant_of(event))}
    was_stored, claims = ctx.session.execute(STORED_AND_CLAIMED, mine).one()
    calls = []
    ctx.step("call", lambda: calls.append(time.sleep(0.01)))
    for finding, is_found in {
        "repeated_steps": was_stored and calls,
        "over_limit": claims > PER_TENANT,
    }.items():
        if is_found:
            with Path(FINDINGS_FILE).open("a") as findings:
                findings.write(f"{finding}\n")
    apply("stepped", [event], ctx)
    assert event.step % (2 * MILESTONE) or ctx.envelope(event).attempt > 1  # so that many steps meet a retry


@app.projection("totals", batch=50, **OPTIONS)
def total_steps(names: list[str], ctx: Context):
    sums = select(written.c.name, func.sum(written.c.step)).where(written.c.name.in_(names))
    for name, total in ctx.session.execute(sums.group_by(written.c.name)).all():
        store_total(ctx, name, total)
    hang_if_asked()


whole_app.include(app)
