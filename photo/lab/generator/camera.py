"""What light and a phone's camera make of a table."""

import cv2
import numpy as np

from .dice import Array, Dice
from .geometry import circle, rectangle, shift, turn, zoom
from .paint import blurred, mask

# Light is worked out on a grid that is so many times coarser.
COARSE = 6


def _tinted(grey: Array, colour: Array) -> Array:
    return cv2.merge([grey * float(part) for part in colour])


def _light(dice: Dice, shape: tuple[int, int], scale: float, faults: set[str]) -> Array:
    ys, xs = np.indices(shape, np.float32) / max(shape) - 0.5
    slope = 0.7 if "dim" in faults else 0.35
    light = np.exp(dice.within(slope) * xs + dice.within(slope) * ys - dice.uniform(0, slope) * (xs**2 + ys**2))
    cast = np.exp(np.array([1, 0, -1.3]) * dice.gauss(0.03, 0.1) + np.array([0, dice.gauss(0, 0.03), 0]))
    lit = _tinted(light * (dice.uniform(0.3, 0.6) if "dim" in faults else dice.uniform(0.75, 1.08)), cast)
    if "shadow" in faults:
        place = shift(dice.uniform(0, shape[1]), dice.uniform(0, shape[0])) @ turn(dice.angle()) @ zoom(scale)
        outline = rectangle(0, -dice.uniform(0.5, 5), 9, 5) if dice.chance(0.6) else circle(0, 0, dice.uniform(0.8, 2))
        shadow = blurred(mask(shape, place, [outline]), scale * dice.scale(0.02, 0.3))
        lit *= 1 - _tinted(
            shadow, dice.uniform(0.25, 0.6) * np.array([1, 1 - dice.uniform(0, 0.08), 1 - dice.uniform(-0.05, 0.25)])
        )
    return lit


def _glare(dice: Dice, gloss: Array, scale: float) -> Array:
    height, width = gloss.shape
    ys, xs = np.indices((height // COARSE, width // COARSE), np.float32) * COARSE
    veil = np.zeros_like(xs)
    for _ in range(dice.randint(1, 2)):
        x, y = dice.uniform(0.15, 0.85) * width, dice.uniform(0.15, 0.85) * height
        far = ((xs - x) / (scale * dice.scale(0.15, 0.7))) ** 2 + ((ys - y) / (scale * dice.scale(0.15, 0.7))) ** 2
        veil += dice.uniform(0.4, 1.2) * np.exp(-far) + dice.uniform(0, 0.25) * np.exp(-far / 5)
    sparkle = 1 + dice.uniform(0, 0.3) * dice.noise(gloss.shape, max(1.3, 0.02 * scale))
    return np.clip(cv2.resize(veil, (width, height)) * gloss * sparkle, 0, 1)


def shoot(dice: Dice, table: Array, gloss: Array, scale: float, faults: set[str]) -> bytes:
    """A JPEG. `gloss` says how much each pixel mirrors a lamp, and `scale` is the width of a card in pixels."""
    height, width = gloss.shape
    light = _light(dice, (height // COARSE, width // COARSE), scale / COARSE, faults)
    image = cv2.cvtColor(table, cv2.COLOR_RGBA2RGB) * cv2.resize(light, (width, height))
    # A camera makes up for much of a dark scene.
    image *= max(1, 0.4 / max(cv2.mean(image))) ** 0.6
    if "glare" in faults:
        image += (1.05 - image) * _tinted(_glare(dice, gloss, scale), 1 - 0.15 * dice.random() * np.array([0, 0.3, 1]))
    image = blurred(image, scale * (dice.uniform(0.01, 0.022) if "blur" in faults else dice.uniform(0, 0.007)))
    vividness, haze = dice.uniform(0.7, 1.15), dice.uniform(0, 0.08)
    grain = dice.noise(gloss.shape, dice.uniform(1, 2)) * dice.uniform(0.002, 0.025 if "dim" in faults else 0.012)
    colours = np.c_[(vividness * np.eye(3) + (1 - vividness) / 3) * (1 - haze), np.ones(3)]
    image = cv2.transform(cv2.merge([*cv2.split(image), grain + haze]), colours[::-1].astype(np.float32))
    pixels = cv2.convertScaleAbs(np.maximum(image, 0), alpha=255)
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(65, 95)])[1].tobytes()
