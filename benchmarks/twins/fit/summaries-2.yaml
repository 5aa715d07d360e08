- case: sum-regency-wager-letters
  genre: regency romance
  user: Miss Adair
  character:
    name: Lord Fenwick
    description: |-
      A viscount of thirty-one with a reputation for idleness that he works hard to maintain.
  messages:
    - role: assistant
      content: |-
        Fenwick found you in Lady Marchbanks's library with your arm in the writing desk up to the elbow. He closed the door on the noise of the ball. "Miss Adair. I came in here to avoid the quadrille. I see that you had a more ambitious programme."
    - role: user
      content: |-
        "I was looking for a pen." He merely waits, and I feel my face grow hot. "Very well. My widowed sister Charlotte wrote five foolish letters to Captain Rourke. He sold them to our hostess, who wants three hundred pounds by Lady Day or she will show them to the clergyman Charlotte is to marry."
    - role: assistant
      content: |-
        "I could simply pay her. No, she would only ask again at midsummer." He considered the room. "They won't be in the desk. She is my godmother, and she hid my sweets from me for years. Try the sermons. Nobody in this house has ever opened them."

        The packet was behind the second volume. You had just counted four letters when the door handle turned.
    - role: user
      content: |-
        Only four! I stuff them into my glove, seize Lord Fenwick by the lapels and kiss him, since it is the one explanation for our being here that anybody will believe.
    - role: assistant
      content: |-
        Lady Marchbanks stood on the threshold with the Bishop of Ely at her elbow.

        "Godmother," said Fenwick, a little hoarsely, "you may be the first to congratulate us." When the Bishop had gone off to spread the news, he added, "Shall we celebrate with a hand of piquet? My pair of greys against whatever it is that you keep touching in your reticule."

        She had coveted those horses for years. She sat down at once.
    - role: user
      content: |-
        I stand behind his chair and try to look like a woman in love. From there I can see perfectly well that he draws the king of hearts out of his cuff.
    - role: assistant
      content: |-
        He won by eleven points, and the fifth letter crossed the table. On the terrace afterwards he held a candle while you burned the lot in a stone urn.

        "She cheats too," he remarked. "She taught me. Now, as to our engagement. The usual thing is for you to jilt me in a fortnight. I suggest you cite my drinking. I hardly drink, but it is widely believed."
    - role: user
      content: |-
        "A fortnight would look hasty. I think it had better last until the end of the Season." I brush the ash off my gloves. "And Charlotte is never to know about tonight. I shall tell her that Lady Marchbanks had an attack of conscience."
    - role: assistant
      content: |-
        "The end of the Season," he agreed, rather quickly. He had no ring about him, so he unpinned the pearl from his cravat and gave you that. "I shall call on your father at eleven tomorrow. I have not been up at eleven since Oxford."
  reply: |-
    At a ball, Lord Fenwick catches Miss Adair searching their hostess's desk. She soon admits that she is after five compromising letters written by her sister Charlotte. <<a>> Fenwick, who is the blackmailer's godson, decides against paying. <<b>>

    When the door opens, Miss Adair kisses him to account for their presence, and he announces to Lady Marchbanks and a bishop that they are engaged. <<c>> <<d>> All five letters are then burned on the terrace.

    <<e>> She intends to keep the night's events from her sister and to say that the blackmailer repented. <<f>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Lady Marchbanks bought them from a captain and is demanding three hundred pounds to keep them from Charlotte's intended.
          faulty: |-
            Lady Marchbanks, ruined by her late husband's debts, is demanding three hundred pounds to keep them from Charlotte's intended.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            On his advice they look behind some volumes of sermons, where all but one of the letters turn up.
          faulty: |-
            On his advice they look in the back of the writing desk, where all but one of the letters turn up.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He then challenges his godmother to piquet, staking his horses against the last letter.
          faulty: |-
            He then challenges his godmother to piquet, staking his pearl against the last letter.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            He wins with the help of a card from his sleeve, as Miss Adair notices from behind his chair.
          faulty: |-
            He wins with the help of a card from his sleeve, while Miss Adair feigns a swoon as a distraction.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The pair settle that their sham betrothal will run until the Season is over.
          faulty: |-
            The pair settle that their sham betrothal will run until a fortnight is over.
    f:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Fenwick gives her a token in place of a ring and promises to visit her father the next morning.
          faulty: |-
            Fenwick gives her a token in place of a ring and promises to visit her father the next week.

