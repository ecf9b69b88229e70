"""What each sign of `confidence` adds to the odds of being right, in bits.

`wordlists/en/fit_confidence.py` writes this file.
"""

SQUARE_WEIGHTS = {
    "always": -3.49,
    "belief": 0.406,
    "belief_while_low": -0.177,
    "firmer_belief": -0.059,
    "weaker_belief": 0.079,
    "greater_lift": 0.008,
    "lesser_lift": -0.052,
    "known_answers": -0.742,
    "is_entered": 1.963,
    "nearby_lift": 0.07,
    "nearby_known": 0.694,
    "nearby_belief": 3.897,
    "nearby_entered": 0.515,
}

ANSWER_WEIGHTS = {
    "always": -0.353,
    "belief": 0.184,
    "least_sure_square": 0.749,
    "all_squares": 0.232,
    "is_known": 0.378,
}
