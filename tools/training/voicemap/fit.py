"""The three parts of the map: for speech in one chunk, for speech in different chunks, and for the app's own voices."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import scipy.linalg

from .recordings import LOWER, WINDOW, Array, Turn

NEAR, FAR = 24, 40
OWN_VOICES = ["en_US-ljspeech-medium", "en_GB-cori-high"]
# Turns of these kinds hold several of one speaker's sentences, and those of scenes are soft or shouted too.
SEVERAL_SENTENCES = ("alone", "take, joined")
# The variance between one speaker's turns in a chunk, as a share of that between a turn's windows.
NEAR_TURNS = 0.075

Chunk = list[Turn]
Variances = dict[str, Array]


def scatter(rows: Iterable[Array]) -> Array:
    """Return the mean outer product of some rows, which come singly or in blocks."""
    stacked = np.vstack(list(rows))
    return stacked.T @ stacked / len(stacked)


def within_turns(turns: list[Turn]) -> Array:
    """Return the covariance of windows about their turn's mean."""
    several = [t.windows for t in turns if len(t.windows) > 1]
    return scatter((w - w.mean(0)) * (len(w) / (len(w) - 1)) ** 0.5 for w in several)


def halves(turns: list[Turn]) -> tuple[Array, Array]:
    """Return the gap between the halves of each turn of several sentences, and the sum of their reciprocal lengths."""
    long = [t.windows for t in turns if t.kind in SEVERAL_SENTENCES and len(t.windows) > 3]
    gaps = [w[: len(w) // 2].mean(0) - w[len(w) // 2 :].mean(0) for w in long]
    return np.array(gaps), np.array([4 / len(w) for w in long])


def drifts(turns: list[Turn]) -> Iterable[Array]:
    """Yield how far each two seconds of a long turn are from its mean. The layers change along a long chunk."""
    for windows in (t.windows for t in turns if len(t.windows) >= 16):
        yield np.array([part.mean(0) for part in np.array_split(windows, len(windows) // 4)]) - windows.mean(0)


def contrasts(chunks: list[Chunk]) -> tuple[Array, Array]:
    """Return the gap between the speakers of each chunk that has two, and the sum of their reciprocal lengths."""
    pairs = [(c[0].windows, c[1].windows) for c in chunks if len(c) == 2]
    return np.array([a.mean(0) - b.mean(0) for a, b in pairs]), np.array([1 / len(a) + 1 / len(b) for a, b in pairs])


def by_speaker(turns: list[Turn]) -> list[list[Turn]]:
    """Group turns by their speaker."""
    groups = defaultdict(list)
    for turn in turns:
        groups[turn.speaker].append(turn)
    return list(groups.values())


def between_speakers(turns: list[Turn]) -> Array:
    """Return the covariance of the speakers' means."""
    groups = by_speaker(turns)
    means = np.array([np.mean([t.windows.mean(0) for t in group], 0) for group in groups])
    return np.cov(means.T, aweights=[min(len(group), 10) for group in groups], dtype=np.float32)


def discriminants(within: Array, between: Array, count: int, shrinkage: float) -> Array:
    """Return the directions of linear discriminant analysis, the best first.

    Some hundreds of people must stand for everyone, so `within` is shrunk by a share of its median variance.
    """
    shrunk = within + shrinkage * np.median(np.diag(within)) * np.eye(LOWER, dtype=np.float32)
    return scipy.linalg.eigh(between, shrunk, subset_by_index=[LOWER - count, LOWER - 1])[1][:, ::-1]


def near(chunks: list[Chunk], held: list[Chunk], speakers: Array) -> tuple[Array, Variances]:
    """Return the directions in which two speakers in one chunk differ, and their variances.

    The directions fit their own few pairs too well, so the variances are those of the held-out chunks.
    """
    turns = [t for chunk in chunks for t in chunk]
    within = within_turns([t for t in turns if t.kind in ("take", "take, degraded")][::2])
    within += within_turns([t for t in turns if t.kind in SEVERAL_SENTENCES]) + scatter(halves(turns)[0])
    within += 2 * scatter(drifts(turns)) + 2 * scatter(drifts([t for t in turns if t.staged]))
    directions = discriminants(within, scatter(contrasts(chunks)[0]) / 2 + 0.2 * speakers, NEAR, 0.25)

    gaps, shortness = halves([t for chunk in held for t in chunk])
    windows = ((gaps @ directions) ** 2 / (2 * NEAR_TURNS + shortness[:, None])).mean(0)
    gaps, shortness = contrasts(held)
    excess = ((gaps @ directions) ** 2).mean(0) - windows * (2 * NEAR_TURNS + shortness.mean())
    return directions, {"speakers": excess.clip(0.01) / 2, "turns": NEAR_TURNS * windows, "frames": WINDOW * windows}


def far(turns: list[Turn], speakers: Array) -> tuple[Array, Variances]:
    """Return the directions in which speakers differ from chunk to chunk, and their variances."""
    residuals = []
    for group in by_speaker(turns):
        # The few who read for an hour must not stand for everyone, and scenes show the most of what can vary.
        some = sorted(group, key=lambda t: (not t.staged, t.kind == "take"))[:50]
        if len(some) > 4:
            means = np.array(
                [part.mean(0) for t in some for part in np.array_split(t.windows, -(-len(t.windows) // 3))]
            )
            residuals.append(means - means.mean(0))
    directions = discriminants(scatter(residuals), speakers, FAR, 0.1)

    windows, between_turns, centres = [], [], []
    for group in by_speaker([t for t in turns if len(t.windows) > 2]):
        voices = [t.windows @ directions for t in group[-30:]]
        means = np.array([v.mean(0) for v in voices])
        centres.append(means.mean(0))
        if len(voices) > 4:
            windows.append(np.mean([v.var(0, ddof=1) for v in voices], 0))
            between_turns.append(means.var(0, ddof=1) - windows[-1] * np.mean([1 / len(v) for v in voices]))
    return directions, {
        "speakers": np.var(centres, 0),
        "turns": np.mean(between_turns, 0).clip(0.02),
        "frames": WINDOW * np.mean(windows, 0),
    }


def own_voices(turns: list[Turn]) -> tuple[Array, Array]:
    """Return the weights and biases that give 1 or more for each of the app's voices, and 0 or less for anyone else.

    It is ridge regression, repeated on only the examples that are not yet beyond their target (Keerthi and DeCoste
    2005), so that the people who sound most like the voices decide it.
    """
    parts = [(t.speaker, part.mean(0)) for t in turns for part in np.array_split(t.windows, -(-len(t.windows) // 4))]
    examples = np.array([np.append(mean, np.float32(1)) for _, mean in parts])
    centre = examples[:, :-1].mean(0)
    examples[:, :-1] -= centre
    ridge = np.diag(np.append(60 * examples[:, :-1].var(0), 1e-3))
    fits = []
    for name in OWN_VOICES:
        own = np.array([speaker == name for speaker, _ in parts])
        roots, short = np.where(own, 2, 1).astype(np.float32), own | (np.arange(len(own)) % 8 == 0)
        for _ in range(8):
            scaled = examples[short] * roots[short, None]
            fit = scipy.linalg.solve(scaled.T @ scaled + ridge, scaled.T @ (own * roots)[short], assume_a="pos")
            likeness = examples @ fit.astype(np.float32)
            short = np.where(own, likeness < 1, likeness > 0)
        fits.append(fit)
    weights = np.array(fits).T
    return weights[:-1], weights[-1] - centre @ weights[:-1]
