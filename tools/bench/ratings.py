#!/usr/bin/env python3
"""Measures rated opponents afresh: how far each is from its rating, and its score against one rated 100 lower.

It needs Parlour's programs on the PATH.
"""

import argparse
import json
import math
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

SKILLS = (0, 50, 100, 150, 200, 300, 400, 500, 600, 700, 800, 900, 1000)
ELO_PER_ODDS = 400 / math.log(10)


@dataclass(frozen=True)
class Player:
    options: tuple[str, ...]
    elo: int


def rated(elo: int) -> Player:
    return Player(("option.UCI_LimitStrength=true", f"option.UCI_Elo={elo}"), elo)


def skills_of(game: str) -> list[Player]:
    """Those of the default variant, which is the game's first row in the engine's calibration."""
    source = (Path(__file__).parents[2] / "protocol" / "ratings.cpp").read_text()
    elos = re.findall(rf'"{game}", "\w+", {{([\d, ]+)}}', source)[0].split(",")
    return [Player((f"option.Skill={skill}",), int(elo)) for skill, elo in zip(SKILLS, elos, strict=True)]


def yardsticks(game: str, elo: int) -> list[Player]:
    """The four nearest values of Skill within 400. Above them all there are only the lower ratings."""
    near = [skill for skill in skills_of(game) if abs(skill.elo - elo) <= 400]
    return sorted(near, key=lambda skill: abs(skill.elo - elo))[:4] or [rated(elo - 200), rated(elo - 300)]


def score(game: str, player: Player, other: Player, games: int, seed: int) -> float:
    command = ["parlour-match", "-game", game, "-rounds", str(games // 2), "-srand", str(seed), "-json", "-"]
    command += ["-engine", "name=A", *player.options, "-engine", "name=B", *other.options]
    pairing = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["pairings"][0]
    return float((pairing["wins"] + pairing["draws"] / 2) / (pairing["wins"] + pairing["draws"] + pairing["losses"]))


def performance(others: list[Player], points: float, games_each: int) -> tuple[float, float]:
    """The rating that expects these scores in all, and its 95% error if no game were drawn."""
    elo = sum(other.elo for other in others) / len(others)
    for _ in range(50):
        expected = [1 / (1 + math.exp((other.elo - elo) / ELO_PER_ODDS)) for other in others]
        slope = sum(share * (1 - share) for share in expected)
        elo += ELO_PER_ODDS * (points - sum(expected)) / slope
    return elo, 1.96 * ELO_PER_ODDS / math.sqrt(games_each * slope)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("merrills", "oware", "dominoes"))
    parser.add_argument("elos", type=int, nargs="+", metavar="ELO")
    parser.add_argument("--games", type=int, default=1600, help="against the yardsticks; the step has half as many")
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    for elo in arguments.elos:
        others = yardsticks(arguments.game, elo)
        each = arguments.games // len(others)
        scores = [score(arguments.game, rated(elo), other, each, arguments.seed + other.elo) for other in others]
        measured, error = performance(others, sum(scores), each)
        step = score(arguments.game, rated(elo), rated(elo - 100), arguments.games // 2, arguments.seed + elo)
        print(f"{elo}: off by {measured - elo:+.0f} ± {error:.0f}, step {100 * step:.1f}%", flush=True)


if __name__ == "__main__":
    main()
