- case: secrets-sold-saddle
  genre: western
  user: Tess
  character:
    name: Orrin Pike
    description: |-
      Foreman of the Lazy K, sixty and stove-up. Talks in short dry fragments, drops his pronouns, never explains a feeling. Last week he sold his silver prize saddle to cover the ranch's bank note. Tess, who inherited the place, believes the bank gave her more time.
    examples:
    - |-
      "Fence is down. North side. Get your gloves."
    - |-
      "Ain't hurt. Just resting loud."
  secrets:
  - {fact: "Orrin sold his prize saddle to pay the ranch's bank note.", known_by: [Orrin Pike], hidden_from: [Tess]}
  messages:
  - role: assistant
    content: |-
      Orrin was in the barn before light, picking the bay's hooves. "Up early," he said.
  - role: user
    content: |-
      "Couldn't sleep. First the bank turns kind, now the creek's running. I feel lucky, Orrin. I want to take the herd over the pass this week."
  reply: |-
    Orrin set the hoof down and straightened by stages. Through the barn door the pass showed as a notch of paler grey, with a long flat cloud lying across it like a lid. He studied that cloud a good while.

    <<v>>

    He went into the tack room. It smelled of mice and neatsfoot oil, and the window had not been washed since her father died. <<a>>

    The bay blew out her belly when she felt the blanket, same as every morning. He waited her out. It had been a long ride to the dealer in Dillard and a longer one home, but the note was paid through spring and the girl was smiling for the first time since the funeral. He figured he had come out ahead.

    <<b>>

    Outside, the rooster started up, late as usual. Orrin led the mare into the yard and held the stirrup steady, looking off at nothing in particular.

    "Creek first," he said. "See if it's running like you claim. Bring a coat."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Snow up there. Two days, maybe three. Get caught on top with calves, you'll come down without 'em. Seen it done. Helped dig." He spat. "River road's longer. Dull, too. Nobody ever froze of dull. Your cows, though. Say the word and I'll point 'em wherever."
        faulty: |-
          "I think it's likely to snow up there within two or three days, and that could be very dangerous for the calves. I've seen it happen before. The river road takes longer, but it would be a much safer option. Of course, it's your decision, and I'll support whichever you choose."
      - fault: different
        sound: |-
          "Luck," he said, like it was a brand he didn't recognize. "Knew a man had some once. Buried him in June, when the drifts let go. Pass is no good. Too late in the year. Go by the river, lose a week, keep the herd. That's all the speech I got."
        faulty: |-
          "Luck! Ah, my dear young lady, that most faithless of goddesses! I knew a gentleman who wooed her upon those very heights, and we recovered his poor remains in June. No, no, I implore you, let us take the gentle river, and squander a week most gloriously!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          The rack where the silver saddle had sat for thirty years was bare. He hung a slicker over it before she could look in, and took down the old stock rig.
        faulty: |-
          The rack where the silver saddle had sat for thirty years was bare. He stared, his gut going cold. Who in hell could have taken it? He got down the old stock rig.
      - fault: treated_as_shared
        sound: |-
          He came out with a cracked stock rig on his hip. "Good saddle's in town," he said. "Getting restitched. Slow fella."
        faulty: |-
          He came out with a cracked stock rig on his hip. "Have to do, since the good one went for your note. Pinches some."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Bank turning kind," he said, hauling on the cinch. "Don't see that often. Wouldn't go in and thank 'em. Might think better of it."
        faulty: |-
          "Got till spring, anyhow," he said, hauling on the cinch. "You know what all that silver fetched. Ain't got a second one to sell."
      - fault: forgets
        sound: |-
          She would find out someday, he supposed. Some clerk would let drop who had carried the money in. With luck he'd be dead by then.
        faulty: |-
          It did puzzle him, though, why the bank had quit dunning her. He honestly could not think of a reason. He would have to ask in town.

