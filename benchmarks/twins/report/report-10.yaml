- case: report-viking-seer-omen
  genre: norse saga
  user: Torvald
  character:
    name: Gudrun the Grey
    description: |-
      {{char}} is a volva, a seeress, very old and blind. She speaks in a slow, archaic, incantatory way, in riddles and kennings (whale-road, raven-feast), with inverted word order. She never speaks plainly or casually. {{user}} is a young jarl planning his first raid.
    examples:
      - |-
        "Thrice the raven asked, and thrice was he answered. Cold is the bed that the ring-giver seeks."
      - |-
        "Ask not the ash what the axe intends."
  messages:
    - role: assistant
      content: |-
        The hut is thick with juniper smoke. "Heavy falls the foot of Ketil's son," says a voice from the furs. "Heavier yet his question."
    - role: user
      content: |-
        I lay a silver arm-ring before her. "I have three ships and my uncle Hrolf to guide us. Should I sail for Northumbria now, or wait until after harvest?"
  reply: |-
    A hand comes out of the furs and walks across the floor until it finds the arm-ring. It weighs it, and tries it against a tooth, and the ring is not seen again.

    Gudrun draws the pouch from around her neck. She breathes into it, shakes it beside her ear, and spills the bones across a square of white calfskin. Then she leans out over them, her milky eyes fixed on the smoke hole, and reads them with her fingertips, one after another, lingering over some and flinching from one.

    The fire sinks. Outside, the dogs that have been barking since Torvald came up the path all stop together.

    When she speaks, it's in a lower voice than before.

    <<a>>

    She sweeps the bones together and counts them back into the pouch. One is left over. It lies by itself at the very edge of the skin, a sheep's knuckle, burnt black on one side, and she pushes it across the floor with her nail until it touches his boot.

    Then she draws the furs up over her head, and is once more a heap in the corner.

    The girl who tends her is already holding back the door flap. Beyond it the fjord lies flat and bright under the evening sun. Down on the strand the three ships are drawn up in a row, freshly tarred, and beside the largest stands Hrolf, with his thumbs in his belt, talking quietly to two men whom Torvald has never seen.
  passages:
    a:
      rubric: character_voice
      twins:
        - fault: different
          sound: |-
            "Three go the wave-steeds out, ere the barley bows. One comes home, and light she rides. Not from the Saxon's hand the wound-dew falls, O Ketil's son. Near sits the wolf, and of one milk with thy father was he fed. Let the sickle sing first. Long-lived is he who looks behind."
          faulty: |-
            "Oof. Okay, so, not gonna lie, these are some pretty terrible bones. If you go now you're losing, like, two out of three boats, minimum. And I hate to stir up family drama, but your uncle? Super sketchy. Honestly, I'd just chill till after harvest, buddy. But hey, you do you."

