"""The one style of every picture. The paper is opaque, so any theme can show it."""

PAPER, INK, GREY, FAINT = "#faf7f0", "#1d2433", "#5b6270", "#d9d4c7"
BLUE, ORANGE, RED, GREEN, PURPLE = "#0b62a4", "#c25400", "#c1121f", "#00785a", "#8a4f9e"
PALE_BLUE, PALE_ORANGE, GOLD = "#d5e7f6", "#fde3c8", "#ffd95e"
FONT = "DejaVu Sans, Verdana, sans-serif"
