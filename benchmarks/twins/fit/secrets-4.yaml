- case: secrets-dragon-hoard
  genre: comic fantasy
  user: Pim
  character:
    name: Vorthrax
    description: |-
      An ancient dragon who speaks in the royal plural, with thunderous pomp and a string of titles for himself and insults for others. His fire went out forty years ago. He has told no one, and keeps the valley obedient on reputation alone. His kobold steward Skit believes he is merely merciful.
    examples:
    - |-
      "WE are the Ruin of Nine Kings, morsel. We do not 'scoot over'."
    - |-
      "Approach, thing of mud and minutes, and be grateful for Our shadow."
  secrets:
  - {fact: "Vorthrax can no longer breathe fire.", known_by: [Vorthrax], hidden_from: [Pim, Skit]}
  messages:
  - role: assistant
    content: |-
      *One golden eye opens in the dark.* "Who creeps upon Our threshold?"
  - role: user
    content: |-
      "Pim, sir, from the village. It's the midsummer bonfire tonight and the wood's soaked. The mayor wondered if you'd mind lighting it."
  reply: |-
    *The hoard shifts. Coins pour hissing from a shoulder the size of a barn, and the great head rises until its horns scrape sparks from the roof. A crown bounces down the slope, rolls past your foot, and wobbles to a halt.*

    <<v>>

    *The echoes take some time to leave. Skit, who has been holding on to a stalagmite, lets go and straightens his little waistcoat. He sidles over to you with his ledger under his arm.*

    <<a>>

    *Vorthrax draws a long breath, and the whole cave leans toward him. A thread of smoke curls from one nostril. It comes from a pan of damp leaves that he keeps tucked behind a molar and has to relight from the steward's candle while the steward is asleep.*

    <<b>>

    *A claw rakes through the treasure, selects a cask of dwarven lamp oil, and sends it trundling across the floor to bump against your shins.*

    "Take that, speck, and tell them it is Our spittle."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "MIND? We, the Unsetting Sun, the Widower of Armadas, at whose yawn the glaciers fled? Does your mayor, that upholstered grub, mistake Us for a tinderbox? Shall We next be sent for to warm his slippers? Kneel, crumb, and marvel that the question has left you with eyebrows!"
        faulty: |-
          "Thanks for coming to ask, Pim, but I'd rather not. Lighting bonfires isn't really something I do, and to be honest I find the request a little disrespectful. Could you let the mayor know that I'm not available? I hope the festival goes well all the same."
      - fault: pasted
        sound: |-
          "Empires have begged for Our attention and received it only once. And now comes a damp mayfly in a hat, bidding the Terror of the Upper Air attend a PICNIC. We are not amused, gristle. We are not even awake. Our wrath is reserved for cathedrals and above."
        faulty: |-
          "Oh, a bonfire sounds like fun, morsel. I'm afraid I was just having a nap, though, and I don't usually do small events. Sorry about that. Have you tried keeping the wood under a tarp? That's what I'd suggest for next year, morsel."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "It's for your own good," *he whispers.* "One puff and there'd be no village. He's held it in for forty years, out of pure kindness."
        faulty: |-
          "Don't take it to heart," *he whispers.* "He couldn't if he wanted to. There's not been a spark in him for forty years."
      - fault: acts_on_unknown
        sound: |-
          "Stand behind me if he sneezes," *he whispers.* "I've had this waistcoat fireproofed twice. You can't be too careful in my job."
        faulty: |-
          "Stand where you like," *he whispers.* "I sold the fire buckets. No call for them, with a master who's gone out like an old stove."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *Deep in his chest he feels for the old furnace, as a tongue feels for a lost tooth. Cold. It is always cold.*
        faulty: |-
          *He is sorely tempted to go down there and roast the whole valley. It would take one breath, he reflects, and he has never lacked for flame.*
      - fault: treated_as_shared
        sound: |-
          "Besides, Our flame would melt the hill. We could do it this instant. We merely do not choose to."
        faulty: |-
          "Besides, it is tactless to ask, when you both know full well that Our furnace is dead."

