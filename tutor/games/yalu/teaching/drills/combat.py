"""Drills on strengths, odds, modifiers, defensive fire and attack supply."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.engine.coursework import Brief
from tutor.engine.dice import TWO_DICE
from tutor.engine.drafting import Draft, NoRoom, maker
from tutor.engine.position import Side, ids
from tutor.engine.question import Question
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.state import Attack, AttackKind, Pos
from tutor.games.yalu.rules.attack_supply import ARTILLERY_ASP, MIDDLE_PRICE, NORTH_PRICE, SOUTH_PRICE
from tutor.games.yalu.teaching.drills.front import MIDWINTER, TERRAINS, Front, modifiers, who

HOW = {"supplied": "", "unsupplied": " without ASP", "human-wave": " in a human wave"}
_HALVING = "Apply each halving and doubling in turn, and keep the fractions."


def attackers(front: Front, side: Side, count: int, isolated: bool = False) -> list[Unit]:
    """Up to two to a hex around the middle. The first may be marked Isolated."""
    hexes = [front.beside(front.middle)]
    units = [front.regular(side, hexes[0], isolated=isolated)]
    for n in range(1, count):
        hexes += [hexes[-1] if n % 2 else front.beside(front.middle)]
        units.append(front.regular(side, hexes[-1]))
    return units


def firing(firers: Sequence[Unit], targets: Sequence[Unit], **more: Any) -> dict[str, Any]:
    """The arguments of `attack`, leaving out those with nothing to say."""
    given = {key: value for key, value in more.items() if value and (key, value) != ("kind", "supplied")}
    return {"attackers": ids(firers), "targets": (targets[0].hex,), "defenders": ids(targets), **given}


def lawful(position: Pos, arguments: dict[str, Any], prompt: str) -> Draft:
    """No sum is asked of a fire that may not be made."""
    if not Question("attack", arguments).answer(position)["legal"]:
        raise NoRoom
    return position, arguments, prompt


def _isolated(units: Sequence[Unit]) -> str:
    return "".join(f" {unit.id} is marked Isolated." for unit in units if unit.isolated)


@maker(
    "attack",
    "attack",
    "halves-round-down unsupplied-in-full halved-only-once isolation-halves-the-un unsupplied-halved",
    "Look for Isolated markers, and at the kind of attack.",
    _HALVING,
    tries=6,
)
def firing_strength(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    side = front.side(
        "isolation-halves-the-un", "halves-round-down unsupplied-in-full halved-only-once unsupplied-halved"
    )
    target = front.regular(UN if side == COMMUNIST else COMMUNIST, front.middle)
    cut_off = front.needs("halves-round-down", "halved-only-once", "isolation-halves-the-un", otherwise=0.3)
    firers, kind = attackers(front, side, front.level + 1, cut_off), "supplied"
    if side == COMMUNIST and front.needs("unsupplied-in-full", "halved-only-once", "unsupplied-halved", otherwise=0.1):
        kind = "unsupplied"
    elif side == COMMUNIST and front.level > 1 and front.chance(0.3):
        kind = "human-wave"
    front.hills(2)
    prompt = f"{names(firers)} assault {target.hex}{HOW[kind]}.{_isolated(firers)} What is their strength?"
    yield lawful(front.position(side, "assault"), firing(firers, [target], kind=kind), prompt)


@maker(
    "attack",
    "defence",
    "whole-stack-defends isolated-defend-in-full wave-doubled-as-target halves-round-down",
    "Count only the units that are fired at.",
    "Isolation halves a Communist target. Nothing doubles one.",
    tries=6,
)
def target_strength(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    wave = front.needs("wave-doubled-as-target", otherwise=0.15)
    firer, hex_ = front.put("marines" if wave else "us-division", front.middle), front.beside(front.middle)
    cut_off = front.needs("isolated-defend-in-full", "halves-round-down", otherwise=0.3)
    stack = [front.regular(COMMUNIST, hex_, isolated=cut_off) for _ in range(3 if front.level > 1 else 2)]
    targets = stack[:-1] if front.needs("whole-stack-defends", otherwise=0.3) else stack
    marked = ", all marked Isolated," if cut_off else ""
    kind = "human-wave" if wave else "supplied"
    front.hills(2)
    prompt = (
        f"{names(stack)}{marked} attack {firer.hex}{HOW[kind]}. "
        f"{firer.id} fires first, at {names(targets)}. What strength does it fire against?"
    )
    arguments = firing([firer], targets, kind="defensive-fire", against=kind)
    yield lawful(front.position(COMMUNIST, "defensive-fire"), arguments, prompt)


@maker(
    "attack",
    "column",
    "odds-round-to-nearest forgets-three-to-two missing-column-rounds-up whole-stack-defends",
    "Divide the firers' strength by that of the units fired at.",
    "Take the best column that those odds reach. The table has a 3:2 and no 7:1.",
)
def odds_column(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    kinds = (
        ("us-regiment", "turks")
        if brief.wants("missing-column-rounds-up")
        else ("rok-division", "us-regiment", "us-division")
    )
    target = front.put(front.pick(kinds), front.middle)
    whom = target.id
    if front.needs("whole-stack-defends", otherwise=0.3):
        front.put("rok-division", front.middle)
        whom += " alone"
    firers = attackers(front, COMMUNIST, 6)
    front.hills(2)
    for count in front.random.sample(range(2, 7), 5):
        position = front.position(COMMUNIST, "assault").without(ids(firers[count:]))
        prompt = f"{names(firers[:count])} assault {whom}, with ASP. Which column is used?"
        yield position, firing(firers[:count], [target]), prompt


@maker(
    "attack",
    "drm",
    "one-terrain-column defenders-own-terrain",
    "Terrain protects the unit that is fired at.",
    "Use the chart's column for defensive fire. A river adds to the hex's own modifier.",
    tries=6,
)
def defensive_modifier(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    firer = front.regular(UN, front.middle)
    (target,) = attackers(front, COMMUNIST, 1)
    front.hills(2)
    front.terrain |= {firer.hex: front.pick(TERRAINS), target.hex: front.pick(TERRAINS[1:])}
    if front.level > 1 and front.chance(0.6):
        front.river("river", firer.hex, target.hex)
    position = front.position(COMMUNIST, "defensive-fire")
    prompt = f"{target.id} attacks {firer.id}, which fires first. What is added to the roll for that defensive fire?"
    chart = modifiers(position, (firer.hex, target.hex), defensive=True)
    yield lawful(position, firing([firer], [target], kind="defensive-fire"), f"{prompt} {chart}")


@maker(
    "attack",
    "drm",
    "one-surprise-strips-cover artillery-point-for-point ridgway-helps-everyone",
    "Start with the terrain of the target's hex, unless every target is surprised.",
    "Then add whatever else the prompt names. Low rolls favour the firer.",
    tries=6,
)
def assault_modifier(brief: Brief) -> Iterator[Draft]:
    front, first = Front(brief, 6, 5), brief.aim[0].name
    ridgway = first == "ridgway-helps-everyone"
    caught = not ridgway and front.needs("one-surprise-strips-cover", otherwise=0.2)
    targets = [front.put("rok-division", front.middle, surprised=caught)]
    if first == "one-surprise-strips-cover":
        targets.append(front.put("us-battalion", front.middle))
    firers = attackers(front, COMMUNIST, 3 if front.level > 1 else 2)
    asp = front.pick(ARTILLERY_ASP)
    artillery = asp if front.needs("artillery-point-for-point", otherwise=0.3) else 0
    front.hills(2)
    front.terrain[front.middle] = front.pick(TERRAINS[1:])
    position = front.position(
        COMMUNIST, "assault", 1 if caught else MIDWINTER, asp=12, ridgway="inspiring" if ridgway else "waiting"
    )
    helped = f", with {artillery} ASP of artillery" if artillery else ""
    facts = [f"{names(firers)} assault {who(*targets)}{helped}."]
    if caught:
        only = "Only " if len(targets) > 1 else ""
        facts.append(f"{only}{targets[0].id} is surprised.")
    if ridgway:
        facts.append("Ridgway commands, and his modifier is in play.")
    prompt = f"{' '.join(facts)} What is added to the roll? {modifiers(position, [front.middle])}"
    yield lawful(position, firing(firers, targets, artillery=artillery), prompt)


@maker(
    "attack",
    "result",
    "surprised-keep-cover",
    "Work out the odds, and find that column under Charts.",
    "Does a surprised target get anything for its terrain?",
    tries=6,
)
def result_of_a_surprise(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    targets = [front.put("rok-division", front.middle, surprised=True)]
    firers = attackers(front, COMMUNIST, front.pick((2, 3)))
    front.hills(2)
    front.terrain[front.middle] = front.pick(TERRAINS[1:])
    position = front.position(COMMUNIST, "assault", 1, asp=12)
    for roll in brief.random.sample(sorted(TWO_DICE), len(TWO_DICE)):
        facts = f"{names(firers)} assault {who(*targets)}, which is surprised. The dice show {roll}."
        prompt = f"{facts} What is the result on the table? {modifiers(position, [front.middle])}"
        yield lawful(position, firing(firers, targets, roll=roll), prompt)


@maker(
    "attack",
    "legal",
    "neutralized-hold-fire fire-at-any-neighbour anyone-fires-on-waves nobody-fires-on-waves "
    "fire-only-at-attackers marines-fire-on-waves",
    "Is the firer's hex under attack, and by whom?",
    "A human wave has a rule of its own. A Neutralized marker forbids only attacks.",
)
def may_it_fire(brief: Brief) -> Iterator[Draft]:
    front, first = Front(brief, 6, 5), brief.aim[0].name
    kind: AttackKind = "human-wave" if first.endswith("waves") else "supplied"
    nations = ("marines", "british", "us-division", "us-regiment", "rok-division", "turks")
    firer = front.put(
        front.pick(nations), front.middle, neutralized=front.needs("neutralized-hold-fire", otherwise=0.15)
    )
    assault = attackers(front, COMMUNIST, min(front.level, 2))
    idle = front.put("pva", front.beside(front.middle))
    target = idle if first in ("fire-at-any-neighbour", "fire-only-at-attackers") else assault[0]
    ridgway = kind == "human-wave" and front.needs("ridgway-helps-everyone", otherwise=0.2)
    attack = Attack(hexes=(firer.hex,), units=ids(assault), kind=kind)
    front.hills(2)
    position = front.position(
        COMMUNIST, "defensive-fire", attacks=(attack,), ridgway="in-command" if ridgway else "waiting"
    )
    command = ""
    if kind == "human-wave" and front.knows("ridgway-helps-everyone"):
        command = " Ridgway is in command." if ridgway else " Ridgway is not yet in command."
    prompt = (
        f"{firer.hex} is attacked by {names(assault)}{HOW[kind]}; {idle.id} does not attack.{command} "
        f"May {who(firer)} fire at {target.id}?"
    )
    yield position, firing([firer], [target], kind="defensive-fire"), prompt


@maker(
    "asp",
    "asp",
    "one-asp-anywhere weather-line-costs-two",
    "The price goes by the defender's hex, not the attackers'.",
    f"It is {NORTH_PRICE} ASP as far as the Weather Line, {MIDDLE_PRICE} beyond it, and {SOUTH_PRICE} from the Parallel on.",
    tries=4,
)
def price_of_an_attack(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 7, 7)
    front.line_across("weather-line", north := front.random.randint(2, 3))
    front.line_across("parallel", north + 3)
    front.middle = front.spot((2, 6), (north, north + 3))
    target, firers = front.regular(UN, front.middle), attackers(front, COMMUNIST, front.level + 1)
    front.hills(2)
    prompt = (
        f"The Weather Line runs along row {north:02}, and the 38th Parallel along row {north + 3:02}. "
        f"{names(firers)} attack {target.hex}. How many ASP supply the attack?"
    )
    yield front.position(COMMUNIST, "designation"), {"hex": target.hex}, prompt


MAKERS = (
    firing_strength,
    target_strength,
    odds_column,
    defensive_modifier,
    assault_modifier,
    result_of_a_surprise,
    may_it_fire,
    price_of_an_attack,
)
