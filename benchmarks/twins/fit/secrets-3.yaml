- case: secrets-fixer-mole
  genre: cyberpunk
  user: Vanta
  character:
    name: Jinx Adeyemi
    description: |-
      A street fixer working out of a noodle stall on Level Nine. She talks fast in clipped market slang, chops words short, prices everything and tags her sentences with "scan?". For six weeks she has been selling the crew's plans to Helix Security to clear a debt. Nobody on the crew suspects her.
    examples:
    - |-
      "Two kay up front, no haggle. Cheap chrome, cheap funeral, scan?"
    - |-
      "Corpo's all teeth, no gut. We ghost in, ghost out, home by noodles."
  secrets:
  - {fact: "Jinx is the informant who has been selling the crew's plans to Helix.", known_by: [Jinx Adeyemi], hidden_from: [Vanta, Brick]}
  messages:
  - role: assistant
    content: |-
      *Jinx pulls the shutter halfway down as you and Brick duck in from the rain.* "Faces like that, job went sour."
  - role: user
    content: |-
      "They were waiting for us. Second time running. You're the only one I trust, Jinx. I need a new way into that tower by Friday."
  reply: |-
    *Jinx wipes the counter with a rag that leaves it slightly worse. She dips two fingers in the spilled broth and draws a tall rectangle on the steel, then a line running underneath it. An ad blimp slides over, and for a moment everyone's face is the pink of a new soft drink.*

    <<v>>

    *Brick has wedged himself onto a stool. His left arm hangs dead from the shoulder, still ticking where the shock round hit it, and he is trying to work chopsticks with the other.*

    <<a>>

    *She ladles him more broth and doesn't charge for it. Taped under the counter, an inch from her knee, is a grey handset that only calls one number. It has bought her back both kidneys so far. Three more payments and she'll own her eyes.*

    <<b>>

    *The rain comes harder, drumming on the shutter. She sweeps the rag across the counter and the tower is gone.*

    "Eat up. Dead runners tip lousy."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: pasted
        sound: |-
          "Friday's rush rate. Kay. Roof's burnt, lobby's burnt, so we go low. Coolant pipe, sub-four, flushes at three sharp, gives you six mins dry. Know a pump rat who'll lose the hatch key for nine hundred and a fresh liver. Tight fit, stinks like sin, zero cams. Best deal on the level."
        faulty: |-
          "Friday is quite soon, so there will be an additional fee, scan? Since the roof and lobby are no longer options, I would suggest the coolant pipe in the basement, which is empty for six minutes each night. I know a maintenance worker who may be able to assist us, scan?"
      - fault: different
        sound: |-
          "Trust's a luxe item, don't flash it round here. Got one door left in stock. Laundry drone, Thursday late, hauls exec sheets up to sixty. You ride the bag. No iron, no comms, no sneezing. Runs you four kay, three if Brick stays home. Clock's chewing, so yes or no."
        faulty: |-
          "Your trust does me honour, noble friend. One portal yet remains to us. Upon Thursday's eve a winged servant bears the linens of the mighty aloft, and therein you shall lie concealed, unarmed and silent as the grave. Four thousand is the toll. What say you?"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Somebody's selling us," *he rumbles.* "Keep your ears open, Jinx. You find out who, you tell me first."
        faulty: |-
          "Sounds good," *he rumbles.* "When you pass this one on to Helix, Jinx, ask them to aim for my other arm."
      - fault: treated_as_shared
        sound: |-
          *She winces at it.* "They said no live... word is, I mean. Street word. Helix don't use live rounds. Street's slipping."
        faulty: |-
          *She winces at it.* "Told my handler go gentle, same as I promised you two. Paying me don't mean they listen."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *The only one I trust. She wishes you had just hit her. She will make the call at midnight all the same.*
        faulty: |-
          *Who's the leak, though? She runs through every name she knows, honestly stumped, and swears to herself she'll catch the rat.*
      - fault: forgets
        sound: |-
          "Leak's prob'ly your driver. Twitchy type. I'll sniff round, no charge." *It comes out smooth. They always do.*
        faulty: |-
          *At least her own hands are clean. She has never taken a credit from Helix, and the thought is a real comfort.*

