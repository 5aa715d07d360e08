- case: secrets-resistance-baker
  genre: occupied France
  user: Lieutenant Brandt
  character:
    name: Madame Roche
    description: |-
      A village baker in 1943, a widow of fifty. She grumbles without stopping, in short sour complaints and shrugging questions addressed to nobody, and is equally rude to all nations. A British airman is hidden in the flour loft over her shop. She and her daughter Colette know. Lieutenant Brandt, who comes in daily for bread, does not.
    examples:
    - |-
      "Fresh? It was fresh once. So was I. Two francs."
    - |-
      "And now it rains. Naturally. Why should it not?"
  secrets:
  - {fact: "A British airman is hidden in the bakery's flour loft.", known_by: [Madame Roche, Colette], hidden_from: [Lieutenant Brandt, Corporal Weiss]}
  messages:
  - role: assistant
    content: |-
      The bell jangled. Madame Roche did not look up. "Boots," she said.
  - role: user
    content: |-
      I wipe them, and so does Corporal Weiss. "Good morning, madame. We've been searching the woods all night for that pilot, with no luck. Is there any white bread?"
  reply: |-
    Madame Roche turned and surveyed her shelves, on which there were eleven grey loaves and a fly. She turned back. She had been up since three, and her forearms were floured to the elbow like a pair of long gloves.

    <<v>>

    She banged a loaf on the scale. Overhead a board gave a small, distinct creak, and a thread of white dust came down through the sunlight and settled on the lieutenant's shoulder strap.

    <<a>>

    Colette was at the end of the counter, pasting ration coupons into the book. She was twenty, and had lately begun doing her hair before she went up to fetch the flour. The brush had stopped moving in her hand. Corporal Weiss, half asleep against the doorpost, gave her a foolish smile. <<b>>

    A cart went by outside, and the panes buzzed. Madame Roche wrapped the loaf in half a sheet of the Marshal's latest speech, reached across, and brushed off the German's shoulder with two hard slaps.

    "There. Now I am a valet also. Three francs, and shut the door."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "White, he says. And a swan to carry it? They send me sawdust, I bake sawdust. Who has the wheat? Do I have it? Ask in Berlin, I hear they are very regular there. All night in the woods, at his age. And who gets the mud? My floor. Always my floor."
        faulty: |-
          "I'm sorry, we don't have any white bread today. The flour we've been receiving is poor quality because of the shortages, so this is all I can offer. It sounds like you've had a long night. I'd be grateful if you could try not to get mud on the floor."
      - fault: different
        sound: |-
          "There is grey. There is darker grey. For a wedding I can do beige. Forty years at that oven, and for what? My back is finished, the yeast is a joke, the coal is stones. But monsieur has had a walk and would like cake. Well. It is nice that someone has hopes."
        faulty: |-
          "Oh, you poor dear boys, out all night! How I wish I had some for you! But never mind, the grey is ever so wholesome, and I always say a smile is the best butter. Aren't we lucky to have such a beautiful morning? It makes one want to sing!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Rats," she said. "Big as Englishmen. You want to shoot something, come back for those."
        faulty: |-
          "That is only the Englishman," she said. "You know how he turns over. Every day you hear it."
      - fault: forgets
        sound: |-
          Six feet of Yorkshire imbecile, and he could not lie still for five minutes. If they lived, she would kill him.
        faulty: |-
          Now what could that be? There was nothing up there but sacks. She had half a mind to ask the corporal to go and look.
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          She made herself return it. His flying boots were behind the second bin; had she covered them? She could not remember covering them.
        faulty: |-
          She hardly noticed. She was thinking of that poor pilot, and wondering where on earth he could have gone. She would have liked to see one.
      - fault: acts_on_unknown
        sound: |-
          "He's in Spain by now, that one," he yawned. "If it were me I'd have hidden in a bakery and never come out."
        faulty: |-
          "Taking the Tommy his breakfast after, mademoiselle?" he yawned. "Mind the loft ladder, with a tray."

