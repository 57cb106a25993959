"""Where the booklet's steps fall in the sequence of play."""

from fractions import Fraction

from tutor.engine.procedure import Note, Steps
from tutor.games.forgotten_war.model.booklet.calendar import spoken, today
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.phases import MOVING_PHASES, is_moving
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.booklet.air import japan_flight_action
from tutor.games.forgotten_war.play.booklet.beach_assault import beach_assault_action
from tutor.games.forgotten_war.play.booklet.entry import place_next
from tutor.games.forgotten_war.play.booklet.landings import landing_actions, roll_landings
from tutor.games.forgotten_war.play.booklet.perimeter import check_perimeter
from tutor.games.forgotten_war.play.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.play.booklet.sanctuary import intern_arrivals
from tutor.games.forgotten_war.play.booklet.sea_box import sailing_actions
from tutor.games.forgotten_war.play.booklet.set_up import set_up
from tutor.games.forgotten_war.play.booklet.shipping import shipped_words, shipping_action
from tutor.games.forgotten_war.play.booklet.trainbusting import trainbusting_action
from tutor.games.forgotten_war.play.booklet.weather import roll_weather
from tutor.games.forgotten_war.rules.booklet.beach_assault import note_cleared_beaches
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING
from tutor.games.forgotten_war.rules.booklet.intervention import INFILTRATING, flexibility, is_delaying
from tutor.games.forgotten_war.rules.booklet.perimeter import ppz_matters
from tutor.games.forgotten_war.rules.booklet.shipping import stock_japan
from tutor.games.forgotten_war.rules.booklet.victory import automatic_victory, conqueror
from tutor.games.forgotten_war.rules.booklet.weather import WEATHER_NAMES
from tutor.games.forgotten_war.rules.series.terrain import is_frozen
from tutor.kit.menu import Menu


def begin_turn(position: Pos) -> Steps[Pos]:
    while position.state.setting_up:
        position = yield from set_up(position)
    position = yield from check_conquest(position)
    return position if position.state.conqueror else (yield from roll_weather(position))


def begin_phase(position: Pos) -> Steps[Pos]:
    if position.state.scenario != "none":
        position = stock_japan(position)
    if position.phase == "reinforcement":
        return (yield from reinforce(position))
    if position.phase == "supply" and position.side == COMMUNIST:
        return (yield from check_perimeter(position))
    return position


def end_phase(position: Pos) -> Steps[Pos]:
    yield from ()
    state = position.state
    if state.cleared_beaches and position.phase == "combat":
        position = position.with_state(cleared_beaches=())
    if state.shipped or state.sailed or state.landings_rolled or state.new_ports:
        position = position.with_state(shipped=Fraction(0), shipped_from_japan=Fraction(0), sailed=())
        return position.with_state(new_ports=(), landings_rolled=False, landed=())
    return position


def end_action(position: Pos, before: Pos) -> Steps[Pos]:
    return intern_arrivals(note_cleared_beaches(position, before), before)


def waiting_landings(position: Pos) -> Steps[Pos] | None:
    return roll_landings(position) if position.state.waves else None


def pending_placement(position: Pos) -> Steps[Pos] | None:
    if position.state.setting_up:
        return set_up(position)
    queue = next((queue for queue in (INFILTRATING, ARRIVING) if queue.waiting(position)), None)
    return place_next(position, queue) if queue else None


def booklet_actions(position: Pos, side: str) -> Menu:
    segment, found = position.state.segment, list[Menu]()
    if is_moving(position, side) and side == UN:
        found += acting_only(position, shipping_action(position))
    if side == UN and segment is None and position.phase in MOVING_PHASES:
        found += acting_only(
            position, landing_actions(position), sailing_actions(position), japan_flight_action(position)
        )
    if segment == "barrage" and position.phase in MOVING_PHASES:
        found += acting_only(position, trainbusting_action(position, side))
    if side == UN and (position.phase, segment) == ("combat", "combat"):
        found += acting_only(position, beach_assault_action(position))
    return found


def booklet_tracks(position: Pos) -> tuple[tuple[str, str], ...]:
    state = position.state
    weather = WEATHER_NAMES[state.weather]
    tracks = [("Date", spoken(today(position))), ("Weather", f"{weather}, frozen" if is_frozen(position) else weather)]
    if ppz_matters(position) and state.ppz != "unchecked":
        tracks.append(("Perimeter", state.ppz))
    if is_delaying(position):
        depth = flexibility(position).value
        tracks.append(("China", f"waiting, turn {depth}" if depth else state.china))
    if is_moving(position, UN) and position.board.place("sea-box"):
        tracks.append(("Shipping", shipped_words(position)))
    return tuple(tracks)


def check_conquest(position: Pos) -> Steps[Pos]:
    if side := conqueror(position):
        position = position.with_state(conqueror=side)
        yield Note(position, automatic_victory(side).reasons, pause=True)
    return position
