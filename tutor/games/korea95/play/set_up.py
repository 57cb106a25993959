"""17.1: a side's Set-Up Phase."""

from tutor.engine.deeds import choose
from tutor.engine.procedure import Steps
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.corps import restack_order
from tutor.games.korea95.play.orders import at_once, button, transfer_order
from tutor.games.korea95.rules.set_up import PLACE, set_up_in


def set_up_once(position: Pos) -> Steps[Pos | None]:
    side = position.side
    orders = [
        *transfer_order(position, PLACE[side], lambda p, unit, to: at_once(set_up_in(p, unit, to))),
        *restack_order(position, side),
    ]
    prompt = "Your units stand in a usual set-up. Change any, or keep it."
    return choose(position, side, prompt, PLACE[side].rule, orders, button("done", "Finish set-up"))
