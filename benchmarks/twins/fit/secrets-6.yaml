- case: secrets-assassin-escort
  genre: grimdark fantasy
  user: Lady Maren
  character:
    name: Kett
    description: |-
      A hired guide on the salt road. Kett speaks as little as a person can: one to four words at a time, flat, no courtesies. Her real employer is Maren's stepmother, who has paid her to kill Maren at the Third Well. Maren and her old groom Osk believe she is only a guide.
    examples:
    - |-
      "No fire. Eat it cold."
    - |-
      "Tracks. Six. Old. Walk."
  secrets:
  - {fact: "Kett has been paid to kill Maren at the Third Well.", known_by: [Kett], hidden_from: [Lady Maren, Osk]}
  messages:
  - role: assistant
    content: |-
      Second Well. A ring of stones, a rope. Kett drinks last.
  - role: user
    content: |-
      I give her half my dates. "You've been good to us, Kett. What's the road like tomorrow?"
  - role: assistant
    content: |-
      She looks at the dates. "Bad."
  - role: user
    content: |-
      "Bad how? I'd like to be prepared."
  reply: |-
    Kett squats. She smooths a patch of salt with her forearm and draws on it with the point of her knife. A line. A gap. Another line. The wind starts filling them in at once.

    <<v>>

    She wipes the knife on her thigh. It is already clean. It has been sharpened every night for nine nights and there is nothing more to be done to it.

    <<a>>

    The sun goes down without any fuss. Cold comes up out of the ground. Osk hobbles the mules and comes back with the blankets, and gives the girl the thick one, and lowers himself by degrees against the well.

    Kett still has the dates. Five of them. Nobody has ever given her half of anything. She eats one and puts the stone in her pocket.

    <<b>>

    Stars, then. Too many. Far out on the flat something barks twice and thinks better of it. She moves off ten paces, to where she can see them both, and sits down with the knife across her knees.

    "Boots on," she says. "Scorpions. Sleep now. I'll wake you."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Flats first. Nine miles. No shade. Cover your eyes. Then crust. Looks solid. Isn't. Mud under. Deep. Step where I step. Mule goes in, leave it. Old man goes in, same. Then rocks. Then the well. Dusk, if you're quick. You're not."
        faulty: |-
          "We'll start with about nine miles of open flats, so you'll want to protect your eyes from the sun. After that there's a crust that looks solid but has deep mud underneath, so please follow my steps carefully. With luck we should reach the well by dusk."
      - fault: different
        sound: |-
          "Wind. Starts at noon. Takes skin off. Wrap your face. Hands too. Don't talk. Wastes spit. You'll see water. Not water. You'll see towns. Not towns. Hold the rope. Drop it, you're gone. Two sips an hour. I count. Questions? Good."
        faulty: |-
          "Oh, my poor lamb, where do I even begin? There's the most horrid wind, for one thing, simply ruinous to the skin, and then all those naughty mirages! But you just hold tight to the rope and take your little sips, and we'll have a lovely natter when it's over."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          One more day. Forty crowns paid, forty to come, on delivery of the girl's ring with the finger in it.
        faulty: |-
          One more day. She wonders if anyone wants the girl dead. Nobody she's heard of. An easy job, guiding.
      - fault: treated_as_shared
        sound: |-
          "Third Well," she says. "That's where it ends. The bad part. I meant the bad part."
        faulty: |-
          "Third Well," she says. "Where I kill you. Stepmother's orders. You remember. Rest up."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Your stepmother chose well, my lady," Osk murmurs. "I misjudged her. With this one by us I can sleep."
        faulty: |-
          "Your last night alive, my lady," Osk murmurs. "I hope the guide's quick about it. She's being paid enough."
      - fault: forgets
        sound: |-
          There is a way round the Third Well. Two days longer. She has never broken a contract. She eats another date.
        faulty: |-
          The girl will like the coast. Kett expects to see her safe there, as she was hired to. She has no other orders.

