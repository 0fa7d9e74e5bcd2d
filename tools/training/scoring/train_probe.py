"""Fits each fold's probes and the shipped ones, and writes each row's outputs from those that never heard it."""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from . import data
from . import measures as m
from .data import LOWER, PHONES, SHIPPED
from .examples import MISSTRESSED, PHONE, RATING, Examples
from .probe import STRESS_LAYERS, Probe, context, one_hot
from .train_recogniser import TRUSTED_TOTAL

# Real speech stresses a word as the dictionary does, so only synthetic speech stops the probe from learning that.
SYNTHETIC_STRESS_WEIGHT = 4.0


def gram_of(examples: Examples, rows: Tensor, mean: Tensor, deviation: Tensor) -> Tensor:
    """Return the sum of the outer products that `Probe.fit_sounds` takes."""
    total = torch.zeros(())
    for some in rows.split(4000):
        labels = examples.rows[some]
        layers = (data.expand(examples.acoustics[some, :LOWER]) - mean[:LOWER]) / deviation[:LOWER]
        x = torch.cat([one_hot(labels[:, PHONE].long()), context(labels), layers], 1)
        total = total + x.T @ x
    return total


def stress_pairs(examples: Examples, rows: Tensor) -> Tensor:
    """Return pairs of rows: a word's stressed vowel, and another of its vowels."""
    labels = examples.rows
    vowels = rows[m.VOWELS[labels[rows, PHONE].long()] & (labels[rows, MISSTRESSED] == 0)]
    words, strong = examples.word_of[vowels], labels[vowels, m.STRONG] > 0
    strong_row = torch.full((len(labels),), -1).index_put_((words[strong],), vowels[strong])
    pairs = torch.stack([strong_row[words], vowels], 1)
    return pairs[~strong & (pairs[:, 0] >= 0)]


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    work = parser.parse_args().work
    examples = Examples(work)
    mean, deviation = data.moments(examples.acoustics)
    known = examples.where(prompt="text") & (~examples.rated | (examples.means[:, 0] >= TRUSTED_TOTAL))
    # Each group is left out of one fold's probes. The last is in all of them.
    group = torch.where(examples.rated | (examples.folds == 0), examples.folds, SHIPPED)
    rows = [examples.rows_of(known & (group == g)) for g in range(SHIPPED + 1)]
    grams = [gram_of(examples, r[examples.rows[r, RATING] == 2], mean, deviation) for r in rows]
    pairs = [stress_pairs(examples, r) for r in rows]
    synthetic = examples.where(set="synthetic")[examples.segment_of]
    outputs = torch.zeros(len(examples.rows), PHONES)
    for fold in range(SHIPPED + 1):
        probe, kept = Probe(), [g for g in range(SHIPPED + 1) if g != fold or g == SHIPPED]
        probe.fit_sounds(torch.stack([grams[g] for g in kept]).sum(0), deviation)
        strong, other = torch.cat([pairs[g] for g in kept]).T
        layers = examples.acoustics[:, STRESS_LAYERS]
        weights = torch.where(synthetic[strong], SYNTHETIC_STRESS_WEIGHT, 1.0)
        probe.fit_stress(data.expand(layers[strong]) - data.expand(layers[other]), weights)
        probe.centre(mean)
        data.save(probe.state_dict(), work / f"probe-{fold}.pt")
        for some in examples.rows_of(examples.folds == fold).split(4000):
            outputs[some] = probe(data.expand(examples.acoustics[some]) @ probe.projection, examples.rows[some])
    data.save(outputs, work / "probed.pt")


if __name__ == "__main__":
    main()
