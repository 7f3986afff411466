"""Boards, and the labels of a box. "+1" meets "-1", and "1" meets its like."""

import math
from collections import Counter
from functools import cache

import numpy as np

from .dice import Array, Dice
from .geometry import across, at_side, inradius, shift

# For each number of sides, the boards and how common they are.
BOARDS: dict[int, dict[tuple[int, int], float]] = {
    3: {(4, 1): 1, (9, 1): 6, (16, 1): 4, (6, 1): 1, (24, 1): 1},
    4: {(2, 2): 2, (2, 3): 2, (3, 3): 40, (3, 4): 2, (4, 4): 8, (5, 5): 0.7, (6, 6): 0.3},
    6: {(7, 1): 12, (19, 1): 1},
}


def mate(label: str) -> str:
    return label.translate(str.maketrans("+-", "-+"))


@cache
def cells(sides: int, rows: int, cols: int) -> list[Array]:
    """Where each card of a finished board lies. Other shapes than squares give their number as `rows`."""
    if sides == 4:
        return [shift(col - (cols - 1) / 2, row - (rows - 1) / 2) for row in range(rows) for col in range(cols)]
    lattice = {(0.0, 0.0): np.eye(3)}
    for _ in range(6 if sides == 3 else 2):
        for cell in list(lattice.values()):
            for side in range(sides):
                beside = cell @ across(sides, side)
                lattice.setdefault(_spot(beside), beside)
    # A board is the cells nearest to the middle of a cell, or to a corner, by the measure of its own outline.
    is_triangle = sides == 3 and math.isqrt(rows) ** 2 == rows
    centre = np.array([-0.5, -inradius(3)] if sides == 3 and rows % 3 == 0 else [0, 0])
    angles = np.arange(3) * math.tau / 3 if is_triangle else np.arange(6) * math.tau / 6
    normals = np.stack([np.sin(angles), np.cos(angles) * (1 if rows == 4 else -1)], 1)
    nearest = sorted(lattice.values(), key=lambda cell: (normals @ (cell[:2, 2] - centre)).max())
    return [shift(*-centre) @ cell for cell in nearest[:rows]]


def _spot(place: Array) -> tuple[float, float]:
    return round(float(place[0, 2]) + 1e-4, 2), round(float(place[1, 2]) + 1e-4, 2)


def seams(sides: int, board: list[Array]) -> list[list[tuple[int, int]]]:
    """The cell and the side on each side of every seam. An outer side stands alone."""
    meeting: dict[tuple[float, float], list[tuple[int, int]]] = {}
    for cell, place in enumerate(board):
        for side in range(sides):
            meeting.setdefault(_spot(place @ at_side(sides, side)), []).append((cell, side))
    return list(meeting.values())


def solved(dice: Dice, sides: int, board: list[Array], labels: list[str]) -> list[list[str]]:
    """Pieces as they lie in a solution. Most makers use their pictures about equally, and many once on each card."""
    evenness, repeats = dice.choice([0.2, 0.6, 1]), dice.choice([0.002, 0.2, 1])
    pieces = [[""] * sides for _ in board]
    used = Counter[str]()
    for seam in seams(sides, board):
        shown = [label.lstrip("+-") for cell, _ in seam for label in pieces[cell]]
        weights = {it: math.exp(-evenness * used[it]) * repeats ** shown.count(it.lstrip("+-")) for it in labels}
        label = dice.weighted(weights)
        for (cell, side), each in zip(seam, [label, mate(label)], strict=False):
            pieces[cell][side] = each
            used[each] += 1
    return pieces
