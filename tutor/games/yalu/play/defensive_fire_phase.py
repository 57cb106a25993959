"""The Defensive Fire Subphase, one fire at a time."""

from tutor.engine.procedure import Choice, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.play.conscription import remove_strays
from tutor.games.yalu.play.fire_results import resolve_fire
from tutor.games.yalu.play.firing import fire_offer, single_out
from tutor.games.yalu.play.marks import attack_marks
from tutor.games.yalu.play.menu import button, told
from tutor.games.yalu.play.supporting import add_support
from tutor.games.yalu.rules.defensive_fire import chance_to_defend


def defend_once(position: Pos) -> Steps[Pos | None]:
    chance = chance_to_defend(position)
    if not chance.aims:
        if position.state.attacks:
            yield from told(position, Reason("10.6.1", "No defender is left with a target to fire at."))
        return None
    prompt, offers = (
        "Your units under attack may fire first.",
        (fire_offer(chance), button("done", "End defensive fire")),
    )
    pick = yield Choice(position, chance.side, prompt, offers, "10.6.1", attack_marks(position))
    if pick.verb == "done":
        return None
    position, fire = yield from add_support(position, (yield from single_out(chance, pick)))
    position = yield from remove_strays((yield from resolve_fire(position, fire)))
    if emptied := [h for h in fire.hexes if not troops(position, h, position.side)]:
        yield from told(position, Reason("10.6.4", f"Defenders never advance, so {listed(emptied)} stays empty."))
    return position
