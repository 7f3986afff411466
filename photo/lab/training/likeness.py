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
TRUNK = [(8, 24, 4, 2), (24, 40, 3, 2), (40, 48, 3, 1), (48, 64, 3, 2), (64, 64, 3, 1)]
# Which layer of the trunk is compared, in how many ways, and where: at every place, the same with the best small
# shift, as a whole, or along the seam.
COMPARISONS = [(0, 1, "all"), (2, 5, "near"), (4, 6, "all"), (4, 4, "whole"), (0, 1, "seam"), (2, 3, "seam")]
# These and their opposites.
SHIFTS = [(1, 0), (-1, 1), (0, 1), (1, 1)]
AMONG_KIN = sum(ways for _, ways, where in COMPARISONS if where != "seam")
IN_WAY, OWN, PAIR, HEADS, ROUNDS = 8, 8, 32, 12, 3
# Pairs cost time, so of a large box only some cards are taken, as a rule.
MOST_SIDES = {42: 6, 64: 2.5, 100: 0.3}
# A puzzle with a lower loss has little to teach. It is often passed over, and else counts for more.
EASY = 0.05
# An answer outweighs what is seen.
ANSWER = 8


def window(sides: int, sign: int) -> Array:
    """From the unit square to the plane of a side. A tab is turned about, to lie as its socket does."""
    depth = inradius(sides)
    half, top, bottom = (0.62 * depth, -0.1, 0.9) if sign else (0.3 + 0.4 * depth, -0.06, 1.06)
    return turn(math.pi * (sign > 0)) @ shift(-half, top * depth) @ zoom(2 * half, (bottom - top) * depth)


def _places(height: int, width: int) -> tuple[Tensor, Tensor]:
    """How far each place is from the strip's axis and from its seam, from 0 to 1."""
    down, across = ((torch.arange(it) + 0.5) / it for it in (height, width))
    return (2 * across - 1).abs().expand(height, -1), down[:, None].expand(-1, width)


def prepared(strips: Tensor, signs: Tensor) -> tuple[Tensor, Tensor]:
    """Tones against the puzzle's mean colour and its mean side, and how much the sides differ in each tone."""
    red, green, blue = torch.log(strips + 0.1).unbind(1)
    tones = torch.stack([(red + green + blue) / 3, red - green, (red + green) / 2 - blue], 1)
    # A socket is a tab with figure and ground swapped.
    tones = (tones - tones.mean((0, 2, 3), keepdim=True)) * torch.where(signs < 0, -1, 1)[:, None, None, None]
    both = torch.cat([tones, tones - tones.mean(0)], 1)
    spreads = both.square().mean((0, 2, 3), keepdim=True).sqrt() + 0.06
    aside, down = _places(HEIGHT, WIDTH)
    extras = [signs[:, None, None, None], 2 * (1 - aside - down)]
    channels = torch.cat([both / spreads, *[it.expand(len(signs), 1, HEIGHT, WIDTH) for it in extras]], 1)
    return channels, spreads.flatten()[3:].log() + 1.5


class Comparison(nn.Module):
    """Each way has its own channels and its own soft window, so that it can leave out the neighbours' pictures."""

    def __init__(self, layer: int, ways: int, where: str) -> None:
        super().__init__()
        self.layer, self.where = layer, where
        self.channels = nn.Linear(TRUNK[layer][1], ways * IN_WAY)
        self.windows = nn.Linear(3, ways)
        with torch.no_grad():
            self.windows.weight.copy_(torch.tensor([-0.6, -0.3, -0.2]) + 0.25 * torch.randn(ways, 3))
            self.windows.bias.fill_(0.4)

    def forward(self, layers: list[Tensor]) -> tuple[Tensor, Tensor]:
        """For each way, the product of every pair, and the square of every side."""
        features = layers[self.layer]
        aside, down = _places(*features.shape[1:3])
        windows = torch.sigmoid(5 * self.windows(torch.stack([aside, down, down * down], 2)))
        rows = features.shape[1] // (4 if self.where == "seam" else 1)
        own = self.channels(features[:, :rows]).unflatten(3, (-1, IN_WAY)) * windows[:rows, ..., None]
        own = own.mean((1, 2), keepdim=True) if self.where == "whole" else own
        own = (own - own.mean(0)).permute(3, 0, 1, 2, 4).contiguous()
        products = own.flatten(2) @ (own.flip(3) if self.where == "seam" else own).flatten(2).transpose(1, 2)
        if self.where == "near":
            moved = (functional.pad(own, (0, 0, -x, x, -y, y)).flatten(2) for x, y in SHIFTS)
            best = torch.stack([products, *[own.flatten(2) @ it.transpose(1, 2) for it in moved]]).amax(0)
            products = torch.maximum(best, best.transpose(1, 2))
        return products, own.square().sum((2, 3, 4))


