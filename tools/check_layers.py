#!/usr/bin/env python3
"""Checks that folders include only downwards, as docs/architecture.md lays them out."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# What each part may include, besides itself and src/base.
LAYERS: dict[str, set[str]] = {
    "src/base": set(),
    "src/system": set(),
    "src/cli": {"src/system"},
    "src/games": set(),
    "src/records": {"src/system", "src/games"},
    "src/search": {"src/system"},
    "src/nets": set(),
    "src/tables": {"src/system", "src/games"},
    "src/players": {"src/games", "src/search", "src/nets", "src/tables"},
    "protocol": {"src/system"},
    "src/engine": {"src/system", "src/cli", "src/games", "src/search", "src/tables", "src/players", "protocol"},
    "clients/core": {"src/system", "src/games", "src/records", "protocol"},
    "clients/terminal": {"src/system", "src/cli", "src/games", "src/records", "protocol", "clients/core"},
    "clients/web": {"src/system", "src/cli", "src/games", "src/records", "protocol", "clients/core"},
    "tools/match": {"src/system", "src/cli", "src/games", "src/records", "protocol"},
    "tools/solve": {"src/system", "src/cli", "src/games", "src/tables"},
    "tools/train": {
        "src/system", "src/cli", "src/games", "src/records", "src/search", "src/nets", "src/tables", "src/players",
        "protocol",
    },
    "tools/bench": {"src/system", "src/cli", "src/games", "src/tables", "src/players", "protocol"},
}


def part_of(path: Path) -> str:
    return next((part for part in LAYERS if path.is_relative_to(part)), str(path.parent))


def includes_of(path: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', (ROOT / path).read_text(encoding="utf-8"), re.MULTILINE)
    return [Path(name) if (ROOT / name).exists() else Path("src", name) for name in names]


def find_faults() -> list[str]:
    faults: list[str] = []
    uses: dict[Path, set[Path]] = defaultdict(set)
    for top in ("src", "protocol", "clients", "tools"):
        for source in sorted(path.relative_to(ROOT) for path in (ROOT / top).rglob("*.[ch]pp")):
            part = part_of(source)
            for header in includes_of(source):
                if part_of(header) not in {part, "src/base", *LAYERS.get(part, ())}:
                    faults.append(f"{source} includes {header}, but {part} is not above {part_of(header)}")
                if header.parent != source.parent:
                    uses[source.parent].add(header.parent)
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        faults.append("These folders include each other: " + " <- ".join(map(str, error.args[1])))
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(find_faults()) or None)
