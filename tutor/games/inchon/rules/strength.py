"""Rule 10.5A-B: each side's total in a battle."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling
from tutor.engine.words import listed, signed
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.artillery import mark_fired
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.factors import Halving, dug_in, halved, halvings, supply_level
from tutor.games.inchon.rules.shock import enough_to_shock, firepower

POSITION_BONUS = 2
"""Added to the defence of a hex (13.2A)."""
WEAK_GUN_DEFENCE = 1

HalvedUnits = Sequence[tuple[Unit, tuple[Halving, ...]]]
"""Units in one hex, each with its halvings."""


@part
def halved_together(position: Pos, factors: Sequence[int], times: int) -> int:
    """Add first, then halve (6.8B)."""
    total = sum(factors)
    for _ in range(times):
        total = halved(position, total)
    return total


def _explain_total(units: Sequence[Unit], times: int, total: int) -> Iterable[Reason]:
    """For units that are all halved so many times."""
    names, figures = ids(units), " + ".join(str(unit.cf) for unit in units)
    caveat = "our reading" if times > 1 else max(unit.caveat("cf") for unit in units)
    how = {1: "halved", 2: "halved twice"}.get(times, f"halved {times} times")
    if not times:
        rule, working = "10.5A", figures if len(units) > 1 else f"combat factor {figures}"
    elif len(units) > 1:
        rule, working = "6.8B", f"{figures}, added and then {how}"
    else:
        rule, working = "6.8A", f"{figures}, {how}"
    yield Reason(rule, f"{listed(names)}: {working}.", units=names, caveat=caveat, amount=f"+{total}")
    if times and sum(unit.cf for unit in units) < 2**times:
        yield Reason("10.18B", "Halving never takes a strength below 1.", units=names)


@part
def stack_total(position: Pos, stack: HalvedUnits) -> Ruling[int]:
    """Units that are halved equally often are added up together."""
    total, reasons = 0, list[Reason]()
    for times in sorted({len(why) for _, why in stack}):
        group = {unit: why for unit, why in stack if len(why) == times}
        value = halved_together(position, [unit.cf for unit in group], times)
        total += value
        reasons += [halving.reason for why in group.values() for halving in why]
        reasons += _explain_total(list(group), times, value)
    if any(halving.cause == "supply" for _, why in stack for halving in why):
        reasons.append(Reason("10.20", "Supply markers count in battle, whether or not a line is open now."))
    return Ruling(total, tuple(reasons))


@part
def attack_halvings(position: Pos, battle: Battle, unit: Unit) -> tuple[Halving, ...]:
    found = halvings(position, unit, "attack")
    if battle.ferry_of(position, unit):
        found += (Halving("ferry", Reason("10.19.8", f"{unit.id} attacks by ferry: half attack.", units=(unit.id,))),)
    return found


@part
def across_causeway(position: Pos, battle: Battle, hex_: Hex) -> bool:
    return any("causeway" in position.board.between(hex_, target) for target in battle.targets)


@part
def attack_fire(position: Pos, battle: Battle) -> Ruling[int]:
    """Units that have retreated into a hex do nothing against it (10.13)."""
    return firepower(position, battle.guns(position), battle.air, battle.defenders(position), "11.2A")


@part
def attack_total(position: Pos, battle: Battle) -> Ruling[int]:
    total, reasons = 0, list[Reason]()
    for hex_, stack in by_hex(battle.assault(position)).items():
        own = stack_total(position, [(unit, attack_halvings(position, battle, unit)) for unit in stack])
        value = halved(position, own.value) if across_causeway(position, battle, hex_) else own.value
        total += value
        reasons += own.reasons
        if across_causeway(position, battle, hex_):
            text = f"The causeway halves the {own.value} from {hex_} to {value}, but not any fire support."
            reasons.append(
                Reason("10.19.9", text, (hex_,), ids(stack), caveat="our reading", amount=signed(value - own.value))
            )
    if any(battle.ferry_of(position, unit) for unit in battle.assault(position)):
        reasons.append(Reason("9.8D", "The ferry's halving comes on top of any other."))
    support = attack_fire(position, battle)
    return Ruling(total + support.value, (*dict.fromkeys(reasons), *support.reasons))


@part
def defends_with_one(position: Pos, gun: Unit, stack: Sequence[Unit]) -> Reason | None:
    """Why an artillery unit under attack cannot use its own factor."""

    def weak(rule: str, why: str, caveat: Caveat = "") -> Reason:
        text = f"{gun.id} {why}, so it defends with {WEAK_GUN_DEFENCE}."
        return Reason(rule, text, units=(gun.id,), caveat=caveat, amount=signed(WEAK_GUN_DEFENCE))

    if supply_level(position, gun):
        return weak("11.9", "is artillery out of supply")
    if all(unit.is_artillery for unit in stack):
        return weak("11.3C", "is artillery with no other troops", "our reading" if len(stack) > 1 else "")
    if gun.fired:
        return weak("11.1", "has fired this turn", "our reading")
    return None


def _weak_guns(position: Pos, stack: Sequence[Unit]) -> dict[str, Reason]:
    reasons = {gun.id: defends_with_one(position, gun, stack) for gun in stack if gun.is_artillery}
    return {id_: why for id_, why in reasons.items() if why}


def guns_in_the_line(position: Pos, battle: Battle) -> tuple[str, ...]:
    """Defending artillery that fights with its own factor, and so uses its shot for the turn (11.1)."""
    stacks = by_hex(battle.defenders(position)).values()
    return ids(u for stack in stacks for u in stack if u.is_artillery and u.id not in _weak_guns(position, stack))


@part
def position_bonus(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> int:
    """Once for the hex, after any halving (13.2A)."""
    return POSITION_BONUS if dug_in(position, hex_) else 0


@part
def under_defending_air(position: Pos, battle: Battle) -> tuple[Unit, ...]:
    """All in the hexes that the attack comes from."""
    side = battle.side(position)
    return tuple(unit for hex_ in by_hex(battle.assault(position)) for unit in troops(position, hex_, side))


def defence_fire(position: Pos, battle: Battle) -> Ruling[int]:
    outside = [gun for gun in position.named(battle.defence_support) if gun not in battle.defenders(position)]
    return firepower(position, outside, battle.defence_air, under_defending_air(position, battle), "11.2B")


@part
def defence_shocks(position: Pos, factors: int) -> Ruling[bool]:
    """Does this much support for the defender force the attackers to check for shock?"""
    harmless = Reason("11.6", "However heavy, the defender's support shocks no one.", caveat="our reading")
    return Ruling(False, (harmless,) if enough_to_shock(position, factors) else ())


@part
def defence_total(position: Pos, battle: Battle) -> Ruling[int]:
    total, reasons, defenders = 0, list[Reason](), battle.defenders(position)
    for hex_, stack in by_hex(defenders).items():
        weak = _weak_guns(position, stack)
        own = stack_total(position, [(u, halvings(position, u, "defence")) for u in stack if u.id not in weak])
        bonus = position_bonus(position, hex_, stack)
        total += own.value + len(weak) * WEAK_GUN_DEFENCE + bonus
        reasons += [*own.reasons, *weak.values()]
        if len(stack) > 1:
            reasons.append(Reason("10.4A", f"All the units in {hex_} defend as one.", (hex_,)))
        if fed := ids(u for u in stack if supply_level(position, u) == 1 and u.id not in weak):
            reasons.append(Reason("6.7B", f"OOS 1 does not weaken a defender: {listed(fed)}.", units=fed))
        if bonus:
            reasons.append(Reason("10.19.4", f"Improved position in {hex_}.", (hex_,), amount=f"+{bonus}"))
            reasons.append(Reason("13.2A", "It counts once for the hex, after any halving.", (hex_,)))
    if beaten := ids(unit for unit in battle.occupants(position) if unit not in defenders):
        reasons.append(
            Reason(
                "10.13", f"Already attacked, so adding nothing but sharing the result: {listed(beaten)}.", units=beaten
            )
        )
    support = defence_fire(position, battle)
    remarks = defence_shocks(position, support.value).reasons
    return Ruling(total + support.value, (*dict.fromkeys(reasons), *support.reasons, *remarks))


def mark_committed(position: Pos, battle: Battle) -> Pos:
    """Marks what the battle has used up."""
    attacking = (unit for unit in (*battle.assault(position), *battle.guns(position)) if unit.is_gun)
    guns = (*ids(attacking), *battle.defence_support, *guns_in_the_line(position, battle))
    ferried = filter(None, (battle.ferry_of(position, unit) for unit in battle.assault(position)))
    position = position.with_state(ferry_attacks=(*position.state.ferry_attacks, *ferried))
    position = position.updating(ids((*battle.assault(position), *battle.occupants(position))), fought=True)
    return mark_fired(position, guns, battle.air + battle.defence_air)
