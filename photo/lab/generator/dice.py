"""Seeded chance: numbers, colours and noise."""

import colorsys
import math
import random
from collections.abc import Mapping
from typing import TypeVar

import cv2
import numpy as np

Array = np.ndarray
T = TypeVar("T")

_NOISE = cv2.GaussianBlur(np.random.default_rng(0).standard_normal((512, 512), np.float32), (0, 0), 1.2)
_NOISE /= _NOISE.std()


class Dice(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def within(self, most: float) -> float:
        return self.uniform(-most, most)

    def scale(self, low: float, high: float) -> float:
        """Even on a logarithmic scale."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def angle(self) -> float:
        return self.uniform(0, math.tau)

    def hsv(self, hue: tuple[float, float], saturation: tuple[float, float], value: tuple[float, float]) -> Array:
        rgb = colorsys.hsv_to_rgb(self.uniform(*hue) % 1, self.uniform(*saturation), self.uniform(*value))
        return np.array(rgb, np.float32)

    def vivid(self) -> Array:
        return self.hsv((0, 1), (0.55, 1), (0.5, 1))

    def pale(self) -> Array:
        return self.hsv((0, 1), (0, 0.2), (0.8, 1))

    def dark(self) -> Array:
        return self.hsv((0, 1), (0, 0.6), (0.03, 0.25))

    def wooden(self) -> Array:
        return self.hsv((0.03, 0.12), (0.2, 0.8), (0.25, 0.92))

    def colour(self) -> Array:
        return self.weighted({self.vivid: 5, self.pale: 2, self.dark: 1, self.wooden: 1})()

    def paints(self, count: int) -> list[Array]:
        """Colours that a maker could use side by side, though some are as near as red and orange."""
        apart = self.uniform(0.25, 0.55)
        paints: list[Array] = []
        while len(paints) < count:
            paint = self.vivid() if self.chance(0.8) else self.colour()
            if all(np.linalg.norm(paint - other) > apart for other in paints):
                paints.append(paint)
            apart = max(0.25, apart * 0.99)
        return paints

    def noise(self, shape: tuple[int, ...], grain: float, stretch: float = 1, angle: float | None = None) -> Array:
        """Of unit variance, in blots about `grain` pixels wide and `stretch` times as long."""
        angle = self.angle() if angle is None else angle
        cos, sin = 3 * math.cos(angle) / grain, 3 * math.sin(angle) / grain
        view = np.array([[cos / stretch, sin / stretch, self.uniform(0, 512)], [-sin, cos, self.uniform(0, 512)]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(_NOISE, view, (shape[1], shape[0]), flags=flags, borderMode=cv2.BORDER_REFLECT_101)
