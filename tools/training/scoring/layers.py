"""Layers that hold several independent models, so that an ensemble trains in one pass.

Each parameter's and each activation's first axis is the model, called a member.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional


class Linear(nn.Module):
    """A linear layer on [members, batch, length, features]."""

    def __init__(self, members: int, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(members, inputs, outputs) * gain / math.sqrt(2 * inputs))
        self.bias = nn.Parameter(torch.zeros(members, 1, outputs))

    def forward(self, x: Tensor) -> Tensor:
        y = x.flatten(1, 2) @ self.weight
        return (y + self.bias.to(y.dtype)).reshape(self.weight.shape[0], x.shape[1], -1, self.weight.shape[2])


class Feedforward(nn.Module):
    """Two linear layers around a GELU."""

    def __init__(self, members: int, inputs: int, hidden: int, outputs: int, dropout: float) -> None:
        super().__init__()
        self.first = Linear(members, inputs, hidden)
        self.dropout = nn.Dropout(dropout)
        self.second = Linear(members, hidden, outputs, 0.5)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.second(self.dropout(functional.gelu(self.first(x))))
        return y


class Depthwise(nn.Module):
    """A convolution along the length, one filter for each feature."""

    def __init__(self, members: int, width: int, taps: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(members, width, taps) / taps)

    def forward(self, x: Tensor) -> Tensor:
        members, width, taps = (int(n) for n in self.weight.shape)
        rows = x.permute(1, 0, 3, 2).flatten(1, 2)
        y = functional.conv1d(rows, self.weight.reshape(-1, 1, taps), padding=taps // 2, groups=members * width)
        return y.reshape(x.shape[1], members, width, -1).permute(1, 0, 3, 2)


class Transformer(nn.Module):
    """One pre-norm layer. Attention falls off with distance (Press et al. 2022), so any length works."""

    heads = 4

    def __init__(self, members: int, width: int, dropout: float) -> None:
        super().__init__()
        self.width = width
        self.qkv = Linear(members, width, 3 * width)
        self.out = Linear(members, width, width, 0.5)
        self.feedforward = Feedforward(members, width, 2 * width, width, dropout)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        size = self.width // self.heads
        qkv = self.qkv(norm(x)).reshape(x.shape[0], x.shape[1], -1, 3 * self.heads, size)
        q, k, v = qkv.transpose(2, 3).split(self.heads, dim=2)
        place = real.float().cumsum(1)
        slopes = torch.tensor([1.0, 0.3, 0.08, 0.0], device=x.device)[:, None, None]
        bias = -(place[:, None, :, None] - place[:, None, None, :]).abs() * slopes
        bias = bias + (real.float()[:, None, None, :] - 1) * 1e4
        attention = (q @ k.transpose(3, 4) / math.sqrt(size) + bias).softmax(-1)
        x = x + self.dropout(self.out((attention @ v).transpose(2, 3).flatten(3)))
        y: Tensor = x + self.dropout(self.feedforward(norm(x)))
        return y


def norm(x: Tensor) -> Tensor:
    """Normalise the last axis; the linear layer that follows supplies scale and bias."""
    return functional.layer_norm(x, (int(x.shape[-1]),))
