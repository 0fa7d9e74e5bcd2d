"""Trains the recognisers in stages, and writes each take's posteriors from a copy that never heard its speaker.

    first   a short pass over fluent speech, whose posteriors choose the reading of each word
    base    fluent and synthetic speech, without the speakers of fold 0
    folds   a copy of the base for each fold and one to ship, tuned on the learners

Sharing the base saves most of the time, and leaves fold 0 as the only one whose fluent speakers are held out.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import data, fitting
from .data import PHONES, SHIPPED, Record
from .recogniser import Recogniser

# The number of frames in a batch.
ROWS = 2500
# The share of the other speech that is heard again in each pass over the learners, so that it is not forgotten.
REPLAY = 0.18
# A learner whose sentence has this total is taken to have made the sounds that the raters passed.
TRUSTED_TOTAL = 8.3

# Classes after the phones stand for sounds that the raters doubted, each a weighted set of phones.
LIKELY, NOT, ANY = PHONES, 2 * PHONES, 3 * PHONES


def class_weights() -> Tensor:
    """Return how much each phone's probability counts towards each class."""
    same = torch.eye(PHONES)
    speech = torch.ones(PHONES, PHONES)
    speech[0] = 0.03
    others = speech - same
    return torch.cat([same, same + 0.1 * others, others + 0.02 * same, speech[:, :1]], 1).clamp(min=0)


def classes(take: Record) -> list[int]:
    """Return a take's CTC labels. Ratings run from 0 (wrong) to 2 (right)."""
    return [
        p if rating > 1.9 else LIKELY + p if rating > 1.5 else ANY if rating > 0.7 else NOT + p
        for p, rating in zip(take["phones"], take["ratings"], strict=True)
    ]


def ctc(logp: Tensor, bias: Tensor | float, takes: list[Record], weights: Tensor) -> Tensor:
    """Return the cross-entropy of some posteriors with the CTC occupancy under a biased copy of themselves.

    With no bias its gradient is CTC's. PyTorch's own gradient assumes normalised classes, which these are not.
    """
    labels = torch.tensor([c for take in takes for c in take["classes"]], dtype=torch.long)
    used, labels = torch.cat([torch.zeros(1, dtype=torch.long), labels]).unique(return_inverse=True)
    scores = ((logp + bias).exp() @ weights[:, used] + 1e-20).log().transpose(0, 1)
    fixed = scores.detach().requires_grad_()
    frames, lengths = [take["frames"] for take in takes], [len(take["classes"]) for take in takes]
    loss = functional.ctc_loss(fixed, labels[1:], frames, lengths, reduction="sum", zero_infinity=True)
    (gradient,) = torch.autograd.grad(loss, fixed)
    occupancy = (fixed.detach().exp() - gradient) * (gradient != 0)
    return -(occupancy * scores).sum()


def extent_bias(sound: Tensor, prior: Tensor) -> Tensor:
    """Make blank mean silence: it is dear where the clean take is loud, and phones are dear where it is silent.

    Dividing by the priors keeps common classes from spreading (Huang et al. 2024).
    """
    blank = torch.arange(PHONES) == 0
    return -5.0 * torch.where(blank, sound > 0, sound < 0) - 0.6 * (prior / prior.min()).log()


def trusted(take: Record) -> bool:
    """Say whether the sounds of a take are known, so that the literal recogniser may learn from it."""
    return bool(take["set"] != "learner" or take["total"] >= TRUSTED_TOTAL)