def _measures(products: Tensor, squares: Tensor) -> Tensor:
    """For each pair, the cosine of the two in each way, and then their distance in each."""
    usual = squares.mean(1, keepdim=True) + 1e-6
    inverse = (squares + 0.05 * usual).rsqrt()
    distances = (squares[:, :, None] + squares[:, None] - 2 * products).clamp(min=0)
    cosines = (products * inverse[:, :, None] * inverse[:, None]).clamp(-1, 1)
    return torch.cat([2 * cosines, torch.log(distances / usual[..., None] + 0.05)]).permute(1, 2, 0)


class Round(nn.Module):
    """Each pair learns how the sides that are like one of its two stand to the other."""

    def __init__(self) -> None:
        super().__init__()
        self.heads = nn.Linear(PAIR, 2 * HEADS)
        self.rows = nn.Linear(2 * PAIR, PAIR)
        self.mix = nn.Linear(PAIR + HEADS, PAIR)
        self.out = nn.Linear(PAIR, PAIR)

    def forward(self, pairs: Tensor) -> Tensor:
        weights, values = self.heads(pairs).permute(2, 0, 1).contiguous().chunk(2)
        through = weights.softmax(2) @ values
        row = functional.relu(pairs).mean(1)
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
        self.comparisons = nn.ModuleList(Comparison(*it) for it in COMPARISONS)
        self.own = nn.Linear(TRUNK[-1][1] + 3, OWN)
        self.first = nn.Linear(2 * sum(ways for _, ways, _ in COMPARISONS) + 3 + OWN, PAIR)
        # The four logits before any round, and, for training alone, that of one form in any colour.
        self.early = nn.Linear(PAIR, 5)
        self.second = nn.Linear(2 * AMONG_KIN, PAIR)
        self.answers = nn.Linear(4, PAIR)
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        self.last = nn.Linear(PAIR, 4)

    def forward(self, strips: Tensor, signs: Tensor, cards: Tensor) -> tuple[Tensor, Tensor]:
        """What is seen of each pair, and its early logits."""
        features, spreads = prepared(strips, signs)
        layers, features = [], features.contiguous(memory_format=torch.channels_last)
        for layer in self.trunk:
            features = layer(features)
            layers.append(features.permute(0, 2, 3, 1))
        facts = torch.stack([torch.eye(len(signs)), (cards[:, None] == cards).float(), signs[:, None] * signs])
        products, squares = (torch.cat(it) for it in zip(*[it(layers) for it in self.comparisons], strict=True))
        own = self.own(torch.cat([layers[-1].mean((1, 2)), spreads.expand(len(signs), -1)], 1))
        pairs = self.first(torch.cat([_measures(products, squares), facts.permute(1, 2, 0), own[:, None] + own], 2))
        early = self.early(pairs)
        kin = 1.001 - early[..., :4].detach().softmax(2)[..., 0]
        apart = torch.eye(len(signs)) - kin / kin.sum(1, keepdim=True)
        rest = apart @ products[:AMONG_KIN] @ apart.T
        least = 0.02 * squares[:AMONG_KIN].mean(1, keepdim=True)
        return pairs + self.second(_measures(rest, rest.diagonal(dim1=1, dim2=2).clamp(min=0) + least)), early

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
            strips, signs, cards, labels = sample(dice, scene)
            truth, (pairs, early) = relations(labels), self(strips, signs, cards)
            logits = self.think(pairs, torch.zeros(*truth.shape, 4))
            alone = _surprise(logits, truth)
            figures.append((alone.item(), bool((logits.argmax(2) == truth).all())))
            share = min(1, 0.2 + alone.item() / EASY)
            if dice.chance(share):
                answers = _asked(dice, logits.detach(), truth)
                helped = _surprise(self.think(pairs, answers), truth) if answers.any() else alone
                first = _surprise(early[..., :4], truth) + _form_loss(early[..., 4], labels, scene.kinds[0])
                total = total + (0.4 * first + 0.6 * alone + 0.4 * helped) / share
        surprise, right = np.mean(figures, 0)
        return total / len(scenes), {"loss": surprise, "right": right}