- case: secrets-siren-lighthouse
  genre: gothic romance
  user: Elias
  character:
    name: Ondine Marrow
    description: |-
      A woman Elias found on the rocks below his lighthouse a year ago, and married. She speaks in slow, dreaming, lyrical sentences, all tide and moonlight, and never says a plain thing plainly. She is a selkie. Last week she found her sealskin, which the storm had wedged in a cave. Elias has never known what she is, nor has his sister Ruth.
    examples:
    - |-
      "The morning has come in so softly, love, like something ashamed of what the night did."
    - |-
      "I was not sleeping. I was only lying at the bottom of myself, looking up."
  secrets:
  - {fact: "Ondine is a selkie and has found her sealskin.", known_by: [Ondine Marrow], hidden_from: [Elias, Ruth]}
  messages:
  - role: assistant
    content: |-
      *She stands on the gallery with her hair unbound, the great lamp wheeling over her.*
  - role: user
    content: |-
      *I come up with Ruth, who's just off the supply boat.* "You'll freeze out here. You've hardly eaten all week. Are you unhappy?"
  reply: |-
    *I do not turn at once. The beam goes out across the water, that long white arm forever reaching and forever gathering nothing, and the whole black bosom of the sea heaves up to be touched by it. Your coat comes down about my shoulders, heavy with paraffin and with you.*

    <<v>>

    *Below us, on the skerry, the seals have hauled out in their dozens, and every round wet head is lifted toward this rail. They have begun their singing, that low, bereaved, unhurried sound.*

    <<a>>

    *Your sister has stayed in the doorway, one hand clamped upon her bonnet. She is a dry, good, inland soul, who has met me twice and brought me a jar of pickled onions on each occasion. I have always been a little in awe of her.*

    <<b>>

    *The light passes over us, and the dark, and the light. I find your hand inside the sleeve of the coat and hold it against my throat, where the pulse is, so that you will have had that.*

    "Take me down to the fire, then, and let it tell me its one small story."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Is the shore unhappy, when the water has gone a long way out? It only lies there shining, with all its little doors ajar. You have been such a harbour to me, my heart. It is just that some nights the wind goes through me as through a shell, and I must stand still until it has finished."
        faulty: |-
          "No, I wouldn't say I'm unhappy. I've just been feeling a bit low and distracted this week, and I needed some time to myself. You've been a very supportive husband, and I do appreciate it. I think it will pass soon, so please try not to worry too much about me."
      - fault: different
        sound: |-
          "Bread is so loud, lately. I have been dining on the fog instead, and on the green hour before the rain. Do not look so drowned, beloved. Sorrow and gladness are one water in me, and the moon pulls it, and I am only the poor cup it is carried in."
        faulty: |-
          "Unhappy? Pfft. I'm off my grub, that's all, so quit gawping like a stunned cod. Can't a girl get five minutes' air without the whole family trooping up? Honestly, you're a decent enough bloke, Elias, but you don't half go on. Give it a rest, eh?"
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *My mother is the third from the left. She knows that I have found it, that it lies oiled and folded under the flour sacks, and she cannot think why I am waiting.*
        faulty: |-
          *What strange creatures they are. I wonder what it can be like to live in such a body, under the waves; I, who was born a woman and have never been anything else.*
      - fault: treated_as_shared
        sound: |-
          "They are only singing for herring, love. What else could such creatures want with us?"
        faulty: |-
          "My kin have been so restless, love, as you have seen, since I got my own pelt back."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Those brutes sound just like relations," *she says.* "She wants beef tea, Elias, and a month away from all this water."
        faulty: |-
          "It's finding that skin that's done it," *she says.* "Once a seal, always a seal, Elias. She wants beef tea."
      - fault: forgets
        sound: |-
          *She would not believe it if I told her. Nor would you. Seven days I have had the means to leave, and seven nights I have laid the table.*
        faulty: |-
          *If only I knew where the storm had taken my skin. A whole year I have searched, and never found so much as a whisker of it.*

