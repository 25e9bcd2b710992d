"""The demo and the README's app run from a real install, outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.backends import ROOT
from tests.examples.steps import follow_the_first_app

pytestmark = pytest.mark.timeout(900)

EXTRAS = "[async,django,postgres]"


def run(*command, cwd):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed to a repository of its own."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Test", cwd=copy)
    return copy


def from_wheel(repository):
    run(sys.executable, "-m", "build", cwd=repository)
    return next((repository / "dist").glob("*.whl")).as_uri()


def from_git(repository):
    return f"git+file://localhost{repository}"  # older pips need a host


@pytest.mark.parametrize(
    ("source", "extras"),
    [
        (from_wheel, ""),
        pytest.param(from_wheel, EXTRAS, marks=pytest.mark.release),
        pytest.param(from_git, "", marks=pytest.mark.release),
        pytest.param(from_git, EXTRAS, marks=pytest.mark.release),
    ],
)
def test_the_demo_and_the_first_app_run_from_an_install(repository, tmp_path, source, extras):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run(tmp_path / "venv/bin/pip", "install", f"postwell{extras} @ {source(repository)}", cwd=tmp_path)
    (tmp_path / "shop").mkdir()
    follow_the_first_app({"PATH": f"{tmp_path}/venv/bin:{os.defpath}"}, tmp_path / "shop")
    assert "Accepted" in run(tmp_path / "venv/bin/postwell", "demo", cwd=tmp_path)
