"""The file that a learner hands in: their record of progress, with their name."""

import json
import re

from tutor.teaching.controllers.controller import Download
from tutor.teaching.progress import Progress

MOST_LETTERS = 80


def file_to_hand_in(progress: Progress, learner: str, course: str) -> Download:
    """It is a progress file, so the learner can import it too."""
    learner = learner[:MOST_LETTERS]
    record = progress.as_json()
    named = {"kind": record["kind"], "format": record["format"], "learner": learner, "course": course} | record
    stem = "-".join(re.findall(r"[^\W_]+", learner.lower()))
    return Download(f"progress-{stem or 'learner'}.json", json.dumps(named))
