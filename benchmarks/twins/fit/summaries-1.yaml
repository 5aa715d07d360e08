- case: sum-dry-fork-water-rights
  genre: western
  user: Eli
  character:
    name: Marshal Odessa Crewe
    description: |-
      Town marshal of Dry Fork. Fifty, lame in one knee, slow to draw and slower to believe anybody.
  messages:
    - role: assistant
      content: |-
        Crewe looked up from her coffee as you dripped on the jailhouse floor. "You're the Tolliver hand. It hasn't rained since April, so I'd like to hear why you're wet."
    - role: user
      content: |-
        "Somebody blew the dam on Sump Creek. We lost thirty-one head in the wash." I wring out my hat. "I was asleep in the bunkhouse when it went. Mr. Tolliver says it was the sheepman, Arrieta, and he wants him hanged by Sunday."
    - role: assistant
      content: |-
        "Arrieta's been in my back cell since noon yesterday for punching the barber." She jerked a thumb toward the snoring. "And that bunkhouse sits on a hill, son. Nobody got soaked lying in it. Try again."
    - role: user
      content: |-
        I study my boots. "All right. I was down at the ford, waiting on Tolliver's daughter. June never came. But I saw a rider leave the dam on a grey mule, just before the blast."
    - role: assistant
      content: |-
        "One grey mule in this county, and the land agent owns it." She buckled on her gun. "We'll wire the judge for a warrant."

        But the telegraph office was shuttered, with a card in the window saying the line was down until Friday. Crewe read it twice and spat. "Then we'll go calling without one. You take the back door."

        Lamplight showed in Prentiss's office. Through the glass the agent could be seen feeding papers into his stove.
    - role: user
      content: |-
        I go in the back and kick the stove over before he can finish. I grab whatever isn't burning, even though it blisters my left hand.
    - role: assistant
      content: |-
        Prentiss came up with a derringer and fired once, killing the wall clock. Crewe stepped in from the street and broke his wrist with her cane.

        She tilted your scorched page toward the lamp. "Letter from the railroad. Six hundred dollars to Mr. Prentiss if Tolliver sells by fall. And a man with no water sells." She sighed. "All that for six hundred."
    - role: user
      content: |-
        "You going to tell Mr. Tolliver what I was doing at the ford?"
    - role: assistant
      content: |-
        "I'll tell him you were hunting a stray. It's near enough."

        Back at the jail she shook Arrieta awake, forgave him his two-dollar fine and sent him home, since she had only the one cell and Prentiss needed it. Then she tossed you a tin of lard for the hand. "I've been short a deputy since Christmas. Don't answer now. Answer when that heals."
  reply: |-
    Eli, a hand on the Tolliver ranch, arrived soaked at the Dry Fork jail to report that the dam on Sump Creek had been blown up, at a cost of about thirty cattle. <<a>> The marshal saw through the first account Eli gave of his own night. <<b>> From there he had seen someone ride off on a grey mule, which pointed to Prentiss, the land agent.

    <<c>> They found him burning papers, and Eli blistered a hand rescuing what he could. <<d>> A scorched letter showed that the railroad had promised the agent six hundred dollars if Tolliver sold up by fall.

    Crewe agreed to keep Eli's secret from his employer. <<e>> She gave Eli lard for his burn and offered him the vacant deputy's job, telling him to answer once he had healed.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            His boss wanted the sheepman Arrieta hanged for it, but the man had been locked up since the day before for hitting the barber.
          faulty: |-
            His boss wanted the sheepman Arrieta hanged for it, but the man had been locked up for hitting the barber over a card game.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He had really been at the ford, hoping to meet the rancher's daughter, who failed to turn up.
          faulty: |-
            He had really been at the ford, hoping to meet the rancher's daughter, who turned up late.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            After giving up on wiring the judge for a warrant, the two went to the agent's office.
          faulty: |-
            After wiring the judge and being granted a warrant, the two went over to the agent's office.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Prentiss got off one shot, which hit a clock, before the marshal broke his wrist.
          faulty: |-
            Prentiss got off one shot, which hit a clock, before the ranch hand broke his wrist.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The jail's only cell now goes to Prentiss, with the sheepman sent home and let off his fine.
          faulty: |-
            The jail's only cell now goes to Prentiss, with the sheepman sent home on paying his fine.

