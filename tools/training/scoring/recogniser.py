"""The heads on the frozen encoder: two phone recognisers, and one that places boundaries."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .data import LAYER_WIDTH, LAYERS, LOWER, PHONES, WIDTH
from .layers import norm

# The share of the encoder's values that a take keeps in training. Dropping most of them is what keeps the recogniser
# from learning its few rated speakers by heart.
KEPT = 0.4


class Block(nn.Module):
    """A convolution along time, one filter for each feature, and then two linear layers."""

    def __init__(self, width: int, taps: int) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(width, width, (taps, 1), padding=(taps // 2, 0), groups=width, bias=False)
        self.first = nn.Linear(width, 2 * width)
        self.second = nn.Linear(2 * width, width)

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        # Seen as a picture one pixel wide, the rows are already in the order that the processor's kernels want.
        around = self.convolution((x * real)[:, :, None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)[:, :, 0]
        y: Tensor = x + self.second(functional.gelu(self.first(norm(x + around))))
        return y


class Speller(nn.Module):
    """Gives each frame CTC posteriors over the phones."""

    def __init__(self, inputs: int, width: int, blocks: int, taps: int) -> None:
        super().__init__()
        self.project = nn.Linear(inputs, width)
        self.blocks = nn.ModuleList(Block(width, taps) for _ in range(blocks))
        self.out = nn.Linear(width, PHONES)

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        hidden = norm(self.project(x))
        if self.training:
            hidden = hidden * ((torch.rand(len(x), 1, hidden.shape[2]) > 0.1) / 0.9).to(hidden.dtype)
        for block in self.blocks:
            hidden = block(hidden, real)
        logits: Tensor = self.out(norm(hidden))
        return logits.float().log_softmax(-1)


class Posteriors(NamedTuple):
    """Log posteriors of [takes, frames, PHONES]."""

    spikes: Tensor
    extent: Tensor
    literal: Tensor


class Recogniser(nn.Module):
    """The three heads.

    `spikes` sees every layer and learns from raters, so it forgives what they forgive. It aligns and feeds the scores.
    `literal` sees the lower layers and a short context, and learns only from speech whose sounds are known.
    `extent` sees one frame of the lowest layer, too little context to shift a boundary.
    """

    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(WIDTH))
        self.register_buffer("deviation", torch.ones(WIDTH))
        self.spikes = Speller(WIDTH, 256, blocks=3, taps=7)
        self.literal = Speller(LOWER, 160, blocks=2, taps=5)
        self.extent = nn.Sequential(nn.Linear(LAYER_WIDTH, 96), nn.GELU(), nn.Linear(96, PHONES))

    def standardise(self, layers: Tensor) -> Tensor:
        """Standardise [takes, frames, WIDTH] in place. In training, drop values and whole layers for each take."""
        scale = 1 / self.deviation
        if self.training:
            kept = torch.rand(len(layers), 1, LAYERS, LAYER_WIDTH) < KEPT
            kept[:, :, 2:] &= torch.rand(len(layers), 1, LAYERS - 2, 1) > 0.2
            scale = scale * kept.flatten(2) / KEPT
        return layers.sub_(self.mean.to(layers.dtype)).mul_(scale.to(layers.dtype))

    def forward(self, x: Tensor, real: Tensor, literal: bool = True) -> Posteriors:
        """Run the heads on standardised frames. Without `literal`, that output is a stand-in that costs nothing."""
        real = real[..., None].to(x.dtype)
        spikes = self.spikes(x, real)
        extent = self.extent(x[..., :LAYER_WIDTH]).float().log_softmax(-1)
        return Posteriors(spikes, extent, self.literal(x[..., :LOWER], real) if literal else spikes)