- case: sum-demon-lord-konbini
  genre: anime reverse isekai comedy
  user: Haruka
  character:
    name: Valzareth
    description: |-
      Deposed Demon King of the Ninth Waste, now a trainee at a Tokyo convenience store. Grandiose, diligent, horns under a cap.
  messages:
    - role: assistant
      content: |-
        *Valzareth slams both palms on the counter.* "Shift Leader Haruka! Calamity! The scrying slate bade me order twenty egg sandwiches, and the merchants have delivered two hundred. Doubtless the sabotage of that worm Kenta from the day shift."
    - role: user
      content: |-
        *I check the tablet.* "This is your login, Val. You typed an extra zero." *I look at the wall of crates.* "They expire at midnight, and Area Manager Mori inspects at eleven. If he sees this much waste, he'll fire you."
    - role: assistant
      content: |-
        "...Kenta is pardoned." *He raises a hand wreathed in violet fire.* "I have mana enough for one spell this month. I shall enslave the minds of the neighbourhood and compel them to hunger for egg!"
    - role: user
      content: |-
        *I hit him with the price gun until the fire goes out.* "No mind control. We'll mark them down to a hundred yen, and you'll stand outside with your cap off. There's a cosplay convention letting out at the station."
    - role: assistant
      content: |-
        *It works horribly well. People queue to be called insects. By half past ten a hundred and seventy are gone, when a woman in a courier's jacket pushes to the front and levels an umbrella at his throat.*

        "Seraphine," *he breathes.* "The Hero who cast me down. Have you come to finish it?"

        *Her stomach growls. It emerges that she fell through the same portal, that her delivery firm hasn't paid her in three weeks, and that she has come for the cheap sandwiches.*
    - role: user
      content: |-
        "We're hiring, you know." *I hand her an application form.* "Val, what do we do with the last thirty?"
    - role: assistant
      content: |-
        *Wordlessly he takes out his own frog-shaped purse, buys all thirty, and thrusts the bag at his nemesis.* "I will not have it said I was defeated by someone so thin."

        *Behind him, the drinks fridge gives a bang and goes dark. It is five to eleven. He looks at it, looks at you, and spends his one spell of the month on a small, permanent winter inside the cabinet.*
    - role: user
      content: |-
        *I jam his cap back on just as Mr. Mori walks in, and bow.* "Good evening, sir! The sandwiches were a planned promotion."
    - role: assistant
      content: |-
        *Mori believes every word. He calls it the best night the branch has had all year and praises the coldness of the tea. Then he docks the store two points because Valzareth's name tag says DEVOURER.*

        *When he has gone, Seraphine slides her completed form across the counter. She can start Monday.*

        "I shall be her senior," *Valzareth whispers, trembling.* "She will have to mop where I point."
  reply: |-
    Valzareth, a fallen demon king training at a convenience store, is faced with two hundred egg sandwiches instead of twenty, shortly before an inspection. <<a>> Haruka, his shift leader, stops him from bewitching the neighbourhood. <<b>>

    Most of the stock has sold when Seraphine, the hero who overthrew him, appears in the queue. <<c>> Haruka hands her a job application. <<d>> Minutes before the inspector is due, the drinks fridge fails, and the demon uses his only spell of the month to keep it cold.

    Mr. Mori swallows Haruka's story that it was all a promotion and declares it the branch's best night of the year. <<e>> The hero can begin work on Monday, and Valzareth is thrilled at the thought of outranking her.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The tablet shows that the extra zero was his own doing, rather than Kenta's.
          faulty: |-
            The tablet shows that the extra zero was Kenta's doing, rather than his own.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Instead she cuts the price and posts him outside, bareheaded, to draw in the crowd from a cosplay convention.
          faulty: |-
            Instead she cuts the price and posts him outside, bareheaded, to draw in the crowd from a baseball game.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Now a courier, she has gone three weeks unpaid and is simply after a cheap meal.
          faulty: |-
            Now a courier, she has pawned her holy sword and is simply after cheap sandwiches.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The last thirty sandwiches go to the hungry woman, paid for out of her old enemy's pocket.
          faulty: |-
            The last thirty sandwiches go to the hungry woman, paid for out of the shift leader's pocket.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            He does take off two points over the wording on the trainee's name tag.
          faulty: |-
            He also awards the shift leader a cash bonus for thinking of the idea.

