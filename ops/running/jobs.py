"""Runs a job once, now and in this process."""

from contextlib import closing
from dataclasses import replace
from threading import Event

from postwell.consumers import App
from postwell.consumers.handlers import Job
from postwell.consumers.hosting.host import Host
from postwell.consumers.schedules import Every
from postwell.consumers.workers.executor import Executor
from postwell.consumers.workers.job_worker import JobWorker
from postwell.db.pipeline import jobs, repairs
from postwell.ops.inspecting.jobs import job_statuses
from postwell.ops.pipeline import Pipeline
from postwell.ops.running import deployment
from postwell.ops.running.heartbeat import BEAT_SECONDS, HeartbeatWriter
from postwell.runtime.activity import Activity
from postwell.runtime.errors import InvalidInput
from postwell.runtime.loop import Loop, Pool
from postwell.runtime.outages import Outages
from postwell.runtime.permits import Permits


def job_named(app: App, name: str) -> Job:
    for job in app.jobs.values():
        if name in (job.name, job.full_name):
            return job
    choices = ", ".join(job.full_name for job in app.jobs.values())
    advice = f"It has: {choices}." if choices else "Name an app with POSTWELL_APP or --app."
    raise InvalidInput(f"The app has no job {name!r}. {advice}")


def run_now(pipeline: Pipeline, app: App, job: Job, operator: str) -> str | None:
    """Make one attempt at the job, which counts as its last run. Return its failure, or None."""
    database, stop = pipeline.database, Event()
    with database.transaction() as connection:
        deployment.deploy_job(connection, job, database.clock.now(), replace=False)
        token = (row := jobs.load(connection, job.full_name)) and row.token
    if any(it.name == job.full_name and it.running for it in job_statuses(pipeline)):
        raise _running(job)
    if token:  # the claim is that of a dead process, which no relay has recovered yet
        with database.transaction() as connection:
            jobs.change_claimed(connection, job.full_name, token, token=None, failure=jobs.UNFINISHED)
    one_attempt = replace(job.retries, attempts=1, retry_for=None)
    always_due = replace(job, schedule=Every(0), retries=one_attempt, restarts=1)
    executor = Executor(database, Host(database, in_threads=True), Activity(), Permits(1))
    heartbeat = HeartbeatWriter(pipeline, executor, ["jobs run"], [], [job])
    beating = Pool([Loop("heartbeat", heartbeat.beat, BEAT_SECONDS)], 1, stop, Outages())
    with closing(executor.host) as host, closing(heartbeat):
        host.open(app, [job])
        heartbeat.beat()
        beating.start()
        worker = JobWorker(executor, always_due)
        try:
            began = database.clock.now()
            if not worker.run_once():
                raise _running(job)
        finally:
            stop.set()
            beating.join()
    with database.transaction() as connection:
        repairs.add(connection, repairs.Repair(began, operator, "run", None, 1, f"job {job.full_name}"))
    return worker.failure


def _running(job: Job) -> InvalidInput:
    return InvalidInput(f"{job.full_name} is running just now. See `postwell jobs list`.")
