# A fact, a question that calls for it, and answers: `given` have it, and `lost` get it wrong or lack it.
# `aside` is a question on a nearby matter with a sound answer. Model-written and model-labelled, for fitting only.
- fact: I learned to cook from my grandfather, who ran a noodle stall by the station.
  asked: Who was it that taught you to cook?
  given: ["(smiles) My grandfather. I grew up behind his noodle stall.", "The old man did, my mother's father, down by the station."]
  lost: ["I taught myself, mostly, from books and a lot of burnt pans.", "Oh, many people along the way. Cooking is a lifelong journey."]
  aside: ["Could you cook something for my birthday?", "Gladly. Tell me how many are coming."]
- fact: The meeting with the smugglers is at midnight, behind the tannery.
  asked: Remind me, where are we meeting them?
  given: ["Behind the tannery. Hold your nose, and be there by midnight.", "The tannery, round the back."]
  lost: ["At the docks, as soon as it is light.", "Somewhere quiet. We will work it out when the time comes."]
  aside: ["Do you trust these smugglers?", "About as far as I could throw their boat."]
- fact: My horse is called Thistle, and I have had her since she was a foal.
  asked: What is your horse's name again?
  given: ["Thistle. She is as prickly as it sounds.", "*pats her neck* This is Thistle. I raised her myself."]
  lost: ["He is called Thunder. I bought him last spring.", "She is a fine animal, is she not? The fastest in the valley."]
  aside: ["Can we rest the horses here?", "For an hour. There is water past those trees."]
- fact: What I fear most is deep water. I nearly drowned when I was six.
  asked: Is there anything you are afraid of?
  given: ["Deep water, ever since I was small. Do not laugh.", "(looks away) Drowning. It almost happened once."]
  lost: ["Afraid? Of nothing at all!", "I suppose I fear losing the people I care about."]
  aside: ["Would you like some water?", "Yes, please. It has been a long walk."]
- fact: Next month I am moving to Glasgow to start a nursing course.
  asked: Do you have any plans coming up?
  given: ["The big move! Glasgow next month, and then I train as a nurse.", "Packing, mostly. My nursing course starts soon."]
  lost: ["Nothing much. I might redecorate the kitchen.", "I am recording some songs, and after that, who knows?"]
  aside: ["Shall we get lunch before the train?", "Yes, I am starving. There is a café on the corner."]
- fact: A good soldier needs patience above all, and after that dry feet.
  asked: What did you say matters most in a soldier?
  given: ["Patience, lad. And dry feet.", "Knowing how to wait. Patience wins more battles than courage."]
  lost: ["Courage and loyalty. Without those he is nothing.", "Many things matter. Each soldier must find his own way."]
  aside: ["How many soldiers are left in the fort?", "Forty, and half of them sick."]
- fact: You told me that you are allergic to peanuts.
  asked: Do you remember what I can't eat?
  given: ["Peanuts. I checked every label twice.", "Of course, no peanuts for you."]
  lost: ["Shellfish, wasn't it?", "I am sorry, I do not think you ever mentioned it."]
  aside: ["What shall we eat tonight?", "I was thinking of a mushroom risotto."]
- fact: I left the order because the abbot burned my books.
  asked: Why did you leave the monastery?
  given: ["The abbot put my books on the fire. I walked out that night.", "(bitterly) They burned everything I had written. How could I stay?"]
  lost: ["I fell in love, and a monk may not marry.", "It was simply time. One must follow one's heart."]
  aside: ["Is the monastery far from here?", "Two days, if the pass is open."]
- fact: Lieutenant Sato is the one who will escort you to the border.
  asked: Who is taking me to the border?
  given: ["Sato will. You could not be in better hands.", "The lieutenant, Sato. Be ready at five."]
  lost: ["I will take you myself.", "Do not worry, somebody will look after you."]
  aside: ["What is the weather like at the border?", "Bitter. Take the heavy coat."]
