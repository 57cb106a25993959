"""Plays a seeded game, and checks at each step what every game promises."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from tutor.conformance.comparer import Comparer
from tutor.conformance.entrants import Entrant, Match, start_of
from tutor.engine.game import Game
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Choice, Note, Pick, Stop
from tutor.engine.ruling import Reason
from tutor.files.rule_index import rule_index
from tutor.files.saves import Saver, parse_save
from tutor.teaching.opponent import warnings
from tutor.teaching.opponent.matches import seated, step


def examine(entrant: Entrant, match: Match, probe_every: int = 150) -> Playthrough:
    """Plays a game, and fails on a crash, a dead end or any broken promise. Returns the playthrough."""
    position = start_of(match.scenario, match.options).but(tables={})
    game, random = position.game, Random(match.seed)
    run = Playthrough(position, seed=match.seed)
    players, saver = seated(position, match.players, match.seed), Saver(run)
    comparer = Comparer(entrant.agreement, match.seed, eagerness=1) if entrant.agreement else None
    for _ in range(entrant.most_steps):
        bookmark, stop, logged = run.bookmark, run.pending, len(run.log)
        before = bookmark.start
        if stop is None or (match.turns and run.position.turn >= position.turn + match.turns):
            break
        probing = random.random() < 1 / probe_every
        if probing:
            check_save(saver)
        if isinstance(stop, Choice) and not run.bookmark.answers and random.random() < 4 / probe_every:
            check_secrets(run, stop, entrant.disguise(before, stop.side, random), random)
        step(run, players)
        if comparer:
            comparer.at(stop, bookmark, game.next_action, run.picks[-1])
        if probing:
            check_undo(run, stop, logged)
            if isinstance(stop, Choice):
                check_citations(game, warnings(stop, run.picks[-1]))
        run.forget()
        check_citations(game, (reason for entry in run.log[logged:] for reason in entry.reasons))
        assert isinstance(stop, Note) or stop.rule in rule_index(game.name), f"no rule {stop.rule}"
        if (after := run.bookmark.start) is not before:
            broken = [*_always(before, after), *entrant.invariants(before, after)]
            assert not broken, f"turn {before.turn}, {before.side} {before.phase}: {broken}"
    else:
        raise AssertionError(f"still going after {entrant.most_steps} steps, in turn {run.position.turn}")
    if run.pending is None:
        outcome = game.outcome(run.position)
        assert outcome, "play stopped, but the game has no outcome"
        assert outcome.value.winner in (*game.sides, "draw"), f"the winner, {outcome.value.winner}, is no side"
        check_citations(game, outcome.reasons)
    check_save(saver)
    return run


def _always(before: AnyPosition, after: AnyPosition) -> Iterator[str]:
    if after.turn < before.turn:
        yield "the turn went back"
    if after.phase not in [phase.name for phase in after.game.phases]:
        yield f"{after.phase} is not a declared phase"
    for id_, unit in after.units.items():
        if id_ != unit.id or unit.side not in after.game.sides:
            yield f"{id_} is filed wrongly"


def check_citations(game: Game, reasons: Iterable[Reason]) -> None:
    index = rule_index(game.name)
    for reason in reasons:
        assert reason.rule in index, f"no rule {reason.rule}: {reason.text}"
        assert reason.text.strip(), f"a reason under {reason.rule} says nothing"
        assert reason.secret_to in ("", *game.sides), f"a reason is secret to {reason.secret_to}, which is no side"


def outline(stop: Stop | None) -> tuple[object, ...]:
    """A stop as its player meets it."""
    offers = [(offer.verb, offer.label, sorted(offer.units), offer.most) for offer in getattr(stop, "offers", ())]
    return type(stop), getattr(stop, "side", ""), getattr(stop, "prompt", ""), offers


def differences(one: AnyPosition, other: AnyPosition) -> list[str]:
    """The parts of two positions that differ, for a message."""
    parts = [
        key
        for key in ("board", "charts", "rules", "control", "markers", "turn", "side", "phase")
        if getattr(one, key) != getattr(other, key)
    ]
    parts += [
        f"{one.units.get(i)} / {other.units.get(i)}"
        for i in {*one.units, *other.units}
        if one.units.get(i) != other.units.get(i)
    ]
    return parts + [f"state.{key}" for key, value in vars(one.state).items() if value != getattr(other.state, key)]


def check_save(saver: Saver) -> None:
    run, saved = saver.run, parse_save(saver.text())
    assert not saved.notice, saved.notice
    assert saved.run.position == run.position, f"a save changed {differences(run.position, saved.run.position)}"
    assert saved.run.log == run.log, "a save changed the log"
    assert outline(saved.run.pending) == outline(run.pending), "a save changed what is pending"
    assert saved.run.random.getstate() == run.random.getstate(), "a save changed the dice"


def check_undo(run: Playthrough, stop: Stop, logged: int) -> None:
    position, log, pending = run.position, list(run.log), outline(run.pending)
    run.back()
    assert (run.position, run.log, outline(run.pending)) == (stop.position, log[:logged], outline(stop)), "undo"
    run.forward()
    assert (run.position, outline(run.pending)) == (position, pending), "redo"
    assert [replace(entry, why="") for entry in run.log[logged:]] == [replace(e, why="") for e in log[logged:]], "redo"


def check_secrets(run: Playthrough, real: Choice, twin: AnyPosition, random: Random) -> None:
    """A side's options, highlights, previews and refusals are the same in a position that it cannot tell apart."""
    side = real.side
    if twin is run.bookmark.start:
        return
    # The order of candidates follows the order of the counters, which a view may change.
    order = {id_: n for n, id_ in enumerate(run.bookmark.start.units)}
    twin = twin.but(units=dict(sorted(twin.units.items(), key=lambda item: order.get(item[0], len(order)))))
    other = Playthrough(twin).pending
    assert isinstance(other, Choice) and outline(other) == outline(real), f"{side}'s offers depend on what is hidden"
    seen = real.position.game.view(real.position, side)
    for mine, theirs in zip(real.offers, other.offers, strict=True):
        leak = f"{side}'s '{mine.verb}' depends on what is hidden"
        picks = [
            list(islice(offer.candidates(), 20)) if offer.candidates else [Pick(offer.verb)] for offer in (mine, theirs)
        ]
        assert picks[0] == picks[1], leak
        for unit in random.sample(mine.units, min(3, len(mine.units))):
            assert mine.guide(Pick(mine.verb, (unit,))) == theirs.guide(Pick(mine.verb, (unit,))), leak
        for pick in (pick for pick in picks[0] if set(pick.units) <= set(seen.units)):
            assert real.check(pick) == other.check(pick), f"{leak}: {pick}"
            assert mine.preview(pick) == theirs.preview(pick), f"{leak}: {pick}"
