"""Inchon's hints for the practice opponent and the coach."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.advice import Advice, Objective, Verbs
from tutor.engine.grid import Hex, banks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.inchon import stacking, victory
from tutor.games.inchon.air_power import air_left
from tutor.games.inchon.artillery import guns_of, support_faults
from tutor.games.inchon.attack import Battle
from tutor.games.inchon.battle import sheet_for
from tutor.games.inchon.charts import Loss, parse_result
from tutor.games.inchon.components import NKPA, UN, Pos, Unit, ground_units, held_by, troops
from tutor.games.inchon.control import controller
from tutor.games.inchon.habits import last, special
from tutor.games.inchon.landmarks import landmark, north_of_han, titled
from tutor.games.inchon.movement import by_road
from tutor.games.inchon.replacements import points_in_hand
from tutor.games.inchon.supply import longest_line, network, trace
from tutor.games.inchon.terrain import FERRY, ferries, ferry_between, han_between, sea_between

_COVER = {"urban": 1.8, "hill": 1.4}


def _within(position: Pos, side: Side, hex_: Hex, distance: int) -> tuple[str, ...]:
    return ids(u for u in ground_units(position, side) if position.board.distance(u.hex, hex_) <= distance)


def _un_objectives(position: Pos) -> Iterable[Objective]:
    board, ours = position.board, ground_units(position, UN)
    spare = ids(unit for unit in ours if unit.nationality == "rok" or unit.type == "commando")

    def aim(hex_: Hex, units: int, only: tuple[str, ...] | None = None) -> Objective:
        return Objective(hex_, titled(position, hex_), units, controller(position, hex_) == UN, only)

    for port in sorted(board.place("inchon")):
        if controller(position, port) != UN:
            yield aim(port, 6)
        elif _within(position, NKPA, port, 5):
            yield aim(port, 1)
    for ferry in position.marked(FERRY[UN])[:1]:
        south = min(banks(ferry), key=north_of_han(position).__contains__)
        yield Objective(south, "the ferry", 1, True, ids(unit for unit in ours if unit.type == "engineer"))
    kimpo = landmark(position, "kimpo-airfield")
    for hex_ in sorted(victory.objectives(position), key=lambda h: h not in kimpo):
        if controller(position, hex_) == UN:
            if hex_ in kimpo and _within(position, NKPA, hex_, 5):
                yield aim(hex_, 1)
        elif hex_ in kimpo:
            yield aim(hex_, 4)
        elif not _within(position, NKPA, hex_, 2):
            yield aim(hex_, 1, spare)
    capitol, seoul = board.place("capitol"), board.place("seoul")
    wanted = [h for h in sorted(seoul | capitol) if controller(position, h) != UN]
    if len(seoul - capitol - set(wanted)) >= victory.seoul_hexes_needed(position):
        wanted = sorted(capitol)
    for hex_ in wanted or sorted({unit.hex for unit in ground_units(position, NKPA)}):
        yield Objective(hex_, "the capitol" if hex_ in capitol else "Seoul" if wanted else "the enemy")


def _nkpa_objectives(position: Pos) -> Iterable[Objective]:
    board, capitol = position.board, position.board.place("capitol")
    theirs, seoul = held_by(position, UN), board.place("seoul")

    def from_enemy(hex_: Hex) -> int:
        """The UN is expected on the north bank, by its ferries."""
        north = north_of_han(position)
        ways_in = [h for h in (*theirs, *(h for f in position.marked(FERRY[UN]) for h in banks(f))) if h in north]
        return min((board.distance(hex_, h) for h in ways_in or capitol), default=0)

    sturdy = ids(unit for unit in ground_units(position, NKPA) if unit.size != "company" and unit.cf >= 3)
    for hex_ in sorted(capitol):
        yield Objective(hex_, "the capitol", 3, controller(position, hex_) == NKPA, sturdy)
    for hex_ in (*sorted(board.place("inchon")), *victory.objectives(position)):
        if controller(position, hex_) == NKPA:
            yield Objective(hex_, titled(position, hex_), 1, True, _within(position, NKPA, hex_, 1))
    city = [h for h in sorted(seoul - capitol) if controller(position, h) == NKPA]
    for hex_ in sorted(city, key=from_enemy)[:4]:
        yield Objective(hex_, "Seoul", 3, True, sturdy)
    light = ids(unit for unit in ground_units(position, NKPA) if unit.id not in sturdy)
    for ferry in position.marked(FERRY[UN]):
        if (bank := max(banks(ferry), key=north_of_han(position).__contains__)) not in theirs:
            yield Objective(bank, "the UN's ferry landing", 2, only=light)
    for hex_ in city or sorted(capitol) or sorted({unit.hex for unit in ground_units(position, NKPA)}):
        yield Objective(hex_, "Seoul" if capitol else "its ground", held=True)


def worth(position: Pos, unit: Unit) -> float:
    return 0 if unit.is_ship else max(unit.cf, 1) * (0.7 + unit.pr / 10) / (1 + unit.shocked) / (1 + bool(unit.oos))


def _hurt(loss: Loss) -> float:
    return 4 if loss.eliminated else loss.number + loss.starred / 2


def gain(position: Pos, sheet: Worksheet) -> float:
    results = ((parse_result(name), chance) for name, chance in sheet.chances.items())
    return sum((_hurt(result.defender) - 1.2 * _hurt(result.attacker)) * chance for result, chance in results) / 4


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if sea_between(position, a, b):
        return None
    cost = 2 if by_road(position, a, b) or position.board.terrain[b] != "hill" else 3
    if not han_between(position, a, b):
        return cost
    if ferry_between(position, side, a, b):
        return cost + 2
    # Until the UN places a ferry, any stretch of the river may get one.
    return cost + 4 if side == UN and not position.marked(FERRY[UN]) else None


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    others = (other for other in troops(position, hex_, unit.side) if other.id != unit.id)
    return stacking.battalions(position, [*others, unit]) <= stacking.limit_for_troops(position, hex_, unit.side)


def supplied(position: Pos, side: Side) -> frozenset[Hex]:
    """A hex beside a line counts, since a unit that stands in an enemy zone holds it open (5.4A)."""
    limit, board = longest_line(position), position.board
    lines = network(position, side).lines.costs
    inner = (h for h in lines if lines[h] < limit)
    beside = (b for a in inner for b in board.neighbours[a] if b not in lines and not han_between(position, a, b))
    return frozenset((*beside, *(h for h in lines if lines[h] <= limit)))


def backed(position: Pos, pick: Pick) -> Worksheet | None:
    battle = Battle(pick.units, pick.hexes)
    side, assault = battle.side(position), battle.assault(position)
    spare = (gun for gun in guns_of(position, side) if gun.id not in pick.units)
    guns = ids(gun for gun in spare if not any(support_faults(position, gun, assault, pick.hexes, False)))
    return sheet_for(position, replace(battle, support=guns, air=air_left(position, side)))


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    if position.phase == "new-units":
        if side == NKPA and points_in_hand(position, side).value:
            yield Reason("7.14B", "This turn's replacement point cannot be saved: unless it is spent now, it is lost.")
        return
    for hex_ in stacking.overstacked(position):
        if (crowd := stacking.judge_stack(position, hex_).faults[0].units) and position.units[crowd[0]].side == side:
            text = f"{hex_} is over the stacking limit. If the phase ends now, the extra units are eliminated."
            yield Reason("8.3B", text, (hex_,), crowd)
    if position.phase == "movement":
        fed = (unit for unit in ground_units(position, side) if not unit.oos)
        if cut := [unit for unit in fed if not trace(position, unit).value]:
            text = f"As things stand, no supply line can be traced from {listed(ids(cut))}."
            text += " Unless one is open in your next Supply Phase, that means an out-of-supply marker."
            yield Reason("6.2A", text, tuple(dict.fromkeys(unit.hex for unit in cut)), ids(cut))


ADVICE = Advice(
    objectives=lambda position, side: (_un_objectives if side == UN else _nkpa_objectives)(position),
    worth=worth,
    gain=gain,
    verbs=Verbs(lose=("lose", "eliminate"), shift=("retreat", "split", "advance"), end=("done", "hold")),
    cover=lambda position, hex_: _COVER.get(position.board.terrain[hex_], 1) + (hex_ in position.marked("ip")) / 2,
    gun_range=lambda _, unit: unit.range if unit.is_gun else 0,
    march=march,
    ground=ferries,
    has_room=has_room,
    supplied=supplied,
    backed=backed,
    special=special,
    last=last,
    at_stake=at_stake,
)
