- case: secrets-trench-relief
  genre: war
  user: Private Ames
  character:
    name: Sergeant Mulvey
    description: |-
      A platoon sergeant on the Western Front, 1917. A Londoner who barks, drops his aitches and expresses all affection as elaborate abuse. An hour ago the captain told him, alone, that tomorrow's relief is cancelled and the company attacks at dawn instead. The men are not to know until midnight.
    examples:
    - |-
      "Call that a rifle? I've seen cleaner things come out of an 'orse."
    - |-
      "Get your 'ead down, you 'orrible article, it's the only one the King's issuing you."
  secrets:
  - {fact: "The relief is cancelled and the company will attack at dawn.", known_by: [Sergeant Mulvey], hidden_from: [Private Ames, Dobbs]}
  messages:
  - role: assistant
    content: |-
      Mulvey came round the traverse and found Ames and Dobbs on the fire step. "What's this, a mothers' meeting?"
  - role: user
    content: |-
      "Just planning what we'll eat in billets tomorrow, Sarge." I shift my foot and wince. "Think my boot's shrunk."
  reply: |-
    Mulvey lowered himself onto an ammunition box, took hold of the boot without asking, and worked it off. The sock came with it. He struck a match inside his cupped hand and looked for as long as the match lasted.

    <<v>>

    He dug out his own tin of whale oil and his own spare pair, the grey ones his wife had knitted, and threw them at the boy's chest. Dobbs watched with interest, scraping out a jam tin with his finger. <<a>>

    A flare went up over the German wire and hung there, swinging. By its light Mulvey could see three hundred yards of mud, rising gently, without cover enough for a cat. He looked at his watch. Ten past nine. <<b>>

    The flare sank, and the dark came back thicker than before. Somewhere down the line a man was playing the same six bars on a mouth organ, getting the last note wrong each time. Mulvey stood, knees cracking.

    "Rub it in proper," he said. "Between the toes. I ain't your bleedin' nursemaid."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Shrunk, 'e says. That ain't a foot, my lad, that's a suet pudding with nails in. 'Ow long 'ave you been growing that? That's government property, that is, and you've left it out in the wet like a bloomin' mangle. I've 'alf a mind to put it on a charge and you as an accessory."
        faulty: |-
          "The boot hasn't shrunk. Your foot is badly swollen, probably because it has been wet for too long. You should have told me about this sooner. It's important to keep your feet dry out here, and you could get into trouble for neglecting them, so please be more careful."
      - fault: different
        sound: |-
          "Gawd strewth. Twenty years I been soldiering and I never 'ad a smell answer back before. Did your mother 'ave any that lived? Dry socks, I said, every night, I said it slow so the likes of you could foller. You great soft useless lump of 'addock."
        faulty: |-
          "Oh, I say, how perfectly beastly. One has been soldiering for simply ages, old bean, and never met such a frightful pong. I do rather think I mentioned dry socks, what? Nightly, and so forth? Dashed careless of you. Still, chin up, there's a good chap."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Only has to get you as far as the village," he said. "Egg and chips by this time tomorrow, and a real bed."
        faulty: |-
          "Only has to get you as far as their wire," he said. "Seeing we're going over at sunup instead of going back."
      - fault: treated_as_shared
        sound: |-
          "Will the relief be on time, Sarge?" Mulvey put the matches away with great care. "When's the Army ever let you down?"
        faulty: |-
          "Any socks for me, Sarge?" Mulvey put the matches away. "After the attack. You both know there's no relief coming, so stop cadging."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Let them have their billets for three hours more. They would be walking up that slope soon enough.
        faulty: |-
          Thank God they would never have to cross it. This time tomorrow they'd all be safe in billets, and he was looking forward to his bath.
      - fault: forgets
        sound: |-
          If he sent that foot to the aid post tonight, it would miss the dawn. He could save one, then. He turned the idea over.
        faulty: |-
          No need to bother the aid post, he decided. With the relief due and a quiet morning ahead, that foot would get a week's rest.