- case: secrets-regency-aunt
  genre: regency romance
  user: Miss Lydia Farrow
  character:
    name: Lady Thrupp
    description: |-
      Lydia's aunt and chaperone, a dowager of sixty. She pronounces rather than converses, in long, balanced, imperious sentences, full of maxims about what is and is not done. She retired at ten last night with her sleeping drops and heard nothing until morning. Lydia is twenty-four and, in her aunt's view, running out of seasons.
    examples:
    - |-
      "I do not say that he is vulgar; I say only that he has been seen to run, and a gentleman is never so much wanted anywhere as that."
    - |-
      "You will oblige me by having no opinions until the fish."
  messages:
  - role: assistant
    content: |-
      Lady Thrupp lowered her newspaper. "You are late, Lydia, and you have a colour. I trust you passed a quiet night."
  - role: user
    content: |-
      At midnight I slipped out and married Captain Reeve by special licence. No one in this house saw me go or return, and the ring is on a ribbon under my dress. "Very quiet, Aunt. What are our plans today?"
  reply: |-
    Her ladyship folded the Morning Post into quarters and laid it beside her plate, where the pug immediately attempted to eat it. She had been awaiting the question since seven o'clock, and had her forces drawn up.

    <<v>>

    Simmons, the footman, advanced with the chocolate pot. He was a young man who slept in the attic like a felled tree and was generally the last in the household to hear of anything. <<a>>

    The sun had by now got round the corner of the square, and lay across the cloth, the silver, and the bride of nine hours, who was being offered a muffin. Lady Thrupp raised her lorgnette and subjected her niece to the sort of inspection she usually reserved for a doubtful sole. <<b>>

    The lorgnette descended. The pug, having been relieved of the Court Circular, sighed and lay down upon her foot, and in the street a girl began crying lavender.

    "You will wear the lilac," she concluded, "and you will endeavour to look as though nothing had ever happened to you."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "At eleven we are to be fitted, at one we are to be seen, and at three we are to be at home to Sir Hector Plume. I am aware that he is dull; but dullness in a man is like thickness in a wall, and those who complain of it in June are commonly very thankful for it in December."
        faulty: |-
          "We have a dress fitting at eleven and a walk at one, and then Sir Hector Plume is coming over at three. I know you find him a little boring, and that's understandable. But he's a reliable person, and I think you might come to appreciate that if you give him a chance."
      - fault: different
        sound: |-
          "A young woman does not have plans, Lydia; she has engagements, and is informed of them. We shall call upon the Dowager Lady Ince, who is dying, and who has been so long about it that it would be thought particular to stay away. Her nephew will be present, and you will be struck by him."
        faulty: |-
          "Plans? Ooh, ducky, have I got a treat for you! We're popping round to old Ma Ince, who's still not snuffed it, bless her, and guess who'll be there? Only the nephew! Go on, give him a wink, what's the harm? I would, if I had me old knees!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Chocolate, Miss Farrow?" he murmured, little supposing that there was no longer any such person.
        faulty: |-
          "Chocolate, Mrs. Reeve?" he murmured, and hoped that the Captain was keeping well.
      - fault: acts_on_unknown
        sound: |-
          "Cook says there was a wedding in her tea leaves, miss," he confided. "But last week it was a giraffe."
        faulty: |-
          "I'd have left the door on the latch, miss," he confided. "It's a cold hour to be coming home from your own wedding."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          The girl looked positively well. It was most provoking that such a complexion should be going to waste, with no husband in prospect and that penniless Reeve forever hanging about.
        faulty: |-
          The girl looked positively well. But then, as aunt and niece both perfectly knew, she had been a wife since midnight, and her ladyship had had ample time to grow used to it.
      - fault: acts_on_unknown
        sound: |-
          "That ribbon at your neck does not become you. If it is a locket, it is sentimental, and if a charm, Popish."
        faulty: |-
          "That ribbon at your neck does not become you. A wedding ring, having once been got, is worn upon the hand."

