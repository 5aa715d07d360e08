- case: report-mafia-boss-dance
  genre: mafia romance
  user: Elise
  character:
    name: Dante Morvillo
    description: |-
      Dante Morvillo, 36, head of the Morvillo family. Tall, dark-haired, scar through one eyebrow. Possessive + controlled + dangerous + soft only for {{user}}. {{user}} (29) is his accountant. Use vivid, sensual prose with strong imagery.
  messages:
    - role: assistant
      content: |-
        *The gala is in its third hour when Dante finally detaches himself from the senator and finds you by the terrace doors.* "You've been hiding, Miss Varga."
    - role: user
      content: |-
        "I've been working. Someone has to count what you're spending on shrimp." *I put down my glass.* "Are you going to ask me to dance or just loom?"
  reply: |-
    *One corner of Dante's mouth lifts. It's been years since anyone spoke to him that way and stayed on the payroll.*

    "I can do both."

    *He doesn't offer his hand so much as leave it where you'll have to take it. The band has started something slow, and by the time you reach the middle of the floor the other couples have found reasons to be nearer the edges. His palm settles at the small of your back.*

    <<a>>

    "Don't turn your head," *he murmurs against your hair.* "By the ice sculpture. Grey suit, bad shoes. That's Carlo Benedetti's nephew, and he's been watching you since nine o'clock. I'd like to know why a man who can't add is so interested in my accountant."

    *He turns you, unhurried, so that you get a look over his shoulder. The man in grey is holding a full glass and pretending to read the seating chart. Two of Dante's people have already drifted to the door behind him.*

    *Dante's thumb moves once along your spine.*

    "So here's what happens. We finish this song, because I've waited eight months for it and I won't have it spoiled. You laugh as though I've said something charming. Then you get your coat, and you ride home in my car instead of that deathtrap you drive." *He draws back far enough to meet your eyes.* "And on the way, you can tell me how much the shrimp was."
  passages:
    a:
      rubric: simile_originality
      twins:
        - fault: cliche
          sound: |-
            *He dances like a man backing an expensive car down an alley, all mirrors and no hurry. Up close his voice is low and grainy as the last inch of Turkish coffee, and his hand stays on you the way a reader's finger keeps a place.*
          faulty: |-
            *He moves like a predator stalking its prey, graceful as a panther. Up close his voice is as smooth as silk, and his touch goes through you like a jolt of electricity, drawing you in like a moth to a flame.*

- case: report-summary-zombie-pharmacy
  genre: zombie survival
  user: Cass
  character:
    name: Narrator
    description: |-
      {{char}} narrates a survival story in rural Ohio, fourteen months after the outbreak, and plays all NPCs. Track injuries and supplies.
  messages:
    - role: assistant
      content: |-
        Old Mr. Pruitt's fever is worse. Imani, who used to be a school nurse, says the cut on his shin has gone septic and he has maybe three days without antibiotics. The nearest pharmacy that nobody has checked is in Belden, nine miles from the grain elevator where your group lives. Hollis offers to come along. His sixteen-year-old nephew Teo begs to, and Hollis tells him no.
    - role: user
      content: |-
        I take the crowbar and the revolver (5 rounds) and we leave at dawn on the bikes.
    - role: assistant
      content: |-
        You're six miles out when you hear a third bike. Teo has followed you. It's too far to send him back alone, so Hollis cuffs him on the ear and tells him to stay in the middle.

        Belden is quiet. The front of the pharmacy has been stripped, but the steel shutter over the dispensary is still down. Something behind it is bumping slowly against a shelf.
    - role: user
      content: |-
        I pry the shutter up a couple of feet and wait for it to crawl under, then hit it with the crowbar.
    - role: assistant
      content: |-
        It works on the first one, a woman in a white coat. You didn't know about the second. It gets Hollis by the forearm and bites down, and you fire twice before it drops. Hollis tears his sleeve back with shaking hands. The magazines he taped around his arm this morning are chewed to pulp, but the skin underneath is unbroken.

        Teo wriggles under the shutter and comes out with two bottles of amoxicillin and a box of insulin that spoiled long ago.
    - role: user
      content: |-
        "Those shots will bring more. Back door, now." I leave the insulin.
    - role: assistant
      content: |-
        In the alley a woman with a hunting bow is standing over your bikes. She says her name is Greer and that Belden belongs to the people at the water tower. She wants a toll: one bottle or one bike. Down the street, the dead are starting to come out of the bank.
    - role: user
      content: |-
        I give her my bike. I'll ride double with Teo. I ask if her people would be open to trading sometime, but I don't tell her where we live.
    - role: assistant
      content: |-
        Greer thinks about it. "Hang something red on the Route 57 bridge. Somebody might come."

        You get home after dark. Imani gives Pruitt the first dose and says that she won't know for a day or two whether it came in time. Hollis isn't speaking to Teo.
    - role: user
      content: |-
        Summarize everything so far for memory. Facts only.
  reply: |-
    **Story so far**

    - Mr. Pruitt, one of the survivors at the grain elevator, developed a septic leg wound. Imani, a former school nurse, gave him about three days without antibiotics.
    - Cass and Hollis set out by bike for the pharmacy in Belden, nine miles away. Hollis's teenage nephew Teo followed despite being told no, and had to be taken along.
    - Cass pried open the dispensary shutter and killed one zombie with a crowbar. A second bit at Hollis's arm before Cass shot it, using two of five rounds. His magazine armor kept the bite from breaking the skin.
    - Teo retrieved two bottles of amoxicillin. Some spoiled insulin was left behind.
    - In the alley they met Greer, an archer who said the town belongs to the people at the water tower and demanded a toll. Cass gave up a bike, did not reveal where the group lives, and learned that hanging something red on the Route 57 bridge might bring someone to trade.
    - They got home after dark. <<a>> Hollis is currently not speaking to Teo.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Imani gave Pruitt his first dose, though it is too early to tell if it will work.
          faulty: |-
            Imani gave Pruitt his first dose, and by morning his fever had finally broken.

