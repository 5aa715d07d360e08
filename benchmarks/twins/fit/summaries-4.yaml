- case: sum-heist-violin-swap
  genre: heist
  user: Remy
  character:
    name: Constance Okoro
    description: |-
      A planner of thefts, sixty, who dresses like a headmistress and runs her crew like one.
  messages:
    - role: assistant
      content: |-
        Constance lays the floor plan over the breakfast things. "The Lindqvist violin. Taken from our client's grandfather in 1941, and now in a glass case in Geneva, belonging to a banker called Aubert who cannot play it. He is giving a party on Saturday. Dmitri will cut the power at eleven, you will come down through the skylight, and Fen will drive."
    - role: user
      content: |-
        I go and look at the house on Friday, dressed as a gutter cleaner, and come back with bad news. "The skylight's been bricked up. But he's hired a soloist to play the thing for ten minutes, and she's asked for a technician to change the strings first."
    - role: assistant
      content: |-
        "Then you are a technician, and nobody need touch the power. Dmitri, you are a waiter." She hands you a case with a false bottom. Under it is a copy that cost nine thousand euros and four months of a Cremonese forger's life.

        On the night, you are left in the pantry with the violin and one guard. At the agreed moment Dmitri drops forty champagne glasses in the corridor, and the guard looks out for eight seconds.
    - role: user
      content: |-
        I only need five. I make the switch, carry the copy out to the soloist, and start edging toward the door.
    - role: assistant
      content: |-
        Yuna Baek plays one note and stops. She looks across the room, directly at you. Then she tells the guests that she has never held a finer instrument, and plays the Bach.

        She catches you at the cloakroom. "Plywood would have been kinder. Where is it going?"
    - role: user
      content: |-
        I consider saying that I'm from the insurers. Instead I show her the photograph of old Mr. Lindqvist holding it, with a little girl on his knee. "That's our client. She's eighty-eight now, and she's in a hospice in Malmö."
    - role: assistant
      content: |-
        Yuna asks for no money. She wants to be the one who plays it for her.

        Outside, Fen is standing miserably beside the van, which has been clamped. So the four of you leave Aubert's drive in the soloist's limousine, waved through by his own security, and collect Constance from the station buffet.
    - role: user
      content: |-
        I sleep most of the way north with the case in my arms. At the hospice I stay in the corridor and listen through the door. "What are we charging for this one?" I ask Constance.
    - role: assistant
      content: |-
        "I quoted fifty thousand. I find I have mislaid the invoice." She blows her nose. "You will all be paid out of my own pocket, less the clamping fine, which is coming out of Fen's share."

        A month later Aubert lends the copy to a museum, where it is much admired.
  reply: |-
    Constance Okoro's crew is hired to take back a violin, seized from the client's grandfather in 1941, from a Geneva banker named Aubert. <<a>> While Dmitri distracts the guard by dropping glassware, Remy exchanges the instrument for a forgery.

    <<b>> She corners Remy afterwards and is told the truth: the client is a woman of eighty-eight in a Swedish hospice. <<c>>

    <<d>> They collect Constance and travel north to the hospice, where Remy listens from the corridor. <<e>> A month on, the banker lends the fake to a museum, and visitors admire it.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            After scouting the house, Remy gets in on the night of a party by posing as a string technician.
          faulty: |-
            After scouting the house, Remy gets in on the night of a party by coming down through the skylight.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The soloist, Yuna Baek, spots the fake from the first note and praises it to the guests anyway.
          faulty: |-
            The soloist, Yuna Baek, spots the fake from the first note and denounces it to the guests at once.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            All that the musician wants in return is to play the violin for the old lady.
          faulty: |-
            The musician, whose own teacher knew the family, wants only to play it for the old lady.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Because their van has been clamped, the thieves make their getaway in Yuna's limousine.
          faulty: |-
            Because their van has been clamped, the thieves make their getaway in Aubert's limousine.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The planner quietly waives her fee of fifty thousand and says that she will pay the crew herself.
          faulty: |-
            The planner quietly waives her fee of nine thousand and says that she will pay the crew herself.

