"""Rule 17.2: the 918th Coastal Artillery fires on ships."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from tutor.engine.dice import ONE_DIE
from tutor.engine.game import Phase
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.phases import COASTAL_FIRE
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.combat_phase import optional_combat_actions
from tutor.games.inchon.rules.artillery import bombarding_faults, mark_fired
from tutor.games.inchon.rules.knowledge import reveal
from tutor.games.inchon.rules.odds import BattleOdds, final_odds, odds_name, raw_odds, read_table
from tutor.games.inchon.rules.sequence import before_the_invasion, reloading
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action

COASTAL_GUNS = Overlay("17.2", "NKPA coastal artillery", "option")
SAME_HEX_SHIFT, POINT_BLANK_DRM = 1, -1
DAMAGED, UNHARMED = "damaged", "unharmed"
_CORNERS = (1, 0.5 + 0.75**0.5 * 1j, -0.5 + 0.75**0.5 * 1j, -1, -0.5 - 0.75**0.5 * 1j, 0.5 - 0.75**0.5 * 1j)


@part
def blocks_sight(position: Pos, hex_: Hex) -> bool:
    """Any unit does, on land or afloat; the ground does not."""
    return bool(position.at(hex_))


@part
def line_of_sight(position: Pos, start: Hex, end: Hex) -> Ruling[bool]:
    board, grazed = position.board, dict[tuple[float, ...], Hex]()
    origin, goal = (complex(*board.grid.centre(h)) for h in (start, end))
    length = board.distance(start, end)
    for hex_ in sorted(board.terrain if length > 1 else ()):
        if hex_ in (start, end) or max(board.distance(hex_, start), board.distance(hex_, end)) > length:
            continue
        # Turned and scaled so that the line runs along the real axis from 0 to 1.
        corners = [(complex(*board.grid.centre(hex_)) + corner - origin) / (goal - origin) for corner in _CORNERS]
        sides, on_line = {round(c.imag, 6) for c in corners}, sorted(c.real for c in corners if abs(c.imag) < 1e-6)
        if not blocks_sight(position, hex_) or not 0 < sum(corners).real / 6 < 1:
            continue
        if min(sides) < 0 < max(sides):
            text = f"The line of sight from {start} to {end} passes through units in {hex_}."
            return verdict([fault("17.2C", text, [hex_], caveat="our reading")])
        if on_line[1:] and (other := grazed.setdefault(tuple(round(x, 4) for x in on_line), hex_)) != hex_:
            text = f"The line of sight runs between {other} and {hex_}, and both hold units."
            return verdict([fault("17.2D", text, [other, hex_])])
    return verdict([Reason("17.2E", f"The line of sight from {start} into {end} is clear.", path=(start, end))])


def judge_shelling(position: Pos, guns: Sequence[Unit], ships: Sequence[Unit]) -> Ruling[bool]:
    if len(ships) != 1 or not ships[0].is_ship or not guns:
        return verdict([fault("17.2F", "Pick the coastal guns that fire, and exactly one ship.")])
    reasons = [Reason("17.2B", f"Coastal fire on {ships[0].id} from {listed(ids(guns))}.", units=ids((*guns, *ships)))]
    for gun in guns:
        if gun.type != "coastal-artillery":
            reasons.append(
                fault("17.2B", f"{gun.id} is not coastal artillery, so it cannot hit ships.", units=[gun.id])
            )
        else:
            faults = list(bombarding_faults(position, NKPA, gun, ships[0].hex, "17.2F"))
            reasons += faults or line_of_sight(position, gun.hex, ships[0].hex).reasons
    return verdict(verdict(reasons).faults or reasons)


@part
def damages(position: Pos, loss: Loss) -> bool:
    return loss.eliminated or (loss.starred and loss.number >= 2)


def shelling_odds(position: Pos, guns: Sequence[Unit], ship: Unit) -> BattleOdds:
    factors, nearest = sum(gun.cf for gun in guns), min(position.board.distance(gun.hex, ship.hex) for gun in guns)
    odds, chart = raw_odds(position, max(factors, 1), max(ship.cf, 1)), position.charts["combat"]
    shift = SAME_HEX_SHIFT if nearest == 0 else 0
    drm = POINT_BLANK_DRM if nearest <= 1 else 0
    column = odds_name(final_odds(position, odds, shift))
    caveat = max(unit.caveat("cf") for unit in (*guns, ship))
    lines = [Reason("17.2G", f"{factors} against the ship's {ship.cf}.", caveat=caveat, amount=odds_name(odds))]
    if shift:
        lines.append(Reason("17.2G", "A gun shares the ship's hex.", amount=f"{shift} right"))
    close = (Reason("17.2G", "A gun is within one hex of the ship.", amount=signed(drm)),) if drm else ()
    rows = [chart.row_for(roll + drm) for roll in ONE_DIE]
    hit = Fraction(sum(damages(position, chart.rows[row][column].value.defender) for row in rows), 6)
    chances = {name: chance for name, chance in ((DAMAGED, hit), (UNHARMED, 1 - hit)) if chance}
    sums = (Sum("Column", column, tuple(lines)), Sum("Die modifier", signed(drm), close))
    caveat = max(chart.rows[row][column].caveat for row in rows)
    sheet = Worksheet(sums, chances, ship.id, caveat, "combat", column, tuple(dict.fromkeys(rows)))
    return BattleOdds(factors, ship.cf, odds_name(odds), column, drm, sheet)


def _sides(position: Pos, pick: Pick) -> tuple[list[Unit], list[Unit]]:
    units = position.named(pick.units)
    return [u for u in units if u.side == NKPA], [u for u in units if u.side != NKPA]


def _shell(position: Pos, pick: Pick) -> Steps[Pos]:
    guns, (ship,) = _sides(position, pick)
    position, odds = reveal(mark_fired(position, ids(guns), 0), ids(guns)), shelling_odds(position, guns, ship)
    yield Note(position, odds.sheet.reasons, sheet=odds.sheet)
    prompt = f"Roll on the {odds.column} column. Only a defender's E, *2 or *3 counts."
    roll = yield Roll(position, NKPA, prompt, "17.2G", ids(guns), sheet=odds.sheet)
    cell, reading, sheet = read_table(position, odds, roll.number)
    hit = damages(position, cell.value.defender)
    if hit:
        position = position.without([ship.id])
    fate = "is damaged, and leaves the game" if hit else "is unharmed"
    reasons = [reading, Reason("17.2H", f"{ship.id} {fate}. The guns take no result.", (ship.hex,))]
    if guns[0].id in reloading(position):
        reasons.append(
            Reason("17.2I", "This shot comes before turn 1, so the guns may fire in it.", caveat="our reading")
        )
    else:
        reasons.append(Reason("17.2I", "These guns give no support for the rest of the turn.", units=ids(guns)))
    yield Note(position, tuple(reasons), pause=True, sheet=sheet)
    return position


@COASTAL_GUNS.amends(optional_combat_actions)
def _offer_shelling(usual: Callable[[Pos], tuple[Action, ...]], position: Pos) -> tuple[Action, ...]:
    guns = [unit for unit in position.of(NKPA) if unit.type == "coastal-artillery" and position.side == NKPA]
    ships = [unit for unit in position.units.values() if unit.is_ship and guns]
    bearing = {ship.id: ids(gun for gun in guns if judge_shelling(position, [gun], [ship]).value) for ship in ships}
    if not (shots := {ship: able for ship, able in bearing.items() if able}):
        return usual(position)

    def judge(position: Pos, pick: Pick) -> Ruling[bool]:
        return judge_shelling(position, *_sides(position, pick))

    def preview(pick: Pick) -> Worksheet | None:
        firing, targets = _sides(position, pick)
        return shelling_odds(position, firing, targets[0]).sheet if judge(position, pick).value else None

    def guide(pick: Pick) -> Marks:
        firing, targets = _sides(position, pick)
        return Marks(lines=tuple(Line((g.hex, s.hex), "fire") for g in firing for s in targets if g.hex != s.hex))

    def candidates() -> Iterable[Pick]:
        return (Pick("shell", (*able, ship)) for ship, able in shots.items())

    units = dict.fromkeys([*(gun for able in shots.values() for gun in able), *shots])
    label, how = "Fire on a ship", "Click the coastal guns, and one ship."
    shell = pick_action(
        position, "shell", label, how, units, judge, _shell, guide=guide, candidates=candidates, preview=preview
    )
    return (*usual(position), shell)


@COASTAL_GUNS.amends(before_the_invasion)
def _first_shot(usual: Callable[[Pos], tuple[Phase, ...]], position: Pos) -> tuple[Phase, ...]:
    return (*usual(position), COASTAL_FIRE)
