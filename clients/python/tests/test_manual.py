"""Runs each example of the pages for programmers, and compares what it prints with the block that follows it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLE = re.compile(r"^```(python|sh)\n((?:(?!```).)*)```\n(?:\n```\n(.*?)```)?", re.MULTILINE | re.DOTALL)


def end_group(leader):
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGTERM)


def run(language, code, folder, request):
    command = [sys.executable, "-c", code] if language == "python" else ["bash", "-euo", "pipefail", "-c", code]
    environment = os.environ | {"no_proxy": "127.0.0.1"}
    child = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True)
    # An example may leave a daemon for those that follow.
    request.addfinalizer(lambda: end_group(child.pid))
    output = child.communicate(timeout=120)[0]
    assert child.returncode == 0, code
    return output


@pytest.mark.parametrize("page", ["python.md", "your-site.md", "state.md"])
def test_every_example_runs(page, tmp_path, request):
    examples = EXAMPLE.findall((DOCS / page).read_text())
    assert len(examples) >= 3
    for language, code, output in examples:
        if "pip install" in code:
            continue  # test_installing.py runs these.
        if name := re.match(r"#!.*\n# (\S+\.py)\n", code):
            (tmp_path / name[1]).write_text(code)
            continue
        printed = run(language, code, tmp_path, request)
        assert not output or re.fullmatch(re.escape(output).replace(r"\.\.\.", ".*"), printed, re.DOTALL), printed
