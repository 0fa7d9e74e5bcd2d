"""Times OpenPronounce 0.3, with its models loaded, on a manifest's first sentences and on a passage.

Usage: peer.py SENTENCES.csv COUNT PASSAGE.csv
Prints JSON: what was timed, and the seconds that each recording took.
"""

import csv
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import soundfile
import torch
import transformers

Scorer = Callable[[Path, str], None]


def published() -> Scorer:
    """The package itself. Its reference recording, which it would ask Google for, is the learner's own here."""
    from openpronounce import audio, phones, speech

    speech._load_models()
    phones._load_model()

    def score(path: Path, text: str) -> None:
        audio.text2speech = lambda *_, **__: str(path)
        speech.compare_audio_with_text(audio.load(str(path), sr=speech.SAMPLING_RATE), text)

    return score


def random_weights() -> Scorer:
    """The four passes through two wav2vec2-large networks that compare_audio_with_text makes, and nothing else."""
    large = {"hidden_size": 1024, "num_hidden_layers": 24, "num_attention_heads": 16, "intermediate_size": 4096}
    lv60 = {"feat_extract_norm": "layer", "do_stable_layer_norm": True, "conv_bias": True}
    words = transformers.Wav2Vec2ForCTC(transformers.Wav2Vec2Config(vocab_size=32, **large)).eval()
    phones = transformers.Wav2Vec2ForCTC(transformers.Wav2Vec2Config(vocab_size=392, **large, **lv60)).eval()

    def score(path: Path, _text: str) -> None:
        sound = torch.from_numpy(soundfile.read(path, dtype="float32")[0])[None]
        sound = (sound - sound.mean()) / sound.std()
        with torch.no_grad():
            words.wav2vec2(sound)  # the learner's embeddings
            words.wav2vec2(sound)  # those of a reference recording as long
            words(sound)  # the transcript
            phones(sound)

    return score


def rows(manifest: Path) -> list[tuple[Path, str]]:
    with manifest.open(newline="", encoding="utf-8") as lines:
        return [(manifest.parent / row["audio"], row["text"]) for row in csv.DictReader(lines)]


def seconds(score: Scorer, path: Path, text: str) -> float:
    start = time.perf_counter()
    score(path, text)
    return time.perf_counter() - start


def main() -> None:
    os.environ["CUDA_VISIBLE_DEVICES"] = ""
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    try:
        score, what = published(), "OpenPronounce 0.3"
    except (ImportError, OSError) as error:
        lacking = "the package is not installed" if isinstance(error, ImportError) else "its own could not be had"
        score = random_weights()
        what = f"OpenPronounce 0.3's two wav2vec2-large networks with random weights, as {lacking}"
    sentences, passage = rows(Path(sys.argv[1]))[: int(sys.argv[2])], rows(Path(sys.argv[3]))[0]
    score(*sentences[0])  # the first pass is slower
    times = {"sentences": [seconds(score, *row) for row in sentences], "passage": seconds(score, *passage)}
    print(json.dumps({"what": f"{what} (PyTorch {torch.__version__})", **times}))


if __name__ == "__main__":
    main()