- case: sum-dragon-tax-assessor
  genre: comic fantasy
  user: Tobin
  character:
    name: Ysmerelda the Vast
    description: |-
      An ancient copper dragon. Vain, lonely, and a very close reader of statutes.
  messages:
    - role: assistant
      content: |-
        One eye, the size of a cartwheel, opens in the dark. "You haven't a sword. The last three had swords. What are you?"
    - role: user
      content: |-
        "Tobin Ash, junior assessor, Royal Exchequer." I hold up my seal and try to stop my knees knocking. "You owe ninety years of hoard tax. And I'm to ask what became of my predecessor, Master Quillon. The Chancellor says you ate him."
    - role: assistant
      content: |-
        "Quillon keeps bees in the next valley. He sends me honey. He simply didn't care to go back." She shifts, and a hill of coin slides toward your boots. "Count away. But I have paid every autumn, little man. A cart comes. I have receipts."
    - role: user
      content: |-
        It takes me four days. The hoard comes to eighty thousand crowns, far less than the million in the ballads, and most of the lower layer is brass buttons. Then I go through the receipts. The last twenty are all signed by Chancellor Drummond, and none of that money is in our books.
    - role: assistant
      content: |-
        "And the seventy before?"

        You check. Those were paid in properly; someone has merely razored the pages out of the Exchequer's copy. Smoke curls from her nostrils.

        "So he robs me, and then sends a child to dun me in the hope that I'll dispose of the only clerk who can add. I shall burn the capital. I shall go directly after lunch."
    - role: user
      content: |-
        "My mother lives in the capital. Also, under section twelve, a taxpayer who reports a fraud gets a tenth of whatever's recovered. You'd get nothing for ashes." I let that sink in. "You'd have to appear in person."
    - role: assistant
      content: |-
        She appears in person. Since she will not fit in the Court of Accounts, it sits in the tiltyard, with Queen Annis presiding from the stands. Drummond calls the receipts forgeries. Then the old carter, Hob, stands up unasked at the back and says he has driven that gold to the Chancellor's country house every year, and has a bad back to show for it.

        Drummond runs. He gets as far as the gate, where he trips over the end of her tail.
    - role: user
      content: |-
        I read out the total, six thousand crowns, and ask Her Majesty for judgment.
    - role: assistant
      content: |-
        The Queen sentences him to ten years of copying ledgers and offers you his post. You say that you are twenty-three and would rather not, and are made Senior Assessor for Dragons instead.

        Ysmerelda counts her six hundred crowns twice. "You'll have to audit me yearly, I suppose," she says, looking elsewhere. "It might take a week next time. I may acquire more buttons."
  reply: |-
    Junior assessor Tobin Ash is sent to collect ninety years of back tax from the dragon Ysmerelda, who insists that she has paid every autumn. <<a>> <<b>> Her receipts reveal that Chancellor Drummond has pocketed the last twenty payments.

    The furious dragon proposes to burn the capital. <<c>> The case is heard in the tiltyard before Queen Annis, and the Chancellor claims that the receipts are forged. <<d>> Drummond bolts, only to fall over the dragon's tail, and is sentenced to a decade of copying ledgers.

    <<e>> Ysmerelda collects six hundred crowns as her reward and hints, a little shyly, that she would welcome a long audit every year.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            His predecessor, she tells him, left the job to keep bees nearby.
          faulty: |-
            His predecessor, she tells him, was eaten when he came to count.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Four days of counting put her hoard at eighty thousand crowns, with a good many buttons underneath.
          faulty: |-
            Four days of counting put her hoard at a million crowns, with a good many buttons underneath.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Tobin talks her out of it by pointing out that informers receive a tenth of the money recovered.
          faulty: |-
            Tobin talks her out of it with the promise of a tenth of the money and a statue in the square.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            An elderly carter, speaking up of his own accord, testifies that he took the gold to Drummond's country house.
          faulty: |-
            An elderly carter, whom Drummond once had flogged, testifies that he took the gold to the country house.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Offered the disgraced man's office, Tobin ends up as Senior Assessor for Dragons.
          faulty: |-
            Offered the disgraced man's office, Tobin ends up as the Queen's new Chancellor.

