"""Cuts what the networks see out of a photo, as `photo/src/photo.rs` does, from outlines that are a little wrong."""

import math
from dataclasses import replace

import cv2
import numpy as np

from generator.dice import Array, Dice
from generator.geometry import project, shift, span, zoom
from generator.scene import Card, Scene

BACKDROP = (128, 128, 128)


class Photo:
    def __init__(self, pixels: Array) -> None:
        self.levels = [pixels]
        while min(self.levels[-1].shape[:2]) >= 16:
            last = self.levels[-1]
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            self.levels.append(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))

    def straighten(self, view: Array, width: int, height: int) -> Array:
        """`view` takes the unit square to the photo."""
        a, b, c, d = project(view, np.array([[0, 0], [1, 0], [1, 1], [0, 1]]))
        area = abs((c - a)[0] * (d - b)[1] - (c - a)[1] * (d - b)[0]) / 2
        level = min(max(0, int(math.log2(1.1 * math.sqrt(area / (width * height)) + 1e-9))), len(self.levels) - 1)
        onto = shift(-0.5, -0.5) @ zoom(0.5**level) @ view @ zoom(1 / width, 1 / height) @ shift(0.5, 0.5)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(self.levels[level], onto, (width, height), flags=flags, borderValue=BACKDROP)


def retaken(dice: Dice, scene: Scene) -> tuple[list[Photo], list[Card], list[Array]]:
    """The scene's photos, cards and decoys, perhaps in a mirror and in other colours."""
    channels = dice.sample(range(3), 3) if dice.chance(0.3) else [2, 1, 0]
    planes = [cv2.split(cv2.imdecode(np.frombuffer(it, np.uint8), cv2.IMREAD_COLOR)) for it in scene.images]
    images = [cv2.merge([it[channel] for channel in channels]) for it in planes]
    if dice.chance(0.5):
        return [Photo(it) for it in images], scene.cards, scene.decoys

    def mirrored(image: int, view: Array) -> Array:
        return shift(images[image].shape[1], 0) @ zoom(-1, 1) @ view @ zoom(-1, 1)

    cards = [
        replace(it, view=mirrored(it.image, it.view), labels=it.labels[:1] + it.labels[:0:-1]) for it in scene.cards
    ]
    return [Photo(cv2.flip(it, 1)) for it in images], cards, [mirrored(0, it) for it in scene.decoys]


def slipped(dice: Dice, sides: int, error: float) -> Array:
    """A map of the card's plane that moves each corner by about `error`, in widths of a card."""
    a, b, c, d, x, y, g, h = (dice.gauss(0, error) for _ in range(8))
    unit = span(sides)
    tilt = 0 if sides == 3 else 1.2 / unit
    return np.array(
        [
            [1 + a + 0.7 * c, 0.7 * d - b, 0.7 * unit * x],
            [b + 0.7 * d, 1 + a - 0.7 * c, 0.7 * unit * y],
            [tilt * g, tilt * h, 1],
        ]
    )
