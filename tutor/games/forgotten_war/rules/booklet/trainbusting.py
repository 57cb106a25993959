"""3.1a and OCS 14.8: trainbusting."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import comb

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, sound
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.air import Mission, mission_faults
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.facilities import damage_at, facility_column
from tutor.games.forgotten_war.rules.series.flak import flak_modifier
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.strength import barrage_strength

SECOND_MARKER_RANGE = 2


@part
def trainbusting_rolls(position: Pos, side: str) -> int:
    return 2 if side == UN else 1


def marker_rolls(position: Pos, strength: int) -> list[int]:
    """The faces of the die that place a marker."""
    return [die for die in ONE_DIE if strength and damage_at(position, facility_column(strength), die).trainbusting]


def trainbusting_strength(position: Pos, planes: Sequence[Unit]) -> int:
    return rounded(sum((barrage_strength(position, plane) for plane in planes), Fraction(0)))


def marker_chances(position: Pos, side: str, strength: int) -> dict[int, Fraction]:
    rolls, hit = trainbusting_rolls(position, side), Fraction(len(marker_rolls(position, strength)), len(ONE_DIE))
    chances = {hits: comb(rolls, hits) * hit**hits * (1 - hit) ** (rolls - hits) for hits in range(rolls + 1)}
    return {hits: chance for hits, chance in chances.items() if chance}


def trainbusting_sheet(position: Pos, side: str, strength: int) -> Worksheet:
    rolls, faces = trainbusting_rolls(position, side), marker_rolls(position, strength)
    need = f"a marker on {listed(faces, 'or')}" if faces else "no marker, whatever the die"
    twice = (
        f"The UN rolls twice, and a second success puts another marker within {in_words(SECOND_MARKER_RANGE)} hexes."
    )
    sums = (
        Sum("Strength", str(strength), (says("14.8", f"{counted(strength, 'barrage point')} place {need}."),)),
        Sum("Rolls", str(rolls), (Reason("3.1aB", twice if rolls > 1 else "Only the UN rolls twice."),)),
    )
    chances = {counted(hits, "marker"): chance for hits, chance in marker_chances(position, side, strength).items()}
    return Worksheet(sums, chances, "Markers placed", "digest")


def light_flak_waiver(
    series: Callable[[Pos, Sequence[str], Mission, Hex], Reason | None],
    position: Pos,
    planes: Sequence[str],
    mission: Mission,
    target: Hex,
) -> Reason | None:
    ours = mission == "trainbusting" and position.units[planes[0]].side == UN
    if ours and flak_modifier(position, tuple(planes), mission, target).value < 1:
        return Reason("3.1aA", "Flak with no modifier of +1 or more is not rolled against UN trainbusting.", (target,))
    return series(position, planes, mission, target)


def judge_trainbusting(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    yield from (reasons := list(mission_faults(position, planes, "trainbusting", hex_)))
    if not sound(reasons):
        return
    if not is_land(position, hex_):
        yield bars("14.8", f"There is nothing to hinder in {hex_}.", [hex_])
    if hex_ in position.state.barraged:
        yield bars("10.0e", f"{hex_} has been barraged in this phase already.", [hex_])
    if not marker_rolls(position, trainbusting_strength(position, planes)):
        yield bars("14.8", "With so few barrage points, no roll would place a marker.", units=ids(planes))
