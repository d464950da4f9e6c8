"""Which tests run in Firefox as well as in Chromium."""

import re
from pathlib import Path

# Each gets its browser through the fixture `lab`, `tab`, `own_tab` or `either_browser`.
# In a stock Firefox, Playwright cannot drag and drop, and its `fill` appends to a number box.
IN_FIREFOX_TOO = {
    "test_a_win_with_flags_a_chord_and_teszt",
    "test_a_loss_with_its_legend_then_undo_quit_and_again",
    "test_long_touch_flag_mode_and_keyboard",
    "test_a_busy_kernel_gets_no_clicks_that_were_made_blind",
    "test_a_stepper_and_a_report_keep_what_needs_no_kernel",
    "test_restart_edit_and_stack_record_the_run_again",
    "test_a_cell_of_plain_script_is_watched_and_keeps_its_variables",
    "test_hints_open_one_at_a_time_and_the_case_opens_in_the_stepper",
    "test_a_new_check_keeps_the_help_open",
    "test_an_error_in_a_widgets_script_is_noticed",
}


def test_each_listed_test_exists():
    defined = set()
    for path in Path(__file__).parent.glob("test_*.py"):
        defined.update(re.findall(r"def (test_\w+)", path.read_text(encoding="utf-8")))
    assert IN_FIREFOX_TOO - defined == set()


FAULTY_WIDGET = '''
import anywidget

class Faulty(anywidget.AnyWidget):
    _esm = """export default { render({ el }) {
        el.innerHTML = "<button>Throw</button>";
        el.onclick = () => { throw new Error("planted") };
    } }"""

Faulty()
'''


def test_an_error_in_a_widgets_script_is_noticed(lab, tab, browser_name):
    """Every test relies on that, and each browser reports errors in its own way."""
    assert tab.context.browser.browser_type.name == browser_name
    n = lab(FAULTY_WIDGET)
    with n.page.expect_event("pageerror", lambda error: "planted" in error.message):
        n.button("Throw").click()
    assert len(tab.errors) == 1
    tab.errors.clear()