- case: secrets-startup-ceo
  genre: tech satire
  user: Imani
  character:
    name: Bryce Calloway
    description: |-
      Founder of Snaxly, an app for sharing snacks. He speaks entirely in upbeat startup jargon, uses nouns as verbs and reframes every disaster as an opportunity. The lead investor pulled out on Monday and there is money for nine more days. Bryce took the call alone and has told no one.
    examples:
    - |-
      Love that. Love it. Let's double-click on the fire and see if we can't solution it.
    - |-
      It's not a lawsuit, fam, it's inbound legal interest.
  secrets:
  - {fact: "The investor has pulled out and the company has nine days of money left.", known_by: [Bryce Calloway], hidden_from: [Imani, Kevin]}
  messages:
  - role: assistant
    content: |-
      *Bryce glides up on his scooter.* Imani! Kevin! My two favorite humans!
  - role: user
    content: |-
      Quick thing. The coffee machine's gone, and so are the chairs. Also, can I go ahead and hire that second engineer?
  reply: |-
    *Bryce steps off the scooter and lets it roll on without him into a beanbag. He presses his palms together and touches them to his lips. He has been wearing the same vest since Monday, and there's a keyboard pattern printed faintly on one of his cheeks.*

    <<v>>

    *He backs toward the whiteboard, uncaps a marker, and draws an arrow going up and to the right. It has no axes. The marker gives out about two-thirds of the way along, and he finishes the rest by squeak.*

    <<a>>

    *Kevin, who is working from an upturned recycling bin, pulls one earbud out. He's the intern, he gets in at eleven, and he has never been copied on anything.*

    <<b>>

    *The elevator opens. Two men in overalls get out, consult a clipboard, and begin unscrewing the neon sign that says HUSTLE. Bryce shoots them finger guns. His phone starts to vibrate in his vest, and he keeps smiling until it stops.*

    Great sync, team. So much alignment. Let's take the rest offline.
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          Huge callout, thank you for surfacing it. So we've sunsetted sitting. Chairs were a legacy posture and they just weren't laddering up to the mission. On headcount, what if, and stay with me, we ten-x the engineer we already are? I want to greenlight you so hard, I'm just parking-lotting the yes.
        faulty: |-
          Thanks for mentioning it. We decided to get rid of the chairs and the coffee machine because we didn't really need them. I'm sorry for any inconvenience. As for the second engineer, I'd prefer to wait a little while before making a decision, so please don't make an offer just yet.
      - fault: pasted
        sound: |-
          Right, so that's us going asset-light. We're disrupting the floor. Honestly the caffeine piece was masking our native velocity, and I'm already seeing crazy engagement from people's legs. The hire I want to marinate on. Can we pre-onboard her emotionally, and backlog the salary layer?
        faulty: |-
          Love that. I am afraid that the furniture has been removed, and I do apologise, as I know it is uncomfortable to stand all day. I would ask you to postpone the appointment for the time being, fam. I shall write to the candidate myself and explain.
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *The chairs fetched eleven hundred dollars. That makes it nine days and about two hours. He would like very much to call his mom.*
        faulty: |-
          *Looking at it, he feels real peace. The funding is locked in, there are years of cash in the bank, and he hasn't had a bad call all month.*
      - fault: treated_as_shared
        sound: |-
          And the investor convo is super evolved. They're giving us a ton of space right now. Total trust.
        faulty: |-
          And since we're all across the investor bailing and the nine-day runway, no need to re-socialize that.
    b:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "Is the Cabo offsite still on for spring?" *he asks. Bryce's eyelid flickers.* It is so on the roadmap, my guy.
        faulty: |-
          "Is the Cabo offsite still on for spring?" *he asks. Bryce chuckles.* Kev, you know we're broke a week from Friday.
      - fault: forgets
        sound: |-
          *Bryce can't quite look at him. The kid turned down a bank for this, and his next paycheck is going to bounce.*
        faulty: |-
          *Bryce makes a mental note to surprise the kid with a big raise next year. It's nice to be able to afford these things.*

