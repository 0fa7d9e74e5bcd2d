"""python -m voicemap PREPARED WORK

PREPARED holds the tables of `prepare encode`, and WORK those of `voices encode`. It writes speaker.onnx and
variances.json to WORK, with the held-out recordings' voices, from which `voices threshold` makes speaker.json.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from . import fit
from .recordings import LOWER, WIDTH, Array, Recording, scenes, takes


def graph(weights: Array, biases: Array) -> onnx.ModelProto:
    """Return the graph from all of the encoder's layers to each frame's voice."""
    constants = {"start": np.array([0]), "end": np.array([LOWER]), "axis": np.array([1])}
    constants |= {"weights": weights, "biases": biases}
    body = helper.make_graph(
        [
            helper.make_node("Slice", ["layers", "start", "end", "axis"], ["lower"]),
            helper.make_node("Gemm", ["lower", "weights", "biases"], ["voice"]),
        ],
        "speaker",
        [helper.make_tensor_value_info("layers", TensorProto.FLOAT, ["frames", WIDTH])],
        [helper.make_tensor_value_info("voice", TensorProto.FLOAT, ["frames", len(biases)])],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    return helper.make_model(body, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


def scale(first: int, variances: fit.Variances) -> dict[str, Any]:
    """Return the fitted fields of the engine's `speaker.Scale`."""
    return {"first": first} | {name: [round(float(v), 4) for v in values] for name, values in variances.items()}


def write(work: Path, chunks: list[fit.Chunk], held_chunks: list[fit.Chunk], held: list[Recording]) -> None:
    """Fit the map, and write it with the held-out recordings' voices."""
    turns = [t for chunk in chunks for t in chunk]
    speakers = fit.between_speakers(turns)
    near, near_variances = fit.near(chunks, held_chunks, speakers)
    far, far_variances = fit.far(turns, speakers)
    own, own_biases = fit.own_voices(turns)
    weights = np.hstack([near, far, own]).astype(np.float32)
    biases = np.concatenate([np.zeros(fit.NEAR + fit.FAR), own_biases]).astype(np.float32)
    onnx.save(graph(weights, biases), work / "speaker.onnx")
    fitted = {"near": scale(0, near_variances), "far": scale(fit.NEAR, far_variances), "own_voices": fit.OWN_VOICES}
    (work / "variances.json").write_text(json.dumps(fitted), encoding="utf-8")
    with (work / "held.f32").open("wb") as table, (work / "held.jsonl").open("w", encoding="utf-8") as index:
        for recording in held:
            table.write((recording.layers() @ weights + biases).astype("<f4").tobytes())
            print(json.dumps(recording.about), file=index)


def main(prepared: Path, work: Path) -> None:
    """Read the recordings, and fit the map to those that are not held out."""
    everything = [*takes(prepared, work), *scenes(work)]
    held = [r for r in everything if r.about["HeldOut"]]
    chunks = [c for r in everything if not r.about["HeldOut"] for c in r.chunks()]
    write(work, chunks, [c for r in held for c in r.chunks()], held)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