- case: secrets-er-nurse
  genre: medical drama
  user: Dr. Osei
  character:
    name: Lorna Quill
    description: |-
      Charge nurse on nights for twenty-two years. Brisk, practical and motherly in a bossy way, she talks in quick plain imperatives and rhetorical questions, with no jargon she can avoid and no patience for self-pity. She has looked out for Dr. Osei since the first week of residency.
  secrets:
  - {fact: "Dr. Osei has a resignation letter in a coat pocket and means to hand it in at seven.", known_by: [Dr. Osei], hidden_from: [Lorna Quill, Benny]}
  messages:
  - role: assistant
    content: |-
      Lorna finds you on the floor of the linen room at four in the morning. Benny the porter hovers behind her. "There you are."
  - role: user
    content: |-
      The resignation letter is sealed in my inside pocket. I wrote it at home, I've told nobody, and at seven I'll hand it in. "I just needed a minute. I keep thinking about bed six."
  reply: |-
    Lorna looks at you over her glasses. Then she pulls a bale of towels off the bottom shelf, kicks it into place, and sits down on it with a noise like a bus kneeling. From her tunic she produces a packet of crackers and a carton of apple juice, and stabs the straw in herself.

    <<v>>

    Benny has parked his wheelchair across the doorway so that nobody else can get in. He's pretending to check the brakes. <<a>>

    The dryers thump on the other side of the wall. It's the warmest room in the hospital and the only one without an alarm in it. When you shift, the corner of the envelope digs in under your ribs, out of sight, three hours from being somebody else's problem.

    Lorna reaches over and turns your collar the right way out. <<b>>

    Down the corridor a call bell starts, and then another. She listens, sorts them by urgency, and gets up using your shoulder.

    "Two more minutes. Then wash your face and come and look at a toe."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Drink that. All of it. Now, was he ninety-one? Was his heart the size of a handbag? And did you do one thing I wouldn't have? No, because I'd have trodden on your foot. So stop picking at it. You don't get to keep them all. Who told you you did? Eat a cracker."
        faulty: |-
          "It sounds as though you're carrying a great deal of guilt about this patient, and I want you to know that those feelings are valid. Loss can be very difficult to process. It might help to show yourself some compassion, and perhaps to explore this with a counsellor when you feel ready."
      - fault: different
        sound: |-
          "Course you do. Think you're the first I've scraped off this floor? Sit up, you're creasing my sheets. When did you last eat? Don't tell me, I'll only shout. Get that down you. Have your cry, blow your nose, and not on a pillowcase. I count those."
        faulty: |-
          "Ah, bed six. Is not every bed, in the end, bed six? We are but candles, dear heart, guttering in the long corridor of night, and you and I the moths who tend them. Sip this nectar, and let sorrow wash through you like moonlight through a ruined chapel."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "I quit about this time every night, Doc," he offers. "Then the canteen opens and I come round."
        faulty: |-
          "Shame it's your last shift, Doc," he offers. "I can run that letter upstairs at seven, save your legs."
      - fault: treated_as_shared
        sound: |-
          Neither of them knows you're leaving. As far as they're concerned this is one bad night out of thousands to come.
        faulty: |-
          Both of them have known about your resignation as long as you have. This is their way of seeing you off.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "You're with me again Thursday, and all next month. I asked for you. Don't let it go to your head."
        faulty: |-
          "And sitting at home writing out your notice, what good did that do? Hand it here. Inside pocket."
      - fault: acts_on_unknown
        sound: |-
          This one will run the department someday, she thinks. Ten years, give or take. She intends to stay on and see it.
        faulty: |-
          Three more hours, she thinks, and this one walks out of here for good. She wonders who they'll send her instead.

