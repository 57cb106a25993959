"""What each side's practice opponent heads for, and what it holds."""

from collections.abc import Iterable

from tutor.engine.advice import Objective
from tutor.engine.grid import Hex, banks
from tutor.engine.position import Side, ids
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import landmark, north_of_han, place_name
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.model.terrain import FERRY
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.victory import objectives, seoul_hexes_needed


def _within(position: Pos, side: Side, hex_: Hex, distance: int) -> tuple[str, ...]:
    return ids(u for u in ground_units(position, side) if position.board.distance(u.hex, hex_) <= distance)


def un_objectives(position: Pos) -> Iterable[Objective]:
    board, ours = position.board, ground_units(position, UN)
    spare = ids(unit for unit in ours if unit.nationality == "rok" or unit.type == "commando")

    def aim(hex_: Hex, units: int, only: tuple[str, ...] | None = None) -> Objective:
        return Objective(hex_, place_name(position, hex_), units, controller(position, hex_) == UN, only)

    for port in sorted(board.place("inchon")):
        if controller(position, port) != UN:
            yield aim(port, 6)
        elif _within(position, NKPA, port, 5):
            yield aim(port, 1)
    for ferry in position.marked(FERRY[UN])[:1]:
        south = min(banks(ferry), key=north_of_han(position).__contains__)
        yield Objective(south, "the ferry", 1, True, ids(unit for unit in ours if unit.type == "engineer"))
    kimpo = landmark(position, "kimpo-airfield")
    for hex_ in sorted(objectives(position), key=lambda h: h not in kimpo):
        if controller(position, hex_) == UN:
            if hex_ in kimpo and _within(position, NKPA, hex_, 5):
                yield aim(hex_, 1)
        elif hex_ in kimpo:
            yield aim(hex_, 4)
        elif not _within(position, NKPA, hex_, 2):
            yield aim(hex_, 1, spare)
    capitol, seoul = board.place("capitol"), board.place("seoul")
    wanted = [h for h in sorted(seoul | capitol) if controller(position, h) != UN]
    if len(seoul - capitol - set(wanted)) >= seoul_hexes_needed(position):
        wanted = sorted(capitol)
    name = "Seoul" if wanted else "the enemy"
    for hex_ in wanted or sorted(held_by(position, NKPA)):
        yield Objective(hex_, "the capitol" if hex_ in capitol else name)


def nkpa_objectives(position: Pos) -> Iterable[Objective]:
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
    for hex_ in (*sorted(board.place("inchon")), *objectives(position)):
        if controller(position, hex_) == NKPA:
            yield Objective(hex_, place_name(position, hex_), 1, True, _within(position, NKPA, hex_, 1))
    city = [h for h in sorted(seoul - capitol) if controller(position, h) == NKPA]
    for hex_ in sorted(city, key=from_enemy)[:4]:
        yield Objective(hex_, "Seoul", 3, True, sturdy)
    light = ids(unit for unit in ground_units(position, NKPA) if unit.id not in sturdy)
    for ferry in position.marked(FERRY[UN]):
        if (bank := max(banks(ferry), key=north_of_han(position).__contains__)) not in theirs:
            yield Objective(bank, "the UN's ferry landing", 2, only=light)
    for hex_ in city or sorted(capitol) or sorted({unit.hex for unit in ground_units(position, NKPA)}):
        yield Objective(hex_, "Seoul" if capitol else "its ground", held=True)


def objectives_of(position: Pos, side: Side) -> Iterable[Objective]:
    return un_objectives(position) if side == UN else nkpa_objectives(position)
