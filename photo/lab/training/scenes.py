"""The photos to learn from, which are made once and kept."""

import pickle
from pathlib import Path

from generator.art import Gallery
from generator.scene import NO_PUZZLE, RARE_STYLES, STYLES, Scene, photograph

CACHE = Path(__file__).parents[3] / "build" / "training"
# The batches of the usual styles come first.
USUAL, BATCHES, IN_BATCH = 24, 27, 500
# In pixels across a card. The networks see no more.
SCALES = (56, 116)


def batch(number: int) -> list[Scene]:
    file = CACHE / f"scenes-{number}.pickle"
    if not file.exists():
        gallery = Gallery("training")
        styles = STYLES | NO_PUZZLE if number < USUAL else RARE_STYLES
        scenes = [photograph(gallery, f"training {number} {at}", SCALES, styles) for at in range(IN_BATCH)]
        CACHE.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(scenes))
    return pickle.loads(file.read_bytes())
