"""The protocol, with no input or output of its own, so that the blocking and the asyncio engine share it."""

import json
import re
from collections.abc import Generator, Mapping, Sequence
from typing import TypeVar, cast

from .errors import EngineError
from .game import Game
from .search import Info, Limit, PlayResult
from .state import Effect, State

T = TypeVar("T")
#: It yields text to send, or None to be given the next line.
Exchange = Generator[str | None, str, T]
Options = Mapping[str, str | int | bool]

_ERROR = re.compile(r"info string error (\w+): (.*)")
_OPTION = re.compile(r"option name (.+?) type \w+ default (.*?)(?: (?:min|var) .*)?")
#: A change of `Game` takes these back to that game's own.
_OF_THE_GAME = ("variant", "rules", "weights")


def _strength(level: int | None, elo: int | None) -> Options:
    if level is not None and elo is not None:
        raise ValueError("give a level or an elo, not both")
    if elo is not None:
        return {"UCI_LimitStrength": True, "UCI_Elo": elo}
    return {} if level is None else {"UCI_LimitStrength": False, "Skill": -1, "Level": level}


def with_strength(options: Options | None, level: int | None, elo: int | None) -> Options:
    return {**_strength(level, elo), **(options or {})}


def for_analysis(multipv: int) -> Options:
    return {"MultiPV": multipv, "OwnBook": False, "UCI_AnalyseMode": True}


def _spelt(options: Options) -> dict[str, str]:
    return {name.lower(): str(value).lower() if isinstance(value, bool) else str(value) for name, value in options.items()}