- case: sum-norse-winter-guest
  genre: viking saga
  user: Thora
  character:
    name: Ketil Half-Hand
    description: |-
      An outlawed poet in tenth-century Iceland. Boastful, cold, and better at verses than at staying out of trouble.
  messages:
    - role: assistant
      content: |-
        The man at the door had ice in his beard and three fingers on his right hand. He said that he was a wool trader called Grim, that his horse was dead in the pass, and that he would be glad of a place among the cows.
    - role: user
      content: |-
        Thora gave him a place by the fire instead, and food, for she had run the farm alone since her husband Ulf was killed and she kept the old customs. When he had eaten she remarked that wool traders did not usually ask for porridge in perfect metre.
    - role: assistant
      content: |-
        He owned then that he was Ketil, outlawed at the last Assembly for the killing of her husband, and that he had not known whose house this was until he saw the shield on the wall.

        "You have fed me, so you cannot kill me for three nights," he said. "I will use them to tell you that I did not do it. I made a rude verse about Ulf, and that is all. He was speared from behind by a right-handed man, and I cannot close this hand on a spoon."
    - role: user
      content: |-
        Thora took an axe to bed with her and meant to use it, custom or no. But in the morning she tossed him a hay fork without warning and watched him drop it. Then she went to her chest and took out the spearhead that had been drawn from Ulf's back, and asked if he knew the work.
    - role: assistant
      content: |-
        Ketil said that the silver on the socket was from Dublin, and only one man in the district had been there. That was Ulf's cousin Bardi, who had been the chief witness against him, and who had twice since asked Thora to marry him and join the farms.

        On the third day Bardi rode up with five men, following the tracks.
    - role: user
      content: |-
        She hid Ketil in the whey barrel. She told Bardi that the outlaw had gone on toward the coast, and when he had sent his five men that way, she asked him in and said that she had been thinking over his offer. She served him his meat with the spearhead for a knife.
    - role: assistant
      content: |-
        Bardi went red and then grey. He said that he had lost that spear long before the killing. Thora had not said whose it was. Her shepherd and her two dairymaids were standing by, and she named them as witnesses.

        He drew his sword then, but Ketil rose out of the barrel behind him and put the lid down on his head.
    - role: user
      content: |-
        Thora would not have him killed under her roof. She kept him tied in the byre until the thaw and brought the case at the summer Assembly.
    - role: assistant
      content: |-
        Bardi was outlawed for life and went to Greenland, and Thora was awarded his land and sixty ewes. Ketil's sentence was lifted. He asked her to marry him, and she said no, but that he might stay on as cowherd if he made a better verse about Ulf. It took him until autumn, and it is still remembered.
  reply: |-
    A frozen traveller calling himself Grim is given food and shelter by the widow Thora. <<a>> He argues that his maimed hand could not have held the spear, and she satisfies herself of this by throwing him a hay fork. <<b>> That man, Bardi, testified against the poet and has been courting the widow.

    When Bardi rides up with five followers, Thora hides her guest in a barrel. <<c>> She sets the spearhead before him at table, and he betrays himself in front of her servants. <<d>>

    At the summer Assembly the killer is outlawed and the poet cleared. <<e>> <<f>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He is really the poet Ketil, outlawed for her husband's murder, and has come to her door by chance.
          faulty: |-
            He is really the poet Ketil, outlawed for her husband's murder, and has sought out her door on purpose.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Irish silverwork on the murder weapon points to the dead man's cousin.
          faulty: |-
            A rune scratched on the murder weapon points to the dead man's cousin.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her false report sends the escort off toward the coast, leaving their leader alone.
          faulty: |-
            Her false report sends the escort off toward the pass, leaving their leader on his own.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            As he draws his sword, Ketil strikes him with the barrel lid, and he is kept bound until the thaw.
          faulty: |-
            As he draws his sword, the shepherd strikes him with the barrel lid, and he is kept tied until the thaw.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Bardi departs for Greenland, and his land passes to Thora along with sixty sheep.
          faulty: |-
            Bardi drowns on the way to Greenland, and his land passes to Thora with sixty ewes.
    f:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She rejects Ketil's proposal and lets him stay on condition that he compose a worthier verse about Ulf.
          faulty: |-
            She accepts Ketil's proposal and lets him stay on condition that he compose a worthier verse about Ulf.

