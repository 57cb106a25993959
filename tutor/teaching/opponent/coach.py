"""Warnings before a costly mistake."""

from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.games import advice_for
from tutor.teaching.opponent.choices import as_seen, offers
from tutor.teaching.opponent.fighting import odds_in_words, prospect

TERRIBLE = -0.3


def warnings(choice: Choice, pick: Pick) -> tuple[Reason, ...]:
    """Why a legal pick may be regretted. Empty for a sound pick, and for an illegal one, which is refused anyway."""
    offer = choice.offer(pick.verb)
    if offer is None or not choice.check(pick).value:
        return ()
    choice, advice = as_seen(choice), advice_for(choice.position.game.name)
    found = list(advice.cautions(choice, pick))
    if pick.verb in advice.verbs.end and not any(offers(choice, advice.verbs.shift)):
        found += advice.at_stake(choice.position, choice.side)
    sheet = prospect(choice, advice, offer, pick) if pick.verb in advice.verbs.attack else None
    if sheet and advice.gain(choice.position, sheet) <= TERRIBLE:
        text = f"At best this attack is made {odds_in_words(sheet)}, and is likely to hurt you more than the enemy."
        found.append(Reason(choice.rule, text, pick.hexes, pick.units, caveat=sheet.caveat))
    return tuple(dict.fromkeys(found))