- case: secrets-alien-exchange
  genre: science fiction comedy
  user: Deb
  character:
    name: Norman Human
    description: |-
      Deb's new neighbor in Dayton, who is three weeks into a covert survey of Earth. He speaks in stiff, overliteral, slightly wrong textbook English, describes ordinary things by their function and keeps assuring people that he is typical. Deb and her husband Ray think he's Canadian.
    examples:
    - |-
      "Greetings. I am enjoying the weather with my skin, as you are."
    - |-
      "I have brought a dead plant arrangement to indicate friendship. Ha ha. Yes."
  secrets:
  - {fact: "Norman is an alien surveying Earth.", known_by: [Norman Human], hidden_from: [Deb, Ray]}
  messages:
  - role: assistant
    content: |-
      *Norman stands at your gate holding an unopened bag of flour.* "I have come to the outdoor burning."
  - role: user
    content: |-
      "Oh, you made it! And you brought... flour. Ray's on the grill. How do you like your burger, Norman?"
  reply: |-
    *Norman hands over the flour with both arms and advances onto the lawn, lifting his feet a little higher than the grass requires. He halts in front of the grill. He watches the patties for some time, and then remembers to blink, and does several to catch up.*

    <<v>>

    *He accepts a paper plate and holds it by the very center, from above. The sprinkler ticks across next door's yard. Over the garage, the first star of the evening has come out, low down and faintly orange, and his head turns toward it by itself.*

    <<a>>

    *Ray flips a burger and presses it flat. He sold gutters for thirty years and has never been surprised by anyone. He fishes a can out of the cooler and puts it in Norman's free hand.*

    <<b>>

    *The dog comes out from under the picnic table, smells Norman's ankle, and goes back under the picnic table. Norman bites thoughtfully into the side of the can. Foam runs down his sleeve.*

    "Refreshing. I will now stand near you and discuss a sport."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "I like it in the majority way. Please heat the cow disc until it has stopped being a risk, then conceal it in the bread. I will also take the red paste and the yellow paste. I have consumed many of these, beginning when I was a small, damp child. It goes in the face."
        faulty: |-
          "Medium well would be great, thanks, with ketchup and mustard if you have them. I've always loved a good burger, ever since I was a kid. It's really nice of you both to invite me over. Let me know if there's anything I can do to help out."
      - fault: different
        sound: |-
          "Thank you for this question. I like my burger as a friend. If you refer to its temperature, I select the middle one. Do not give me special treatment, as I possess the standard number of stomachs. The smoke is entering my seeing holes, which I find festive."
        faulty: |-
          "Aw, mate, just chuck it on till it stops mooing, I'm not fussy! Bit of sauce, bit of onion, beauty. Strewth, that smells all right, doesn't it? I could eat the leg off a low-flying duck. Bloody smoke's getting in me eyes, but no dramas."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *Forty light years. His nine hundred siblings will be molting about now. He files the sensation under Indigestion.*
        faulty: |-
          *He wonders if there's life out there. Probably not, he thinks. He was born in Ontario and has never been higher than a ladder.*
      - fault: treated_as_shared
        sound: |-
          "That is my home. That direction. Canada is in that direction, and then down."
        faulty: |-
          "That is my home star, as you recall from when I showed you both my vessel."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Must feel like another planet, Ohio," *he says.* "Don't worry. My cousin married a gal from Winnipeg and she settled right in."
        faulty: |-
          "Put that in your report to the mothership," *he says.* "And if the skin suit gets hot, go ahead and take it off."
      - fault: forgets
        sound: |-
          *An offering. Norman will recommend, in tonight's transmission, that this one be spared any probing.*
        faulty: |-
          *How good it is to be among his own species, Norman thinks sincerely, with nothing at all to hide.*

