"""The battle calculator: section 10 on a few typed totals."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.calculator import Entries, Field, Number, OneOf, Section, Throw, Tick, Values, Verdict, Worked
from tutor.engine.grid import Hex, hexside
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Ruling, fault
from tutor.engine.words import counted
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules import odds
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.factors import DEFENCE_HALVED_FROM
from tutor.games.inchon.rules.shock import enough_to_shock
from tutor.games.inchon.rules.strength import attack_fire
from tutor.kit.calculators import SEPARATE_GROUPS, battlefield, group_name

OPENING = (OneOf("side", "Attacker", {UN: UN, NKPA: NKPA}),)
_RIVALRY = "16.4"
_TROOPS = (
    Number("cf", "Strength", needed=True),
    Number("pr", "Best PR", 9, needed=True),
    Tick("tanks", "Tanks with infantry"),
    Tick("shocked", "Shocked"),
)
_FORMATIONS = {"": "Not in use", "1-marine": "1st Marine", "7-infantry": "7th Infantry"}


def sections(position: Pos, opening: Values) -> list[Section]:
    un_attacks = opening["side"] == UN
    crossings = {"": "Nothing", "minor-river": "Minor river", "causeway": "Causeway"}
    rivalry = [OneOf("formation", "Division, for the rivalry option", _FORMATIONS, rare=True)]
    attackers: list[Field] = [*_TROOPS, Tick("oos", "Out of supply")]
    defenders: list[Field] = [
        *_TROOPS,
        Tick("oos", f"OOS {DEFENCE_HALVED_FROM} or worse"),
        Tick("ip", "Improved position"),
    ]
    defenders.append(Tick("gun", "One artillery unit", rare=True))
    if un_attacks:
        attackers += [OneOf("across", "Across", crossings | {"han": "UN ferry"}), *rivalry]
    else:
        attackers.append(OneOf("across", "Across", crossings))
        defenders += rivalry
    support = Number("support", "Fire support")
    terrain = OneOf("terrain", "In", {"rural": "Rural", "hill": "Hill", "urban": "Urban"})
    return [
        Section(
            "attack",
            "Attack",
            [*attackers, support, Tick("invasion", "Turn 1", rare=True)],
            [*attackers, Tick("stacked", "In the same hex as the last group")],
            f"{SEPARATE_GROUPS} Halving is done hex by hex, so give each halved stack a group (6.8).",
        ),
        Section(
            "defence",
            "Defence",
            [*defenders, support, terrain],
            [*defenders, Tick("apart", "In another hex than the last group")],
            f"{SEPARATE_GROUPS} Of several hexes, give the terrain that is best for the defender (10.4).",
        ),
    ]


def _unit(name: str, side: str, hex_: Hex, group: Values) -> Unit:
    return Unit(
        id=name,
        side=side,
        hex=hex_,
        type="artillery" if group.get("gun") else "infantry",
        formation=group.get("formation", ""),
        cf=group["cf"],
        pr=group["pr"],
        shocked=group["shocked"],
        oos=DEFENCE_HALVED_FROM if group["oos"] else 0,
    )


def _with_tanks(
    escorted: set[str],
    printed: Callable[[Pos, Sequence[Unit], Sequence[Unit]], Ruling[tuple[str, ...]]],
    position: Pos,
    own: Sequence[Unit],
    enemies: Sequence[Unit],
) -> Ruling[tuple[str, ...]]:
    """A group's tanks are in its total, so they are counters only for combined arms."""
    tanks = [replace(unit, id="Armor", type="armor") for unit in own if unit.id in escorted]
    return printed(position, [*own, *tanks], enemies)


