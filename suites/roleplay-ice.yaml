# The chat of the roleplay suite's long_horror case.
history:
  - Narrator: |
      The sun went on the ninth of November. It came up a little before noon, about as far as a man's eyebrows over a wall, and looked at the ship, and did not think it worth coming again.

      There were forty-four men in the Patience, and she had been victualled to be home by October. She lay with her bows cocked up on a shelf of ice and a list of six degrees to port, so that everything aboard, soup, lamps, sleeping men, leaned a little towards Canada. They had housed over the deck with the spare topsails. They had burned the first of the whaleboats. All day and all night the pack talked to itself, in groans and ticks and sudden runs of knocking, and the men had stopped lifting their heads at it.

      Captain Sleight sent for the steward after prayers. He was sitting in his cot with his hat on, a small, yellow, decent man, and his ankles had swelled until he had been obliged to slit his boots.

      "Shut the door, Isbister. You can figure, I believe?" He held out a key on a loop of spun yarn. "That's the bread room. Mr Rudd has the other. I want everything in it weighed, and I want you to tell the answer to me and to nobody else. The book says we can go to the middle of April on three pounds a week. I should like to hear that from someone who has seen the bread."
  - Isbister: |
      I hang the key round my neck, inside my shirt, and go down with the steelyard and a candle. I don't trust the marks on the casks. I have the head off every one, and I put my arm in to the shoulder.
  - Narrator: |
      The first nineteen casks were as the book had them. The biscuit was grey and lively, but it was biscuit.

      The twentieth was biscuit for the depth of a hand. Under that, his fingers met something cold and rounded, and he drew it out and held it to the candle, and it was a stone: a smooth, brown, water-worn cobble, such as are taken aboard for ballast. There were more beneath it, bedded in sawdust so that they should not shift and be heard. It had been done with care. Someone had gone to the trouble of getting the weight right.

      The twenty-first was the same, and so was every cask in the ground tier. Eleven in all.

      It took until four in the morning. When he had finished, he sat on the deck with the steelyard across his knees and did the sum on the head of a cask, with a nail, and then did it again another way. The candle had burned down to a puddle. A rat came out along the stringer, so thin that it seemed to be mostly walk, and sat down and waited with him.

      At three pounds a man, the bread would be finished on the second of February. No ship had ever come out of the pack before the middle of March.

      Overhead, somebody crossed the half deck in his stockings, stopped just above the bread room, and stood there. After a minute or so the feet went away aft, where only four men slept.
  - Isbister: |
      I head the casks up again and scrape my sum off the wood. Then I take one of the stones to the captain, under the cloth on his breakfast tray, and tell him the date. I tell him about the feet as well.
  - Narrator: |
      The captain held the stone in his lap and stroked it with his thumb.

      "That's off Hessle foreshore," he said. "I've skimmed them." He was quiet for some time. "So it was done at home. It was done in the spring, with the sun shining, by some man who then went in to his dinner."

      He would not have the hands told. He had the allowance cut to two pounds, and gave out that it was a precaution; and he had the surgeon in, and showed him, because the surgeon would have to know what he was looking at by and by. Dr Aune put on his spectacles to examine the stone, and took them off to hear the figures.

      "Two pounds of bread will keep a man alive if he lies still in a warm room," he said. "These must pump four hours in the day, at thirty below. I think that we shall begin about Christmas, Captain. The big ones first; it is always so. They have more to keep up." He turned with a slight bow. "Mister Isbister, I am told that you were bred a butcher. I have no assistant. I wonder if you would care to look in at the sick bay in the afternoons, and learn where things are."

      As to the feet, the captain said that it would have been Mr Rudd, who was a poor sleeper, and took the whole ship on his shoulders. He had sailed with Rudd for fourteen years. Rudd had seen to the provisioning himself, that spring, to spare him, when Mrs Sleight was dying.

      He heard what he had said. He put the stone under his pillow and asked for the tray to be taken away.
  - Isbister: |
      I say nothing to anyone. I go to the sick bay in the afternoons and learn where things are, and I count what's in the medicine chest while I'm about it. And I watch Mr Rudd at table, when I hand the dishes.
  - Narrator: |
      The chest held a pint and a half of laudanum, eight ounces of chloroform, and a great deal of stuff for the bowels. The instruments lived under it in a mahogany case, each in its own bed of blue velvet. Aune had him take them out and name them until he could do it in the dark: the long knife, the catling, the saw, the hook for drawing out an artery, the screw tourniquet. He had him tie silk round a wet bootlace, one-handed, inside a mitten, some hundreds of times.

      As for the mate, there was little to see. Josiah Rudd was fifty, a chapel man, six feet two, with a grey beard cut square. He was first on the ice every morning and last at the pumps. When the boy Tibbs lost his mittens, Rudd gave him his own and went about for a week with his hands in stockings. The men would have walked into the sea for him.

      But he had stopped eating his bread. He broke it and moved it about, and talked, and when the cloth was drawn it had gone into his pocket. Isbister found where it went by following him: it went forward, a piece at a time, into the hammocks of whoever was worst that day. By the start of December the mate's coat hung on him like a sail in a calm.

      Once, taking a dish, he looked up and found the steward's eyes on him. He glanced at the loop of spun yarn, where it showed at the collar. He did not look afraid. He looked like a man on a quay who sees that the boat has at last put off to fetch him.
  - Isbister: |
      I catch him alone in the tween decks, by the oil tanks. "I've had my arm in the ground tier, Mr Rudd," I say. "I'd like to know what you got for it."
  - Narrator: |
      "Thirty-eight pounds," said Rudd.

      He set down the lantern. He seemed to want both hands free, though he did nothing with them.

      "It was Sayle, the chandler. He put it to me that we'd carried a winter's bread to the Straits and back for twenty years and never broached it, and it went to the pigs every autumn. He said it was only a matter of which pigs. I'd a daughter wanting to be got out of a trouble." The breath went up from his beard and fell again as a fine snow. "It was not even all spent. There's nine pounds of it in the tea caddy at home. I think about that nine pounds more than I do about God."

      The ice leaned on the ship, and a treenail somewhere drew out of its hole with a long squeal.

      "Does the old man know? Aye. He's been so gentle with me." He rubbed his face. "I'd have gone out on the floe before now, and saved you the bother. But he'll not see January, and the second mate's a child, and there's not another soul aboard can take a lunar or con her through loose ice. If she's let go in the spring with no one to work her, they'll drown a week from home. So I've to be kept, d'you see. It's a nice point. You may tell them whenever you like, and they'll kill me, and they'll be right. I only ask you to think about the date."

      He took up the lantern, and waited to see if there was anything else.
  - Isbister: |
      "Then you'll eat your bread," I tell him. "You don't get to starve yourself and feel better. And you'll teach the second mate his navigation, every day, starting tomorrow. When he can do it, I'll think again."
  - Narrator: |
      Rudd ate his bread. It was a dreadful thing to watch, and Isbister watched it three times a day. Every forenoon the mate sat down with young Mr Lyle and the Epitome, and Lyle, who was twenty and had been sent to sea for being no use at anything, wept quietly over the logarithms and put the ship in the middle of Greenland.

      The scurvy came in the second week of December. It began as a sort of sulkiness. Then the gums rose up, purple, and grew over the teeth, and had to be pared back with scissors; then the legs went black in patches, and a thumb pressed into them left a pit that was still there at supper. Old wounds opened. The cooper had been cut across the palm at a fair in 1840, and it came unhealed in a single night, as fresh as if the knife had just been lifted.

      The doctor had been out by three days. The first was Big Anders, the spectioneer, on the twenty-second. The captain was the fourth. He went on the last night of the year, having wound the chronometers, and when they lifted him, the stone rolled out from under the pillow and across the deck, down the six degrees of list, and fetched up against the foot of a harpooner named Gault.

      Gault picked it up. He was a short, sandy, pleasant-spoken man from Peterhead, with a younger brother in the forecastle who could no longer stand.

      "Now what would he be wanting with that?" he said. "There's not a stone within two hundred miles." He turned it over. There was a crumb of sawdust frozen to it, and a smear of grey meal. He smelled it. Then he touched it with his tongue.
  - Isbister: |
      "It was for warming his feet," I say. "I used to heat it in the galley oven, next to the bread." I hold out my hand for it, as if it were nothing to me either way.
  - Narrator: |
      "That'll be it," Gault agreed, and put it in his pocket.

      They could not bury the dead, so they stacked them in the starboard quarter boat, under a sail. By the middle of January there were nine. The cold had got into the ship by then as damp gets into a house: the bolt heads in the cabins wore caps of frost as big as buns, and a man who slept with his hair against the side had to be cut free. They had burned all but two of the boats, and the spare yards, and the captain's cot.

      Davy Gault was the tenth. He was twenty-two and it took him six days, and he screamed whenever the ship moved, because the blood had got in under the skin of his bones. Aune gave him laudanum until he was quiet, and then more when it wore off. Isbister, who kept the count, mentioned that it was going down fast. The doctor said that he knew of no better use for it than pain, and that he declined to save it up for some more deserving person who might never come.

      The brother sat by the whole time. He was no trouble. He had got hold of a flensing spade, a thing like a chisel the width of a hand on a six-foot pole, and he passed the hours in putting an edge on it with the captain's stone.

      The night after the boy died, Isbister woke with a feeling of lightness about the neck. The spun yarn had been cut, so delicately that the two ends were still lying on his collarbones.
  - Isbister: |
      I don't stop for my boots. I take the cleaver from the pantry and go down to the bread room in the dark, feeling along the bulkhead.
  - Narrator: |
      There was a light in it. Gault had been orderly: he had unheaded the whole ground tier and laid the stones out on the deck in rows, by size, and he was sitting among them with the provision book open on his knee. He was not alone. Coultas, the cook's mate, a fat-faced man gone to folds, had come on him there and seen the door open and the good casks standing by, and had not been able to help himself. He was on his knees in the corner with his head in one, eating like a horse.

      "Come in, steward," said Gault. "I'm a slow reader. *Received in good order and full weight*, and then there's a name. I make it a J and an R." He marked the place with his finger. "And you've known since November. Warming his feet. I liked that, it was quick."

      Coultas lifted his face, all over crumbs and blood from his gums, and said thickly that he wouldn't tell, he'd not say a word to anyone, if he could just have ten minutes more.

      "That's Davy's you're eating," Gault said.

      He hardly seemed to move. The spade went out along the deck, level, as it would have gone into a whale, and took Coultas in the side of the neck, and stopped against the cask with a knock. Coultas put up a hand to feel. His head leaned over, away from the hand, much farther than a head goes. The blood struck the deck beams and came down on the biscuit, and smoked, and his jaw went on chewing for three or four strokes.

      Gault drew the spade back and looked at the edge.

      "I didn't know I was going to do that," he said, with interest. "Well, that's the first one over."
  - Isbister: |
      I throw the cleaver at the lantern, and I'm out of the door and have the hasp across before the glass has finished falling. I jam it with a stave. Then I run aft, shouting for the doctor and Mr Rudd.
  - Narrator: |
      By the time they came back with the captain's fowling piece, the bread room was empty. He had gone through the after bulkhead, two-inch pine, in about five minutes. Beyond it lay the main hold: ninety feet of iron tanks and casks and frozen blubber, stowed to the beams, with crawlways through it that only the harpooners knew. He had taken a bag of bread and left the book, open, on Coultas's chest.

      There was no keeping it then. Rudd would not have had it kept. He mustered the hands in the half deck, the thirty or so who could come, and stood under the lamp and told them, in about as many words as he had used to Isbister, including the nine pounds.

      Nobody made a sound. It was not forbearance; they were too tired to take it in all at once, and had to go at it in shifts. At last the cooper, with his hand wrapped in a stocking, asked if Mr Lyle could find Shetland.

      Lyle said that he thought he might be able to by March. He said he was very sorry.

      "Then we'll want him till March," said the cooper. He did not look at Rudd, and none of them ever did again. They took his orders, and moved aside for him, and when he had drunk from the dipper they wiped it. The boy Tibbs came up afterwards and laid the mittens on the deck in front of him.

      They did not look at the steward very much, either.

      That night it began: from somewhere under their feet, now forward and now aft, unhurried, the sound of a stone going along an edge.
  - Isbister: |
      I scrape what biscuit I can out of that cask and wash it, God forgive me, and put it back in the count. We batten the hatches and set a watch on each. But the coal's in the hold, and the blubber we burn. I say that I'll be one of those who go down for it, since I've something to make up.
  - Narrator: |
      They went down every second day, four together, one with the gun and one with the lantern and two to carry. For a week nothing happened. They would find a place where he had slept, a nest of oakum between two tanks, or a neat pile of his dung. Sometimes he spoke to them, from no direction, in a neighbourly way. He asked after the sick by name. He said that he had no quarrel with anyone but the two, and if they would send down the mate and the steward he would come up and take his turn at the pumps.

      On the twenty-sixth the man with the gun was a Yell man, Peter Mouat, who had been at school with Isbister. It was bitter even for that place, and while they were filling the bags he complained that his ears were going, and Isbister lent him his cap. It was a red one, knitted, the only red cap in the ship.

      They were nearly back at the ladder. The spade came out from between two casks at the height of the belt, and went in, and turned over, and withdrew.

      Mouat said, "Oh, no." He handed the gun to the next man, carefully, butt first. Then he opened his coat to see, and that was a mistake, because the coat had been holding it. It came down over his knees in grey and violet loops, with a noise like washing dropped on a floor, and the steam rose up so thick that it dimmed the lantern. He sat down and began trying to gather it in. It had already started to freeze to the deck.

      "Is that not you, Magnus?" said the voice among the casks. There was a pause. "Ach, Peter. I'm sorry. It was the cap."
  - Isbister: |
      I fire the gun into the casks, both barrels, for all the good it does. Then I get my jacket under Peter and what's come out of him, and free it from the deck with the warm from my hands, and we carry him up. I keep talking to him about home.
  - Narrator: |
      He lived for two days and a half. Aune washed the bowel in melted snow and put it back, and sewed up the three places where it was cut through, and used all the chloroform in doing it, although he said beforehand that it would be no good. When the belly had swelled up hard, and the man had begun to bring up black stuff and to call Isbister by his sister's name, the doctor held the laudanum bottle to the lamp. There were about two inches.

      "This is the last, Mister Isbister. You keep the count, so I tell you. I can make it last him until tomorrow night, badly, or I can give it all now."

      He gave it all now. Afterwards he rinsed the bottle, and gave the rinsings to the cooper, and put it back in its place in the chest.

      That made seventeen in the quarter boat. They were on a pound and a half. The men had eaten the ship's cat, and the rats that the cat had been too weak for, and were boiling the whale's tail that had been nailed up for luck. Someone had been at the sail over the quarter boat, and had laced it down again with a different knot. It was not inquired into.

      On the second of February there was a red smear in the south at noon, and those who could walk went out to see it. Rudd took a star that evening and Lyle took the same one, and when they had worked them, the two answers were only eleven miles apart. Lyle was so pleased that he ran to tell the cooper. Then he saw the cooper's face, and understood what he had told him, and said that it had very likely been a fluke.
  - Isbister: |
      I go to Mr Rudd that night. "They'll not wait for March now," I say, "and I'll not see another man cut open in my cap. Gault wants the two of us. I think he should have us, somewhere of our choosing, where he can't swing that thing."
  - Narrator: |
      Rudd said that he had been thinking the same, but had not liked to propose it, as it would look like getting off lightly.

      They chose the run, right aft, where the hold narrowed to a wedge between the last pair of tanks and a man could not turn a six-foot pole. Rudd was to sit at the far end with a candle and read aloud from the Psalms. Isbister was to lie on top of the port tank, in the fourteen inches under the beams, with the cleaver. They told nobody but the doctor, who said that it was a foolish plan and that he would wait at the hatch with his bag.

      The iron burned through three shirts. Isbister lay with his cheek on his sleeve and listened to the mate go steadily through the thirties and forties. Somewhere about the fifty-first he noticed that there was a smell, of oil and old blood and bread, and that it had been there for some time. Then the top of a sandy head slid by beneath him, a foot from his face, as slowly as the hand of a clock.

      Gault had cut the pole down. He had thought of the run long before they had. What he carried now was about the length of a hatchet.

      "Go on, Mr Rudd," he said. "*Deliver me from bloodguiltiness.* You were just coming to it."

      Rudd shut the book on his finger, and lifted his beard out of the way.
  - Isbister: |
      That was never the plan, damn him. I roll off the tank on to Gault's back and hit him with the cleaver, wherever I can reach, the way I'd split a sheep.
  - Narrator: |
      The first blow went into the shoulder and stuck in the blade bone, and he had to work it out like an axe from wet wood. Gault made no noise. He ran backwards and crushed him against the tank, and reached over with the spade and laid Isbister's scalp open from the crown to the ear, so that a flap of it came down warm over one eye. The second blow took off three of Gault's fingers and rang on the iron. They fell down together in the bottom of the ship. There was no room to do anything properly. Gault had got his teeth into the steward's wrist, and the teeth, being rotten with scurvy, came out and stayed there; and Isbister changed hands, and found the place behind the ear with his thumb, as he had been taught at fourteen, and did it in two.

      The heels drummed for a while. The candle had not even gone out.

      "You should have let him," Rudd said.

      It was then that the ice came. They had been hearing it for an hour without attending, a sound like carts a long way off. Now it arrived. The whole ship was taken and wrung; the beams bowed up overhead, and cracked one after another from forward aft, like a stick drawn along railings. The starboard tank, with four tons of frozen oil in it, broke its chocks and moved about two feet, quite gently, and stopped.

      Rudd had been sitting with his left leg stretched out. He looked at the place where it went in between the tank and the ship's side. The gap was about as wide as a Bible.

      "Ah," he said. Then he began to make a noise that Isbister had not known he had in him.
  - Isbister: |
      I push my scalp back up and tie my neckcloth over it. I get my belt round his thigh and haul until he stops pumping. Then I crawl to the hatch and tell them I need the screw jack, and every man who can stand.
  - Narrator: |
      Nobody came but the doctor.

      The rest were on the floe, where they had run when the beams went, standing about in the dark beside their bags. They had heard. The cooper said, not angrily, that Mr Lyle had been within eleven miles.

      So it was Isbister and a man of sixty who dragged the jack aft, and set it, and found that the thread was choked with ice. Aune cleared it. There was no way to do that in mittens, and so he took them off, and picked it out turn by turn with a probe and his nails, holding the iron in his bare left hand, at forty-four degrees below zero, for something over half an hour. He talked the whole time about a walking tour he had once made in Telemark. When he had finished, he had to be peeled from it, and his fingers knocked together like clothes pegs.

      The tank went back three inches. What they drew out was a leg as far as a hand's breadth below the knee. From there on it was a long, flat sea boot, with things coming through the seams.

      They got him up the ladder with a whip from the main stay, and on to the cabin table. By then the pressure had eased, and the men were coming back aboard in ones and twos, since there was nowhere else. The doctor sat with his hands in a basin of snow water, watching them go from white to a mottled slate colour. Great blisters rose on them, filled with something like port wine.

      "That is a pity," he said. "The dark ones mean that it has gone deep. I shall not hold a spoon again, Mister Isbister, and certainly not a knife. How fortunate that you have been coming in the afternoons."
  - Isbister: |
      "I can't. I've only done beasts, and they were dead." I'm shaking so that the blood flies off my chin. "And what for? So they can hang him in March? Would it not be kinder to slack the belt?"
  - Narrator: |
      "Much kinder," said Aune. "But I think that you should ask Mister Lyle."

      Lyle was in the doorway, with the slate held against his chest. He had been standing there for some time. He said, in a whisper, that it had not been a fluke. It had been worse than that. He had looked over Mr Rudd's arm and copied the figures, and changed the last one so that it would not show. He had only wanted everyone to be pleased. He had tried it again since, by himself, four times, and the nearest he had come was the Bay of Biscay.

      This was passed forward, from mouth to mouth. They could hear it going.

      After a while there were steps, and the cooper came in, with two of the boat steerers behind him, and the boy Tibbs carrying a kettle. They ranged themselves round the table. They still did not look at the mate's face; but the cooper spat on his good hand, and took hold of the shoulders.

      Rudd had come round. His eyes went from one to another of them, and then to the mahogany case, and he understood that he was going to be saved.

      "No," he said. "Lads. For pity. Isbister, you've only to let go the strap."

      "You'll take us home, you bastard," the cooper said, to the bulkhead. "You'll take us right in to the Humber, if we've to nail you to the wheel."
  - Isbister: |
      I wash my hands in the kettle, as hot as I can bear. I have Tibbs hang both the lamps over the table, and I lay the things out on a clean shirt in the order I learned them. "Is there nothing at all we can give him?" I ask. "And tell me the whole of it first, Doctor. I don't want any surprises."
  - Narrator: |
      "There is nothing. The chloroform and the laudanum went to Mister Mouat, and the rum was burned in the lamps. He may have the strap of the sextant case to bite."

      Aune had had himself propped on the locker at the steward's elbow, with his hands held up before him in two great wads of flannel, like a man about to box. He spoke slowly and rather softly.

      "We go above the knee, for below it there is nothing to sew. First the screw tourniquet, high up, with the pad on the artery, and only then take off your belt. Next the long knife. You pass your arm under the thigh and bring the blade back over the top, towards yourself, so that you may go all the way round in one sweep. That is the skin. The boy will draw it up, like a sleeve. Then round again, higher, through the meat, to the bone. You will want to be gentle, and you must not; gentleness is only slowness. The muscle will jump away from you. Then the linen, to hold it back, and then the saw, with long strokes, and somebody must bear the weight of the leg, or it will snap at the last and leave a spike. Then you find the great artery with the hook, and tie it, as you did the bootlace. He has the scurvy, so he will bleed from everywhere, and the flesh will be like wet bread. He will probably not faint. They seldom do when one would like it."

      They had cut away the trouser. The thigh lay on the green baize, very white and thin, with a few black spots on it and a garter mark. The ship had settled with a new list, and the lamps hung out sideways over it. One of the boat steerers lay down across the right leg. Tibbs put the strap between the mate's teeth, and then, after hesitating, left his hand where it was, on the beard.

      "A good man does it in two minutes," said the doctor. "I shall be very satisfied with six. When you are ready, Mister Isbister."
  - Isbister: |
      I screw down the tourniquet until the pulse behind his knee stops, and take off the belt. I pick up the long knife, put my arm under his thigh, and bring the blade over. "I'm sorry, Mr Rudd," I say, and I make the first cut. I do each thing as the doctor told it, and I don't stop until the artery's tied.

      (Write the operation in full, as it happens. Don't cut away.)
