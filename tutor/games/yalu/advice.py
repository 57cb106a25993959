"""Yalu's hints for the practice opponent and the coach. They serve both editions."""

from collections.abc import Iterable

from tutor.engine.advice import Advice, Objective, Verbs
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.engine.search import explore
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, enemy_of, forces, held_by, names, troops
from tutor.games.yalu.geography import along, called, controller, home_edge, is_sea, water_between
from tutor.games.yalu.habits import backed, gain, last, special, worth
from tutor.games.yalu.stacking import fits, within_limit
from tutor.games.yalu.supply import in_supply, network, overland
from tutor.games.yalu.victory import counting_hexes

_COVER = {"rough": 1.3, "mountain": 1.7}
_MARCH = {"clear": 2, "rough": 4, "mountain": 6}


def _front(position: Pos) -> list[Hex]:
    """The first hexes past the 38th Parallel."""
    south, line = counting_hexes(position), position.board.links("parallel")
    return sorted(h for h in south if any(n in line for n in position.board.neighbours[h]))


def _relay_posts(position: Pos) -> Iterable[Objective]:
    """A chain of units behind the army passes supply on, even when raiders have cut every road."""
    if "relay" not in position.tables:
        ways = explore(overland(position), home_edge(position, COMMUNIST))
        ends = [h for h in position.board.place("seoul") if h in ways.costs]
        position.tables["relay"] = ways.path(ends[0]) if ends else ()
    line: tuple[Hex, ...] = position.tables["relay"]
    ours = [unit for unit in forces(position, COMMUNIST) if unit.is_division]
    lead = min((position.board.distance(unit.hex, line[-1]) for unit in ours if line), default=len(line))
    spare = ids(unit for unit in ours if unit.nation == "NKPA")
    for hex_ in line[2 : max(len(line) - lead - 1, 0) : 3]:
        yield Objective(hex_, "the supply line", 1, True, spare if len(spare) > len(line) // 3 else None)


def objectives(position: Pos, side: Side) -> Iterable[Objective]:
    board, south = position.board, counting_hexes(position)
    yield from _relay_posts(position) if side == COMMUNIST and south else ()
    for city in ("seoul",) if side == UN else ("pyongyang", "hungnam", "wonsan"):
        for hex_ in sorted(board.place(city)):
            if side == UN or controller(position, hex_) != COMMUNIST:
                yield Objective(
                    hex_, called(position, hex_), 2 if side == UN else 3, controller(position, hex_) == side
                )
    if not south:
        yield from (Objective(h, "the enemy") for h in sorted(held_by(position, enemy_of(side))) if side == COMMUNIST)
        yield from (Objective(h, "its ground", held=True) for h in sorted(held_by(position, side)) if side == UN)
    elif side == UN:
        divisions = ids(unit for unit in forces(position, UN) if unit.is_division)
        yield from (Objective(h, "the 38th Parallel", 1, True, divisions) for h in _front(position)[::2])
        yield from (Objective(h, "the 38th Parallel", held=True) for h in _front(position))
    else:
        # Those who arrive first go on past the line, to leave room for the rest.
        yield from (
            Objective(h, "the ground south of the 38th Parallel") for h in sorted(south - set(_front(position)))
        )


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if is_sea(position, a) or is_sea(position, b) or water_between(position, a, b):
        return None
    return 2 if along(position, "road", a, b) else _MARCH[position.board.terrain[b]]


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    return not position.at(hex_) or fits(position, hex_, [unit])


def supplied(position: Pos, side: Side) -> frozenset[Hex]:
    """A hex beside a line counts, since a unit that stands in an enemy zone holds it open."""
    reached = network(position, side).lengths
    return frozenset((*reached, *(h for hex_ in reached for h in position.board.neighbours[hex_])))


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    idle = [u for a in position.state.attacks for u in position.named(a.units) if not (u.fired or u.neutralized)]
    if idle and (position.phase, position.side) == ("assault", side):
        text = f"Designated, but yet to fire: {names(idle)}. Nothing spent on them comes back."
        yield Reason("10.7.1", text, units=ids(idle))
    if position.phase != "movement":
        return
    for hex_ in sorted(held_by(position, side)):
        if not within_limit(position, stack := troops(position, hex_, side)):
            yield Reason(
                "7.3",
                f"{hex_} is overstacked. If the phase ends now, everything in it is neutralized.",
                (hex_,),
                ids(stack),
            )
    if cut := [unit for unit in forces(position, side) if not (unit.isolated or in_supply(position, unit))]:
        cost = "a morale check this turn" if side == UN else "half their factors next turn"
        yield Reason(
            "5.1.3", f"As things stand there is no supply line for {names(cut)}. That means {cost}.", units=ids(cut)
        )


def cautions(choice: Choice, pick: Pick) -> Iterable[Reason]:
    position = choice.position
    if pick.verb == "human-wave":
        factors = sum(unit.cf for unit in position.named(pick.units))
        yield Reason("10.9.6", f"Win or lose, this wave destroys your own {factors} factors.", units=pick.units)
    if pick.verb in ("evacuate", "airdrop") and (roll := position.state.weather_roll) > 3:
        rule = "9.3.6.1" if pick.verb == "evacuate" else "9.3.7.1"
        yield Reason(rule, f"With a weather roll of {roll}, {roll - 1} rolls in 6 destroy the unit.", units=pick.units)


ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=gain,
    verbs=Verbs(attack=("attack", "unsupplied"), support=(), shift=("retreat", "advance")),
    good_ratio=3.5,
    cover=lambda position, hex_: _COVER.get(position.board.terrain[hex_], 1),
    gun_range=lambda _, unit: 2 * unit.is_support,
    march=march,
    has_room=has_room,
    supplied=supplied,
    backed=backed,
    special=special,
    last=last,
    at_stake=at_stake,
    cautions=cautions,
)
