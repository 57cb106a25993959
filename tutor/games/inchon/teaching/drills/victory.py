"""Drills on taking Seoul, and on the score."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import listed, spelled
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, UN
from tutor.games.inchon.rules.victory import KIMPO_VP, LEVELS, NORTHERN_VP, SEOUL_HEXES_NEEDED, SUWON_VP
from tutor.games.inchon.teaching.drills.objectives import CITY, SOGANG, lay_ending, lay_seoul
from tutor.games.inchon.teaching.drills.table import Table

_VALUES = (
    f"Kimpo is worth {KIMPO_VP} and Suwon {SUWON_VP}. Suwon Airfield and each northern hex are worth {NORTHERN_VP}."
)


@maker(
    "victory",
    "seoul",
    "three-hexes-take-seoul any-four-take-seoul sogang-is-seoul control-needs-a-garrison",
    f"The UN must control the capitol and {spelled(SEOUL_HEXES_NEEDED)} other hexes of Seoul.",
    "Sogang is not Seoul, and a hex needs no garrison.",
    tries=1,
)
def is_seoul_taken(brief: Brief) -> Iterator[Draft]:
    table, aim = Table(brief), brief.aim[0].name
    others = table.random.sample(CITY[1:], 4)
    held = others if aim == "any-four-take-seoul" else [CITY[0], *others[:2]]
    lay_seoul(table, [*held, SOGANG] if aim == "sogang-is-seoul" else held)
    story = "The UN has entered only the hexes that it stands in."
    if aim == "control-needs-a-garrison":
        table.control[others[2]] = UN
        story = f"The UN has also marched through {others[2]}, and left it empty."
    table.put(NKPA, "foot", CITY[0] if aim == "any-four-take-seoul" else others[3])
    table.way("road", table.spot((1, 1)), SOGANG, CITY[0])
    table.scenery(towns=0)
    yield table.position(), {}, f"The capitol is {CITY[0]}, and Sogang {SOGANG}. {story} Has it taken Seoul?"


@maker(
    "victory",
    "points",
    "airfields-score-alike control-needs-a-garrison zones-take-hexes",
    "Add Seoul's figure to those of the objectives that the UN controls.",
    _VALUES,
    tries=2,
)
def score(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    turn = table.random.randint(7, LAST_TURN)
    story = lay_ending(table, turn)
    yield table.position().but(turn=turn), {}, f"{story} How many victory points has the UN?"


@maker(
    "victory",
    "level",
    "seoul-always-wins control-needs-a-garrison zones-take-hexes",
    _VALUES,
    f"The levels change at {listed(level.least_points for level in reversed(LEVELS[:-1]))} points.",
    tries=1,
)
def level(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    turn = (
        table.random.randint(11, LAST_TURN) if brief.aim[0].name == "seoul-always-wins" else table.random.randint(4, 7)
    )
    story = lay_ending(table, turn)
    yield table.position().but(turn=turn), {}, f"{story} What is the result?"


TOPIC = Topic("victory", "Victory", (is_seoul_taken, score, level))
