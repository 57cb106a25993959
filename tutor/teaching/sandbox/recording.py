"""What is played and tried under Play, kept so that it can be played again on an edited position."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tutor.engine.procedure import Pick
from tutor.engine.ruling import Ruling
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.mementos import restored_pick, restored_picks, stored_pick, stored_picks
from tutor.teaching.controllers.play import PlayController, replay, start


@dataclass(frozen=True)
class Refusal:
    """An illegal try."""

    after: int
    """How many picks had been played."""
    pick: Pick
    why: str = ""


@dataclass(frozen=True)
class Recording:
    picks: tuple[Pick, ...] = ()
    undone: tuple[Pick, ...] = ()
    """What Forward would play."""
    refusals: tuple[Refusal, ...] = ()

    def memento(self) -> dict[str, Any]:
        refusals = [[refusal.after, stored_pick(refusal.pick)] for refusal in self.refusals]
        return {"picks": stored_picks(self.picks), "undone": stored_picks(self.undone), "refusals": refusals}

    @classmethod
    def restored(cls, memento: Mapping[str, Any]) -> "Recording":
        refusals = tuple(Refusal(int(after), restored_pick(pick)) for after, pick in memento["refusals"])
        return cls(tuple(restored_picks(memento["picks"])), tuple(restored_picks(memento["undone"])), refusals)


def _refusal(after: int, pick: Pick, ruling: Ruling[bool]) -> Refusal:
    return Refusal(after, pick, " ".join(f"{reason.text} ({reason.rule})" for reason in ruling.faults[:2]))


class Recorder(PlayController):
    """Plays as much of a recording as is legal, and hands `record` a new one whenever play changes."""

    sets_lines_aside = False

    def __init__(self, scenario: Scenario, recording: Recording, record: Callable[[Recording], None]) -> None:
        self._record, self._refusals = record, list[Refusal]()
        run, line = start(scenario), recording.picks + recording.undone
        for after in range(len(line) + 1):
            for tried in recording.refusals:
                if tried.after == after and run.pending and not (ruling := run.pending.check(tried.pick)).value:
                    self._refusals.append(_refusal(after, tried.pick, ruling))
            if not replay(run, line[after : after + 1]):
                break
        for _ in run.picks[len(recording.picks) :]:
            run.back()
        super().__init__(scenario, run=run)

    def tries(self) -> list[Refusal]:
        """Those made up to where play stands."""
        return [refusal for refusal in self._refusals if refusal.after <= len(self.run.picks)]

    def _changed(self) -> None:
        refusals = tuple(Refusal(refusal.after, refusal.pick) for refusal in self._refusals)
        self._record(Recording(tuple(self.run.picks), tuple(self.run.undone), refusals))

    def submit(self, pick: Pick) -> Ruling[bool]:
        after, earlier, same_line = len(self.run.picks), self.tries(), self.run.undone[:1] == [pick]
        ruling = super().submit(pick)
        if ruling.value and not same_line:
            self._refusals = earlier
        elif not ruling.value and _refusal(after, pick, ruling) not in earlier:
            self._refusals.insert(len(earlier), _refusal(after, pick, ruling))
        self._changed()
        return ruling

    def back(self) -> None:
        super().back()
        self._changed()

    def forward(self) -> None:
        super().forward()
        self._changed()

    def restart(self) -> None:
        super().restart()
        self._changed()

    def read_on(self) -> None:
        self.run.read_on()
        self.moved_on()
        self._changed()
