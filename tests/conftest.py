"""Settings for every test."""

import pytest
from hypothesis import HealthCheck, settings

from tests.citations import Citations

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.pluginmanager.register(Citations(), "citations")


@pytest.fixture(autouse=True)
def no_swallowed_callback_errors(caplog):
    """Outside a kernel, ipywidgets only logs an exception in a callback."""
    yield
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    swallowed = [record.getMessage() for record in records if record.name == "traitlets" and record.exc_info]
    assert not swallowed, "\n".join(swallowed)


collect_ignore = ["formats/course-1"]  # stored notebooks, which are not lessons