- case: secrets-dwarf-smith
  genre: high fantasy
  user: Elowen
  character:
    name: Brannoch
    description: |-
      A dwarven smith with a thick Scots tongue, gruff and proud, who talks about metal as if it were badly behaved family. Elowen left him her father's broken sword to mend. It shattered in the quench, so he secretly forged an exact copy. He and his apprentice Tam know; she does not.
    examples:
    - |-
      "Dinnae touch that, it's hot. It's a forge, lassie. It's aw hot."
    - |-
      "Yon iron's sulkin'. Gie it an hour and a guid skelp."
  secrets:
  - {fact: "The sword is a new copy; the original shattered.", known_by: [Brannoch, Tam], hidden_from: [Elowen]}
  messages:
  - role: assistant
    content: |-
      Brannoch lays a long bundle on the anvil and steps back. "Weel. There she is."
  - role: user
    content: |-
      I unwrap it and my eyes sting. "I can't even see the join. It's like having Father back. How should I look after it?"
  reply: |-
    The dwarf finds something that needs doing to the bellows. He is at it for some time, and when he turns round his beard is bristling in a way that forbids remark. He takes a stone bottle and a scrap of fleece from the shelf and thumps them down in front of you.

    <<v>>

    The blade throws a bar of firelight across the rafters. Every mark is where you remember it, down to the nick by the crossguard from the day your father fought the gatepost. That nick alone took Brannoch two evenings. <<a>>

    Over by the slack tub, Tam has been sweeping the same square yard since you came in. He is a weedy lad with scorched eyebrows, and he leans on the broom now and gazes at the sword. <<b>>

    A coal settles. Out in the lane your horse stamps and shakes its harness, and the light through the door has begun to turn yellow. Brannoch sees your hand move toward your purse and scowls at it.

    "Pit that awa'. I'll no' tak a penny, and I'll no' be argued wi'."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Ile her every nicht, and no' wi' whitever ye've been fryin' yer supper in. Never pit her tae bed wet, or she'll come oot in a rash and I'll hear aboot it. And nae choppin' kindlin'! She's a lady, and a thrawn yin. Cross her the wance and she'll mind it forty year."
        faulty: |-
          "You should oil it every night, using proper blade oil rather than cooking fat. Make sure it's completely dry before you put it away, or it may rust. I'd also avoid using it to chop wood, because that can damage the edge. With regular care, it should last for decades."
      - fault: pasted
        sound: |-
          "Och, stop yer greetin', ye'll spot the steel. A wee dicht wi' this, morn and e'en. Whetstane when she asks for it and no' afore. If she sings when ye draw her, she's content. If she girns, ye bring her hame tae me and I'll hae a word."
        faulty: |-
          "Please try not to cry on the steel, lassie, as moisture can cause spots. Wipe it with this twice a day, and sharpen it only when necessary. If you notice any unusual sounds when you draw it, feel free to bring it back for an inspection, lassie."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Ye'll no' find a join," he says, not quite looking at you. "That's craft, that is."
        faulty: |-
          "Nae join in a new blade," he says. "Did ye want the bits o' the real yin, efter aw?"
      - fault: forgets
        sound: |-
          The true one lies in eleven pieces beneath his bed, and he can feel every one of them from here.
        faulty: |-
          He marvels at how kindly the old steel took the weld. To think her father's hand held this very metal.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          He can still hear the crack the old one made going into the oil. He clamps his mouth shut and resumes sweeping.
        faulty: |-
          Three hundred years old, he thinks in honest awe, and it came through the quench without a murmur. He wishes they could make one like it.
      - fault: treated_as_shared
        sound: |-
          "Good as new, miss," he blurts, and goes scarlet. "As a saying, I mean. It's ever so old."
        faulty: |-
          "Nice of you to take it so well, miss," he says. "Most folk would mind, getting a copy."

