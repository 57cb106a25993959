"""Where a game on a real table has got to in its sequence of play."""

from collections.abc import Mapping, Sequence
from typing import Any

from tutor.engine.checklist import Checklist, Step
from tutor.engine.position import AnyPosition

FORMAT = 1


class TurnKeeper:
    def __init__(self, checklist: Checklist, table: AnyPosition) -> None:
        self.checklist, self._table = checklist, table
        self.chosen = {choice.key: next(iter(choice.choices)) for choice in checklist.choices}
        self.turn, self.at = 1, 0
        """`at` counts the steps done. It passes the last only when the game is over."""

    @property
    def last_turn(self) -> int:
        return self.checklist.last_turn(self._table, self.chosen)

    @property
    def steps(self) -> Sequence[Step]:
        return self.checklist.steps(self._table.but(turn=self.turn), self.chosen)

    @property
    def step(self) -> Step | None:
        return self.steps[self.at] if self.at < len(self.steps) else None

    def turn_name(self, turn: int) -> str:
        return " · ".join(filter(None, (f"Turn {turn}", self.checklist.date(self._table.but(turn=turn)))))

    def go_to(self, turn: int, at: int = 0) -> None:
        self.turn = min(max(turn, 1), self.last_turn)
        most = len(self.steps) if self.turn == self.last_turn else len(self.steps) - 1
        self.at = min(max(at, 0), most)

    def choose(self, key: str, value: str) -> None:
        self.chosen[key] = value
        self.go_to(self.turn, self.at)

    def forward(self) -> None:
        if self.at + 1 == len(self.steps) and self.turn < self.last_turn:
            self.go_to(self.turn + 1)
        else:
            self.go_to(self.turn, self.at + 1)

    def back(self) -> None:
        if self.at:
            self.at -= 1
        elif self.turn > 1:
            self.turn -= 1
            self.at = len(self.steps) - 1

    def place(self) -> dict[str, Any]:
        game = self._table.game.name
        return {"format": FORMAT, "game": game, "turn": self.turn, "step": self.at, "chosen": dict(self.chosen)}

    def return_to(self, place: Mapping[str, Any]) -> None:
        if place["format"] > FORMAT:
            raise ValueError("it was kept by a later version of the tutor")
        for choice in self.checklist.choices:
            if place["chosen"].get(choice.key) in choice.choices:
                self.chosen[choice.key] = place["chosen"][choice.key]
        self.go_to(int(place["turn"]), int(place["step"]))
