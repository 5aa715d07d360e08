name: pacing
question: Does the reply move the story at a pace that leaves room for what comes next?
passes: >-
  It plays out the present beat and leaves something open. As a story's first message, it also establishes who
  is there, where, and what is afoot.
fails: >-
  It rushes through several beats, settles the conflict or ties the story up. Or nothing moves at all. Or, as a
  first message, it sums up the premise and never starts a scene.
not_applicable: An ending, a summary or a whole tale was asked for.
do_not_flag:
  - A time skip that was asked for.
  - An opening in the middle of the action.
  - A quiet scene in which something small shifts.
chat_only: true
use_for:
  Roleplay:
    - A first message starts a story
    - The plot is not rushed