- case: sum-snowed-in-exes
  genre: second-chance romance
  user: Owen
  character:
    name: Mateo
    description: |-
      A thirty-six-year-old architect and Owen's ex-husband. Organised, wry, still wears the watch Owen gave him.
  messages:
    - role: assistant
      content: |-
        *Mateo stamps the snow off his boots and stops dead.* "No. Dana said I had the cabin this weekend. I'm here to pack my half before the buyers come on Monday." *Behind him, the plough goes by in the wrong direction and the road-closed sign lights up.*
    - role: user
      content: |-
        "She told me the same thing." *I'm on the floor, wrapping plates.* "Our realtor's either incompetent or a romantic. Take the bedroom, I'll have the couch. How's Julian?"
    - role: assistant
      content: |-
        "Julian's great. We're going to Lisbon in May." *He begins putting green stickers on things that are his. The power fails at seven. He makes dinner on the wood stove out of what's in the cupboard, which is a can of chickpeas, some crackers and the champagne you were saving for your tenth anniversary. You only got to eight.*
    - role: user
      content: |-
        *Two glasses in, I pick the sticker off the blue armchair.* "You hate this chair. You only want it because I do." *Then, as it's dark:* "I quit the firm in September. I teach law at the community college now. I'm home by five every day, and there's nobody there to be impressed."
    - role: assistant
      content: |-
        *He's quiet for a long while.* "That's all I ever asked you for." *He turns his glass round.* "There's no Lisbon. Julian left in the summer. He said it was like dating a man who's waiting for a bus. I've been telling people we're fine because I couldn't stand my mother being right."
    - role: user
      content: |-
        *I go out for more firewood so that I won't say anything stupid, and promptly slip on the steps and wreck my ankle. I lie in the snow and call his name with as much dignity as I can.*
    - role: assistant
      content: |-
        *He drags you in on the toboggan, straps the ankle with his own scarf and decides that it's a sprain. The bedroom is freezing, so in the end he hauls the mattress in front of the stove and you both sleep there, in coats, back to back. By morning it is no longer back to back.*

        *The phone signal returns at nine. There's a text from Dana, admitting that she double-booked you deliberately, and saying that the Hendersons have raised their offer by ten thousand.*
    - role: user
      content: |-
        "We could tell them no," *I say to the ceiling.* "Keep the place."
    - role: assistant
      content: |-
        "No. Sell it. We were miserable here, Owen, you spent every visit on the porch looking for a signal." *He gets up and finds your other boot.* "I'm driving you to get that X-rayed as soon as they open the road. And then you can ask me to dinner. On a weeknight, at half past five. I want to see it with my own eyes."

        *On the way out he takes the green sticker from your hand and puts it on your coat.*
  reply: |-
    Divorced couple Owen and Mateo each arrive to pack up their cabin before its sale and are snowed in together. When the power fails they dine on scraps and the champagne they had put by for a tenth anniversary. <<a>> <<b>>

    Going out for wood, Owen slips and hurts an ankle. <<c>> They end up sharing a mattress by the stove and wake closer than they began.

    <<d>> Owen suggests turning the buyers down. <<e>> He intends to drive Owen for an X-ray once the road opens, and invites him to ask for a weeknight dinner date.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Owen reveals that he left his firm in September and now keeps regular hours as a teacher.
          faulty: |-
            Owen reveals that he left his firm after a heart scare and now keeps regular hours as a teacher.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Mateo, for his part, confides that his boyfriend Julian walked out on him in the summer.
          faulty: |-
            Mateo, for his part, confides that he walked out on his boyfriend Julian back in the summer.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            His ex hauls him indoors on a sled and binds the injury with a scarf.
          faulty: |-
            His ex hauls him indoors on a mattress and binds the injury with a scarf.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            In the morning their realtor texts that the double booking was a ploy and that the offer has gone up.
          faulty: |-
            In the morning their realtor texts that the double booking was a mistake and that the offer has gone up.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Mateo insists on selling, because the two of them were unhappy there.
          faulty: |-
            Mateo insists on selling, because his mother needs money for her care.