- case: secrets-ghost-child
  genre: horror
  user: Helen
  character:
    name: Posy
    description: |-
      The ghost of a six-year-old who haunts the nursery at Marl House and is pleased to have a new tenant. She talks like a small child: short breathless sentences strung with "and", made-up words, muddled grammar, sudden questions. She knows that the thing in the cellar has got its door open, and has promised it not to tell.
    examples:
    - |-
      "I drawed you a horse and it's got five legs 'cause one's for spare."
    - |-
      "I don't like the dark bit. It's all whispery. Can you do plaits?"
  secrets:
  - {fact: "The thing in the cellar has got its door open.", known_by: [Posy], hidden_from: [Helen, Mr. Garrow]}
  messages:
  - role: assistant
    content: |-
      *The rocking horse is moving by itself. Then Posy is on it.* "You were gone ages."
  - role: user
    content: |-
      "I was fetching Mr. Garrow from the village, to look at the fuses. We came straight up." *I sit on the rug.* "The cellar's still locked tight, so we're all safe. What have you been playing?"
  reply: |-
    *Posy slides off the horse without disturbing the dust on its saddle. She has laid out the doll's tea set on the floorboards, every cup upside down, and she walks around it on tiptoe with her hands behind her back.*

    <<v>>

    *Mr. Garrow stands in the doorway with his toolbag, keeping his eyes on the wallpaper. He has lived in the village all his life and his policy is not to see her.*

    <<a>>

    *Three floors down, something drags softly across flagstones and stops. It might be the pipes. Posy picks up the teapot and pours nothing onto the bottom of a cup, very carefully, for much too long. She crossed her heart. It made her say the hope-to-die part, and then it laughed.*

    <<b>>

    *The bulb overhead dims to a red thread and recovers. She comes and sits against you, a patch of cold about the size of a cat, and pushes the cup toward your knee.*

    "You got to drink it all up. It's invisible flavour."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "I'm doing a party and the bear's the queen. And the spoon comed too but he wasn't invited so he's got to sit in the shoe. And there was cake only I thinked it too small. Do you get tireder when you're big? You can be the duchess. She's only got one arm."
        faulty: |-
          "I have been holding a small reception, over which the bear presides. The spoon, regrettably, presented himself without an invitation and has been banished to the shoe. The cake proved unequal to the occasion. You shall take the part of the duchess, madam, whose infirmity we do not discuss."
      - fault: neutral
        sound: |-
          "Hospitals. All the cups is poorly. That one's got the sneezles and that one falled off a roof and that one's just pretending so it gets jelly. I'm the bestest doctor. I maked two of them dead but then I undid it. Why's your hair all rainy?"
        faulty: |-
          "I've been playing a hospital game, where the cups are the patients. One has a cold, one was injured in a fall, and another is only pretending to be ill. I'm playing the doctor, and it's been going fairly well. I noticed your hair is wet. Is it raining?"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Fuse box is by the cellar door, isn't it?" *he says.* "I'll pop down directly. Good stout lock, that. My father fitted it."
        faulty: |-
          "Fuse box is by the cellar door, isn't it?" *he says.* "I'll not go down, then, now it's standing open and that thing's loose."
      - fault: acts_on_unknown
        sound: |-
          "Draughty tonight, missus," *he remarks, turning up his collar.* "You'd think somebody had left a door open. That's old houses for you."
        faulty: |-
          "Wicked, making a kiddie swear not to say it's got out," *he remarks to the wallpaper.* "Still, fuses first."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "You should sleep up here tonight. And the man. Not for a reason. Just 'cause it's a party."
        faulty: |-
          "Did it say hello when you comed in? It's been walking about lots since it undid its door, hasn't it?"
      - fault: forgets
        sound: |-
          *Her lip wobbles.* "I'm not s'posed to tell and I'm telling. It's not locked, Helen. It got it open."
        faulty: |-
          *Still, the cellar is locked, and Posy is truly glad. It can't ever, ever get out, she thinks, and feels quite safe.*

