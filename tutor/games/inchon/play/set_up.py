"""Rules 3.1-3.3 in play. Counters start where they usually go, and each side shifts those it wants elsewhere."""

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.play.offers import button, hex_offer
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


@part
def optional_set_up_actions(position: Pos) -> tuple[Deed, ...]:
    return ()


@part
def randomize_secrets(position: Pos, chosen: Pos) -> Steps[Pos]:
    """The usual set-up, with anything secret in it left to chance. `chosen` is what the player had placed."""
    yield from ()
    return position


def _place_offer(position: Pos) -> Offer:
    side = position.side
    own = [unit for unit in position.of(side) if area_of(position, unit)[0]]

    def check(pick: Pick) -> Ruling[bool]:
        if theirs := ids(unit for unit in position.named(pick.units) if unit.side != side):
            text = f"The {side} sets up only its own units, which leaves out {listed(theirs)}."
            return verdict([fault("3.1B" if side == UN else "3.1C", text, units=theirs)])
        return judge_placing(position, position.named(pick.units), pick.hexes[-1])

    def guide(pick: Pick) -> Marks:
        areas = [set_up_hexes(position, unit) for unit in position.named(pick.units) if unit in own]
        return Marks(tuple((h, "reach") for h in sorted(frozenset.intersection(*areas)))) if areas else Marks()

    return Offer(
        verb="place",
        label="Place",
        how="Click a counter, then the hex that it is to start in.",
        group="stack",
        units=ids(own),
        shape="path",
        route=lambda _, to: (to,),
        check=check,
        guide=guide,
        candidates=lambda: (
            Pick("place", (unit.id,), (h,)) for unit in own for h in sorted(set_up_hexes(position, unit) - {unit.hex})
        ),
    )


def set_up_once(position: Pos) -> Steps[tuple[Pos, bool]]:
    """One change to a side's set-up. Also says whether the side has finished."""
    opening, side = start_set_up(position), position.side
    position = opening.value
    if opening.reasons:
        yield Note(position, opening.reasons)
    rule, extras, positions = (
        "3.3" if side == UN else "3.2A",
        optional_set_up_actions(position),
        starting_positions(position),
    )
    offers = [_place_offer(position), *(extra.offer for extra in extras)]
    if side == NKPA and positions.number:
        held = sorted(held_by(position, NKPA) - required_positions(position))
        offers.append(
            hex_offer("fortify", "Place or lift a position", held, lambda h: judge_starting_position(position, h))
        )
    usual = usual_set_up(position) if side == NKPA else position
    ready = [Reason(rule, f"The {side} has set up.")]
    if side == NKPA:
        ready += [Reason("3.2B", "No unit starts in an improved position.")] * (not positions.number)
        ready.append(Reason("3.2D", "All other NKPA units are reinforcements."))
    offers.append(button("default", "Take the usual set-up for the rest", *(set_up_faults(usual) or ready)))
    if side == NKPA and (positions.number or extras):
        offers.append(button("done", "Keep it exactly as it stands", *(set_up_faults(position) or ready)))
    else:
        offers.append(button("done", "End set-up", *(set_up_faults(position) or ready)))
    prompt = "Your counters stand where they usually start. Move any of them within its set-up area."
    pick = yield Choice(position, side, prompt, tuple(offers), rule)
    match pick.verb:
        case "default" if side == NKPA:
            return (yield from randomize_secrets(usual, position)), True
        case "default" | "done":
            return position, True
        case "place":
            moved = position.updating(pick.units, hex=pick.hexes[-1], checked=True)
            return tidy_positions(moved, position), False
        case "fortify":
            return position.with_markers(BUILT, set(position.marked(BUILT)) ^ {pick.hexes[0]}), False
    return (yield from carry_out(extras, pick)), False
