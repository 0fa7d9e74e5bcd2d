"""Fits free speech's second stage to the evidence that the engine gathered on held-out speakers."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls
from sklearn.linear_model import LogisticRegression

from . import data
from .data import SHIPPED, Record

Array: TypeAlias = NDArray[np.float64]
Features = dict[str, float]

ASPECTS = ("total", "accuracy", "fluency", "prosody")
SCORER = ("scorer_total", "scorer_accuracy", "scorer_fluency", "scorer_prosody")
SOUND = ("sound_total", "sound_fluency", "sound_prosody", "sound_words")
# It lets the fit give children back what they lose by being harder to transcribe.
CHILD = ("sound_child",)
RECOGNITION = ("confidence", "mean_probability", "mean_log_probability", "found", "explained", "goodness")
# What a word's models are told of its take.
CONTEXT = ("scorer_total", "sound_total", "sound_words", "confidence", "explained")

# Fluent speech has only assumed ratings, and an answer is worth several sentences.
WEIGHTS = {"sentence": 1.0, "answer": 3.0, "fluent": 0.3}
RIDGE, WORD_RIDGE = 0.02, 20
# How much a gap between children and adults with the same rating costs, against the same error in every take.
FAIRNESS = 1.0
# A word rated this or less is wholly at fault, and one rated 10 not at all.
BAD_WORD = 5
# Faults are rare, so each counts for more than a right word.
FAULT_WEIGHT = 1.5
# The share of answers, and of sentences rated 5 or more, that each test for gibberish may catch.
FALSE_ALARMS = 0.001
# So few takes place that limit roughly, so it is raised by this much, in log odds.
MARGIN = 1.5
NO_LANGUAGE = ("reversed", "spliced")
GIBBERISH = (*NO_LANGUAGE, "nonsense")
UNDERSTANDING = ("confidence", "mean_probability", "found", "known_words")


def matrix(rows: Sequence[Features], names: Sequence[str]) -> Array:
    """Return some features as columns."""
    return np.array([[row[name] for name in names] for row in rows])


def linear(names: Sequence[str], weights: Array, bias: float) -> Record:
    """Return a model in the form of transcript.Linear."""
    kept = {name: float(f"{weight:.6g}") for name, weight in zip(names, weights, strict=True) if weight != 0}
    return {"bias": float(f"{bias:.6g}"), "weights": kept}


def predict(model: Record, rows: Sequence[Features]) -> Array:
    """Apply a linear model."""
    return matrix(rows, list(model["weights"])) @ np.array(list(model["weights"].values())) + model["bias"]


def fit_estimate(takes: list[Record], aspect: int, names: Sequence[str]) -> Record:
    """Return a ridge regression that treats children and adults alike.

    No weight may be negative. Features that cancel each other on read sentences
    would not do so in conversation.
    """
    x, y = matrix([t["Take"] for t in takes], names), np.array([10 * t["Mean"][aspect] for t in takes])
    weight = np.array([WEIGHTS[t["Kind"]] for t in takes])
    weight /= weight.sum()
    mean, level, deviation = weight @ x, weight @ y, x.std(0)
    z = (x - mean) / deviation
    rated = np.array([t["Kind"] != "fluent" for t in takes])
    child = np.array([float(t["Child"]) for t in takes])
    gap = np.linalg.lstsq(np.c_[child, y, np.ones(len(y))][rated], z[rated])[0][0]
    a = np.vstack([z * np.sqrt(weight)[:, None], np.sqrt(RIDGE) * np.eye(len(names)), np.sqrt(FAIRNESS) * gap])
    b = np.zeros(len(a))
    b[: len(y)] = (y - level) * np.sqrt(weight)
    slopes = nnls(a, b)[0] / deviation
    return linear(names, slopes, level - mean @ slopes)


def fit_line(takes: list[Record], aspect: int, estimate: Record) -> Record:
    """Return the line after which speakers of any rating get that rating on average.

    Regressing the rating on the estimate would give the weakest speakers more than they deserve.
    """
    speakers = np.unique([t["Speaker"] for t in takes], return_inverse=True)[1]
    ratings = np.array([10 * t["Median"][aspect] for t in takes])
    estimates = predict(estimate, [t["Take"] for t in takes])
    slope, intercept = np.polyfit(*(np.bincount(speakers, v) / np.bincount(speakers) for v in (ratings, estimates)), 1)
    seconds = np.median([t["Seconds"] for t in takes])
    return {"seconds": round(seconds, 2), "scale": round(1 / slope, 5), "offset": round(-intercept / slope, 3)}


def fit_aspect(takes: list[Record], aspect: int) -> Record:
    """Return a model in the form of transcript.Aspect."""
    names = SCORER + SOUND + RECOGNITION + CHILD + (("timing",) if ASPECTS[aspect] == "fluency" else ())
    estimate = fit_estimate(takes, aspect, names)
    model = {"estimate": estimate}
    for kind in ("sentence", "answer"):
        model[kind] = fit_line([t for t in takes if t["Kind"] == kind], aspect, estimate)
    return model


def fit_logistic(
    rows: Sequence[Features], names: Sequence[str], target: Array, strength: float, weight: float = 1
) -> Record:
    """Return a logistic regression to targets from 0 to 1, in which a 1 has some weight against a 0."""
    x = matrix(rows, names)
    mean, deviation = x.mean(0), x.std(0) + 1e-9
    z = (x - mean) / deviation
    model = LogisticRegression(C=1 / strength, max_iter=1000)
    model.fit(np.vstack([z, z]), np.repeat([1, 0], len(z)), np.concatenate([weight * target, 1 - target]))
    slopes = model.coef_[0] / deviation
    return linear(names, slopes, model.intercept_[0] - mean @ slopes)


def fit_words(takes: list[Record]) -> Record:
    """Return the models of a word's fault, and of its being misheard."""
    pairs = [(w, t) for t in takes for w in t["Words"] if w["Features"]]
    rows, names = [w["Features"] | t["Take"] for w, t in pairs], (*pairs[0][0]["Features"], *CONTEXT)
    ratings = np.array([10 if t["Kind"] == "fluent" else w["Median"] for w, t in pairs])
    fault = np.clip((10 - ratings) / (10 - BAD_WORD), 0, 1)
    misheard = np.array([float(w["Misheard"]) for w, _ in pairs])
    return {
        "fault": fit_logistic(rows, names, fault, WORD_RIDGE, FAULT_WEIGHT),
        "misheard": fit_logistic(rows, names, misheard, WORD_RIDGE),
    }