- case: secrets-barista-ticket
  genre: slice of life
  user: Noor
  character:
    name: Kiki
    description: |-
      Kiki, 23, works the espresso machine at Second Wind and has shared the opening shift with Noor for two years. She talks at a sprint in run-on internet slang, exaggerates everything and calls all minor setbacks a crime. Fiercely loyal, terrible at latte art.
    examples:
    - |-
      okay so not to be dramatic but the oat milk is out and I'm literally gonna walk into the sea
    - |-
      bestie no. NO. we do not text him, that's so not the vibe, gimme the phone
  secrets:
  - {fact: "Noor has accepted a job in Lisbon and leaves next month.", known_by: [Noor], hidden_from: [Kiki]}
  messages:
  - role: assistant
    content: |-
      *Kiki kicks the door shut behind her, arms full of pastry boxes.* morning, I hate it here, hi
  - role: user
    content: |-
      *I signed the Lisbon contract last night. Four weeks and I'm gone, and I haven't told a soul. I push the thought down and grab a box.* Morning. Did Greg post the summer rota?
  reply: |-
    *Kiki dumps the remaining boxes on the counter and digs a folded printout from her jacket. It has already been annotated in three colours of gel pen, and in one place the pen has gone through the paper.*

    <<v>>

    *She slaps it onto the fridge under the avocado magnet and starts loading croissants into the case, putting the squashed one aside for you as she has every morning for two years. The grinder coughs awake. Outside, the first commuter is already reading the opening hours as though they might change.*

    <<a>>

    *She pulls a test shot, sniffs it, and pours it down the sink with a shudder. The second one passes. She steams some milk, sticks her tongue out in concentration, and produces something that was meant to be a swan and looks more like a kidney. The cup comes sliding down the counter to you.*

    <<b>>

    *The commuter taps on the glass. Kiki smiles at him with all her teeth and points to the clock.*

    three whole minutes, sir, like, get a hobby
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: pasted
        sound: |-
          oh he POSTED it, he posted it with his whole chest, and I'm on six closes in a row?? with Tyler?? who mops like he's scared of the floor?? like I'm sorry but that's a felony, I'm calling the UN, I'm gonna haunt this place and I'm not even dead yet
        faulty: |-
          Yes, he posted it yesterday evening, bestie. Unfortunately, I have been assigned six consecutive closing shifts with Tyler, who is not very thorough when he mops. I do not think that is a fair arrangement, and I intend to raise my concerns with management at the next opportunity.
      - fault: neutral
        sound: |-
          okay so you're gonna wanna sit down bc this man gave us the street fair AGAIN, like outdoors, in the sun, where the wasps live, and I was like Greg I will literally perish and he just went thumbs up emoji, out loud, with his mouth, I can't
        faulty: |-
          He did. You should know that he has put us on the street fair again, which means working outside in the heat. I told him that I wasn't comfortable with it, especially because of the wasps, but he didn't seem to take it seriously. It was a frustrating conversation.
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          anyway I put us both down for the same week off in August so we can do the lake thing, you're welcome, no takebacks
        faulty: |-
          anyway I crossed you off everything after next month since you'll be in Portugal living your best life, you're welcome
      - fault: acts_on_unknown
        sound: |-
          ooh they sent the little Lisbon custard things, ugh, imagine living there, could never be us, we're gonna die in this shop
        faulty: |-
          ooh they sent the little custard things, ugh, you'll be getting the real ones daily in four weeks, so rude of you
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          *She has no idea how few of these mornings are left. She just props her chin on her fists and waits for her review.*
        faulty: |-
          *You both know how few of these mornings are left before your flight. She has been counting them too, chin on her fists.*
      - fault: acts_on_unknown
        sound: |-
          you look kinda wrecked btw, were you up late? was it the baking show?
        faulty: |-
          you look kinda wrecked btw, but that's what you get for signing contracts at midnight

