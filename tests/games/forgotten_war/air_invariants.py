"""Limits on planes that hold whatever route leads to them."""

from collections import Counter

from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import air_bases, troops


def _over_the_limit(position):
    active = Counter(u.hex for u in position.units.values() if u.is_plane and u.active and u.is_ashore)
    return {hex_ for hex_, count in active.items() if count > 4 + air_bases(position).get(hex_, 0)}


def air_invariants(before, after):
    if crowded := _over_the_limit(after) - _over_the_limit(before):
        yield f"too many planes are Active in {sorted(crowded)} (OCS 14.2a)"
    china, planes = after.board.place("china"), [unit for unit in after.units.values() if unit.is_plane]
    for carrier, count in Counter(plane.aboard for plane in planes if plane.aboard).items():
        if carrier in after.units and count > after.units[carrier].capacity:
            yield f"{carrier} holds {count} planes (3.10)"
    for plane in (plane for plane in planes if plane.is_ashore):
        was = before.units.get(plane.id)
        if troops(after, plane.hex, COMMUNIST if plane.side == UN else UN):
            yield f"{plane.id} is based under enemy troops (OCS 9.14f)"
        if was and was.hex == plane.hex:
            continue
        if plane.hex not in air_bases(after):
            yield f"{plane.id} has come down where there is no air base (OCS 14.1c)"
        is_free = was.hex not in china if was else plane.id in ("IL-2", "Yak Mix")
        if plane.side == COMMUNIST and not (after.state.sanctuary_broken or is_free or plane.hex in china):
            yield f"{plane.id} is based outside China while the sanctuary lasts (2.7b)"
