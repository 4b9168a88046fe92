"""These need Parlour's programs on the PATH, as `tools/test` arranges."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

import parlour


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture
def engine():
    with parlour.Engine.popen() as started:
        yield started


@pytest.fixture
def daemon(tmp_path):
    """Starts one on loopback with these flags, and gives its port and that of its metrics."""

    @contextmanager
    def start(*flags, before=()):
        command = [*before, "parlour-engine", "--listen", "0", "--metrics", "0", *flags]
        with open(tmp_path / "log", "w") as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as child:
            try:
                yield [int(child.stdout.readline().rpartition(b":")[2]) for _ in range(2)]
            finally:
                child.terminate()
        assert child.returncode == 0

    return start