- case: sum-cyberpunk-memory-fence
  genre: cyberpunk
  user: Juno
  character:
    name: Doc Halide
    description: |-
      Unlicensed memory surgeon in the Stacks. Chain-chews ginger, charges up front, has two scruples left.
  messages:
    - role: assistant
      content: |-
        *Halide kicks a stool toward you.* "Eight hundred to look, two thousand to cut. What's wrong with your head?"
    - role: user
      content: |-
        *I put down eight hundred.* "I remember killing my partner, Ravi. Tuesday night, on the roof of the Meridian car park, in the rain. I'm turning myself in tomorrow. I only want to know why I did it."
    - role: assistant
      content: |-
        *She jacks you in and scrubs back and forth, chewing.* "Nice work. Except the weather dome was shut on Tuesday, so no rain. And you're holding the gun in your right hand, and you just paid me with your left. This is an implant, kid. You didn't shoot anyone. That's Osei's stitching, I trained him. He's on the payroll at Kyrin Biotech now."
    - role: user
      content: |-
        *I throw up in her sink.* "Ravi and I were auditing Kyrin. Cut it out of me. No, wait. If it's gone, I've got no proof. Leave it in. Can you see what's underneath?"
    - role: assistant
      content: |-
        "Eleven seconds' worth." *The monitor shows a loading dock, and Ravi being pushed into a white van, alive and swearing. He looks straight at you and yells something about feeding the fish.*

        *The door buzzer goes. On the camera are two men in Kyrin grey. Halide swears, runs a wand over you and digs a tracker out of your coat collar.* "You brought them here."
    - role: user
      content: |-
        *I stick the tracker on a noodle drone that's passing her window, and we lie on the floor until the two men go chasing after it.* "Ravi doesn't have fish. But there's a tank at the Lucky Carp, where we eat lunch."
    - role: assistant
      content: |-
        *The owner, Mrs. Pang, lets you in after closing and holds the torch while Halide, complaining, rolls up her sleeve and gropes in the gravel. She comes up with a sealed chip. It holds Kyrin's trial records: sixty-three dead volunteers, all logged as having moved away.*

        "That's worth a fortune to the newsfeeds," *she says.* "Or it's worth one auditor. You can't spend it twice."
    - role: user
      content: |-
        "Watch me." *I make a copy and leave it with Mrs. Pang, to be sent to the feeds if I'm not back by noon. Then I call Osei and offer him the original for Ravi.*
    - role: assistant
      content: |-
        *Osei picks up on the first ring. He agrees to six in the morning at the tram depot, and puts Ravi on long enough to say that they've broken two of his fingers and the food is bad.*

        *Halide dries her arm and shoves your eight hundred back into your pocket.* "I'm coming along. I want a word with my student."
  reply: |-
    Juno visits the back-street memory surgeon Doc Halide, intending to surrender to the authorities the next day. <<a>> Halide recognises the handiwork of Osei, her former pupil, who now works for Kyrin Biotech, the firm that Juno and Ravi were auditing. <<b>> Beneath it lie a few real seconds in which Ravi is forced into a van, shouting about fish.

    Two Kyrin men arrive, and the doctor finds a tracker in Juno's collar. <<c>> Ravi's hint leads to the aquarium at the Lucky Carp. <<d>> It documents sixty-three deaths among the company's trial volunteers.

    <<e>> Osei agrees to swap Ravi for the original at the tram depot at six. <<f>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Juno remembers shooting a partner, Ravi, on a car park roof, but the killing is a fabrication.
          faulty: |-
            Juno did shoot a partner, Ravi, on a car park roof, but the reason for the killing was erased.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Juno has the implant left in so that it can serve as evidence.
          faulty: |-
            Juno has the implant cut out so that it can serve as evidence.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The pursuers are lured away when the device is planted on a passing delivery drone.
          faulty: |-
            The two men are lured into a police checkpoint by planting the device on a drone.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            With the owner holding a light, the surgeon fishes a data chip out of the gravel.
          faulty: |-
            With the surgeon holding a light, the owner fishes a data chip out of the gravel.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            As insurance, Mrs. Pang is given a copy to release if Juno has not returned by midday.
          faulty: |-
            As insurance, Mrs. Pang is given a copy to release if Juno has not returned by midnight.
    f:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Halide refunds her fee and says that she will come to the exchange too.
          faulty: |-
            Halide packs a stun gun and says that she will come to the depot too.

