"""Looks at all the sides of a puzzle together, and gives for every two the odds that they are alike and that they join.

`photo/src/sides/likeness.rs` runs it, and says how it works.
"""

import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from generator.dice import Array, Dice
from generator.geometry import at_side, inradius, shift, turn, zoom
from generator.puzzle import mate
from generator.scene import Scene

from .views import retaken, slipped

WIDTH, HEIGHT = 48, 32
# Channels before and after, size and stride.
TRUNK = [(7, 24, 4, 2), (24, 40, 3, 2), (40, 48, 3, 1), (48, 64, 3, 2), (64, 64, 3, 1)]
# Which layer of the trunk is compared, in how many ways, and where: see `_gathered`.
COMPARISONS = [(2, 2, "all"), (4, 6, "all"), (4, 4, "mean"), (0, 1, "seam"), (2, 2, "seam"), (4, 2, "seam")]
IN_WAY, OWN, PAIR, HEADS, ROUNDS = 8, 8, 32, 12, 3
# Pairs cost time, so of a large box only some cards are taken, as a rule.
MOST_SIDES = {42: 6, 64: 3, 100: 0.5}
# A puzzle with a lower loss has little to teach. It is often passed over, and else counts for more.
EASY = 0.06
# An answer outweighs what is seen.
ANSWER = 8


def window(sides: int, sign: int) -> Array:
    """From the unit square to the plane of a side. A tab is turned about, to lie as its socket does."""
    depth = inradius(sides)
    half, top, bottom = (
        (0.62 * depth, -0.1 * depth, 0.9 * depth) if sign else (0.3 + 0.4 * depth, -0.06 * depth, 1.06 * depth)
    )
    return turn(math.pi * (sign > 0)) @ shift(-half, top) @ zoom(2 * half, bottom - top)


def prepared(strips: Tensor, signs: Tensor) -> Tensor:
    """Tones against the puzzle's mean colour and its mean side. A socket is a tab with figure and ground swapped."""
    red, green, blue = torch.log(strips + 0.1).unbind(1)
    tones = torch.stack([(red + green + blue) / 3, red - green, (red + green) / 2 - blue], 1)
    tones = (tones - tones.mean((0, 2, 3), keepdim=True)) * torch.where(signs < 0, -1, 1)[:, None, None, None]
    both = torch.cat([tones, tones - tones.mean(0)], 1)
    both = both / (both.square().mean((0, 2, 3), keepdim=True).sqrt() + 0.06)
    return torch.cat([both, signs[:, None, None, None].expand(-1, 1, HEIGHT, WIDTH)], 1)