def _surprise(logits: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, 1), truth.flatten())


def _form_loss(logits: Tensor, labels: list[str], style: str) -> Tensor | float:
    """Colour is the easier to learn, and would crowd out form. So form is asked for by itself, where it is known."""
    part = {"recoloured": slice(1), "small part": slice(1), "pictures": slice(None), "tabs": slice(1, None)}.get(style)
    if part is None:
        return 0
    forms = np.array([it if it.endswith("99") else it[part] for it in labels])
    return functional.binary_cross_entropy_with_logits(logits, torch.from_numpy(forms[:, None] == forms).float())


def _asked(dice: Dice, logits: Tensor, truth: Tensor) -> Tensor:
    """True answers about a few of the pairs that are most in doubt, if any are."""
    shares = logits.softmax(2)
    yes = shares[..., 1:3] + shares[..., 3:]
    doubts = (yes * (1 - yes)).clamp(min=0).permute(2, 0, 1).triu(1)
    answers = torch.zeros(*truth.shape, 4)
    if doubts.max() > 0.15 and dice.chance(0.3):
        for at in torch.multinomial(doubts.flatten(), dice.randint(1, 8)):
            question, one, other = np.unravel_index(int(at), doubts.shape)
            answers[[one, other], [other, one], 2 * question + (truth[one, other] >> question & 1)] = 1
    return answers


def relations(labels: list[str]) -> Tensor:
    own, mates = np.array(labels), np.array([mate(it) for it in labels])
    return torch.from_numpy((own[:, None] == own) + 2 * (own[:, None] == mates))


def sample(dice: Dice, scene: Scene) -> tuple[Tensor, Tensor, Tensor, list[str]]:
    photos, cards, _ = retaken(dice, scene)
    sides, error = scene.sides, dice.scale(0.004, 0.02)
    # Some makers place their pictures loosely, and a thick piece shows each side from another angle.
    loose = dice.choice([0, 0, 0.035 * dice.random() * inradius(sides) / 0.5])
    strips, signs, labels = [], [], []
    for card in dice.sample(cards, min(len(cards), dice.weighted(MOST_SIDES) // sides)):
        view = card.view @ slipped(dice, sides, error)
        for side, label in enumerate(card.labels):
            sign = int(label[0] + "1") if "tabs" in scene.kinds else 0
            strip = (
                view
                @ at_side(sides, side)
                @ shift(dice.gauss(0, loose), dice.gauss(0, loose / 2))
                @ window(sides, sign)
            )
            strips.append(photos[card.image].straighten(strip, WIDTH, HEIGHT))
            signs.append(sign)
            labels.append(label)
    pixels = torch.from_numpy(np.stack(strips)).permute(0, 3, 1, 2).contiguous() / 255
    # Where the pictures differ in form, they may well be of one colour.
    fade = dice.uniform(0.7, 1) if scene.kinds[0] == "pictures" and dice.chance(0.4) else dice.choice([0, 0, 0, 0.3])
    pixels = pixels.lerp(
        pixels.mean(1, keepdim=True) * torch.tensor(0.6 + 0.4 * dice.colour()).float()[:, None, None], fade
    )
    return pixels, torch.tensor(signs).float(), torch.arange(len(labels)) // sides, labels
