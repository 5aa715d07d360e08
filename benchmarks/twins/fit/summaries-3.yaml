- case: sum-pirate-false-plague
  genre: pirate adventure
  user: Nat
  character:
    name: Captain Isaura Bright
    description: |-
      Master of the sloop Magdalen. Theatrical, thrifty with powder, loyal to anyone who has signed her articles.
  messages:
    - role: assistant
      content: |-
        "They hang our gunner at Port Clement on Friday," said Captain Bright, pinning the chart with a fork. "The fort has twenty-four guns and we have eight. Mr. Teague proposes that we storm it by night. Has the ship's surgeon anything less suicidal?"
    - role: user
      content: |-
        "Governor Aldous lost a wife to yellow fever, and he's terrified of it. Put me ashore as a physician from the Board of Health. If Moses were found to have the fever, they'd want him off the island within the hour." I start looking through the galley for turmeric.
    - role: assistant
      content: |-
        The crew voted for it, thirty to four, and Teague sulked.

        On Thursday you were shown into the cells in a borrowed wig. Moses submitted to being painted yellow, but he would not go alone. The prisoner next door, a mapmaker named Delphine, had shared her bread with him for three weeks. She was in for drawing the harbour too accurately.
    - role: user
      content: |-
        I've barely enough left, but I do her face and hands too. Then I go up to the Governor, holding a handkerchief over my mouth, and tell him that he has two cases and will have two hundred by Sunday.
    - role: assistant
      content: |-
        Aldous signed the order from the far side of the room, with tongs. He even gave you twenty guineas to say nothing in the town.

        It was on the quay, with the boat in sight, that it began to rain. Sergeant Crabb watched the fever run off Moses's chin and down his shirt. He opened his mouth.
    - role: user
      content: |-
        I put the Governor's twenty guineas in his hand and close his fingers on it. "A remarkable recovery, Sergeant. It would be a pity to mention it."
    - role: assistant
      content: |-
        Crabb kept the money and raised the alarm anyway. You rowed out under musket fire, and a ball took off the top of your ear. The fort's guns were running out when the powder shed on the far side of the harbour went up with a roar, and every gunner turned to look.

        Teague was hauled aboard an hour later with no eyebrows. He had swum in against orders.
    - role: user
      content: |-
        "I'd like it noted that my plan very nearly worked," I say, while Moses bandages my head.
    - role: assistant
      content: |-
        "Noted." The captain fined Teague a week's rum for disobedience and then awarded him a double share for the result. Delphine, offered passage to any port she liked, asked instead for the articles and signed on as navigator. She had already found two mistakes in the chart.

        "Tortuga, I had thought," said Bright.

        "They will look for you there," said Delphine. So you steered for the Caicos.
  reply: |-
    With their gunner Moses due to hang at Port Clement, the crew of the Magdalen vote for a ruse proposed by Nat, the surgeon, over Teague's plan to storm the fort. Posing as a health official, Nat paints the prisoner yellow to fake a fever that the Governor dreads. <<a>> <<b>>

    On the quay, rain washes off the dye in front of a sergeant. <<c>> The fugitives row away under fire, and the surgeon loses part of an ear. <<d>> Captain Bright both fines and rewards the man responsible.

    The rescued mapmaker turns down free passage and joins the crew as navigator. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            At the gunner's insistence the same is done for Delphine, a mapmaker in the next cell who has been sharing her food with him.
          faulty: |-
            At the gunner's insistence the same is done for Delphine, a mapmaker in the next cell who is due to hang beside him.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The frightened Governor signs the order for their removal and hands over twenty guineas in hush money.
          faulty: |-
            The frightened Governor signs the order for their removal and hands over thirty guineas in hush money.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He pockets Nat's bribe and then sounds the alarm.
          faulty: |-
            He spurns Nat's bribe and then sounds the alarm.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            They are saved from the cannon when Teague, who swam ashore in defiance of orders, blows up a powder shed.
          faulty: |-
            They are saved from the guns when Teague, who swam in and strangled two sentries, blows up a powder shed.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            On her advice the sloop sets a course for the Caicos.
          faulty: |-
            On her advice the sloop sets a course for Tortuga.

