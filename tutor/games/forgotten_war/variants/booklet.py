"""The booklet as an overlay on the series rules: every part that it changes, and what changes it."""

from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.model.validation import further_flaws
from tutor.games.forgotten_war.play.booklet.entry import other_places
from tutor.games.forgotten_war.play.booklet.intervention import set_aside_actions
from tutor.games.forgotten_war.play.booklet.sanctuary import intern_north_koreans
from tutor.games.forgotten_war.play.booklet.turn import (
    begin_phase,
    begin_turn,
    booklet_actions,
    booklet_tracks,
    end_phase,
    pending_placement,
)
from tutor.games.forgotten_war.play.preparation import further_preparation
from tutor.games.forgotten_war.play.series.booklet_steps import (
    after_entering,
    further_actions,
    pending_step,
    phase_begins,
    phase_ends,
    status_tracks,
    weather_segment,
)
from tutor.games.forgotten_war.rules.booklet.air import distance_from_japan, grounding_fault, marine_spotter_fault
from tutor.games.forgotten_war.rules.booklet.capacities import rail_capacity
from tutor.games.forgotten_war.rules.booklet.entry import entry_return_hexes
from tutor.games.forgotten_war.rules.booklet.initiative import communist_initiative
from tutor.games.forgotten_war.rules.booklet.nations import (
    hq_engineer_fault,
    national_serve_fault,
    national_spot_fault,
    repl_cargo_size,
    rok_lead_fault,
    un_keep_fault,
)
from tutor.games.forgotten_war.rules.booklet.rebuilds import chart_price, national_repl_fault, no_hq_needed
from tutor.games.forgotten_war.rules.booklet.sanctuary import closed_to_the_un, mig_alley_range
from tutor.games.forgotten_war.rules.booklet.set_up import prepare_scenario, scenario_flaws
from tutor.games.forgotten_war.rules.booklet.sources import sources_of
from tutor.games.forgotten_war.rules.booklet.trainbusting import light_flak_waiver
from tutor.games.forgotten_war.rules.booklet.victory import booklet_outcome, scenario_last_turn, victory_hexes
from tutor.games.forgotten_war.rules.booklet.weather import frozen_in_winter
from tutor.games.forgotten_war.rules.series.action_ratings import lead_fault
from tutor.games.forgotten_war.rules.series.air import air_distance, flight_fault
from tutor.games.forgotten_war.rules.series.air_combat import patrol_range
from tutor.games.forgotten_war.rules.series.air_missions import hip_shoot_fault
from tutor.games.forgotten_war.rules.series.barrage import spot_fault
from tutor.games.forgotten_war.rules.series.breakout import return_hexes
from tutor.games.forgotten_war.rules.series.capture import keep_fault
from tutor.games.forgotten_war.rules.series.control import closures
from tutor.games.forgotten_war.rules.series.flak import flak_waiver
from tutor.games.forgotten_war.rules.series.headquarters import engineer_fault, serve_fault
from tutor.games.forgotten_war.rules.series.rail_transport import rail_cap
from tutor.games.forgotten_war.rules.series.rebuilds import rebuild_price, rebuild_waiver, repl_fault
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.terrain import is_frozen
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes, game_outcome, initiative_modifier, last_turn

BOOKLET = Overlay("booklet", "Korea: The Forgotten War", "edition")
# 1.2 Weather
BOOKLET.replaces(is_frozen)(frozen_in_winter)
# 1.1d, 2.1 and 3.1b Flights
BOOKLET.amends(air_distance)(distance_from_japan)
BOOKLET.amends(flight_fault)(grounding_fault)
BOOKLET.amends(hip_shoot_fault)(marine_spotter_fault)
# 1.5 Victory
BOOKLET.replaces(game_outcome)(booklet_outcome)
BOOKLET.replaces(last_turn)(scenario_last_turn)
BOOKLET.replaces(deciding_hexes)(victory_hexes)
# 2.6 Initiative
BOOKLET.amends(initiative_modifier)(communist_initiative)
# 1.3, 1.9, 2.3, 2.8, 2.9 and 3.4 The nations
BOOKLET.amends(serve_fault)(national_serve_fault)
BOOKLET.amends(engineer_fault)(hq_engineer_fault)
BOOKLET.amends(spot_fault)(national_spot_fault)
BOOKLET.amends(lead_fault)(rok_lead_fault)
BOOKLET.amends(cargo_size)(repl_cargo_size)
BOOKLET.amends(keep_fault)(un_keep_fault)
# 2.2 and 3.2 Supply sources, and 1.1b rail
BOOKLET.replaces(supply_sources)(sources_of)
BOOKLET.replaces(rail_cap)(rail_capacity)
# 2.4b and 3.3b Rebuilds
BOOKLET.amends(rebuild_price)(chart_price)
BOOKLET.replaces(rebuild_waiver)(no_hq_needed)
BOOKLET.amends(repl_fault)(national_repl_fault)
# 2.4 and 3.3 Arrivals
BOOKLET.replaces(return_hexes)(entry_return_hexes)
# 2.7 Sanctuary
BOOKLET.amends(closures)(closed_to_the_un)
BOOKLET.amends(after_entering)(intern_north_koreans)
BOOKLET.amends(patrol_range)(mig_alley_range)
# 2.5 Intervention
BOOKLET.amends(other_places)(set_aside_actions)
# 3.1a Trainbusting
BOOKLET.amends(flak_waiver)(light_flak_waiver)
# 5.0 Setting up
BOOKLET.replaces(further_preparation)(prepare_scenario)
BOOKLET.replaces(further_flaws)(scenario_flaws)
# The sequence of play
BOOKLET.replaces(weather_segment)(begin_turn)
BOOKLET.replaces(phase_begins)(begin_phase)
BOOKLET.replaces(phase_ends)(end_phase)
BOOKLET.replaces(pending_step)(pending_placement)
BOOKLET.replaces(further_actions)(booklet_actions)
BOOKLET.replaces(status_tracks)(booklet_tracks)
