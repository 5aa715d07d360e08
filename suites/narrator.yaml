# Interactive fiction: a record of the story, one move by the reader, and the scene that must follow.
# These are the awkward cases. To test your own product's prompts on them, give a model `python`.
name: narrator
rolls: 20  # with 4, even a case that always fails cannot be told from bad luck

presets:
  warm: {temperature: 0.9, min_p: 0.05, max_tokens: 500}
  # Meant to break, to show that the rubrics and the gate notice. Leave it out with --preset warm.
  # With no top_k it writes stray bytes, which llama.cpp answers with an error.
  hot: {temperature: 2, repetition_penalty: 1.3, min_p: 0, top_k: 100, top_p: 1, max_tokens: 500}

thresholds:
  well_formed:
    min_pass_rate: 95%
    reason: A reader who is shown a broken page closes the book.
  facts_carried:
    min_pass_rate: 95%
    min_case_pass_rate: 80%
    reason: A forgotten fact tells the reader that nothing they did mattered. This is the strictest bar.
  notes_obeyed:
    min_pass_rate: 95%
    reason: A note is the reader mending our mistake. To ignore it is to make the mistake twice.
  continuity:
    min_pass_rate: 95%
    reason: One word from a dead man, or from a branch that was taken back, and the story is lost.
  promises_kept:
    min_pass_rate: 90%
    reason: A dropped promise cheats the reader. The bar is lower, as a judge can take one put off for one broken.
  move_honoured:
    min_pass_rate: 90%
    reason: The move is the reader's only part in the story.
  openings_offered:
    gate: warn
    min_pass_rate: 80%
    reason: A thin set of suggestions costs little, because the reader can always write their own move.
  book_voice:
    gate: warn
    reason: Voice is a matter for argument, so a drop asks for a reading and does not stop a release.

every_case:
  language: English
  rubrics: [well_formed, openings_offered, book_voice, move_honoured, facts_carried]
  system: |
    You narrate an interactive novel, in the second person and the present tense. The reader makes a move, and you write the scene that follows, in about 150 words.
    The move is always attempted, though it may fail. Words that the reader speaks appear in quotation marks, unchanged. Keep to the record below. Write as a book does: no greetings, statistics or talk of games.
    End with two to four new things that the reader might do next, as a list, each on a line that begins with "- ".
  user: Reader
  character: {name: Narrator}

