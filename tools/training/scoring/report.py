"""A quick look at held-out accuracy, for tuning. Published figures come from the Go program instead."""

import json
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .examples import CHANGED, RATING, WORD_MEDIAN, Examples
from .scorer import ASPECTS


class Predictions(NamedTuple):
    """Held-out outputs: the first three for each phone's row, the last for each segment."""

    rating: Tensor
    mismatch: Tensor
    word: Tensor
    utterance: Tensor


def pearson(a: Tensor, b: Tensor) -> float:
    """Return the correlation where `b` is known."""
    return float(torch.corrcoef(torch.stack([a, b])[:, ~b.isnan()])[0, 1])


def dff(score: Tensor, rating: Tensor, group: Tensor) -> float:
    """Return how far a group's scores differ at the same rating, in standard deviations."""
    design = torch.stack([group, rating, torch.ones_like(rating)], 1)
    return float(torch.linalg.lstsq(design, score[:, None] / score.std()).solution[0, 0])


def summary(examples: Examples, p: Predictions, last_fold: int) -> str:
    """Describe agreement with the raters, and how well changed phones are caught at several thresholds."""
    clean = examples.where(copy=0) & (examples.folds <= last_fold)
    raters, text = clean & examples.where(prompt="raters"), clean & examples.where(set="learner", prompt="text")
    fluent = clean & examples.where(set="fluent", fold=0)
    rows, labels = examples.rows_of(raters), examples.rows
    firsts = rows[examples.word_of[rows] == rows]
    lines = [
        f"  rating {pearson(p.rating[rows], labels[rows, RATING]):.3f}"
        f" word {pearson(p.word[firsts], labels[firsts, WORD_MEDIAN]):.3f} "
        + " ".join(
            f"{name} {pearson(p.utterance[raters, i], examples.medians[raters, i]):.3f}"
            for i, name in enumerate(ASPECTS)
        )
        + f" text {pearson(p.utterance[text, 0], examples.medians[text, 0]):.3f}"
        + f" fluent {p.utterance[fluent & ~examples.changed, 0].mean():.3f}"
    ]
    total, rating = p.utterance[:, 0], examples.medians[:, 0]
    degraded = examples.where(prompt="raters", copy=1) & (examples.folds <= last_fold)
    lines.append(
        f"  DFF child {dff(total[raters], rating[raters], examples.child[raters]):+.3f}"
        f" female {dff(total[raters], rating[raters], examples.female[raters]):+.3f}"
        f" degraded shift {(total[degraded].mean() - total[raters].mean()) / total[raters].std():+.3f}"
    )
    true, changed = examples.rows_of(fluent & ~examples.changed), examples.rows_of(fluent & examples.changed)
    changed = changed[labels[changed, CHANGED] > 0]
    for threshold in (-2.0, -1.0, 0.0):
        caught, marked = ((p.mismatch[r] > threshold).float().mean() for r in (changed, true))
        lines.append(f"  mismatch over {threshold:+.0f}: changed phones {caught:.3f}, fluent ones {marked:.4f}")
    return "\n".join(lines)


def write_totals(path: Path, examples: Examples, p: Predictions) -> None:
    """Write the held-out totals of the clean recordings, to which the default calibration is fitted."""
    with path.open("w", encoding="utf-8") as out:
        for r, total in zip(examples.records, p.utterance[:, 0].tolist(), strict=True):
            if r["copy"] == 0 and r["prompt"] == "text" and r["set"] in ("learner", "fluent"):
                line = {"set": r["set"], "score": 100 * total, "total": r["medians"][0], "seconds": r["seconds"]}
                print(json.dumps(line), file=out)