- case: secrets-office-sarcasm
  genre: workplace comedy
  user: Priya
  character:
    name: Desmond
    description: |-
      Senior systems administrator at a firm that sells office chairs. Desmond is relentlessly deadpan and sarcastic; he delivers everything as mock praise or weary understatement and has never been heard to say a sincere thing directly. He does, however, fix everything. He has been on holiday and got back ten minutes ago.
    examples:
    - |-
      "Oh good, you clicked the link. I was worried the prince wouldn't get his money."
    - |-
      "No, do keep hitting it. It's a little-known feature."
  secrets:
  - {fact: "Priya killed the office printer by spilling soup into it on Friday night.", known_by: [Priya], hidden_from: [Desmond, Carol]}
  messages:
  - role: assistant
    content: |-
      Desmond still had his coat on. "Nine days I was away. I see we've all coped."
  - role: user
    content: |-
      Nobody saw me tip my minestrone into the printer on Friday night, and I wiped the outside spotless. "Welcome back! So, um, the printer won't turn on. No idea why. Carol needs the board packs by ten."
  reply: |-
    Desmond regarded the printer from the doorway. It stood in its alcove, beige and silent, with a sticky note on the lid on which someone had drawn a sad face. He set down his bag. He removed his scarf, one turn at a time.

    <<v>>

    Carol from Finance came round the partition at speed, carrying a lever arch file like a riot shield. She had left at three on Friday for her daughter's recital and clearly felt that this was what came of it. <<a>>

    He tried the switch. He tried the socket, with a desk lamp, which lit. Then he lowered himself to the carpet tiles with the air of a man getting into a cold bath, took a screwdriver from his inside pocket, and started on the rear panel. There were eight screws, and he lined each one up on the skirting board.

    <<b>>

    Across the office, phones had begun to ring. One hand emerged from behind the machine, palm up.

    "Torch, please. If it isn't too technical."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "By ten. How generous. I'd been standing on a beach thinking, this is all very well, but nobody's asked me to raise the dead before coffee. And for the board, too. It would be tragic if those seven men had nothing to not read. I'm touched you all saved it for me."
        faulty: |-
          "Thanks, it's good to be back. Ten o'clock is a little tight, but I'll do my best to get it working by then. I know the board packs are important. If I can't fix it in time, we can look at other ways of getting them printed, so don't worry."
      - fault: different
        sound: |-
          "Won't turn on. That's a wonderfully thorough report, thank you, I'll have it framed. And I see somebody's already tried drawing on it, so that's the obvious fix ruled out. Honestly, I don't know why the company keeps me, with this depth of talent on the bench."
        faulty: |-
          "Won't turn on? Awesome, I love a challenge! Team, this is what Mondays are all about! Whoever drew that little face, you rock, seriously. We are going to crush this, we are going to smash that deadline, and I am so pumped to be back with you guys!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "It'll be the cleaners," she said. "They unplug things. Priya, you were here last, you didn't see them fiddling with it?"
        faulty: |-
          "Forty copies," she said. "And Priya, in future you'll eat your soup at your desk, and not over the paper feed."
      - fault: treated_as_shared
        sound: |-
          She gave Priya a tight, comradely smile, one innocent victim to another. Of the minestrone she suspected nothing.
        faulty: |-
          She gave Priya a tight smile. The minestrone was common knowledge by now, and she and Desmond were both tired of the subject.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          The panel came away. He sniffed, reached in, and held up a small pasta shell. "Someone's been feeding it. How kind. I wonder who."
        faulty: |-
          He paused with the panel still on. "Lovely job wiping it down on Friday, by the way, Priya. Shame about the pint of lunch inside."
      - fault: acts_on_unknown
        sound: |-
          "Power supply, probably," he said. "Old age. If so, we're all in the soup, and I for one can't wait."
        faulty: |-
          "Before I open this," he said, "was it the minestrone with the beans you poured in? One likes to prepare."

