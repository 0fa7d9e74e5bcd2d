"""Reads the files that `prepare` writes."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

PHONES = 40
LAYERS = 5
LAYER_WIDTH = 768
WIDTH = LAYERS * LAYER_WIDTH
FOLDS = 5
# The model that holds out no speaker, and ships, is numbered after the folds.
SHIPPED = FOLDS
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

Record = dict[str, Any]


def records(path: Path) -> list[Record]:
    """Return the lines of a JSON Lines file."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def table(path: Path, dtype: type, width: int) -> Tensor:
    """Return a raw file as rows: in the GPU's memory if there is one."""
    return torch.from_numpy(np.fromfile(path, dtype=dtype).reshape(-1, width)).to(DEVICE)


def expand(rows: Tensor) -> Tensor:
    """Undo the square-root companding that stores an encoder value in a byte."""
    values = rows.float()
    return values * values.abs() * (28 / 127**2)


def moments(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Return each column's mean and standard deviation, from a sample of companded rows."""
    sample = expand(rows[:: max(len(rows) // 20000, 1)])
    return sample.mean(0), sample.std(0) + 1e-3


def batches(lengths: list[int], rows: int, rng: np.random.Generator) -> list[list[int]]:
    """Group items of about the same length into shuffled batches of about `rows` padded rows."""
    order = np.argsort(np.array(lengths) * rng.uniform(0.8, 1.25, len(lengths)))
    groups: list[list[int]] = [[]]
    longest = 0
    for item in order.tolist():
        longest = max(longest, lengths[item])
        if groups[-1] and longest * (len(groups[-1]) + 1) > rows:
            groups.append([])
            longest = lengths[item]
        groups[-1].append(item)
    return [groups[i] for i in rng.permutation(len(groups))]


def padded(offsets: list[int], lengths: list[int]) -> tuple[Tensor, Tensor]:
    """Return the row numbers of some runs of rows, padded to one length, and which of them are real."""
    steps = torch.arange(max(lengths), device=DEVICE)
    real = steps < torch.tensor(lengths, device=DEVICE)[:, None]
    return torch.tensor(offsets, device=DEVICE)[:, None] + steps * real, real
