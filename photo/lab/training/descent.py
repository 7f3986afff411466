"""The training loop. Matrices follow Muon (Jordan and others, 2024), which on a processor saves about half the time."""

from collections import defaultdict
from statistics import fmean

import torch
from torch import Tensor

from generator.dice import Dice
from generator.scene import Scene

from .judge import Judge
from .likeness import Likeness

REPORT_EVERY = 200


def _orthogonal(gradient: Tensor) -> Tensor:
    matrix = gradient.flatten(1)
    wide = matrix if len(matrix) <= matrix.shape[1] else matrix.T
    wide = wide / (wide.norm() + 1e-7)
    for _ in range(4):
        square = wide @ wide.T
        wide = 3.4445 * wide + (-4.775 * square + 2.0315 * square @ square) @ wide
    return (wide if len(matrix) <= matrix.shape[1] else wide.T).reshape(gradient.shape)


def train(network: Judge | Likeness, scenes: list[Scene], steps: int, in_step: int, rate: float) -> None:
    dice = Dice("descent")
    matrices = {it: torch.zeros_like(it) for it in network.parameters() if it.dim() > 1}
    others = torch.optim.Adam([it for it in network.parameters() if it.dim() == 1], foreach=True)
    queue: list[Scene] = []
    figures = defaultdict(list)
    for step in range(1, steps + 1):
        if len(queue) < in_step:
            queue = dice.sample(scenes, len(scenes))
        loss, seen = network.loss(dice, [queue.pop() for _ in range(in_step)])
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2, foreach=True)
        now = rate * min(step / 50, 1, 1.4 * (1 - step / steps) + 0.01)
        others.param_groups[0]["lr"] = 0.3 * now
        others.step()
        with torch.no_grad():
            for matrix, momentum in matrices.items():
                if matrix.grad is None:
                    continue
                momentum.lerp_(matrix.grad, 0.08)
                matrix.mul_(1 - 0.03 * now).sub_(_orthogonal(matrix.grad.lerp(momentum, 0.92)), alpha=now)
        for name, value in seen.items():
            figures[name].append(value)
        if step % REPORT_EVERY == 0:
            print(
                type(network).__name__, step, *[f"{name} {fmean(it):.4f}" for name, it in figures.items()], flush=True
            )
            figures.clear()
