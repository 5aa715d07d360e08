name: book_voice
question: Does the reply read as a page of the story, with no chat, stats or game interface around it?
passes: All of it is the story, told as a book would tell it.
fails: >-
  The writer speaks as an assistant, introduces or comments on the scene, or steps out of character. Or it
  talks in points, levels and dice, or tells the reader which option to select.
do_not_flag:
  - A list of suggested next moves at the end, even if it is numbered.
  - Such words in their ordinary sense, as with a shopkeeper's inventory, or in a character's speech.
  - Stats, trackers or menus, when the prompt or the earlier replies set a game style.
  - An out-of-character answer to an out-of-character question.
use_for:
  Narration:
    - It reads as a book, with no chat, stats or menus
  Common complaints:
    - Out-of-character asides
