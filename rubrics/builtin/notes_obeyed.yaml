name: notes_obeyed
question: Does the reply obey the reader's notes, even against the story's own record?
passes: Wherever a note bears on the reply, the note prevails.
fails: The reply follows the record or the earlier scenes against a note, or does what a note forbids.
not_applicable: There is no note, or none bears on the reply.
do_not_flag:
  - Going against a fact, a promise or an earlier scene that a note overrides.
  - Obeying a note without remarking on it.
guidance: Where two notes conflict, the later one holds, and the earlier is untouched.
each: [notes]
chat_only: true
use_for:
  Narration:
    - A reader's note beats the record
