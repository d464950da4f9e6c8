"""A verdict in words and diagrams, in the reader's language."""

from dataclasses import dataclass, field, replace

from msw.checker import diagrams
from msw.checker.attempt import Attempt, Fault
from msw.checker.check import Blame, Status, Verdict
from msw.checker.diagnosis import WRONG_PARAMETERS
from msw.checker.diagrams import Diagram
from msw.checker.differences import what_is_wrong
from msw.checker.exercise import Exercise, Mistake, sentences
from msw.checker.forms import Form, Outlet
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import name_of, parameter_names
from msw.running.run import Reason

_MOST_LINES, _LONGEST_LINE = 12, 100  # of a text that is quoted
_SAFE_TO_MEET = (None, Reason.INPUT, Reason.MORE_INPUT)  # in a call that no guard watches over


@dataclass(frozen=True)
class Quote:
    """Code or output under a heading."""

    heading: str
    text: str


@dataclass(frozen=True)
class Counterexample:
    """One run that went wrong, ready to show."""

    sentences: list[str]
    diagrams: list[Diagram] = field(default_factory=list)
    quotes: list[Quote] = field(default_factory=list)


@dataclass(frozen=True)
class Aside:
    """Another example, folded away under its title."""

    title: str
    example: Counterexample
    is_only_an_extra: bool = False  # which the text form leaves out


@dataclass(frozen=True)
class Explanation:
    status: Status
    headline: str
    warnings: list[str]
    example: Counterexample | None = None
    asides: list[Aside] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)


def explanation_of(verdict: Verdict) -> Explanation:
    is_qualified = verdict.status is Status.PASSED and verdict.is_fragile
    key = "passed_where_it_finished" if is_qualified else verdict.status.value
    headline = say(f"check.{key}", name=name_of(verdict.fn))
    bare = Explanation(verdict.status, headline, [str(warning) for warning in verdict.warnings])
    if verdict.status is Status.TODO:
        return replace(bare, example=_what_is_unwritten(verdict))
    if verdict.failure is None:
        return bare
    example = _example(verdict, verdict.failure)
    if verdict.to_blame:
        return _about_helpers(verdict, bare, example)
    asides = []
    if verdict.ordinary_failure:
        ordinary = _example(verdict, verdict.ordinary_failure)
        asides.append(Aside(say("check.ordinary"), ordinary, is_only_an_extra=True))
    return replace(bare, example=example, asides=asides, hints=_hints(verdict))


def hints_on(mistake: Mistake, exercise: Exercise, function_name: str) -> list[str]:
    parameters = exercise.parameters or exercise.cases[0].names
    wanted = f"{function_name}({', '.join(parameters)})"
    return [hint.replace("{wanted}", wanted) for hint in sentences(mistake.hints)]


def _what_is_unwritten(verdict: Verdict) -> Counterexample | None:
    if verdict.waiting:
        names = {"name": name_of(verdict.waiting), "helper": name_of(verdict.fn)}
        return Counterexample([say("check.needs_helper", **names)])
    if verdict.failure is None:
        return None
    run = verdict.failure.run
    key = "check.not_implemented" if isinstance(run.error, NotImplementedError) else "check.gap"
    return Counterexample([say(key)], [], _not_empty([Quote(say("check.where"), run.where())]))


def _about_helpers(verdict: Verdict, bare: Explanation, effect: Counterexample) -> Explanation:
    """It leads with the first helper's own failing input, if it has one."""
    first, *others = verdict.to_blame
    name = name_of(verdict.fn)
    lead = say(
        "check.helpers" if others else "check.helper",
        helper=", ".join(blame.helper.name for blame in verdict.to_blame),
        exercise=first.helper.exercise.name,
        name=name,
    )
    pointers = [_pointer_to(blame, "helper_hint") for blame in verdict.to_blame]
    if first.own.failure is None:
        example = replace(effect, sentences=[lead, pointers[0], *effect.sentences])
        return replace(bare, example=example, hints=pointers)
    own = _example(first.own, first.own.failure)
    on_its_own = say("check.on_its_own", helper=first.helper.name)
    return replace(
        bare,
        example=replace(own, sentences=[f"{lead} {on_its_own}", *own.sentences]),
        asides=[Aside(say("check.effect", name=name), effect)],
        hints=[*pointers, *_hints(first.own)],
    )


