"""The battle calculator: OCS 9 on a few typed totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.calculator import Entries, Field, Number, OneOf, Section, Throw, Tick, Values, Verdict, Worked
from tutor.engine.position import ids
from tutor.games.forgotten_war.model.booklet.calendar import turn_of
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.series.charts import Result
from tutor.games.forgotten_war.model.state import HEDGEHOG_LEVELS, Pos, with_level
from tutor.games.forgotten_war.rules.booklet.weather import FREEZE
from tutor.games.forgotten_war.rules.series import combat_roll
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.combat_roll import Reckoning
from tutor.games.forgotten_war.rules.series.results import result_in_words
from tutor.kit.calculators import battlefield, group_name

OPENING = (OneOf("kind", "", {"regular": "Attack", "overrun": "Overrun", "beach": "Beach assault"}),)
_CLASS = OneOf("class", "Class", {"other": "Other", "mech": "Mech", "armor": "Armor"})
_GROUND = {"open": "Open", "low-hills": "Low hills", "hills": "Hills", "rough": "Rough", "mountain": "Mountain"}
_TOWNS = {"": "None", "village": "Village", "minor-city": "Minor city"}
_NOTE = "The first group has the lead unit. Add a group for units of another class or condition, or in another hex."


def sections(position: Pos, opening: Values) -> list[Section]:
    strength = Number("strength", "Strength", needed=True, fractions=True)
    rating = Number("ar", "Lead unit's AR", 5, needed=True)
    state: list[Field] = [Tick("dg", "DG"), Tick("oos", "Out of supply")]
    attackers = [*state, Tick("reduced", "Multi-step, with a loss"), _CLASS]
    attackers.append(Tick("heavy", "Mech with a tank symbol", rare=True))
    further: list[Field] = []
    if opening["kind"] != "beach":
        attackers.append(OneOf("across", "Across", {"": "Nothing", "minor-river": "River", "lake": "Frozen lake"}))
    if opening["kind"] == "regular":
        further.append(Tick("apart", "In another hex than the last group"))
    defenders = [*state, Tick("reduced", "Half its steps lost"), Tick("unpaid", "No combat supply"), _CLASS]
    defenders.append(Tick("heavy", "Anti-tank, AA or a tank symbol", rare=True))
    defenders.append(OneOf("marker", "Mode", {"": "Any other", "reserve": "Reserve", "strat": "Strat"}, rare=True))
    place: list[Field] = [
        OneOf("terrain", "In", _GROUND),
        OneOf("town", "Town", _TOWNS),
        Number("hedgehog", "Hedgehog level", max(HEDGEHOG_LEVELS)),
    ]
    frozen = Tick("frozen", "The rivers are frozen", rare=True)
    return [
        Section("attack", "Attack", [strength, rating, *attackers, frozen], [strength, *attackers, *further], _NOTE),
        Section("defence", "Defence", [strength, rating, *defenders, *place], [strength, *defenders], _NOTE),
    ]


def _unit(name: str, side: str, hex_: str, group: Values) -> Unit:
    strength = group["strength"]
    return Unit(
        id=name,
        side=side,
        hex=hex_,
        type="anti-tank" if group["heavy"] else "infantry",
        class_=group["class"],
        strength=strength,
        move_strength=strength,
        ar=group.get("ar", 0),
        steps=2,
        lost=int(group["reduced"]),
        marker="dg" if group["dg"] else group.get("marker") or None,
        oos=group["oos"],
    )


def work_out(position: Pos, opening: Values, entries: Entries) -> Worked:
    attack, defence = entries["attack"], entries["defence"]
    if opening["kind"] == "overrun" and any(group["dg"] for group in attack):
        return Worked(position, None, reasons=[bars("5.10", "A disorganized unit cannot overrun.")])
    field = battlefield(position.game.grid, "C03.03", ("C01.01", "C05.05"), "open")
    field = field.with_terrain(field.target, defence[0]["terrain"])
    if town := defence[0]["town"]:
        field = field.with_places({town: [field.target]})
    attackers, crossings = list[Unit](), list[tuple[str, str]]()
    for number, group in enumerate(attack):
        across = group.get("across", "")
        if not crossings or group.get("apart") or across != crossings[-1][1]:
            crossings.append((field.around[number], across))
        attackers.append(_unit(group_name("Attacker", number), UN, crossings[-1][0], group))
    defenders = [_unit(group_name("Defender", n), COMMUNIST, field.target, group) for n, group in enumerate(defence)]
    frozen = attack[0]["frozen"] or any(kind == "lake" for _, kind in crossings)
    position = position.but(board=field.with_crossings(crossings).board, side=UN, turn=turn_of(FREEZE) if frozen else 1)
    position = with_level(
        position.with_units([*attackers, *defenders]), "hedgehog", field.target, defence[0]["hedgehog"]
    )
    unpaid = frozenset(unit.id for unit, group in zip(defenders, defence, strict=True) if group["unpaid"])
    battle = Battle(ids(attackers), field.target, opening["kind"], attackers[0].id, defenders[0].id, unpaid=unpaid)
    found = combat_roll.reckon(position, battle)
    return Worked(position, found.sheet, partial(_read, position, found), hex_names=field.names())


def _read(position: Pos, found: Reckoning, rolls: Sequence[int]) -> Throw | Verdict:
    if not rolls:
        return Throw("Two dice for surprise", 2)
    surprise, later = combat_roll.read_surprise(position, found, rolls[0]), list(rolls[1:])
    if surprise.value and not later:
        return Throw(f"The {'attacker' if surprise.value > 0 else 'defender'} has surprise: one die for the shift", 1)
    shift = combat_roll.read_shift(position, found, surprise.value * later.pop(0) if surprise.value else 0)
    if not later:
        return Throw("Two dice for the combat", 2)
    result = combat_roll.read_table(position, found, shift.value, later[0])
    row = position.charts["combat"].row_for(later[0] + found.drm)
    sheet = replace(combat_roll.after_surprise(position, found, shift), rows=(row,))
    reasons = (*surprise.reasons, *shift.reasons, *result.reasons)
    return Verdict(str(result.value), reasons, list(_steps(found.battle, result.value)), sheet)


def _steps(battle: Battle, result: Result) -> Iterator[str]:
    yield f"{result_in_words(result).text} The attacker goes first (OCS 9.10)."
    if result.attacker_loss or result.defender_loss:
        yield "The lead unit takes its side's first loss (OCS 9.11)."
    if result.attacker_options or result.defender_options:
        yield "Each option is a step lost or a hex retreated (OCS 9.10). A second hex of retreat brings DG (OCS 9.12)."
    if result.attacker_options and result.defender_options:
        yield "If the attacker retreats, or runs out of steps, the defender may ignore its options (OCS 9.10)."
    if battle.kind == "beach":
        yield "The landing force takes its options as losses, and is destroyed unless the hex is cleared (OCS 18.6)."
    elif battle.kind == "overrun":
        yield "If the hex is empty and the attackers have not retreated, they must enter it (OCS 8.1)."
    else:
        yield "If the hex is empty, attackers that have not retreated may advance (OCS 9.12)."
    if result.exploit is not None and battle.kind == "regular":
        yield f"Attackers with an action rating of {result.exploit} or more may earn Exploit markers (OCS 9.13)."