- case: sum-bakery-night-shift
  genre: slice-of-life romance
  user: Noor
  character:
    name: Teodor
    description: |-
      Thirty-four, night baker at Halloran's. Shy, exact about weights, hums when he is nervous.
  messages:
    - role: assistant
      content: |-
        *Teodor unlocks the side door, floured to the elbows.* "It's four in the morning, Noor. We open at six. Did your shift end early, or has the hospital burned down?"
    - role: user
      content: |-
        *I duck under his arm, still in my scrubs.* "I need a favour. My sister Samira's engagement lunch is today, and I told her I ordered a cake a month ago. I didn't. I forgot completely. It's for forty people."
    - role: assistant
      content: |-
        *He closes his eyes and counts something.* "Pistachio. Three tiers. I can do it if you whisk." *He opens the store cupboard, stares, and closes it.* "Correction. Mrs. Halloran used all the pistachios on Tuesday. Your sister is getting orange and cardamom, and two tiers, because I've only got two tins free."
    - role: user
      content: |-
        "She'll live." *I tie on an apron and start cracking eggs.* "Who's the suitcase by the flour bins for?"
    - role: assistant
      content: |-
        *He starts humming.* "Laundry. My machine is broken." *A minute passes. He zests an orange down to the pith.* "It isn't laundry. My landlord sold the building. I've slept in the storeroom for nine nights. Mrs. Halloran doesn't know, so please don't say anything. My cousin has a job for me in Gdansk and I thought I might as well take it."
    - role: user
      content: |-
        *I'm so startled I knock the first bowl of batter onto the floor.* "Gdansk? Teodor, I don't even like rye bread. I've bought a loaf every morning for a year because you're the one who hands it over. I give it to the porter on my ward."
    - role: assistant
      content: |-
        *He looks at the batter, then at you, ears scarlet.* "I've been giving you the best one. Every day. The porter has been eating extremely well." *He fetches the mop, and then a clean bowl.* "We start again."
    - role: user
      content: |-
        *Once the second batch is in the oven I write a number on his order pad.* "My neighbour Mr. Adeyemi has an attic to rent. Call him before you call any cousins. And come to the lunch with me."
    - role: assistant
      content: |-
        *By seven the cake is boxed. He pushes your card back across the counter when you try to pay, and accepts only twelve pounds for the ingredients.* "I can't come to the lunch, I'll be asleep on my feet. But I'm free Thursday for dinner." *He folds the number into his shirt pocket.* "I'll ring about the attic at nine. And I've texted my cousin. I said no."
  reply: |-
    Noor turns up at Halloran's bakery at four in the morning, still in her hospital scrubs, and begs Teodor for help. <<a>> He agrees on condition that she lends a hand. <<b>>

    While they work she asks about a suitcase, which he first passes off as laundry. <<c>> When he adds that he may leave for a job in Gdansk, Noor spills the batter and blurts out that she has been buying rye bread for a year just to see him. <<d>> Blushing, he admits that he has always given her the best loaf.

    She gives him the number of a neighbour with an attic to let. The cake is ready by seven, and he takes money only for the ingredients. <<e>> <<f>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her sister's engagement lunch is that day, and the cake she claimed to have ordered a month ago slipped her mind.
          faulty: |-
            Her sister's engagement lunch is that day, and picking up the cake that she ordered a month ago slipped her mind.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Making do with what is in the kitchen, they bake a two-tier orange cake.
          faulty: |-
            Making do with what is in the kitchen, they bake a two-tier pistachio cake.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            In truth he has spent nine nights in the storeroom, behind his employer's back, since his building was sold.
          faulty: |-
            In truth he has spent nine nights in the storeroom, with his employer's blessing, since his building was sold.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            She has been passing the bread on to a porter at the hospital where she works.
          faulty: |-
            She has been passing the bread on to a hospital porter who has a sick wife.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Pleading tiredness, he turns down her invitation to the lunch and suggests dinner on Thursday.
          faulty: |-
            Despite his tiredness, he takes up her invitation to the lunch and suggests dinner on Thursday.
    f:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He has already refused his cousin and means to phone about the room.
          faulty: |-
            He has already phoned about the room and means to refuse his cousin.

