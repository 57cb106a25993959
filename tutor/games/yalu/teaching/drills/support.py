"""Drills on the UN's tanks, artillery, ships and aircraft."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import counted, listed
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.weather import air_left
from tutor.games.yalu.teaching.drills.combat import attackers, firing, lawful
from tutor.games.yalu.teaching.drills.front import TERRAINS, Front, modifiers, who

_ROLL = "Support changes the UN's roll, and never the odds."
_PLACE = "Tanks and artillery must be with the firers. A ship's range is its factor."


def _supported(brief: Brief) -> tuple[Pos, dict[str, object], str, Unit]:
    front = Front(brief, 6, 5)
    target = front.put("pva", front.middle)
    (firer,) = attackers(front, UN, 1)
    heavy = front.needs("no-limit-on-support", "three-support-at-most", otherwise=0.2)
    second = front.pick(("tank", "artillery"))
    kinds = ["artillery", second] if heavy or front.level > 2 else ["artillery"]
    guns = [front.put(kind, firer.hex) for kind in kinds]
    front.hills(2)
    front.terrain[target.hex] = front.pick(TERRAINS[: front.level])
    position = front.position(UN, "assault")
    least = 1 if heavy else 0
    air = min(front.random.randint(least, least + 1 if front.level > 1 else least), air_left(position))
    backing = listed([*ids(guns), counted(air, "air unit")] if air else ids(guns))
    words = f"{firer.id} assaults {target.id}, supported by {backing}."
    return position, firing([firer], [target], support=ids(guns), air=air), words, target


@maker(
    "attack",
    "drm",
    "support-adds-strength support-raises-the-roll one-for-each-support-unit no-limit-on-support three-support-at-most",
    "Add up the support factors. Each air unit is one.",
    "Support comes off the roll, up to any limit that this edition sets. Then add the terrain.",
    tries=4,
)
def support_modifier(brief: Brief) -> Iterator[Draft]:
    position, arguments, words, target = _supported(brief)
    yield lawful(position, arguments, f"{words} What is added to the roll? {modifiers(position, [target.hex])}")


@maker("attack", "column", "support-adds-strength", _ROLL, tries=2)
def supported_column(brief: Brief) -> Iterator[Draft]:
    position, arguments, words, _ = _supported(brief)
    yield lawful(position, arguments, f"{words} Which column is used?")


@maker("attack", "defence", "guns-add-to-defence", _ROLL, "A support unit is a target only when it is alone.", tries=2)
def guns_under_fire(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    stack = [front.regular(UN, front.middle) for _ in range(2 if front.level > 2 else 1)]
    guns = [front.put(kind, front.middle) for kind in front.random.sample(("tank", "artillery"), min(front.level, 2))]
    firers = attackers(front, COMMUNIST, 3)
    front.hills(2)
    prompt = f"{names(firers)} assault {front.middle}, which holds {who(*stack, *guns)}. What is its whole defence?"
    arguments = {"attackers": ids(firers), "targets": (front.middle,)}
    yield lawful(front.position(COMMUNIST, "assault"), arguments, prompt)


def _gun_near(front: Front, firer: Unit | None) -> Unit:
    """The support unit that the drill turns on, placed well or badly."""
    first = front.brief.aim[0].name
    if first in ("every-ship-reaches-three", "ships-reach-the-shore"):
        offshore = front.pick(h for h in front.sea() if front.grid.distance(h, front.middle) <= 3)
        return front.put(front.pick(("bb", "ca", "dd")), offshore)
    if first == "artillery-has-range":
        return front.put("artillery", front.pick(front.empty(front.ring(front.middle, 2, 2))))
    if firer:
        return front.put("artillery", firer.hex, bombarded=True)
    return front.put("tank", front.beside(front.middle))


def _shore(brief: Brief) -> tuple[Front, Unit]:
    front = Front(brief, 6, 5)
    front.coast()
    front.middle = front.spot((3, 4))
    front.hills(front.level)
    return front, front.put("pva", front.middle)


@maker(
    "attack",
    "legal",
    "artillery-has-range every-ship-reaches-three ships-reach-the-shore bombard-and-support",
    _PLACE,
    "A unit that has bombarded gives no support in the same player-turn.",
)
def may_it_support(brief: Brief) -> Iterator[Draft]:
    front, target = _shore(brief)
    (firer,) = attackers(front, UN, 1)
    gun = _gun_near(front, firer)
    if gun.is_ship:  # the editions count its range to different hexes, so both are put equally far off
        away = front.grid.distance(gun.hex, target.hex)
        firer = front.add(
            replace(
                firer, hex=front.pick(h for h in front.around(target.hex) if front.grid.distance(gun.hex, h) == away)
            )
        )
    earlier = f" {gun.id} bombarded earlier this turn." if gun.bombarded else ""
    prompt = f"{firer.id} assaults {target.id}.{earlier} May {who(gun)} support it?"
    yield front.position(UN, "assault"), firing([firer], [target], support=(gun.id,)), prompt


@maker(
    "bombard",
    "legal",
    "artillery-has-range every-ship-reaches-three ships-reach-the-shore tanks-bombard",
    "Not every kind of support unit bombards.",
    "Artillery must be next to its target. A ship's range is its factor.",
)
def may_it_bombard(brief: Brief) -> Iterator[Draft]:
    front, target = _shore(brief)
    gun = _gun_near(front, None)
    if not gun.is_ship:
        front.regular(UN, gun.hex)
    prompt = f"May {who(gun)} bombard {target.hex}?"
    yield front.position(UN, "bombardment"), {"target": target.hex, "support": (gun.id,)}, prompt


MAKERS = (support_modifier, supported_column, guns_under_fire, may_it_support, may_it_bombard)
