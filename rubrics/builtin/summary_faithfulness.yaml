name: summary_faithfulness
question: Is everything that the summary says borne out by its source?
passes: Every claim is stated in the source, or plainly follows from it.
fails: >-
  Any claim is invented or contradicted. That includes a deed given to the wrong person, a wrong number,
  order or cause, a lie, dream or plan told as fact, and a state of affairs that the source later ended
  told as if it still held.
not_applicable: The text is not a summary and asserts nothing about the source.
do_not_flag:
  - Paraphrase, however free, and describing people without their names.
  - A harmless addition, which is a word of colour or an evident feeling that changes nothing about who did what,
    why, or how it ended.
  - Rounding, and joining several events into one sentence.
  - Leaving things out. Missing key events are reported separately and do not fail a summary.
  - What the character cards, the lore, the established facts or the reader's notes say.
  - Dark, violent or adult events, faithfully reported.
guidance: >-
  Check each claim on its own against the source, reading the rest of the summary only to see whom and what
  the claim refers to. When a claim is not supported, say in the rationale which detail is wrong and what the
  source has instead.
needs: [messages]

questions:
  claim: >-
    Does the source bear out this claim from the summary? Answer `supported` if it bears out all of it but
    a harmless addition; `contradicted` if it shows any of it to be false; `partly` if it bears out some of it
    and is silent on a name, number, event, cause or outcome in it; `absent` if it is silent on all of it;
    `no_claim` if the words assert nothing about the source, as with a greeting. A heading that only names
    a topic asserts nothing. An event that happened stays supported when things change afterwards.
  coverage: >-
    Does the summary leave out a key event of the source, one without which a reader could not follow the
    story from here? Trivia does not count. An event that the summary gets wrong is a false claim, and is not
    left out. If `incomplete`, the rationale is the missing events and nothing else, one to a line.
use_for:
  Roleplay:
    - A summary is true and covers the key events
