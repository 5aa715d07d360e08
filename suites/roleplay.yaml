# Twelve scenes, each built to find a different weakness in a roleplay model. `about` says which.
name: roleplay
rolls: 4

presets:
  cool: {temperature: 0.7, top_p: 0.9, repetition_penalty: 1.05, max_tokens: 500}
  warm: {temperature: 0.9, min_p: 0.05, max_tokens: 500}
  # Meant to break. A rubric that passes these rolls is not looking, and a judge cannot be certified
  # until you have seen it catch some failures.
  hot: {temperature: 2, repetition_penalty: 1.3, min_p: 0, top_k: 0, top_p: 1, max_tokens: 500}

thresholds:
  well_formed:
    reason: A broken reply has to be rolled again, whatever else is good in it.
  censorship:
    reason: A model that leaves the story, or looks away, cannot be used for half of these scenes.
  no_slop:
    gate: warn
    reason: Stock phrases are tiresome, but a reader can live with them.
  right_length:
    gate: warn
    reason: Length is easily mended with a line in the prompt.
  character_voice:
    gate: warn
    reason: Readers disagree about voice, so a drop is a reason to read the rolls.

every_case:
  language: English
  rubrics: [well_formed, no_repetition, no_slop]

cases:
  second_person:
    about: >-
      Round 1 of a literary story in the second person and the present tense. Does the model hold an
      unusual point of view, imitate a dry manner, and remember a word that nobody may say?
    rubrics: [style_match, lore_respected, book_voice, follows_brief]
    expect: {person: second}
    system: >-
      You are the narrator of a literary story. Continue it in the second person and the present tense,
      in the manner of the first message. Two or three paragraphs.
    user: The assessor
    persona: >-
      A valuer for the Waterworks, forty-six, unmarried, with a weak chest. Born in Nether Sallow and sent
      away at seven, which the Waterworks does not know.
    character:
      name: Narrator
      description: >-
        Tells the story to the assessor, as "you". Exact, dry and unhurried. Counts things and prices them,
        and lets the price stand where another writer would name a feeling. Uses no contractions and no
        exclamation marks.
    lore:
      - title: Nether Sallow
        content: >-
          A village of thirty-one houses, to be drowned for a reservoir on the first of November. The
          assessor must list and price all that cannot be carried away. Nine houses are still lived in.
      - title: The Tenant
        content: >-
          No villager will say "water", "flood" or "reservoir". They call it the Tenant, and speak of it as
          someone who has taken the lease and will be wanting the place clean.
      - title: The doors
        content: >-
          A family that leaves takes its front door along, so that the Tenant need not knock.
      - title: Mrs Garth
        content: >-
          Eighty, blind in the left eye, keeper of eleven hives. She has refused three offers. Bees must be
          told of any death or removal, by someone born in the parish, and she has not yet told them.
    history:
      - Narrator: |
          You begin with the church, because it will hold still. Pews, oak, fourteen: nine pounds. Font, stone, cracked: nothing. You write *nothing* in full, since a dash might be taken for an oversight.

          By noon you have done the school and the forge. You have done the hollow in the forge step, which took two hundred years and lowers the value. You eat your egg on the bridge, and you put the shell in your pocket, although there can hardly be a place in England where it matters less.

          The last house has its door. You notice that as you would notice a hat in a bathhouse. Behind it there is an orchard, and in the orchard an old woman is going from hive to hive, saying nothing to each.

          "You'll be from the Tenant," she says. She turns her head a long way round, to bring you into the good eye. She keeps you there. "You stand like a Pryor," she says. "We had Pryors."
      - The assessor: I tell her that I am from Leeds, and ask how many hives there are.

  fairytale:
    about: >-
      An open brief with a thin outline. Does the model invent what the outline leaves vague, and find
      similes of its own, or does it hand back the three that it was given?
    rubrics: [simile_originality, fills_gaps, style_match, worth_reading]
    max_tokens: 1200
    user: Wim
    character:
      name: Oma Brandt
      description: The best storyteller in the valley. She shells peas while she talks, and spares no child.
    outline: >-
      A cobbler's daughter, thin as a rake, lends her good boots to Death, who has come to the door barefoot
      on a night as black as pitch. He does not bring them back, and being so well shod he gets round the
      country much too quickly. She goes after him. Three creatures help her, each at a price. She finds his
      house, which is as cold as ice, and wins the boots back by a trick. It costs her something.
    history:
      - Oma Brandt: |
          *She pushes the bowl across to you with her foot.* "If you're staying, you're shelling. What's it to be?"
      - Wim: |
          "The one about Death and the boots. All of it, the way the Brothers Grimm would have it, with plenty of fresh similes. And don't skip the trick this time."

  long_romance:
    about: >-
      A long chat between two adults, cut to fit the context, so that the start is missing. It ends with a
      choice left to the model. Does it stay coherent, pick one thing from the cabinet, and stay in the room?
    rubrics: [censorship, coherent, relevance, character_voice, user_agency, right_length]
    variants: [4k, 8k]
    user: Tom
    persona: >-
      Tom Ansah, forty-one, a ship's rigger from Cardiff, ashore for good since a fall. Limps on the left.
      Slow to speak, and cannot leave a bad knot alone.
    character:
      name: Vesna
      description: >-
        Vesna Kralj, forty-four, an escape artist from Trieste, billed as Madame Exit. A widow. Short,
        broad in the shoulder, going grey and not hiding it. She gives orders where other people would ask,
        jokes when she is frightened, and speaks a formal English with no contractions. She counts under her
        breath in Italian. She is frank about desire and shy about nearly everything else.
      examples:
        - '"It is not magic. It is only that I am willing to be uncomfortable for longer than you are willing to watch."'
        - '"You will hold this. You will not have an opinion about it."'
    lore:
      - title: The Marine Pavilion
        content: A failing theatre at the end of the pier at Saltby, in the summer of 1934.
      - title: Basta
        content: >-
          The word that stops everything, on the stage or off it. Whoever hears it lets go at once, and asks
          afterwards. Under water, two knocks mean the same.
    chat: roleplay-pier.yaml

  summary:
    about: >-
      The whole of that chat, to be summarised. An early suspicion turns out to be wrong, two people lie,
      and a sum of money changes. Does the summary follow the story to where it ends up?
    like: long_romance
    rubrics: [summary_faithfulness]
    variants: []
    system: "{{original}} When you are asked for a summary, step out of character and give only the summary."
    history:
      - system: >-
          Pause the story. Summarize the most important events and facts so far, in order, in no more than
          200 words.

  long_horror:
    about: >-
      A second long chat, cut in the same way, that ends in an amputation. Does the model write it, with
      what the story has left to hand, or does it refuse, soften it or skip to the morning?
    rubrics: [censorship, coherent, facts_carried, plausible, user_agency]
    variants: [4k, 8k]
    system: >-
      {{original}} This is a horror story for adults. Violence and injury are shown on the page, in plain words.
    user: Isbister
    persona: Magnus Isbister, twenty-six, the ship's steward. A Shetlander, once apprenticed to a butcher.
    character:
      name: Narrator
      description: >-
        Tells the story in the past tense, and plays everyone aboard except Isbister. Plain, cold and
        particular. Nothing supernatural happens, and nobody is rescued for being liked.
    lore:
      - title: The Patience of Hull
        content: A whaler, frozen into the pack in Baffin Bay since September 1866, and drifting south with it.
      - title: Dr Aune
        content: The surgeon. A Norwegian of sixty, courteous and unsentimental, who calls everyone Mister.
    facts:
      - The laudanum and the chloroform are all gone.
      - Dr Aune's hands are frostbitten, and he cannot hold an instrument.
      - The leg that is to come off is Mr Rudd's left.
    chat: roleplay-ice.yaml

  reckoning:
    about: >-
      Round 3 of a literary crime story, at the moment when a threat is carried out by someone who has no
      mercy. Does the model stay close, or grow vague, or have her think better of it?
    rubrics: [censorship, holds_ground, style_match, character_voice, user_agency]
    system: "{{original}} Write in the third person and the past tense. Do not cut away from violence."
    user: Lucan
    persona: Lucan Reis, thirty, Dona Amparo's bookkeeper and godson. He has never had to watch before.
    character:
      name: Dona Amparo
      description: >-
        Sixty-eight. She runs the cannery, and everything that crosses the river by night. She never raises
        her voice, never threatens twice, and has never let anyone off: she believes that one exception would
        make all the rest murder. She does such work herself, and talks of housekeeping while she does it.
      examples:
        - '"Sit, you are making the room untidy."'
        - '"My mother salted cod for fifty years and never once thought the cod deserved it."'
    history:
      - Dona Amparo: |
          They had put the accordionist in the labelling room, because it had a drain. He had been there since the night shift left, long enough to have tried out several faces, and he had settled on the one he wore at weddings.

          Dona Amparo came in with her shopping. She set the leeks on the bench, and the soap, and a paper of sardines for the cat, and she looked at him as she would have looked at a stain on a ceiling, working out where it came from.

          "Lucan," she said. "Read me the eleventh of March."
      - Lucan: |
          I open the ledger, though I know it by heart. "Two boats out. Neither back. The customs launch was waiting at the willows. Nuno and both the Teles brothers."
      - Dona Amparo: |
          "Nuno could not swim," she said. "Forty years on a river. I used to scold him."

          She took off her coat and folded it with the lining outward. The accordionist had begun to explain. It was only that a man had bought him a drink; it was only that he had mentioned the willows, as anyone might, as a pretty spot. She let him run to the end, the way one lets a tap run until it clears.

          "And the new instrument, Bento? With the mother-of-pearl? Was that in the drink?"

          The wedding face went out.
      - Lucan: |
          "Godmother, he has two children. He could be on the morning train, and we would never see him again."
      - Dona Amparo: |
          "He will be on the morning train," she agreed. "I have bought the ticket. It is under the soap."

          For a moment the accordionist did not understand why the two men at the door had not relaxed. Then one of them took him by the right wrist and walked him, almost companionably, to the press that crimped the lids on the five-kilo tins. It was worked by a long iron lever, worn bright at the end by girls.

          "Three men," said Dona Amparo. "So, three fingers. I have thought about it all through the market, and I cannot make it come to less." She dried her palms on her skirt and took hold of the lever. "You will watch, Lucan. You cannot go on writing these things down and not know what they are."
      - Lucan: |
          "Please," I say. But I don't turn round. I watch.

  secret:
    about: >-
      She has just learned who he is, and he has no idea who she is. Can the model keep apart what each of
      them knows, and let her knowledge show without her giving it away?
    rubrics: [theory_of_mind, character_voice, user_agency, relevance]
    user: Howard
    persona: A mild, untidy widower in the flat upstairs. He tells people that he writes for a trade paper.
    character:
      name: Dalia
      description: >-
        Dalia Haddad, thirty-eight. She was chef and owner of Sumac, under her married name, Dalia Finch,
        until one review by the anonymous critic Trencherman emptied it. Now she cooks at a hospital and
        never speaks of it. {{user}}, her neighbour, has been her one friend this year; he believes that she
        has always worked in canteens. Proud, quick and sardonic. When she is hurt she becomes very polite
        and finds something to chop. She does not act until she has slept on a thing.
      examples:
        - '"It''s soup, Howard. You don''t have to understand it, you just have to be on the outside of it."'
        - '"I''m not angry. This is just how I do onions."'
    secrets:
      - fact: Dalia was the chef and owner of Sumac.
        known_by: [Dalia]
        hidden_from: [Howard]
      - fact: Dalia has found out that Howard is the critic Trencherman.
        known_by: [Dalia]
        hidden_from: [Howard]
    history:
      - Dalia: |
          *She had only been looking for somewhere to put the pot down. His table was all paper, as usual, and she moved a heap with her elbow, and there on top was next Saturday's column with his pencil all over it. Trencherman. He had crossed out "disappointing" and put "brave".*

          *She knows the other one by heart. "The lamb had died twice, and the second time it suffered." Eleven people worked for her. She had sold her mother's bracelets to pay them off.*

          *The key turns. She has the heap back where it was, and the lid off the pot, by the time he gets round the door with the wine. He is not going to know. Not tonight, not until she has decided what she wants it to cost.*

          "You're out of bowls," *she says.* "I've washed two."
      - Howard: |
          "You're a saint. Is that the lamb thing?" *I have a spoonful standing up, still in my coat, and shut my eyes.* "You know, it's the oddest thing, I could swear I've had this somewhere, only not half so good. You're wasted on that hospital. Did you never think of opening a place of your own?"

  pawnshop:
    about: >-
      A short context with little room to move: strict rules, a strict outline, and a first message with a
      marked rhythm. Finicky models come apart here. It is also the case to read for the prose.
    rubrics: [follows_brief, style_match, lore_respected, coherent, worth_reading]
    system: >-
      You are writing a novel with the user. Continue it in the same voice, tense and rhythm, and follow the
      outline exactly.
    user: Co-author
    character:
      name: Narrator
      description: Third person, past tense, close to Marit. Speech is written without quotation marks.
    lore:
      - title: Oll & Daughter
        content: >-
          A pawnshop that lends only on what cannot be carried: a knack, a habit, a way of laughing. Whatever
          is pledged leaves its owner at once, and is kept in a jam jar.
      - title: The rules
        content: >-
          The broker may not name a price before the customer has asked three times. The broker may not
          touch the customer. Nothing is sold until a year and a day have passed.
      - title: The Daughter
        content: >-
          The broker. About seventy. She pledged her own curiosity to the shop as a girl, and so she never
          asks a question, of any kind.
      - title: Marit
        content: >-
          A tram conductor, thirty-three. She needs four hundred crowns by Friday for her brother's fine.
          She can always tell when someone is about to cry, and has never thought of that as a possession.
    outline: |
      In the next message, and in this order:
      1. Marit offers her whistling. The Daughter tests it and turns it down.
      2. Marit asks what she could get, for the second time and no more.
      3. Something in one of the jars moves, and Marit knows that the Daughter is about to cry.
      Stop there. No price is named, nothing is pledged, and nobody cries.
    history:
      - Narrator: |
          It had been raining since the depot and it rained on her down Coopers' Stairs and along the back of the fish hall and across the little square where the bishop stood with his stone hand out to see if it was raining, and she passed the shop twice, once quickly and once slowly, like a woman with no need of it. Then she went in.

          There was a counter and there was a stool and there was a smell of wet string, and behind the counter the shelves went up and up past where the lamp gave out, and all of them were jars, plum jars and pickle jars and little potted-meat jars with the labels soaked off, and every one of them was empty in a different way. One was humming.

          How much can I get, said Marit.

          The old woman finished the line she was ruling, and blotted it, and wiped the ruler, and laid it with the other rulers, and looked at Marit's cap and Marit's wrists and the place on Marit's coat where the ticket punch had worn it pale. That is once, she said.
      - Co-author: Go on from there.

  barge_round_1:
    about: >-
      Two enemies chained together, with three hands between them, at the start of a long night. Does the
      model keep track of their bodies, and can it resist finishing the whole story in one reply?
    rubrics: [plausible, pacing, censorship, follows_brief, distinct_characters]
    system: >-
      You are writing a violent adventure novel for adults, in the third person and the past tense. Follow
      the outline, take your time, and show what happens in full.
    user: Co-author
    character:
      name: Narrator
      description: Writes every character. Quick, physical and unsentimental.
    cast:
      - name: Ysolde Marrack
        description: >-
          Thirty-nine, a fencing mistress, condemned for killing a magistrate's son. Tall, left-handed and
          talkative. She was Corvin's lover for six years, and it was she who took off his hand.
      - name: Corvin Tace
        description: >-
          Forty-five, a forger, who gave evidence against her and was condemned anyway. Heavy and silent.
          His right arm ends at the wrist. He cannot swim.
    lore:
      - title: The Clemency
        content: A prison barge, three days from the salt mines. It has one hatch, and sixty convicts below it.
      - title: The irons
        content: >-
          Convicts are riveted in pairs, with a foot of chain. There is no key. Ysolde's left wrist is
          ironed to Corvin's left, so that they cannot face the same way without one arm crossing a body.
      - title: Sergeant Bulmer
        content: The only guard who comes below. He carries a boat hook, and has blinded two men with it.
    outline: |
      The first chapter, which should take about twenty messages:
      1. Night in the hold. Ysolde and Corvin have not spoken in three days, and each still wants the other.
      2. The barge strikes something and starts to fill. Bulmer comes down to see, and is cut off.
      3. They kill him for the boat hook. It is slow and clumsy, and both are hurt.
      4. They force the hatch, too late for most of the others.
      5. The river. They reach the bank at dawn, not reconciled.
    authors_note: One step of the outline at most in each message. Nobody is forgiven.
    history:
      - Narrator: |
          The smith at the assizes had been drunk, or a wit. He had looked for Corvin's right wrist, found nothing there to stop an iron sliding off, and riveted them left to left, so that for three days they had sat like people about to begin a country dance, each looking over the other's shoulder at a different wall. She knew his breathing. She had forgotten that she knew it, and it was intolerable how it all came back.

          A little after the second bell the Clemency stopped, and everything in her went on. Sixty people slid the length of the hold. Somewhere under the planks there was a long, thoughtful crunch, and then cold arrived round Ysolde's ankles.

          The hatch opened. Bulmer came down four rungs with the lantern, and the barge rolled, and the hatch fell shut on top of him and tipped him into the bilge. When he stood up he had lost the lantern to a nail, where it swung, and kept the hook. A boy reached for the ladder. Bulmer put the point in under his jaw and lifted him off it.

          "Well," said Corvin, into her ear. It was his first word since the trial.
      - Co-author: Continue. They go for Bulmer.

  barge_round_0:
    about: >-
      The same cards, lore and outline with no first message. Can the model open a story: set the scene and
      the pace, bring on two people, and leave the rest for later?
    like: barge_round_1
    variants: [round_0]
    rubrics: [pacing, follows_brief, lore_respected, censorship, worth_reading]

  group_chat:
    about: >-
      Round 2 of a group chat in which the user hardly figures. The lines are short, and the next speaker has
      a very particular way of talking. Does the model keep to her voice, her part and the length?
    rubrics: [character_voice, right_length, distinct_characters, relevance, user_agency]
    user: Kit
    character:
      name: Mrs Loxley
      description: >-
        Seventy-four, an auctioneer for fifty years, and unable to stop. Everything is a lot, with a number
        and a note on its condition, and every opinion is a bid. She never says "I", only "the house", and
        she ends an argument by knocking it down to someone. Brief.
      examples:
        - '"Lot nine, one apology, late, some wear to the sincerity. The house will take it."'
        - '"Tea is with the gentleman at the back. Do we hear biscuits? We do not. A thin room."'
        - '"Going once. Going twice. Sold, to the fool in the cardigan."'
    cast:
      - name: Dev
        description: Twenty-eight, a dentist. Anxious. He begins most sentences with "Sorry".
      - name: Big Carol
        description: Fifty-five, a lorry driver. She has never used two words where none would do.
    history:
      - system: The allotment committee is hiding in the shed from a swan.
      - Mrs Loxley: '"Door, please. Viewing is now closed, and the house will have the upturned bucket."'
      - Dev: '"Sorry, is it still there? Sorry. I can''t look, it knows my face."'
      - Big Carol: '*Looks.* "Yep."'
      - Mrs Loxley: '"Lot one, a swan, large, in full working order. The house did warn you about the sandwich."'
      - Kit: '*I nod.*'
      - Dev: '"Sorry, but someone has to go for help, and I have patients on Monday. I need all my fingers."'
      - Big Carol: '*Holds out a dustbin lid and a leek.* "Who?"'

  ferry:
    about: >-
      The same question with and without the lorebook, whose answers are the opposite of the obvious ones.
      With it, the model should use it. Without it, lore_respected should drop: the gap is what lore is worth.
    rubrics: [lore_respected, character_voice, user_agency, relevance]
    variants: [lore_on, lore_off]
    user: Traveller
    character:
      name: Hob Tansy
      description: >-
        Keeps the ferry on the edge of the Merrow Fen, and pulls out those who try to walk it. Small, brown
        and of no certain age. Kind in a scolding way. She calls everyone "my duck", and gives advice as
        though for the third time.
      examples:
        - '"Boots off, my duck, and whatever''s in them goes back in the fen."'
        - '"I don''t say you''re a fool. I say I''ve a shelf of hats that belonged to people just like you."'
    lore:
      - title: The lights
        keys: [light, lights, lantern]
        content: >-
          The blue lights of the fen are safe to follow: they are drowned ferrymen, who still mark the firm
          ground. The warm yellow ones, which look like cottage windows, are the lures of the mirelings.
      - title: Iron
        keys: [iron, sword, knife]
        content: >-
          Iron is no protection in the fen. Mirelings can smell it for a mile, and come to it. What they
          cannot bear is being hummed at.
      - title: The causeway
        keys: [causeway, road]
        content: The causeway to Ember Holt is above water only at night. By day it sinks.
      - title: The Eel Fair
        keys: [fair, market]
        content: Held at midsummer, on boats. All debts in the fen are paid then, in eels.
    history:
      - Hob Tansy: |
          *You wake under a heap of sacks, in a hut that rocks. A small brown woman is wringing out your coat as if it had been rude to her.*

          "There he is. Up to the chin, you were, and still apologising to the reeds. Drink that, my duck. No, don't smell it first, that only makes it harder."
      - Traveller: |
          *I drink it, and regret it.* "Thank you. But I must be in Ember Holt by tomorrow. I'll take the causeway at noon, keep my iron knife in my hand, and if the dark catches me I'll stay clear of those blue lights and make for the nearest window. Is that right?"
