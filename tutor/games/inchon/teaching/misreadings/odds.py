"""Misreadings of how a battle is worked out (6.7, 6.8, 10.5, 10.19-10.23)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Ruling
from tutor.engine.words import signed, spelled
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.factors import DEFENCE_HALVED_FROM, halved, supply_halves_defence, supply_level
from tutor.games.inchon.rules.odds import (
    BEST_ODDS,
    HILL_SHIFT,
    RIVER_DRM,
    URBAN_SHIFT,
    WORST_ODDS,
    best_rating,
    combined_arms,
    crosses_river,
    final_odds,
    odds_name,
    proficiency_modifier,
    raw_odds,
    river_modifier,
    terrain_shift,
)
from tutor.games.inchon.rules.strength import POSITION_BONUS, halved_together, position_bonus

Number = Callable[..., Ruling[int]]


def _to_the_nearest(usual: Callable[..., int], position: Pos, attack: int, defence: int) -> int:
    if attack >= defence:
        return usual(position, (2 * attack + defence) // (2 * defence), 1)
    return usual(position, 1, (2 * defence + attack) // (2 * attack))


def _fraction_dropped(usual: Callable[..., int], position: Pos, attack: int, defence: int) -> int:
    if attack >= defence:
        return usual(position, attack, defence)
    return usual(position, 1, defence // attack)


def _weakest(usual: Number, position: Pos, units: Sequence[Unit], defending: bool) -> Ruling[int]:
    return min((usual(position, [unit], defending) for unit in units), key=lambda rating: rating.value)


def _any_crossing(usual: Number, position: Pos, battle: Battle) -> Ruling[int]:
    wet = any(crosses_river(position, unit, h) for unit in battle.assault(position) for h in battle.targets)
    return Ruling(RIVER_DRM) if wet else usual(position, battle)


def _as_one_stack(
    usual: Callable[..., Ruling[tuple[str, ...]]], position: Pos, own: Sequence[Unit], enemies: Sequence[Unit]
) -> Ruling[tuple[str, ...]]:
    return usual(position, [replace(unit, hex=own[0].hex) for unit in own], enemies)


MISREADINGS = (
    Misreading(
        "halve-unit-by-unit",
        "Each unit in a stack is halved separately",
        "6.8B",
        ("odds",),
        "You halved the units one by one; 6.8B adds them up first.",
        "Add the factors in a stack that are to be halved, then halve the sum. Two 5s make 5, not 4.",
        halved_together.amended(lambda usual, p, factors, times: sum(usual(p, [factor], times) for factor in factors)),
    ),
    Misreading(
        "halves-round-up",
        "Halves are rounded up",
        "6.8A",
        ("odds",),
        "You rounded a half up; 6.8A drops it.",
        "Halving drops the remainder, so 7 becomes 3. The one exception is that nothing goes below 1.",
        halved.amended(lambda usual, p, value: usual(p, value + value % 2)),
    ),
    Misreading(
        "oos-1-halves-defence",
        "OOS 1 halves a defender",
        "6.7B",
        ("odds",),
        "You halved a defender at OOS 1; 6.7B leaves its defence whole.",
        f"OOS 1 halves only movement and attack. Defence is halved from OOS {DEFENCE_HALVED_FROM} onward.",
        supply_halves_defence.amended(lambda usual, p, unit: usual(p, unit) or supply_level(p, unit) > 0),
    ),
    Misreading(
        "position-for-each-unit",
        f"An improved position adds {POSITION_BONUS} to each unit",
        "13.2A",
        ("odds",),
        "You added the improved position to each unit; 13.2A adds it once.",
        f"An improved position adds {POSITION_BONUS} to the whole hex, however many defend it. "
        "Add it after any halving.",
        position_bonus.amended(lambda usual, p, hex_, stack: usual(p, hex_, stack) * len(stack)),
    ),
    Misreading(
        "odds-to-the-nearest",
        "Odds are rounded to the nearest column",
        "10.5C",
        ("odds",),
        "You rounded the odds to the nearest column; 10.5C rounds for the defender.",
        "Any remainder is the defender's gain, however large. 19 against 5 is 3:1, and it takes 20 to reach 4:1.",
        raw_odds.amended(_to_the_nearest),
    ),
    Misreading(
        "low-odds-drop-the-fraction",
        "Below 1:1 the fraction is dropped",
        "10.5C",
        ("odds",),
        "You dropped the fraction at odds below 1:1, which helps the attacker; as we read 10.5C, it helps the defender.",
        "When the defender is the stronger, its share is rounded up. 5 against 11 is 1:3, not 1:2.",
        raw_odds.amended(_fraction_dropped),
    ),
    Misreading(
        "cap-before-shift",
        "Odds are capped before they are shifted",
        "10.5H",
        ("odds",),
        "You cut the odds to the table's end and then shifted; as we read 10.5H, it limits only the final odds.",
        "Shift from the true odds, even when they are off the table. "
        f"10:1 into a town is {10 - URBAN_SHIFT}:1, which is played at {odds_name(BEST_ODDS)}.",
        final_odds.amended(lambda usual, p, odds, shift: usual(p, min(max(odds, WORST_ODDS), BEST_ODDS), shift)),
    ),
    Misreading(
        "town-shifts-one",
        "A town shifts the odds one column",
        "10.19.2",
        ("odds",),
        f"You shifted one column for the town; 10.19.2 shifts {spelled(URBAN_SHIFT)}.",
        f"An urban hex moves the odds {spelled(URBAN_SHIFT)} columns toward the defender. "
        f"It is a hill that moves them {spelled(HILL_SHIFT)}.",
        terrain_shift.amended(lambda usual, p, battle: Ruling(max(usual(p, battle).value, -1))),
    ),
    Misreading(
        "arms-combine-apart",
        "Tanks and infantry combine from different hexes",
        "10.21A",
        ("odds",),
        "You gave combined arms to tanks and infantry in different hexes; 10.21A wants them stacked.",
        "The shift needs an unshocked armor unit in the same hex as infantry. Joining the same attack is not enough.",
        combined_arms.amended(_as_one_stack),
    ),
    Misreading(
        "proficiency-sign",
        "The better attacker adds to the die",
        "10.23A",
        ("odds",),
        "You gave the proficiency difference the wrong sign; under 10.23A a better attacker subtracts.",
        "Low rolls favour the attacker. So subtract the difference when its rating is higher, and add it when lower.",
        proficiency_modifier.amended(lambda usual, p, battle: Ruling(-usual(p, battle).value)),
    ),
    Misreading(
        "weakest-proficiency",
        "A side fights with its lowest proficiency",
        "10.23A",
        ("odds",),
        "You compared the worst proficiency ratings; 10.23A compares the best.",
        "Each side uses the highest rating among its units in the battle. Poor units beside that one do no harm.",
        best_rating.amended(_weakest),
    ),
    Misreading(
        "river-if-any-cross",
        f"One attacker across a river earns the {signed(RIVER_DRM)}",
        "10.19.5",
        ("odds",),
        f"You added {RIVER_DRM} for the river though not every attacker crosses it; 10.19.5 needs them all to.",
        "A minor river counts only when the whole attack comes over it. One unit on the defender's bank cancels it.",
        river_modifier.amended(_any_crossing),
    ),
)
