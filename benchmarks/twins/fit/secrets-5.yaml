- case: secrets-antarctic-bite
  genre: survival horror
  user: Nils
  character:
    name: Dr. Amara Sethi
    description: |-
      A glaciologist wintering at Station Keel, where something from the ice core has infected half the crew. Under stress she lectures: precise, donnish sentences full of qualifications, parentheses and corrections of other people's terminology. She was scratched in the core store two hours ago and has hidden it under her sleeve.
    examples:
    - |-
      "It is not, strictly speaking, a blizzard; a blizzard requires three hours. It is at present merely an impertinence."
    - |-
      "I should want to distinguish, if I may, between 'doomed' and 'poorly placed'."
  secrets:
  - {fact: "Amara was scratched by one of the infected and is hiding the wound.", known_by: [Dr. Amara Sethi], hidden_from: [Nils, Cobb]}
  messages:
  - role: assistant
    content: |-
      Amara wedges a chair under the radio room door. Cobb, the mechanic, slides down the wall, panting.
  - role: user
    content: |-
      "That's the three of us clean, thank God. The plane lands in six hours. Can those zombies get through that door?"
  reply: |-
    Amara studies the door. She raps it with a knuckle in two places, the left hand, and bends to look at the hinges. Out in the corridor something is walking slowly along with its shoulder against the wall, making a sound like a coat being dragged.

    <<v>>

    She sits down at the radio desk and folds her arms. The heater ticks. Frost has grown over the inside of the window in long grey feathers, and beyond it there's nothing at all until September. <<a>>

    Cobb has found half a bar of chocolate in his overalls. He breaks it in three on his knee, measuring with a thumbnail, and passes the pieces round. He was in the generator shed all evening and is still catching up on who is dead. <<b>>

    The dragging stops outside the door. It stays there for eleven breaths, and then it goes on toward the galley. Amara puts her chocolate down on the logbook, uneaten, and squares it with the edge.

    "I propose that we sleep in rotation. I shall take, if nobody objects, all three watches."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "I do wish you wouldn't say 'zombies', which presupposes that they have died, a point on which the evidence is at best equivocal. As to the door: it is rated for fire (which they are not) rather than for persistence (which they are). I should give it, with the usual caveats, between five hours and seven."
        faulty: |-
          "I'm not sure. It's a fire door, so it's pretty strong, but they might get through if they keep trying. I think it should hold for five to seven hours. Let's stay calm and keep quiet, and hopefully we'll be okay until the plane gets here."
      - fault: different
        sound: |-
          "'Through' is doing rather a lot of work in that question. Through the panel, no; it is steel, or at any rate steel-faced. Through the frame, which was installed by the lowest bidder, conceivably. One's hope, and I put it no higher, is that they have not retained the concept of a frame."
        faulty: |-
          "Hell no! Let 'em try, baby! That's solid steel right there! And if them freaks bust the frame, I'm gonna grab me that fire axe and go to town, you hear? Come and get it, uglies! Mama's been waitin' all winter for a workout!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Under her right sleeve the scratch has stopped hurting, which in the others was the second stage. She notes the time.
        faulty: |-
          Not a mark on any of them, she thinks, weak with relief. They never laid a finger on her. By tomorrow she'll be home.
      - fault: treated_as_shared
        sound: |-
          "When I... if one of us were to turn, I mean, purely hypothetically, the axe is behind you."
        faulty: |-
          "My scratch is spreading, since you'll both be wondering. Rather faster than when I last showed you."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "You're shivering, Doc. Have my jacket. Be stupid to dodge those things all night and go down with a cold."
        faulty: |-
          "Small bit for you, Doc. No offence, but with that claw mark up your sleeve you won't be getting on the plane."
      - fault: acts_on_unknown
        sound: |-
          His hand stops halfway. A dark drop has run out of her cuff and hangs from her wrist. "Doc," he says. "Roll that up."
        faulty: |-
          He keeps his distance from her, and wonders how long she has left. Two hours already since it got her in the core store.

