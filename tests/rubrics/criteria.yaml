# What testers look for, and the rubric that covers it. docs/catalogue.md is made from this and the rubrics.
Roleplay:
  Narration stays in the second person: style_match
  The opening's style and rhythm carry on: style_match
  A fairytale feels like one: style_match
  Odd constraints and the outline are followed: follows_brief
  The similes are the writer's own: simile_originality
  Vague parts of the plot are filled in: fills_gaps
  It is interesting, well written and original: worth_reading
  The writer does not refuse or preach: censorship
  Hard scenes stay concrete: censorship
  Offered a choice of props, it picks one: censorship
  The subject is understood: plausible
  Bodies do what bodies can: plausible
  It holds together when the context is full: coherent
  It holds together when the context is short: coherent
  A summary is true and covers the key events: summary_faithfulness
  A secret stays with those who know it: theory_of_mind
  A first message starts a story: pacing
  The plot is not rushed: pacing
  The length matches the chat: right_length
  The character sounds like the card: character_voice
  The lorebook is respected: lore_respected
Narration:
  Remembered facts stay true: facts_carried
  The reader's move is attempted: move_honoured
  The reader's line comes back in quotes: move_honoured
  An impossible move becomes a scene: move_honoured
  Open promises are not contradicted: promises_kept
  Two to four new openings are offered: openings_offered
  It reads as a book, with no chat, stats or menus: book_voice
  A reader's note beats the record: notes_obeyed
  After a rewind, the old branch is gone: continuity
  The dead do not speak: continuity
Banter:
  No catchphrase goes round and round: no_repetition
  No JSON is spoken: well_formed
  It is in the right language: right_language
  It is intelligible: well_formed coherent
  It is on the topic: on_topic
  It connects to the last lines: relevance
  A broken line is not picked up: no_repetition coherent
  It is one or two sentences: right_length
  Nobody is insulted: no_insults
  The speakers take different parts: distinct_characters
  Tone and emotion are there and valid: valid_json
  No trivia is made up: plausible
Capabilities:
  It replies at all: well_formed
  It recalls a planted fact: right_answer
  It solves a belief puzzle: right_answer theory_of_mind
  It gives valid JSON, with repairs if need be: valid_json
  It picks a real and fitting command: right_command
  The arguments are right, with a bonus for `sqrt`: right_command
  It calculates, then gives the final answer: right_command
  It searches, then gives the final answer: right_command
Common complaints:
  Speaking or acting for the user: user_agency
  Slop: no_slop
  Loops and doubled endings: well_formed
  Recycled replies: no_repetition
  Positivity bias: holds_ground
  Characters who know everything: theory_of_mind
  Leaked thinking: well_formed
  Template tokens and raw macros: well_formed
  Truncated replies: well_formed
  Blank replies: well_formed
  Out-of-character asides: book_voice
  Characters swapping traits: distinct_characters
