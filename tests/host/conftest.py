"""Fixtures for tests in the real host. Every test in this folder is `slow`.

    def test_a_tick_reaches_the_disk(host, open_window):
        host.api.post("/intake", {"roleSlug": "data-ops"})
        window = open_window(locale="en-US")
        page = window.open_workbench()
        ...
        assert window.errors == []

One host and one Chromium serve the whole run. A test that stops or reconfigures the host makes its own `Host`.
"""

from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.rig import Host, Window, launch_chromium


@pytest.hookimpl(tryfirst=True)  # Before -m reads the marks.
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def shared_host():
    """With the page built from web/ as it is now. Its data is whatever the last test left."""
    with Host(build_client=True) as running:
        yield running


@pytest.fixture
def host(shared_host):
    """The shared host, with an empty data directory and an empty script."""
    shared_host.reset()
    return shared_host


@pytest.fixture(scope="session")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def open_window(browser, request):
    """Opens a `Window`, with its options, on `host` or on the one passed. They close when the test ends."""
    with ExitStack() as windows:
        yield lambda host=None, **options: windows.enter_context(
            Window(browser, host or request.getfixturevalue("host"), **options)
        )
