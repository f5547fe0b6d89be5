"""Whose notebook is whose, and what each answer is worth."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from cardmaths.folders import as_bytes, digest
from cardmaths.homework.batch import Batch, Student
from cardmaths.homework.handout.notebook import WRITE_HERE, Script, question_cell
from cardmaths.homework.marking.record import BLANK, TO_READ, Paper, Result
from cardmaths.homework.questions.answer_types import other_reading, read_answer
from cardmaths.homework.questions.asked import BY_HAND, Asked
from cardmaths.homework.roster.matching import other_name_in
from lessonkit.words import brief

LONGEST_WRITING = 20_000  # characters
Strays = list[tuple[str, str]]  # each file that is nobody's, and why


def collect(batch: Batch, scripts: Iterable[tuple[str, Script | str]]) -> tuple[dict[int, list[Paper]], Strays]:
    """The papers, by sheet."""
    students, other_name = {batch.label(student): student for student in batch.students}, other_name_in(batch.students)
    papers, strays = defaultdict(list), []
    for file, script in scripts:
        if isinstance(script, str):
            strays.append((file, script))
        elif not script.labels:
            strays.append((file, "has no sheet number, so it may be some other notebook"))
        elif len(script.labels) > 1:
            strays.append((file, f"has more than one sheet number: {' and '.join(sorted(script.labels)[:3])}"))
        elif (label := min(script.labels)) not in students:
            strays.append((file, f"is sheet {label}, which is not of this batch"))
        else:
            owner = students[label]
            papers[owner.sheet].append(_paper(owner, file, script, other_name(file, owner)))
    return papers, strays


def _paper(student: Student, file: str, script: Script, named_for: str) -> Paper:
    questions = dict(enumerate(student.questions, 1))
    unasked = [
        f"answer_{number} = {brief(typed.texts[0])}"
        for number, typed in script.answers.items()
        if number not in questions and typed.texts
    ]
    remark = f"It also has {', '.join(unasked[:3])}, which no question asks for." if unasked else ""
    results = [_result(number, question, script, bool(unasked)) for number, question in questions.items()]
    return Paper(file, script.digest, results, sum(result.mark == "1" for result in results), named_for, remark)


def _result(number: int, question: Asked, script: Script, has_unasked: bool) -> Result:
    if question.form == BY_HAND:
        return _in_words(number, question, script)
    typed = script.answers.get(number)
    if typed is None:
        return Result("", "", "The answer's line is gone.")
    shown = " | ".join(dict.fromkeys(typed.texts[:5]))
    if typed.is_changed:
        return Result("", shown, "Code changes the answer.")
    if typed.texts:
        mark, doubt = judge(question, typed.texts)
        return Result(mark, shown, doubt)
    if beside := _added(script.writing.get(number, ""), question_cell(number, question)):
        return Result("", "", f"The answer's line is blank, but there is writing beside it: {brief(beside)}.")
    return Result("", "", "The answer's line is blank, but another answer has no question.") if has_unasked else BLANK


def _in_words(number: int, question: Asked, script: Script) -> Result:
    """All that the student has written under the question, or in its cell."""
    if number not in script.cells:
        return Result("", "", "The question and its answer's cell are gone.")
    ours = question_cell(number, question)
    theirs = (cell.removeprefix(ours).replace(WRITE_HERE, "").strip() for cell in script.cells[number])
    writing = "\n\n".join(filter(None, theirs))
    if len(writing) > LONGEST_WRITING:
        writing = f"{writing[:LONGEST_WRITING]}\n(See the notebook for the rest, {digest(as_bytes(writing))[:6]}.)"
    if writing:
        return Result("", writing, TO_READ)
    return (
        Result("", "", "Its cell is empty, but an answer's line has its number.") if number in script.answers else BLANK
    )


def _added(writing: str, ours: str) -> str:
    """The words that we did not put there."""
    unmet, added = Counter(ours.split()), []
    for word in writing.split():
        unmet[word] -= 1
        if unmet[word] < 0:
            added.append(word)
    return " ".join(added)


def judge(question: Asked, texts: list[str]) -> tuple[str, str]:
    """The mark; or none, and the reason."""
    try:
        answers = {read_answer(question.form, text) for text in texts}
    except ValueError as error:
        return "", str(error)
    if len(answers) > 1:
        return "", "There is more than one answer."
    if answers & set(question.right):
        return "1", ""
    doubt = other_reading(question.form, texts[0], question.right)
    return "" if doubt else "0", doubt
