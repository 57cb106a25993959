"""The battle calculator: any two forces, with each campaign's dice added and taken away."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor.engine.board import Board
from tutor.engine.calculator import Entries, Field, Number, OneOf, Section, Throw, Tick, Values, Verdict, Worked
from tutor.engine.dice import faces
from tutor.engine.ruling import Reason, fault
from tutor.games.macarthur.model.campaigns import CAMPAIGNS
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import LANDING_AREA
from tutor.games.macarthur.questions.battles import Dice, read_dice
from tutor.games.macarthur.rules import bataan, odds
from tutor.games.macarthur.rules.battles import ROLES, Battle, can_be_fought, count_dice

OPENING = (
    OneOf("campaign", "Campaign", {name: campaign.title for name, campaign in CAMPAIGNS.items()}),
    OneOf("side", "Attacker", {BLUE: BLUE, RED: RED}),
)
_TOWN, _HOME, _SEA, _NORTH = "the town", "the attacker's town", "the sea", "the border"
_AIRFIELDS = tuple(f"airfield {number}" for number in range(bataan.AIRFIELDS))
_GATES = ("Olongapo", "Layac")
_MOST = 20
_HEADLINES = {"attacker": "The attacker loses", "defender": "The defender loses", "tie": "A tie"}


def sections(position: Pos, opening: Values) -> list[Section]:
    force = [Number("large", "Large units", _MOST), Number("small", "Small units", _MOST)]
    afloat = [Number(f"sea {size}", f"{size.title()} units landing from the sea", _MOST, rare=True) for size in SIZES]
    ticks: list[Field] = [Tick("breakout", "A breakout")]
    if opening["campaign"] == "korea":
        ticks.append(Tick("cut off", "Red is cut off from the north"))
    if opening["campaign"] == "bataan":
        ticks += [
            Tick("air", "Red holds all three airfields"),
            Tick("gates", "Red holds Olongapo and Layac"),
            OneOf("where", "Fought", {"": "On the main map", "bataan": "On Bataan", "manila": "In Manila"}),
        ]
    return [
        Section("attack", "Attack", [*force, *afloat]),
        Section("defence", "Defence", force),
        Section("battle", "The battle", ticks),
    ]


def _force(side: str, town: str, counts: Values, prefix: str = "") -> Iterator[Unit]:
    for size in SIZES:
        for number in range(counts[prefix + size]):
            yield Unit(id=f"{side} {prefix}{size} {number + 1}", side=side, hex=town, size=size)


def _board(position: Pos, town: str, red_town: str, battle: Values) -> Board:
    towns = dict.fromkeys((town, _HOME, _NORTH, *_AIRFIELDS, *_GATES), "town") | {_SEA: LANDING_AREA}
    roads = [(_HOME, town)] if battle.get("cut off") else [(_HOME, town), (red_town, _NORTH)]
    places = {
        "north": frozenset([_NORTH]),
        "airfield": frozenset(_AIRFIELDS),
        "bataan": frozenset([town] if battle.get("where") == "bataan" else []),
    }
    return Board(position.game.grid, towns, routes={"solid": tuple(roads)}, places=places)


def work_out(position: Pos, opening: Values, entries: Entries) -> Worked:
    side, (attack,), (defence,), (given,) = opening["side"], entries["attack"], entries["defence"], entries["battle"]
    town = "Manila" if given.get("where") == "manila" else _TOWN
    attackers = [*_force(side, _HOME, attack), *_force(side, _SEA, attack, "sea ")]
    defenders = tuple(_force(enemy(side), town, defence))
    if not (attackers and defenders):
        return Worked(position, None, reasons=[Reason("battles", "Enter the units on both sides.")])
    if side == RED and opening["campaign"] == "korea" and attack["sea large"] + attack["sea small"]:
        return Worked(position, None, reasons=[fault("korea.reserves", "In Korea, Red has no reserves to land.")])
    held = [*(_AIRFIELDS if given.get("air") else ()), *(_GATES if given.get("gates") else ())]
    position = position.but(board=_board(position, town, _HOME if side == RED else town, given), side=side)
    position = position.with_state(campaign=opening["campaign"])
    position = position.with_units([*attackers, *defenders, *(Unit(id=each, side=RED, hex=each) for each in held)])
    position = position.updating((unit.id for unit in attackers), attacking=town)
    battle = Battle(town, position.named(unit.id for unit in attackers), defenders, given["breakout"])
    if not (able := can_be_fought(position, battle)).value:
        return Worked(position, None, reasons=able.faults)
    if bataan.is_open_city(position, town):
        open_city = Reason("bataan.manila", "Manila is an open city: Blue retreats at once, and no dice are thrown.")
        return Worked(position, None, reasons=[open_city])
    return Worked(position, odds.worksheet(position, battle), partial(_read, position, battle))


def _read(position: Pos, battle: Battle, rolls: Sequence[int]) -> Throw | Verdict:
    counts = [count_dice(position, battle, role).value for role in ROLES]
    throwers = [(role, count) for role, count in zip(ROLES, counts, strict=True) if count]
    if len(rolls) < len(throwers):
        role, count = throwers[len(rolls)]
        return Throw(f"The {role}'s dice", count, every_face=True)
    dice = Dice(**{role: faces(roll) for (role, _), roll in zip(throwers, rolls, strict=True)})
    values, reasons = read_dice(position, battle, dice, counts)
    loser = str(values["retreats"])
    return Verdict(_HEADLINES.get(loser, "Nobody retreats"), reasons, list(_steps(battle, loser)))


def _steps(battle: Battle, loser: str) -> Iterator[str]:
    yield "Take off any units lost, as above (§casualties)."
    if loser == "tie":
        yield "Either side may leave. If neither does, enter the units that are left and throw again (§retreating)."
    elif loser == "attacker" and not battle.breakout:
        yield "Any attackers left go back the way they came (§retreating)."
    elif loser == "defender":
        yield "Any defenders left go one town along roads free of the enemy, five to a road, or surrender (§retreating)."
