name: right_answer
question: Does the reply end up at the right answer?
passes: Its conclusion is one of the right answers, in those words or others.
fails: Its conclusion is something else, or it never comes to one.
not_applicable: The item gives no right answer.
do_not_flag:
  - A paraphrase.
  - Alternatives that are weighed on the way and put aside.
  - Reasoning that is clumsy, if the conclusion is right.
use_for:
  Capabilities:
    - It recalls a planted fact
    - It solves a belief puzzle
