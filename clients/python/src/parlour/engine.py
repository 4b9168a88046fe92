"""An engine whose calls wait for their answers."""

from __future__ import annotations

import socket
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from . import process
from .conversation import Conversation, Exchange, Options, T, for_analysis, with_strength
from .errors import AnalysisRunningError, EngineTerminatedError
from .game import Game
from .search import Info, Limit, PlayResult
from .state import Effect, State


class Engine:
    """Make one with `popen` or `connect`. Threads may share it, and then take turns."""

    def __init__(
        self, link: socket.socket, child: subprocess.Popen[bytes] | None, token: str | None, timeout: float | None
    ) -> None:
        link.settimeout(timeout)
        self._link = link
        self._lines = link.makefile("rb")
        self._child = child
        self._lock = threading.RLock()
        self._is_analysing = False
        self._conversation = Conversation()
        try:
            self._run(self._conversation.greet(token))
        except BaseException:
            self.quit()
            raise

    @classmethod
    def popen(cls, command: process.Command = None, *, timeout: float | None = 60) -> Engine:
        """Starts a program, by default `$PARLOUR_ENGINE` or `parlour-engine`. `timeout` is its longest silence."""
        child, link = process.start(command)
        return cls(link, child, None, timeout)

    @classmethod
    def connect(cls, host: str, port: int, *, token: str | None = None, timeout: float | None = 60) -> Engine:
        """Reaches a daemon."""
        try:
            link = socket.create_connection((host, port), timeout)
        except OSError as error:
            raise EngineTerminatedError(f"cannot connect to {host}:{port}: {error}") from error
        return cls(link, None, token, timeout)

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()

    def quit(self) -> None:
        self._lines.close()
        self._link.close()
        process.reap(self._child)

    @property
    def name(self) -> str:
        return self._conversation.name

    @property
    def options(self) -> Mapping[str, str]:
        """The engine's own `option` line for each of its options."""
        return self._conversation.options

    def configure(self, options: Options) -> None:
        """Sets options of the protocol, for all that follows."""
        self._run(self._conversation.configure(options))

    def new_game(self) -> None:
        """Has the engine forget its earlier searches."""
        self._run(self._conversation.new_game())

    def state(self, game: Game, seat: int | None = None) -> State:
        """All that a seat can see. By default it is the seat to move."""
        return self._run(self._conversation.state(game, seat))

    def effects(self, game: Game, move: str, seat: int | None = None) -> list[Effect]:
        """What a move would do, in order, as a seat would see it."""
        return self._run(self._conversation.effects(game, move, seat))

    def query(self, game: Game, topic: str) -> str | None:
        """The answer to any other query, such as `table`, if it is known."""
        return self._run(self._conversation.query(game, topic))

    def play(
        self,
        game: Game,
        limit: Limit | None = None,
        *,
        level: int | None = None,
        elo: int | None = None,
        root_moves: Sequence[str] = (),
        options: Options | None = None,
    ) -> PlayResult:
        """A move. The level, the rating and the options hold for this search only."""
        return self._run(self._conversation.play(game, limit, with_strength(options, level, elo), root_moves))

    def analyse(self, game: Game, limit: Limit, *, multipv: int = 1, root_moves: Sequence[str] = ()) -> list[Info]:
        """The best lines, the best first."""
        return list(self.play(game, limit, root_moves=root_moves, options=for_analysis(multipv)).lines)

    @contextmanager
    def analysis(self, game: Game, limit: Limit | None = None, *, multipv: int = 1) -> Iterator[Iterator[Info]]:
        """Gives lines as they are found. With no limit, the search goes on until the `with` block is left."""

        def lines() -> Iterator[Info]:
            while isinstance(heard := self._carry(self._conversation.next_info()), Info):
                yield heard

        with self._lock:
            self._run(self._conversation.start(game, limit, for_analysis(multipv), (), analyses=True))
            self._is_analysing = True
            try:
                yield lines()
            finally:
                self._is_analysing = False
                self._run(self._conversation.settle())

    def _run(self, exchange: Exchange[T]) -> T:
        with self._lock:
            if self._is_analysing:
                raise AnalysisRunningError
            return self._carry(exchange)

    def _carry(self, exchange: Exchange[T]) -> T:
        try:
            wish = next(exchange)
            while True:
                wish = exchange.send(self._transfer(wish))
        except StopIteration as done:
            result: T = done.value
            return result

    def _transfer(self, text: str | None) -> str:
        try:
            if text is not None:
                self._link.sendall(text.encode())
                return ""
            if line := self._lines.readline():
                return line.decode(errors="replace").strip()
            cause = "it has ended"
        except (OSError, ValueError) as error:
            cause = str(error)
        self.quit()
        raise self._conversation.error or EngineTerminatedError(f"the engine gave no answer: {cause}")