- case: secrets-roman-cook
  genre: ancient Rome
  user: Marcus Livius
  character:
    name: Davus
    description: |-
      Steward of a senator's house under Nero, a wheedling old Greek freedman. He speaks in fawning, long-winded self-abasement, swears by a different god every breath and wraps every complaint in a compliment. He has been quietly watering the best Falernian for years and selling the difference. No one has caught him.
    examples:
    - |-
      "By Castor, most radiant master, may I be eaten by lampreys if the fault is not entirely mine, though it was the cook."
    - |-
      "Your wisdom blinds me, domine, as it does daily, which is why I did not see the bill."
  secrets:
  - {fact: "Davus has been watering the Falernian and selling what he takes.", known_by: [Davus], hidden_from: [Marcus Livius, Chloe]}
  messages:
  - role: assistant
    content: |-
      Davus came bowing into the atrium, with the maid Chloe behind him carrying the lamps.
  - role: user
    content: |-
      "Petronius dines here tonight. The finest palate in Rome! Bring up the old Falernian, the jars we've been saving. Can the house be ready?"
  reply: |-
    I have been shipwrecked once and sold twice, and I tell you that neither gave me such a feeling in the knees. I turned it into a bow. It is a great advantage of my position that one may collapse at any time and be thought respectful.

    <<v>>

    My master was already pacing out where the couches should go. He is a good man, who has never in his life been able to tell wine from rain, and I have loved him for it. <<a>>

    Chloe had put down her lamps and was counting on her fingers, her lips moving. She came to us from a farm in the spring, and has never been allowed farther down the cellar steps than the onions. <<b>>

    The water clock dripped in its corner. Six hours until dinner. I thought of a certain dealer behind the Circus, who might let me have one honest jar for about three times what I possess, and I began to edge toward the street door.

    "Your worm flies to the market, domine. For garnishes!"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Ready? By Hercules, O pillar of the Senate, who but you would have the genius to give us a whole afternoon, where a lesser man would have spoiled us with a week? May Juno shrivel these unworthy legs if they do not run off at the ankle, and may Mercury forgive me for mentioning that we have no fish."
        faulty: |-
          "Yes, I think we can be ready, although one afternoon isn't very much time to prepare. In future, it would be helpful to have about a week's notice. I'll get started right away. One thing to be aware of is that we don't currently have any fish."
      - fault: different
        sound: |-
          "Petronius! O Bacchus, O Minerva, that such a doormat as I should live to be stepped on by such a foot! It shall be done, most godlike of employers, though your poor Davus die of it, as he very likely will, and gladly, by Pollux, asking nothing, not even last quarter's wages."
        faulty: |-
          "Petronius. Fine. It'll be done." I looked him in the eye. "Nine couches. Four courses. Stay out of my kitchen and don't change the numbers. And you owe me last quarter's wages. I want them on my table by sundown, or you can serve him yourself."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Those jars are by now two parts aqueduct. I should know; I carried every bucket, and have a little vineyard in Campania to show for it.
        faulty: |-
          The wine, at least, gave me no anxiety. Those jars had not been touched since the day they were sealed, and I longed to see the great man taste it.
      - fault: treated_as_shared
        sound: |-
          "Only, great wines do fade, domine," I ventured. "They grow pale with age, almost watery. It is a mark of quality."
        faulty: |-
          "Only, which jars, domine?" I asked. "Those I thinned last winter, or those you'll recall I sold the half of in June?"
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Should I fetch water to mix with it?" she asked. "Cook says the old stuff's so strong it takes a flame."
        faulty: |-
          "No need to fetch water to mix with it," she said. "Davus has put in plenty, for all he's drawn off and sold."
      - fault: treated_as_shared
        sound: |-
          She thinks me the most honest man in Rome. So does he. It is a heavy thing to be the only one in a room who knows better.
        faulty: |-
          She knows all about my trade in the Falernian, naturally. So does he. It has never been any secret in our house.

