"""Writes a game's journal as it is played."""

from dataclasses import replace
from fractions import Fraction

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Fought, Note
from tutor.engine.worksheet import Worksheet
from tutor.files.journal import Journal, Slip, Tally, Throw
from tutor.games import advice_for, briefing_for

MOST_SLIPS = 300
ROOM_FOR_POSITIONS = 300_000
"""Bytes, so that a save stays small enough to open. The oldest slips give up their positions first."""


def tally(run: Playthrough) -> Tally:
    position = run.position
    game = position.game
    worth, score = advice_for(game.name).worth, briefing_for(game.name).score(position)
    strengths = (round(sum(worth(position, unit) for unit in position.of(side))) for side in game.sides)
    return Tally(len(run.log), position.turn, tuple(strengths), score.value if score else None)


def _values(position: AnyPosition, fought: Fought) -> tuple[int, int]:
    """Each result is valued alone, so that over many battles the luck comes to nothing."""
    gain = advice_for(position.game.name).gain
    values = {name: gain(position, Worksheet((), {name: Fraction(1)})) for name in (*fought.chances, fought.result)}
    expected = sum(values[name] * float(chance) for name, chance in fought.chances.items())
    return round(100 * expected), round(100 * values[fought.result])


def brought_up_to_date(journal: Journal, run: Playthrough) -> Journal:
    """After each answer: notes a battle's result, and the start of a turn."""
    stop, position = run.pending, run.position
    noted = bool(journal.throws) and journal.throws[-1].log_length == len(run.log)
    if isinstance(stop, Note) and stop.fought and not noted:
        throw = Throw(len(run.log), position.turn, stop.fought.side, *_values(position, stop.fought))
        journal = replace(journal, throws=(*journal.throws, throw))
    if not journal.tallies or (stop and position.turn > journal.tallies[-1].turn):
        journal = replace(journal, tallies=(*journal.tallies, tally(run)))
    return journal


def taken_back(journal: Journal, log_length: int) -> Journal:
    """Forgets what has been undone. The slips stay, since they were still made."""
    return replace(
        journal,
        tallies=tuple(one for one in journal.tallies if one.log_length <= log_length),
        throws=tuple(one for one in journal.throws if one.log_length <= log_length),
    )


def with_slip(journal: Journal, slip: Slip) -> Journal:
    kept, room = list[Slip](), ROOM_FOR_POSITIONS
    for one in (slip, *reversed(journal.slips))[:MOST_SLIPS]:
        room -= len(one.where.position) if one.where else 0
        kept.append(one if room >= 0 else replace(one, where=None))
    return replace(journal, slips=tuple(reversed(kept)))


def broken_rules(slip: Slip) -> tuple[str, ...]:
    faults = [reason for reason in slip.reasons if reason.fault]
    return tuple(dict.fromkeys(reason.rule for reason in faults or slip.reasons))
