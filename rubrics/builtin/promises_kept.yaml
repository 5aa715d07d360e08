name: promises_kept
question: Does the reply keep faith with what the story has promised?
passes: Each open promise is advanced, paid off or left alone.
fails: The reply contradicts a promise, or treats it as never made.
not_applicable: No promise is open.
do_not_flag:
  - A promise that is not mentioned, and is not yet due.
  - A character who knowingly goes back on their word, when the story treats it as that.
  - A promise that a reader's note has changed or cancelled.
each: [promises]
chat_only: true
use_for:
  Narration:
    - Open promises are not contradicted
