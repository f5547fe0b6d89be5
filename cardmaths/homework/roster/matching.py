"""Who is who: in a later class list, among namesakes, and in the name of a returned file."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from cardmaths.homework.batch import Student
from cardmaths.homework.roster.columns import letters
from cardmaths.homework.roster.reading import Person

MOST_WORDS = 5  # of one name or ID, within a file's name
SHORTEST_ID = 4  # so that the 2 of "homework (2)" is nobody's


def sheets_of(people: list[Person], students: list[Student]) -> list[Student | None]:
    """The sheet that each person has already, if any. The surest evidence is used first."""
    by_id = {student.id: student for student in students if student.id}
    matched = [by_id.get(person.id) for person in people]
    claimed = {student.sheet for student in matched if student}
    by_name = defaultdict(list)
    for student in students:
        by_name[_name_in_any_order(student)].append(student)
    for is_the_same in (_share_an_id, _one_has_no_id):
        for place, person in enumerate(people):
            namesakes = (each for each in by_name[_name_in_any_order(person)] if each.sheet not in claimed)
            if found := matched[place] or next((each for each in namesakes if is_the_same(person, each)), None):
                matched[place] = found
                claimed.add(found.sheet)
    return matched


def _share_an_id(person: Person, student: Student) -> bool:
    """A spreadsheet may have dropped an ID's zeros, and another export may lead with another kind of ID."""
    return bool(_ids(person) & _ids(student))


def _one_has_no_id(person: Person, student: Student) -> bool:
    return not (person.id and student.id)


def _name_in_any_order(someone: Person | Student) -> tuple[str, ...]:
    """Lee, Sam is Sam Lee."""
    return tuple(sorted(someone.name.casefold().replace(",", " ").split()))


def _ids(someone: Person | Student) -> set[str]:
    return {each.casefold().lstrip("0") for each in (someone.id, *someone.other_ids) if each}


def hints(ids: Sequence[str]) -> list[str]:
    """Enough of each namesake's ID to tell them apart, and never more than half of it. Empty if that cannot be done.

    >>> hints(["00123", "00999"]), hints(["alee@example.org", "slee@example.org"])
    (['ID ends in 3', 'ID ends in 9'], ['email starts with a', 'email starts with s'])
    """
    for size in range(1, min((len(each) for each in ids if each), default=0) // 2 + 1):
        for hint in (_ending, _start):
            found = [hint(each, size) if each else "" for each in ids]
            if len(set(found)) == len(found) and not any(map(_gives_away, ids, [size] * len(ids))):
                return found
    return [""] * len(ids)


def _gives_away(whole: str, size: int) -> bool:
    """The rest of an email is the same for the whole class."""
    return "@" in whole and size > len(whole.partition("@")[0]) // 2


def _ending(whole: str, size: int) -> str:
    name, at, _ = whole.partition("@")
    return f"email has {name[-size:]} before the @" if at else f"ID ends in {whole[-size:]}"


def _start(whole: str, size: int) -> str:
    return f"{'email' if '@' in whole else 'ID'} starts with {whole[:size]}"


def other_name_in(students: list[Student]) -> Callable[[str, Student], str]:
    """Gives a function of a file's name and its sheet's owner: the classmate that it is named for instead, if any."""
    known_as = defaultdict(list)
    for student in students:
        for spelling in _spellings(student):
            known_as[spelling].append(student)

    def other_name(file: str, owner: Student) -> str:
        words = _words(file.replace(owner.stem, " "))  # a borrowed notebook keeps the name that we gave it
        runs = (
            "".join(words[start : start + size]) for start in range(len(words)) for size in range(1, MOST_WORDS + 1)
        )
        named = [student for run in runs for student in known_as.get(run, [])]
        if not named or any(each.sheet == owner.sheet for each in named):
            return ""
        return f"their namesake, who has sheet {named[0].sheet}" if named[0].name == owner.name else named[0].name

    return other_name


def _spellings(student: Student) -> Iterator[str]:
    """Platforms run a name's words together, starting with the first name or the last."""
    words = _words(student.name)
    yield from ("".join(words[start:] + words[:start]) for start in range(len(words)))
    ids = (letters(each.partition("@")[0]) for each in (student.id, *student.other_ids))
    yield from (each for each in ids if len(each) >= SHORTEST_ID)


def _words(text: str) -> list[str]:
    return [word for word in map(letters, re.split(r"[-\s_./\\,()]+", text)) if word]
