"""The shipped games and their files are found wherever the code is."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import PyZipFile

import tutor
from tutor.files.shipped import SCENARIOS

USE = """
import sys
sys.path.insert(0, sys.argv[1])
import tutor
from tutor.teaching.drills import make_drill

assert tutor.games.__file__.endswith(".pyc") and tutor.games.NAMES == ("inchon",)
assert tutor.load("inchon/zones/slip").ask("move", unit="1/5", path=["0403"])["legal"] is False
assert make_drill("inchon", "zones", 1).mistakes
"""


def test_one_game_works_alone_from_a_zip_of_compiled_code(tmp_path):
    def wanted(path):
        folder = Path(path)
        return not (folder.is_dir() and folder.parent.name == "games" and folder.name != "inchon")

    with PyZipFile(tmp_path / "code.zip", "w") as archive:
        archive.writepy(Path(tutor.__file__).parent, filterfunc=wanted)
    shutil.copytree(SCENARIOS / "inchon", tmp_path / "scenarios/inchon")
    subprocess.run([sys.executable, "-I", "-c", USE, tmp_path / "code.zip"], check=True, cwd=tmp_path)
