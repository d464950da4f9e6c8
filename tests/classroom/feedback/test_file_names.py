import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from msw.classroom.feedback.file_names import FileNames


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Szőke-Nagy Éva", "Szőke-Nagy Éva"),
        ("E\u0301va", "Éva"),
        ("../a\\b:c?", "_a_b_c_"),
        ("Anna Jr. ", "Anna Jr"),
        ("Con", "_Con"),
        ("aux.txt", "_aux.txt"),
        ("COM¹", "_COM¹"),
        ("Connor", "Connor"),
        ("...", "_"),
        ("\udcff", "_"),
    ],
)
def test_a_name_stays_readable_and_safe(title, stem):
    assert FileNames().new(title) == f"{stem}.html"


def test_names_differ_where_case_and_the_form_of_accents_are_ignored():
    names = FileNames()
    made = [names.new(title) for title in ["Éva", "éva", "E\u0301VA", "Éva (2)"]]
    assert made == ["Éva.html", "éva (2).html", "ÉVA (3).html", "Éva (2) (2).html"]


@given(st.text(), st.integers(1, 300))
def test_any_title_gives_a_short_name_with_no_forbidden_character(title, times):
    name = FileNames().new(title * times)
    assert len(name.encode()) <= 245
    assert not re.search(r'^[. ]|[<>:"/\\|?*\x00-\x1f]', name)
