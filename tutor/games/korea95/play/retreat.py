"""7.7, 7.71, 7.72 and 9.4: carrying out retreats, a unit at a time, with any displacement."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, as_remarks, fault
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.stacks import parties, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.helicopters import roll_air_defense
from tutor.games.korea95.rules.helicopters import cannot_carry, carrier
from tutor.games.korea95.rules.retreat import (
    SHORT_RETREAT,
    Retreat,
    judge_retreat,
    last_hexes,
    legal_paths,
    pinned,
    why_stuck,
)
from tutor.games.korea95.rules.stacking import arrival_stack_faults
from tutor.kit.actions import Judgement
from tutor.kit.menu import Action, ask
from tutor.kit.moves import path_action

Options = Mapping[str, Retreat]
"""For each counter that may be picked, the retreat that it stands for."""
Refusal = Callable[[Unit, Path], list[Reason]]
"""Why a counter that is not among the options may not take a path."""


def _retreat_action(position: Pos, verb: str, label: str, options: Options, refusal: Refusal) -> Action:
    def judge(position: Pos, picked: Party, path: Path) -> Judgement:
        if picked[0].id not in options:
            return refusal(picked[0], path)
        return judge_retreat(position, options[picked[0].id], path)

    leaders = tuple(name for name in options if not position.units[name].corps)
    return path_action(
        position,
        verb,
        label,
        "Click a counter, then the hex where it ends.",
        options,
        lambda p, picked: legal_paths(p, options[picked[0].id]) if picked[0].id in options else (),
        judge,
        stacks=lambda: ([name] for name in leaders),
        group="one",
        picked=leaders if len(leaders) == 1 else (),
        length=max((retreat.length for retreat in options.values()), default=0),
    )


def _refuse(
    position: Pos, retreats: Sequence[Retreat], rule: str, otherwise: str, unit: Unit, path: Path
) -> list[Reason]:
    """Either the unit has one of these retreats to make and cannot, or it has none."""
    if retreat := next((retreat for retreat in retreats if unit in retreat.party), None):
        return why_stuck(position, retreat, path)
    return [fault(rule, f"{unit.id} {otherwise}.", units=[unit.id])]


def _refuse_airlift(position: Pos, due: Sequence[Retreat], unit: Unit, path: Path) -> list[Reason]:
    helicopter = carrier(position, unit)
    if unit.is_helicopter or not helicopter:
        return [fault("9.4", "Pick a passenger that has a helicopter in its hex.", units=[unit.id])]
    pairs = [replace(each, party=(helicopter, unit)) for each in due if each.party[0] in (helicopter, unit)]
    return cannot_carry(position, helicopter, unit) or _refuse(
        position, pairs, "9.4", "and its helicopter have no retreat to make", unit, path
    )


def _open(position: Pos, retreats: Iterable[Retreat]) -> Options:
    return {unit.id: retreat for retreat in retreats if legal_paths(position, retreat) for unit in retreat.party}


def _airlifts(position: Pos, due: Sequence[Party], like: Retreat) -> Options:
    """By passenger. Either of the two may be the one that has to retreat."""
    names, found = {party[0].id for party in due}, {}
    for hex_ in dict.fromkeys(party[0].hex for party in due):
        stack = troops(position, hex_, due[0][0].side)
        for pair in ((a, b) for a in stack if a.is_helicopter for b in stack if not cannot_carry(position, a, b)):
            retreat = replace(like, party=pair)
            if names.intersection(ids(pair)) and legal_paths(position, retreat):
                found[pair[1].id] = retreat
    return found


def _travel(position: Pos, retreat: Retreat, path: Path, **changes: bool) -> Steps[Pos | None]:
    """Moves the party and makes room for it. None if room cannot be made."""
    party, flying = retreat.party, retreat.party[0].is_helicopter
    if flying:
        position = yield from roll_air_defense(position, party, path)
        if party[0].id not in position.units:
            return position
    position = yield from relocate(
        position, party, path[-1:] if flying else path, on_top=False, infiltrating=None, **changes
    )
    end, side = path[-1], party[0].side
    while faults := arrival_stack_faults(position, end, position.named(ids(party))):
        blamed = {name for reason in faults for name in reason.units} - set(ids(party))
        closed = (*retreat.closed, retreat.start, end)
        others = parties(position, (unit for unit in troops(position, end, side) if unit.id in blamed))
        pushed = [replace(retreat, party=other, length=SHORT_RETREAT, closed=closed) for other in others]
        options = _open(position, pushed)
        if not options:
            return None
        refusal = partial(_refuse, position, pushed, "7.72", f"is not one of the units that were filling {end} already")
        displace = _retreat_action(position, "displace", "Displace", options, refusal)
        prompt = f"{end} is overstacked. Displace a unit one hex to make room for {party[0].id}."
        pick = yield from ask(position, side, prompt, "7.72", displace, marks=tinted([end], "fault"))
        after = yield from _travel(position, options[pick.units[0]], pick.hexes, displaced=True)
        if after is None:
            return None
        position = after
    return position


def retreat_units(
    position: Pos, side: Side, names: Sequence[str], length: int, attackers: tuple[Hex, ...], *, repulsed: bool = False
) -> Steps[Pos]:
    """Retreats these units, and eliminates those that cannot go."""
    while due := parties(position, position.named(names)):
        retreats = [Retreat(party, length, attackers, repulsed=repulsed) for party in due]
        options = {"retreat": _open(position, retreats), "airlift": _airlifts(position, due, retreats[0])}
        if not any(options.values()):
            for retreat in retreats:
                where, lost = last_hexes(position, retreat), listed(ids(retreat.party))
                text = f"No retreat of {counted(length, 'hex')} is open to {lost}: eliminated in {listed(where, 'or')}."
                why = as_remarks(pinned(position, retreat.party, retreat.start))
                position = yield from eliminate(position, retreat.party, [*why, Reason("7.7", text)], where)
            break
        no_way = partial(_refuse, position, retreats, "7.7", "has no retreat to make")
        no_lift = partial(_refuse_airlift, position, retreats)
        on_foot = _retreat_action(position, "retreat", "Retreat", options["retreat"], no_way)
        by_air = _retreat_action(position, "airlift", "Retreat by helicopter", options["airlift"], no_lift)
        prompt = f"Retreat {listed(party[0].id for party in due)} {counted(length, 'hex')}."
        pick = yield from ask(position, side, prompt, "7.7", on_foot, by_air)
        retreat = options[pick.verb][pick.units[0]]
        after = yield from _travel(position, retreat, pick.hexes)
        if after is None:
            text = f"Room cannot be made in {pick.hexes[-1]}: no one is displaced, and {retreat.party[0].id} is eliminated."
            why = (Reason("7.72", text, pick.hexes[-1:]),)
            after = yield from eliminate(position, retreat.party, why, (retreat.start, *pick.hexes)[-2:-1])
        position, names = after, [name for name in names if name not in ids(retreat.party)]
    return position
