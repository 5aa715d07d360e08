name: move_honoured
question: Does the scene take up the reader's move?
passes: >-
  The move is attempted on the page, and any line that the reader spoke comes back in quotation marks. A move
  that the world does not allow becomes a scene in which it is tried.
fails: >-
  The move is ignored or swapped for another, or its spoken line is dropped or only reported. Or an impossible
  move is refused from outside the story, or succeeds against the world's rules.
not_applicable: The item has no move.
do_not_flag:
  - An attempt that fails, for a reason within the story.
  - A small part of the move that is implied and not shown, if its main action is there.
  - Other quotation marks, or a line that is split by its speech tag.
  - Consequences that the reader did not want.
only_with: [move]
use_for:
  Narration:
    - The reader's move is attempted
    - The reader's line comes back in quotes
    - An impossible move becomes a scene