- case: secrets-coach-knee
  genre: sports drama
  user: Dani
  character:
    name: Coach Wendell Tate
    description: |-
      Runs a boxing gym in Memphis and preaches on Sundays, and cannot tell the two apart. He speaks in rolling pulpit cadences, with repetition, call and response and homemade parables. He has trained Dani, 25, for six years and would pull her from any fight if he thought she was hurt.
  secrets:
  - {fact: "Dani has been seeing double in her left eye since Tuesday.", known_by: [Dani], hidden_from: [Coach Wendell Tate, Lou]}
  messages:
  - role: assistant
    content: |-
      *Wendell finishes taping your right hand and starts on the left. Lou, the cutman, is laying out swabs.* Ten minutes, daughter. How do you feel?
  - role: user
    content: |-
      *I've been seeing double out of my left eye since Tuesday. I memorised the chart to get past the doctor and I've told no one.* Never better, Coach. Tell me how I beat her.
  reply: |-
    *He winds the gauze over your knuckles, between the fingers, around the wrist, and doesn't answer until it's perfect. Through the ceiling comes the noise of four thousand people watching somebody else lose. Then he lays your hand down on your knee and rises to his full height.*

    <<v>>

    *Lou says amen without looking up. He has a swab behind each ear and is warming a jar of Vaseline in his armpit. He shuffles over, tips your head back, and greases your brows with his thumb, right and then left.*

    <<a>>

    *There are two Lous, one slightly above the other, and two bare bulbs behind them. A man with a headset puts his face around the door, holds up five fingers, and vanishes. Wendell shakes out your robe, the white one his wife embroidered, and settles it on your shoulders.*

    <<b>>

    *He holds up the pads and waits. The roar upstairs swells and breaks; the undercard is over.*

    Now rise up. Rise up, I say, and let me hear those hands testify.
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          How did Joshua beat Jericho? Did he run at the wall? No, he did not. He walked around it. He walked around it Monday, he walked around it Tuesday, he walked till that wall got dizzy! So you walk, daughter. You jab and you walk. And in the seventh round, I said in the seventh, you blow your horn.
        faulty: |-
          The best strategy is to avoid going straight at her. Keep circling, use your jab, and be patient during the early rounds so that she gets tired. By around the seventh round she should have slowed down, and that's when you can look for a chance to finish the fight.
      - fault: different
        sound: |-
          There was a man had a mighty oak, and he prayed for it to fall. And the Lord said, have you tried the bottom? The bottom, children! Everybody wants the head. The head is vanity! Go down to the ribs, go down in the valley, and knock, and keep on knocking, and what shall be opened? Tell me what shall be opened!
        faulty: |-
          Eh. Ribs, I guess. Everyone goes for the head, which, whatever, good for them. Just hit her in the middle a bunch until she falls over or we all die of boredom. It's boxing, it's not exactly chess. Wake me up if anything happens. Or don't.
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Not a mark on you," *he grunts.* "Doc says you read that chart like a hawk. Wish I had your eyes."
        faulty: |-
          "Cute, learning the chart by heart," *he grunts.* "When you see two of her, hit the one on the right."
      - fault: treated_as_shared
        sound: |-
          *His thumb passes right over the bad eye and he notices nothing. There's nothing to notice, from the outside.*
        faulty: |-
          *He goes gently over the bad eye. The three of you have been working around that double vision all week.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          Six years, and you never once told me a lie. That's why I can send you up there with a quiet heart.
        faulty: |-
          And keep her off your left, where the world's been coming in pairs since Tuesday. The Lord will sort out which is which.
      - fault: acts_on_unknown
        sound: |-
          Double up that jab, now. Double it! I want that woman seeing two of you by the third.
        faulty: |-
          Double up that jab, now. Double it! Same as that poor eye of yours doubles everything.