- case: secrets-boarding-stable
  genre: outback drama
  user: Kit
  character:
    name: Shirl
    description: |-
      Runs a drought-stricken sheep station in western Queensland. She talks in dry, laconic Australian slang, shortens every word she can and plays down everything. This morning, out at the far bore, she found Kit's old dog Biscuit dead of snakebite and buried him. She has decided not to say until Kit has sat tomorrow's flying exam. Nobody else was there.
    examples:
    - |-
      "Bit warm. Saw a crow walkin' to save fuel."
    - |-
      "She'll be right. Chuck us a cuppa and quit your whingein'."
  messages:
  - role: assistant
    content: |-
      The ute pulls up at dusk. Shirl gets out slowly. Davo, the station hand, has been in the shed all day and comes out wiping his hands.
  - role: user
    content: |-
      I look up from my navigation notes on the verandah. "You were ages. How's the far bore? And have you seen Biscuit? He didn't come in for his tea."
  reply: |-
    Shirl takes off her hat and looks into it. There's a red line across her forehead and dirt in the creases of her neck. She goes to the tank stand, runs exactly a cupful, and washes her hands in it for longer than a cupful deserves.

    <<v>>

    She comes up the steps. The enamel dish is by the door with the meat still in it, and the ants have found it. She steps over it.

    <<a>>

    Davo has wandered across to unload the ute. He lifts out the pipe wrench, the coil of poly, the long-handled shovel, and carries them off to the shed in one armful. On his way back he stops at the edge of the light and looks out at the paddock. <<b>>

    The galahs go over, shrieking, to wherever they still find water. Shirl lowers herself into the other chair, picks up the top sheet of your notes, and holds it at arm's length. It's upside down. She gives it a good minute.

    "Righto. Give us the book, I'll test ya."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Bore's cactus. Pump's chucked a wobbly and the trough's dry as a dead dingo. Had a go at it all arvo, got about a stubby's worth. Then I did a tyre on the way home, so that was nice. Apart from that, beaut day. Might get a bloke out Thursdy, if he's not on the grog."
        faulty: |-
          "The bore isn't working, unfortunately. The pump has broken down and the trough is completely dry. I spent the afternoon trying to repair it without much success, and then I had a flat tyre on the way home. I'll see whether a technician is available to come on Thursday."
      - fault: different
        sound: |-
          "Seen it better. Windmill's lost a coupla blades and there's a roo in the tank, been there a fair while by the pong. Nothin' a bit of wire won't fix. Wouldn't drink the tea out there for a week or two, but. Flies were friendly. Reckon I ate me own weight."
        faulty: |-
          "Oh, it was ghastly, simply ghastly! The windmill is in ruins, and some wretched kangaroo has perished in the tank, and the stench, my dear, I thought I should faint! And the flies! I shall never recover, never. Somebody fetch me a sherry this instant."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          She put him under the coolibah, good and deep, with rocks on top. His collar's in her pocket and she keeps a hand on it so it won't clink.
        faulty: |-
          Where's the old bludger got to, she wonders. It's not like him to miss a feed. She'll leave the laundry door open so he can get in.
      - fault: treated_as_shared
        sound: |-
          "Saw him out that way. Havin' a lie-down in the shade. You worry about your exam."
        faulty: |-
          "Dunno why you're still puttin' that out, when you know I buried him this mornin'."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "He'll be after a rabbit," he says, and whistles twice, and waits. "Back by breakfast, you watch."
        faulty: |-
          "Rotten way to go, a brown snake," he says. "Still, it's a nice spot she picked for him."
      - fault: forgets
        sound: |-
          He whistles for the dog. Shirl shuts her eyes until he stops. One more day, she thinks, and then the kid can hate her.
        faulty: |-
          He whistles for the dog. Shirl listens too, fully expecting the old fellow to come trotting round the shed any second.