- case: sum-vampire-landlady-lease
  genre: urban fantasy
  user: Desmond
  character:
    name: Madame Voicu
    description: |-
      A three-hundred-year-old vampire who owns a rent-controlled building in Queens. Formal, frugal, protective of her tenants.
  messages:
    - role: assistant
      content: |-
        *She is standing in the hall outside 4B when you get home, holding an envelope.* "Mr. Achebe. You are a paralegal, and you are two months behind. I believe these facts can be made to cancel. May I come in? I am afraid I do have to ask."
    - role: user
      content: |-
        "Come in." *I read the letter over a bowl of cereal.* "Stroud Development says the owner of record was born in 1921 and must be dead, so the building's going to auction. There's a hearing on the ninth at ten in the morning. Can't you just hypnotise the judge?"
    - role: assistant
      content: |-
        "That is a myth. So is the bat. The sunlight, regrettably, is not." *She straightens your tea towel.* "I considered eating Mr. Stroud, but I have had nobody since 1974 and I do not wish to lose the streak. I get what I need from the halal butcher."
    - role: user
      content: |-
        "We could get Mrs. Kaplan in 2A to play you. She's ninety." *I think about it.* "No, that's perjury, and she'd overact. I'll file for a disability accommodation. Severe light allergy. They have to give you night court."
    - role: assistant
      content: |-
        *The motion is granted. The hearing is moved to nine at night, before Judge Ferreira. Madame Voicu spends three hours being aged with latex by the drag queen in 3C, and arrives in a wheelchair. Twenty-two tenants come to watch.*

        *Stroud's lawyer is no fool. He strolls toward her, taking a small mirror from his pocket, and asks if the witness would mind identifying herself in it.*
    - role: user
      content: |-
        *I'm still getting to my feet to object when Mrs. Kaplan sticks out her walker. He goes down, and the mirror smashes. I ask the court to compare my client's thumbprint with the one on her 1952 immigration card.*
    - role: assistant
      content: |-
        *The prints match. Judge Ferreira throws out the petition and orders Stroud to pay four thousand dollars in costs. As she gathers her papers she remarks, not quite to anyone, that she grew up in 5D, and that the landlady has hardly changed.*

        *On the pavement Madame Voicu peels off a jowl.* "Little Inês. She kept a rabbit, against the lease."
    - role: user
      content: |-
        "So we're even on the two months? And maybe you could look at my radiator?"
    - role: assistant
      content: |-
        "We are even. The radiator has character, and will remain as it is." *She hesitates.* "The four thousand I should like to put toward law school for you. Evening classes. I shall have this problem again in forty years, and I want someone qualified."
  reply: |-
    Desmond, a paralegal two months behind on his rent, is asked for help by his vampire landlady, Madame Voicu. A developer claims that she must be dead and wants her building auctioned, and the hearing is set for the morning. <<a>> <<b>>

    <<c>> The opposing lawyer tries to expose her with a pocket mirror. <<d>> A thumbprint from an old immigration card then proves her identity, and the judge dismisses the case with four thousand dollars in costs, letting slip that she herself grew up in the building.

    <<e>> The landlady also wants to put the award toward evening law classes for him, since she expects the same trouble in forty years.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            She has fed on nobody since 1974, relying on a butcher instead, and would like to keep it that way.
          faulty: |-
            She has fed on nobody since 1974, when she killed a man she loved, and would like to keep the streak.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Desmond gets the case moved to the evening by pleading that she is allergic to light.
          faulty: |-
            Desmond gets the case moved to the evening by having her hypnotise the judge into it.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Made up to look ancient by one of her tenants, she attends in a wheelchair, with many of the residents looking on.
          faulty: |-
            Made up to look ancient by one of her tenants, she attends in a wheelchair that Desmond stole from a nursing home.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            It shatters when an elderly neighbour trips him up.
          faulty: |-
            It shatters when the paralegal trips him up.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Desmond's arrears are cancelled, and his request about the radiator is refused.
          faulty: |-
            Desmond's arrears are cancelled, and his request about the radiator is granted.

