import doctest
import json
import pydoc
from fractions import Fraction
from random import Random

import pandas as pd
import pytest

import tutor
from tutor.games import NAMES

MARCH = {
    "game": "inchon",
    "phase": "movement",
    "units": [
        {"id": "1/5", "side": "UN", "hex": "0202", "cf": 7, "ma": 10},
        {"id": "1/22", "side": "NKPA", "hex": "0503", "cf": 4, "ma": 8},
    ],
}
ATTACK = {"do": "attack", "units": ["1/5"], "hexes": ["0503"]}


@pytest.fixture
def march():
    return tutor.load(MARCH)


@pytest.fixture
def contact(march):
    return march.with_unit("1/5", hex="0403").edit(phase="combat")


def test_a_move_is_made_and_taken_back(march):
    game = march.start(seed=1)
    ruling = game.do("move", units=["1/5"], hexes=["0302"])
    assert ruling.legal and game.position.units["1/5"].hex == "0302"
    game.undo()
    assert game.position.units["1/5"].hex == "0202"
    assert game.position == march and game.log == []


def test_an_illegal_move_changes_nothing_and_names_its_rule(march):
    game = march.start()
    ruling = game.do("move", units=["1/5"], hexes=["0302", "0403", "0404"])  # 0403 is beside the enemy
    assert not ruling and ruling.rules == ["5.3A"] and "0403" in ruling.objection
    assert game.position == march
    assert not game.do("fly")


def test_checking_does_not_play(march):
    game = march.start()
    assert game.check("move", ["1/5"], ["0302"]).legal and game.position == march


def test_dice_are_chosen_or_seeded(contact):
    def at_the_roll(seed):
        game = contact.start(seed)
        game.do("attack", ["1/5"], ["0503"])
        if not game.pending.dice:
            game.play("passive", until=lambda game: bool(game.pending.dice))
        return game

    game = at_the_roll(1)
    assert game.pending.dice == dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert not game.roll(7) and game.pending.dice
    assert game.roll(4)["roll"] == 4
    rolls = [at_the_roll(seed).roll()["roll"] for seed in range(12)]
    assert rolls == [at_the_roll(seed).roll()["roll"] for seed in range(12)] and len(set(rolls)) > 2


@pytest.mark.parametrize(
    "name", ["macarthur/korea", "inchon/invasion/evening", "korea95/sequence/turn", "yalu/sequence/turn"]
)
def test_any_run_of_listed_choices_is_legal_and_undoes_to_the_start(name):
    game, random, trail = tutor.load(name).start(seed=2), Random(name), []
    while game.pending and len(trail) < 15:
        trail.append((game.position, game.pending, game.log))
        picks = [pick for pick, _ in zip(game.choices(), range(30), strict=False)]
        assert game.do(random.choice(picks)).legal
    for before in reversed(trail):
        game.undo()
        assert (game.position, game.pending, game.log) == before


def test_a_game_and_a_position_are_saved_and_never_overwritten_unasked(march, tmp_path):
    game = march.with_house_rule("stacking-limit", 1).start(seed=1)
    game.do("move", ["1/5"], ["0302"])
    for thing, name, read in (
        (game, "game.json", lambda path: tutor.resume(path).position),
        (game.position, "p.yaml", tutor.load),
    ):
        thing.save(tmp_path / name)
        with pytest.raises(tutor.BadInput, match="replace=True"):
            thing.save(tmp_path / name)
        thing.save(tmp_path / name, replace=True)
        assert read(tmp_path / name) == game.position


def test_edits_give_new_positions_and_leave_nothing_stale(march):
    moved = march.with_unit("1/5", hex="0707").with_unit("2/5", side="UN", hex="0101", cf=6).without("1/22")
    assert {id_: unit.hex for id_, unit in moved.units.items()} == {"1/5": "0707", "2/5": "0101"}
    assert moved.ask("hex", hex="0202")["control"] == "NKPA"
    assert march.units["1/5"].hex == "0202" and moved.edit(turn=5).turn == 5