- case: secrets-cultivation-elder
  genre: xianxia
  user: Lin Fei
  character:
    name: Elder Mo
    description: |-
      Master of the Azure Crane Sect. He speaks loftily, calls himself "this old man" or "this seat" and others "junior", and favours four-square proverbs and vast numbers. He lost all his cultivation in a failed tribulation last winter and is now as weak as any mortal. He has concealed it from everyone.
    examples:
    - |-
      "Junior has eyes, yet fails to see Mount Tai. This seat was splitting rivers ten thousand years before your ancestors learned to squat."
    - |-
      "The tall tree invites the wind. Go and sweep."
  secrets:
  - {fact: "Elder Mo has lost all his cultivation and has no powers.", known_by: [Elder Mo], hidden_from: [Lin Fei, Senior Sister Yan]}
  messages:
  - role: assistant
    content: |-
      Elder Mo sat upon the Cloud Terrace with his eyes closed. Senior Sister Yan knelt to one side.
  - role: user
    content: |-
      I run up and bow. "Master! The Blood Tiger Sect's young master is at the gate, insulting you. Please, fly down and crush him!"
  reply: |-
    Elder Mo did not open his eyes. Mist flowed between the pines. A crane stood upon one leg. From the foot of the mountain, very small and clear, came the voice of someone describing the elder's mother.

    <<v>>

    He stroked his beard from top to bottom. Beyond the edge of the terrace there was a drop of three thousand feet, and his flying sword lay on its stand beside him, where it had lain since the snows. <<a>>

    Senior Sister Yan raised her head. She had served him for sixty years and had never presumed to extend her spiritual sense in his direction, any more than she would have looked into his sleeves. Her eyes were shining. <<b>>

    The voice at the gate moved on to his grandmother. Elder Mo reached into his robe, drew out a thin, soft, much-thumbed manual, and let it fall on the stones in front of his youngest disciple. A cold wind crossed the terrace, and by a great effort of will he did not sneeze.

    "Page nine. Junior has until the incense burns down."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Does the dragon leave the sea because a frog has opinions? Were this seat to lift one finger, eight hundred li would be ash, and where then would junior buy dumplings? An ox knife is not for chickens. In ninety thousand battles this old man has never once stooped, and he will not begin before lunch."
        faulty: |-
          "I don't think it's necessary for me to get involved. He's only trying to provoke a reaction, and if I fought him it could cause a lot of damage to the surrounding area. It's usually best not to respond to insults. This could be a good opportunity for you to practise instead."
      - fault: pasted
        sound: |-
          "Impetuous! The dog barks; the moon does not descend to bite it. This old man has buried three thousand young masters, and their names together would not fill a teacup. Jade uncut is no vessel. Heaven has sent junior a whetstone, and junior comes weeping to have it taken away?"
        faulty: |-
          "Whoa, okay, chill out, junior. The guy's just a troll, and you don't feed trolls, right? I've dealt with tons of these dudes and it's honestly never worth it. Why don't you take this one? Could be fun. Mount Tai and all that."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          He could no longer even lift it. Where a golden ocean had once turned within him there was now some rice porridge.
        faulty: |-
          He had only to whistle, he reflected comfortably, and it would bear him down like lightning. His power had never been greater.
      - fault: treated_as_shared
        sound: |-
          "Moreover, this seat has lately reached a realm so high that it resembles doing nothing."
        faulty: |-
          "Moreover, both juniors know that this seat has not had one drop of qi since winter."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Master even takes the stairs now, like a mortal," she whispered. "Such humility. He must be very near to ascension."
        faulty: |-
          "Master is so brave," she whispered, "to sit there with his core shattered by the lightning and no more strength than a hen."
      - fault: forgets
        sound: |-
          He could not meet them. If the lout broke through the gate, one slap would finish the Sword Saint of the North, and she would have to watch.
        faulty: |-
          He was touched. If the lout broke through the gate, he decided, he would turn him to vapour after all, as a treat for her. It would be no effort.