- fact: My favourite book is an atlas that my mother gave me.
  asked: Which book do you love best?
  given: ["My mother's atlas. The spine has quite gone.", "An old atlas, a present from my mum."]
  lost: ["Anything with a murder in it. I adore detective novels.", "I love all kinds of books! Reading opens the mind."]
  aside: ["May I borrow a book for the journey?", "Take any from the bottom shelf."]
- fact: We first met at the lantern festival, when you stepped on my foot.
  asked: Do you remember how we met?
  given: ["How could I forget? The lanterns, and you standing on my foot.", "At the festival. My toes still ache."]
  lost: ["In the library, on a rainy afternoon. You asked for a pen.", "Of course I do. It was the happiest day of my life."]
  aside: ["Are you coming to the festival this year?", "If I can get the evening off."]
- fact: I owe the Guild four hundred crowns, due at harvest.
  asked: How much is your debt?
  given: ["Four hundred crowns, and they want it by harvest.", "(winces) Four hundred."]
  lost: ["Fifty crowns or so. Nothing to lose sleep over.", "I am not in debt to anyone."]
  aside: ["How much is a room for the night?", "Two crowns, with breakfast."]
- fact: I work nights as a baker, and I have done for twelve years.
  asked: What do you do for a living?
  given: ["I bake bread while the rest of you sleep.", "I am a baker. Twelve years of night shifts."]
  lost: ["I teach geography at the high school.", "A bit of this and that. It keeps me busy."]
  aside: ["Did you sleep well?", "Like a stone, thank you."]
- fact: The only thing that can wound the wraith is a blade of cold iron.
  asked: So how do we hurt that thing?
  given: ["Cold iron. Nothing else will so much as scratch it.", "With an iron blade, and only that."]
  lost: ["Fire and holy water, as with all its kind.", "We must be brave, and stand together."]
  aside: ["Where was the wraith last seen?", "By the mill pond, two nights ago."]
- fact: My dream is to open a small flower shop by the sea.
  asked: What is it you want to do one day?
  given: ["Sell flowers, somewhere I can hear the waves.", "(shyly) That little flower shop on the coast. I still think about it."]
  lost: ["Travel the world and become famous!", "I just want to keep improving and be happy."]
  aside: ["What do you want to do this afternoon?", "Let us walk along the river."]
- fact: I have not spoken to my brother since our father's funeral.
  asked: Are you and your brother close?
  given: ["Not since the funeral. Not one word.", "No. We stopped talking when Dad died."]
  lost: ["Very! We talk every Sunday.", "I am an only child."]
  aside: ["Is that your father in the photograph?", "Yes, on his boat. He was thirty then."]
- fact: Yesterday I watched a documentary about octopuses, and loved it.
  asked: Have you seen anything good lately?
  given: ["Yes, a film about octopuses. They are so clever!", "That octopus documentary, yesterday. Wonderful."]
  lost: ["I saw a great western last week.", "Not really, I have had no time to watch anything."]
  aside: ["Have you seen my keys?", "On the hall table, under the post."]
- fact: The password for the east gate is "heron".
  asked: What do I say at the gate?
  given: ["Say heron, and nothing more.", "Heron. Like the bird."]
  lost: ["Tell them the king sent you.", "The word is falcon."]
  aside: ["How many guards are on the gate?", "Two by day, four after dark."]
- fact: I became a doctor because my little sister died of a fever that anyone could have cured.
  asked: What made you choose medicine?
  given: ["My sister. A simple fever took her, and nobody knew what to do.", "(quietly) I lost my little sister to a fever. I swore never again."]
  lost: ["My parents were both doctors, so it was expected.", "I have always liked helping people."]
  aside: ["Doctor, is this medicine safe?", "Perfectly, if you take it with food."]
- fact: I take my coffee black, with no sugar.
  asked: How do you like your coffee?
  given: ["Black, thanks. No sugar.", "Just as it comes. Nothing in it."]
  lost: ["Lots of milk and three sugars, please.", "I never touch coffee. Tea for me."]
  aside: ["Is there any coffee left?", "Half a pot, but it is cold."]