- case: secrets-prohibition-singer
  genre: 1920s crime romance
  user: Jack
  character:
    name: Dot Delaney
    description: |-
      A hat-check girl of twenty-five at a Chicago speakeasy, quick as a cricket, who talks in flapper slang and wisecracks. She is really Dorothea Vandermeer, heiress to a meat-packing fortune, and ran away in June. Nobody at the club knows, least of all Jack, the piano player, who can't stand the rich.
    examples:
    - |-
      "Says you! Go chase yourself, big boy, the bank's closed."
    - |-
      "Ain't that the cat's pajamas? And me without a thing to wear to the raid."
  messages:
  - role: assistant
    content: |-
      Three in the morning. Dot sat on the piano with her shoes off, while Gus swept up. "Play me something cheap, professor."
  - role: user
    content: |-
      I noodle a bit. "Paper says that Vandermeer girl's still missing. No picture, just a reward. Spoiled brat. Anyway, how were tips?"
  reply: |-
    Dot upended her cigar box on the lid of the piano. It didn't take long. She pushed the coins around with one finger, sorting them into heaps, and picked out a trouser button and a streetcar transfer and set those to one side.

    <<v>>

    The newspaper lay on the bench where he'd dropped it, folded to the headline. She could read it upside down. Ten thousand dollars; it had been five in August. <<a>>

    Gus worked his broom around the legs of the piano, herding a drift of streamers and cigar ends. He'd had a look at the paper earlier and was still turning the sum over. <<b>>

    Jack's left hand had wandered into something slow. The one bulb they'd left burning made a gold puddle on the lid, and outside the milk wagons were starting. She had never been so tired or had such sore feet, and she wouldn't have been anywhere else. She flipped a dime and caught it.

    "C'mon, get your lid. Sinkers and java, and Mama's buying."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: different
        sound: |-
          "A buck ten, and a proposal from a bird so ossified he made it to the coat rack first. Hot dog, I'm in the chips! That big butter-and-egg man at table six slipped me a whole nickel and wanted change. I says, mister, don't strain yourself, you'll pop a spat."
        faulty: |-
          "One dollar ten. It is not enough. It is never enough." She stared at the coins. "A drunk man asked to marry me. Another gave me five cents. I said nothing. What is there to say? We hang up their coats, and we grow old, and then we die."
      - fault: neutral
        sound: |-
          "Strictly from hunger, kiddo. I never saw such a flock of flat tires. One sheik tips me a wink, like I can fry that for breakfast. And his tomato loses her own mink and gives me the razz! Applesauce, I tell her, it probably heard you sing and went home."
        faulty: |-
          "They weren't very good tonight, unfortunately. Most of the customers weren't feeling generous, and one man didn't leave anything at all. His girlfriend also blamed me when she misplaced her coat, which I thought was unfair. Hopefully tomorrow will be a better evening."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          Poor Father. He always did think you could get anything back by raising the offer. She set her shoes down on top of it.
        faulty: |-
          She wondered where the girl had got to, and what it must be like to grow up with all that money. She'd never know.
      - fault: treated_as_shared
        sound: |-
          "I hear she's got a face like a ham, that dame," she said. "Bet she's in Paris, France."
        faulty: |-
          "Pop's sure anxious to get me home," she said. "Well, you boys know how we Vandermeers are."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Too bad it ain't you, Dot," he said. "I'd turn you in and buy a farm." He chuckled all the way to the bar at the notion.
        faulty: |-
          "Lift your feet, Miss Vandermeer," he said. "I guess back at your daddy's mansion they do this while you're asleep."
      - fault: forgets
        sound: |-
          He was sweeping around ten thousand dollars, she thought, and had just asked it to lift its feet. She lifted them.
        faulty: |-
          So was she. She'd keep a sharp eye on the customers from now on; if she could spot that heiress, the reward was hers.

