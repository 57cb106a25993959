"""Small Forgotten War positions, and short ways to play them.

The map is sheet B. Rows run north; B03.03 touches B03.04, B04.03, B04.02, B03.02, B02.02 and B02.03.
"""

import json

from tests.games.inchon.table import Play as Play
from tests.games.inchon.table import ask as ask
from tutor.files.reading import parse_scenario
from tutor.games.forgotten_war.model.series.charts import COLUMNS

LANE = ("B01.01", "B01.30")
"""The corners of a map one hex wide."""


def un(id_, hex_, type_="infantry", **fields):
    return {"id": id_, "side": "UN", "hex": hex_, "type": type_, **fields}


def red(id_, hex_, type_="infantry", **fields):
    return un(id_, hex_, type_, side="Communist", **fields)


def column(first, last):
    return [f"B01.{row:02d}" for row in range(first, last + 1)]


def table(*units, corners=("B01.01", "B08.08"), result=None, **keys):
    """A position. Keys of the map and of the file are given alike; `result` fills the whole combat table."""
    board = {key: keys.pop(key) for key in ("ground", "terrain", "hexsides", "routes", "places") if key in keys}
    file = {"game": "forgotten-war", "map": {"corners": corners, **board}, "units": units, "rolls": False, **keys}
    if result:
        file["charts"] = {"combat": f"roll,{','.join(COLUMNS)}\n1{f',{result}' * len(COLUMNS)}\n"}
    return parse_scenario(json.dumps(file)).position


def verbs(play):
    return {offer.verb for offer in play.pending.offers}


def cited(play):
    return {reason.rule for entry in play.log for reason in entry.reasons}


def tokens(play, side="UN"):
    return sum(unit.tokens for unit in play.position.of(side))
