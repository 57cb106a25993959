"""The sanctuary, the cloud and the Sea Box hold on every route, and secrets stay secret."""

import pytest

from tests.games.forgotten_war.booklet_tables import answer, border, boxed, coast, later, moving, through
from tests.games.forgotten_war.table import Play, red, table, un
from tutor.files.faults import BadInput
from tutor.games.forgotten_war.model.booklet.calendar import parse_date, turn_of
from tutor.games.forgotten_war.model.booklet.geography import box_hex
from tutor.games.forgotten_war.rules.booklet.entry import place_all
from tutor.games.forgotten_war.variants.readings import READINGS

PORT, AEP, SEA_BOX = "B04.08", "B02.04", "B01.02"
NUKES = {"options": ["4.7"], "china": "intervened", "date": "1950-12-01", "soviet-response": "none"}
CLOUD = NUKES | {"markers": {"mushroom-cloud": [PORT]}}


def read_as(position, name):
    return position.under(next(reading.overlay for reading in READINGS if reading.overlay.name == name))


def test_the_second_trainbusting_marker_stays_out_of_china():
    plane = un("p", "B01.10", "aircraft", role="tactical", strength=8, range=40)
    position = border(plane, markers={"air-base-1": ["B01.10"]}, control={"UN": ["B01.10"]})
    play = Play(position.but(phase="movement").with_state(opened=True, segment="barrage"))
    play.do("trainbust", "p", "B01.28").throw(6).throw(6)
    assert play.refuses("place", hexes="B01.29") == {"2.7a"}
    assert play.do("default").position.marked("un-trainbusting") == ("B01.26", "B01.28")


def test_north_korean_transport_displaced_into_china_joins_the_force():
    play = moving(border(un("a", "B01.26", ma=9), red("t", "B01.27", "truck", points=2)))
    play.do("move", "a", "B01.27").throw(1).do("displace", hexes="B01.29")
    assert play["t"].box == "intervention"


def test_removals_keep_their_dates_when_the_perimeter_is_abandoned():
    position = later("5.4", "1950-08-05", "Communist", "supply")
    assert not {"34/24", "1-11/1Mar"} & through(read_as(position, "perimeter-hastens-removals")).where.keys()
    position, left = through(position).position, []
    for day in ("1950-08-22", "1950-08-26", "1950-09-01"):
        position = through(position.but(turn=turn_of(parse_date(day)), side="UN", phase="reinforcement")).position
        left.append(sorted({"34/24", "1-11/1Mar"} & position.units.keys()))
    assert left == [["1-11/1Mar", "34/24"], ["1-11/1Mar"], []]


def test_craft_go_back_to_the_sea_box_empty():
    position = coast(un("lc", AEP, "landing-craft"), un("a", AEP, aboard="lc"))
    assert moving(position).refuses("return", "lc") == {"3.7a"}
    cargo = moving(read_as(position, "loaded-craft-may-return")).do("return", "lc")["a"]
    assert (cargo.box, cargo.aboard) == ("sea", "")


def test_a_ship_recalled_from_interdiction_cannot_enter_the_sea_box():
    play = answer(Play(later("5.6", "1950-10-01", "UN", "refit", "4.1")), "recall", "Toledo")
    assert play.refuses("place", hexes=box_hex(play.position, "sea")) == {"4.1A"}
    assert play.do("default")["Toledo"].box is None


def test_under_nuclear_weapons_the_un_alone_may_break_the_sanctuary():
    position = coast(red("x", "B06.06"), **NUKES)
    theirs = position.but(side="Communist")
    assert ["break-sanctuary" in moving(each).verbs for each in (position, theirs)] == [True, False]
    assert "break-sanctuary" in moving(read_as(theirs, "nukes-let-either-side-break-sanctuary")).verbs


def test_the_sanctuary_may_be_broken_in_the_enemys_turn():
    def asked():
        return moving(border(un("a", "B01.05"), places={"un-source": ["B01.05"]}, options=["4.3"])).do("done")

    assert asked().pending.side == "Communist"
    assert asked().do("break-sanctuary").position.state.sanctuary_broken

    def questions(verb):
        play, phases = asked(), []
        while play.position.side == "UN":
            if verb in play.verbs:
                phases.append(play.position.phase)
            play.do(verb if verb in play.verbs else "done")
        return phases

    assert (questions("delay"), questions("default")) == (["movement", "combat", "exploitation"], ["movement"])


@pytest.mark.parametrize("cargo", [{}, {"type_": "supply", "sp": 1}])
def test_what_is_shipped_into_a_cloud_is_lost(cargo):
    play = moving(coast(boxed("a", "japan", **cargo), **CLOUD)).do("ship", "a", PORT)
    assert (play.position.at(PORT), "4.7aB" in play.cited) == ((), True)


def test_craft_that_sail_through_a_cloud_are_lost_with_their_cargo():
    play = moving(coast(un("lc", "B03.08", "landing-craft"), un("a", "B03.08", aboard="lc"), **CLOUD))
    assert play.do("move", "lc", f"{PORT} B04.07").where == {}


def test_arrivals_are_put_in_a_cloud_only_by_choice():
    places = {"pusan": [PORT, "B04.01"], "port-2sp": [PORT, "B04.01"]}
    position = coast(
        un("near", "B05.08"), places=places, arriving=[{"id": "a", "side": "UN", "nation": "rok"}], **CLOUD
    )
    assert place_all(position).value.units["a"].hex == "B04.01"
    play = Play(position.but(phase="reinforcement").with_state(opened=True)).do("place", hexes=PORT)
    assert "a" not in play.where


def seen_by(play, side):
    return [reason for reason in play.reasons if reason.open_to(side)], play.position.game.view(play.position, side)


def test_the_un_cannot_tell_a_failed_secret_roll_from_a_result_passed_up():
    position = later("5.6", "1950-10-05", "Communist", "reinforcement", "4.2b-secret")
    failed, ignored = through(position, 4), through(position, 11)
    assert (failed.position.state.ignored, ignored.position.state.ignored) == (0, 1)
    assert seen_by(failed, "UN") == seen_by(ignored, "UN")
    assert seen_by(failed, "Communist")[0] != seen_by(ignored, "Communist")[0]
    assert Play(position).throw(10).do("intervene").position.state.china == "intervened"


def test_a_secret_roll_does_not_go_with_historical_dates():
    with pytest.raises(BadInput, match="cannot be used together"):
        table(options=["4.2a", "4.2b-secret"])


def test_a_hidden_sea_box_tells_nothing_of_what_is_shipped_to_it():
    play = moving(coast(boxed("secret", "japan"), options=["3.8b-hidden"])).do("ship", "secret", SEA_BOX)
    assert not [reason for reason in seen_by(play, "Communist")[0] if "secret" in (*reason.units, *reason.text.split())]
