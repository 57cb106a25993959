"""3.1a and OCS 14.8: trainbusting."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import comb

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, Fault, button
from tutor.games.forgotten_war.components import UN, Pos, Unit, combat_units, enemy_of
from tutor.games.forgotten_war.series import air
from tutor.games.forgotten_war.series.citing import bars, rounded, says
from tutor.games.forgotten_war.series.hooks import Mission
from tutor.games.forgotten_war.series.offering import offered
from tutor.games.forgotten_war.series.strength import barrage_strength
from tutor.games.forgotten_war.series.terrain import is_land

_NEEDED = {2: 6, 3: 5, 4: 5}


@part
def tries(position: Pos, side: str) -> int:
    return 2 if side == UN else 1


def needed(strength: int) -> int:
    """The lowest die that places a marker."""
    return 7 if strength < 2 else _NEEDED.get(strength, 4)


def strength_of(position: Pos, planes: Sequence[Unit]) -> int:
    return rounded(sum((barrage_strength(position, plane) for plane in planes), Fraction(0)))


def marker_chances(position: Pos, side: str, strength: int) -> dict[int, Fraction]:
    rolls, hit = tries(position, side), Fraction(7 - needed(strength), 6)
    chances = {hits: comb(rolls, hits) * hit**hits * (1 - hit) ** (rolls - hits) for hits in range(rolls + 1)}
    return {hits: chance for hits, chance in chances.items() if chance}


def trainbusting_sheet(position: Pos, side: str, strength: int) -> Worksheet:
    rolls, low = tries(position, side), needed(strength)
    need = f"a marker on {low} or more" if low <= 6 else "no marker: at least 2 are needed"
    twice = "The UN rolls twice, and a second success puts another marker within two hexes."
    sums = (
        Sum("Strength", str(strength), (says("14.8", f"{counted(strength, 'barrage point')} place {need}."),)),
        Sum("Rolls", str(rolls), (Reason("3.1aB", twice if rolls > 1 else "Only the UN rolls twice."),)),
    )
    chances = {counted(hits, "marker"): chance for hits, chance in marker_chances(position, side, strength).items()}
    return Worksheet(sums, chances, "Markers placed", "digest")


@BOOKLET.amends(air.flak_waiver)
def _light_flak(series: Fault, position: Pos, planes: Sequence[str], mission: Mission, hex_: Hex) -> Reason | None:
    ours = mission == "trainbusting" and position.units[planes[0]].side == UN
    if ours and air.flak_modifier(position, tuple(planes), mission, hex_).value < 1:
        return Reason("3.1aA", "Flak with no modifier of +1 or more is not rolled against UN trainbusting.", (hex_,))
    return series(position, planes, mission, hex_)


def judge_trainbusting(position: Pos, pick: Pick) -> Iterator[Reason]:
    planes, hex_ = position.named(pick.units), pick.hexes[0]
    yield from (reasons := list(air.mission_faults(position, planes, "trainbusting", hex_)))
    if any(reason.fault for reason in reasons):
        return
    if not is_land(position, hex_):
        yield bars("14.8", f"There is nothing to hinder in {hex_}.", [hex_])
    if hex_ in position.state.barraged:
        yield bars("10.0e", f"{hex_} has been barraged in this phase already.", [hex_])
    if strength_of(position, planes) < 2:
        yield bars("14.8", "Trainbusting takes at least 2 barrage points.", units=pick.units)


def _second_hex(position: Pos, side: str, first: Hex) -> Steps[Hex]:
    board = position.board
    ring = {far for near in board.neighbours[first] for far in (near, *board.neighbours[near])} - {first}
    hexes = sorted(
        ring, key=lambda h: (not is_land(position, h), h not in board.links("road"), -board.distance(h, first), h)
    )
    refusal = fault("3.1aB", f"The second marker goes in another hex, within two of {first}.", [first])
    offer = Offer(
        verb="place",
        label="Place",
        how="Click a tinted hex.",
        shape="hex",
        check=lambda pick: verdict([] if pick.hexes[0] in ring else [refusal]),
        candidates=lambda: (Pick("place", hexes=(h,)) for h in hexes),
        guide=lambda _: tinted(hexes),
    )
    pick = yield Choice(
        position, side, "Place the second Trainbusting marker.", (offer, button("default", f"In {hexes[0]}")), "3.1aB"
    )
    return (pick.hexes or hexes)[0]


def trainbust(position: Pos, pick: Pick) -> Steps[Pos]:
    side, hex_ = position.units[pick.units[0]].side, pick.hexes[0]
    position, through = yield from air.fly(position, pick.units, "trainbusting", hex_)
    if not through:
        return position
    position = position.with_state(barraged=(*position.state.barraged, hex_))
    strength, kind, hits = strength_of(position, position.named(through)), f"{side.lower()}-trainbusting", 0
    sheet = trainbusting_sheet(position, side, strength)
    for _ in range(tries(position, side)):
        die = yield Roll(position, side, f"Roll for trainbusting in {hex_}.", "OCS 14.8", tuple(through), sheet=sheet)
        hits += die.number >= needed(strength)
    hexes = [hex_] * bool(hits)
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    if hits > 1:
        hexes.append((yield from _second_hex(position, side, hex_)))
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    yield Note(position, (*sheet.reasons, says("14.8", f"{counted(hits, 'Trainbusting marker')} placed.", hexes)))
    return position


def targets(position: Pos, side: str) -> list[Hex]:
    """Some likely ones: the enemy's HQs first."""
    enemies = sorted(combat_units(position, enemy_of(side)), key=lambda unit: not unit.is_hq)
    return list(dict.fromkeys(unit.hex for unit in enemies))[:4]


def trainbustings(position: Pos, side: str) -> tuple[Deed, ...]:
    planes = [p for p in air.ready_planes(position, side, "trainbusting") if p.role != "transport" and p.strength]
    return offered(
        position,
        "trainbust",
        "Trainbusting",
        "Pick planes, then the hex.",
        planes,
        partial(judge_trainbusting, position),
        partial(trainbust, position),
        shape="hex",
        candidates=lambda: (Pick("trainbust", (p.id,), (h,)) for h in targets(position, side) for p in planes),
        preview=lambda pick: (
            trainbusting_sheet(position, side, strength_of(position, position.named(pick.units)))
            if pick.units
            else None
        ),
    )