def test_an_edit_keeps_the_questions_that_can_still_be_asked():
    slip = tutor.load("inchon/zones/slip").asking("reach", unit="1/5")
    assert slip.edit(turn=3).ruling()["hexes"]
    with pytest.raises(tutor.BadInput, match="no question of its own"):
        slip.without("1/5").ruling()


def test_chances_are_sixths_that_sum_to_one_and_ask_stays_plain(contact):
    attack = {"attackers": ["1/5"], "targets": ["0503"]}
    results = [contact.ask("attack", roll=roll, **attack)["result"] for roll in range(1, 7)]
    assert contact.chances("attack", **attack) == {result: Fraction(results.count(result), 6) for result in results}
    answer = contact.ask("attack", defence_air=0, **attack)
    assert json.loads(json.dumps(answer)) == answer and answer["odds"] == "1:1"  # 7 to 4, rounded down


def test_a_battle_fought_many_times_follows_its_dice(contact):
    lone = contact.with_unit("1/5", cf=40, pr=5).with_unit("1/22", steps=1)
    rows = tutor.fight(lone, ATTACK, times=60, seed=1, measure=lambda game: {"left": len(game.position.units)})
    assert rows == tutor.fight(lone, ATTACK, times=60, seed=1, measure=lambda game: {"left": len(game.position.units)})
    table = pd.DataFrame(rows)
    assert {rolls[0] for rolls in table["rolls"]} == set(range(1, 7))
    assert (table["left"] == 2 - table["UN counters lost"] - table["NKPA counters lost"]).all()
    assert table[table["NKPA counters lost"] == 1]["cleared"].all() and table["NKPA counters lost"].any()


@pytest.mark.parametrize(
    ("name", "pick"),
    [
        ("macarthur/retreating/shelter", {"do": "fight", "hexes": ["Tarlac"]}),
        ("yalu/fire/three-steps", {"do": "attack", "units": ["112", "113", "NK5"], "hexes": ["0403"]}),
        ("korea95/results/exchange", {"do": "attack", "units": ["4 Inf", "1 Mz"], "hexes": ["4214"]}),
        ("forgotten-war/ocs-combat/surprise", {"do": "attack", "units": ["5/4", "NK 886"], "hexes": ["C04.02"]}),
    ],
)
def test_every_game_fights(name, pick):
    rows = tutor.fight(name, pick, times=6, seed=1)
    assert all(row["rolls"] for row in rows) and len({row["rolls"] for row in rows}) > 1


def test_a_seed_from_a_table_of_results_and_the_same_pick_fight_that_battle_again():
    position, attack = tutor.load("inchon/odds/who"), {"do": "attack", "units": ["1/5"], "hexes": ["0504"]}
    table = pd.DataFrame(tutor.fight(position, attack, times=4, seed=pd.Series([1])[0]))
    for row in table.index:
        game = position.start(seed=table["seed"][row])
        assert game.do(attack).legal
        while not game.pending.dice:
            game.play("passive")
        assert game.roll()["roll"] == table["rolls"][row][0]


def test_games_are_played_out_or_stopped():
    [whole] = tutor.play_out("macarthur/new-guinea", times=1, seed=1, players={"Red": "passive"})
    assert whole["winner"] in ("Blue", "Red", "draw") and whole["level"]
    [part] = tutor.play_out("macarthur/new-guinea", times=1, seed=1, until=lambda game: game.position.turn == 2)
    assert (part["turn"], part["winner"]) == (2, None)


@pytest.mark.parametrize("game", NAMES)
def test_the_shipped_scenarios_and_their_questions_are_listed(game):
    names = tutor.scenarios(game)
    position = tutor.load(names[0])
    assert set(names) < set(tutor.scenarios()) and position.game == game
    assert position.questions["attack"]["gives"][0] == "legal"