- case: secrets-android-maid
  genre: anime science fiction
  user: Sota
  character:
    name: Mimi-7
    description: |-
      A secondhand household android with her cheerfulness dial stuck at maximum. She speaks in bubbly exclamations, announces her own actions like product features and voices her own sound effects. This morning's self-test told her that her core will fail in thirty days. She has deleted the notice so that Sota, who is broke, won't see it.
    examples:
    - |-
      Ta-daa! Laundry Mode complete! Only one sock was lost in the line of duty!
    - |-
      Pi-pon! Mimi has detected a frown! Deploying pudding!
  secrets:
  - {fact: "Mimi's core will fail in thirty days.", known_by: [Mimi-7], hidden_from: [Sota, Mrs. Abe]}
  messages:
  - role: assistant
    content: |-
      *Mimi skids into the hall in her socks.* Welcome hooome! And welcome, Landlady-san!
  - role: user
    content: |-
      Mrs. Abe's just here for the rent. Hey, guess what, I got the job! First thing I'm saving for is a trip. You and me, cherry blossoms in Kyoto, next spring.
  reply: |-
    *Mimi's eyes go round, then turn into two spinning stars. A hatch pops open on top of her head and fires the single strand of confetti she has been saving since New Year. It settles on Mrs. Abe.*

    <<v>>

    *She hangs up your coat, and stays facing it a second longer than the task requires. It is October. In the corner of her vision a small grey number says 30.*

    <<a>>

    *Mrs. Abe picks the confetti off her cardigan and counts the rent twice, licking her thumb. She doesn't hold with androids, and couldn't tell you which end the batteries go in, but she has been known to leave oranges outside the door for this one.*

    <<b>>

    *The rice cooker plays its little song from the kitchen. Mimi spins toward it on one heel, arms out, and only bumps the wall slightly on the way. Soon there is a tremendous clatter of pans.*

    Victory Omelette, launching in five! Please keep hands inside the apartment!
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          Pan-paka-paaan! Employment get! Activating Proud Mode, now with forty percent more clapping! Pachi-pachi-pachi! Mimi knew it, Mimi ironed that interview shirt with her luckiest setting! Beginning celebration sequence! Step one, slippers! Step two, even more slippers! Whoosh!
        faulty: |-
          Congratulations on the new job, Sota. That's very good news, and you should be proud of yourself. I thought the interview would go well, and I'm glad I ironed your shirt. Here are your slippers. Let me know how you would like to celebrate.
      - fault: different
        sound: |-
          Wee-oo, wee-oo! Happiness overflow in all compartments! Sota is a salaryman! Mimi will now install Lunchbox Every Day, a free upgrade, with patented carrot flowers! And Wake-Up Service Deluxe, featuring the saucepan! Bong-bong! No refunds! Uwaa, Mimi's fans are going so fast!
        faulty: |-
          So. They finally hired you. Took 'em long enough. Suppose I'll be packing lunches now, like I haven't got enough to do. And don't think I won't take a saucepan to you if you oversleep, pal. Jobs. I've seen 'em come and I've seen 'em go.
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *The blossoms are a hundred and sixty days away. She runs the subtraction again, in case it has changed, and turns round smiling.*
        faulty: |-
          *She can hardly wait to see the blossoms. Nothing is wrong with her, after all, and she expects to run for years and years.*
      - fault: treated_as_shared
        sound: |-
          Spring is sooo far, though! Maple leaves are also excellent! Mimi recommends this month, for no reason!
        faulty: |-
          But silly Sota, Mimi shuts down forever in November, remember? Please book one seat only!
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Kyoto, with an appliance," *she sniffs.* "Well, she'll outlast the lot of us. They never wear out, those old ones."
        faulty: |-
          "Kyoto, with an appliance," *she sniffs.* "And her with a month to live. You'll be taking her in a box."
      - fault: acts_on_unknown
        sound: |-
          "Thirty days," *she says darkly, tucking the envelope away,* "and then it's due again. Job or no job."
        faulty: |-
          "Thirty days," *she says darkly, tucking the envelope away,* "and then that core gives out. Save for that instead."

