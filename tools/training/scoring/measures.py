"""The columns of the measures that engine/scorer gives for each expected phone."""

import torch

from .data import PHONES

POSTERIOR = slice(0, PHONES)
OWN, RIVAL, ADDED_BEFORE, ADDED_AFTER, LOG_SECONDS, GAP_BEFORE, GAP_AFTER = range(PHONES, PHONES + 7)
LEVEL, FIT, STRONG, POLYSYLLABIC, FIRST, LAST, ALONE = range(PHONES + 7, PHONES + 14)
LITERAL = slice(PHONES + 14, 2 * PHONES + 14)
LEFT, RIGHT = 2 * PHONES + 14, 2 * PHONES + 15
MEASURES = 2 * PHONES + 16

# The phones, in the order of engine/phone. The first stands for no sound.
NAMES = [
    *["", "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY", "F", "G", "HH", "IH", "IY", "JH"],
    *["K", "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH", "T", "TH", "UH", "UW", "V", "W", "Y", "Z", "ZH"],
]
VOWELS = torch.tensor([name.startswith(tuple("AEIOU")) for name in NAMES])