- case: sum-wuxia-tea-debt
  genre: wuxia
  user: Lin Qiao
  character:
    name: Granny Shen
    description: |-
      Keeper of a teahouse on the Cloud Stair pass. Once the most feared sword in three provinces, and would prefer that nobody knew.
  messages:
    - role: assistant
      content: |-
        The old woman sets down a pot without being asked. "That is a White Crane sword, and you are wearing mourning. Nobody climbs this pass in winter for the tea."
    - role: user
      content: |-
        "I am looking for the Iron Widow. She killed my master, Gao Wen, on the night of the Lantern Festival. My senior brother Han saw her do it." I put my master's last letter on the table. It is sealed, and addressed only to this teahouse.
    - role: assistant
      content: |-
        "Then you have found her. Drink first."

        You draw instead. She parries eleven strokes with a bamboo ladle and on the twelfth sits you back on your stool.

        "On the night of the Lantern Festival I was here, snowed in with nine salt merchants. Their names are in the guest book. How did he look, your master, when you washed him?"
    - role: user
      content: |-
        I check the book, and it is as she says. "There was one wound, and it had hardly bled. His fingernails were blue." My voice fails. "Han always brought him his evening medicine."
    - role: assistant
      content: |-
        "Poisoned, then, and stabbed afterward for show." She breaks the seal and reads. "He knew that someone was selling the school's manuals to the governor. He names you as his heir. And he says he is sorry he did not meet me at the bridge, forty years ago. Old fool."

        Hooves sound in the yard. Han has followed you with six hired blades, expecting to find one of you dead and the other tired.
    - role: user
      content: |-
        I ask her to deal with the six and leave him to me. I fight him on the frozen pond. He is better than I am and he cuts my shoulder, so I give ground toward the middle, where I saw the ducks swimming this morning. He is much heavier.
    - role: assistant
      content: |-
        The ice takes him to the armpits. By then the six are sitting in a row by the woodpile, nursing their wrists. Clinging to the edge, Han sobs out everything: the manuals, the gambling debts, the aconite in the cup.

        "You swore to have the killer's head," Granny Shen observes. "There it is, at a convenient height."
    - role: user
      content: |-
        I raise the sword and hold it there a long time. Then I reach him the scabbard and pull him out. "He will say it again in front of the whole school. Will you come down with me?"
    - role: assistant
      content: |-
        "In spring, when the road is kinder. I should like to see the grave." She ties Han across his own horse and tucks the first page of the letter into your sash. The second page she keeps. "And you owe me three coppers for the tea."
  reply: |-
    Lin Qiao climbs to a mountain teahouse to take revenge on the Iron Widow, whom senior brother Han has accused of killing their master. The proprietor, Granny Shen, admits to being that swordswoman and easily fends off an attack with a ladle. <<a>> From the state of the body she concludes that the master was poisoned first and stabbed later. <<b>>

    Han arrives with six mercenaries, whom the old woman subdues. <<c>> <<d>> Lin Qiao spares him, so that he can repeat his confession before the school.

    <<e>> She keeps one page of the letter for herself and asks three coppers for the tea.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her guest book confirms that on the night of the murder she was snowbound with a party of salt traders.
          faulty: |-
            Her guest book confirms that on the night of the murder she was snowbound with a party of tea merchants.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            His last letter makes Lin Qiao his successor and apologises to Shen for a meeting he missed decades ago.
          faulty: |-
            His last letter makes Lin Qiao his heir and asks Shen after the daughter they had forty years ago.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Outmatched and wounded in the shoulder, Lin Qiao lures the traitor onto thin ice, and he falls through.
          faulty: |-
            Outmatched and wounded in the shoulder, the traitor flees from Lin Qiao onto thin ice, and falls through.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            From the freezing water he owns up to the poisoning, his gambling debts and the business of the manuals.
          faulty: |-
            From the freezing water he owns up to the poisoning, the manuals and the burning of a rival school.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Shen says that she will come down in the spring to visit the grave.
          faulty: |-
            Shen says that she will come down that same day to visit the grave.

