"""Drills on reading the booklet's tables, and the Attrition Table."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.booklet.calendar import DATES, spoken
from tutor.games.forgotten_war.model.booklet.charts import label, row_for
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.landing_table import GUNFIRE_NEEDED
from tutor.games.forgotten_war.rules.booklet.perimeter import PPZ_FROM, PPZ_TO
from tutor.games.forgotten_war.rules.booklet.repls import LATE_WAR_BONUS
from tutor.games.forgotten_war.rules.series.attrition import BIG_STACK_MODIFIER, BIG_STACK_STEPS
from tutor.games.forgotten_war.teaching.drills.sector import Sector, depleted

_NEW_YEAR = date(1951, 1, 1)


def _front(brief: Brief, days: list[date]) -> Sector:
    """A quiet stretch of the front, on one of these days."""
    sector = Sector(brief, 6, 4, COMMUNIST)
    sector.day = sector.pick(days)
    sector.way_across()
    sector.hills(2)
    sector.regiment(UN, sector.spot((5, 6)))
    sector.division(COMMUNIST, sector.spot((1, 2)))
    return sector


def _column(position: Pos, chart: str, column: str) -> str:
    return "; ".join(f"{label(row)}: {cells[column].value}" for row, cells in position.charts[chart].rows.items())


@maker(
    "weather",
    "result",
    "weather-is-the-same-all-year",
    "Find the month first.",
    "Low rolls ground the planes.",
    tries=2,
)
def weather(brief: Brief) -> Iterator[Draft]:
    months = brief.random.choice(((8,), (1, 2, 3)))
    sector = _front(brief, [day for day in DATES if day.month in months])
    position = sector.position("movement")
    table = f"No Flight comes on these rolls. {_column(position, 'weather', 'no-flight')}."
    for roll in brief.random.sample(range(1, 7), 6):
        yield (
            position,
            {"roll": roll},
            f"On {spoken(sector.day)} the weather die shows {roll}. What is the weather? {table}",
        )


@maker(
    "supply-roll",
    "sp",
    "supply-ignores-the-perimeter no-ppz-lasts-for-ever",
    "The date and the perimeter pick the column.",
    "The perimeter counts only from 5 August to 29 September.",
    tries=2,
)
def supply(brief: Brief) -> Iterator[Draft]:
    late = brief.aim[0].name == "no-ppz-lasts-for-ever"
    first, last = (date(1950, 10, 1), date(1950, 11, 15)) if late else (date(1950, 8, 8), PPZ_TO)
    sector = _front(brief, [day for day in DATES if first <= day <= last])
    position, roll = sector.position("reinforcement").with_state(ppz="abandoned"), sector.number(2, 12)
    chart = position.charts["communist-supply"]
    cells = chart.rows[row_for(chart, roll)]
    row = listed(f"{figure(cells[name].value)} under {label(name)}" for name in ("june-sept", "no-ppz", "october-on"))
    words = f"The Communists abandoned the Pusan Perimeter on {spoken(PPZ_FROM)}, and it is now {spoken(sector.day)}."
    yield position, {"roll": roll}, f"{words} They roll {roll} for supply. How many SP arrive? That row has {row}."


@maker(
    "repl-roll",
    "pax",
    "repls-get-no-bonus",
    "Look at the year.",
    f"In 1951, add {LATE_WAR_BONUS} to the roll.",
    tries=2,
)
def repls(brief: Brief) -> Iterator[Draft]:
    sector = _front(brief, [day for day in DATES if day >= _NEW_YEAR])
    position = sector.position("reinforcement")
    table = f"The table: {_column(position, 'communist-repls', 'communist')}."
    for roll in brief.random.sample(range(2, 13), 11):
        asked = f"On {spoken(sector.day)} the Communists' dice for Repls show {roll}. How many Pax arrive?"
        yield position, {"side": COMMUNIST, "roll": roll}, f"{asked} {table}"


@maker(
    "landing",
    "drm",
    "north-is-no-harder any-gunfire-helps-a-landing",
    "Take off 2 for each of an enemy next to the beach, the north, and 1951.",
    f"Add 1 for a load of Marines only, and 1 for {GUNFIRE_NEEDED} or more points of gunfire.",
    tries=2,
)
def landing(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief, 6, 5, UN)
    sector.day = sector.pick((date(1950, 9, 15), date(1950, 10, 19), date(1951, 4, 12)))
    beach = sector.pick(sector.coast())
    north, marines, watched = sector.needs("north-is-no-harder", otherwise=0.2), sector.chance(0.5), sector.chance(0.4)
    gunfire = sector.pick((20, 34, 46) if brief.wants("any-gunfire-helps-a-landing") else (0, 0, 54))
    sector.regiment(UN, beach, nation="usmc" if marines else "us")
    sector.regiment(COMMUNIST, sector.pick(sector.ring(beach, *((1, 1) if watched else (2, 3)))))
    words = (
        f"On {spoken(sector.day)} {'a Marine' if marines else 'an Army'} regiment lands in {beach}, "
        f"{'north' if north else 'south'} of the 38th Parallel. Ships in range have {gunfire} points of gunfire, "
        "and no carrier is near. What is added to the landing roll? It may be below 0."
    )
    arguments = {
        "terrain": "open",
        "enemy_adjacent": watched,
        "north": north,
        "all_marine": marines,
        "gunfire": gunfire,
    }
    yield sector.position("movement"), arguments, words


@maker(
    "attrition",
    "steps",
    "big-stacks-starve-no-faster",
    "Count the steps that are out of supply.",
    f"With {BIG_STACK_STEPS} or more, add {BIG_STACK_MODIFIER} to the roll.",
    tries=2,
)
def attrition(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief, 6, 5, COMMUNIST)
    pocket, rating = sector.middle(), sector.number(2, 4)
    sector.hills(2)
    stack = [sector.division(COMMUNIST, pocket, ar=rating, strength=Fraction(12), oos=True) for _ in range(2)]
    for hex_ in sector.shuffled(sector.around(pocket))[:3]:
        sector.regiment(UN, hex_)
    position = sector.position("supply")
    starts: dict[str, str] = {}
    for row, cells in position.charts["attrition"].rows.items():
        starts.setdefault(str(cells[f"AR {rating}"].value), row)
    table = f"Steps lost at AR {rating}: {listed(f'{loss} from a total of {row}' for loss, row in starts.items())}."
    for roll in brief.random.sample(range(2, 11), 9):
        words = f"The stack in {pocket} is out of supply.{depleted(stack)} Its attrition dice show {roll}."
        yield position, {"hex": pocket, "roll": roll}, f"{words} How many steps does it lose? {table}"


TOPIC = Topic("tables", "Reading the tables", (weather, supply, repls, landing, attrition))
