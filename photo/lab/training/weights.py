"""Writes a network for `photo/src/network.rs`.

A layer is five bytes (inputs, outputs, size, stride, padding), a gain and then a bias for each output as 32-bit floats,
and its weights as signed bytes, by output, row, column and input.
"""

from collections.abc import Iterator

import torch
from torch import Tensor, nn


def _layer(layer: nn.Conv2d | nn.Linear, norm: nn.Module | None) -> Iterator[bytes]:
    is_dense = isinstance(layer, nn.Linear)
    weights = layer.weight[:, None, None] if is_dense else layer.weight.permute(0, 2, 3, 1)
    outputs, size, _, inputs = weights.shape
    steps = weights.flatten(1).abs().amax(1) / 127
    gains: Tensor = steps
    biases = layer.bias
    if isinstance(norm, nn.BatchNorm2d):
        # What is normalised over a puzzle loses its scale there. Other normalisation is folded in.
        gains, biases = norm.weight, norm.bias
        if norm.running_var is not None and norm.running_mean is not None:
            factor = norm.weight / (norm.running_var + norm.eps).sqrt()
            gains, biases = steps * factor, norm.bias - factor * norm.running_mean
    assert biases is not None
    yield bytes([inputs, outputs, size, *([1, 0] if is_dense else [layer.stride[0], int(layer.padding[0])])])
    yield torch.cat([gains, biases]).numpy().astype("<f4").tobytes()
    yield (weights.flatten(1) / steps[:, None]).round().to(torch.int8).numpy().tobytes()


@torch.no_grad()
def packed(network: nn.Module) -> bytes:
    """The layers, in the order in which the network made them."""
    modules = list(network.modules())
    pairs = zip(modules, [*modules[1:], None], strict=True)
    return b"".join(
        part for layer, after in pairs if isinstance(layer, nn.Conv2d | nn.Linear) for part in _layer(layer, after)
    )
