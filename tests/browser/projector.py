"""Runs the checks of projector.js on a player."""

from pathlib import Path

CHECKS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").replace("export ", "")
LOOK_THROUGH = """
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await frame();
    const scrubber = player.querySelector("input");
    const before = scrubber.value;
    const goTo = (stop) => {
        scrubber.value = stop;
        scrubber.dispatchEvent(new Event("input"));
    };
    const faults = new Set();
    const layouts = new Set();
    for (let sample = 0; sample <= SAMPLES; sample++) {
        goTo(Math.round((scrubber.max * sample) / SAMPLES));
        for (const fault of faultsOf(player)) faults.add(fault);
        layouts.add(layoutOf(player).join(" "));
    }
    goTo(before);
    if (layouts.size > 1) faults.add(`it jumps: ${[...layouts].join(" | ")}`);
    return [...faults];
"""


def faults(player, samples=12):
    """What would spoil it for the back row, at some steps from the first to the last."""
    return player.evaluate(f"async (player, SAMPLES) => {{ {CHECKS} {LOOK_THROUGH} }}", samples)
