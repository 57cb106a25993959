"""17.1 and 17.4: free set-up. Every counter starts in a usual hex, and may be moved to any other that is legal."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, fault
from tutor.games.korea95.model.charts import PROHIBITED
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import party_of, stacked, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import country, is_sea, on_the_mdl, roads, towns
from tutor.games.korea95.rules.corps import fill_box
from tutor.games.korea95.rules.costs import movement_class
from tutor.games.korea95.rules.stacking import stack_faults
from tutor.games.korea95.rules.transfers import Transfer

SCENARIOS = {
    1: ("17.41", "Basic Scenario: the US is busy elsewhere, and sends what it can."),
    2: ("17.42", "Carter Plan: no US unit starts in Korea, but the basic scenario's reinforcements come."),
    3: ("17.43", "Isolationism: no US unit takes part."),
    4: ("17.44", "War in a Peripheral Theater: only US forces already in the Pacific come."),
    5: ("17.45", "Desperate Bid: the US comes in full strength."),
}
AREAS = {
    "a": "next to the MDL, in South Korea",
    "b": "in a South Korean city or urban hex",
    "c": "in South Korea, but not next to the MDL",
    "free": "anywhere in North Korea",
}


def introduction(position: Pos) -> tuple[Reason, ...]:
    rule, text = SCENARIOS[position.state.scenario]
    return Reason(rule, text), Reason("17.4", "All five scenarios share one set-up and one test of victory.")


def area_faults(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    rule, border = "17.12" if unit.side == NORTH else "17.11", to in on_the_mdl(position)
    inside = {"a": border, "b": towns(position).get(to) == SOUTH, "c": not border}.get(unit.set_up or "", True)
    if is_sea(position, to) or country(position, to) != unit.side or not inside:
        yield fault(rule, f"{unit.id} sets up {AREAS[unit.set_up or 'free']}.", [to], [unit.id])
    elif to not in roads(position):
        costs = position.charts["terrain"].rows[position.board.terrain[to]]
        if any(costs[name].value == PROHIBITED for name in movement_class(position, party_of(position, unit)).barred):
            yield fault(
                "17.1", f"{unit.id} may not set up in {position.board.terrain[to]} terrain off the roads.", [to]
            )


def set_up_in(position: Pos, unit: Unit, to: Hex) -> Pos:
    """South units of one code stand one to a hex, so one that is there already takes the hex that was left."""
    twins = ids(u for u in troops(position, to, SOUTH) if u.set_up == unit.set_up and u.id != unit.id)
    party = party_of(position, unit)
    moved = (replace(u, hex=to, corps=u.corps if u is not unit else None) for u in party)
    return fill_box(stacked(position.updating(twins, hex=unit.hex), moved), to).value


def set_up_stack_faults(position: Pos, hex_: Hex, side: Side) -> list[Reason]:
    """Beside the MDL, one commando brigade comes free."""
    units = troops(position, hex_, side)
    commando = next((u for u in units if u.type == "commando" and not u.corps and side == NORTH), None)
    if not (faults := stack_faults(position, hex_, units)) or all(unit.set_up is None for unit in units):
        return []
    if (
        commando
        and hex_ in on_the_mdl(position)
        and not stack_faults(position, hex_, [u for u in units if u is not commando])
    ):
        return [Reason("12.11", f"{commando.id} may overstack beside the MDL until the first Movement Phase ends.")]
    return faults


def _judge(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    if faults := list(area_faults(position, unit, to)):
        return faults
    if not troops(position, to, unit.side):
        return []
    local = position.but(units={u.id: u for h in (unit.hex, to) for u in position.at(h)})
    after = set_up_in(local, unit, to)
    faults = [r for u in after.at(unit.hex) if u.hex != position.units[u.id].hex for r in area_faults(after, u, u.hex)]
    return [*faults, *set_up_stack_faults(after, to, unit.side), *set_up_stack_faults(after, unit.hex, unit.side)]


def _fixed(position: Pos, unit: Unit) -> Iterable[Reason]:
    for each in party_of(position, unit):
        if not each.set_up:
            yield fault("17.1", f"{each.id} must start in {each.hex}.", [each.hex], [each.id])


PLACE = {
    side: Transfer(
        verb="place",
        label="Set-up",
        rule=rule,
        side=side,
        suits=lambda _: True,
        who=f"the {side}'s units",
        hindered=_fixed,
        targets=lambda position, _: position.board.terrain,
        judge=_judge,
    )
    for side, rule in ((SOUTH, "17.11"), (NORTH, "17.12"))
}