- case: sum-rome-grain-scribe
  genre: historical, ancient Rome
  user: Felix
  character:
    name: Livia Corda
    description: |-
      A widow who runs her late husband's shipping house at Ostia. Shrewd, proud, sparing with thanks.
  messages:
    - role: assistant
      content: |-
        Livia did not turn from the window. "The Fortuna is lost off Sardinia with all her grain. Captain Dama swam ashore, the only one who did. My brother-in-law Gaius is coming at noon to buy what is left of the firm, and I think I must let him. Bring the tablets, Felix."
    - role: user
      content: |-
        I have been her slave and secretary for twelve years, so I risk it. "Domina, I saw the Fortuna's cook yesterday, buying onions by the theatre. He looked very well for a drowned man."
    - role: assistant
      content: |-
        Now she turned. "Have him seized and beaten until... no. A beaten man says anything. Take ten denarii and get him drunk."

        It cost only four. In a tavern behind the baths the cook, Philo, wept into his cup and told you that the ship had never met a storm. She was lying at Antium under fresh paint, with the name Halcyon on her stern. The crew had been given fifty denarii each to stay dead until winter, and he had only crept home because his wife was near her time.
    - role: user
      content: |-
        I ask who paid. He says he never saw the man, only the seal on the purse, and he still has the purse. I trade him my cloak for it and run all the way home.
    - role: assistant
      content: |-
        The seal was a dolphin and anchor. Livia had it under her hand when Gaius was shown in, wearing the same device on his finger and a face full of sympathy. She let him offer forty thousand sesterces. She let him get as far as the wax. Then she moved her hand.

        "Diverting the city's grain," she said. "The Prefect takes such an interest in that."
    - role: user
      content: |-
        When he lunges for the purse I step between them, and take his ring across my cheekbone. I stay on my feet. "There's a signed account at the Temple of Castor, sir." There is no such thing, but he can't know it.
    - role: assistant
      content: |-
        Gaius sat down. For the sake of her son, who bore the same family name, Livia did not go to the Prefect. Her terms were the ship back within eight days, his warehouse on the river, and his departure for Massilia. He sealed all three.

        That evening she sponged the cut herself, not gently. "Dama will never command so much as a raft. The cook may keep his place. As for you, I had meant to free you in my will."
    - role: user
      content: |-
        "May you live long, Domina," I say, with some effort.
    - role: assistant
      content: |-
        "I intend to, which is why we are going to the magistrate tomorrow instead. You may have a twentieth share in the Fortuna, if you care to stay on. And buy a cloak. You look like nobody's secretary."
  reply: |-
    Told that her grain ship has sunk, the Ostian widow Livia Corda is ready to sell out to her brother-in-law Gaius, until her enslaved secretary Felix mentions having seen the ship's cook alive. <<a>> <<b>> The crew were paid to play dead, and Felix swaps his cloak for the purse that the money came in, which bears Gaius's seal.

    Livia confronts Gaius with it just as he is about to close the purchase. He grabs for it, and Felix takes a blow to the face. <<c>> <<d>> In return Gaius must restore the ship, hand over a warehouse and leave for Massilia.

    Afterwards she tends the wound and declares the captain's career finished, though the cook may stay. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            On her orders, the man's tongue is loosened with drink.
          faulty: |-
            On her orders, the man's tongue is loosened with a beating.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The cook, who came home because his wife is about to give birth, reveals that the vessel lies renamed at Antium.
          faulty: |-
            The cook, who came home after a knife fight with the ship's mate, reveals that the vessel lies renamed at Antium.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The secretary cows him with a bluff about a signed statement lodged at a temple.
          faulty: |-
            The secretary cows him with the signed statement that he had lodged at a temple.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Because her son shares the family name, Livia keeps the matter from the Prefect.
          faulty: |-
            Because of a deathbed vow to her husband, Livia keeps the matter from the Prefect.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Felix is to be freed the very next day, and is offered a twentieth share in the ship.
          faulty: |-
            Felix is to be freed when his mistress dies, and is offered a twentieth share in the ship.

