"""Follows random games from `state` and `effects` alone. Nothing here knows a rule."""

import copy
import json
import random
from dataclasses import replace

import jsonschema
import pytest

import parlour
from parlour import Game

with parlour.Engine.popen() as _engine:
    CATALOGUE = json.loads(_engine.query(Game(), "catalogue"))

GAMES = [
    *(
        Game(game["name"], variant["name"], players=variant.get("players") or 2, teams=bool(variant.get("teams")))
        for game in CATALOGUE["games"]
        for variant in game["variants"]
    ),
    Game("merrills", "twelve", {"double_mill": 2, "from_mills": "never"}),
    Game("oware", rules={"grand_slam": "captures", "cycle": "nobody"}),
    Game("dominoes", "draw", {"capicua": 25, "target": 60}, players=3),
    Game("dominoes", rules={"exact": "yes", "target": 60}, players=4, teams=True),
]


def named(things, name):
    return next(thing for thing in things if thing["name"] == name)


def apply_on_board(board, effect):
    match effect:
        case {"type": "man_placed", "seat": seat, "point": point}:
            named(board["points"], point)["man"] = seat
            board["in_hand"][seat - 1] -= 1
        case {"type": "man_moved", "seat": seat, "from": origin, "to": point}:
            assert effect["flew"] or sorted([origin, point]) in map(sorted, board["links"])
            named(board["points"], origin)["man"] = None
            named(board["points"], point)["man"] = seat
        case {"type": "mill_closed", "seat": seat, "points": points}:
            assert [named(board["points"], point)["man"] for point in points] == [seat] * 3
        case {"type": "man_taken", "point": point}:
            named(board["points"], point)["man"] = None
        case {"type": "seeds_sown", "from": origin, "houses": houses}:
            named(board["houses"], origin)["seeds"] -= len(houses)
            for house in houses:
                named(board["houses"], house)["seeds"] += 1
        case {"type": "seeds_captured" | "row_swept", "seat": seat, "seeds": seeds}:
            own = [house["name"] for house in board["houses"] if house["seat"] == seat]
            for house in effect.get("houses", own):
                named(board["houses"], house)["seeds"] = 0
            board["scores"][seat - 1] += seeds
        case _:
            assert effect["type"] == "capture_forfeited"


def apply_on_table(table, effect):
    match effect:
        case {"type": "tile_played", "seat": seat, "tile": tile, "arm": arm}:
            if seat == table["seat"]:
                table["hand"].remove(tile)
            table["hand_sizes"][seat - 1] -= 1
            row = table["rows"]["line" if arm in "LR" else "up" if arm == "U" else "down"]
            row.insert(0 if arm == "L" else len(row), tile)
            table["ends"], table["count"] = effect["ends"], effect["count"]
            for scorer in range(seat - 1, seat + 3, 2) if table["teams"] else [seat - 1]:
                table["scores"][scorer % table["players"]] += effect["points"]
        case {"type": "tiles_drawn", "seat": seat, "count": count, "tiles": tiles}:
            assert len(tiles) == (count if seat == table["seat"] else 0)
            table["hand"] += tiles
            table["hand_sizes"][seat - 1] += count
            table["boneyard"] -= count
        case {"type": "hand_ended", "seats": seats}:
            assert sorted(seats[table["seat"] - 1]["tiles"]) == sorted(table["hand"])
            assert [len(left["tiles"]) for left in seats] == table["hand_sizes"]
            table["scores"] = [0 if effect["reset"] else score + left["points"] for score, left in zip(table["scores"], seats)]
        case _:
            assert effect["type"] in ("passed", "hand_dealt")


def rows_of(table):
    rows = {name: table["layout"][name] for name in ("line", "up", "down")}
    for row in rows.values():
        assert all(one["faces"][1] == other["faces"][0] for one, other in zip(row, row[1:]))
    return {name: [laid["tile"] for laid in row] for name, row in rows.items()}


def check_table(table, state, effects):
    assert table["scores"] == state["scores"]
    is_over = any(effect["type"] == "hand_ended" for effect in effects)
    shown = state["last_hand"] if is_over else state
    assert (table["rows"], table["ends"], table["count"]) == (rows_of(shown), shown["ends"], shown["count"])
    if is_over:
        assert [left["score"] for left in shown["seats"]] == table["scores"]
        table.update(copy.deepcopy(state), rows=rows_of(state))
    assert (sorted(table["hand"]), table["hand_sizes"]) == (sorted(state["hand"]), state["hand_sizes"])
    assert table["boneyard"] == state["boneyard"]


@pytest.fixture(scope="module")
def schemas(root):
    loaded = [json.loads((root / f"docs/schemas/{name}.json").read_text()) for name in ("state", "effects")]
    for schema in loaded:
        jsonschema.Draft202012Validator.check_schema(schema)
    return [jsonschema.Draft202012Validator(schema) for schema in loaded]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game.variant or game.name}-{len(game.rules)}")
def test_effects_lead_to_the_referees_position(engine, schemas, game, seed):
    chooser = random.Random(seed)
    game = replace(game, seed=str(seed))
    state = engine.state(game, seed)
    board = copy.deepcopy(state)
    if game.is_dealt:
        board["rows"] = rows_of(state)
    while state["result"] is None:
        move = chooser.choice(engine.state(game)["moves"])
        effects = engine.effects(game, move, seed)
        game = game.after(move)
        state = engine.state(game, seed)
        for effect in effects:
            (apply_on_table if game.is_dealt else apply_on_board)(board, effect)
        if game.is_dealt:
            check_table(board, state, effects)
        else:
            assert all(board.get(key) == state.get(key) for key in ("points", "in_hand", "houses", "scores"))
        if state["result"] or len(game.moves) % 16 == 1:
            schemas[0].validate(state)
            schemas[1].validate({"move": move, "effects": effects})
    assert (state["turn"], state["moves"], state["result"]) == (None, [], engine.query(game, "result"))
    assert ",".join(map(str, board["scores"])) == (engine.query(game, "scores") or "")
    if "points" in board:
        assert "".join(".WB"[point["man"] or 0] for point in board["points"]) == engine.query(game, "fen").split()[0]


def test_a_seat_is_told_only_what_its_view_holds(engine):
    game = Game("dominoes", "draw", {"target": 30}, players=3, seed="views")
    while (moves := engine.state(game)["moves"]):
        for seat in (1, 2, 3):
            view = Game("dominoes", words=engine.query(game, f"view {seat}").removeprefix("position "))
            assert engine.state(game, seat) | {"last_hand": None} == engine.state(view)
        game = game.after(moves[0])
    with pytest.raises(parlour.EngineError):
        engine.state(view, 1)


def test_a_seats_state_is_the_same_in_deals_that_look_alike_to_it(engine):
    """With one tile each, a few hundred seeds give the same tile to a seat many times."""
    states = {}
    for seed in range(200):
        game = Game("dominoes", "draw", {"tiles": 1, "first": "lot"}, seed=str(seed))
        mine, theirs = engine.state(game, 1), engine.state(game, 2)
        first, others = states.setdefault((mine["hand"][0], mine["turn"]), (mine, set()))
        others.add(theirs["hand"][0])
        assert mine == first
    assert sum(len(others) > 1 for _, others in states.values()) > 30
