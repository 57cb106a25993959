"""OCS 14.7, in outline: air barrages, hip shoots, sweeps and transfers."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import NAVAL_NATIONS, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.air import Mission, mission_faults, own_bases
from tutor.games.forgotten_war.rules.series.barrage import once_faults, spotters, target_faults
from tutor.games.forgotten_war.rules.series.citing import bars, says


@part
def hip_shoot_fault(position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    return None


def _strike_faults(position: Pos, planes: Sequence[Unit], mission: Mission, target: Hex) -> list[Reason]:
    return list(mission_faults(position, planes, mission, target)) or list(target_faults(position, planes, target))


def judge_air_barrage(position: Pos, planes: Sequence[Unit], target: Hex) -> list[Reason]:
    faults = [*_strike_faults(position, planes, "barrage", target), *once_faults(position, target)]
    return faults or [says("14.7", f"Air barrage on {target} by {listed(ids(planes))}.", [target], ids(planes))]


def judge_hip_shoot(position: Pos, planes: Sequence[Unit], target: Hex) -> list[Reason]:
    faults = _strike_faults(position, planes, "hip-shoot", target)
    refusals = [hip_shoot_fault(position, planes[0], unit) for unit in spotters(position, planes, target)]
    if len(planes) > 1 or not refusals:
        text = "A hip shoot is flown by one plane, and needs a spotter next to the target."
        faults.append(bars("14.7d", text, [target]))
    elif all(refusals):
        faults += filter(None, refusals[:1])
    return faults or [says("14.7d", f"Hip shoot on {target} by {listed(ids(planes))}.", [target], ids(planes))]


def judge_sweep(position: Pos, planes: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    yield from mission_faults(position, planes, "sweep", target)
    if any(plane.defence_only for plane in planes):
        yield bars("14.3", "A plane whose rating is in parentheses cannot seek air combat.", units=ids(planes))
    if not any(u.is_plane and u.active and u.side != planes[0].side and not u.box for u in position.at(target)):
        yield bars("14.3", f"There is no Active enemy plane in {target}.", [target])


def free_deck(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Unit | None:
    """A carrier there with room for these planes, if they are naval (3.10)."""
    if all(plane.nationality in NAVAL_NATIONS for plane in planes):
        for ship in (u for u in position.at(hex_) if u.type == "carrier" and not u.box and u.side == planes[0].side):
            if len({*ids(planes), *(u.id for u in position.at(hex_) if u.aboard == ship.id)}) <= ship.capacity:
                return ship
    return None


def judge_transfer(position: Pos, planes: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    yield from mission_faults(position, planes, "transfer", target)
    if target in own_bases(position) or free_deck(position, planes, target):
        yield says("14.2", f"New base for {listed(ids(planes))}: {target}.", [target])
    elif any(unit.type == "carrier" for unit in position.at(target)):
        yield bars("18.2", "A carrier holds no more planes than its counter shows, Active or not.", [target])
        yield Reason("3.10", "Only US Navy and Commonwealth planes fly from carriers.", fault=True)
    else:
        yield bars("14.2", f"{target} has no friendly air base.", [target])
