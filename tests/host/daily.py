"""A plan that is under way in the real host, and the parts of the page that several tests use."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.desk import ANSWERS, plan

# Two cores also run the host, Python and Chromium.
expect.set_options(timeout=20_000)


def start_plan(host, day=1):
    """Tasks T1 to T30 on days 1 to 30, with today as plan day `day`. Returns the date of a plan day."""
    today = date.fromisoformat(host.api.get("/today")["today"])

    def date_of(number):
        return str(today + timedelta(number - day))

    host.api.post("/intake", {"roleSlug": "data-ops", "intake": ANSWERS})
    host.api.post("/plan", plan(planStart=date_of(1)))
    return date_of


def action(number):
    return f"第 {number} 天的练习"


def entry(host, number):
    """A task's record as it is on disk."""
    stored = (host.data_dir / "progress.json").exists()
    return host.document("progress")["tasks"].get(f"T{number}", {}) if stored else {}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def tick_box(page, number):
    return page.get_by_role("checkbox", name=action(number), exact=True)


def undo(page, toast):
    button(page.get_by_role("alert").filter(has_text=toast), "撤销").click()
    expect(page.get_by_role("alert")).to_have_text("已撤销")


def other_errors(window, *expected):
    """Chromium logs every refusal, so a test that provokes one names it."""
    return [error for error in window.errors if not any(text in error for text in expected)]
