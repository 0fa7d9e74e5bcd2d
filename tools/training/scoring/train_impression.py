"""Fits the impression: a sentence total from the mean of the encoder's frames alone, for speech that has no prompt.

Whisper writes down the words that a weak speaker seemed to say, and against those the speech sounds better than it is.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from . import data
from .data import SHIPPED

RIDGE = 1e4
# Fluent speech has only assumed ratings.
FLUENT_WEIGHT = 0.3


def pooled(work: Path) -> tuple[Tensor, list[data.Record]]:
    """Return the mean of the frames that are not silent, for each take of a learner or a fluent speaker."""
    frames, sounds = data.table(work / "frames.i8", np.int8, data.WIDTH), data.table(work / "sound.i8", np.int8, 1)
    takes = [t for t in data.records(work / "targets.jsonl") if t["set"] in ("learner", "fluent")]
    spans = [slice(t["offset"], t["offset"] + t["frames"]) for t in takes]
    return torch.stack([data.expand(frames[s][sounds[s, 0] >= 0]).mean(0) for s in spans]).cpu(), takes


def fit(x: Tensor, y: Tensor, weight: Tensor) -> Tensor:
    """Return the weights of a ridge regression on standardised inputs, for raw ones, with the bias last."""
    mean, level, deviation = weight @ x / weight.sum(), weight @ y / weight.sum(), x.std(0)
    z = (x - mean) / deviation * weight.sqrt()[:, None]
    slopes = (
        torch.linalg.solve(z.T @ z + RIDGE * torch.eye(x.shape[1]), z.T @ ((y - level) * weight.sqrt())) / deviation
    )
    return torch.cat([slopes, (level - mean @ slopes)[None]])


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    args = parser.parse_args()
    x, takes = pooled(args.work)
    y, folds, copies = (torch.tensor([t[name] for t in takes]).float() for name in ("total", "fold", "copy"))
    rated = torch.tensor([t["set"] == "learner" for t in takes])
    weight = torch.where(rated, 1.0, FLUENT_WEIGHT) * (rated & (copies == 0)).sum() / rated.sum()
    fits = torch.stack([fit(x, 10 * y, weight * (folds != fold)) for fold in range(SHIPPED + 1)])
    torch.save(fits, args.work / "impression.pt")
    held_out = (fits[folds.long(), :-1] * x).sum(1) + fits[folds.long(), -1]
    for name, chosen in (("clean", rated & (copies == 0)), ("degraded", rated & (copies > 0))):
        pearson = torch.corrcoef(torch.stack([held_out[chosen], y[chosen]]))[0, 1]
        print(f"impression, {name}: Pearson {pearson:.3f}, mean {held_out[chosen].mean():.1f}")
    print(f"impression, fluent: 5th percentile {held_out[~rated].quantile(0.05):.1f}")


if __name__ == "__main__":
    main()
