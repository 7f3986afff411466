"""What cards lie on, and what else is in view. `view` takes the table, where a card is about 1 wide, to the photo."""

import math

import cv2
import numpy as np

from .art import SIZE, Gallery
from .dice import Array, Dice
from .geometry import project, rectangle, shift, turn, zoom
from .paint import filled, mask, over, painted, shaded, stamp


def _stripes(dice: Dice, shape: tuple[int, ...], view: Array, pitch: float, width: float) -> Array:
    start = dice.uniform(0, pitch)
    return mask(shape, view, [rectangle(x, -7, x + width, 7) for x in np.arange(start - 7, 7, pitch)])


def surface(dice: Dice, gallery: Gallery, shape: tuple[int, ...], view: Array, scale: float) -> Array:
    kind = dice.weighted(
        {"wood": 8, "cloth": 3, "plain": 3, "white": 2, "stone": 2, "checks": 1, "tiles": 1, "printed": 1}
    )
    colour = dice.wooden() if kind == "wood" else dice.pale() if kind == "white" or dice.chance(0.3) else dice.colour()
    table = filled(shape, colour * (dice.uniform(0.4, 1) if kind != "white" else 1))
    angle = dice.angle() if dice.chance(0.5) else dice.randrange(2) * math.pi / 2
    laid = view @ turn(angle)
    fine = max(1.3, scale * dice.scale(0.01, 0.05))
    if kind == "wood":
        grain = [
            dice.noise(shape, it, dice.scale(5, 40), angle + math.pi / 2) * dice.uniform(0.02, 0.14)
            for it in (fine, 6 * fine)
        ]
        joints = _stripes(dice, shape, laid, dice.uniform(0.7, 3), dice.uniform(0.005, 0.03)) if dice.chance(0.4) else 0
        return shaded(table, (1 + grain[0] + grain[1]) * (1 - dice.uniform(0.3, 0.8) * joints))
    if kind == "cloth":
        folds = dice.noise(shape, scale * dice.uniform(0.3, 1.5), 3) * dice.uniform(0, 0.08)
        return shaded(table, 1 + folds + dice.noise(shape, fine, dice.scale(1, 3)) * dice.uniform(0.02, 0.14))
    if kind == "stone":
        for _ in range(2):
            table = over(
                painted(
                    np.clip(2 * dice.noise(shape, fine * dice.uniform(1, 4)) - dice.uniform(1, 3), 0, 0.8),
                    dice.colour(),
                ),
                table,
            )
    elif kind in ("checks", "tiles"):
        pitch = dice.scale(0.15, 1) if kind == "checks" else dice.scale(0.5, 3)
        width, ink = pitch / 2 if kind == "checks" else dice.uniform(0.01, 0.05), dice.colour()
        for way in (laid, laid @ turn(math.pi / 2)):
            table = over(painted(_stripes(dice, shape, way, pitch, width) * 0.5, ink), table)
    elif kind == "printed":
        work, size = gallery.work(dice) * dice.uniform(0.3, 1), dice.uniform(0.3, 1.2)
        for _ in range(24):
            stamp(work, view @ shift(dice.within(3), dice.within(3)) @ turn(dice.angle()) @ zoom(size / SIZE), table)
    return table


def _keys(dice: Dice, gallery: Gallery, rows: int, cols: int, is_chequered: bool) -> tuple[Array, list[Array]]:
    """A keyboard or a chessboard with squares of 32 pixels, and the place of each."""
    gap = 0 if is_chequered else dice.randint(1, 4)
    colours = [dice.dark(), dice.choice([dice.dark, dice.pale, dice.wooden])()]
    dice.shuffle(colours)
    layer = filled((32 * rows + 8, 32 * cols + 24), dice.choice(colours) * dice.uniform(0.3, 0.9))
    places = []
    for row in range(rows):
        for col in range(cols):
            left, top = 32 * col + (12 if is_chequered else 4 + row * 8 % 20), 32 * row + 4
            colour = colours[(row + col) % 2 if is_chequered else 1]
            key = np.full((32 - 2 * gap, 32 - 2 * gap), 0, np.uint8)
            if not is_chequered:
                cv2.putText(key, dice.choice("QWERTZ1234"), (7, 18), cv2.FONT_HERSHEY_SIMPLEX, 0.45, 255)
            layer[top + gap : top + 32 - gap, left + gap : left + 32 - gap] = over(
                painted(key / np.float32(255), 1 - colour), filled(key.shape, colour)
            )
            places.append(shift(left + 16, top + 16) @ zoom(32 - 2 * gap))
    for place in dice.sample(places, dice.randint(0, 5) * is_chequered):
        stamp(gallery.work(dice), place @ zoom(0.7 / SIZE) @ shift(-SIZE / 2, -SIZE / 2), layer)
    return layer, places


def thing(dice: Dice, gallery: Gallery, table: Array, view: Array, kind: str) -> list[Array]:
    """Draws something that is no card about the origin, and gives the views of the squares in it."""
    squares: list[Array] = []
    if kind == "figure":
        layer, size = gallery.figure(dice), dice.uniform(0.5, 2.5) / SIZE
    elif kind == "paper":
        layer = filled((64, dice.choice([64, 64, 90, 130])), dice.colour())
        for line in range(8, 56, dice.randint(5, 30)):
            layer[line, 6 : dice.randint(6, 58), :3] *= dice.uniform(0.3, 1)
        size, squares = dice.uniform(0.6, 2.2) / 64, [shift(32, 32) @ zoom(64)]
    else:
        is_chequered = kind == "chessboard"
        layer, squares = _keys(dice, gallery, 8 if is_chequered else 5, 8 if is_chequered else 14, is_chequered)
        size = dice.scale(0.3 if is_chequered else 0.15, 0.6) / 32
    place = view @ zoom(size) @ shift(-layer.shape[1] / 2, -layer.shape[0] / 2)
    stamp(layer, place, table)
    return [place @ it for it in squares]


def clutter(dice: Dice, gallery: Gallery, table: Array, view: Array, clear: float) -> list[Array]:
    """Things at about `clear` from the middle, and perhaps the table's edge."""
    squares = []
    if dice.chance(0.4):
        beyond = project(
            turn(dice.randrange(4) * math.pi / 2 + dice.within(0.2)),
            rectangle(-7, clear * dice.uniform(0.8, 1.1), 7, 7),
        )
        table[:] = over(painted(mask(table.shape, view, [beyond]), dice.choice([dice.dark, dice.colour])()), table)
    for _ in range(dice.randint(1, 4)):
        place = turn(dice.randrange(4) * math.pi / 2) @ shift(dice.within(clear), clear + dice.uniform(0.4, 1.2))
        kind = dice.weighted({"figure": 4, "paper": 2, "keyboard": 1.5})
        squares += thing(dice, gallery, table, view @ place @ turn(dice.within(0.4)), kind)
    return squares
