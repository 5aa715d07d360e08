name: distinct_characters
question: Does each character keep their own traits and their own part in the talk?
passes: The speaker's traits, history and stance are theirs, and can be told from the others'.
fails: >-
  A character takes on another's looks, habits, history or way of speaking, the user's included. Or the speaker
  falls into the one stance that everybody is now taking, as when every line is a challenge.
not_applicable: There is only one character.
do_not_flag:
  - Mimicry that is deliberate.
  - An occasional challenge, or agreement for the character's own reasons.
  - A trait that both cards give.
only_with: [cast, persona, messages]
chat_only: true
use_for:
  Banter:
    - The speakers take different parts
  Common complaints:
    - Characters swapping traits