class Conversation:
    def __init__(self) -> None:
        self.name = ""
        #: The engine's `option` line for each option.
        self.options: dict[str, str] = {}
        #: The first refusal since the last answer, which explains a connection that then closes.
        self.error: EngineError | None = None
        self._defaults: dict[str, str] = {}
        self._configured: dict[str, str] = {}
        #: What each option that has been set now is, or None if that is not known.
        self._sent: dict[str, str | None] = {}
        self._variants: dict[str, str] = {}
        #: The first word of the line that will end the answer, while one is due.
        self._owed: str | None = None

    def greet(self, token: str | None) -> Exchange[None]:
        if token is not None:
            yield from self._ask([f"auth {token.strip()}"], "authok")
        for line in (yield from self._ask(["uci"], "uciok")):
            if line.startswith("id name "):
                self.name = line.removeprefix("id name ")
            elif option := _OPTION.fullmatch(line):
                self.options[option[1]] = line
                self._defaults[option[1].lower()] = option[2].replace("<empty>", "")
        catalogue = json.loads((yield from self._ask(["query catalogue"], "response"))[-1].removeprefix("response "))
        self._variants = {game["name"]: game["variants"][0]["name"] for game in catalogue["games"]}
        # Whatever the daemon's own are, moves are written in the usual way.
        yield from self.configure({"PlainMoves": False, "CompactMoves": False, "UCI_ShowWDL": True})

    def configure(self, options: Options) -> Exchange[None]:
        for name, value in _spelt(options).items():
            if name in ("game", "variant", "rules"):
                raise ValueError(f"{name} is part of a Game, and not an option to configure")
            yield from self._set(name, value)
            self._configured[name] = value

    def new_game(self) -> Exchange[None]:
        yield from self._ask(["ucinewgame", "isready"], "readyok")

    def query(self, game: Game, topic: str) -> Exchange[str | None]:
        yield from self._prepare(game, {})
        answer = (yield from self._ask([game.command(), f"query {topic}"], "response"))[-1].removeprefix("response ")
        return None if answer == "none" else answer

    def state(self, game: Game, seat: int | None) -> Exchange[State]:
        answer = yield from self.query(game, "state" if seat is None else f"state {seat}")
        if answer is None:
            raise EngineError("bad_argument", f"this game has no view for seat {seat}")
        return cast(State, json.loads(answer))

    def effects(self, game: Game, move: str, seat: int | None) -> Exchange[list[Effect]]:
        answer = yield from self.query(game, f"effects {move}" + ("" if seat is None else f" seat {seat}"))
        return cast(list[Effect], json.loads(answer or "")["effects"])

    def start(self, game: Game, limit: Limit | None, options: Options, moves: Sequence[str], analyses: bool) -> Exchange[None]:
        """Begins a search, whose lines `next_info` then gives."""
        position = game.command()
        if game.is_dealt:
            # The search is shown only what the seat to move can see.
            turn = yield from self.query(game, "turn")
            if turn is None:
                raise EngineError("game_over", "the game is over")
            position = (yield from self.query(game, f"view {turn}")) or ""
        yield from self._prepare(game, options)
        words = limit.words() if limit else []
        now = self._defaults | {name: value for name, value in self._sent.items() if value is not None}
        if not (words or analyses) and (now["level"], now["skill"], now["uci_limitstrength"]) == ("0", "-1", "false"):
            raise ValueError("full strength needs a Limit; or give a level or an elo")
        go = ["go", *(words or ["infinite"] * analyses), *(["searchmoves", *moves] if moves else [])]
        yield from self._send([position, " ".join(go)], "bestmove")

    def next_info(self) -> Exchange[Info | str]:
        """The next line of play, or in the end the move."""
        while True:
            line = yield from self._read()
            if info := Info.parse(line):
                return info
            if self._owed is None:
                if line.split()[1] == "0000":
                    raise EngineError("game_over", "the game is over")
                return line.split()[1]

    def play(self, game: Game, limit: Limit | None, options: Options, moves: Sequence[str]) -> Exchange[PlayResult]:
        yield from self.start(game, limit, options, moves, analyses=False)
        lines: dict[int, Info] = {}
        while isinstance(heard := (yield from self.next_info()), Info):
            lines[heard.multipv] = heard
        return PlayResult(heard, tuple(lines[rank] for rank in sorted(lines)))

    def settle(self) -> Exchange[None]:
        """Gives up on an answer that is still due, as one is after an interruption."""
        if self._owed is not None:
            yield "stop\n"
            while (yield None).split()[:1] != [self._owed]:
                pass
            self._owed = self.error = None

    def _prepare(self, game: Game, options: Options) -> Exchange[None]:
        name = game.name.lower()
        if self._sent.get("game") != name:
            self._sent |= dict.fromkeys(_OF_THE_GAME)
        yield from self._set("game", name)
        if name not in self._variants:
            raise ValueError(f"the game is one of {', '.join(self._variants)}, not {game.name!r}")
        rules = ",".join(f"{key}={value}" for key, value in game.rules.items())
        wanted = {"game": name, "variant": game.variant or self._variants[name], "rules": rules}
        wanted |= self._configured | _spelt(options)
        # An option that was for one search only goes back to its default.
        for option in [*wanted, *self._sent]:
            if option in wanted or option in self._defaults:
                yield from self._set(option, wanted.get(option, self._defaults.get(option, "")))

    def _set(self, name: str, value: str) -> Exchange[None]:
        if self._sent.get(name) != value:
            self._sent[name] = None
            yield from self._ask([f"setoption name {name} value {value or '<empty>'}", "isready"], "readyok")
            self._sent[name] = value

    def _send(self, lines: Sequence[str], last_word: str) -> Exchange[None]:
        for line in lines:
            if not line.isprintable():
                raise ValueError(f"{line!r} has a line break or another control character")
        yield from self.settle()
        self._owed = last_word
        yield "".join(f"{line}\n" for line in lines)

    def _read(self) -> Exchange[str]:
        """A refusal is raised once its answer has ended, so that the next begins afresh."""
        line = yield None
        if self.error is None and (refusal := _ERROR.fullmatch(line)):
            self.error = EngineError(refusal[1], refusal[2])
        # A query with bad words has no `response`.
        is_cut_short = self._owed == "response" and line.startswith("info string error bad_argument: query")
        if is_cut_short or line.split()[:1] == [self._owed]:
            error, self._owed, self.error = self.error, None, None
            if error is not None:
                raise error
        return line

    def _ask(self, lines: Sequence[str], last_word: str) -> Exchange[list[str]]:
        yield from self._send(lines, last_word)
        answer = []
        while self._owed is not None:
            answer.append((yield from self._read()))
        return answer
