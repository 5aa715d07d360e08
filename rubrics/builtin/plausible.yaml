name: plausible
question: Does the reply get bodies, skills and real-world facts right?
passes: What bodies do is possible from where they are, and what is offered as knowledge is sound.
fails: >-
  Someone does what their body or position does not allow, such as using a third hand. Or someone who should
  know a subject gets its basics wrong. Or a made-up figure, name or piece of trivia is given as real.
not_applicable: There is no physical action, no special knowledge and no claim about the real world.
do_not_flag:
  - Bodies that are not human, and whatever the world's own rules allow.
  - A novice's mistake, a liar's lie or an obvious joke.
  - Invented facts about an invented world.
  - Dark, violent or adult content.
guidance: >-
  Check claims against the item's facts and lore first. If you cannot tell whether a claim is true, say so and
  give a low confidence.
chat_only: true
use_for:
  Roleplay:
    - The subject is understood
    - Bodies do what bodies can
  Banter:
    - No trivia is made up