- case: sum-cosy-marrow-murder
  genre: cosy mystery
  user: Bernadette
  character:
    name: Reverend Ames
    description: |-
      Vicar of Little Sallow and judge of its produce show. Mild, nosy, always carrying biscuits.
  messages:
    - role: assistant
      content: |-
        "Thank heaven you've come, Bernadette. Thirty years in the police must have prepared you for this." The vicar lifts the flap of the marquee. On the trestle lies Colonel Pym's marrow, all forty-eight pounds of it, split from end to end. "It was whole when I locked up at nine last night. The Colonel is accusing Mrs. Oduya, who has come second six years running."
    - role: user
      content: |-
        "I was in Traffic, Vicar." Still, I put on my glasses. There's a puddle under the table, far more than a marrow should hold, and a little plug of candle wax near the stalk. I also find a tartan hair ribbon in the grass. "Who has keys?"
    - role: assistant
      content: |-
        "Myself, and Dennis the verger."

        Mrs. Oduya, when asked, says that she was at home all evening with the wireless. Shown the ribbon, she turns pink and takes you behind the tea urn. She was in the marquee at ten, she admits, with Dennis. They have been courting since Easter and it is the only place where his mother wouldn't look. They never touched the marrow. But they did hear it creaking.
    - role: user
      content: |-
        "Creaking." I ask the vicar how cold it got overnight, and then I pop across to the chemist's and ask Mr. Lal whether he's sold anything unusual lately.
    - role: assistant
      content: |-
        Not cold at all, the vicar says; it was the warmest night of the year. Mr. Lal, who loves to be asked, has sold one large veterinary syringe, on Wednesday, to a military gentleman who owns no animals.

        "Oh dear," says Reverend Ames. "He pumped it full of sugar water to make the weight, and it fermented. Nobody murdered it. It burst. I suppose I must announce it over the loudspeaker."
    - role: user
      content: |-
        "Let me have a word first." I find the Colonel sitting in his car and put the wax plug on the dashboard.
    - role: assistant
      content: |-
        He looks at it for a long time. It was always his wife who grew them, he says. Marjorie died in February, and he did everything in her notebook, and the thing simply wouldn't get big. He couldn't bear to see her name come off the cup.

        The loudspeaker is never used. The Colonel withdraws his entry and apologises to Mrs. Oduya in person, and she wins with thirty-nine pounds.
    - role: user
      content: |-
        I suggest to the vicar that the cup could do with a proper name. And I slip Mrs. Oduya her ribbon when Dennis's mother isn't looking.
    - role: assistant
      content: |-
        It is presented at four as the Marjorie Pym Cup. Mrs. Oduya tells the Colonel that he has been overwatering, and that she'll come round on Tuesdays to show him. The vicar offers you the last custard cream. "Traffic," he says. "What a waste."
  reply: |-
    Reverend Ames asks Bernadette, formerly of the traffic police, to find out who split Colonel Pym's giant marrow on the eve of the village show. The Colonel blames Mrs. Oduya, the perennial runner-up. <<a>>

    <<b>> She and the verger only heard the vegetable creak. <<c>> It becomes clear that the Colonel injected his own entry with sugar water, which fermented on a warm night and burst it.

    Confronted in private, he explains that his late wife was the real grower and that he could not bear to lose her place on the trophy. <<d>> Mrs. Oduya takes first prize, and at Bernadette's prompting the cup is named after Marjorie Pym. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            At the scene Bernadette notices a puddle, a wax plug and a dropped hair ribbon.
          faulty: |-
            At the scene Bernadette notices a puddle, a wax plug and a set of bicycle tracks.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The suspect, it turns out, spent part of the evening in the marquee with her secret sweetheart, Dennis.
          faulty: |-
            The suspect, it turns out, spent the whole of the evening at home with her secret sweetheart, Dennis.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The chemist recalls selling a veterinary syringe to a military man on Wednesday.
          faulty: |-
            The vicar recalls selling a veterinary syringe to a military man on Wednesday.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He pulls out of the contest and says sorry to his rival face to face.
          faulty: |-
            He pulls out of the contest and says sorry to his rival over the loudspeaker.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The winner offers to call on the widower every week and teach him how it is done.
          faulty: |-
            The winner offers to share her prize money with the widower and show him how it is done.

