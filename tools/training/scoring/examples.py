"""The scorer's examples, as `prepare examples` writes them."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from . import data
from .measures import MEASURES

# The columns after the measures in each phone's row. An unknown label is NaN. Where the prompt was CHANGED from the
# speech, SAID is the true phone. MISSTRESSED is the share of raters who heard the word's stress in a wrong place.
PHONE, WORD, RATING, CHANGED, WORD_MEDIAN, WORD_MEAN, SAID, MISSTRESSED = range(MEASURES, MEASURES + 8)


class Batch(NamedTuple):
    """Padded segments."""

    items: Tensor
    # Where each phone's row is in the tables.
    index: Tensor
    real: Tensor
    phones: Tensor
    words: Tensor
    rows: Tensor


class Examples:
    """Every segment, with a row for each phone and a last one for the whole."""

    def __init__(self, work: Path) -> None:
        self.records = data.records(work / "examples.jsonl")
        self.acoustics = data.table(work / "acoustics.i8", np.int8, data.WIDTH)
        self.rows = data.table(work / "rows.f32", np.float32, MISSTRESSED + 1)
        self.lengths: list[int] = [r["phones"] for r in self.records]
        self.folds = self.column("fold")
        self.rated = self.where(set="learner")
        self.changed = self.where(prompt="changed")
        self.child, self.female = self.column("child").float(), self.column("female").float()
        self.medians, self.means = self.column("medians"), self.column("means")
        # For each row, the number of its segment, and the row at which its word starts.
        starts, order = self.column("offset").sort()
        self.segment_of = order[torch.bucketize(torch.arange(len(self.rows)), starts, right=True) - 1]
        words = self.rows[:, WORD]
        self.word_of = (torch.arange(len(words)) * (words != words.roll(1))).cummax(0).values

    def column(self, name: str) -> Tensor:
        """Return one field of every record."""
        return torch.tensor([r[name] for r in self.records])

    def where(self, **fields: object) -> Tensor:
        """Mark the records whose fields have the given values."""
        return torch.tensor([all(r[k] == v for k, v in fields.items()) for r in self.records])

    def rows_of(self, chosen: Tensor) -> Tensor:
        """Return the phone rows of the chosen segments."""
        return (chosen[self.segment_of] & ~self.rows[:, PHONE].isnan()).nonzero()[:, 0]

    def batches(self, items: list[int], rows: int, rng: np.random.Generator) -> list[list[int]]:
        """Group some segments by length."""
        groups = data.batches([self.lengths[i] for i in items], rows, rng)
        return [[items[i] for i in group] for group in groups if group]

    def batch(self, items: list[int]) -> Batch:
        """Gather some segments."""
        index, real = data.padded([self.records[i]["offset"] for i in items], [self.lengths[i] for i in items])
        rows = self.rows[index]
        words = torch.where(real, rows[..., WORD].long(), -1)
        return Batch(torch.tensor(items), index, real, rows[..., PHONE].long(), words, rows)

    def layers(self, batch: Batch) -> Tensor:
        """Return the mean of the encoder's layers over each phone of a batch, and then over each whole segment."""
        index = torch.cat([batch.index, batch.index[:, :1] + batch.real.sum(1, keepdim=True)], 1)
        return data.expand(self.acoustics.index_select(0, index.flatten()), torch.bfloat16).unflatten(0, index.shape)
