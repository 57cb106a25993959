"""Misreadings of sections 16 and 17. Each shows only when its option is in force."""

from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Ruling
from tutor.engine.words import signed
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.rules.victory import objective_multiple, seoul_points
from tutor.games.inchon.variants.options.minefields import COVERED_DRM, ENGINEER_DRM, engineers_help, mines_covered
from tutor.games.inchon.variants.options.rivalry import RIVALRY_DRM, at_odds, division
from tutor.games.inchon.variants.options.specialists import FULL_FLAK, REDUCED_FLAK, flak, tank_steps_negated

MISREADINGS = (
    Misreading(
        "rivalry-spares-koreans",
        "ROK units stand outside the rivalry",
        "16.4C",
        ("options",),
        "You left a ROK unit out of the rivalry; 16.4C gives it a division.",
        "ROK Marines count as the 1st Marine Division. The Capital Division's battalions count as the 7th Infantry.",
        division.amended(lambda usual, p, unit: "" if unit.nationality == "rok" else usual(p, unit)),
    ),
    Misreading(
        "rivalry-only-attacks",
        "The rivalry hurts only attacks",
        "16.4B",
        ("options",),
        f"You let the two divisions defend together freely; 16.4B takes {RIVALRY_DRM} off the die.",
        f"The die moves {RIVALRY_DRM} against the UN in defence as well. "
        "That is a minus, since low rolls favour the attacker.",
        at_odds.amended(lambda usual, p, units: p.side == UN and usual(p, units)),
    ),
    Misreading(
        "engineers-ignore-mines",
        "Engineers are no help in a minefield",
        "16.7B",
        ("options",),
        f"You left out the engineers; 16.7B gives them {signed(ENGINEER_DRM)}.",
        f"An engineer in the stack takes {-ENGINEER_DRM} off the roll. It helps every unit there.",
        engineers_help.amended(lambda usual, p, stack: False),
    ),
    Misreading(
        "mines-need-no-cover",
        "An NKPA unit beside a minefield makes no difference",
        "16.7B",
        ("options",),
        f"You left out the NKPA unit next door; 16.7B gives it {signed(COVERED_DRM)}.",
        f"A minefield is worse with an NKPA unit next to it. Add {COVERED_DRM} to each roll, however many there are.",
        mines_covered.amended(lambda usual, p, hex_: False),
    ),
    Misreading(
        "flak-never-weakens",
        f"Flak always cancels {FULL_FLAK} air points",
        "17.4",
        ("variants",),
        "You gave a weakened 19th its full flak; 17.4 lowers it.",
        f"The regiment cancels {FULL_FLAK} air points at full strength, and {REDUCED_FLAK} when reduced. "
        "Shocked, it cancels none.",
        flak.amended(lambda usual, p, unit: usual(p, replace(unit, reduced=False, shocked=False))),
    ),
    Misreading(
        "anti-tank-stops-all",
        "The anti-tank battalion cancels any number of tanks",
        "17.5A",
        ("variants",),
        "You let the 18th cancel more tanks than 17.5A allows.",
        "It cancels one full company or two reduced; if reduced, one reduced. Any tank left gives the shift.",
        tank_steps_negated.amended(lambda usual, p, unit: usual(p, unit) * 99),
    ),
    Misreading(
        "variants-multiply-seoul",
        "Seoul's points are doubled or tripled too",
        "17.7D",
        ("variants",),
        "You multiplied Seoul's points; 17.7D and 17.8E leave them alone.",
        "Only the five other objectives are multiplied. Seoul scores what the turn track says.",
        seoul_points.amended(lambda usual, p: Ruling(usual(p).value * objective_multiple(p).value, usual(p).reasons)),
    ),
)
