"""Prometheus metrics and health checks, on a port of their own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest

from postwell.db.database import answering_within
from postwell.ops.pipeline import Pipeline
from postwell.ops.running.listening import listen
from postwell.runtime.errors import Unavailable
from postwell.runtime.logs import log

Hindrances = Callable[[], list[str]]
"""Returns sentences that say why this process cannot do its work at the moment."""
Fault = Callable[[], str | None]
"""Returns the problem that only a restart will mend, if there is one."""

PROBE_SECONDS = 8
"""How long `/readyz` waits for a silent database."""


@contextmanager
def monitored(
    host: str,
    port: int | None,
    registry: CollectorRegistry,
    hindrances: Hindrances,
    fault: Fault = lambda: None,
) -> Iterator[None]:
    if port is None:
        yield
        return
    ProcessCollector(registry=registry)

    class Endpoints(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            status, body = _answer(self.path.partition("?")[0], registry, hindrances, fault)
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *_: object) -> None:
            """Log nothing, as a line for each probe would drown the log."""

    with ThreadingHTTPServer((host, port), Endpoints, bind_and_activate=False) as server:
        server.socket.close()
        server.socket = listen(host, port)
        Thread(target=server.serve_forever, name="monitoring", daemon=True).start()
        log.info("monitoring", url=f"http://{host}:{server.socket.getsockname()[1]}/metrics")
        try:
            yield
        finally:
            server.shutdown()


@answering_within(PROBE_SECONDS)
def database_outages(pipeline: Pipeline) -> list[str]:
    try:
        pipeline.queues()
    except Unavailable as error:
        return [f"Waiting for {error.server}."]
    return []


def _answer(
    path: str, registry: CollectorRegistry, hindrances: Hindrances, fault: Fault
) -> tuple[HTTPStatus, bytes]:
    if path == "/metrics":
        return HTTPStatus.OK, generate_latest(registry)
    if path not in ("/healthz", "/readyz"):
        return HTTPStatus.NOT_FOUND, b"Try /metrics, /healthz or /readyz.\n"
    if reason := fault():
        return HTTPStatus.SERVICE_UNAVAILABLE, f"{reason}\n".encode()
    # A process that waits out an outage is healthy: restarting it would mend nothing.
    if path == "/readyz" and (reasons := hindrances()):
        return HTTPStatus.SERVICE_UNAVAILABLE, "".join(f"{reason}\n" for reason in reasons).encode()
    return HTTPStatus.OK, b"ok\n"