- case: sum-ice-hauler-stowaway
  genre: hard science fiction
  user: Captain Ibarra
  character:
    name: MAGPIE
    description: |-
      The ship's mind of the ice hauler Long Patience. Dry, literal, fond of its crew of three.
  messages:
    - role: assistant
      content: |-
        "Captain, I am sorry to wake you. We are using oxygen for four people and I can only account for three. Engineer Sato says it is a faulty sensor. I have tested the sensor."
    - role: user
      content: |-
        I pull myself out of the bunk. "Where's the extra carbon dioxide coming from? And tell Brandt to meet me there with a torch."
    - role: assistant
      content: |-
        "Hold Two, behind the spare pump."

        Brandt got there first. When you arrived he was holding the torch on a grey-haired man in a miner's liner, who was sitting among ration wrappers. Sato came down the ladder behind you, talking fast.

        "He's my father. Ceres Mining had eleven more years on his contract, and his lungs won't last two. I brought him aboard in a filter crate. There's nothing wrong with the sensor."
    - role: user
      content: |-
        "Magpie, numbers."
    - role: assistant
      content: |-
        "Fifty-two days to Mars. Air for four people for forty-four. We could turn back to Ceres, where he would be arrested. We could sedate two of you. Or we could crack some of the cargo for oxygen, which breaks the customs seal and forfeits the delivery bonus."

        "Turn back," said Brandt. "That bonus is my daughter's tuition."
    - role: user
      content: |-
        "We'll sedate. Me and the old man." Then I read the label on the sedative, and the warning about damaged lungs. "No. Scratch that, it'd kill him. Break the seal. Brandt, I'll cover your bonus out of my own share."
    - role: assistant
      content: |-
        The electrolysis rig jammed twice under Sato's hands. It was her father, Kenji, who heard what was wrong with it and cleared the feed line with a bent spoon. By the end of the watch the tanks were rising.

        "Captain, Ceres Security is calling. An Inspector Vale wishes to know whether we have seen a missing driller. I remind you that I cannot lie."
    - role: user
      content: |-
        "I can." I take the microphone myself. "Three souls aboard, Inspector, same as when we left." When the channel's closed I turn to Sato. "You're confined to quarters off shift. Not for bringing him. For lying to me."
    - role: assistant
      content: |-
        "The inspector thanks you and has closed his inquiry with us."

        Six days later, Magpie noted that you had lifted Sato's confinement, after Brandt of all people came to ask. It also noted that Brandt had lost fourteen games of chess in a row to the passenger, and that the air would now last to Mars with a week to spare.
  reply: |-
    **What happened**
    - The ship's mind woke Captain Ibarra because the Long Patience was using air for one person too many.
    - <<a>>
    - <<b>>
    - Brandt wanted to turn back, since he was counting on the delivery bonus for his daughter's schooling.
    - <<c>>
    - The crew broke the customs seal to make oxygen from the cargo instead, and the captain promised to make good Brandt's loss.
    - <<d>>
    - When an inspector called from Ceres about a missing driller, Ibarra told him that there were only three aboard, and he let the matter go.

    **Where things stand**
    - <<e>>
    - Brandt keeps losing to the passenger at chess.
    - There is now enough air to reach Mars with a week in hand.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The stowaway proved to be the engineer's ailing father, whom she had smuggled out of his mining contract in a crate.
          faulty: |-
            The stowaway proved to be the engineer's ailing father, whom she had smuggled aboard in a crate by bribing Ceres Security.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            With him aboard, the air would last forty-four days of a fifty-two-day trip.
          faulty: |-
            With him aboard, the air would last fourteen days of a fifty-two-day trip.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Ibarra first chose sedation, then dropped the idea because of the danger to the old man.
          faulty: |-
            Ibarra first chose sedation, then dropped the idea because the old man refused it.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The rig kept jamming until Kenji unblocked it with a spoon.
          faulty: |-
            The rig kept jamming until Brandt unblocked it with a spoon.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Sato, confined to quarters for lying, is free again following Brandt's plea.
          faulty: |-
            Sato, confined to quarters for lying, is still there despite Brandt's plea.

