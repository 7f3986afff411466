"""python -m generator SET COUNT FOLDER writes photos for the benchmark, and their truth as index.json."""

import json
import sys
from pathlib import Path

import cv2
import numpy as np

from .art import Gallery
from .geometry import corners, project
from .scene import NO_PUZZLE, RARE_STYLES, STYLES, photograph

# In pixels across a card.
SCALES = (80, 260)


def main(name: str, count: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    gallery, cases = Gallery(name), []
    for number in range(count):
        scene = photograph(gallery, f"{name} {number}", SCALES, STYLES | RARE_STYLES | NO_PUZZLE)
        files = [f"{number}-{at}.jpg" for at in range(len(scene.images))]
        for file, image in zip(files, scene.images, strict=True):
            (folder / file).write_bytes(image)
        sizes = [cv2.imdecode(np.frombuffer(it, np.uint8), cv2.IMREAD_GRAYSCALE).shape[::-1] for it in scene.images]
        cards = [
            {
                "corners": (project(it.view, corners(scene.sides)) / sizes[it.image]).round(4).tolist(),
                "sides": it.labels,
            }
            for it in scene.cards
        ]
        cases.append({"name": str(number), "kinds": scene.kinds, "files": files, "cards": cards})
    (folder / "index.json").write_text(json.dumps(cases))


main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
