"""The judge says whether a card lies in a rough outline, where its corners are, and which of its sides have tabs.

`photo/src/cards/judge.rs` runs it.
"""

import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from generator.dice import Array, Dice
from generator.geometry import across, corners, inradius, shift, span, turn, zoom
from generator.scene import Card, Scene

from .views import retaken, slipped

SIZE = 64
# From a card's middle to the rim of its view, in sides.
REACH = {3: 0.7, 4: 0.7, 6: 1.25}
# Each shape has outputs of its own: the odds of a card, and for each corner x, y and the odds of plain, tab and socket.
FIRST_OUTPUT, OUTPUTS = {3: 0, 4: 16, 6: 37}, 68
# The worst corner of an outline, in widths of a card, up to which it counts as on a card, and from which as off it.
ON, OFF = 0.19, 0.28
# An output of 1 moves a corner so far.
STEP = 0.1
IN_SCENE = 28


def prepared(views: Tensor) -> Tensor:
    """Colours against the view's own, and the changes across and down, in which a faint edge counts as a clear one."""
    colours = views - views.mean((2, 3), keepdim=True)
    colours = colours / (colours.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.05)
    changes = [functional.pad(colours.diff(dim=3), (0, 1)), functional.pad(colours.diff(dim=2), (0, 0, 0, 1))]
    sizes = [it.abs().sum(1, keepdim=True) for it in changes]
    return torch.cat([colours, *[3 * it / (it + 0.6) - 1 for it in sizes]], 1)