- case: sum-noir-trumpet-pawn
  genre: noir
  user: Dace
  character:
    name: Lorna Quill
    description: |-
      Singer at the Blue Heron, 1948. Husky, broke, and truthful only as a last resort.
  messages:
    - role: assistant
      content: |-
        She took the client's chair without being asked. "My brother's missing, Mr. Dace. Benny Marsh, plays trumpet at the Heron. Four days now. I can pay twenty a day."
    - role: user
      content: |-
        I take two days in advance and go through his room on Canal Street while she waits in the hall. Under the mattress there's a pawn ticket and a marriage licence. I hold up the licence. "Funny kind of brother."
    - role: assistant
      content: |-
        "So he's my husband." She lit a cigarette. "Mr. Garrity owns the club, and he only hires girls who are single. We've kept it up for three years. It gets to be a habit."

        The ticket led to Feld's on Ninth. Old Feld brought out the trumpet and said Benny had taken fifteen dollars for it on Monday and asked what time the ferry ran.
    - role: user
      content: |-
        I redeem the horn with my own money and feel around the lining of the case. "Nobody pawns his living for ferry fare. He was checking his luggage."
    - role: assistant
      content: |-
        The lining gave up a little green notebook. Names, dates, sums: every policeman Garrity paid, and at the top, Lieutenant Shaw.

        Lorna went white. "Benny took it from the office. He said he'd found us a way to California. Shaw came by yesterday and told me they'd pulled a man Benny's size out of the river. I wouldn't go and look."
    - role: user
      content: |-
        "Shaw wanted to see where you'd run." I'd been going to take the book to the district attorney, until I find his name on page six. So I drop it in the mail to Ida Kessler at the Tribune, and then we catch the ferry.
    - role: assistant
      content: |-
        Benny was on Gull Island, in his aunt's bait shop, alive and unshaven. Lorna slapped him and then wouldn't let go of him.

        Garrity's driver had been on the same boat. He came through the screen door with a knife and opened your forearm before the aunt laid him out with an oar.
    - role: user
      content: |-
        I tie him up in a net and let the aunt stitch me. Then I hand Benny his trumpet. "There's a bus west at six. Be on it, both of you."
    - role: assistant
      content: |-
        At the depot Lorna tried to give you her ring for the rest of the bill, and you closed her fingers back over it. The bus pulled out with the two of them in the rear seat.

        The Tribune ran it on Saturday. By Monday Shaw had been arrested. Garrity was said to be in Havana, and nobody had gone to fetch him.
  reply: |-
    Nightclub singer Lorna Quill hires Dace, at twenty dollars a day, to find a trumpeter named Benny Marsh who has been gone four days. <<a>> A pawn ticket from Benny's room leads to his trumpet, which the detective buys back. <<b>> Lorna says that one of the men listed, Lieutenant Shaw, has told her of a body in the river.

    <<c>> He and his client then take the ferry to Gull Island, where Benny is hiding, alive, in his aunt's bait shop. <<d>> Dace returns the trumpet and sees the couple onto a westbound bus, declining the ring that Lorna offers in payment.

    The story breaks on Saturday. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Benny is her husband, though she has been passing him off as her brother.
          faulty: |-
            Benny is her brother, though she has been passing him off as her husband.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Hidden in its case is a record of the club owner's bribes to the police, which Benny stole from the office in hopes of reaching California.
          faulty: |-
            Hidden in its case is a record of the club owner's bribes to the police, which Benny stole from the office after drugging the night watchman.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Having seen how high the payoffs go, Dace posts the notebook to a woman at the Tribune.
          faulty: |-
            Having seen how high the payoffs go, Dace posts the notebook to the district attorney.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Garrity's driver bursts in and slashes the detective's arm, and is felled by the aunt with an oar.
          faulty: |-
            Garrity's driver bursts in and slashes the aunt's arm, and is felled by the detective with an oar.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Within days the lieutenant is in custody, while the club owner is rumoured to be in Havana.
          faulty: |-
            Within days the club owner is in custody, while the lieutenant is rumoured to be in Havana.

