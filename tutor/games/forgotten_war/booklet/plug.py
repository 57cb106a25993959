"""All that the booklet hands to the game's declaration."""

from tutor.engine.advice import Decision
from tutor.engine.look import Lens
from tutor.engine.procedure import Choice
from tutor.engine.question import QuestionKind
from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.booklet.calendar import implied_turn as implied_turn
from tutor.games.forgotten_war.booklet.charts import CHARTS as CHARTS

BOOKLET = Overlay("booklet", "Korea: The Forgotten War", "edition")
OPTIONS: dict[str, Overlay] = {}
QUESTIONS: dict[str, QuestionKind] = {}
LENSES: dict[str, Lens] = {}


def special(choice: Choice) -> Decision | None:
    return None


def last(choice: Choice) -> Decision | None:
    return None