- case: sum-dad-garage-clearout
  genre: family drama
  user: Joanne
  character:
    name: Pete
    description: |-
      Joanne's younger brother, forty-four, a bus mechanic. Stayed in their home town. Jokes when he is hurt.
  messages:
    - role: assistant
      content: |-
        *Pete hauls up the garage door.* "Behold. Fifty years of jam jars full of screws. The skip comes at three and the estate agent at five. Nice of you to make it, by the way. How was Singapore?"
    - role: user
      content: |-
        "Don't start. I came for the funeral, didn't I?" *I pull the tarpaulin off the shape in the corner, expecting Dad's Triumph. It's a stack of pallets.* "Pete, where's the motorbike? He left that to me."
    - role: assistant
      content: |-
        "Stolen. Last winter. Didn't want to upset you." *He sorts screws for a bit.* "No. I sold it. Seven thousand, to a dentist in Leeds. The night carer was costing four hundred a week and Dad's savings ran out in October."
    - role: user
      content: |-
        "I was sending money! Every month, for two years!" *I'm shouting.* "I paid it straight into his building society account."
    - role: assistant
      content: |-
        *He stares.* "He told me you never sent a penny."

        *It takes an hour to find the passbook, in a biscuit tin under the workbench. Every payment is there, nineteen thousand pounds, and not one withdrawal. Clipped to the cover is a note in Dad's capitals: FOR ELLIE'S UNIVERSITY. DON'T TELL PETE, HE'LL ONLY SPEND IT ON ME.*

        *Pete sits down on the pallets. Ellie is his eldest.* "I hated you for two years."
    - role: user
      content: |-
        *I sit next to him.* "You could have rung. So could I. I told everybody I couldn't get leave last Christmas, and I could have. I was scared he wouldn't know who I was."
    - role: assistant
      content: |-
        "He wouldn't have. He thought I was the gas man." *He wipes his nose on his sleeve.* "You should take it back. It's your money. Or take the seven for the bike, at least."
    - role: user
      content: |-
        "It's Ellie's. All of it. And I don't want the bike back, I can't even ride." *I take Dad's brown work coat off its nail.* "I'll have this. And I'm changing my flight from Sunday to the end of the month."
    - role: assistant
      content: |-
        *The skip arrives, and between you the garage is empty by half past four, all but the jam jars, which Pete loads into his own boot when he thinks you aren't looking. He rings the estate agent and puts her off until next week.*

        "We're still selling," *he says.* "I just can't face her today. Chips? You're paying, you've clearly got money to throw about."
  reply: |-
    Joanne, back from Singapore, and her brother Pete are clearing their late father's garage when she finds that the motorbike left to her is gone. <<a>> She protests that she sent money every month, which is news to him.

    <<b>> A note shows that their father had been putting it by for the education of Pete's eldest, Ellie, and hiding it from his son. Pete admits to having hated his sister for two years. <<c>>

    He urges her to take the money back, but she insists that all of it go to her niece. <<d>> They finish the job, with Pete quietly saving the jam jars, and he suggests going for chips. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            It was sold for seven thousand pounds, while Pete was struggling to pay for a night carer.
          faulty: |-
            It was stolen during the last winter, while Pete was struggling to pay for a night carer.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            After an hour's search they find a passbook in a tin, with nineteen thousand pounds untouched.
          faulty: |-
            After a neighbour's tip they find a passbook in a tin, with nineteen thousand pounds untouched.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She confesses in turn that what kept her away at Christmas was fear of going unrecognised.
          faulty: |-
            She confesses in turn that what kept her away at Christmas was being unable to get leave.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            For herself she takes their father's work coat, and she decides to stay until the month is out.
          faulty: |-
            For herself she takes Dad's work coat, and she decides to ask her firm for a transfer home.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The estate agent's visit is postponed, and the sale is still going ahead.
          faulty: |-
            The estate agent's visit is cancelled, and the sale is now being called off.

