"""Digits and a few letters, as pen strokes. A browser draws hundreds of these far faster than it sets type."""

LETTER_STEP, LETTER_WIDTH, LETTER_HEIGHT = 9, 6, 10
# Each starts from the top left of a letter's box.
STROKES = {
    "0": "m3 0c-4 0-4 10 0 10s4-10 0-10z",
    "1": "m1.4 1.6 2-1.6v10",
    "2": "m.3 2c.7-3 5.4-2.6 5.4.6c0 2.2-3 4-5.4 7.4h5.7",
    "3": "m.5 1c2-1.8 5-1 5 1.3c0 1.6-1.4 2.3-3 2.3c2 0 3.3 1 3.3 2.6c0 3-4 3.4-5.6 1.7",
    "4": "m4.6 10v-10l-4.8 7h6.6",
    "5": "m5.4 0h-4.4l-.5 4.4c2.5-1.4 5.3-.3 5.3 2.5c0 3.3-4 3.7-5.6 2.1",
    "6": "m5 .4c-3-1.2-4.8 1.2-4.8 5c0 3 .9 4.6 2.9 4.6c3.6 0 3.8-6 0-6c-1.3 0-2.4.8-2.9 2",
    "7": "m.2 0h5.6l-3.6 10",
    "8": "m3 4.6c-3.3 0-3.3-4.6 0-4.6s3.3 4.6 0 4.6c-3.8 0-3.8 5.4 0 5.4s3.8-5.4 0-5.4z",
    "9": "m1 9.6c3 1.2 4.8-1.2 4.8-5c0-3-.9-4.6-2.9-4.6c-3.6 0-3.8 6 0 6c1.3 0 2.4-.8 2.9-2",
    "A": "m-.8 10 3.8-10 3.8 10m-6.3-2.8h5",
    "B": "m.5 4.7h2.3c3.3 0 3.3-4.7 0-4.7h-2.3v10h2.6c3.7 0 3.7-5.3-.3-5.3",
    "J": "m4.8 0v7c0 3.6-4.2 3.8-4.6 1",
    "Q": "m3 0c-5 0-5 10 0 10s5-10 0-10zm.4 7 3 4",
    "K": "m.2 0v10m5.8-10-5.8 5.4m2-1.8 4.2 6.4",
}


def can_letter(word: str) -> bool:
    return set(word) <= STROKES.keys()


def centred(word: str, x: float, y: float) -> str:
    width = LETTER_STEP * (len(word) - 1) + LETTER_WIDTH
    return lettering(word, x - width / 2, y - LETTER_HEIGHT / 2)


def lettering(word: str, left: float, top: float, step: float = LETTER_STEP) -> str:
    """A path's outline."""
    return "".join(f"M{left + step * place:z.1f} {top:z.1f}{STROKES[letter]}" for place, letter in enumerate(word))
