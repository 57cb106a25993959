"""The Turn Record Track: four weekly turns to a month, ending with May IV."""

from tutor.games.yalu.model.charts import MONTHS
from tutor.games.yalu.model.state import Pos

_WEEKS = ("I", "II", "III", "IV")


def _index(position: Pos) -> int:
    """Weeks since Nov I."""
    return len(_WEEKS) * len(MONTHS) - 1 - (position.game.turns[-1] - position.turn)


def month(position: Pos) -> str:
    return MONTHS[_index(position) // len(_WEEKS)]


def week(position: Pos) -> int:
    return _index(position) % len(_WEEKS) + 1


def date(position: Pos) -> str:
    return f"{month(position).title()} {_WEEKS[week(position) - 1]}"


def since(position: Pos, month_: str, week_: int = 1) -> bool:
    """Has that turn come?"""
    return _index(position) >= len(_WEEKS) * MONTHS.index(month_) + week_ - 1
