"""Marks each sound from evidence about what was said.

Two witnesses can mark a sound. The accent witness is the probe and the literal recogniser: neither has heard a rating
or knows a word, so they hear a learner's near miss. The mismatch detector of the scorer hears a plainly other sound.
The raters' predicted score says how bad a marked sound is, and marks only what is too poor for either to place.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from . import measures as m
from .confusions import DEVOICED, FINAL, NEARBY, NEVER, log_priors, pairs
from .data import PHONES

# The scale of a sound's score: good from the first up, and wrong under the second.
GOOD, WRONG = 90.0, 36.0
# The weights of the probe and of the literal recogniser in the accent witness, which give each about an equal say.
PROBE, LITERAL = 0.15, 0.3
# Speech counts as accented up to the first predicted accuracy, and as native from the second.
ACCENTED, NATIVE = 0.93, 0.97
# The log odds under which another sound is not named, and the expected one is only unclear.
NAMED = -2.0
# A sound that the raters would give less than this is marked, whatever it was.
LEAST_RATING = 0.75
STRESS_FEATURES = 7


class Witnesses(NamedTuple):
    """What is known of some sounds, with a row for each. Scores run from 0 to 1."""

    phones: Tensor
    # A number for each sound's word, under the number of rows.
    words: Tensor
    measures: Tensor
    probed: Tensor
    rating: Tensor
    mismatch: Tensor
    word: Tensor
    accuracy: Tensor


class Marks(NamedTuple):
    """The fields of engine/scorer's Mark, and how far each sound's word is past the limit for misplaced stress."""

    score: Tensor
    rating: Tensor
    evidence: Tensor
    heard: Tensor
    odds: Tensor
    misstressed: Tensor


def leads(w: Witnesses) -> Tensor:
    """Return [sounds, PHONES, 3]: each phone's lead over the expected one, by both recognisers and by the probe."""
    each = torch.stack([w.measures[:, m.POSTERIOR], w.measures[:, m.LITERAL], w.probed], -1)
    lead = each - each.gather(1, w.phones[:, None, None].expand(-1, 1, 3))
    # The probe has no template for a sound that is not there.
    return lead * ((torch.arange(PHONES)[:, None] > 0) | (torch.arange(3) < 2))


def highest_in_word(w: Witnesses, values: Tensor, among: Tensor) -> Tensor:
    """Give each sound the highest value among some of its word's sounds."""
    low = torch.full_like(values, -30)
    return low.scatter_reduce(0, w.words, torch.where(among, values, low), "amax")[w.words]


def stress_features(w: Witnesses) -> Tensor:
    """Describe each sound's word: how its strong vowel compares with the others, and how well it was said."""
    vowel, strong, stress = m.VOWELS[w.phones], w.measures[:, m.STRONG] > 0, w.probed[:, 0]
    length = w.measures[:, m.LOG_SECONDS]
    own, other = highest_in_word(w, stress, strong), highest_in_word(w, stress, vowel & ~strong)
    longer = highest_in_word(w, length, vowel & ~strong) - highest_in_word(w, length, strong)
    features = [(other - own) / 3, own / 5, longer, 3 * highest_in_word(w, 1 - w.rating, strong)]
    features += [3 * highest_in_word(w, 1 - w.rating, vowel & ~strong), 5 * (1 - w.word), 5 * (1 - w.accuracy)]
    return torch.stack(features, 1).clamp(-4, 4)


