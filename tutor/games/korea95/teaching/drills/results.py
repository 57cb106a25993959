"""Drills on the losses that a result calls for, and on advances."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.position import ids
from tutor.engine.words import listed, spelled
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.rules.advance import ADVANCE_AFTER_DE
from tutor.games.korea95.teaching.drills.skirmish import Skirmish
from tutor.games.korea95.teaching.drills.table import DIVISION, Table, supply_words

_PRINTED = (
    "Use printed values. Count militia, but not support or a unit that retreated into the hex. Only whole units go."
)
_CODES = (
    "For AE and AX the attacker matches the defenders' total. For EX the smaller side goes, and the other matches it."
)
_ADVANCES = "advance-one-hex only-attackers-advance advance-any-way advance-over-rivers"
_FAR = f"D1, D2 and D3 allow as many hexes, and DE allows {spelled(ADVANCE_AFTER_DE)}."
_ORDER = "An attacker enters the defenders' hex first. A unit next to the attackers enters one of their hexes, and then that one."
_RIVER = "An unbridged river may be crossed only into the defenders' hex."
_BRIGADES = {NORTH: ("tank", "mech", "arms"), SOUTH: ("tank", "commando", "para")}


def _costly(brief: Brief, result: str, whose: str) -> Draft:
    adrift = brief.wants("losses-by-halved-values")
    table = Table(brief, side=NORTH if adrift or brief.wants("exchange-takes-every-defender") else "")
    fight = Skirmish(table, adrift=adrift)
    if brief.wants("exchange-takes-every-defender"):
        fight.attack_with(*(["foot", "tank"] if table.level > 1 else ["foot"]))
        fight.defend_with(table.pick(("foot", "mech")), table.pick(("gun", "tank", "commando")))
    else:
        # Commandos need no supply, so that only the defender is halved. Small units let close debts cost differently.
        small_change = table.random.sample(_BRIGADES[table.side], 2)
        fight.attack_with(*(["commando"] * 4 if adrift else [DIVISION[table.side]] * 2 + small_change))
        fight.defend_with(table.pick(("mech", "foot")))
        if table.needs("retreated-units-defend", otherwise=0.15):
            fight.add_fugitive()
        elif table.chance(0.25 * table.level):
            fight.defend_with("gun")
    if table.needs("militia-only-when-alone", otherwise=0.25):
        table.town(table.foe, table.pick(("city", "urban")), fight.target)
    if table.chance(0.3 * (table.level - 1)):
        fight.add_support()
    position, words = fight.laid()
    fed = supply_words(position, (*fight.attackers, *position.at(fight.target)))
    side = table.side if whose == "attacker" else table.foe
    prompt = f"{words} {fed} The result is {result}. "
    prompt += f"If the {side} loses as little as it can, what do the printed values of its lost units add up to?"
    return position, {"attackers": ids(fight.attackers), "target": fight.target, "result": result}, prompt


@maker(
    "losses",
    "attacker-loses",
    "ae-takes-every-attacker losses-by-halved-values militia-only-when-alone retreated-units-defend",
    _CODES,
    _PRINTED,
)
def attackers_loss(brief: Brief) -> Iterator[Draft]:
    result = "AE" if brief.wants("ae-takes-every-attacker") else brief.random.choice(("AE", "AX", "EX"))
    yield _costly(brief, result, "attacker")


@maker("losses", "defender-loses", "exchange-takes-every-defender ax-is-an-exchange", _CODES, _PRINTED)
def defenders_loss(brief: Brief) -> Iterator[Draft]:
    yield _costly(brief, "AX" if brief.aim[0].name == "ax-is-an-exchange" else "EX", "defender")


@maker(
    "losses",
    "legal",
    "support-pays-losses ae-takes-every-attacker",
    "Only units that were next to the defenders and attacked can be lost.",
    "Their printed values must come to the defenders' total, or more.",
)
def may_these_pay(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, side=NORTH)
    fight = Skirmish(table)
    fight.attack_with("foot", "foot", *table.random.sample(("mech", "arms"), table.level - 1))
    fight.defend_with(table.pick(("airmobile", "mech", "tank")))
    gun, by_gun = fight.add_support(), brief.aim[0].name == "support-pays-losses"
    position, words = fight.laid()
    if by_gun:
        lose = [gun, *table.random.sample(fight.attackers, table.random.randint(0, 1))]
        result = table.pick(("AX", "EX", "AE"))
    else:
        lose, result = table.random.sample(fight.attackers, table.random.randint(1, 2)), "AE"
    arguments = {"attackers": ids(fight.attackers), "target": fight.target, "result": result, "lose": ids(lose)}
    yield position, arguments, f"{words} The result is {result}. May the North pay by losing just {listed(ids(lose))}?"


def _breakthrough(brief: Brief) -> tuple[Skirmish, Unit, str]:
    """The unit that may advance, and the result. The defenders have gone."""
    table = Table(brief)
    fight = Skirmish(table)
    fight.attack_with(*[DIVISION[table.side]] * min(table.level, 2))
    unit, follows = fight.attackers[0], table.needs("only-attackers-advance", otherwise=0.3)
    if follows:
        unit = table.put(table.side, "mech", fight.rear())
        fight.words.append(f"{unit.id} has not fought in this phase.")
    result = table.pick(("D2", "D3", "DE") if follows else ("D2",))
    beyond = table.behind(table.foe, fight.target, table.around(fight.target))
    if table.needs("advance-over-rivers", otherwise=0.3):
        table.river("river", fight.target, table.pick(beyond))
    if result != "DE":
        fled = table.ring(fight.target, int(result[1]), int(result[1]))
        table.put(table.foe, DIVISION[table.foe], table.pick(table.behind(table.foe, beyond[0], table.empty(fled))))
    fight.words.append(f"The result is {result}, and the defenders have {'gone' if result == 'DE' else 'retreated'}.")
    return fight, unit, result


@maker("advances", "hexes", _ADVANCES, _FAR, _ORDER, _RIVER, "The stacking limits apply where it ends.")
def where_may_it_advance(brief: Brief) -> Iterator[Draft]:
    fight, unit, result = _breakthrough(brief)
    position, words = fight.laid()
    arguments = {"unit": unit.id, "attackers": ids(fight.attackers), "target": fight.target, "result": result}
    yield position, arguments, f"{words} Pick every other hex where {unit.id} could end an advance."


@maker("advance", "legal", _ADVANCES, _FAR, _ORDER, _RIVER)
def may_it_advance(brief: Brief) -> Iterator[Draft]:
    fight, unit, result = _breakthrough(brief)
    table, (position, words) = fight.table, fight.laid()
    lead = (fight.target,) if unit in fight.attackers else (fight.posts[0], fight.target)
    onward = (*lead, table.pick(table.free(h for h in table.around(fight.target) if h != unit.hex)))
    for path in table.random.sample([lead, onward, table.walk(unit.hex, 2)], 3):
        arguments = {"unit": unit.id, "path": path, "attackers": ids(fight.attackers), "target": fight.target}
        yield (
            position,
            {**arguments, "result": result},
            f"{words} May {unit.id} advance {route_words((unit.hex, *path))}?",
        )


TOPIC = Topic(
    "results",
    "Results and advances",
    (attackers_loss, defenders_loss, may_these_pay, where_may_it_advance, may_it_advance),
)
