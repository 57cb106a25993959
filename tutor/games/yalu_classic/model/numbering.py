"""The Classic number of each Deluxe rule. It is for display: no ruling reads it.

A Deluxe number always has a dot and a Classic one never does, so the two cannot be confused.
"""

from collections.abc import Mapping
from functools import cache

from tutor.engine.position import Side
from tutor.games.yalu.model.counters import UN

# A Deluxe rule, with all beneath it that is not listed. Two numbers are for the Communist player-turn and the UN's.
_CLASSIC: Mapping[str, str] = {
    "2": "19", "2.7": "6", "3": "5", "4": "20",
    "5": "14", "5.2": "21", "5.3.1": "30", "5.3.2": "30", "5.3.4": "28C",
    "6.1": "22A 27A", "6.1.1": "22A", "6.1.1.2": "22B", "6.1.2": "27A", "6.1.2.3": "28E", "6.3": "27",
    "6.2": "22 27", "6.2.1": "22", "6.2.1.1": "22C", "6.2.1.2": "22D",
    "6.2.2": "27", "6.2.2.1": "27B", "6.2.2.2": "27C", "6.2.2.3": "27D", "6.2.2.4": "27E",
    "7": "7", "7.1": "7B", "7.2": "7A",
    "8": "8", "8.2.3": "14", "8.3.2": "14", "8.3.3": "10", "8.3.4": "24", "8.3.5": "17",
    "9": "6", "9.2.1": "23A", "9.2.2": "23B", "9.2.3": "23C", "9.3.1": "28C", "9.3.2": "28D", "9.3.3": "28A",
    "9.3.4": "28B", "9.3.5": "28E", "9.3.6": "28F", "9.3.7": "28G", "9.3.8": "28H", "9.4": "24",
    "10": "9", "10.0": "25 29", "10.3": "10", "10.4": "25 29", "10.4.2": "25D", "10.5": "25A 29A", "10.6": "25B 29B",
    "10.7": "25C 29C", "10.8": "10", "10.9": "25D",
    "11": "15", "11.2": "22E", "11.3": "26B",
    "12": "11", "12.1.8": "12", "12.2": "12", "12.3": "13",
    "13": "26", "13.3": "12", "13.5": "26A", "13.6": "26B", "13.7": "26C",
    "14": "16", "15": "30", "15.4": "16", "16": "17", "17": "18", "18": "24",
    "19": "31", "19.2": "24", "19.3": "20", "20": "3", "21": "4", "22": "32",
}  # fmt: skip


@cache
def number(rule: str, player_turn: Side) -> str:
    if "." not in rule:
        return rule
    while rule not in _CLASSIC:
        rule = rule.rpartition(".")[0]
    numbers = _CLASSIC[rule].split()
    return numbers[-1] if player_turn == UN else numbers[0]