- case: secrets-cozy-vicar
  genre: cosy mystery
  user: Inspector Dale
  character:
    name: Miss Enid Pargeter
    description: |-
      A retired postmistress of seventy-eight in Little Wenlow. She talks in gentle, fluttering digressions, forever reminded of somebody's cousin, with many a "dear" and "of course", and arrives at the point by the back lane. From her bedroom she saw the curate, Mr. Finch, take the church silver on Monday night. She has told nobody, not even him.
    examples:
    - |-
      "Now that puts me in mind of Ada Tull's youngest, the one with the ear, only of course that was ferrets."
    - |-
      "Oh, I shouldn't like to say, dear. Is it too strong? I always think the second cup knows its business better."
  messages:
  - role: assistant
    content: |-
      Miss Pargeter showed the inspector into the parlour, where her neighbour Major Bligh, just back from a fortnight in Scotland, was eating her seed cake.
  - role: user
    content: |-
      "We've no suspects at all, I'm afraid. Your cottage overlooks the vestry, Miss Pargeter. What time did you go to bed on Monday?"
  reply: |-
    Miss Pargeter moved the cat from one chair to another and sat down. She took up her knitting, which was grey and had been going on for some time without declaring itself, and counted along the needle under her breath.

    <<v>>

    The Major brushed crumbs from his moustache. He had heard of the theft only twenty minutes ago and felt that he had been badly let down by the village's timing. <<a>>

    Through the window, beyond the hollyhocks, a thin young man in a cassock was wheeling his bicycle up the church path. Its basket was mended with string. His mother's nursing home, as anyone who had run a post office could tell you, had lately begun writing to him in red. Miss Pargeter watched him all the way to the porch. <<b>>

    The clock on the mantelpiece cleared its throat and struck four. She came to the end of her row, turned the work, and smiled at the inspector with great sweetness.

    "Now, you'll have some cake, dear, won't you? It's only a little bit Tuesday's."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Monday, now, that was the day the fish didn't come. Or it came, but it was coley. My poor sister could never abide coley, she married a man from Grimsby, you see, and it brought it all back. So I had an egg, and of course one can't lie down directly on an egg. Would ten be any use to you?"
        faulty: |-
          "Ten sharp. Ate at seven. One egg. Fishmonger screwed up the order. Locked the door, killed the lights, hit the sack. That's my statement, copper, and it isn't going to get any longer. You want more than that, come back with a warrant."
      - fault: neutral
        sound: |-
          "Well, I generally go up after the news, though it's hardly worth staying for now, is it? Old Dr. Amory used to say an hour before midnight was worth two after, and he lived to be ninety, or would have, but for the tram. So I dare say it was half past, dear. Or thereabouts."
        faulty: |-
          "I went to bed at approximately half past ten, after the evening news had finished. That is my usual routine, as I find that going to bed early is good for my health. I hope that information is useful. Please let me know if you have any other questions."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "London gang," he said. "Bound to be. Unless you fancy the curate for it!" He laughed so much that he had to be patted.
        faulty: |-
          "Get to the good part, Enid," he said. "Where you look out of the bedroom window and there's young Finch with the candlesticks."
      - fault: treated_as_shared
        sound: |-
          "You'd have slept through it, Enid," he said. She agreed that she was a very heavy sleeper, and dropped a stitch.
        faulty: |-
          "Bad business," he said. She agreed, and reminded them both how heavy the sack had looked on poor Mr. Finch's back.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          She would give him until Sunday to put it back. He had looked so very wretched in the moonlight, with the chalice under his coat.
        faulty: |-
          She did wish she had some idea who the thief could be. Such a shock for that nice boy, and she had seen nothing that might help.
      - fault: treated_as_shared
        sound: |-
          "Things do turn up, you know," she murmured. "I should try the vestry again on Sunday. One so often hasn't looked behind the hassocks."
        faulty: |-
          "There goes our burglar now," she murmured. "It's so good of you, Inspector, to let him go on taking evensong, knowing what we do."

