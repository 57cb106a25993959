"""2.5 Chinese intervention: the force, the delay, and how far it may infiltrate."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.search import EdgeTable, Tree, connected, explore
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import today, turn_of
from tutor.games.forgotten_war.booklet.geography import box_hex, in_china
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, button
from tutor.games.forgotten_war.booklet.placing import ARRIVING, Queue, Site, other_places
from tutor.games.forgotten_war.booklet.roster import Entry, newcomers
from tutor.games.forgotten_war.booklet.sources import chinese_sources
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, held_by
from tutor.games.forgotten_war.counters import sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.control import take
from tutor.games.forgotten_war.series.dumps import add_supply
from tutor.games.forgotten_war.series.stacking import stacked
from tutor.games.forgotten_war.series.terrain import crossing, is_land, terrains

FIRST_CHANCE = date(1950, 10, 1)
DEEPEST = 20
_SEARCHED = DEEPEST + 5


@part
def is_delaying(position: Pos) -> bool:
    """May China enter now, having not yet done so?"""
    has_door = bool(position.board.place("china") or chinese_sources(position))
    return position.state.china != "intervened" and today(position) >= FIRST_CHANCE and has_door


@part
def flexibility(position: Pos) -> Ruling[int]:
    delay = max(position.turn - turn_of(FIRST_CHANCE), 0)
    text = (
        f"China has waited {counted(delay, 'turn')} since 1 Oct, which is worth {counted(min(delay, DEEPEST), 'hex')}"
    )
    return Ruling(min(delay, DEEPEST), (Reason("2.5b", text + ", the most there can be" * (delay >= DEEPEST) + "."),))


@part
def hides(position: Pos, hex_: Hex) -> bool:
    """Has the hex some terrain that is not open?"""
    return is_land(position, hex_) and terrains(position, hex_) != ("open",)


@part
def stops_infiltration(position: Pos) -> frozenset[Hex]:
    return held_by(position, UN)


def _covered_steps(position: Pos) -> EdgeTable:
    if (key := ("covered", hooks.frozen(position))) not in position.tables:
        bare = position.but(units={})
        position.tables[key] = EdgeTable(
            position.board, lambda a, b: 1 if hides(bare, b) and crossing(bare, a, b) != "impassable" else None
        )
    table: EdgeTable = position.tables[key]
    return table


def _ways(position: Pos) -> Tree:
    """Every hex that infiltration could reach, with its distance from China. The last search is kept."""
    blocked, kept = stops_infiltration(position), position.tables.get("infiltration")
    if not kept or kept[0] != (blocked, hooks.frozen(position)):
        tree = explore(_covered_steps(position), position.board.place("china"), limit=_SEARCHED, barred=blocked)
        kept = position.tables["infiltration"] = (blocked, hooks.frozen(position)), tree
    found: Tree = kept[1]
    return found


@remembered
def infiltration_area(position: Pos, reach: int) -> Mapping[Hex, int]:
    return {h: steps for h, steps in _ways(position).costs.items() if steps <= reach}


def judge_infiltration(position: Pos, hex_: Hex, reach: int) -> Ruling[bool]:
    tree = _ways(position)
    if in_china(position, hex_):
        return verdict([Reason("2.5a", f"{hex_} is in China, where the force may always be placed.", (hex_,))])
    if hex_ in stops_infiltration(position):
        return verdict([fault("2.5c", f"A UN combat unit stands in {hex_}.", [hex_])])
    if not hides(position, hex_):
        return verdict([fault("2.5c", f"{hex_} has no terrain but open ground or sea, and hides nobody.", [hex_])])
    if hex_ not in tree.costs:
        return verdict(
            [
                fault(
                    "2.5c",
                    f"No way of {DEEPEST} hexes or less leads to {hex_} past open ground, closed hexsides and UN units.",
                    [hex_],
                )
            ]
        )
    steps = tree.costs[hex_]
    text = f"The shortest covered way from China to {hex_} is {counted(steps, 'hex')}, and the force has {reach}."
    return verdict([Reason("2.5c", text, (hex_,), fault=steps > reach, path=tree.path(hex_))])


def force_lines(position: Pos) -> list[Entry]:
    lines = schedule.own_lines(position, COMMUNIST) if terms(position).scheduled else []
    return [entry for entry in lines if schedule.waits_for_china(entry, today(position))]


def force(position: Pos) -> tuple[Unit, ...]:
    """Those on the schedule up to today, and those in the Intervention Box."""
    waiting = (replace(unit, box=None, hex="") for unit in position.of(COMMUNIST) if unit.box == "intervention")
    return (*newcomers(position, (unit for entry in force_lines(position) for unit in entry.units)), *waiting)


def _forward_roads(position: Pos, area: Sequence[Hex]) -> list[Hex]:
    """The area's road hexes, those nearest the UN's foremost troops first. The last list is kept."""
    board, key = position.board, (tuple(area), held_by(position, UN))
    if position.tables.get("forward-roads", (None,))[0] != key:
        roads = [h for h in area if any(h in board.links(kind) for kind in ("road", "track", "rail"))] or area
        enemies = sorted(key[1], key=lambda h: (board.grid.east_south(h)[1], h))[:8] or board.place("pyongyang")
        gaps = {h: max(min((board.distance(h, enemy) for enemy in enemies), default=0), 2) for h in roads}
        position.tables["forward-roads"] = key, sorted(gaps, key=lambda h: (gaps[h], h))
    hexes: list[Hex] = position.tables["forward-roads"][1]
    return hexes


def _site(position: Pos, unit: Unit) -> Site:
    reach = position.state.infiltration
    area = list(infiltration_area(position, reach)) or chinese_sources(position)
    roads = _forward_roads(position, area)
    if not roads:
        return Site((), "2.5a", "The force deploys in China.")
    if unit.is_combat:
        usual = next((h for h in roads if stacked(position, h, COMMUNIST) < 5), roads[0])
    else:
        usual = next((h for h in roads if any(other.is_hq for other in position.at(h))), roads[0])
    text = f"The force deploys in China, or up to {counted(reach, 'hex')} from it by ways that avoid open ground and UN units."
    return Site([usual, *area], "2.5c" if reach else "2.5a", text if reach else "The force deploys anywhere in China.")


INFILTRATING = Queue("infiltrating", _site)


def intervene(position: Pos, reach: int) -> Steps[Pos]:
    units, markers = force(position), [entry for entry in force_lines(position) if entry.event == "reserve"]
    position, reasons = schedule.receive(position, markers)
    position = position.without(ids(u for u in position.of(COMMUNIST) if u.box == "intervention")).with_state(
        china="intervened",
        infiltration=reach,
        infiltrating=tuple(sorted(units, key=lambda unit: (not unit.is_combat, unit.group))),
        arrived_through={**position.state.arrived_through, schedule.FORCE: turn_of(schedule.FORCE_TO)},
    )
    reasons.insert(0, Reason("2.5a", f"China enters the war, with {counted(len(units), 'counter')} to deploy."))
    if any(entry.day > schedule.FORCE_TO for entry in force_lines(position)):
        reasons.append(Reason("2.5d", "The Chinese who fell due during the delay deploy with the force."))
    if reach:
        around = connected(position.board.place("china"), position.board.neighbours.__getitem__).costs
        empty = (h for h, steps in around.items() if steps <= reach and is_land(position, h))
        position = take(position, COMMUNIST, (h for h in empty if all(u.side != UN for u in position.at(h))))
        reasons.append(Reason("2.5c", f"Every empty hex within {reach} of China is now Communist."))
    yield Note(position, tuple(reasons), pause=True)
    return position


@part
def decide_entry(position: Pos) -> Steps[Pos]:
    """In each Communist Reinforcement Phase."""
    if not is_delaying(position) or not force(position):
        return position
    reach = flexibility(position)
    offers = (button("intervene", "Intervene now", reach.reasons), button("delay", "Wait", reach.reasons))
    prompt = f"China may enter now, up to {counted(reach.value, 'hex')} deep, or wait and go deeper."
    marks = tinted(h for h, steps in infiltration_area(position, reach.value).items() if steps)
    pick = yield Choice(position, COMMUNIST, prompt, offers, "2.5b", marks)
    return (yield from intervene(position, reach.value)) if pick.verb == "intervene" else position


def _set_aside(position: Pos, pick: Pick) -> Steps[Pos]:
    position, dump = ARRIVING.less(position, pick.number)
    position = add_supply(position, COMMUNIST, box_hex(position, "intervention"), dump.tokens, "intervention")
    yield Note(position, (Reason("2.5d", f"{sp_words(dump.tokens)} is set aside for the Intervention Force."),))
    return position


@BOOKLET.amends(other_places)
def _setting_aside(before: Callable[..., tuple[Deed, ...]], position: Pos, unit: Unit) -> tuple[Deed, ...]:
    if not (unit.is_dump and unit.side == COMMUNIST and is_delaying(position)):
        return before(position, unit)
    too_much = fault("2.5d", f"Only {sp_words(unit.tokens)} of this turn's supply is left.")
    offer = Offer(
        verb="set-aside",
        label="Set aside for China's entry",
        check=lambda pick: verdict([too_much] * (pick.number > unit.tokens)),
        most=unit.tokens,
        number_label="Tokens (0 for all)",
    )
    return (*before(position, unit), Deed(offer, partial(_set_aside, position)))