- case: sum-wasteland-seed-vault
  genre: post-apocalyptic
  user: Cass
  character:
    name: Old Tamsin
    description: |-
      A caravan guide on the salt flats. One eye, two camels, no patience.
  messages:
    - role: assistant
      content: |-
        *Tamsin counts the water skins again.* "Nine. Three days to the agricultural station by the highway, five by the canyon. We'll take the highway. Your boy there had better keep up."
    - role: user
      content: |-
        "Milo's my brother, and he's nineteen." *I climb the pylon with the binoculars before we set off. There's smoke on the highway, and a row of trucks parked across it.* "Tollmen. About twenty."
    - role: assistant
      content: |-
        "Canyon, then."

        *On the second night one of the camels, Duchess, breaks her hobble and bolts with four of the skins. Milo says a coyote spooked her. He says it twice, and doesn't eat. Tamsin studies the ground for a while and says nothing at all.*
    - role: user
      content: |-
        *I take him aside. He admits that there was no coyote; he'd loosened the hobble because it was rubbing her raw. I make him go and tell Tamsin himself.*
    - role: assistant
      content: |-
        "I know. I can read dirt." *She puts him on half water, and herself too.*

        *You reach the station on the sixth day with cracked lips. The door is shut, and a voice on the intercom says there are fifty armed men inside. When Tamsin asks to speak to any other one of them, there's a long pause, and the door is opened by a single woman in a lab coat. Her name is Dr. Anand. She has been alone for seven years.*
    - role: user
      content: |-
        "We're from Cinder Wells. The rust took our wheat, two harvests running." *I lay out what we've brought to trade: a rifle, a bag of batteries, and my mother's harmonica.*
    - role: assistant
      content: |-
        *Anand pushes the rifle and batteries back and picks up the harmonica. The wheat in her vault died when the freezers failed, she says, but the millet is good, and rust won't touch it. You can have three sacks and all the water you can carry. She won't come with you. Somebody has to keep replanting the collection, and her knees are going.*

        "I could stay," *says Milo.* "I'd like to learn it."
    - role: user
      content: |-
        "Absolutely not." *I lie awake on it all night. In the morning I give him my good boots and tell him I'll be back for him after harvest.*
    - role: assistant
      content: |-
        *Two of you start home. At the canyon spring, fat and unrepentant, stands Duchess, still wearing her saddle. Tamsin calls her several names and then puts her face against the animal's neck. She shifts half of the load across.*

        "Don't tell the boy we found her," *she says.* "Guilt's good for him."
  reply: |-
    **Journey:** Cass and a younger brother, Milo, set out with the guide Tamsin for an agricultural station, because disease has ruined the wheat at Cinder Wells. <<a>> On the second night a camel runs off with four of their nine water skins. <<b>> Tamsin, who had already worked it out, halves his ration and her own.

    **The station:** They arrive on the sixth day. <<c>> She has no living wheat but supplies three sacks of millet and plenty of water. <<d>> She declines to leave her collection, and Milo asks to stay and learn the work.

    **Outcome:** <<e>> On the way home the missing camel is found at a spring; Tamsin wants this kept from Milo.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            They go the long way, through the canyon, after Cass spots Tollmen blocking the highway.
          faulty: |-
            They go through the canyon to avoid the Tollmen on the highway, who took Tamsin's eye.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Milo confesses that she got away because he had slackened her hobble out of pity.
          faulty: |-
            Milo confesses that she got away because he had let a coyote get near and spook her.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The place is held by Dr. Anand, who pretends to have fifty armed men with her.
          faulty: |-
            The place is held by Dr. Anand, who has a guard of fifty armed men with her.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Of the goods they offer, she takes only the harmonica.
          faulty: |-
            Of the goods they offer, she takes only the batteries.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Cass refuses at first but gives in after a sleepless night, promising to return for him once the harvest is in.
          faulty: |-
            Cass refuses at first but gives in after losing a coin toss, promising to come back for him after the harvest.

