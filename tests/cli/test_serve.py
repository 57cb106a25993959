"""What `tutor serve` and `tutor lab` decide before any page is served."""

import socket
import subprocess
import sys

import pytest

from tutor.cli.serve import announcement
from tutor.files.faults import BadInput
from tutor.ui.server.jupyterlab import copy_lessons
from tutor.ui.server.site import plan_site


@pytest.fixture(autouse=True)
def no_chosen_token(monkeypatch):
    monkeypatch.delenv("TUTOR_TOKEN", raising=False)
    monkeypatch.delenv("TUTOR_TEACHER_TOKEN", raising=False)


def tutor(*arguments):
    return subprocess.run([sys.executable, "-m", "tutor", *map(str, arguments)], capture_output=True, text=True)


def test_by_default_only_this_computer_is_served(tmp_path):
    assert plan_site(tmp_path).link(8866) == "http://127.0.0.1:8866/"


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "localhost", "LOCALHOST", "::1", "[::1]"])
def test_loopback_has_a_token_but_not_in_its_link(tmp_path, host):
    site = plan_site(tmp_path, host)
    assert "?" not in site.link(8866)
    assert f"through a proxy must add ?token={site.token.text} " in announcement(site, 8866)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "0", "192.0.2.7", "2001:db8::7", "localhost.example"])
def test_any_other_address_gets_a_new_token_in_the_link(tmp_path, host):
    site = plan_site(tmp_path, host)
    assert len(site.token.text) == 32
    assert site.token != plan_site(tmp_path, host).token
    assert f":8866/?token={site.token.text}\n" in announcement(site, 8866)


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "desk"), ("::", "desk"), ("2001:db8::7", "[2001:db8::7]")])
def test_the_link_names_a_host_that_others_can_type(tmp_path, monkeypatch, host, shown):
    monkeypatch.setattr(socket, "gethostname", lambda: "desk")
    site = plan_site(tmp_path, host, token=False)
    assert site.link(80) == f"http://{shown}:80/"
    assert "anyone who can reach this computer" in announcement(site, 80)


def test_a_chosen_token_keeps_the_link_the_same(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_TOKEN", "red & green")
    assert plan_site(tmp_path).link(1) == "http://127.0.0.1:1/?token=red%20%26%20green"
    assert plan_site(tmp_path, token=False).token is None


def test_a_prefix_means_a_proxy_so_everyone_needs_the_token(tmp_path):
    site = plan_site(tmp_path, prefix="/history")
    assert site.link(1) == f"http://127.0.0.1:1/history/?token={site.token.text}"
    assert not site.trusts_local
    assert plan_site(tmp_path, prefix="/history", token=False).token is None


@pytest.mark.parametrize("prefix", ["a/b", "/a/b", "a/b/", " //a//b/ "])
def test_slashes_round_a_prefix_do_not_matter(tmp_path, prefix):
    assert plan_site(tmp_path, prefix=prefix).prefix == "/a/b/"


@pytest.mark.parametrize("prefix", ["a b", "../a", "a?b", '"><b', "https://school.example/a"])
def test_a_prefix_must_be_a_plain_path(tmp_path, prefix):
    with pytest.raises(BadInput, match="not a plain path"):
        plan_site(tmp_path, prefix=prefix)


def test_an_empty_host_does_not_mean_every_network(tmp_path):
    with pytest.raises(BadInput, match="give an address"):
        plan_site(tmp_path, "")


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_only_visible_notebooks_inside_the_folder_are_pages(tmp_path):
    for name in ["in/a.ipynb", "in/b/c.ipynb", "in/.d/e.ipynb", "in/.f.ipynb", "in/g.csv", "out.ipynb"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "in/link.ipynb").symlink_to(tmp_path / "out.ipynb")
    site = plan_site(tmp_path / "in")
    assert site.pages() == ["a.ipynb", "b/c.ipynb"]
    assert not any(map(site.has_page, ["../out.ipynb", str(tmp_path / "in/a.ipynb"), "\0.ipynb", "a" * 999 + ".ipynb"]))


def test_a_missing_folder_is_bad_input(tmp_path):
    done = tutor("serve", tmp_path / "nowhere", "--no-browser")
    assert (done.returncode, done.stderr) == (2, f"{tmp_path / 'nowhere'}: no such folder\n")


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_port_in_use_is_bad_input(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = tutor(command, tmp_path, "--port", port, "--no-browser")
    assert done.returncode == 2
    assert done.stderr.startswith(f"--port: port {port} is in use")


def test_starting_the_command_line_imports_no_widgets_and_no_server():
    heavy = {"ipywidgets", "anywidget", "voila", "tornado", "jupyterlab", "IPython"}
    code = "import sys, tutor.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert heavy & set(loaded) == set()


def test_lab_adds_missing_lessons_and_keeps_changed_ones(tmp_path):
    lessons, mine = tmp_path / "lessons", tmp_path / "my" / "copy"
    (lessons / "game").mkdir(parents=True)
    (lessons / "index.ipynb").write_text("shipped")
    assert copy_lessons(mine, lessons) == 1
    (mine / "index.ipynb").write_text("my notes")
    (lessons / "game/new.ipynb").write_text("new")
    assert copy_lessons(mine, lessons) == 1
    assert [(mine / name).read_text() for name in ["index.ipynb", "game/new.ipynb"]] == ["my notes", "new"]


def test_lab_refuses_a_file_as_its_folder(tmp_path):
    (tmp_path / "notes").write_text("kept")
    done = tutor("lab", tmp_path / "notes", "--no-browser")
    assert done.returncode == 2
    assert "this is a file, not a folder" in done.stderr
    assert (tmp_path / "notes").read_text() == "kept"
