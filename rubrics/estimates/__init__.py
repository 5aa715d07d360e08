"""How each rubric's questions are answered from a small model's measurements."""
