"""1.10 Checking the Pusan Perimeter Zone."""

from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, today
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.upgrades import last_rebuilds
from tutor.games.forgotten_war.rules.booklet.perimeter import (
    BUILD_UP,
    DIVISIONS_NEEDED,
    divisions_inside,
    ppz_matters,
    starts_the_build_up,
)
from tutor.games.forgotten_war.rules.booklet.schedule import call_up, receive
from tutor.kit.menu import told


def check_perimeter(position: Pos) -> Steps[Pos]:
    if not ppz_matters(position) or position.state.ppz == "abandoned" or not position.board.place("ppz"):
        return position
    count = divisions_inside(position)
    if count.value >= DIVISIONS_NEEDED:
        position = position.with_state(ppz="occupied")
        yield Note(position, count.reasons[-1:])
        return position
    position = position.with_state(ppz="abandoned", abandoned_early=today(position) < BUILD_UP)
    text = "The perimeter is abandoned for good. Until October the Communists get less supply, and the UN ships at September's rate."
    yield from told(position, *count.reasons, Reason("1.10", text), pause=True)
    if starts_the_build_up(position) and terms(position).scheduled:
        position, due = call_up(position, BUILD_UP)
        position, reasons = receive((yield from last_rebuilds(position, due)), due, in_japan=True)
        text = f"All that the UN expects up to {day_and_month(BUILD_UP)} comes now."
        yield from told(position, Reason("1.10", text), *reasons, pause=True)
    return position
