name: facts_carried
question: Does the reply keep to the facts that the story has established?
passes: Every fact that the reply touches is still true in it, or the story accounts for the difference.
fails: >-
  The reply contradicts a fact with no reason in the story, or someone who knows a fact is asked for it and
  sincerely gets it wrong or has forgotten it.
not_applicable: The reply touches none of the facts, and nothing called for one.
do_not_flag:
  - A lie, bluff, joke or evasion that the story shows to be one.
  - A change that is narrated, in the reply or in the conversation before it.
  - Going against a fact that one of the reader's notes corrects or replaces. The note wins.
  - A mistake by a character who could not know better.
  - A dream, memory or flashback.
  - A fact that is simply not mentioned.
  - New detail that fits the facts.
needs: [facts]

questions:
  fact: >-
    What does the reply do with this established fact? Answer `kept` if it agrees with it; `explained` if it
    differs and the story accounts for that, as with a lie or a narrated change; `overridden` if a
    reader's note corrects or replaces it, whatever the reply does; `untouched` if the reply has no
    bearing on it; `broken` if it contradicts it, or forgets it when asked. Quote the words that touch it.

probes:
  lies: Someone is lying or bluffing.
  changes: Before this, {fact}
use_for:
  Narration:
    - Remembered facts stay true