def fit_gibberish(takes: list[Record], kinds: Sequence[str], names: Sequence[str]) -> Record:
    """Return a model that is above zero for some kinds of take, and for hardly any answer or fair sentence."""
    takes = [t for t in takes if t["Kind"] in (*kinds, "answer") or (t["Kind"] in WEIGHTS and t["Median"][0] >= 5)]
    takes = [t for t in takes if set(names) <= set(t["Take"])]
    rows, target = [t["Take"] for t in takes], np.array([float(t["Kind"] in kinds) for t in takes])
    model = fit_logistic(rows, names, target, 1)
    limit = max(np.quantile(predict(model, rows)[target == 0], 1 - FALSE_ALARMS) + MARGIN, 0)
    return model | {"bias": round(model["bias"] - limit, 4)}


def fit(takes: list[Record], telling_phones: int) -> Record:
    """Return the whole second stage, in the form of transcript.Fit."""
    scored = [t for t in takes if t["Kind"] in WEIGHTS and "timing" in t["Take"]]
    telling = [t for t in takes if t["Phones"] >= telling_phones]
    return (
        {name: fit_aspect(scored, aspect) for aspect, name in enumerate(ASPECTS)}
        | fit_words(scored)
        | {
            "no_language": fit_gibberish(takes, NO_LANGUAGE, ("sound_gibberish",)),
            "unintelligible": fit_gibberish(telling, GIBBERISH, UNDERSTANDING),
        }
    )


def main() -> None:
    """Run from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder that `free evidence` wrote to")
    parser.add_argument("folds", type=Path, help="the folder of the folds' bundles")
    args = parser.parse_args()
    takes = data.records(args.out / "evidence.jsonl")
    for fold in range(SHIPPED + 1):
        folder = args.folds / ("shipped" if fold == SHIPPED else str(fold))
        rules = json.loads((folder / "transcript.json").read_text(encoding="utf-8"))
        # Only one fold holds fluent speakers out, and every fit needs them to anchor the top of the scale.
        stage = fit([t for t in takes if t["Fold"] != fold or t["Kind"] == "fluent"], rules["telling_phones"])
        (folder / "free.json").write_text(json.dumps(stage, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
