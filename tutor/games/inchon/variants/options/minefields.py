"""Rule 16.7: NKPA minefields. They are markers that the UN's view of the table leaves out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.sketches import haloed
from tutor.engine.words import counted, signed
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import hexes_from
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import is_sea
from tutor.games.inchon.play.entering import after_entering
from tutor.games.inchon.play.secrets import SecretRoll
from tutor.games.inchon.play.set_up import optional_set_up_actions, randomize_secrets
from tutor.games.inchon.play.usual_set_up import usual_markers
from tutor.games.inchon.rules.factors import proficiency
from tutor.games.inchon.rules.knowledge import as_seen_by
from tutor.games.inchon.rules.movement import has_engineer
from tutor.games.inchon.rules.set_up import set_up_faults
from tutor.games.inchon.rules.shock import shocks
from tutor.games.inchon.rules.stack_movement import interrupted, move_is_over
from tutor.kit.actions import hex_action, no_guide
from tutor.kit.menu import Action, told

MINEFIELDS = Overlay("16.7", "NKPA minefields", "option")
MINES = "mines"
MINEFIELD_COUNT = 4
COVERED_DRM, ENGINEER_DRM = 1, -1
_LIKELY = 24


@part
def minefields(position: Pos) -> Ruling[int]:
    return Ruling(MINEFIELD_COUNT)


@part
def mines_covered(position: Pos, hex_: Hex) -> bool:
    return not held_by(position, NKPA).isdisjoint(position.board.neighbours[hex_])


@part
def engineers_help(position: Pos, stack: Sequence[Unit]) -> bool:
    return has_engineer((*stack, *troops(position, stack[0].hex, UN)))


def mine_modifier(position: Pos, stack: Sequence[Unit]) -> Ruling[int]:
    """For a stack in the hex where it checks."""
    here, drm, reasons = stack[0].hex, 0, []
    if mines_covered(position, here):
        drm += COVERED_DRM
        amount = signed(COVERED_DRM)
        reasons.append(Reason("16.7B", f"An NKPA unit is next to {here}: {amount}.", (here,), amount=amount))
    if engineers_help(position, stack):
        drm += ENGINEER_DRM
        amount = signed(ENGINEER_DRM)
        reasons.append(Reason("16.7B", f"An engineer is in the stack: {amount}.", (here,), amount=amount))
    return Ruling(drm, tuple(reasons))


@part
def modifier_after(position: Pos, stack: Sequence[Unit], mined: Hex) -> Ruling[int]:
    """For a stack that has set off the mines in a hex, and may have gone on."""
    return mine_modifier(position, stack)


@part
def outlasts_the_player_turn(position: Pos) -> bool:
    """11.7E: shock from mines lasts through the UN's next player-turn."""
    return position.side == UN and position.turn > 1


def mine_chances(position: Pos, stack: Sequence[Unit]) -> dict[str, Fraction]:
    drm = mine_modifier(position, stack).value
    return {unit.id: Fraction(sum(shocks(position, unit, roll + drm) for roll in ONE_DIE), 6) for unit in stack}


