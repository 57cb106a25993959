"""The limits on ships, ports and the sanctuary that must hold after every action, by whatever route."""

from tutor.games.forgotten_war.model.counters import COMMUNIST, CRAFT, UN
from tutor.games.forgotten_war.model.map import is_land


def _borders(before, after):
    china = after.board.place("china")
    for unit in after.of(UN):
        if not unit.box and unit.hex in china:
            yield f"{unit.id} is in China (2.7a)"
    if marked := china.intersection(after.marked("un-trainbusting")):
        yield f"the UN has Trainbusting markers in {sorted(marked)} (2.7a)"
    for unit in after.of(COMMUNIST) if after.state.china != "intervened" else ():
        korean = unit.nationality == "nk" and unit.is_ashore and (unit.is_combat or unit.is_transport)
        if korean and unit.hex in china and before.units.get(unit.id, unit).hex not in china:
            yield f"{unit.id} has crossed into China and is still on the map (2.7aA)"
    for cloud in after.marked("mushroom-cloud"):
        if any(not unit.box for unit in after.at(cloud)):
            yield f"something survives in the cloud in {cloud} (4.7aB)"


def _fleet(before, after):
    new = before.state.setting_up or (before.state.arriving and before.phase != "refit")
    for ship in (unit for unit in after.of(UN) if unit.is_ship):
        was = before.units.get(ship.id)
        if (
            ship.type not in CRAFT
            and ship.box == "sea"
            and not new
            and (was.box != "sea" if was else before.state.arriving)
        ):
            yield f"{ship.id} has entered the Sea Box (3.7a)"
        if ship.type not in CRAFT and not ship.box and is_land(after, ship.hex):
            yield f"{ship.id} is aground (OCS 18.1c)"
        if was and ship.lost < was.lost:
            yield f"{ship.id} has been repaired (OCS 18.3d)"
        if was and ship.type in CRAFT and ship.hex != was.hex and before.state.landings_rolled:
            yield f"{ship.id} has moved after the landing rolls (OCS 18.5f)"
    if after.state.waves and (after.side, after.phase, after.state.segment) != (UN, "movement", None):
        yield "a landing was left unrolled (OCS 18.5f)"


def _stores(position, hex_, aboard):
    units = (u for u in position.at(hex_) if u.side == UN and bool(u.aboard) == aboard)
    return sum(unit.sp if unit.is_dump else unit.points for unit in units if unit.is_dump or unit.is_transport)


def _cargo(before, after):
    for unit in (unit for unit in after.of(UN) if unit.box == "sea" and not (unit.is_ship or unit.is_plane)):
        if before.units.get(unit.id, unit).box != "sea" and after.state.shipped <= before.state.shipped:
            yield f"{unit.id} has reached the Sea Box for no shipping points (3.7a)"
    laden = {unit.hex for unit in before.of(UN) if unit.aboard and (unit.is_dump or unit.is_transport)}
    for hex_ in (h for h in laden if all(unit.side == UN for unit in before.at(h))):
        lost = _stores(before, hex_, aboard=True) - _stores(after, hex_, aboard=True)
        gained = _stores(after, hex_, aboard=False) - _stores(before, hex_, aboard=False)
        docked = after.state.port_used.get(hex_, 0) - before.state.port_used.get(hex_, 0)
        if min(lost, gained) > max(docked, 0):
            yield f"supply or trucks came ashore in {hex_} without a port's capacity (OCS 18.5e)"


def sea_invariants(before, after):
    for limits in (_borders, _fleet, _cargo):
        yield from limits(before, after)
