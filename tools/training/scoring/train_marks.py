"""Fits the marks' thresholds and weights to the outputs of models that never heard the speaker.

Each threshold is the value that marks a chosen share of right speech, or the best for a figure on the raters' labels.
"""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from . import data, report
from . import measures as m
from .data import PHONES
from .examples import CHANGED, MISSTRESSED, PHONE, RATING, SAID, Examples
from .fitting import minimise
from .marks import GOOD, WRONG, Marker, Witnesses, stress_features
from .train_recogniser import TRUSTED_TOTAL

# The share of a phone's right tokens that may be marked in accented speech. A phone whose common error turns many
# words into others gets the most. One that natives vary too, or that learners seldom miss, gets the least.
SHARES = {
    0.14: "IH",
    0.12: "EH EY P V W R",
    0.09: "AE IY D N L Z TH DH",
}
OTHER_SHARE = 0.03
# The share of right sounds that the accent witness may mark in the more native half of the fluent speech, and the
# shares that the mismatch and an added sound may mark in all of it.
NATIVE_SHARE, MISMATCH_SHARE, ADDED_SHARE = 0.006, 0.012, 0.005
# The most of fluent speech's sounds that may be red.
RED_SHARE = 0.004
# The share of right single words in which some sound may pass for another. Few of those make a real word.
OTHER_WORD_SHARE = 0.08
# The least shares of the red sounds, and of the stress flags, that the raters must agree with.
RED_PRECISION, STRESS_PRECISION = 0.88, 0.58


