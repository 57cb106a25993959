"""Other readings of the options and variants. Each does nothing unless its option is in force."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, spelled
from tutor.games.inchon.model.counters import NKPA
from tutor.games.inchon.model.schedule import waiting
from tutor.games.inchon.model.state import Arrival, Pos
from tutor.games.inchon.model.terrain import BUILT, is_sea
from tutor.games.inchon.rules.sequence import reloading
from tutor.games.inchon.rules.set_up import StartingPositions, required_positions, set_up_faults, starting_positions
from tutor.games.inchon.rules.strength import under_defending_air
from tutor.games.inchon.rules.un_reinforcements import due_at_inchon
from tutor.games.inchon.variants.options.coastal_guns import blocks_sight, line_of_sight
from tutor.games.inchon.variants.options.commandos import kept_offshore, line_past_zones
from tutor.games.inchon.variants.options.minefields import modifier_after, outlasts_the_player_turn
from tutor.games.inchon.variants.options.preparations import RED_WALL, RED_WALL_POSITIONS, positions_unplaced
from tutor.games.inchon.variants.options.rivalry import at_odds
from tutor.games.inchon.variants.options.weather import WEATHER, hastened, schedules_upset, storm_delay_note
from tutor.games.inchon.variants.readings.wording import reading, reworded, yours

PASSING_STORMS = reading(
    "weather-moves-only-those-due",
    "16.3E",
    "Each bad turn shifts every arrival still to come, for good.",
    "A bad turn holds up only the UN units due then, and hastens only the NKPA units due next turn.",
)


@PASSING_STORMS.overlay.amends(schedules_upset)
def _only_those_due(usual: Callable[..., Ruling[Pos]], position: Pos) -> Ruling[Pos]:
    next_due = (arrival for arrival in waiting(position, "edge") if arrival.turn == position.turn + 1)
    text = yours("Nothing lands at Inchon in this turn, and NKPA units due in the next come now, but for the 105th")
    return Ruling(hastened(position, next_due), (Reason("16.3E", text),))


@PASSING_STORMS.overlay.amends(storm_delay_note)
def _no_lasting_delay(usual: Callable[..., tuple[Reason, ...]], position: Pos) -> tuple[Reason, ...]:
    return ()


@PASSING_STORMS.overlay.amends(due_at_inchon)
def _after_the_storm(usual: Callable[..., Ruling[int | None]], position: Pos, arrival: Arrival) -> Ruling[int | None]:
    due = usual(position, arrival)
    stormy = WEATHER in position.rules.overlays and position.state.weather == "bad"
    if not (stormy and due.value and due.value <= position.turn):
        return due
    held = Reason("16.3E", yours(f"Bad weather puts it off to turn {position.turn + 1}"))
    return Ruling(position.turn + 1, (*due.reasons, held))


LAND_BLOCKS = reading(
    "land-blocks-sight",
    "17.2C",
    "Units, on land or afloat, block a coastal gun's line of sight. Empty land does not.",
    "Any hex with land in it blocks the line, and so does a ship.",
)
LAND_BLOCKS.overlay.amends(blocks_sight)(
    lambda usual, position, hex_: usual(position, hex_) or not is_sea(position, hex_)
)


@LAND_BLOCKS.overlay.amends(line_of_sight)
def _over_water_only(usual: Callable[..., Ruling[bool]], position: Pos, start: Hex, end: Hex) -> Ruling[bool]:
    ruling = usual(position, start, end)
    if ruling.value:
        return ruling
    block = ruling.faults[0]
    text = f"Land or ships in {listed(block.hexes)} block the line of sight from {start} to {end}"
    return verdict([reworded(block, text)])


EARLY_SHOT = reading(
    "early-shot-counts",
    "17.2I",
    "Coastal guns that fire before the invasion may fire again on turn 1.",
    "That shot is their one for turn 1.",
)
EARLY_SHOT.overlay.amends(reloading)(
    lambda usual, position: () if position.phase == "coastal-fire" else usual(position)
)

_POSITIONS = spelled(RED_WALL_POSITIONS)

EIGHT_IN_ALL = reading(
    "red-wall-eight-in-all",
    "17.8C",
    f"The Red Wall's {_POSITIONS} positions come on top of the garrison's own.",
    f"The garrison's positions are among the {_POSITIONS}.",
)


@EIGHT_IN_ALL.overlay.amends(starting_positions)
def _the_rest_of_eight(usual: Callable[..., StartingPositions], position: Pos) -> StartingPositions:
    positions = usual(position)
    return positions._replace(number=max(positions.number - len(required_positions(position)), 0))


def _count_of_positions(position: Pos) -> Reason:
    down = len(set(position.marked(BUILT)))
    text = f"{_POSITIONS.capitalize()} improved positions go down, the garrison's among them, and the map has {down}"
    return fault("17.8C", yours(text))


@EIGHT_IN_ALL.overlay.amends(positions_unplaced)
def _too_few_positions(usual: Callable[..., Reason | None], position: Pos) -> Reason | None:
    return _count_of_positions(position) if usual(position) else None


@EIGHT_IN_ALL.overlay.amends(set_up_faults)
def _eight_and_no_more(usual: Callable[..., tuple[Reason, ...]], position: Pos) -> tuple[Reason, ...]:
    """A garrison that spreads out takes more of the eight."""
    if RED_WALL in position.rules.overlays and position.side == NKPA:
        chosen = set(position.marked(BUILT)) - required_positions(position)
        if len(chosen) > starting_positions(position).number:
            return (*usual(position), _count_of_positions(position))
    return usual(position)


HARDY_COMMANDOS = reading(
    "commandos-ignore-weather",
    "16.3E",
    "Bad weather keeps the commandos out, like any UN reinforcement.",
    "They belong to the starting forces, and land in any weather.",
)
HARDY_COMMANDOS.overlay.amends(kept_offshore)(lambda usual, position: usual(position.with_state(weather="good")))
GUNS_AT_PEACE = reading(
    "rivalry-spares-guns",
    "16.4D",
    "Artillery in a stack that is attacked counts toward the rivalry.",
    "Artillery never counts toward it.",
)
GUNS_AT_PEACE.overlay.amends(at_odds)(
    lambda usual, position, units: usual(position, [unit for unit in units if not unit.is_gun])
)
PLAIN_LINE = reading(
    "commandos-trace-as-usual",
    "17.3D",
    "The commandos ignore NKPA zones even in tracing supply.",
    "They ignore them only in moving and retreating.",
)
PLAIN_LINE.overlay.amends(line_past_zones)(lambda usual, position, unit: ())
FLAK_DEFENDS = reading(
    "flak-only-defends",
    "17.4",
    "Flak also cancels air points that help the UN against an attack from its hex.",
    "Flak works only when its hex is attacked or bombarded.",
)
FLAK_DEFENDS.overlay.amends(under_defending_air)(lambda usual, position, battle: ())


MINED_HEX = reading(
    "mines-check-in-their-own-hex",
    "16.7B",
    "After a retreat or advance over mines, the modifiers go by the hex where it ends.",
    "They go by the mined hex.",
)
MINED_HEX.overlay.amends(modifier_after)(
    lambda usual, position, stack, mined: usual(position, [replace(unit, hex=mined) for unit in stack], mined)
)

BRIEF_SHOCK = reading(
    "mine-shock-ends-this-turn",
    "16.7D",
    "Shock from mines that the UN hits in its own player-turn lasts to the end of its next.",
    "It is removed at the end of the same player-turn.",
)
BRIEF_SHOCK.overlay.amends(outlasts_the_player_turn)(lambda usual, position: False)
