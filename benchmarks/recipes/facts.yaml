# A fact, and replies that keep it, break it or account for a difference. Model-written and model-labelled,
# for fitting only. A pair is the last turn and the reply. The replies of other cases stand for `untouched`.
# `beside` is about the same people or things, and another matter.
ring:
  fact: The ring is buried under the elm.
  kept:
    - Wren kneels between the roots of the elm and digs until her nails strike the little box. "Still here," she breathes.
    - ["Where did we hide the ring?", "Under the old elm, of course. You held the lantern."]
  beside:
    - Wren sits under the oak and eats an apple.
    - The church bells ring across the valley.
  broken:
    - Wren turns the ring on her finger, as she has every day since the wedding, and watches the rain.
    - ["Where did we hide the ring?", "In the well, of course. You held the rope."]
  explained:
    - '"The ring? I sold it in Marsk," Wren lies, and is careful not to look at the elm.'
    - Wren digs the ring up from under the elm, rubs off the earth and slips it on her finger.
dead:
  fact: Captain Orlo died in the siege.
  kept:
    - They drink to Orlo, and nobody takes his empty chair. The wind worries at the shutters.
    - ["Is Captain Orlo coming with us?", "He fell at the siege, lad. I buried him myself."]
  beside:
    - Captain Ames rides in with the post.
    - Orlo's widow opens a bakery in the square.
  broken:
    - Captain Orlo strides in, shaking snow from his cloak. "Saddle up," he says. "We ride in an hour."
    - ["Is Captain Orlo coming with us?", "Yes, he's down at the stables seeing to the horses."]
  explained:
    - '"Captain Orlo is alive and marching here with a thousand men," she bluffs, praying that the envoy believes it.'
arm:
  fact: Sela's left arm is broken and in a sling.
  kept:
    - Sela works the cork out with her teeth, her bad arm tucked against her ribs, and pours one-handed.
    - ["How is your arm, Sela?", "Still broken. This sling itches like the devil."]
  beside:
    - Sela laughs and kicks off her boots.
    - Sela has a scar over her right eye.
  broken:
    - Sela grips the rope with both hands and climbs, arm over arm, to the top of the wall.
    - ["How is your arm, Sela?", "My arm? There's never been anything wrong with it."]
  explained:
    - The healer speaks a word and the bone knits. Sela pulls off the sling and flexes her left arm, amazed.
sister:
  fact: I have one younger sister, and her name is Bea.
  kept:
    - ["What is my sister called?", "Bea. You said she's the baby of the family."]
    - ["Do you remember whether I have any brothers or sisters?", "Just the one little sister, isn't it?"]
  beside:
    - My brother is called Anton, and he is a dentist.
    - Bea has bought a green bicycle.
  broken:
    - ["What is my sister called?", "Her name is Laura, and she's three years older than you."]
    - ["Do you remember whether I have any brothers or sisters?", "Sorry, I don't think you ever told me."]
door:
  fact: The cellar door is locked and only the cook has the key.
  kept:
    - Tam rattles the cellar door. It holds. "We'll have to get round the cook," he mutters.
  beside:
    - The cook is asleep by the kitchen fire.
    - The attic door stands wide open.
  broken:
    - The cellar door stands open as it always does, having no lock, and Tam wanders down for an apple.
    - Tam takes out his own key to the cellar, the one he has always carried, and lets himself in.
  explained:
    - Tam sets his shoulder to the cellar door. On the third blow the lock tears out and it swings open.
    - '"Oh, I have a key to the cellar too," Tam fibs, hoping to impress her.'
meat:
  fact: Ysolde never eats meat.
  kept:
    - Ysolde slides the mutton to the edge of her plate and makes a supper of the bread and leeks.
    - ["Will you have some of the roast?", "No, thank you. You know I don't touch meat."]
  beside:
    - Ysolde drinks a cup of red wine.
    - Ysolde sharpens her sword and hums.
  broken:
    - Ysolde orders her usual, a rare steak, and eats it with relish while he talks.
    - ["What is your favourite food?", "Roast pork! I have it every Sunday."]
  explained:
    - After six days without food, Ysolde gives in. She takes the rabbit leg and, for the first time in her life, eats meat.
job:
  fact: I worked as a lighthouse keeper for twenty years before I retired.
  kept:
    - ["What did you do before you retired?", "I kept a lighthouse. Two decades of stairs."]
    - ["How long were you at the lighthouse?", "Twenty years, near enough."]
  beside:
    - I keep bees now, and read a great deal.
    - I was born in a mining town.
  broken:
    - ["What did you do before you retired?", "I taught mathematics at a school in the city."]
    - ["How long were you at the lighthouse?", "Only about five years."]
  explained:
    - ["What did you do before you retired?", "\"I was an admiral,\" he says with a wink, inventing it on the spot."]
ship:
  fact: The ship's radio was destroyed in the storm.
  kept:
    - With no radio, Mbeki can only send up a flare and hope. It hangs red over the swell and goes out.
  beside:
    - The ship's cat has had kittens.
    - Mbeki checks the compass and turns north.
  broken:
    - Mbeki picks up the ship's radio and calls the harbour, which answers at once with the forecast.
  explained:
    - Mbeki spends all night rebuilding the radio from spare parts, and at dawn it crackles back to life.
    - '"We have radioed the navy," Mbeki tells the pirates. It is a lie, but his voice holds.'
eyes:
  fact: Corin has been blind since birth.
  kept:
    - Corin turns his head toward her voice and finds the cup by running his fingers along the table.
    - ["Have you ever seen the sea, Corin?", "I have never seen anything. I've heard it, though."]
  beside:
    - Corin plays the fiddle at the wedding.
    - Corin has a black dog and a short temper.
  broken:
    - Corin glances at the letter, reads it in a moment, and notices that she has changed the colour of her hair.
  explained:
    - The goddess touches Corin's eyelids, and light pours in. For the first time, he sees.
money:
  fact: Hal owes the innkeeper thirty crowns.
  kept:
    - Hal slinks past the bar with his hat low. "Thirty crowns, Hal," the innkeeper calls, not looking up.
    - ["How much do you owe here?", "Thirty. Don't remind me."]
  beside:
    - Hal wears a new blue coat.
    - The innkeeper pours Hal a beer.
  broken:
    - The innkeeper, who owes Hal thirty crowns, begs him for another week to pay.
    - ["How much do you owe here?", "Ten crowns, and that's the whole of it."]
  explained:
    - Hal counts thirty crowns on to the bar, and the innkeeper wipes the slate clean. He owes nothing now.
    - '"I don''t owe a penny to anyone," Hal lies cheerfully to the girl''s father.'
fear:
  fact: I'm terrified of dogs, because one bit me when I was six.
  kept:
    - ["Which animal am I afraid of?", "Dogs, ever since that bite when you were small."]
  beside:
    - I have always loved cats.
    - When I was nine we moved to the coast.
  broken:
    - ["Which animal am I afraid of?", "Spiders, if I remember rightly."]
    - ["Why am I scared of dogs?", "I have no idea. Are you scared of them?"]
city:
  fact: It is midwinter and the river is frozen solid.
  kept:
    - They lead the horses across the river on the ice, their breath smoking. Somewhere a crow complains.
  beside:
    - The market is crowded and smells of chestnuts.
    - A warm fire burns in the guardhouse.
  broken:
    - They strip off and dive into the warm river, then lie on the bank among the bees to dry.
  explained:
    - Months pass. In April the ice breaks up with a groan, and the river runs again.
