"""A game against the engine, one step at a time, for those who train agents."""

import random
from dataclasses import replace

from .engine import Engine
from .game import Game
from .search import Limit
from .state import Effect, State


class Environment:
    """`reset` and `step` are in the manner of Gymnasium's. An action is one of the state's `moves`.

    The engine plays every other seat, a partner's too, at the level, rating or limit given.
    """

    def __init__(
        self,
        engine: Engine,
        game: Game,
        *,
        seat: int = 1,
        level: int | None = None,
        elo: int | None = None,
        limit: Limit | None = None,
    ) -> None:
        self._engine = engine
        self._start = game
        self._seat = seat
        self._level = 1 if level is None and elo is None and limit is None else level
        self._elo = elo
        self._limit = limit
        self._random = random.Random()
        self._luck = ""
        self._game: Game | None = None

    def reset(self, *, seed: int | None = None) -> tuple[State, dict[str, list[Effect]]]:
        """Begins a game, and plays up to the agent's first turn. A seed fixes this game and all that follow."""
        if seed is not None:
            self._random.seed(seed)
        self._luck = f"{self._random.getrandbits(64):x}"
        self._engine.new_game()
        return self._reply(replace(self._start, seed=f"{self._random.getrandbits(64):x}"), [])

    def step(self, move: str) -> tuple[State, float, bool, bool, dict[str, list[Effect]]]:
        """The state, the reward, whether the game is over, False (none is cut short), and what has happened.

        The reward is 0 until the end. Then it is 1 for a win, 0 for a draw, and otherwise -1. A move that is not
        legal raises `EngineError`, and changes nothing.
        """
        if self._game is None:
            raise RuntimeError("call reset before step")
        state, info = self._reply(self._game.after(move), self._engine.effects(self._game, move, self._seat))
        places = state["places"]
        reward = 0.0 if places is None or state["result"] == "draw" else 1.0 if places[self._seat - 1] == 1 else -1.0
        return state, reward, places is not None, False, info

    def _reply(self, game: Game, effects: list[Effect]) -> tuple[State, dict[str, list[Effect]]]:
        # The stronger levels would otherwise always play the same game.
        options: dict[str, str | int] = {"Seed": self._luck, "Variety": 50 if self._elo is None else 0}
        while (state := self._engine.state(game, self._seat))["turn"] not in (None, self._seat):
            move = self._engine.play(game, self._limit, level=self._level, elo=self._elo, options=options).move
            effects += self._engine.effects(game, move, self._seat)
            game = game.after(move)
        self._game = game
        return state, {"effects": effects}
