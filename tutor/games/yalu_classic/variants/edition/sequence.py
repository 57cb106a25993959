"""Rules 4, 5, 12, 13, 18, 22, 26 and 27: the turn's other phases, where Classic differs."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted, dice, listed, spelled
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.dates import since, week
from tutor.games.yalu.model.editions import classic_doubt, deluxe_doubt
from tutor.games.yalu.model.phases import player_turn
from tutor.games.yalu.model.state import Claim, Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.play.bombardment_phase import strike_line
from tutor.games.yalu.play.sequence import dawn, repaired, supply_phase
from tutor.games.yalu.play.supply_phase import mark_isolated
from tutor.games.yalu.rules import (
    attack_supply,
    bombardment,
    conscripts,
    reinforcements,
    replacements,
    ridgway,
    sailing,
    set_up,
    weather,
)
from tutor.games.yalu.rules.bombardment import DAMAGE_ROLLS
from tutor.games.yalu_classic.model.figures import (
    CONSCRIPTS_DRAFTED,
    CONSCRIPTS_FIELDED,
    MOST_CONSCRIPTS,
    RAID_ROLL,
)
from tutor.kit.menu import told

SEQUENCE = Overlay(
    "classic-sequence",
    "The Classic rules of the other phases",
    "edition",
    classic_doubt.replaced(lambda _: "our reading"),
    deluxe_doubt.replaced(lambda _: ""),
    set_up.judge_armies.replaced(lambda _: ()),
    reinforcements.pusan_is_lost.replaced(lambda _, unit: None),
    ridgway.may_take_command.replaced(lambda _: False),
    attack_supply.rolled_for.replaced(lambda _: False),
    supply_phase.replaced(lambda position: mark_isolated(position, COMMUNIST)),
    repaired.replaced(lambda _: ("interdiction",)),
)


@SEQUENCE.amends(player_turn)
def _no_communist_morale_phase(
    deluxe: Callable[[Pos, Side], tuple[str, ...]], position: Pos, side: Side
) -> tuple[str, ...]:
    return tuple(name for name in deluxe(position, side) if (side, name) != (COMMUNIST, "morale"))


@SEQUENCE.replaces(weather.air_allowance)
def _one_allowance(position: Pos, player_turn: Side) -> Ruling[int]:
    found = weather.effect(position, "offensive-air")
    text = f"{weather.weather_name(position.state.weather)} weather gives the UN {counted(found.value, 'air factor')}."
    return Ruling(found.value, (Reason("13", f"{text} Each may fly once in each player-turn.", caveat=found.caveat),))


@SEQUENCE.replaces(conscripts.levy)
def _levy(position: Pos) -> Ruling[int]:
    number = CONSCRIPTS_DRAFTED if communists_hold(position, "pyongyang") else 0
    each_turn = in_words(CONSCRIPTS_DRAFTED, "conscript")
    text = f"Pyongyang gives {each_turn} a turn while the Communists hold it: {number} now."
    return Ruling(number, (Reason("22A", text),))


@SEQUENCE.replaces(conscripts.ceiling)
def _ceiling(position: Pos) -> Ruling[int]:
    text = f"{in_words(MOST_CONSCRIPTS, 'conscript').capitalize()} may be on the map at once."
    return Ruling(MOST_CONSCRIPTS, (Reason("18", text),))


@SEQUENCE.replaces(conscripts.intake)
def _intake(position: Pos) -> Ruling[int]:
    if communists_hold(position, "pyongyang"):
        text = f"With Pyongyang, conscripts may be fielded up to the limit of {spelled(MOST_CONSCRIPTS)}."
        return Ruling(MOST_CONSCRIPTS, (Reason("18", text),))
    text = f"Without Pyongyang, {in_words(CONSCRIPTS_FIELDED, 'conscript')} a turn may be fielded from the box."
    return Ruling(CONSCRIPTS_FIELDED, (Reason("18", text),))


@SEQUENCE.replaces(replacements.communist_claims)
def _communist_claims(position: Pos) -> list[Claim]:
    if week(position) == 1:
        return ["pva", "nkpa"]
    return ["nkpa"] if week(position) == 3 and communists_hold(position, "pyongyang") else []


@SEQUENCE.replaces(replacements.un_claims)
def _un_claims(position: Pos) -> list[Claim]:
    rok = (week(position) == 1 and since(position, "jan")) or (week(position) == 3 and since(position, "mar", 3))
    claims: list[Claim] = ["us", "us"] if since(position, "mar") else ["us"]
    return ["rok-division", *claims] if rok else claims


@SEQUENCE.replaces(sailing.too_late_to_sail)
def _ships_move_first(position: Pos, ship: Unit, to: Hex) -> Reason | None:
    text = "Ships move at the start of the phase, before any mission."
    return fault("12", text, units=[ship.id]) if position.state.begun else None


@SEQUENCE.replaces(bombardment.judge_repeating)
def _once_for_each_hex(position: Pos, hex_: Hex) -> Reason:
    if hex_ in position.state.shelled:
        text = (
            f"{hex_} has been bombarded in this phase, and all the factors against a hex are totalled for one attack."
        )
        return fault("26A", text, [hex_], caveat="our reading")
    return Reason("26A", f"All the factors that bombard {hex_} in this phase do so now, together.", (hex_,))


@SEQUENCE.replaces(bombardment.shelter)
def _no_shelter(position: Pos, hex_: Hex) -> Ruling[int]:
    return Ruling(0, (Reason("26A", "The rule names no modifier for terrain.", caveat="our reading", amount="0"),))


@SEQUENCE.replaces(bombardment.raid_number)
def _raid_in_any_weather(position: Pos) -> Ruling[int]:
    return Ruling(RAID_ROLL, (Reason("26B", f"In any weather each factor destroys an ASP on {RAID_ROLL} or less."),))


@SEQUENCE.replaces(strike_line)
def _roll_for_damage(position: Pos, target: str, factors: int) -> Steps[Pos]:
    prompt = f"Roll against the line at {target}: {listed(DAMAGE_ROLLS, 'or')} damages it."
    for _ in range(factors):
        roll = (yield Roll(position, UN, prompt, "26C")).number
        if roll in DAMAGE_ROLLS:
            position = position.with_state(damage=tuple(sorted({*position.state.damage, target})))
            text = f"{dice([roll])} The line at {target} is damaged: neither side may use it next turn."
            return (yield from told(position, Reason("26C", text)))
        yield from told(position, Reason("26C", f"{dice([roll])} A miss."))
    return position


@SEQUENCE.amends(dawn)
def _damage_lasts_a_turn(deluxe: Callable[[Pos], Steps[Pos]], position: Pos) -> Steps[Pos]:
    position = position.with_markers("rail-break", ()).with_markers("damaged-bridge", ())
    for target in position.state.damage:
        position = bombardment.wreck(position, target)
    return deluxe(position.with_state(damage=()))
