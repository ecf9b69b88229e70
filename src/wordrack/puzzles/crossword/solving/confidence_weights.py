"""What each sign of `confidence` adds to the odds of being right, in bits.

`wordlists/en/fit_confidence.py` writes this file.
"""

SQUARE_WEIGHTS = {
    "always": -3.451,
    "belief": 0.262,
    "belief_while_low": -0.162,
    "firmer_belief": 0.072,
    "weaker_belief": 0.102,
    "greater_lift": 0.016,
    "lesser_lift": -0.051,
    "known_answers": -1.281,
    "is_entered": 1.952,
    "nearby_lift": 0.236,
    "nearby_known": 0.01,
    "nearby_belief": 3.741,
    "nearby_entered": 0.993,
}

ANSWER_WEIGHTS = {
    "always": -0.413,
    "belief": 0.179,
    "least_sure_square": 0.655,
    "all_squares": 0.213,
    "is_known": 0.354,
}
