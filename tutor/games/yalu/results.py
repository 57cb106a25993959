"""10.3 and 10.8: rolling a fire, what its result does, and the advance after it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import TWO_DICE, Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.components import UN, Pos, Unit, names, troops
from tutor.games.yalu.fire import Fire, fire_marks, read_table, reckon
from tutor.games.yalu.menu import button, ruled, told
from tutor.games.yalu.movement import go, step_faults
from tutor.games.yalu.neutralization import can_be_neutralized, destroy, neutralize
from tutor.games.yalu.retreat import open_paths, retreat_offer, why_trapped
from tutor.games.yalu.stacking import crowding, fits


def roll_fire(position: Pos, fire: Fire) -> Steps[str]:
    sums, chart = reckon(position, fire), position.charts["combat"]
    prompt = f"Roll two dice for the fire of {names(fire.firers)} on {names(fire.targets)}, at {sums.column}."
    marks = fire_marks(fire.firers, fire.hexes)
    roll = (yield Roll(position, fire.side, prompt, "10.2.2", ids(fire.firers), TWO_DICE, marks, sums.sheet)).number
    result = read_table(position, sums.column, roll, sums.drm)
    quiet = [Reason("10.3.1", f"Nothing happens to {names(fire.targets)}.")] * (result.value == "none")
    sheet = replace(sums.sheet, rows=(chart.row_for(roll + sums.drm),))
    yield Note(position, (*result.reasons, *quiet), pause=True, sheet=sheet)
    return result.value


def hit(position: Pos, targets: Sequence[Unit], result: str) -> Steps[Pos]:
    """A result, but for any retreat."""
    if result == "D":
        return (yield from told(destroy(position, targets), Reason("10.3.2", f"Destroyed: {names(targets)}.")))
    if result == "NR":
        if frail := [unit for unit in targets if not can_be_neutralized(position, unit)]:
            text = f"A support unit cannot be neutralized, so NR destroys {names(frail)}."
            position = yield from told(destroy(position, frail), Reason("12.1.6", text))
        position = yield from ruled(neutralize(position, position.named(ids(targets))))
    return position


@part
def guns_must_follow(position: Pos) -> bool:
    return True


@part
def guns_leave_garrisons(position: Pos) -> bool:
    return True


def _guns(position: Pos, hex_: Hex) -> list[Unit]:
    return [unit for unit in troops(position, hex_, UN) if unit.is_support]


def _fall_back(position: Pos, units: Sequence[Unit], optional: bool = False) -> Steps[Pos]:
    """Retreats units of one hex, singly or together, and destroys those with no way out."""
    hex_, side, waiting = units[0].hex, units[0].side, ids(units)
    while fleeing := [unit for unit in position.named(waiting) if unit.hex == hex_]:
        if trapped := [unit for unit in fleeing if not open_paths(position, (unit,))]:
            if optional:
                break
            lost = Reason("10.3.3", f"No retreat is open, which destroys {names(trapped)}.", (hex_,))
            position = yield from told(destroy(position, trapped), *why_trapped(position, trapped[0]), lost)
            continue
        guns = [unit for unit in _guns(position, hex_) if unit not in fleeing]
        offers = (retreat_offer(position, fleeing, guns), *[button("done", "Stay")] * optional)
        pick = yield Choice(position, side, f"Retreat {names(fleeing)} two hexes.", offers, "10.3.5")
        if pick.verb == "done":
            break
        going = pick.units
        last = all(unit.is_support or unit.id in going for unit in troops(position, hex_, side))
        if with_them := [gun for gun in guns if gun.id in going or (last and guns_must_follow(position))]:
            going = tuple(dict.fromkeys((*going, *ids(with_them))))
            yield from told(position, Reason("12.1.7", f"Going along, but not neutralized: {names(with_them)}."))
        position = yield from go(position, going, pick.hexes)
    return position


def suffer(position: Pos, targets: Sequence[Unit], result: str) -> Steps[Pos]:
    """A result in the Combat Phase, with its retreats and its toll of support units."""
    position = yield from hit(position, targets, result)
    for hex_ in dict.fromkeys(unit.hex for unit in targets) if result != "none" else ():
        struck = ids(unit for unit in targets if unit.hex == hex_)
        escorted = any(unit.is_combat for unit in targets if unit.hex == hex_)
        rooted = [unit for unit in position.named(struck) if unit.is_garrison]
        if fleeing := [unit for unit in position.named(struck) if not unit.is_garrison]:
            text = f"NR: {names(fleeing)} must also retreat two hexes."
            effects = Reason("10.3.4", "A neutralized unit has no zone, and cannot attack until it regroups.")
            yield from told(position, Reason("10.3.3", text, units=ids(fleeing)), effects)
            position = yield from _fall_back(position, fleeing)
        guns, left = _guns(position, hex_), [unit for unit in troops(position, hex_, UN) if unit.is_combat]
        if rooted:
            yield from told(
                position, Reason("10.3.3", f"Garrisons do not retreat, so {hex_} keeps {names(rooted)}.", (hex_,))
            )
            if guns and guns_leave_garrisons(position):
                position = yield from _fall_back(position, guns, optional=len(left) > len(rooted))
        elif guns and escorted and not left and (guns_must_follow(position) or not position.named(struck)):
            text = f"Lost with the last combat unit in {hex_}: {names(guns)}."
            position = yield from told(destroy(position, guns), Reason("12.1.7", text, (hex_,)))
    return position


def spend_conscripts(position: Pos, firers: Iterable[Unit]) -> Steps[Pos]:
    if used := [unit for unit in firers if unit.is_conscript]:
        text = f"Conscripts fire only once, and then leave the map: {names(used)}."
        return (yield from told(position.without(ids(used)), Reason("17.6", text)))
    return position


@part
def cannot_advance(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_garrison:
        return fault("10.8.3", f"{unit.id} is a garrison, and does not advance.", units=[unit.id])
    if unit.regrouping:
        return fault("15.4.1", f"{unit.id} is regrouping, so it stays where it is.", units=[unit.id])
    return next(iter(step_faults(position, unit, unit.hex, hex_)), None)


def _advance_offer(position: Pos, hex_: Hex, entitled: Sequence[Unit], rule: str, who: str) -> Offer:
    able = [unit for unit in entitled if not cannot_advance(position, unit, hex_)]

    def judge(pick: Pick) -> Iterable[Reason]:
        units = position.named(pick.units)
        if not units or pick.hexes not in ((), (hex_,)):
            yield fault(rule, f"Pick the units that advance. They go into {hex_}, and no further.", [hex_])
            return
        for unit in units:
            if unit not in entitled:
                yield fault(rule, f"{unit.id} cannot advance: only {who} may.", units=[unit.id])
            elif why := cannot_advance(position, unit, hex_):
                yield why
        yield from crowding(position, hex_, units)
        yield Reason(rule, f"Advancing into {hex_}: {names(units)}.", (hex_,), pick.units)
        yield Reason("10.8.3", "An advance costs no MP, and zones do not hinder it.")

    def candidates() -> Iterable[Pick]:
        group: list[Unit] = []
        for unit in able:
            group += [unit] * fits(position, hex_, [*group, unit])
        yield from (Pick("advance", units, (hex_,)) for units in dict.fromkeys([ids(group), *((u.id,) for u in able)]))

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge(pick))

    how = "Click the counters that advance, then the button."
    return Offer(
        verb="advance", label="Advance", how=how, group="any", units=ids(able), check=check, candidates=candidates
    )


def advance(position: Pos, hex_: Hex, entitled: Sequence[Unit], rule: str, who: str) -> Steps[Pos]:
    """Offers an empty hex to these units. Those that take it are marked as moved."""
    offer = _advance_offer(position, hex_, entitled, rule, who)
    if not offer.units:
        return position
    prompt = f"{hex_} is empty. Advance into it now, or not at all."
    asked = "10.8.2" if rule == "10.8.1" else rule
    pick = yield Choice(
        position, entitled[0].side, prompt, (offer, button("done", "Stay")), asked, tinted([hex_], "target")
    )
    if pick.verb == "done":
        return (
            yield from told(position, Reason(asked, f"Nobody advances into {hex_}, and the chance is gone.", (hex_,)))
        )
    return (yield from go(position.updating(pick.units, moved=True), pick.units, [hex_]))
