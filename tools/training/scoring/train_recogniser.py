"""Trains the recogniser, and writes each take's posteriors from a copy that never heard its speaker."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from . import data
from .data import DEVICE, PHONES, SHIPPED, Record
from .layers import optimiser
from .recogniser import Recogniser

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
    """Return each member's and take's cross-entropy with the CTC occupancy under a biased copy of itself.

    With no bias its gradient is CTC's. PyTorch's own gradient assumes normalised classes, which these are not.
    """
    members, batch = logp.shape[:2]
    scores = ((logp + bias).exp() @ weights + 1e-20).log().flatten(0, 1).transpose(0, 1)
    fixed = scores.detach().requires_grad_()
    labels = [take["classes"] for take in takes]
    frames = [take["frames"] for take in takes] * members
    flat = torch.tensor([c for row in labels for c in row] * members, dtype=torch.long, device=DEVICE)
    lengths = [len(row) for row in labels] * members
    loss = functional.ctc_loss(fixed, flat, frames, lengths, reduction="none", zero_infinity=True)
    (gradient,) = torch.autograd.grad(loss.sum(), fixed)
    occupancy = (fixed.detach().exp() - gradient) * (gradient != 0)
    return -(occupancy * scores).sum((0, 2)).reshape(members, batch)


def extent_bias(sound: Tensor, prior: Tensor) -> Tensor:
    """Make blank mean silence: it is dear where the clean take is loud, and phones are dear where it is silent.

    Dividing by the priors keeps common classes from spreading (Huang et al. 2024).
    """
    blank = torch.arange(PHONES, device=DEVICE) == 0
    return -5.0 * torch.where(blank, sound > 0, sound < 0) - 0.6 * (prior / prior.min()).log()


def train(work: Path, takes: list[Record], folds: list[int], epochs: float, rows: int) -> None:
    """Train one member for each fold in `folds`, on the other folds' speakers."""
    frames, sounds = data.table(work / "frames.i8", np.int8, data.WIDTH), data.table(work / "sound.i8", np.int8, 1)
    model = Recogniser(len(folds)).to(DEVICE)
    model.mean, model.deviation = data.moments(frames)
    rng, weights = np.random.default_rng(1), class_weights().to(DEVICE)
    lengths = [take["frames"] for take in takes]
    plan = [batch for _ in range(int(epochs) + 1) for batch in data.batches(lengths, rows, rng)]
    plan = plan[: int(len(plan) * epochs / (int(epochs) + 1))]
    adam, schedule = optimiser(model, 2e-3, 0.1, len(plan))
    held_out = torch.tensor(folds, device=DEVICE)[:, None]
    prior = torch.full((PHONES,), 1 / PHONES, device=DEVICE)
    started = time.monotonic()
    for step, batch in enumerate(plan, 1):
        chosen = [takes[i] for i in batch]
        index, real = data.padded([t["offset"] for t in chosen], [t["frames"] for t in chosen])
        with torch.autocast(DEVICE.type, torch.bfloat16):
            spikes, extent = model(data.expand(frames[index]), real)
        prior.lerp_(extent.detach()[0].exp().mean((0, 1)) + 2e-3, 0.05)
        loss = ctc(spikes, 0.0, chosen, weights) + 0.3 * ctc(extent, extent_bias(sounds[index], prior), chosen, weights)
        seen = torch.tensor([t["fold"] for t in chosen], device=DEVICE) != held_out
        adam.zero_grad()
        ((loss * seen).sum() / rows / len(folds)).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        adam.step()
        schedule.step()
        if step % (len(plan) // 8 + 1) == 0:
            print(f"recogniser: step {step} of {len(plan)}, {time.monotonic() - started:.0f} s", flush=True)
            torch.save({"folds": folds, "state": model.state_dict()}, work / "recogniser.pt")
    model.eval()
    torch.save({"folds": folds, "state": model.state_dict()}, work / "recogniser.pt")
    write_posteriors(work, model, frames, data.records(work / "targets.jsonl"), folds)


@torch.no_grad()
def write_posteriors(work: Path, model: Recogniser, frames: Tensor, takes: list[Record], folds: list[int]) -> None:
    """Write both heads' outputs for every frame, and print how well held-out takes fit their labels."""
    out = torch.zeros(len(frames), 2 * PHONES, device=DEVICE)
    losses: dict[str, list[tuple[float, int]]] = {}
    for batch in data.batches([t["frames"] for t in takes], 20000, np.random.default_rng(0)):
        chosen = [takes[i] for i in batch]
        index, real = data.padded([t["offset"] for t in chosen], [t["frames"] for t in chosen])
        with torch.autocast(DEVICE.type, torch.bfloat16):
            both = torch.cat(model(data.expand(frames[index]), real), -1)
        members = [folds.index(t["fold"]) if t["fold"] in folds else len(folds) - 1 for t in chosen]
        both = both[members, range(len(chosen))]
        out[index[real]] = both[real]
        lengths = [len(t["phones"]) for t in chosen]
        labels = torch.tensor([p for t in chosen for p in t["phones"]], dtype=torch.long, device=DEVICE)
        spikes = both[..., :PHONES].transpose(0, 1)
        loss = functional.ctc_loss(spikes, labels, [t["frames"] for t in chosen], lengths, 0, "none", True)
        for take, value, length in zip(chosen, loss.tolist(), lengths, strict=True):
            losses.setdefault(take["set"] + (" degraded" if take["copy"] else ""), []).append((value, length))
    out.cpu().numpy().tofile(work / "posteriors.f32")
    for name, pairs in sorted(losses.items()):
        total, count = np.sum(pairs, 0)
        print(f"recogniser: {name}: CTC loss {total / max(count, 1):.3f} a phone")


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--epochs", type=float, default=7)
    parser.add_argument("--rows", type=int, default=10000, help="frames in a batch")
    parser.add_argument("--no-folds", action="store_true", help="train only the copy that hears every speaker")
    args = parser.parse_args()
    torch.manual_seed(1)
    takes = [t | {"classes": classes(t)} for t in data.records(args.work / "targets.jsonl") if t["usable"]]
    train(args.work, takes, [SHIPPED] if args.no_folds else list(range(SHIPPED + 1)), args.epochs, args.rows)


if __name__ == "__main__":
    main()
