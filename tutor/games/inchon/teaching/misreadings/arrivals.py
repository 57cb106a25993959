"""Misreadings of section 7."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed, spelled
from tutor.games.inchon.model.counters import INFANTRY, NKPA, UN
from tutor.games.inchon.model.landmarks import landmark
from tutor.games.inchon.model.state import Arrival, Pos, held_by
from tutor.games.inchon.rules.nkpa_reinforcements import (
    BLOCKED_ENTRY_DELAY,
    SUWON_DRM,
    entry_blocks,
    railheads,
    suwon_modifier,
    turns_delayed,
)
from tutor.games.inchon.rules.replacements import judge_replacement, wrong_kind
from tutor.games.inchon.rules.un_reinforcements import due_at_inchon


def _as_a_turn_number(usual: Callable[..., Ruling[int | None]], position: Pos, arrival: Arrival) -> Ruling[int | None]:
    due = usual(position, arrival)
    return Ruling(due.value and due.value - position.state.inchon_taken, due.reasons)


def _any_halt(usual: Callable[..., Mapping[Hex, Reason]], position: Pos) -> Mapping[Hex, Reason]:
    return {h: Reason("7.6B", f"{h} is on the railroad.") for h in position.board.links("rail")} | {**usual(position)}


MISREADINGS = (
    Misreading(
        "plus-is-a-turn",
        "A counter marked +3 lands on turn 3",
        "7.3A",
        ("new-units",),
        "You read the figure as a turn number; 7.3A counts it from Inchon's capture.",
        "Add the figure to the turn on which Inchon fell. If that was turn 2, a +3 lands on turn 5.",
        due_at_inchon.amended(_as_a_turn_number),
    ),
    Misreading(
        "plus-counts-from-landing",
        "Arrivals count from the Invasion Turn",
        "7.3A",
        ("new-units",),
        "You counted from turn 1; 7.3A counts from the turn on which Inchon fell.",
        "The clock starts only when the UN controls Inchon. Each day that the port holds out delays everything.",
        due_at_inchon.amended(
            lambda usual, p, arrival: usual(p.with_state(inchon_taken=min(p.state.inchon_taken, 1)), arrival)
        ),
    ),
    Misreading(
        "delay-spares-later-units",
        "A delay at Inchon holds up only the units then due",
        "7.3B",
        ("new-units",),
        "You left a later arrival on time; 7.3B passes a delay down the whole queue.",
        "When Inchon is jammed or lost, every unit still due there slips. The time is never made up.",
        due_at_inchon.amended(lambda usual, p, arrival: usual(p.with_state(delay=0), arrival)),
    ),
    Misreading(
        "friends-open-the-track",
        "A friend in a UN zone reopens the railroad",
        "7.6B",
        ("new-units",),
        "You let an NKPA unit hold the track open; under 7.6B a UN zone blocks it regardless.",
        "A friend cancels a zone for supply and retreat only. Reinforcements are stopped by any UN zone.",
        entry_blocks.amended(lambda usual, p: usual(p) - held_by(p, NKPA)),
    ),
    Misreading(
        "only-troops-block-entry",
        "Only UN units, not their zones, block reinforcements",
        "7.7",
        ("new-units",),
        "You brought NKPA units through a UN zone; 7.6B and 7.7 forbid it.",
        "A UN zone shuts an entry hex, and cuts a railroad. No unit has to stand there.",
        entry_blocks.amended(lambda usual, p: held_by(p, UN)),
    ),
    Misreading(
        "trains-stop-anywhere",
        "Reinforcements may get off at any railroad hex",
        "7.6B",
        ("new-units",),
        "You unloaded a train in open country; 7.6B allows only a town.",
        "A unit is placed in its entry hex, or in an urban hex on that railroad. The hexes between are not choices.",
        railheads.amended(_any_halt),
    ),
    Misreading(
        "blocked-for-one-turn",
        "A blocked entry hex costs one turn",
        "7.7",
        ("new-units",),
        f"You delayed the units by one turn; 7.7 makes it {spelled(BLOCKED_ENTRY_DELAY)}.",
        f"NKPA units whose entry hex is blocked come {spelled(BLOCKED_ENTRY_DELAY)} turns late. "
        "They then use the nearest open edge hex.",
        turns_delayed.amended(lambda usual, p: 1),
    ),
    Misreading(
        "suwon-needs-a-garrison",
        "Suwon hinders the 105th only while UN troops stand in it",
        "7.8C",
        ("new-units",),
        f"You left out the {signed(SUWON_DRM)} for Suwon; under 7.8C control is enough.",
        f"The roll is at {signed(SUWON_DRM)} if the UN was the last to enter Suwon. It need not have stayed.",
        suwon_modifier.amended(lambda usual, p: usual(p) if landmark(p, "suwon") & held_by(p, UN) else Ruling(0)),
    ),
    Misreading(
        "anything-is-rebuilt",
        "Any reduced unit can take a replacement",
        "7.13E",
        ("replacements",),
        "You rebuilt a unit that is not infantry; 7.13 allows no other kind.",
        "Only infantry, US Marines and NKPA mechanized infantry are rebuilt. Tanks and guns get none.",
        wrong_kind.amended(lambda usual, p, unit: usual(p, unit) if unit.type in INFANTRY else None),
    ),
    Misreading(
        "rebuilt-out-of-supply",
        "A unit out of supply can take a replacement",
        "7.13A",
        ("replacements",),
        "You rebuilt a unit that is out of supply; 7.13A forbids it.",
        "Only a unit in supply takes a replacement. Even the first marker rules it out.",
        judge_replacement.amended(lambda usual, p, unit: usual(p, replace(unit, oos=0))),
    ),
)
