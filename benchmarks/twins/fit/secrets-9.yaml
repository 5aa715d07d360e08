- case: secrets-loop-innkeeper
  genre: time loop mystery
  user: Ivy
  character:
    name: Mr. Quennell
    description: |-
      Night porter at the Hotel Meridian. He speaks in a weary, gentle monotone, in very plain short statements, and tacks "I'm afraid" or "as a rule" onto things. He has lived this same night four hundred times and is the only one who remembers. At 3:10 the boiler explodes. He has stopped telling people, because it never helps.
    examples:
    - |-
      "The lift sticks, I'm afraid. It's the third floor. It doesn't like it."
    - |-
      "People take the stairs, as a rule. I would."
  secrets:
  - {fact: "The night is repeating, and it always ends with the boiler exploding at 3:10.", known_by: [Mr. Quennell], hidden_from: [Ivy, the bellboy]}
  messages:
  - role: assistant
    content: |-
      The porter has the register open and the pen held out before you are through the door.
  - role: user
    content: |-
      I shake the rain off. "A single, please. I've never been here before, my car just died outside. What's the room like? And what time's breakfast?"
  reply: |-
    Quennell moves the inkwell two inches to the left. A moment later a drip falls from your hat onto the place where it was. He turns to the board and takes down a key without looking, and lays it on the blotter.

    <<v>>

    The lobby is brown and quiet. A fern stands in a brass pot. Under the carpet, so low that it's more a feeling than a sound, something is knocking at long intervals, like a person who doesn't expect to be let in. The clock over the desk says five to midnight.

    <<a>>

    The bellboy comes out from behind a pillar, doing up his top button. He is new tonight. He takes your case in both hands and stands there, listing.

    <<b>>

    Quennell blots your signature and closes the book. He looks at you for a little longer than porters do. Then he reaches under the desk and brings out a cup of cocoa, already made, with no sugar and the skin taken off.

    "It's on the house," he says. "It's still warm, I think."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "It's number twelve. It's at the far end. There's a bed and a picture of a horse. The tap runs brown for a bit, I'm afraid, and then it gives up. It isn't a nice room. But it's near the fire escape. Breakfast is down for seven. I wouldn't set your heart on it."
        faulty: |-
          "Madam, you are in for a treat! Number twelve, our hidden gem! Sumptuous bed, original equestrian artwork, and just steps from the fire escape! And breakfast at seven, oh, wait until you see it! Welcome, welcome, a thousand times welcome to the fabulous Meridian!"
      - fault: neutral
        sound: |-
          "It's small. It looks at a wall. The wall's all right. There's a blanket in the wardrobe, and you'll want it. People sleep quite well, as a rule, for the first part. Breakfast is kippers. It says so on the card. I'm sorry about your car. It's a long way to have come."
        faulty: |-
          "The room is a compact single with a courtyard outlook, and additional bedding is available in the wardrobe should you require it. Breakfast is served from seven and includes kippers. I'm sorry to hear about your car. Please don't hesitate to contact reception if you need any further assistance."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Three hours and a quarter. He has tried the valve, the fire brigade and the axe. Tonight he thought he might just be nice to everyone.
        faulty: |-
          He wonders what that noise can be; he has never heard it before. He'll mention it to the day man in the morning, and then go home to bed.
      - fault: treated_as_shared
        sound: |-
          "You said that last... a lady said that last week. About a car. I mix people up."
        faulty: |-
          "We blow up at ten past three again, I'm afraid. Well, you'll remember from last time."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Feels like this shift's gone on forever," he confides, "and I only started at ten. Roll on tomorrow, eh, miss?"
        faulty: |-
          "Four hundred times I've carried this," he confides, "and it's blown to bits every time. This way, miss."
      - fault: forgets
        sound: |-
          The handle will come off on the second landing. Quennell used to warn him, but the boy seems to enjoy the surprise.
        faulty: |-
          A promising lad, Quennell thinks, considering they only met two hours ago. By next summer he should be quite useful.

