import json
import os
import subprocess
import sys

HILL = "game: inchon\nmap: {terrain: {hill: [0203]}}\nunits: [{id: A, side: UN, hex: 0202, ma: 10}]\n"


def test_templates_are_filled_in_checked_and_used(tmp_path):
    def tutor(*arguments, **env):
        command = [sys.executable, "-m", "tutor", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True)

    terrain = tmp_path / "my-games/inchon/terrain.csv"
    terrain.parent.mkdir(parents=True)
    terrain.write_text("Terrain;Non-Mech;Mech\nhill;2,5;\nroad;2;\n")
    written = tutor("charts", "inchon").stdout
    assert "Kept  my-games/inchon/terrain.csv" in written.replace("\\", "/")
    assert {"combat.xlsx", "counters.csv", "map-inchon.xlsx", "readings.csv"} <= set(os.listdir(terrain.parent))  # noqa: PTH208

    check = tutor("charts", "inchon", "--check")
    assert (check.returncode, "hill: non-mech = 5/2" in check.stdout) == (0, True)
    assert "the rulebook gives 1, but your 2 is kept" in check.stderr

    (tmp_path / "hill.yaml").write_text(HILL + "questions: [{ask: move, unit: A, path: [0203]}]")
    assert json.loads(tutor("ask", "hill.yaml", "--json", TUTOR_COMPONENTS="my-games").stdout)[0]["cost"] == "5/2"
    missing = tutor("ask", "hill.yaml", TUTOR_COMPONENTS="nowhere")
    assert (missing.returncode, missing.stderr) == (2, "TUTOR_COMPONENTS: there is no folder nowhere\n")
