"""3.1a and OCS 14.8: flying a trainbusting mission."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import is_land, within
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.actions import at_target
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.booklet.trainbusting import (
    SECOND_MARKER_RANGE,
    judge_trainbusting,
    marker_rolls,
    trainbusting_rolls,
    trainbusting_sheet,
    trainbusting_strength,
)
from tutor.games.forgotten_war.rules.series.air import ready_planes
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import Closure, closures
from tutor.kit.actions import button, hex_action, pick_action
from tutor.kit.menu import Action, ask, told


@part
def closed_to_markers(position: Pos, side: str) -> list[Closure]:
    return [closure for closure in closures(position, side) if closure.to_fire]


def _second_hex(position: Pos, side: str, first: Hex) -> Steps[Hex]:
    board = position.board
    ring = within(position, first, SECOND_MARKER_RANGE) - {first}
    shut = closed_to_markers(position, side)
    ring = ring.difference(*(closure.hexes for closure in shut))
    hexes = sorted(
        ring, key=lambda h: (not is_land(position, h), h not in board.links("road"), -board.distance(h, first), h)
    )
    refusal = fault(
        "3.1aB", f"The second marker goes in another hex, within {in_words(SECOND_MARKER_RANGE)} of {first}.", [first]
    )

    def judge(_: Pos, hex_: Hex) -> list[Reason]:
        barred = [fault(closure.rule, closure.text, [hex_]) for closure in shut if hex_ in closure.hexes]
        return barred or ([] if hex_ in ring else [refusal])

    place = hex_action(position, "place", "Place", "Click a tinted hex.", hexes, judge)
    usual = button("default", f"In {hexes[0]}")
    pick = yield from ask(position, side, "Place the second Trainbusting marker.", "3.1aB", place, usual)
    return (pick.hexes or hexes)[0]


def _trainbust(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    side = planes[0].side
    position = position.with_state(barraged=(*position.state.barraged, hex_))
    position, through = yield from fly(position, ids(planes), "trainbusting", hex_)
    if not through:
        return position
    strength, kind, hits = trainbusting_strength(position, position.named(through)), f"{side.lower()}-trainbusting", 0
    sheet = trainbusting_sheet(position, side, strength)
    for _ in range(trainbusting_rolls(position, side)):
        die = yield Roll(position, side, f"Roll for trainbusting in {hex_}.", "OCS 14.8", tuple(through), sheet=sheet)
        hits += die.number in marker_rolls(position, strength)
    hexes = [hex_] if hits else []
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    if hits > 1:
        hexes.append((yield from _second_hex(position, side, hex_)))
    position = position.with_markers(kind, {*position.marked(kind), *hexes})
    return (
        yield from told(
            position, *sheet.reasons, says("14.8", f"{counted(hits, 'Trainbusting marker')} placed.", hexes)
        )
    )


def likely_targets(position: Pos, side: str) -> list[Hex]:
    """Some likely ones: the enemy's HQs first."""
    enemies = sorted(combat_units(position, enemy_of(side)), key=lambda unit: not unit.is_hq)
    return list(dict.fromkeys(unit.hex for unit in enemies))[:4]


def trainbusting_action(position: Pos, side: str) -> Action:
    planes = [p for p in ready_planes(position, side, "trainbusting") if p.role != "transport" and p.strength]

    def candidates() -> Iterator[Pick]:
        return (Pick("trainbust", (p.id,), (h,)) for h in likely_targets(position, side) for p in planes)

    def preview(pick: Pick) -> Worksheet | None:
        strength = trainbusting_strength(position, position.named(pick.units))
        return trainbusting_sheet(position, side, strength) if pick.units else None

    judge, perform = at_target(judge_trainbusting), at_target(_trainbust)
    action = pick_action(position, "trainbust", "Trainbusting", "Pick planes, then the hex.", planes, judge, perform)
    return replace(action, group="stack", shape="hex", candidates=candidates, preview=preview)