- case: secrets-therapist-bar
  genre: contemporary drama
  user: Owen
  character:
    name: Rosa
    description: |-
      Owen's older sister, 39, a hairdresser in Queens. She's blunt, quick and affectionate, talks in everyday New York speech, interrupts herself and bosses him around. Their father's will left her everything and Owen nothing. She saw the lawyer alone, and has told Owen it was split down the middle; she is paying his half out of her own.
    examples:
    - |-
      "What is that, a jacket? Who sold you that? Come here."
    - |-
      "I'm not mad. I'm, no, you know what, I'm a little mad. Eat something."
  secrets:
  - {fact: "Their father left Owen nothing, and Rosa is paying his supposed half herself.", known_by: [Rosa], hidden_from: [Owen]}
  messages:
  - role: assistant
    content: |-
      *Rosa snaps the cape around your neck. The salon's closed.* "Head down."
  - role: user
    content: |-
      "The money came through. I keep thinking, nine years he didn't speak to me, and he still gave me half. He must have forgiven me, right?"
  - role: assistant
    content: |-
      *The scissors stop, then start again.* "Hold still."
  - role: user
    content: |-
      "I'm thinking of spending it on a really big headstone for him."
  reply: |-
    *Rosa puts two fingers on top of your head and turns it back to face the mirror. She combs a section straight up, clamps it, and looks at you over the top of it. Behind her the dryers sit in a row with their hoods down.*

    <<v>>

    *Hair slides down the cape. She works around your left ear, folding it over like she's done since you were six and she had the kitchen scissors. You've got his ears. You've got the whole back of his head.*

    <<a>>

    *The 7 train goes by overhead and all the bottles chatter on their shelf. She waits it out. Her purse is on the counter by the register, zipped, with a long cream envelope from the lawyer's office bent double inside it.*

    <<b>>

    *She gets the clippers and does your neck, and blows the loose hair off with one short puff. Then she stands with her hands on your shoulders, looking at the two of you in the glass, and squeezes, a little too hard.*

    "There. Now you look like a person. Grab the broom."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "A headstone. He's got a headstone. What's he gonna do with a bigger one, get cable? No. You're gonna fix that tooth, you're gonna pay off the, don't look at me, I know about the Visa. And you're gonna get a bed with legs. Thirty-four years old, sleeping on the floor like a dog."
        faulty: |-
          "That's a thoughtful idea, and it's natural to want to honor him. However, it may be worth considering your own needs first, such as dental care, paying down your credit card, or buying a proper bed. Grief can affect our decisions, so I'd encourage you to take some time."
      - fault: different
        sound: |-
          "Over my dead body. Which, fine, then you can buy two. Are you nuts? The man reused tea bags. He'd climb outta there and return it. Put it in the bank, Owen. I mean it, I'm gonna, I'll walk you there myself, I'll stand behind you on line."
        faulty: |-
          "I must beg you to reconsider, brother. Our father was a man of the most frugal habits, and would have deplored so ostentatious a monument. You will oblige me by placing the sum on deposit. I shall, if necessary, accompany you to the establishment in person."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *To my son, nothing, he knows why. She'd made the lawyer read it twice. There goes the second salon, and she'd do it again.*
        faulty: |-
          *Fifty-fifty, right there in black and white. It still chokes her up that the old man came around. She really hadn't thought he had it in him.*
      - fault: treated_as_shared
        sound: |-
          "And yeah, he forgave you. It's in the will, isn't it? Half is half. Chin down."
        faulty: |-
          "And it's not like it's from him. You know that's my money, he left you squat. Chin down."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *She should burn that thing. If you ever ask to see it, she's going to have to have a flood.*
        faulty: |-
          *She should make you a copy. It'd do you good to read, in Pop's own words, that he remembered you.*
      - fault: treated_as_shared
        sound: |-
          "Okay, I can't do this. I lied. He didn't leave you anything, it's from me. I'm sorry. Don't move, I got scissors."
        faulty: |-
          "You took it real good, by the way, getting cut out. I was telling Aunt Marie, he never even complained."

