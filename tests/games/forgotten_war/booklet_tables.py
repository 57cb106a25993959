"""Positions for the booklet's tests: the shipped set-ups, a coast, and a border."""

import json
from functools import cache

from tests.games.forgotten_war.table import Play, table
from tutor.engine.procedure import Pick, Roll
from tutor.files.reading import parse_scenario
from tutor.games.forgotten_war.model.booklet.calendar import parse_date, turn_of
from tutor.games.forgotten_war.model.map import VICTORY_LINES


@cache
def set_up(number, *options):
    return parse_scenario(json.dumps({"like": f"forgotten-war/{number}", "options": options})).position


def later(number, day, side, phase, *options, **state):
    """A set-up as it stands, but on another date, and with no supply or Repls to roll for."""
    position = set_up(number, *options).but(turn=turn_of(parse_date(day)), side=side, phase=phase)
    return position.with_state(**{"setting_up": False, "free_to_set_up": {}, "rolls": False, "first": side, **state})


def boxed(id_, box, type_="infantry", **fields):
    return {"id": id_, "side": "UN", "box": box, "type": type_, **fields}


def coast(*units, places=None, terrain=None, **keys):
    """Columns 1 to 3 are sea, with an Air Entry Point in B02.04. Column 4 is the coast, with a port in B04.08."""
    places = {
        "aep": ["B02.04"],
        "japan-box": ["B01.01"],
        "sea-box": ["B01.02"],
        "port-2sp": ["B04.08"],
        **(places or {}),
    }
    return table(*units, terrain={"sea": ["B01.01-B03.08"], **(terrain or {})}, places=places, **keys)


def moving(position):
    return Play(position.but(phase="movement").with_state(opened=True))


def border(*units, places=None, **keys):
    """A lane one hex wide, with China in rows 29 and 30, and hills to the south of it."""
    places = {
        "china": ["B01.29-B01.30"],
        "north-korea": ["B01.10-B01.28"],
        "communist-source": ["B01.30"],
        **(places or {}),
    }
    return table(*units, corners=("B01.01", "B01.30"), ground="hills", places=places, **keys)


def answer(play, verb, *units, hex_=None, number=0):
    """For counters whose ids hold spaces."""
    ruling = play.answer(Pick(verb, units, (hex_,) if hex_ else (), number))
    assert ruling.value, ruling.faults
    play.read_on()
    return play


def through(position, *dice):
    """Plays one phase in the usual way, with these dice and then 7s."""
    play, dice = Play(position, phases=1), list(dice)
    while play.pending:
        if isinstance(play.pending, Roll):
            play.throw(dice.pop(0) if dice else min(7, max(play.pending.outcomes)))
        else:
            play.do(next(verb for verb in ("delay", "default", "done") if verb in play.verbs))
    return play


def faults(answer_):
    return {reason.rule for reason in answer_.reasons if reason.fault}


def lines(holders, **keys):
    """Two hexes to a line, given from north to south as U, C, or - for one each."""
    places = {name: [f"B01.{8 - n:02d}", f"B02.{8 - n:02d}"] for n, name in enumerate(VICTORY_LINES)}
    ours = [h for mark, hexes in zip(holders, places.values(), strict=True) for h in hexes[: "U-C".index(mark)]]
    return table(places=places, control={"Communist": ours}, **keys)