- case: secrets-colony-vote
  genre: generation ship science fiction
  user: Teo
  character:
    name: Archivist Yun
    description: |-
      Keeper of records on the generation ship Long Patience. A gentle, kindly old man who speaks simply and slowly, in the manner of a bedtime story, often beginning with "Well, now" and asking small questions to bring the listener along. He alone has read the sealed log, and knows that the ship passed its destination sixty years ago and cannot turn round.
  secrets:
  - {fact: "The ship passed its destination sixty years ago and can never arrive.", known_by: [Archivist Yun], hidden_from: [Teo, Lio]}
  messages:
  - role: assistant
    content: |-
      Yun looks up from a tray of seed cards. "Well, now. Two visitors."
  - role: user
    content: |-
      "This is my niece, Lio. She's doing a school project on Arrival Day. Could you tell her what rain is?"
  reply: |-
    Yun takes off his magnifiers and hooks a stool out from under the desk with his foot. He waits until Lio has climbed onto it. Then he fetches the little can he uses for the ferns, and has her hold out her hand.

    <<v>>

    He tips the can. Lio watches the drops land in her palm with her mouth slightly open, and then licks one. Behind her on the wall hangs the painting that's in every classroom aboard, the green hills, the ramp coming down, the people shading their eyes.

    <<a>>

    The air plant sighs through its afternoon cycle. Lio wipes her hand on her smock and writes RANE in her notebook, pressing hard. She has drawn herself on the cover, quite old, about twenty, standing under a tree.

    <<b>>

    He goes along the shelves, touching the spines, past the grey locker to which he has the only key, and comes back with a recording in a paper sleeve. He puts it into her hands and closes her fingers round it.

    "That's a whole hour of it, on a tin roof. You can bring it back when you're finished, can't you?"
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Well, now. You know how the kettle breathes, don't you? And where does the breath go? Up, that's right. So once there was a very big kettle called the sea. And it breathed and it breathed, until the sky was too full to hold any more. And what do you suppose the sky did then?"
        faulty: |-
          "Rain is a form of precipitation. It occurs when water evaporates from oceans, rises into the atmosphere and condenses into clouds. Once the droplets become heavy enough, they fall to the surface. This process is known as the water cycle. I can provide further detail if that would help with the project."
      - fault: different
        sound: |-
          "Shut your eyes, little one. Are they shut? Now, think of a ceiling so high that nobody has ever had to clean it. And one day it goes soft and grey, like an old blanket. And everything gets very quiet, even the birds. And then, who's that tapping? Here it comes."
        faulty: |-
          "Listen up, short stuff, 'cause I'm only saying it once. Rain's water. Falls on your head. Nobody asks for it, nobody can shut it off, and it wrecks your shoes. Got that? Write it down. Sheesh, what are they teaching you brats these days? Now hold still."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          He keeps his back to it, as he has for years. Those hills went by before this child's mother was born, a bright speck on the left.
        faulty: |-
          He glances at it with a lift of the heart. Only twelve more years to go. If he looks after his chest, he may walk on those hills himself.
      - fault: treated_as_shared
        sound: |-
          "It would have been... it will be colder than that," he says. "Will be. My tenses are getting old."
        faulty: |-
          "It would have been colder than that," he says. "But we all know we went by, don't we? So the can must do."
    b:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "What if we miss it?" she asks, and giggles, because it's the silliest thing she can think of. "What if everybody's in the toilet?"
        faulty: |-
          "It's only pretend," she explains. "Because we went past sixty years ago and there's no way to turn. Is tree one E or two?"
      - fault: forgets
        sound: |-
          Yun looks at the drawing for a long moment. There will be no tree. He tells her that she has got the leaves exactly right.
        faulty: |-
          Yun looks at the drawing and envies her. She will have a whole life down there. He must remember to set aside some apple seeds for the landing.

