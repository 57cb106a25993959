"""3.1a and OCS 14.8: flying a trainbusting mission."""

from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import is_land, within
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.actions import button, offered
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.booklet.trainbusting import (
    SECOND_MARKER_RANGE,
    judge_trainbusting,
    marker_roll,
    trainbusting_rolls,
    trainbusting_sheet,
    trainbusting_strength,
)
from tutor.games.forgotten_war.rules.series.air import ready_planes
from tutor.games.forgotten_war.rules.series.citing import says


def _second_hex(position: Pos, side: str, first: Hex) -> Steps[Hex]:
    board = position.board
    ring = within(position, first, SECOND_MARKER_RANGE) - {first}
    hexes = sorted(
        ring, key=lambda h: (not is_land(position, h), h not in board.links("road"), -board.distance(h, first), h)
    )
    refusal = fault(
        "3.1aB", f"The second marker goes in another hex, within {in_words(SECOND_MARKER_RANGE)} of {first}.", [first]
    )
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


def _trainbust(position: Pos, pick: Pick) -> Steps[Pos]:
    side, hex_ = position.units[pick.units[0]].side, pick.hexes[0]
    position, through = yield from fly(position, pick.units, "trainbusting", hex_)
    if not through:
        return position
    position = position.with_state(barraged=(*position.state.barraged, hex_))
    strength, kind, hits = trainbusting_strength(position, position.named(through)), f"{side.lower()}-trainbusting", 0
    sheet = trainbusting_sheet(position, side, strength)
    for _ in range(trainbusting_rolls(position, side)):
        die = yield Roll(position, side, f"Roll for trainbusting in {hex_}.", "OCS 14.8", tuple(through), sheet=sheet)
        hits += die.number >= marker_roll(strength)
    hexes = [hex_] * bool(hits)
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    if hits > 1:
        hexes.append((yield from _second_hex(position, side, hex_)))
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    yield Note(position, (*sheet.reasons, says("14.8", f"{counted(hits, 'Trainbusting marker')} placed.", hexes)))
    return position


def likely_targets(position: Pos, side: str) -> list[Hex]:
    """Some likely ones: the enemy's HQs first."""
    enemies = sorted(combat_units(position, enemy_of(side)), key=lambda unit: not unit.is_hq)
    return list(dict.fromkeys(unit.hex for unit in enemies))[:4]


def trainbusting_actions(position: Pos, side: str) -> tuple[Deed, ...]:
    planes = [p for p in ready_planes(position, side, "trainbusting") if p.role != "transport" and p.strength]
    return offered(
        position,
        "trainbust",
        "Trainbusting",
        "Pick planes, then the hex.",
        planes,
        lambda pick: judge_trainbusting(position, position.named(pick.units), pick.hexes[0]),
        partial(_trainbust, position),
        shape="hex",
        candidates=lambda: (Pick("trainbust", (p.id,), (h,)) for h in likely_targets(position, side) for p in planes),
        preview=lambda pick: (
            trainbusting_sheet(position, side, trainbusting_strength(position, position.named(pick.units)))
            if pick.units
            else None
        ),
    )
