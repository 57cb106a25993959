"""Misreadings of artillery and shock (section 11)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.artillery import engaged_with, in_range, silenced
from tutor.games.inchon.rules.factors import SHOCK_PR_LOSS, Halving, halvings, proficiency
from tutor.games.inchon.rules.shock import (
    CLOSE_SHIP_DRM,
    CLOSE_SHIP_RANGE,
    SHOCK_STEP,
    SHOCK_THRESHOLD,
    close_ships,
    enough_to_shock,
    shocks,
    weight_modifier,
)
from tutor.games.inchon.rules.strength import WEAK_GUN_DEFENCE, defends_with_one

_STEP = spelled(SHOCK_STEP)


def _clear_sight(usual: Callable[..., bool], position: Pos, gun: Unit, hex_: Hex) -> bool:
    between = position.board.line(gun.hex, hex_)[:-1]
    return usual(position, gun, hex_) and all(position.board.terrain[h] != "hill" for h in between)


def _never_alone(usual: Callable[..., Reason | None], position: Pos, gun: Unit, stack: Sequence[Unit]) -> Reason | None:
    return usual(position, gun, (*stack, replace(gun, type="infantry")))


def _defence_unshocked(
    usual: Callable[..., tuple[Halving, ...]], position: Pos, unit: Unit, what: str
) -> tuple[Halving, ...]:
    return usual(position, replace(unit, shocked=False) if what == "defence" else unit, what)


MISREADINGS = (
    Misreading(
        "range-counts-own-hex",
        "Range counts the gun's own hex",
        "11.2D",
        ("artillery",),
        "You counted the gun's own hex in the range; 11.2D leaves it out.",
        "Start the count in the hex next to the gun, and end it on the target. A range of 4 reaches four steps away.",
        in_range.amended(lambda usual, p, gun, hex_: usual(p, replace(gun, range=gun.range - 1), hex_)),
    ),
    Misreading(
        "range-skips-target",
        "Range counts only the hexes in between",
        "11.2D",
        ("artillery",),
        "You left the target's hex out of the range; 11.2D counts it.",
        "The target's hex is the last one counted. A range of 4 does not reach five steps away.",
        in_range.amended(lambda usual, p, gun, hex_: usual(p, replace(gun, range=gun.range + 1), hex_)),
    ),
    Misreading(
        "hills-block-fire",
        "Hills block artillery fire",
        "11.3F",
        ("artillery",),
        "You let a hill block the shot; under 11.3F nothing does.",
        "Guns need no line of sight. Whatever is within range can be hit.",
        in_range.amended(_clear_sight),
    ),
    Misreading(
        "lone-guns-fight",
        "Artillery on its own defends at full strength",
        "11.3C",
        ("artillery",),
        f"You gave unescorted artillery its printed factor in defence; 11.3C gives it {WEAK_GUN_DEFENCE}.",
        f"Artillery with no other kind of unit in its hex defends with {WEAK_GUN_DEFENCE}: a counter, as we read it. "
        "It needs an escort to use its factor.",
        defends_with_one.amended(_never_alone),
    ),
    Misreading(
        "engaged-guns-support",
        "Artillery next to the enemy can support any battle",
        "11.3B",
        ("artillery",),
        "You let a gun with the enemy beside it support another hex; 11.3B forbids that.",
        "Artillery next to an enemy supports only the units stacked with it. "
        "An enemy across the sea, or the Han with no ferry, does not count.",
        engaged_with.amended(lambda usual, p, gun: ()),
    ),
    Misreading(
        "hungry-guns-fire",
        "Artillery out of supply can still fire",
        "11.9",
        ("artillery",),
        "You fired a gun that is out of supply; 11.9 silences it.",
        f"Any OOS marker stops artillery from supporting or bombarding. It also defends with only {WEAK_GUN_DEFENCE}.",
        silenced.amended(lambda usual, p, gun: usual(p, replace(gun, oos=0))),
    ),
    Misreading(
        "shocked-guns-fire",
        "Shocked artillery can still fire",
        "11.7B",
        ("artillery",),
        "You fired a shocked gun; 11.7B silences it.",
        "Shocked artillery can neither support nor bombard. It is not merely halved.",
        silenced.amended(lambda usual, p, gun: usual(p, replace(gun, shocked=False))),
    ),
    Misreading(
        "ten-is-too-few",
        f"Shock takes more than {SHOCK_THRESHOLD} factors",
        "11.6",
        ("shock",),
        f"You wanted more than {SHOCK_THRESHOLD} factors; as we read 11.6, {SHOCK_THRESHOLD} is enough.",
        f"The rule's first sentence asks for more than {SHOCK_THRESHOLD}, but its clarification and example settle "
        f"for {SHOCK_THRESHOLD}. "
        "We follow those two.",
        enough_to_shock.amended(lambda usual, p, factors: usual(p, factors) and factors != SHOCK_THRESHOLD),
    ),
    Misreading(
        "any-fire-shocks",
        "A bombardment of any size can shock",
        "11.6",
        ("shock",),
        f"You allowed a shock check with fewer than {SHOCK_THRESHOLD} factors; 11.6 sets that minimum.",
        f"It takes at least {SHOCK_THRESHOLD} factors of guns, ships and air to force a shock check. "
        "A smaller bombardment does nothing.",
        enough_to_shock.amended(lambda usual, p, factors: usual(p, factors) or 0 < factors < SHOCK_THRESHOLD),
    ),
    Misreading(
        "shock-modifier-rounds-up",
        f"Part of {_STEP} factors earns the +1",
        "11.5D",
        ("shock",),
        f"You gave a +1 for fewer than {_STEP} extra factors; 11.5D counts only full {_STEP}s.",
        f"The shock roll gains 1 at {SHOCK_THRESHOLD + SHOCK_STEP} factors, 2 at {SHOCK_THRESHOLD + 2 * SHOCK_STEP}, "
        f"and so on. Factors short of the next {_STEP} add nothing.",
        weight_modifier.amended(lambda usual, p, factors: usual(p, factors + SHOCK_STEP - 1)),
    ),
    Misreading(
        "shock-modifier-from-zero",
        f"Every {_STEP} factors earn +1, the first {spelled(SHOCK_THRESHOLD)} included",
        "11.5D",
        ("shock",),
        f"You counted {_STEP}s from zero; 11.5D counts only those above {SHOCK_THRESHOLD}.",
        f"The first {SHOCK_THRESHOLD} factors just buy the roll. Take them off before you count {_STEP}s.",
        weight_modifier.amended(lambda usual, p, factors: usual(p, factors + SHOCK_THRESHOLD)),
    ),
    Misreading(
        "any-ship-adds-one",
        f"A ship adds {CLOSE_SHIP_DRM} to shock rolls at any range",
        "11.8B",
        ("shock",),
        f"You added {CLOSE_SHIP_DRM} for a distant ship; 11.8B wants it within {spelled(CLOSE_SHIP_RANGE)} hex.",
        f"A ship adds {CLOSE_SHIP_DRM} only from the target's hex or one next to it. "
        "From further off it brings just its factors.",
        close_ships.amended(
            lambda usual, p, guns, target: usual(p, [replace(gun, hex=target) for gun in guns], target)
        ),
    ),
    Misreading(
        "shock-spares-proficiency",
        "Shock leaves proficiency alone",
        "11.7A",
        ("shock",),
        f"You used a shocked unit's printed proficiency; 11.7A takes {SHOCK_PR_LOSS} off it.",
        "Shock does more than halve a unit's factors. "
        f"It also lowers its proficiency rating by {SHOCK_PR_LOSS} in combat.",
        proficiency.amended(lambda usual, p, unit, defending: usual(p, replace(unit, shocked=False), defending)),
    ),
    Misreading(
        "shock-spares-defence",
        "A shocked unit defends at full strength",
        "11.7A",
        ("shock",),
        "You left a shocked defender at full strength; 11.7A halves it.",
        "Shock halves the combat factor in defence as well as in attack. That is why you bombard before an assault.",
        halvings.amended(_defence_unshocked),
    ),
    Misreading(
        "halved-only-once",
        "A unit is never halved twice",
        "11.7A",
        ("shock",),
        "You halved once for both shock and supply; 11.7A halves for each.",
        "Shock's halving comes on top of that for supply. A unit with both is halved, and then halved again.",
        halvings.amended(lambda usual, p, unit, what: usual(p, unit, what)[:1]),
    ),
    Misreading(
        "shocked-on-a-tie",
        "A roll equal to the proficiency shocks",
        "11.5B",
        (),
        "You shocked a unit on a roll equal to its proficiency; under 11.5B that roll is safe.",
        "The modified roll has to beat the rating. A unit rated 4 is shocked by a 5 or more.",
        shocks.amended(lambda usual, p, unit, modified_roll: usual(p, unit, modified_roll + 1)),
    ),
)
