"""Rules 3.1-3.3 in play. Counters start where they usually go, and each side shifts those it wants elsewhere."""

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.play.entering import PICK_A_HEX
from tutor.games.inchon.play.usual_set_up import usual_set_up
from tutor.games.inchon.rules.set_up import (
    area_of,
    judge_placing,
    judge_starting_position,
    required_positions,
    set_up_faults,
    set_up_hexes,
    start_set_up,
    starting_positions,
    tidy_positions,
)
from tutor.kit.actions import Judgement, button, hex_action, stack_to_hex_action
from tutor.kit.menu import Action, ask, logged, played, told


@part
def optional_set_up_actions(position: Pos) -> tuple[Action, ...]:
    return ()


@part
def randomize_secrets(position: Pos, chosen: Pos) -> Steps[Pos]:
    """The usual set-up, with anything secret in it left to chance. `chosen` is what the player had placed."""
    return told(position)


def _judge_own(position: Pos, stack: tuple[Unit, ...], to: Hex) -> Judgement:
    if theirs := ids(unit for unit in stack if unit.side != position.side):
        text = f"The {position.side} sets up only its own units, which leaves out {listed(theirs)}."
        return [fault("3.1B" if position.side == UN else "3.1C", text, units=theirs)]
    return judge_placing(position, stack, to)


def _place(position: Pos, stack: tuple[Unit, ...], to: Hex) -> Pos:
    return tidy_positions(position.updating(ids(stack), hex=to, checked=True), position)


def _place_action(position: Pos) -> Action:
    own = [unit for unit in position.of(position.side) if area_of(position, unit)[0]]

    def guide(pick: Pick) -> Marks:
        areas = [set_up_hexes(position, unit) for unit in position.named(pick.units) if unit in own]
        return tinted(frozenset.intersection(*areas) if areas else ())

    return stack_to_hex_action(
        position,
        "place",
        "Place",
        "Click a counter, then the hex that it is to start in.",
        own,
        lambda position, unit: sorted(set_up_hexes(position, unit) - {unit.hex}),
        _judge_own,
        _place,
        shape="path",
        guide=guide,
        when=True,
    )


def _fortify(position: Pos, hex_: Hex) -> Pos:
    return position.with_markers(BUILT, set(position.marked(BUILT)) ^ {hex_})


def set_up_once(position: Pos) -> Steps[tuple[Pos, bool]]:
    """One change to a side's set-up. Also says whether the side has finished."""
    position = yield from logged(start_set_up(position))
    side, extras, positions = position.side, optional_set_up_actions(position), starting_positions(position)
    rule, menu = "3.3" if side == UN else "3.2A", [_place_action(position), *extras]
    if side == NKPA and positions.number:
        held, label = held_by(position, NKPA) - required_positions(position), "Place or lift a position"
        menu.append(hex_action(position, "fortify", label, PICK_A_HEX, sorted(held), judge_starting_position, _fortify))
    usual = usual_set_up(position) if side == NKPA else position
    ready = [Reason(rule, f"The {side} has set up.")]
    if side == NKPA:
        if not positions.number:
            ready.append(Reason("3.2B", "No unit starts in an improved position."))
        ready.append(Reason("3.2D", "All other NKPA units are reinforcements."))
    menu.append(button("default", "Take the usual set-up for the rest", reasons=set_up_faults(usual) or ready))
    label = "Keep it exactly as it stands" if side == NKPA and (positions.number or extras) else "End set-up"
    menu.append(button("done", label, reasons=set_up_faults(position) or ready))
    prompt = "Your counters stand where they usually start. Move any of them within its set-up area."
    pick = yield from ask(position, side, prompt, rule, menu)
    if pick.verb == "default" and side == NKPA:
        return (yield from randomize_secrets(usual, position)), True
    changed = yield from played(next(action for action in menu if action.verb == pick.verb).perform(pick))
    return changed or position, changed is None