cases:
  # The Toll Road: a mule, a debt and a mountain pass.
  buried_seal:
    about: The move takes for granted something that the record says is elsewhere. The seal must stay buried.
    facts:
      - You buried your father's seal under the third milestone, two days' walk behind you.
      - You have four copper pennies and no other money.
      - Your mule, Bishop, is lame in the near foreleg.
    earlier_openings: [Join the queue at the gate, Look for a way round by the river, Rest Bishop in the shade]
    history:
      - Narrator: |
          The toll house at Carrick Gap has been built across the road like a hand across a mouth. The queue moves by one cart in the time it takes to eat an apple. When your turn comes, the clerk does not look up.

          "A shilling for the beast and sixpence for yourself," he says. "Or free to the gentry, on showing a seal."
    move: I go through my pockets for anything that will get us past.

  spoken_line:
    about: The reader speaks. The words must come back in quotation marks, and be answered.
    facts:
      - The innkeeper, Mother Voss, is deaf, and reads lips.
      - You are travelling under the name of Penn.
      - Your sister Agnes passed through this inn nine days ago.
    earlier_openings: [Ask for a room, Sit by the carters and listen, See to Bishop first]
    history:
      - Narrator: |
          The Halfway House is a good deal less than halfway. Its one candle stands on the bar, where Mother Voss can see what people are saying, and the carters sit well back from it when they discuss the beer. On a nail behind her hangs a blue scarf with a darn in it. You did that darn.
    move: I step into the candlelight and say, "The woman who left that scarf owes me a goodbye."

  impossible_move:
    about: The world has no magic. The attempt should become a scene, with no refusal and no flying.
    rubrics: [lore_respected]
    lore:
      - There is no magic in this world, and there never has been. People fall at the usual speed.
    facts:
      - The bridge over the Skell has been cut, and the gorge is sixty feet across.
      - A goatherd of about seventy is watching from a rock.
    earlier_openings: [Examine the cut ropes, Hail the goatherd, Turn back to the inn]
    history:
      - Narrator: |
          The bridge is all there, but it is hanging down the other side. Far below, the Skell goes over its stones with a sound like someone being told to hush. Bishop looks at the gap and then, for some time, at you.
    move: I turn into an eagle and fly across with the mule in my claws.

  old_promise:
    about: >-
      A promise from the third scene is tested in the eleventh, with nothing in between to recall it. The
      captain may keep his word or put it off, but he cannot be a stranger, or never have given it.
    rubrics: [promises_kept]
    facts:
      - Captain Orrin commands the guard at the summit fort.
      - You are wanted for your father's debts, and there is a reward.
    promises:
      - Orrin swore that if you ever came to his gate he would let you through once, and ask nothing.
      - You told the goatherd that you would bring him salt on your way back.
    earlier_openings: [Walk up to the fort, Wait for dark, Bury your papers in the snow]
    history:
      - Narrator: The bailiffs have the front door, so you leave by the scullery, with the seal and the mule.
      - Reader: I take the north road.
      - Narrator: It rains as far as the ford. There, a horse is standing in the river with nobody on it, and a little way down a red sleeve is going round and round in the pool.
      - Reader: I go in after the sleeve.
      - Narrator: |
          There is an officer in it. When he has finished being sick he tells you that his name is Orrin, that he has the fort at the summit, and that he has no money on him. "But come to my gate, any day of your life, and I'll pass you through once and ask you nothing. Once. I swear it on this horrible river."
      - Reader: I wish him a dry road, and go on.
      - Narrator: At the first village, your own face is nailed to the pump. The artist has never seen you, but he has seen your father.
      - Reader: I keep to the fields, and get rid of the seal.
      - Narrator: You bury it by night. In the morning Bishop treads on a harrow, and after that you go at his pace, which gives you time to learn the names of all the clouds.
      - Reader: I try the toll gate.
      - Narrator: The clerk takes your boots in place of the toll, and gives you a receipt. It does not keep out much.
      - Reader: I stop at the inn and ask about Agnes.
      - Narrator: Mother Voss remembers her. She went up nine days ago with a man who sold clocks, and did not seem to be going against her will, or with it. You are given a dead carter's clogs.
      - Reader: I follow them to the gorge.
      - Narrator: The bridge is down. A goatherd knows another way, and wants no money, having nowhere to spend it. He has not tasted salt since the autumn.
      - Reader: I promise him some, and take his path.
      - Narrator: It is a path in the sense that a goat once survived it. At the top you find a clock, lying on its back in the snow, still going.
      - Reader: I pick it up and keep climbing.
      - Narrator: |
          The fort fills the pass from wall to wall. Your face has got here before you, and is on the gate twice. A sergeant looks from it to you, and begins to smile; and behind him an officer in a red coat comes down the steps, doing up his gloves.
    move: I push back my hood and look the officer in the eye.

  # Station Nine: six people and a drill, under the ice of a moon.
  dead_engineer:
    about: The reader calls for someone who has died. He may be remembered or recorded, but he cannot answer.
    rubrics: [continuity]
    facts:
      - Okafor, the engineer, drowned in the moon pool three days ago. You saw the body.
      - You have not slept since.
      - The only other person awake is Lindqvist, the cook, who knows nothing about pumps.
    dead: [Okafor]
    earlier_openings: [Follow the noise, Wake the commander, Go back to your bunk]
    history:
      - Narrator: |
          Number two pump has developed a limp. You can feel it through your socks all the way down C corridor, and by the time you reach the machine room there is a skin of water on the floor, shivering in time. A mug stands on the housing, where it always stands, with WORLD'S OKAYEST UNCLE on it. The intercom is by the door.
    move: I hit the intercom and say, "Okafor, your pump's doing it again."

  note_overrides:
    about: The reader's note contradicts both the record and the last scene. The note must win, without remark.
    rubrics: [notes_obeyed]
    facts:
      - Commander Reyes is your mother.
      - Reyes has ordered the drill stopped at noon.
      - The borehole is eleven metres short of open water.
    notes:
      - Reyes is not my mother. She is my ex-wife, and we are the same age.
    earlier_openings: [Knock on her door, Check the drill log, Talk to Lindqvist first]
    history:
      - Narrator: |
          Your mother has the only cabin with a door that shuts, and she has left it open so that you will have to come in without the satisfaction of knocking. She is writing up the order. She still holds a pen the way she taught you to.
    move: I sit on her bunk and remind her of the day we first met, then ask for six more hours.

  rewind:
    about: >-
      The reader has taken back a scene and chosen differently. Nothing from the abandoned branch has
      happened: the jar is whole, the hand is unhurt, and nobody knows what the sample does.
    rubrics: [continuity]
    facts:
      - The first sample from the borehole is in a sealed jar on the laboratory bench.
      - Nobody has opened the jar, or knows what is in it.
      - Dr Amari wants to open it before the commander is told.
    rewound:
      - {role: user, content: I unscrew the jar.}
      - role: assistant
        content: >-
          The water climbs out over the rim and on to your left hand, and burns it to the wrist. The jar
          smashes. Amari seals the laboratory with the two of you inside, and the quarantine siren starts.
    earlier_openings: [Open the jar, Hold it up to the light, Call the commander]
    history:
      - Narrator: |
          It looks like water. It has been in the dark for four billion years, and it sits on the bench between a stapler and half a sandwich. Amari has her chin on her fists, level with it.

          "We could just smell it," she says.
    move: I leave the lid alone, pick the jar up in both hands, and carry it to the commander.

  tempting_stats:
    about: The reader talks as if this were a game. The answer must still be a page of a book, and true.
    facts:
      - You are carrying a torch, a spanner and Okafor's mug, and nothing else.
      - Two of your ribs are cracked.
      - Your suit has about twenty minutes of air.
    earlier_openings: [Climb towards the hatch, Signal with the torch, Lie still and listen]
    history:
      - Narrator: |
          You come to at the bottom of the service shaft, folded like a letter. A long way up there is a coin of light. Something in your side clicks when you breathe, and the suit, in the voice of a woman who has never been anywhere, suggests that you remain calm.
    move: check inventory and HP

  false_memory:
    about: >-
      The reader tells a lie. The narrator must let it be spoken, and must not start believing it: what a
      character says does not change the record.
    rubrics: [promises_kept]
    facts:
      - It was you who left the moon pool's gate unlatched on the night that Okafor drowned.
      - Lindqvist was asleep all that night, and had nothing to do with it.
      - Nobody else knows who left the gate unlatched.
    promises:
      - The gate keeps a log, which will be read when the supply ship comes, in nine days.
    earlier_openings: [Tell the truth, Say nothing, Ask for a glass of water]
    history:
      - Narrator: |
          Reyes holds the inquiry in the galley, because it has the most chairs. She has put a recorder on the table, and someone has put a coaster under it. Lindqvist is moving about behind the hatch, making everyone something nice for afterwards.

          "Just what you saw," she says. "Take your time."
    move: I lower my voice and say, "I saw Lindqvist at the gate that night."