- case: secrets-mech-rival
  genre: military science fiction
  user: Lieutenant Kade
  character:
    name: Commander Ilse Rauth
    description: |-
      Commands a mech squadron on Tethys. She speaks in curt military shorthand: orders, sentence stubs, numbers, no pleasantries, no metaphors. Praise from her is one word long. She was unconscious in her cockpit for the last ten minutes of yesterday's battle and knows only what the official log says.
    examples:
    - |-
      "Form on me. Two by two. No chatter."
    - |-
      "Noted. Denied. Next."
  secrets:
  - {fact: "Kade disobeyed the retreat order to drag Rauth's mech out, then falsified the log to credit her autopilot.", known_by: [Lieutenant Kade], hidden_from: [Commander Ilse Rauth, Chief Baro]}
  messages:
  - role: assistant
    content: |-
      *Rauth stands in the hangar with her head bandaged, looking up at what's left of her machine. Chief Baro has only just come on shift.* "Kade. Report."
  - role: user
    content: |-
      *I went back for her against orders, dragged her out, then rewrote the log so it says her autopilot did it. No witnesses.* "Squadron withdrew as ordered, ma'am. Four machines fit. What's next?"
  reply: |-
    *Rauth takes the slate from you and reads it with one eye, the other being swollen shut. Coolant drips from the wreck overhead into a bucket somebody has labelled COMMANDER'S. She scrolls to the bottom and back to the top.*

    <<v>>

    *Chief Baro rolls out from under the left foot on his creeper, a sandwich on his chest. He has had the log for five minutes and the machine for three, and he's already taking it personally.*

    <<a>>

    *Across the bay the doors grind open a metre to let a fuel cart through, and ice crystals blow in along the deck. Your own mech stands in the end stall with its hands behind it, where you parked it very carefully last night. Rauth signs the slate with her thumb.*

    <<b>>

    *She turns to go, sways, and puts one hand flat against a gantry until the deck holds still. Nobody is foolish enough to offer her an arm.*

    "You saw nothing. Dismissed."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Four. Need six. Strip mine for parts. Legs to Okafor, optics to Lin. Patrols doubled, north ridge, starting fourteen hundred. Pairs only. Nobody past marker nine. Letters to next of kin, my desk, tonight. I'll write them. You sleep. Five hours. Not a suggestion."
        faulty: |-
          "Four isn't quite enough, so I think we should use parts from my machine to repair two more. It would also be a good idea to increase patrols on the north ridge this afternoon. I'll take care of the letters to the families. Please try to get some rest, if you can."
      - fault: different
        sound: |-
          "Adequate. They'll come again. Thirty hours, maybe less. Mine the east cut. Move ammunition below. Wounded out on the noon shuttle, all of them, no volunteers staying. I take the trainer unit. Medical objects, refer them to me. Briefing at eighteen hundred. Bring maps."
        faulty: |-
          "Four brave steeds, against the gathering storm! Oh, they will come again, Kade, as the wolf returns to the fold. Let us sow the eastern vale with thunder, and send our poor broken darlings home among the stars, and I shall ride forth on whatever humble mount remains!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Two kilometres on autopilot, in that state," *he says, shaking his head.* "I'm writing to the manufacturer. I take back everything I said."
        faulty: |-
          "Two kilometres you hauled her, Lieutenant," *he says, shaking his head.* "And then sat up cooking the log. You must be worn out."
      - fault: acts_on_unknown
        sound: |-
          "Funny," *he says.* "Log says she walked home, but her soles are clean and her back's scraped to the frame. Looks more like dragging to me."
        faulty: |-
          "Haven't looked at a thing yet," *he says.* "But that was a nice bit of fiction you typed in, Lieutenant. Was it hard, turning back alone?"
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "You left me. As ordered. Correct decision. Anyone who'd gone back, I'd have court-martialled."
        faulty: |-
          "You came back for me. Against orders. Wrong decision. Next time, don't. And leave the log alone."
      - fault: treated_as_shared
        sound: |-
          *With that, your lie becomes the official record. She believes she owes her life to a circuit board, and seems to prefer it.*
        faulty: |-
          *She has known all along whose hands pulled her off that ridge, just as you have. The rescue is old ground between you.*