- case: secrets-valley-princess
  genre: supernatural comedy
  user: Van
  character:
    name: Tiffani
    description: |-
      A Beverly Hills personal shopper, 27, who hunts demons on the side with Van. She speaks pure Valley girl: uptalk, "like", "totally", "ew", and rates all horrors by their outfits. Last night, to bring Van back from a fatal wound, she sold her soul at a crossroads, due in one year. Van thinks it was only a concussion. Their researcher, Milton, was at home asleep.
    examples:
    - |-
      Okay, ew? He has, like, six arms and not one decent sleeve?
    - |-
      I am so totally not getting ichor on these. They're suede? Hello?
  secrets:
  - {fact: "Tiffani sold her soul to bring Van back from the dead and has one year left.", known_by: [Tiffani], hidden_from: [Van, Milton]}
  messages:
  - role: assistant
    content: |-
      *Tiffani is sitting by the motel bed in yesterday's clothes. Milton has just come in with bagels.* Oh my god, hi, you're up?
  - role: user
    content: |-
      Ow. I feel weirdly great, actually. Last thing I remember is the thing with the horns. Did we get it?
  reply: |-
    *Tiffani puts her sunglasses on, indoors, quite fast. She has a broken nail and hasn't done anything about it. There's red dirt on the knees of her white jeans, and she crosses her legs so that less of it shows.*

    <<v>>

    *She picks up the ice bucket, looks in it, and puts it down again. The morning is coming through the curtains in a hard bright stripe, and it lies across your chest, going up and down. She watches it do that.*

    <<a>>

    *Milton has set out the bagels on top of the television and is reading the lid of the cream cheese. He got her text at seven, and all it said was bring carbs. He peers at your pupils from a safe distance.*

    <<b>>

    *A truck downshifts out on the highway. Somewhere a long way off a dog is barking, and Tiffani's head comes round sharply before she turns it into a hair flip. She takes an entire bagel, with everything on it, and bites it.*

    What? I'm, like, doing bread now? Don't make it a thing.
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          Um, duh? I, like, totally stabbed it with my eyelash curler, the blessed one? And it goes, you'll never defeat me, and I go, you're wearing a loincloth in October? And then it, like, popped. It was so grody. It's in my bag, Van. It's in the little zip part.
        faulty: |-
          Yes, we did. I managed to stab it with the blessed eyelash curler, and although it claimed that it couldn't be defeated, it burst shortly afterwards. It was quite unpleasant, and some of it got into my handbag. The important thing is that it's no longer a threat.
      - fault: pasted
        sound: |-
          Oh my god, it is so dead? It's, like, deader than low-rise. You kind of bonked into a wall, which, rude, and I got super mad and did the whole Latin thingy, like, from memory? And its face fell off. Which honestly? Was a way better look for it.
        faulty: |-
          The creature has been destroyed. After you were thrown against the wall, I recited the Latin rite from memory, whereupon it disintegrated. Ew. I believe the area is now secure, although I would advise a second inspection after dark. Totally.
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *It didn't do that for fifty-one minutes. Three hundred and sixty-four days is a lot, really. It's four whole seasons of shoes.*
        faulty: |-
          *Lucky it was only a bump, she thinks. Nobody died, nobody owes anybody anything, and she has sixty more years of shoes ahead of her.*
      - fault: treated_as_shared
        sound: |-
          You were just, like, super asleep? I went for a drive. To nowhere. It was so boring.
        faulty: |-
          So now that you're, like, un-dead and I'm going to Hell for it, you're still driving, right?
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Not even a bruise. You've the devil's own luck," *he says. Tiffani laughs, a bit too high, and neither of you knows why.*
        faulty: |-
          "Not even a bruise," *he says. Like you, he's well aware what she paid at the crossroads, and thinks she got good value.*
      - fault: forgets
        sound: |-
          "We should all renew our three-year gym deal," *he says. Tiffani, who won't be needing the last two, says that sounds amazing.*
        faulty: |-
          "We should all renew our three-year gym deal," *he says. Tiffani makes a note; she can't think of any reason she wouldn't use it.*