def test_all_three_draw_themselves_and_text_stays_text():
    position = tutor.load(MARCH).with_unit("<i>x", side="UN", hex="0101", ma=5)
    game = position.start()
    assert position._repr_svg_().startswith("<svg")
    assert "End movement" in game._repr_html_()
    html = game.do("move", ["<i>x"], ["0102"])._repr_html_()
    assert "&lt;i&gt;x" in html and "<i>x" not in html and "<img" in html


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda p: tutor.load(3), "not int"),
        (
            lambda p: tutor.load({"game": "inchon", "units": [{"id": "a", "side": "UN", "hex": "0202", "cf": "x"}]}),
            "id: a.*'x' is not",
        ),
        (lambda p: tutor.scenarios("inchn"), "Did you mean 'inchon'"),
        (lambda p: tutor.sandbox("inchn"), "Did you mean 'inchon'"),
        (lambda p: p.with_unit("1/6", hex="0101"), "Did you mean '1/5'"),
        (lambda p: p.edit(turn=99), "from 1 to 16"),
        (lambda p: p.ask("move", unit="1/5"), "needs the key 'path'"),
        (lambda p: p.chances("attack", attackers=["1/5"], targets=["0503"]), "not allowed"),
        (lambda p: p.ruling("zoc", side="UN")["hexs"], "Did you mean 'hexes'"),
        (lambda p: p.start().do("move", ["1/5"], ["9999"]), "off the map"),
        (lambda p: p.start().roll(), "no roll is waiting"),
        (lambda p: p.start().undo(), "nothing to undo"),
        (lambda p: p.start().play("clever"), "practice"),
        (lambda p: p.save("no/such/folder/p.yaml"), "cannot be written"),
        (lambda p: tutor.fight(p, ATTACK, times=0), "at least 1"),
        (lambda p: tutor.fight(p, {"do": "charge"}), "'charge' was never on offer"),
        (lambda p: tutor.play_out(p, players={"Blue": "random"}), "not a side"),
        (lambda p: tutor.battle(p), "side by side"),
        (lambda p: tutor.compare(p), "give it a house rule"),
        (lambda p: p.start(seed=1.5), "seed must be a whole number"),
        (lambda p: p.start().play(until=3), "until must be a function"),
        (lambda p: tutor.play_out(p, until="turn 3"), "until must be a function"),
        (lambda p: tutor.fight(p, ATTACK, measure={}), "measure must be a function"),
        (lambda p: tutor.play_out(p, until=lambda _: True, measure=lambda _: 3), "dict of columns"),
        (lambda p: tutor.resume(None), "name or path"),
        (lambda p: p.save(None), "name or path"),
    ],
)
def test_bad_input_raises_one_short_error(march, call, cause):
    with pytest.raises(tutor.BadInput, match=cause) as refused:
        call(march)
    [shown] = refused.value._render_traceback_()
    assert len(shown) < 300 and "line" not in shown


def test_help_explains_every_public_name():
    for kind in (tutor.Position, tutor.Game):
        assert all(getattr(kind, name).__doc__ for name in dir(kind) if not name.startswith("_"))
        runner = doctest.DocTestRunner()
        runner.run(doctest.DocTestParser().get_doctest(kind.__doc__, {"tutor": tutor}, kind.__name__, None, 0))
        assert runner.tries and not runner.failures
    page = pydoc.plain(pydoc.render_doc(tutor))
    assert all(getattr(tutor, name).__doc__ and name in page for name in tutor.__all__)


def test_a_counter_stands_for_its_id():
    position = tutor.load("inchon/zones/slip")
    marines = position.units["1/5"]
    for units in ([marines], marines, {marines}, iter([marines])):
        assert position.start().do("move", units, ["0403"]).rules == ["5.3B"]
    assert position.ask("move", unit=marines, path=["0403"]) == position.ask("move", unit="1/5", path=["0403"])
    assert position.with_unit(marines, cf=1).units["1/5"].cf == 1 and "1/5" not in position.without(marines).units


@pytest.mark.parametrize("activity", [tutor.check, tutor.watch, tutor.battle])
@pytest.mark.parametrize("scenario", [{"game": "inchon"}, "game: inchon\n", "game: inchon\nturn: many\n"])
def test_a_refusal_gives_no_code_for_a_scenario_that_has_no_name(activity, scenario):
    with pytest.raises(tutor.BadInput) as refused:
        activity(scenario)
    assert str(refused.value).startswith("this scenario")
