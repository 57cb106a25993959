"""Who gets in, with the default options."""

import re
import socket
from urllib.parse import urlsplit

import pytest

from tests.browser.harness import free_port, serving, write_notebook
from tests.server.test_teachers import tagged
from tests.server.visitors import Visitor

NOT_FROM_HERE = [
    {"Host": "other.invalid"},
    {"Host": "other.invalid:{port}"},
    {"Host": "localhost.other.invalid:{port}"},
    {"Host": "127.0.0.1:1"},
    {"X-Forwarded-For": "192.0.2.7"},
    {"X-Forwarded-Host": "other.invalid"},
    {"X-Forwarded-Proto": "https"},
    {"X-Real-IP": "192.0.2.7"},
    {"Forwarded": "for=192.0.2.7"},
    {"Via": "1.1 proxy"},
    {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "lesson.ipynb", "# Lesson")
    (folder / "exam.ipynb").write_text(tagged("teachers-only"))
    write_notebook(
        folder / "roundabout.ipynb",
        "from tutor import class_results as marks, class_worksheet as sheet",
        "sheet('inchon', 'zones', count=1, **{'key': True})",
        "marks('inchon')",
        "import os\nprint(dict(os.environ))",
    )
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with serving(folder, env={"TUTOR_TEACHER_TOKEN": "staff room"}) as served:
        yield served


def class_token(site):
    return re.search(r"\?token=\w+", site.log)[0]


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "[::1]"])
def test_this_computers_browser_needs_no_token(site, name):
    assert Visitor(site, {"Host": f"{name}:{urlsplit(site.url).port}"}).get("").status == 200


def test_a_link_on_another_site_leads_here(site):
    assert Visitor(site, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).get("").status == 200


@pytest.mark.parametrize("headers", NOT_FROM_HERE, ids=str)
def test_a_request_through_a_proxy_or_under_a_foreign_name_needs_the_token(site, headers):
    port = urlsplit(site.url).port
    stranger = Visitor(site, {name: value.format(port=port) for name, value in headers.items()})
    before = site.kernels()
    for address in ["", "?token=wrong", "voila/render/lesson.ipynb", "api/kernels/any"]:
        assert stranger.get(address).status == 403
    assert set(site.kernels()) <= set(before)
    assert stranger.get(class_token(site)).status == 200
    assert stranger.get("").status == 200


def test_a_proxy_that_adds_no_header_is_known_by_its_old_http(site):
    port = urlsplit(site.url).port
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(f"GET / HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
        assert b" 403 " in connection.makefile("rb").readline()


def test_no_token_admits_anyone_but_not_to_the_teachers_pages(folder):
    with serving(folder, "--no-token") as site:
        stranger = Visitor(site, {"Host": "other.invalid", "Via": "1.1 proxy"})
        assert stranger.get("").status == 200
        assert stranger.open("exam.ipynb").status == 403


def test_a_marked_notebook_opens_only_through_the_teachers_link(site):
    learner, teacher = Visitor(site), Visitor(site)
    for query in ["", "?teacher=", "?teacher=wrong", class_token(site), class_token(site).replace("token", "teacher")]:
        refusal = learner.open(f"exam.ipynb{query}")
        assert refusal.status == 403
        assert "The answers" not in refusal.text
    assert teacher.get(site.teacher_link).address == "/"
    page = teacher.open("exam.ipynb")
    assert "The answers" in page.text
    teacher.leave(page.seat)


def test_a_key_asked_for_in_a_roundabout_way_is_withheld_and_so_is_the_teachers_token(site):
    learner = Visitor(site)
    page = learner.open("roundabout.ipynb")
    assert page.text.count("opens only through the teacher") == 2
    assert "widget-view" not in page.text
    assert "TUTOR_VISITOR" in page.text
    assert "staff room" not in page.text
    learner.leave(page.seat)


def test_a_restart_keeps_the_class_in_and_ends_the_old_links(folder, tmp_path):
    options, env = ["--token", f"--port={free_port()}"], {"JUPYTER_RUNTIME_DIR": str(tmp_path)}
    with serving(folder, *options, env=env) as old:
        learner, teacher, old_link = Visitor(old), Visitor(old), old.link
        learner.get(old_link)
        teacher.get(old.teacher_link)
    with serving(folder, *options, env=env) as new:
        assert [learner.get("").status, teacher.get("").status] == [200, 200]
        assert Visitor(new).get(old_link).status == 403
        assert teacher.open("exam.ipynb").status == 403
    with serving(folder, *options, env=env | {"TUTOR_TOKEN": "a new term"}):
        assert learner.get("").status == 403
