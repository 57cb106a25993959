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
    end_action,
    end_phase,
    pending_placement,
    waiting_landings,
)
from tutor.games.forgotten_war.play.preparation import further_preparation
from tutor.games.forgotten_war.play.series.booklet_steps import (
    after_action,
    after_entering,
    further_actions,
    pending_step,
    phase_begins,
    phase_ends,
    status_tracks,
    unfinished_step,
    weather_segment,
)
from tutor.games.forgotten_war.rules.booklet.air import (
    booklet_airfields,
    booklet_basing_fault,
    distance_from_japan,
    grounding_fault,
    marine_spotter_fault,
)
from tutor.games.forgotten_war.rules.booklet.breakout import entry_return_hexes, returned_to_japan
from tutor.games.forgotten_war.rules.booklet.capacities import rail_capacity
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
from tutor.games.forgotten_war.rules.series.airfields import airfields, basing_fault
from tutor.games.forgotten_war.rules.series.barrage import spot_fault
from tutor.games.forgotten_war.rules.series.breakout import return_hexes, returned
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
from tutor.games.forgotten_war.variants.older_saves import OLDER_SAVES

BOOKLET = Overlay(
    "booklet",
    "Korea: The Forgotten War",
    "edition",
    # 1.2 Weather
    is_frozen.replaced(frozen_in_winter),
    # 1.1d, 2.1 and 3.1b Flights
    air_distance.amended(distance_from_japan),
    flight_fault.amended(grounding_fault),
    airfields.amended(booklet_airfields),
    basing_fault.amended(booklet_basing_fault),
    hip_shoot_fault.amended(marine_spotter_fault),
    # 1.5 Victory
    game_outcome.replaced(booklet_outcome),
    last_turn.replaced(scenario_last_turn),
    deciding_hexes.replaced(victory_hexes),
    # 2.6 Initiative
    initiative_modifier.amended(communist_initiative),
    # 1.3, 1.9, 2.3, 2.8, 2.9 and 3.4 The nations
    serve_fault.amended(national_serve_fault),
    engineer_fault.amended(hq_engineer_fault),
    spot_fault.amended(national_spot_fault),
    lead_fault.amended(rok_lead_fault),
    cargo_size.amended(repl_cargo_size),
    keep_fault.amended(un_keep_fault),
    # 2.2 and 3.2 Supply sources, and 1.1b rail
    supply_sources.replaced(sources_of),
    rail_cap.replaced(rail_capacity),
    # 2.4b and 3.3b Rebuilds
    rebuild_price.amended(chart_price),
    rebuild_waiver.replaced(no_hq_needed),
    repl_fault.amended(national_repl_fault),
    # 2.4 and 3.3 Arrivals
    return_hexes.amended(entry_return_hexes),
    returned.amended(returned_to_japan),
    # 2.7 Sanctuary
    closures.amended(closed_to_the_un),
    after_entering.amended(intern_north_koreans),
    patrol_range.amended(mig_alley_range),
    # 2.5 Intervention
    other_places.amended(set_aside_actions),
    # 3.1a Trainbusting
    flak_waiver.amended(light_flak_waiver),
    # 5.0 Setting up
    further_preparation.replaced(prepare_scenario),
    further_flaws.replaced(scenario_flaws),
    # The sequence of play
    weather_segment.replaced(begin_turn),
    phase_begins.replaced(begin_phase),
    phase_ends.replaced(end_phase),
    after_action.replaced(end_action),
    unfinished_step.replaced(waiting_landings),
    pending_step.replaced(pending_placement),
    further_actions.replaced(booklet_actions),
    status_tracks.replaced(booklet_tracks),
    OLDER_SAVES,
)