class Judge(nn.Sequential):
    def __init__(self) -> None:
        layers: list[nn.Module] = []
        plan = [
            (5, 16, 4, 2, 1),
            (16, 32, 3, 2, 1),
            (32, 48, 3, 2, 1),
            (48, 48, 3, 1, 1),
            (48, 48, 3, 2, 1),
            (48, 80, 4, 1, 0),
        ]
        for before, after, size, stride, padding in plan:
            layers += [
                nn.Conv2d(before, after, size, stride, padding, bias=False),
                nn.BatchNorm2d(after),
                nn.ReLU(True),
            ]
        super().__init__(*layers, nn.Conv2d(80, OUTPUTS, 1), nn.Flatten())

    def _outputs(self, views: Tensor, sides: Tensor) -> Tensor:
        """Those of each view's own shape."""
        first = torch.tensor([FIRST_OUTPUT[it] for it in sides.tolist()])
        return functional.pad(self(views), (0, 15)).gather(1, first[:, None] + torch.arange(31))

    def loss(self, dice: Dice, scenes: list[Scene]) -> tuple[Tensor, dict[str, float]]:
        samples = zip(*[it for scene in scenes for it in _samples(dice, scene)], strict=True)
        views, sides, errors, moves, kinds = (torch.from_numpy(np.array(it)) for it in samples)
        views = prepared(views.permute(0, 3, 1, 2).contiguous() / 255).contiguous(memory_format=torch.channels_last)
        # Most outlines that are no card are plainly none. Those that fool the judge most are learnt from.
        near, off = torch.where(errors <= OFF)[0], torch.where(errors > OFF)[0]
        with torch.no_grad():
            fooling = self.eval()._outputs(views[off], sides[off])[:, 0] + 2 * torch.randn(len(off))
        kept = torch.cat([near, off[fooling.topk(len(off) // 3).indices]])
        own = self.train()._outputs(views[kept], sides[kept])
        odds, at_corner = own[:, 0], own[:, 1:].view(-1, 6, 5)
        sides, errors, moves, kinds = sides[kept], errors[kept], moves[kept], kinds[kept]
        is_sure, is_on = (errors < ON) | (errors > OFF), errors < ON
        card = functional.binary_cross_entropy_with_logits(odds[is_sure], is_on[is_sure].float())
        counts = (errors < OFF)[:, None] & (torch.arange(6) < sides[:, None])
        missed = (STEP * at_corner[..., :2] - moves.float())[counts].norm(dim=1)
        kind = functional.cross_entropy(at_corner[..., 2:][counts], kinds[counts], reduction="sum")
        total = 2 * card + (torch.log1p(missed / 0.025).sum() + 0.5 * kind) / max(len(missed), 1)
        return total, {"card": card.item(), "corner": missed.median().item(), "kind": kind.item() / max(len(missed), 1)}


def _misleading(dice: Dice, card: Card) -> tuple[int, Array]:
    """An outline that the lines on and between cards suggest."""
    sides = len(card.labels)
    view, depth = card.view @ turn(dice.randrange(sides) * math.tau / sides), inradius(sides)
    x, y = corners(sides)[0]
    kind = dice.weighted({"beside": 4, "astride": 4, "scaled": 5, "loose": 4, "askew": 3, "other shape": 3})
    if kind == "beside":
        return sides, view @ shift(0, -dice.choice([0, dice.uniform(0, 0.3)])) @ across(sides, 0)
    if kind == "astride":
        return sides, view @ dice.choice(
            [
                shift(x, y),
                shift(0, -depth),
                shift(0, -depth * dice.uniform(0.6, 1.7)),
                shift(dice.within(1), dice.within(1)),
            ]
        )
    if kind == "loose":
        room = dice.scale(0.2, 1)
        return sides, view @ turn(dice.within(0.2)) @ shift(dice.within(room / 2), dice.within(room / 2)) @ zoom(
            1 + room
        )
    if kind == "scaled":
        factor = dice.choice([0.5, 2, 3, dice.scale(0.25, 0.7), dice.scale(0.25, 0.7), dice.scale(1.4, 4)])
        anchor = np.array(dice.choice([(x, y), (x, y), (dice.within(0.5), y), (0, 0)]))
        return sides, view @ shift(*anchor) @ zoom(factor) @ shift(*-anchor)
    place = view @ dice.choice([shift(0, 0), shift(0, -depth), shift(x, y)])
    if kind == "askew":
        return sides, place @ turn(math.pi / sides) @ zoom(dice.choice([0.71, 0.71, 1, 1.41]))
    other = dice.choice([it for it in REACH if it != sides])
    size = dice.choice([1, dice.scale(0.5, 2) * span(sides) / span(other)])
    if dice.chance(0.5):
        return other, view @ shift(0, -depth) @ zoom(size) @ shift(0, inradius(other))
    return other, place @ turn(dice.randrange(24) * math.tau / 24) @ zoom(size)


def _samples(dice: Dice, scene: Scene) -> list[tuple[Array, int, float, Array, Array]]:
    """Each is a view, its number of sides, how far it is from a card, and for each corner its move and kind of side."""
    photos, cards, decoys = retaken(dice, scene)
    samples = []
    for _ in range(IN_SCENE):
        card = dice.choice(cards) if cards else None
        image = card.image if card else 0
        height, width = photos[image].levels[0].shape[:2]
        source = dice.weighted(
            {
                "card": 7 * bool(card),
                "misleading": 17 * bool(card),
                "decoy": 6 * bool(decoys),
                "anywhere": 3,
                "all": 0.3,
            }
        )
        if card and source == "card":
            sides, view, error = (
                scene.sides,
                card.view @ turn(dice.randrange(scene.sides) * math.tau / scene.sides),
                dice.scale(0.01, 0.09),
            )
        elif card and source == "misleading":
            (sides, view), error = _misleading(dice, card), 0.025
        elif source == "decoy":
            sides, view, error = (
                4,
                dice.choice(decoys) @ turn(dice.randrange(4) * math.pi / 2) @ zoom(dice.choice([1, 1, 2, 3, 4, 5])),
                0.025,
            )
        elif source == "all":
            sides, view, error = 4, zoom(width, height) @ shift(0.5, 0.5), 0.01
        else:
            sides, error = dice.choice([3, 4, 4, 6]), 0.02
            view = (
                shift(dice.uniform(0, width), dice.uniform(0, height))
                @ turn(dice.angle())
                @ zoom(dice.scale(30, 200) / span(sides))
            )
        view = view @ slipped(dice, sides, error)
        pixels = photos[image].straighten(view @ zoom(2 * REACH[sides]) @ shift(-0.5, -0.5), SIZE, SIZE)
        rivals = [it for it in cards if it.image == image and sides == scene.sides]
        samples.append((pixels, sides, *_truth(view, rivals, "tabs" in scene.kinds)))
    return samples


def _truth(view: Array, cards: list[Card], has_tabs: bool) -> tuple[float, Array, Array]:
    moves, kinds = np.zeros((6, 2)), np.zeros(6, np.int64)
    if not cards:
        return math.inf, moves, kinds
    sides = len(cards[0].labels)
    seen = np.c_[corners(sides), np.ones(sides)] @ (
        np.linalg.inv(view) @ np.stack([it.view for it in cards])
    ).transpose(0, 2, 1)
    orders = (np.arange(sides)[:, None] + np.arange(sides)) % sides
    offsets = ((seen[..., :2] / seen[..., 2:])[:, orders] - corners(sides)) / span(sides)
    errors = np.linalg.norm(offsets, axis=-1).max(-1)
    card, turns = np.unravel_index(errors.argmin(), errors.shape)
    moves[:sides] = offsets[card, turns]
    if has_tabs:
        kinds[:sides] = [1 if cards[card].labels[it][0] == "+" else 2 for it in orders[turns]]
    return errors[card, turns], moves, kinds
