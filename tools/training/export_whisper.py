"""Write whisper-small's ONNX graphs, without their weights, and the layout of those weights.

    python tools/training/export_whisper.py models/graphs

The graphs are written directly in ONNX Runtime's fused operators, so that loading them needs no optimiser pass.
They refer to external data files, which the Go package models/weights fills from the published safetensors file
as layout.json says. This script needs no weights.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

WIDTH = 768
HEADS = 12
BLOCKS = 12
HIDDEN = 3072
MELS = 80
FRAMES = 1500
POSITIONS = 448
VOCABULARY = 51865
TAPPED_BLOCKS = (3, 6, 8, 10, 12)
# Decoder heads that follow the speech in time, by block: from `alignment_heads` in the model's generation_config.json.
ALIGNMENT_HEADS = {8: [0, 4, 7, 8], 9: [0, 7, 9]}
EPSILON = 1e-5
MICROSOFT = "com.microsoft"
# The runtime maps each tensor from the file, and its kernels want them aligned to a cache line.
ALIGNMENT = 64

# GELU is never below -0.17, so 20 of a byte's 255 steps cover its negative side when the top is 2 or more.
GELU_ZERO = 20
GELU_LEAST_TOP = 2.0


class Weights:
    """The layout of one external data file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.parts: list[dict[str, Any]] = []
        self.size = 0

    def place(self, name: str, kind: int, shape: list[int]) -> TensorProto:
        """Reserve room for a tensor and return its reference."""
        length = int(np.prod(shape)) * helper.tensor_dtype_to_np_dtype(kind).itemsize
        tensor = TensorProto(name=name, data_type=kind, dims=shape, data_location=TensorProto.EXTERNAL)
        for key, value in (("location", self.file), ("offset", self.size), ("length", length)):
            tensor.external_data.add(key=key, value=str(value))
        self.size += -(-length // ALIGNMENT) * ALIGNMENT
        return tensor


class Graph:
    """A graph under construction. Methods take and return the names of tensors."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.tensors: list[TensorProto] = []
        self.constants: dict[tuple[str, tuple[int, ...], bytes], str] = {}
        # The layer norm behind each normalised tensor, and where its scale and shift lie.
        self.norms: dict[str, dict[str, Any]] = {}

    def ops(self, kind: str, inputs: list[str], outputs: int, **attributes: Any) -> list[str]:
        names = [f"n{len(self.nodes)}_{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.ops(kind, list(inputs), 1, **attributes)[0]

    def name_last(self, name: str) -> None:
        """Name the last node's result, which makes it an output with no copy."""
        self.nodes[-1].output[0] = name

    def constant(self, value: Any, dtype: type = np.int64) -> str:
        array: np.ndarray = np.array(value, dtype=dtype)
        key = (array.dtype.name, array.shape, array.tobytes())
        if key not in self.constants:
            self.constants[key] = f"c{len(self.tensors)}"
            self.tensors.append(numpy_helper.from_array(array, self.constants[key]))
        return self.constants[key]

    def external(self, kind: int, shape: list[int]) -> str:
        self.tensors.append(self.weights.place(f"w{len(self.tensors)}", kind, shape))
        return self.tensors[-1].name

    def floats(self, sources: list[str], *shape: int) -> str:
        """Published tensors of equal size, end to end. An empty name stands for zeros."""
        self.weights.parts.append({"sources": sources, "offset": self.weights.size, "count": int(np.prod(shape))})
        return self.external(TensorProto.FLOAT, list(shape))

    def matrix(self, sources: list[str], inputs: int, outputs: int) -> tuple[str, str]:
        """Published layers side by side as an int8 [inputs, outputs] matrix, and the scale of each column."""
        part = {"sources": sources, "offset": self.weights.size, "count": inputs * outputs}
        matrix = self.external(TensorProto.INT8, [inputs, outputs])
        self.weights.parts.append(part | {"scales": self.weights.size})
        return matrix, self.external(TensorProto.FLOAT, [outputs])

    def linear(self, x: str, layers: list[str], inputs: int, outputs: int) -> str:
        matrix, scales = self.matrix([f"{layer}.weight" for layer in layers], inputs, outputs)
        if x in self.norms:
            self.weights.parts[-1]["norm"] = self.norms.pop(x)
        bias = self.floats(["" if layer.endswith("k_proj") else f"{layer}.bias" for layer in layers], outputs)
        return self.op("DynamicQuantizeMatMul", x, matrix, scales, "", bias, domain=MICROSOFT)

    def gelu(self, x: str) -> str:
        return self.op("FastGelu", x, domain=MICROSOFT)

    def feed_forward(self, x: str, block: str) -> tuple[str, str]:
        """A block's two-layer network, and the bias that is still to be added to it.

        A few frames have activations a hundred times the rest. One scale for the whole tensor would round the
        others away, so the second layer's input gets a scale for each frame.
        """
        hidden = self.gelu(self.linear(x, [f"{block}.fc1"], WIDTH, HIDDEN))
        top = self.op("ReduceMax", hidden, axes=[2], keepdims=1)
        top = self.op("Max", top, self.constant(GELU_LEAST_TOP, np.float32))
        step = self.op("Div", top, self.constant(255 - GELU_ZERO, np.float32))
        steps = self.op("Reshape", step, self.constant([-1]))
        zero = self.constant(GELU_ZERO, np.uint8)
        zeros = self.op("Expand", zero, self.op("Shape", steps))
        quantised = self.op("QuantizeLinear", hidden, steps, zeros, axis=1)
        matrix, scales = self.matrix([f"{block}.fc2.weight"], HIDDEN, WIDTH)
        one = self.constant(1, np.float32)
        y = self.op("MatMulIntegerToFloat", quantised, matrix, one, scales, zero, domain=MICROSOFT)
        return self.op("Mul", y, step), self.floats([f"{block}.fc2.bias"], WIDTH)

    def add_and_norm(self, stream: str, x: str, bias: str, layer: str) -> tuple[str, str]:
        """Add x and a bias to the residual stream. Return the stream, and its norm (a bare one if no layer)."""
        offset = self.weights.size
        if layer:
            scale, shift = self.floats([f"{layer}.weight"], WIDTH), self.floats([f"{layer}.bias"], WIDTH)
        else:
            scale, shift = self.constant(np.ones(WIDTH), np.float32), ""
        normed, _, _, total = self.ops(
            "SkipLayerNormalization", [stream, x, scale, shift, bias], 4, domain=MICROSOFT, epsilon=EPSILON
        )
        self.nodes[-1].output[1] = self.nodes[-1].output[2] = ""
        self.norms[normed] = {"name": layer, "offset": offset}
        return total, normed

    def slice(self, x: str, axis: int, start: int, end: int | str) -> str:
        ends = end if isinstance(end, str) else self.constant([end])
        return self.op("Slice", x, self.constant([start]), ends, self.constant([axis]))

    def project(self, x: str, attention: str, parts: str) -> list[str]:
        """Some of an attention layer's queries, keys and values, from one matrix product."""
        merged = self.linear(x, [f"{attention}.{part}_proj" for part in parts], WIDTH, len(parts) * WIDTH)
        return self.ops("Split", [merged], len(parts), axis=2) if len(parts) > 1 else [merged]

    def save(self, path: Path, inputs: list[onnx.ValueInfoProto], outputs: list[onnx.ValueInfoProto]) -> None:
        graph = helper.make_graph(self.nodes, path.stem, inputs, outputs, self.tensors)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(MICROSOFT, 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())


def floats(name: str, *shape: int | str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def by_head(name: str, length: str) -> onnx.ValueInfoProto:
    return floats(name, 1, HEADS, length, WIDTH // HEADS)


def convolutions(g: Graph) -> str:
    """The encoder's stem, from [1, 80, 2 * frames] to [1, frames, 768]."""
    kernel = g.floats(["model.encoder.conv1.weight"], WIDTH, MELS, 3)
    x = g.op("Conv", "mel", kernel, g.floats(["model.encoder.conv1.bias"], WIDTH), pads=[1, 1])
    x = g.op("Transpose", g.gelu(x), perm=[0, 2, 1])
    # The second convolution (width 3, stride 2) is a matrix product on each pair of steps and the step before.
    pairs = g.op("Reshape", x, g.constant([1, -1, 2 * WIDTH]))
    before = g.op("Pad", pairs, g.constant([0, 1, -WIDTH, 0, -1, 0]))
    windows = g.op("Concat", before, pairs, axis=2)
    return g.gelu(g.linear(windows, ["model.encoder.conv2"], 3 * WIDTH, WIDTH))


def write_encoder(folder: Path, weights: Weights) -> None:
    g = Graph(weights)
    stream = convolutions(g)
    positions = g.floats(["model.encoder.embed_positions.weight"], 1, FRAMES, WIDTH)
    x, bias = g.slice(positions, 1, 0, g.op("Shape", stream, start=1, end=2)), ""
    taps = []
    for i in range(BLOCKS):
        block = f"model.encoder.layers.{i}"
        stream, x = g.add_and_norm(stream, x, bias, f"{block}.self_attn_layer_norm")
        if i in TAPPED_BLOCKS:
            taps.append(g.op("LayerNormalization", stream, g.constant(np.ones(WIDTH), np.float32), epsilon=EPSILON))
        x = g.op("MultiHeadAttention", *g.project(x, f"{block}.self_attn", "qkv"), num_heads=HEADS, domain=MICROSOFT)
        x = g.linear(x, [f"{block}.self_attn.out_proj"], WIDTH, WIDTH)
        stream, x = g.add_and_norm(stream, x, "", f"{block}.final_layer_norm")
        x, bias = g.feed_forward(x, block)
    taps.append(g.add_and_norm(stream, x, bias, "")[1])
    g.op("Concat", *taps, axis=2)
    g.name_last("layers")
    g.save(
        folder / "encoder.onnx", [floats("mel", 1, MELS, "steps")], [floats("layers", 1, "frames", len(taps) * WIDTH)]
    )


def write_memory(folder: Path, weights: Weights) -> None:
    """The keys and values that each decoder block attends to, from the encoder's last normalised layer."""
    g = Graph(weights)
    x = g.op("Mul", "encoded", g.floats(["model.encoder.layer_norm.weight"], WIDTH))
    x = g.op("Add", x, g.floats(["model.encoder.layer_norm.bias"], WIDTH))
    outputs = []
    for i in range(BLOCKS):
        for part in "kv":
            (y,) = g.project(x, f"model.decoder.layers.{i}.encoder_attn", part)
            g.op("Transpose", g.op("Reshape", y, g.constant([1, -1, HEADS, WIDTH // HEADS])), perm=[0, 2, 1, 3])
            g.name_last(f"memory_{part}{i}")
            outputs.append(by_head(f"memory_{part}{i}", "frames"))
    g.save(folder / "memory.onnx", [floats("encoded", 1, "frames", WIDTH)], outputs)


def attention(g: Graph, query: str, keys: str, heads: list[int]) -> str:
    """Where some heads look for the last token, as [1, heads, 1, frames]."""
    query = g.op("Reshape", g.slice(query, 1, -1, POSITIONS), g.constant([1, HEADS, 1, WIDTH // HEADS]))
    query, keys = (g.op("Gather", x, g.constant(heads), axis=1) for x in (query, keys))
    scores = g.op("FusedMatMul", query, keys, alpha=(WIDTH // HEADS) ** -0.5, transB=1, domain=MICROSOFT)
    return g.op("Softmax", scores)


def write_decoder(folder: Path, weights: Weights) -> None:
    """The logits after some more tokens. `length` counts them and those already in the cache.

    `bias` is added to every attention score of a memory frame, so that one frame can stand for several.
    Each past_ input and its present_ output are one buffer, which the attention operator extends in place.
    """
    g = Graph(weights)
    inputs = [
        helper.make_tensor_value_info("tokens", TensorProto.INT64, ["count"]),
        helper.make_tensor_value_info("length", TensorProto.INT32, [1]),
        floats("bias", 1, 1, 1, "frames"),
    ]
    outputs = [floats("logits", 1, 1, VOCABULARY), floats("attention", "frames")]
    # One matrix both embeds tokens and scores them.
    embedding, scales = g.matrix(["model.decoder.embed_tokens.weight"], WIDTH, VOCABULARY)
    stream = g.op("Cast", g.op("Gather", embedding, "tokens", axis=1), to=TensorProto.FLOAT)
    stream = g.op("Transpose", g.op("Mul", stream, g.op("Gather", scales, "tokens")))
    stream = g.op("Unsqueeze", stream, g.constant([0]))
    end = g.op("Cast", "length", to=TensorProto.INT64)
    positions = g.floats(["model.decoder.embed_positions.weight"], 1, POSITIONS, WIDTH)
    x, bias = g.op("Slice", positions, g.op("Sub", end, g.op("Shape", "tokens")), end, g.constant([1])), ""
    last = g.op("Sub", "length", g.constant(1, np.int32))
    frame_bias = g.op("Expand", "bias", g.op("Concat", g.op("Shape", "tokens"), g.constant([1]), axis=0))
    alignment = []
    for i in range(BLOCKS):
        block = f"model.decoder.layers.{i}"
        past, present, memory = ([f"{kind}_{part}{i}" for part in "kv"] for kind in ("past", "present", "memory"))
        inputs += [by_head(name, "room") for name in past] + [by_head(name, "frames") for name in memory]
        outputs += [by_head(name, "room") for name in present]

        stream, x = g.add_and_norm(stream, x, bias, f"{block}.self_attn_layer_norm")
        x = g.linear(x, [f"{block}.self_attn.{part}_proj" for part in "qkv"], WIDTH, 3 * WIDTH)
        x = g.op(
            "GroupQueryAttention",
            x,
            "",
            "",
            *past,
            last,
            "length",
            num_heads=HEADS,
            kv_num_heads=HEADS,
            domain=MICROSOFT,
        )
        g.nodes[-1].output.extend(present)
        x = g.linear(x, [f"{block}.self_attn.out_proj"], WIDTH, WIDTH)

        stream, x = g.add_and_norm(stream, x, "", f"{block}.encoder_attn_layer_norm")
        (query,) = g.project(x, f"{block}.encoder_attn", "q")
        x = g.op("MultiHeadAttention", query, *memory, "", "", frame_bias, num_heads=HEADS, domain=MICROSOFT)
        if i in ALIGNMENT_HEADS:
            alignment.append(attention(g, query, memory[0], ALIGNMENT_HEADS[i]))
        x = g.linear(x, [f"{block}.encoder_attn.out_proj"], WIDTH, WIDTH)

        stream, x = g.add_and_norm(stream, x, "", f"{block}.final_layer_norm")
        x, bias = g.feed_forward(x, block)
    _, x = g.add_and_norm(stream, x, bias, "model.decoder.layer_norm")
    g.op("DynamicQuantizeMatMul", g.slice(x, 1, -1, POSITIONS), embedding, scales, domain=MICROSOFT)
    g.name_last("logits")
    g.op("ReduceMean", g.op("Concat", *alignment, axis=1), axes=[0, 1, 2], keepdims=0)
    g.name_last("attention")
    g.save(folder / "decoder.onnx", inputs, outputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    encoder, decoder = Weights("whisper-encoder.bin"), Weights("whisper-decoder.bin")
    write_encoder(folder, encoder)
    write_memory(folder, decoder)
    write_decoder(folder, decoder)
    layout = [{"name": w.file, "size": w.size, "parts": w.parts} for w in (encoder, decoder)]
    (folder / "layout.json").write_text(json.dumps(layout).replace('{"sources"', '\n{"sources"') + "\n")


if __name__ == "__main__":
    main()