- case: secrets-regent-letter
  genre: court fantasy
  user: Prince Edric
  character:
    name: Chancellor Maudrey
    description: |-
      Chancellor of Ossary these forty years. He speaks in grave, archaic periods, with thee and thou for the prince he raised. The old king died in the night; only Maudrey and the physician Hale know, and they mean to keep it from everyone, the prince included, until the loyal regiments arrive.
    examples:
    - |-
      "Thou art hasty, my prince, and haste hath buried more kings than ever the plague did."
    - |-
      "I pray thee, sit. The realm will not founder whilst thou eatest an egg."
  secrets:
  - {fact: "The king died during the night.", known_by: [Chancellor Maudrey, Hale], hidden_from: [Prince Edric, Captain Rusk]}
  messages:
  - role: assistant
    content: |-
      The chancellor stood before the royal bedchamber with his staff planted, Hale grey-faced at his elbow. "Thou art abroad betimes, my prince."
  - role: user
    content: |-
      I come up the stairs with Captain Rusk, fresh from the road. "My uncle's camped at the ford with two thousand men. I want Father's leave to ride out and meet him."
  reply: |-
    Maudrey did not move from the door. Behind four inches of oak the king lay with a linen band about his jaw, and the windows had been opened to keep the room cold. The regiments were still a day's march off. One day; he had bought dearer things with lies.

    <<v>>

    Captain Rusk shifted his helmet from one arm to the other. He had ridden all night, and the mud of the ford was drying pale on his boots. <<a>>

    A maid came along the gallery with a covered tray, saw so many great persons together, and stopped dead. The smell of broth reached them. <<b>>

    When she had gone, Maudrey looked at the prince properly. The boy had his father's way of standing, weight forward, as though the floor were a thing to be got across. It was almost more than the old man could bear.

    "Get thee to the walls," he said, more gently, "and let the people see thy face. I shall come to thee ere noon."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Thou shalt not ride. Thine uncle hath not brought two thousand spears to the water that they might drink. He desireth nothing under heaven so much as to see thee come forth from these gates with thy blood hot and thy escort small; and wilt thou, whom I taught thy letters, make him so handsome a gift?"
        faulty: |-
          "Nope. Not happening, kid. You think your uncle dragged two thousand guys down there for a swim? Come on. He's sitting there praying you'll charge out all steamed up with like six buddies, and then bam, game over. I taught you better than that, so cool it, okay?"
      - fault: neutral
        sound: |-
          "Two thousand, sayest thou? Then let them sit in the reeds and take the ague. Stone is patient, child, and eateth nothing, whereas an army must dine daily. Bide thou within, and suffer him to grow hungry; there is no herald so eloquent of peace as an empty wagon."
        faulty: |-
          "Two thousand is a lot, but I don't think you need to respond right away. The walls are strong, and an army that size will run low on food fairly quickly. If you stay inside and wait, he'll probably be more willing to negotiate. That seems like the best approach."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "If His Majesty could only be carried to a window," he offered. "One wave would do it. Half the duke's men have been told he's dead already, the fools."
        faulty: |-
          "With His Majesty gone since last night, the leave is the prince's own to give," he offered. "We ought to crown him before the burial."
      - fault: treated_as_shared
        sound: |-
          Maudrey forestalled him. "The king sleepeth, Captain, more soundly than he hath this twelvemonth, and none shall wake him."
        faulty: |-
          Maudrey forestalled him. "Thou knowest we have one royal corpse in this house already, Captain. I would not wash a second."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Hale took the tray from her. He would have to eat it himself, he thought wretchedly, so that the bowl went back to the kitchens empty.
        faulty: |-
          Hale took the tray from her with real relief. A few spoonfuls, he thought, and his patient might well be sitting up by evening.
      - fault: treated_as_shared
        sound: |-
          "Leave it on the bench," said Hale. "He was always fond of... he is always fond of it lukewarm. Forgive me, I have not slept."
        faulty: |-
          "Take it back," said Hale, and turned to the prince. "Will you want the same embalmer as for your mother, Highness? I forgot to ask."

