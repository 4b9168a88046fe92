#!/usr/bin/env python3
"""Holds many clients on a daemon of its own, on loopback. Each plays a game against itself, a move at a time."""

import argparse
import resource
import selectors
import socket
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path

GAMES = ("merrills", "oware")


@dataclass
class Client:
    link: socket.socket
    moves: list[str] = field(default_factory=list)
    heard: bytes = b""
    #: When its question was due, while it waits for the answer.
    asked: float | None = None


def status(pid: int, key: str) -> int:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key))


def connect(port: int, number: int) -> Client:
    link = socket.create_connection(("127.0.0.1", port), 60)
    options = {"Game": GAMES[number % len(GAMES)], "Level": 3, "Variety": 50, "Seed": number}
    link.sendall("".join(f"setoption name {name} value {value}\n" for name, value in options.items()).encode() + b"isready\n")
    if link.recv(4096) != b"readyok\n":
        raise SystemExit(f"client {number} was turned away")
    return Client(link)


def hear(client: Client, times: list[float]) -> None:
    more = client.link.recv(65536)
    client.heard += more
    if not more or b"error" in client.heard:
        raise SystemExit(f"the daemon failed a client: {client.heard!r}")
    if client.asked is not None and client.heard.endswith(b"\n") and b"bestmove" in client.heard:
        times.append(time.monotonic() - client.asked)
        move = client.heard.split()[-1].decode()
        client.moves = [] if move == "0000" else [*client.moves, move]
        client.heard, client.asked = b"", None


def run(pid: int, clients: list[Client], interval: float, rounds: int) -> None:
    selector = selectors.DefaultSelector()
    for client in clients:
        selector.register(client.link, selectors.EVENT_READ, client)
    times: list[float] = []
    threads = sent = 0
    began = looked = time.monotonic()
    while len(times) < rounds * len(clients):
        now = time.monotonic()
        if now > began + interval * rounds + 30:
            raise SystemExit("the daemon has fallen behind")
        while sent < rounds * len(clients) and (due := began + interval * sent / len(clients)) <= now:
            client = clients[sent % len(clients)]
            if client.asked is not None:
                raise SystemExit("a client's move did not come before the next was due")
            client.asked = due
            client.link.sendall(f"position startpos moves {' '.join(client.moves)}\ngo\n".encode())
            sent += 1
        for key, _ in selector.select(0.001):
            hear(key.data, times)
        if now > looked + 0.05:
            looked, threads = now, max(threads, status(pid, "Threads"))
    times.sort()
    median, high, worst = (1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.99, 1))
    print(f"{len(clients)} clients, {len(times)} moves: median {median:.1f} ms, 99% within {high:.1f} ms, worst {worst:.1f} ms")
    print(f"At most {status(pid, 'VmHWM') / 1024:.0f} MB resident, and {threads} threads")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="parlour-engine")
    parser.add_argument("--clients", type=int, default=10_000)
    parser.add_argument("--interval", type=float, default=10, help="seconds between one client's moves")
    parser.add_argument("--rounds", type=int, default=6, help="moves of each client")
    arguments = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    command = [arguments.engine, "--listen", "0", "--max-clients", str(arguments.clients), "--log-level", "warning"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
        try:
            assert daemon.stdout is not None
            port = int(daemon.stdout.readline().rpartition(b":")[2])
            run(daemon.pid, [connect(port, number) for number in range(arguments.clients)], arguments.interval, arguments.rounds)
        finally:
            daemon.terminate()


if __name__ == "__main__":
    main()