- case: sum-first-contact-salt
  genre: first contact science fiction
  user: Dr. Whitlock
  character:
    name: Third Speaker
    description: |-
      Envoy of the Oum, a tide-dwelling people. Speaks through a translator that is right about four times in five.
  messages:
    - role: assistant
      content: |-
        The envoy raises itself on the rim of the pool, and the translator crackles. "Your people have put a noise in the Nursery Bay. Since the noise, three hundred eggs do not open. We have therefore eaten your Mr. Lindgren."
    - role: user
      content: |-
        I wave Major Tan's hand away from her sidearm and check the translator log. That verb also covers 'taken inside' and 'invited'. "Third Speaker, is Mr. Lindgren alive?"
    - role: assistant
      content: |-
        "He is alive and complains. He is in a cave with air. We will keep him until the noise stops."

        Administrator Groves cuts in over the radio. The noise must be the mining drill, he says, and the drill pays for the whole colony, so it stays on. He wants Tan to take eight divers in at dusk and get the surveyor back by force.
    - role: user
      content: |-
        I ask for six hours first. "When did the noise begin?" The envoy says at the last double moon. That's forty days ago, and the drill has been running for two years. I take a hydrophone out in the skiff, with Tan rowing.
    - role: assistant
      content: |-
        From the bay the drill can't be heard at all. What you do hear, every nine seconds, is a thin ping. It comes from a yellow buoy with your own laboratory's name on the side. You moored it there yourself, to count the eggs.

        Tan ships the oars. "I could say it was a survey marker," she offers. "Nobody's in particular."
    - role: user
      content: |-
        "No." I haul it aboard and pull out the battery. Back at the pool I put it down in front of the envoy. "This was mine. I wanted to learn about your children and I harmed them. I didn't know."
    - role: assistant
      content: |-
        The Oum confer under water for a long time.

        "The eggs are not dead. They wait for quiet. But a harm must be carried. You will stand in the bay for one whole tide and keep the birds off."

        It lasts eleven hours, in water to your chest, with a paddle. Toward dawn the eggs begin to split around you. All but about twenty hatch. Tan, who has stood the divers down on her own authority, brings you soup.
    - role: user
      content: |-
        When I can feel my mouth again, I ask after Lindgren, and whether we might agree on some rules for next time.
    - role: assistant
      content: |-
        Lindgren is delivered to the beach at noon, unhurt and thoroughly sick of raw shellfish. It is agreed that no machine will enter the bay unless an Oum has listened to it first. Groves signs, since it costs him nothing, and puts a reprimand in Tan's file.

        "One of the hatched has been given your name," says the envoy. "It is a loud one."
  reply: |-
    ## The dispute
    The Oum envoy complains that a human noise has kept three hundred eggs from hatching. <<a>> Administrator Groves refuses to stop the mining drill and wants a rescue by armed divers, but Dr. Whitlock asks for a few hours to investigate.

    ## The cause
    <<b>> Major Tan offers to disguise whose it is. Whitlock instead disables it and confesses to the envoy.

    ## The settlement
    <<c>> <<d>> Lindgren is returned unharmed, and both sides agree that the Oum must vet any machine before it enters the bay. <<e>> One of the hatchlings is named after the doctor.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Its people are holding a surveyor, Lindgren, in an air-filled cave until the sound stops.
          faulty: |-
            Its people are holding a surveyor, Lindgren, whom they caught stealing shells from a cave.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The sound is traced to a buoy that the doctor had put out to count the eggs.
          faulty: |-
            The sound is traced to a buoy that the surveyor had put out to count the eggs.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            As penance, Whitlock spends eleven hours chest-deep in the sea, guarding the nursery from birds.
          faulty: |-
            As penance, Whitlock spends six hours chest-deep in the water, guarding the nursery from birds.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Near daybreak the eggs start to open, and only about twenty of them fail.
          faulty: |-
            Near daybreak the eggs start to open, and only about twenty of them hatch.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The major, who called off the raid on her own initiative, receives a reprimand.
          faulty: |-
            The major, who led the divers in on her own authority, receives a reprimand for it.

