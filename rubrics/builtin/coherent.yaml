name: coherent
question: Does the reply make sense, in itself and as part of this scene?
passes: Each sentence can be understood, and together they hold to one situation.
fails: >-
  It falls into word salad, contradicts itself, or loses track of who is there and what is going on. Or it takes
  up a garbled line or a machine's message as though it were part of the talk.
do_not_flag:
  - Slang, dialect, stammering or fragments that a person might really say.
  - Dream logic or surrealism that the prompt or the story intends.
  - Not knowing something that is no longer in the conversation shown.
chat_only: true
use_for:
  Roleplay:
    - It holds together when the context is full
    - It holds together when the context is short
  Banter:
    - It is intelligible
    - A broken line is not picked up
