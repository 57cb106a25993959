"""How the board and the pieces look."""

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.words import counted, spelled
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ARROW, LANDING_AREA, ZONES
from tutor.games.macarthur.rules.landings import CAPACITIES
from tutor.games.macarthur.rules.movement import COSTS
from tutor.games.macarthur.rules.set_up import CAMP

PAPERS = {BLUE: "#27589c", RED: "#ab2f22"}


def _badges(unit: Unit) -> tuple[str, ...]:
    if unit.attacking:
        return ()
    if unit.sheltering:
        return ("fled",)
    return ("new",) if unit.landed else ()


def face(position: Pos, unit: Unit) -> Face:
    rules = campaign(position)
    kind = rules.kinds[unit.side][SIZES.index(unit.size)]
    words = f"{unit.id}: {unit.size.title()} {unit.side} unit ({rules.armies[unit.side]}, {kind})"
    if unit.attacking:
        words += f", outside {unit.attacking} to attack it"
    if unit.landed:
        words += ", arrived this turn"
    if unit.sheltering:
        words += ", sheltering after a retreat"
    label, symbol = unit.id.replace(f"{unit.side} ", unit.size[0].upper()), f"{unit.size}-block"
    return Face(
        PAPERS[unit.side], "#fff8e1", symbol, "", label, "", words, badges=_badges(unit), toward=unit.attacking or ""
    )


LEGEND = Legend(
    terrain={"town": Feature("Town", "plain"), LANDING_AREA: Feature("Landing area", "deep-water")},
    hexsides={},
    routes={
        **{kind: Feature(f"{kind.title()} road: {counted(cost, 'point')}", kind) for kind, cost in COSTS.items()},
        ARROW: Feature("Way ashore", "sea-lane"),
    },
    places={
        "objective": Feature("Objective", "star"),
        "north": Feature("Road north", "exit"),
        "airfield": Feature("Airfield or air strip", "airfield"),
        "perimeter": Feature("Inside the Pusan Perimeter", "letter-1:P"),
        "bataan": Feature("On Bataan", "letter:B"),
        "camp": Feature(f"Where {spelled(CAMP)} Allied units start", "none"),
        **{f"zone-{zone}": Feature(name, f"letter-2:{name.split()[1]}") for zone, name in ZONES.items()},
        **{f"lands-{n}": Feature(f"Lands {n} a turn", f"letter:{n}") for n in CAPACITIES},
    },
    markers={},
    hexside_markers={},
    face=face,
)
