"""Whatever happens to the page, nothing typed is lost and nothing counts twice."""

import pytest

from tests.web.browsing import violations
from tests.web.questions import ask

expect = pytest.importorskip("playwright.sync_api").expect


def box(page):
    return page.get_by_role("textbox", name="Your answer")


def answers(person):
    return [a["status"] for a in person.raw("GET", "/courses/maths/attempts").json()["attempts"]]


def test_a_reload_keeps_what_was_typed_even_before_the_server_has_it(visit, ada):
    page = visit(ada, ask(ada, "rubric"))
    page.route("**/draft", lambda route: route.abort("internetdisconnected"))
    box(page).fill("\nA long\nessay")
    page.reload()
    expect(box(page)).to_have_value("\nA long\nessay")


def test_a_draft_follows_the_learner_to_another_device(visit, ada):
    address = ask(ada, "order")
    laptop = visit(ada, address)
    with laptop.expect_response(lambda r: "/draft" in r.url and "=2" in r.request.post_data):
        laptop.get_by_role("button", name="Rinse").click()
        laptop.get_by_role("button", name="Wash").click()
    expect(visit(ada, address).locator(".sequence .prose")).to_have_text(["Rinse", "Wash"])


def test_a_dropped_connection_leaves_the_answer_to_send_again(visit, ada):
    page = visit(ada, ask(ada, "text"))
    box(page).fill("sigmoid")
    page.context.set_offline(True)
    box(page).press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no connection")
    page.context.set_offline(False)
    box(page).press("Enter")
    expect(page.locator(".verdict h2")).to_have_text("Correct")
    assert answers(ada) == ["correct"]


def test_going_back_shows_the_result_and_a_second_tab_cannot_change_it(visit, ada):
    address = ask(ada, "text")
    first, second = visit(ada, address), visit(ada, address)
    box(first).fill("sigmoid")
    box(first).press("Enter")
    first.get_by_role("button", name="Next").click()
    expect(first.get_by_role("button", name="Check")).to_be_visible()
    first.go_back()
    expect(first.locator(".verdict h2")).to_have_text("Correct")

    box(second).fill("tanh")
    box(second).press("Enter")
    expect(second.get_by_role("alert")).to_contain_text("already been answered")
    expect(box(second)).to_have_value("tanh")
    assert answers(ada) == ["correct"]


def test_next_does_not_load_a_page_and_yet_is_a_step_in_the_history(visit, ada):
    page = visit(ada, ask(ada, "text"))
    box(page).fill("sigmoid")
    box(page).press("Enter")
    expect(page.locator(".verdict h2")).to_have_text("Correct")
    result, requests = page.url, []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_role("button", name="Next").dblclick()
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    question = page.url
    assert [each.split("/")[-1] for each in requests if "/static/" not in each] == ["next"]
    assert question != result

    page.go_back()
    expect(page.locator(".verdict h2")).to_have_text("Correct")
    page.go_forward()
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    assert (page.url, answers(ada)) == (question, ["correct"])


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_page(visit, ada):
    page = visit(ada, ask(ada, "text"))
    box(page).fill("sigmoid")
    box(page).press("Enter")
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="I don’t know").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.locator("form[aria-busy], .verdict").count() == 0


def test_an_answer_outlives_an_expired_sign_in(visit, ada, clock):
    ada.raw("PUT", "/me/password", json={"new": "long enough"})
    page = visit(ada, ask(ada, "text"))
    clock.advance(days=31)
    box(page).fill("sigmoid")
    box(page).press("Enter")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("long enough")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Send it now").wait_for()
    assert violations(page) == []
    page.get_by_role("button", name="Send it now").click()
    expect(page.locator(".verdict h2")).to_have_text("Correct")


def test_an_unreadable_answer_stays_in_its_box_with_the_focus(visit, ada):
    page = visit(ada, ask(ada, "number"))
    page.keyboard.type("1/(4\n")
    expect(page.get_by_role("alert")).to_contain_text("Not marked yet")
    expect(box(page)).to_have_value("1/(4")
    page.keyboard.type(")\n")
    expect(page.locator(".verdict h2")).to_have_text("Correct")


def saved(page, words):
    with page.expect_response(lambda reply: "/draft" in reply.url) as caught:
        box(page).fill(words)
    return caught.value.status


def test_an_older_draft_on_one_device_does_not_replace_a_newer_one(visit, ada):
    address = ask(ada, "rubric")
    laptop, phone = visit(ada, address), visit(ada, address)
    assert (saved(phone, "The whole essay"), saved(laptop, "A start")) == (204, 409)
    laptop.get_by_role("button", name="Show the newer version").click()
    expect(box(laptop)).to_have_value("The whole essay")
    with laptop.expect_response(lambda reply: "/draft" in reply.url and reply.ok):
        laptop.get_by_role("button", name="Use that one instead").click()
    phone.reload()
    expect(box(phone)).to_have_value("A start")


def test_a_draft_whose_reply_was_lost_is_no_conflict(visit, ada):
    def lose_reply(route):
        route.fetch()
        route.abort("internetdisconnected")

    page = visit(ada, ask(ada, "rubric"))
    page.route("**/draft", lose_reply, times=1)
    with page.expect_event("requestfailed"):
        box(page).fill("One")
    box(page).fill("One, two")
    page.reload()
    expect(box(page)).to_have_value("One, two")
    assert saved(page, "One, two, three") == 204


def hold_reply(page, pattern):
    """Keeps the next such reply from the script, until the page calls `deliver()`."""
    page.evaluate(
        """pattern => {
            const plain = fetch;
            window.fetch = async (address, options) => {
                if (!address.includes(pattern)) return plain(address, options);
                window.fetch = plain;
                const reply = await plain(address, options);
                document.body.dataset.held = "";
                await new Promise((resolve) => (window.deliver = resolve));
                return reply;
            };
        }""",
        pattern,
    )


def test_a_hint_taken_while_a_draft_is_on_its_way_is_no_conflict(visit, ada):
    page = visit(ada, ask(ada, "sums"))
    hold_reply(page, "/draft")
    box(page).fill("12")
    page.locator("body[data-held]").wait_for()
    box(page).fill("123")
    page.get_by_role("button", name="Hint").click()
    page.evaluate("deliver()")
    expect(page.locator(".hint")).to_contain_text("Start with the units.")
    expect(box(page)).to_have_value("123")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_what_is_typed_while_a_hint_is_on_its_way_stays(visit, ada):
    page = visit(ada, ask(ada, "sums"))
    hold_reply(page, "/hints/")
    box(page).fill("12")
    page.get_by_role("button", name="Hint").click()
    page.locator("body[data-held]").wait_for()
    box(page).fill("1234")
    page.evaluate("deliver()")
    expect(page.locator(".hint")).to_contain_text("Start with the units.")
    expect(box(page)).to_have_value("1234")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_second_half_of_a_double_click_on_check_ticks_no_key_point(visit, ada):
    page = visit(ada, ask(ada, "rubric"))
    box(page).fill("No idea")
    page.get_by_role("button", name="Check").click()
    point = page.get_by_role("checkbox", name="The order is free.")
    point.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(point).not_to_be_checked()
