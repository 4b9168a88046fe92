"""Starting an engine as a child."""

import os
import socket
import subprocess
from collections.abc import Sequence

from .errors import EngineTerminatedError

Command = str | os.PathLike[str] | Sequence[str] | None


def start(command: Command) -> tuple[subprocess.Popen[bytes], socket.socket]:
    """The child's input and output are a socket, so that it is spoken to just as a daemon is."""
    if not command:
        command = os.environ.get("PARLOUR_ENGINE", "parlour-engine")
    ours, theirs = socket.socketpair()
    with theirs:
        try:
            # In a session of its own, Ctrl-C does not end it under a program that means to go on.
            return subprocess.Popen(command, stdin=theirs.fileno(), stdout=theirs.fileno(), start_new_session=True), ours
        except OSError as error:
            ours.close()
            raise EngineTerminatedError(
                f"cannot start {command}: {error.strerror}; install Parlour, or set PARLOUR_ENGINE to the program"
            ) from error


def reap(child: subprocess.Popen[bytes] | None) -> None:
    """Once its socket is closed, which ends it."""
    if child is not None:
        try:
            child.wait(5)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()