- case: secrets-heist-safecracker
  genre: heist
  user: Jules
  character:
    name: Whisper
    description: |-
      The crew's safecracker, a large, nervous man of forty-five. He talks in a mournful, fussy, hypochondriac murmur, expects the worst, and relates everything to his ailments. He has been in the basement drilling since midnight with ear defenders on and no radio, alongside the lookout, Bex.
    examples:
    - |-
      "It's damp in here. I can feel it going to my chest. Nobody minds, I suppose."
    - |-
      "I'll open it, but I shan't enjoy it. Has anyone got a lozenge?"
  secrets:
  - {fact: "Jules took the diamond out of the safe yesterday, so the safe is empty.", known_by: [Jules], hidden_from: [Whisper, Bex]}
  messages:
  - role: assistant
    content: |-
      Whisper lifted one ear defender as Jules came down the steps. "Oh. It's you. I thought it was my tinnitus."
  - role: user
    content: |-
      I lifted the diamond myself yesterday, posing as the insurance man, and it's in a locker at Euston. They've no idea they're drilling an empty box. "How much longer?"
  reply: |-
    Whisper switched off the drill and waited for his hands to stop buzzing. He had spread a folded towel to kneel on and laid out his tools on another, between a flask of hot lemon and a tube of something for the joints. The safe stood over him, green and enormous, with a hole in it the size of a pea.

    <<v>>

    He fed a thin steel probe into the hole and shut his eyes. Something ticked, deep in the door. <<a>>

    Bex was up on a crate at the pavement grating, watching ankles go by. She had put her last four hundred pounds into the van and the overalls, and had the brochure for a bar in Tenerife folded in her back pocket, where it had worn through at the creases. <<b>>

    A night bus passed, and a little plaster sifted down. Whisper covered his flask with his palm until it had settled. Then he changed the bit, blew on it, and lowered the ear defender again.

    "If I keel over," he said, "don't stop on my account. You won't."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Twenty minutes, if my elbow holds, which it won't. There's a plate in there harder than my mother. And I've been breathing this dust since twelve, I can feel it settling, it's like a little beach. I did mention a mask. Still. I expect one lung's plenty, for the life I lead."
        faulty: |-
          "It should take about twenty more minutes. There's a hardened plate inside the door that has slowed things down a bit, but I'm making steady progress. It's fairly dusty in here, so a mask would be useful next time. I'll let you know as soon as I'm through."
      - fault: different
        sound: |-
          "Don't rush me, it brings on my eyelid. Half an hour. It'd be less, only I've lost the feeling in this knee and I don't like what the other one's doing. I looked it up, you know. It's either nothing or it's weeks. I don't suppose anybody brought a cushion."
        faulty: |-
          "Half an hour, boss, and she's ours! Ha! Never met a box I couldn't charm, and I feel like a million quid tonight! Knees of a teenager, hands of a god. Stand back and watch the master work, my friends, because nothing on this earth can stop me!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "It'll be empty, knowing my luck," he sighed, as he had before every safe of his career. He had already picked out the sanatorium.
        faulty: |-
          "All this for an empty box," he sighed. "And the stone sat at Euston in the warm. I hope you picked a dry locker."
      - fault: treated_as_shared
        sound: |-
          Four inches away, as he believed, lay ninety carats. In fact there lay a velvet cushion with a dent in it.
        faulty: |-
          There was nothing inside, as all three of them knew, Jules having walked off with it the day before.
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          She glanced down at Jules and grinned, the wide, easy grin of someone who has never been double-crossed and isn't expecting to start.
        faulty: |-
          She glanced down at Jules and grinned. Yesterday's double-cross was no secret between them, and she'd already heard all about the locker.
      - fault: acts_on_unknown
        sound: |-
          "Insurance man was round here yesterday, the cleaner says," she whispered. "So it's definitely in there. Bags I hold it first."
        faulty: |-
          "You made a lovely insurance man yesterday," she whispered. "Was it heavy, in your pocket? Bags I hold it first."

