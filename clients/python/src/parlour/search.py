"""What a search is asked, and what it says."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Limit:
    """The first of these that is reached ends a search. Times are in seconds."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    #: Each seat's time left, and what a move adds to it.
    clocks: Sequence[float] = ()
    increment: float = 0

    def words(self) -> list[str]:
        counts = {"depth": self.depth, "nodes": self.nodes, "mate": self.mate}
        if self.time is not None:
            counts["movetime"] = max(round(1000 * self.time), 1)
        for seat, left in enumerate(self.clocks, 1):
            counts |= {f"p{seat}time": round(1000 * left), f"p{seat}inc": round(1000 * self.increment)}
        return [f"{name} {count}" for name, count in counts.items() if count is not None]


class Score(NamedTuple):
    """The mover's. One of the two is given."""

    #: In hundredths of a man, a seed or a point.
    cp: int | None = None
    #: The moves to a forced win, or to a forced loss if it is negative.
    mate: int | None = None


class Wdl(NamedTuple):
    """The mover's chances, in thousandths."""

    win: int
    draw: int
    loss: int

    def expectation(self) -> float:
        """From 0 to 1, with a draw as a half."""
        return (self.win + self.draw / 2) / (self.win + self.draw + self.loss)


@dataclass(frozen=True)
class Info:
    """One line of play, and what the engine thinks of it."""

    pv: tuple[str, ...]
    multipv: int = 1
    #: None for a move that was forced, or from the book.
    score: Score | None = None
    wdl: Wdl | None = None
    depth: int = 0
    nodes: int = 0
    #: In seconds.
    time: float = 0

    @staticmethod
    def parse(line: str) -> Info | None:
        """None for anything but an `info` line that has a `pv`."""
        head, _, moves = line.partition(" pv ")
        words = head.split()
        if not moves or words[:1] != ["info"] or "string" in words:
            return None

        def numbers(name: str, count: int = 1) -> list[int]:
            return [int(word) for word in words[words.index(name) + 1 :][:count]] if name in words else []

        cp, mate, wdl = numbers("cp"), numbers("mate"), numbers("wdl", 3)
        return Info(
            pv=tuple(moves.split()),
            multipv=sum(numbers("multipv")) or 1,
            score=Score(cp=cp[0]) if cp else Score(mate=mate[0]) if mate else None,
            wdl=Wdl(*wdl) if wdl else None,
            depth=sum(numbers("depth")),
            nodes=sum(numbers("nodes")),
            time=sum(numbers("time")) / 1000,
        )


@dataclass(frozen=True)
class PlayResult:
    move: str
    #: The last that was said of each line, the best first.
    lines: tuple[Info, ...]

    @property
    def info(self) -> Info:
        return self.lines[0] if self.lines else Info((self.move,))