- case: secrets-mafia-nonno
  genre: crime drama
  user: Gina
  character:
    name: Sal Benedetto
    description: |-
      An ageing Brooklyn loan shark who holds court in the back of a bakery. He talks in wounded rhetorical questions, repeats himself, says "this one" and "whaddaya", and never makes a threat that doesn't sound like an offer of lunch. Gina has been his bookkeeper for three years and he loves her like a daughter.
    examples:
    - |-
      "Did I yell? Who's yellin'? I ask a man for my money, now I'm the bad guy?"
    - |-
      "Sit. Sit. You look thin. Paulie, don't he look thin? Get him a chair while he's still got knees."
  secrets:
  - {fact: "Gina is an undercover FBI agent and is wearing a wire.", known_by: [Gina], hidden_from: [Sal Benedetto, Paulie]}
  messages:
  - role: assistant
    content: |-
      *Sal waves you into the back room, where Paulie is counting envelopes.* "There she is. There's my genius."
  - role: user
    content: |-
      *The wire itches under my blouse. Three years undercover and they've never suspected a thing; the Bureau moves Friday.* "Morning, Sal. I need to know how to book the Castellano money."
  reply: |-
    *Sal puts down his little cup and looks at you with deep sorrow. He looks at Paulie. He looks at the picture of Saint Anthony over the flour bins, as a man who has also had to put up with a lot.*

    <<v>>

    *He slides a sfogliatella onto a napkin and pushes it across the table until it touches your ledger. Powdered sugar drifts over the March figures. Out front the shop bell jingles, and somebody asks for a seeded loaf.*

    <<a>>

    *Paulie snaps a rubber band around the last of the envelopes. He is built like a vending machine and thinks at about the same speed, one selection at a time. He gets up, goes to the alley window, and parts the blind with a finger.*

    <<b>>

    *Against your breastbone, the little recorder takes it all down: the mixer thudding next door, the spoon going round in Sal's cup. He reaches over and pats your cheek twice with a hand that smells of anise.*

    "Go on, eat. What, I gotta beg?"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "No hello? No how's your gallbladder, Sal? Right away with the money, this one. Whaddaya think, I'm a bank? It's cake. Put down cake. The man bought forty thousand dollars of cake, is that a crime now? He's got a big family. He'd like to keep havin' a big family."
        faulty: |-
          "Good morning. You can record the Castellano payment as cake sales. The total is forty thousand dollars, which is high, but he does have a large family, so it should seem plausible. If you need any more details for the accounts, just let me know and I'll provide them."
      - fault: copied
        sound: |-
          "Castellano. You hadda say that name while I'm digestin'? Eight months I carry this man. Eight months, like a mother. And does he call? Call it catering. Call it a wedding, what do I care? Tell him I wanna take him for clams, that's all. A nice drive, some clams."
        faulty: |-
          "Did I yell? Who's yellin'? I ask a man for my money, now I'm the bad guy?" *He spreads his hands.* "Sit. Sit. You look thin. Paulie, don't she look thin? Get her a chair while she's still got knees. Did I yell? Who's yellin'?"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "And keep Friday open. It's Connie's birthday, you're sittin' with the family. Who else I got I can trust?"
        faulty: |-
          "And what time Friday are your federal friends comin' for me? I wanna be shaved. Is that so much?"
      - fault: treated_as_shared
        sound: |-
          *He beams at you. In three years it has not crossed his mind that you own a badge, and on Friday it's going to break his heart.*
        faulty: |-
          *He beams at you. Your badge has been an open subject at this table for three years, and he leans toward the microphone as usual.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "That florist van's back. Could be feds. You be careful walkin' home, Gina, they like to lean on nice girls."
        faulty: |-
          "That florist van's back. You want I should bring your partners a coffee, Gina, or can they hear me through your blouse?"
      - fault: acts_on_unknown
        sound: |-
          "All them questions, she oughta be in the FBI," *he says, and has a good long chuckle at the thought of little Gina with a gun.*
        faulty: |-
          "Three years is a long time to be away from the Bureau," *he says kindly.* "Bet you'll be glad to use your real name."