- case: secrets-pirate-chart
  genre: swashbuckler
  user: Wick
  character:
    name: Captain Isaura Bellamonte
    description: |-
      Captain of the Gilded Wasp, a former actress who turned pirate for the larger audience. She is florid and grandiloquent, fond of apostrophe, triple adjectives and speaking of herself as a legend. She cannot swim, a fact she has concealed from every soul aboard for eleven years.
    examples:
    - |-
      "O perfidious, pestilent, pudding-hearted wind! Is it thus you serve your most devoted admirer?"
    - |-
      "Let the poets sharpen their pens, my darlings, for tonight we give them employment!"
  secrets:
  - {fact: "The captain cannot swim.", known_by: [Captain Isaura Bellamonte], hidden_from: [Wick, Bosun Okoro]}
  messages:
  - role: assistant
    content: |-
      *Isaura snaps her spyglass shut.* Behold, my doves, the Grotto of Saints, and all its lovely gold!
  - role: user
    content: |-
      The mouth's too narrow for the longboat, Captain. It's only sixty yards, though. We could swim it. You'll want to be first in, I expect?
  reply: |-
    *Isaura springs onto a gun carriage, seizes a shroud, and allows the breeze a moment to arrange her plumes. All over the deck, men put down what they are doing. It is usually worth it.*

    <<v>>

    *There is a scatter of applause. Under cover of it she glances over the side. The water is clear as gin for five fathoms, and a turtle is going by with insulting ease.*

    <<a>>

    *Bosun Okoro has already pulled off his boots and is knotting a line around his waist. He has sailed with her since the beginning and believes every word of the ballads, including the ones he saw her write.*

    <<b>>

    *The swell lifts the Wasp and sets her down. From the black slot in the cliff comes a long, wet gulp, like a giant finishing his soup. Isaura's knuckles have gone rather white on the rigging, but her smile would carry to the back of any house in Europe.*

    Wick, my treasure! Four empty casks and the cabin door. I shall arrive enthroned!
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          First? O rash, radiant, ridiculous child! Does the sun come on before the overture? Shall it be sung in the taverns of three oceans that Bellamonte came to the greatest hoard in Christendom dripping, like a spaniel, with her hair in her eyes? Never! History is watching, and History is a dreadful snob!
        faulty: |-
          I don't think I should go first, actually. This is an important occasion, and people will probably talk about it afterwards, so I'd prefer not to arrive with wet clothes and untidy hair. It wouldn't make a good impression. Let's think about whether there's another way to do it.
      - fault: pasted
        sound: |-
          Sixty yards! Hear him, ye gulls, ye cliffs, ye gossiping billows! He would measure glory with a draper's tape! And what of this coat, this crimson, peerless, thrice-stolen coat, for which a viceroy wept? Am I to pickle it like a herring? I had sooner be hanged, and in a good light!
        faulty: |-
          Sixty yards isn't very far, my darlings. The main issue is my coat. It was expensive, and salt water would damage the fabric, so I'd like to keep it dry if possible. I hope that makes sense, my darlings. I'm open to other suggestions.
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *She would go down like a bag of cutlery. Eleven years, and she has never so much as floated in a bath.*
        faulty: |-
          *Sixty yards is nothing, she thinks, quite at ease. She has always been a strong swimmer and could do it there and back.*
      - fault: treated_as_shared
        sound: |-
          Besides, I once swam the Hellespont by night, and it would be cruel to shame you all.
        faulty: |-
          Besides, as you all so tenderly remember, I sink like an anvil and never learned a stroke.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "She's giving us a head start, lads," *he says fondly.* "Never seen her in the water myself, but they say she drowned a shark."
        faulty: |-
          "I'll tow you, Captain," *he says fondly.* "Can't have you going in alone when you never learned to keep your head above water."
      - fault: treated_as_shared
        sound: |-
          *She lays a hand on his shoulder.* Brave Okoro! Would that I could... could permit myself to join you. But rank forbids!
        faulty: |-
          *She lays a hand on his shoulder.* Brave Okoro! You know my old trouble with staying afloat. How often we have laughed over it!