def work_out(position: Pos, opening: Values, entries: Entries) -> Worked:
    attack, defence, side = entries["attack"], entries["defence"], opening["side"]
    field = battlefield(position.game.grid, "0302", ("0101", "0909"), "rural")
    field = field.with_terrain(field.target, defence[0]["terrain"])
    groups: dict[Unit, Values] = {}
    hex_ = field.around[0]
    for number, group in enumerate(attack):
        if not group.get("stacked"):
            hex_ = field.around[number]
        groups[_unit(group_name("Attacker", number), side, hex_, group)] = group
    attackers, targets = list(groups), [field.target]
    for number, group in enumerate(defence):
        if group.get("apart"):
            targets.append(f"080{number}")
        groups[_unit(group_name("Defender", number), enemy_of(side), targets[-1], group)] = group
    if not all(group["cf"] for group in groups.values()):
        return Worked(position, None, reasons=[fault("10.5A", "Every group needs a strength of at least 1.")])
    guns = [
        Unit(id=name, side=owner, hex="0909", type="artillery", cf=group["support"])
        for name, owner, group in (("Support", side, attack[0]), ("Defensive support", enemy_of(side), defence[0]))
    ]
    field = field.with_crossings((unit.hex, groups[unit]["across"]) for unit in attackers)
    escorted = {unit.id for unit, group in groups.items() if group["tanks"]}
    overlays = [Overlay("tanks", "", "option", odds.combined_arms.amended(partial(_with_tanks, escorted)))]
    if any(group.get("formation") for group in groups.values()):
        overlays.append(position.game.options[_RIVALRY])
    position = position.but(board=field.board, side=side, phase="combat", turn=1 if attack[0]["invasion"] else 2)
    position = position.under(*overlays).with_units([*groups, *guns])
    position = position.with_markers("ip", {unit.hex for unit, group in groups.items() if group.get("ip")})
    position = position.with_markers("un-ferry", {hexside(unit.hex, field.target) for unit in attackers})
    own, theirs = (tuple(gun.id for gun in [each] if gun.cf) for each in guns)
    battle = Battle(tuple(unit.id for unit in attackers), tuple(targets), own, 0, theirs)
    found = odds.battle_odds(position, battle)
    names = field.names() | dict.fromkeys(targets[1:], "another defending hex")
    return Worked(position, found.sheet, partial(_read, position, battle, found), hex_names=names)


def _read(position: Pos, battle: Battle, found: odds.BattleOdds, rolls: Sequence[int]) -> Throw | Verdict:
    if not rolls:
        return Throw("The die", 1)
    cell, reason, sheet = odds.read_table(position, found, rolls[0])
    steps = _steps(position, battle, cell.value.attacker, cell.value.defender)
    return Verdict(str(cell.value), [reason], list(steps), sheet)


def _payment(who: str, loss: Loss) -> str:
    if loss.eliminated:
        return f"The {who} loses every unit in the battle (10.6)."
    if not loss.number:
        return f"The {who} is unharmed."
    owed = f"The {who} pays {counted(loss.number, 'point')}: each is a step lost, or a hex of retreat by all (10.7)."
    return f"{owed} At least one must be a step (10.8)." if loss.starred else owed


def _steps(position: Pos, battle: Battle, attacker: Loss, defender: Loss) -> Iterator[str]:
    yield _payment("defender", defender)
    yield _payment("attacker", attacker)
    if position.turn == 1 and position.side == UN:
        yield "If this is an opposed landing, the attacker's result and advance follow 14.6 and 14.7 instead."
    hurt, costly = (bool(loss.number or loss.eliminated) for loss in (defender, attacker))
    if hurt and not attacker.eliminated:
        if any(battle.ferry_of(position, unit) for unit in battle.assault(position)):
            yield "If the hex is empty, those who came by ferry must advance into it, and pay in steps (10.15)."
        else:
            yield "If the hex is empty, attackers who have not retreated may advance (10.14)."
    if costly and not hurt:
        yield "If the attackers are gone from a hex, the defenders may advance into it (10.17)."
    if enough_to_shock(position, attack_fire(position, battle).value) and not defender.eliminated:
        yield "The support was heavy enough for shock: roll for each defender that is left (11.6)."