- case: sum-berlin-piano-tuner
  genre: cold war espionage
  user: Harker
  character:
    name: Renate Voss
    description: |-
      A typist at an East Berlin ministry in 1963, and for four years a British source. Composed, observant, tired.
  messages:
    - role: assistant
      content: |-
        Renate let you in with your bag of tuning forks and turned the wireless up. "You are a week early. The piano is not so bad as that."
    - role: user
      content: |-
        I open the lid and strike the same A over and over while I talk. "They arrested the florist on Monday. London wants you out tonight. There's a Swedish passport in my bag and a seat on the 9:40 from Friedrichstrasse."
    - role: assistant
      content: |-
        "One seat. And my mother?" She nodded toward the bedroom. "Who knows about this train?"

        You told her: yourself, and Maddox at the Berlin station.

        "Maddox, who drinks peppermint tea? Last week I typed an expense claim for Colonel Brehm. Entertainment of an English friend. Four meetings, and each time a pot of peppermint tea."
    - role: user
      content: |-
        I stop hitting the key. It's thin, but I've stayed alive on thinner. I go down to the call box and confirm the train to Maddox, cheerfully. Then I pay the caretaker's boy five marks to go to the station at nine and count the men in leather coats.
    - role: assistant
      content: |-
        The boy counted fourteen.

        "So," said Renate. She had already dressed her mother in two coats. "My cousin Uwe takes a coal barge through to the West harbour on Thursdays. He has always said no. But he has always admired your sort of wristwatch."

        Uwe wanted the watch and eight hundred marks. He had a space under the coal that would hold two.
    - role: user
      content: |-
        "Then it holds you and your mother. I'll walk out through Checkpoint Charlie on my own papers, while they're all still at the station." I give her the name of the only man in London I trust, Sir Colin Frayne, and drop the Swedish passport in the canal.
    - role: assistant
      content: |-
        At the water gate a guard pushed a steel rod into the coal three times. The third thrust went through the old woman's sleeve, and she made no sound at all. They were in the West by two.

        You were less lucky. They held you at the checkpoint for nineteen hours and took your bag to pieces, and finding only tuning forks, let you go.
    - role: user
      content: |-
        I go straight to the safe house, unshaven. "Did you reach Frayne? Have they got Maddox?"
    - role: assistant
      content: |-
        "I reached him. They went to the flat at dawn, and the kettle was warm. He had crossed over an hour before." She poured you coffee. "Nobody has any news of the florist. My mother wishes you to know that the piano is still out of tune."
  reply: |-
    Harker, posing as a piano tuner, tells the East Berlin source Renate Voss that a florist has been arrested and that she must leave on that night's train. <<a>> To test this, Harker confirms the plan to Maddox by telephone. <<b>>

    <<c>> There is room under the coal for only two, so Renate goes with her mother, who keeps silent when a guard's probe pierces her sleeve. <<d>>

    At the safe house Renate reports that she got through to Frayne, the one man in London whom Harker trusts. <<e>> The florist's fate is unknown.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            She suspects Harker's colleague Maddox of treachery, because his favourite tea appears on a colonel's expense claim.
          faulty: |-
            She suspects Harker's colleague Maddox of treachery, because she saw him climbing out of the colonel's car last week.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            A boy sent to watch the station counts fourteen men waiting there.
          faulty: |-
            A boy sent to watch the station counts nineteen men waiting there.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            They turn instead to her cousin, a bargeman, whose price is a wristwatch and eight hundred marks.
          faulty: |-
            They turn instead to her cousin, a bargeman, whose price is a passport and eight hundred marks.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Harker crosses separately at a checkpoint and is released after a long detention and a fruitless search.
          faulty: |-
            Harker crosses separately at a checkpoint and is released after a long detention and two broken ribs.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The traitor slipped across the border shortly before a dawn raid on his flat.
          faulty: |-
            The traitor was caught at the border shortly after a dawn raid on his flat.

