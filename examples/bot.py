"""A Minesweeper bot that reasons from one clue at a time. Run: demine bench --exec "python3 bot.py" """
import json
import sys

COVERED = -1


def neighbours(cell, width, height):
    row, column = divmod(cell, width)
    return {r * width + c
            for r in range(max(row - 1, 0), min(row + 2, height))
            for c in range(max(column - 1, 0), min(column + 2, width))} - {cell}


def choose(width, height, cells):
    covered = {cell for cell, clue in enumerate(cells) if clue == COVERED}
    clues = [(clue, neighbours(cell, width, height) & covered) for cell, clue in enumerate(cells) if clue > 0]
    mines, safe = set(), set()
    for clue, around in clues:
        if len(around) == clue:  # The clue needs all its covered neighbours, so they are mines.
            mines |= around
    for clue, around in clues:
        if len(around & mines) == clue:  # The clue has all its mines, so its other neighbours are safe.
            safe |= around - mines
    return sorted(safe) or [min(covered - mines)]  # With nothing proven, guess. Start improving here.


for line in sys.stdin:
    position = json.loads(line)
    answer = choose(position["width"], position["height"], position["cells"])
    print(json.dumps(answer), flush=True)  # Without the flush, Demine would never see the answer.