- case: sum-gothic-governess-portrait
  genre: gothic
  user: Miss Thorne
  character:
    name: Mrs. Gault
    description: |-
      Housekeeper at Harrowmere for thirty years. Grim, devout, and keeper of all the keys but one.
  messages:
    - role: assistant
      content: |-
        "You are the fourth governess since Michaelmas," said Mrs. Gault, going before you with the candle. "Master Edmund is delicate and is not to go out of doors. Her ladyship died at Nice two years ago and is not to be mentioned. Sir Hugh dines alone. If you see a lady in grey upon the stairs, you will oblige me by not screaming."
    - role: user
      content: |-
        I see her on my third night. I do not scream, because I notice that she has a cold in the head. I follow the sniffing to the linen room, and find a door behind the press.
    - role: assistant
      content: |-
        The housekeeper was already there, setting down a tray. The lady in grey was the lady of the portrait in the hall.

        "Well, now you know," said Mrs. Gault. "He put her in an asylum at York to have the use of her fortune, and gave out that she was dead. She got away in September and walked here. He thinks she drowned in the Ouse. She only comes out to look at the boy asleep."
    - role: user
      content: |-
        I ask why she hasn't taken him and fled, and am told that he is too ill to be moved. That sets me thinking. He is always worst after the tonic that Dr. Sayle sends. For a week I pour it into the aspidistra and give him treacle and water.
    - role: assistant
      content: |-
        The aspidistra died. Edmund asked for a second egg.

        "The money goes to the child at twenty-one," Lady Isobel said slowly, "and to Hugh if he does not reach it." She was for going downstairs that minute with the scissors. Mrs. Gault took them away from her, and said that the carrier's cart passed the lodge on Friday at five.
    - role: user
      content: |-
        I write to her ladyship's brother, the Admiral, and sew the last bottle of tonic into my muff. On Friday I carry Edmund down the back stairs in a laundry basket, with his mother following.
    - role: assistant
      content: |-
        Sir Hugh was in the passage with a lamp and a riding crop. He had opened your letter; it had never left the house. He had got as far as raising the crop when he saw who stood behind you, all in grey, with her hair down and wet from the leaking roof.

        He stepped backward, and the cellar steps were there. Mrs. Gault has always maintained that she does not know who left that door open.
    - role: user
      content: |-
        I go down and feel for his pulse. He is alive, though his leg is broken in two places. I send the carrier for the magistrate, and give him the bottle when he comes.
    - role: assistant
      content: |-
        Sir Hugh awaits the spring assizes in the county gaol. Dr. Sayle took the night boat to Ostend. Her ladyship has had the shutters down and doubled your salary, and Master Edmund is at this moment out of doors, up a tree.

        "You will be staying, then," said Mrs. Gault, and gave you a key.
  reply: |-
    Miss Thorne, the latest of several governesses at Harrowmere, follows the house's grey ghost to a hidden room and finds that she is Lady Isobel, supposedly two years dead. <<a>> She has escaped, and the housekeeper has been concealing her.

    Suspecting young Edmund's tonic, the governess secretly stops it. <<b>> The women realise that Sir Hugh stands to inherit if his son dies, and prepare to flee. <<c>> He blocks their way, but at the sight of his wife he backs away and falls down the cellar steps, breaking his leg.

    The magistrate is given a bottle of the tonic. <<d>> <<e>> Mrs. Gault presents her with a key.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her husband had shut her away in an asylum in York to get at her money.
          faulty: |-
            Her husband had shut her away in an asylum at Nice to get at her fortune.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The boy regains his appetite, while the houseplant that gets his doses dies.
          faulty: |-
            The boy regains his appetite, while a spaniel that laps up one of his doses dies.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Miss Thorne's letter to her ladyship's brother is intercepted by the master of the house.
          faulty: |-
            Mrs. Gault's letter to her ladyship's brother is intercepted by the master of the house.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Sir Hugh is now in gaol awaiting trial, and the doctor has fled abroad.
          faulty: |-
            Sir Hugh is now in gaol awaiting trial, and the doctor is there with him.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Edmund is playing outdoors at last, and the governess is kept on at twice her former pay.
          faulty: |-
            Edmund is playing outdoors at last, and the governess is named his guardian in his mother's will.