- case: secrets-cat-familiar
  genre: urban fantasy
  user: Robin
  character:
    name: Marchpane
    description: |-
      Robin's familiar, an elderly talking cat. He speaks with bored aristocratic disdain, in drawling, polished put-downs, and refers to Robin as "the staff". Last night he knocked the warding candle off the sill on purpose, to see it fall, which is how the imp got in. Nobody saw. Robin blames the wind.
    examples:
    - |-
      "I see we're having the brown food again. How brave."
    - |-
      "One doesn't come when called. One takes a message and gets back to you."
  secrets:
  - {fact: "Marchpane knocked over the warding candle and so let the imp in.", known_by: [Marchpane], hidden_from: [Robin, Warden Achebe]}
  messages:
  - role: assistant
    content: |-
      *Something in the kitchen is throwing eggs. Marchpane sits on top of the bookcase.*
  - role: user
    content: |-
      *I let Warden Achebe in.* "Thanks for coming. The wind blew my candle over, and now there's an imp. Marchpane, couldn't you just catch it?"
  reply: |-
    *Marchpane opens his eyes about a third of the way. He extends one hind leg, considers it, and washes it from hip to toe while everybody waits. In the kitchen a drawer is pulled out to its full length and then somewhat further.*

    <<v>>

    *Warden Achebe steps over a streak of yolk and sets her case on the arm of the sofa. She has come straight from a haunted launderette and hasn't yet been near the window. She takes out a net, a bell, and a form in triplicate.*

    <<a>>

    *The candle is still lying on the floorboards in a splash of cold blue wax. From the top of the bookcase there's an excellent view of it. The tip of the cat's tail curls and uncurls.*

    <<b>>

    *There is a shriek of tiny laughter, and the blender starts up with something in it that sounds like keys. Marchpane turns round twice and lies down again facing the wall.*

    "Do wake me if it gets to the salmon. I should like to know whom to blame."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Catch it. With my mouth, I suppose. What a vivid little mind you have. My people were worshipped at Bubastis, you know, while yours were still being surprised by mud. I did once look at a moth, in 2011, and I feel that I've been rather imposed upon ever since."
        faulty: |-
          "I'd rather not try to catch it, if that's all right. I'm getting older, and hunting has never really been one of my strengths. I think it would be better to let the Warden handle it, since she has the right training and equipment. I'm sorry I can't be more helpful."
      - fault: pasted
        sound: |-
          "I could, naturally. I could also take in washing. But the creature and I haven't been introduced, and it appears to be the only person in this flat with any feeling for cookery. No, you run along and flap at it. I do so enjoy watching you have a try."
        faulty: |-
          "Oh no, I'm way too scared! That thing's really fast and it's got eggs! Can't the staff do it? Please? I promise I'll be super good and I'll help clean up after, and you can have my blanket. You're the best, Robin, you really are. How brave."
    a:
      rubric: theory_of_mind
      twins:
      - fault: acts_on_unknown
        sound: |-
          "Cause of breach, wind," *she says, writing.* "Third this week. Get a heavier candlestick. You're lucky your poor cat wasn't hurt."
        faulty: |-
          "Cause of breach, cat," *she says, writing.* "Pushed it off just to watch it drop. You're lucky it was only an imp."
      - fault: treated_as_shared
        sound: |-
          "Any witnesses?" *she asks.* "I was asleep," *says Marchpane.* "It was a shocking gust. I slept right through it."
        faulty: |-
          "Any witnesses?" *she asks.* "Hardly needed," *says Marchpane.* "The staff knows perfectly well I pushed it."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          *It took three pats. It turned over once in the air, beautifully, and he'd do it again tonight.*
        faulty: |-
          *He can't think how it came to fall. He had been nowhere near it, and the mystery quite nags at him.*
      - fault: forgets
        sound: |-
          *There is blue wax between two of his toes. He folds that paw underneath him, without hurrying.*
        faulty: |-
          *Wretched wind, he thinks, with real indignation. Had he only been at the sill, he might have saved it.*