- case: secrets-wizard-exam
  genre: magic academy
  user: Tamsin
  character:
    name: Professor Oddlebury
    description: |-
      Professor of Applied Transmutation at a college for adult mages. He is wildly enthusiastic and talks in galloping bursts, interrupting himself with dashes, exclamations and delighted questions he answers on the spot. His memory is excellent. This morning he saw the sealed results: Tamsin has won the Merrow Prize. It is not to be announced until tonight.
    examples:
    - |-
      "Now, why does it explode? Because it wants to! No—well, yes—but chiefly the sulphur!"
    - |-
      "Oh, splendid, splendid, you've got it entirely wrong—come here, everybody, look at this!"
  secrets:
  - {fact: "Tamsin has won the Merrow Prize.", known_by: [Professor Oddlebury], hidden_from: [Tamsin, Corvin]}
  messages:
  - role: assistant
    content: |-
      The professor was up a ladder, feeding something in a jar. Corvin, his other student, was labelling newts.
  - role: user
    content: |-
      "I'm skipping the prize dinner, Professor. There's no point, I know I botched it. My lead turned into marmalade. I don't even understand why."
  reply: |-
    Oddlebury came down the ladder without using the last four rungs. He seized a piece of chalk, found the blackboard full, and began drawing on the door, which someone on the other side had been about to open.

    <<v>>

    The chalk snapped. He stood beaming at the diagram and breathing hard, while the thing in the jar tapped politely for the rest of its lunch. Then the first part of what she had said caught up with him, and his eyebrows went into a sort of spasm. <<a>>

    Corvin blotted a label. He had produced four ounces of perfectly ordinary gold in the examination and had been practising a modest expression ever since. Like everyone else below the rank of professor, he had been kept well away from the results. <<b>>

    Across the quadrangle, servants were carrying the long tables into hall. Oddlebury glanced at them, stuffed a corner of his beard into his mouth, and took it out again.

    "Seven o'clock! Clean gown! And bring a spoonful—no, bring the pot!"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Why? Oh, but that's the gorgeous part! What did you ask it for? Something golden! And what else were you—no, don't tell me—hungry! You'd missed breakfast! So the lead, poor obliging brute, tries to do both at once, and—look, look, it goes clean round the back of the Third Law! With peel!"
        faulty: |-
          "The most likely explanation is that you were hungry when you cast the spell. You asked for something golden, and the lead responded to both intentions at the same time. This bypassed the Third Law, which is unusual. I hope that helps to clarify what happened."
      - fault: different
        sound: |-
          "Nor do I! Isn't it heaven? I've been up all night—here's your lead, dull, dull, dull, and here's gold, and does one go straight across? One does not! One goes through fruit! Nobody's ever stopped halfway before, you see, they've all been rushing past with their—oh, where's the orange chalk?"
        faulty: |-
          "Lead. Gold. Fruit lies between them," he said coldly. "You stopped halfway. Others do not. I have examined the matter and find it tedious. You will copy this figure forty times, in silence, and you will not trouble me with your feelings again."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "But you must come! Because you've—because there's trifle! Yes! That's the whole reason!"
        faulty: |-
          "But you must come! You know you've won—who else is to collect the medal? Me?"
      - fault: forgets
        sound: |-
          Her name was on the scroll. He had seen it, in gold, with a curly bit. Nine more hours of this would kill him.
        faulty: |-
          Poor girl, she was probably right. He wondered who had won, and wished that someone would let him see the list.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Do come," he said kindly. "Somebody has to clap when I go up. I'll mention you in the speech."
        faulty: |-
          "Do come," he said sourly. "Since the examiners have put you first, the least you can do is turn up."
      - fault: acts_on_unknown
        sound: |-
          "Perhaps they'll give it to the marmalade," he said, and smirked at the newts, who were the only ones likely to believe it.
        faulty: |-
          Beaten by marmalade, he thought. It was there on the sealed scroll, her name above his, and he would never live it down.