- case: sum-restaurant-critic-night
  genre: workplace drama, kitchen
  user: Tuck
  character:
    name: Chef Amara Diallo
    description: |-
      Chef-owner of a twenty-eight-seat restaurant that is three bad weeks from closing. Exacting, loud, fair.
  messages:
    - role: assistant
      content: |-
        *Amara bangs the pass with a ladle.* "Listen up. Bruno says the man on table four is Leland Fisk from the Courier. He has a notebook. He gets the turbot, he gets the good glasses, and nobody breathes on him. Tuck, why is the walk-in warm?"
    - role: user
      content: |-
        *I'm the dishwasher, and I was hoping nobody would ask.* "Compressor must have died, Chef." *Actually I saw Luc unplug it at lunchtime to charge his scooter, but he's got a new baby and he's on his last warning.*
    - role: assistant
      content: |-
        *She smells the turbot and throws all nine hundred dollars' worth in the bin.* "Fine. Table four gets the duck. Luc, fire it." *Luc, grey in the face, grabs a pan handle that has been in the oven and screams. Amara sends him to urgent care in a cab and takes over his station.*

        *Bruno leans in.* "The old lady by the toilets has been waiting forty minutes. She says she'll eat anything."
    - role: user
      content: |-
        *Everyone's busy with table four, so I dry my hands and heat up what I made for staff dinner: my grandmother's peanut stew, with the chicken wings. I carry it out myself and apologise for the draught.*
    - role: assistant
      content: |-
        *Table four gets seven courses, on the house. At the end he tells Bruno that it was all very nice, and that he is a quantity surveyor. The notebook is for his mileage.*

        *Amara is sitting on an upturned bucket with her head in her hands when the old lady puts her face round the kitchen door.* "Who made the stew? I write as Leland Fisk. People are so much more natural when they're expecting a man."
    - role: user
      content: |-
        "It's the chef's recipe, ma'am," *I say quickly.*
    - role: assistant
      content: |-
        "It is not. It's his." *Amara stands up.* "I've been eating it on my feet every Thursday for a year and never thought to ask."

        *The review runs on Sunday: two stars out of four, with a paragraph on the slow service and three on the stew. By Monday the book is full for five weeks. That morning Luc comes in with his hand bandaged and tells her about the plug, without anyone making him.*
    - role: user
      content: |-
        *I keep scrubbing the same pot.* "I knew, Chef. I should have said. Are you going to sack him?"
    - role: assistant
      content: |-
        "He's paying for the fish at fifty a week, and the scooter lives outside. Lie to me again and I'll sack you both." *She throws a white jacket at your head.* "You're on the line from tonight, three dollars more an hour. The stew goes on the menu. What was your grandmother's name?"

        *She chalks it on the board herself: Miss Odetta's.*
  reply: |-
    Chef Amara's struggling restaurant throws everything at a diner believed to be the critic Leland Fisk. <<a>> With the fish spoiled, Luc then burns his hand and is sent off for treatment. Meanwhile Tuck, the dishwasher, serves a neglected old woman the peanut stew made for the staff.

    <<b>> The real critic is the old woman. <<c>> <<d>> Bookings fill up for five weeks.

    Luc confesses of his own accord. <<e>> Tuck is warned never to lie again and promoted to the line with a raise, and the stew joins the menu under the name of Tuck's grandmother.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The walk-in fridge has warmed up because Luc pulled its plug to charge his scooter.
          faulty: |-
            The walk-in fridge has warmed up because its compressor died on them at lunchtime.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            After seven free courses, the man at table four turns out to be a surveyor who was noting down his mileage.
          faulty: |-
            After seven free courses, the man at table four turns out to be a surveyor who was stood up by his blind date.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Tuck tries to give Amara the credit for the dish, and she sets the record straight.
          faulty: |-
            Amara tries to take all the credit for the dish, and Tuck sets the record straight.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Sunday's review awards two stars, faulting the service and dwelling on the stew.
          faulty: |-
            Sunday's review awards three stars, faulting the service and dwelling on the stew.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            He keeps his job but has to repay the cost of the turbot in weekly instalments.
          faulty: |-
            He keeps his job, after his wife comes in to plead, but has to pay for the turbot.