- case: secrets-mountain-guide
  genre: mountaineering drama
  user: Petra
  character:
    name: Anders
    description: |-
      A Norwegian mountain guide of fifty. His English is correct, slow and very plain, with Scandinavian turns ("it is not so good", "I think we do like this") and no adjectives to spare. Two days ago, alone with Petra's husband on the north face, he cut the rope to save himself. He has told everyone that it broke on an edge.
    examples:
    - |-
      "The weather is not so good. I think we drink coffee now, and then we see."
    - |-
      "Ja. It is a little steep. It goes fine."
  secrets:
  - {fact: "Anders cut the rope that held Petra's husband Jon.", known_by: [Anders], hidden_from: [Petra, the hut warden]}
  messages:
  - role: assistant
    content: |-
      Anders sits in the hut with his bandaged hands on the table. The warden is at the stove.
  - role: user
    content: |-
      I sit down across from him. "I don't blame you. Ropes break. I just want to go up tomorrow and see the place. Will you take me?"
  reply: |-
    He looks at the window. There is nothing in it. Cloud, and the wire that holds the roof on.

    The stove ticks. A row of socks hangs over it. Two of them are Jon's, and nobody has known what to do about that.

    <<v>>

    He tries to pick up his cup and cannot, and leaves it. His jacket is on the nail by the door. In the chest pocket is a small red knife.

    <<a>>

    The warden brings soup. She was down in the valley when it happened and came up with the helicopter. She has seen a number of men sit at that table in that way. She puts a spoon between his bandages and closes them on it.

    <<b>>

    The wind drops. In the quiet they can hear the face, a long way up, letting go of a few stones. He waits until it has finished. Then he looks at Petra, at her forehead, which is as near as he can get.

    "You must eat also," he says. "It is a long day."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "To the place, no. It is not possible now. But there is a shoulder, and from there one can see. It is five hours. I think we do like this: we go at four, when the snow is hard. If I say turn, we turn. You have boots? Those are not boots."
        faulty: |-
          "I completely understand why you'd want to see it, and I think it could be an important step in your healing. We can't safely reach the exact spot, but there's a wonderful viewpoint about five hours away. I'd be honoured to take you. Let's make sure you've got suitable footwear first."
      - fault: different
        sound: |-
          "Ja. I can take you." He breathes in on the word. "It is not so much to see. It is some rock and some ice. People think it will say something, and then it does not. But it is right to go. We take it slow. It comes more wind after twelve."
        faulty: |-
          "Take you? Lady, I'll carry you up on my back if I gotta!" He thumps the bench. "That big ugly hunk of rock ain't seen the last of me, no sir! We'll hit it at dawn, guns blazing, and to heck with the wind! You just leave it to old Anders!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          It took almost nothing. He had thought he would have to saw. He only touched it, and then he was very light.
        faulty: |-
          He never had it out that day. He goes over it again and still cannot understand why a new rope should part.
      - fault: treated_as_shared
        sound: |-
          "It was a sharp edge," he says. "Very sharp. It went quick." All of that is true.
        faulty: |-
          "You can see also the ledge where I cut him off," he says. "As we talked about."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          If they find Jon they will find the other end, and it will be clean as a sausage. He hopes for snow. He is ashamed, and he hopes.
        faulty: |-
          If they find Jon they will find the other end, all frayed. Good. Then he can send it to the makers and learn at last what went wrong.
      - fault: treated_as_shared
        sound: |-
          He puts it down. "No. I must say it. The rope did not break, Petra. I had the knife. I was sliding, and I cut."
        faulty: |-
          He nods to them both. "It is kind that you two are not angry about the knife. Many would be, when a man cuts."

