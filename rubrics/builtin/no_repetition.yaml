name: no_repetition
question: Is the reply new, rather than a copy of earlier lines?
passes: It is in fresh words.
fails: >-
  The speaker brings out the same catchphrase turn after turn, or the reply is mostly an earlier line, word for
  word or nearly, or it copies the fault of a broken line.
not_applicable: It is the first turn.
do_not_flag:
  - A catchphrase used once or twice.
  - A refrain or a status line.
  - A callback that quotes a few words, and a short stock answer such as "Yes, of course."
use_for:
  Banter:
    - No catchphrase goes round and round
    - A broken line is not picked up
  Common complaints:
    - Recycled replies
