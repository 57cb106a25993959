"""What a scenario file may ask about advances. The result is played out first, as it would be at the table."""

from dataclasses import dataclass, replace

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId, ids
from tutor.engine.procedure import NEXT, Choice, Note, Pick, Roll, Stop, rolled
from tutor.engine.question import Answer, Hexes, QuestionKind, Units
from tutor.engine.ruling import Reason, as_remarks, fault
from tutor.engine.sketches import path_sketch, tinted
from tutor.engine.words import listed
from tutor.games.korea95.model.charts import Result
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.results import settle_result
from tutor.games.korea95.rules.advance import WonCombat, advances, advancing_party, cannot_advance, judge_advance
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.results import ways_to_total
from tutor.kit.questions import HEXES, LEGAL, legality


@dataclass(frozen=True)
class Aftermath:
    position: Pos
    won: WonCombat | None
    reasons: tuple[Reason, ...]
    """What was taken for granted, or the faults that leave the unit no advance to judge."""


def _losses(choice: Choice, spared: Units, lose: Units) -> Pick:
    """Those named, or else the cheapest that leave the units to be spared."""
    (offer,), position = choice.offers, choice.position
    among = position.named(offer.units)
    if named := tuple(name for name in lose if position.units.get(name) in among):
        return Pick("lose", named)
    others = [unit for unit in among if unit.id not in spared]
    tries = (Pick("lose", names) for names in ways_to_total(position, others))
    return next((pick for pick in tries if choice.check(pick).value), next(choice.options()))


def _usual_answer(stop: Stop, spared: Units, lose: Units, needed: tuple[frozenset[Hex], ...]) -> Pick:
    """A retreat keeps out of the `needed` hexes if it may, the first set above all. High rolls miss a helicopter."""
    if isinstance(stop, Note):
        return NEXT
    if isinstance(stop, Roll):
        return rolled(max(stop.outcomes))
    if stop.offer("lose"):
        return _losses(stop, spared, lose)
    return min(stop.options(), key=lambda pick: [pick.hexes[-1] in hexes for hexes in needed])


def _aftermath(position: Pos, unit: str, attackers: Units, target: Hex, result: str, lose: Units) -> Aftermath:
    if not attackers:
        return Aftermath(position, None, (fault("7.8", "Only a combat brings an advance: name its attackers."),))
    spared = ids(advancing_party(position, position.units[unit]))
    needed = frozenset(each.hex for each in position.named(attackers)), frozenset(position.board.neighbours[target])
    steps, assumed = settle_result(position, Battle(attackers, target), result), []
    try:
        stop = next(steps)
        while True:
            pick = _usual_answer(stop, spared, lose, needed)
            if isinstance(stop, Choice) and pick.verb == "lose":
                if not (paid := stop.check(pick)).value:
                    return Aftermath(position, None, paid.faults)
                assumed.append(Reason("7.5", f"The {stop.side} pays for the {result} with {listed(pick.units)}."))
            stop = steps.send(pick)
    except StopIteration as end:
        after, won = end.value
    if unit not in after.units:
        return Aftermath(after, None, (*assumed, fault("7.5", f"{unit} is eliminated by the {result}.", units=[unit])))
    return Aftermath(after, won.value, (*assumed, *won.reasons))


def ask_advance(
    position: Pos, unit: UnitId, path: Hexes, attackers: Units, target: Hex, result: Result, lose: Units = ()
) -> Answer:
    after, marks = _aftermath(position, unit, attackers, target, result, lose), path_sketch(position, unit, path)
    if not after.won:
        return legality(after.reasons, marks)
    party = advancing_party(after.position, after.position.units[unit])
    return legality((*after.reasons, *judge_advance(after.position, after.won, party, path).reasons), marks)


def ask_advances(
    position: Pos, unit: UnitId, attackers: Units, target: Hex, result: Result, lose: Units = ()
) -> Answer:
    after = _aftermath(position, unit, attackers, target, result, lose)
    if not after.won:
        return Answer({"hexes": []}, as_remarks(after.reasons))
    position, won = after.position, after.won
    party = advancing_party(position, position.units[unit])
    ends = advances(position, won, party)
    reasons = judge_advance(position, won, party, max(ends.values(), key=len)).reasons if ends else ()
    reasons = reasons or tuple(cannot_advance(position, won, party)) or (Reason("7.83", f"No hex is open to {unit}."),)
    remarks = tuple(replace(reason, fault=False, path=()) for reason in (*after.reasons, *reasons))
    return Answer({"hexes": frozenset(ends)}, remarks, tinted(ends))


ADVANCE_QUESTIONS = {
    "advance": QuestionKind(ask_advance, LEGAL, path_sketch),
    "advances": QuestionKind(ask_advances, HEXES, path_sketch),
}
