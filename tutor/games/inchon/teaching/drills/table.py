"""A drill's map and counters, in Inchon's words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tutor.engine.drafting import Layout
from tutor.engine.grid import Hex
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.teaching.drills.roster import ROSTER


class Table(Layout[Unit]):
    SEA, WALL = "deep-sea", "han"

    def side(self) -> str:
        return self.pick((UN, UN, NKPA))

    def toward(self, side: str, centre: Hex, hexes: Iterable[Hex]) -> Hex:
        """An empty one of these hexes on a side's own flank of the centre: the UN comes from the west."""
        sign = -1 if side == UN else 1
        return self.pick(h for h in self.empty(hexes) if sign * (self.column(h) - self.column(centre)) >= 0)

    def name(self, hex_: Hex, place: str, label: str, holder: str = NKPA) -> None:
        self.places[place], self.labels[hex_] = frozenset([hex_]), label
        self.terrain[hex_] = "urban" if place in ("inchon", "seoul-station") else "rural"
        if holder == UN:
            self.control[hex_] = UN

    def scenery(self, avoid: Iterable[Hex] = (), hills: int = 2, towns: int = 1) -> None:
        """Hills anywhere, and towns on the roads if there are any."""
        shut = {*avoid, *self.labels}
        roads = [h for chain in self.routes.get("road", ()) for h in chain[1:-1]]
        for kind, count, sites, most in (("urban", towns, roads, 2), ("hill", hills, [], 4)):
            for _ in range(count):
                if free := [h for h in sites or self.terrain if self.terrain[h] == "rural" and h not in shut]:
                    self.patch(kind, self.pick(free), self.random.randint(most // 2, most), shut)

    def put(self, side: str, kind: str, hex_: Hex, **changes: Any) -> Unit:
        unit = self.brief.printed(self.pick(u for u in ROSTER[side, kind] if u.id not in self.units))
        return self.add(replace(unit, hex=hex_, **changes))

    def position(self, side: str = UN, phase: str = "movement", **tracks: Any) -> Pos:
        return self.laid(4, side, phase, **tracks)
