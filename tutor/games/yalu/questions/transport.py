"""Questions about trains and ships."""

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason, as_remarks, sound, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.questions.movement import too_late
from tutor.games.yalu.rules import rail, transport
from tutor.kit.questions import legality


def ask_rides(position: Pos, unit: UnitId) -> Answer:
    """Where a unit may get off a train, and the most hexes that it can cover."""
    rider = position.units[unit]
    if refused := too_late(position, rider) or verdict(rail.judge_rail(position, [rider], ())).faults:
        return Answer({"hexes": frozenset(), "furthest": 0}, as_remarks(refused))
    tree = rail.rail_tree(position, rider)
    paths = [tree.path(h)[1:] for h in tree.costs if h != rider.hex]
    trips = [path for path in paths if sound(rail.judge_rail(position, [rider], path))]
    longest, ends = max(trips, key=len, default=()), frozenset(path[-1] for path in trips)
    reasons = [*rail.judge_rail(position, [rider], longest), *_end_of_the_ride(position, rider, longest)]
    return Answer({"hexes": ends, "furthest": len(longest)}, as_remarks(dict.fromkeys(reasons)), tinted(ends))


def _end_of_the_ride(position: Pos, rider: Unit, path: tuple[Hex, ...]) -> list[Reason]:
    """What keeps the train from the next hex."""
    way = (rider.hex, *path)
    onward = sorted(h for h in position.board.links("rail")[way[-1]] if h not in way)
    faults = (verdict(rail.judge_rail(position, [rider], (*path, h))).faults for h in onward)
    return [found[0] for found in faults if found]


def ask_embark(position: Pos, unit: UnitId) -> Answer:
    leaver = position.units[unit]
    return legality(too_late(position, leaver) or transport.judge_embarking(position, [leaver]))


def ask_evacuate(position: Pos, unit: UnitId) -> Answer:
    """Whether a unit may try, and on how many faces of the die it `survives`, or is `unharmed`."""
    leaver = position.units[unit]
    ruling = verdict(too_late(position, leaver) or transport.judge_evacuation(position, [leaver]))
    if not ruling.value:
        return legality(ruling, survives=0, unharmed=0)
    after = [transport.landing(position, leaver, roll, "9.3.6.1").value.units.get(unit) for roll in ONE_DIE]
    survives, unharmed = len(after) - after.count(None), after.count(leaver)
    text = (
        f"The die is set against the weather roll of {position.state.weather_roll}: higher is safe, equal neutralizes, "
        f"and lower destroys. {unit} survives on {counted(survives, 'face')}, and is unharmed on {unharmed}."
    )
    return Answer(
        {"legal": True, "survives": survives, "unharmed": unharmed}, (*ruling.reasons, Reason("9.3.6.1", text))
    )