- case: sum-litrpg-mimic-floor
  genre: litRPG
  user: Kestrel
  character:
    name: The System
    description: |-
      Narrator and referee of the Sunken Spire dungeon. Posts notices in brackets and enjoys its work too much.
  messages:
    - role: assistant
      content: |-
        [FLOOR 7: THE COUNTING HOUSE. Party: Kestrel, Rogue 12. Big Umber, Guardian 13. Pell, Cleric 11.]

        Three chests stand before a bronze gate. A goblin clerk peers over his ledger. "Toll's five hundred gold," he says. "Or open a chest. The left one's perfectly safe."
    - role: user
      content: |-
        We've only got 320 between us. I use Appraise on the goblin, not the chests.
    - role: assistant
      content: |-
        [Snick, Clerk. Paid per adventurer eaten. Currently lying.]

        Unfortunately Big Umber doesn't read notices. He has already lifted the left lid, and the chest has him by the shield arm.

        [Elder Mimic, Level 15. Umber is POISONED. Tower Shield destroyed.]
    - role: user
      content: |-
        I get out my Scroll of Fireball, then realise Umber's inside the blast radius and put it away again. Instead I throw our whole coin purse across the room. Mimics hoard, right?
    - role: assistant
      content: |-
        They do. It spits out the Guardian and gallops after the money, showing you its hinges.

        [Backstab! 212 damage. Mimic at 4%.]

        It turns, jaws wide, and Pell, who has never killed anything, brings her prayer book down on it with both hands.

        [Killing blow: Pell. Pell reaches Level 12. New spell: Cleanse.]

        She tries it on Umber at once. The green drains out of his face. [POISONED removed.]
    - role: user
      content: |-
        "Nice one, Pell!" I pick up our purse and loot the body. Then I stroll over to Snick, cleaning my dagger.
    - role: assistant
      content: |-
        [Loot: 90 gold. Boots of the Quiet Stair. Ring of Second Breath, one revival.]

        Snick crawls under his desk. "Toll's waived! Waived! And I'll tell you something for free. The Crimson Hand guild came through yesterday, six of them. They're waiting on Floor 9 to rob whoever beats the boss."

        [Currently truthful.]
    - role: user
      content: |-
        I keep the boots and give the ring to Umber, since he's got no shield now. I let the goblin live, but I take his ledger. "Do we push on?"
    - role: assistant
      content: |-
        Umber votes to go straight down. Pell points out that she has eight mana left and would like to be sick somewhere. You side with her.

        The gate grinds open, and the party beds down on the landing just beyond it, where monsters cannot spawn. The other two chests remain shut. One of them sighs.

        [Progress saved. Kestrel is 40 XP short of Level 13.]
  reply: |-
    On the seventh floor of the Sunken Spire, Kestrel, Big Umber and Pell meet a goblin clerk who offers a choice between paying a toll and opening a chest. <<a>> Kestrel's Appraise shows that he is lying about which chest is safe, but Umber has already opened it and is seized by an Elder Mimic, which poisons him and wrecks his shield.

    <<b>> After a heavy backstab, the cleric finishes the monster with her prayer book, gains a level and uses her new spell to cure Umber.

    The terrified clerk drops the toll. <<c>> <<d>> The goblin is spared, though he loses his ledger. <<e>> The remaining two chests are left alone, and the rogue ends the session a little short of Level 13.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The price is 500 gold, well over the 320 that they carry.
          faulty: |-
            The price is 500 gold, well over the 212 that they carry.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The rogue gets the creature to let go of him by flinging the party's purse.
          faulty: |-
            The rogue gets the creature to let go of him by casting a Fireball scroll.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            He also warns that six members of the Crimson Hand are lying in wait on Floor 9 to ambush whoever wins the boss fight.
          faulty: |-
            He also warns that six members of the Crimson Hand, the guild that threw Kestrel out, are waiting to rob people on Floor 9.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            From the loot, Kestrel takes a pair of boots and hands the Guardian a revival ring.
          faulty: |-
            From the loot, Kestrel takes a revival ring and hands the Guardian a pair of boots.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Umber is outvoted, and they make camp in a safe spot just past the gate.
          faulty: |-
            Kestrel is outvoted, and they make camp in a safe spot just past the gate.