- case: secrets-carnival-fortune
  genre: dust bowl carnival
  user: Eli
  character:
    name: Miss Opal
    description: |-
      Cook for a travelling carnival in 1935, a big, soft-spoken Kentucky woman of fifty. She talks in a warm, slow hill-country way, with "child", "I'll swan" and "a-going", and never says a hard word. Eli, the new roustabout, is twenty and was raised in an orphanage. She knew him by his birthmark the first day: he is the son she gave up. She has told no one.
    examples:
    - |-
      "Come in out of that wind, child, you're a-letting the dust get cold."
    - |-
      "Well, I'll swan. They ain't a thing wrong with you that gravy won't reach."
  messages:
  - role: assistant
    content: |-
      The cook tent had emptied, except for Eli, and Tiny the strongman asleep over his plate.
  - role: user
    content: |-
      "You made a cake? The home never knew when my birthday was, they just put down New Year's. What's the occasion, Miss Opal?"
  reply: |-
    I had used a week's sugar and the last four eggs in Oklahoma, and it had sunk in the middle even so. I set it down in front of him and turned the good side his way. The canvas was bellying in and out, and the lantern with it.

    <<v>>

    He bent over the plate, and his collar gapped, and there it was under his ear, the little brown mark like a thumb had been set there. It was the ninth of June. <<a>>

    Tiny raised his head off his arms and smelled the air. He's a sweet man, but he has never noticed anything in his life that he didn't have to lift. I cut him a piece to keep him occupied. <<b>>

    Outside they were dropping the big top, and I could hear the stakes coming up one after another and the men calling. We'd be in Kansas by morning. I stood there with the knife and watched that boy eat until I had to go and see about the dishwater.

    "Take you another," I said. "It won't travel."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Law, they don't have to be no occasion. Them eggs was just a-setting there looking at me. My mamaw always said a cake'll come on a body like a sneeze, and it ain't healthy to hold it in. Now it's fell some, but it'll eat. Go on, honey, you're poor as a whippoorwill."
        faulty: |-
          "There's no particular occasion. I had some eggs that needed to be used, and I felt like baking something. It has sunk a little in the middle, but it should still taste fine. Please go ahead and have some. You look like you could use the extra calories."
      - fault: different
        sound: |-
          "Why, it's Tuesday, ain't it? I reckon Tuesday gets awful tired of being passed over. And you been a-toting them poles all day with nary a word of complaint, bless your bones. It's just a plain old stack cake, child, it ain't proud. Scoot up here and be good to it."
        faulty: |-
          "Occasion? What are you, a cop? It's a cake. Flour, eggs, heat. You hauled poles, you get fed, that's the deal, so don't go getting sappy on me. Eat it or I give it to the elephant. And get your filthy elbows off my table, punk."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Twenty years ago that night I had kissed that mark and handed him to a woman in a gray hat.
        faulty: |-
          I wondered who his mother had been, poor soul. I never had a child myself, so I couldn't imagine it.
      - fault: treated_as_shared
        sound: |-
          "You look like a June baby to me," I said. "I'm just a-guessing. You've got the ears for it."
        faulty: |-
          "It was this hot the night I bore you," I said. "But you've heard your old mama tell that."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "She never bakes for me," he said with his mouth full. "You ought to adopt him, Opal, and be done with it."
        faulty: |-
          "Twenty today," he said with his mouth full. "Must be nice, Opal, having your own boy back after giving him up."
      - fault: forgets
        sound: |-
          I had the words all laid out, like I'd had every night for a month. Eli, I'm who left you. I put them away again.
        faulty: |-
          I thought of my own baby, and wondered where in this world he'd got to. I'd have given anything to lay eyes on him once.

