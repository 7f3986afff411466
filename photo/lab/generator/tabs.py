"""The outlines of tabs. Each is a list of polygons that stands on y = 0 and reaches to about y = 1."""

import math
from collections.abc import Callable

import numpy as np

from .dice import Array, Dice
from .geometry import circle, rectangle, shift, zoom
from .paint import mask

Outline = list[Array]


def _mirrored(*points: tuple[float, float]) -> Array:
    """A polygon from its right half."""
    return np.array([*points, *[(-x, y) for x, y in reversed(points)]])


def _lobes(x: float, y: float, radius: float) -> Outline:
    return [circle(x, y, radius), circle(-x, y, radius)]


def _random(dice: Dice) -> Outline:
    heights = sorted(dice.uniform(0.15, 1) for _ in range(dice.randint(1, 4)))
    body = _mirrored((0.1, 0.15), *[(dice.uniform(0.1, 0.55), y) for y in heights], (dice.uniform(0, 0.2), 1))
    lobes = [
        _lobes(dice.uniform(0, 0.3), dice.uniform(0.4, 0.75), dice.uniform(0.18, 0.3))
        for _ in range(dice.randint(0, 2))
    ]
    return [body, *[it for pair in lobes for it in pair]]


def _blob(dice: Dice) -> Outline:
    angles = np.linspace(0, math.tau, 48, endpoint=False)
    radii = 0.42 + sum(dice.within(0.09) * np.cos(waves * angles) for waves in dice.sample(range(2, 7), 2))
    return [np.stack([radii * np.sin(angles), 0.56 + radii * np.cos(angles)], 1)]


def _suits(dice: Dice) -> list[Outline]:
    def near(value: float) -> float:
        return value * dice.uniform(0.87, 1.13)

    lobe, wide = near(0.26), near(0.23)
    return [
        [_mirrored((0.08, 0.12), (wide + 0.8 * lobe, 0.58), (0, 0.75)), *_lobes(wide, near(0.72), lobe)],
        [_mirrored((0, 0.05), (near(0.47), near(0.53)), (0, near(1)))],
        [
            _mirrored((0, 0.3), (wide + 0.8 * lobe, 0.6), (near(0.2), 0.84), (0, near(1))),
            *_lobes(0.9 * wide, near(0.45), lobe),
        ],
        [circle(0, near(0.74), lobe), circle(0, 0.45, 0.24), *_lobes(1.1 * wide, near(0.45), 0.95 * lobe)],
    ]


def _signs(dice: Dice) -> list[Outline]:
    wide, arm, low = dice.uniform(0.38, 0.55), dice.uniform(0.12, 0.2), dice.uniform(0.25, 0.45)
    return [
        [circle(0, 0.55, dice.uniform(0.38, 0.47))],
        [circle(0, 0.55, dice.uniform(0.4, 0.5))[1::3]],
        [rectangle(-arm, 0, arm, 1), rectangle(-wide, 0.55 - arm, wide, 0.55 + arm)],
        [_mirrored((wide, low), (0, 1))],
        [_mirrored((0.1, 0.1), (wide, 1 - low), (arm, 1 - low), (arm, 1))],
        [_mirrored((0.12, 0), (wide, 0.9))],
        [rectangle(-wide, 1 - low - 0.1, wide, 0.95), rectangle(-arm, 0, arm, 0.9)],
    ]


def _mutant(dice: Dice, outline: Outline) -> Outline:
    return [*outline, *_lobes(dice.uniform(0, 0.4), dice.uniform(0.3, 0.85), dice.uniform(0.13, 0.22))]


def _differ(one: Outline, other: Outline) -> bool:
    a, b = (mask((24, 24), zoom(20) @ shift(0.6, 0), it) for it in (one, other))
    return bool(np.abs(a - b).sum() > 0.11 * np.maximum(a, b).sum())


def outlines(dice: Dice, count: int) -> list[Outline]:
    """Card suits, plain signs or random shapes, of which many are nearly alike."""
    half = dice.uniform(0.1, 0.22)
    neck = rectangle(-half, -0.15, half, 0.45)
    families: dict[Callable[[Dice], list[Outline]], float] = {_suits: 3, _signs: 2, lambda _: []: 4}
    stock = dice.weighted(families)(dice)
    dice.shuffle(stock)
    chosen: list[Outline] = []
    while len(chosen) < count:
        if stock:
            outline = [neck, *stock.pop()]
        elif chosen and dice.chance(0.35):
            outline = _mutant(dice, dice.choice(chosen))
        else:
            outline = [neck, *dice.choice([_random, _blob])(dice)]
        if all(_differ(outline, other) for other in chosen):
            chosen.append(outline)
    return chosen
