"""The artwork: Open Clip Art, which is in the public domain, as Debian's `openclipart-png` has it."""

import os
import pickle
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from .dice import Array, Dice
from .geometry import shift, turn, zoom
from .paint import blurred, over, painted, shaded, stamp

FOLDER = Path(os.environ.get("CLIPART", "/usr/share/openclipart/png"))
CACHE = Path(__file__).parents[3] / "build" / "clipart.pickle"
SIZE = 128
MOST_BYTES, MOST_PIXELS = 400_000, 3_000_000
# One folder has 1,378 stars.
MOST_IN_FOLDER = 170
# Of every ten artworks: those that the networks learn from, those that choices are made on, and those kept for the end.
SETS = {"training": range(8), "tuning": [8], "final": [9]}


def _read(file: Path) -> Array | None:
    if file.is_symlink() or file.stat().st_size > MOST_BYTES:
        return None
    Image.MAX_IMAGE_PIXELS = None
    with Image.open(file) as opened:
        if opened.width * opened.height > MOST_PIXELS:
            return None
        image = opened.convert("RGBA")
    image = image.crop(image.getbbox()).convert("RGBa")
    if min(image.size) < max(40, max(image.size) / 3):
        return None
    image.thumbnail((SIZE, SIZE))
    pixels = np.asarray(image)
    return pixels if pixels[..., 3].mean() > 40 else None


@cache
def _all() -> list[tuple[int, Array]]:
    if not CACHE.exists():
        if not FOLDER.exists():
            raise SystemExit(
                f"There is no {FOLDER}. Install openclipart-png, or set CLIPART to a copy of its PNG files."
            )
        found, taken = [], Counter[Path]()
        for file in sorted(FOLDER.rglob("*.png")):
            if taken[file.parent] < MOST_IN_FOLDER and (pixels := _read(file)) is not None:
                taken[file.parent] += 1
                # Variants of one drawing begin alike, and stay in one set.
                found.append((zlib.crc32(file.name[:5].encode()) % 10, pixels))
        CACHE.parent.mkdir(exist_ok=True)
        CACHE.write_bytes(pickle.dumps(found))
    return pickle.loads(CACHE.read_bytes())


class Gallery:
    def __init__(self, name: str) -> None:
        works = [pixels for tenth, pixels in _all() if tenth in SETS[name]]
        # Flags and icons fill their rectangle, as a picture on a card seldom does.
        self.works = [it for work in works for it in [work] * (1 if work[..., 3].mean() > 200 else 4)]

    def work(self, dice: Dice) -> Array:
        """As a square layer. Clip art is often grey, so most is given other colours."""
        work = dice.choice(self.works)
        height, width = work.shape[:2]
        side = int((max(height, width) * dice.uniform(1, 2) + min(height, width)) / 2.5)
        layer = np.zeros((SIZE, SIZE, 4), np.float32)
        size = [min(SIZE, length * SIZE // side) for length in (width, height)]
        left, top = [(SIZE - length) // 2 for length in size]
        layer[top : top + size[1], left : left + size[0]] = cv2.resize(work, size) * np.float32(1 / 255)
        if dice.chance(0.4):
            layer = layer[..., [*dice.sample(range(3), 3), 3]]
        if dice.chance(0.35):
            low, high = dice.colour() * dice.uniform(0, 0.8), dice.colour()
            layer = cv2.transform(layer, np.array([*np.c_[np.diag(high - low), low], [0, 0, 0, 1]], np.float32))
        return np.ascontiguousarray(layer)

    def figure(self, dice: Dice) -> Array:
        """A work, or a few on top of each other, which may be mottled as a painting is, or have a rim."""
        layer = self.work(dice)
        for _ in range(dice.weighted({0: 6, 1: 2, 2: 1})):
            place = shift(SIZE * dice.uniform(0.3, 0.7), SIZE * dice.uniform(0.3, 0.7)) @ turn(dice.angle())
            stamp(self.work(dice), place @ zoom(dice.uniform(0.3, 0.6)) @ shift(-SIZE / 2, -SIZE / 2), layer)
        if dice.chance(0.3):
            spots = np.clip(3 * dice.noise(layer.shape, dice.scale(4, 20), dice.scale(1, 8)) - dice.uniform(0, 4), 0, 1)
            layer = over(painted(spots * layer[..., 3] * dice.uniform(0.4, 1), dice.colour()), layer)
        if dice.chance(0.4):
            layer = shaded(layer, np.clip(0.9 + 0.15 * dice.noise(layer.shape, dice.scale(6, 60)), 0.3, 1.1))
        if dice.chance(0.25):
            rim = np.clip(dice.uniform(1, 6) * blurred(layer[..., 3], dice.uniform(1, 3)), 0, 1)
            layer = over(layer, painted(rim, dice.choice([dice.dark, dice.pale])()))
        return layer
