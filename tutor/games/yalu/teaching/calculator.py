"""The battle calculator: one fire of section 10, on a few typed totals. It serves both editions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from tutor.engine.calculator import Entries, Field, Number, OneOf, Section, Throw, Tick, Values, Verdict, Worked
from tutor.engine.position import ids
from tutor.engine.question import Question
from tutor.engine.ruling import fault
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, enemy_of
from tutor.games.yalu.model.state import WAVES, Attack, AttackKind, Pos, Weather
from tutor.games.yalu.rules import designation
from tutor.games.yalu.rules.attack_supply import ARTILLERY_ASP, MOST_ASP
from tutor.games.yalu.rules.weather import weather_name
from tutor.kit.calculators import SEPARATE_GROUPS, Battlefield, battlefield, group_name

_FIRES = {
    "communist": (COMMUNIST, "", "Communist assault"),
    "un-defence": (UN, "defensive-fire", "UN defensive fire"),
    "un": (UN, "supplied", "UN assault"),
    "communist-defence": (COMMUNIST, "defensive-fire", "Communist defensive fire"),
    "bug-out": (COMMUNIST, "bug-out", "At a bug-out"),
}
"""Who fires, and the kind of fire where that is settled."""
OPENING = (OneOf("fire", "", {key: title for key, (_, _, title) in _FIRES.items()}),)
_KINDS = {"supplied": "Supplied", "unsupplied": "No ASP", "human-wave": "Human wave", "unsupplied-wave": "Wave, no ASP"}
_LATITUDES = {"": "To the Weather Line", "south-of-weather-line": "Beyond it", "south-of-parallel": "38th Parallel on"}


def _is_deluxe(position: Pos) -> bool:
    return not position.game.base


def _extras(position: Pos, fire: str) -> Iterator[Field]:
    kinds = {str(kind): _KINDS[kind] for kind in designation.attack_kinds(position)}
    if _FIRES[fire][0] == UN:
        yield Number("support", "Support factors", 99)
    if fire == "communist":
        yield OneOf("kind", "Attack", kinds)
    if fire == "communist" and _is_deluxe(position):
        yield OneOf("artillery", "Artillery", {"0": "None"} | {str(asp): f"{asp} ASP" for asp in ARTILLERY_ASP})
    if fire == "un-defence":
        yield OneOf("against", "Against", kinds)
    if fire == "un-defence" and _is_deluxe(position):
        yield Tick("steady", "May fire on waves: Marines, British brigades, US under Ridgway")
    effects = position.charts["weather-effects"].rows
    if any(row[f"{_FIRES[fire][0].lower()}-drm"].value for row in effects.values()):
        yield OneOf("weather", "Weather", {name: weather_name(name) for name in get_args(Weather)})


def sections(position: Pos, opening: Values) -> list[Section]:
    fire = opening["fire"]
    strength, isolated = Number("cf", "Strength", needed=True), Tick("isolated", "Isolated")
    firers: list[Field] = [strength, OneOf("across", "Across", {"": "Nothing", "river": "River", "bridge": "Bridge"})]
    targets: list[Field] = [strength]
    (firers if _FIRES[fire][0] == COMMUNIST else targets).append(isolated)
    place: list[Field] = [OneOf("terrain", "In", {"clear": "Clear", "rough": "Rough", "mountain": "Mountain"})]
    if fire == "communist":
        targets.append(Tick("surprised", "Surprised"))
    if fire == "communist" and _is_deluxe(position):
        place += [Tick("ridgway", "US or UK, with Ridgway's +1"), OneOf("latitude", "How far south", _LATITUDES)]
    return [
        Section("firers", "Firing", [*firers, *_extras(position, fire)], firers, SEPARATE_GROUPS),
        Section("targets", "Target", [*targets, *place], targets, SEPARATE_GROUPS),
    ]


def _unit(name: str, side: str, hex_: str, group: Values) -> Unit:
    return Unit(
        id=name,
        side=side,
        hex=hex_,
        nation="US" if side == UN else "PVA",
        cf=group["cf"],
        isolated=group.get("isolated", False),
        surprised=group.get("surprised", False),
    )


def _field(position: Pos, firers: Sequence[Values], target: Values) -> Battlefield:
    field = battlefield(position.game.grid, "0303", ("0101", "0505"), "clear")
    field = field.with_terrain(field.target, target["terrain"])
    if latitude := target.get("latitude"):
        field = field.with_places({latitude: [field.target]})
    ways = {hex_: group["across"] for hex_, group in zip(field.around, firers, strict=False)}
    field = field.with_crossings((hex_, "river") for hex_, way in ways.items() if way)
    roads = tuple((hex_, field.target) for hex_, way in ways.items() if way == "bridge")
    return replace(field, board=replace(field.board, routes={"road": roads}))


def work_out(position: Pos, opening: Values, entries: Entries) -> Worked:
    side, kind, _ = _FIRES[opening["fire"]]
    ours, theirs = entries["firers"][0], entries["targets"][0]
    field = _field(position, entries["firers"], theirs)
    firers = [_unit(group_name("Firer", n), side, field.around[n], g) for n, g in enumerate(entries["firers"])]
    targets = [
        _unit(group_name("Target", n), enemy_of(side), field.target, g) for n, g in enumerate(entries["targets"])
    ]
    if not all(unit.cf for unit in (*firers, *targets)):
        rule = position.game.cited_as("10.1.1", side)
        return Worked(position, None, reasons=[fault(rule, "Every group needs a strength of at least 1.")])
    if ours.get("steady"):
        firers = [replace(unit, type="marine") for unit in firers]
    guns = Unit(id="tanks, guns, ships and air", side=UN, hex=firers[0].hex, type="tank", cf=ours.get("support", 0))
    support = [guns] if guns.cf else []
    position = position.but(board=field.board, side=side, turn=2).with_units([*firers, *targets, *support])
    position = position.with_state(
        asp=MOST_ASP,
        ridgway="inspiring" if theirs.get("ridgway") else "waiting",
        weather=ours.get("weather", position.state.weather),
    )
    arguments = {
        "attackers": ids(firers),
        "targets": (field.target,),
        "kind": kind or ours["kind"],
        "artillery": int(ours.get("artillery", 0)),
        "support": ids(support),
    }
    if kind == "defensive-fire":
        position = _under_attack(position, firers, targets, ours.get("against", "supplied"))
    answer, names = Question("attack", arguments).answer(position), field.names("the target's hex", "the firer's hex")
    if not answer["legal"]:
        return Worked(position, None, reasons=answer.reasons, hex_names=names)
    return Worked(position, answer.sheet, partial(_read, position, arguments), hex_names=names)


def _under_attack(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit], kind: AttackKind) -> Pos:
    attack = Attack(hexes=tuple(unit.hex for unit in firers), units=ids(targets), kind=kind)
    return position.but(side=targets[0].side).with_state(attacks=(attack,))


def _read(position: Pos, arguments: dict[str, Any], rolls: Sequence[int]) -> Throw | Verdict:
    if not rolls:
        return Throw("Two dice", 2)
    answer = Question("attack", arguments | {"roll": rolls[0]}).answer(position)
    result = str(answer["result"])
    steps = [
        f"{text} ({position.game.cited_as(rule, position.side)})."
        for text, rule in _steps(result, arguments["kind"], answer.values["asp"])
    ]
    headline = {"D": "D: destroyed", "NR": "NR: neutralized"}.get(result, "No effect")
    return Verdict(headline, answer.reasons[-1:], steps, answer.sheet)


def _steps(result: str, kind: str, asp: object) -> Iterator[tuple[str, str]]:
    if result == "D":
        yield "Remove the targets", "10.3.2"
    elif result == "NR" and kind == "bug-out":
        yield "The runners are neutralized, and stop where they are", "9.4.7"
    elif result == "NR":
        yield "Neutralize each target, or remove it if it was neutralized already", "10.3.3"
        yield "Its owner retreats it two hexes, unless it is a garrison. If it cannot, remove it", "10.3.5"
    else:
        yield "The targets are unharmed", "10.3.1"
    if kind in WAVES:
        yield "Remove every unit that took part in the wave", "10.9.6"
    elif result != "none" and kind in ("supplied", "unsupplied"):
        yield "If the hex is empty, the attackers may advance into it at once", "10.8.1"
    if asp:
        yield f"See that the attack's {asp} ASP came off the track", "11.4.1"
