from playwright.sync_api import expect

NEW = "/courses/maths/teach/new-item"


def test_each_new_item_keeps_its_own_text_and_long_lines_wrap(school, visit):
    first = visit(school.person("Tess", "instructor"), NEW)
    first.fill("#text", "id: first\nprompt: " + "a long line " * 40)
    second = first.context.new_page()
    second.goto(NEW)
    second.fill("#text", "id: second")
    first.reload()
    assert first.input_value("#text").startswith("id: first")
    hidden = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
    assert first.eval_on_selector("#text", hidden) == [0, 0]
    second.close()
    first.locator("#other-drafts").get_by_role("link", name="second").click()
    expect(first.locator("#text")).to_have_value("id: second")