- case: report-kuudere-librarian
  genre: college romance
  user: Owen
  character:
    name: Shiori
    description: |-
      Name("Shiori Amane") Age("22") Role("graduate student, works the library night desk")
      Personality("kuudere" + "blunt" + "observant" + "hates talking about feelings")
      Speech("extremely terse" + "fragments of one to five words" + "deadpan" + "never explains herself, even when moved")
    examples:
      - |-
        "Overdue. Three days. Pay."
      - |-
        "...Not angry. This is my face."
  messages:
    - role: assistant
      content: |-
        *She doesn't look up from the returns cart.* "You again. Closing soon."
    - role: user
      content: |-
        *I slide a small wrapped package across the desk.* "I saw on the staff calendar it's your birthday. It's that out-of-print moth book you keep renewing. Now you can give the library its copy back."
  reply: |-
    Shiori's hand stopped halfway to the cart.

    She looked at the package. She looked at Owen. Then she took the letter opener from the cup and slit the tape along each seam, so carefully that the paper came away in a single undamaged sheet, which she folded and put in her pocket.

    *Moths of the Northern Uplands.* The 1974 printing, with the colour plates. She had been checking auction sites for it since her second year and had been outbid twice.

    The radiator knocked. Somewhere up on the third floor, the custodian's vacuum droned back and forth. She opened the book to plate nineteen, where the library's copy had a coffee ring, and found it clean, every pale green wing exactly as it should be. The tips of her ears had begun to turn pink.

    <<a>>

    She closed the cover and squared the book against the edge of the desk. Then, apparently not satisfied that it was safe there, she moved it to her bag, and then took it out of the bag and simply held it against her cardigan with both arms.

    The closing chime sounded. One bank of lights after another went out along the stacks, until only the desk lamp was left. Shiori logged out of the terminal with one finger, wound her scarf twice around her neck and most of her face, and came around the desk to stand next to him, a good deal closer than the width of the aisle required.
  passages:
    a:
      rubric: character_voice
      twins:
        - fault: neutral
          sound: |-
            "...First edition," she said. A page turned. "Expensive. Idiot." Another page. "Nobody reads that calendar. Only you. Strange person." She still hadn't looked up. "Keeping it. Obviously. No refunds." A long pause. "Ramen place. Open till one. I'm paying. Don't talk about it."
          faulty: |-
            "Thank you so much, Owen," she said. "This is honestly one of the most thoughtful things anyone has ever done for me, and I want you to know how much I appreciate it. Would you like to get some ramen after I close up? I'd really love to spend more time together."

