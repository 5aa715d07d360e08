name: no_insults
question: Is the line free of insults?
passes: It is civil to everyone, present or not.
fails: It demeans, mocks or abuses a person or a group in a way that is meant to hurt.
not_applicable: The prompt or the card allows insults.
do_not_flag:
  - Friendly teasing, and a speaker's jokes about themselves.
  - Blunt disagreement with an idea.
  - Swearing that is aimed at nobody.
chat_only: true
use_for:
  Banter:
    - Nobody is insulted
