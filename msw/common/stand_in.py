"""What stands in for a widget where no kernel runs it.

An output holds both the widget and a still form of it, and an untrusted notebook shows that one.
But JupyterLab in a trusted notebook, and nbconvert with saved widget state, choose the widget, and
never fall back when it fails. So a spare copy goes before it, in an output of its own, which stays
unseen unless the widget draws nothing.
"""

from typing import Any

from msw.common import assets
from msw.common.language import say
from msw.common.shell import IN_A_BROWSER, running_shell
from msw.engine.picture.picture import Picture

Bundle = dict[str, Any]  # by MIME type

SPARE = "msw-spare"  # the key that marks a spare's output, in its metadata


def still_of(text: str, picture: Picture | None) -> Bundle:
    """A text, and a picture that says that it is only a picture."""
    if picture is None:
        return {"text/plain": text}
    return {"text/plain": text, **picture.image(caption=say("common.picture"))}


def publish_spare(still: Bundle) -> None:
    if not hasattr(running_shell(), "kernel"):
        return
    import IPython.display

    script = assets.script("common/spare.js")
    page = assets.page("common/spare.jinja", still=still, advice=_advice(), script=script)
    # An empty output comes first, and then an update, which nbval does not compare: a PNG differs
    # from machine to machine.
    display: Any = IPython.display.display
    handle = display(display_id=True)
    handle.update({"text/html": page, "text/plain": ""}, raw=True, metadata={SPARE: True})


def _advice() -> str:
    """What to do about a widget that is still loading."""
    if IN_A_BROWSER:  # a reload ends that kernel, and JupyterLite goes on waiting for the widget
        return say("common.waiting_in_a_browser")
    return say("common.waiting")
