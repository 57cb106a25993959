"""Seats and processes are always freed, and no kernel holds up the server."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.browser.harness import serving, tutor_after, wait_until, write_notebook
from tests.server.visitors import Clock, Visitor

# The first kernel is given, as its shell port, one on which the like of another kernel's output is listening.
PORT_TAKEN = """
import zmq
from jupyter_client.connect import LocalPortCache
stranger = zmq.Context().socket(zmq.PUB)
taken = [stranger.bind_to_random_port("tcp://127.0.0.1")]
find = LocalPortCache.find_available_port
def find_taken(cache, ip):
    if not taken:
        return find(cache, ip)
    print("Gave out a taken port", flush=True)
    cache.currently_used_ports.add(taken[0])
    return taken.pop()
LocalPortCache.find_available_port = find_taken
"""

# On Windows, Ctrl+C arrives on another thread and does not interrupt the event loop's wait.
CTRL_C_ELSEWHERE = """
import signal, threading
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
"""

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    write_notebook(folder / "index.ipynb", "print(6 * 7, 'hexes')")
    write_notebook(folder / "endless.ipynb", "import pathlib, time\npathlib.Path('begun').touch()\ntime.sleep(999)")
    return folder


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def three_seats(folder, clock):
    with serving(folder, "--max-kernels=3", tutor=tutor_after(clock.code)) as site:
        yield site
        assert "Traceback" not in site.log


@pytest.fixture
def site(three_seats, clock):
    yield three_seats
    clock.skip(3600)
    wait_until(lambda: not three_seats.kernels(), "every seat to be freed")


def test_pages_that_never_connect_give_their_seats_back_in_seconds(site, clock):
    visitor = Visitor(site)
    present = visitor.open("index.ipynb").seat
    assert visitor.has_seat(present)
    [kernel] = site.kernels()
    for _ in range(2):
        visitor.open("index.ipynb")
    clock.skip(6)
    assert visitor.open("index.ipynb").status == 200
    clock.skip(21)
    wait_until(lambda: site.kernels() == [kernel], "the unclaimed kernels to stop")
    assert visitor.has_seat(present)


def test_a_dead_kernel_is_not_restarted_and_its_seat_is_freed(site):
    visitor = Visitor(site)
    seat = visitor.open("index.ipynb").seat
    [kernel] = site.kernels()
    kernel.kill()
    wait_until(lambda: not visitor.has_seat(seat), "the seat to be freed")
    assert site.kernels() == []
    visitor.leave(seat)


def test_a_kernel_whose_port_is_taken_is_replaced(folder):
    with serving(folder, tutor=tutor_after(PORT_TAKEN)) as site:
        assert "42 hexes" in Visitor(site).open("index.ipynb").text
        assert "Gave out a taken port" in site.log
        assert len(site.kernels()) == 1


@posix_only
def test_a_frozen_kernel_holds_up_neither_other_pages_nor_ctrl_c(folder):
    with ThreadPoolExecutor() as pool, serving(folder, tutor=tutor_after(CTRL_C_ELSEWHERE)) as site:
        pool.submit(Visitor(site).open, "endless.ipynb")
        wait_until((folder / "begun").exists, "the endless cell")
        site.kernels()[0].suspend()
        assert "42 hexes" in Visitor(site).open("index.ipynb").text
        kernels = site.kernels()
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(30) == 0
        assert [kernel.is_running() for kernel in kernels] == [False, False]
        assert "Traceback" not in site.log
