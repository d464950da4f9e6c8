"""Finds the smallest input that breaks a function, and the cause. It knows no one exercise.

exercise     `msw.Exercise`: the inputs, and what is right on each
case, forms  one input, and the ways to read an answer
attempt      a function on one case, and what was wrong
search       looks for the smallest case that fails; `fairness` for a function that uses chance
helpers      whether the fault is in a helper
diagnosis    names the mistake
check        all of that as a Verdict, which is plain data. Start here
explanation  a verdict in words, with `differences` and `diagrams`
report       `msw.check`'s result, as text and HTML; `view` adds the buttons, and `rungs` the help
grids        `msw.grids`
"""
