"""17.1: a side's Set-Up Phase."""

from tutor.engine.procedure import Steps
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.actions import transfer_action
from tutor.games.korea95.play.corps import restack_action
from tutor.games.korea95.rules.set_up import PLACE, set_up_in
from tutor.kit.actions import button
from tutor.kit.menu import choose


def set_up_once(position: Pos) -> Steps[Pos | None]:
    side, prompt = position.side, "Your units stand in a usual set-up. Change any, or keep it."
    actions = transfer_action(position, PLACE[side], set_up_in), restack_action(position, side)
    return choose(position, side, prompt, PLACE[side].rule, actions, button("done", "Finish set-up"))
