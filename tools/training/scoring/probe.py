"""Two linear probes on the mean of a phone's frames: which sound it is, and how stressed.

The first is a linear discriminant on the lower layers. It models a sound as its phone's template plus what its
neighbours and its place in the word add, so it compares phones in one and the same context. Being a likelihood, it
has no opinion on which word was meant. Both are linear, so the engine applies them to frames before it takes the mean.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import measures as m
from .data import LAYER_WIDTH, LOWER, PHONES, WIDTH
from .fitting import minimise

# The number of values that the probes add to a frame: the discriminant's, and then the stress.
DIRECTIONS = PHONES - 1
PROBED = DIRECTIONS + 1
CONTEXT = 2 * PHONES + 4
# Stress is clearest in the layers after blocks 8 and 10.
STRESS_LAYERS = slice(2 * LAYER_WIDTH, 4 * LAYER_WIDTH)
# How far the covariance is drawn towards a sphere.
SHRINKAGE = 0.3
STRESS_RIDGE = 1000.0


def one_hot(phones: Tensor) -> Tensor:
    """Return a row of PHONES zeros and a one for each phone."""
    return (phones[..., None] == torch.arange(PHONES)).float()


def context(measures: Tensor) -> Tensor:
    """Describe what colours a sound, whichever phone it is."""
    place = measures[..., [m.FIRST, m.LAST, m.STRONG, m.POLYSYLLABIC]]
    return torch.cat([one_hot(measures[..., m.LEFT].long()), one_hot(measures[..., m.RIGHT].long()), place], -1)


class Probe(nn.Module):
    """The fitted probes."""

    projection: Tensor
    templates: Tensor
    colours: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("projection", torch.zeros(WIDTH, PROBED))
        self.register_buffer("templates", torch.zeros(PHONES, DIRECTIONS))
        self.register_buffer("colours", torch.zeros(CONTEXT, DIRECTIONS))

    def forward(self, probed: Tensor, measures: Tensor) -> Tensor:
        """Return each phone's log likelihood for some projected sounds. In the place of no sound is the stress."""
        sound = probed[..., :DIRECTIONS] - context(measures) @ self.colours
        fits = -0.5 * (sound[..., None, :] - self.templates[1:]).square().sum(-1)
        return torch.cat([probed[..., DIRECTIONS:], fits], -1)

    def fit_sounds(self, gram: Tensor, deviation: Tensor) -> None:
        """Fit the discriminant to the sum of the outer products of [phone, context, lower layers / deviation]."""
        k = PHONES + CONTEXT
        gram, counts = gram.double(), gram.diag()[1:PHONES].double()
        effects = torch.linalg.solve(gram[:k, :k] + 1e-2 * torch.eye(k), gram[:k, k:])
        within = (gram[k:, k:] - gram[k:, :k] @ effects) / counts.sum()
        within = (1 - SHRINKAGE) * within + SHRINKAGE * within.diag().mean() * torch.eye(LOWER)
        whiten = torch.linalg.inv(torch.linalg.cholesky(within)).T
        templates = effects[1:PHONES] @ whiten
        spread = templates - counts @ templates / counts.sum()
        directions = whiten @ torch.linalg.svd(spread, full_matrices=False).Vh.T
        self.projection[:LOWER, :DIRECTIONS] = directions / deviation[:LOWER, None]
        self.templates[:], self.colours[:] = effects[:PHONES] @ directions, effects[PHONES:] @ directions

    def centre(self, mean: Tensor) -> None:
        """Move templates that were fitted to layers less their mean, so that they suit the layers as they are."""
        self.templates += mean @ self.projection[:, :DIRECTIONS]

    def fit_stress(self, contrasts: Tensor, weights: Tensor) -> None:
        """Fit a ridge logistic regression to stressed vowels' layers less those of another vowel of the same word."""
        spread = contrasts.std(0)
        x, slopes = contrasts / spread, torch.zeros(contrasts.shape[1], requires_grad=True)
        minimise([slopes], lambda: weights @ functional.softplus(-x @ slopes) + STRESS_RIDGE / 2 * slopes @ slopes, 25)
        self.projection[STRESS_LAYERS, DIRECTIONS] = slopes.detach() / spread
