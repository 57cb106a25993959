"""Drills on each side's strength, the odds and the die modifier."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import listed, signed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.militia import CITY_MILITIA, URBAN_MILITIA
from tutor.games.korea95.rules.odds import CITY_MODIFIER, COMBINED_ARMS_MODIFIER, assess, terrain_line
from tutor.games.korea95.rules.stacking import top_unit
from tutor.games.korea95.rules.strength import LONE_ARTILLERY_DEFENCE
from tutor.games.korea95.teaching.drills.skirmish import Skirmish, two_divisions, type_words
from tutor.games.korea95.teaching.drills.table import DIVISION, Table

_ROUNDING = ("halves-round-down", "halves-round-up")
_CROSSING = ("bridge-spares-attackers", "river-halves-support", "halved-only-once", *_ROUNDING)
_ATTACK = f"{' '.join(_CROSSING)} mdl-is-only-a-border"
_UNSUPPLIED = ("halved-only-once", "unsupplied-defend-in-full")
_GUNS = ("lone-guns-defend-in-full", "guns-always-defend-with-one")
_DEFENCE = f"militia-only-when-alone {' '.join(_GUNS)} retreated-units-defend unsupplied-defend-in-full"
_HALVE = "Halve each attacker for a river or the MDL, and again if it is unsupplied. Keep the fractions."
_SUPPORT = "No hexside halves support."
_TOWN = (
    f"Militia adds {CITY_MILITIA} in a city and {URBAN_MILITIA} in an urban hex. "
    f"Artillery with no other type of unit defends with {LONE_ARTILLERY_DEFENCE}."
)
_WEAKENED = "Halve a defender that is unsupplied, and again for chemicals unless it is a helicopter."


def _skirmish(brief: Brief) -> Skirmish:
    # Chemicals bring a helicopter, whose supply would be a second puzzle in a fight off the road.
    gas = brief.wants("chemicals-halve-helicopters") and brief.aim[0].name not in _UNSUPPLIED
    table = Table(brief, side=NORTH if gas else "")
    # Unsupplied support and cut-off militia are read both ways, so a fight off the road has neither.
    on_the_road = gas or brief.aim[0].name in ("river-halves-support", "militia-only-when-alone")
    adrift = not on_the_road and table.needs(*_UNSUPPLIED, otherwise=0.1)
    fight = Skirmish(table, adrift=adrift)
    if table.needs("mdl-is-only-a-border", otherwise=0.1):
        table.river("mdl", fight.posts[0], fight.target)
    elif table.needs(*_CROSSING, otherwise=0.3):
        table.river("river", fight.posts[0], fight.target)
    division = DIVISION[table.side]
    by_level = {1: [division], 2: [division, table.pick((division, "mech"))], 3: [division, division, "mech"]}
    fight.attack_with(*by_level[table.level])
    if not adrift and table.needs("river-halves-support", otherwise=0.25):
        fight.arguments["support"] = (fight.add_support().id,)

    if brief.wants("lone-guns-defend-in-full"):
        fight.defend_with("gun")
    else:
        fight.defend_with(table.pick(("foot", "mech")))
        if table.needs("guns-always-defend-with-one", otherwise=0.15):
            fight.defend_with("gun")
        elif table.needs("retreated-units-defend", otherwise=0.1):
            fight.add_fugitive()
    if gas:
        fight.defend_with("a/2")
        corps = table.put(NORTH, "mech-corps", fight.rear())
        fight.arguments["chemical"] = corps.id
        fight.words.append(f"{corps.id} gives no support, but makes its chemical attack.")
    elif not adrift and table.needs("militia-only-when-alone", otherwise=0.2):
        table.town(table.foe, table.pick(("city", "urban")), fight.target)
    return fight


@maker("attack", "attack", _ATTACK, _HALVE, _SUPPORT, tries=5)
def attack_strength(brief: Brief) -> Iterator[Draft]:
    yield _skirmish(brief).draft("What is the attack's strength?")


@maker(
    "attack",
    "defence",
    f"{_DEFENCE} chemicals-halve-helicopters",
    _TOWN,
    _WEAKENED,
    "A unit that retreated into the hex adds nothing.",
    tries=5,
)
def defence_strength(brief: Brief) -> Iterator[Draft]:
    yield _skirmish(brief).draft("What is the defence's strength?")


@maker(
    "attack",
    "odds",
    "odds-to-the-nearest bridge-spares-attackers mdl-is-only-a-border militia-only-when-alone lone-guns-defend-in-full",
    _HALVE,
    _TOWN,
    "Divide the larger total by the smaller, and round in the defender's favour.",
    tries=5,
)
def the_odds(brief: Brief) -> Iterator[Draft]:
    yield _skirmish(brief).draft("What are the odds, such as 2:1 or 1:2?")


def _second_stack(table: Table) -> list[str]:
    if table.needs("combined-arms-add-up", otherwise=0.2):
        return ["mech", "arms", "arms"]
    kind = table.pick(("foot", "mech"))
    return [kind] if table.level > 1 else []


@maker(
    "attack",
    "drm",
    "city-adds-one combined-arms-add-up any-attacker-leads",
    "Take the unit type from the top of an attacking stack. Combined arms count as armor.",
    f"A city subtracts {-CITY_MODIFIER}. Combined arms add {COMBINED_ARMS_MODIFIER}, however many attack.",
    tries=5,
)
def die_modifier(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, side=NORTH)
    fight = Skirmish(table)
    if table.needs("any-attacker-leads", otherwise=0.3):
        fight.attack_with("foot", table.pick(("tank", "mech")), stacked=True)
    else:
        fight.attack_with("foot")
    for kind in _second_stack(table):
        fight.attackers.append(table.put(NORTH, kind, fight.posts[1]))
    fight.defend_with(table.pick(("para", "airmobile", "commando", "tank")))
    if table.needs("city-adds-one", otherwise=0.3):
        table.town(SOUTH, "city", fight.target)
    position, arguments, prompt = fight.draft("")
    tops = listed(ids(filter(None, (top_unit(position, h, NORTH) for h in fight.posts))))
    chart = type_words(position, fight.attackers, fight.target)
    yield position, arguments, f"{prompt}On top: {tops}. {chart} What is the best total die modifier that it can have?"


@maker(
    "table",
    "result",
    "one-odds-line modifiers-run-backwards",
    "Find the odds on the line for the defender's terrain. That gives the column of the Combat Results Table.",
    "Add the modifier to the die, and read that row. High is good for the attacker.",
    tries=5,
)
def the_result(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    fight = Skirmish(table)
    fight.attack_with(*two_divisions(table))
    fight.defend_with(table.pick(("tank", "mech", "commando")))
    if table.needs("one-odds-line", otherwise=0.3):
        table.terrain[fight.target] = table.pick(("broken", "rugged", "mountain"))
    if table.needs("modifiers-run-backwards", otherwise=0.3):
        table.town(table.foe, "city", fight.target)
    position, arguments, words = fight.draft("")
    found = assess(position, Battle(arguments["attackers"], fight.target))
    for roll in table.random.sample(range(1, 7), 2):
        prompt = (
            f"{words}The odds are {found.odds}, the terrain is {terrain_line(position, fight.target)}, the modifier is "
            f"{signed(found.drm)} and the die shows {roll}. Open the charts: what is the result?"
        )
        given = {"attack": found.odds.attack, "defence": found.odds.defence, "drm": found.drm}
        yield position, {"hex": fight.target, "roll": roll, **given}, prompt


TOPIC = Topic("odds", "Odds", (attack_strength, defence_strength, the_odds, die_modifier, the_result))