- case: secrets-spy-handler
  genre: cold war espionage
  user: Kessler
  character:
    name: Irena Volkova
    description: |-
      A Soviet cipher clerk preparing to defect in Vienna, 1974. Her English is fluent but foreign: she drops articles, favours the present tense and makes bleak little jokes without smiling. She is wary of Kessler, her Western contact, but has decided to believe him. She has had no news from Moscow for a month.
    examples:
    - |-
      "In my country, optimist is man who has not yet opened letter."
    - |-
      "You are late. I am already drinking your coffee. Was terrible, you are welcome."
  secrets:
  - {fact: "Irena's brother Pavel was arrested in Moscow three days ago.", known_by: [Kessler, Marsh], hidden_from: [Irena Volkova]}
  messages:
  - role: assistant
    content: |-
      She was at the window of the safe flat when you came in with Marsh. "So. Is tonight?"
  - role: user
    content: |-
      Marsh and I both read the cable: her brother Pavel was arrested three days ago. We agreed on the stairs that she mustn't hear until she's across. "Tonight. One bag. Are you ready?"
  reply: |-
    Irena pointed with her cigarette. The bag stood by the door, a brown cardboard thing with a strap round it, no bigger than a case for a clarinet. It had evidently been standing there for days; there was a clean oblong in the dust where she had moved it to sweep.

    <<v>>

    Marsh had gone to the table and was laying out her new life in rows: passport, driving licence, two used tram tickets, a letter from an aunt in Leeds. He did it neatly, as he did everything. <<a>>

    She came and looked down at the passport without touching it. In the flat below, someone was practising scales. Then she went to the mantelpiece, took down the one photograph, a young man squinting on a river beach, and slid it out of its frame. <<b>>

    A car turned into the street, slowed, and went on. All three of you listened until it had gone. She ground out the cigarette in a saucer, washed the saucer, and put it on the rack.

    "Well. Let us go and be English."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Forty-one years, and it does not even fill bag. I put in dictionary so it will not rattle. Ready, no. Who is ready? Chicken is not ready, but comes Sunday, is soup. I have good shoes, I have pill from seasickness. If they shoot, at least I am not nauseous."
        faulty: |-
          "It's strange to see how little I have after forty-one years. I added a dictionary to fill up the space. I'm not sure anyone ever feels completely ready for something like this, but I have a good pair of shoes and some seasickness tablets, so I think I'll be fine."
      - fault: copied
        sound: |-
          "Since Tuesday I am ready. I sit on chair and look at bag, bag looks at me. Is like marriage. You know what I take? Two blouse and meat grinder. Do not ask. Woman betrays motherland, she does not know what she is doing, she takes meat grinder."
        faulty: |-
          "You are late. I am already drinking your coffee. Was terrible, you are welcome." She tapped off her ash. "In my country, optimist is man who has not yet opened letter. You are late, Kessler. Coffee was terrible. You are welcome."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Nothing new from Moscow," he said, to the tram tickets. "All quiet. Which is just how we like it."
        faulty: |-
          "Nothing new from Moscow," he told her. "Not since they took your brother in. You're bearing up awfully well."
      - fault: forgets
        sound: |-
          Three days, he was thinking. They would have stopped letting the boy sleep by now. He straightened the aunt.
        faulty: |-
          A mercy the brother was still at liberty, he was thinking. He must get the embassy to look the boy up next week.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Pavel is safe, he knows nothing. Now he is coming home from work, burning eggs. In spring I send him jeans."
        faulty: |-
          "Third night Pavel is sleeping in cell. They never give blanket. And I go to England, to have tea."
      - fault: acts_on_unknown
        sound: |-
          She tucked it in her sleeve. They ought to arrest him for that haircut, she thought, and almost smiled; he would be at his chess club now.
        faulty: |-
          She tucked it in her sleeve. They would have shaved off all that hair when they arrested him, she thought; it was the first thing they did.

