"""Where the booklet's steps fall in the sequence of play."""

from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Steps
from tutor.games.forgotten_war.booklet.air import WEATHER_NAMES, flights_home, roll_weather
from tutor.games.forgotten_war.booklet.beach_assault import assaults
from tutor.games.forgotten_war.booklet.calendar import spoken, today
from tutor.games.forgotten_war.booklet.intervention import INFILTRATING, flexibility, is_delaying
from tutor.games.forgotten_war.booklet.landings import landings
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, is_moving
from tutor.games.forgotten_war.booklet.perimeter import check_perimeter
from tutor.games.forgotten_war.booklet.placing import ARRIVING, place_next
from tutor.games.forgotten_war.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.booklet.sea_box import sailings
from tutor.games.forgotten_war.booklet.set_up import set_up
from tutor.games.forgotten_war.booklet.shipping import shipments, shipped_words, stock_japan
from tutor.games.forgotten_war.booklet.tables import ppz_matters
from tutor.games.forgotten_war.booklet.trainbusting import trainbustings
from tutor.games.forgotten_war.booklet.victory import check_conquest
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos
from tutor.games.forgotten_war.series import hooks

_MOVING_PHASES = ("movement", "reaction", "exploitation")


@BOOKLET.amends(hooks.dawn)
def _dawn(_: object, position: Pos) -> Steps[Pos]:
    while position.state.setting_up:
        position = yield from set_up(position)
    position = yield from check_conquest(position)
    return position if position.state.conqueror else (yield from roll_weather(position))


@BOOKLET.amends(hooks.phase_begins)
def _phase_begins(_: object, position: Pos) -> Steps[Pos]:
    if position.state.scenario != "none":
        position = stock_japan(position)
    if position.phase == "reinforcement":
        return (yield from reinforce(position))
    if position.phase == "supply" and position.side == COMMUNIST:
        return (yield from check_perimeter(position))
    return position


@BOOKLET.amends(hooks.phase_ends)
def _phase_ends(_: object, position: Pos) -> Steps[Pos]:
    yield from ()
    state = position.state
    if state.shipped or state.sailed or state.new_ports:
        return position.with_state(shipped=Fraction(0), shipped_from_japan=Fraction(0), sailed=(), new_ports=())
    return position


@BOOKLET.amends(hooks.duty)
def _duty(_: object, position: Pos) -> Steps[Pos] | None:
    if position.state.setting_up:
        return set_up(position)
    queue = next((queue for queue in (INFILTRATING, ARRIVING) if queue.waiting(position)), None)
    return place_next(position, queue) if queue else None


@BOOKLET.amends(hooks.extras)
def _extras(_: object, position: Pos, side: str) -> tuple[Deed, ...]:
    segment, found = position.state.segment, tuple[Deed, ...]()
    if is_moving(position, side) and side == UN:
        found += (*landings(position), *shipments(position), *flights_home(position))
    if side == UN and segment is None and position.phase in _MOVING_PHASES:
        found += sailings(position)
    if segment == "barrage" and position.phase in _MOVING_PHASES:
        found += trainbustings(position, side)
    if side == UN and (position.phase, segment) == ("combat", "combat"):
        found += assaults(position)
    return found


@BOOKLET.amends(hooks.tracks)
def _tracks(_: object, position: Pos) -> tuple[tuple[str, str], ...]:
    state = position.state
    tracks = [
        ("Date", spoken(today(position))),
        ("Weather", WEATHER_NAMES[state.weather] + ", frozen" * hooks.frozen(position)),
    ]
    if ppz_matters(position) and state.ppz != "unchecked":
        tracks.append(("Perimeter", state.ppz))
    if is_delaying(position):
        tracks.append(
            ("China", "limited" if state.china == "limited" else f"waiting, turn {flexibility(position).value}")
        )
    if is_moving(position, UN) and position.board.place("sea-box"):
        tracks.append(("Shipping", shipped_words(position)))
    return tuple(tracks)
