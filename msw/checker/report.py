"""Report: what `msw.check` returns."""

from typing import Any

from msw.checker import text
from msw.checker.verdict import Status, Verdict
from msw.common import assets


class Report:
    """The verdict of `msw.check`. It draws itself when it ends a notebook cell."""

    def __init__(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.status = verdict.status.value
        self.passed = verdict.status is Status.PASSED
        self.warnings = verdict.warnings
        self.hints = verdict.hints
        self.case = verdict.case
        self.mistake = verdict.mistake

    def require(self) -> None:
        """Raise AssertionError unless the check passed: for autograders."""
        if not self.passed:
            raise AssertionError(repr(self))

    def __repr__(self) -> str:
        return text.of_verdict(self._verdict)

    def _repr_html_(self) -> str:
        return assets.page("checker/report.jinja", verdict=self._verdict, text=text)

    def _repr_mimebundle_(self, **_: object) -> Any:
        page = self._repr_html_()
        bundle = {"text/plain": repr(self), "text/html": page}
        if self.passed:
            return bundle
        # These load the widget libraries, which are slow, and of no use to a script.
        from msw.checker.view import ReportView
        from msw.common.showing import Showing

        view = ReportView(self._verdict, page)
        return Showing(self, view.box).bundle(bundle)
