"""The course's own questions, by lesson."""

from cardmaths.homework.questions import on_shuffles, on_the_trick
from cardmaths.homework.questions.question import Kind

ALL = [each for strand in (on_shuffles, on_the_trick) for each in vars(strand).values() if isinstance(each, Kind)]
# Within a lesson they are in the order of their file. A seed's sheets depend on that order.
KINDS = {lesson: [kind for kind in ALL if kind.lesson == lesson] for lesson in sorted({kind.lesson for kind in ALL})}
