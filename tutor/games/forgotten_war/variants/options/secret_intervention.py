"""4.2b China enters on a roll that the UN does not see."""

from collections.abc import Callable

from tutor.engine.game import Flaw
from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.model.validation import further_flaws
from tutor.games.forgotten_war.play.preparation import further_preparation
from tutor.games.forgotten_war.play.series.booklet_steps import view_for
from tutor.games.forgotten_war.rules.booklet.intervention import is_delaying
from tutor.games.forgotten_war.variants.options.historical_intervention import HISTORICAL
from tutor.games.forgotten_war.variants.options.variable_intervention import VARIABLE, entry_secret

SECRET_ROLL = Overlay("4.2b-secret", "Variable intervention, rolled in secret", "option")
SECRET_ROLL.amends(further_preparation)(lambda usual, position: usual(position.under(VARIABLE)))
SECRET_ROLL.replaces(entry_secret)(lambda position: COMMUNIST)


@SECRET_ROLL.amends(further_flaws)
def _needs_a_roll(before: Callable[[Pos], tuple[Flaw, ...]], position: Pos) -> tuple[Flaw, ...]:
    if HISTORICAL not in position.rules.overlays:
        return before(position)
    return (
        *before(position),
        Flaw("these options cannot be used together: 4.2a has no roll to keep secret", key="options"),
    )


@SECRET_ROLL.amends(view_for)
def _unseen(before: Callable[[Pos, str], Pos], position: Pos, side: str) -> Pos:
    position = before(position, side)
    return position.with_state(ignored=None) if side == UN and is_delaying(position) else position
