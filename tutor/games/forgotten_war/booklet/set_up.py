"""5.0 Setting up: who holds which towns, what options change, and the counters that their owner places."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.search import connected
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.booklet.air import carrier_flaws
from tutor.games.forgotten_war.booklet.calendar import date_of, spoken, turn_of
from tutor.games.forgotten_war.booklet.geography import all_sea, box_hex, in_china, printed_hexes
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, button
from tutor.games.forgotten_war.booklet.placing import bases_of, decks_for, put
from tutor.games.forgotten_war.booklet.roster import newcomers
from tutor.games.forgotten_war.booklet.sea_box import load_of
from tutor.games.forgotten_war.booklet.shipping import stock_japan
from tutor.games.forgotten_war.booklet.state import Freedom
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, combat_units, enemy_of
from tutor.games.forgotten_war.counters import TOKENS
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.dumps import spend
from tutor.games.forgotten_war.series.stacking import limit, size_of, stacked
from tutor.games.forgotten_war.series.terrain import is_land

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
    changed = {h: sides[h] for h in sorted(notable) if h in sides and sides[h] != hooks.home(position, h)}
    return position.but(control={**changed, **position.control}).with_state(front=False)


@part
def adjusted(position: Pos) -> Pos:
    """The set-up as options change it. It is asked for again and again, and must change nothing twice."""
    return position


def once(position: Pos, name: str) -> Pos | None:
    """The position with a change noted as made, unless it has been."""
    applied = position.state.applied
    return None if name in applied else position.with_state(applied=(*applied, name))


@BOOKLET.amends(hooks.prepare)
def _prepare(_: object, position: Pos) -> Pos:
    if position.state.date:
        position = position.with_state(date=None)
    if homeless := [replace(u, hex=box_hex(position, u.box)) for u in position.units.values() if u.box and not u.hex]:
        position = position.with_units(homeless)
    position = _draw_front(position) if position.state.front else position
    return stock_japan(adjusted(position)) if position.state.setting_up else position


@BOOKLET.amends(hooks.flaws)
def _flaws(_: object, position: Pos) -> tuple[Flaw, ...]:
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
    japan = [box_hex(position, "japan")] * (position.state.scenario != "5.7")
    return [*(ship.hex for ship in decks_for(position, unit)), *japan, *bases]


def judge_start(position: Pos, side: str, pick: Pick) -> Iterator[Reason]:
    number, to, units = position.state.scenario, pick.hexes[0], position.named(pick.units)
    for unit in units:
        freedom = freedom_of(position, unit)
        if not freedom or unit.side != side:
            yield fault(number, f"{unit.id} starts where the scenario puts it.", units=[unit.id])
        else:
            legal = to in start_hexes(position, unit)
            yield Reason(number, f"{unit.id} sets up {_WHERE[freedom]}.", (to,), (unit.id,), fault=not legal)
        if pick.number > (unit.tokens if unit.is_dump else unit.points):
            yield fault(number, f"{unit.id} cannot give up as many as {pick.number}.", units=[unit.id])
    if stacked(position, to, side) + size_of(position, (u for u in units if u.hex != to)) > limit(position):
        yield fault(number, f"That would put more than {limit(position)} RE in {to}.", [to])


def _start_in(position: Pos, pick: Pick) -> Pos:
    unit, to, freedoms = position.units[pick.units[0]], pick.hexes[0], position.state.free_to_set_up
    freedom = freedom_of(position, unit)
    if freedom and 0 < pick.number < (unit.tokens if unit.is_dump else unit.points):
        share = Fraction(pick.number, TOKENS) if unit.is_dump else min(unit.sp, Fraction(pick.number))
        points = 1 if unit.is_dump else pick.number
        position = position.updating([unit.id], sp=unit.sp - share, points=unit.points - points * unit.is_transport)
        unit = newcomers(position, [replace(unit, sp=share, points=points)])[0]
        position = position.with_state(free_to_set_up={**freedoms, freedom: (*freedoms[freedom], unit.id)})
    if unit.is_plane:
        return put(position.without([unit.id]), unit, to)
    return position.with_units(replace(each, hex=to) for each in (unit, *load_of(position, [unit])))


def _dump_beside(position: Pos, transport: Unit) -> Unit | None:
    return next(
        (u for u in position.at(transport.hex) if u.is_dump and u.box == transport.box and u.side == transport.side),
        None,
    )


def _fill(position: Pos, id_: str) -> Pos:
    transport = position.units[id_]
    if dump := _dump_beside(position, transport):
        tokens = min(dump.tokens, transport.points * TOKENS - transport.tokens)
        return spend(position, dump.id, tokens).updating([id_], sp=transport.sp + Fraction(tokens, TOKENS))
    return position


def _set_up_offers(position: Pos, side: str) -> Iterator[Offer]:
    if free := [unit for unit in position.of(side) if freedom_of(position, unit)]:
        yield Offer(
            verb="set-up",
            label="Set up elsewhere",
            how="Pick one of the counters that the scenario leaves to you, then its hex.",
            units=ids(free),
            group="one",
            shape="hex",
            check=lambda pick: verdict(judge_start(position, side, pick)),
            candidates=lambda: (Pick("set-up", (u.id,), (h,)) for u in free for h in start_hexes(position, u)[:2]),
            guide=lambda pick: tinted(
                h for u in position.named(pick.units) if not u.is_ship for h in start_hexes(position, u)
            ),
            most=max(unit.tokens if unit.is_dump else unit.points - 1 for unit in free),
            number_label="Tokens or points (0 for all)",
        )
    if empty := ids(u for u in position.of(side) if u.is_transport and u.sp < u.points and _dump_beside(position, u)):
        refusal = fault(position.state.scenario, "Only transport with room, set up with supply, can start loaded.")
        yield Offer(
            verb="fill",
            label="Start loaded",
            how="Pick trucks, wagons or porters that share a hex with supply.",
            units=empty,
            group="one",
            check=lambda pick: verdict([] if pick.units[0] in empty else [refusal]),
            candidates=lambda: (Pick("fill", (id_,)) for id_ in empty),
        )


@part
def set_up_extras(position: Pos, side: str) -> tuple[Deed, ...]:
    return ()


def set_up(position: Pos) -> Steps[Pos]:
    """One step of setting up."""
    position, first = adjusted(position), terms(position).sets_up_first
    side = enemy_of(first) if first in position.state.ready else first
    extras = set_up_extras(position, side)
    if offers := (*_set_up_offers(position, side), *(extra.offer for extra in extras)):
        prompt = "The scenario leaves you a few choices in setting up. Change them, or keep ours."
        pick = yield Choice(
            position, side, prompt, (*offers, button("default", "Keep this set-up")), position.state.scenario
        )
        if pick.verb != "default":
            if extra := next((extra for extra in extras if extra.offer.verb == pick.verb), None):
                return (yield from carry_out([extra], pick))
            return _start_in(position, pick) if pick.verb == "set-up" else _fill(position, pick.units[0])
    if side == first:
        return position.with_state(ready=(side,))
    position = position.with_state(setting_up=False, ready=(), free_to_set_up={}, base_levels={})
    text = f"Both sides are set up. Play runs until {spoken(terms(position).last)}."
    yield Note(position, (Reason(position.state.scenario, text),))
    return position