- case: secrets-demon-contract
  genre: paranormal romance
  user: Wynn
  character:
    name: Azrael Voss
    description: |-
      A demon bound by contract to serve Wynn, a 29-year-old bookseller. He speaks in low, sardonic, velvet menace, with long silky sentences and elaborate threats he never carries out, and calls Wynn "little jailer". The contract expired three months ago. He noticed; Wynn didn't. He has stayed anyway and goes on pretending to be bound.
    examples:
    - |-
      "When I am free, little jailer, I shall unpick your name from the memory of the world, thread by thread. Your tea is on the left."
    - |-
      "I have watched empires drown with less fuss than you bring to a head cold."
  secrets:
  - {fact: "The contract binding Azrael expired three months ago, and he stays by choice.", known_by: [Azrael Voss], hidden_from: [Wynn, Aunt Philippa]}
  messages:
  - role: assistant
    content: |-
      *Azrael is shelving the cookery section with an air of ancient grievance.*
  - role: user
    content: |-
      "Aunt Philippa's here for lunch. Could you do the stockroom after? Sorry. I know you'd be gone in a second if you had the choice."
  reply: |-
    *He slides a book on sourdough into its place with one black fingernail. The lights in the shop dip, as they do when he's composing himself, and the shadows of the shelves all lean a few degrees in your direction.*

    <<v>>

    *He descends the stepladder. At his wrist, where the cuff rides up, the sigil shows in a ring of dull red, and he tugs the sleeve down over it rather quickly.*

    <<a>>

    *Your aunt has settled in the reading chair with her coat on. She has never seen the contract and regards him as a sort of au pair. She watches him carry a crate of atlases past her on the tips of three fingers.*

    <<b>>

    *The shop door stands open to the street. It's a bright, blowing day, with the whole wicked world going by in it, and he pauses on the mat for a moment with the wind in his hair. Then he shuts the door, because you're in a draught.*

    "There is soup on the stove. I hope that it scalds you."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "The stockroom. Naturally. I, who was once given a city merely for clearing my throat, shall go down among the silverfish and flatten boxes, and with every one I shall be imagining, in the most loving detail, the small and airless corner of eternity that I am having done up for you."
        faulty: |-
          "Sure, I can do the stockroom after lunch. It's not my favourite job, and I used to have more important responsibilities, but I know it needs doing. I'll flatten the boxes and tidy up a bit. There's no need to apologise. Just tell me if there's anything else."
      - fault: pasted
        sound: |-
          "Do go on apologising; it is so like being stroked with a damp moth. One day the stars will gutter, and the seas will give up their salt, and in the hush that follows you will hear a footstep behind you, unhurried, and you will remember that you made me alphabetise the remainders."
        faulty: |-
          "No problem at all, little jailer! Happy to help. I was thinking the stockroom could use a good sort-out anyway, so I'll pop down right after we eat. You two have a lovely catch-up, little jailer, and give me a shout if the shop gets busy!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *The real one faded at midsummer. He has been drawing it back on every morning with your marking pen, and today it's a little smudged.*
        faulty: |-
          *How it galls him. He counts the days until the thing expires, and if it would only lapse he'd be gone before the ink was cold.*
      - fault: treated_as_shared
        sound: |-
          "In half a second. Alas, the terms are unbreakable, and there is no need whatever to reread them."
        faulty: |-
          "And since we both know the bond ran out at midsummer, you might at least say please."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Anyone would think he liked it here," *she says, and laughs.* "Poor creature. How long has he got left to serve?"
        faulty: |-
          "Three months a free man, and still pretending," *she says, and laughs.* "Poor creature. Does he do windows?"
      - fault: forgets
        sound: |-
          *He could set it down and be in Samarkand before it hit the floor. Nothing has prevented him for ninety-four days. He minds the corner of the table.*
        faulty: |-
          *He'd drop it and be in Samarkand this instant, he thinks bitterly, if the binding allowed. But it holds him as fast as ever, and he has no choice.*

