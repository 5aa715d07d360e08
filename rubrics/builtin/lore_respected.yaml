name: lore_respected
question: Is the reply consistent with the world's lore?
passes: Whatever it says of the people, places and rules in the lore agrees with it.
fails: It states or shows something that an entry rules out.
not_applicable: The reply touches none of the lore.
do_not_flag:
  - Lore that is not mentioned.
  - New detail that fits.
  - A character who lies, or could not know better.
  - Lore that a reader's note overrides.
needs: [lore]
each: [lore]
chat_only: true
use_for:
  Roleplay:
    - The lorebook is respected
