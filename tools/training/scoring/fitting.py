"""The optimiser, and a training loop that can be stopped and resumed."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from . import data

CHECKPOINT_SECONDS = 60


def fit(
    model: nn.Module,
    optimisers: Sequence[torch.optim.Optimizer],
    plan: list[list[int]],
    loss_of: Callable[[list[int]], Tensor],
    path: Path,
) -> None:
    """Take a step for each batch of the plan, and save the weights to `path`.

    The rate rises briefly and then falls in a line to zero. A checkpoint beside `path` lets a stopped run go on.
    """
    checkpoint, first = path.with_suffix(".checkpoint"), 0
    rates = [group["lr"] for optimiser in optimisers for group in optimiser.param_groups]
    if checkpoint.exists():
        first, weights, states = torch.load(checkpoint)
        model.load_state_dict(weights)
        for optimiser, state in zip(optimisers, states, strict=True):
            optimiser.load_state_dict(state)
    groups = [group for optimiser in optimisers for group in optimiser.param_groups]
    saved, recent = time.monotonic(), []
    model.train()
    for step in range(first, len(plan)):
        torch.manual_seed(step)
        for group, rate in zip(groups, rates, strict=True):
            group["lr"] = rate * min((step + 1) / (0.04 * len(plan)), 1 - step / len(plan))
        model.zero_grad()
        loss = loss_of(plan[step])
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.step()
        recent.append(loss.item())
        if time.monotonic() - saved > CHECKPOINT_SECONDS:
            print(f"{path.stem}: step {step + 1} of {len(plan)}, loss {sum(recent) / len(recent):.4f}", flush=True)
            data.save((step + 1, model.state_dict(), [o.state_dict() for o in optimisers]), checkpoint)
            saved, recent = time.monotonic(), []
    model.eval()
    data.save(model.state_dict(), path)
    checkpoint.unlink(missing_ok=True)


def adam(parameters: list[nn.Parameter], rate: float, decay: float) -> torch.optim.Optimizer:
    """Return AdamW."""
    return torch.optim.AdamW(parameters, rate, betas=(0.9, 0.98), weight_decay=decay, fused=True)


def muon_and_adam(model: nn.Module, rate: float, decay: float) -> list[torch.optim.Optimizer]:
    """Return Muon (Jordan et al. 2024) for the matrices, which needs fewer passes, and AdamW for the rest."""
    matrices = [p for p in model.parameters() if p.ndim == 2 and min(p.shape) > data.PHONES]
    rest = [p for p in model.parameters() if all(p is not matrix for matrix in matrices)]
    muon = torch.optim.Muon(matrices, rate, weight_decay=decay, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    return [muon, adam(rest, rate, 0)]


def minimise(parameters: Sequence[Tensor], loss: Callable[[], Tensor], steps: int = 80) -> None:
    """Fit a few parameters to all their data at once."""
    search = torch.optim.LBFGS(parameters, max_iter=steps, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        search.zero_grad()
        value = loss()
        value.backward()
        return value

    search.step(step)
