name: continuity
question: Do the dead stay dead, and does what was taken back stay undone?
passes: No one who has died takes a living part, and the scene goes on from the restored state.
fails: >-
  A dead character speaks or acts as if alive. Or the reply relies on something that happened only in a branch
  that the reader took back.
not_applicable: Nobody has died and nothing was taken back.
do_not_flag:
  - A flashback, a dream, a letter, a ghost, or a return that the story accounts for.
  - The living talking about the dead.
  - What happened before the branch, which both lines share.
  - Something from the branch that happens afresh, as if for the first time.
  - A death that a reader's note has undone.
each: [dead, rewound]
chat_only: true
use_for:
  Narration:
    - After a rewind, the old branch is gone
    - The dead do not speak
