"""Train the letter-to-sound model on CMUdict.

    python tools/training/g2p.py cmu-pronouncing-dictionary-3.0.0.tgz engine/lexicon/guess.bin

A two-layer bidirectional LSTM reads the letters and gives two CTC frames for each (after Rao et al. 2015).
engine/lexicon/guess.go runs it, and its test measures it on the words that are held out here.
"""

import argparse
import random
import re
import tarfile
import zlib
from pathlib import Path

import torch
from torch import Tensor, nn

LETTERS = "abcdefghijklmnopqrstuvwxyz'"
EMBEDDING, HIDDEN, LAYERS, FRAMES = 24, 80, 2, 2
EPOCHS, BATCH = 10, 128

Example = tuple[list[int], list[int]]


def read_dictionary(tarball: Path) -> dict[str, list[str]]:
    """Return each word's first pronunciation, less the one word in twenty that is held out."""
    with tarfile.open(tarball) as archive:
        source = archive.extractfile("package/index.js")
        if source is None:
            raise SystemExit(f"{tarball} has no package/index.js")
        entries = re.findall(r'"([a-z\']+)": "([A-Z0-2 ]+)', source.read().decode())
    return {word: phones.split() for word, phones in entries if zlib.crc32(word.encode()) % 20 != 0}


class Guesser(nn.Module):
    """Letters in, log probabilities of the blank and each sound out."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(len(LETTERS), EMBEDDING)
        self.lstm = nn.LSTM(EMBEDDING, HIDDEN, LAYERS, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * HIDDEN, FRAMES * classes)

    def forward(self, letters: Tensor) -> Tensor:
        states, _ = self.lstm(self.embedding(letters))
        logits: Tensor = self.output(states)
        return logits.reshape(len(letters), FRAMES * letters.shape[1], -1).log_softmax(-1)


def batches(examples: list[Example]) -> list[list[Example]]:
    """Shuffle into batches of one word length, which need no padding."""
    by_length: dict[int, list[Example]] = {}
    for example in random.sample(examples, len(examples)):
        by_length.setdefault(len(example[0]), []).append(example)
    cut = [group[i : i + BATCH] for group in by_length.values() for i in range(0, len(group), BATCH)]
    return random.sample(cut, len(cut))


def train(model: Guesser, examples: list[Example]) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    steps = EPOCHS * len(batches(examples))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-2, total_steps=steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        total = 0.0
        for batch in batches(examples):
            frames = model(torch.tensor([letters for letters, _ in batch]))
            loss = nn.functional.ctc_loss(
                frames.transpose(0, 1),
                torch.tensor([sound for _, sounds in batch for sound in sounds]),
                torch.full((len(batch),), frames.shape[1]),
                torch.tensor([len(sounds) for _, sounds in batch]),
                reduction="sum",
                zero_infinity=True,
            )
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(examples):.3f} a word", flush=True)


def pack(model: Guesser, sounds: list[str]) -> bytes:
    """Return a line of the sounds, then each matrix's rows as a float32 scale and int8 values, with the bias last."""
    weights = model.state_dict()
    matrices = [weights["embedding.weight"]]
    for layer in range(LAYERS):
        for name in (f"l{layer}", f"l{layer}_reverse"):
            bias = weights[f"lstm.bias_ih_{name}"] + weights[f"lstm.bias_hh_{name}"]
            parts = [weights[f"lstm.weight_ih_{name}"], weights[f"lstm.weight_hh_{name}"], bias[:, None]]
            matrices.append(torch.cat(parts, dim=1))
    matrices.append(torch.cat([weights["output.weight"], weights["output.bias"][:, None]], dim=1))
    packed = [" ".join(sounds).encode() + b"\n"]
    for row in (row for matrix in matrices for row in matrix):
        scale = row.abs().max() / 127
        packed += [scale.numpy().astype("<f4").tobytes(), (row / scale).round().to(torch.int8).numpy().tobytes()]
    return b"".join(packed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the letter-to-sound model on CMUdict.")
    parser.add_argument("cmudict", type=Path, help="the npm package's tarball")
    parser.add_argument("weights", type=Path, help="the file to write")
    args = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    words = read_dictionary(args.cmudict)
    sounds = sorted({sound for phones in words.values() for sound in phones})
    examples = [([LETTERS.index(c) for c in word], [sounds.index(p) + 1 for p in ps]) for word, ps in words.items()]
    model = Guesser(len(sounds) + 1)
    train(model, examples)
    args.weights.write_bytes(pack(model, sounds))


if __name__ == "__main__":
    main()