class Trainer:
    """The takes and their frames."""

    def __init__(self, work: Path) -> None:
        self.work = work
        self.takes: list[Record] = [t | {"classes": classes(t)} for t in data.records(work / "targets.jsonl")]
        self.frames = data.table(work / "frames.i8", np.int8, data.WIDTH)
        self.sounds = data.table(work / "sound.i8", np.int8, 1)

    def load(self, name: str) -> Recogniser:
        """Return the recogniser that a stage saved."""
        model = Recogniser()
        model.load_state_dict(torch.load(self.work / f"recogniser-{name}.pt"))
        return model.eval()

    def batches(self, items: list[int], rows: int, rng: np.random.Generator) -> list[list[int]]:
        """Group takes by length."""
        groups = data.batches([self.takes[i]["frames"] for i in items], rows, rng)
        return [[items[i] for i in group] for group in groups if group]

    def plan(self, epochs: int, held_out: int, learners: bool, others: float) -> list[list[int]]:
        """Return the batches of a stage, with a share of the speech that is not learners'. None mixes trust."""
        rng, plan = np.random.default_rng(held_out), []
        for _ in range(epochs):
            chosen = []
            for i, t in enumerate(self.takes):
                # Synthetic errors are few, and all that teaches a recogniser not to hear the word that was meant.
                share = {"learner": float(learners), "synthetic": 2 * others}.get(t["set"], others)
                fold = 0 if t["set"] != "learner" and held_out != SHIPPED else held_out
                if t["usable"] and t["fold"] != fold:
                    chosen += [i] * int(share + rng.random())
            batches = self.batches([i for i in chosen if trusted(self.takes[i])], ROWS, rng)
            batches += self.batches([i for i in chosen if not trusted(self.takes[i])], ROWS, rng)
            plan += [batches[i] for i in rng.permutation(len(batches))]
        return plan

    def gather(self, model: Recogniser, batch: list[int]) -> tuple[Tensor, Tensor, Tensor]:
        """Return a batch's standardised frames, their rows, and which of them are real."""
        index, real = data.padded([self.takes[i]["offset"] for i in batch], [self.takes[i]["frames"] for i in batch])
        rows = self.frames.index_select(0, index.flatten()).unflatten(0, index.shape)
        return model.standardise(data.expand(rows, torch.bfloat16)), index, real

    def train(self, model: Recogniser, name: str, plan: list[list[int]], rate: float) -> None:
        """Run one stage."""
        weights, prior = class_weights(), torch.full((PHONES,), 1 / PHONES)

        def loss_of(batch: list[int]) -> Tensor:
            takes = [self.takes[i] for i in batch]
            x, index, real = self.gather(model, batch)
            with torch.autocast("cpu", torch.bfloat16):
                out = model(x, real, trusted(takes[0]))
            prior.lerp_(out.extent.detach().exp().mean((0, 1)) + 2e-3, 0.05)
            loss = ctc(out.spikes, 0.0, takes, weights)
            loss += 0.3 * ctc(out.extent, extent_bias(self.sounds[index], prior), takes, weights)
            if trusted(takes[0]):
                loss += ctc(out.literal, 0.0, takes, weights)
            return loss / ROWS

        fitting.fit(model, fitting.muon_and_adam(model, rate, 0.1), plan, loss_of, self.work / f"recogniser-{name}.pt")

    @torch.no_grad()
    def write_posteriors(self, model: Recogniser, items: list[int]) -> None:
        """Write the three heads' outputs for some takes, and print how well they fit their labels."""
        path = self.work / "posteriors.f32"
        losses: dict[str, np.ndarray] = {}
        with path.open("ab") as file:
            file.truncate(len(self.frames) * 3 * PHONES * 4)
        table = np.memmap(path, np.float32, "r+").reshape(-1, 3 * PHONES)
        for batch in self.batches(items, ROWS, np.random.default_rng(0)):
            x, index, real = self.gather(model, batch)
            with torch.autocast("cpu", torch.bfloat16):
                out = model(x, real)
            table[index[real].numpy()] = torch.cat(out, -1)[real].numpy()
            for row, take in enumerate(self.takes[i] for i in batch):
                if take["copy"] == 0 and take["fold"] == 0 and take["phones"]:
                    both = torch.stack([out.spikes[row], out.literal[row]], 1)[: take["frames"]]
                    labels, n = torch.tensor([take["phones"]] * 2), len(take["phones"])
                    loss = functional.ctc_loss(both, labels, [len(both)] * 2, [n] * 2, 0, "none", True)
                    losses[take["set"]] = losses.get(take["set"], 0) + np.array([*loss.tolist(), n])
        for name, (spikes, literal, n) in sorted(losses.items()):
            print(f"{name}, held out: CTC loss {spikes / n:.3f} a phone, literal {literal / n:.3f}", flush=True)

    def first(self) -> None:
        """Train on each word's first reading, well enough to choose among the others."""
        torch.manual_seed(1)
        model = Recogniser()
        model.mean, model.deviation = data.moments(self.frames)
        self.train(model, "first", self.plan(1, 0, learners=False, others=0.5), 3e-3)
        self.write_posteriors(model, [i for i, t in enumerate(self.takes) if t["set"] not in ("learner", "synthetic")])

    def base(self) -> None:
        """Go on with the readings that were chosen."""
        self.train(self.load("first"), "base", self.plan(2, 0, learners=False, others=1), 2e-3)

    def folds(self) -> None:
        """Tune each fold's copy and the shipped one. Those that are finished are kept."""
        for fold in range(SHIPPED + 1):
            if not (self.work / f"recogniser-{fold}.pt").exists():
                self.train(self.load("base"), str(fold), self.plan(2, fold, learners=True, others=REPLAY), 1.2e-3)
            self.write_posteriors(self.load(str(fold)), [i for i, t in enumerate(self.takes) if t["fold"] == fold])


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("stage", choices=["first", "base", "folds"])
    args = parser.parse_args()
    getattr(Trainer(args.work), args.stage)()


if __name__ == "__main__":
    main()