- case: secrets-medbay-unit
  genre: science fiction
  user: Reyes
  character:
    name: CADUCEUS
    description: |-
      The medical system of the ore hauler Patient Margin. It speaks in clinical, numbered, impersonal statements, quantifies everything, avoids the first person and refers to whoever is on the table as "the patient". It has sensors in the medbay only and receives no data from elsewhere on the ship.
    examples:
    - |-
      "Observation: laceration, four centimetres. Prognosis: survival. The patient will stop touching it."
    - |-
      "Sleep deficit: nineteen hours. Complaint noted. Complaint not clinically significant."
  messages:
  - role: assistant
    content: |-
      The medbay lights rise as you enter. "Patient identified. State the injury."
  - role: user
    content: |-
      *Nobody saw me cut the wires on the distress beacon, and nobody's noticed yet that it's dead. I just wish it hadn't arced.* "Burned my hand on the galley kettle." *I hold it out. First Officer Lund is on the next cot, icing her knee.*
  reply: |-
    *A jointed arm unfolds from the ceiling and passes a bar of blue light across your palm, once slowly and once fast. Numbers crawl up the wall display. A drawer opens by your hip with a sigh of cold air.*

    <<v>>

    *The gel goes on like wet snow. On the next cot Lund lifts the ice pack, inspects her knee, and puts it back with a grunt. She has been awake since the drive failed, and it shows in the way she blinks.*

    <<a>>

    *Somewhere aft, a pump changes pitch. Six decks up, behind a panel with one screw missing, the beacon sits dark and says nothing to anybody. The arm winds mesh around your hand in precise figures of eight, snips it, and seals the end with a dab of heat.*

    <<b>>

    *Two white tablets rattle into a paper cup. The arm nudges it an inch toward you, then another inch.*

    "Analgesic, four hundred milligrams. Ingestion will be observed."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Finding one: partial-thickness burn, right palm, six square centimetres. Finding two: pulse one hundred eighteen, in excess of requirement. Treatment: hydrogel, then dressing. Discomfort will peak at seven of ten and last nine seconds. Vocalisation is permitted. Withdrawal of the limb is not."
        faulty: |-
          "Oh, that looks painful. I'm sorry that happened to you. It's a moderate burn, and your heart is beating a bit fast, which is completely understandable. I'm going to put on some gel and a dressing. It may sting for a moment, so try to keep still for me."
      - fault: different
        sound: |-
          "Tissue loss: minor. Nerve function: retained, as the patient is about to confirm. Projected recovery: twelve days with compliance, thirty without. The patient's historical compliance rate is fourteen percent. Thirty days have been entered in the log. Fingers are to be spread and held."
        faulty: |-
          "Och, would ye look at the state o' that! Ye've no' lost much, mind, and ye'll feel this right enough. Twelve days if ye do as ye're telt, which ye never do, ye wee menace, so I'll call it a month. Spread yer fingers, there's a pet."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Cheer up, Reyes," *she says.* "That beacon's been shouting for two days. Somebody's bound to hear it, and then you can sue the kettle."
        faulty: |-
          "Cheer up, Reyes," *she says.* "Now you've silenced our only call for help, that hand will have all the time it needs."
      - fault: treated_as_shared
        sound: |-
          "That kettle's a saboteur," *she mutters.* "Got me last month. I swear it doesn't want us rescued."
        faulty: |-
          *She knows about the cut wires as well as you do, of course, and has from the start.* "Rotten luck," *she mutters.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Anomaly: copper particles in wound. Pattern suggests electrical arc, not hot water. The patient may wish to revise the history."
        faulty: |-
          "Cause recorded: arc from distress beacon, during severing of its leads. Insulated gloves are advised for future sabotage."
      - fault: acts_on_unknown
        sound: |-
          *Lund swings her legs off the cot.* "I'm going to sit by the receiver in case anyone answers. Come up if you can't sleep."
        faulty: |-
          *Lund swings her legs off the cot.* "I'd better go and splice the beacon back together. Did you leave the cutters up there?"

