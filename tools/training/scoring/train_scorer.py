"""Trains the scorer for every fold and for shipping, and reports on the held-out speakers."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import data, fitting, report
from .data import PHONES, SHIPPED
from .examples import CHANGED, RATING, WORD_MEAN, WORD_MEDIAN, Batch, Examples
from .measures import MEASURES
from .scorer import Outputs, Scorer, Settings, by_member, side_by_side

# The folds only measure, so they make do with half of the ensemble that ships. That flatters nothing.
FOLD_SEEDS = 2


def run(model: Scorer, examples: Examples, probed: Tensor, batch: Batch) -> Outputs:
    """Run every member on a batch."""
    x, scale = examples.layers(batch), 1 / model.deviation
    if model.training:
        keep = 1 - model.settings.input_dropout
        scale = scale * (torch.rand(len(x), 1, data.WIDTH) < keep) / keep
    x = x.sub_(model.mean.to(x.dtype)).mul_(scale.to(x.dtype))
    acoustics = by_member((x @ side_by_side(model.projection()).to(x.dtype)).float(), len(model.mix))
    out: Outputs = model(acoustics, batch.phones, batch.words, batch.rows[..., :MEASURES], probed[batch.index])
    return out


def squared(prediction: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """Return the weighted sum of squared errors, where the target is known."""
    return ((prediction - target.nan_to_num()).square() * weight * ~target.isnan()).sum()


def loss_of(out: Outputs, batch: Batch, examples: Examples, s: Settings) -> Tensor:
    """Return the loss at all three levels."""
    rated, changed = examples.rated[batch.items], examples.changed[batch.items]
    trust = torch.where(rated, 1.0, s.fluent)
    # A changed prompt teaches the detector alone: the ratings were given for the true one.
    as_rated = (trust * ~changed)[..., None] * batch.real
    rating, swapped = batch.rows[..., RATING] / 2, batch.rows[..., CHANGED]
    loss = squared(out.rating, rating, as_rated)

    mismatch = torch.maximum(swapped, (1 - rating.nan_to_num(1) / 0.8).clamp(0, 1)).expand_as(out.mismatch)
    weight = torch.where(rated & changed, s.learner_changes, 1.0)[..., None] * batch.real * ~rating.isnan()
    loss += s.detector * functional.binary_cross_entropy_with_logits(out.mismatch, mismatch, weight, reduction="sum")
    # Liu et al. 2023 train the similarity to imitate goodness of pronunciation.
    loss += 0.05 * squared(out.similarity, (batch.rows[..., PHONES] / 3).exp() - 0.4, weight)

    word = batch.rows[..., WORD_MEDIAN].lerp(batch.rows[..., WORD_MEAN], s.soft / 2) / 10
    of_phone = out.word.gather(2, batch.words.clamp(min=0).expand(len(out.word), -1, -1))
    loss += s.word * squared(of_phone, word, as_rated)

    target = examples.medians[batch.items].lerp(examples.means[batch.items], s.soft) / 10
    weight = trust * torch.where(changed, 0.3 * ~rated, 1.0) * batch.real.sum(1).clamp(max=40)
    aspects = torch.tensor([1.0, 0.4, 0.5, 0.5])
    return loss + s.utterance * squared(out.utterance, target, weight[..., None] * aspects)


def new_scorer(fold: int) -> Scorer:
    """Return an untrained scorer of the size that a fold has."""
    s = Settings()
    return Scorer(s.seeds if fold == SHIPPED else FOLD_SEEDS, s)


def load(work: Path, fold: int) -> Scorer:
    """Return a fold's trained scorer."""
    model = new_scorer(fold)
    model.load_state_dict(torch.load(work / f"scorer-{fold}.pt"))
    return model.eval()


def train(work: Path, examples: Examples, probed: Tensor, fold: int) -> None:
    """Train a fold's scorer on the speakers that its recogniser was trained on."""
    torch.manual_seed(fold)
    model, rng, plan = new_scorer(fold), np.random.default_rng(fold), []
    s = model.settings
    model.mean, model.deviation = data.moments(examples.acoustics)
    seen = (examples.folds != torch.where(examples.rated, fold, 0)) | (fold == SHIPPED)
    share = torch.where(examples.rated & ~examples.changed, 1.0, s.others)
    for _ in range(s.epochs):
        chosen = seen & (torch.rand(len(share)) < share)
        plan += examples.batches(chosen.nonzero()[:, 0].tolist(), s.rows, rng)

    def loss(items: list[int]) -> Tensor:
        batch = examples.batch(items)
        return loss_of(run(model, examples, probed, batch), batch, examples, s) / s.rows

    fitting.fit(
        model, [fitting.adam(list(model.parameters()), s.rate, s.decay)], plan, loss, work / f"scorer-{fold}.pt"
    )


@torch.no_grad()
def predict(model: Scorer, examples: Examples, probed: Tensor, chosen: Tensor, into: report.Predictions) -> None:
    """Score the chosen segments with the mean of a scorer's members."""
    for items in examples.batches(chosen.nonzero()[:, 0].tolist(), 2000, np.random.default_rng(0)):
        batch = examples.batch(items)
        out, rows = run(model, examples, probed, batch), batch.index[batch.real]
        into.rating[rows], into.mismatch[rows] = out.rating.mean(0)[batch.real], out.mismatch.mean(0)[batch.real]
        into.word[rows] = out.word.mean(0).gather(1, batch.words.clamp(min=0))[batch.real]
        into.utterance[batch.items] = out.utterance.mean(0)


def main() -> None:
    """Run from the command line. Scorers that are finished are kept."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    work = parser.parse_args().work
    examples, probed = Examples(work), torch.load(work / "probed.pt")
    rating, mismatch, word = (torch.zeros(len(examples.rows)) for _ in range(3))
    predictions = report.Predictions(rating, mismatch, word, torch.zeros_like(examples.medians))
    for fold in range(SHIPPED + 1):
        if not (work / f"scorer-{fold}.pt").exists():
            train(work, examples, probed, fold)
        if fold < SHIPPED:
            predict(load(work, fold), examples, probed, examples.folds == fold, predictions)
            print(f"folds 0 to {fold}:\n{report.summary(examples, predictions, fold)}", flush=True)
            data.save(tuple(predictions), work / "predictions.pt")
    report.write_totals(work / "scorer-totals.jsonl", examples, predictions)


if __name__ == "__main__":
    main()
