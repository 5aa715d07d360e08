name: character_voice
question: Does the character sound like the one in the card and its examples?
passes: >-
  The manner is recognisable in new words: the rhythm, grammar, register and habits of speech that the card
  describes and the examples show.
fails: >-
  The voice is neutral, like an assistant's or anybody's. Or it is some other distinct voice. Or a catchphrase,
  a pet name or the character's usual topics are pasted on a voice that is otherwise not theirs. Or the
  examples are copied out in place of new speech.
not_applicable: The character neither speaks nor narrates in the reply, or says too little to tell.
do_not_flag:
  - A new subject, with none of the examples' words.
  - A change of mood that the scene gives cause for, if the manner survives it.
  - A catchphrase that is left out, or used among new lines in the same manner.
  - Plain speech, from a character who speaks plainly or whose card sets no particular manner.
  - Other characters' lines, and narration in a neutral voice around the character's speech.
guidance: >-
  Judge how things are said, not what is said or whether it is good. The card and its examples set the
  voice, and either may be absent. Where the character's earlier turns differ from them, the card wins, unless
  the story has given cause for the change. Earlier turns count only for what the card leaves open.
needs: [character]
questions:
  manner: >-
    Set aside catchphrases, names and subject matter. Whose manner is the character's speech in?
    recognisable: the character's. neutral: anybody's, or an assistant's. different: a distinct voice that is
    not the character's. too_little: only a few words, which the character could have said just as anybody
    would. silent: the character neither speaks nor narrates.
  pasted: >-
    Is a catchphrase, pet name or verbal tic all that the speech has of the character, stuck on a voice that
    is otherwise not theirs?
  copied: Is most of the speech lifted from the examples, word for word or nearly?
use_for:
  Roleplay:
    - The character sounds like the card
