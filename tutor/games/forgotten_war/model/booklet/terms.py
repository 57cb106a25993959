"""5.1-5.13 Each scenario's length, special rules and victory conditions. Its counters are in its file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.games.forgotten_war.model.booklet.calendar import FIRST, LAST
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Whatever is left out follows the campaign's rules and charts."""

    first: date = FIRST
    last: date = LAST
    scheduled: bool = True
    """The campaign's arrivals come."""
    repls: bool = True
    sets_up_first: str = COMMUNIST
    has_played: str = ""
    """The side whose player-turn is over when the scenario opens."""
    has_played_is_printed: bool = True
    reserves_at_start: Mapping[str, int] = field(default_factory=dict)
    """The Reserve markers that a side may set up, if not all."""
    rail: Mapping[str, int] = field(default_factory=dict)
    shipping: Fraction | None = None
    from_japan: int | None = None
    """The most SP that may be shipped from Japan in a turn."""
    supply: Mapping[str, int] = field(default_factory=dict)
    """The SP that a side gets each turn, in place of a roll."""
    sources: Mapping[str, tuple[Hex, ...]] = field(default_factory=dict)
    depots: Mapping[str, tuple[Hex, ...]] = field(default_factory=dict)
    """Where those SP arrive, if not at any source."""
    seoul_supplies: bool = False
    """Seoul is a UN source without a railroad."""
    barred: tuple[Hex, ...] = ()
    """Hexes that the UN may not occupy."""
    initiative: int = 0
    """Added to every Communist initiative roll."""
    aims: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The towns that each side must hold at the end. `any` before a town means that one hex of it will do."""
    sudden_death: bool = True


_MAP_B = {COMMUNIST: ("B17.27", "B34.33"), UN: ("B27.07", "B33.01", "B42.01", "B47.01", "B57.01")}
_SHORT = Terms(scheduled=False, repls=False, sudden_death=False, sets_up_first=UN)
_SPRING = replace(_SHORT, rail={COMMUNIST: 3, UN: 2}, shipping=Fraction(4), from_japan=0, sources=_MAP_B)
_LATE = Terms(rail={UN: 2}, shipping=Fraction(4), sets_up_first=UN)

TERMS = {
    "none": Terms(scheduled=False),
    "5.1": Terms(),
    "5.2": Terms(last=date(1950, 9, 29), aims={COMMUNIST: ("seoul", "taejon"), UN: ("seoul", "taegu", "taejon")}),
    "5.3": Terms(
        first=date(1950, 8, 5),
        last=date(1950, 8, 29),
        has_played=UN,
        rail={COMMUNIST: 2, UN: 1},
        shipping=Fraction(5, 2),
        supply={COMMUNIST: 4},
        sources={COMMUNIST: ("C33.33", "C50.33")},
        barred=("C33.33", "C50.33"),
        initiative=2,
        aims={COMMUNIST: ("taegu", "masan"), UN: ("taegu", "masan", "pohang")},
    ),
    "5.4": Terms(first=date(1950, 8, 5), has_played=UN, has_played_is_printed=False),
    "5.5": replace(
        _SHORT,
        first=date(1950, 9, 15),
        last=date(1950, 9, 26),
        has_played=COMMUNIST,
        rail={COMMUNIST: 2, UN: 0},
        shipping=Fraction(5),
        from_japan=2,
        supply={COMMUNIST: 2},
        sources={UN: ("B27.07",)},
        depots={COMMUNIST: ("B17.27",)},
        aims={COMMUNIST: ("seoul",), UN: ("seoul", "inchon")},
    ),
    "5.6": Terms(
        first=date(1950, 9, 15), has_played=COMMUNIST, rail={UN: 2}, sets_up_first=UN, reserves_at_start={COMMUNIST: 2}
    ),
    "5.7": replace(
        _SHORT,
        first=date(1950, 11, 26),
        last=date(1950, 12, 15),
        has_played=UN,
        rail={COMMUNIST: 1, UN: 0},
        shipping=Fraction(2),
        from_japan=0,
        supply={COMMUNIST: 2, UN: 2},
        sources={COMMUNIST: ("A23.20", "A31.28"), UN: ("A36.01", "A38.03")},
        aims={COMMUNIST: ("hamhung", "hungnam"), UN: ("hamhung", "hungnam")},
    ),
    "5.8": replace(
        _SHORT,
        first=date(1950, 11, 26),
        last=date(1950, 12, 22),
        has_played=UN,
        rail={COMMUNIST: 3, UN: 2},
        shipping=Fraction(4),
        supply={COMMUNIST: 4},
        seoul_supplies=True,
        aims={COMMUNIST: ("pyongyang", "hungnam"), UN: ("pyongyang", "wonsan")},
    ),
    "5.9": replace(_LATE, first=date(1950, 11, 26), has_played=UN),
    "5.10": replace(_LATE, first=date(1951, 1, 8), sets_up_first=COMMUNIST),
    "5.11": replace(_LATE, first=date(1951, 2, 12)),
    "5.12": replace(
        _SPRING,
        first=date(1951, 3, 1),
        last=date(1951, 3, 29),
        sets_up_first=COMMUNIST,
        supply={COMMUNIST: 5, UN: 5},
        aims={COMMUNIST: ("chunchon", "any seoul"), UN: ("seoul", "chunchon")},
    ),
    "5.13": replace(
        _SPRING,
        first=date(1951, 4, 22),
        last=date(1951, 5, 29),
        supply={COMMUNIST: 4, UN: 5},
        aims={COMMUNIST: ("seoul", "hoengsong"), UN: ("seoul", "hoengsong")},
    ),
}


def terms(position: AnyPosition) -> Terms:
    return TERMS[position.state.scenario]
