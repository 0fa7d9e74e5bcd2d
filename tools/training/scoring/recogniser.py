"""The phone recogniser: two small heads on the frozen encoder."""

import torch
from torch import Tensor, nn

from .data import LAYER_WIDTH, LAYERS, PHONES, WIDTH
from .layers import Depthwise, Feedforward, Linear, norm

HIDDEN = 256


class Recogniser(nn.Module):
    """Gives each frame CTC posteriors (spikes) and the posteriors of the phone that it lies in (extent)."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, members: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(WIDTH))
        self.register_buffer("deviation", torch.ones(WIDTH))
        self.project = nn.Parameter(torch.randn(members, WIDTH, HIDDEN) * 0.01)
        self.convolutions = nn.ModuleList(Depthwise(members, HIDDEN, 7) for _ in range(3))
        self.blocks = nn.ModuleList(Feedforward(members, HIDDEN, 2 * HIDDEN, HIDDEN, 0.15) for _ in range(3))
        self.spikes = Linear(members, HIDDEN, PHONES)
        # The extent head sees one frame of the lowest layer, too little context to shift a boundary.
        self.extent_project = nn.Parameter(torch.randn(members, LAYER_WIDTH, 96) * 0.02)
        self.extent = Linear(members, 96, PHONES)

    def forward(self, layers: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """Map [batch, frames, WIDTH] to two [members, batch, frames, PHONES] log posteriors."""
        x = (layers - self.mean) / self.deviation
        if self.training:
            kept = torch.rand(len(x), 1, LAYERS, LAYER_WIDTH, device=x.device) > 0.6
            kept[:, :, 1:] &= torch.rand(len(x), 1, LAYERS - 1, 1, device=x.device) > 0.15
            x = x * (kept / kept.float().mean((2, 3), keepdim=True)).flatten(2)
        return self.heads(spread(x, self.project), spread(x[..., :LAYER_WIDTH], self.extent_project), real)

    def heads(self, hidden: Tensor, lowest: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """Finish the forward pass from the two projections of the standardised frames."""
        hidden = nn.functional.dropout(norm(hidden), 0.15, self.training)
        for convolution, block in zip(self.convolutions, self.blocks, strict=True):
            hidden = hidden + block(norm(hidden + convolution(hidden * real[..., None])))
        extent = self.extent(nn.functional.gelu(lowest))
        return self.spikes(norm(hidden)).float().log_softmax(-1), extent.float().log_softmax(-1)


def side_by_side(weight: Tensor) -> Tensor:
    """Turn each member's [inputs, outputs] matrix into one wide matrix."""
    return weight.transpose(0, 1).flatten(1)


def by_member(x: Tensor, members: int) -> Tensor:
    """Split [batch, length, members * width] into [members, batch, length, width]."""
    return x.reshape(x.shape[0], -1, members, int(x.shape[2]) // members).permute(2, 0, 1, 3)


def spread(x: Tensor, weight: Tensor) -> Tensor:
    """Multiply one input by every member's matrix."""
    return by_member(x @ side_by_side(weight), len(weight))