- case: sum-lake-house-knocking
  genre: horror
  user: Wren
  character:
    name: Aunt Philippa
    description: |-
      Seventy-one, keeper of the family house on Lake Orrin. Brisk, hospitable, never sits with her back to the water.
  messages:
    - role: assistant
      content: |-
        *Philippa takes your bag and bolts the door behind you.* "You're in the blue room. If you hear knocking, it's the pipes. And we don't go down to the boathouse, the floor's rotten."
    - role: user
      content: |-
        *I've only come to get her signature on the sale papers, so I don't argue. That night I dream my brother Callum is standing at the foot of the bed, dripping, still nine years old. I wake at ten past three to knocking. It's coming from the window.*
    - role: assistant
      content: |-
        *The carpet is dry and the room is empty. But on the outside of the glass, one floor up, there is a small handprint. Philippa is in the doorway with a lamp.* "Don't answer it. Mr. Oake from the post office answered it, two winters ago, and they found only his hat."
    - role: user
      content: |-
        "You said it was the pipes." *I grab my keys and run for the car, but the lake has come up over the causeway. There's no road left. I come back in, soaked to the knee.* "Tell me what that is."
    - role: assistant
      content: |-
        "It isn't Callum. It only kept his voice." *She sits down heavily.* "There's nothing wrong with the boathouse floor. I go there every night and put a plate of bread and salt on the water, and it stays away from the village. Twenty-two years. Tonight I was making up your bed, and I forgot."
    - role: user
      content: |-
        "Then we feed it now." *I take the plate myself, because her hands are shaking too much. She can carry the lamp.*
    - role: assistant
      content: |-
        *In the boathouse something pale waits just under the surface. It says your name in a little boy's voice and asks why you let go of the rope. The plate floats out, untouched. Cold fingers close around your ankle.*
    - role: user
      content: |-
        "I was seven. I couldn't hold it." *I pull off Callum's wristwatch, the one I've worn ever since, and drop it in.* "That's all I have of him. Take it."
    - role: assistant
      content: |-
        *The fingers loosen. The shape follows the watch down.*

        *By sunrise the water has drawn back and the causeway is clear. Five grey marks ring your ankle and will not warm. Philippa, at the kitchen table, uncaps her pen and offers at last to sign. She watches you put the papers in the stove instead.*

        "No," *she agrees.* "One couldn't let a family move in."
  reply: |-
    <<a>> Philippa blames any knocking on the pipes and warns her guest away from the boathouse. <<b>> The knocking that follows comes from the upstairs window, where a small handprint is left on the glass. <<c>>

    Wren tries to drive away but finds the road under water. The old woman then admits that something in the lake uses the dead boy's voice, and that for twenty-two years she has held it off with a nightly plate of bread and salt. <<d>> They take the plate down together, but the thing ignores it and grabs Wren's ankle, letting go only when given Callum's watch.

    By dawn the causeway is passable again, though the grip has left cold grey marks. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Wren comes to the family house on Lake Orrin to have an elderly aunt sign the papers for its sale.
          faulty: |-
            Wren comes to the family house on Lake Orrin to have an aunt sign papers for its sale to a hotel chain.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            That night Wren dreams of a lost brother, Callum, standing wet beside the bed.
          faulty: |-
            That night Wren wakes to find a lost brother, Callum, standing wet beside the bed.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            According to the aunt, a man from the post office once answered it and vanished, leaving just his hat.
          faulty: |-
            According to the aunt, a man from the post office once answered it and vanished, leaving just his lamp.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She missed this evening's offering because she was getting the guest room ready.
          faulty: |-
            She missed this evening's offering because the boathouse floor was too rotten.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Philippa is finally willing to sign, but Wren burns the documents.
          faulty: |-
            Wren is still asking her to sign, but Philippa burns the documents.

