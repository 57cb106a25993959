"""Section 16."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign, every_result, nk, table, un, units
from tutor.engine.procedure import Pick
from tutor.games.inchon.rules.shock import recovering

FIELD = "map: {corners: [0101, 0909], terrain: {deep-sea: [0101]}, places: {airfield: [0909]}}\n"
FIELD += "control: {UN: [0909]}\n"
PARAS = ", ".join(un(f"p{n}", "0909", type_="airborne-infantry") for n in (1, 2, 3))


def drop(*on_map, result="0/0", more="options: [16.2]\n"):
    due = f"schedule: [{{name: The 187th, by: airfield, turn: 2, units: [{PARAS}]}}]\n"
    return Play(table(f"{FIELD}{more}phase: movement\n{due}{every_result(result)}{units(*on_map)}"))


def test_a_drop_needs_three_separate_free_hexes_close_together():
    play = drop(nk("x", "0505"))
    assert play.refuses("16.2B", "airdrop", hexes="0303 0304")
    for hexes in ("0303 0303 0304", "0303 0304 0307", "0503 0504 0505", "0101 0102 0103"):
        assert play.refuses("16.2C", "airdrop", hexes=hexes)
    play.do("airdrop", hexes="0504 0502 0702").roll(5, 1, 6, 4)
    assert [play.at(f"p{n}") for n in (1, 2, 3)] == ["0504", "0502", "0703"]
    assert play.refuses("16.2E", "move", "p2", "0501")
    assert not play.pending.offer("airdrop")
    assert play.do("done").pending.check(Pick("attack", ("p1",), ("0505",))).value
    assert not drop(more="").pending.offer("airdrop")


def test_a_battalion_that_drifts_to_sea_or_off_the_map_is_lost():
    play = drop().do("airdrop", hexes="0102 0103 0104").roll(6, 1, 6, 5, 6, 2)
    assert ([unit.hex for unit in play.position.of("UN")], play.position.state.schedule) == (["0204"], ())


def onto_the_enemy(result):
    return drop(nk("x", "0505"), result=result).do("airdrop", hexes="0504 0502 0702").roll(6, 4, 3)


def test_a_drop_attack_that_fails_retreats_through_the_defenders_zone():
    play = onto_the_enemy("0/0")
    assert play.do("retreat", "p1", "0606").roll(1, 1).at("p1") == "0606"
    assert play.do("done").pending.check(Pick("attack", ("p1",), ("0505",))).value


def test_a_drop_attack_that_wins_takes_the_hex():
    play = onto_the_enemy("0/1").do("fall-back").do("retreat", "x", "0506")
    assert (play.at("p1"), play.position.control["0505"]) == ("0505", "UN")


def test_bad_weather_halves_the_air_and_shifts_both_schedules():
    start = campaign("16.3", turn=2, side="NKPA", phase="combat", units=f"[{un('a', 1610)}, {un('b', 2505)}]")
    start = start.with_state(inchon_taken=2)
    play = Play(start).do("done").roll(6)
    assert (play.position.phase, play.position.state.air_points, len(play.position.units)) == ("movement", 15, 2)
    due = {id_: ask(play.position, f"arrival, unit: {id_}")["turn"] for id_ in ("1/11", "Missouri", "1/87", "1/107")}
    assert due == {"1/11": 4, "Missouri": 5, "1/87": 3, "1/107": 7}
    assert ("Weather", "bad") in play.position.game.tracks(play.position)
    assert Play(start).do("done").roll(5).position.state.air_points == 30


@pytest.mark.parametrize(("roll", "weather"), [(4, "good"), (5, "bad")])
def test_bad_weather_tends_to_last(roll, weather):
    play = Play(table(f"{FIELD}options: [16.3]\nweather: bad\nside: NKPA\nphase: combat\n")).do("done").roll(roll)
    assert (play.position.state.weather, play.cited("16.3D")) == (weather, True)


def test_bad_weather_grounds_a_drop():
    assert drop(more="options: [16.2, 16.3]\nweather: bad\n").refuses("16.3E", "airdrop", hexes="0303 0304 0305")


def test_the_weather_and_the_suwon_road_move_the_105ths_number():
    track = '{turn-track: "turn,105th,seoul\\n7,2,\\n8,2,\\n"}'
    keys = {"turn": 7, "phase": "combat", "weather": "bad", "control": "{UN: [1610]}", "charts": track}
    play = Play(campaign("16.3", "16.6", **keys))
    assert ask(play.position, "105th")["roll"] == 3
    assert play.refuses("12.2C", "interdict", number=11)
    assert ask(play.do("interdict", number=9).position, "105th")["roll"] == 3
    answer = ask(play.do("interdict", number=1).position, "105th")
    assert (answer["roll"], answer.cites("16.6C"), play.position.state.air_points) == (2, True, 0)
    assert ask(play.until(8, "UN", "combat").position, "105th")["roll"] == 2


def test_lsts_supply_one_coastal_hex_while_inchon_is_lost():
    forces = units(un("a", 1510, "oos: 2"), un("b", 1712), un("c", 2009))
    play = Play(table(f"options: [16.5]\n{forces}"))
    assert play.refuses("16.5", "supply", hexes="2009")
    play.do("supply", hexes="1510")
    assert [unit.oos for unit in play.position.units.values()] == [0, 1, 1]
    assert Play(table(f"options: [16.5]\ncontrol: {{UN: [1610]}}\n{forces}")).position.phase == "movement"


def mined(*on_map, more="phase: movement\n"):
    return Play(table(f"{FIELD}options: [16.7]\nmarkers: {{mines: [0303]}}\n{more}{units(*on_map)}"))


def test_mines_stop_a_move_once_and_only_those_who_fail_stay():
    play = mined(un("a", "0301"), un("b", "0301"), un("c", "0301")).do("move", "a b", "0302 0303 0304").roll(6, 5)
    assert [(u.hex, u.spent, u.shocked) for u in play.position.named("ab")] == [("0303", 2, True), ("0303", 2, False)]
    assert "0304" not in play.position.control
    assert play.refuses("16.7D", "move", "a", "0304")
    assert play.do("move", "b", "0304").do("move", "c", "0302 0303 0304").at("c") == "0304"
    assert play.cited("16.7A", "16.7C", "16.7D", "16.7F")


def test_shock_from_mines_outlasts_the_player_turn_in_which_they_were_hit():
    play = mined(un("a", "0301"), un("b", "0301", "shocked: true")).do("move", "a", "0302 0303").roll(6)
    assert recovering(play.position) == ("b",)


def test_the_nkpa_ignores_its_mines_and_an_advance_finishes_before_the_check():
    assert mined(nk("x", "0302"), more="side: NKPA\nphase: movement\n").do("move", "x", "0303 0304").at("x") == "0304"
    play = mined(un("a", "0302"), nk("x", "0303"), more="phase: combat\n" + every_result("0/E"))
    play.do("attack", "a", "0303").unsupported().roll(1).do("advance", "a", "0303 0304").roll(6)
    assert (play.at("a"), play.position.units["a"].shocked, play.cited("16.7E")) == ("0304", True, True)


def test_mines_are_laid_in_secret():
    play = Play(campaign("16.7"))
    assert play.refuses("16.7A", "mine", hexes="1410")
    assert play.do("mine", hexes="3020").refuses("16.7A", "done")
    play.do("default").roll(1, 9, 20)
    position, view = play.position, play.position.game.view
    assert len(position.marked("mines")) == 4
    assert ("3020" in view(position, "NKPA").marked("mines"), view(position, "UN").marked("mines")) == (True, ())
    assert not any("3020" in repr(reason) for reason in play.reasons if reason.open_to("UN"))
    assert all(not entry.reasons[0].open_to("UN") for entry in play.game.log if entry.pick and entry.pick.number)


def foggy(under, more="phase: combat\n", options="16.8, 17.4"):
    return Play(table(f"{FIELD}options: [{options}]\n{more}{units(un('a', '0302'), nk('top', '0303'), under)}"))


def test_only_the_top_counter_shows_and_none_under_a_position():
    position = foggy(nk("under", "0303")).position
    seen, face = position.game.view(position, "UN"), position.game.legend.face
    assert [face(seen, unit).symbol for unit in seen.at("0303")] == ["infantry", ""]
    assert "under" not in repr(seen)
    assert position.game.view(position, "NKPA").units.keys() == position.units.keys()
    covered = position.game.view(position.with_markers("ip", ["0303"]), "UN")
    assert [unit.hidden for unit in covered.at("0303")] == [True, True]


def test_nothing_that_the_attacker_is_told_depends_on_the_hidden_counter():
    def told(under):
        play, found = foggy(under), []
        for pick in (Pick("bombard", (), ("0303",), 10), Pick("attack", ("a",), ("0303",)), Pick("support", number=9)):
            if pick.verb == "support":
                play.do("attack", "a", "0303")
            offer = play.pending.offer(pick.verb)
            found.append((play.pending.check(pick), offer.preview(pick), offer.guide(pick), list(offer.options())))
        move = foggy(under, "phase: movement\n").pending
        return [*found, move.check(Pick("move", ("a",), ("0303",))), move.check(Pick("move", ("a",), ("0403",)))]

    found = told(nk("flak", "0303", type_="anti-aircraft", cf=9))
    assert found == told(nk("tanks", "0303", "shocked: true", "armor", cf=1))
    assert (found[1][1].chances, found[1][1].sums[1].total) == ({}, "?")
    assert [reason.rule for reason in found[1][1].sums[1].lines] == ["16.8A", "16.8B"]


def test_the_stack_is_shown_once_the_attack_is_committed_and_hidden_again_after_the_phase():
    play = foggy(nk("under", "0303"), "phase: combat\n" + every_result("0/0")).do("attack", "a", "0303")
    view = play.position.game.view
    assert "under" not in view(play.position, "UN").units
    assert "under" in view(play.do("support").position, "UN").units
    assert "under" not in view(play.roll(1).do("done").position, "UN").units


def test_unseen_flak_can_waste_a_bombardment():
    play = foggy(nk("flak", "0303", type_="anti-aircraft")).do("bombard", hexes="0303", number=10)
    assert (play.position.state.air_points, play.pending.rule, play.cited("17.4")) == (10, "10.2A", True)


def test_the_enemys_log_does_not_name_a_hidden_mover():
    play = foggy(nk("under", "0303"), "side: NKPA\nphase: movement\n").do("move", "under", "0304")
    assert [reason.rule for reason in play.reasons if reason.open_to("UN")] == ["16.8A"]
