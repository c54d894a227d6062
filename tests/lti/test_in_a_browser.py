"""Launches from a platform's frame, in a browser that blocks third-party cookies."""

from contextlib import contextmanager

import pytest

from tests.classes import set_assignment
from tests.lti.fake_platform import TOOL
from tests.web.browsing import faults, press

expect = pytest.importorskip("playwright.sync_api").expect


@contextmanager
def in_course(browser, campus, drillbook, query):
    """The platform is on 127.0.0.1, so Drillbook is on another site if it is on localhost."""
    platform = campus.platform
    campus.school.configure(public_url=drillbook)
    platform.tool |= {
        "initiate_login_uri": f"{drillbook}/lti/login",
        "redirect_uris": [f"{drillbook}/lti/launch"],
        TOOL: {"target_link_uri": f"{drillbook}/lti/launch"},
    }
    with browser.new_context() as context:
        page = context.new_page()
        blocked = {
            "enableThirdPartyCookieRestriction": True,
            "disableThirdPartyCookieMetadata": True,
            "disableThirdPartyCookieHeuristics": True,
        }
        context.new_cdp_session(page).send("Network.setCookieControls", blocked)
        page.goto(f"{platform.address}/course?{query}")
        yield page, page.frame_locator("iframe")


def test_on_the_platforms_own_site_a_learner_studies_in_the_frame(browser, site, campus, platform):
    platform.enrol("Ada")
    with in_course(browser, campus, site, "user=Ada") as (_, frame):
        frame.get_by_role("link", name="Progress").click()
        expect(frame.get_by_role("heading", level=1)).to_contain_text("Progress")


def test_on_another_site_links_are_chosen_in_a_window_and_return_to_the_frame(
    browser, site, campus, platform
):
    set_assignment(campus.tess, "sum")
    elsewhere = site.replace("127.0.0.1", "localhost")
    with in_course(browser, campus, elsewhere, "user=Tess&hint=choose") as (page, frame):
        with page.context.expect_page() as opened:
            press(frame, "Open Drillbook")
        opened.value.get_by_label("Homework").check()
        assert faults(opened.value) == []
        with opened.value.expect_event("close"):
            press(opened.value, "Add to the course")
        expect(frame.get_by_text("The links are added.")).to_be_visible()
    assert [link["title"] for link in platform.links] == ["Homework"]
