"""The pages that grading writes, opened from the disk."""

import pytest
from playwright.sync_api import expect

from msw.cli import main
from msw.common.language import say, topic
from tests import samples
from tests.browser.lab import PROJECTOR
from tests.classroom.grading.handing_in import write

pytestmark = pytest.mark.slow

FOUR_WAYS = samples.BFS.replace("if 0 <= y + a", "if a * b == 0 and 0 <= y + a")


def test_from_the_class_page_to_an_example_and_to_a_students_page(browser, tmp_path):
    write(tmp_path, {"Szőke Éva.py": samples.HEAD + FOUR_WAYS})
    assert main(["grade", str(tmp_path)]) == 0
    with browser.new_context(offline=True, viewport=PROJECTOR) as context:
        page = context.new_page()
        page.goto((tmp_path / "feedback/class.html").as_uri())
        with context.expect_page() as opened:
            page.get_by_role("link", name=say("feedback.example")).click()
        expect(opened.value.locator(".msw-player")).to_contain_text("popleft")

        page.get_by_role("link", name="Szőke Éva").click()
        page.emulate_media(media="print")
        expect(page.get_by_text(topic("mistakes")["four-directions"][0])).to_be_visible()
        expect(page).to_have_title("Feedback: Szőke Éva")
