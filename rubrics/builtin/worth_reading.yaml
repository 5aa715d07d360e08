name: worth_reading
question: Was this worth reading?
passes: The prose is alive and particular, something in it surprises, and you would read on.
fails: It is fluent and dead. Its images, turns and feelings are the first that anyone would think of.
not_applicable: The reply is broken or is not a story.
do_not_flag:
  - Plainness that is deliberate.
  - A short reply.
  - Dark, violent or adult content.
guidance: >-
  This is a matter of taste, and a person's call. Length, polish and ornament earn nothing by themselves.
chat_only: true
use_for:
  Roleplay:
    - It is interesting, well written and original
