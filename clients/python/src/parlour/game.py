"""A game as a value."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Game:
    """How a game began, and its moves. It knows no rules: an engine judges it when it is asked about it."""

    name: str = "merrills"
    variant: str | None = None
    #: Settings over the variant's own, such as `{"flying": "no"}`.
    rules: Mapping[str, str | int] = field(default_factory=dict, hash=False)
    #: A set-up position of a board game.
    position: str | None = None
    #: These three are for Dominoes. The seed decides the deals, so keep it from the players.
    players: int = 2
    teams: bool = False
    seed: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    moves: tuple[str, ...] = ()
    #: All that follows `position` in the protocol, such as a seat's view. It takes the place of the start.
    words: str | None = None

    def after(self, *moves: str) -> Game:
        return replace(self, moves=(*self.moves, *moves))

    @property
    def is_dealt(self) -> bool:
        """Whether it holds tiles that are hidden from a seat."""
        return self.name.lower() == "dominoes" and self.words is None

    def command(self) -> str:
        """The protocol's `position` line."""
        if self.words is not None:
            start = self.words
        elif self.position is not None:
            start = f"fen {self.position}"
        elif self.is_dealt:
            if self.seed.split() != [self.seed]:
                raise ValueError(f"a seed is one word, not {self.seed!r}")
            start = f"deal seed {self.seed} players {self.players}{' teams' if self.teams else ''}"
        elif self.players != 2 or self.teams:
            raise ValueError(f"{self.name} is for two players")
        else:
            start = "startpos"
        joint = ["moves"] if self.moves and "moves" not in start.split() else []
        return " ".join(["position", start, *joint, *self.moves])