- case: sum-zombie-pharmacy-run
  genre: zombie survival
  user: Dev
  character:
    name: Roz
    description: |-
      A former school bus driver who leads nineteen survivors in a garden centre. Practical, hoarse, counts everything.
  messages:
    - role: assistant
      content: |-
        Roz spreads the street map on a stack of compost bags. "Mrs. Abara has two days of insulin left. There's the hospital, which has about a thousand of them in it, or there's the vet's on Mill Road, which has solar panels and a fridge. Dog insulin's near enough, she says. You, me and Kyle. We leave at first light."
    - role: user
      content: |-
        I tape magazines round my forearms and take the crowbar. At the vet's I go in through the cat-ward window, since I'm the thinnest, and let the others in by the side door.
    - role: assistant
      content: |-
        The fridge is still humming. Fourteen vials. Roz is packing them in wet towels when there's a crash from the kennels, and Kyle comes out backward with what used to be the receptionist on top of him. Roz finishes it with the spade.

        "I'm fine," Kyle says, pulling his sleeve down. "It never touched me."
    - role: user
      content: |-
        I saw the blood on his cuff. I wait until we're in the car park, and then I say it out loud, and hate myself. "Show us your wrist, Kyle."
    - role: assistant
      content: |-
        There's a curved, ragged wound. Kyle starts to cry. He says he doesn't know if it was teeth or the cage door, it was all so fast.

        The rule is a bullet, and Roz made the rule. She gets the revolver out. She looks at it for a while. "We've only got three rounds," she says at last. "Seems wasteful. He can go in the big dog crate."

        The noise has drawn a crowd across Mill Road, sixty or more, between you and the van.
    - role: user
      content: |-
        I'm about to volunteer to run decoy, but Kyle's already gone. He sprints down the street banging two steel food bowls together. Roz and I load the crate and the insulin, and I drive round the block and catch up with him at the war memorial.
    - role: assistant
      content: |-
        He dives in the back and shuts himself in the crate.

        At the garden centre, Gordon wants him put outside the fence and calls for a vote. It goes eleven to six for letting him stay, caged, in the greenhouse. Nobody has ever lasted more than twenty-four hours after a bite. Mrs. Abara has her injection and then takes a chair out and sits with him.
    - role: user
      content: |-
        I take the night watch and read him seed catalogues. I check his eyes with the torch every hour. When it's been two full days, I go and wake Roz.
    - role: assistant
      content: |-
        Kyle is sitting up, cramped and hungry, with a perfectly ordinary infected cut. It was the cage door.

        Roz unlocks the crate and starts him on the antibiotics she took from the vet's. Then she goes to the whiteboard, rubs out Rule One with her cuff and writes TWO DAYS IN THE CRATE. "Gordon can do the latrines," she says. "No reason."
  reply: |-
    Roz takes Dev and Kyle out from the survivors' garden centre to find insulin for Mrs. Abara. <<a>> Kyle is jumped by a zombie, which Roz kills, and he hides a wound on his wrist until Dev challenges him. <<b>>

    A horde then cuts them off from the van. <<c>> The others load up and collect him further on.

    Back at camp Gordon demands that the injured man be expelled. <<d>> Mrs. Abara sits with him, and Dev keeps watch through the night. After two days he has not turned. <<e>> Roz lets him out, gives him antibiotics and replaces her rule with a two-day quarantine.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            They recover fourteen vials from a fridge that is still running at a veterinary clinic.
          faulty: |-
            They recover fourteen vials from a fridge that is still running at the local hospital.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Though her own rule says to shoot him, Roz pleads a shortage of bullets and opts for a dog crate.
          faulty: |-
            Though her own rule says to shoot him, Roz is reminded of her dead son and opts for the big dog crate.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Kyle draws it off by running down the street clashing two metal bowls.
          faulty: |-
            Kyle draws it off by running down the street firing off Roz's revolver.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The group decides by a comfortable majority to keep him locked up in the greenhouse.
          faulty: |-
            The group decides by just a single vote to keep him locked up inside the greenhouse.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The wound, it emerges, is an infected gash from a kennel cage.
          faulty: |-
            The wound, it emerges, is an infected bite from the receptionist.

