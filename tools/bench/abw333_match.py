#!/usr/bin/env python3
"""Plays partnership hands against the `probabilistic_alphabeta` player of abw333/dominoes.

    tools/bench/abw333_match.py --peer ~/abw333-dominoes --engine build/release/bin/parlour-engine

That library has no protocol, so it is imported from its own checkout. It deals, referees and counts the points.
Each deal is played twice, with the engine in either team's seats.
"""

import argparse
import contextlib
import copy
import importlib
import math
import random
import shlex
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

SEATS = 4
# So far off that the engine plays for points, which is what the match counts.
TARGET = 1000

Ask = Callable[[str], str]


class MatchError(Exception):
    pass


@contextlib.contextmanager
def engine_session(command: str, milliseconds: int) -> Iterator[Ask]:
    """Gives a function from a view to the engine's play."""
    arguments = [*shlex.split(command), "--game", "dominoes"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:

        def ask(view: str) -> str:
            assert engine.stdin and engine.stdout
            print(f"position {view}\ngo movetime {milliseconds}", file=engine.stdin, flush=True)
            for line in engine.stdout:
                if line.startswith("info string error"):
                    raise MatchError(f"the engine refused '{view}': {line.strip()}")
                if line.startswith("bestmove"):
                    return line.split()[1]
            raise MatchError("the engine has ended")

        yield ask


def name_of(tile: Any) -> str:
    return f"{max(tile)}-{min(tile)}"


class Hand:
    """One of the library's games, and the same hand in Parlour's notation. Either may be the other's mirror image."""

    def __init__(self, game: Any) -> None:
        self.game = copy.deepcopy(game)
        self.dealt = [",".join(map(name_of, tiles)) for tiles in game.hands]
        self.events: list[str] = []
        self.ends: dict[str, int] = {}

    def view(self) -> str:
        return (
            f"view players {SEATS} seat {self.game.turn + 1} leader {self.game.starting_player + 1} target {TARGET} "
            f"teams variant partnership rules award=all hand {self.dealt[self.game.turn]} moves {' '.join(self.events)}"
        )

    def face_at(self, left: bool) -> int:
        return int(self.game.board.left_end() if left else self.game.board.right_end())

    def find(self, play: str) -> tuple[Any, bool]:
        """The library's move for a play such as `6-4@L`."""
        name, _, arm = play.partition("@")
        for tile, left in self.game.valid_moves:
            if name_of(tile) == name and (not self.ends or self.face_at(left) == self.ends[arm]):
                return tile, left
        raise MatchError(f"the engine's {play} is not legal in '{self.view()}'")

    def play(self, tile: Any, left: bool) -> None:
        arm = "R" if self.ends and self.ends["L"] != self.face_at(left) else "L"
        if self.ends:
            self.ends[arm] = sum(tile) - self.ends[arm]
        else:
            self.ends = {"L": max(tile), "R": min(tile)}
        self.events.append(f"{name_of(tile)}@{arm}")
        self.game.make_move(tile, left)
        self.events += ["P"] * (len(self.game.moves) - len(self.events))


def play_hand(deal: Any, team: int, sessions: Sequence[Ask], peer_players: Sequence[Callable[[Any], None]]) -> int:
    """The points that the engine's team wins, or minus those that it loses."""
    hand = Hand(deal)
    game = hand.game
    while game.result is None:
        if game.turn % 2 == team and len(game.valid_moves) > 1:
            hand.play(*hand.find(sessions[game.turn // 2](hand.view())))
            continue
        # Each of the library's players sorts the valid moves, the best first.
        for player in peer_players:
            player(game)
        hand.play(*game.valid_moves[0])
    return int(game.result.points) * (1 if team == 0 else -1)


def load_peer(checkout: Path) -> ModuleType:
    if not (checkout / "dominoes" / "players.py").is_file():
        raise MatchError(f"'{checkout}' is not a checkout of abw333/dominoes: it has no dominoes/players.py")
    sys.path.insert(0, str(checkout))
    return importlib.import_module("dominoes")


def summary(pairs: Sequence[Sequence[int]]) -> str:
    """The two hands of a deal share their luck, so the error (95%) is taken over deals."""
    hands = [points for pair in pairs for points in pair]
    means = [statistics.fmean(pair) for pair in pairs]
    error = 1.96 * statistics.stdev(means) / math.sqrt(len(means))
    won = [points for points in hands if points > 0]
    lost = [-points for points in hands if points < 0]
    return (
        f"{len(hands)} hands: Parlour won {len(won)} and {sum(won)} points, the peer {len(lost)} and {sum(lost)}\n"
        f"Parlour's lead: {statistics.fmean(means):+.2f} +/- {error:.2f} points a hand"
    )


def run(options: argparse.Namespace) -> None:
    peer = load_peer(options.peer)
    heaviest = peer.players.bota_gorda
    searcher = peer.players.probabilistic_alphabeta(options.from_move - 1, options.samples, heaviest)
    pairs = []
    with contextlib.ExitStack() as stack:
        sessions = [stack.enter_context(engine_session(options.engine, options.movetime)) for _ in range(2)]
        for number in range(options.deals):
            random.seed(f"{options.seed} {number}")
            deal = peer.Game.new(starting_player=number % SEATS)
            pairs.append([play_hand(deal, team, sessions, [heaviest, searcher]) for team in range(2)])
            print(f"Deal {number + 1}: {pairs[-1][0]:+} {pairs[-1][1]:+}", file=sys.stderr)
    print(summary(pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", type=Path, required=True, help="a checkout of abw333/dominoes")
    parser.add_argument("--engine", default="parlour-engine", help="the engine's command (%(default)s)")
    parser.add_argument("--deals", type=int, default=200, help="each is played twice (%(default)s)")
    parser.add_argument("--movetime", type=int, default=100, help="the engine's milliseconds a play (%(default)s)")
    parser.add_argument("--samples", type=int, default=32, help="the deals that the peer searches (%(default)s)")
    parser.add_argument("--from-move", type=int, default=8, help="the first move that it searches (%(default)s)")
    parser.add_argument("--seed", default="1", help="decides the deals (%(default)s)")
    options = parser.parse_args()
    if options.deals < 2 or min(options.movetime, options.samples, options.from_move) < 1:
        parser.error("--deals must be at least 2, and the other numbers at least 1")
    try:
        run(options)
    except (MatchError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
