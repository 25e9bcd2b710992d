import os
import secrets
from contextlib import ExitStack, contextmanager

import pika
import pytest
from hypothesis import settings

from tests.cli import Cli
from tests.rig import Rig
from tests.servers import NoServers, find_servers, local_servers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@contextmanager
def _unless_absent(servers):
    with ExitStack() as stack:
        try:
            found = stack.enter_context(servers)
        except NoServers as reason:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))
        yield found


@pytest.fixture(scope="session")
def servers():
    with _unless_absent(find_servers()) as found:
        yield found


@pytest.fixture(scope="module")
def mortal_servers():
    """Servers of a module's own, which its tests may kill."""
    with _unless_absent(local_servers()) as found:
        yield found


@pytest.fixture(scope="module")
def mortal_cluster():
    with _unless_absent(local_servers(nodes=3)) as found:
        yield found


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in list(os.environ):
        if name.startswith("POSTWELL_") and not name.startswith("POSTWELL_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(params=["embedded", "real"])
def backend(request):
    """Every test that touches a pipeline runs on both. `real_only` and `embedded_only` choose one."""
    return request.param


@pytest.fixture
def postwell_environment(backend, request, tmp_path):
    if backend == "embedded":
        yield {"POSTWELL_DATABASE_URL": f"sqlite:///{tmp_path / 'postwell.db'}"}
    else:
        with request.getfixturevalue("servers").sandbox() as urls:
            yield urls | {"POSTWELL_SECRET": secrets.token_hex(16)}


@pytest.fixture
def start(postwell_environment):
    """Starts an App on this test's pipeline, with settings like lease_seconds=1. Each call is a process."""
    with ExitStack() as stack:

        def start(app, **settings):
            changed = {f"POSTWELL_{name.upper()}": str(value) for name, value in settings.items()}
            return stack.enter_context(Rig(app, postwell_environment | changed))

        yield start


@pytest.fixture
def cli(postwell_environment, tmp_path):
    """The real `postwell` command on this test's pipeline, run from an empty folder."""
    with Cli(postwell_environment, tmp_path) as cli:
        yield cli


@pytest.fixture
def amqp(postwell_environment):
    """A plain AMQP client's channel on this test's broker."""
    with pika.Connection(pika.URLParameters(postwell_environment["POSTWELL_BROKER_URL"])) as connection:
        yield connection.channel()
