"""How the practice opponent meets Inchon's own choices: ferries, losses, replacements, digging and bombardment."""

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex, banks
from tutor.engine.procedure import Choice, Pick
from tutor.games.inchon.model.counters import NKPA, UN, enemy_of
from tutor.games.inchon.model.landmarks import hexes_from, north_of_han
from tutor.games.inchon.model.state import Pos, ground_units, held_by, troops
from tutor.games.inchon.model.terrain import FERRY, FERRY_MARKERS
from tutor.games.inchon.rules.shock import SHOCK_THRESHOLD
from tutor.games.inchon.rules.supply import network
from tutor.games.inchon.rules.victory import objectives


def _ferry(choice: Choice) -> Decision | None:
    """Near the leading troops and the capitol, but out of the enemy's reach."""
    position: Pos = choice.position
    board, north, placed = position.board, north_of_han(position), position.marked(FERRY[UN])
    ours, theirs = held_by(position, UN), held_by(position, NKPA)
    if (
        not choice.offer("ferry")
        or len(placed) >= FERRY_MARKERS
        or not ours
        or any(unit.moved for unit in position.of(UN))
    ):
        return None
    lines = network(position, UN).lines.costs

    def nearest(hex_: Hex, others: frozenset[Hex]) -> int:
        return min((board.distance(hex_, h) for h in others), default=99)

    def cost(site: tuple[Hex, Hex]) -> float:
        near, far = site
        danger = max(3 - nearest(far, theirs), 0) + max(2 - nearest(near, theirs), 0)
        return nearest(near, ours) + 1.5 * hexes_from(position, far, "capitol") + 2 * danger + lines.get(near, 20) / 2

    sites = [banks(side) for side in board.hexsides.get("han", ()) if side not in placed]
    sites = [(b, a) if a in north else (a, b) for a, b in sites if not theirs & {a, b}]
    if not (site := min(sites, key=cost, default=None)) or nearest(site[0], ours) > 10:
        return None
    return Decision(Pick("ferry", hexes=site), f"Bridges the Han at {site[0]}, on the way to Seoul.")


def _pay(choice: Choice) -> Decision | None:
    """Ground is given up before steps, unless the ground matters and a step can be spared."""
    position: Pos = choice.position
    if not (lose := choice.offer("lose")):
        return None
    units = position.named(lose.units)
    unit = min(units, key=lambda unit: (unit.steps_left == 1, unit.cf))
    prizes = {*position.board.place("seoul"), *position.board.place("inchon"), *objectives(position)}
    holding = any(unit.hex in prizes for unit in units) and sum(unit.steps_left for unit in units) > 2
    near = {h for unit in units for h in position.board.neighbours[unit.hex]}
    won = choice.side == position.side and any(
        position.control.get(h, NKPA) != choice.side and not troops(position, h, enemy_of(choice.side))
        for h in near & prizes
    )
    if not holding and not (won and unit.steps_left > 1) and choice.check(Pick("fall-back")).value:
        return Decision(Pick("fall-back"), "Gives ground rather than lose troops.")
    ending = ", and the ground is kept." if holding else "."
    return Decision(Pick("lose", (unit.id,)), f"{unit.id} can best bear the loss{ending}")


def _replace(choice: Choice) -> Decision | None:
    if not (offer := choice.offer("replace")):
        return None
    unit = max(choice.position.named(offer.units), key=lambda unit: unit.flipped().cf - unit.cf)
    return Decision(Pick("replace", (unit.id,)), f"Rebuilds {unit.id}, which gains the most.")


def special(choice: Choice) -> Decision | None:
    return _pay(choice) or _replace(choice) or _ferry(choice)


def _dig(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    if choice.side != NKPA or not (offer := choice.offer("dig")):
        return None
    prizes = {*position.board.place("seoul"), *objectives(position)}
    for unit in sorted(position.named(offer.units), key=lambda unit: hexes_from(position, unit.hex, "capitol")):
        if unit.hex in prizes and choice.check(pick := Pick("dig", (unit.id,))).value:
            return Decision(pick, f"{unit.id} digs in where it means to stay.")
    return None


def _rouse(choice: Choice) -> Decision | None:
    """On the Invasion Turn, only units with a long way to go roll to move."""
    position: Pos = choice.position
    if not (offer := choice.offer("attempt")):
        return None
    for unit in position.named(offer.units):
        if min(hexes_from(position, unit.hex, place) for place in ("inchon", "seoul")) > 3:
            return Decision(Pick("attempt", (unit.id,)), f"{unit.id} tries to get moving.")
    return None


def _bombard(choice: Choice) -> Decision | None:
    """Fire that no attack has used. The UN keeps its land guns and some air for the NKPA's half of the turn."""
    position: Pos = choice.position
    if not (offer := choice.offer("bombard")) or not (ours := held_by(position, choice.side)):
        return None
    guns = [gun for gun in position.named(offer.units) if gun.is_ship or choice.side == NKPA]
    air, distance = SHOCK_THRESHOLD if offer.most >= 2 * SHOCK_THRESHOLD else 0, position.board.distance
    fresh = {unit.hex for unit in ground_units(position, enemy_of(choice.side)) if not unit.shocked}
    for gap, target in sorted((min(distance(h, own) for own in ours), h) for h in fresh):
        near = tuple(gun.id for gun in guns if distance(gun.hex, target) <= gun.range)
        if gap <= 2 and (near or air) and choice.check(pick := Pick("bombard", near, (target,), air)).value:
            return Decision(pick, f"Bombards {target} with spare fire, to shock the units there.")
    return None


def last(choice: Choice) -> Decision | None:
    return _dig(choice) or _rouse(choice) or _bombard(choice)
