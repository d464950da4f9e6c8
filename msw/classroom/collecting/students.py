"""Tells which files one student sent.

Moodle and Teams say so in their names. Elsewhere a folder or a zip is one student's, unless it
looks like a group's. In doubt, files are kept apart: a page must not show another's work.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msw.classroom.collecting.found import FileKind, Found, Place, composed, kind_of, without_ending
from msw.classroom.collecting.reading import NoCode, read_work
from msw.classroom.lessons import shipped

_MOODLE = re.compile(r"(?P<student>(?P<name>.+?)_\d+)_assignsubmission_")
_TEAMS_FOLDERS = ("submitted files", "working files")
_TEAMS_VERSION = re.compile(r"^Version \d+$")
_JUPYTER_COPY = re.compile(r"-Copy\d+$")
_CLASSROOM_NAME = re.compile(r".* - (.+)")
_DEF_LINE = re.compile(r"^def +(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class _Owner:
    name: str  # short, and two students may share it
    full_name: str  # no two share it


def by_student(found: list[Found], top: str) -> dict[str, list[Found]]:
    """The files under their students' names. `top` is the name of the folder that is graded."""
    files: dict[_Owner, list[Found]] = defaultdict(list)
    unnamed = []
    exports = _teams_exports([(top, *file.place) for file in found])
    for file in found:
        student = _named_by_moodle(file.place) or _named_by_teams((top, *file.place), exports)
        if student:
            files[student].append(file)
        else:
            unnamed.append(file)
    for student, theirs in _by_folder(unnamed).items():
        files[student] += theirs
    names = _distinct_names(list(files))
    return dict(zip(names, files.values(), strict=True))


def _named_by_moodle(place: Place) -> _Owner | None:
    """Name_12345_assignsubmission_file is a folder, or the start of a file's name."""
    for step in place:
        if match := _MOODLE.match(step):
            return _Owner(match["name"], match["student"])
    return None


def _teams_exports(places: list[Place]) -> set[Place]:
    """The folders that hold Submitted files/Name/Assignment/Version 1/."""
    exports = set()
    for place in places:
        for depth, step in enumerate(place[:-3]):
            if _is_teams_folder(step) and _TEAMS_VERSION.match(place[depth + 3]):
                exports.add(place[:depth])
    return exports


def _named_by_teams(place: Place, exports: set[Place]) -> _Owner | None:
    for depth, step in enumerate(place[:-1]):
        if place[:depth] in exports and _is_teams_folder(step):
            name = place[depth + 1]
            return _Owner(name, "/".join([*place[1:depth], name]))
    return None


def _is_teams_folder(name: str) -> bool:
    return without_ending(name).lower() in _TEAMS_FOLDERS


def _by_folder(found: list[Found]) -> dict[_Owner, list[Found]]:
    wrappers = _count_wrappers(found)
    if wrappers > 0 and _is_plainly_one_students(found, wrappers):
        wrappers -= 1
        groups = {found[0].place[: wrappers + 1]: found}
    else:
        groups = _divide(found, wrappers)
    students = {}
    for place, files in groups.items():
        name = without_ending("/".join(place[wrappers:]))
        students[_Owner(name, "/".join(place))] = files
    return students


def _count_wrappers(found: list[Found]) -> int:
    """How many folders and zips are around everything."""
    depth = 0
    while len(_entries(found, depth)) == 1 and len(found[0].place) > depth + 1:
        depth += 1
    return depth


def _is_plainly_one_students(found: list[Found], depth: int) -> bool:
    """A folder that stands alone is the class's, unless it has one file or the lessons as given."""
    if len(found) == 1:  # an empty folder or a damaged zip bears the student's name itself
        return kind_of(found[0].place[-1]) not in (FileKind.OTHER, FileKind.ZIP)
    work = [file.place[depth:] for file in found if file.path]
    has_folders = any(len(file.place) > depth + 1 for file in found)
    return bool(work) and not has_folders and all(place[0] in _lesson_names() for place in work)


def _divide(found: list[Found], depth: int) -> dict[Place, list[Found]]:
    """The files of a group, under the place of each student's own folder or file."""
    students = {}
    for files in _entries(found, depth).values():
        if len(files) > 1 and _is_a_groups(files, depth + 1):
            students.update(_divide(files, depth + 1))
        else:
            students[files[0].place[: depth + 1]] = files
    return students


def _entries(found: list[Found], depth: int) -> dict[str, list[Found]]:
    """The files of a folder, under the name of the entry that each is, or is in."""
    entries = defaultdict(list)
    for file in found:
        entries[file.place[depth]].append(file)
    return entries


def _is_a_groups(found: list[Found], depth: int) -> bool:
    """Whether anything in a folder suggests that more than one student filled it."""
    folders = set()
    signatures = set()
    holders: dict[str, set[str]] = defaultdict(set)  # for each task, the files that hold it
    for file in found:
        if file.path is None:
            continue
        *inner, name = [_without_version(step) for step in file.place[depth:]]
        folders.add(tuple(inner))
        signatures.update(_CLASSROOM_NAME.findall(name))
        for task in _tasks_in(file.path):
            holders[task].add("/".join([*inner, name]))
    has_a_task_twice = any(len(files) > 1 for files in holders.values())
    return has_a_task_twice or len(signatures) > 1 or _branch_apart(folders)


def _without_version(name: str) -> str:
    """The same name for each version that Teams or Jupyter keeps of one student's work."""
    name = _JUPYTER_COPY.sub("", without_ending(name))
    return _TEAMS_VERSION.sub("Version", name)


def _branch_apart(folders: set[Place]) -> bool:
    """Whether two of the folders stand side by side, and not one inside the other."""
    deepest = max(folders, key=len, default=())
    return any(deepest[: len(folder)] != folder for folder in folders)


def _tasks_in(path: Path) -> set[str]:
    """What the file was written for. One student hands in each task once."""
    try:
        work = read_work(path)
    except NoCode:
        return set()
    if work.is_program:  # it repeats the functions of the notebook that it was made from
        return {f"program: {name}" for name in _DEF_LINE.findall(work.cells[0].source)}
    asked = {name for cell in work.cells for name in cell.exercises}
    defined = {name for cell in work.cells for name in _DEF_LINE.findall(cell.source)}
    own_cells = {cell.source for cell in work.cells[1:] if cell.source}  # all lessons start alike
    return asked or defined or own_cells


@cache
def _lesson_names() -> set[str]:
    return {lesson.name for lesson in shipped()}


def _distinct_names(students: list[_Owner]) -> list[str]:
    """Each student's short name, or the full one where that is needed to tell two apart."""
    bearers = Counter(composed(student.name) for student in students)
    names: list[str] = []
    for student in students:
        name = composed(student.name)
        if bearers[name] > 1:
            name = composed(student.full_name)
        while name in names:
            name += "+"
        names.append(name)
    return names
