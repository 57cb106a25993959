"""The question on barrages against ships."""

from tutor.engine.dice import Dice
from tutor.engine.position import UnitId, ids
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import verdict
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.naval_barrage import (
    judge_ship_strike,
    open_targets,
    read_bombing,
    weigh_bombing,
)
from tutor.kit.questions import CHANCES, LEGAL, legality


def ask_bomb_ships(position: Pos, units: tuple[UnitId, ...], ship: UnitId, roll: Dice | None = None) -> Answer:
    planes, hex_ = position.named(units), position.units[ship].hex
    ruling = verdict(judge_ship_strike(position, planes, hex_))
    if not ruling.value:
        return legality(ruling.reasons)
    target = next((t for t in open_targets(position, hex_, enemy_of(planes[0].side)) if ship in ids(t)), None)
    if not target:
        return legality([bars("18.3c", f"{ship} is no enemy ship that may be barraged now.", units=[ship])])
    bombing = weigh_bombing(position, planes, target)
    values: dict[str, object] = {"legal": True, "strength": bombing.strength, "shift": bombing.shift}
    values |= {"column": bombing.column, "chances": bombing.sheet.chances}
    reasons = (*ruling.reasons, *bombing.sheet.reasons)
    if roll:
        result = read_bombing(position, bombing.column, roll)
        values["result"], reasons = result.value, reasons + result.reasons
    return Answer(values, reasons, sheet=bombing.sheet)


SHIP_QUESTIONS = {
    "bomb-ships": QuestionKind(
        ask_bomb_ships,
        {"strength": int, "shift": int, "column": str, "chances": CHANCES, "result": str, **LEGAL},
        choices={"column": tuple(BARRAGE_COLUMNS), "result": ("-", "DG", "1/2", "1", "2", "3")},
    )
}
