import pytest

import msw
from msw.running.guard import guarded
from msw.running.meaning import meaning_of
from tests.oracles import define


def crash(line):
    code = f"import random, collections, numpy\ndef f():\n    {line}"
    return guarded(define(code), (), steps=999)


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("[][0]", "nem létező indexre"),
        ("{}['NoneType']", "ami nincs benne"),
        ("{}['pop from']", "ami nincs benne"),
        ("[].append(1).pop()", "None az értéke"),
        ("set().pop()", "ahol egy sincs"),
        ("collections.deque().popleft()", "ahol egy sincs"),
        ("{[1]}", "nem lehet halmaz eleme"),
        ("a, b = [1]", "Nem annyi változó"),
        ("a, b = len('')", "Egyetlen értéket"),
        ("{}.add(1)", "nincs add"),
        ("[].pop[0]", "magát a függvényt"),
        ("set()[0]", "nem indexelhető"),
        ("list(5)", "nincsenek elemei"),
        ("list()(0)", "ami nem függvény"),
        ("len(5)", "nincs hossza"),
        ("list()[0, 0]", "grid[row][col]"),
        ("list()[1 / 2]", "az index nem egész"),
        ("range(4 / 2)", "egész szám (int) kell"),
        ("tuple()[0] = 1", "nem lehet átírni"),
        ("[].append(1, 2)", "külön zárójel"),
        ("set().add(1, 2)", "külön zárójel"),
        ("random.randint(1)", "kevesebb értéket"),
        ("f(1)", "több értéket"),
        ("(1, 2) + 1", "nem végezhető el"),
        ("'1' < 2", "összehasonlítani"),
        ("int('tíz')", "nem egész szám"),
        ("random.sample([1], 2)", "több elemet húzna"),
        ("random.randrange(0)", "üres tartományból"),
        ("[].remove(1)", "nincs a listában"),
        ("bool(numpy.zeros(2))", "egész tömb"),
        ("deque()", "ezt a nevet: deque."),
        ("import no_such_module", "ilyen nevű modult"),
        ("import random.no_such_part", "Jól írtad a nevét? Telepítve van itt?"),
        ("raise IndexError('mine')", "A futás hibával állt le."),
    ],
)
def test_hungarian_comes_first_and_pythons_words_after(line, meaning):
    msw.language("hu")
    run = crash(line)
    hungarian, english = run.explanation().split(" A Python üzenete: ")
    assert meaning in hungarian
    assert english == run.pythons_words()


@pytest.mark.parametrize(
    ("code", "meaning"),
    [
        ("if x\n  pass", "expects a colon"),
        ("if x:\npass", "An indented line must follow"),
        ("x\n  y", "indentation is wrong"),
        ("f((1)", "bracket has no partner"),
        ("'a", "closing quotation mark"),
        ("return 1", "outside any function"),
        ("x = = 1", "cannot read this code"),
    ],
)
def test_code_that_python_cannot_read(code, meaning):
    with pytest.raises(SyntaxError) as caught:
        compile(code, "cell", "exec")
    assert meaning in meaning_of(caught.value)


def test_in_brief_it_has_no_advice():
    run = crash("[][0]")
    words = "IndexError: list index out of range."
    assert run.error_in_brief() == words
    msw.language("hu")
    assert run.error_in_brief() == f"A kód nem létező indexre hivatkozik. A Python üzenete: {words}"
