"""The pages that grading writes, opened from the disk."""

from dataclasses import replace

from playwright.sync_api import expect

from msw.common.language import say, topic
from tests.browser.lab import PROJECTOR
from tests.classroom.feedback.graded import flood, sent, write_pages


def test_from_the_class_page_to_an_example_and_to_a_students_page(browser, tmp_path):
    grade = flood()
    handler = """<details ontoggle="document.title = 'ran'"></details>"""
    grade = replace(grade, report=grade.report + handler)
    write_pages(tmp_path, [sent("Szőke Éva", flood_fill=grade)])
    with browser.new_context(offline=True, viewport=PROJECTOR) as context:
        page = context.new_page()
        page.goto((tmp_path / "class.html").as_uri())
        with context.expect_page() as opened:
            page.get_by_role("link", name=say("feedback.example")).click()
        expect(opened.value.locator(".msw-player")).to_contain_text("popleft")

        page.get_by_role("link", name="Szőke Éva").click()
        page.emulate_media(media="print")
        expect(page.get_by_text(topic("mistakes")["four-directions"][0])).to_be_visible()
        expect(page).to_have_title("Feedback: Szőke Éva")
