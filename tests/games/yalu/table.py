"""Small Yalu positions, and short ways to play them."""

import json

from tests.games.inchon.table import Play, pick
from tutor.files.reading import parse_scenario
from tutor.games.yalu.model.charts import COLUMNS, WEATHERS

__all__ = ["Play", "pick"]

# The tests' own values, so that nothing rests on the shipped stand-ins. The Communist costs are the rulebook's.
CHARTS = {
    "terrain": "terrain,communist,un-division,un-other,defensive-fire,assault,bombardment\n"
    "clear,1,1,1,0,0,0\nrough,2,2,2,0,1,1\nmountain,3,4,4,1,2,2\nroad,1,1/2,1/3,0,0,0\nriver,1,2,2,-1,0,0\nbridge,0,0,0,-2,0,0\n",
    "weather-effects": "weather,defensive-air,offensive-air,river-times,communist-mp-lost,communist-rail-lost,"
    "communist-drm,un-mp-lost,un-rail-lost,un-drm\n"
    + "".join(
        f"{weather},1,3,1,0,0,0,0,0,0\n" for weather in WEATHERS if weather not in ("subfreezing-overcast", "flood")
    )
    + "subfreezing-overcast,1,2,0,0,0,0,0,0,0\nflood,0,0,2,2,6,1,3,12,0\n",
    "morale": "unit,division,regiment,battalion\nus,8,7,6\nrok,6,5,4\npva,8,8,8\n",
    "surprise": "unit,division,smaller\nus,2,3\nrok,4,4\n",
    "bombardment": "roll,1,2,3,5,7\n1,N,N,N,N,D\n2,none,N,N,N,N\n3,none,none,N,N,N\n4,none,none,none,none,none\n",
}
COLUMN = ("0101", "0130")
"""The corners of a map one hex wide."""
WIDE = ("0101", "1616")
"""0808 is more than six hexes from every edge."""


def un(id_, hex_, nation="US", size="division", cf=4, **fields):
    return {"id": id_, "side": "UN", "hex": hex_, "nation": nation, "size": size, "cf": cf, **fields}


def red(id_, hex_, cf=4, **fields):
    return {"id": id_, "side": "Communist", "hex": hex_, "cf": cf, **fields}


def gun(id_, hex_, type_="artillery", cf=1, **fields):
    return un(id_, hex_, size="battalion", cf=cf, type=type_, **fields)


def line(first, last, column="01"):
    return [f"{column}{row:02}" for row in range(first, last + 1)]


def table(*units, game="yalu", corners=("0101", "0808"), result=None, turn=7, **keys):
    """A position. Keys of the map and of the file are given alike; `result` fills the whole combat table."""
    board = {key: keys.pop(key) for key in ("ground", "terrain", "hexsides", "routes", "places") if key in keys}
    charts = CHARTS | keys.pop("charts", {})
    if result:
        charts["combat"] = f"roll,{','.join(COLUMNS)}\n" + "".join(
            f"{roll}{f',{result}' * len(COLUMNS)}\n" for roll in (2, 3)
        )
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    file = {"game": game, "turn": turn, "map": {"corners": corners, **board}, "units": units, "charts": charts, **keys}
    return parse_scenario(json.dumps(file)).position


def ask(position, question, **arguments):
    """Units and hexes that come in lists are given as one string."""
    lists = ("attackers", "targets", "defenders", "support", "surprised", "path")
    arguments = {key: tuple(value.split()) if key in lists else value for key, value in arguments.items()}
    return position.game.questions[question].answer(position, **arguments)


def faults(answer):
    return {reason.rule for reason in answer.reasons if reason.fault}


def phase(name, *units, side="Communist", phases=None, **keys):
    return Play(table(*units, phase=name, side=side, **keys), phases=phases)


def assault(result, *units, attackers="a", target="0404", **keys):
    """An attack that draws no defensive fire, played up to the choice of what fires."""
    play = phase("designation", *units, result=result, air=0, **keys).do("attack", attackers, target).do("done")
    return play.until(play.position.side, "assault").do("fire", attackers, target)
