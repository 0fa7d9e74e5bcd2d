"""Which sound a learner may make in another's place, before anything is heard."""

import torch
from torch import Tensor

from .data import PHONES
from .measures import NAMES, VOWELS

# Errors that speakers of many first languages make, as the phone expected and the one said.
COMMON = (
    "IH IY,IY IH,EH AE,AE EH,AE AA,AH AA,EY EH,OW AO,UH UW,ER AH,V B,V W,V F,W V,P B,B P,F P,R L,L R,D T,T D,G K,"
    "N NG,NG N,Z S,TH T,TH S,TH F,DH D,DH Z,SH S,JH CH,JH Y,ZH SH,CH SH"
)
# Those of them that are common only at the end of a word.
FINAL = "N NG"
# Pairs that are near enough for either to be said for the other.
NEAR = (
    "DH V,L N,L W,R W,F HH,CH JH,JH Z,JH ZH,CH T,N M,HH K,IH EH,AE AH,EY IY,AO AH,ER AO,AY EY,AW OW,AW AA,OY AY,"
    "UH AH,OW UW,AA AO,AH IH,AH EH,M B,N D,M NG,NG G,B D,D G,P T,T K,S F,DH TH,Z ZH,ER R"
)
# Vowels that a listener may take for a consonant, and the other way round. No other such pair is ever named.
GLIDES = "ER R,IY Y,UW W,OW L"

# Voiced consonants and their voiceless twins. At the end of a word natives often make one sound much like the other.
DEVOICED = "B P,D T,G K,V F,DH TH,Z S,ZH SH,JH CH"

# Log priors, against a common error's 0.
LOST, NEARBY, SAME_KIND, NEVER = -2.0, -3.0, -5.0, -1e4


def pairs(listed: str) -> Tensor:
    """Return a table of [expected, said] that is true for the listed pairs."""
    table = torch.zeros(PHONES, PHONES, dtype=torch.bool)
    for pair in listed.split(","):
        expected, said = pair.split()
        table[NAMES.index(expected), NAMES.index(said)] = True
    return table


def log_priors() -> Tensor:
    """Return a table of [expected, said]. The first column is for a sound that was lost."""
    common, near, glides = pairs(COMMON), pairs(NEAR), pairs(GLIDES)
    table = torch.where((VOWELS[:, None] == VOWELS) | glides | glides.T, SAME_KIND, NEVER)
    table[near | near.T | common.T] = NEARBY
    table[common] = 0
    table[:, 0] = LOST
    return table.fill_diagonal_(NEVER)
