"""The same engine, for asyncio."""

from __future__ import annotations

import asyncio
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from . import process
from .conversation import Conversation, Exchange, Options, T, for_analysis, with_strength
from .errors import AnalysisRunningError, EngineTerminatedError
from .game import Game
from .search import Info, Limit, PlayResult
from .state import Effect, State

_LONGEST_LINE = 1 << 22


class AsyncEngine:
    """Make one with `popen` or `connect`. Tasks may share it, and then take turns. A call may be cancelled."""

    def __init__(
        self,
        streams: tuple[asyncio.StreamReader, asyncio.StreamWriter],
        child: subprocess.Popen[bytes] | None,
        timeout: float | None,
    ) -> None:
        self._reader, self._writer = streams
        self._child = child
        self._timeout = timeout
        self._lock = asyncio.Lock()
        #: The task that is inside an `analysis` block, and so holds the lock.
        self._analyst: asyncio.Task[object] | None = None
        self._conversation = Conversation()

    @classmethod
    async def popen(cls, command: process.Command = None, *, timeout: float | None = 60) -> AsyncEngine:
        """Starts a program, by default `$PARLOUR_ENGINE` or `parlour-engine`. `timeout` is its longest silence."""
        child, link = process.start(command)
        return await cls(await asyncio.open_connection(sock=link, limit=_LONGEST_LINE), child, timeout)._greet(None)

    @classmethod
    async def connect(cls, host: str, port: int, *, token: str | None = None, timeout: float | None = 60) -> AsyncEngine:
        """Reaches a daemon."""
        try:
            streams = await asyncio.wait_for(asyncio.open_connection(host, port, limit=_LONGEST_LINE), timeout)
        except (OSError, asyncio.TimeoutError) as error:
            raise EngineTerminatedError(f"cannot connect to {host}:{port}: {error!r}") from error
        return await cls(streams, None, timeout)._greet(token)

    async def __aenter__(self) -> AsyncEngine:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.quit()

    async def quit(self) -> None:
        self._writer.close()
        await asyncio.to_thread(process.reap, self._child)

    @property
    def name(self) -> str:
        return self._conversation.name

    @property
    def options(self) -> Mapping[str, str]:
        """The engine's own `option` line for each of its options."""
        return self._conversation.options

    async def configure(self, options: Options) -> None:
        """Sets options of the protocol, for all that follows."""
        await self._run(self._conversation.configure(options))

    async def new_game(self) -> None:
        """Has the engine forget its earlier searches."""
        await self._run(self._conversation.new_game())

    async def state(self, game: Game, seat: int | None = None) -> State:
        """All that a seat can see. By default it is the seat to move."""
        return await self._run(self._conversation.state(game, seat))

    async def effects(self, game: Game, move: str, seat: int | None = None) -> list[Effect]:
        """What a move would do, in order, as a seat would see it."""
        return await self._run(self._conversation.effects(game, move, seat))

    async def query(self, game: Game, topic: str) -> str | None:
        """The answer to any other query, such as `table`, if it is known."""
        return await self._run(self._conversation.query(game, topic))

    async def play(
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
        return await self._run(self._conversation.play(game, limit, with_strength(options, level, elo), root_moves))

    async def analyse(self, game: Game, limit: Limit, *, multipv: int = 1, root_moves: Sequence[str] = ()) -> list[Info]:
        """The best lines, the best first."""
        return list((await self.play(game, limit, root_moves=root_moves, options=for_analysis(multipv))).lines)

    @asynccontextmanager
    async def analysis(self, game: Game, limit: Limit | None = None, *, multipv: int = 1) -> AsyncIterator[AsyncIterator[Info]]:
        """Gives lines as they are found, until the `async with` block is left. Other tasks wait for that."""

        async def lines() -> AsyncIterator[Info]:
            while isinstance(heard := await self._carry(self._conversation.next_info()), Info):
                yield heard

        async with self._turn():
            await self._carry(self._conversation.start(game, limit, for_analysis(multipv), (), analyses=True))
            self._analyst = asyncio.current_task()
            try:
                yield lines()
            finally:
                self._analyst = None
                await self._carry(self._conversation.settle())

    async def _greet(self, token: str | None) -> AsyncEngine:
        try:
            await self._run(self._conversation.greet(token))
        except BaseException:
            await self.quit()
            raise
        return self

    def _turn(self) -> asyncio.Lock:
        if self._analyst is asyncio.current_task():
            raise AnalysisRunningError
        return self._lock

    async def _run(self, exchange: Exchange[T]) -> T:
        async with self._turn():
            try:
                return await self._carry(exchange)
            except asyncio.CancelledError:
                # The next call reads what is left of the answer.
                self._writer.write(b"stop\n")
                raise

    async def _carry(self, exchange: Exchange[T]) -> T:
        try:
            wish = next(exchange)
            while True:
                wish = exchange.send(await self._transfer(wish))
        except StopIteration as done:
            result: T = done.value
            return result

    async def _transfer(self, text: str | None) -> str:
        try:
            if text is not None:
                self._writer.write(text.encode())
                await self._writer.drain()
                return ""
            if line := await self._read_line():
                return line.decode(errors="replace").strip()
            cause = "it has ended"
        except OSError as error:
            cause = str(error)
        await self.quit()
        raise self._conversation.error or EngineTerminatedError(f"the engine gave no answer: {cause}")

    async def _read_line(self) -> bytes:
        # `wait_for` could read a line and then lose it, if this task were cancelled at that moment.
        alarm = None
        if self._timeout is not None:
            alarm = asyncio.get_running_loop().call_later(self._timeout, self._reader.set_exception, TimeoutError("timed out"))
        try:
            return await self._reader.readline()
        finally:
            if alarm is not None:
                alarm.cancel()
