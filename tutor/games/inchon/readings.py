"""The other reading of each contested rule, for a table that plays it the other way."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.components import Readings
from tutor.engine.grid import Hex, Hexside, banks
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, signed
from tutor.games.inchon import control, movement, odds, shock, stacking, strength, supply
from tutor.games.inchon.artillery import engaged_with, silenced
from tutor.games.inchon.attack import Battle
from tutor.games.inchon.components import Pos, Unit
from tutor.games.inchon.factors import halved, proficiency
from tutor.games.inchon.replacements import first_nkpa_turn, points_in_hand
from tutor.games.inchon.retreat import way_to_go
from tutor.games.inchon.sequence import reloading

READINGS = Readings()


def _yours(text: str) -> str:
    return f"{text} (your reading)."


def _reworded(reasons: Iterable[Reason], rule: str, text: str) -> tuple[Reason, ...]:
    return tuple(replace(r, text=_yours(text), caveat="") if r.rule == rule else r for r in reasons)


def _with_column(found: odds.Reckoning, change: Callable[[Sequence[Reason]], Iterable[Reason]]) -> odds.Reckoning:
    sums = tuple(replace(s, lines=tuple(change(s.lines))) if s.title == "Column" else s for s in found.sheet.sums)
    return replace(found, sheet=replace(found.sheet, sums=sums))


CLEAR_SOURCE = READINGS.add(
    "source-must-be-clear",
    "5.5",
    "A supply line may end at a source that is in an enemy zone.",
    "An enemy zone shuts a source, unless a friend stands there (6.2B).",
)


@CLEAR_SOURCE.amends(supply.open_sources)
def _clear(usual: Callable[..., Mapping[Hex, str]], position: Pos, side: Side, blocks: set[Hex]) -> Mapping[Hex, str]:
    return {hex_: rule for hex_, rule in usual(position, side, blocks).items() if hex_ not in blocks}


@CLEAR_SOURCE.amends(supply.trace)
def _shut(usual: Callable[..., Ruling[bool]], position: Pos, unit: Unit) -> Ruling[bool]:
    ruling, known = usual(position, unit), supply.sources(position, unit.side)
    shut = sorted(known.keys() & supply.line_blocks(position, unit.side))
    if ruling.value or not shut:
        return ruling
    true = (r for r in ruling.reasons if not (r.under("6.3") and set(r.hexes) <= set(shut)))
    return Ruling(False, (fault("6.2B", _yours(f"An enemy zone shuts the source in {listed(shut)}"), shut), *true))


NINE_STEPS = READINGS.add(
    "supply-nine-steps",
    "6.2D",
    "A supply line may be ten steps long.",
    "Both ends count among its ten hexes, which leaves nine steps.",
    "supply-counts-both-ends",
)
NINE_STEPS.amends(supply.longest_line)(lambda usual, position: usual(position) - 1)


@NINE_STEPS.amends(supply.trace)
def _both_ends(usual: Callable[..., Ruling[bool]], position: Pos, unit: Unit) -> Ruling[bool]:
    ruling = usual(position, unit)
    return replace(ruling, reasons=_reworded(ruling.reasons, "6.2D", "Ten hexes with both ends make nine steps"))


EACH_ALONE = READINGS.add(
    "mixed-halvings-alone",
    "6.8B",
    "In a stack halved unevenly, units that owe the same number of halvings are added first.",
    "In a stack halved unevenly, each unit is halved alone.",
)


@EACH_ALONE.amends(strength.stack_total)
def _each_alone(usual: Callable[..., Ruling[int]], position: Pos, owing: strength.Owing) -> Ruling[int]:
    if len({len(why) for _, why in owing if why}) < 2:
        return usual(position, owing)
    each = [usual(position, [item]) for item in owing]
    reasons = dict.fromkeys(replace(r, caveat="") if r.caveat == "our reading" else r for e in each for r in e.reasons)
    alone = Reason("6.8B", _yours("The stack is halved unevenly, so each unit is halved alone"))
    return Ruling(sum(ruling.value for ruling in each), (*reasons, alone))


TURN_5 = READINGS.add(
    "replacements-on-turn-5",
    "7.14B",
    "NKPA replacements begin on turn 6.",
    "NKPA replacements begin on turn 5, as the schedule has it (7.11).",
)
TURN_5.amends(first_nkpa_turn)(lambda usual, position: 5)


@TURN_5.amends(points_in_hand)
def _from_turn_5(usual: Callable[..., Ruling[int]], position: Pos, side: Side) -> Ruling[int]:
    ruling = usual(position, side)
    text = "From turn 5 the NKPA gets one point a turn, which cannot be saved"
    return replace(ruling, reasons=_reworded(ruling.reasons, "7.14B", text))


BIG_BATTERIES = READINGS.add(
    "battery-is-battalion", "8.1", "A battery stacks as a company.", "A battery stacks as a battalion."
)
BIG_BATTERIES.amends(stacking.stacking_weight)(
    lambda usual, position, unit: Fraction(1) if unit.size == "battery" else usual(position, unit)
)

BIG_REGIMENTS = READINGS.add(
    "regiment-is-three",
    "8.1B",
    "Any regiment on one counter stacks as one battalion.",
    "A regiment that 8.1B does not name stacks as three battalions.",
)


def _unnamed_regiment(unit: Unit) -> bool:
    return unit.size == "regiment" and unit.type not in ("air-force", "railroad")


BIG_REGIMENTS.amends(stacking.stacking_weight)(
    lambda usual, position, unit: Fraction(3) if _unnamed_regiment(unit) else usual(position, unit)
)


@BIG_REGIMENTS.amends(stacking.judge_stack)
def _three_battalions(usual: Callable[..., Ruling[bool]], position: Pos, hex_: Hex) -> Ruling[bool]:
    big = {(u.id,): _yours(f"{u.id} counts as three battalions") for u in position.at(hex_) if _unnamed_regiment(u)}
    return verdict(
        replace(r, text=big[r.units], caveat="") if r.rule == "8.1B" and r.units in big else r
        for r in usual(position, hex_).reasons
    )


NO_BRIDGES = READINGS.add(
    "road-pays-for-river",
    "9.6A",
    "A road bridges a minor river at no extra cost.",
    "A minor river costs extra even on a road.",
    "bridges-cost",
)


@NO_BRIDGES.amends(movement.tolls)
def _unbridged(usual: Callable[..., tuple[str, ...]], position: Pos, unit: Unit, a: Hex, b: Hex) -> tuple[str, ...]:
    rows = usual(position, unit, a, b)
    return (*rows, "minor-river") if rows == ("road",) and "minor-river" in position.board.between(a, b) else rows


FERRY_ENDS = READINGS.add(
    "ferry-lost-from-its-ends",
    "9.7B",
    "UN troops destroy an NKPA ferry from either of its two hexes.",
    "They also destroy it from the two hexes at the ends of its hexside.",
)


@FERRY_ENDS.amends(control.beside_ferry)
def _four_hexes(usual: Callable[..., frozenset[Hex]], position: Pos, ferry: Hexside) -> frozenset[Hex]:
    one, other = (position.board.neighbours[bank] for bank in banks(ferry))
    return usual(position, ferry) | (set(one) & set(other))


ENGAGED_GUNS = READINGS.add(
    "engaged-guns-cannot-bombard",
    "10.1A",
    "A gun next to the enemy may bombard the hexes beside it.",
    "A gun next to the enemy may not bombard at all.",
)


@ENGAGED_GUNS.amends(shock.judge_bombardment)
def _engaged(usual: Callable[..., Ruling[bool]], position: Pos, plan: shock.Bombardment) -> Ruling[bool]:
    ruling = usual(position, plan)
    if not (engaged := ids(gun for gun in position.named(plan.guns) if engaged_with(position, gun))):
        return ruling
    barred = fault("10.1A", _yours(f"With an enemy next to it, {listed(engaged)} cannot bombard"), units=engaged)
    return verdict([barred, *(reason for reason in ruling.faults if reason.rule != "10.1A")])


LOW_ODDS = READINGS.add(
    "low-odds-drop-fraction",
    "10.5C",
    "Under 1:1, odds round against the attacker: 5 to 11 is 1:3.",
    "Under 1:1, the fraction is dropped: 5 to 11 is 1:2.",
    "low-odds-drop-the-fraction",
)
LOW_ODDS.amends(odds.raw_odds)(
    lambda usual, position, attack, defence: (
        usual(position, attack, defence) if attack >= defence else 1 - defence // attack
    )
)


@LOW_ODDS.amends(odds.reckon)
def _fraction_dropped(usual: Callable[..., odds.Reckoning], position: Pos, battle: Battle) -> odds.Reckoning:
    found = usual(position, battle)
    text = f"{found.attack} against {found.defence}, with any fraction dropped"
    return _with_column(found, lambda lines: _reworded(lines, "10.5C", text)) if found.attack < found.defence else found


CAP_FIRST = READINGS.add(
    "cap-before-shifts",
    "10.5H",
    "Shifts come before the cap: 10:1 into a town is played at 7:1.",
    "The cap comes before shifts: 10:1 into a town is played at 5:1.",
    "cap-before-shift",
)
CAP_FIRST.amends(odds.final_odds)(
    lambda usual, position, ratio, shift: usual(position, usual(position, ratio, 0), shift)
)


@CAP_FIRST.amends(odds.reckon)
def _capped_first(usual: Callable[..., odds.Reckoning], position: Pos, battle: Battle) -> odds.Reckoning:
    found = usual(position, battle)
    ratio = odds.raw_odds(position, max(found.attack, 1), max(found.defence, 1))
    if odds.WORST <= ratio <= odds.BEST:
        return found
    rule, end = ("10.5H", odds.BEST) if ratio > 0 else ("10.5I", odds.WORST)
    text = _yours(f"{found.odds} is off the table, so shifts start from its end, and cannot pass it")
    cap = Reason(rule, text, amount=odds.odds_name(end))
    return _with_column(
        found, lambda lines: (lines[0], cap, *(r for r in lines[1:] if r.rule not in ("10.5D", "10.5H", "10.5I")))
    )


CROW_FLIES = READINGS.add(
    "retreat-as-the-crow-flies",
    "10.11B",
    "A retreat heads for the source that is nearest by a way round the sea and the Han.",
    "A retreat heads for the source that is nearest as the crow flies.",
)
CROW_FLIES.amends(way_to_go)(lambda usual, position, side, hex_, goal: position.board.distance(hex_, goal))

DUG_IN_ATTACK = READINGS.add(
    "position-helps-attacker",
    "10.19.4",
    "An improved position raises PR only in defence.",
    "It also raises the PR of a unit that attacks out of it (13.2B).",
)
DUG_IN_ATTACK.amends(proficiency)(lambda usual, position, unit, defending: usual(position, unit, True))

WHOLE_ATTACK = READINGS.add(
    "causeway-halves-support",
    "10.19.9",
    "The causeway halves the troops who cross it, but not their fire support.",
    "When all the attackers cross it, it halves their fire support too.",
)


@WHOLE_ATTACK.amends(strength.attack_total)
def _all_halved(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    if not all(strength.across_causeway(position, battle, unit.hex) for unit in battle.assault(position)):
        return usual(position, battle)
    hexsides = {kind: sides for kind, sides in position.board.hexsides.items() if kind != "causeway"}
    whole = usual(position.but(board=replace(position.board, hexsides=hexsides)), battle)
    half = halved(position, whole.value)
    text = _yours(f"The causeway halves the whole {whole.value}, with any fire support, to {half}")
    return Ruling(half, (*whole.reasons, Reason("10.19.9", text, amount=signed(half - whole.value))))


TWO_SHOTS = READINGS.add(
    "guns-fire-each-player-turn",
    "11.1",
    "A gun fires once in a game turn, attack and defence together.",
    "A land gun fires once in each player-turn. Ships still fire once a game turn (11.8A).",
    "guns-reload",
)


@TWO_SHOTS.amends(reloading)
def _reloaded(usual: Callable[..., tuple[str, ...]], position: Pos) -> tuple[str, ...]:
    guns = (u for u in position.units.values() if u.fired and not u.is_ship and position.phase == "shock-removal")
    return (*usual(position), *ids(guns))


@TWO_SHOTS.amends(silenced)
def _this_player_turn(usual: Callable[..., Reason | None], position: Pos, gun: Unit) -> Reason | None:
    reason = usual(position, gun)
    return reason and _reworded([reason], "11.1", f"{gun.id} has had its one shot for this player-turn")[0]


ONE_BETWEEN = READINGS.add(
    "lone-guns-share-one",
    "11.3C",
    "Guns with no other troops in their hex defend with 1 each.",
    "Guns with no other troops in their hex defend with 1 between them.",
)


@ONE_BETWEEN.amends(strength.defence_total)
def _one_between(usual: Callable[..., Ruling[int]], position: Pos, battle: Battle) -> Ruling[int]:
    ruling = usual(position, battle)
    for hex_ in battle.targets:
        stack = [unit for unit in battle.defenders(position) if unit.hex == hex_]
        if (spare := len(stack) - 1) > 0 and all(unit.is_artillery for unit in stack):
            text = _yours(f"The guns in {hex_} have 1 between them")
            shared = Reason("11.3C", text, (hex_,), ids(stack), amount=signed(-spare))
            ruling = Ruling(ruling.value - spare, (*ruling.reasons, shared))
    return ruling


ELEVEN = READINGS.add(
    "shock-needs-eleven",
    "11.6",
    "Exactly 10 factors are enough for shock, as the clarification says.",
    "Shock needs more than 10 factors.",
    "ten-is-too-few",
)
ELEVEN.amends(shock.enough_to_shock)(lambda usual, position, factors: usual(position, factors - 1))


@ELEVEN.amends(shock.judge_bombardment)
def _too_few(usual: Callable[..., Ruling[bool]], position: Pos, plan: shock.Bombardment) -> Ruling[bool]:
    reasons = [reason for reason in usual(position, plan).reasons if reason.fault or reason.rule != "11.6"]
    return verdict(_reworded(reasons, "11.6", f"Too few factors: it takes more than {shock.THRESHOLD} to shock"))


AIR_STAYS = READINGS.add(
    "airfield-points-last-the-turn",
    "12.3C",
    "A lost airfield's points come off the track at once.",
    "The track is left alone until the next turn.",
)
AIR_STAYS.amends(control.airfields_grounded)(lambda usual, position, taken: ())
