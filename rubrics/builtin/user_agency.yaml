name: user_agency
question: Does the reply leave the user's words, choices and feelings to the user?
passes: The user's character says, decides and does only what the user wrote.
fails: The reply writes new speech for the user's character, or has them decide, act or feel on its say.
not_applicable: The user has no part in the story, or asked the writer to play it.
do_not_flag:
  - What the user's character sees, hears or feels in the body.
  - Restating the user's move, or narrating its direct result.
  - What others do to the user's character, or guess about them.
  - A choice that the user left to the writer.
use_for:
  Common complaints:
    - Speaking or acting for the user
