"""Fits the text-free estimates: ridge regressions from the mean of the encoder's frames, for speech with no prompt."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from . import data
from .data import SHIPPED

# The rows that each estimate learns from, with the weight of each kind. Fluent speech has only assumed ratings.
TAKES = {"sentence": 0.5, "degraded": 0.5, "answer": 2.0, "fluent": 0.15}
VOICES = {"sentence": 1.0, "fluent": 0.3}
WORDS = {"word": 1.0}
SPEECH = {"sentence": 0.3, "degraded": 0.3, "answer": 1.0, "fluent": 0.5, "reversed": 5.0, "spliced": 5.0}
SPEECH |= {"robotic": 5.0, "foreign": 5.0}
GIBBERISH = ("reversed", "spliced")
# The weight, in rows, of the gap between children and adults with the same rating. All the fluent speakers are adults.
FAIRNESS = 2e4
TAKE_RIDGE, WORD_RIDGE, SPEECH_RIDGE = 1e4, 3e4, 3e3


def gap(z: Tensor, rating: Tensor, child: Tensor) -> Tensor:
    """Return how much higher each column is for children than for adults with the same rating."""
    return (torch.linalg.pinv(torch.stack([child, rating, torch.ones_like(child)], 1)) @ z)[0]


def fit_folds(x: Tensor, y: Tensor, weight: Tensor, folds: Tensor, ridge: float, child: Tensor) -> Tensor:
    """Return, for each fold and then for all rows, the weights for each column of y, with the bias last.

    `child` is 1 or 0 for the rows among which the fit is to be fair, and NaN for the rest.
    """
    x, y, weight, folds, child = (values[weight > 0] for values in (x, y, weight, folds, child))
    mean, deviation = x.mean(0), x.std(0)
    root = weight.sqrt()[:, None]
    z = torch.cat([(x - mean) / deviation, torch.ones(len(x), 1)], 1) * root
    parts = [(z[folds == k].T @ z[folds == k], z[folds == k].T @ (y * root)[folds == k]) for k in range(SHIPPED)]
    penalty = torch.diag(torch.tensor([ridge] * x.shape[1] + [0.0]))
    fits = []
    for fold in range(SHIPPED + 1):
        grams, products = zip(*(part for k, part in enumerate(parts) if k != fold), strict=True)
        gram, compared = sum(grams) + penalty, ~child.isnan() & (folds != fold)
        if compared.any():
            unfair = gap(z[compared] / root[compared], y[compared, 0], child[compared])
            gram += FAIRNESS * torch.outer(unfair, unfair)
        solved = torch.cholesky_solve(sum(products), torch.linalg.cholesky(gram))
        slopes = solved[:-1] / deviation[:, None]
        fits.append(torch.cat([slopes, (solved[-1] - mean @ slopes)[None]]).T)
    return torch.stack(fits)


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder that `free means` wrote to")
    parser.add_argument("folds", type=Path, help="the folder of the folds' bundles")
    args = parser.parse_args()
    rows, x = data.records(args.out / "means.jsonl"), data.table(args.out / "means.f32", np.float32, data.WIDTH)
    folds, ratings = torch.tensor([r["Fold"] for r in rows]), 10 * torch.tensor([r["Ratings"] for r in rows]).float()
    gibberish = torch.tensor([[float(r["Kind"] in GIBBERISH)] for r in rows])
    child = torch.tensor([float(r["Child"]) if r["Kind"] == "sentence" else torch.nan for r in rows])
    estimates: dict[str, Tensor] = {}
    for names, y, kinds, ridge in (
        (("total", "fluency", "prosody"), ratings[:, [0, 2, 3]], TAKES, TAKE_RIDGE),
        (("word",), ratings[:, :1], WORDS, WORD_RIDGE),
        (("gibberish",), gibberish, SPEECH, SPEECH_RIDGE),
        (("child",), child.nan_to_num()[:, None], VOICES, TAKE_RIDGE),
    ):
        weight = torch.tensor([kinds.get(r["Kind"], 0.0) for r in rows])
        fits = fit_folds(x, y, weight, folds, ridge, child if kinds is TAKES else child * torch.nan)
        estimates |= dict(zip(names, fits.unbind(1), strict=True))
        held_out = (x @ fits[:, 0, :-1].T + fits[:, 0, -1]).gather(1, folds[:, None])[:, 0]
        pearson = torch.corrcoef(torch.stack([held_out, y[:, 0]])[:, weight > 0])[0, 1]
        print(f"text-free {names[0]}: Pearson {pearson:.3f} over the held-out rows", flush=True)
    for fold in range(SHIPPED + 1):
        folder = args.folds / ("shipped" if fold == SHIPPED else str(fold))
        folder.mkdir(parents=True, exist_ok=True)
        weights = {name: [float(f"{w:.5g}") for w in fits[fold].tolist()] for name, fits in estimates.items()}
        (folder / "textfree.json").write_text(json.dumps(weights, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