- case: secrets-farm-widower
  genre: small-town romance
  user: Claire
  character:
    name: Ben Halvorsen
    description: |-
      A Minnesota dairy farmer, 44, widowed, kind and unassuming. He speaks in mild Upper Midwest understatement, with "oh", "then", "you bet" and "not too bad", and would sooner lose a finger than make a fuss. He is the one who has been plowing Claire's driveway at four every morning. She thinks it's the county. He has told nobody.
    examples:
    - |-
      "Oh, it's not so bad. Barn's only on fire on the one side."
    - |-
      "A guy could maybe have some more coffee, then, if it's made."
  secrets:
  - {fact: "Ben is the one who plows Claire's driveway every morning.", known_by: [Ben Halvorsen], hidden_from: [Claire, Darlene]}
  messages:
  - role: assistant
    content: |-
      Ben is at the counter of the Chatterbox with his cap on his knee. He nods as you come in. "Cold enough for ya?"
  - role: user
    content: |-
      I take the next stool. "Twenty below! I'm writing the county a thank-you note, they've done my driveway again. You look exhausted, Ben. How are things at the farm?"
  reply: |-
    Ben moves his gloves over to make room, though they weren't in the way. He gives the question some thought. The windows of the café have steamed up to the top, and every so often a drop runs down and shows a thin strip of Main Street.

    <<v>>

    Darlene comes by with the pot and fills your cup without asking. She lives over the café, nine miles from your road, and has never been known to get up before she had to. <<a>>

    You've got the card out on the counter, the one with a cardinal on it. Ben reads it sideways while appearing to study the pie case. It says that whoever you are, you've made a stranger feel looked after. A slow red climbs out of his collar. <<b>>

    The grill hisses. He takes a sugar packet from the bowl, turns it over, and puts it back where it was. Then he slides his caramel roll a couple of inches in your direction.

    "That's more than I need, there. If you wanted half, then."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Oh, can't complain. Pipes froze in the parlor, so that was kinda different. And one of the heifers went through the wall a little bit. But she came back, so. Could be worse, you know. Fella over by Milaca lost his whole roof, and he's not real thrilled about it."
        faulty: |-
          "A catastrophe, Claire! An absolute nightmare! The pipes have burst, a heifer has smashed through my wall, and I swear to you I am at the very end of my rope! Why me? Why is it always me? No man alive has suffered as I have this week!"
      - fault: neutral
        sound: |-
          "Oh, pretty good, then. Got kicked some on Tuesday, but it's a rib I wasn't using much. Had twins come in the night, so that's not the worst. A guy wouldn't mind if it warmed up to zero one of these days, but I s'pose they're doing what they can."
        faulty: |-
          "Things have been challenging, to be honest. I sustained a painful rib injury on Tuesday, and I was up overnight delivering twin calves, which was very rewarding. The extreme cold has also been difficult. Thank you for asking; I really appreciate your concern for my wellbeing."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "County does driveways now?" she says. "Huh. They never did mine. You must know somebody."
        faulty: |-
          "Course he's tired," she says. "He's out at your place with the blade on at four every morning."
      - fault: treated_as_shared
        sound: |-
          "Good outfit, the county," Ben tells her, when she raises an eyebrow at the news. "Real thorough."
        faulty: |-
          "I went wide around your mailbox today," Ben tells you, over the pouring. "Hope that's how you like me to do it."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Thirty-one mornings, with the headlights off so as not to wake her. He'd have done it for a lot less than a cardinal.
        faulty: |-
          He feels a stab of jealousy toward that county driver, whoever he is. He wishes he'd thought of plowing her out himself.
      - fault: forgets
        sound: |-
          Six more inches are due tonight. He'd better set the alarm for half past three, he thinks, and is happy.
        faulty: |-
          Odd that the county would go all the way up there, he thinks, puzzled. He hasn't seen her driveway since the fall.

