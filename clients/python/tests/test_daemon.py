"""What an operator sees of a daemon."""

import socket
import urllib.error
import urllib.request
from contextlib import ExitStack

import pytest

import parlour
from parlour import Game, Limit


def get(port, path):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}") as answer:
        return answer.read().decode()


def metrics(port):
    return {name: float(value) for name, value in (line.split() for line in get(port, "/metrics").splitlines() if line[0] != "#")}


def test_metrics_and_the_log_count_what_clients_do(daemon, tmp_path):
    with daemon("--log-level", "debug") as (port, status), parlour.Engine.connect("127.0.0.1", port) as engine:
        nodes = engine.play(Game("oware"), Limit(nodes=5000)).info.nodes
        with pytest.raises(parlour.EngineError):
            engine.effects(Game("oware"), "a")
        seen = metrics(status)
        assert get(status, "/healthz") == "ok\n"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(status, "/")
    assert seen['parlour_nodes_total{game="oware"}'] == nodes
    assert seen["parlour_clients"] == seen['parlour_errors_total{code="not_your_house"}'] == 1
    assert seen["parlour_answer_seconds_count"] == seen['parlour_answer_seconds_bucket{le="60"}'] == 1
    assert seen["parlour_hash_bytes"] == 16 << 20 and seen["process_resident_memory_bytes"] > 1 << 20
    log = (tmp_path / "log").read_text()
    assert f"searched oware: {nodes} nodes" in log and "error not_your_house" in log


def test_idle_clients_hold_no_thread_and_long_searches_keep_nobody_waiting(daemon, tmp_path):
    with daemon("--log-level", "warning", "--option", "Hash=1", "--max-clients", "400") as (port, status), ExitStack() as stack:
        clients = [stack.enter_context(socket.create_connection(("127.0.0.1", port), 60)) for _ in range(300)]
        for client in clients:
            client.sendall(b"setoption name Level value 2\ngo\n")
        for client in clients:
            assert any(line.startswith("bestmove") for line in client.makefile())
        assert metrics(status)["parlour_clients"] == 300 and metrics(status)["parlour_session_threads"] < 40
        for client in clients[:60]:
            client.sendall(b"setoption name Level value 0\ngo infinite\n")
        with parlour.Engine.connect("127.0.0.1", port) as engine:
            assert engine.play(Game(), level=2).info.depth == 3
    assert "connected" not in (tmp_path / "log").read_text()


def test_too_few_descriptors_are_told_at_once(daemon, tmp_path):
    with daemon("--max-clients", "500", before=["prlimit", "--nofile=64:600"]):
        assert (tmp_path / "log").read_text() == ""
    with daemon("--max-clients", "5000", before=["prlimit", "--nofile=64:600"]):
        assert "600 open files is too low for --max-clients 5000" in (tmp_path / "log").read_text()
