"""Misreadings of a barrage's strength, shifts and cost."""

from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.rules.series.barrage import (
    HEDGEHOG_SHIFT,
    MOST_PER_FORMATION,
    SHELTER_SHIFT,
    UNSPOTTED_SHIFT,
    barrage_price,
    density,
    hedgehog_shift,
    shelter,
    spot_fault,
    spotters,
)
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.strength import barrage_strength
from tutor.games.forgotten_war.teaching.misreadings.modes import ignoring

_TOPICS = ("barrage",)


MISREADINGS = (
    Misreading(
        "no-spotter-needed",
        "A barrage needs no spotter",
        "OCS 10.0b",
        _TOPICS,
        "You made no shift for the lack of a spotter.",
        "A spotter is a friendly combat unit next to the target. "
        f"Without one the barrage shifts {in_words(-UNSPOTTED_SHIFT)} columns left.",
        spotters.amended(lambda usual, p, firers, target: usual(p, firers, target) or list(firers)),
    ),
    Misreading(
        "anyone-spots-for-rok",
        "Any UN unit spots for ROK guns",
        "3.4",
        _TOPICS,
        "You let a unit of another nation spot for ROK guns.",
        "ROK guns need a ROK spotter. Other UN guns may use anyone on their side.",
        spot_fault.amended(
            lambda usual, p, spotter, firer: None if firer.nationality == "rok" else usual(p, spotter, firer)
        ),
    ),
    Misreading(
        "division-counts-in-full",
        "Every RE of a division counts as a target",
        "OCS 10.0a",
        _TOPICS,
        f"You counted more than {MOST_PER_FORMATION} RE for one division.",
        f"As a target, one division counts {MOST_PER_FORMATION} RE at most. Other units in its hex are added to that.",
        density.amended(lambda usual, p, targets: size_of(p, targets)),
    ),
    Misreading(
        "terrain-gives-no-shelter",
        "Terrain does not shift a barrage",
        "OCS 10.0a",
        _TOPICS,
        "You made no shift for the target's terrain.",
        f"Close or Very Close terrain shifts a barrage {in_words(-SHELTER_SHIFT)} column left. "
        "On this map that is anything but plain open ground.",
        shelter.amended(lambda usual, p, line: 0),
    ),
    Misreading(
        "hedgehog-shifts-by-level",
        "A hedgehog shifts a barrage by its level",
        "OCS 10.0a",
        _TOPICS,
        "You shifted one column for each level of the hedgehog.",
        f"A hedgehog of any level is {in_words(-HEDGEHOG_SHIFT)} column left. Its level counts in full only against the combat roll.",
        hedgehog_shift.amended(lambda usual, p, level: -level),
    ),
    Misreading(
        "pay-for-shifted-column",
        "A barrage costs what its final column shows",
        "OCS 10.1",
        _TOPICS,
        "You paid for the column that the shifts led to.",
        "Artillery pays for the column that its strength gives. Shifts change the result, and never the cost.",
        barrage_price.amended(lambda usual, p, unshifted, column: usual(p, column, column)),
    ),
    Misreading(
        "dg-guns-fire-in-full",
        "Disorganized guns fire at full strength",
        "OCS 5.10",
        _TOPICS,
        "You let disorganized artillery fire at full strength.",
        "DG halves a barrage strength, as it does a combat strength. Keep the fraction, and round only the total.",
        ignoring("dg", barrage_strength),
    ),
    Misreading(
        "unsupplied-guns-halved",
        "Guns that are out of supply fire at half strength",
        "OCS 12.8d",
        _TOPICS,
        "You halved the barrage of artillery marked Out of Supply.",
        "That marker leaves a barrage strength alone. If the guns can reach the tokens, they fire in full.",
        barrage_strength.amended(lambda usual, p, unit: usual(p, unit) * (Fraction(1, 2) if unit.oos else 1)),
    ),
)
