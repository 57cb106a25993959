"""The battle calculator: section 7 on a few typed totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.calculator import Entries, Field, Number, OneOf, Section, Throw, Tick, Values, Verdict, Worked
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import fault
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit, UnitType, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.air_points import BUILT_UP_AIR_LIMIT, JOINT_TEAM_ROLLS
from tutor.games.korea95.rules.attack import Battle, defending_militia
from tutor.games.korea95.rules.odds import Assessment, assess, read_table
from tutor.games.korea95.rules.results import losses_due
from tutor.games.korea95.rules.support import support_barred
from tutor.kit.calculators import SEPARATE_GROUPS, Battlefield, battlefield, group_name

OPENING = (OneOf("side", "Attacker", {NORTH: NORTH, SOUTH: SOUTH}),)
_TYPES = {"infantry": "Infantry", "mechanized": "Mechanized", "armor": "Armor", "commando": "UW"}
_GROUND = {"open": "Open", "broken": "Broken", "rugged": "Rugged", "mountain": "Mountain"}
_TOWNS = {"": "None", "city": "City", "urban": "Urban"}
_FAR = "4818"


def _once_a_side(side: str) -> Iterator[Field]:
    yield Number("support", "Artillery and naval" if side == SOUTH else "Artillery support")
    yield Number("weak support", "Unsupplied artillery support", rare=True)
    if side == SOUTH:
        yield Number("air", "Air points", BUILT_UP_AIR_LIMIT)
        yield Tick("joint", "US Army helicopter, on an air roll of 1 or 2", rare=True)


def _top(side: str, more: dict[str, str]) -> OneOf:
    return OneOf("top", "Top unit", _TYPES | ({"helicopter": "Helicopter"} if side == SOUTH else {}) | more)


def sections(position: Pos, opening: Values) -> list[Section]:
    side, enemy = opening["side"], enemy_of(opening["side"])
    strength, unsupplied = Number("cf", "Strength", needed=True), Tick("unsupplied", "Unsupplied")
    attackers: list[Field] = [strength, Tick("river", "Across a river"), Tick("mdl", "Across the MDL"), unsupplied]
    defenders: list[Field] = [strength, unsupplied, Tick("displaced", "Displaced", rare=True)]
    specials: list[Field] = []
    if side == NORTH:
        specials = [Tick("arms", "Combined arms brigade"), Tick("chemical", "Chemicals")]
        defenders.append(Tick("helicopters", "All helicopters", rare=True))
    else:
        attackers.append(Tick("landing", "Landing from the sea", rare=True))
    place: list[Field] = [
        OneOf("terrain", "In", _GROUND),
        OneOf("town", "Town", _TOWNS),
        Tick("taken", "No militia", rare=True),
    ]
    return [
        Section(
            "attack", "Attack", [*attackers, *_once_a_side(side), *specials, _top(side, {})], attackers, SEPARATE_GROUPS
        ),
        Section(
            "defence",
            "Defence",
            [*defenders, *_once_a_side(enemy), _top(enemy, {"artillery": "Only artillery"}), *place],
            defenders,
            f"{SEPARATE_GROUPS} Militia is added for you: alone, give a strength of 0. "
            "With only artillery, give each counter a group (7.4).",
        ),
    ]


def _unit(name: str, side: str, hex_: Hex, type_: UnitType, cf: int = 0, supplied: bool = True) -> Unit:
    """The unseen map has no roads, so a unit is supplied only by being marked so."""
    return Unit(id=name, side=side, hex=hex_, type=type_, cf=cf, supplied_by="air-supply" if supplied else None)


def _present(side: str, hex_: Hex, role: str, group: Values) -> Iterator[Unit]:
    """Counters that matter only for their type. They are unsupplied, or a helicopter would supply its stack."""
    if group["top"] != "artillery":
        yield _unit(f"the {role}'s unit", side, hex_, group["top"], supplied=False)
    if group.get("arms"):
        yield _unit("the brigade", side, hex_, "combined-arms")
    if group.get("joint"):
        yield replace(_unit("The helicopter", side, hex_, "helicopter", supplied=False), service="us-army")


def _guns(side: str, name: str, group: Values) -> list[Unit]:
    guns = (
        _unit(name, side, _FAR, "artillery", group["support"]),
        _unit(f"Unsupplied {name.lower()}", side, _FAR, "artillery", group["weak support"], supplied=False),
    )
    return [gun for gun in guns if gun.cf]


def _attackers(side: str, field: Battlefield, groups: Sequence[Values]) -> Iterator[Unit]:
    for number, group in enumerate(groups):
        name = group_name("Attacker", number)
        unit = _unit(name, side, field.around[number], "infantry", group["cf"], not group["unsupplied"])
        yield replace(unit, landing=field.target if group.get("landing") else None)


def _defenders(side: str, field: Battlefield, groups: Sequence[Values]) -> Iterator[Unit]:
    usual: UnitType = "artillery" if groups[0]["top"] == "artillery" else "infantry"
    for number, group in enumerate(groups):
        type_: UnitType = "helicopter" if group.get("helicopters") else usual
        unit = _unit(group_name("Defender", number), side, field.target, type_, group["cf"], not group["unsupplied"])
        if unit.cf:
            yield replace(unit, displaced=group["displaced"])


def _field(position: Pos, side: str, attack: Sequence[Values], defence: Values) -> Battlefield:
    field = battlefield(position.game.grid, "4213", ("4011", _FAR), "open")
    field = field.with_terrain(field.target, defence["terrain"])
    if defence["town"]:
        owner = side if defence["taken"] else enemy_of(side)
        field = field.with_places({f"{owner.lower()}-{defence['town']}": [field.target]})
    crossed = zip(field.around, attack, strict=False)
    return field.with_crossings((hex_, kind) for hex_, group in crossed for kind in ("river", "mdl") if group[kind])


def work_out(position: Pos, opening: Values, entries: Entries) -> Worked:
    side, enemy = opening["side"], enemy_of(opening["side"])
    ours, theirs = entries["attack"][0], entries["defence"][0]
    field = _field(position, side, entries["attack"], theirs)
    attackers = [*_present(side, field.around[0], "attacker", ours), *_attackers(side, field, entries["attack"])]
    defenders = list(_defenders(enemy, field, entries["defence"]))
    if defenders:
        defenders[:0] = _present(enemy, field.target, "defender", theirs)
    own, hostile = _guns(side, "Artillery", ours), _guns(enemy, "Defending artillery", theirs)
    position = position.but(board=field.board, side=side, phase="combat").with_state(air_roll=JOINT_TEAM_ROLLS[0])
    position = position.with_units([*attackers, *defenders, *own, *hostile])
    if not (ours["cf"] and (defenders or defending_militia(position, field.target, enemy))):
        return Worked(
            position, None, reasons=[fault("7", "A battle needs attackers, and a unit or militia to defend.")]
        )
    battle = Battle(
        ids(attackers),
        field.target,
        ids(own),
        ours.get("air", 0),
        ids(hostile),
        theirs.get("air", 0),
        "A corps" if ours.get("chemical") else None,
        attackers[0].id,
    )
    if (hostile or battle.defence_air) and (barred := support_barred(position, battle)):
        return Worked(position, None, reasons=barred, hex_names=field.names())
    found = assess(position, battle)
    found = replace(found, sheet=_only_figures(found.sheet))
    if not found.column:
        faults = [reason for reason in found.odds_reasons if reason.fault]
        return Worked(position, found.sheet, reasons=faults, hex_names=field.names())
    return Worked(position, found.sheet, partial(_read, position, battle, found), hex_names=field.names())


def _only_figures(sheet: Worksheet) -> Worksheet:
    """The two totals, without their remarks on the unseen map and on counters that have no strength."""
    attack, defence, *rest = sheet.sums
    totals = (
        replace(total, lines=tuple(line for line in total.lines if line.amount.strip("+−0")))
        for total in (attack, defence)
    )
    return replace(sheet, sums=(*totals, *rest))


def _read(position: Pos, battle: Battle, found: Assessment, rolls: Sequence[int]) -> Throw | Verdict:
    if not rolls:
        return Throw("The die", 1)
    result, sheet = read_table(position, found, rolls[0])
    due = losses_due(position, battle, result.value)
    steps = [f"{reason.text.removesuffix('.')} ({reason.rule})." for reason in due.reasons]
    if result.value not in ("AE", "EX", "DE"):
        steps.append("A unit that cannot retreat is eliminated (7.7).")
    if result.value not in ("AE", "AR") and defending_militia(position, battle.target, enemy_of(position.side)):
        steps.append("Unless an exchange leaves some other defender standing, the militia is eliminated (13.2).")
    steps.append("The winners may advance into a hex that is now empty (7.8).")
    return Verdict(result.value, result.reasons, steps, sheet)