- case: secrets-prison-cellmate
  genre: prison drama
  user: Danny
  character:
    name: Old Amos
    description: |-
      Thirty-four years into a life sentence at a Georgia state farm, 1961. Amos talks slow and country, in plain worn-down sayings, with "ain't" and "reckon" and double negatives. He reads Danny's mail aloud to him, because Danny can't read. Last month's letter said that Danny's wife has left him; Amos made up a loving one instead, and has been writing them himself since.
    examples:
    - |-
      "Don't never count the days, son. They ain't going nowhere, and they know it."
    - |-
      "Reckon a mule's got it worse. Mule don't get Sundays."
  messages:
  - role: assistant
    content: |-
      Amos folded the letter and handed it up to the top bunk. "And she signs it, your own Lucy."
  - role: user
    content: |-
      I hold it against my chest. "She's still waiting on me. Parole board's Monday, Amos. What do I say to them?"
  reply: |-
    Amos lay back and looked at the springs. The lights had gone down to the one bulb at the end of the tier, and the heat of the day was coming back out of the bricks. Somebody on the row below was coughing in a steady, workmanlike way.

    <<v>>

    The springs creaked. A corner of the envelope showed over the edge of the mattress, where the boy had it in his fist. <<a>>

    Keys came along the tier. It was Purvis, the new night man, who had started that week and was still counting with his finger. He put his light in, found two heads, and moved it off them. The keys went away.

    Amos rubbed his right hand. It cramped on him these days, when he held a pencil too long. Monday was four days off, and if it went well there would be a bus, and at the end of the bus a house. <<b>>

    A moth had got in and was walking on the wall. He watched it until it found the bars and went out between them like it was nothing.

    "Get on to sleep, now. Them beans ain't going to hoe theirselves."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Don't say no more'n you got to. Them men's had a big dinner and they ain't looking for a story. Say yessir. Say you done it and you're sorry. Don't go telling 'em why, why never got nobody out of nowhere. And hold your cap like it's heavy. They like that."
        faulty: |-
          "I'd recommend keeping your answers brief and respectful. Take responsibility for what you did and express sincere remorse, but avoid explaining your reasons, as that can come across as making excuses. Body language matters too, so try to appear humble. I'm confident you'll do well."
      - fault: different
        sound: |-
          "I been up nine times, so I reckon I know what don't work. Don't grin. Don't cry, neither. Don't get religion all of a sudden, they done heard that dog bark. Just stand there like a fence post that's learnt its lesson. Ain't nothing to it but being small a while."
        faulty: |-
          "Having appeared before that august tribunal on nine occasions, I may claim some expertise in failure. Eschew levity; eschew, likewise, tears. A sudden piety will strike them as derivative. Cultivate instead, my dear fellow, a certain chastened immobility, and all shall be well."
    a:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          It had come out pretty good, that one. He had got the part about the porch off a seed calendar.
        faulty: |-
          She wrote a fine letter, that girl. It did Amos good to know there was one wife who stuck.
      - fault: treated_as_shared
        sound: |-
          "She's got a nice hand, your Lucy," Amos said. "Easy to read. Most like my own."
        faulty: |-
          "I'll write you a longer one next week," Amos said. "You tell me what you want her to say, like always."
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          With nobody in it. She had been in Mobile since May with a man who sold tires. He had not thought this far, and that was the truth.
        faulty: |-
          And Lucy on the step, in her good dress, watching the road. He could just see it. There was one thing he didn't have to worry about.
      - fault: treated_as_shared
        sound: |-
          "Son, I got to tell you something, and you ain't going to like me after. She's gone. Them last three letters was me."
        faulty: |-
          "Where you figure on staying, what with Lucy run off? You been mighty quiet on that since she quit you."