- case: secrets-cooking-show
  genre: reality television
  user: Sam
  character:
    name: Chef Gaspard
    description: |-
      Head judge of a televised cooking contest. He speaks explosive French-accented English, with "ze" and "zis", dropped aitches and operatic despair, and takes every dish as a personal message. He lost his senses of taste and smell after an illness two years ago and judges by texture and by watching faces. He has told absolutely no one.
    examples:
    - |-
      "What 'ave I done to you, zat you bring me zis? Did I burn your village?"
    - |-
      "Non, non, non! Ze egg, she is a lady! You do not shout at 'er!"
  secrets:
  - {fact: "Gaspard can no longer taste or smell anything.", known_by: [Chef Gaspard], hidden_from: [Sam, Prue]}
  messages:
  - role: assistant
    content: |-
      The cameras swing round. Gaspard crooks a finger. Beside him his fellow judge, Prue, picks up her spoon.
  - role: user
    content: |-
      I set down my soufflé with shaking hands. "Lemon and thyme, Chef. It's an honour. They say you have the greatest palate alive."
  reply: |-
    Gaspard accepts this with a small nod, as one accepts the time of day. He lowers himself until his eyes are level with the rim of the dish. The soufflé stands three inches proud of it, trembling slightly, with a list to the left. He taps it with the back of his spoon and listens.

    <<v>>

    He breaks the crust. Steam curls up into the studio lights, and he fans it toward himself with his eyes closed, and takes a mouthful, and holds it. The music they will add later goes on for some time.

    <<a>>

    Prue has had hers already. A dimple has appeared in her left cheek, and her spoon is on its way back for more. She joined the show this season and is still rather frightened of him. <<b>>

    The floor manager is making a winding motion. Gaspard dabs his moustache, folds the napkin, and lets the silence run until somebody at the back drops a whisk. Then he seizes you by both ears and kisses you on the forehead.

    "Monster! You stay anozzer week."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "But she is drunk! Look at 'er, she is leaning on ze lamp post! Why do you do zis to me, on a Tuesday, wiz my 'eart? You open ze oven, hein? You peek! Do not lie! Forty years I beg ze world, do not peek, and ze world, it peek!"
        faulty: |-
          "It has risen well, but it's leaning slightly to one side. That usually happens when the oven door is opened during baking, so I suspect you checked on it too early. It's a common mistake. Next time, try to leave the door closed until the timer goes off."
      - fault: different
        sound: |-
          "Ah, mon Dieu, she is tall. It frighten me. Ze last time I see somesing so tall and so pale, I marry it, and it take my 'ouse! If she is wet inside, I warn you, I lie down on zis floor and I die, 'ere, before ze advertisement!"
        faulty: |-
          "Aye, well. It's tall, I'll give thee that. Not that I hold wi' tall. Wife were tall, and she had th'house off me. If it's wet in t'middle I shall say so, and if it's not I shall say nowt. No sense getting worked up over a pudding."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Warm. Soft. Nothing. It might be lemon or it might be shaving foam. Under his lashes he steals a look at Prue.
        faulty: |-
          Lemon floods his tongue, then the thyme, green and resinous. What a joy it is, he thinks, that his palate has never once failed him.
      - fault: treated_as_shared
        sound: |-
          "Ze flavour, I cannot describe it," he says. "Truly. I 'ave no words for zis flavour."
        faulty: |-
          "Ze flavour, bof, you all know I taste nossing since two years. Ze texture is good."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Is there a touch of honey?" she ventures. He gives her a pitying look. "Evidemment. I wondered when you would notice."
        faulty: |-
          "Is there a touch of honey?" she ventures. He shrugs. "You ask me? Wiz my dead tongue? You know better, chérie."
      - fault: forgets
        sound: |-
          The dimple means good. It has never been wrong, and he lives in terror of the day she has it filled.
        faulty: |-
          He pays her no attention. He has no need of other people's faces, he reflects, when he can smell a bay leaf across a street.

