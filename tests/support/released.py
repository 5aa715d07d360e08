"""What a released database is asked, when its fixture is made and ever after."""

from .in_process import run

QUESTIONS = [
    "runs",
    "report",
    "cost",
    "token",
    "versions kind --judge openai:fake",
    "rates --run inn-2",
    "compare inn-2",
]


def answers():
    return {words: run(*words.split(), "--json").json for words in QUESTIONS}
