"""How the board and the pieces look."""

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.words import counted, spelled
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ARROW, LANDING_AREA, ZONES
from tutor.games.macarthur.rules.landings import CAPACITIES
from tutor.games.macarthur.rules.movement import COSTS
from tutor.games.macarthur.rules.set_up import CAMP

PAPERS = {BLUE: "#2f62a3", RED: "#b53a2b"}


def face(position: Pos, unit: Unit) -> Face:
    rules = campaign(position)
    kind = rules.kinds[unit.side][unit.size == "small"]
    words = f"{unit.id}: {unit.size.title()} {unit.side} unit ({rules.armies[unit.side]}, {kind})"
    words += f", outside {unit.attacking} to attack it" if unit.attacking else ""
    words += ", arrived this turn" * unit.landed + ", sheltering after a retreat" * unit.sheltering
    badges = () if unit.attacking else ("fled",) if unit.sheltering else ("new",) * unit.landed
    label = unit.id.replace(f"{unit.side} ", unit.size[0].upper())
    return Face(
        PAPERS[unit.side],
        "#fff",
        f"{unit.size}-block",
        "",
        label,
        "",
        words,
        badges=badges,
        toward=unit.attacking or "",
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
