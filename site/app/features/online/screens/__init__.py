"""The screens and dialogs of an online game, from the invitation to the rematch."""
