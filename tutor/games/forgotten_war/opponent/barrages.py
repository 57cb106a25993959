"""Where the practice opponent's guns and planes fire. Disorganizing a stack halves it, in attack and in defence."""

from collections.abc import Iterator

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Pick
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.opponent.front import prizes, turns_left
from tutor.games.forgotten_war.opponent.judgement import worth
from tutor.games.forgotten_war.rules.series.barrage import spotters
from tutor.games.forgotten_war.rules.series.paying import on_hand, taps
from tutor.games.forgotten_war.rules.series.ships import voyages

TOKENS_KEPT = 10
"""For attacks and defence, before any goes on artillery that is not firing for a prize."""
WORTH_SHELLING = 8
MOST_TARGETS, MOST_FIRERS = 8, 4


def _importance(position: Pos, side: Side, target: Hex) -> float:
    """The strength to be halved, which counts for more in or beside a prize."""
    strength = sum(worth(position, unit) for unit in troops(position, target, enemy_of(side)) if unit.marker != "dg")
    if target in prizes(position, side):
        return 5 * strength
    return strength if prizes(position, side).keys().isdisjoint(position.board.neighbours[target]) else 2 * strength


def _can_afford(position: Pos, gun: Unit, target: Hex) -> bool:
    if not gun.is_artillery:
        return True
    if _importance(position, gun.side, target) < WORTH_SHELLING:
        return False
    decisive = target in prizes(position, gun.side) or not turns_left(position)
    return on_hand(position, taps(position, gun, ())) > (TOKENS_KEPT // 2 if decisive else TOKENS_KEPT)


def barrages(choice: Choice) -> Iterator[Decision]:
    position: Pos = choice.position
    for offer in filter(None, map(choice.offer, ("air-barrage", "barrage"))):
        guns = position.named(offer.units)
        seen = held_by(position, enemy_of(choice.side)).difference(position.state.barraged)
        weights = {h: _importance(position, choice.side, h) for h in seen if guns and spotters(position, guns[:1], h)}
        targets = sorted((h for h in weights if weights[h]), key=lambda h: (-weights[h], h))[:MOST_TARGETS]
        for target in targets:
            near = (u for u in guns if u.is_plane or position.board.distance(u.hex, target) <= u.range)
            able = [
                u
                for u in sorted(near, key=lambda u: -u.strength)
                if _can_afford(position, u, target) and choice.check(Pick(offer.verb, (u.id,), (target,))).value
            ]
            share = round(len(able) * weights[target] / sum(weights[h] for h in targets))
            most = min(max(share, 2), MOST_FIRERS) if offer.verb == "air-barrage" else 2
            for count in range(min(most, len(able)), 0, -1):
                group = ids(able[:count])
                yield Decision(
                    Pick(offer.verb, group, (target,)), f"Shells {target} with {listed(group)}, to disorganize it."
                )


def gunboats(choice: Choice) -> Iterator[Decision]:
    """A surface group sails to bring the best target that is spotted within its range."""
    position: Pos = choice.position
    offer, distance = choice.offer("move"), position.board.distance
    for ship in position.named(offer.units if offer and position.phase == "movement" else ()):
        if ship.type != "sag" or ship.moved or ship.box:
            continue
        waters = voyages(position, ship)
        seen = (h for h in sorted(held_by(position, enemy_of(ship.side))) if spotters(position, [ship], h))
        for target in sorted(seen, key=lambda h: -_importance(position, ship.side, h)):
            stations = [h for h in waters.costs if distance(h, target) <= ship.range]
            if ship.hex in stations:
                break
            if stations:
                station = min(stations, key=lambda h: (-distance(h, target), h))
                yield Decision(Pick("move", (ship.id,), waters.path(station)[1:]), f"{ship.id} closes on {target}.")