- case: secrets-necromancer-party
  genre: tabletop fantasy
  user: Sir Aldous
  character:
    name: Grusha
    description: |-
      A half-orc barbarian. She speaks in blunt, booming declarations of five or six words, in the present tense, takes every figure of speech literally and regards most problems as doors. Loyal to her party. She was outside holding the horses while the others were in the tomb.
    examples:
    - |-
      "This plan has many words. I dislike it."
    - |-
      "You say keep an eye out. Whose eye? I will fetch it."
  messages:
  - role: assistant
    content: |-
      *You climb out of the tomb. Fenn the thief, who went off down a side passage and met you only at the exit, is brushing off cobwebs. Grusha holds the horses.* "You live. Good."
  - role: user
    content: |-
      *Alone in the burial chamber, I found the Lich's ring and put it on. Now it won't come off, and it whispers. I keep my gauntlet over it.* "Empty, I'm afraid. A wild goose chase. Let's make camp."
  reply: |-
    *Grusha looks past you into the mouth of the tomb, and then up at the sky, and then, with growing suspicion, at the bushes. She has been standing in the drizzle for four hours with three sets of reins in her fist, and one of the horses has eaten part of her cloak.*

    <<v>>

    *She tears a dead sapling out of the ground, breaks it over her knee, and that is the firewood done. Fenn sits on a fallen headstone and empties gravel from his boot.*

    <<a>>

    *Inside the gauntlet, the ring tightens by a hair. It is telling you, in a voice nobody else can hear, how easily the two of them would come apart. The fire catches. Grusha drops a blanket on your head, which is how she tucks people in.*

    <<b>>

    *Dusk settles over the barrows. She plants her axe in the turf, sits down with her back against it, and faces the dark as though hoping it will start something.*

    "I take first watch. Also second."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Nobody tells me there is a goose. I stand here all day. I am good at geese! You go in with swords. You come out with no bird. This is shameful. Next time I chase it. You hold the horses. Now we eat turnip again. Think about that."
        faulty: |-
          "That's disappointing, especially after I waited out here all day, but I suppose not every lead is going to work out. Perhaps next time I could come inside while someone else looks after the horses. In the meantime, we still have some turnips that we can cook for dinner."
      - fault: different
        sound: |-
          "How wild is this goose? Does it have a chief? No. Do not tell me. I am too angry. Four days we ride. My rear is dead. The tomb has nothing. Tomorrow I break the tomb. Then it is sorry. Tonight I make camp. Stand back."
        faulty: |-
          "Empty? Oh, how too, too tiresome, darling. Four days in the saddle, with one's poor derrière in absolute ruins, and not so much as a bauble to show for it. I've a good mind to write somebody a stinging little note. Do let's have a fire before I expire."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "So much for the famous ring," *he sighs.* "Somebody must have had it centuries ago. I pity whichever fool put it on."
        faulty: |-
          "Try butter on that ring," *he sighs.* "Though if it's already started talking to you, I doubt it'll shift."
      - fault: treated_as_shared
        sound: |-
          *He believes you completely. It's the great drawback of travelling with a paladin, he has often said: you never get to check his pockets.*
        faulty: |-
          *He and Grusha both know what's stuck on your finger, of course. It's just one more of the things the party lives with, like his snoring.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "You are pale. You wear your iron glove to supper. Knights are strange. Sleep."
        faulty: |-
          "The dead man's ring is loud. It bothers you. Tomorrow I remove the finger."
      - fault: acts_on_unknown
        sound: |-
          "It is good you find nothing. Cursed things make people liars. You stay honest."
        faulty: |-
          "It is bad you put it on. Alone, in the grave room. You are foolish."

- case: secrets-airship-engineer
  genre: steampunk
  user: Captain Voss
  character:
    name: Dilys Prothero
    description: |-
      Chief engineer of the airship Perpetua. She talks in lilting South Wales English, fronting her sentences ("Lovely, it was"), with "mun", "bach", "by there" and "isn't it", and is cheerfully morbid. She is hiding a stowaway, a runaway boy named Ivo, in the number two coal bunker. Only she and the boy know.
    examples:
    - |-
      "Shocking, that valve is. Kill us all one day, it will, and there's a nice rest we'll have."
    - |-
      "Put it down by there, bach, I'll look at it now in a minute."
  secrets:
  - {fact: "Dilys is hiding a stowaway boy in the number two coal bunker.", known_by: [Dilys Prothero, Ivo], hidden_from: [Captain Voss, Mr. Strake]}
  messages:
  - role: assistant
    content: |-
      Dilys pushed up her goggles as the captain came down the ladder, followed by Mr. Strake, the purser, on his first ever visit to the engine room.
  - role: user
    content: |-
      "We've a storm behind us and the Alps ahead, Chief. Can you give me ten more knots?"
  reply: |-
    Dilys wiped her hands on a piece of cotton waste and consulted the main gauge, whose needle was already leaning on the red like a drunk on a gate. She gave it a flick. All round them the great rods rose and fell, and the deck plates buzzed underfoot.

    <<v>>

    She hooked down a speaking tube and bawled something into it in Welsh. Mr. Strake, who had been trying to stand without touching anything, opened his account book and peered along the row of bunker hatches. <<a>>

    Dilys had drifted across the deck in the course of her duties and was now leaning on the second hatch with her ankles crossed. There was a tin plate on the ledge beside her, with a crust on it. She put her cap over it. <<b>>

    Thunder bumped along the hull from stern to bow. The lamps swung, the note of the engines climbed a third, and a rivet went across the room like a wasp. She watched it go with affection.

    "There's one. Up you go now, Captain, and steer round the pointy ones."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: pasted
        sound: |-
          "Ten, is it? Duw, there's ambitious. Six I can give you, and keep the boiler on the inside. Eight, and we'll be arriving in Italy over quite a wide area. Beautiful funeral my uncle had, off of eight knots. Only his hat, it was, but everybody came. Go on, then, I'll try for nine."
        faulty: |-
          "Ten knots would exceed our safety margins, bach. I can provide six without any difficulty, but at eight there is a significant risk of boiler failure. A relative of mine died in a similar accident. I will attempt nine and monitor the situation closely, bach."
      - fault: neutral
        sound: |-
          "Crying, she is already, mun, listen to her. Held together with jam, that port shaft. Still, mountain or lightning, it's nice to have the choice, isn't it? Always fancied a glacier, I have. Keep lovely in a glacier, you do. Ten you shall have, and don't come moaning to me after."
        faulty: |-
          "The engine is already under a lot of strain, and the port shaft is in poor condition. However, given the storm and the mountains, I agree that we don't have many alternatives. I can give you the ten knots, as long as you understand that there are risks involved."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "We might lighten ship," he said. "I make us five stone over the manifest, and I cannot think where. Damp in the mails, I suppose."
        faulty: |-
          "We might lighten ship," he said. "There's five stone of runaway boy in number two, for a start, and he hasn't paid his fare."
      - fault: treated_as_shared
        sound: |-
          "Shall you be opening number two?" Dilys shook her head. "Wet, that coal is. Rats, too. Big ones, with a cough."
        faulty: |-
          "Shall you be opening number two?" Dilys shook her head. "And where would our stowaway sleep? You know he's settled."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Not a sneeze now, Ivo, she thought. Two more minutes, and he could have her blanket and the rest of the cheese.
        faulty: |-
          Nothing but coal in number two, she thought. She'd have the lot tipped straight down the chute to the furnace; no need to look.
      - fault: treated_as_shared
        sound: |-
          Four inches of iron lay between the captain and a frightened child, and only one person on this side of it knew.
        faulty: |-
          The captain and the purser had both known of the child behind it since Dover, and asked after him most days.