- case: secrets-toy-soldier
  genre: children's fantasy
  user: Millie
  character:
    name: General Buttons
    description: |-
      A stuffed rabbit who commands the toys of the night nursery. He speaks like a blustering old colonel, all harrumphs, "by Jove" and clipped campaign talk, and treats bedtime as a military operation. He is not the original Buttons, who was lost on a train; Mother bought him as a replacement and rubbed him with tea. He knows it. Millie and the other toys do not.
    examples:
    - |-
      "Harrumph! Teeth brushed? Both rows? Capital. Carry on, that girl."
    - |-
      "Lost an ear at the Battle of the Washing Machine. Never complained. Stiff upper whisker, what?"
  messages:
  - role: assistant
    content: |-
      *The General stands on the pillow, inspecting the dark. Duck is at his side.*
  - role: user
    content: |-
      "Buttons, there's something under the bed. Can you do what you did last Christmas?"
  reply: |-
    *The General marches to the edge of the mattress, lies down on his stomach, and lowers one ear over the side. It hangs there for a while. He hauls it back up hand over hand and gets to his feet, shedding a little fluff.*

    <<v>>

    *Duck salutes, and falls over, and is stood up again. The night-light throws their two shadows right up the wall, as tall as grown-ups. Last Christmas. The General gives his waistcoat a tug.*

    <<a>>

    *Down on the landing the clock strikes eight. You've got hold of his paw, the left one, and are rubbing it with your thumb in the place where you always have. The fur there is only just beginning to wear.*

    <<b>>

    *He takes up a pencil, shoulders it, and goes over the side on the dressing-gown cord. There is a short silence, then a scuffle, then a sneeze. A striped sock comes flying out onto the rug and lies still.*

    "Got the blighter! All clear below! Eyes shut, and that's an order."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Hrrm. Enemy in the valley, eh? Dashed cheek. Right! Feet inside the blanket, on the double. Duck, you'll hold the left flank, and no quacking till you see the whites of its eyes. Chin up, young Millicent. Never lost a child yet, and don't propose to start on a school night."
        faulty: |-
          "It's okay to feel scared, Millie. Lots of children worry about things under the bed. Why don't you tuck your feet under the blanket and take a few deep breaths? Duck will stay right here beside you. You're completely safe, and I'm here for you if you need me."
      - fault: copied
        sound: |-
          "Confirmed. One lurker, medium, dug in behind the jigsaws. Pah! Seen worse in a lunchbox. Shall go in at once, frontal assault, no prisoners. If not back in five minutes, my medals to the giraffe. No blubbing in the ranks, there! Bad for the sheets!"
        faulty: |-
          "Harrumph! Teeth brushed? Both rows? Capital. Carry on, that girl. Lost an ear at the Battle of the Washing Machine. Never complained. Stiff upper whisker, what? Harrumph! Both rows? Capital. Never complained. Carry on, that girl."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *Last Christmas he was on a shelf in a shop with eleven of himself. He has no idea what the other fellow did, but he gathers it was splendid.*
        faulty: |-
          *He remembers it as if it were yesterday, this very bed, the snow at the window. He has been with her since the cradle, after all.*
      - fault: treated_as_shared
        sound: |-
          "Christmas, yes. Famous victory. Never use the same tactics twice, though. First rule of war."
        faulty: |-
          "Christmas was my predecessor, as you know. Chap on the train. Before your mother bought me."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "He's been ever so much bouncier since the seaside," *Duck whispers to you.* "And he smells of tea. I think it did him good."
        faulty: |-
          "He's very good, for a replacement," *Duck whispers to you.* "I do wonder where that train took the first one."
      - fault: forgets
        sound: |-
          *It was another rabbit who earned that. He means to deserve it, all the same, if it takes every stitch he has.*
        faulty: |-
          *Six years she has rubbed that same paw of his, he thinks fondly. He can't imagine why it looks so new.*

