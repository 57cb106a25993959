import json
import zlib
from base64 import b64encode
from random import Random

import pytest

from tutor.engine.playthrough import Entry, Playthrough
from tutor.engine.procedure import Choice, Pick, Roll, rolled
from tutor.engine.ruling import Reason
from tutor.files import logs, saves
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.files.saves import Saver, parse_save, read_save, write_save

BATTLE = """game: inchon
phase: combat
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: guns, side: UN, type: artillery, hex: 0101, cf: 3, range: 7}
  - {id: guards, side: NKPA, type: security, hex: 0304, cf: 2, pr: 2, ma: 8}
"""


def at_the_roll():
    run = Playthrough(parse_scenario(BATTLE).position, seed=5)
    assert run.follow([Pick("attack", ("1/5",), ("0304",)), Pick("support", ("guns",), number=4)]).value
    assert isinstance(run.pending, Roll)
    return run


def changed(run=None, **keys):
    return json.dumps(json.loads(write_save(run or at_the_roll())) | keys)


def refusal(data):
    with pytest.raises(BadInput) as caught:
        parse_save(data, "game.json")
    assert str(caught.value).startswith("game.json")
    return str(caught.value)


def test_a_game_saved_in_mid_battle_goes_on_with_the_same_dice():
    run = at_the_roll()
    saved = parse_save(write_save(run, {"NKPA": "practice"}, "Café 인천"))
    assert (saved.players, saved.title, saved.notice) == ({"UN": "human", "NKPA": "practice"}, "Café 인천", "")
    assert [run.random.random() for _ in range(3)] == [saved.run.random.random() for _ in range(3)]
    for each in (run, saved.run):
        each.roll()
        each.read_on()
    assert (saved.run.position, saved.run.log) == (run.position, run.log)


def test_undo_after_opening_stops_where_the_game_was_saved():
    run = parse_save(write_save(at_the_roll())).run
    log = list(run.log)
    assert not run.can_go_back
    run.roll()
    run.back()
    assert (run.log, type(run.pending), run.can_go_back) == (log, Roll, False)


def test_every_part_of_the_log_is_kept():
    run = at_the_roll()
    reason = Reason(
        "16.7A", "<b>Mines</b>", ("0101",), ("1/5",), True, "our reading", "+1", ("0101", "0102"), "fire", "NKPA"
    )
    run.log.append(Entry(3, "NKPA", "movement", (reason,), Pick("mine", ("x",), ("0101",), 2), "To be safe."))
    assert parse_save(write_save(run)).run.log == run.log


def test_a_roll_is_saved_with_the_units_that_it_was_for():
    run = at_the_roll()
    run.answer(rolled(3))
    record = json.loads(write_save(run))["action"][-1]
    assert record == {"side": "UN", "rule": "10.5F", "pick": {"verb": "roll", "units": ["1/5"], "number": 3}}


def test_a_step_that_the_rules_now_refuse_opens_just_before_it():
    run = at_the_roll()
    # As if a corrected rule had shortened the range.
    saved = parse_save(write_save(run).replace("range: 7", "range: 1"))
    assert "support" in saved.notice
    assert isinstance(saved.run.pending, Choice) and saved.run.pending.offer("support")
    assert saved.run.log == run.log and saved.run.position.units.keys() == run.position.units.keys()
    assert not parse_save(write_save(saved.run)).notice


@pytest.mark.parametrize("change", [{"side": "NKPA"}, {"rule": "11.5C"}, {"pick": {"verb": "roll", "number": 3}}])
def test_a_roll_is_never_replayed_into_another_question(change):
    run = at_the_roll()
    run.answer(rolled(3))
    *before, roll = json.loads(write_save(run))["action"]
    saved = parse_save(changed(run, action=[*before, roll | change]))
    assert saved.notice and isinstance(saved.run.pending, Roll)


def test_steps_left_over_are_not_played_into_the_next_action():
    done = {"side": "UN", "rule": "", "pick": {"verb": "done"}}
    saved = parse_save(changed(position="game: inchon\nphase: movement", action=[done, done]))
    assert saved.notice and (saved.run.position.side, saved.run.position.phase) == ("UN", "combat")


def test_a_saver_that_has_written_before_writes_what_a_new_one_would():
    run = at_the_roll()
    saver, texts = Saver(run), set()
    for step in (run.roll, run.read_on, run.back, run.restart):
        assert saver.text() == write_save(run)
        step()
        texts.add(json.loads(saver.text())["position"])
    run.answer(Pick("done"))
    assert saver.text() == write_save(run)
    assert json.loads(saver.text())["position"] not in texts


def test_full_pages_are_packed_once_and_undone_entries_are_dropped(monkeypatch):
    run, packed = at_the_roll(), []
    monkeypatch.setattr(saves, "pack", lambda entries: packed.append(len(entries)) or logs.pack(entries))
    saver = Saver(run)
    run.log[:] = [Entry(turn, "UN", "combat", ()) for turn in range(450)]
    saver.text()
    saver.text()
    assert packed == [200, 200, 50, 50]
    run.log[390:] = [Entry(turn, "NKPA", "combat", ()) for turn in range(30)]
    assert parse_save(saver.text()).run.log == run.log


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (BATTLE, "looks like a scenario"),
        ('{"format": 1}', "not a game saved by the tutor"),
        ("[" * 100_000, "not a game saved by the tutor"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not plain text"),
        (b" " * 2_000_001, "limit of 2 MB"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_foreign_file_is_refused(data, cause):
    assert cause in refusal(data)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"format": 2, "position": None}, "upgrade the tutor"),
        ({"format": "one"}, "its format"),
        ({"game": "chess"}, "another game"),
        ({"players": {"UN": "human", "NKPA": ["wizard"]}}, "must be played by"),
        ({"position": "game: inchon\nturn: 99"}, "in the saved position, line 2"),
        ({"action": [{"side": "UN", "rule": "", "pick": {"verb": 3}}]}, "unfinished action"),
        ({"dice": "AAAA"}, "dice"),
        ({"log": ["AAAA"]}, "page 1 of its log"),
        ({"title": "\ud800"}, "not text"),
    ],
)
def test_a_damaged_or_later_save_is_refused(keys, cause):
    assert cause in refusal(changed(**keys))


def test_a_log_cannot_unpack_without_limit():
    page = b64encode(zlib.compress(b"[" + b" " * 16_000_000 + b"]")).decode()
    assert "limit of 30 MB" in refusal(changed(log=[page, page]))


def test_a_save_names_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("game: inchon")
    (tmp_path / "mine.csv").write_text("terrain,non-mech,mech\nrural,1,2")
    for line, cause in (("like: mine.yaml", "not a shipped"), ("charts: {terrain: mine.csv}", "cannot name a file")):
        (tmp_path / "game.json").write_text(changed(position=f"game: inchon\n{line}"))
        with pytest.raises(BadInput, match=cause):
            read_save(tmp_path / "game.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_stored_again_opens(encoding):
    run = at_the_roll()
    assert parse_save(write_save(run).replace("\n", "\r\n").encode(encoding)).run.log == run.log


def test_any_cut_or_changed_character_is_refused_or_leaves_the_log_whole():
    run, random = at_the_roll(), Random(0)
    text, refused = write_save(run), 0
    assert "cut short" in refusal(text[: len(text) // 2])
    for _ in range(300):
        at = random.randrange(len(text))
        try:
            assert parse_save(text[:at] + random.choice('x0"{], ') + text[at + 1 :]).run.log == run.log
        except BadInput:
            refused += 1
    assert refused > 100
