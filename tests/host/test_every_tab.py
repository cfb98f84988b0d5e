"""Each screen with a full record behind it."""

import pytest
from playwright.sync_api import expect

from tests.rig.sample import sample_folder

OVERFLOW = "element => element.scrollWidth - element.clientWidth"


def screens(page):
    for tab in page.locator(".gw-page").get_by_role("tab").all():
        tab.click()
        expect(page.locator(".gw-panel :is(h2, [role=search])").first).to_be_visible()
        for part in page.locator(".gw-proof-views label").all() or [tab]:
            part.click()
            expect(page.locator(".gw-spinner")).to_have_count(0)
            yield part.inner_text()


@pytest.mark.parametrize(
    ("language", "locale", "scheme", "width"), [("zh", "zh-CN", "dark", 1440), ("en", "en-US", "light", 390)]
)
def test_no_screen_has_an_accessibility_finding_or_overflows(
    shared_host, open_window, tmp_path, language, locale, scheme, width
):
    shared_host.reset(sample_folder(tmp_path, language))
    window = open_window(shared_host, locale=locale, color_scheme=scheme, viewport=(width, 900))
    page = window.open_workbench()
    expect(page.locator(".gw-today-card").first).to_be_visible()
    found = {
        name: (window.accessibility_violations(".gw-page"), page.locator(".gw-scroll").evaluate(OVERFLOW))
        for name in screens(page)
    }
    assert len(found) == 9
    assert found == dict.fromkeys(found, ([], 0))
    assert window.errors == []
