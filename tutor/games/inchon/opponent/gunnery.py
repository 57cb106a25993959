"""Where the practice opponent's ships lie, and what it bombards."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Pick
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, ground_units, held_by, troops
from tutor.games.inchon.opponent.estimates import cover, gain, gap_to
from tutor.games.inchon.rules.artillery import bombarding_faults, guns_of, in_range, silenced
from tutor.games.inchon.rules.reach import reach, route
from tutor.games.inchon.rules.shock import SHOCK_STEP, SHOCK_THRESHOLD
from tutor.games.inchon.rules.stacking import SHIP_LIMIT

AT_THE_FRONT = 2
"""An enemy within so many hexes of the troops is worth firing at."""
HEAVY_BARRAGE = SHOCK_THRESHOLD + SHOCK_STEP
WORTH_A_BARRAGE = 4
"""The least that a bombardment should take off the defence, if all under it were shocked."""
EASY = 0.75
"""An attack that gains so much unsupported needs no bombardment."""


def _targets(position: Pos) -> Mapping[Hex, float]:
    """The enemy's strength in each hex at the front, and in Seoul, where the deep-water berths will be needed most."""
    seoul = position.board.place("seoul")
    near = (h for h in held_by(position, NKPA) if h in seoul or gap_to(position, h, UN) <= AT_THE_FRONT)
    return {h: sum(max(unit.cf, 1) for unit in troops(position, h, NKPA)) for h in near}


def _berths(position: Pos, ship: Unit, targets: Mapping[Hex, float]) -> Iterator[tuple[float, str, Hex]]:
    """Each hex with room from which the ship would cover more, with how much more."""

    def covered(hex_: Hex) -> float:
        return sum(value for h, value in targets.items() if position.board.distance(hex_, h) <= ship.range)

    now = covered(ship.hex)
    if now == sum(targets.values()):
        return
    for hex_ in reach(position, ship):
        if covered(hex_) > now and sum(unit.is_ship for unit in position.at(hex_)) < SHIP_LIMIT:
            yield ship.cf * (covered(hex_) - now), ship.id, hex_


def sail(choice: Choice) -> Decision | None:
    """After the troops have moved, since the fleet follows the front."""
    position: Pos = choice.position
    offer = choice.offer("move")
    ships = [unit for unit in position.named(offer.units if offer else ()) if unit.is_ship and not unit.moved]
    if not ships:
        return None
    targets = _targets(position)
    sisters = {(ship.type, ship.cf, ship.range, ship.hex): ship for ship in ships}
    best = max((berth for ship in sisters.values() for berth in _berths(position, ship, targets)), default=None)
    if best is None:
        return None
    _, name, to = best
    pick = Pick("move", (name,), route(position, [position.units[name]], to))
    return Decision(pick, f"{name} sails to {to}, to bring the front within range.")


def _barrage(choice: Choice, target: Hex) -> Pick | None:
    """Guns that reach, the shortest range first, and air points to make up the weight."""
    position, offer = choice.position, choice.offer("bombard")
    if offer is None:
        return None
    guns: list[Unit] = []
    for gun in sorted(position.named(offer.units), key=lambda gun: gun.range):
        if sum(each.cf for each in guns) < HEAVY_BARRAGE and not any(
            bombarding_faults(position, choice.side, gun, target)
        ):
            guns.append(gun)
    air = min(offer.most, max(HEAVY_BARRAGE - sum(gun.cf for gun in guns), 0))
    pick = Pick("bombard", ids(guns), (target,), air)
    return pick if choice.check(pick).value else None


def _answering(position: Pos, side: Side, targets: Sequence[Hex]) -> list[Unit]:
    """The enemy's land guns that could support a defence."""
    guns = (gun for gun in guns_of(position, enemy_of(side)) if not gun.is_ship and not silenced(position, gun))
    return [gun for gun in guns if any(in_range(position, gun, h) for h in targets)]


def soften(choice: Choice, attack: Pick) -> Decision | None:
    """Shock halves a defender and silences a gun (11.7), which does more than the same fire given as support."""
    position: Pos = choice.position
    offer = choice.offer(attack.verb)
    sheet = offer.preview(attack) if offer else None
    guns = _answering(position, choice.side, attack.hexes)
    if sheet is None or (gain(position, sheet) >= EASY and not guns):
        return None
    at_stake: dict[Hex, float] = {}
    for gun in guns:
        at_stake[gun.hex] = at_stake.get(gun.hex, 0) + gun.cf
    for hex_ in attack.hexes:
        steady = sum(unit.cf for unit in troops(position, hex_, enemy_of(choice.side)) if not unit.shocked)
        at_stake[hex_] = at_stake.get(hex_, 0) + steady * cover(position, hex_) / 2
    for hex_ in sorted(at_stake, key=lambda h: -at_stake[h]):
        if at_stake[hex_] >= WORTH_A_BARRAGE and (barrage := _barrage(choice, hex_)):
            aim = "shock the defenders" if hex_ in attack.hexes else f"silence the guns that cover {attack.hexes[0]}"
            return Decision(barrage, f"Bombards {hex_} before attacking, to {aim}.")
    return None


def all_out(choice: Choice) -> Decision | None:
    """The defender names its support last (11.2C), so the odds on show for the capitol are not to be trusted."""
    position: Pos = choice.position
    offer = choice.offer("support")
    targets = [h for h, tint in choice.marks.tints if tint == "target" and h in position.board.place("capitol")]
    if not (offer and targets and choice.side == position.side and _answering(position, choice.side, targets)):
        return None
    return Decision(
        Pick("support", offer.units, number=offer.most), "Adds everything, since the enemy's guns will answer."
    )


def spare_fire(choice: Choice) -> Decision | None:
    """Fire that no attack has used. The UN keeps its land guns and some air for the NKPA's half of the turn."""
    position: Pos = choice.position
    if not (offer := choice.offer("bombard")):
        return None
    guns = [gun for gun in position.named(offer.units) if gun.is_ship or choice.side == NKPA]
    air = SHOCK_THRESHOLD if offer.most >= 2 * SHOCK_THRESHOLD else 0
    fresh = {unit.hex for unit in ground_units(position, enemy_of(choice.side)) if not unit.shocked}
    for gap, target in sorted((gap_to(position, h, choice.side), h) for h in fresh):
        near = ids(gun for gun in guns if position.board.distance(gun.hex, target) <= gun.range)
        pick = Pick("bombard", near, (target,), air)
        if gap <= AT_THE_FRONT and (near or air) and choice.check(pick).value:
            return Decision(pick, f"Bombards {target} with spare fire, to shock the units there.")
    return None
