"""The types of the JSON that `query state` and `query effects` give."""

from typing import Literal, TypedDict


class _Common(TypedDict):
    variant: str
    rules: dict[str, str | int]
    players: int
    teams: bool
    turn: int | None
    moves: list[str]
    result: str | None
    reason: str | None
    places: list[int] | None
    scores: list[int]


class Point(TypedDict):
    name: str
    x: int
    y: int
    man: int | None


class Mill(TypedDict):
    seat: int
    points: list[str]


class MerrillsState(_Common):
    game: Literal["merrills"]
    position: str
    size: int
    points: list[Point]
    links: list[list[str]]
    mills: list[Mill]
    in_hand: list[int]


class House(TypedDict):
    name: str
    seat: int
    seeds: int


class OwareState(_Common):
    game: Literal["oware"]
    position: str
    houses: list[House]


class End(TypedDict):
    arm: str
    face: int


class LaidTile(TypedDict):
    tile: str
    faces: list[int]


class Layout(TypedDict):
    line: list[LaidTile]
    up: list[LaidTile]
    down: list[LaidTile]
    spinner: int | None
    lead: int


class _Table(TypedDict):
    ends: list[End]
    count: int | None
    layout: Layout


class Leftover(TypedDict):
    tiles: list[str]
    pips: int
    points: int
    unscored: int
    score: int


class _Ending(TypedDict):
    reason: str
    winner: int | None
    pips: int
    bonus: int
    reset: bool
    seats: list[Leftover]


class LastHand(_Ending, _Table):
    number: int


class Event(TypedDict):
    seat: int
    event: str


class DominoesState(_Common, _Table):
    game: Literal["dominoes"]
    seat: int
    hand: list[str]
    hand_sizes: list[int]
    boneyard: int
    history: list[Event]
    last_hand: LastHand | None


#: Its `game` says which.
State = MerrillsState | OwareState | DominoesState


class PointEffect(TypedDict):
    type: Literal["man_placed", "man_taken"]
    seat: int
    point: str


ManMoved = TypedDict("ManMoved", {"type": Literal["man_moved"], "seat": int, "from": str, "to": str, "flew": bool})


class MillClosed(Mill):
    type: Literal["mill_closed"]


SeedsSown = TypedDict(
    "SeedsSown", {"type": Literal["seeds_sown"], "seat": int, "from": str, "houses": list[str], "laps": bool}
)


class SeedsCaptured(TypedDict):
    type: Literal["seeds_captured"]
    seat: int
    houses: list[str]
    seeds: int


class CaptureForfeited(TypedDict):
    type: Literal["capture_forfeited"]
    seat: int
    houses: list[str]


class RowSwept(TypedDict):
    type: Literal["row_swept"]
    seat: int
    seeds: int


class TilePlayed(TypedDict):
    type: Literal["tile_played"]
    seat: int
    tile: str
    arm: str
    lead: bool
    forced: bool
    ends: list[End]
    count: int | None
    points: int
    unscored: int
    goes_out: bool


class TilesDrawn(TypedDict):
    type: Literal["tiles_drawn"]
    seat: int
    count: int
    tiles: list[str]


class Passed(TypedDict):
    type: Literal["passed"]
    seat: int


class HandEnded(_Ending):
    type: Literal["hand_ended"]


class HandDealt(TypedDict):
    type: Literal["hand_dealt"]
    number: int
    leader: int
    forced: bool


#: Its `type` says which.
Effect = (
    PointEffect
    | ManMoved
    | MillClosed
    | SeedsSown
    | SeedsCaptured
    | CaptureForfeited
    | RowSwept
    | TilePlayed
    | TilesDrawn
    | Passed
    | HandEnded
    | HandDealt
)
