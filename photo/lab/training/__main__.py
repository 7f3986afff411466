"""python -m training [judge] [likeness] trains the networks, each on a core of its own, and writes `photo/weights/`."""

import sys
from multiprocessing import get_context
from pathlib import Path

import cv2
import torch

from . import scenes
from .descent import train
from .judge import Judge
from .likeness import Likeness
from .weights import packed

WEIGHTS = Path(__file__).parents[2] / "weights"
# For each stage: the batches, the steps, the scenes in each, and the highest rate of learning. A short last stage has
# much of the rare styles.
PLANS = {
    "judge": [(range(scenes.USUAL), 6000, 8, 0.015)],
    "likeness": [(range(scenes.USUAL), 14000, 4, 0.007), (range(14, scenes.BATCHES), 2000, 4, 0.0015)],
}


def _one_core() -> None:
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def _draw(number: int) -> None:
    scenes.batch(number)


def _teach(name: str) -> None:
    torch.manual_seed(0)
    network = Judge() if name == "judge" else Likeness()
    network.to(memory_format=torch.channels_last)
    for batches, steps, in_step, rate in PLANS[name]:
        lessons = [it for number in batches for it in scenes.batch(number) if it.cards or name == "judge"]
        train(network, lessons, steps, in_step, rate)
    torch.save(network.state_dict(), scenes.CACHE / f"{name}.pt")
    (WEIGHTS / f"{name}.bin").write_bytes(packed(network))


if __name__ == "__main__":
    # A fork of a process in which OpenCV has started threads would hang.
    _one_core()
    # The first batch also reads the artwork, for all.
    _draw(0)
    with get_context("fork").Pool(2) as pool:
        pool.map(_draw, range(scenes.BATCHES), 1)
        pool.map(_teach, sys.argv[1:] or PLANS, 1)
