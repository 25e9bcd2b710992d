"""The console's read-only pages."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Depends, Request, Response

from postwell.db.pipeline import repairs, scheduled
from postwell.db.pipeline.queues import Queue
from postwell.ops.console import plots
from postwell.ops.console.auth import require_sign_in
from postwell.ops.console.filters import AsTyped, NamedQueue, ThePipeline, UnroutedFilter, likeliest_first
from postwell.ops.console.paging import page_by_seq, page_of, slice_of
from postwell.ops.console.rendering import redirect, render
from postwell.ops.inspecting.acceptance import Acceptance
from postwell.ops.inspecting.jobs import job_statuses
from postwell.ops.inspecting.searching import next_timers
from postwell.ops.inspecting.status import Status, read_status
from postwell.ops.pipeline import Pipeline
from postwell.ops.repairs import dead_letters, refreshes, unrouted
from postwell.ops.running import linking
from postwell.runtime.errors import Transient, Unavailable

LATEST_REPAIRS = 5

router = APIRouter(dependencies=[Depends(require_sign_in)])


@router.get("/")
def overview(request: Request, pipeline: ThePipeline) -> Response:
    status, verdict, queues, latest = _status_with_receipts(pipeline), None, [], []
    if status.outbox:
        with suppress(Unavailable):
            verdict, queues = Acceptance(pipeline).check_once(status.queues), pipeline.queues()
            with pipeline.database.read() as connection:
                latest = repairs.latest(connection, LATEST_REPAIRS)
    samples = request.app.state.sampler.samples
    return render(
        request,
        "overview",
        now=status,
        verdict=verdict,
        queues=queues,
        strays=_strays(status, queues) if verdict else {},
        repairs=latest,
        plots=[plots.throughput(samples), plots.backlog(samples)],
    )


@router.get("/queues/{name}")
def queue(request: Request, pipeline: ThePipeline, found: NamedQueue) -> Response:
    return render(
        request,
        "queue",
        queue=found,
        undoing=next((it for it in pipeline.queues() if it.on_dead_for == found.name), None),
        now=_status_with_receipts(pipeline),
        failures=page_of(request, "keys", partial(refreshes.failed, pipeline, found.name))
        if found.is_projection
        else slice_of(request, "groups", dead_letters.groups(pipeline, found.name)),
        plot=plots.backlog(request.app.state.sampler.samples, found.address),
    )


@router.get("/dead-letters")
def list_dead_letters(request: Request, pipeline: ThePipeline, chosen: AsTyped) -> Response:
    groups = [] if chosen.problems else dead_letters.groups(pipeline, chosen.queue, chosen.selection)
    # Spaces count in a key, so they are dropped only when the text as it was typed finds nothing.
    if not groups and (trimmed := chosen.trimmed()):
        return redirect(request, "/dead-letters", **trimmed)
    queues = {group.queue for group in groups}
    only = queues.pop() if len(queues) == 1 else None
    letters = (
        page_by_seq(request, partial(dead_letters.DeadLetters(pipeline, only).page, chosen.selection))
        if only
        else None
    )
    return render(
        request,
        "dead_letters",
        status=400 if chosen.problems else 200,
        query=chosen.query,
        problems=chosen.problems,
        consumers=[queue.name for queue in pipeline.queues(with_remote=True) if not queue.is_projection],
        total=sum(group.size for group in groups),
        undone=sum(group.undone for group in groups),
        groups=slice_of(request, "groups", groups),
        only=only,
        letters=letters,
    )


@router.get("/unrouted")
def list_unrouted(request: Request, pipeline: ThePipeline, chosen: UnroutedFilter) -> Response:
    types = unrouted.groups(pipeline.database, chosen.selection)
    if not types and (trimmed := chosen.trimmed()):
        return redirect(request, "/unrouted", **trimmed)
    return render(
        request,
        "unrouted",
        query=chosen.query,
        total=sum(group.size for group in types),
        types=slice_of(request, "types", types),
        events=page_by_seq(request, partial(unrouted.page, pipeline.database, chosen.selection)),
    )


@router.get("/projections")
def projections(request: Request, pipeline: ThePipeline) -> Response:
    queues, status = [queue for queue in pipeline.queues() if queue.is_projection], read_status(pipeline)
    failed = page_of(request, "keys", partial(refreshes.failed, pipeline, None))
    return render(
        request, "projections", queues=queues, now=status, strays=_strays(status, queues), failed=failed
    )


@router.get("/jobs")
def jobs(request: Request, pipeline: ThePipeline) -> Response:
    return render(request, "jobs", jobs=job_statuses(pipeline))


@router.get("/timers")
def timers(request: Request, pipeline: ThePipeline) -> Response:
    with pipeline.database.read() as connection:
        total = scheduled.count(connection)
    found = page_of(request, "timers", partial(next_timers, pipeline.database, None))
    return render(request, "timers", total=total, timers=found)


@router.get("/repairs")
def list_repairs(request: Request, pipeline: ThePipeline) -> Response:
    with pipeline.database.read() as connection:
        found = page_of(request, "repairs", partial(repairs.latest, connection))
    return render(request, "repairs", repairs=found)


def _status_with_receipts(pipeline: Pipeline) -> Status:
    """Read the status as `accept` would. If no relay is running, first take in followers' receipts."""
    status = read_status(pipeline)
    if status.links and status.outbox and not status.outbox.relay_active:
        with suppress(Transient):
            linking.read_mail_unless_relayed(pipeline)
        return read_status(pipeline)
    return status


def _strays(status: Status, queues: list[Queue]) -> dict[str, list[str]]:
    """Return the requested names that are no projection's, each with the projections that may be meant."""
    known = [queue.handler for queue in queues if queue.is_projection]
    return {name: likeliest_first(name, known) for name in status.refreshes if name not in known}
