"""Whose work a file is.

Moodle's and Canvas's names say who it is. In a Teams export, `Submitted files` is the class.
Otherwise each entry at the top is one student.
"""

import re
from dataclasses import dataclass, field

from msw.classroom.grading.files import Found, Route
from msw.common.language import without_accents

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)")
_CANVAS = re.compile(  # but for a name with a date after it
    r"(?P<name>[^_]+)(_LATE)?_(?!20\d\d_\d\d?_\d\d?\D)(?P<id>[1-9]\d*)_"
    r"(?P<file>[1-9]\d*_|(?=(text|link)\.html$))(?P<rest>.+)",
    re.IGNORECASE,
)
_CANVAS_ANONYMOUS = re.compile(
    r"(?P<name>anon)(_LATE)?_(?P<id>[^\W_]+)_(?P<file>\d+_)?(?P<rest>.+)"
)
_SUBMITTED, _NOT_SUBMITTED = "submitted files", "working files"
_SPREADSHEET = re.compile(r".*\.(csv|xlsx?|xlsm|ods|numbers)", re.IGNORECASE)
_ENDING = re.compile(
    r"(?<=.)(\.(ipynb|json|pyw?|zip|txt|pdf|docx?|jpe?g|png|rar|7z))+$", re.IGNORECASE
)
_COUNTER = re.compile(r" ?\((\d+)\)|^(?:Version|Verzió) (\d+)$")


@dataclass(frozen=True)
class SentFile:
    found: Found
    own_route: Route  # as the student had it, with nothing that Moodle or Canvas has added
    upload: int = 0  # Canvas numbers them in order

    @property
    def name(self) -> str:
        return "/".join(self.own_route)

    @property
    def stem(self) -> str:
        """With no counter and no ending."""
        return _ENDING.sub("", self.without_counters[-1])

    @property
    def without_counters(self) -> Route:
        route = tuple(_COUNTER.sub("", step) for step in self.own_route)
        if self.upload:  # Canvas adds -1 to the name of a file that is sent again
            return (*route[:-1], re.sub(r"-\d+(?=\.\w+$)", "", route[-1]))
        return route

    @property
    def counters(self) -> list[int]:
        """They are larger for the later of two copies."""
        matches = [_COUNTER.search(step) for step in self.own_route]
        return [self.upload, *(int(max(match.groups(""))) if match else 0 for match in matches)]


@dataclass
class Student:
    name: str
    id: str = ""
    is_from_moodle: bool = False
    files: list[SentFile] = field(default_factory=list)


def students_of(found: list[Found], *, is_a_zip: bool) -> list[Student]:
    """In alphabetical order. The routes begin with the name of what is graded."""
    students: dict[tuple[str, str], Student] = {}
    for file in _of_the_class(found, is_a_zip=is_a_zip):
        student, sent = _owner_of(file)
        students.setdefault((student.name, student.id), student).files.append(sent)
    # Ádám belongs among the As, and not after Zoltán.
    return sorted(
        students.values(), key=lambda each: (without_accents(each.name).casefold(), each.id)
    )


def left_out(found: list[Found], students: list[Student]) -> list[str]:
    """What is nobody's work, such as the teacher's spreadsheet."""
    taken = {sent.found.read for student in students for sent in student.files}
    names = []
    for file in found:
        if not_submitted := _after(file.route, _NOT_SUBMITTED):
            names.append(f"Working files/{not_submitted[0]}")
        elif file.read not in taken:
            names.append("/".join(file.route[1:]))
    return list(dict.fromkeys(names))


def _of_the_class(found: list[Found], *, is_a_zip: bool) -> list[Found]:
    """With routes from the top of the class. A zip that holds just one folder stands for that."""
    if any(_after(file.route, _SUBMITTED) for file in found):
        routes = [_after(file.route, _SUBMITTED) for file in found]
    else:
        routes = [file.route[1:] or file.route for file in found]
        is_one_folder = len({route[0] for route in routes}) == 1 and min(map(len, routes)) > 1
        if is_a_zip and is_one_folder and not _MOODLE.match(routes[0][0]):
            routes = [route[1:] for route in routes]
    kept = []
    for file, route in zip(found, routes, strict=True):
        is_the_teachers = (
            len(route) == 1 and _SPREADSHEET.fullmatch(route[0]) and not _sent_by(route[0])
        )
        if route and not is_the_teachers and not _after(file.route, _NOT_SUBMITTED):
            kept.append(Found(route, file.read))
    return kept


def _after(route: Route, folder: str) -> Route:
    """What follows the folder of that name, if there is one."""
    names = [_ENDING.sub("", step).lower() for step in route]
    return route[names.index(folder) + 1 :] if folder in names else ()


def _owner_of(file: Found) -> tuple[Student, SentFile]:
    route = file.route
    for depth, step in enumerate(route):
        is_at_the_top = depth == 0 or route[depth - 1].lower().startswith("submissions")
        if match := (_sent_by(step) if is_at_the_top else _MOODLE.fullmatch(step)):
            own_route = tuple(filter(None, [match["rest"], *route[depth + 1 :]])) or (step,)
            upload = int((match.groupdict().get("file") or "0_")[:-1])
            student = Student(match["name"], match["id"], is_from_moodle=match.re is _MOODLE)
            return student, SentFile(file, own_route, upload)
    name = _COUNTER.sub("", _ENDING.sub("", route[0])) or route[0]
    return Student(name), SentFile(file, route)


def _sent_by(name: str) -> re.Match[str] | None:
    return _MOODLE.fullmatch(name) or _CANVAS_ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)
