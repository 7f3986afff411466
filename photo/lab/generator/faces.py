"""A box: the look that its cards share, and the face of each."""

import math

import cv2
import numpy as np

from . import tabs
from .art import SIZE, Gallery
from .dice import Array, Dice
from .geometry import at_side, circle, corners, inradius, project, shift, span, turn, zoom
from .marks import STYLES, Canvas, are_distinct, misprinted
from .paint import blurred, faded, filled, mask, over, painted, shaded, stamp, warped

MISPRINT = "+99"


def _busy(dice: Dice, gallery: Gallery, canvas: Canvas, count: int, sizes: tuple[float, float], spread: float) -> Array:
    """Small figures, strewn about the card's middle."""
    layer, works = canvas.blank(), [gallery.work(dice) for _ in range(dice.randint(1, 2))]
    for _ in range(count):
        place = shift(dice.within(spread), dice.within(spread)) @ turn(dice.angle()) @ zoom(dice.uniform(*sizes) / SIZE)
        stamp(dice.choice(works), canvas.view @ zoom(span(canvas.sides)) @ place @ shift(-SIZE / 2, -SIZE / 2), layer)
    return layer


def _moved(canvas: Canvas, layer: Array, move: Array) -> Array:
    return warped(layer, canvas.view @ move @ np.linalg.inv(canvas.view), canvas.shape)


def _streaked(dice: Dice, layer: Array, scale: float, strength: float, stretch: float) -> Array:
    return shaded(layer, 1 + strength * dice.noise(layer.shape, max(1.5, scale * dice.scale(0.015, 0.1)), stretch))


class PrintedBox:
    def __init__(self, dice: Dice, gallery: Gallery, style: str, sides: int, pictures: int, scale: float) -> None:
        self.dice, self.gallery, self.style = dice, gallery, style
        self.canvas = canvas = Canvas(sides, scale, 0.53 if sides == 4 else 1.04 * float(np.hypot(*corners(sides)[0])))
        self.is_wooden = style in ("symbols", "colours") and dice.chance(0.25)
        while True:
            self.paper = self._paper()
            self.marks = STYLES[style](dice, gallery, canvas, pictures) if style in STYLES else {"0": canvas.blank()}
            if style not in STYLES or are_distinct(canvas, list(self.marks.values()), self.paper):
                break
        self.labels = list(self.marks)
        self.emblem = _busy(dice, gallery, canvas, 1, (0.15, 0.45), 0.03) if dice.chance(0.25) else None
        self.decoys = dice.randint(1, 3) if dice.chance(0.1) else 0
        self.slip = dice.uniform(0.01, 0.03) if style == "hand-drawn" else dice.scale(0.002, 0.028)
        self.relief = dice.uniform(0.01, 0.025) * scale if dice.chance(0.3 if style == "symbols" else 0.08) else 0
        self.sun = dice.angle()
        self.outline = self._outline()
        self.wear = dice.choice([0, 0, 0.3, 0.7, 1])
        self.worn_colour = dice.weighted({dice.pale: 2, dice.wooden: 2, dice.dark: 2})()

    def _paper(self) -> Array:
        dice, canvas = self.dice, self.canvas
        is_pale = self.style == "hand-drawn" or dice.chance(0.35)
        paper = filled(canvas.shape, dice.wooden() if self.is_wooden else dice.pale() if is_pale else dice.colour())
        if self.style in ("hand-drawn", "plain") or self.is_wooden:
            return paper
        if dice.chance(0.25):
            blots = dice.noise(canvas.shape, max(1.5, canvas.scale * dice.scale(0.02, 0.6)), dice.scale(1, 2))
            paper = over(
                painted(np.clip(dice.scale(0.3, 3) * (blots - dice.random()), 0, dice.uniform(0.3, 1)), dice.colour()),
                paper,
            )
        if dice.chance(0.2):
            paper = over(
                _busy(dice, self.gallery, canvas, dice.randint(4, 14), (0.05, 0.2), 0.45) * dice.uniform(0.4, 1), paper
            )
        if dice.chance(0.18):
            outer = dice.choice([1.1, dice.uniform(0.8, 0.97)])
            rings = [
                mask(canvas.shape, canvas.view, [corners(canvas.sides) * it])
                for it in (outer, min(1, outer) - dice.uniform(0.02, 0.14))
            ]
            paper = over(painted(rings[0] - rings[1], dice.colour()), paper)
        return paper

    def _outline(self) -> Array:
        dice, canvas = self.dice, self.canvas
        outline = canvas.card
        if dice.chance(0.3):
            rounded = blurred(np.pad(outline, 12), canvas.scale * dice.uniform(0.01, 0.06))[12:-12, 12:-12]
            outline = outline * np.clip((rounded - 0.44) * 14, 0, 1)
        if self.style == "symbols" and dice.chance(0.5 if canvas.sides == 6 else 0.1):
            outline = outline * (
                1 - mask(canvas.shape, canvas.view, [circle(0, 0, canvas.depth * dice.uniform(0.15, 0.42))])
            )
        return outline

    def misprint(self, label: str) -> str:
        """The label of a faulty copy of this one, or itself if the fault would not show."""
        mark = misprinted(self.dice, self.canvas, self.marks[label])
        if label[0] not in "+-" or not are_distinct(self.canvas, [*self.marks.values(), mark], self.paper):
            return label
        self.marks[MISPRINT] = mark
        return MISPRINT

    def _by_hand(self, mark: Array) -> Array:
        dice, scale = self.dice, self.canvas.scale
        ys, xs = np.indices(mark.shape[:2], np.float32)
        xs, ys = (it + 0.5 * self.slip * scale * dice.noise(mark.shape, 0.3 * scale) for it in (xs, ys))
        mark = cv2.remap(mark, xs, ys, cv2.INTER_LINEAR)
        crayon = np.clip(3 * mark[..., :3].max(-1), 0, 1)
        gaps = np.clip(dice.uniform(0, 0.4) + 0.25 * dice.noise(mark.shape, max(1.5, 0.025 * scale), 4), 0, 1)
        return faded(mark, 1 - crayon * gaps)

    def face(self, labels: list[str], angle: float) -> Array:
        """`angle` is how the card lies, which says where the light falls on a relief."""
        dice, canvas, sides = self.dice, self.canvas, self.canvas.sides
        any_way = turn(dice.randrange(sides) * math.tau / sides)
        face = over(_moved(canvas, self.paper, any_way), self.paper)
        if self.is_wooden:
            face = _streaked(dice, face, canvas.scale, 0.1, 12) * np.array(
                [*[dice.uniform(0.7, 1.15)] * 3, 1], np.float32
            )
        if self.style == "unrelated":
            face = over(
                _busy(dice, self.gallery, canvas, dice.randint(1, 8), (0.3, 1.1), 0.4),
                filled(canvas.shape, dice.colour()),
            )
        if self.emblem is not None:
            face = over(_moved(canvas, self.emblem, turn(dice.randrange(sides) * math.tau / sides)), face)
        if self.decoys:
            face = over(_busy(dice, self.gallery, canvas, self.decoys, (0.08, 0.2), 0.35), face)
        marks = canvas.blank()
        for side in dice.sample(range(sides), sides):
            mark = self.marks.get(labels[side], marks * 0)
            slip = shift(dice.gauss(0, self.slip), dice.gauss(0, self.slip / 2)) @ turn(dice.gauss(0, self.slip))
            mark = self._by_hand(mark) if self.style == "hand-drawn" else mark
            marks = over(_moved(canvas, mark, turn(side * math.tau / sides) @ slip), marks)
        if self.relief:
            away = shift(self.relief * math.cos(self.sun - angle), self.relief * math.sin(self.sun - angle))
            face = shaded(face, 1 - 0.6 * blurred(warped(marks[..., 3], away, canvas.shape), self.relief / 2))
        face = over(marks, face)
        if self.wear:
            rim = np.clip(2.2 * (1 - blurred(canvas.card, max(0.5, 0.008 * canvas.scale))), 0, 1)
            face = over(
                painted(
                    rim * np.clip(self.wear + 0.4 * dice.noise(canvas.shape, 0.1 * canvas.scale), 0, 1),
                    self.worn_colour,
                ),
                face,
            )
        return faded(face, self.outline)


