"""The arrival schedules: what is due, and 3.5 the upgrades and removals."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.booklet.calendar import LAST, today, turn_of
from tutor.games.forgotten_war.model.booklet.geography import boxed
from tutor.games.forgotten_war.model.booklet.roster import Entry, as_owned, entries, every_counter, newcomers, roster
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.sanctuary import air_sanctuary

FORCE_FROM, FORCE_TO = date(1950, 10, 15), date(1950, 10, 26)
FORCE, AIR_WAR = "intervention force", "air war"
AIR_WAR_BEGINS = date(1951, 1, 5)


@part
def listings(position: Pos) -> frozenset[str]:
    """The options whose lines in the schedules are read."""
    return frozenset()


@part
def as_scheduled(position: Pos, entry: Entry) -> Entry | None:
    """The line as the options leave it, if they do."""
    wanted = entry.option.removeprefix("not ") in listings(position)
    return entry if not entry.option or wanted != entry.option.startswith("not ") else None


def scheduled_lines(position: Pos, side: str, schedule: str) -> list[Entry]:
    found = (as_scheduled(position, entry) for entry in entries() if entry.schedule == schedule and entry.side == side)
    return [entry for entry in found if entry]


def own_lines(position: Pos, side: str) -> list[Entry]:
    """The campaign's schedule or the scenario's own, whichever is in use."""
    name = "campaign" if terms(position).scheduled else position.state.scenario
    return [entry for entry in scheduled_lines(position, side, name) if entry.event != "set-up"]


def waits_for_china(entry: Entry, day: date) -> bool:
    """2.5a, 2.5d: is it part of an Intervention Force that enters on this day?"""
    if entry.side != COMMUNIST or entry.schedule != "campaign":
        return False
    chinese = any(unit.nationality == "china" and not unit.is_plane for unit in entry.units)
    return FORCE_FROM <= entry.day <= FORCE_TO or (chinese and entry.day <= day)


def _stream(position: Pos, entry: Entry) -> tuple[str, int, date]:
    """The part of the schedule that a line is in, the turn that it counts as taken up to, and how far it is due."""
    day = today(position)
    if entry.schedule == "any":
        return f"{entry.option} {entry.side}", 0, day
    if waits_for_china(entry, FORCE_TO):
        return FORCE, position.turn - 1, day
    if entry.side == COMMUNIST and entry.day >= AIR_WAR_BEGINS and any(unit.is_plane for unit in entry.units):
        return AIR_WAR, position.turn - 1, day if air_sanctuary(position) or day < AIR_WAR_BEGINS else LAST
    if entry.event == "delete":
        return f"{entry.side} removals", position.turn - 1, day
    return entry.side, position.turn - 1, day


@part
def is_hastened(position: Pos, entry: Entry) -> bool:
    """1.10 brings arrivals and upgrades forward, and says nothing of removals."""
    return entry.event != "delete"


def take_due(position: Pos, side: str, due_by: date | None = None, only: str = "") -> tuple[Pos, list[Entry]]:
    """The lines that fall due now, which are then marked as taken.

    `due_by` hastens the side's own schedule, and `only` names the one part of it to read.
    """
    before, due = position.state.arrived_through, []
    taken = dict(before)
    for entry in (*own_lines(position, side), *(() if due_by else scheduled_lines(position, side, "any"))):
        if due_by and not is_hastened(position, entry):
            continue
        stream, since, until = _stream(position, entry)
        until = due_by or until
        if only and stream != only:
            continue
        if max(before.get(stream, 0), since) < turn_of(entry.day) <= turn_of(until):
            taken[stream] = max(turn_of(entry.day), taken.get(stream, 0))
            if position.state.china == "intervened" or not waits_for_china(entry, entry.day):
                due.append(entry)
    return position.with_state(arrived_through=taken), due


def upgraded(old: Unit, new: Unit) -> Unit:
    """The full-strength counter, in the place and the condition of the one that it replaces."""
    kept = ("hex", "box", "aboard", "mode", "marker", "oos", "stocks", "untraced", "fuelled", "moved")
    return replace(new, **{name: getattr(old, name) for name in kept})


def exchange(position: Pos, id_: str, new: Unit | None) -> Pos:
    """Swaps a counter for another, or for none, wherever it is."""
    new = new and as_owned(position, new)

    def swapped(units: Iterable[Unit]) -> tuple[Unit, ...]:
        return tuple(upgraded(u, new) if new and u.id == id_ else u for u in units if new or u.id != id_)

    state = position.state
    returning = tuple(replace(away, unit=unit) for away in state.returning for unit in swapped([away.unit]))
    position = position.but(units={unit.id: unit for unit in swapped(position.units.values())})
    return position.with_state(
        dead=swapped(state.dead), arriving=swapped(state.arriving), held_up=swapped(state.held_up), returning=returning
    )


def _amend(position: Pos, entry: Entry) -> tuple[Pos, Reason | None]:
    counter = roster()[entry.counter]
    old = next((unit for unit in every_counter(position) if unit.id == (entry.at or counter.id)), None)
    if entry.event == "delete" and old:
        text = f"{old.id} is withdrawn from the game, whatever its condition."
        return exchange(position, old.id, None), Reason("3.5" if old.fec else "3.3", text)
    if entry.event == "upgrade" and old and (old.fec or old.id != counter.id):
        new = "its full-strength counter" if old.id == counter.id else counter.id
        text = f"{old.id} is exchanged for {new}, which keeps its place and condition."
        return exchange(position, old.id, counter), Reason("3.5", text, units=(counter.id,))
    return position, None


def arrives_in_japan(unit: Unit) -> bool:
    """3.3: the UN's ground units do, but for the ROK's."""
    return unit.side == UN and unit.nationality != "rok" and not (unit.is_plane or unit.is_ship)


def receive(position: Pos, due: Sequence[Entry], in_japan: bool = False) -> tuple[Pos, list[Reason]]:
    """Carries lines out. Arrivals with a choice of place are left in `arriving`."""
    reasons, japan = list[Reason](), list[Unit]()
    for entry in due:
        if entry.event == "reserve" and entry.side in (markers := position.state.reserve_markers):
            position = position.with_state(reserve_markers={**markers, entry.side: markers[entry.side] + entry.count})
            text = f"The {entry.side} side gains {counted(entry.count, 'Reserve marker')}."
            reasons.append(Reason("3.3" if entry.side == UN else "2.4", text))
        elif entry.event in ("upgrade", "delete"):
            position, reason = _amend(position, entry)
            reasons += [reason] if reason else []
        for unit in newcomers(position, entry.units) if entry.event == "arrive" else ():
            ground = not (unit.is_plane or unit.is_ship)
            if arrives_in_japan(unit) or (in_japan and unit.side == UN and ground):
                japan.append(unit)
                position = position.with_units([boxed(position, unit, "japan")])
            else:
                position = position.with_state(arriving=(*position.state.arriving, replace(unit, hex=entry.at)))
    for option in dict.fromkeys(entry.option for entry in due if entry.option and entry.event == "arrive"):
        names = listed(entry.counter for entry in due if entry.option == option and entry.counter)
        reasons.append(Reason(option, f"Under this option there also come: {names}."))
    if japan:
        reasons.append(Reason("3.3", f"Arriving in Japan: {listed(ids(japan))}.", units=ids(japan)))
    return position, reasons


def call_up(position: Pos, due_by: date) -> tuple[Pos, list[Entry]]:
    """1.10: the UN's arrivals up to a date, and all the FEC upgrades that remain."""
    position, due = take_due(position, UN, due_by)
    fec = {unit.id for unit in roster().values() if unit.fec}
    later = [e for e in own_lines(position, UN) if e.event == "upgrade" and e.day > due_by and e.at in fec]
    return position, [*due, *later]
