"""Trains the scorer for every fold and for shipping, and reports on the held-out speakers."""

import argparse
import dataclasses
import json
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import data, report
from .data import DEVICE, PHONES, SHIPPED
from .examples import CHANGED, RATING, WORD_MEAN, WORD_MEDIAN, Batch, Examples
from .layers import optimiser
from .recogniser import spread
from .scorer import MEASURES, Outputs, Scorer, Settings


def run(model: Scorer, batch: Batch) -> Outputs:
    """Run every member on a batch."""
    x = (batch.acoustics - model.mean) / model.deviation
    if model.training:
        keep = 1 - model.settings.input_dropout
        x = x * ((torch.rand(len(x), 1, data.WIDTH, device=DEVICE) < keep) / keep)
    with torch.autocast(DEVICE.type, torch.bfloat16):
        acoustics = spread(x, model.projection())
    out: Outputs = model(acoustics.float(), batch.phones, batch.words, batch.rows[..., :MEASURES])
    return out


def squared(prediction: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """Return the weighted sum of squared errors, where the target is known."""
    return ((prediction - target.nan_to_num()).square() * weight * ~target.isnan()).sum()


def loss_of(out: Outputs, batch: Batch, examples: Examples, seen: Tensor, s: Settings) -> Tensor:
    """Return the loss at all three levels. `seen` says which member may learn from which segment."""
    rated, changed = examples.rated[batch.items], examples.changed[batch.items]
    trust = seen * torch.where(rated, 1.0, s.fluent)
    # A changed prompt teaches the detector alone: the ratings were given for the true one.
    as_rated = (trust * ~changed)[..., None] * batch.real
    rating, swapped = batch.rows[..., RATING] / 2, batch.rows[..., CHANGED]
    loss = squared(out.rating, rating, as_rated)

    mismatch = torch.maximum(swapped, (1 - rating.nan_to_num(1) / 0.8).clamp(0, 1)).expand_as(out.mismatch)
    weight = (seen * torch.where(rated & changed, s.learner_changes, 1.0))[..., None] * batch.real * ~rating.isnan()
    loss += s.detector * functional.binary_cross_entropy_with_logits(out.mismatch, mismatch, weight, reduction="sum")
    # Liu et al. 2023 train the similarity to imitate goodness of pronunciation.
    loss += 0.05 * squared(out.similarity, (batch.rows[..., PHONES] / 3).exp() - 0.4, weight)

    word = batch.rows[..., WORD_MEDIAN].lerp(batch.rows[..., WORD_MEAN], s.soft / 2) / 10
    of_phone = out.word.gather(2, batch.words.clamp(min=0).expand(len(out.word), -1, -1))
    loss += s.word * squared(of_phone, word, as_rated)

    target = examples.medians[batch.items].lerp(examples.means[batch.items], s.soft) / 10
    weight = trust * torch.where(changed, 0.3 * ~rated, 1.0) * batch.real.sum(1).clamp(max=40)
    aspects = torch.tensor([1.0, 0.4, 0.5, 0.5], device=DEVICE)
    return loss + s.utterance * squared(out.utterance, target, weight[..., None] * aspects)


def train(examples: Examples, folds: list[int], s: Settings) -> Scorer:
    """Train `s.seeds` members for each fold, on the other folds' speakers."""
    torch.manual_seed(1)
    model = Scorer(len(folds) * s.seeds, s).to(DEVICE)
    model.mean, model.deviation = data.moments(examples.acoustics)
    held_out = torch.tensor(folds, device=DEVICE).repeat_interleave(s.seeds)[:, None]
    rng = np.random.default_rng(1)
    plan = [batch for _ in range(int(s.epochs) + 1) for batch in data.batches(examples.lengths, s.rows, rng)]
    plan = plan[: int(len(plan) * s.epochs / (int(s.epochs) + 1))]
    adam, schedule = optimiser(model, s.rate, s.decay, len(plan))
    for items in plan:
        batch = examples.batch(items)
        adam.zero_grad()
        (loss_of(run(model, batch), batch, examples, examples.folds[batch.items] != held_out, s) / s.rows).backward()
        adam.step()
        schedule.step()
    return model.eval()


@torch.no_grad()
def predict(model: Scorer, examples: Examples, folds: list[int]) -> report.Predictions:
    """Score each segment with the members that held its speaker out, or failing those the last ones."""
    phones = torch.zeros(len(examples.rows), 3, device=DEVICE)
    utterances = torch.zeros_like(examples.medians)
    group = torch.tensor([folds.index(f) if f in folds else len(folds) - 1 for f in range(SHIPPED)], device=DEVICE)
    for items in data.batches(examples.lengths, 6000, np.random.default_rng(0)):
        batch = examples.batch(items)
        out = run(model, batch)
        word = out.word.gather(2, batch.words.clamp(min=0).expand(len(out.word), -1, -1))
        own = (group[examples.folds[batch.items]], torch.arange(len(items), device=DEVICE))
        each = torch.stack([out.rating, out.mismatch, word], -1).unflatten(0, (len(folds), -1)).mean(1)[own]
        phones[batch.index[batch.real]] = each[batch.real]
        utterances[batch.items] = out.utterance.unflatten(0, (len(folds), -1)).mean(1)[own]
    return report.Predictions(phones[:, 0], phones[:, 1], phones[:, 2], utterances)


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--folds", type=int, nargs="+", default=list(range(SHIPPED + 1)))
    parser.add_argument("--settings", type=json.loads, default={}, help="JSON with the settings to change")
    parser.add_argument("--name", default="scorer", help="the checkpoint's name")
    args = parser.parse_args()
    torch.set_float32_matmul_precision("high")
    examples, settings, started = Examples(args.work), Settings(**args.settings), time.monotonic()
    model = train(examples, args.folds, settings)
    predictions = predict(model, examples, args.folds)
    saved = {"folds": args.folds, "settings": dataclasses.asdict(settings), "state": model.state_dict()}
    torch.save(saved, args.work / f"{args.name}.pt")
    report.write_totals(args.work / f"{args.name}-totals.jsonl", examples, predictions)
    print(f"{args.name} {args.settings}: {time.monotonic() - started:.0f} s")
    print(report.summary(examples, predictions, args.folds))


if __name__ == "__main__":
    main()