class TabbedBox:
    """Pieces of one colour, with tabs and sockets."""

    def __init__(self, dice: Dice, sides: int, pictures: int, scale: float) -> None:
        self.dice = dice
        height = inradius(sides) * dice.uniform(0.42, 0.8) * {3: 1.1, 4: 1, 6: 0.7}[sides]
        self.canvas = Canvas(
            sides, scale, 1.05 * max(float(np.hypot(*corners(sides)[0])), inradius(sides) + 1.15 * height)
        )
        size = zoom(min(height * dice.uniform(0.85, 1.35), 0.95 * inradius(sides)), height) @ shift(
            0, -dice.uniform(0, 0.1)
        )
        self.outlines = [[project(size, it) for it in outline] for outline in tabs.outlines(dice, pictures)]
        self.labels = [f"{sign}{picture}" for picture in range(pictures) for sign in "+-"]
        self.colour = dice.weighted({dice.colour: 4, dice.wooden: 1})()
        self.softness = scale * dice.scale(0.003, 0.014)
        # Above a half, pieces are thinner than they were drawn, as a cut leaves them.
        self.kerf = dice.uniform(0.45, 0.68)
        self.grain, self.bevel, self.sun = dice.choice([0, 0.02, 0.07]), dice.choice([0, 0.3, 0.8]), dice.angle()

    def misprint(self, label: str) -> str:
        return label

    def face(self, labels: list[str], angle: float) -> Array:
        canvas = self.canvas

        def all_of(sign: str, way: Array) -> Array:
            own = [(at_side(canvas.sides, side) @ way, int(it[1:])) for side, it in enumerate(labels) if it[0] == sign]
            return mask(
                canvas.shape, canvas.view, [project(place, it) for place, at in own for it in self.outlines[at]]
            )

        cover = np.maximum(canvas.card * (1 - all_of("-", np.eye(3))), all_of("+", turn(math.pi)))
        cover = np.clip((blurred(cover, self.softness) - self.kerf) * max(1.5, 2.5 * self.softness) + 0.5, 0, 1) * (
            cover > 0
        )
        face = _streaked(self.dice, painted(cover, self.colour), canvas.scale, self.grain, self.dice.choice([1, 10]))
        step = max(0.8, 0.012 * canvas.scale)
        lit = cover * (
            1 - warped(cover, shift(step * math.cos(self.sun - angle), step * math.sin(self.sun - angle)), canvas.shape)
        )
        return over(painted(lit * self.bevel * self.dice.random(), np.ones(3)), face)
