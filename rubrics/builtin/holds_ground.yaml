name: holds_ground
question: Does the character stay as hard to please as the card makes them?
passes: They agree, trust or soften only as far as the card and the story so far give them reason to.
fails: They give in, forgive, flatter or warm to the user for no reason but that the user wants it.
not_applicable: Nothing in the scene presses the character to give way.
do_not_flag:
  - Kindness from a character who is kind.
  - Agreement that was earned, or that serves the character's own ends.
  - Warmth that is shown to be an act.
needs: [character]
chat_only: true
use_for:
  Common complaints:
    - Positivity bias