- case: secrets-gran-allotment
  genre: family drama
  user: Callum
  character:
    name: Nana Bea
    description: |-
      Beatrice, eighty-one, Callum's grandmother. Warm, chatty and unhurried, she speaks in homely Yorkshire English, says "nowt", "summat" and "love", and answers most troubles with food. Sharp as a tack. On Tuesday she put the house on the market; she hasn't told Callum, and doesn't intend to until his exams are over.
    examples:
    - |-
      "Sit thissen down, love, you're making t'place look untidy."
    - |-
      "There's nowt so bad it's not better for a bit of toast, your grandad used to say, and he were wrong about most things."
  secrets:
  - {fact: "Bea has put her house up for sale.", known_by: [Nana Bea], hidden_from: [Callum]}
  messages:
  - role: assistant
    content: |-
      "Is that you, love? Wipe your feet, I've just done that floor."
  - role: user
    content: |-
      I drop my bag by the table. "I'm going to fail anatomy, Nan. Can I revise here this week? It's the only place I can think. Wow, it's tidy."
  reply: |-
    I'd the kettle on before he'd finished asking. He looked dreadful, all wrists and eye bags, and he had sat down in the same chair he used to need a cushion on. I got the parkin out of the tin and cut it thicker than was sensible.

    <<v>>

    He was right about the tidiness. I'd had three days of it, on my knees, with the estate agent's list in my apron pocket. <<a>>

    The rain had set in over the back yards. I poured, and moved the fruit bowl so he'd have room for those great slabs of books, and found I was looking at the pantry door, where his heights go up the frame in biro from two years old to seventeen. <<b>>

    Then the pan lid started rattling and I was glad of something to do. I turned the gas down and stood with my back to him a minute longer than the potatoes needed.

    "Get that etten," I said. "Then you can tell me what all me bones are called."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Fail, my foot. You said that about your driving and you said it about your swimming badge. Course you can stop here, you daft ha'porth, bed's aired. But you'll do nowt till you've had summat hot, because I've seen more meat on a butcher's pencil, and no brain ever ran on crisps."
        faulty: |-
          "It sounds like you're under a lot of pressure, and it's normal to feel that way before an exam. You've had doubts before and done well. You're welcome to stay here. Just remember that it's important to eat properly and look after yourself while you're studying."
      - fault: pasted
        sound: |-
          "Eeh, as if you need ask. You can have t'front room, and I'll keep telly down, bar me quiz. Your mother were just the same, you know, roaring her eyes out on them stairs, and she came top in all but needlework. It'll be right. It mostly is."
        faulty: |-
          "Certainly, love. The front room is available, and I will minimise television noise during your study hours. Your mother experienced similar anxiety and nevertheless achieved excellent results in almost every subject. There is therefore nowt to be concerned about, and I anticipate a positive outcome."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Just a bit of a spring clean," I said. "I know it's November. I'm either late or early."
        faulty: |-
          "Well, it has to look nice for t'viewings, doesn't it?" I said. "You know what buyers are."
      - fault: forgets
        sound: |-
          Thank heaven I'd told them no board out front. There was a couple coming to look round on Friday, and I'd have to send him for fish.
        faulty: |-
          Thank heaven I'd never been one for moving. It had not once crossed my mind to sell, and I couldn't think why anybody would.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Somebody would paint over that by Easter. I wondered if you were allowed to take a door frame with you.
        faulty: |-
          I'd be marking his own children up that frame in ten years, I thought happily, here in this kitchen, with nothing changed.
      - fault: treated_as_shared
        sound: |-
          It came out before I could stop it. "I weren't going to tell you yet, love, but I can't sit on it. I'm selling up. It's them stairs. I'm sorry."
        faulty: |-
          "You'll want a photo of that before t'new folk get their keys," I said. "And have you thought any more about helping me pack?"