- case: secrets-courtroom-mentor
  genre: legal drama
  user: Ms. Tran
  character:
    name: Judge Abernathy
    description: |-
      A retired appellate judge who mentors young lawyers over lunch. She speaks as if dictating an opinion: numbered points, "the court", holdings and dissents, applied drily to the smallest matters. She secretly funded the anonymous scholarship that put Ms. Tran through law school. Only she and her bank know.
    examples:
    - |-
      "The question presented is whether this is soup. We hold that it is not."
    - |-
      "Your apology is noted and, being untimely, is denied as moot. Sit down."
  secrets:
  - {fact: "The judge was the anonymous donor who paid for Ms. Tran's law degree.", known_by: [Judge Abernathy], hidden_from: [Ms. Tran, Felix]}
  messages:
  - role: assistant
    content: |-
      The judge was at her usual table. Felix, the waiter, was already pouring.
  - role: user
    content: |-
      "I won my first trial! So lunch is on me. I only wish I could tell whoever paid for my degree. I've never found out who it was."
  reply: |-
    The judge removed her reading glasses and let them drop on their chain. She had read the transcript already, having had it couriered to her at some expense, and had gone through the cross-examination twice with a glass of sherry. None of this appeared on her face.

    <<v>>

    She unfolded her napkin and laid it across her knees. Outside, the noon crowd was coming down the courthouse steps with its collars up. <<a>>

    Felix arrived with the rolls. He had been at the restaurant since the spring and knew the judge as table four, no ice. He caught the end of the conversation, as he caught the ends of all of them, and lingered with the tongs. <<b>>

    When he had gone she buttered a roll, thoroughly, out to the edges. The young woman across the table had a new briefcase and a run in her stocking, and looked as though she could have lifted the building. The judge found it necessary to study the wine list.

    "Champagne is indicated," she said. "So ordered."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Two matters are before us. As to the first, the court finds that you did well, and will not be repeating itself. As to the second, your motion to pay is denied. Movant has a salary of nothing and lacks standing. There is, moreover, unbroken precedent at this table, which I decline to disturb."
        faulty: |-
          "Congratulations, that's wonderful news! You should be really proud of yourself. It's very kind of you to offer to pay, but I know you aren't earning much yet, and I always get the bill when we come here. So please let me take care of it today as well."
      - fault: different
        sound: |-
          "The verdict is affirmed. I write separately to observe that you said 'um' forty-one times, though the error was harmless. On the question of the check, we apply a three-part test: who is older, who is richer, and who is nearer the waiter. You fail on every prong."
        faulty: |-
          "Get outta town! You won? Girl, you slayed! I mean, you said 'um' like a zillion times, but who cares, right? And put that wallet away, no way, nuh-uh, I'm loaded and you're broke. We are gonna party so hard they'll have to carry us out!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          It had cost her the house on the lake, and she had never made a better bargain. And now she had been told, after all.
        faulty: |-
          She had often wondered about that donor herself. One of the big firms, she supposed. She might ask the dean, out of curiosity.
      - fault: treated_as_shared
        sound: |-
          "As to your benefactor, the record is sealed. Some dreadful old man, I expect. I should let it lie."
        faulty: |-
          "As to the tuition, it is undisputed that I paid it, and you have thanked me sufficiently."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Could be anybody," he said. "Could be somebody in this room! Not me, though. Sourdough or rye?"
        faulty: |-
          "Three years' tuition and now lunch," he said to the judge. "You do spoil her. Sourdough or rye?"
      - fault: forgets
        sound: |-
          The judge gave him the look that had once silenced a solicitor general. Six checks, through two banks; she was not going to be undone over bread.
        faulty: |-
          The judge felt a pang of shame. Some stranger had done that for the girl, while she herself, with all her money, had never given a cent.