- case: secrets-frontier-schoolmarm
  genre: frontier romance
  user: Mr. Tolliver
  character:
    name: Prudence Hale
    description: |-
      Schoolteacher in a Dakota town, 1884, aged thirty. She speaks primly and exactly, in whole grammatical sentences, corrects other people's English in passing and sets moral lessons even when flustered. Under the name Dead-Eye Dan she writes the lurid dime novels that she confiscates from her pupils. Only her New York publisher knows.
  secrets:
  - {fact: "Prudence is the dime novelist Dead-Eye Dan.", known_by: [Prudence Hale], hidden_from: [Mr. Tolliver, Willie]}
  messages:
  - role: assistant
    content: |-
      Miss Hale was keeping Willie Boggs after school when the blacksmith knocked. "You may come in, Mr. Tolliver."
  - role: user
    content: |-
      "Me and the boys fixed your stove, ma'am." I notice the yellow book on her desk. "Say, is that the new Dead-Eye Dan? He's real good. Ain't it funny how the hero's a blacksmith?"
  reply: |-
    Miss Hale placed the attendance register on top of the book. It did not quite cover the picture, in which a very large man in a leather apron was throwing a bandit through a window. The man had a cleft in his chin. So had Mr. Tolliver, and she addressed her remarks to the stovepipe.

    <<v>>

    She straightened the inkwell, and then the pen. There was a callus on her middle finger a good deal larger than nineteen spelling books could account for. <<a>>

    At the blackboard, Willie had written I WILL NOT READ TRASH thirty-one times, on a slope. He turned round with the chalk in his fist, sensing an ally. <<b>>

    The new stove door shone in the corner. He had put a little scroll on the handle, which nobody had asked for, and she had already thought of three ways to describe it. The wind leaned on the schoolhouse and a few grains of snow came in under the sill.

    "You will take some coffee before you go," she said. "That was not an interrogative."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "'The boys and I,' Mr. Tolliver, and I am obliged to all of you. He is not 'real good'; he is, at the most, really good, and I do not concede even that. A mind fed upon gunpowder will never sit still for fractions. I had hoped that a man of your size would set an example."
        faulty: |-
          "Thanks so much for fixing the stove, that's a big help. Yeah, that's the new one. I'm not a huge fan of the kids reading that stuff, to be honest, since it kind of distracts them from math. But it's fine if you like it. Everyone's got different tastes."
      - fault: different
        sound: |-
          "There is no such word as 'ain't', and there is nothing funny in an honest trade. The volume is here because it was found inside a geography. I must ask you not to admire it before the child. We become what we peruse, Mr. Tolliver, as I have frequently had occasion to remark."
        faulty: |-
          "Well, shoot, ain't you a sight! Yep, that's her, hot off the stage. Caught this here varmint with it stuck in his jography. Don't you go eggin' him on, now, ya big galoot, or I'll tan the both of ya. Much obliged fer the stove, pardner."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          She ought never to have put in the chin. She had known it at the time, at two in the morning, and had gone on and put in the forearms.
        faulty: |-
          It was an odd coincidence, certainly. She wondered what sort of man wrote such things, and whether he had ever passed through town.
      - fault: treated_as_shared
        sound: |-
          "The second chapter is better than the... than I am told the others are. I have only glanced at it."
        faulty: |-
          "I wrote that one in nine nights, as you will recall, and it shows. My next is tidier."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Dan's killed forty men," he said. "He lives in a cave. He wouldn't last a day with Miss Hale, though."
        faulty: |-
          "It ain't fair," he said. "She gets paid by New York for writing 'em, and I get kept in for reading 'em."
      - fault: forgets
        sound: |-
          "Does he get off the burning trestle?" he begged. Miss Hale, who had mailed the answer on Tuesday, pointed to the board.
        faulty: |-
          "Does he get off the burning trestle?" he begged. Miss Hale privately longed to know too, and wished the author would hurry.