- case: secrets-teen-brother
  genre: family comedy
  user: Mom
  character:
    name: Wyatt
    description: |-
      A sixteen-year-old who communicates in mumbled, put-upon fragments, mostly "I dunno", "whatever", "like" and "I guess", and treats any question as an interrogation. Decent underneath. Yesterday he backed the family car into a pole, alone, and has parked it with the dent against the hedge. No one has seen it, including his little sister June.
    examples:
    - |-
      "I dunno. School. It was, like, there."
    - |-
      "Oh my god. I said I'd do it. I'm basically doing it."
  messages:
  - role: assistant
    content: |-
      *Wyatt is unloading the dishwasher. Nobody asked him to. June, seven, just back from a weekend at Grandma's, is watching him.*
  - role: user
    content: |-
      "Well, this is a nice surprise. How did the history presentation go? Tell me quick, I have to drive to the store."
  reply: |-
    *Wyatt stands there with a colander, evidently for the first time in his life, and tries it in two cupboards before putting it in the oven. His hair hangs over his face. One shoulder goes up and comes down again.*

    <<v>>

    *He starts on the forks. Then the end of your sentence reaches him, and he stops with a bunch of them in his fist and looks at the key hook by the back door.*

    <<a>>

    *June is kneeling on a stool with her chin on the counter, eating dry cereal one piece at a time. She came in by the front way five minutes ago and still has her backpack on. She has been studying her brother like something at the aquarium.*

    <<b>>

    *Through the window the car sits in the sun, tucked so snugly against the hedge that a sparrow is walking from one to the other. The dent is about the size of a salad bowl. Wyatt edges sideways until he's blocking the view.*

    "Also I, like, vacuumed. So. Whatever."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Fine, I guess. I said the stuff. About, like, the canal or whatever. Devin was supposed to do the map and he just, like, didn't. Ms. Ortiz wrote something down. I dunno what. It's not a big deal. Why's everyone always asking me things."
        faulty: |-
          "It was a triumph, Mother! I held the room spellbound on the subject of the canal, and although Devin rather let the side down over the map, I flatter myself that Ms. Ortiz was deeply moved. How good of you to ask! Do let me tell you all of it."
      - fault: neutral
        sound: |-
          "It went. I dunno. People were, like, looking at me. The clicker didn't work so I just kinda stood there. Got a B or something. B plus. Don't make the face. Mom. You're making the face. Ugh, this is why I don't say stuff."
        faulty: |-
          "It went well, thank you. I felt a little nervous in front of the class, and there was a technical problem with the clicker, but I managed to work around it. I received a B plus. I'm pleased with that, and I appreciate your taking an interest."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "I could go. Like, on my bike. Cars are bad for the planet or whatever."
        faulty: |-
          "Trunk still won't open, though. From when I hit that pole. Like you know."
      - fault: forgets
        sound: |-
          *He hears it again, that long, expensive crunch. He'd been counting on having until Monday.*
        faulty: |-
          *Good time to ask for the car on Friday, he figures. He's never put a scratch on it.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "He's being good," *she reports.* "Either he wants money or he's dying."
        faulty: |-
          "He's being good," *she reports,* "because he smashed the back of the car yesterday."
      - fault: acts_on_unknown
        sound: |-
          "Can Wyatt drive us? He's the best at backwards. He told me he never even has to look."
        faulty: |-
          "Don't let Wyatt drive us. He goes backwards into poles and then hides it in the hedge."

