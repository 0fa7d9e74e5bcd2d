"""The scorer's examples, as `prepare examples` writes them."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from . import data
from .data import DEVICE
from .scorer import MEASURES

# The columns after the measures in each phone's row. An unknown label is NaN.
PHONE, WORD, RATING, CHANGED, WORD_MEDIAN, WORD_MEAN = range(MEASURES, MEASURES + 6)


class Batch(NamedTuple):
    """Padded segments."""

    items: Tensor
    # Where each phone's row is in the tables.
    index: Tensor
    real: Tensor
    acoustics: Tensor
    phones: Tensor
    words: Tensor
    rows: Tensor


class Examples:
    """Every segment, with a row for each phone and a last one for the whole."""

    def __init__(self, work: Path) -> None:
        self.records = data.records(work / "examples.jsonl")
        self.acoustics = data.table(work / "acoustics.i8", np.int8, data.WIDTH)
        self.rows = data.table(work / "rows.f32", np.float32, WORD_MEAN + 1)
        self.lengths: list[int] = [r["phones"] for r in self.records]
        self.folds = self.column("fold")
        self.rated = self.where(set="learner")
        self.changed = self.where(prompt="changed")
        self.child, self.female = self.column("child").float(), self.column("female").float()
        self.medians, self.means = self.column("medians"), self.column("means")

    def column(self, name: str) -> Tensor:
        """Return one field of every record."""
        return torch.tensor([r[name] for r in self.records], device=DEVICE)

    def where(self, **fields: object) -> Tensor:
        """Mark the records whose fields have the given values."""
        return torch.tensor([all(r[k] == v for k, v in fields.items()) for r in self.records], device=DEVICE)

    def batch(self, items: list[int]) -> Batch:
        """Gather some segments."""
        offsets, lengths = [self.records[i]["offset"] for i in items], [self.lengths[i] for i in items]
        index, real = data.padded(offsets, lengths)
        whole = index[:, :1] + real.sum(1, keepdim=True)
        rows = self.rows[index]
        return Batch(
            torch.tensor(items, device=DEVICE),
            index,
            real,
            data.expand(self.acoustics[torch.cat([index, whole], 1)]),
            rows[..., PHONE].long(),
            torch.where(real, rows[..., WORD].long(), -1),
            rows,
        )