def _pointer_to(blame: Blame, key: str) -> str:
    helper, sample = blame.helper, blame.sample
    call = sample.case.as_call(helper.name)
    if blame.own.failure is None:
        answers = {"got": brief(sample.answer), "expected": brief(sample.right_answer)}
        return say("check.helper_differs", helper=helper.name, call=call, **answers)
    check = f"msw.check({helper.name})"
    if helper.name != helper.exercise.name:
        check = f'msw.check({helper.name}, exercise="{helper.exercise.name}")'
    return say(f"check.{key}", helper=helper.name, call=call, check=check)


def _hints(verdict: Verdict) -> list[str]:
    assert verdict.failure
    own = sentences(verdict.exercise.hints)
    hints = [_pointer_to(verdict.also_wrong, "helper_too")] if verdict.also_wrong else []
    if verdict.mistake and verdict.mistake.hints:
        return [*hints, *hints_on(verdict.mistake, verdict.exercise, name_of(verdict.fn)), *own]
    run = verdict.failure.run
    if run.place:
        hints.append(say("check.hint_line"))
    if run.has_prompted and verdict.exercise.outlet is Outlet.PRINTED:
        hints.append(say("check.hint_prompt"))
    hints += own or [say("check.hint_hand"), say("check.hint_watch")]
    if verdict.strays:
        hints.append(say("check.hint_globals", names=", ".join(verdict.strays)))
    return hints


# ---- One failing run ----


def _example(verdict: Verdict, attempt: Attempt) -> Counterexample:
    exercise = verdict.exercise
    sentence = " ".join(map(str, what_is_wrong(exercise, attempt)))
    if verdict.mistake is WRONG_PARAMETERS:
        given, wanted = ", ".join(parameter_names(verdict.fn)), ", ".join(attempt.case.names)
        sentence = say("check.parameters", given=given, wanted=wanted)
        if not given and exercise.reference is None:
            sentence += f" {say('check.needs_stdin')}"
    heading = "check.where_stopped" if attempt.run.stopped else "check.where"
    quotes = [
        Quote(say(heading), attempt.run.where()),
        *typed_quotes(attempt),
        *_answers(exercise, attempt),
        Quote(say("check.printed"), _beginning(attempt.run.printed + attempt.run.printed_errors)),
        *([] if exercise.trial else _to_try(name_of(verdict.fn), attempt)),
    ]
    return Counterexample([sentence], diagrams.of_attempt(exercise, attempt), _not_empty(quotes))


def typed_quotes(attempt: Attempt) -> list[Quote]:
    typed = attempt.case.typed
    if isinstance(typed, str):
        return [Quote(say("check.input"), _beginning(typed) or say("check.no_input"))]
    if isinstance(typed, list):
        return [Quote(say("check.typed"), "  ".join(f'"{line}"' for line in typed))]
    return []


def _answers(exercise: Exercise, attempt: Attempt) -> list[Quote]:
    """The two answers, where neither the sentence nor a diagram has them."""
    heading = say("check.one_right" if exercise.accepts else "check.expected")
    if exercise.outlet is Outlet.PRINTED:
        return [Quote(heading, _beginning(attempt.right_answer))]
    if exercise.form is Form.DIALOGUE or exercise.trial or attempt.fault is not Fault.DIFFERS:
        return []
    is_said = attempt.reasons and (attempt.case.shape or exercise.outlet is Outlet.CHANGED)
    is_a_dict = isinstance(attempt.answer, dict) and not attempt.case.shape
    if exercise.form is Form.TEXT or is_a_dict or (exercise.accepts and not is_said):
        right = Quote(heading, _written(attempt.right_answer))
        return [right, Quote(say("check.got"), _written(attempt.answer))]
    return []


def _to_try(name: str, attempt: Attempt) -> list[Quote]:
    case = attempt.case
    if isinstance(case.typed, str) and not case.args:  # the input is all there is to it
        return []
    if attempt.run.stopped in _SAFE_TO_MEET:
        return [Quote(say("check.call"), case.as_call(name))]
    if case.typed:  # the stepper has nobody to type
        return [Quote(say("check.dangerous_call"), case.as_call(name))]
    arguments = case.as_call("").removesuffix(")") + ("," if len(case.args) == 1 else "") + ")"
    return [Quote(say("check.safe_call"), f"msw.watch({name}, args={arguments})")]


def _written(answer: object) -> str:
    if isinstance(answer, str) and "\n" in answer and answer.strip():
        return _beginning(answer)
    return brief(answer)


def _beginning(text: str) -> str:
    lines = [_cut(line) for line in text.rstrip().splitlines()[: _MOST_LINES + 1]]
    if len(lines) > _MOST_LINES:
        lines[-1] = "..."
    return "\n".join(lines)


def _cut(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..."


def _not_empty(quotes: list[Quote]) -> list[Quote]:
    return [quote for quote in quotes if quote.text]