class Fitter:
    """The held-out evidence, and the marker being fitted to it."""

    def __init__(self, work: Path) -> None:
        self.examples = e = Examples(work)
        self.probed = torch.load(work / "probed.pt")
        self.predictions = report.Predictions(*torch.load(work / "predictions.pt"))
        torch.manual_seed(1)
        self.marker = Marker()
        self.held_out = (e.rated | (e.folds == 0)) & (self.predictions.utterance[:, 0] > 0)
        clean = self.held_out & e.where(copy=0)
        self.fluent = e.rows_of(clean & e.where(prompt="text", set="fluent"))
        self.words = e.rows_of(clean & e.where(prompt="text", set="words"))
        self.rated = e.rows_of(clean & e.where(prompt="raters"))
        good = e.rows_of(clean & e.where(prompt="text") & e.rated & (e.means[:, 0] >= TRUSTED_TOTAL))
        self.right = torch.cat([self.fluent, good[e.rows[good, RATING] == 2]])

    def witnesses(self, rows: Tensor) -> Witnesses:
        """Return what is known of some rows."""
        e, p = self.examples, self.predictions
        labels, words = e.rows[rows], e.word_of[rows].unique(return_inverse=True)[1]
        accuracy = p.utterance[e.segment_of[rows], 1]
        scores = (p.rating[rows], p.mismatch[rows], p.word[rows], accuracy)
        return Witnesses(labels[:, PHONE].long(), words, labels, self.probed[rows], *scores)

    def fit_accent(self) -> None:
        """Set each phone's limit on right speech, accented speech included, and then the natives' shift."""
        marker, w = self.marker, self.witnesses(self.right)
        accent = marker.accent(w).logsumexp(1)
        for p in range(1, PHONES):
            share = next((s for s, names in SHARES.items() if m.NAMES[p] in names.split()), OTHER_SHARE)
            # A rare phone is drawn towards all phones.
            values = torch.cat([accent[w.phones == p], accent[:: len(accent) // 30]])
            low, marker.centre[p], high, marker.limit[p] = values.quantile(torch.tensor([0.16, 0.5, 0.84, 1 - share]))
            marker.spread[p] = (high - low) / 2
        w = self.witnesses(self.fluent)
        accent = marker.accent(w).logsumexp(1)
        excess = marker.excess(w, accent)
        marker.native_shift = excess[w.accuracy > w.accuracy.median()].quantile(1 - NATIVE_SHARE)
        marker.mismatch_limit = w.mismatch.quantile(1 - MISMATCH_SHARE)
        alone = self.witnesses(self.words).mismatch
        marker.alone_shift = alone.quantile(1 - MISMATCH_SHARE) - marker.mismatch_limit

    def fit_red(self) -> None:
        """Choose the limits for red with the best F1 against the sounds rated 0.5 or less."""
        w, ratings = self.witnesses(self.rated), self.examples.rows[self.rated, RATING]

        def merit(limits: list[float]) -> float:
            red = (w.mismatch > limits[0]) | (w.rating < limits[1]) & (w.mismatch > self.marker.mismatch_limit)
            f1 = 2 * (red & (ratings <= 0.5)).sum() / (red.sum() + (ratings <= 0.5).sum())
            return float(f1 - ((ratings[red] < 1.5).float().mean() < RED_PRECISION).float())

        # The mismatch is set on fluent speech, since the raters seldom heard a good speaker's one wrong sound.
        mismatch = float(self.witnesses(self.fluent).mismatch.quantile(1 - RED_SHARE))
        grid = [[mismatch, rating] for rating in torch.arange(0.2, 0.6, 0.02).tolist()]
        self.marker.red_mismatch, self.marker.red_rating = torch.tensor(max(grid, key=merit))

    def fit_naming(self) -> None:
        """Weigh the witnesses so that they name the true sound where the prompt or the speech was changed."""
        e = self.examples
        rows = e.rows_of(self.held_out & (e.changed | e.where(set="words")) & ~e.rated)
        changed, said = e.rows[rows, CHANGED] > 0, e.rows[rows, SAID].long()
        possible = self.marker.priors[e.rows[rows, PHONE].long(), said] > -100
        chosen = changed & possible | ~changed & ((torch.arange(len(rows)) % 6 == 0) | (e.rows[rows, m.ALONE] > 0))
        w, said = self.witnesses(rows[chosen]), said[chosen]
        own = functional.one_hot(w.phones, PHONES).bool()
        minimise(
            [self.marker.naming, self.marker.final_voicing],
            lambda: functional.cross_entropy(self.marker.others(w).masked_fill(own, 0), said),
        )

    def fit_stress(self) -> None:
        """Fit the judge of misplaced stress to the raters, and to stress that was moved on purpose."""
        e = self.examples
        rows = e.rows_of(self.held_out & (e.where(prompt="text") | e.changed & ~e.rated))
        w = self.witnesses(rows)
        # Stress that was moved on purpose says how a fluent speaker is heard. How a learner is heard, the raters say.
        strong = (e.rows[rows, m.STRONG] > 0) & (e.rated[e.segment_of[rows]] | (w.accuracy > 0.9))
        x, rows = stress_features(w)[strong], rows[strong]
        share, judge = e.rows[rows, MISSTRESSED], self.marker.stress
        # Learners are fewer than fluent speakers, and stress was moved in only one fluent word in twenty.
        weights = torch.where(e.rated[e.segment_of[rows]], 4.0, 1 + 4 * share)

        def loss() -> Tensor:
            decay = sum(p.square().sum() for p in judge.parameters())
            agreed = (share > 0.5).float()
            return functional.binary_cross_entropy_with_logits(judge(x)[:, 0], agreed, weights) + 1e-4 * decay

        minimise(list(judge.parameters()), loss)
        rated = (e.rated & e.where(copy=0))[e.segment_of[rows]]
        odds, order = judge(x[rated])[:, 0].detach().sort(descending=True)
        agreed = (share[rated][order] > 0.5).cumsum(0)
        enough = agreed >= STRESS_PRECISION * torch.arange(1, len(odds) + 1)
        flags = int(enough.nonzero().max()) if enough.any() else 0
        self.marker.stress_limit = odds[flags]
        print(f"stress: {agreed[flags]} of {flags + 1} flags agreed, of {agreed[-1]}, at log odds {odds[flags]:.2f}")

    @torch.no_grad()
    def thresholds(self) -> dict[str, float]:
        """Return the thresholds that engine/verdict applies."""
        rows, w = self.examples.rows, self.witnesses(self.words)
        odds = self.marker(w).odds
        likeliest = torch.full_like(odds, -99).scatter_reduce(0, w.words, odds, "amax")[: int(w.words.max()) + 1]
        return {
            "sound_good": GOOD,
            "sound_wrong": WRONG,
            "other_word": round(float(likeliest.quantile(1 - OTHER_WORD_SHARE)), 2),
            "added": round(float(rows[self.fluent, m.ADDED_AFTER].quantile(1 - ADDED_SHARE)), 2),
        }

    def fit(self) -> None:
        """Fit everything."""
        self.fit_accent()
        self.fit_red()
        self.fit_naming()
        self.fit_stress()


def main() -> None:
    """Run from the command line. Each fold's folder must hold a verdict.json, which is brought up to date."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    work = parser.parse_args().work
    fitter = Fitter(work)
    fitter.fit()
    data.save(fitter.marker.state_dict(), work / "marker.pt")
    thresholds = fitter.thresholds()
    for path in work.glob("folds/*/verdict.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | thresholds, indent=1) + "\n")


if __name__ == "__main__":
    main()
