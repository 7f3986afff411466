"""A box on a table, photographed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from . import camera, puzzle, table
from .art import Gallery
from .dice import Array, Dice
from .faces import MISPRINT, PrintedBox, TabbedBox
from .geometry import across, corners, project, shift, span, turn, zoom
from .paint import blurred, faded, mask, over, painted, shaded, stamp, warped

Box = PrintedBox | TabbedBox

STYLES = {"pictures": 30, "recoloured": 16, "small part": 9, "hand-drawn": 7, "symbols": 11, "colours": 7, "tabs": 21}
RARE_STYLES = {"twins": 5}
NO_PUZZLE = {"unrelated": 1.2, "plain": 0.5, "chessboard": 0.6, "keyboard": 0.4, "figure": 0.5}
SHAPES = {4: 78, 3: 12, 6: 10}
PICTURES = {3: 2, 4: 14, 5: 1.5, 6: 2.5, 7: 0.4, 8: 0.8, 9: 0.2, 10: 0.3}
LAYOUTS = {"strewn": 5, "apart": 7, "touching": 3.5, "tray": 2, "one each": 0.8, "filling": 0.8}
FAULTS = {"glare": 0.25, "shadow": 0.2, "dim": 0.15, "slant": 0.25, "blur": 0.12, "clutter": 0.3}


@dataclass
class Card:
    image: int
    # From the card's own plane to its image.
    view: Array
    labels: list[str]


@dataclass
class Scene:
    # A style, a layout, and what makes the photo hard.
    kinds: list[str]
    sides: int
    images: list[bytes] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    # Views, in the first image, of squares that are no cards.
    decoys: list[Array] = field(default_factory=list)


def _laid_out(dice: Dice, layout: str, box: Box, board: list[Array]) -> list[Array]:
    """The place of each card on the table."""
    sides = box.canvas.sides
    reach = 2 * box.canvas.reach if isinstance(box, TabbedBox) else 2 * float(np.hypot(*corners(sides)[0]))
    if layout == "strewn" or (layout == "apart" and sides != 4 and dice.chance(0.4)):
        cols = math.ceil(math.sqrt(len(board))) + dice.chance(0.2)
        pitch, most = (reach * dice.uniform(0.9, 1.1), math.pi) if dice.chance(0.6) else (reach * 0.93, 0.25)
        spots = [(at % cols - (cols - 1) / 2, at // cols - (len(board) - 1) // cols / 2) for at in range(len(board))]
        return [
            shift(pitch * (x + dice.within(0.04)), pitch * (y + dice.within(0.04))) @ turn(dice.within(most))
            for x, y in spots
        ]
    gap = dice.scale(0.03, 0.45) if layout == "apart" else dice.scale(0.001, 0.03)
    spread = 1 + gap + (reach - 1.25 * span(sides)) / span(sides) * (layout == "apart" and isinstance(box, TabbedBox))
    slip = min(gap, 0.2) * dice.uniform(0, 0.4)
    moves = [shift(*(it[:2, 2] * (spread - 1))) for it in board]
    return [
        move @ it @ shift(dice.within(slip), dice.within(slip)) @ turn(dice.within(slip))
        for move, it in zip(moves, board, strict=True)
    ]


def _aim(dice: Dice, points: Array, scale: float, faults: set[str]) -> tuple[Array, tuple[int, int]]:
    """The view of the table and the size of an image that shows these points."""
    tilt = dice.uniform(0.25, 0.6) if "slant" in faults else dice.uniform(0, 0.15)
    distance = np.ptp(points, axis=0).max() * dice.uniform(1.1, 2)
    way = dice.angle() if dice.chance(0.3) else dice.within(0.1)
    slant = turn(-way) @ np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, -math.sin(tilt) / distance, 1]]) @ turn(way)
    view = zoom(scale) @ turn(dice.angle() if dice.chance(0.12) else dice.gauss(0, 0.04)) @ slant
    seen = project(view, points)
    room = dice.uniform(0.5, 1.6) if "clutter" in faults else dice.scale(0.02, 0.7)
    before, after = (scale * room * np.array([dice.uniform(0.2, 1), dice.uniform(0.2, 1)]) for _ in range(2))
    width, height = (np.ptp(seen, axis=0) + before + after).astype(int)
    return shift(*(before - seen.min(0))) @ view, (height, width)


def _tray(dice: Dice, box: Box, places: list[Array], rim: list[tuple[int, int, str]], view: Array, onto: Array) -> None:
    """A frame round the cards, which may show what their outer sides must meet."""
    canvas = box.canvas
    hull = cv2.convexHull(np.concatenate([project(it, corners(canvas.sides)) for it in places]).astype(np.float32))[
        :, 0
    ]
    grown = 1 + span(canvas.sides) * dice.uniform(0.1, 0.5) / np.abs(hull).max()
    frame = mask(onto.shape, view, [hull * grown])
    tray = painted(frame, dice.choice([dice.colour, dice.wooden])())
    if isinstance(box, PrintedBox) and dice.chance(0.6):
        for cell, side, label in rim:
            strip = box.face([label] * canvas.sides, 0)
            stamp(
                strip, view @ places[cell] @ across(canvas.sides, side) @ zoom(1.04) @ np.linalg.inv(canvas.view), tray
            )
    floor = mask(onto.shape, view, [project(it, corners(canvas.sides) * 1.03) for it in places])
    onto[:] = over(shaded(faded(tray, frame), 1 - dice.uniform(0.1, 0.8) * floor), onto)


def _lay(dice: Dice, cards: Array, onto: Array, scale: float) -> Array:
    """Cards have a thickness and cast a shadow."""
    cover, way = np.ascontiguousarray(cards[..., 3]), dice.angle()
    thickness, length = scale * dice.scale(0.003, 0.04), scale * dice.scale(0.005, 0.06)
    shadow = blurred(
        warped(cover, shift(length * math.cos(way), length * math.sin(way)), cover.shape),
        length * dice.uniform(0.3, 0.8),
    )
    onto = shaded(onto, 1 - dice.uniform(0.05, 0.7) * shadow)
    if dice.chance(0.5):
        flank = warped(cards, shift(thickness * dice.within(0.7), thickness * dice.uniform(0, 1)), cover.shape)
        own = flank * np.array([*[dice.uniform(0.3, 0.8)] * 3, 1], np.float32)
        onto = over(
            own if dice.chance(0.6) else painted(flank[..., 3].copy(), dice.choice([dice.pale, dice.wooden])()), onto
        )
    return over(cards, onto)


def _no_cards(dice: Dice, gallery: Gallery, kind: str, scale: float, faults: set[str]) -> Scene:
    view, shape = _aim(dice, 4 * corners(4), scale, faults)
    top = table.surface(dice, gallery, shape, view, scale)
    decoys = table.clutter(dice, gallery, top, view, 2) + table.thing(dice, gallery, top, view, kind)
    return Scene(
        ["no puzzle", kind], 4, [camera.shoot(dice, top, np.ones(shape, np.float32), scale, faults)], [], decoys
    )


def photograph(gallery: Gallery, seed: str, scales: tuple[float, float], styles: Mapping[str, float]) -> Scene:
    """`scales` are the least and the most pixels across a card."""
    dice = Dice(seed)
    style, scale = dice.weighted(styles), dice.scale(*scales)
    faults = {name for name, share in FAULTS.items() if dice.chance(share)}
    if style in ("chessboard", "keyboard", "figure"):
        return _no_cards(dice, gallery, style, scale, faults)
    sides = dice.weighted({4: 5, 3: 2.5, 6: 2.5} if style in ("symbols", "colours") else SHAPES)
    board = puzzle.cells(sides, *dice.weighted(puzzle.BOARDS[sides]))
    scale *= min(1, (16 / len(board)) ** 0.3) * (1.2 if style == "tabs" else 1)
    pictures = min(dice.weighted(PICTURES) + 2 * (style == "symbols"), 10, len(board) * sides // 5)
    pictures = max(pictures, 2)
    fine = 1.15 * scale / span(sides)
    box: Box = (
        TabbedBox(dice, sides, pictures, fine)
        if style == "tabs"
        else PrintedBox(dice, gallery, style, sides, pictures, fine)
    )
    layout = dice.weighted(LAYOUTS)
    if style == "tabs" and layout in ("touching", "tray", "filling") or layout == "filling" and sides != 4:
        layout = "apart"

    pieces = puzzle.solved(dice, sides, board, box.labels)
    rim = [
        (*seam[0], puzzle.mate(pieces[seam[0][0]][seam[0][1]])) for seam in puzzle.seams(sides, board) if len(seam) == 1
    ]
    flaw = dice.weighted({"": 78, "misprint": 15, "changed sides": 7}) if style not in NO_PUZZLE else ""
    for _ in range({"": 0, "misprint": 1, "changed sides": 4}[flaw]):
        piece, side = dice.choice(pieces), dice.randrange(sides)
        piece[side] = box.misprint(piece[side]) if flaw == "misprint" else dice.choice(box.labels)
    flaw = "" if flaw == "misprint" and not any(MISPRINT in piece for piece in pieces) else flaw
    if dice.chance(0.5 if layout in ("touching", "tray") else 0.9):
        pieces = [list(np.roll(piece, dice.randrange(sides))) for piece in dice.sample(pieces, len(pieces))]
    if style == "unrelated":
        pieces = [[f"+{sides * at + side}" for side in range(sides)] for at in range(len(pieces))]

    kinds = ["no puzzle", style] if style in NO_PUZZLE else [style, layout, *sorted(faults), *filter(None, [flaw])]
    scene = Scene(kinds, sides)
    if layout in ("one each", "filling"):
        for piece in pieces:
            own = {name for name in faults - {"clutter"} if dice.chance(0.3)}
            _shoot(dice, gallery, scene, box, [piece], [turn(dice.within(0.2))], None, layout == "filling", scale, own)
    else:
        places = _laid_out(dice, layout, box, board)
        _shoot(dice, gallery, scene, box, pieces, places, rim if layout == "tray" else None, False, scale, faults)
    return scene


def _shoot(
    dice: Dice,
    gallery: Gallery,
    scene: Scene,
    box: Box,
    pieces: list[list[str]],
    places: list[Array],
    tray: list[tuple[int, int, str]] | None,
    is_filled: bool,
    scale: float,
    faults: set[str],
) -> None:
    """Adds one image to the scene."""
    canvas, unit = box.canvas, span(box.canvas.sides)
    extent = corners(canvas.sides) * (1.5 if tray or isinstance(box, TabbedBox) else 1)
    points = np.concatenate([project(place, extent) for place in places]) / unit
    view, shape = _aim(dice, points, scale, faults)
    if is_filled:
        places, shape = [turn(dice.gauss(0, 0.006))], (int(scale), int(scale))
        view = shift(scale / 2, scale / 2) @ zoom(scale * dice.uniform(0.97, 1.02))
    top = table.surface(dice, gallery, shape, view, scale)
    # Nobody lays plain pieces on a table of their own colour.
    while isinstance(box, TabbedBox) and math.dist(cv2.mean(top)[:3], box.colour) < 0.2:
        top = table.surface(dice, gallery, shape, view, scale)
    if "clutter" in faults:
        scene.decoys = table.clutter(dice, gallery, top, view, 0.5 + float(np.abs(points).max()))
    view = view @ zoom(1 / unit)
    if tray:
        _tray(dice, box, places, tray, view, top)
    cards = np.zeros_like(top)
    for piece, place in zip(pieces, places, strict=True):
        face = box.face(piece, math.atan2(place[1, 0], place[0, 0]))
        tone = np.array([dice.gauss(1, 0.015) for _ in range(3)]) * dice.gauss(1, 0.03)
        stamp(face * np.array([*tone, 1], np.float32), view @ place @ np.linalg.inv(canvas.view), cards)
        scene.cards.append(Card(len(scene.images), view @ place, [str(it) for it in piece]))
    gloss = np.maximum(cards[..., 3], dice.choice([0, 0, 0.2, 0.8]))
    scene.images.append(camera.shoot(dice, _lay(dice, cards, top, scale), gloss, scale, faults))