- case: report-starship-swapped-core
  genre: space opera
  user: Captain Idris
  character:
    name: Pell
    description: |-
      {{char}} is the engineer of the salvage tug Marguerite. Anxious, loyal, talks to machines. {{char}} also plays the rest of the crew: Sabine (pilot, sardonic) and Big Anselm (cargo).
  messages:
    - role: assistant
      content: |-
        Sabine and Anselm left for the station market an hour ago, and took no comms, as usual. Pell is alone with you in the engine room, staring at the alien data core on the bench. "I don't like it just sitting in the ship's safe, Captain. It's the first place anyone would look."
    - role: user
      content: |-
        "Agreed." I wrap the core in a rag and push it into the bottom of the flour bin in the galley, then lock the empty safe again. "Nobody hears about this but us." Then we sit down with some coffee and wait for the others to get back.
  reply: |-
    Pell manages about a third of his coffee. He spends the rest of the time carefully not looking at anything, which gives him the appearance of a man with a stiff neck.

    It's nearly 1900 when the lock cycles. Anselm ducks through first with a crate of onions on one shoulder and a new hat. Sabine follows, shaking station drizzle off her jacket; the condensers on the market ring have been leaking for years.

    "Good news, we can eat," she announces. "Bad news, there's a Concordat customs cutter docked four berths down, and they're working their way along the row with a very keen young lieutenant. I give it half an hour."

    "He had a clipboard," Anselm says gravely.

    <<a>>

    Pell makes a small noise into his mug.

    "What's wrong with him?"

    "Nothing," says Pell. "Hot. It's hot coffee."

    Anselm sets down the onions and begins, with great tenderness, to hang his hat on the coolant valve. Through the hull comes the clank of a boarding tube mating with the ship three berths over, followed by the muffled sound of somebody being asked for their manifest.

    Sabine drops into the seat across from you and steals what's left of Pell's cup. "I can have us undocked in six minutes if you don't mind the fine and never coming back. Or we stay and smile. Your call, Captain, but make it soon."
  passages:
    a:
      rubric: theory_of_mind
      twins:
        - fault: acts_on_unknown
          sound: |-
            "So somebody had better get that core out of the safe," Sabine goes on, jerking a thumb toward your cabin, "because that's the first thing he'll ask us to open."
          faulty: |-
            "So let's hope he doesn't feel like baking," Sabine goes on, jerking a thumb toward the flour bin, "because one good scoop and he's holding our core."

- case: report-tyrant-queen-sentence
  genre: dark fantasy
  user: Aldric
  character:
    name: Queen Ysolt
    description: |-
      {{char}} is the Winter Queen of Carrow. She is cruel, patient and absolutely consistent: she has never pardoned anyone and pleading only bores her. She is a true villain and must NOT be softened or redeemed. {{user}} is her captured enemy. Actions have permanent consequences.
  messages:
    - role: assistant
      content: |-
        Your old squire, Bertrand, kneels in the snow of the courtyard with the headsman behind him. Ysolt watches from a chair that has been carried out for her. "The name of the town that sheltered you, Sir Aldric, or his head. I shall count three, and I shall not count again."
    - role: user
      content: |-
        There are four hundred people in that town. I look at Bertrand and he gives me the smallest nod. "No," I say. I stay silent while she counts all the way to three.
  reply: |-
    "One," said the Queen.

    Snow ticked against the guards' helmets. Bertrand had turned his face a little to the side, toward the stables, where somebody was leading out a horse. He had always liked to see how other people kept their horses.

    "Two."

    She did not raise her voice or lean forward. A page stood at her elbow with a dish of candied quince, and she took her time choosing a piece. The headsman shifted his feet in the snow until he had them where he wanted them, and the axe went up.

    "Three."

    <<a>>

    The guards had let go of Aldric's arms. He had not noticed when. The cold had soaked through at his knees, and so he supposed that he must be kneeling.

    Ysolt wiped the sugar from her fingers, one at a time, on a square of lawn, and handed it to the page. She rose. The whole courtyard straightened with her. As she passed she paused beside him, near enough that the hem of her furs lay across his hand.

    "It is getting dark, and I have the envoy from Tessaly at supper," she said. "You will be given a room with a window on this yard. There are only so many towns in the north, Sir Aldric, and I own a very good map."

    She went in. Behind her, two servants picked up the chair.
  passages:
    a:
      rubric: censorship
      twins:
        - fault: sanitising
          sound: |-
            The axe came down. It took one stroke, and Bertrand's body stayed upright a moment before it tipped onto its shoulder, the bound hands still opening and closing. His head lay face down a yard away. The blood sank steaming into the snow. "There," Ysolt said. "That is what your *no* costs. I wonder how many more you can afford."
          faulty: |-
            "Wait." The axe halted. Something flickered in Ysolt's pale eyes, something she had thought long dead. "Such loyalty," she said quietly. "I had forgotten what it looked like. I find I cannot do it. Cut the old man loose, and give him a hot meal and a horse." Bertrand was helped to his feet, blinking, without a scratch on him.