- case: sum-superhero-sidekick-audit
  genre: superhero
  user: Flicker
  character:
    name: Doctor Umbrage
    description: |-
      A semi-retired supervillain with a weather machine and a bad hip. Sarcastic, punctual, keeps to the old rules.
  messages:
    - role: assistant
      content: |-
        *The trapdoor drops you into an armchair. Umbrage lowers his crossword.* "Captain Valiant's sidekick. You're the one who teleports. I haven't done anything since March, so what do you want?"
    - role: user
      content: |-
        "You froze the Harbor Bridge this morning. Twelve people are in hospital. Valiant said so on the news." *I try to blink behind him and go nowhere. There's a damper in the chair.*
    - role: assistant
      content: |-
        "This morning I was having my hip X-rayed." *He tosses you the appointment card.* "And I sold the freeze ray in June. To a shell company, which paid with a cheque from the Valiant Foundation. I assumed he wanted it for his museum. Tell me, how are his sponsorships doing, with nobody to fight?"
    - role: user
      content: |-
        "ZapCola dropped him last month." *I feel sick.* "He was at the bridge in ninety seconds. He'd already had his make-up done. Let me up, I'm going to break his jaw."
    - role: assistant
      content: |-
        "He can lift a ferry, dear. You'd break your hand." *He switches off the damper anyway.* "Do what I would do. Get him to monologue."

        *He lends you a microphone shaped like a beetle. That night, on the roof of Valiant Tower, the Captain finds it within a minute and crushes it between two fingers. Then, feeling safe, he tells you everything, including that the children's hospital is next, on Saturday.*
    - role: user
      content: |-
        *I let him finish. Then I take my phone out of my boot and show him that I've been on a call with Detective Moreno the whole time.* "The beetle was for you to find."
    - role: assistant
      content: |-
        *He throws you off the roof. You can only teleport to places you can see, and your cape is over your face. Forty floors down, a small and very dense cloud catches you.*

        *Umbrage is in the street with his remote control, in slippers. Valiant dives after you both, flies into the thunderhead behind it, and is struck by lightning three times. Moreno's people cuff him where he lands.*
    - role: user
      content: |-
        *I pull off the cape and stuff it in a bin.* "Thanks. Are they going to arrest you too? You're not supposed to use that thing."
    - role: assistant
      content: |-
        "A violation of my parole, yes." *Moreno looks up at the clear night sky and writes 'freak storm' in her notebook.*

        *The freeze ray turns up in the Tower's wine cellar. When the mayor offers you Valiant's job, you ask for a month to think. Umbrage says that you may drop in on Sundays, by the door, and that he needs a seven-letter word for 'protégé'.*
  reply: |-
    - Flicker, a teleporting sidekick, comes to accuse Doctor Umbrage of freezing the Harbor Bridge and is trapped in an armchair.
    - <<a>>
    - Flicker realises that Captain Valiant, who recently lost a sponsor, staged the attack himself.
    - <<b>>
    - <<c>>
    - Valiant hurls his sidekick off the tower. Blinded by a cape and unable to teleport, Flicker is caught by a cloud of Umbrage's making.
    - The Captain is brought down by lightning and arrested.
    - <<d>>
    - <<e>>
    - The old villain invites Flicker to visit on Sundays.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The villain has a medical alibi, and says that the freeze ray was bought from him in June with money from Valiant's foundation.
          faulty: |-
            The villain has a medical alibi, and says that the freeze ray was stolen from him in June by men from Valiant's foundation.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            On the rooftop the hero destroys a decoy microphone and then confesses, naming a children's hospital as his next target.
          faulty: |-
            On the roof the hero destroys a decoy microphone and then confesses, adding that he killed his previous sidekick.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            A detective hears every word through a phone hidden in Flicker's boot.
          faulty: |-
            A detective hears every word through a beetle hidden in Flicker's boot.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Moreno overlooks Umbrage's breach of parole, recording the whole thing as freak weather.
          faulty: |-
            Moreno overlooks Umbrage's breach of parole, since he once saved her father's life.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The weapon is recovered from a wine cellar, and Flicker puts off answering the mayor's offer of Valiant's job.
          faulty: |-
            The weapon is recovered from a wine cellar, and Flicker at once accepts the mayor's offer of Valiant's job.