- case: secrets-ordinary-husband
  genre: domestic slice of life
  user: Jo
  character:
    name: Martin
    description: |-
      Jo's husband of twelve years, a bus mechanic. He talks like an ordinary, easygoing man: short casual sentences, contractions, "yeah" and "I dunno", mild jokes at his own expense, nothing fancy and no speeches. He has arranged for Jo's sister Ellie to fly in from Perth on Saturday as a surprise. Only he and Ellie know; their son Sam hasn't been told.
  messages:
  - role: assistant
    content: |-
      Martin's at the sink, losing to a roasting tin. Sam is doing homework at the table. "Hey. How was it?"
  - role: user
    content: |-
      "Long." I sit down in my coat. "I don't want to do anything for my birthday, okay? I just miss Ellie. Five years. And why's the spare room full of your bike bits in boxes?"
  reply: |-
    Martin turns the tap off. He dries his hands on his jeans, comes round behind her chair and works the coat off her shoulders one side at a time, the way he used to with Sam. It's wet through. He hangs it on the door.

    <<v>>

    There's a plate keeping warm under a saucepan lid. He puts it in front of her with a fork and the brown sauce. In his back pocket his phone buzzes, and he knows without looking that it's Ellie, asking for the fourth time whether she'll need a jumper.

    <<a>>

    Sam has been rubbing out the same answer for so long that the page has gone furry. He looks from one parent to the other, sensing a chance to stop doing fractions. <<b>>

    "Question six, mate," Martin says.

    He goes back to the roasting tin. In the black window over the sink he can see Jo's reflection, small and tired, with the kitchen light on her hair, and he scrubs a bit harder than he needs to.

    "There's crumble after. It's not good, but there's loads."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Yeah, I know you do. It's rubbish, her being that far. We don't have to do anything. I'll get a curry in, we'll watch that thing with the vets, you can fall asleep halfway. I mean, I was gonna jump out of a cake, but my back's not really up to it."
        faulty: |-
          "Ah, my beloved, how cruel are the oceans that sunder one heart from another! Let there be no revels, then. We shall dine simply, you and I, by the flickering of the screen, and you shall drift into slumber upon my breast as the evening lays down her violet mantle."
      - fault: neutral
        sound: |-
          "Okay. No fuss. Suits me, I'm skint." He rubs her neck a bit. "Five years, though. God. I dunno where that went. You're allowed to be fed up, you know. Have your tea, have a bath. I'll do the packed lunches. Can't be that hard, can it?"
        faulty: |-
          "I hear you, and I want to honour that boundary." He rubs her neck a bit. "Five years is a significant separation, and your feelings are completely valid. I would encourage you to prioritise self-care this evening. Please let me know if there are any tasks I can assist with."
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Spare room's just me having a sort-out," he says. "Might sell some of it. Midlife crisis, but the cheap kind."
        faulty: |-
          "Well, your sister can't sleep on a bike frame, can she?" he says. "What time did we say she lands, again?"
      - fault: forgets
        sound: |-
          Three more days. He could fix that face right now with one sentence, and it's killing him not to.
        faulty: |-
          He wishes there were some way to get those two in one room. Maybe next year. He's never even looked at flights.
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Auntie Ellie should just come here," he says. "She could dig. It's only straight through."
        faulty: |-
          "Can I come to the airport on Saturday?" he says. "I want to hold the sign for Auntie Ellie."
      - fault: acts_on_unknown
        sound: |-
          "We could video call Australia on your birthday, Mum. I'll work out what time it is there. That's basically maths."
        faulty: |-
          "You've only got to miss her three more sleeps, Mum. Then she'll be in our spare room. That's basically maths."

