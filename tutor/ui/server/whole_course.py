"""The shipped lessons together with those of any installed games, each game's under its name."""

import atexit
import shutil
import tempfile
from pathlib import Path

from tutor.files.shipped import LESSONS, installed_folders
from tutor.ui.server.jupyterlab import copy_lessons


def copy_course(folder: Path) -> int:
    """Copies the files that the folder lacks, and counts them."""
    installed = installed_folders("lessons").items()
    return copy_lessons(folder) + sum(copy_lessons(folder / name, lessons) for name, lessons in installed)


def course_folder() -> Path:
    """One folder to publish. With installed games it is a copy, which lasts as long as this process."""
    if not installed_folders("lessons"):
        return LESSONS
    folder = Path(tempfile.mkdtemp(prefix="tutor-course-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy_course(folder)
    return folder