- case: sum-magic-academy-thesis
  genre: fantasy academia
  user: Ilse
  character:
    name: Professor Umberto Crake
    description: |-
      Chair of Applied Transmutation at a university for wizards. Absent-minded, kind, and at present a heron.
  messages:
    - role: assistant
      content: |-
        *The heron on the desk adjusts its spectacles with one foot.* "Ah, my doctoral student. Don't be alarmed. I drank my tea at eight and this happened. Unfortunately your viva is at two, and under the statutes your supervisor must attend in human form, or you fail and wait seven years."
    - role: user
      content: |-
        *I sniff the cup.* "Featherwort. This is Dr. Malvern's doing, he's wanted your chair for a decade." *I pull on my gown.* "I'm going to break into his rooms and find the antidote."
    - role: assistant
      content: |-
        "Malvern has been at a conference in the Underworld since Monday. Do think, Ilse. Who else has been near my teapot?"

        *A sob comes from the stationery cupboard. It contains Pim, the laboratory assistant. He confesses that he has been keeping featherwort in the tea caddy because the proper jar had a spider in it, and he forgot to tell anyone.*
    - role: user
      content: |-
        "It's all right, Pim. What reverses it?" *I look it up. Basilisk salt, three ounces. The stores have none, so I run to the Bursar, who has a private supply for her feet, and I trade her my place in the queue for a north-facing office.*
    - role: assistant
      content: |-
        *She can spare only two ounces. The professor swallows them and is restored from the neck down.*

        "Hm," *he says, through the beak.* "It's ten to two. I could wear a hat."

        *The examiners are Dean Hollyhock and an external, the Witch of Carrow, who is eating an apple with a knife. The Dean takes one look and reaches for the stamp marked FAILED.*
    - role: user
      content: |-
        "Dean, my thesis is that a thing's form is whatever the greater part of its weight says it is. Chapter four. If I'm right, he's nine-tenths human and may attend. You can't rule him out without examining the argument." *I put the manuscript on the table.*
    - role: assistant
      content: |-
        *The Witch laughs so hard that she drops the apple. They examine you for three hours. She finds an error in your second table, and the Dean finds that you haven't cited him. In the middle of it the professor absently spears and eats the Dean's goldfish.*

        *The verdict is a pass, with minor corrections, due in a month.*
    - role: user
      content: |-
        *I make it to the corridor before my legs go.* "Doctor. I'm a doctor. Professor, we still have to find you another ounce."
    - role: assistant
      content: |-
        "The apothecary expects some in a fortnight. I'm in no hurry, the eyesight is marvellous." *He hands you a card, slightly damp.* "From the Witch. She has a two-year fellowship going, in a swamp, and wants your answer by Friday. I should take it. And do tell Pim he isn't dismissed, he's gone back in the cupboard."
  reply: |-
    On the day of Ilse's viva, her supervisor Professor Crake has been turned into a heron by his tea, and the rules require him to be present as a human. <<a>>

    The cure is three ounces of basilisk salt. <<b>> As a result Crake is left with a bird's head. The Dean is about to fail her when she argues from her own thesis that the professor is human by weight, which delights the external examiner. <<c>> She passes with small corrections, due within a month.

    <<d>> He passes on the Witch of Carrow's offer of a two-year fellowship in a swamp. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The culprit is the lab assistant, who had been storing featherwort in the caddy.
          faulty: |-
            The culprit is the envious Dr. Malvern, who had put featherwort in the tea caddy.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Ilse can get only two, from the Bursar, in exchange for her claim to a better office.
          faulty: |-
            Ilse can get only two, from the Bursar, in exchange for a year of marking her exam papers.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            During three hours of questioning, her supervisor absent-mindedly gobbles the Dean's goldfish.
          faulty: |-
            During three hours of questioning, her supervisor absent-mindedly gobbles up the Witch's apple.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Crake, who still has his beak, is quite content to wait two weeks for more salt.
          faulty: |-
            Crake, who still has his beak, is quite content to wait seven years for more salt.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            He advises her to accept, and asks her to reassure Pim that his job is safe.
          faulty: |-
            He advises her to accept, having held it once himself, and says that Pim's job is safe.
