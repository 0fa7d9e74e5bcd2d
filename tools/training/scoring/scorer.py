"""The hierarchical scorer of Liu et al. 2023 and Cai et al. 2025: phones, then words, then the utterance."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import measures as m
from .data import LAYER_WIDTH, LAYERS, PHONES, WIDTH
from .layers import Depthwise, Feedforward, Linear, Transformer, norm
from .probe import one_hot

# The number of values that `scaled` returns.
SCALED = 4 * PHONES + 18
# The utterance's outputs, in order.
ASPECTS = ("total", "accuracy", "fluency", "prosody")


@dataclass(frozen=True)
class Settings:
    """What can be tuned."""

    seeds: int = 4
    width: int = 64
    whole_width: int = 16
    epochs: int = 4
    rows: int = 1500
    # The share of the unrated speech that each pass takes.
    others: float = 0.35
    rate: float = 2e-3
    decay: float = 0.1
    dropout: float = 0.15
    input_dropout: float = 0.6
    acoustic_dropout: float = 0.5
    # Weights in the loss.
    fluent: float = 0.3
    detector: float = 0.1
    learner_changes: float = 0.05
    word: float = 0.7
    utterance: float = 1.0
    # The share of utterance and word targets taken from the raters' mean rather than their median.
    soft: float = 0.8


class Outputs(NamedTuple):
    """Each member's outputs, with scores from 0 to 1."""

    rating: Tensor
    # The log odds that the phone said was not the one expected.
    mismatch: Tensor
    similarity: Tensor
    word: Tensor
    utterance: Tensor
    embedding: Tensor


class Scorer(nn.Module):
    """Scores one segment at every level."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, members: int, s: Settings) -> None:
        super().__init__()
        self.settings = s
        w = s.width
        self.register_buffer("mean", torch.zeros(WIDTH))
        self.register_buffer("deviation", torch.ones(WIDTH))
        # Members start from different mixes of layers, which makes their errors differ.
        self.mix = nn.Parameter((torch.randn(members, LAYERS, 1) * 0.7).softmax(1).repeat(1, 1, LAYER_WIDTH))
        self.project = nn.Parameter(torch.randn(members, LAYER_WIDTH, w + s.whole_width) * 0.03)
        self.expected = nn.Parameter(torch.randn(members, PHONES, 2 * w) * 0.5)
        self.goodness = Feedforward(members, SCALED + w, 2 * w, w, s.dropout)
        self.join = Feedforward(members, 4 * w + 1, 2 * w, w, s.dropout)
        self.neighbours = Depthwise(members, w, 3)
        self.phone_layer = Transformer(members, w, s.dropout)
        self.phone_head = Feedforward(members, 2 * w, w, 2, 0.0)
        self.to_word = Linear(members, w + 3, w)
        self.word_layer = Transformer(members, w, s.dropout)
        self.word_head = Linear(members, w, 1)
        self.to_utterance = Feedforward(members, 2 * w + s.whole_width + 2, w, w // 2, s.dropout)
        self.last = Linear(members, w // 2, len(ASPECTS))

    def projection(self) -> Tensor:
        """Return each member's linear map of standardised frames. Being linear, it can come before the pooling."""
        return (self.mix[..., None] * self.project[:, None]).flatten(1, 2)

    def forward(self, acoustics: Tensor, phones: Tensor, words: Tensor, measures: Tensor, probed: Tensor) -> Outputs:
        """Score a batch. `acoustics` is projected and has a last row for the whole; `words` is -1 in padding."""
        s, members = self.settings, len(self.mix)
        real = words >= 0
        sound = functional.dropout(norm(acoustics[:, :, :-1, : s.width]), s.acoustic_dropout, self.training)
        whole = functional.dropout(acoustics[:, :, -1:, s.width :], s.acoustic_dropout, self.training)
        expected, template = self.expected[:, phones].split(s.width, dim=-1)
        similarity = (sound * norm(template)).mean(-1, keepdim=True)
        evidence = scaled(phones, measures, probed)
        goodness = self.goodness(torch.cat([evidence.expand(members, -1, -1, -1), expected], -1))
        x = goodness + self.join(torch.cat([sound, sound * template, expected, goodness, 2 * similarity], -1))
        x = self.phone_layer(x + self.neighbours(x * real[..., None]), real)
        rating, mismatch = self.phone_head(torch.cat([norm(x), goodness], -1)).unbind(-1)
        rating = (rating + 2).sigmoid()

        member = (words[:, None, :] == torch.arange(words.max() + 1, device=words.device)[:, None]).float()
        sizes = member.sum(-1, keepdim=True)
        fault = (1 - rating)[..., None]
        worst = (member * fault.transpose(2, 3)).amax(-1, keepdim=True)
        pooled = member @ torch.cat([x, 3 * fault], -1) / sizes.clamp(min=1)
        lengths = (sizes / 4).expand(members, -1, -1, -1)
        y = self.word_layer(self.to_word(torch.cat([pooled, 3 * worst, lengths], -1)), sizes[..., 0] > 0)
        word = (self.word_head(norm(y)) + 2).sigmoid()

        by_word = mean(torch.cat([y, 3 * (1 - word)], -1), sizes > 0)
        by_phone = mean(torch.cat([x, 3 * fault], -1), real[..., None])
        embedding = self.to_utterance(torch.cat([by_word, by_phone, whole], -1))
        utterance = 0.75 + 0.3 * self.last(embedding)
        return Outputs(rating, 3 * mismatch, similarity[..., 0], word[..., 0], utterance[:, :, 0], embedding[:, :, 0])


def mean(x: Tensor, real: Tensor) -> Tensor:
    """Average [members, batch, length, width] over its real rows."""
    return (x * real.float()).sum(2, keepdim=True) / real.float().sum(1, keepdim=True)


def scaled(phones: Tensor, measures: Tensor, probed: Tensor) -> Tensor:
    """Bring the measures and the probe's outputs to about unit size, and add posteriors as probabilities."""
    centre = [-12.0] * PHONES + [-1, -5, -14, -8, -2.3, -3, -3, -5, -2] + [0.3] * 5
    size = [8.0] * PHONES + [2, 3, 6, 4, 0.6, 0.7, 0.7, 8, 3] + [0.5] * 5
    standard = (measures[..., : m.LITERAL.start] - measures.new_tensor(centre)) / measures.new_tensor(size)
    own, literal = one_hot(phones), measures[..., m.LITERAL]
    fits = (probed[..., 1:] / 6).log_softmax(-1)
    return torch.cat(
        [
            standard,
            2 * (measures[..., : PHONES + 1] / 2).exp(),
            2 * (literal / 3).exp(),
            2 * (fits / 2).exp(),
            (literal * own).sum(-1, keepdim=True) / 3,
            (fits * own[..., 1:]).sum(-1, keepdim=True) / 2,
            (probed * own).sum(-1, keepdim=True) / 50 + 1,
            probed[..., :1] / 5 * m.VOWELS[phones][..., None],
        ],
        -1,
    )


def side_by_side(weight: Tensor) -> Tensor:
    """Turn each member's [inputs, outputs] matrix into one wide matrix."""
    return weight.transpose(0, 1).flatten(1)


def by_member(x: Tensor, members: int) -> Tensor:
    """Split [batch, length, members * width] into [members, batch, length, width]."""
    return x.reshape(x.shape[0], -1, members, int(x.shape[2]) // members).permute(2, 0, 1, 3)