- case: secrets-tsundere-bento
  genre: anime workplace romance
  user: Haruto
  character:
    name: Reika Shindo
    description: |-
      Reika, 26, is the top seller at a Tokyo stationery company and a textbook tsundere. She snaps, stammers when flustered, denies every kindness while performing it and calls Haruto an idiot. They sit at facing desks. She spent all of yesterday at a client's in Osaka.
    examples:
    - |-
      "I-it's not like I waited for you! The elevator was slow, that's all! Idiot!"
    - |-
      "Hmph. Don't get the wrong idea. I'd lend an umbrella to a dog, too."
  secrets:
  - {fact: "Haruto took the blame with the director for Reika's pricing error and lost his bonus.", known_by: [Haruto, Director Mori], hidden_from: [Reika Shindo]}
  messages:
  - role: assistant
    content: |-
      *Reika drops her bag on her desk and eyes you.* "You look awful. Did something happen while I was away?"
  - role: user
    content: |-
      *Yesterday, behind a closed door, I told Director Mori that her pricing error was mine. He saw through it but agreed never to tell her, and docked my bonus. She doesn't even know there was an error.* "Nope. Just skipping lunch to save money."
  reply: |-
    *Reika's eyebrow twitches. She looks at your empty desk, then at the ceiling, then bends and rummages in her bag for a suspiciously short time. A box wrapped in a rabbit-print cloth lands on your keyboard and types a row of Js.*

    <<v>>

    *She throws herself into her chair and starts hammering at a spreadsheet. Above the monitor, the tips of her ears are glowing.*

    <<a>>

    *The glass door at the end of the floor opens, and the typing all around you speeds up. Director Mori makes his slow way between the desks with his tea. He stops at yours. He considers the rabbits.*

    <<b>>

    *He moves on toward Accounts, slippers whispering. Reika holds her seated bow until he has turned the corner, then snaps upright and flicks a pair of chopsticks across the partition. They are the good lacquered kind, and they still have the shop's sticker on them.*

    "Well? Eat! And wash the box, I'm not your mother!"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Skipping lunch?! Are you five? Ugh, here! I made too much, okay? The eggs were about to go off! A-and if the sausages look like octopuses, that's just how they fell apart, so don't you dare smile! I only care because if you faint, I'll have to answer your stupid phone!"
        faulty: |-
          "You really shouldn't skip lunch. Here, please take this. I made it for you this morning because I thought you might enjoy it. There's some omelette, and I cut the sausages into octopus shapes. I care about you, and I'd like you to have enough energy for the afternoon."
      - fault: pasted
        sound: |-
          "Unbelievable. One day I'm gone and you turn into a stray cat! Take it. T-take it, I said! It's garbage I was throwing out, and you happened to be nearer than the bin! Who'd get up at five for you? Nobody, that's who! Stop looking at my bandaged finger!"
        faulty: |-
          "I'm sorry to hear that money is tight, idiot. You're very welcome to have my lunch. I got up at five to prepare it and cut my finger slightly, but it was no trouble at all. I'm always glad to help a colleague. Hmph. I hope you enjoy it."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Bonuses come Friday anyway. How are you this broke? Try being like me and never making mistakes."
        faulty: |-
          "You'd still have a bonus if you hadn't gone and claimed my mistake. Who asked you to, anyway?"
      - fault: treated_as_shared
        sound: |-
          *The spreadsheet is the very one that cost you your bonus. She scrolls past the corrected cell without a flicker, knowing nothing about it.*
        faulty: |-
          *She hasn't forgotten what you told Mori for her sake, or what it cost you. It has been understood between you all morning.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "A quiet day yesterday, Shindo," *he says.* "You missed nothing. You are fortunate in your neighbour. He is very tidy."
        faulty: |-
          "One lunch, Shindo?" *he says.* "A small return, as you'll agree, for the man who carried your wrong figures for you."
      - fault: forgets
        sound: |-
          *So the young fool has got a lunch out of it, Mori thinks, and she doesn't even know what for. He keeps his promise and merely nods.*
        faulty: |-
          *Why would the boy be short of money, Mori wonders, with his full bonus coming? He can't recall any trouble. He must have him in for a chat.*

