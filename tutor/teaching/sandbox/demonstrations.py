"""A demonstration from what was played, with the captions of the one that it replaces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from tutor.engine.procedure import NEXT, Note, Pick
from tutor.files.faults import BadInput
from tutor.files.scenario import Beat, Scenario
from tutor.teaching.controllers.play import start
from tutor.teaching.controllers.watch import ScriptPlayer
from tutor.teaching.sandbox.authoring import question_fault
from tutor.teaching.sandbox.recording import Refusal
from tutor.teaching.wording import told

_OPENING = "This is the position."


@dataclass(frozen=True)
class ScriptFault:
    step: int
    """From 0."""
    cause: str


def script_fault(scenario: Scenario) -> ScriptFault | None:
    """The first step that does not play."""
    position, player = scenario.position, ScriptPlayer(scenario)
    for step, beat in enumerate(scenario.script):
        hexes = (*beat.hexes, *(hex_ for pick in beat.play for hex_ in pick.hexes))
        if gone := [hex_ for hex_ in hexes if hex_ not in position.board]:
            return ScriptFault(step, f"step {step + 1} names {gone[0]}, which is off the map")
        if beat.question and (cause := question_fault(beat.question, position)):
            return ScriptFault(step, f"in step {step + 1}, {cause}")
        try:
            player.after(step + 1)
        except BadInput as error:
            return ScriptFault(step, error.faults[0].cause)
    return None


def _step(pick: Pick, refused: bool = False) -> Beat:
    if refused:
        return Beat(f"{told(pick)} Not allowed.", (pick,), refused=True)
    return Beat("And so:" if pick == NEXT else told(pick), (pick,))


def has_own_words(beat: Beat) -> bool:
    stock = [_OPENING, *(_step(pick, beat.refused).say for pick in beat.play)]
    return beat.say not in stock or bool(beat.predict)


def recorded(
    scenario: Scenario, picks: Sequence[Pick], refusals: Sequence[Refusal] = (), earlier: Sequence[Beat] = ()
) -> Scenario:
    """A step for each pick and illegal try. Where the `earlier` script played the same, its steps stand."""
    opening = Beat(_OPENING, (NEXT,) if isinstance(start(scenario).pending, Note) else ())
    fresh = [opening]
    for after in range(len(picks) + 1):
        fresh += [_step(refusal.pick, refused=True) for refusal in refusals if refusal.after == after]
        fresh += map(_step, picks[after : after + 1])
    script = _merged(list(earlier), fresh)
    # An earlier step may hold a ruling, or an illegal try, that is no longer so.
    while fault := script_fault(replace(scenario, script=tuple(script))):
        beat = script[fault.step]
        if not beat.play or (beat.refused and len(beat.play) == 1):
            del script[fault.step]
        elif beat.question or beat.hexes:
            script[fault.step] = replace(beat, question=None, hexes=())
        else:
            script = _captioned(list(earlier), fresh, words_only=True)
            break
    return replace(scenario, script=tuple(script), script_to_mend="")


def _merged(old: list[Beat], fresh: list[Beat]) -> list[Beat]:
    """The old steps for as long as both play the same, and then the fresh ones."""
    script, left = list[Beat](), fresh if fresh[0].play else fresh[1:]
    while old:
        rest = _after(old[0], left)
        if rest is not None:
            script.append(old.pop(0))
            left = rest
        elif left and left[0].refused:
            script.append(left[0])
            left = left[1:]
        else:
            break
    return script + _captioned(old, left if script else fresh)


def _move(pick: Pick, refused: bool) -> tuple[Pick, bool]:
    """What makes two steps the same. A file need not say whom a roll is for."""
    return replace(pick, units=()) if pick.verb == "roll" else pick, refused


def _last_move(beat: Beat) -> tuple[Pick, bool]:
    return _move(beat.play[-1], beat.refused)


def _after(beat: Beat, fresh: list[Beat]) -> list[Beat] | None:
    """The fresh steps that are left once this one has been played. None if they begin otherwise."""
    for number, pick in enumerate(beat.play, 1):
        while pick != NEXT and fresh and fresh[0].play == (NEXT,):
            fresh = fresh[1:]
        if beat.refused and number == len(beat.play):
            # An illegal try stays in the script without being made again.
            tries = next((n for n, step in enumerate(fresh) if not step.refused), len(fresh))
            return [step for step in fresh[:tries] if step.play != (pick,)] + fresh[tries:]
        if not fresh or _last_move(fresh[0]) != _move(pick, False):
            return None
        fresh = fresh[1:]
    return fresh


def _captioned(old: list[Beat], fresh: list[Beat], words_only: bool = False) -> list[Beat]:
    """Each fresh step takes the words of an old one that ends in the same move, and the rulings that followed it."""
    played = [n for n, beat in enumerate(old) if beat.play]
    moves = [_last_move(beat) if beat.play else None for beat in fresh]
    matcher = SequenceMatcher(None, [_last_move(old[n]) for n in played], moves, autojunk=False)
    alike = {j + k: played[i + k] for i, j, size in matcher.get_matching_blocks() for k in range(size)}
    script = []
    for n, beat in enumerate(fresh):
        if n not in alike:
            script.append(beat)
        elif words_only:
            script.append(replace(old[alike[n]], play=beat.play, question=None, hexes=()))
        else:
            until = next((later for later in played if later > alike[n]), len(old))
            script += [replace(old[alike[n]], play=beat.play), *old[alike[n] + 1 : until]]
    return script