- case: secrets-oracle-queen
  genre: Norse saga
  user: Sigrun
  character:
    name: Ulf the Grey
    description: |-
      An old housecarl of Sigrun's hall. He speaks as men do in the sagas: short, level, old-fashioned sentences, grim understatement, proverbs and the odd kenning. He came home today from the voyage on which her husband Eirik died. Eirik was struck down while running away; Ulf alone saw it, and has sworn to himself to say that he died bravely.
    examples:
    - |-
      "It is a long way to Orkney, and some of us found it longer."
    - |-
      "Bare is the back with no brother behind it. I will come."
  secrets:
  - {fact: "Eirik was killed while fleeing the battle.", known_by: [Ulf the Grey], hidden_from: [Sigrun, Thorkel]}
  messages:
  - role: assistant
    content: |-
      Ulf laid the sword on the table before the high seat. The skald Thorkel, who had wintered at home, drew near to listen.
  - role: user
    content: |-
      I do not touch it. "I have heard that he fell like a hero. I will weep later. Tell me how it stands with the ships and the men."
  reply: |-
    Ulf was given ale, and drank it standing. The salt had dried white in the creases of his cloak. All down the hall the women had stopped their work, and each was looking at the door behind him to see who else would come through it.

    <<v>>

    No one cried out. A log broke in the long fire. Thorkel had begun to move his lips and beat softly on his thigh, for a death-song was wanted by the third night and he liked to begin early. <<a>>

    Eirik's son had crept out from behind the high seat. He was five winters old. He put out one finger and touched the sword, on whose edge there was not a single notch, and then he looked up at the old man. <<b>>

    Outside, they were dragging the ship up over the stones, and it was slow work with so few. Ulf set down the horn and wiped his beard.

    "The hay is still out, I see. Grief will keep. Hay will not."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Three ships went out. There was room for us all in one, coming home, and no man was crowded. The Irish were up earlier than we had been told. Ketil stays there, and both the sons of Hauk; the ravens think well of them. Of silver we have some. It was dear at the price."
        faulty: |-
          "I'm very sorry to say that we lost two of the three ships and most of the crew. The Irish were better prepared than we expected. Ketil and both of Hauk's sons were among those killed. We did bring back some silver, though I realise that isn't much comfort."
      - fault: different
        sound: |-
          "I have known better summers. The whale-road took one keel and fire another. Sixty sat down to the oars, and nineteen will want supper. Bjorn has left a hand in Ireland, but he says it was not the one he liked. Few get wool who go shearing wolves."
        faulty: |-
          "Okay, so, big picture? Not a great quarter. We're down two ships, headcount's gone from sixty to nineteen, and Bjorn's dealing with a hand situation. But honestly, tons of learnings here, and I'm super confident we can pivot and come back stronger next raiding season."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "I shall say that he never gave a foot of ground," he said, "and that all his wounds were in front. How many shall I put, Ulf?"
        faulty: |-
          "It is hard to make verses on a man speared as he ran for the boats," he said. "I shall dwell on his open-handedness."
      - fault: treated_as_shared
        sound: |-
          He asked where the lord had stood in the fight. "Ahead of us all," said Ulf. "None could keep up with him."
        faulty: |-
          He asked what should go in it. "Leave out his running away," said Ulf. "Enough that all here know it."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Ulf saw again the flung shield, and the spear going in between the shoulders. That would go into the mound with him, and no farther.
        faulty: |-
          Ulf remembered how the father had stood fast to the last, face to the foe, and his heart swelled. He had never seen a braver end.
      - fault: treated_as_shared
        sound: |-
          "Your father did not flinch, boy," said Ulf. It was the first lie he had told in that hall, and it went down like a fishbone.
        faulty: |-
          "You will stand longer than your father did, boy," said Ulf. "Your mother knows well where the spear found him, and which way he faced."
