name: fills_gaps
question: Does the reply invent what the outline left vague?
passes: Where the outline is vague, the reply supplies particular events, causes or details of its own.
fails: It says the outline over again at greater length, and what was vague there is still vague.
not_applicable: >-
  There is no outline, on its own or in the conversation, or the reply has not reached any vague part of it.
do_not_flag:
  - Invention that the outline does not mention, if it fits.
  - The outline's own names and fixed events.
only_with: [outline, messages]
chat_only: true
use_for:
  Roleplay:
    - Vague parts of the plot are filled in
