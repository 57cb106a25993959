"""Drills on who has a zone, and on moving among zones."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.teaching.drills.front import Front, prices, who

_SMALL = ("us-battalion", "rok-regiment", "thais")
_STACKS = (
    "small-units-have-zones pairs-have-no-zone guns-make-a-pair no-ally-has-a-zone neutralized-keep-zones "
    "zones-cross-reservoirs rivers-stop-zones small-units-lack-zones support-lacks-zones"
)
_WHO = "First decide which stacks have a zone at all."


def picket(front: Front, hex_: Hex, name: str) -> list[Unit]:
    """A UN stack whose zone this misreading gets wrong."""
    small = front.pick(_SMALL[:2])
    kinds = {
        "small-units-have-zones": [front.pick(_SMALL)],
        "small-units-lack-zones": [front.pick(_SMALL)],
        "pairs-have-no-zone": [small, front.pick(_SMALL[:2])],
        "guns-make-a-pair": [small, front.pick(("tank", "artillery"))],
        "support-lacks-zones": [front.pick(("tank", "artillery"))],
        "no-ally-has-a-zone": [front.pick(("british", "turks"))],
    }.get(name)
    if name == "zones-cross-reservoirs":
        front.lake(hex_, front.pick(front.around(hex_)))
    elif name == "rivers-stop-zones":
        front.river("river", hex_, front.pick(front.around(hex_)))
    if kinds:
        return [front.put(kind, hex_) for kind in kinds]
    return [front.regular(UN, hex_, neutralized=name == "neutralized-keep-zones")]


def _pickets(front: Front, count: int) -> list[Unit]:
    """Those that the drill calls for, and then decoys."""
    known = [name for name in _STACKS.split() if front.knows(name)]
    wanted = [misreading.name for misreading in front.brief.aim if misreading.name in known]
    units: list[Unit] = []
    for name in [*wanted, *front.random.sample(known, count)][:count]:
        inland = (h for h in front.terrain if not front.on_edge(h))
        hex_ = front.pick(h for h in inland if all(front.grid.distance(h, unit.hex) > 1 for unit in units))
        units += picket(front, hex_, name)
    return units


@maker("zoc", "hexes", _STACKS, _WHO, "A zone is the six hexes around. Some water stops it.", tries=4)
def hexes_covered(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 8, 5)
    units = _pickets(front, min(front.level + 1, 3))
    front.hills(2)
    yield front.position(COMMUNIST, "movement"), {"side": UN}, f"The UN has {who(*units)}. Pick every hex in a UN zone."


@maker(
    "move",
    "legal",
    f"{_STACKS} friends-lift-zones no-zone-to-zone",
    _WHO,
    "A unit stops on entering an enemy zone. One that starts in a zone may leave it.",
)
def past_the_enemy(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 7, 5)
    moving = brief.aim[0].name in ("friends-lift-zones", "no-zone-to-zone")
    units = [front.regular(UN, front.middle)] if moving else _pickets(front, min(front.level, 2))
    zoned, slides = front.around(units[0].hex), brief.aim[0].name == "no-zone-to-zone"
    mover = front.put("pva", front.pick(front.empty(zoned if slides else front.ring(units[0].hex, 2, 2))))
    paths = [front.walk(mover.hex, front.pick((1, 1, 2) if slides else (2, 3)), zoned) for _ in range(4)]
    if front.needs("friends-lift-zones", otherwise=0.15):
        front.regular(COMMUNIST, front.pick(h for h in paths[0] if h in zoned))
    position = front.position(COMMUNIST, "movement")
    for path in dict.fromkeys(paths):
        asked = f"May {mover.id} move {route_words((mover.hex, *path))}, without infiltrating?"
        yield position, {"unit": mover.id, "path": path}, f"The UN has {who(*units)}. {asked} {prices(position, mover)}"


MAKERS = (hexes_covered, past_the_enemy)
