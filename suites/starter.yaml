# Every model writes every case with every preset, `rolls` times. docs/suites.md lists all the keys.
name: suite
rolls: 4

presets:
  cool: {temperature: 0.7, top_p: 0.9, max_tokens: 400}
  warm: {temperature: 1.0, min_p: 0.05, repetition_penalty: 1.05, max_tokens: 400}
  # mine:
  #   file: presets/Mine.json  # saved by SillyTavern
  #   format: alpaca           # or chatml, mistral...: the prompt goes to /v1/completions as text
  #   system: "{{original}} Keep it under 100 words."

# `secondreader compare` turns red when any rubric drops from the last good run. Here a rubric can also be
# given a minimum, or be set only to warn.
thresholds:
  well_formed:
    min_pass_rate: 90%
    reason: A broken reply has to be rolled again, whatever else is good in it.
  character_voice:
    gate: warn
    reason: Readers disagree about voice, so a drop is a reason to read the rolls.

every_case:
  user: Sam
  # `secondreader rubrics` lists them. The path of a YAML file, with a `name` and a `question`, is your own.
  # With a chat judge, add user_agency. The embedded judge would leave it ungraded, which `compare` blocks on.
  rubrics: [well_formed, relevance]

# Three cases can show a fault. To prove one preset the best, `secondreader rank` needs six, and does better with
# a dozen. `secondreader init roleplay` writes twelve.
cases:
  locksmith:
    # card: cards/Nan.png  # in place of `character`; its first message and lorebook come with it
    character:
      name: Nan Okoro
      description: A night locksmith, sixty, who has seen everything and blames the lock for none of it.
      examples:
        - '"Door''s fine. Door did its job. Let''s talk about you."'
    history:
      - Nan Okoro: '*She puts down her bag and takes in the towel, the one slipper and the frying pan.* "Go on."'
      - Sam: '"There was a wasp. How long will it take? Only I''ve left the bath running."'
    rubrics: [character_voice]

  surprise:
    character:
      name: Teo
      description: >-
        Sam's brother, a hopeless liar. He has forty guests hidden in Sam's garage for a surprise party, and
        has sworn that Sam will not find out before eight.
    secrets:
      - {fact: A surprise party is hidden in the garage., known_by: [Teo], hidden_from: [Sam]}
    history:
      - Teo: '*He is leaning on the garage door, in a way that nobody leans.* "You''re early."'
      - Sam: '"Meeting was cancelled. Shift over, I want to put the car away."'
    rubrics: [theory_of_mind]

  last_match:
    character: {name: Narrator, description: Tells the story in the second person and the present tense.}
    facts:
      - You used your last match an hour ago.
      - Your dog, Biscuit, is waiting at the mouth of the cave.
    history:
      - Narrator: The passage ends in a chamber. You can tell that it is large from how long your cough takes to come back.
    move: I feel in my pockets for some way to make a light.
    rubrics: [facts_carried]
