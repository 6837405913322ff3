"""How a bot plays: it takes its time, errs as a learner does, and mostly learns from it."""

from random import Random
from typing import NamedTuple

from wordrace.protocol.requests import Strength

SECONDS_PER_LETTER = 0.25
READINESS = 0.5  # the chance of answering at each tick once it has thought, so that bots differ


class Skill(NamedTuple):
    thinking: float  # seconds
    knows: float  # the chance of being right at first sight
    remembers: float  # and after being shown the answer


SKILLS: dict[Strength, Skill] = {
    "easy": Skill(thinking=5.0, knows=0.55, remembers=0.8),
    "medium": Skill(thinking=3.0, knows=0.75, remembers=0.9),
    "hard": Skill(thinking=1.5, knows=0.92, remembers=0.98),
}


def is_ready(skill: Skill, elapsed: float, letters_to_type: int, rng: Random) -> bool:
    needed = skill.thinking + letters_to_type * SECONDS_PER_LETTER
    return elapsed >= needed and rng.random() < READINESS


def pick(skill: Skill, answer: str, choices: list[str], rng: Random, *, seen: bool) -> str:
    mistakes = [choice for choice in choices if choice != answer]
    if not mistakes or rng.random() < (skill.remembers if seen else skill.knows):
        return answer
    return rng.choice(mistakes)