class Marker(nn.Module):
    """The thresholds and weights that `train_marks` fits."""

    priors: Tensor
    # For each phone: the accent witness's median and spread on right speech, and the value that marks accented speech.
    centre: Tensor
    spread: Tensor
    limit: Tensor
    # How many spreads further the limit lies for native speech, in which an error is less likely to begin with.
    native_shift: Tensor
    # The mismatch that marks a sound, and the mismatch and the rating that make it red.
    mismatch_limit: Tensor
    # Half of the single words in training had a changed prompt, so the detector doubts a word alone by this much more.
    alone_shift: Tensor
    red_mismatch: Tensor
    red_rating: Tensor
    stress_limit: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("priors", log_priors())
        for name in ("centre", "spread", "limit"):
            self.register_buffer(name, torch.ones(PHONES))
        for name in ("native_shift", "mismatch_limit", "alone_shift", "red_mismatch", "red_rating", "stress_limit"):
            self.register_buffer(name, torch.ones(()))
        # In naming the sound heard: the weights of the three leads and of the prior, for another sound and for none.
        self.naming = nn.Parameter(torch.tensor([[0.4, 0.3, 0.05, 0.5], [0.4, 0.3, 0.0, 0.5]]))
        # What is added to the odds that a word's last sound lost its voice or gained one, in a sentence and alone.
        self.final_voicing = nn.Parameter(torch.zeros(2, 2))
        self.stress = nn.Sequential(nn.Linear(STRESS_FEATURES, 12), nn.Tanh(), nn.Linear(12, 1))

    def prior(self, w: Witnesses) -> Tensor:
        """Return the log prior of each other sound in each sound's place."""
        return self.priors[w.phones] + NEARBY * pairs(FINAL).float()[w.phones] * (1 - w.measures[:, m.LAST, None])

    def accent(self, w: Witnesses) -> Tensor:
        """Return the accent witness's log odds for each other sound. A lost one is judged by both recognisers."""
        lead = leads(w)
        lost = LITERAL * (lead[:, :1, 0] + lead[:, :1, 1])
        return torch.cat([lost, LITERAL * lead[:, 1:, 1] + PROBE * lead[:, 1:, 2]], 1) + self.prior(w)

    def others(self, w: Witnesses) -> Tensor:
        """Return the log odds of each other sound against the expected one, by all the evidence."""
        prior = self.prior(w)
        weights = self.naming[(torch.arange(PHONES) == 0).long()]
        odds = (leads(w) * weights[:, :3]).sum(-1) + torch.where(prior > NEVER, prior * weights[:, 3], prior)
        devoiced = pairs(DEVOICED).float()
        voicing = self.final_voicing[w.measures[:, m.ALONE].long()] * w.measures[:, m.LAST, None]
        return odds + voicing[:, :1] * devoiced[w.phones] + voicing[:, 1:] * devoiced.T[w.phones]

    def excess(self, w: Witnesses, accent: Tensor) -> Tensor:
        """Return how many spreads the accent witness is past its limit for accented speech."""
        return (accent - self.limit[w.phones]) / self.spread[w.phones]

    def severity(self, w: Witnesses) -> Tensor:
        """Return the lower of the rating and the mismatch, put on a scale where the two turn red together."""
        return torch.minimum(w.rating, (self.red_rating.logit() + (self.red_mismatch - w.mismatch) / 1.5).sigmoid())

    def forward(self, w: Witnesses) -> Marks:
        w = w._replace(mismatch=w.mismatch - self.alone_shift * w.measures[:, m.ALONE])
        by_accent, by_all = self.accent(w), self.others(w)
        accent = by_accent.logsumexp(1)
        excess, mismatch = self.excess(w, accent), w.mismatch - self.mismatch_limit
        # A word alone is mostly a drill, where a slip is as likely from a good speaker as from any.
        native = ((w.accuracy - ACCENTED) / (NATIVE - ACCENTED)).clamp(0, 1) * (1 - 0.5 * w.measures[:, m.ALONE])
        marked = (excess > native * self.native_shift) | (mismatch > 0) | (w.rating < LEAST_RATING)
        severity = self.severity(w)

        # Within a verdict the score falls with the evidence, so that it ranks the tries at one sound.
        doubt = ((excess + 1 - 0.1 * severity.clamp(1e-4, 1 - 1e-4).logit()) / 1.2).sigmoid()
        good = 100 - (100 - GOOD) * (0.8 * doubt + 0.2 * (1 - severity**6))
        mild = ((severity - self.red_rating) / (GOOD / 100 - self.red_rating)).clamp(max=1) * (1 - 0.06 * doubt)
        amber, red = WRONG + (GOOD - 0.01 - WRONG) * mild, (WRONG - 0.01) * severity / self.red_rating
        score = torch.where(marked, torch.where(severity < self.red_rating, red, amber), good)

        # A sound that the accent witness is sure of counts for more, since the upper layers hear what was meant.
        # It cannot name a sound that is not there, since its probe then hears the neighbours.
        there = 1 - by_all.softmax(1)[:, :1]
        odds, heard = (by_all + there * excess.clamp(0, 3)[:, None] * by_accent.softmax(1)).max(1)
        heard = torch.where(torch.maximum(odds, by_accent.gather(1, heard[:, None])[:, 0]) > NAMED, heard, w.phones)
        evidence = ((accent - self.centre[w.phones]) / self.spread[w.phones]).clamp(-3, 4)
        misstressed = self.stress(stress_features(w))[:, 0] - self.stress_limit
        return Marks(score, 100 * w.rating, evidence, heard, odds, misstressed)
