"""Maps between planes. A card is a regular polygon of side 1 about the origin, with side 0 on top and y down."""

import math
from functools import cache

import numpy as np

from .dice import Array


def inradius(sides: int) -> float:
    return 0.5 / math.tan(math.pi / sides)


def span(sides: int) -> float:
    """The side of a square that looks as large."""
    return {3: 0.8, 4: 1.0, 6: 1.75}[sides]


@cache
def corners(sides: int) -> Array:
    """Clockwise. Side k runs from corner k to the next."""
    angles = (np.arange(sides) - 0.5) * math.tau / sides
    return np.stack([np.sin(angles), -np.cos(angles)], 1) * 0.5 / math.sin(math.pi / sides)


def shift(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def turn(angle: float) -> Array:
    return np.array([[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]])


def zoom(x: float, y: float | None = None) -> Array:
    return np.diag([x, x if y is None else y, 1.0])


def project(view: Array, points: Array) -> Array:
    seen = points @ view[:, :2].T + view[:, 2]
    return seen[..., :2] / seen[..., 2:]


def at_side(sides: int, side: int) -> Array:
    """Onto the card from a side's own plane, where the origin is its middle and y points into the card."""
    return turn(side * math.tau / sides) @ shift(0, -inradius(sides))


def across(sides: int, side: int) -> Array:
    """Onto the card from the one that touches this side with its own side 0."""
    return at_side(sides, side) @ turn(math.pi) @ shift(0, inradius(sides))


def circle(x: float, y: float, radius: float) -> Array:
    angles = np.linspace(0, math.tau, 24, endpoint=False)
    return np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], 1)


def rectangle(left: float, top: float, right: float, bottom: float) -> Array:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
