"""The Classic paragraph that says what each Deluxe clause says. It is for display: no ruling reads it.

A clause is listed only once its sentences have been read against that paragraph. Where Classic is silent and we play
as Deluxe does, the reason carries `classic_doubt`. A Deluxe number always has a dot and a Classic one never does.
"""

from collections.abc import Mapping

from tutor.engine.position import Side
from tutor.games.yalu.model.counters import UN

# Two paragraphs are for the Communist player-turn and the UN's.
_CLAUSES: Mapping[str, str] = {
    "3": "20.1 20.2 20.3",
    "4": "21.1 21.2 21.3",
    "5": "3.1",
    "6": "2.7 9.1.1 9.1.2 9.1.3 9.1.4 12.1.9",
    "7": "7.1 7.1.2 7.2.6 7.2.7 7.3",
    "7A": "7.2.1 7.2.2 7.2.3 7.2.4",
    "7B": "7.1.1",
    "8": "8.1.1 8.1.2 8.2.1 8.2.2 8.2.6 8.3.1.1 8.3.1.2 8.3.1.3",
    "9": "10.1.1 10.1.2 10.1.3 10.1.4 10.2.1 10.2.2 10.2.4 10.5.2",
    "10": "8.3.3 10.3.1 10.3.2 10.3.3 10.3.5 10.3.6 10.6.4 10.8.1 10.8.2 10.8.3",
    "11": "10.2.3 12.1.1 12.1.2 12.1.3 12.1.6 12.1.7",
    "12": "7.2.5 12.1.8 12.2.1 12.2.2 12.2.3 12.2.4 13.3",
    "13": "3.2 12.3.2 12.3.3",
    "14": "5.1.1 5.1.2 5.1.3 8.2.3 8.3.2",
    "15": "10.5.3 11.1 11.4.1",
    "16": "10.3.4 14.1 14.2 14.3 15.4.1",
    "17": "8.3.5 16.1 16.2 16.4",
    "18": "17.1 17.4 17.5 17.6",
    "19": "2.6",
    "20": "4.1.1 4.1.2 4.2 4.3 19.3",
    "21": "5.2.1 5.2.2",
    "22": "6.2.1",
    "22 27": "6.2",
    "22A": "6.1.1 6.1.1.1 6.1.1.4 17.3",
    "22A 27A": "6.1",
    "22B": "6.1.1.2",
    "22C": "6.2.1.1",
    "22D": "6.2.1.2",
    "22E": "11.2.1 11.2.2",
    "23B": "9.2.2 9.2.2.1 9.2.2.2 9.2.2.3 9.2.2.4",
    "23C": "9.2.3 9.2.3.1 9.2.3.2 9.2.3.3",
    "24": "8.3.4 9.4.1 9.4.2 9.4.3 9.4.4 9.4.5 9.4.6 9.4.7 9.4.8 9.4.9 19.2",
    "25 29": "10.0.1 10.0.2 10.0.3 10.4.1",
    "25A 29A": "10.5.1 10.5.4",
    "25B 29B": "10.6.1 10.6.2",
    "25C 29C": "10.7.1 10.7.2",
    "25D": "10.4.2 10.9.1 10.9.2 10.9.5 10.9.6",
    "26": "12.1.5 13.1 13.2",
    "26A": "13.5.1 13.5.2",
    "26B": "11.3 13.6.1 13.6.2",
    "26C": "13.7.1 13.7.3 13.7.4 13.7.5",
    "27": "6.2.2 6.3",
    "27A": "6.1.2.1 6.1.2.2",
    "27B": "6.2.2.1",
    "27C": "6.2.2.2",
    "27D": "6.2.2.3",
    "27E": "6.2.2.4",
    "28A": "9.3.3 9.3.3.1 9.3.3.2 9.3.3.3 9.3.3.4 9.3.3.5",
    "28B": "9.3.4 9.3.4.1 9.3.4.2 9.3.4.3 9.3.4.4 9.3.4.5",
    "28C": "5.3.4 9.3.1",
    "28D": "9.3.2 9.3.2.1 9.3.2.2 9.3.2.3 9.3.2.4",
    "28E": "6.1.2.3 9.3.5 9.3.5.1",
    "28F": "9.3.6 9.3.6.1",
    "28G": "9.3.7.1 9.3.7.2",
    "28H": "9.3.8",
    "30": "5.3.1 5.3.2 5.3.3 15.6.1 15.6.2 15.7",
    "31": "19.1.1 19.1.2 19.1.3 19.1.4 19.1.5 19.1.6",
}
_PARAGRAPHS = {clause: paragraphs.split() for paragraphs, clauses in _CLAUSES.items() for clause in clauses.split()}


def number(rule: str, player_turn: Side) -> str:
    """A clause that Classic lacks keeps its Deluxe number, so that it cannot pass for a Classic rule."""
    paragraphs = _PARAGRAPHS.get(rule, [rule])
    return paragraphs[-1] if player_turn == UN else paragraphs[0]
