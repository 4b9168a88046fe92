#!/usr/bin/env python3
"""A bot for Merrills, Oware and Dominoes that knows no rules. Copy it, and improve `choose`.

    parlour-match -game oware -engine cmd=clients/example_bot/bot.py legal=on -engine option.Level=1

With `legal=on` the referee lists the legal moves in every `go`. See docs/bots.md.
"""

import random
import sys


def greed(move: str) -> int:
    """What a move is worth at a glance: a tile's pips, or a man taken. Oware's letters show nothing."""
    if "@" in move:
        high, low = move.partition("@")[0].split("-")
        return int(high) + int(low)
    return int("x" in move)


def choose(position: str, legal_moves: list[str], seed: str) -> str:
    """One of the greediest moves. The same position and seed give the same one, so a match can be repeated."""
    most = max(map(greed, legal_moves))
    return random.Random(f"{seed} {position}").choice([move for move in legal_moves if greed(move) == most])


def words_after(keyword: str, words: list[str]) -> list[str]:
    return words[words.index(keyword) + 1 :] if keyword in words else []


def say(line: str) -> None:
    # A pipe is buffered: without the flush, the referee would wait for ever.
    print(line, flush=True)


def main() -> None:
    position = seed = ""
    answer: str | None = None
    for line in sys.stdin.buffer:
        match line.decode(errors="replace").split():
            case ["uci"]:
                say("id name Example bot")
                say("id author The Parlour authors")
                say("option name Seed type string default <empty>")
                say("uciok")
            case ["isready"]:
                say("readyok")
            case ["setoption", "name", "Seed", "value", *words]:
                seed = " ".join(words)
            case ["position", *words]:
                position = " ".join(words)
            case ["go", *words]:
                legal_moves = words_after("searchmoves", words)
                if not legal_moves:
                    say("info string error no_moves: this bot knows no rules, so enter it with legal=on")
                answer = choose(position, legal_moves, seed) if legal_moves else "0000"
                if "infinite" not in words:
                    say(f"bestmove {answer}")
                    answer = None
            case ["stop"] if answer:
                say(f"bestmove {answer}")
                answer = None
            case ["quit"]:
                break


if __name__ == "__main__":
    main()
