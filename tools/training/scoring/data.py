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
FOLDS = 4
# The model that holds out no speaker, and ships, is numbered after the folds.
SHIPPED = FOLDS
# The layers after blocks 3 and 6 come first. They hear sounds, while the upper ones hear the word that was meant.
LOWER = 2 * LAYER_WIDTH

Record = dict[str, Any]


def records(path: Path) -> list[Record]:
    """Return the lines of a JSON Lines file."""
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def table(path: Path, dtype: type, width: int) -> Tensor:
    """Return a raw file as rows. It is mapped, not read, so it may be larger than the memory."""
    values = np.memmap(path, dtype=dtype, mode="c")
    return torch.from_numpy(values[: len(values) // width * width].reshape(-1, width))


def save(value: object, path: Path) -> None:
    """Write a checkpoint in one step, so that a stopped run never leaves half of one."""
    partial = path.with_suffix(".part")
    torch.save(value, partial)
    partial.replace(path)


def expand(rows: Tensor, dtype: torch.dtype = torch.float32) -> Tensor:
    """Undo the square-root companding that stores an encoder value in a byte."""
    values = rows.to(dtype)
    return values.mul_(values.abs()).mul_(28 / 127**2)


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
    steps = torch.arange(max(lengths))
    real = steps < torch.tensor(lengths)[:, None]
    return torch.tensor(offsets)[:, None] + steps * real, real
