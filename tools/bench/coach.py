#!/usr/bin/env python3
"""Measures the coach: how true its winning chances are, and how well a review finds the moves that lose.

It needs the package in clients/python, and Parlour's programs on the PATH.
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from parlour import Engine, Game, Limit


class Tenth:
    """Each position's result less its stated chance, in percentage points, by the number of its game."""

    def __init__(self) -> None:
        self.gaps: defaultdict[int, list[float]] = defaultdict(list)

    def positions(self) -> int:
        return sum(map(len, self.gaps.values()))

    def gap(self) -> float:
        return sum(sum(game) for game in self.gaps.values()) / self.positions()

    def error(self) -> float:
        """A game's positions share its result, so only whole games are independent."""
        mean = self.gap()
        return 1.96 * math.hypot(*(sum(game) - mean * len(game) for game in self.gaps.values())) / self.positions()


def opening(engine: Engine, game: Game, chooser: random.Random) -> Game:
    for _ in range(0 if game.is_dealt else 4):
        game = game.after(chooser.choice(engine.state(game)["moves"]))
    return game


def measure_chances(engine: Engine, name: str, games: int, nodes: int, seed: int) -> None:
    tenths = {kind: [Tenth() for _ in range(10)] for kind in ("win", "expected")}
    for number in range(games):
        game = opening(engine, Game(name, seed=f"{seed}-{number}"), random.Random(f"{seed} {number}"))
        engine.new_game()
        stated = []
        while (outcome := engine.query(game, "result")) is None:
            turn = engine.query(game, "turn") if game.is_dealt else str(1 + len(game.moves) % 2)
            result = engine.play(game, Limit(nodes=nodes))
            if result.info.wdl:
                stated.append((turn, result.info.wdl))
            game = game.after(result.move)
        for turn, wdl in stated:
            won = float(outcome == f"p{turn}win")
            score = 0.5 if outcome == "draw" else won
            for kind, chance, came in (("win", wdl.win / 1000, won), ("expected", wdl.expectation(), score)):
                tenths[kind][min(int(10 * chance), 9)].gaps[number].append(100 * (came - chance))
    for kind, rows in tenths.items():
        filled = [row for row in rows if row.gaps]
        print(f"{name}, {kind}: result less stated, by tenths:", *(f"{row.gap():+.1f}" for row in filled))
        print("  95% errors:", *(f"{row.error():.1f}" for row in filled))
        print("  positions:", *(row.positions() for row in filled))


def games_between_levels(engine: Engine, seed: int) -> Iterator[Game]:
    chooser = random.Random(seed)
    while True:
        levels = [chooser.randint(1, 5), chooser.randint(1, 5)]
        options: dict[str, str | int] = {"Seed": chooser.getrandbits(32), "Variety": 50}
        game = Game()
        while engine.query(game, "gameover") == "false" and len(game.moves) < 60:
            game = game.after(engine.play(game, level=levels[len(game.moves) % 2], options=options).move)
        yield game


def worth(engine: Engine, game: Game) -> int:
    """For the side to move, by the tables. A slow result is a draw."""
    if (result := engine.query(game, "result")) is not None:
        return 0 if result == "draw" else -1
    value = engine.query(game, "table")
    if value is None:
        raise SystemExit("the tables must be the whole of Merrills")
    return {"win": 1, "loss": -1}.get(value.split()[0], 0)


def measure_review(engine: Engine, moves: int, seed: int) -> None:
    verdicts: dict[bool, list[str]] = {True: [], False: []}
    longest = 0.0
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "game.txt"
        for game in games_between_levels(engine, seed):
            record.write_text(" ".join(game.moves))
            began = time.monotonic()
            no_tables = "parlour-engine --option TablePath="
            review = subprocess.check_output(["parlour", "review", record, "--json", "--engine", no_tables])
            longest = max(longest, time.monotonic() - began)
            worths = [worth(engine, Game(moves=game.moves[:ply])) for ply in range(len(game.moves) + 1)]
            for move, before, after in zip(json.loads(review)["moves"], worths, worths[1:]):
                verdicts[-after < before].append(move["verdict"])
            if sum(map(len, verdicts.values())) >= moves:
                break
    thrown, kept = verdicts[True], verdicts[False]
    print(f"{thrown.count('mistake') + thrown.count('blunder')} of {len(thrown)} moves that threw the result away were caught")
    print(f"{kept.count('blunder')} of {len(kept)} that kept it were called a blunder, and {kept.count('mistake')} a mistake")
    print(f"The longest review, of up to 60 plies, took {longest:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    commands = parser.add_subparsers(dest="command", required=True)
    chances = commands.add_parser("chances", help="compares UCI_ShowWDL with the results of self-play")
    chances.add_argument("game")
    chances.add_argument("--games", type=int, default=1000)
    chances.add_argument("--nodes", type=int, default=3000)
    review = commands.add_parser("review", help="compares a review that has no tables with the whole tables")
    review.add_argument("--tables", required=True)
    review.add_argument("--moves", type=int, default=500)
    arguments = parser.parse_args()
    with Engine.popen() as engine:
        if arguments.command == "chances":
            engine.configure({"TablePath": "", "Hash": 1})
            measure_chances(engine, arguments.game, arguments.games, arguments.nodes, arguments.seed)
        else:
            engine.configure({"TablePath": arguments.tables})
            measure_review(engine, arguments.moves, arguments.seed)


if __name__ == "__main__":
    main()