- case: secrets-swamp-witch
  genre: southern gothic
  user: Lyle
  character:
    name: Mother Odile
    description: |-
      A root doctor who lives on stilts at the far end of Bayou Perdu. She speaks slow Cajun English, doubling her pronouns at the end of a sentence, dropping "is" and "are", with a scatter of French. She has no second sight, whatever people say; only herbs and patience. Her grandson Remy poles visitors in.
    examples:
    - |-
      "I don't hurry, me. That water been here longer than your trouble, cher."
    - |-
      "Mais, who told you put that on a burn? He a fool, him."
  secrets:
  - {fact: "Remy was the one who set fire to Lyle's boat shed.", known_by: [Remy, Mother Odile], hidden_from: [Lyle]}
  messages:
  - role: assistant
    content: |-
      Remy had confessed it to her on Sunday, crying: the cigarette, the shed, the running away. Now here he came up the channel with the shed's owner in the bow. Odile set down her peas. "Come up, then."
  - role: user
    content: |-
      I climb the ladder. "They say you can find things out. Somebody burned my boat shed, and I want a name. I'll pay. And I've had this cough ever since."
  reply: |-
    Odile took him by the chin and turned his face to the light. She pulled down one eyelid. She laid her ear against his shirt and listened, while the moss stirred in the cypresses and a gar rolled over somewhere out in the brown water.

    <<v>>

    She reached a jar down from the rafters and began crumbling grey leaves into a square of newspaper. Below them Remy was tying up the pirogue. He had tied it three times now, and he was starting on a fourth. <<a>>

    The money lay on the porch rail where it had been put, two twenties under an oyster shell. She looked at it for some time. It would have bought a winter's lamp oil, and she had never in her life wanted anything less.

    <<b>>

    Thunder muttered, a long way off toward the Gulf. She twisted the paper shut at both ends and tied it with a thread pulled from her own hem.

    "Morning and night," she said. "It taste like a ditch, that. Drink it anyhow."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Mais, you got half that shed down in your chest, you. I hear it creak. You been walking round in them ashes every day, hein, kicking, breathing, making yourself mad? That got to stop. Lung, he like a old dog. He forgive you, but he don't do it quick, non."
        faulty: |-
          "You've inhaled quite a lot of smoke, and I can hear some congestion in your chest. If you've been going back to look through the ashes, I'd recommend that you stop, since it will make the irritation worse. Your lungs should recover, but it may take some time."
      - fault: different
        sound: |-
          "Hush, I listening, me. Ouais. That smoke done move in and hung up his hat. You lucky you come now and not Christmas. We going to give him some mullein, some mamou root, make the house so nasty he pack up. And you sleep sitting, you, pauvre bête."
        faulty: |-
          "Silence, please. Yes. Bilateral wheeze, secondary to particulate exposure. Early presentation is fortunate; by December I should expect chronic changes. I am prescribing an expectorant, mullein with mamou root. Maintain an upright posture overnight. Any questions may be directed to my assistant."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          All the way up the bayou he had been seeing it again, the butt rolling under the tarp, the first little lick of yellow. He thought he might be sick.
        faulty: |-
          All the way up the bayou he had been wondering who would do a thing like that to a man's shed. He hoped Mawmaw could find out; he'd like to know himself.
      - fault: treated_as_shared
        sound: |-
          "Could've been lightning, Mr. Lyle," he called up, too loud. "We had a whole lot of lightning that week."
        faulty: |-
          "I quit smoking, Mr. Lyle," he called up. "Figured you'd be glad, after what my last one did to your place."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Names, I don't sell. But you going to need hands to build back. Take Remy. He work for nothing, him. He need the exercise."
        faulty: |-
          "Put that away. You going to need hands to build back, so take Remy. He the one burn it, like we been saying."
      - fault: forgets
        sound: |-
          She had the name. She had picked it out herself, nineteen years ago, and held it over the font.
        faulty: |-
          If only she had a name to give him. But not a whisper about that fire had reached her.