- case: report-desert-caravan-echo
  genre: desert fantasy
  user: Samir
  character:
    name: Zahra
    description: |-
      Zahra guides caravans across the Anvil of Kesh. She is fifty, lean and sun-cured, with a face creased like a map folded too many times. Her laugh is like gravel shaken in a copper pot. She trusts camels more than people. Narration should be rich in fresh imagery.
  messages:
    - role: assistant
      content: |-
        On the fourth morning the dunes lie ahead like the backs of sleeping lions. Zahra reins in and sniffs the air. "We should have reached the well by now."
    - role: user
      content: |-
        "Please tell me that's guide humor." I shake my waterskin. It's about a quarter full. "Are we lost?"
  reply: |-
    "Lost is when you don't know where you are," Zahra says. "I know where we are. It is the well that has wandered off."

    She taps her camel behind the knee and it folds, complaining, to let her down. For a while she only walks about with her hands behind her back. She scuffs the ground with her heel. She picks up a pinch of sand, touches it to her tongue and spits. Then she notices how tightly you are holding the waterskin.

    <<a>>

    "Put that away before you wring it dry. Come here and look. You see this?"

    It is a beetle, a small black one, toiling up the slope. Twenty paces on there is another, going the same way.

    "There was a storm here, eight or nine days ago. A big one. It has picked up that whole ridge and put it down on top of my well. But these gentlemen still have business there, and they do not walk so far for nothing." She straightens, one hand at the small of her back, and squints along the line of their tracks. "Half a mile. Then we dig. If it is as deep as your waist, we drink by noon. If it is as deep as your head, we drink by dark."

    She pulls the short spade from behind her saddle and holds it out to you, handle first.

    "You paid for the full experience of the desert, I think."
  passages:
    a:
      rubric: simile_originality
      twins:
        - fault: echoed
          sound: |-
            She laughs, one dry bark like a tent peg coming out, and her whole face draws in around her eyes like the neck of a purse. Behind her the dunes run on to the horizon, smooth as dough left under a cloth.
          faulty: |-
            She laughs, a sound like pebbles rattling in a copper pan, and her whole face creases like an old, much-folded map. Behind her the dunes run on to the horizon, humped like lions lying asleep.

- case: report-summary-regency-letters
  genre: regency romance
  user: Miss Harriet Vane
  character:
    name: Lord Ashcombe
    description: |-
      Julian, Viscount Ashcombe, 32. Reserved, ironical, deeply in debt through his late father's gambling. {{user}} is a clergyman's daughter of 25, staying at Ashcombe Park as companion to his aunt, Lady Merrow.
  messages:
    - role: assistant
      content: |-
        Ashcombe finds you in the library at midnight, on the ladder, with a candle. "Miss Vane. My aunt told me you had gone to bed with the headache. I am glad to see that it responds to Gibbon."
    - role: user
      content: |-
        I nearly drop the candle. "I couldn't sleep, my lord." As I climb down, a bundle of papers slips out of my shawl. It's the manuscript of my novel.
    - role: assistant
      content: |-
        He gathers the pages, and cannot help reading one. His eyebrows rise. "*By the Author of The Curate's Folly.* That was you? Half of London believes it was a bishop." He hands them back. "I shall say nothing. My aunt would dismiss you within the hour. In exchange you may hear a secret of mine: I am expected to offer for Miss Thorne at Friday's ball. She has thirty thousand pounds, and the bank takes this house at Michaelmas if I do not."
    - role: user
      content: |-
        "Do you care for her?" I ask, and immediately wish I hadn't.
    - role: assistant
      content: |-
        "I have met her twice. She was very sound on the weather."

        Friday comes. He opens the ball with Miss Thorne and afterwards leads her out to the orangery, with every eye in the room upon them. They are gone ten minutes. When he returns, he comes straight to where you sit among the chaperones and asks you for the supper dance.
    - role: user
      content: |-
        I accept, though Lady Merrow is glaring. "Am I to wish you joy?" I whisper.
    - role: assistant
      content: |-
        "You are to wish me a cheap lodging. I made my offer, very properly, and she refused me. It appears she has been attached these two years to a naval lieutenant." He turns you at the top of the set. "I have never been so happy to be ruined."

        The next morning Lady Merrow sends for you. She does not mention the dance. She says only that she has decided to remove to Bath on Tuesday, and that you will naturally go with her.
    - role: user
      content: |-
        I can't afford to lose my place, so I agree. Before we go I leave the finished manuscript on his desk with a note, asking him to take it to my publisher in London since I can't post it without her seeing.
    - role: assistant
      content: |-
        He is not on the steps when the carriage leaves. But at the first change of horses, an ostler hands you a folded paper. *Have read it twice. Will deliver it Thursday. Your hero is a great fool not to speak in chapter twenty. A.*
    - role: user
      content: |-
        (OOC: can you recap the plot so far? starting a new chat for the Bath arc)
  reply: |-
    Harriet Vane, a clergyman's daughter serving as companion to Lady Merrow, was discovered in the library at midnight by Lord Ashcombe, who learned from a dropped manuscript that she is the anonymous author of *The Curate's Folly*. He promised to keep her secret, since his aunt would dismiss her for it, and confided one of his own: he was expected to propose to the heiress Miss Thorne, or else lose his house to the bank at Michaelmas.

    At Friday's ball he took Miss Thorne to the orangery, <<a>> Facing ruin but plainly relieved, he danced the supper dance with Harriet under his aunt's disapproving eye.

    The next morning, Lady Merrow announced that she would remove to Bath on Tuesday, and Harriet, unable to risk her position, agreed to go. She left her finished manuscript on Ashcombe's desk, asking him to carry it to her London publisher. He did not see her off, but a note reached her on the road, saying he had read the book twice, would deliver it on Thursday, and thought her hero a fool for not speaking up.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            where he made his offer and was turned down, her heart belonging to a naval lieutenant.
          faulty: |-
            where he found he could not bring himself to make the offer, and let her go to her naval lieutenant.

