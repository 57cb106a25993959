"""A beaten defender leaves its town, a road at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks, Tint
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, garrison, towns_next_to
from tutor.games.macarthur.play.marks import attack_marks
from tutor.games.macarthur.rules.retreating import (
    judge_breakout,
    judge_retreat,
    may_break_out,
    most_retreating,
    retreat_limit,
)


def _offer(position: Pos, verb: str, units: Sequence[Unit], sent: Mapping[Hex, int]) -> Offer:
    judge, town = judge_retreat if verb == "retreat" else judge_breakout, units[0].hex
    near, limit, gone = towns_next_to(position, town), retreat_limit(position), sum(sent.values())
    most = most_retreating(position, len(near))

    def check(pick: Pick) -> Ruling[bool]:
        if not set(pick.units) <= set(ids(units)):
            return verdict([fault("retreating", f"Only the units in {town} are retreating.", [town])])
        if pick.hexes[1:]:
            return verdict([fault("retreating", "A retreat ends in the next town.", pick.hexes)])
        ruling = judge(position, position.named(pick.units), pick.hexes[0], sent.get(pick.hexes[0], 0))
        if not ruling.value or gone + len(pick.units) <= limit:
            return ruling
        if gone + len(pick.units) > most.value:
            return verdict(replace(reason, fault=True) for reason in most.reasons)
        return verdict([*ruling.reasons, *most.reasons])

    fits = {to: ids(units[: max(min(limit - sent.get(to, 0), most.value - gone), 0)]) for to in near}
    picks = [pick for to, who in fits.items() if who and check(pick := Pick(verb, who, (to,))).value]
    tint: Tint = "reach" if verb == "retreat" else "target"
    return Offer(
        verb=verb,
        label="Retreat" if verb == "retreat" else "Break out",
        how="Click the next town. To split up, first click off the units that stay for another road.",
        group="stack",
        units=ids(units),
        picked=max((pick.units for pick in picks), key=len, default=()),
        shape="path",
        route=lambda _, to: (to,),
        guide=lambda _: Marks(tuple((pick.hexes[0], tint) for pick in picks)),
        check=check,
        candidates=lambda: picks,
    )


def _surrender(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    town = units[0].hex
    closed = (judge_retreat(position, units[:1], to).faults for to in towns_next_to(position, town))
    why = [Reason(r.rule, r.text, r.hexes) for faults in closed for r in faults]
    text = f"No road out of {town} is both clear and has room, so {units[0].side} surrenders {Force.of(units)}."
    position = position.without(ids(units))
    yield Note(position, (*why, Reason("retreating", text, (town,))))
    return position


def give_way(position: Pos, town: Hex, *, may_fight: bool) -> Steps[Pos]:
    """Empties the town. Units that break out are left on the road, attacking."""
    sent: Counter[Hex] = Counter()
    while units := sorted(garrison(position, town), key=lambda unit: unit.size):
        verbs = ("retreat", "breakout") if may_fight and may_break_out(position) else ("retreat",)
        offers = [_offer(position, verb, units, dict(sent)) for verb in verbs]
        picks = [pick for offer in offers for pick in offer.options()]
        if not picks:
            return (yield from _surrender(position, units))
        pick = picks[0]
        if pick.verb != "retreat":
            offers = [offers[1], Offer(verb="surrender", label="Surrender")]
        if picks[1:] or pick.verb != "retreat" or (len(pick.units) < len(units) and units[0].size != units[-1].size):
            prompt = f"Retreat {Force.of(units)} from {town}, at most {retreat_limit(position)} by each road."
            if pick.verb != "retreat":
                prompt = f"No clear road out of {town} has room. Break out through an enemy town, or surrender {Force.of(units)}."
            open_ = tuple(offer for offer in offers if offer.picked or offer.is_button)
            pick = yield Choice(position, units[0].side, prompt, open_, "retreating", attack_marks(position, town))
        else:
            yield Note(position, offers[0].check(pick).reasons)
        if pick.verb == "surrender":
            return (yield from _surrender(position, units))
        to = pick.hexes[0]
        sent[to] += len(pick.units)
        if pick.verb == "breakout":
            position = position.updating(pick.units, attacking=to, sheltering=False)
        else:
            position = position.updating(pick.units, hex=to, sheltering=bool(attackers_of(position, to)))
    return position