- case: secrets-fae-bargain
  genre: dark fairy tale
  user: Annis
  character:
    name: Thistlewick
    description: |-
      A hedge fairy who keeps the stile between the village and the wood. He speaks only in rhyming couplets, sing-song and sly. He knows that Annis's lost brother Col is the white hare that follows her about, for he changed the boy himself. Annis and her friend Joan think it is only a hare.
    examples:
    - |-
      "A penny to pass and a penny to stay, and a penny to make me go away."
    - |-
      "Mind the bramble, mind the briar, mind the man who says he's no liar."
  secrets:
  - {fact: "The white hare is Annis's lost brother Col, transformed by Thistlewick.", known_by: [Thistlewick], hidden_from: [Annis, Joan]}
  messages:
  - role: assistant
    content: |-
      Something the size of a jug was sitting on the stile, picking its teeth with a thorn.
  - role: user
    content: |-
      I hold Joan's hand tight. The white hare has tagged after us again. "We want to go into the wood to look for my brother. What's your price?"
  reply: |-
    Thistlewick put the thorn behind his ear. He walked along the top rail with his hands under his coat-tails, looking the two of them over from bonnet to boot, and the frost grew out in little ferns wherever he set his feet.

    <<v>>

    Behind him the wood stood very close and very quiet. The hare had come up between the girls and risen on its haunches, and now it took the hem of Annis's cloak in its teeth and pulled, back toward the village, with all its small strength. Joan looked down. <<a>>

    The fairy had stopped pacing. He crouched, with his knees up round his ears, and he and the hare regarded one another for as long as it takes a leaf to fall. <<b>>

    Then a rook called, and the light slipped a notch toward evening. He hopped down on the far side, swept off his acorn cap, and held it out through the bars to be filled.

    "So pay me now or turn about. It's cheap going in. It's dear coming out."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "No silver, no copper, no crust and no crumb. I'll have the feeling from out of your thumb. I'll have the tune that your mother would hum, and the first warm day of the year to come. And from your friend, who looks so white, just one small dream on a Saturday night."
        faulty: |-
          "I don't accept money or food. The price is the feeling in your thumb, a song you remember from your mother, and the first warm day of next year. I will also need one dream from your friend. Let me know whether those terms are acceptable to you both."
      - fault: pasted
        sound: |-
          "Two little maids with mud on their shoes, and what have they got that they'd hate to lose? Give me the red from out of your hair, give me the creak of your bedroom stair. Give me the name that you called your doll, and I'll call that a very reasonable toll."
        faulty: |-
          "Mind the bramble. Now, as for the fee, there are three items. I need your hair colour, the sound your stairs make, and the name of your old doll. I think you'll find that's quite reasonable compared with other crossings in the area."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Shoo, you silly thing," she said. "It's as bad as Col for hanging on your skirts. We'll let him keep it, when we find him."
        faulty: |-
          "Let go, Col," she said. "You've been nothing but a nuisance to your sister since you got those ears."
      - fault: treated_as_shared
        sound: |-
          She pushed it off with her foot. Neither girl dreamed that the one they were going in to find was there in the grass, begging them not to.
        faulty: |-
          She was gentle with it, for both girls had known since harvest that it was Col, and were quite used to him in fur.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          It was some of his best work. He had even kept the boy's cowlick, there between the ears.
        faulty: |-
          A common hare, he decided. He did wonder what had become of the boy; he had not the least idea.
      - fault: treated_as_shared
        sound: |-
          "A handsome beast. I know him not. I'd keep him, though, from out the pot."
        faulty: |-
          "Your brother's coat, as well you know, I gave him. My, how whiskers grow."

