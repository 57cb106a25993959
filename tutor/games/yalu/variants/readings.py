"""The changes to the rules that each other reading makes."""

from collections.abc import Callable
from fractions import Fraction

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import spelled
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules import combat_table, conscripts, fire, strengths
from tutor.games.yalu.rules.conscripts import PYONGYANG_DRAFT, PYONGYANG_LIMIT

WHOLE_ODDS = Overlay("no-three-to-two", "Fractions are always dropped, so the 3:2 column is never used.", "reading")
FULL_TARGETS = Overlay("unsupplied-targets-in-full", "Unsupplied attackers are halved only when they fire.", "reading")
_DRAFT, _LIMIT = f"Pyongyang gives {in_words(PYONGYANG_DRAFT, 'conscript')} a turn", spelled(PYONGYANG_LIMIT)
TWO_CONSCRIPTS = Overlay("two-conscripts", f"{_DRAFT}, and {_LIMIT} may be on the map.", "reading")


@WHOLE_ODDS.amends(combat_table.odds_of)
def _whole_odds(
    usual: Callable[[Pos, Fraction, Fraction], str], position: Pos, attack: Fraction, defence: Fraction
) -> str:
    odds = usual(position, attack, defence)
    return "1:1" if odds == "3:2" else odds


@FULL_TARGETS.amends(strengths.target_strength)
def _full_targets(
    usual: Callable[..., Ruling[Fraction]], position: Pos, unit: Unit, kind: fire.FireKind
) -> Ruling[Fraction]:
    attack = fire.attack_by(position, unit)
    if not (attack and attack.kind == "unsupplied" and kind == "defensive-fire"):
        return usual(position, unit, kind)
    own = strengths.own_strength(position, unit)
    return Ruling(own.value, (*own.reasons, Reason("11.4.3", f"As a target, {unit.id} is not halved (your reading).")))


def _by_6_1_1_3(number: int, text: str) -> Ruling[int]:
    return Ruling(number, (Reason("6.1.1.3", f"{text} (your reading)."),))


@TWO_CONSCRIPTS.amends(conscripts.levy)
def _two_for_pyongyang(usual: object, position: Pos) -> Ruling[int]:
    return _by_6_1_1_3(PYONGYANG_DRAFT if communists_hold(position, "pyongyang") else 0, _DRAFT)


@TWO_CONSCRIPTS.amends(conscripts.ceiling)
def _six_on_the_map(usual: object, position: Pos) -> Ruling[int]:
    return _by_6_1_1_3(PYONGYANG_LIMIT, f"{_LIMIT.capitalize()} conscripts may be on the map")


@TWO_CONSCRIPTS.amends(conscripts.intake)
def _any_number_fielded(usual: object, position: Pos) -> Ruling[int]:
    return _by_6_1_1_3(PYONGYANG_LIMIT, f"Any number may be fielded, up to {_LIMIT}")
