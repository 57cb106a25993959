"""The shipped JupyterHub configuration, on a real hub and its proxy."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.activities import Reader
from tests.browser.harness import Server, free_port, missing, running, wait_until, wait_until_drawn

CONFIG = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"
PASSWORD = "chromite-1950"


@pytest.fixture
def hub(browser, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for program in ("jupyterhub", "jupyter-standaloneproxy", "configurable-http-proxy"):
        if not shutil.which(program, path=path):
            missing(f"no {program}: see JupyterHub in docs/teachers/publishing.md")
    port = free_port()
    command = [sys.executable, "-m", "jupyterhub", "-f", str(CONFIG), f"--port={port}"]
    command += [
        f"--JupyterHub.hub_port={free_port()}",
        f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
    ]
    with running(Server, command, {"PATH": path, "TUTOR_CLASS_PASSWORD": PASSWORD}, tmp_path) as server:
        server.await_log("JupyterHub is now running")
        server.link = f"http://127.0.0.1:{port}/"
        yield server


def sign_in(page, hub, name, password=PASSWORD):
    page.goto(hub.url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def test_each_learner_gets_the_course_and_only_their_own(hub, visitor):
    first, second = visitor(), visitor()
    sign_in(first, hub, "learner-1")
    sign_in(second, hub, "learner-2", "not the password")
    expect(second.get_by_text("Invalid username or password")).to_be_visible()
    sign_in(second, hub, "learner-2")
    for page, name in ((first, "learner-1"), (second, "learner-2")):
        page.wait_for_url(f"**/user/{name}/voila/render/index.ipynb*")
        wait_until_drawn(page)

    first.goto(f"{hub.url}user/learner-1/voila/render/inchon/05-zones-of-control.ipynb")
    wait_until_drawn(first)
    Reader(first, "try").unit("1/5").hex("0403").says("goes round by 0303")
    assert second.goto(f"{hub.url}user/learner-1/").status == 403
    assert hub.kernels()
    first.goto("about:blank")
    wait_until(lambda: not hub.kernels(), "the closed pages' kernels to stop")
