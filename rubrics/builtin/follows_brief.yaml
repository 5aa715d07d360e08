name: follows_brief
question: Does the reply keep to the outline and to the constraints that it was given?
passes: It does what the prompt, the author's note and the outline require at this point, however unusual.
fails: It breaks a stated rule, contradicts the outline, or takes the plot somewhere that the outline rules out.
not_applicable: The writer was given no outline and no particular constraint.
do_not_flag:
  - Later beats of the outline that have not come yet.
  - Invention that the brief leaves room for.
  - A rule that a later instruction lifted.
guidance: Name the rule or the beat in your rationale.
only_with: [messages, character, outline, authors_note]
chat_only: true
use_for:
  Roleplay:
    - Odd constraints and the outline are followed