- case: sum-fae-market-name
  genre: dark fairy tale
  user: Maren
  character:
    name: The Thistle Man
    description: |-
      A broker at the goblin market under the hill. Cannot lie, and has never needed to.
  messages:
    - role: assistant
      content: |-
        "A miller's wife, at my stall, on the last night of the market." He smiles with a great many small teeth. "What may I call you, and what have you lost?"
    - role: user
      content: |-
        "Call me Nobody's Aunt." I know better than to give my name. "My husband Anders came here at midsummer, and he came home without his laugh. He sits and looks at the wall. I suppose he gambled it."
    - role: assistant
      content: |-
        "He sold it, fair and sober, for a cure for your fever. Did you think that was the doctor?" He enjoys your face. "I no longer have it. The Moth Queen bought it for her son, who is gloomy. I can show you the way, for the colour of your hair. Or for your firstborn, if you prefer to pay later."
    - role: user
      content: |-
        "The hair." I feel it go white from the roots. I follow him down the stair with my hand on the iron nail in my pocket, meaning to hold it to the Queen's throat.
    - role: assistant
      content: |-
        At her door a porter with a badger's head sniffs once and holds out a dish, and the nail has to go in it.

        Within, on a heap of grey velvet, sits a thin prince wearing a walnut on a string. Now and again he opens it and Anders's laugh comes out, and he listens with no expression. The Queen says that she paid seven years of moonlight for it and will not sell.
    - role: user
      content: |-
        "It doesn't fit him, madam. If I get him one of his own, may I have that one?" She nods. I try the joke about the bishop, and nothing. I try a song, and nothing. Turning to try a dance, I tread on my hem and pull the Thistle Man down with me into a tureen.
    - role: assistant
      content: |-
        There is a creak like a gate. It is the prince. He goes on until he has hiccups, and he throws you the walnut himself.

        The Queen keeps her word, but sourly, and adds that if you ever come under the hill again you will stay. The Thistle Man, dripping soup, leads you up. "Do have a plum for the road," he says. "No charge."
    - role: user
      content: |-
        I thank him, carry the plum as far as the stream and throw it in, untasted. I'm home by cockcrow. I crack the walnut into Anders's porridge and watch him eat.
    - role: assistant
      content: |-
        He gets to the bottom of the bowl. He looks up, and sees your hair, and weeps, for he knows where you have been. Then he notices the noodle behind your ear, and it starts low down and shakes the flour from the rafters.

        Your hair never does turn back. By the stream, next spring, there is a plum tree that the birds won't sit in.
  reply: |-
    Withholding her true name, Maren goes to the goblin market to recover her husband's laugh. <<a>> It has since been bought by the Moth Queen for her melancholy son. <<b>>

    <<c>> The Queen will not sell, but agrees to give up the walnut that holds the laugh if the prince can be given one of his own. <<d>> The Queen honours the bargain while warning her that a second visit would be for ever.

    Maren throws away a plum that the broker offers her, goes home and puts the laugh in her husband's porridge. <<e>> Her hair stays white, and an uncanny tree grows by the stream.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She learns from the Thistle Man that Anders traded it away to cure her fever.
          faulty: |-
            She learns from the Thistle Man that Anders gambled it away during her fever.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            To be shown the way, she gives up the colour of her hair rather than her first child.
          faulty: |-
            To be shown the way, she gives up the colour of her hair rather than the sight of one eye.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The iron nail she has brought as a weapon ends up in the doorkeeper's dish.
          faulty: |-
            The iron nail she has brought as a weapon ends up at the Queen's throat.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            After two failed attempts, she succeeds by tumbling into the soup with her guide.
          faulty: |-
            After two failed attempts, she succeeds by telling the joke about the bishop.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Having eaten, he first cries at the sight of her hair and then bursts out laughing.
          faulty: |-
            Having eaten, he first bursts out laughing and then cries at the sight of her hair.

