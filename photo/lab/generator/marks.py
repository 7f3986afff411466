"""What is printed at a side, in each of the styles that boxes have.

A style gives a layer for each label, drawn for side 0. With halves, "+k" and "-k" are one picture, cut at the seam.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from .art import SIZE, Gallery
from .dice import Array, Dice
from .geometry import at_side, circle, corners, inradius, rectangle, shift, span, turn, zoom
from .paint import blurred, faded, mask, over, painted, shaded, stamp

Marks = dict[str, Array]


@dataclass
class Canvas:
    """The pixels that a card is drawn in."""

    sides: int
    # Pixels to a side.
    scale: float
    # From the card's middle to the canvas's rim, in sides.
    reach: float

    def __post_init__(self) -> None:
        self.shape = (math.ceil(2 * self.reach * self.scale),) * 2
        self.view = shift(self.shape[0] / 2, self.shape[0] / 2) @ zoom(self.scale)
        self.top = self.view @ at_side(self.sides, 0)
        self.depth = inradius(self.sides)
        self.card = mask(self.shape, self.view, [corners(self.sides)])

    def blank(self) -> Array:
        return np.zeros((*self.shape, 4), np.float32)

    def with_figure(self, figure: Array, place: Array) -> Array:
        """`place` takes a figure of side 1 about the origin to the plane of side 0."""
        layer = self.blank()
        stamp(figure, self.top @ place @ zoom(1 / SIZE) @ shift(-SIZE / 2, -SIZE / 2), layer)
        return layer

    def cover(self, *outlines: Array) -> Array:
        return mask(self.shape, self.top, outlines)

    def wedge(self) -> Array:
        return self.cover(np.array([[-1, -self.depth], [1, -self.depth], [0, self.depth]]))


def _astride(dice: Dice, canvas: Canvas, size: float) -> Array:
    """A place across the seam. From a `size` of about 1, the halves on a card overlap."""
    room = span(canvas.sides) * size * {3: 0.8, 4: 1, 6: 0.7}[canvas.sides]
    wide, tall = room * dice.uniform(0.6, 1.05), min(room * dice.uniform(0.6, 1.15), 2.3 * canvas.depth)
    angle = dice.angle() if dice.chance(0.3) else dice.randrange(4) * math.pi / 2
    return shift(dice.within(0.1) * dice.random(), dice.within(0.14) * tall) @ zoom(wide, tall) @ turn(angle)


def _halves(canvas: Canvas, picture: int, figure: Array, place: Array) -> Marks:
    return {
        f"+{picture}": canvas.with_figure(figure, place),
        f"-{picture}": canvas.with_figure(figure, turn(math.pi) @ place),
    }


def _recoloured(figure: Array, part: Array, paint: Array) -> Array:
    light = cv2.transform(figure, np.array([[0.2, 0.2, 0.2, 0.5]], np.float32))
    return faded(figure, 1 - part) + shaded(painted(part * figure[..., 3], paint), np.minimum(light, 1))


def _patch(dice: Dice, figure: Array) -> Array:
    """The parts that have the colour of some spot, as a coat or a shell has."""
    ys, xs = np.nonzero(figure[..., 3] > 0.5 * figure[..., 3].max())
    spot = dice.randrange(len(xs))
    apart = cv2.transform((figure - figure[ys[spot], xs[spot]]) ** 2, np.ones((1, 4), np.float32))
    return np.clip(2 - apart / dice.scale(0.05, 0.6), 0, 1)


def _within(place: Array, *outlines: Array) -> Array:
    """Outlines in the plane of a side, as a mask on a figure that has this place."""
    return mask((SIZE, SIZE), shift(SIZE / 2, SIZE / 2) @ zoom(SIZE) @ np.linalg.inv(place), outlines)


def pictures(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """Another figure for each picture."""
    size = dice.uniform(0.55, 1.3)
    marks: Marks = {}
    for picture in range(count):
        marks |= _halves(canvas, picture, gallery.figure(dice), _astride(dice, canvas, size))
    return marks


def recoloured(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """One figure in several colours, or before several colours."""
    figure, place = gallery.figure(dice), _astride(dice, canvas, dice.uniform(0.55, 1.1))
    part, is_behind = _patch(dice, figure), dice.chance(0.2)
    marks: Marks = {}
    for picture, paint in enumerate(dice.paints(count)):
        if is_behind:
            behind = painted(canvas.wedge(), paint)
            marks |= {label: over(it, behind) for label, it in _halves(canvas, picture, figure, place).items()}
        else:
            own = _recoloured(figure, part, paint)
            if dice.chance(0.3):
                own = _recoloured(own, _patch(dice, figure) * (1 - part), dice.colour())
            marks |= _halves(canvas, picture, own, place)
    return marks


def twins(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """Several figures, of which some come again in another colour."""
    size = dice.uniform(0.5, 1.05)
    figures = [gallery.figure(dice) for _ in range(dice.randint(min(2, count - 1), count - 1))]
    forms = [(it, _patch(dice, it), _astride(dice, canvas, size)) for it in figures]
    marks: Marks = {}
    paints = dice.paints(count)
    for picture, paint in enumerate(paints):
        figure, part, place = forms[picture % len(forms)]
        if picture >= len(forms) and dice.chance(0.5):
            paint = paint + dice.uniform(0.2, 0.6) * (paints[picture % len(forms)] - paint)
        marks |= _halves(canvas, picture, _recoloured(figure, part, paint), place)
    return marks


def small_part(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """One figure, of which only a belt at the seam or a spot in each half differs."""
    figure, place = gallery.figure(dice), _astride(dice, canvas, dice.uniform(0.7, 1.1))
    depth = canvas.depth
    belt = [rectangle(-1, -depth * dice.uniform(0.08, 0.35), 1, depth * dice.uniform(0.08, 0.35))]
    spots = [
        circle(dice.within(0.1), way * depth * dice.uniform(0.1, 0.5), depth * dice.uniform(0.13, 0.25))
        for way in (1, -1)
    ]
    part = _within(place, *(belt if dice.chance(0.65) else spots))
    is_badge = dice.chance(0.15)
    marks: Marks = {}
    for picture, paint in enumerate(dice.paints(count)):
        own = over(faded(gallery.work(dice), part), figure) if is_badge else _recoloured(figure, part, paint)
        marks |= _halves(canvas, picture, own, place)
    return marks


def hand_drawn(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """Ink lines and pale crayon. `faces` draws each copy a little differently."""
    is_one_figure, strength, size = dice.chance(0.7), dice.uniform(0.35, 0.9), dice.uniform(0.6, 1.05)
    marks: Marks = {}
    for picture, paint in enumerate(dice.paints(count)):
        if picture == 0 or not is_one_figure:
            figure, place = gallery.figure(dice), _astride(dice, canvas, size)
            edges = cv2.Canny((blurred(figure, 1.2) * 200).astype(np.uint8), 40, 110) * np.float32(1 / 255)
            ink = painted(np.minimum(blurred(edges, dice.uniform(0.6, 1.1)) * dice.uniform(1.5, 3), 1), dice.dark())
            body = _within(place, circle(0, 0, canvas.depth * dice.uniform(0.35, 0.6)))
            crayon = body if dice.chance(0.5) else _patch(dice, figure) * figure[..., 3]
            ink = faded(ink, 1 - crayon * dice.random())
        marks |= _halves(canvas, picture, over(ink, painted(crayon * strength, paint)), place)
    return marks


def _glyph(dice: Dice) -> Callable[[str, Array], Array]:
    """Writes in a type of its own."""
    font, weight = (
        dice.choice([cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_TRIPLEX]),
        dice.randint(0, 5),
    )
    slant = np.array([[dice.uniform(0.8, 1.2), dice.within(0.12), 0], [0, 1, 0], [0, 0, 1]])

    def write(text: str, colour: Array) -> Array:
        cover = np.zeros((2 * SIZE, 2 * SIZE), np.uint8)
        cv2.putText(cover, text, (SIZE // 2, 3 * SIZE // 2), font, 4, 255, 4)
        cover = cv2.dilate(cover, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * weight + 1,) * 2))
        left, top, width, height = cv2.boundingRect(cover)
        layer = np.zeros((SIZE, SIZE, 4), np.float32)
        view = (
            shift(SIZE / 2, SIZE / 2)
            @ slant
            @ zoom(0.85 * SIZE / max(width, height))
            @ shift(-left - width / 2, -top - height / 2)
        )
        stamp(painted(cover * np.float32(1 / 255), colour), view, layer)
        return layer

    return write


def symbols(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """Whole digits, letters, dots or figures, each of which meets its like."""
    kind = dice.weighted({"digits": 4, "letters": 1, "dots": 3, "figures": 3, "silhouettes": 2})
    size = canvas.depth * dice.uniform(0.22, 0.6) * (1.1 if canvas.sides == 3 else 1)
    place = shift(0, size / 2 + canvas.depth * dice.uniform(0.04, 0.2)) @ zoom(size) @ turn(math.pi * dice.randrange(2))
    paints = dice.paints(count)
    if kind != "dots" and dice.chance(0.7):
        paints = [dice.choice([dice.dark, dice.pale, dice.vivid])()] * count
    texts = (
        dice.sample("0123456789" if count > 6 else "123456", count)
        if kind == "digits"
        else dice.sample("ABCDEFGKRSTX", count)
    )
    write, dot = _glyph(dice), mask((SIZE, SIZE), zoom(SIZE), [circle(0.5, 0.5, dice.uniform(0.33, 0.5))])
    draw: dict[str, Callable[[int], Array]] = {
        "digits": lambda at: write(texts[at], paints[at]),
        "letters": lambda at: write(texts[at], paints[at]),
        "dots": lambda at: painted(dot, paints[at]),
        "figures": lambda _: gallery.figure(dice),
        "silhouettes": lambda at: painted(gallery.work(dice)[..., 3], paints[at]),
    }
    return {f"{at}": canvas.with_figure(draw[kind](at), place) for at in range(count)}


def colours(dice: Dice, gallery: Gallery, canvas: Canvas, count: int) -> Marks:
    """A plain colour that meets its like: a wedge, a half disc or a band, on some with half an ornament."""
    depth = canvas.depth
    form = dice.weighted({"wedge": 6, "disc": 1.5, "band": 1.5})
    cover = canvas.wedge()
    if form == "disc":
        cover *= canvas.cover(circle(0, 0, min(0.45, depth * dice.uniform(0.3, 0.7))))
    elif form == "band":
        half = dice.uniform(0.08, 0.5)
        cover *= canvas.cover(rectangle(-half, -1, half, depth * dice.uniform(0.25, 1)))
    has_ornaments, has_lines = dice.chance(0.2), dice.chance(0.4)
    soft = blurred(cover, max(0.5, canvas.scale * dice.uniform(0.004, 0.012)))
    lines = painted(np.clip(6 * soft * (1 - soft), 0, 1) * has_lines, dice.choice([dice.dark, dice.dark, dice.pale])())
    marks: Marks = {}
    for picture, paint in enumerate(dice.paints(count)):
        layer = painted(cover, paint)
        if has_ornaments:
            quarter = gallery.work(dice)[: SIZE // 2, : SIZE // 2, 3]
            ornament = painted(np.pad(quarter, ((0, SIZE // 2),) * 2, "symmetric"), dice.colour())
            layer = over(faded(canvas.with_figure(ornament, zoom(depth)), cover), layer)
        marks[f"{picture}"] = over(lines, layer)
    return marks


def misprinted(dice: Dice, canvas: Canvas, mark: Array) -> Array:
    """Mirrored, or cut in another place."""
    fault = (
        zoom(-1, 1)
        if dice.chance(0.5)
        else shift(dice.choice([-1, 1]) * dice.uniform(0.12, 0.25), -canvas.depth * dice.uniform(0, 0.4))
    )
    layer = canvas.blank()
    stamp(mark, canvas.top @ fault @ np.linalg.inv(canvas.top), layer)
    return layer


def are_distinct(canvas: Canvas, marks: list[Array], paper: Array) -> bool:
    """Whether a person could tell each from all others, and from bare paper."""
    seen = np.stack(
        [
            cv2.resize(faded(over(it, paper), canvas.card), (32, 32), interpolation=cv2.INTER_AREA)
            for it in [*marks, canvas.blank()]
        ]
    )
    apart = np.abs(seen[:, None] - seen[None]).max(-1)
    areas = (apart > 0.12).mean((2, 3)) + np.eye(len(seen))
    return bool(areas.min() > 0.008 * canvas.card.mean())


STYLES = {
    "pictures": pictures,
    "recoloured": recoloured,
    "twins": twins,
    "small part": small_part,
    "hand-drawn": hand_drawn,
    "symbols": symbols,
    "colours": colours,
}
