# The public names. lazy_loader reads this file, and imports each when it is first used.

from .board.console import i358 as i358
from .board.play import play as play
from .checker.exercise import Exercise as Exercise
from .checker.exercise import Mistake as Mistake
from .checker.grids import grids as grids
from .common.language import language as language
from .course.by_name import check as check
from .course.by_name import watch as watch
from .course.hand_in.hand_in import hand_in as hand_in
from .engine.field import Field as Field
from .engine.game import Game as Game
from .running.handlers import guarded as guarded
from .stepper.trace import trace as trace