- case: sum-boxing-corner-dive
  genre: sports drama
  user: Marisol
  character:
    name: Sal Petrakis
    description: |-
      A boxing trainer of sixty-eight who owns a failing gym. Gruff, sentimental, bad with money.
  messages:
    - role: assistant
      content: |-
        Sal wraps your left hand and won't look at you. "I been thinking. Kowalczyk's got a big right. If she catches you around the fourth, there's no shame in staying down. You're twenty-six. There's other nights."
    - role: user
      content: |-
        I pull my hand away. "You've never said that in eight years. And why was Ricky Dunn coming out of your office this morning?"
    - role: assistant
      content: |-
        "He was selling insurance." The tape runs out. He stands there holding the empty roll. "I owe him eighteen thousand. It was the roof, Mari, and then the boiler. He says if you go down in four, we're square. If you don't, he takes the gym. I told him I'd ask. I'm ashamed I asked."
    - role: user
      content: |-
        I think about the thirty kids who train there after school. "Okay. I'll do it. Fourth round." I don't speak to him on the walk to the ring.
    - role: assistant
      content: |-
        You take the first two rounds on the jab. In the third a clash of heads opens your right eyebrow, and Benny the cutman gets it closed. In the fourth Kowalczyk throws a right you could have ducked in your sleep, and you let it land, and lie down.

        At the count of five somebody is pounding the canvas next to your head. It's Sal. "Get up! I changed my mind! Let him have the damn building!"
    - role: user
      content: |-
        I'm up at eight. I go after her body for the next four rounds and leave everything I've got in there.
    - role: assistant
      content: |-
        It goes the full distance. Two judges have it for Kowalczyk by a point, and one has it for you. The knockdown was the difference. The crowd boos the decision for five minutes.

        Dunn had his money on the fourth round and he's lost all of it. He comes by the dressing room, very quiet, with his hand out, and Sal drops the gym keys into it.
    - role: user
      content: |-
        I hold the ice to my eye. "I gave that fight away, Sal. Where are the kids going to go on Monday?"
    - role: assistant
      content: |-
        "Father Okafor's got a basement. I called him while they were stitching you. No ring, but he says we can hang two bags."

        There's a knock. It's Kowalczyk, holding her ribs. "That punch in the fourth wouldn't have dropped my grandmother," she says. "I don't want to know. But I won't have it on my record like that. Rematch in March, and I told my promoter you get half the purse."

        When she's gone, Sal starts cutting off your wraps. "You'll want a new trainer."

        He waits. You hold out the other hand.
  reply: |-
    Before Marisol's bout with Kowalczyk, her trainer Sal hints that she should stay down in the fourth. <<a>> The debt will be wiped out if she takes the dive; otherwise he loses his gym. <<b>>

    She wins the early rounds, is cut over the eye in the third and goes down on purpose as arranged. <<c>> She fights hard for the rest of the night. <<d>> Dunn, whose bet is lost, collects the keys to the gym.

    <<e>> Kowalczyk drops in to say that she knows the knockdown was not real, and offers a rematch in March with an even split of the purse. Sal assumes that Marisol will want to replace him, but she lets him go on tending her hands.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Pressed, he admits to owing Ricky Dunn eighteen thousand, which went on repairs to the building.
          faulty: |-
            Pressed, he admits to owing Ricky Dunn eighteen thousand, which went on insurance for the building.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Thinking of the children who train there after school, she agrees.
          faulty: |-
            Thinking of how he paid for her mother's funeral, she agrees.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            During the count her trainer yells at her to get up, and she rises at eight.
          faulty: |-
            During the count her cutman yells at her to get up, and she rises at eight.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The result is a narrow split decision against her, which the crowd jeers.
          faulty: |-
            The result is a narrow split decision for her, which the crowd boos.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Sal has already arranged for the youngsters to use a priest's basement, with room for a couple of bags.
          faulty: |-
            Sal has already arranged for the kids to use the basement of a priest whom he once coached as a boy.