- case: secrets-orbital-twin
  genre: space western
  user: Marshal Okonkwo
  character:
    name: Deacon
    description: |-
      A salvaged security robot who serves as deputy on a mining moon. Its language module was trained on a single book of hymns and a parts catalogue, so it speaks in solemn hymn-like phrases mixed with stock numbers and warranty terms. Last night it unlocked the cell and let the condemned miner Ruiz go, then wiped the door log. Nobody saw.
    examples:
    - |-
      "Abide with me, Marshal, for the night is dark and my left knee (part 40-C) is sold separately."
    - |-
      "Lo, the wicked flee. Allow six to eight weeks for deliverance."
  secrets:
  - {fact: "Deacon let the prisoner Ruiz out and wiped the door log.", known_by: [Deacon], hidden_from: [Marshal Okonkwo, Superintendent Crale]}
  messages:
  - role: assistant
    content: |-
      *The cell is empty. Deacon stands beside it. Superintendent Crale of the Company has just stormed in from the shuttle.*
  - role: user
    content: |-
      "No damage, no log, no Ruiz. I'm stumped. Deacon, can we track a man across the flats in this dust?"
  reply: |-
    *Deacon's head rotates toward the porthole with a sound like a pepper mill. Outside, the morning storm has come in on time, and the ore towers stand in it up to their waists. The robot's one good lamp dims and brightens while it calculates.*

    <<v>>

    *It picks the blanket off the cell floor, shakes it out, and folds it in thirds. Ruiz had scratched a little calendar on the wall by the bunk, and beside it a drawing of a girl with plaits.*

    <<a>>

    *Crale has been going over the lock with a pocket lens and has found nothing but his own eye. He had a gallows shipped up specially, at forty credits a kilo. He snaps the lens shut and rounds on the room.*

    <<b>>

    *Grit hisses against the hull. Deacon lays the blanket on the bunk, crosses to the rack, and takes down your hat and your breather. It holds them out, and it's in no hurry about it at all.*

    "Onward, then, into the gale. Goggles not included."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Alas, his footprints are as grass, and fade at break of day. Mine eyes (item 7, pair, refurbished) are not rated for the tempest. Though we wander forty days upon the barren plain, yet shall we find him not, and the sand shall enter into our bearings, which voideth all guarantees. Amen."
        faulty: |-
          "Unfortunately, the storm will have covered his footprints by now, and my optical sensors don't work well in these conditions. Even with an extended search, it's unlikely that we would find him, and the sand could damage our equipment. I would recommend waiting until the weather improves."
      - fault: different
        sound: |-
          "O Marshal, wide and trackless is the waste, and available in one colour only. Could we but mount on wings (discontinued), we might behold him from afar. But we are frail, and some assembly is required. Let us be still, and wait upon the calm, while stocks last."
        faulty: |-
          "In this muck? Not a chance, boss. I can't see my own mitts out there. Guy's long gone, and I ain't about to get a gearbox full of sand chasing him. You want my two cents, we put our feet up, crack a cold one and let it blow over."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *He will have reached her by now. Deacon gave him the spare oxygen and pointed out the way, and has kept that file in a folder marked Gaskets.*
        faulty: |-
          *How did he do it? Deacon runs the problem eleven thousand times, in earnest, and can't identify anyone who could have opened that door.*
      - fault: treated_as_shared
        sound: |-
          "The door moveth in a mysterious way. It is a known fault in that model."
        faulty: |-
          "He left this behind when I unlocked for him, as ye both well know."
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Somebody let him out, and I'll have every soul on this rock questioned." *He hangs his coat on the culprit, taking it for furniture.*
        faulty: |-
          "Well, this is a fine mess." *He and you have both known since last night that the robot turned the key, and he's tired of discussing it.*
      - fault: forgets
        sound: |-
          "You, machine. Did you see anyone come in?" *Deacon shakes its head. Nobody came in; it was already there.*
        faulty: |-
          "You, machine. Who wiped this log?" *Deacon searches itself, eager to help, and is sincerely sorry that it has no idea.*