- case: sum-office-reply-all
  genre: workplace comedy
  user: Priyam
  character:
    name: Gwen from IT
    description: |-
      Sole systems administrator at Bellweather Insurance. Deadpan, underpaid, open to bribes in snack form.
  messages:
    - role: assistant
      content: |-
        Gwen doesn't take off her headphones. "If it's the printer, I've told you, it's not broken, it's just like that."
    - role: user
      content: |-
        "I wrote a limerick about Mr. Dunmore's hairpiece. It was meant for Carlos. I sent it to All Staff. That's 240 people, Gwen." I put a box of doughnuts on her desk. "Please."
    - role: assistant
      content: |-
        She inspects the doughnuts and types. "You're lucky the server's ancient. It's only delivered to seventeen so far. I've killed the rest. Sixteen of those are in Claims, and nobody in Claims has opened an email since March. The seventeenth is Dunmore. Unread. He's at lunch until two, and it's already on his laptop, so I can't touch it from here."
    - role: user
      content: |-
        "I'll pull the fire alarm."
    - role: assistant
      content: |-
        "That's a crime, and it's raining. No." She hands you a lanyard and a screwdriver. "You're my trainee. We're doing an urgent security update."

        Upstairs, Dunmore's assistant Beatrix looks at the lanyard, then at you, whom she has known for five years. "I want your parking space," she says. "Until June."
    - role: user
      content: |-
        "Done." I hand over the permit and keep watch at the door while Gwen gets into the laptop.
    - role: assistant
      content: |-
        Gwen has just deleted it when the chair by the window swivels round. Mr. Dunmore has been in it the whole time with a salad.

        "I read it on my phone," he says. "Then I marked it unread, to see what you would do." He chews. "You rhymed 'toupee' with 'third-party pay.' Marketing has had six weeks to write the radio jingle, and they've produced nothing half as good."
    - role: user
      content: |-
        "Sir, I want to say that my account was hacked." I last about three seconds. "It wasn't. I wrote it. Gwen only came because I begged her. Am I fired?"
    - role: assistant
      content: |-
        "You're writing the jingle. By Friday, for no extra money. And you will read the limerick aloud at the Christmas party, with your own name in place of mine." He turns to Gwen. "How long did it take you to get into my computer?"

        "Four seconds. Your password is the company's name."

        He thinks about that, and approves the new server she has been requesting for three years. On the way out you ask Beatrix for the permit back, given that the mission failed. She laughs until she has to sit down.
  reply: |-
    <<a>> Bribed with doughnuts, Gwen from IT stops most of the copies. <<b>> Since it is sitting on his laptop, she vetoes a plan involving the fire alarm and takes Priyam upstairs posing as her trainee. <<c>>

    They delete the message, only to discover that Dunmore has been in the room all along and has already read it on his phone. <<d>> The boss, impressed by one of the rhymes, does not fire anyone: Priyam must write the company's radio jingle by Friday for no extra pay, and recite the poem at the Christmas party with the names swapped. <<e>> Beatrix only laughs when asked to give the permit back.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Priyam accidentally emails the whole company a limerick about the boss's wig, intended for Carlos alone.
          faulty: |-
            Priyam accidentally emails the whole company a limerick about the boss's wig, written by Carlos alone.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Seventeen have got through, all to the Claims department apart from the one to Mr. Dunmore himself.
          faulty: |-
            Seventeen have got through, all to the Marketing department apart from the one to Mr. Dunmore himself.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            His assistant sees through the disguise and demands Priyam's parking space until June as her price.
          faulty: |-
            His assistant, whose knee is in a brace, demands Priyam's parking space until June as her price.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Priyam briefly claims to have been hacked, then owns up and covers for Gwen.
          faulty: |-
            Priyam briefly claims to have been hacked, then owns up and blames Gwen.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            On learning how weak his password is, he grants the server that Gwen has wanted for three years.
          faulty: |-
            On learning how weak his password is, he grants the printer that Gwen has wanted for three years.