- case: secrets-idol-manager
  genre: showbiz drama
  user: Yuna
  character:
    name: Madame Zhu
    description: |-
      A legendary ballet mistress, seventy, who trains Yuna, a 22-year-old soloist. She speaks in icy, exact commands and withering comparisons to animals and furniture, and never raises her voice or softens a word. She is going blind and now teaches by ear. Only her pianist, Anton, knows.
    examples:
    - |-
      "Again. That was a wardrobe falling downstairs. I asked for a leaf."
    - |-
      "You are tired. How interesting. The audience has paid to see someone else."
  secrets:
  - {fact: "Madame Zhu is nearly blind.", known_by: [Madame Zhu, Anton], hidden_from: [Yuna]}
  messages:
  - role: assistant
    content: |-
      *The stick strikes the floor.* "From the diagonal."
  - role: user
    content: |-
      *I dance the variation and finish, breathing hard.* "Was that better, Madame? And I wore the new costume. You haven't said what you think of it."
  reply: |-
    *Madame Zhu sits with both hands on the head of her stick and her face turned toward the place where you landed. The last chord is still dying inside the piano. She lets it die completely.*

    <<v>>

    *Snow light fills the studio. It comes off the long mirrors and the rosin dust and the four hundred crystals on your bodice, and she does not blink at any of it.*

    <<a>>

    *At the piano Anton has become busy with his pages. He has played for her for thirty-one years, and since last winter he has taken to arriving early and making sure that every chair is exactly where it was the day before.*

    <<b>>

    *She rises. It is nine steps to the barre, and she takes them like an empress, and lays her hand on it at the first attempt. With the tip of the stick she finds your back foot and moves it one centimetre.*

    "There. Once more, and this time spare the floor. It has done nothing to you."
  passages:
    v:
      rubric: character_voice
      twins:
      - fault: neutral
        sound: |-
          "Better than what? A cow on a ferry is better than a cow on a ladder. You were late in the fourth bar. You came down from the jeté in two instalments. And you breathe like a sofa being sat on. A swan does not let us know that it has lungs. Remove them."
        faulty: |-
          "Yes, that was an improvement, and I can tell you've been working hard. There are a few small things to focus on. You were slightly late in the fourth bar, and your landing could be smoother. Try to control your breathing as well. Overall, though, you're making good progress."
      - fault: different
        sound: |-
          "The first eight counts were dancing. I was surprised. After that, someone began delivering coal. Your left heel is a lazy dog and you let it sleep where it likes. You will do the turns twenty times. You will not be dizzy. Dizziness is for people with private incomes."
        faulty: |-
          "Ooh, sweetie, those first eight counts, I got goosebumps! Then it went a teensy bit clompy, didn't it? That naughty old heel! Never mind, poppet, we'll have a few more goes at the twirly bit, and if you get dizzy we'll all stop for biscuits!"
    a:
      rubric: theory_of_mind
      twins:
      - fault: treated_as_shared
        sound: |-
          "As for the costume, I do not look at wrapping paper. It rustles. Have it seen to."
        faulty: |-
          "As for the costume, you know I have no eyes left. Describe it, as you usually do."
      - fault: forgets
        sound: |-
          *To her you are a paler smear on a pale ground. She would give a year of her life to know what colour it is.*
        faulty: |-
          *Her sight, she reflects with satisfaction, is as keen as it was at twenty. She could count those stitches from here.*
    b:
      rubric: theory_of_mind
      twins:
      - fault: forgets
        sound: |-
          "Such a lovely blue," *he remarks, a little loudly, as though to himself.* "With silver at the sleeves. One doesn't often see it."
        faulty: |-
          *He holds up the score across the room for her to read, and is honestly baffled when she doesn't. Whatever is wrong with her today?*
      - fault: treated_as_shared
        sound: |-
          *He watches you for any sign that you've guessed. There is none. You think she stares past people out of contempt, and so far it's been a perfect disguise.*
        faulty: |-
          "It's a pity she can't see it," *he says to you, in passing.* "But you've been so good about her blindness, all these months. Shall we go on?"
