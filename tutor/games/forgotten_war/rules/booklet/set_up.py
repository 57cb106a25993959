"""5.0 Setting up: who holds which towns, what options change, and the counters that their owner places."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.search import connected
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import date_of, spoken, turn_of
from tutor.games.forgotten_war.model.booklet.geography import all_sea, box_hex, in_china, printed_hexes
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.booklet.state import Freedom
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, TOKENS, UN, Unit, enemy_of
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos, combat_units, troops
from tutor.games.forgotten_war.rules.booklet.air import carrier_flaws
from tutor.games.forgotten_war.rules.booklet.entry import bases_of, decks_for, put_on_map
from tutor.games.forgotten_war.rules.booklet.sea_box import load_of
from tutor.games.forgotten_war.rules.booklet.shipping import stock_japan
from tutor.games.forgotten_war.rules.series.airfields import active_limit_words, active_room
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import home_side
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.modes import MODES, can_take_mode, turn_over
from tutor.games.forgotten_war.rules.series.movers import reserve_faults, reserve_stacks
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.stacking import stacked, stacking_limit
from tutor.games.forgotten_war.rules.series.zones import attack_capable

_AREAS = ("china", "north-korea", "ppz", "aep", "japan-box", "sea-box")
_WHERE: Mapping[Freedom, str] = {
    "with-north-koreans": "with any North Korean unit",
    "with-friends": "with any friendly unit",
    "at-sea": "in any all-sea hex",
    "any-base": "at any friendly base",
    "base-in-china": "at any base in China",
    "in-japan": "in Japan, or on a carrier if it can use one",
}


def nearest_side(position: Pos) -> dict[Hex, str]:
    """For each land hex, whose troops or known holdings are the nearest overland."""
    known = {
        **position.control,
        **{unit.hex: side for side in (UN, COMMUNIST) for unit in combat_units(position, side)},
    }
    known |= dict.fromkeys(position.board.place("china"), COMMUNIST)
    tree = connected(known, lambda here: (h for h in position.board.neighbours[here] if is_land(position, h)))
    for hex_, previous in tree.previous.items():
        known[hex_] = known[previous]
    return known


def _draw_front(position: Pos) -> Pos:
    places = position.board.places
    notable = {h for name, hexes in places.items() if name not in _AREAS for h in hexes}
    notable |= {h for hexes in terms(position).sources.values() for h in printed_hexes(position, hexes)}
    sides = nearest_side(position)
    changed = {h: sides[h] for h in sorted(notable) if h in sides and sides[h] != home_side(position, h)}
    return position.but(control={**changed, **position.control}).with_state(front=False)


@part
def adjusted(position: Pos) -> Pos:
    """The set-up as options change it. It is asked for again and again, and must change nothing twice."""
    return position


def once(position: Pos, name: str) -> Pos | None:
    """The position with a change noted as made, unless it has been."""
    applied = position.state.applied
    return None if name in applied else position.with_state(applied=(*applied, name))


def prepare_scenario(position: Pos) -> Pos:
    if position.state.date:
        position = position.with_state(date=None)
    if homeless := [replace(u, hex=box_hex(position, u.box)) for u in position.units.values() if u.box and not u.hex]:
        position = position.with_units(homeless)
    position = _draw_front(position) if position.state.front else position
    return stock_japan(adjusted(position)) if position.state.setting_up else position


def scenario_flaws(position: Pos) -> tuple[Flaw, ...]:
    state, day = position.state, date_of(position.turn)
    flaws = [Flaw(reason.text, reason.units[0]) for reason in carrier_flaws(position)]
    if state.date and turn_of(state.date) != position.turn:
        flaws.append(
            Flaw(f"turn {position.turn} is {spoken(day)}, not {spoken(state.date)}: give one or the other", key="date")
        )
    if not terms(position).first <= day <= terms(position).last:
        span = f"{terms(position).first} to {terms(position).last}"
        flaws.append(Flaw(f"scenario {state.scenario} runs from {span}, and this is {day}", key="scenario"))
    if state.setting_up and state.scenario == "none":
        flaws.append(Flaw("only a printed scenario is set up: give 'scenario' too", key="setting_up"))
    for unit in position.of(UN):
        if not unit.box and in_china(position, unit.hex):
            flaws.append(Flaw(f"{unit.id} stands in China, which no UN unit may enter (2.7a)", unit.id))
    for unit in position.units.values():
        if unit.box and (unit.box == "intervention") == (unit.side == UN):
            flaws.append(Flaw(f"{unit.id} is in the {unit.box} box, which belongs to the other side", unit.id))
    return tuple(flaws)


def freedom_of(position: Pos, unit: Unit) -> Freedom | None:
    return next((freedom for freedom, names in position.state.free_to_set_up.items() if unit.id in names), None)


def start_hexes(position: Pos, unit: Unit) -> Sequence[Hex]:
    freedom = freedom_of(position, unit)
    if freedom == "at-sea":
        return all_sea(position)
    if freedom in ("with-friends", "with-north-koreans"):
        hosts = (u for u in combat_units(position, unit.side) if not freedom_of(position, u))
        return sorted({u.hex for u in hosts if freedom == "with-friends" or u.nationality == "nk"})
    bases = bases_of(position, unit.side) if freedom in ("any-base", "base-in-china") else []
    if unit.side == COMMUNIST or not freedom:
        return [h for h in bases if freedom == "any-base" or in_china(position, h)]
    japan = [] if position.state.scenario == "5.7" else [box_hex(position, "japan")]
    return [*(ship.hex for ship in decks_for(position, unit)), *japan, *bases]


def judge_start(position: Pos, unit: Unit, to: Hex, share: int, side: str) -> Iterator[Reason]:
    """`share` is how many of its tokens or points go there; 0 for all."""
    number, freedom = position.state.scenario, freedom_of(position, unit)
    if not freedom or unit.side != side:
        yield fault(number, f"{unit.id} starts where the scenario puts it.", units=[unit.id])
    else:
        legal = to in start_hexes(position, unit)
        if legal and unit.is_plane and unit.active and to != unit.hex and active_room(position, to) < 1:
            yield bars("14.2a", active_limit_words(position, to), [to])
        yield Reason(number, f"{unit.id} sets up {_WHERE[freedom]}.", (to,), (unit.id,), fault=not legal)
    if share > (unit.tokens if unit.is_dump else unit.points):
        yield fault(number, f"{unit.id} cannot give up as many as {share}.", units=[unit.id])
    added = size_of(position, [unit]) if unit.hex != to else 0
    if stacked(position, to, side) + added > stacking_limit(position):
        yield fault(number, f"That would put more than {stacking_limit(position)} RE in {to}.", [to])


def start_in(position: Pos, unit: Unit, to: Hex, share: int) -> Pos:
    freedoms = position.state.free_to_set_up
    freedom = freedom_of(position, unit)
    if freedom and 0 < share < (unit.tokens if unit.is_dump else unit.points):
        sp = Fraction(share, TOKENS) if unit.is_dump else min(unit.sp, Fraction(share))
        points = 1 if unit.is_dump else share
        points_left = unit.points - points if unit.is_transport else unit.points
        position = position.updating([unit.id], sp=unit.sp - sp, points=points_left)
        unit = newcomers(position, [replace(unit, sp=sp, points=points)])[0]
        position = position.with_state(free_to_set_up={**freedoms, freedom: (*freedoms[freedom], unit.id)})
    if unit.is_plane:
        return put_on_map(position.without([unit.id]), unit, to)
    unit = replace(unit, marker=None)
    return position.with_units(replace(each, hex=to) for each in (unit, *load_of(position, [unit])))


def judge_starting_mode(position: Pos, stack: Sequence[Unit], mode: str, side: str) -> list[Reason]:
    """The series' set-up notes allow any mode, but Reserve and Strat only away from the enemy."""
    title, faults = MODES[mode][0], list[Reason]()
    for unit in stack:
        near = (u for h in position.board.neighbours[unit.hex] for u in troops(position, h, enemy_of(side)))
        threats = ids(enemy for enemy in near if attack_capable(position, enemy))
        if unit.side != side or not unit.is_ashore or not can_take_mode(unit, mode):
            faults.append(bars("5.4", f"The {side} side cannot change {unit.id} to {title}.", units=[unit.id]))
        elif mode in ("reserve", "strat") and threats:
            text = f"{unit.id} is next to an enemy that can attack, so it cannot set up in {title}."
            faults.append(bars("5.4", text, [unit.hex], threats))
    after = turn_over(position, stack, mode)
    most = terms(position).reserves_at_start.get(side)
    if most is not None and len(reserve_stacks(after, side)) > most:
        faults.append(fault(position.state.scenario, f"Only {most} {side} Reserve markers may be set up."))
    faults += reserve_faults(after, side)
    return faults or [says("5.4", f"{title} from the start for {listed(ids(stack))}.", units=ids(stack))]


def dump_beside(position: Pos, transport: Unit) -> Unit | None:
    return next(
        (u for u in position.at(transport.hex) if u.is_dump and u.box == transport.box and u.side == transport.side),
        None,
    )


def start_loaded(position: Pos, transport: Unit) -> Pos:
    if dump := dump_beside(position, transport):
        tokens = min(dump.tokens, transport.points * TOKENS - transport.tokens)
        return spend(position, dump.id, tokens).updating([transport.id], sp=transport.sp + Fraction(tokens, TOKENS))
    return position