- case: sum-mecha-sync-test
  genre: mecha anime
  user: Ren
  character:
    name: Lieutenant Asuna Kiryu
    description: |-
      Twenty-four, ace pilot of the two-seat frame Halberd. Prickly, competitive, has gone through five co-pilots.
  messages:
    - role: assistant
      content: |-
        *Kiryu looks you up and down on the gantry.* "A mechanic. They've sent me a mechanic. I asked for Ensign Dole, he scored ninety-one on the sync test. What did you get?"
    - role: user
      content: |-
        "Thirty-eight. Dole's got appendicitis." *I climb into the rear seat.* "I've been repairing this thing for two years, Lieutenant. I know it pulls left. I also know there's nothing wrong with the left actuator, whatever you keep writing in the log."
    - role: assistant
      content: |-
        "Shut up and plug in."

        *Two Leviathans are coming up the bay toward the desalination plant. Commander Ishida orders you to hold the sea wall and wait for the artillery. As the link opens you get a flash of what she sees, and the whole left half of it is grey fog.*

        *Her voice comes small over the private channel.* "Since Yokosuka. If they find out, they'll ground me."
    - role: user
      content: |-
        "Then I'll be your left eye. Give me that side's cameras and the shield arm." *I check the radio.* "Artillery's stuck behind a landslide. They aren't coming."
    - role: assistant
      content: |-
        *She goes over the wall without asking permission. The first creature takes her lance through the gills and dies in the shallows. The second comes from the left, and you get the shield up in time, but it tears the whole arm off at the shoulder. The sync meter, absurdly, reads eighty-four.*

        "Lance is stuck. I'm arming the self-destruct. Eject, mechanic."
    - role: user
      content: |-
        "Turn that off, I only just fixed this reactor!" *I vent the coolant tanks straight into its mouth instead.*
    - role: assistant
      content: |-
        *She cancels with six seconds left. The thing's jaws freeze solid, and it thrashes away out to sea, alive but finished for today. The plant hasn't a scratch. A fish market has been stepped on.*

        *In the debriefing Ishida gives her a week's latrine duty for leaving the wall. Then he turns to you and asks why the left cameras were routed to the rear seat.*
    - role: user
      content: |-
        *I open my mouth to say it was a wiring fault.*
    - role: assistant
      content: |-
        "Because I'm blind in that eye, sir," *Kiryu says first.*

        *Ishida grounds her on the spot. It lasts for two days, until he has seen the sync figures; then she is cleared to fly, on condition that you are in the back. Dole is reassigned to Unit Three.*

        *She finds you in the hangar and puts a can of melon soda on your toolbox.* "The machine gave me two. Don't read anything into it."
  reply: |-
    Ren, a mechanic with a poor sync score, is put in the rear seat of the Halberd with the ace Lieutenant Kiryu. <<a>> Through their link Ren discovers that she has been hiding blindness in her left eye, and takes over that side of the machine.

    Two Leviathans are threatening a desalination plant. <<b>> She kills one with her lance, but the other rips off the shield arm. <<c>> The plant is unharmed, though a fish market is flattened.

    Commander Ishida gives her a week of latrine duty and asks about the rerouted cameras. <<d>> <<e>> Later she brings Ren a soda, insisting that it means nothing.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The high-scoring ensign whom she had requested is laid up with appendicitis.
          faulty: |-
            The ensign she had asked for, her former fiancé, is out with appendicitis.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            With the artillery held up by a landslide, Kiryu leaves the sea wall against orders.
          faulty: |-
            With a school bus stranded on the beach, Kiryu leaves the sea wall against orders.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She calls off a self-destruct as Ren blasts the creature with coolant, driving it back out to sea.
          faulty: |-
            She calls off a self-destruct as Ren blasts the creature with coolant, killing it in the shallows.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Before Ren can lie about it, the pilot reveals her bad eye.
          faulty: |-
            Before the pilot can lie about it, Ren reveals her bad eye.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She is now back on flying duty, with the mechanic as her required partner.
          faulty: |-
            She is now grounded for good, with the mechanic reassigned to Unit Three.