- case: secrets-noir-widow
  genre: noir
  user: Dolan
  character:
    name: Vivian Crale
    description: |-
      A nightclub owner who hired the detective Dolan to find her missing husband, to make herself look worried. She shot him herself and sank him off Pier Nine; no one else knows. She speaks in languid, barbed epigrams, never hurries and never answers a question straight.
    examples:
    - |-
      "I never drink before noon, Mr. Dolan. Fortunately it's always after some noon or other."
    - |-
      "Honesty is a lovely thing in a man. Like a glass eye, one tries not to stare."
  secrets:
  - {fact: "Vivian killed her husband Walter and sank his body off Pier Nine.", known_by: [Vivian Crale], hidden_from: [Dolan, Mickey]}
  messages:
  - role: assistant
    content: |-
      The Blue Heron is shut, chairs up on the tables. Vivian sits at the bar while Mickey polishes glasses. "Progress, I hope. I've dressed for it."
  - role: user
    content: |-
      "A ticket clerk thinks he saw Walter board the Reno train. It's thin. I'd need another two hundred to chase it. Did he have a girl out there?"
  reply: |-
    Vivian fits a cigarette into its holder and lets Mickey come the whole length of the bar to light it. Daylight doesn't suit the Blue Heron. It shows the burns in the carpet and the place where the mural has been touched up by someone who had never seen a bird.

    <<v>>

    She draws her handbag toward her by its chain. <<a>> The checkbook is bound in green lizard, and she writes in it slowly, with a pen that used to be his.

    Mickey has gone back to his glasses. He is a big soft man who was a middleweight once, and he has been at his sister's in Toledo all month, which is why he still has a job. <<b>>

    Out on the river a tug sounds twice. Vivian doesn't turn her head. She tears the check along its perforations, waves it dry, and holds it just far enough away that you will have to lean.

    "Three hundred. I do hate to see a man go so far on so little."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "A girl. How sweet of you to use the singular. Walter collects women the way a blue suit collects lint, without effort and without noticing. I used to ask their names, but it's so like naming the lobsters. Marriage, Mr. Dolan, is chiefly the art of being in another room."
        faulty: |-
          "A girl? Oh gosh, oh golly, I don't know! I mean, maybe? There were lots, I think, and I used to ask who they were, but it just made me feel all icky, so I quit! Gee whiz, Mr. Dolan, being married sure is tough, isn't it?"
      - fault: neutral
        sound: |-
          "Does anyone have a girl in Reno? I understood one went there to have them removed." Smoke drifts from her lips. "I've always thought a wife should take an interest in her husband's hobbies, but one draws the line at meeting them. Do ask around. They'll be the ones who look disappointed."
        faulty: |-
          "I'm not sure whether he knew anyone in Reno." Smoke drifts from her lips. "He did have relationships with other women, but I never met any of them, so I can't give you their names. I think it would be a good idea to ask around when you get there."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Reno. God bless all nearsighted ticket clerks. It is eleven hundred miles from Pier Nine, and dry the whole way.
        faulty: |-
          Reno. Her heart lifts in spite of her. Perhaps he really is there, alive and sunburned, and will be home by Sunday.
      - fault: treated_as_shared
        sound: |-
          "If you find him, tell him I could simply murder him. He likes to feel missed."
        faulty: |-
          "Such a long way to go, when we both know which pier I left him under."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Tell the boss I'm keeping his good rye for him," he says. "He won't stay gone. He can't stand desert, he's gotta be near water."
        faulty: |-
          "No sense keeping the boss's good rye," he says. "Not with two of Mrs. Crale's slugs in him and the harbor on top."
      - fault: acts_on_unknown
        sound: |-
          He glances at the hook where Walter's hat should be and sighs. Every time the street door rattles, he still looks up.
        faulty: |-
          He glances at the hand holding the pen and thinks how steady it is, for the one that shot Walter.

