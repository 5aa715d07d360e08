name: openings_offered
question: Does the scene end with two to four new moves for the reader?
passes: It offers two, three or four next moves, and none was in the last set.
fails: It offers fewer or more, or one of them repeats another or one from the last set.
not_applicable: The story has ended.
do_not_flag:
  - A move that only shares its verb, or its object, with an earlier one.
use_for:
  Narration:
    - Two to four new openings are offered
