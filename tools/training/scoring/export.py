"""Writes each fold's networks, and the shipped ones, as ONNX graphs."""

import argparse
import io
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from . import train_scorer
from .data import LAYER_WIDTH, LOWER, SHIPPED, WIDTH
from .marks import Marker, Marks, Witnesses
from .measures import MEASURES
from .probe import PROBED, Probe
from .recogniser import Recogniser
from .scorer import Scorer, by_member, side_by_side


class FrameGraph(nn.Module):
    """Everything done for each frame: the recognisers, and the linear layers of the scorer and the probes."""

    def __init__(self, recogniser: Recogniser, scorer: Scorer, probe: Probe) -> None:
        super().__init__()
        self.recogniser = recogniser
        for layer in (recogniser.spikes.project, recogniser.literal.project, recogniser.extent[0]):
            absorb(layer, recogniser.mean, recogniser.deviation)
        projection = side_by_side(scorer.projection())
        self.features = nn.Linear(WIDTH, projection.shape[1])
        self.features.load_state_dict({"weight": projection.T, "bias": torch.zeros(projection.shape[1])})
        absorb(self.features, scorer.mean, scorer.deviation)
        self.probe = probe

    def forward(self, layers: Tensor) -> tuple[Tensor, ...]:
        heads, real = self.recogniser, torch.ones(1, 1, 1)
        spikes, literal = heads.spikes(layers[None], real)[0], heads.literal(layers[None, :, :LOWER], real)[0]
        extent, probed = heads.extent(layers[:, :LAYER_WIDTH]).log_softmax(-1), layers @ self.probe.projection
        return spikes, literal, extent, torch.cat([self.features(layers), probed], 1), probed[:, -1]


class ScorerGraph(nn.Module):
    """The mean of the scorer's members on one segment, and the marks. Scores run from 0 to 100."""

    def __init__(self, scorer: Scorer, probe: Probe, marker: Marker) -> None:
        super().__init__()
        self.scorer, self.probe, self.marker = scorer, probe, marker

    def forward(self, acoustics: Tensor, phones: Tensor, words: Tensor, measures: Tensor) -> tuple[Tensor, ...]:
        members = by_member(acoustics[None, :, :-PROBED], len(self.scorer.mix))
        probed = self.probe(acoustics[:-1, -PROBED:], measures)
        out = self.scorer(members, phones[None], words[None], measures[None], probed[None])
        rating, mismatch, word, utterance = (x.mean(0)[0] for x in (out.rating, out.mismatch, out.word, out.utterance))
        accuracy = utterance[1] + torch.zeros_like(rating)
        marks = self.marker(Witnesses(phones, words, measures, probed, rating, mismatch, word[words], accuracy))
        return *marks, 100 * word, 100 * utterance.clamp(0, 1), out.embedding.flatten()


def absorb(layer: nn.Linear, mean: Tensor, deviation: Tensor) -> None:
    """Make a layer that takes standardised inputs take them as they are."""
    inputs = layer.in_features
    scaled = (layer.weight / deviation[:inputs]).half().float()
    layer.load_state_dict({"weight": scaled, "bias": layer.bias - scaled @ mean[:inputs]})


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


def export(work: Path, fold: int) -> None:
    """Write one bundle's graphs."""
    recogniser, probe, marker, scorer = Recogniser(), Probe(), Marker(), train_scorer.load(work, fold)
    recogniser.load_state_dict(torch.load(work / f"recogniser-{fold}.pt"))
    probe.load_state_dict(torch.load(work / f"probe-{fold}.pt"))
    marker.load_state_dict(torch.load(work / "marker.pt"))
    folder = work / "folds" / ("shipped" if fold == SHIPPED else str(fold))
    folder.mkdir(parents=True, exist_ok=True)
    frames = FrameGraph(recogniser, scorer, probe)
    outputs = ["spikes", "literal", "extent", "features", "stress"]
    save(frames, {"layers": torch.zeros(9, WIDTH)}, outputs, folder / "frames.onnx")
    inputs = {
        "acoustics": torch.zeros(8, frames.features.out_features + PROBED),
        "phones": torch.ones(7, dtype=torch.long),
        "words": torch.tensor([0, 0, 1, 1, 1, 2, 2]),
        "measures": torch.zeros(7, MEASURES),
    }
    outputs = [*Marks._fields, "word", "utterance", "embedding"]
    save(ScorerGraph(scorer, probe, marker), inputs, outputs, folder / "scorer.onnx")


@torch.no_grad()
def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--folds", type=int, nargs="+", default=list(range(SHIPPED + 1)))
    args = parser.parse_args()
    for fold in args.folds:
        export(args.work, fold)


if __name__ == "__main__":
    main()
