"""Plays a scene as the browser does, so that tests can ask what is on the screen at a step."""

import json
from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

import msw
from msw.stepper.scene import scene
from tests.oracles import define


@dataclass
class Shot:
    line: str = ""
    sentence: str = ""
    pointers: dict = field(default_factory=dict)
    layers: dict = field(default_factory=lambda: defaultdict(set))
    faces: dict = field(default_factory=dict)
    labels: dict = field(default_factory=dict)
    rings: dict = field(default_factory=dict)
    panels: dict = field(default_factory=lambda: defaultdict(list))
    passed: dict = field(default_factory=lambda: defaultdict(list))
    ended: set = field(default_factory=set)
    printed: str = ""
    calls: list = field(default_factory=list)


class Played:
    def __init__(self, data):
        self.data = json.loads(json.dumps(data))
        self.source = ["".join(text for _, text in line) for line in self.data["source"]]
        self.grid, self.notes = self.data["grid"], self.data["notes"]
        self.graph = self.data["graph"]
        self.legend = {key["mark"]: key["text"] for key in self.data["legend"]}
        self.turns = [self.cell(cell) for _, cell in self.data["turns"]]
        self.last = len(self.data["steps"]) - 1

    def cell(self, number):
        """In a graph, it is the node's label."""
        if number >= 0 and self.graph:
            return self.text(self.graph["labels"][number])
        return None if number < 0 else tuple(self.data["cells"][number])

    def text(self, number):
        return None if number < 0 else self.data["texts"][number]

    def played(self):
        """The same shot, after each step."""
        shot = Shot()
        for line, *changes in self.data["steps"]:
            shot.line = self.source[line].strip() if line >= 0 else ""
            shot.pointers.pop("read", None)
            for change in changes:
                self.apply(shot, *change)
            yield shot

    def shots(self, steps):
        wanted = set(steps)
        return [deepcopy(shot) for step, shot in enumerate(self.played()) if step in wanted]

    @property
    def by_cell(self):
        """What each press of the forward button shows, from the first turn to the last."""
        return self.shots(self.data["stops"].get("cell", [])[2:-1])

    @property
    def by_line(self):
        return self.shots(range(self.last + 1))

    @property
    def ending(self):
        return self.shots([self.last])[0]

    def apply(self, shot, kind, *details):
        match kind, details:
            case "say", (text,):
                shot.sentence = self.text(text)
            case "at", (pointer, cell):
                shot.pointers[pointer] = self.cell(cell)
            case "mark", (layer, cell, 1):
                shot.layers[layer].add(self.cell(cell))
            case "mark", (layer, cell, 0):
                shot.layers[layer].discard(self.cell(cell))
            case "face", (cell, text):
                shot.faces[self.cell(cell)] = self.text(text)
            case "label", (cell, text):
                shot.labels[self.cell(cell)] = self.text(text)
            case "ring", (cell, -1):
                del shot.rings[self.cell(cell)]
            case "ring", (cell, number):
                shot.rings[self.cell(cell)] = number
            case "list", (panel, at, gone, *texts):
                chips = shot.panels[self.data["panels"][panel]["name"]]
                assert at + gone <= len(chips)
                chips[at : at + gone] = map(self.text, texts)
            case "print", (text,):
                shot.printed += self.text(text)
            case "end", (panel,):
                shot.ended.add(self.data["panels"][panel]["name"])
            case "pass", (panel, at):
                name = self.data["panels"][panel]["name"]
                shot.passed[name].append(shot.panels[name][at])
            case "call", ():
                shot.calls.append({})
            case "back", ():
                shot.calls.pop()
            case "set", (name, value):
                shot.calls[-1][self.text(name)] = self.text(value)
            case _:
                raise AssertionError(f"no such change: {kind} {details}")


def played(code, *args, **options):
    """The film of the last function in this code, on a field and a start, or with args=."""
    return Played(scene(msw.trace(define(code), *args, **options)))
