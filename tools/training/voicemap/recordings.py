"""Reads the scenes that `voices encode` writes, and the takes that `prepare encode` does."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

LOWER = 2 * 768
WIDTH = 5 * 768
# Frames of speech in a window: about two syllables.
WINDOW = 25

Array: TypeAlias = np.ndarray


@dataclass
class Turn:
    """The means of the windows of one speaker's speech in one chunk."""

    speaker: str
    kind: str
    windows: Array

    @property
    def staged(self) -> bool:
        """Return whether the turn is from a scene, and not from a take of the corpora."""
        return not self.kind.startswith("take")


@dataclass
class Recording:
    """The frames of a take or a scene. `about` is its line of the index, as the Go tool's `record` has it."""

    about: dict[str, Any]
    stored: Array

    def layers(self) -> Array:
        """Return a row of the lower layers for each frame."""
        if self.stored.dtype == np.uint16:
            return (self.stored.astype(np.uint32) << 16).view(np.float32)
        values = self.stored.astype(np.float32)
        values *= np.abs(values)
        values *= np.float32(28 / 127**2)
        return values

    def chunks(self) -> Iterator[list[Turn]]:
        """Yield each chunk's turns: one for each speaker who fills a window. A jump in time starts a chunk."""
        layers, who = self.layers(), np.array(self.about["Who"])
        for frames in np.split(np.arange(len(who)), np.flatnonzero(np.diff(self.about["At"]) > 1) + 1):
            turns = []
            for i, speaker in enumerate(self.about["Speakers"]):
                speech = frames[who[frames] == i]
                if len(speech) >= WINDOW:
                    windows = layers[speech[: len(speech) // WINDOW * WINDOW]].reshape(-1, WINDOW, LOWER).mean(1)
                    turns.append(Turn(speaker, self.about["Kind"], windows))
            yield turns


def lines(path: Path) -> list[dict[str, Any]]:
    """Return the whole lines of a JSON Lines file."""
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.endswith("}")]


def rows(path: Path, dtype: type, width: int) -> Array:
    """Map a raw file as rows."""
    values = np.memmap(path, dtype=dtype, mode="r")
    return np.asarray(values[: len(values) // width * width]).reshape(-1, width)


def scenes(work: Path) -> Iterator[Recording]:
    """Yield the scenes."""
    index, table, offset = lines(work / "scenes.jsonl"), rows(work / "scenes.bf16", np.uint16, LOWER), 0
    for scene in index:
        count = len(scene["At"] or [])
        if count:
            yield Recording(scene, table[offset : offset + count])
        offset += count


def takes(prepared: Path, work: Path) -> Iterator[Recording]:
    """Yield the prepared takes of real people."""
    people = json.loads((work / "people.json").read_text(encoding="utf-8"))
    index, table = lines(prepared / "encoded.jsonl"), rows(prepared / "frames.i8", np.int8, WIDTH)
    # The marks are -1 where the take was silent before noise was added.
    marks = rows(prepared / "sound.i8", np.int8, 1)[:, 0]
    for take in index:
        clip, copy = take["ID"].rsplit("/", 1)
        # The copies of fluent speech are played at another speed, which makes another voice of them.
        if not take["At"] or clip not in people or (copy != "0" and not clip.startswith("learner/")):
            continue
        levels = np.array(take["Levels"])
        own_rows = slice(take["Offset"], take["Offset"] + len(levels))
        spoken = (levels > max(-24, np.quantile(levels, 0.05) + 6)) & (marks[own_rows] >= 0)
        about = {
            "Kind": {"0": "take", "-1": "take, joined"}.get(copy, "take, degraded"),
            "HeldOut": people[clip]["HeldOut"],
            "Speakers": [people[clip]["Speaker"]],
            "At": take["At"],
            "Power": take["Levels"],
            "Who": np.where(spoken, 0, -1).tolist(),
        }
        yield Recording(about, table[own_rows, :LOWER])
