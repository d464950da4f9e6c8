"""The hints for a named mistake, in words that fit the exercise."""

from msw.checker.case import Kind
from msw.checker.spec import Spec
from msw.common.language import topic


def hints_for(mistake: str, spec: Spec, function_name: str) -> list[str]:
    """A nudge, then the cause."""
    nudge, cause = topic("mistakes")[mistake]
    tailored = topic("tailored_hints")
    cause = tailored.get(f"{mistake} for {spec.judge.form.value}", cause)
    if Kind.START in spec.small_cases[0].kinds:
        cause = tailored.get(f"{mistake} with start", cause)
    heading = f"{function_name}({', '.join(spec.parameters)})"
    return [nudge, cause.replace("{wanted}", heading)]  # other braces are code
