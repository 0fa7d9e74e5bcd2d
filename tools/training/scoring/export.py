"""Writes each fold's recogniser and scorer, and the shipped ones, as ONNX graphs."""

import argparse
import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from .data import LAYER_WIDTH, SHIPPED, WIDTH
from .layers import copy_members
from .recogniser import HIDDEN, Recogniser, by_member, side_by_side
from .scorer import MEASURES, Scorer, Settings


class FrameGraph(nn.Module):
    """Everything done for each frame: the recogniser, the scorer's first, linear layer, and the impression."""

    def __init__(self, recogniser: Recogniser, scorer: Scorer, impression: Tensor) -> None:
        super().__init__()
        self.recogniser = recogniser
        self.impression = standardising(impression[:-1, None], torch.zeros(WIDTH), torch.ones(WIDTH))
        self.impression.bias += impression[-1]
        self.hidden = standardising(side_by_side(recogniser.project), recogniser.mean, recogniser.deviation)
        self.lowest = standardising(side_by_side(recogniser.extent_project), recogniser.mean, recogniser.deviation)
        self.features = standardising(side_by_side(scorer.projection()), scorer.mean, scorer.deviation)

    def forward(self, layers: Tensor) -> tuple[Tensor, ...]:
        hidden, lowest = self.hidden(layers).reshape(1, 1, -1, HIDDEN), self.lowest(layers[:, :LAYER_WIDTH])
        spikes, extent = self.recogniser.heads(hidden, lowest[None, None], torch.ones(1, 1))
        return spikes[0, 0], extent[0, 0], self.features(layers), self.impression(layers)


class ScorerGraph(nn.Module):
    """The mean of the scorer's members on one segment, with scores from 0 to 100."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.scorer = scorer

    def forward(self, acoustics: Tensor, phones: Tensor, words: Tensor, measures: Tensor) -> tuple[Tensor, ...]:
        members = by_member(acoustics[None], self.scorer.settings.seeds)
        out = self.scorer(members, phones[None], words[None], measures[None])
        rating, mismatch, word, utterance = (x.mean(0)[0] for x in (out.rating, out.mismatch, out.word, out.utterance))
        return 100 * rating, mismatch, 100 * word, 100 * utterance.clamp(0, 1), out.embedding.flatten()


def standardising(weight: Tensor, mean: Tensor, deviation: Tensor) -> nn.Linear:
    """Return a layer that standardises its input and multiplies it by `weight`, in one step."""
    inputs, outputs = weight.shape
    layer = nn.Linear(inputs, outputs)
    scaled = (weight / deviation[:inputs, None]).half().float()
    layer.load_state_dict({"weight": scaled.T, "bias": -mean[:inputs] @ scaled})
    return layer


def save(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    """Export a graph whose inputs may have any number of rows, with its large weights stored as float16."""
    buffer = io.BytesIO()
    axes = {name: {0: f"{name}_rows"} for name in [*inputs, *outputs]}
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        buffer,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )
    model = onnx.load_from_string(buffer.getvalue())
    for tensor in model.graph.initializer:
        values, name = numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size > 2000:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            model.graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
    onnx.save(model, path)


@torch.no_grad()
def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--name", default="scorer", help="the scorer's checkpoint")
    args = parser.parse_args()
    heard, rated = (torch.load(args.work / f"{name}.pt", map_location="cpu") for name in ("recogniser", args.name))
    settings = Settings(**rated["settings"])
    recognisers, scorers = Recogniser(len(heard["folds"])), Scorer(len(rated["folds"]) * settings.seeds, settings)
    recognisers.load_state_dict(heard["state"])
    scorers.load_state_dict(rated["state"])
    for i, fold in enumerate(rated["folds"]):
        recogniser, scorer = Recogniser(1), Scorer(settings.seeds, settings)
        copy_members(recognisers, [heard["folds"].index(fold)], recogniser)
        copy_members(scorers, list(range(i * settings.seeds, (i + 1) * settings.seeds)), scorer)
        folder = args.work / "folds" / ("shipped" if fold == SHIPPED else str(fold))
        folder.mkdir(parents=True, exist_ok=True)
        frames = FrameGraph(recogniser, scorer, torch.load(args.work / "impression.pt")[fold])
        save(
            frames,
            {"layers": torch.zeros(9, WIDTH)},
            ["spikes", "extent", "features", "impression"],
            folder / "frames.onnx",
        )
        inputs = {
            "acoustics": torch.zeros(8, frames.features.out_features),
            "phones": torch.ones(7, dtype=torch.long),
            "words": torch.tensor([0, 0, 1, 1, 1, 2, 2]),
            "measures": torch.zeros(7, MEASURES),
        }
        outputs = ["rating", "mismatch", "word", "utterance", "embedding"]
        save(ScorerGraph(scorer), inputs, outputs, folder / "scorer.onnx")


if __name__ == "__main__":
    main()