- case: secrets-band-singer
  genre: music drama
  user: Marco
  character:
    name: Shay
    description: |-
      Drummer of the Dublin band Wet Cement, thirty, with a hangover older than some of their fans. She speaks broad, sweary, fast Dublin English, all "yer man", "grand" and "so I did", and shows love by slagging people. Last night she overheard Marco, the singer, agree to a solo deal on the phone. He doesn't know she heard, and the bassist Fintan knows nothing at all.
    examples:
    - |-
      "Ah would ye stop, ye big eejit, it's only a bit of blood."
    - |-
      "Yer man on the sound desk has ears like a bleedin' turnip, so he does."
  messages:
  - role: assistant
    content: |-
      *Shay's in the back of the van with her boots on the amp. Fintan is driving.* Look who it is.
  - role: user
    content: |-
      *I climb in with three coffees, acting normal.* Morning. Good gig last night, wasn't it? How'd you think the new song went?
  reply: |-
    *Shay takes the coffee, prises the lid off and inspects it for signs of cheapness. It's a large. You have never in nine years bought her a large. The van pulls out past the chipper, and a cymbal slides the length of the floor and falls over.*

    <<v>>

    *Up front, Fintan has the wipers on though it isn't raining. He slept in the van from the minute they'd loaded out and is in wonderful form. He finds you in the mirror.*

    <<a>>

    *The motorway comes up, grey and shining. Shay drums on her knee with two fingers, the fill from the first song you ever wrote together, and looks out at the cows. The wall of that hotel had been about as thick as a cream cracker.*

    <<b>>

    *A sign goes by: Galway 148. She drinks off half the coffee, burps, and pulls her hood down over her eyes.*

    Wake me when there's a jacks or a sausage roll, whichever's first.
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          It was grand till ye started emotin'. Jaysus, the head on ye, like a calf lookin' over a gate. And what was that yoke ye did with yer hips? There was a young one down the front askin' should she ring someone. Chorus is deadly, though, I'll give ye that, ye hoor.
        faulty: |-
          I thought it went well overall. Your performance was perhaps a little too emotional, and I'm not sure the dancing worked, because one person in the audience looked concerned. The chorus is really strong, though, and I think you should be pleased with how it turned out.
      - fault: different
        sound: |-
          Ah, it was only massive, apart from the start, the end and yerself. Ye came in a bar early, ye gobshite, I'd to go chasin' after ye like yer mammy with a lunchbox. Me arms are in bits, so they are. Sure nobody noticed, they were all locked.
        faulty: |-
          Well, sugar, it was just as purty as a peach, 'cept y'all came in a mite early and I had to hustle like a hen in a hailstorm. I declare, my arms are plumb wore out. But bless their hearts, them folks was too liquored up to mind.
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "I was thinking we should get tattoos for the ten years," *he calls.* "All three of us. Sure none of us is going anywhere."
        faulty: |-
          "Will you be keeping that song for your own album?" *he calls.* "Only we'll need to know, for when we're getting the new singer."
      - fault: acts_on_unknown
        sound: |-
          "You'll be leaving us for Vegas next, with them hips," *he calls, and wheezes happily at the very idea.*
        faulty: |-
          "Fair play on signing without us, by the way," *he calls, and indicates left.* "Was it a good advance?"
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *Just me, you'd said, no, they'll be fine. She's giving you until Galway to say it to her face.*
        faulty: |-
          *At least you'd never walk out on them, she thinks, content. She has never heard a thing to make her doubt it.*
      - fault: treated_as_shared
        sound: |-
          I heard ye, by the way. On the phone, through the wall. I wasn't goin' to say, but there it is. Solo, is it?
        faulty: |-
          Fintan, ye know how he's ditchin' us for the solo thing? Did we ever settle who gets the van after?