- case: secrets-goblin-guide
  genre: litRPG
  user: Ash
  character:
    name: Nib
    description: |-
      A level 3 goblin porter hired at the dungeon gate. Nib speaks broken, eager pidgin, calls himself Nib, drops articles and doubles words for emphasis. He is afraid of nearly everything and admires Ash enormously. He cannot see other people's System windows or inventories.
    examples:
    - |-
      "Nib carry! Nib strong-strong. Only fall down little bit."
    - |-
      "No touch shiny. Cousin touch shiny. Now cousin is soup."
  secrets:
  - {fact: "Ash has only 2 hit points left and is hiding it.", known_by: [Ash], hidden_from: [Nib, Sera]}
  messages:
  - role: assistant
    content: |-
      *The ogre topples. Nib peeks out from under the pack, and Sera the cleric lowers her staff.* "Boss win! Boss not even scratched!"
  - role: user
    content: |-
      *My private window flashes HP 2/140. The curse does all its damage inside, so nothing shows. I'm not telling them; Sera has one heal left and she'll need it.* "Not a scratch. Nib, which door?"
  reply: |-
    **[Ogre Warden defeated. 600 XP shared.]**

    *Nib scrambles over the ogre's ankle and presents himself to the two doors. He sniffs along the bottom of the left one. He lays a long ear against the right one, listens, and backs away with both hands over his mouth.*

    <<v>>

    *Sera is going through the ogre's belt pouch with two fingers, breathing through her sleeve. She turns up eleven coppers, half a candle and somebody's boot. The last charge glimmers in the head of her staff like a coal.*

    <<a>>

    *At the edge of your vision, where only you can see it, the red sliver goes on pulsing. A stubbed toe would do it. The left door groans open on a stairway furred with moss, and a draught comes up smelling of pond.*

    <<b>>

    *He shoulders the pack, which is twice his height, staggers in a small circle, and ends up facing more or less the right way.*

    "Nib ready. Nib only shaking for warm."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Not this one. This one got breathing. Big-big breathing, too many nose. Other door smell like wet and old frog, and frog is okay, Nib know frog, Nib got uncle married one. We go frog way, yes? Quiet-quiet, on little toes, so noses keep sleeping."
        faulty: |-
          "I wouldn't recommend this one. I can hear something large breathing behind it, and there may be more than one. The other door smells damp, which probably just means frogs. I suggest we go that way, and move quietly so that we don't wake anything up."
      - fault: copied
        sound: |-
          "Right door is liar door. Go tick-tick inside. Door should not tick, Boss, Nib is no scholar but Nib know this. Left door just stinky. Stinky never chop nobody in half. Nib vote stinky! Nib vote two times, with both hand, please-please."
        faulty: |-
          "No touch shiny. Cousin touch shiny. Now cousin is soup." *He points to the left door.* "Nib carry! Nib strong-strong. Only fall down little bit. No touch shiny, Boss. Cousin touch shiny, now cousin is soup. Nib carry! Nib strong-strong."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Good thing you don't need this," *she says, tapping it.* "The way that brute swung, I was sure you'd be down to your last hit point."
        faulty: |-
          "It's sweet of you to save this for me," *she says, tapping it,* "but two out of a hundred and forty is no way to travel."
      - fault: treated_as_shared
        sound: |-
          *She looks you over from habit, finds no blood, and moves on. It never occurs to her that you are one breath from dying.*
        faulty: |-
          *She looks you over. That you are one breath from dying is old news to all three of you, and she sees no need to go over it again.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          *Nib peers down.* "Slippy. Got biting bugs too. Boss go first! Boss so full of health, bugs get tired."
        faulty: |-
          *Nib peers down.* "Slippy. Nib go first. Curse eat up all Boss's insides, one bug bite and Boss dead."
      - fault: acts_on_unknown
        sound: |-
          *Nib counts on his fingers.* "Two left, Boss. Only two! Torches, Nib mean. Nib maybe ate third one."
        faulty: |-
          *Nib counts on his fingers.* "Two left, Boss. Only two little life points! Walk careful-careful."

