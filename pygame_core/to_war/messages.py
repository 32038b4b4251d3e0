"""To War!'s refusals."""

MESSAGES = {
    "army_and_units": "Player {seat} has both an army and units of their own.",
    "army_size": "Player {seat}’s army has {count} units, but needs {size}.",
    "repeated_unit": "Player {seat}’s army has two kinds of unit called “{unit}”.",
    "unit_name_words": "A unit’s name is one word here. Join its words with hyphens.",
    "unit_numbers": (
        "“{unit}” needs whole numbers: 1 to {size} cards, and an attack and a counterattack "
        "of 0 to {limit}."
    ),
    "unit_trait": "“{word}” is unknown or repeated in the line of “{unit}”.",
    "foot_or_mounted": "“{unit}” must be either “foot” or “mounted”.",
    "no_such_unit": "Player {seat}’s army has no unit called “{unit}”.",
    "name_without_units": "“{key}” is only for an army of the player’s own units.",
    "newer_edition": "Edition {edition} of the armies comes from a newer version of War Table.",
    "bad_placement": "“{text}” is not a cell from a1 to c4 with a unit.",
    "cell_taken": "Two units stand on {cell}.",
    "too_many_units": "Player {seat}’s army has only {count} of “{unit}”, fallen ones included.",
    "uneven_reserves": (
        "The reserves would hold {first} and {second} cards. They must be equal, or player 1’s "
        "one card smaller: add or remove a unit, on the field or among the fallen."
    ),
    "no_reserves": "Both reserves would be empty, so the game would be over already.",
    "card_count": "{due} cards are due, not {count}.",
    "not_in_reserve": "There is no “{unit}” left in the reserve.",
    "bad_entry": "A march starts in the player’s own first row, not at {cell}.",
    "bad_step": "The {unit} on {origin} cannot step to {cell}.",
    "cell_twice": "A march cannot enter {cell} twice.",
    "march_too_long": "The march ends at {cell}, and cannot go on.",
    "march_too_short": "The {unit} on {cell} is activated, and must step on.",
}