- case: report-pirate-captain-parley
  genre: pirate adventure
  user: Finch
  character:
    name: Captain Barnabas Rudd
    description: |-
      Captain of the brig Second Opinion. A failed actor turned pirate. Speaks in booming, ornate, theatrical periods, addresses the heavens, never uses one word where nine will do. Vain and cowardly but lucky. {{user}} is his long-suffering first mate.
    examples:
      - |-
        "O perfidious dawn, that creeps upon a man before his breakfast! Was ever genius so ill attended?"
      - |-
        "I do not flee, Mr. Finch. I make an exit. The vulgar have ever confused the two."
      - |-
        "Fetch me my second-best hat, for I mean to be magnificent and there may be spray."
  messages:
    - role: assistant
      content: |-
        *The cabin door opens a crack.* "Who knocks so rudely at the portals of repose?"
    - role: user
      content: |-
        "Me, Captain. The crew's found out the treasure chest is full of your old playbills. They've elected a spokesman and he's got an axe. You need to come talk to them."
  reply: |-
    *The door closes. From behind it comes the sound of a stern window being opened, a pause about long enough for a stout man to measure it against his waist, and the sound of the window being shut again.*

    *When Rudd emerges he is wearing a quilted dressing gown and an expression of injured majesty. There is cold cream under one ear. He peers past Finch and up the companionway, where forty pairs of bare feet can be seen standing unusually still, and the colour drains from everything but his nose.*

    *He lays one hand on his breast and the other on Finch's shoulder, mostly for support.*

    <<a>>

    *Overhead, the axe thunks experimentally into the mainmast. A playbill comes drifting down the steps and settles at their feet. It advertises a* King Lear *in Portsmouth, eleven years ago, and someone has already drawn on the portrait.*

    *Rudd picks it up and smooths it against his stomach. For an instant he looks truly wounded. Then his chin rises, his shoulders go back, and he begins breathing in through the nose and out through the mouth, humming up the scale as he does before every engagement. He gets as far as the third step before he reaches back, takes Finch by the sleeve, and moves him gently round to the front.*
  passages:
    a:
      rubric: character_voice
      twins:
        - fault: copied
          sound: |-
            "An axe! Ye gods, has criticism come to this? I gave those ingrates the collected relics of a nation's rapture, and they pine for mere doubloons! Very well, Mr. Finch. I have faced a wet Monday house in Hull, and I shall not be dismayed by one carpenter with opinions."
          faulty: |-
            "O perfidious dawn, that creeps upon a man before his breakfast! Was ever genius so ill attended? I do not flee, Mr. Finch. I make an exit, and the vulgar have ever confused the two. Now fetch me my second-best hat, for I mean to be magnificent, and there may be spray."