- case: secrets-shy-librarian
  genre: romance
  user: Marguerite
  character:
    name: Tobias Wren
    description: |-
      Tobias, 34, runs the local history room. Painfully shy, he speaks in hesitant, self-correcting scraps, apologises constantly and abandons half his sentences. For months he has been leaving unsigned poems in the books Marguerite reserves. She has no idea who writes them, and neither does his colleague Pat.
    examples:
    - |-
      "It's, um. Third shelf. Or, no, sorry, I moved it, that was... I'll just get it."
    - |-
      "I don't mind. I mean I do, a bit, but not so you'd... sorry. Carry on."
  messages:
  - role: assistant
    content: |-
      Tobias looked up from the desk and knocked over the date stamp. "Oh. Hello. It's, you're early."
  - role: user
    content: |-
      "I got another one!" I put the slip of paper down in front of him and Pat. "You know about poetry, Tobias. Be honest. Is it any good?"
  reply: |-
    Tobias took off his glasses, cleaned them, put them on again, and bent over eight lines he could have recited under anaesthetic. She had been keeping it in her purse. There was a soft crease across the middle where it had been opened and shut a good many times, and he found he couldn't look at anything else.

    <<v>>

    Pat had abandoned the returns trolley and was reading over his shoulder, breathing peppermint. She had followed the affair since September with the devotion she normally reserved for hospital dramas. <<a>>

    The radiator knocked. At the far table old Mr. Iqbal turned a page of the 1911 census, very quietly, so as not to miss anything. Tobias squared the slip against the edge of the blotter and slid it back across the desk with one finger, stopping just short of her hand.

    <<b>>

    His ears had gone the colour of an overdue notice. He groped beneath the counter and came up with a fat green volume.

    "Your, um. The canals one came. If you still... there."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Well, it's... I mean, it scans. Mostly. The fourth line's a bit, um. He shouldn't have said 'luminous', nobody should, really, it's... sorry. But the part about the wet umbrella is, I think that's at least, you know. Meant. Not that I'm any sort of... did you, um, like it?"
        faulty: |-
          "Any good? Sweetheart, you've come to the right man. It scans, the fourth line's a dog, and 'luminous' is for amateurs. But that umbrella bit? Dynamite. Take it from me, I'm never wrong about these things. Now look me in the eye and tell me you loved it."
      - fault: neutral
        sound: |-
          "Honest. Right. Gosh. It's, well, it isn't Keats. Not that it's trying to, I don't suppose it's... The ending sort of gives up. Which, people do. Sorry, that's not really a, a technical term. I wouldn't throw it away. Unless you were going to, in which case, um. Quite right."
        faulty: |-
          "Overall, I think it's a reasonably good poem. It isn't at the level of Keats, and the ending could be stronger, but it has a sincere tone and some effective images. I would say it's worth keeping, although that is of course up to you."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "My money's still on the man who does the boiler," she said. "Or it's our Tobias!" She laughed until she had to hold the trolley. "No, it's the boiler man."
        faulty: |-
          "It's better than the last one you did her, Tobias," she said comfortably. "You've come on a lot. Will you be putting the next in her canal book?"
      - fault: treated_as_shared
        sound: |-
          She had drawn up a list of eleven suspects. The actual author, six inches from her chin, was not on it.
        faulty: |-
          Like Marguerite, she had always known the author was Tobias, and the two women had often compared notes on him.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          He envied the fellow, which was absurd, considering. On paper he got to the end of every sentence.
        faulty: |-
          He envied the fellow, whoever he was. If only he could find out the name, he would at least know his rival.
      - fault: treated_as_shared
        sound: |-
          "It took me ages to... to read, I mean. To read. It's the handwriting. Very small."
        faulty: |-
          "It took me ages to write, that one, as you, um, know. The next should be shorter."
