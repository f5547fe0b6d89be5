"""What the command's flags must know about homework, apart, so that --help need import no more."""

MAX_SHEETS, LAST_LESSON = 1_000, 13
TITLE = "Shuffles and card tricks"