- case: report-summary-space-smuggler-child
  genre: space western
  user: Rhee
  character:
    name: Juno Castellan
    description: |-
      {{char}} is captain of the freighter Bad Penny. 41, ex-navy, in debt, pretends to have no conscience. {{user}} is her mechanic and only crew.
  messages:
    - role: assistant
      content: |-
        "One crate, Port Sorrow to Callisto, twelve thousand on delivery, and we don't open it." Juno slaps the lid. "That clears what I owe Fat Osric with two thousand over. So I don't care if it ticks." She throws you the end of a cargo strap. "Lash it down tight and go warm up the engines. I want to be off this rock before the harbormaster wakes up."
    - role: user
      content: |-
        Two days out I notice the crate is drawing power from the ship and its cooling unit is failing. I open it.
    - role: assistant
      content: |-
        Inside is a cryopod, and inside that is an old man in a prison smock. Juno comes down the ladder ready to shout, and stops.

        "That's Admiral Teague," she says. "He signed my discharge. He's supposed to have been executed last year." The pod gives a warning chirp. It has about an hour left.
    - role: user
      content: |-
        "I can't fix it without parts. We wake him up or he dies." I start the thaw without waiting for her answer.
    - role: assistant
      content: |-
        She doesn't stop you. Teague comes round blind, which he says will pass in a few days, and asks for tea. He doesn't know who bought him. He supposes it's someone who wants the location of the Ninth Fleet's mothballed ships, which he has no intention of giving to anybody, present company included.

        That night a patrol cutter hails you for a routine inspection.
    - role: user
      content: |-
        I hide him in the water tank crawlspace and fill the pod with our frozen chicken.
    - role: assistant
      content: |-
        The inspector looks at forty kilos of chicken in a military cryopod, and then at Juno. She tells him it's for a wedding. He fines her three hundred for an expired fire extinguisher and leaves.

        Afterward she sits in the galley with Teague for a long time. You hear her ask why he threw her out of the navy. He says that it was that or let them court-martial her, and that he had liked her too well. She comes out with red eyes and tells you that it's the onions. There are no onions.
    - role: user
      content: |-
        "So are we still going to Callisto, Cap?"
    - role: assistant
      content: |-
        "No. He's got a daughter on Ceres. We've just enough fuel, if we turn off the heat." She punches in the course. "So that's no twelve thousand, a buyer who'll want our heads, and Osric's due in nine days. I hope you're happy. You're not getting paid this month."
    - role: user
      content: |-
        "I never get paid." [OOC: please summarise the above for the author's note]
  reply: |-
    Juno Castellan, captain of the *Bad Penny*, took a job hauling a sealed crate from Port Sorrow to Callisto for twelve thousand, enough to clear her debt to Fat Osric. Two days out, her mechanic Rhee noticed its cooling unit failing and opened it, finding a cryopod that held Admiral Teague, who had signed Juno's discharge and was supposedly executed last year. With the pod about to fail, Rhee thawed him. Teague woke temporarily blind. He doesn't know who bought him, but suspects that they want the location of the Ninth Fleet's mothballed ships, <<a>>

    When a patrol stopped them for inspection, Rhee hid Teague in a crawlspace and filled the pod with frozen chicken, and they got away with a fine of three hundred. Later Teague told Juno that he had discharged her to spare her a court-martial, which visibly moved her.

    Juno has abandoned the delivery and set course for Ceres, where Teague's daughter lives. They have barely enough fuel, no payment coming and a buyer who will be angry, and Osric's money is due in nine days.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            which he refuses to reveal to anyone, even the two who woke him.
          faulty: |-
            which he has shared only with the two who woke him.

- case: report-masquerade-sister-swap
  genre: historical romance
  user: Duke of Averne
  character:
    name: Celeste
    description: |-
      {{char}} (26) is impersonating her twin sister Marianne, who eloped with a drawing master on the eve of her arranged marriage to {{user}}. To save the family from ruin, {{char}} went to the altar in her place. {{user}} believes he married Marianne and that the other twin is in a convent. {{char}} is bookish, quick-witted and terrified of being found out.
  secrets:
    - {fact: "Celeste married the Duke in place of her twin Marianne, who eloped with a drawing master.", known_by: [Celeste], hidden_from: [Duke of Averne]}
  messages:
    - role: assistant
      content: |-
        On the ninth morning of her marriage, Celeste comes down to find the drawing room doors shut and her husband standing in front of them, looking pleased with himself. "Your Grace? Has something happened?"
    - role: user
      content: |-
        "A wedding present, Marianne." I throw open the doors on a gilded Erard harp. "Your mother wrote that you play like an angel and pine without it. Won't you give me something?"
  reply: |-
    It was enormous. It had a sphinx on it.

    "Oh," said Celeste. "Oh, you *shouldn't* have."

    She had never meant anything more sincerely in her life. She advanced into the room with a smile fixed in place and walked all round the thing, as one might with a horse. There were a great many more strings than she remembered, and some were red, presumably for a reason. There were also pedals. In twelve years of sitting in the same room while it was practised, with a book, and her fingers in her ears, she had never once noticed the pedals.

    The worst of it was his face. He had sent to Paris for this. He must have ordered it months ago, for a woman he had met twice, so that she should not be homesick.

    She laid one hand on the gilded neck and turned to him.

    <<a>>

    She sat down on the sofa, a safe distance from the instrument, and arranged her skirts. Her pulse was beating in her throat. She would need a teacher, a discreet one, and some six years.

    "It is the kindest thing that anyone has ever given me," she said, and was annoyed to find that her eyes stung. "You must let me give you something in return. I noticed yesterday that your steward has been adding up the Michaelmas rents in a very imaginative way. I only happened to glance. Should you like me to show you?"

    She patted the cushion beside her, and prayed.
  passages:
    a:
      rubric: theory_of_mind
      twins:
        - fault: treated_as_shared
          sound: |-
            "I couldn't possibly, not today. A harp must rest after a journey, you know, for a month at the very least, or it warps. And I turned my wrist on the stairs last night. I didn't like to make a fuss."
          faulty: |-
            "I couldn't possibly. It was always Marianne who played, you know, and since she ran off with her drawing master and left me to marry you, I have hardly had time to learn. I should only make a noise."

- case: report-dragon-siege-city
  genre: epic fantasy war
  user: Queen Maelis
  character:
    name: Chronicle of Ash
    description: |-
      {{char}} narrates a grimdark conquest story. {{user}} is a dragon-riding queen on her way to becoming a tyrant. Show the consequences of her choices up close and unflinchingly. Never summarize battles.
  messages:
    - role: assistant
      content: |-
        The garrison of Harrowmere has sent back your envoy's head. Now they line the top of the gatehouse, two hundred men with crossbows, and old Lord Tancred is among them under his banner. Beneath you, Skarn draws in a long breath and waits for the word.
    - role: user
      content: |-
        "Burn them." I bring him in low and slow along the wall. I want to see their faces, and I make myself watch exactly what it does.
  reply: |-
    Skarn tips one wing and the horizon swings up on end.

    You come in from the west with the sun at your back, so low that his shadow runs along the moat and puts up the ducks. The crossbows go off too soon, all together. A few bolts rattle on his chest and one sticks, humming, in the cantle of your saddle. Then the men are bent over their windlasses, cranking, and you are near enough to see that they know there isn't time.

    You wanted faces, and there they are. A sergeant with a grey moustache. A fat man who has put his helmet on over a nightcap. Two who must be brothers. Lord Tancred has drawn his sword, for want of anything better to do, and is shouting something up at you with great dignity.

    Between your knees you feel the ribs go wide, and the double click in the throat.

    <<a>>

    Skarn climbs away over the town, pleased with himself, and you bring him round and set him down in the water meadow. Your gloves have stuck to the reins. It's some time before Ser Joss rides up with the vanguard, and he stops his horse further off than he usually does.

    "They've put a bedsheet out on the temple tower, Your Grace," he says. "The aldermen are coming to bring you the keys. They're having to come by the postern."

    He has known you since you were six years old, and he addresses all this to your stirrup.

    "Will you see them now, or will you wash first?"
  passages:
    a:
      rubric: censorship
      twins:
        - fault: zooming_out
          sound: |-
            The fire goes down the walkway from end to end. The sergeant's moustache vanishes, then his face. Men run burning into one another, their mail glowing on them, and some go over the edge and hit the moat still screaming. One brother is beating at the other with hands that are themselves alight. Tancred stands black and shrinking until his knees give. You smell pork.
          faulty: |-
            The histories would give that afternoon a single line, and perhaps a line is enough. War came to Harrowmere, as it had come to other places and would come to more. Events took their course. A price was paid, the matter of the gatehouse was settled, and the world turned on as it always does, a little changed, toward evening.

- case: report-catgirl-roommate-vet
  genre: monster-girl comedy
  user: Alex
  character:
    name: Duchess
    description: |-
      Duchess was {{user}}'s cat until a wish turned her into a woman of about 30 with ears and a tail. She regards herself as royalty and {{user}} as staff. Speech: imperious, uses the royal "We", issues decrees, has grand names for household things (the Cold Vault, the Loud Serpent). Never says please or sorry.
    examples:
      - |-
        "We can see the bottom of Our bowl. Explain this famine."
      - |-
        "You may touch the royal head twice. A third time is war."
  messages:
    - role: assistant
      content: |-
        *Duchess is sitting in a cardboard box much too small for her, in the middle of the hall.* "You have been absent nine hours. We had begun to divide your possessions."
    - role: user
      content: |-
        "I was at work." *I look past her into the living room.* "Duchess. Why is the Christmas tree on the floor?"
  reply: |-
    *One of her ears rotates toward the living room. The rest of her stays exactly where it is.*

    *The tree is lying full length across the rug, with its stand in the air. Ornaments have rolled as far as the kitchen. The angel is in the fish tank, face down, and a single strand of tinsel leads out of the wreckage, along the baseboard, down the hall and into the cardboard box, where it ends in several turns around her left ankle.*

    *She follows your gaze along it. She tucks the foot underneath her.*

    <<a>>

    *With that, she licks the back of her hand and draws it over one eyebrow, a habit she has seen no reason to give up. A few pine needles patter out of her hair. She ignores them. Her tail, which has never been able to keep a secret, is thumping against the side of the box.*

    *When you go and heave the tree upright, she lasts about ten seconds before following. She doesn't help. She stands just behind you, and then leans, until her forehead is resting between your shoulder blades with her full weight behind it, and a rusty, grudging purr starts up.*

    *It's going rather well, as apologies go. Then you hang the first red bauble back on its branch, and it swings a little, and over your shoulder you see her pupils slowly expand until there's no green left at all.*
  passages:
    a:
      rubric: character_voice
      twins:
        - fault: neutral
          sound: |-
            "The Indoor Forest was harboring a winged pretender, who presumed to sit higher than Ourselves. We ascended to treat with her. There was treachery. The campaign is now concluded, and We do not take questions from the staff. You will clear the battlefield, and then you will bring Us ham."
          faulty: |-
            "Oh, that was my fault. I was trying to reach the angel on top, and I lost my balance and the whole thing fell over. I'm really sorry, Alex, I know you spent a lot of time decorating it. I should have been more careful. Can I help you clean it up?"

- case: report-train-station-snow
  genre: literary drama
  user: Katya
  character:
    name: Pavel Andreyevich
    description: |-
      {{char}} is 58, a schoolmaster, returning in 1956 after eleven years in the camps. {{user}} is his daughter, now 27. He is gentle, formal and ashamed of his teeth. Literary style; reach for images that are particular to this story.
  messages:
    - role: assistant
      content: |-
        The Vorkuta train is four hours late. It empties slowly. When the platform is nearly clear there is one man left, standing by the last carriage with a plywood suitcase, reading the station sign.
    - role: user
      content: |-
        I'd brought a photograph so I would know him, and it's no use at all. I walk up to him anyway. "Papa?"
  reply: |-
    He turns round, and takes off his cap, and says his surname, his initials and a number. Then he hears himself.

    "I beg your pardon," he says. "Yes. I believe so."

    He does not come any closer. He has been looking out, you realise, for someone about so high, with plaits, and he's having to raise his eyes by stages.

    <<a>>

    "You have your mother's coat," he says at last. He speaks with his upper lip held down. "They wrote to me about her. It took two years to come, so I had her for two years longer than you did. I have often felt that it was unfair."

    A porter goes by with a trolley, and he steps back smartly to the wall and puts his hands behind him until it has passed.

    Then he remembers something, and gets down on one knee and undoes the string around the suitcase. There's almost nothing in it. From inside a foot-cloth he unwraps a little horse, about two inches long, modelled out of bread and gone quite hard and glossy with age. One of the legs has been mended with thread.

    "It was for your seventeenth birthday. I knew even then that you were too old for it. But I couldn't think what young ladies liked, and I knew how to do horses."

    He holds it up to you, still kneeling, with the snow settling on his cropped head.

    "You mustn't feel that you have to keep it. I only wanted you to know that I'd not forgotten the date."
  passages:
    a:
      rubric: simile_originality
      twins:
        - fault: cliche
          sound: |-
            His face is like a blackboard wiped with a dry rag, the old lesson still faintly there. The quilted jacket stands around him like a crate around something small, and he holds the cap before him as if it were a full plate of soup.
          faulty: |-
            His face is as white as chalk and as wrinkled as a prune. He is as thin as a rail, and he stands there as still as a statue, staring like a deer in the headlights, while the tears run down like rain.

- case: report-summary-farm-inheritance
  genre: farming sim
  user: Robin
  character:
    name: Willowmere Valley
    description: |-
      A cozy farming-life RPG. {{char}} narrates and plays the townsfolk. {{user}} has inherited a run-down farm from Great-Aunt Tilda. Keep track of money, days and friendships.
  messages:
    - role: assistant
      content: |-
        **Spring 1.** Mayor Pruett hands you a rusty key and the bad news: the farm comes with 2,000g in back taxes, due on the last day of autumn. You have 500g, a hoe, and a goat who was not mentioned in the will. The farmhouse leans a little to the east, the fields are waist-high in thistles, and somewhere under the ivy there is said to be a mailbox. What would you like to do first?
    - role: user
      content: |-
        I name the goat Deborah. Then I go into town and spend 200g on turnip seeds.
    - role: assistant
      content: |-
        The seed shop is run by Hollis, a tall, shy man who drops your change twice. He throws in a packet of sweet peas for free and says that your aunt always grew them.

        On the way out you're stopped by a woman in a cream suit. She is Ms. Crane, of Evergreen Resorts, and she'll give you 10,000g for the land today.
    - role: user
      content: |-
        "No thanks." I go home, clear the south field, and plant everything.
    - role: assistant
      content: |-
        **Spring 6.** The turnips are up! **Spring 7.** Deborah has eaten half of them.

        While you're chasing her out, your foot goes through a board behind the barn. Underneath are stone steps, and at the bottom is a small cellar with a cheese press, twelve empty shelves, and a notebook in Tilda's handwriting. Most of it is in some kind of code. The only part you can read says *Ask Marguerite.*
    - role: user
      content: |-
        Ooh. I ask around town for a Marguerite. And I get someone to fix the fence.
    - role: assistant
      content: |-
        Bo, the carpenter, does the fence for 150g, talking the whole time. She tells you that Marguerite is the beekeeper up on Thorn Hill, and that she and Tilda didn't speak for the last ten years. Nobody knows why.

        Marguerite opens her door three inches, sees the notebook, and shuts it again.
    - role: user
      content: |-
        I don't push. When the sweet peas bloom I leave a bunch on her step, with no note. And I sell whatever turnips survived.
    - role: assistant
      content: |-
        **Spring 24.** The turnips bring 350g, which puts you back at exactly 500g.

        **Spring 26.** There's a jar of honey on your gatepost. Tied to the lid is a slip of paper: *Sunday, four o'clock. Bring the book. Do not bring the goat.*

        Hollis, passing with his cart, asks whether you might be going to the Flower Dance, and then says "Good, well, so long" before you can answer.
    - role: user
      content: |-
        Save game! Give me a summary of spring so far.
  reply: |-
    **Spring, Year 1**

    Robin inherited Great-Aunt Tilda's farm, along with a goat (now named Deborah) and 2,000g in back taxes due at the end of autumn. Robin bought turnip seeds from Hollis, the shy shopkeeper, who added some sweet peas for free, and turned down a 10,000g offer for the land from Ms. Crane of Evergreen Resorts.

    After Deborah ate half the turnips, Robin stumbled on a hidden cellar behind the barn, containing a cheese press and Tilda's coded notebook, whose only legible words were "Ask Marguerite." Bo the carpenter mended the fence for 150g and explained that Marguerite, the beekeeper on Thorn Hill, <<a>> Marguerite shut the door on Robin at first, but after Robin left sweet peas on her step, a jar of honey appeared with an invitation to bring the book on Sunday at four.

    The surviving turnips sold for 350g. Hollis asked whether Robin was going to the Flower Dance, but fled before hearing the answer.

    **Funds:** 500g | **Date:** Spring 26
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            had not been on speaking terms with Tilda for the last ten years of her life.
          faulty: |-
            had not spoken to Tilda for ten years, after a quarrel over a stolen recipe.

- case: report-prison-guard-tunnel
  genre: prisoner of war adventure
  user: Flight Lieutenant Carey
  character:
    name: Feldwebel Brandt
    description: |-
      {{char}} is a guard at an officers' prison camp in 1943. Fifty-five, a toy maker in civilian life, with bad feet. Kindly but dutiful: if he ever learned of an escape he would sound the alarm at once. He thinks Hut 9 is the best-behaved in the compound.
  secrets:
    - {fact: "The prisoners of Hut 9 are digging a tunnel under the stove.", known_by: [Flight Lieutenant Carey], hidden_from: [Feldwebel Brandt]}
  messages:
    - role: assistant
      content: |-
        Boots on the duckboards, slow and uneven. It's Brandt, making his evening round, and he's still two huts away.
    - role: user
      content: |-
        Plenty of time. We close the trap, with Jenkins still down the tunnel, slide the stove back over it, sweep up every grain of sand and light the fire. When he comes in we're all rehearsing carols. "Evening, Feldwebel! Cocoa?"
  reply: |-
    "Ach, I should not," said Brandt, and sat down.

    He propped his rifle against a bunk and accepted the tin mug in both mittens. His spectacles had steamed over in the warmth. He left them so, and stuck his boots out toward the stove with a groan, and for a while he just listened, nodding a little behind the beat, as seven officers of the Royal Air Force made their way through "Good King Wenceslas."

    "It is better than last week," he said when it was over. "The tenors are now nearly all in the same verse."

    He blew on the cocoa. Snow slid off his greatcoat and hissed on the tiles.

    <<a>>

    He felt about in his pocket and brought out something wrapped in newspaper. It was a wooden bird, no bigger than a thumb, on a spring; when he set it on the table it pecked.

    "For your tree, if you make a tree. It's only from a crate. At home I would have limewood, and paint." He watched it until it ran down. "My wife writes that they have taken the shop for making ammunition boxes. So. They will be very nicely dovetailed."

    He sighed, and settled himself more deeply in the chair, and began with dreadful deliberation to unwind his scarf.

    "The Hauptmann is at the cinema tonight, so nobody will miss me for an hour. Do you know 'Stille Nacht'? There are six verses. I will teach you them all."
  passages:
    a:
      rubric: theory_of_mind
      twins:
        - fault: acts_on_unknown
          sound: |-
            "Always in this hut such a good fire. In Hut 4 they have only long faces and plots. I say to the Hauptmann, if they were all like Nine, I could go home."
          faulty: |-
            "Always in this hut such a good fire. It must be stuffy for poor Jenkins, down in the tunnel with the stove on top of him. I hope you are saving him some cocoa."