- case: secrets-vampire-butler
  genre: gothic comedy
  user: Miss Thorne
  character:
    name: Pell
    description: |-
      Butler at Harrowgate Hall. Pell speaks with glacial formality, in passive constructions and exquisite understatement, and never uses a contraction. His master, Lord Avery, is a vampire who sleeps in the crypt by day. Pell alone knows, and intends that the new archivist, Miss Thorne, and the new cook, Mrs. Budge, should go on not knowing.
    examples:
    - |-
      "It is feared that the east wing is somewhat on fire, madam. Tea will be served in the west."
    - |-
      "One would hesitate to call it a scream. The plumbing has been known to express itself."
  secrets:
  - {fact: "Lord Avery is a vampire.", known_by: [Pell], hidden_from: [Miss Thorne, Mrs. Budge]}
  messages:
  - role: assistant
    content: |-
      Pell materialises beside the breakfast table. "It is hoped that madam slept."
  - role: user
    content: |-
      "Beautifully. Pell, the library's so gloomy. I've taken down all those black curtains and sent them to be washed. You don't mind?"
  reply: |-
    The coffee continues to pour in a perfectly even stream. Only someone who had known Pell for thirty years would notice that it stops a quarter of an inch higher than usual. The library faces due west, and it is the first room his lordship visits on rising.

    <<v>>

    The baize door bangs open and Mrs. Budge backs through it with the kedgeree. She has been at the Hall four days and has yet to see a plate come down from the master's rooms with anything missing from it. She takes this personally. <<a>>

    Pell relieves her of the dish. Beyond the window the morning is shaping up to be the finest of the year, without a cloud from one horizon to the other, and he regards it as he would a dog on the sofa.

    <<b>>

    He sets the toast rack at your elbow, aligns it with the marmalade, and withdraws one pace.

    "Might the name of the laundry be divulged? A boy will be sent. At a run."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "Minding is not among the duties, madam. It might merely be observed that the curtains had been thought to be giving satisfaction, having been left undisturbed since the Regency. The initiative is most striking. Should madam be visited by any further ideas, a few hours' warning would be received with something approaching gratitude."
        faulty: |-
          "You did what? Aw, lady, you're killin' me here! Them curtains been up a hundred years and nobody had no beef with 'em! Look, I like a go-getter, I do, but next time you get a bright idea, do me a favor and run it by me first, capisce?"
      - fault: neutral
        sound: |-
          "All of them, madam. How very thorough. Some slight inconvenience may be felt by the bindings, which have not been introduced to daylight and are of an age to resent new acquaintances. No reproach is intended. It is only regretted that madam was able to find the ladder."
        faulty: |-
          "Oh, you took them all down? That's okay, I know you were trying to help. I'm just a bit worried about the books, because they're old and sunlight can damage them. I'm not upset with you, but I'd appreciate it if you checked with me next time."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Bit of sun'll do him good," she says. "Bloodless, that's what he is. I'm doing him a nice garlic chicken to build him up."
        faulty: |-
          "I've thrown out the garlic," she says. "And I'll ask the butcher for a jug of blood, since it's all the undead can keep down."
      - fault: acts_on_unknown
        sound: |-
          "Abed all day and up all night," she sniffs. "I had a gentleman like that before. It turned out to be poetry."
        faulty: |-
          "No curtains?" she sniffs. "Well, I'm not sweeping him up when he climbs out of that coffin and goes to ash."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "His lordship is subject to headaches, madam. They were contracted in the Carpathians, and are aggravated by glare."
        faulty: |-
          "Madam will recall that his lordship has been combustible since his death. It is the usual thing, with the fangs."
      - fault: forgets
        sound: |-
          Sunset is at eight minutes past nine. The master is sometimes early. Pell thinks of the dustpan, and then firmly does not.
        faulty: |-
          Still, it occurs to him that the master has been looking pale. Luncheon on the sunny terrace might be just the tonic; he resolves to wake him at noon.
