"""Which of a student's papers counts: the latest that is filled in. One that was seen before never displaces it."""

from pathlib import PurePosixPath

from cardmaths.homework.marking.record import History, Paper

HOW_TO_CHOOSE = "give `mark` that notebook alone"


def hand_in(history: History, papers: list[Paper], chosen: bool) -> list[str]:
    """Take in an upload's papers for one sheet, or the one that the lecturer has `chosen`. Gives any news."""
    known = len(history.papers)
    places = {_place_of(history, paper): paper for paper in papers}
    filled = [place for place, paper in places.items() if any(paper.answers())]
    candidates = filled if chosen else [place for place in filled if place in _waiting(history)]
    if len({places[place].answers() for place in candidates}) == 1:
        _count(history, candidates)
    if not history.counted or history.counting() in places:
        return []
    news = []
    for place, paper in places.items():
        if place >= known and place not in filled:
            news.append(f"The earlier marks stand, since {paper.file} has nothing filled in.")
        elif place in history.counted and history.papers[place].digest != paper.digest:
            news.append(f"{paper.file} has the answers of an earlier try. If it should count, {HOW_TO_CHOOSE}.")
    return news


def _place_of(history: History, paper: Paper) -> int:
    for place, seen in enumerate(history.papers):
        if _is_the_same(seen, paper):
            # The marks are taken afresh, in case this release reads an answer better.
            history.papers[place] = paper._replace(file=seen.file, digest=seen.digest or paper.digest)
            return place
    history.papers.append(paper)
    return len(history.papers) - 1


def _is_the_same(seen: Paper, paper: Paper) -> bool:
    """A second download may rename a file, and opening it in Jupyter may change its bytes."""
    if seen.digest and seen.named_for != paper.named_for:
        return False
    same_name = PurePosixPath(seen.file).name == PurePosixPath(paper.file).name
    if seen.digest:
        return seen.digest == paper.digest or (same_name and seen.answers() == paper.answers())
    if seen.results:  # what follows is from a record of format 1, which knows less
        return same_name and [each.typed for each in seen.results] == [each.typed for each in paper.results]
    return same_name and not seen.remark and seen.right == paper.right


def _waiting(history: History) -> list[int]:
    """The filled papers that have come since one was last counted. A classmate's file never rivals the owner's."""
    filled = [place for place, paper in enumerate(history.papers) if any(paper.answers())]
    own = [place for place in filled if not history.papers[place].named_for]
    return [place for place in own or filled if place >= history.weighed]


def _count(history: History, copies: list[int]) -> None:
    if history.counting() not in copies:
        history.counted.append(copies[0])
    history.weighed = len(history.papers)


def why_none_counts(history: History) -> str:
    if not history.papers:
        return "Missing: no readable notebook has this sheet's number."
    return rivals(history) or history.papers[-1].remark or "Nothing is filled in. Was it saved before it was handed in?"


def rivals(history: History) -> str:
    files = [history.papers[place].file for place in _waiting(history)]
    if not files:
        return ""
    return f"{len(files)} notebooks have different answers: {', '.join(files[:5])}. To choose one, {HOW_TO_CHOOSE}."


def borrowed(history: History) -> list[str]:
    """A line for each file that holds this sheet under a classmate's name."""
    return [
        f"{paper.file} holds this sheet, but is named for {paper.named_for}. "
        + ("Check whose work it is." if place == history.counting() else "It is not counted.")
        + " When that is dealt with, empty the row's notes."
        for place, paper in enumerate(history.papers)
        if paper.named_for and any(paper.answers())
    ]


def replacement(history: History) -> str:
    """Names the try that the paper which counts took the place of."""
    tries = [history.papers[place] for place in history.counted]
    replaced = [paper for paper in tries if paper.answers() != tries[-1].answers()]
    if not replaced:
        return ""
    return f"This has {tries[-1].right} right, and replaces {replaced[-1].file}, which had {replaced[-1].right}."