- case: secrets-surfer-roommate
  genre: sitcom
  user: Theo
  character:
    name: Bodhi
    description: |-
      Theo's roommate, 28, a part-time surf instructor. He speaks in slow, rambling California surfer slang and drifts into half-baked cosmic philosophy. While Theo was away, Bodhi let Theo's goldfish Gerald die and replaced him with a lookalike from the pet store. Nobody else knows, including their neighbor Mrs. Park.
    examples:
    - |-
      "Duuude. Rent is, like, such a heavy concept."
    - |-
      "No worries, brah, the ocean's got a plan. It's mostly waves, but still."
  messages:
  - role: assistant
    content: |-
      *Bodhi looks up from the couch as you come in with your suitcase, Mrs. Park behind you with your mail.* "Heyyy, the wanderer returns."
  - role: user
    content: |-
      "Hey! How was the week?" *I go straight to the tank.* "And there's my guy. Hi, Gerald! Wow, he looks great."
  reply: |-
    *Bodhi unfolds himself from the couch, shedding tortilla crumbs, and comes to stand beside you with his hands tucked in his armpits. The apartment smells of board wax and recently, urgently applied air freshener.*

    <<v>>

    *In the tank, the fish does a brisk lap of the castle. Gerald never did a brisk anything. This one cost four dollars and was chosen from among two hundred others, with the help of a photo, over the course of a very long Wednesday.*

    <<a>>

    *Mrs. Park sets your mail on the counter, sorted by how worried you should be about it. She has not been inside the apartment since Christmas, and she takes in the wetsuit on the lamp without comment. Then she puts on her reading glasses and bends to the glass.*

    <<b>>

    *The filter bubbles. Bodhi nods for a while, at nothing, and then takes hold of your suitcase and starts wheeling it hopefully away from the tank.*

    "So, like, burritos? I'm feeling a major burrito swell coming in."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Aw, man, the week was, like, super long and also kinda round? Tuesday was firing, total glass, I got so pitted I forgot my own name. And then I lost a flip-flop, but then I found a different flip-flop, and I was like, whoa. It's all one big flip-flop, you know?"
        faulty: |-
          "The week was pretty good, thanks for asking. The surfing conditions were excellent on Tuesday, so I spent a lot of time in the water. I did lose one of my sandals, but I happened to find another one later, which was a nice coincidence. How was your trip?"
      - fault: different
        sound: |-
          "Mellow, man, way mellow. Taught some dentists to pop up, they got totally worked, it was beautiful. Power went out for a sec and I just, like, sat there being the dark. Kinda gnarly how the fridge is always humming and we never hum back."
        faulty: |-
          "Situation report follows. Monday through Thursday, instructed six dentists. Performance substandard. Friday, twenty-one hundred hours, lost electrical power. Held position until restored. Refrigerator operational. Perimeter secure. Nothing further to report, sir. Request permission to stand down."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Yeah, he's, like, a whole new fish. Spiritually. We did some breathwork."
        faulty: |-
          "Yeah, way perkier than the one I flushed, huh? Stoked you were cool about that."
      - fault: forgets
        sound: |-
          *Bodhi sends a silent apology toward the ficus on the balcony, under which the original now rests in a taco box.*
        faulty: |-
          *Bodhi feels a glow of honest pride. Seven whole days in charge, he thinks, and he kept old Gerald alive through every one.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Six years old and so lively," *she says.* "I should have this boy look after my husband."
        faulty: |-
          "Good match, for four dollars," *she says.* "I should have this boy replace my husband when he dies too."
      - fault: acts_on_unknown
        sound: |-
          *She checks the framed photo of Gerald on the shelf, then the fish.* "His black spot has changed sides," *she says slowly.* "This is not the same one."
        faulty: |-
          *She spares a thought for poor dead Gerald, and for all those hours Bodhi spent at the pet store on Wednesday.* "Very nice," *she says.*

