"""Bataan: air control, the open city and the peninsula."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed, spelled
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by, town_named

AIRFIELDS = 3


def on_bataan(position: Pos, town: Hex) -> bool:
    return position.state.campaign == "bataan" and town in position.board.place("bataan")


def gates(position: Pos) -> tuple[Hex, ...]:
    return town_named(position, "Olongapo"), town_named(position, "Layac")


@part
def air_control(position: Pos) -> Ruling[bool]:
    fields = position.board.place("airfield") if position.state.campaign == "bataan" else frozenset()
    held = tuple(sorted(fields & held_by(position, RED)))
    has = len(held) >= AIRFIELDS
    text = f"Red occupies {len(held)} of the {AIRFIELDS} airfields, and {'has' if has else 'lacks'} air control."
    return Ruling(has, (Reason("bataan.air-control", text, held),))


@part
def air_support(position: Pos, side: Side, town: Hex) -> Iterable[tuple[int, Reason]]:
    if side == RED and air_control(position).value:
        if on_bataan(position, town):
            yield 0, Reason("bataan.air-control", f"Air control is no help in {town}, which is on Bataan.", (town,))
        else:
            fields = air_control(position).reasons[0].hexes
            yield (
                1,
                Reason(
                    "bataan.air-control", f"Red occupies all {spelled(AIRFIELDS)} airfields, which adds a die.", fields
                ),
            )


@part
def shut_out(position: Pos, side: Side, town: Hex) -> Iterable[tuple[int, Reason]]:
    if position.state.campaign == "bataan" and side == BLUE and held_by(position, RED).issuperset(gates(position)):
        if on_bataan(position, town):
            yield 0, Reason("bataan.peninsula", "On Bataan itself, the loss of Olongapo and Layac costs no die.")
        else:
            text = "Red occupies both Olongapo and Layac, which costs Blue a die outside Bataan."
            yield -1, Reason("bataan.peninsula", text, gates(position))
    elif position.state.campaign == "bataan" and side == BLUE and held_by(position, RED).intersection(gates(position)):
        yield 0, Reason("bataan.peninsula", "Red occupies only one of Olongapo and Layac, which costs Blue no die.")


@part
def is_open_city(position: Pos, town: Hex) -> bool:
    return position.state.campaign == "bataan" and town.casefold() == "manila"


@part
def no_way_back(position: Pos, side: Side, a: Hex, b: Hex) -> Reason | None:
    if on_bataan(position, a) and not on_bataan(position, b):
        text = f"{a} is on Bataan, and no unit goes back from there to {b}."
        return fault("bataan.peninsula", text, (a, b), caveat="our reading" if side == RED else "")
    return None


def spared(position: Pos, side: Side, town: Hex) -> Reason | None:
    """Why a side may not attack a town."""
    if side == BLUE and is_open_city(position, town):
        return fault("bataan.manila", f"{town} is an open city: the Allies may never attack it.", [town])
    return None


@part
def earns_second_allowance(position: Pos) -> bool:
    return not held_by(position, BLUE).isdisjoint(gates(position))


@part
def second_allowance(position: Pos) -> Ruling[bool]:
    """Judged as the Allied turn's movement begins."""
    if position.state.campaign != "bataan" or position.side != BLUE:
        return Ruling(False)
    settled = position.state.second_allowance
    if earns_second_allowance(position) if settled is None else settled:
        held = [town for town in gates(position) if town in held_by(position, BLUE)]
        text = (
            f"Blue began the turn in {listed(held) or 'Olongapo or Layac'}, so it has its points twice over: "
            "once for the main map, and once for moves into and on Bataan."
        )
        return Ruling(True, (Reason("bataan.peninsula", text, tuple(held), caveat="our reading"),))
    text = "Blue began the turn in neither Olongapo nor Layac, so one allowance serves the main map and Bataan."
    return Ruling(False, (Reason("bataan.peninsula", text),) if position.board.place("bataan") else ())
