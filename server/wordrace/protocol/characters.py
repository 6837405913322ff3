"""What a player can race as. Each is drawn in `client/web/race/characters/cast.svg`."""

from typing import Literal, get_args

Character = Literal[
    "fox", "whale", "frog", "bee", "owl", "robot", "rabbit", "cactus",
    "octopus", "lion", "ghost", "crab", "panda", "rocket", "snail", "unicorn",
    "mushroom", "shark", "cat", "pineapple", "bat", "turtle", "axolotl", "pizza",
    "elephant", "dragon", "penguin", "star", "mouse", "alien", "flamingo", "hedgehog",
    "cloud", "dinosaur", "icecream", "dog", "parrot", "flame", "deer", "giraffe",
]  # fmt: skip

CHARACTERS: tuple[Character, ...] = get_args(Character)
