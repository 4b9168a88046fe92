"""Turns a function into an engine that can enter a match."""

import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace

from . import process
from .engine import Engine
from .errors import EngineError
from .game import Game
from .state import State


def run_bot(choose: Callable[[State], str], *, name: str = "Python bot", engine: process.Command = None) -> None:
    """Speaks the protocol on standard input and output until `quit`. `choose` returns one of the state's `moves`.

    The states come from an engine of its own, which is told only what the bot is. `random` is seeded before each
    move, so that a match can be repeated, and what `choose` prints goes to standard error.
    """
    with Engine.popen(engine) as referee:
        bot = _Bot(choose, name, referee)
        for line in sys.stdin.buffer:
            words = line.decode(errors="replace").split()
            if words == ["quit"]:
                break
            for answer in bot.hear(words):
                print(answer, flush=True)


class _Bot:
    def __init__(self, choose: Callable[[State], str], name: str, referee: Engine) -> None:
        self._choose = choose
        self._name = name
        self._referee = referee
        self._game = Game()
        self._seed = ""
        #: The answer to `go infinite`, which waits for `stop`.
        self._held: list[str] = []

    def hear(self, words: list[str]) -> list[str]:
        match words:
            case ["uci"]:
                options = [self._referee.options[name] for name in ("Game", "Variant", "Rules", "Repetitions", "Seed")]
                return [f"id name {self._name}", *options, "uciok"]
            case ["isready"]:
                return ["readyok"]
            case ["setoption", "name", name, *value]:
                return self._set(name.lower(), " ".join(value[1:]).replace("<empty>", ""))
            case ["position", *position]:
                self._game = replace(self._game, words=" ".join(position))
            case ["go", *limits]:
                self._held = self._answer()
                return [] if "infinite" in limits else self.hear(["stop"])
            case ["stop"]:
                held, self._held = self._held, []
                return held
        return []

    def _set(self, name: str, value: str) -> list[str]:
        if name == "game":
            self._game = Game(value)
        elif name == "variant":
            self._game = replace(self._game, variant=value)
        elif name == "rules":
            self._game = replace(self._game, rules=dict(pair.partition("=")[::2] for pair in value.split(",") if pair))
        elif name == "seed":
            self._seed = value
        elif name == "repetitions":
            try:
                self._referee.configure({name: value})
            except EngineError as error:
                return [f"info string error {error}"]
        return []

    def _answer(self) -> list[str]:
        try:
            state = self._referee.state(self._game)
        except EngineError as error:
            return [f"info string error {error}", "bestmove 0000"]
        random.seed(f"{self._seed} {self._game.words}")
        with redirect_stdout(sys.stderr):
            return [f"bestmove {self._choose(state) if state['moves'] else '0000'}"]