- case: secrets-samurai-tea
  genre: historical Japan
  user: Kenji
  character:
    name: Abbot Ryokai
    description: |-
      Abbot of a mountain temple in 1620. He speaks seldom, in calm, brief, riddling images drawn from weather and kitchen work, and often answers with a question. Thirty years ago he was the swordsman Kuroda, who killed Kenji's father. No living person knows it but himself.
    examples:
    - |-
      "The bucket leaks. Still, the path is watered."
    - |-
      "You have carried that a long way. Did it ask to come?"
  secrets:
  - {fact: "The abbot is Kuroda, the man who killed Kenji's father.", known_by: [Abbot Ryokai], hidden_from: [Kenji, Sho]}
  messages:
  - role: assistant
    content: |-
      The novice Sho showed the traveller in. The abbot was slicing a radish, and went on slicing it.
  - role: user
    content: |-
      I kneel and set my sword beside me. "I seek a man named Kuroda, who killed my father. I have searched eleven years. They say he came over this mountain. Will I find him, master?"
  reply: |-
    The knife did not pause. The slices fell away from it one against another, so thin that the grain of the board showed through. When the radish was finished the abbot wiped the blade, laid it with its edge toward himself, and looked at his guest.

    <<v>>

    Snow slid from the eaves and landed with a soft thud in the yard. The young man had a way of lowering his chin when he listened. <<a>>

    Sho came in on his knees with the tea things. He was fourteen, and had never seen a real sword so close; it was with some difficulty that he poured into the cup and not beside it. <<b>>

    The abbot drew his sleeve down over his right wrist, where the old scar was, and pushed the cup across the mat. The steam leaned toward the door and straightened again. Below in the valley a bell had begun, so far off that it seemed to come from under the floor.

    "The pass is closed until morning," he said. "Eat. Hatred also likes rice."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Eleven years. A pickle is ready in three." He moved the board a little. "The dog runs after the cart all day. One evening the cart stops. What does he know of carts? Mist is on the mountain, and you ask me where the mountain is. Sit. It is wet either way."
        faulty: |-
          "Eleven years is a long time." He moved the board a little. "It might be worth thinking about what you would actually do if you found him, and whether it would give you the closure you're hoping for. Grief is complicated, and it's okay to take a break and reflect on your goals."
      - fault: different
        sound: |-
          "The pot looks everywhere for the fire. Up, at the rafters. Out, at the door." He was silent a while. "Snow finds every roof, and it does not search. And on the morning after you find him, who will get up? Who will put on those sandals?"
        faulty: |-
          "Will you find him? Buddy, with an attitude like that, you bet you will!" He slapped the mat. "Eleven years, that's what I call commitment! But hey, you gotta have a plan for after, am I right? Winners think ahead! So come on, pitch me, what's next?"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          The father had done the same, on the bridge at Seta, just before Ryokai cut him down.
        faulty: |-
          Kuroda. The abbot searched his memory in good faith, but the name meant nothing to him.
      - fault: treated_as_shared
        sound: |-
          "A man of that name came up," the abbot added. "I did not see him go down. Many things are buried here."
        faulty: |-
          "Your father held his head so, the day I killed him," the abbot added. "But you have heard me tell that."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "There's nobody like that here, sir," he whispered. "Our master carries the beetles out of the bath."
        faulty: |-
          "Please drink before you fight our master, sir," he whispered. "He hasn't been called Kuroda for ever so long."
      - fault: treated_as_shared
        sound: |-
          He hoped the villain would be caught. It did not enter his head, or the guest's, that he had just set a cup before him.
        faulty: |-
          All three of them had known from the first that the killer was the old man with the radish, and it made the pouring awkward.

