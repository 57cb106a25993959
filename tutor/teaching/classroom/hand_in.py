"""The file that a learner hands in: their record of progress, with their name."""

import json

from tutor.files.destinations import file_name
from tutor.files.home import Home
from tutor.teaching.controllers.controller import Download
from tutor.teaching.progress import Progress

MOST_LETTERS = 80


def file_to_hand_in(progress: Progress, learner: str, course: Home) -> Download:
    """It is a progress file, so the learner can import it too."""
    learner = learner[:MOST_LETTERS]
    record = progress.as_json()
    named = {"kind": record["kind"], "format": record["format"], "learner": learner, "course": course.title}
    if course.named:
        named["course-id"] = course.id
    return Download(f"progress-{file_name(learner, 'learner')}.json", json.dumps(named | record))