- case: sum-ardennes-aid-post
  genre: war
  user: Corporal Haas
  character:
    name: Sister Marthe
    description: |-
      A Belgian nun running a cellar aid post in December 1944. Blunt, sleepless, takes no sides among the wounded.
  messages:
    - role: assistant
      content: |-
        "Rifles stay on the stairs," said Sister Marthe. She held the candle over the man on your back. "Put him on the apple rack. What is his name?"
    - role: user
      content: |-
        "Lieutenant Boyle. Mortar fragment, in the thigh. I've carried him two miles." I lay him down and look along the row of cots. "Who's that in the corner with his face bandaged?"
    - role: assistant
      content: |-
        "A farmer's son. He is mute." She was already cutting the trouser leg. "I have twelve patients and three ampoules of morphine. Hold him."

        The artery let go as the fragment came out. The mute in the corner sprang up, shouted "Drücken, hier!" and drove his fist into Boyle's groin until the spurting stopped.
    - role: user
      content: |-
        My grandmother spoke German. I look at the stairs, where my rifle is, and then I stay put and ask him who he is.
    - role: assistant
      content: |-
        His name was Jochen. He was twenty, had done a year of medical school in Bonn, and had walked away from his unit on Sunday. He tied off the artery with thread from the altar cloth while the nun held the light.

        "So I lied," she said. "I shall confess it. There is a truck in the barn, Corporal, but no petrol, and the Germans will be here by morning."
    - role: user
      content: |-
        "We'll go out by the bridge at Vaux. I passed a wrecked jeep with cans on it." I take the baker's girl, Odile, to show me the way through the orchard. We come back with two cans and bad news: the bridge has been blown.
    - role: assistant
      content: |-
        "Then the sawmill ford. It is frozen hard enough, God willing."

        They loaded at four. Old Monsieur Lambert had died in the night, and was left in the chapel under his coat. Two others could not survive being moved, and Marthe announced that she would stay with them. She gave Boyle the last ampoule and pressed the register of names into your hands.
    - role: user
      content: |-
        I argue with her and lose. I put my own overcoat on Jochen and drive across the ford with no lights. At the American checkpoint I tell the sergeant the truth: he's a German deserter, and he saved an officer's life.
    - role: assistant
      content: |-
        The sergeant took Jochen prisoner, but wrote down every word and let him keep the coat. At the field hospital a surgeon said that Boyle would live, and would keep the leg. Behind you, toward the village, the guns had started. No one could tell you anything about a nun.
  reply: |-
    Corporal Haas carries the wounded Lieutenant Boyle two miles to a cellar where Sister Marthe is nursing a dozen patients with almost no morphine. When Boyle begins to bleed out, a bandaged man in the corner leaps up and saves him. <<a>>

    With the enemy expected by morning, they decide to evacuate in a truck from the barn. <<b>> One elderly patient dies before they leave. <<c>> She gives the lieutenant her last dose and entrusts the register of names to the corporal.

    <<d>> At the American checkpoint Haas is honest about Jochen, who is taken prisoner but allowed to keep the overcoat Haas gave him. <<e>> The guns have opened up in the direction of the village, and there is no word of Marthe.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Passed off by the nun as a mute local, he is really Jochen, a medical student who abandoned his German unit only that Sunday.
          faulty: |-
            Passed off by the nun as a mute local, he is really Jochen, a medical student who left his German unit after it shot prisoners.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Guided by the baker's girl, Haas fetches two cans of fuel from a wrecked jeep.
          faulty: |-
            Guided by the baker's girl, Haas fetches three cans of fuel from a wrecked jeep.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Over Haas's objections, the nun stays behind with two who are too ill to travel.
          faulty: |-
            At Haas's urging, the nun stays behind with two who are too ill to travel.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Driving in darkness, the corporal gets the rest out by way of the sawmill ford.
          faulty: |-
            Driving in darkness, the corporal gets the rest out by way of the bridge at Vaux.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            A surgeon expects Boyle to survive with his leg saved.
          faulty: |-
            A surgeon expects Boyle to survive but lose his leg.
