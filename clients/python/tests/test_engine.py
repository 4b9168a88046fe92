import asyncio
import json
import subprocess
import sys

import pytest

import parlour
from parlour import Game, Limit


@pytest.mark.parametrize(
    "game, code",
    [
        (Game().after("d2", "d2"), "occupied"),
        (Game("oware", "awary"), "bad_value"),
        (Game("chess"), "bad_value"),
        (Game(rules={"flying": "sometimes"}), "bad_value"),
        (Game(position="nonsense"), "bad_position"),
    ],
)
def test_a_refusal_is_raised_and_the_engine_goes_on(engine, game, code):
    for ask in (engine.state, lambda game: engine.play(game, level=1)):
        with pytest.raises(parlour.EngineError) as refusal:
            ask(game)
        assert refusal.value.code == code
    assert engine.state(Game("oware"))["moves"] == list("ABCDEF")


def test_bad_words_neither_hang_nor_reach_the_engine_as_commands(engine):
    for ask in (lambda: engine.query(Game(), "nothing"), lambda: engine.state(Game(), 7), lambda: engine.effects(Game(), "")):
        with pytest.raises(parlour.EngineError, match="bad_argument"):
            ask()
    with pytest.raises(ValueError, match="line break"):
        engine.state(Game().after("d2\nquit"))
    with pytest.raises(ValueError, match="needs a Limit"):
        engine.play(Game())
    with pytest.raises(parlour.EngineError, match="unknown_option"):
        engine.configure({"Hush": 1})
    assert engine.state(Game())["turn"] == 1


def test_a_strength_holds_for_one_search_only(engine):
    assert engine.play(Game(), level=1).info.depth == 1
    assert engine.play(Game(), elo=300).info.depth == 1
    lines = engine.analyse(Game(), Limit(depth=5), multipv=3)
    assert [(line.depth, line.multipv, sum(line.wdl)) for line in lines] == [(5, rank, 1000) for rank in (1, 2, 3)]
    assert len(engine.play(Game(), Limit(clocks=(0.3, 0.3))).lines) == 1
    assert engine.play(Game(), Limit(time=0.001), root_moves=["a1"]).move == "a1"


def test_analysis_is_the_same_with_a_limit_of_time():
    def lines_within(limit):
        with parlour.Engine.popen() as fresh:
            return [(line.score, line.pv) for line in fresh.analyse(Game().after("d2", "d6", "b4"), limit)]

    assert lines_within(Limit(depth=8, time=60)) == lines_within(Limit(depth=8))


def test_a_finished_game_has_no_move(engine):
    won = Game(position="WW.BBB..W.....W......... w 0 0 0 4")
    result = engine.play(won, Limit(mate=1))
    assert result.info.score == parlour.Score(mate=1)
    with pytest.raises(parlour.EngineError, match="game_over"):
        engine.play(won.after(result.move), level=1)


def test_a_dead_or_silent_engine_is_an_error():
    with pytest.raises(parlour.EngineTerminatedError, match="PARLOUR_ENGINE"):
        parlour.Engine.popen("no-such-engine")
    with pytest.raises(parlour.EngineTerminatedError):
        parlour.Engine.popen("true")
    silent = ["sh", "-c", "cat >/dev/null"]
    with pytest.raises(parlour.EngineTerminatedError, match="timed out"):
        parlour.Engine.popen(silent, timeout=0.05)
    with pytest.raises(parlour.EngineTerminatedError, match="timed out"):
        asyncio.run(parlour.AsyncEngine.popen(silent, timeout=0.05))


def test_a_daemon_wants_its_token(daemon, tmp_path):
    (tmp_path / "token").write_text("open sesame, if you please\n")
    with daemon("--token-file", tmp_path / "token", "--option", "PlainMoves=true") as (port, _):
        with pytest.raises(parlour.EngineError, match="bad_token"):
            parlour.Engine.connect("127.0.0.1", port, token="wrong")
        with parlour.Engine.connect("127.0.0.1", port, token=(tmp_path / "token").read_text()) as engine:
            assert "@" in engine.play(Game("dominoes"), level=2).move


def test_tasks_share_an_engine_and_may_be_cancelled():
    async def main():
        async with await parlour.AsyncEngine.popen() as engine:
            with pytest.raises(asyncio.TimeoutError):
                await asyncio.wait_for(engine.play(Game(), Limit(time=600)), 0.05)
            async with engine.analysis(Game("oware")) as lines:
                async for line in lines:
                    if line.depth >= 4:
                        break
            games = [Game(), Game("oware"), Game("dominoes")]
            results = await asyncio.gather(*(engine.play(game, level=2) for game in games))
            return [result.move in (await engine.state(game))["moves"] for game, result in zip(games, results)]

    assert asyncio.run(main()) == [True] * 3


@pytest.mark.parametrize(
    "game, seat", [(Game("oware"), 2), (Game("dominoes", "partnership", {"target": 20}, players=4, teams=True), 3)]
)
def test_an_episode_repeats_with_its_seed_and_is_paid_at_its_end(engine, game, seat):
    environment = parlour.Environment(engine, game, seat=seat, level=3)

    def episode(seed):
        state, _ = environment.reset(seed=seed)
        with pytest.raises(parlour.EngineError):
            environment.step("z9")
        steps = []
        while state["result"] is None:
            assert state["turn"] == seat
            steps.append(environment.step(state["moves"][0]))
            state = steps[-1][0]
        assert [step[1:3] for step in steps[:-1]] == [(0, False)] * (len(steps) - 1)
        assert steps[-1][1:3] == (1 if state["places"][seat - 1] == 1 else -1, True)
        return steps

    assert episode(1) == episode(1) != episode(2)


@pytest.mark.parametrize("rules", ["-variant six -rule flying=yes", "-game oware -repetitions 2", "-game dominoes -target 30"])
def test_a_bot_passes_the_checks_and_repeats_its_games(tmp_path, rules):
    bot = tmp_path / "bot.py"
    bot.write_text("import parlour, random\nparlour.run_bot(lambda state: print('hm') or random.choice(state['moves']))")
    entry = [*rules.split(), "-engine", f"cmd={sys.executable}", f"args={bot}"]
    subprocess.run(["parlour-match", "check", *entry], check=True)

    def games():
        match = ["parlour-match", *entry, "-engine", "option.Level=1", "-rounds", "1", "-srand", "1", "-jsonl", "-"]
        played = map(json.loads, subprocess.check_output(match).splitlines())
        return [(game["reason"], [move["move"] for move in game["moves"]]) for game in played]

    first = games()
    assert first == games() and len(first) == 2 and not {"illegal_move", "crash"} & {reason for reason, _ in first}


def test_a_call_inside_an_analysis_is_refused_and_the_engine_lives_on(engine):
    with engine.analysis(Game("oware")) as lines:
        with pytest.raises(parlour.AnalysisRunningError):
            engine.state(Game("oware"))
        assert next(lines).pv
    assert engine.state(Game("oware"), 2)["moves"] == []

    async def ask_inside():
        other = await parlour.AsyncEngine.popen()
        async with other.analysis(Game("oware")):
            with pytest.raises(parlour.AnalysisRunningError):
                await other.state(Game("oware"))
        assert (await other.state(Game("oware")))["turn"] == 1
        await other.quit()

    asyncio.run(ask_inside())


@pytest.mark.parametrize("seed", ["my game", ""])
def test_a_seed_is_one_word(engine, seed):
    with pytest.raises(ValueError, match="one word"):
        engine.state(Game("dominoes", seed=seed))