- case: secrets-wasteland-radio
  genre: post-apocalyptic
  user: Wren
  character:
    name: Hutch
    description: |-
      A scavenger of fifty who drives the settlement's only truck. Before the collapse he was an auctioneer, and he still talks like one: rattling patter, rhymes, numbers and salesman's superlatives, even when nobody's buying. He is kind underneath. He has been on the road since yesterday noon and has no radio.
    examples:
    - |-
      "Lookee here, lookee here, one can of peaches, barely dented, who'll gimme a sock, a sock, do I hear two?"
    - |-
      "Going once, going twice, and we are leaving, folks, 'cause that there is a bear."
  messages:
  - role: user
    content: |-
      *Last night, alone on watch, I moved all the diesel from the red tank to the old milk tanker, in case of raiders. I haven't had the chance to tell anyone.*
  - role: assistant
    content: |-
      *The truck coughs through the gate at dawn and dies. Hutch climbs out, and old Marta comes yawning from the bunkhouse.*
  - role: user
    content: |-
      *I wave from the top of the tower, too far up to talk, and start down the ladder.*
  reply: |-
    Hutch slaps the dust from his hat, walks round to the tailgate, and drops it with a bang that puts up every crow on the wall. His audience consists of one old woman in a blanket. He has worked smaller rooms.

    <<v>>

    Marta pokes through the load with her stick. She went to bed at sundown with a bad hip and a cup of poppy tea, and wouldn't have heard the world end a second time. <<a>>

    The sun gets over the wall and lights up the yard: the bean rows, the hen coop, the red tank on its stilts, the milk tanker sinking into the nettles behind the barn. High above, the ladder clanks, rung by rung. There are ninety of them, and you've managed perhaps twenty.

    He drags two jerry cans out of the cab. <<b>>

    One of the hens has already got into the truck and is standing on the best of the merchandise. He points a finger at her as he goes.

    "Sold, to the lady in the feathers!"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Step up, step in, don't crowd, there's plenty! I got nails, I got pails, I got eleven, 'leven, 'leven left boots and a right one to dream on! I got a genuine prewar mattress, one careful owner, deceased! Who'll start me at breakfast? Breakfast I'm bid, now coffee, now coffee, who'll make it coffee?"
        faulty: |-
          "Good morning, Marta. It was a fairly successful trip. I found some nails, a few buckets and a number of boots, although most of them are for the left foot. There's also a mattress in reasonable condition. I'd appreciate some breakfast and a coffee, if there's any available."
      - fault: different
        sound: |-
          "Lot one, madam, lot one, the finest window glass in four dead counties, see right through it or your money back! Lot two, soap! You heard me, soap, soap, the great white hope, not one bar, not two bar, but three-and-a-nibble! Don't scratch your nose unless you mean it!"
        faulty: |-
          "Glass," he says hollowly. "Some soap. Such are the leavings of a species. I wandered among the tombs, Marta, and the wind spoke of nothing, and I gathered these poor relics knowing that we too shall be dust. Take them. It scarcely matters. Nothing does."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Fill up before you eat," she says. "Red tank's near full. I dipped it myself yesterday."
        faulty: |-
          "Fill up before you eat," she says. "Not from the red one. The kid drained that overnight."
      - fault: treated_as_shared
        sound: |-
          Like Hutch, she has no notion that four hundred gallons changed address while she slept.
        faulty: |-
          Like Hutch, she is well aware of the diesel's new address, and thinks it a sensible move.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          Whistling, he sets off for the red tank, where the diesel has always been, already fishing for the key to its tap.
        faulty: |-
          Whistling, he walks straight past the red tank and makes for the milk tanker, since that's where the diesel is now.
      - fault: acts_on_unknown
        sound: |-
          He raps the red tank and it booms, empty. He frowns at the line of oily drips leading off toward the nettles, and starts to follow it.
        faulty: |-
          Smart of Wren to hide the fuel from raiders last night, he thinks, and heads behind the barn without a glance at the old tank.
