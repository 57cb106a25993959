"""The shipped JupyterHub configuration, on a real hub and its proxy."""

import os
import re
import shutil
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import Server, free_port, missing, running, wait_until, wait_until_drawn
from tests.browser.test_teaching import Teacher

CONFIG = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"
PASSWORD = "chromite-1950"


@contextmanager
def jupyterhub(folder, **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for program in ("jupyterhub", "jupyter-standaloneproxy", "configurable-http-proxy"):
        if not shutil.which(program, path=path):
            missing(f"no {program}: see JupyterHub in docs/teachers/publishing.md")
    port = free_port()
    command = [sys.executable, "-m", "jupyterhub", "-f", str(CONFIG), f"--port={port}"]
    command += [
        f"--JupyterHub.hub_port={free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        "--Spawner.env_keep=PATH",
        "--Spawner.env_keep=PYTHONPATH",  # so that the code under test is served
    ]
    with running(Server, command, {"PATH": path, "TUTOR_CLASS_PASSWORD": PASSWORD, **variables}, folder) as server:
        server.await_log("JupyterHub is now running")
        server.link = f"http://127.0.0.1:{port}/"
        yield server


def sign_in(page, name, password=PASSWORD):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def arrives(page, name, notebook):
    page.wait_for_url(re.compile(rf"^[^?]*/user/{name}/voila/render/{notebook}"))
    wait_until_drawn(page)


@pytest.mark.thorough
def test_a_teachers_links_lead_each_learner_to_a_server_of_their_own(browser, tmp_path, visitor):
    teacher, learner = visitor(), visitor()
    with jupyterhub(tmp_path) as hub:
        teacher.goto(hub.url + hub.await_log(r"then /(\S+)\n")[1])
        sign_in(teacher, "teacher")
        arrives(teacher, "teacher", "index.ipynb")
        pages = f"{hub.url}user/teacher/voila/render/"
        assert teacher.goto(pages + "class/results.ipynb").status == 200
        teacher.goto(pages + "class/index.ipynb")
        class_link = teacher.locator(".tutor-address").inner_text()
        teacher.goto(pages + "sandbox.ipynb")
        sandbox = Teacher(teacher).press("tab file")
        scenario = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": b"like: inchon/zones/slip\ntitle: Ours"}
        sandbox.control("upload").set_input_files(scenario)
        sandbox_link = sandbox.says("Opened Ours").press("tab file", "share").control("link").input_value()
        teacher.goto("about:blank")

        learner.goto(sandbox_link)
        sign_in(learner, "learner", "not the password")
        expect(learner.get_by_text("Invalid username or password")).to_be_visible()
        sign_in(learner, "learner")
        arrives(learner, "learner", "sandbox.ipynb")
        expect(learner.locator(".tutor-activity")).to_contain_text("Ours")
        learner.goto(class_link)
        arrives(learner, "learner", "class/drills.ipynb")
        expect(Reader(learner, "Drill").box).to_contain_text("Set 1")
        assert hub.kernels()
        assert learner.goto(f"{hub.url}user/learner/voila/render/class/key.ipynb").status == 403
        assert learner.goto(f"{hub.url}user/teacher/").status == 403
        wait_until(lambda: not hub.kernels(), "the closed pages' kernels to stop")


@pytest.mark.thorough
def test_a_learner_who_leaves_gives_up_the_seat_and_gets_another_on_coming_back(browser, tmp_path, page):
    def servers():
        found = []
        for child in hub.process.children(recursive=True):
            with suppress(psutil.Error):
                if "--max-kernels=4" in child.cmdline():
                    found.append(child)
        return found

    with jupyterhub(tmp_path, TUTOR_IDLE_SECONDS="20") as hub:
        page.goto(hub.url + "hub/user-redirect/voila/render/my-work.ipynb")
        sign_in(page, "learner")
        arrives(page, "learner", "my-work.ipynb")
        address, started = page.url, servers()
        assert any("--activity-interval=0" in process.cmdline() for process in started)
        page.goto("about:blank")
        wait_until(lambda: not psutil.wait_procs(started, timeout=0)[1], "the idle server to stop")
        page.goto(address)
        wait_until_drawn(page)
