"""What an operator can do. A bulk action first shows its count, and then changes no more than that."""

from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from postwell.ops.console.filters import Filtered, ThePipeline
from postwell.ops.console.rendering import link, render
from postwell.ops.console.visitors import Acting, Looking
from postwell.ops.repairs import dead_letters, queues, refreshes, unrouted
from postwell.ops.repairs.bulk import Terms
from postwell.runtime.errors import InvalidInput

Verb = Literal["replay", "discard"]
Count = Annotated[int, Form(ge=1, le=10**9)]

router = APIRouter()


class Question(NamedTuple):
    verb: str
    size: int
    noun: str


@router.get("/dead-letters/{verb}")
def confirm_for_dead_letters(
    request: Request, pipeline: ThePipeline, _: Looking, verb: Verb, chosen: Filtered
) -> Response:
    groups = dead_letters.groups(pipeline, _queue_of(chosen), chosen.selection)
    exact = dict(chosen.query)
    if groups:  # What dies while the operator reads is not part of what they confirmed.
        exact["since"] = min(group.first_at for group in groups).isoformat()
        exact["until"] = max(group.last_at for group in groups).isoformat()
    question = Question(verb, sum(group.size for group in groups), "dead letter")
    action, back = link(request.url.path, **exact), link("/dead-letters", **chosen.query)
    return render(
        request, "confirm", asked=question, action=action, back=back, groups=groups, query=chosen.query
    )


@router.post("/dead-letters/{verb}")
def repair_dead_letters(
    pipeline: ThePipeline,
    visitor: Acting,
    verb: Verb,
    chosen: Filtered,
    count: Count,
    rate: Annotated[float | None, Form(ge=0.01, allow_inf_nan=False)] = None,
) -> Response:
    dead = dead_letters.DeadLetters(pipeline, _queue_of(chosen))
    repair = dead.replay if verb == "replay" else dead.discard
    done = repair(chosen.selection, Terms(visitor.user, count, rate))
    return RedirectResponse(link("/dead-letters", done=verb, count=done), 303)


@router.get("/unrouted/{verb}")
def confirm_for_unrouted(
    request: Request, pipeline: ThePipeline, _: Looking, verb: Verb, chosen: Filtered
) -> Response:
    question = Question(
        verb, sum(1 for _ in unrouted.find(pipeline.database, chosen.selection)), "unrouted event"
    )
    action, back = link(request.url.path, **chosen.query), link("/unrouted", **chosen.query)
    return render(request, "confirm", asked=question, action=action, back=back, groups=[])


@router.post("/unrouted/{verb}")
def repair_unrouted(
    pipeline: ThePipeline, visitor: Acting, verb: Verb, chosen: Filtered, count: Count
) -> Response:
    repair = unrouted.replay if verb == "replay" else unrouted.discard
    done = repair(pipeline.database, chosen.selection, Terms(visitor.user, count))
    return RedirectResponse(link("/unrouted", done=verb, count=done), 303)


@router.post("/queues/{name}/{verb}")
def pause_or_resume(
    pipeline: ThePipeline, visitor: Acting, name: str, verb: Literal["pause", "resume"]
) -> Response:
    queue = queues.set_paused(pipeline, name, verb == "pause", visitor.user)
    return RedirectResponse(f"/queues/{queue.name}", 303)


@router.get("/projections/{name}/retry")
def confirm_for_refreshes(request: Request, pipeline: ThePipeline, _: Looking, name: str) -> Response:
    question = Question("retry", len(refreshes.failed(pipeline, name)), "failed key")
    return render(request, "confirm", asked=question, action=request.url.path, back="/projections", groups=[])


@router.post("/projections/{name}/retry")
def retry_refreshes(
    pipeline: ThePipeline,
    visitor: Acting,
    name: str,
    key: str | None = None,
    count: Annotated[int | None, Form(ge=1, le=10**9)] = None,
) -> Response:
    done = refreshes.retry(pipeline, name, [key] if key else [], visitor.user, limit=count)
    return RedirectResponse(link("/projections", done="retry", count=done), 303)


def _queue_of(chosen: Filtered) -> str:
    if chosen.queue is None:
        raise InvalidInput("Choose a queue: dead letters are repaired one queue at a time.")
    return chosen.queue