def _mined(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> list[Hex]:
    exposed = any(unit.side == UN and not unit.is_ship for unit in stack)
    return [h for h in dict.fromkeys(path) if exposed and h in position.marked(MINES)]


@MINEFIELDS.amends(interrupted)
def _stop_at_mines(
    usual: Callable[[Pos, Sequence[Unit], tuple[Hex, ...]], tuple[Hex, ...]],
    position: Pos,
    stack: Sequence[Unit],
    path: tuple[Hex, ...],
) -> tuple[Hex, ...]:
    path = usual(position, stack, path)
    return path[: path.index(mined[0]) + 1] if (mined := _mined(position, stack, path)) else path


def _check(position: Pos, unit: Unit, drm: int) -> Steps[Pos]:
    me, rating, moving = (unit.id,), proficiency(position, unit, True).value, position.state.moving
    modified = f" at {signed(drm)}" if drm else ""
    prompt = f"Mines: {unit.id} checks for shock{modified}, against PR {rating}."
    roll = (yield Roll(position, UN, prompt, "16.7B", me, marks=haloed(me))).number
    text = f"{unit.id}: {roll + drm} against PR {rating}"
    if shocks(position, unit, roll + drm):
        if outlasts_the_player_turn(position) and not unit.shocked:
            position = position.with_state(newly_shocked=(*position.state.newly_shocked, unit.id))
        position = position.updating(me, shocked=True).with_state(moving=tuple(i for i in moving if i != unit.id))
        fate = "shocked and its move ends" if unit.id in moving else "shocked"
        reason = Reason("16.7D", f"{text}, so it is {fate}.", units=me)
    else:
        fate = "unharmed and may move on" if unit.id in moving else "unharmed"
        reason = Reason("16.7C", f"{text}, so it is {fate}.", units=me)
    return (yield from told(position, reason))


@MINEFIELDS.amends(after_entering)
def _set_off(
    usual: Callable[[Pos, Sequence[str], Sequence[Hex]], Steps[Pos]],
    position: Pos,
    names: Sequence[str],
    path: Sequence[Hex],
) -> Steps[Pos]:
    position = yield from usual(position, names, path)
    for hex_ in _mined(position, position.named(names), path):
        position = position.with_markers(MINES, (h for h in position.marked(MINES) if h != hex_))
        drm = modifier_after(position, position.named(names), hex_)
        reasons = [Reason("16.7A", f"Mines in {hex_}! Each unit that entered it checks for shock.", (hex_,))]
        if hex_ != path[-1]:
            reasons.append(Reason("16.7E", "A retreat or advance is finished before the check."))
        yield Note(position, (*reasons, Reason("16.7F", "This minefield is now spent.")), pause=True)
        yield from told(position, *(replace(r, units=ids(position.named(names))) for r in drm.reasons))
        for unit in position.named(names):
            position = yield from _check(position, unit, drm.value)
    return position


@MINEFIELDS.amends(move_is_over)
def _stopped_by_mines(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    over = usual(position, unit)
    if over and unit.id in position.state.newly_shocked:
        return fault("16.7D", f"The mines that shocked {unit.id} ended its move.", units=[unit.id])
    return over


def _judge(position: Pos, hex_: Hex) -> Iterable[Reason]:
    laid, most = position.marked(MINES), minefields(position)
    if hex_ in laid:
        reason = Reason("16.7A", f"The mines in {hex_} are taken back.", (hex_,))
    elif is_sea(position, hex_):
        reason = fault("16.7A", f"{hex_} is open sea, and mines go in land hexes.", [hex_])
    elif len(laid) >= most.value:
        reason = fault("16.7A", f"All {most.value} minefields are laid. Take one back first.")
    else:
        reason = Reason("16.7A", f"{hex_} is secretly mined.", (hex_,))
    return (replace(why, secret_to=NKPA) for why in (reason, *most.reasons))


def _lay(position: Pos, hex_: Hex) -> Pos:
    return position.with_markers(MINES, set(position.marked(MINES)) ^ {hex_})


def _land_hexes(position: Pos) -> list[Hex]:
    return [h for h in position.board.terrain if not is_sea(position, h)]


@MINEFIELDS.amends(optional_set_up_actions)
def _offer_mines(usual: Callable[[Pos], tuple[Action, ...]], position: Pos) -> tuple[Action, ...]:
    if position.side != NKPA:
        return usual(position)
    how = f"Click any land hex. {len(position.marked(MINES))} of {minefields(position).value} are laid."
    mine = hex_action(position, "mine", "Lay or lift mines", how, _land_hexes(position), _judge, _lay, guide=no_guide)
    return (*usual(position), mine)


def _unlaid(position: Pos) -> int:
    return min(minefields(position).value, len(_land_hexes(position))) - len(position.marked(MINES))


@MINEFIELDS.amends(set_up_faults)
def _mines_first(usual: Callable[[Pos], tuple[Reason, ...]], position: Pos) -> tuple[Reason, ...]:
    if position.side == NKPA and _unlaid(position) > 0:
        return (*usual(position), fault("16.7A", f"Lay {counted(_unlaid(position), 'more minefield')} first."))
    return usual(position)


@MINEFIELDS.amends(usual_markers)
def _usual_mines(usual: Callable[[Pos], Pos], position: Pos) -> Pos:
    """These stand until `_scatter` has rolled for the real ones."""
    position = usual(position)
    return position.with_markers(MINES, [*position.marked(MINES), *_likely(position)[: max(_unlaid(position), 0)]])


def _likely(position: Pos) -> list[Hex]:
    """Unmined land, the road hexes most in the UN's way first."""
    roads = position.board.links("road")

    def detour(hex_: Hex) -> tuple[bool, int, Hex]:
        return hex_ not in roads, hexes_from(position, hex_, "inchon") + hexes_from(position, hex_, "capitol"), hex_

    return sorted((h for h in _land_hexes(position) if h not in position.marked(MINES)), key=detour)


@MINEFIELDS.amends(randomize_secrets)
def _scatter(usual: Callable[[Pos, Pos], Steps[Pos]], position: Pos, chosen: Pos) -> Steps[Pos]:
    """A usual place for mines would be no secret, so a hidden roll picks each from the likely hexes."""
    position = yield from usual(position, chosen)
    position = position.with_markers(MINES, chosen.marked(MINES))
    while _unlaid(position) > 0:
        likely = _likely(position)[:_LIKELY]
        outcomes = dict.fromkeys(range(1, len(likely) + 1), Fraction(1, len(likely)))
        roll = yield SecretRoll(position, NKPA, "Which of the likely hexes is mined?", "16.7A", outcomes=outcomes)
        position = position.with_markers(MINES, [*position.marked(MINES), likely[roll.number - 1]])
    return position


@MINEFIELDS.amends(as_seen_by)
def _unseen(usual: Callable[[Pos, Side], Pos], position: Pos, side: Side) -> Pos:
    seen = usual(position, side)
    return seen if side == NKPA or not seen.marked(MINES) else seen.with_markers(MINES, ())