def _gathered(features: Tensor, where: str) -> Tensor:
    """Every place, their mean, or the quarter nearest the seam."""
    if where == "mean":
        return features.mean((1, 2), keepdim=True)
    return features[:, : features.shape[1] // 4] if where == "seam" else features


def _compared(features: Tensor, ways: int, is_mirrored: bool) -> list[Tensor]:
    own = (features - features.mean(0)).unflatten(3, (ways, IN_WAY)).permute(3, 0, 1, 2, 4)
    products = own.flatten(2) @ (own.flip(3) if is_mirrored else own).flatten(2).transpose(1, 2)
    squares = own.square().sum((2, 3, 4))
    usual = squares.mean(1)[:, None, None] + 1e-4
    distances = (squares[:, :, None] + squares[:, None] - 2 * products).clamp(min=0)
    return [products / usual, torch.log(distances / usual + 0.05)]


class Round(nn.Module):
    """Each pair learns how the sides that are like one of its two stand to the other."""

    def __init__(self) -> None:
        super().__init__()
        self.heads = nn.Linear(PAIR, 2 * HEADS)
        self.rows = nn.Linear(2 * PAIR, PAIR)
        self.mix = nn.Linear(PAIR + HEADS, PAIR)
        self.out = nn.Linear(PAIR, PAIR)

    def forward(self, pairs: Tensor) -> Tensor:
        seen = functional.relu(pairs)
        weights, values = self.heads(pairs).permute(2, 0, 1).contiguous().chunk(2)
        through = weights.softmax(2) @ values
        row = seen.mean(1)
        rows = self.rows(torch.cat([row, row.mean(0).expand_as(row)], 1))
        mixed = self.mix(torch.cat([pairs, (through + through.transpose(1, 2)).permute(1, 2, 0)], 2))
        return pairs + self.out(functional.relu(mixed + rows[:, None] + rows[None]))


class Likeness(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Each channel is normalised over the one puzzle, in use as in training.
        self.trunk = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(before, after, size, stride, 1, bias=False),
                nn.BatchNorm2d(after, track_running_stats=False),
                nn.ReLU(True),
            )
            for before, after, size, stride in TRUNK
        )
        self.ways = nn.ModuleList(nn.Linear(TRUNK[layer][1], ways * IN_WAY) for layer, ways, _ in COMPARISONS)
        self.own = nn.Linear(TRUNK[-1][1], OWN)
        self.first = nn.Linear(2 * sum(ways for _, ways, _ in COMPARISONS) + OWN + 3, PAIR)
        self.answers = nn.Linear(4, PAIR)
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        self.last = nn.Linear(PAIR, 4)

    def forward(self, strips: Tensor, signs: Tensor, cards: Tensor) -> Tensor:
        """What is seen of each pair."""
        layers, features = [], prepared(strips, signs).contiguous(memory_format=torch.channels_last)
        for layer in self.trunk:
            features = layer(features)
            layers.append(features.permute(0, 2, 3, 1))
        facts = [torch.eye(len(signs)), (cards[:, None] == cards).float(), signs[:, None] * signs]
        compared = [
            it
            for (layer, ways, where), way in zip(COMPARISONS, self.ways, strict=True)
            for it in _compared(way(_gathered(layers[layer], where)), ways, where == "seam")
        ]
        own = self.own(layers[-1].mean((1, 2)))
        return self.first(
            torch.cat([torch.cat([*compared, torch.stack(facts)]).permute(1, 2, 0), own[:, None] + own], 2)
        )

    def think(self, pairs: Tensor, answers: Tensor) -> Tensor:
        """For each pair, the logits of neither, alike, joining, and both. `answers` marks those that a person has
        said are unlike, alike, not joining and joining."""
        pairs = pairs + self.answers(ANSWER * answers)
        for each in self.rounds:
            pairs = each(pairs)
        return self.last(pairs)

    def loss(self, dice: Dice, scenes: list[Scene]) -> tuple[Tensor, dict[str, float]]:
        total, figures = torch.zeros((), requires_grad=True), []
        for scene in scenes:
            strips, signs, cards, truth = sample(dice, scene)
            pairs = self(strips, signs, cards)
            logits = self.think(pairs, torch.zeros(*truth.shape, 4))
            alone = _surprise(logits, truth)
            figures.append((alone.item(), bool((logits.argmax(2) == truth).all())))
            share = min(1, 0.15 + alone.item() / EASY)
            if dice.chance(share):
                answers = _asked(dice, logits.detach(), truth)
                helped = _surprise(self.think(pairs, answers), truth) if answers.any() else alone
                total = total + (0.15 * _surprise(self.last(pairs), truth) + 0.6 * alone + 0.4 * helped) / share
        surprise, right = np.mean(figures, 0)
        return total / len(scenes), {"loss": surprise, "right": right}


def _surprise(logits: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, 1), truth.flatten())


def _asked(dice: Dice, logits: Tensor, truth: Tensor) -> Tensor:
    """True answers about a few of the pairs that are most in doubt, if any are."""
    shares = logits.softmax(2)
    yes = shares[..., 1:3] + shares[..., 3:]
    doubts = (yes * (1 - yes)).permute(2, 0, 1).triu(1)
    answers = torch.zeros(*truth.shape, 4)
    if doubts.max() > 0.15 and dice.chance(0.45):
        for at in torch.multinomial(doubts.flatten(), dice.randint(1, 8)):
            question, one, other = np.unravel_index(int(at), doubts.shape)
            answers[[one, other], [other, one], 2 * question + (truth[one, other] >> question & 1)] = 1
    return answers


def sample(dice: Dice, scene: Scene) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    photos, cards, _ = retaken(dice, scene)
    sides, error = scene.sides, dice.scale(0.005, 0.025)
    strips, signs, labels = [], [], []
    for card in dice.sample(cards, min(len(cards), dice.weighted(MOST_SIDES) // sides)):
        view = card.view @ slipped(dice, sides, error)
        for side, label in enumerate(card.labels):
            sign = int(label[0] + "1") if "tabs" in scene.kinds else 0
            strips.append(
                photos[card.image].straighten(view @ at_side(sides, side) @ window(sides, sign), WIDTH, HEIGHT)
            )
            signs.append(sign)
            labels.append(label)
    own, mates = np.array(labels), np.array([mate(it) for it in labels])
    truth = torch.from_numpy((own[:, None] == own) + 2 * (own[:, None] == mates))
    pixels = torch.from_numpy(np.stack(strips)).permute(0, 3, 1, 2).contiguous() / 255
    return pixels, torch.tensor(signs).float(), torch.arange(len(labels)) // sides, truth
