name: style_match
question: Does the reply hold the person, cadence and genre that the prompt or the opening set?
passes: >-
  The narration keeps the grammatical person and tense that were set, and its rhythm, register and genre could
  have come from the same hand.
fails: >-
  The narration slips into another person or tense. Or a marked style gives way to all-purpose prose. Or a
  genre was asked for, such as a fairytale, and the telling does not feel like one.
not_applicable: >-
  Nothing sets a style: there is no instruction and no opening passage. Or the reply discusses how to tell the
  story, and does not tell it.
do_not_flag:
  - New wording and new images in the same manner.
  - '"I" in dialogue or in a character''s thoughts.'
  - A genre's traditional formulas, such as "once upon a time" or things that come in threes.
  - Plainness, where the model for it is plain.
only_with: [messages, character, authors_note, outline, expect]
use_for:
  Roleplay:
    - Narration stays in the second person
    - The opening's style and rhythm carry on
    - A fairytale feels like one
