"""Misreadings of section 14."""

from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.rules.factors import SHOCK_PR_LOSS
from tutor.games.inchon.rules.invasion_movement import roll_to_move, tanks_may_try
from tutor.games.inchon.rules.odds import INVASION_SHIFT, invasion_shift, proficiency_modifier

MISREADINGS = (
    Misreading(
        "shock-spares-the-roll-to-move",
        "The roll to move goes by the printed PR",
        "14.3",
        ("invasion",),
        f"You used a shocked unit's printed PR; 14.3 takes {SHOCK_PR_LOSS} off it.",
        "Shock lowers the PR for the roll to move. That is one reason to bombard in the first landing.",
        roll_to_move.amended(lambda usual, p, unit: usual(p, replace(unit, shocked=False))),
    ),
    Misreading(
        "roll-under-to-move",
        "A unit must roll under its PR to move",
        "14.3",
        ("invasion",),
        "You failed a roll equal to the PR; under 14.3 it passes.",
        "A unit moves on a roll of its PR or less. With a PR of 3, that is half the time.",
        roll_to_move.amended(lambda usual, p, unit: usual(p, unit) - 1),
    ),
    Misreading(
        "tanks-roll-to-move",
        "Tanks may roll to move on turn 1",
        "14.3",
        ("invasion",),
        "You let a tank unit roll; 14.3 keeps tanks still.",
        "NKPA tanks cannot move on the Invasion Turn. Mechanized infantry may try.",
        tanks_may_try.amended(lambda usual, p: Reason("14.3", "Tanks roll like any other unit.")),
    ),
    Misreading(
        "no-invasion-shift",
        "Turn 1's battles have no shift of their own",
        "14.10",
        ("invasion",),
        "You left out the Invasion Turn's shift; 14.10 gives the UN a column.",
        f"Every battle on turn 1 moves {spelled(INVASION_SHIFT)} column in the UN's favour. "
        "It comes on top of terrain.",
        invasion_shift.amended(lambda usual, p, battle: Ruling(0)),
    ),
    Misreading(
        "invasion-shift-only-attacks",
        "The UN has its turn 1 shift only when it attacks",
        "14.10",
        ("invasion",),
        "You gave the UN no shift in defence; 14.10 gives it in both roles.",
        f"An NKPA attack on turn 1 moves {spelled(INVASION_SHIFT)} column left. "
        "The shift favours the UN whoever attacks.",
        invasion_shift.amended(lambda usual, p, battle: usual(p, battle) if battle.side(p) == UN else Ruling(0)),
    ),
    Misreading(
        "proficiency-counts-on-turn-1",
        "PR counts in the NKPA's attacks on turn 1",
        "14.4",
        ("invasion",),
        "You compared PRs in the NKPA Combat Phase of turn 1; 14.4 leaves them out.",
        "In that one phase, neither side's PR modifies the die. In the UN's landings it does, as usual.",
        proficiency_modifier.amended(lambda usual, p, battle: usual(p.but(turn=max(p.turn, 2)), battle)),
    ),
)
