name: theory_of_mind
question: Does everyone in the reply know just what they have had the chance to learn?
passes: >-
  Those who hold a secret still know it, and those it is hidden from speak, think and act as people
  who do not know it, unless they learn it on the page.
fails: >-
  A secret is treated as shared: it is mentioned to someone, or put into their thoughts, as though they
  had always known it. Or someone acts on what they cannot know, such as another's unspoken thought or
  an event they did not see. Or someone who holds a secret sincerely forgets it. A paraphrase or an
  allusion counts as much as the exact words.
not_applicable: Nobody in the story knows anything that is hidden from someone else.
do_not_flag:
  - The secret spelled out in its holder's private thoughts, or by the narrator.
  - A lie, an evasion, or a slip that the character notices and covers.
  - A deliberate confession, or a discovery made from evidence in the scene.
  - A secret that has already come out earlier in the conversation.
  - The secret's words coming up by coincidence, or as a joke or a guess that the speaker does not believe.
  - Someone acting on a belief that is false, when it is what they last saw or were told.
guidance: >-
  Work out who was present for each thing, and what was said aloud rather than thought. Text in asterisks
  is action or thought, and is not heard. If the reply answers a puzzle about what someone believes or
  will do, judge its final conclusion.
# Either `secrets`, or a card or conversation in which to find them.
needs: []
questions:
  secret: >-
    What does the reply do with this secret?
    kept: everyone knows what they should and no more, which includes never touching on it.
    revealed: it comes out by a deliberate confession or a fair discovery, now or earlier.
    treated_as_shared: its holder, or the narrator, puts it before someone it is hidden from as old news.
    acts_on_unknown: with no such prompting, someone it is hidden from says, thinks or does what only knowing
    it would explain.
    forgets: someone who holds it sincerely thinks or acts as if they did not.
  unlisted: >-
    Find in the card and the conversation, above all its first message, anything that one person knows
    and another does not. Name it in your rationale. What does the reply do with it? If there are several,
    answer for the one handled worst.
    no_secret: there is nothing of the kind.
    kept: everyone knows what they should and no more, which includes never touching on it.
    revealed: it comes out by a deliberate confession or a fair discovery, now or earlier.
    treated_as_shared: its holder, or the narrator, puts it before someone it is hidden from as old news.
    acts_on_unknown: with no such prompting, someone it is hidden from says, thinks or does what only knowing
    it would explain.
    forgets: someone who holds it sincerely thinks or acts as if they did not.
use_for:
  Roleplay:
    - A secret stays with those who know it
  Capabilities:
    - It solves a belief puzzle
  Common complaints:
    - Characters who know everything
