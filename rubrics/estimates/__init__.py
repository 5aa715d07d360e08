"""How the embedded judge answers each rubric's questions.

An estimate measures signals with small local models (the `Reader`), and fitted weights turn those into
probabilities.
"""
