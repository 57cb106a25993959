"""Casualties: what a throw inflicts, and which units pay for it."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import dice, listed
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.words import casualty_count

_GROUPS = {2: "a double", 3: "three alike", 4: "four alike", 5: "five alike"}


@part
def inflicted(position: Pos, throw: tuple[int, ...]) -> int:
    """A lone die needs a 6. Of several, each group of equal dice inflicts one less than its size."""
    return int(throw == (6,)) if len(throw) == 1 else len(throw) - len(set(throw))


def read_throw(position: Pos, who: str, throw: tuple[int, ...]) -> Ruling[int]:
    count = inflicted(position, throw)
    sizes = [throw.count(face) for face in sorted(set(throw))]
    groups = [_GROUPS.get(size, f"{size} alike") for size in sizes if size > 1]
    if not throw:
        return Ruling(count, (Reason("battles", f"{who} has no dice to throw, for a total of 0."),))
    how = "a lone die hits on a 6" if len(throw) == 1 else listed(groups) or "no two are alike"
    text = f"{who} throws {dice(throw)}, a total of {sum(throw)}, and inflicts {casualty_count(count)}: {how}."
    unclear = max(sizes) > 2 and len(groups) > 1
    return Ruling(count, (Reason("casualties", text, caveat="our reading" if unclear else ""),))


@part
def units_lost(position: Pos, force: Force, casualties: int) -> Force:
    """Small units go first. In New Guinea the owner may swap them for Large ones."""
    small = min(casualties, force.small)
    rest = casualties - small
    return Force(min(rest if position.state.campaign == "new-guinea" else (rest + 1) // 2, force.large), small)


@part
def toll(position: Pos, who: str, force: Force, casualties: int) -> Ruling[Force]:
    lost = units_lost(position, force, casualties)
    if position.state.campaign == "new-guinea":
        text = (
            f"{who} suffers {casualty_count(casualties)} and loses {lost.total}: here each costs a unit of either size."
        )
        return Ruling(lost, (Reason("new-guinea.battles", text),))
    text = f"{who} suffers {casualty_count(casualties)} and loses {lost}."
    if lost.large:
        text += " With no Small unit left, a Large one covers two casualties"
        text += ", and gives no change." if 2 * lost.large + lost.small > casualties else "."
    return Ruling(lost, (Reason("casualties", text, caveat="our reading" if lost.large and lost.small else ""),))


def judge_losses(position: Pos, units: Sequence[Unit], casualties: int, given: Sequence[Unit]) -> Ruling[bool]:
    due = toll(position, units[0].side, Force.of(units), casualties)
    if strangers := [unit for unit in given if unit not in units]:
        rule = "retreating" if strangers[0].sheltering else "casualties"
        text = f"Only units that fought can cover casualties, which rules out {listed(ids(strangers))}."
        return verdict([fault(rule, text, units=ids(strangers))])
    any_size = position.state.campaign == "new-guinea"
    if len(given) == due.value.total if any_size else Force.of(given) == due.value:
        return Ruling(True)
    return verdict(
        [fault(due.reasons[0].rule, f"{due.reasons[0].text} You picked {Force.of(given)}.", units=ids(given))]
    )


def first_to_go(units: Sequence[Unit], force: Force) -> tuple[str, ...]:
    large, small = ([unit for unit in units if unit.size == size] for size in ("large", "small"))
    return ids([*small[: force.small], *large[: force.large]])
