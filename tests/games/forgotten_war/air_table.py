"""Planes and bases on a small map. Columns 1 to 3 are sea; the UN has bases in B05.01 and B05.07, the enemy in B08.01."""

from tests.games.forgotten_war.table import Play, red, table, un

HOME, OTHER, THEIRS, JAPAN = "B05.01", "B05.07", "B08.01", "B01.01"


def fighter(id_, hex_=HOME, make=un, **fields):
    return make(id_, hex_, "aircraft", **{"air": 5, "strength": 5, "range": 60, **fields})


def bomber(id_, hex_=HOME, make=un, **fields):
    return fighter(id_, hex_, make, **{"role": "tactical", "air": 2, "defence-only": True, **fields})


def transport(id_="T", hex_=HOME, **fields):
    """It lifts 2T, or 4T at half range."""
    return bomber(id_, hex_, **{"role": "transport", "air": 0, "strength": 0, "capacity": "1/2", **fields})


def mig(id_="MiG", hex_=THEIRS, **fields):
    return fighter(id_, hex_, red, **fields)


def dump(hex_=HOME, sp=3):
    return un("D", hex_, "supply", sp=sp)


def skies(*units, **keys):
    usual = {
        "terrain": {"sea": ["B01.01-B03.08"]},
        "markers": {"air-base-1": [HOME, OTHER, THEIRS]},
        "control": {"Communist": [THEIRS]},
        "side": "UN",
        "phase": "movement",
        "opened": True,
    }
    return table(*units, **usual | keys)


def flying(*units, **keys):
    """With a unit that could still move, so that the phase waits after the mission."""
    return Play(skies(*units, un("idle", "B04.08"), **keys))


def bombing(*units, **keys):
    return Play(skies(*units, fighter("spare"), segment="barrage", **keys))


def tokens_in(play, hex_):
    return sum(unit.tokens for unit in play.position.at(hex_))
