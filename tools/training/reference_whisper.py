"""Write what the reference implementation of Whisper (transformers, float32) makes of a test clip.

    python tools/training/reference_whisper.py FOLDER

FOLDER holds openai/whisper-small. The Go tests of engine/mel and engine/whisper compare themselves with the output.
The clip, engine/whisper/testdata/coat.wav, is the project's American voice saying the sentence in reference.json.
"""

import argparse
import hashlib
import json
from pathlib import Path
from typing import Any

import soundfile
import torch
from export_whisper import TAPPED_BLOCKS, WIDTH
from tokenizers import Tokenizer
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

ENGINE = Path(__file__).parents[2] / "engine"
TESTDATA = ENGINE / "whisper" / "testdata"
FRAME = 320
# Only every so many frames of the encoding are kept, to keep the file small.
STRIDE = 16
END_OF_TEXT = 50257
OPENING = [50258, 50259, 50359, 50363]
TEXTS = [
    " Hello, world!",
    " Dr. Lee wasn't at the café at 3.45 p.m.",
    " £4.50 — naïve, 你好 🙂",
    "a\tb\nc\u00a0d\u00ade",
]


def encoding(encoder: Any, mel: torch.Tensor) -> torch.Tensor:
    """The tapped layers, on the clip's real length, which the library's own forward pass refuses."""
    x = torch.nn.functional.gelu(encoder.conv2(torch.nn.functional.gelu(encoder.conv1(mel)))).transpose(1, 2)
    x = x + encoder.embed_positions.weight[: x.shape[1]]
    taps = []
    for number, block in enumerate(encoder.layers, 1):
        y = block.self_attn_layer_norm(x)
        x = x + block.self_attn(y)[0]
        x = x + block.fc2(block.activation_fn(block.fc1(block.final_layer_norm(x))))
        if number in TAPPED_BLOCKS:
            taps.append(torch.nn.functional.layer_norm(x[0], (WIDTH,)))
    return torch.cat(taps, dim=1)


def greedy(model: Any, mel: torch.Tensor) -> tuple[list[int], float]:
    """The likeliest tokens for the padded window, and their mean log probability."""
    encoded = model.model.encoder(mel)
    tokens, total = list(OPENING), 0.0
    while True:
        logits = model(encoder_outputs=encoded, decoder_input_ids=torch.tensor([tokens])).logits
        best, token = logits[0, -1].log_softmax(0).max(0)
        if token == END_OF_TEXT:
            return tokens[len(OPENING) :], total / (len(tokens) - len(OPENING))
        tokens.append(int(token))
        total += float(best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    torch.set_grad_enabled(False)
    samples, rate = soundfile.read(TESTDATA / "coat.wav", dtype="float32")
    mel = WhisperFeatureExtractor.from_pretrained(folder)(
        samples, sampling_rate=rate, return_tensors="pt"
    ).input_features
    unpadded = mel[:, :, : 2 * -(-len(samples) // FRAME)]
    unpadded.numpy().astype("<f4").tofile(ENGINE / "mel" / "testdata" / "coat.f32")

    model: Any = WhisperForConditionalGeneration.from_pretrained(folder)
    encoding(model.model.encoder, unpadded)[::STRIDE].numpy().astype("<f4").tofile(TESTDATA / "coat.f32")

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokens, log_probability = greedy(model, mel)
    whole = [piece for piece in (tokenizer.decode([i]) for i in range(END_OF_TEXT)) if "\ufffd" not in piece]
    reference = {
        "stride": STRIDE,
        "transcript": tokenizer.decode(tokens).strip(),
        "log_probability": log_probability,
        "tokens": {text: tokenizer.encode(text, add_special_tokens=False).ids for text in TEXTS},
        "whole_pieces_sha256": hashlib.sha256("\n".join(whole).encode()).hexdigest(),
    }
    (TESTDATA / "reference.json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main()
