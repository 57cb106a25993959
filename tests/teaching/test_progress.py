import json
from pathlib import Path

import pytest

from tutor.files.faults import BadInput
from tutor.teaching.mastery import standings
from tutor.teaching.progress import Result, read_progress

FIRST = (Path(__file__).parents[1] / "formats" / "progress-1.json").read_text(encoding="utf-8")
SECOND = (Path(__file__).parents[1] / "formats" / "progress-2.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole(encoding):
    progress = read_progress(FIRST.replace("\n", "\r\n").encode(encoding), "mine.json")
    assert progress.solved("inchon/zones/check-1-pick") and not progress.solved("inchon/zones/check-2-sidestep")
    assert progress.as_json() == json.loads(FIRST) | {"format": 2}


def test_format_2_opens_whole():
    progress = read_progress(SECOND, "mine.json")
    assert progress.rules["inchon 5.3"][0] == Result(1798000200, None, "0a1b2c3d", 0.5, "no")
    assert progress.as_json() == json.loads(SECOND)


def test_what_format_1_called_solid_must_be_shown_again_and_what_was_shaky_still_is():
    assert standings(read_progress(FIRST, ""), "inchon", 1798000200) == {"5.2": "begun", "8.1": "shaky"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIRST[:90], "damaged"),
        ("[]", "not a progress file"),
        ("[" * 100_000, "not a progress file"),
        (FIRST.replace('"format": 1', '"format": 3'), "format 3"),
        (SECOND.replace("0.5,", "0,"), "inchon 5.3"),
        (SECOND.replace('"0a1b2c3d"', "7"), "inchon 5.3"),
        (FIRST.replace('"rules"', '"rulez"'), "'rules' is missing"),
        (FIRST.replace("1798000100", '"soon"'), "inchon 8.1"),
        (FIRST.replace("1798000100", "NaN"), "inchon 8.1"),
        (" " * 4_000_000, "larger"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_progress(text, "mine.json")
