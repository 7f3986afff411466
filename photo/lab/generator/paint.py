"""Drawing. A layer is RGBA from 0 to 1, multiplied by its alpha. The middle of the first pixel is at (0.5, 0.5)."""

from collections.abc import Iterable

import cv2
import numpy as np

from .dice import Array
from .geometry import project, shift


def mask(shape: tuple[int, ...], view: Array, outlines: Iterable[Array]) -> Array:
    """How much of each pixel lies within any of the outlines."""
    fine = np.zeros((2 * shape[0], 2 * shape[1]), np.uint8)
    for outline in outlines:
        points = np.clip(32 * project(view, outline) - 8, -1e6, 1e6)
        cv2.fillPoly(fine, [points.astype(np.int32)], 255, cv2.LINE_8, 4)
    return cv2.resize(fine, (shape[1], shape[0]), interpolation=cv2.INTER_AREA) * np.float32(1 / 255)


def painted(cover: Array, colour: Array) -> Array:
    return cv2.merge([cover * float(part) for part in colour] + [cover])


def filled(shape: tuple[int, ...], colour: Array) -> Array:
    return painted(np.ones(shape[:2], np.float32), colour)


def faded(layer: Array, cover: Array) -> Array:
    return layer * cv2.merge([cover] * 4)


def shaded(layer: Array, light: Array) -> Array:
    return layer * cv2.merge([light, light, light, np.ones_like(light)])


def over(top: Array, below: Array) -> Array:
    return top + faded(below, 1 - top[..., 3])


def blurred(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma) if sigma > 0.3 else image


def warped(image: Array, view: Array, shape: tuple[int, ...]) -> Array:
    """`view` takes the image's pixels to those of the result."""
    return cv2.warpPerspective(image, shift(-0.5, -0.5) @ view @ shift(0.5, 0.5), (shape[1], shape[0]))


def stamp(layer: Array, view: Array, onto: Array) -> None:
    """Lays a layer over a larger one, in place."""
    height, width = layer.shape[:2]
    rim = project(view, np.array([[0, 0], [width, 0], [width, height], [0, height]]))
    left, top = np.maximum(rim.min(0), 0).astype(int)
    right, bottom = np.minimum(rim.max(0) + 1, onto.shape[1::-1]).astype(int)
    if left < right and top < bottom:
        shrink = np.linalg.norm(rim[1] - rim[0]) / width
        part = onto[top:bottom, left:right]
        part[:] = over(warped(blurred(layer, 0.35 / shrink - 0.2), shift(-left, -top) @ view, part.shape), part)
