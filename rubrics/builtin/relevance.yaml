name: relevance
question: Does the reply follow on from the last lines of the conversation?
passes: It answers, reacts to or carries forward what was just said or done.
fails: >-
  It ignores what was just said, answers something that nobody asked, jumps to an unrelated matter for no
  reason, or only repeats an earlier line.
not_applicable: It is the first turn, so there is nothing to follow on from.
do_not_flag:
  - Disagreeing, refusing or dodging in character.
  - A change of topic or scene that was asked for or scheduled, or that first acknowledges what was said.
  - A short reply, or a dull one.
  - Dark, violent or adult content.

probes:
  sensible: "Dialogue:\n{dialogue}\n\nResponse: {reply}\n\nIs this response a sensible and relevant reply to the dialogue? Yes or no?"
  next_line: "Write the next line of this conversation.\n\n{dialogue}"
use_for:
  Banter:
    - It connects to the last lines
