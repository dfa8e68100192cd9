"""What the lab and the review ask of a game."""


class Measures:
    pass
