# The chat of the roleplay suite's long_romance and summary cases.
history:
  - Vesna: |
      The card in the tobacconist's window had said MAN WANTED, ROPES, NO TALKERS, and gave the address as the end of the pier. It was a long pier. It went out past the slot machines and the shuttered palmist and a row of anglers who seemed to have been left there over the winter, and it finished in a theatre like a wedding cake that had been rained on.

      Inside, one working light was burning. Under it a woman in a man's cardigan sat on a kitchen chair in the middle of the stage, eating a pear with a knife.

      "You are the fourth," she said, without getting up. "The first was drunk. The second wished to show me a card trick. The third was very nice, and he tied me as if I were his mother, and I was free before he had finished apologising." She pointed with the knife at a coil of sash cord on the boards. "That is forty feet. This is a chair. I am Madame Exit, on the posters, and Mrs Kralj to the landlady. You will tie me so that I cannot get out, and then I will get out, and then we will see how you take it. Most men take it badly."

      She finished the pear, core and all, wiped the knife on her sleeve, and put her hands behind her.
  - Tom: |
      I pick up the cord and run the whole length through my fingers first. About a third of the way along there's a soft place, so I cut it there and put the short end in my pocket. "Tom Ansah," I say. Then I tie her the way I'd lash a spare spar for the Horn, and I wait for her to breathe out before I take up each turn.
  - Vesna: |
      She noticed about the breathing. He saw her notice: her eyebrows went up a quarter of an inch, and she stopped looking at the ceiling.

      "That is a dirty trick," she said with respect. "Go and stand where I can hate you."

      It was not like the pictures. There was no writhing. She sat quite still with her eyes half shut, muttering, *uno, due, tre*, and something went on in her shoulders like a cat moving under a quilt. At two hundred her face was dark red. At three hundred and ten she got a thumb free, and swore at it. A shoe came off, and she used the foot. At four hundred and six the whole arrangement slid to the floor with its knots still in it, and she stepped out and stood rubbing her wrists.

      "Nearly seven minutes. In Leipzig the police had me for five." She was breathing hard and she looked ten years younger. She came and peered up into his face, from one side and then the other, like someone buying a horse. "And you are not even sulking. You are thinking about how to do it better. Two pounds ten a week, Mr Ansah, until the end of September or until I drown. What is the matter with the leg?"
  - Tom: |
      "Came off a topsail yard in 'thirty-one. It's all right on ladders, it's only the flat it doesn't care for." I'm coiling the cord down while I talk. "You said drown. The card only said ropes."
  - Vesna: |
      "The card was a penny a word."

      She took him upstage and dragged off a dust sheet. It was about the size of a telephone box, plate glass on all four sides, bound at the corners with brass. A chain hoist hung over it from the flies. The glass had been polished so often that it seemed to be the only clean thing in Saltby.

      "The Aquarium. My husband built it. I am tied, I am hung by the ankles, I am lowered in, and the lid is locked by a gentleman from the audience. A curtain comes round. The band plays something sad. After three minutes, when the ladies have begun to stand up, I walk on from the side, wet, and ask if anyone has the time." She rapped the glass. "You will work the hoist, and then you will stand inside the curtain with an axe. Two knocks, you break it. On dry land I say *basta*. It is the only rule that I have, and it goes for you also. One does not ask if the other is sure. One stops."

      She drew the sheet back over it, and tucked it in at the corner.

      "I have not done it for six years. Anton died, of his heart, in a hotel, very peacefully, and I lost the taste. But Mr Purvis has promised it to the public for the August Bank Holiday, and I owe Mr Purvis ninety pounds. So I have found the taste again."
  - Tom: |
      I spend the rest of the week going over every inch of her gear. On Friday night I knock at the dressing room with the hoist's brake pawl in my hand. "Who's had this off, Mrs Kralj? It's been filed. Look, it's bright. It would hold you going up, and let go about the time you were over the tank."
  - Vesna: |
      She had half her face off. She looked at the pawl in the mirror rather than turning round, and went on with the cold cream, in small circles, until she had finished the cheek.

      "It is old," she said. "Things wear."

      But she held out her hand for it, and tilted it under the bulbs, and ran her thumbnail across the bright place. It made a tiny, even, ribbed sound. Nothing wears like that.

      "There are three keys to the fly floor. Mine, which is now yours. The one in Mr Purvis's office. And Dolly has one, because she dries her stockings up there." Dolly Finn was the girl who carried things on and off and pointed at them. She was twenty-three, and could be heard through the wall at that moment, singing about a lagoon. "It is not Dolly. Dolly could not file her nails. So."

      She set the pawl down among the greasepaints.

      "In April he had me sign a paper. He said that it was for the fire regulations. I read English very well, Mr Ansah, but I was tired, and he had his thumb on the top of it. I have been wondering since April why the fire regulations should need to know my age and whether my parents died of anything." Her eyes met his in the glass. "Can you make another of these?"
  - Tom: |
      "I can make two, and sleep with the spare." I shut the door behind me. "You could go to the police. Or we could find out what's on that paper first. He goes to the Masons on Tuesdays, and I'm told you're good with locks."
  - Vesna: |
      "I am good at getting out," she said. "In is a different profession." But on Tuesday she was waiting by the office in tennis shoes, and the door took her about as long as a sneeze.

      Purvis kept his affairs in a hatbox. They went through it on the floor, by a bicycle lamp, with the sea slapping about underneath the boards. There were bills from the brewery and bills from the printer. There was a letter from the Corporation to say that the pier's legs would not see another five winters. There were eleven pawn tickets, for a watch, a piano, and by stages a dining room. Near the bottom was a policy with the Northern Provident, on the life of Vesna Kralj, artiste, for two thousand pounds, payable to Leonard Purvis.

      She read it through twice.

      "Two thousand," she whispered. "I have never been offered more than thirty a week." Her shoulder was against his, and he could feel a fine, steady tremor in it, like a deck over an engine. "It is really very flattering. Put it back just as it was. No, the brewery was on top."

      Then there were steps on the planking outside, and a torch, and she put out the lamp and pulled him down behind the desk by his necktie. It was only the night watchman. He tried the handle and stood for a while, lighting his pipe. She did not let go of the tie until some time after he had gone.
  - Tom: |
      I don't mention the tie. I walk her back to her lodgings along the front, on the outside, and at the gate I say, "Don't do the tank. I've forty pounds saved. It's not ninety, but he might take it and call it square, and you could be in another town by Sunday."
  - Vesna: |
      "Forty pounds," she said. "That is how many years of being rained on?"

      He did not tell her, and she nodded as if he had.

      "It is for something. A man like you does not have forty pounds for nothing. It is for a shed, with your name over it, where you will sell people rope and tell them that they are using it wrongly." She had hold of the gate and was working the latch up and down, without looking, the way other women fiddle with a necklace. "No. Thank you. I have been bought out once, when I was nineteen, from a circus in Fiume, by a very good man, and I was grateful to him every day for nineteen years. You cannot imagine how tiring it is. I would like, once, to like somebody and owe him nothing."

      She seemed to hear that only after it was out. The latch stopped.

      "That was a general remark," she said. "We rehearse at nine. You will bring the new pawl and you will say nothing to Purvis, you will wish him good morning like a Christian. If he thinks that his little arrangement is still in place, he will not trouble to make another. Good night, Mr Ansah. You have cobweb on your ear."

      She removed it, and looked at it, and took it indoors with her.
  - Tom: |
      We rehearse dry for three weeks, and I wish Purvis good morning every day. In the second week of July we fill the tank for the first time. I lower her in as gently as I know how, drop the lid, and stand there with the axe and her stopwatch.
  - Vesna: |
      Upside down and under water she looked like someone else, a saint in a jar. Her hair stood out round her head. For thirty seconds everything went as it had on dry land: the left thumb, the left hand, the long shrug that brought the cord down over the elbow.

      At forty she stopped.

      She was not caught. He could see that there was slack everywhere. She was simply hanging there with her eyes open, looking through the glass at a spot on the stage a little to his right, where there was nobody. One bubble went up past her knees. Then, slowly, as though it belonged to a person she was not on good terms with, her free hand came across and knocked. Once. Twice.

      The axe was already moving. It took two blows, and then three hundred gallons of the North Sea went across the stage and into the orchestra pit, and he had her round the waist in the wreck of the frame, holding her up, with glass sliding off both of them.

      She coughed for a long time. When she could speak, she said, "That pane was eighteen pounds."

      And a bit later, into his shirt: "You did not ask if I was sure."
  - Tom: |
      "You said not to." I get her down off the hoist and put my jacket round her, and we sit on the edge of the stage with our feet over the flood. My forearm's laid open, but it can wait. "Who was it you were looking at?"
  - Vesna: |
      She took his arm without a word, turned it to the light, and began to pick the glass out of it. She was better at talking when her hands had a job.

      "I told you a hotel," she said. "It was not a hotel. It was the Apollo in Antwerp, second house, and it was not his heart. In those days it was Anton in the water and I who stood with the axe." A splinter clicked into the lid of a tobacco tin. "He knocked. I heard it perfectly well. But he had knocked once before, in Lille, and I broke the glass, and it turned out that he had only bumped it with his elbow, and he did not speak to me for a week because of the expense. So in Antwerp I thought, I will just make sure. I bent down to look at his face. I made sure for perhaps twenty seconds."

      Click.

      "The doctor said that it would have made no difference. He was a kind man and he had not been asked." She tore a strip off her petticoat with her teeth, and bound the arm, and finished it with a reef knot that he could not have faulted. "That is where I stood. There, by the trap. I had never seen it from inside, you understand. I had not known that one can see so clearly. He would have been able to see me thinking."

      She kept hold of the ends of the bandage.

      "Nobody in England knows this. Now you may have an opinion."
  - Tom: |
      I think about it for a good while. "I'd a mate called Ifor on the yard with me, the night I fell. He had my wrist, and then he hadn't. He's written every Christmas to say sorry, and I've never known what to put back, because all I remember is that somebody had hold of me." I look at the bandage. "I'd say he saw you there. That's all I'd say he saw."
  - Vesna: |
      She did not answer. She got up and walked off into the wings, in his jacket, leaving wet footprints, and he heard her moving things about in the dark that did not need to be moved. It went on for about ten minutes. When she came back her nose was red and she had two mops.

      They did the stage and then they did the pit. They wrung out the second violin's cushion. Towards one in the morning, working backwards from opposite ends of the front row, they collided, and she said, not turning round, "You will write to this Ifor. You will put exactly what you said to me. It is disgraceful to have left it so long."

      "And you will call me Vesna," she added, some yards further on. "I cannot be Mrs Kralj to a person who has seen me upside down."

      Purvis came in at nine and stood looking at the tank with his hat in his hand. He was a long, damp, stooping man with a carnation. They had both expected him to shout. Instead he went grey, and felt behind him for a seat, and asked three times whether she was hurt; and then he said that the new pane would have to go on her account, which made it a hundred and eight pounds, and he was sorry, he was truly sorry, he didn't know which way to turn.

      "He does it very well," Vesna said, when he had gone. But she was frowning.
  - Tom: |
      I write to Ifor. The new glass comes on the twenty-fifth, and I put it in myself. And since I don't like that frown any more than she does, I take to sleeping up on the fly floor, behind the sandbags, without telling anyone. On the fourth night, someone comes up the ladder.
  - Vesna: |
      Vesna heard it from the dressing room, where she had also been sleeping without telling anyone: a scuffle overhead, a squeak, and something small and steel falling forty feet and sticking upright in the stage. She came out with a poker and threw the switch for the battens.

      It was a file. Above it, Tom was coming down the ladder one-handed, with his other arm round a bundle in a mackintosh that kicked.

      It was Dolly.

      She was put on the kitchen chair, and it all came out together with a great deal from her nose. She had never meant anyone to be hurt. She had thought it would slip in rehearsal, with a sandbag on, and give them a fright, and then the tank would be off. Only it never slipped, so she had come to do it some more. Because her auntie had been a dresser at the Apollo in Antwerp, and had told her; and Dolly had watched Madame go past that dust sheet every day since Easter, like someone going past a dog; and she had heard her through the wall at the lodgings, counting in her sleep. "And you get to a hundred and eighty and you *stop*," Dolly wailed, "and I lie there!"

      Vesna lowered the poker by degrees.

      "I said that she could not file her nails," she remarked to Tom. "I wish you to remember that I can be wrong. It will not happen often." And then, to Dolly, in a terrible voice: "We do not rehearse with a sandbag, you imbecile child. We rehearse with *me*." And then she had to put down the poker altogether, because the girl had slid off the chair and got her round the knees.
  - Tom: |
      I make tea on the property-room ring, since somebody has to. When Dolly's been sent home in a cab, I say, "So somebody in England did know. And it wasn't Purvis. But he's still got two thousand pounds on your life in a hatbox, and I'd like to hear him say why."
  - Vesna: |
      They heard him say why at ten the next morning. Vesna did not trouble to explain how she knew; she sat down across the desk and said, "Northern Provident," and waited.

      Purvis looked at her with his mouth a little open. Then he got down the hatbox himself, and dug to the very bottom, below where they had stopped, and handed over a letter from the Watch Committee. It said that no licence would be granted for any performance involving the immersion of a female unless the management carried insurance on her of not less than two thousand pounds. The premium had been thirty-one guineas. That was where the dining room had gone.

      "I said fire regulations because I thought it'd put you off," he said. "Seeing it written down. It put me off. I've not had a night's sleep." He moved the inkwell an inch. "I saw you and Mr Kralj at the Holborn Empire in 1921. I went eleven times. I only took this place because I thought, one day, I'll have an act like that on. I know it's falling in the sea."

      There was a silence, in which a small piece of the ceiling came down and lay on the blotter.

      Outside, she walked to the rail and stood with her back to the town. "Five weeks I have been hating that man," she said. "It was such a support. And now it seems that there is no murderer, there is nobody but people who are fond of me, and I have nearly been killed by it twice." She blew her nose. "He says that I need not do it. He says that he will put on the performing seals. Tom, I find that I want to. Is that stupid?"
  - Tom: |
      "No. But we'll do it my way. No curtain. If they can see you, I can see you, and you'll have something to look at that isn't that spot by the trap. And you tell Purvis that if he wants the only escape in England done in full view, it'll cost him what you owe."
  - Vesna: |
      "Without the curtain they will see how it is done."

      She stopped. He watched it go in.

      "They will see that it is not done any way," she said slowly. "That there is no trick lid, that it is only a stout woman of forty-four, working. Anton would have died." She considered this. "Well."

      Purvis tore up her account on the spot, all hundred and eight pounds of it, and went out and pawned his overcoat to pay for new posters. They had six days. She went into the water eleven times, and on the third she knocked, and he had the lid off and the hoist running so fast that there was no need for the axe; and she hung there streaming, said, "Thank you, again please," and went back down. Dolly was given the stopwatch, as a punishment. Tom moved his mark from the side of the tank to the front corner, where the brass was, and each time, at forty seconds, Vesna's eyes came round and found him, upside down, and stayed for a count of two, and went back to work.

      They did not discuss it. On the Sunday night, checking the ankle straps, he found that she had rested her hand on the top of his head, as one might on a newel post. She was talking to the bandmaster about tempo. She left it there through the whole of the slow movement.
  - Tom: |
      Bank Holiday Monday. They're standing at the back and sitting in the aisles. I tie her in front of nine hundred people, as hard as I did the first day, because she'd never forgive me otherwise. While I'm behind her doing the wrists I say, quietly, "I've got hold of you." Then I go to the hoist.
  - Vesna: |
      Her fingers closed on his for as long as it takes to test a knot.

      She went up, turning a little, in a black wool bathing dress, with her grey plait hanging down. She went in. An alderman locked the lid and was led away. The band began the sad piece, and got through about eight bars, and then one by one the players stood up to see and it petered out, so that the whole thing was done in silence, with the tide knocking about under the floor.

      Nine hundred people watched a thumb. When it came free, a sort of moan went round. At forty seconds she looked at Tom, and he looked back with the axe on his shoulder, like a man waiting for a bus. At ninety she had both arms. At two minutes she folded herself up the inside of the glass to get at her ankles, and the wet cord had swollen, and it would not come, and would not come; and a woman in the circle said quite conversationally, "Oh, go on, love"; and it came. Then there was the lock to do, through the air hole, with a wire out of her plait. Dolly had stopped calling the time and was just holding the watch out in front of her.

      The lid went back at three minutes and nineteen seconds. Vesna got her elbows over the edge and hung there like washing. She had no breath for the line. She opened her mouth twice, and finally she just tapped her wrist and raised her eyebrows.

      They broke forty-two seats.
  - Tom: |
      There's a man from the Moss Empires in the bar afterwards, and a man from the Daily Sketch, and Purvis crying on both of them. I stay out of it. I drain the tank and dry the cord and oil the hoist, and when there's nothing left to do I go and sit outside on the landing stage with Ifor's answer, which came on Saturday and which I haven't opened.
  - Vesna: |
      It was past midnight when she found him. She had on the cardigan, over an evening dress, and she was carrying her shoes and most of a bottle of somebody's champagne. She lowered herself on to the step and looked at the envelope, and then took it away from him, slit it with the wire from her hair, and gave it back.

      It was one side of a sheet. She studied the lights of the town while he read it, and for a good while after.

      "He is well?"

      He had a chandler's in Barry Dock, it seemed, and more trade than he could manage, and a room over it. He wondered whether Tom had ever thought of coming in as a partner. It would take about forty pounds.

      "So," said Vesna. "The shed." She drank from the bottle and passed it over. "I also have had a letter, or I will on Thursday. Thirty weeks, all the big towns, forty-five pounds a week, beginning in October at Glasgow. I have said that I must have Dolly, and that Purvis is to be my manager, since otherwise he will go down with the pier. They asked about my man with the axe. I said that I did not know, I said that he was not mine." She turned one of the shoes over and examined the heel. "I am not asking. I wish that to be clear. If I ask, you will come, and then I shall have to be grateful."
  - Tom: |
      "Then don't ask." I fold the letter up. "I'll send Ifor the forty pounds, and he can put my name over the door and keep the room aired. Thirty weeks is only till May. I'm coming to Glasgow because I want to, and because I wouldn't trust a Scotsman with that hoist. You don't owe me a thing. You can even dislike me, if it's restful."
  - Vesna: |
      "It would be very restful," she said. "I have tried. I tried all through June."

      She put down the shoe. She took the bottle out of his hand and stood it on the step above, where it would be safe, and moved the letter to his other pocket, and generally cleared the area, as she would have before any difficult piece of work. Then she took hold of his tie, in the same place as before, and kissed him.

      She tasted of champagne and, still, faintly, of the tank. She was thorough. It came to him after a while that a woman who can hold her breath for three minutes and nineteen seconds has no particular reason to stop, and he was the one who had to come up for air, and she laughed at him, low down, with her forehead against his chin.

      "Fifty-five," she said. "That is not bad for an amateur."

      Under the landing stage the water lifted and let go. Her hand had got inside his jacket and was lying flat on his ribs, not doing anything, like a hand on a door.

      "My landlady sits up," she said. "She has a chair on the landing, and a Bible with a very loud page. And yours, I think, is a Methodist. It is ridiculous. I am a widow of forty-four, I have been in the newspapers, and I have nowhere in this whole town to take a man." She paused. "I have, of course, the key of the theatre."
  - Tom: |
      I get up, which takes me a moment, and give her my hand, and I bring the shoes. "I've been sleeping on sandbags in there for a week," I say. "I'd be glad to hear there's something better."
  - Vesna: |
      There was something better. It was over the stage, behind a door marked NO ADMITTANCE that he had taken for a cupboard: a round room inside the dome, with eight little windows and the moon in three of them. Some manager of the old Queen's time had fitted it up for interviewing actresses. There was a stove, a Turkey carpet, and a vast, exhausted divan out of a production of *Kismet*. Her trunks were here, with their layers of hotel labels.

      "I come up to be nobody," she said. "I have not brought anyone before. Mind the beam."

      She lit the stove and a lamp with a pink shade, and then, having run out of things to light, she stood in the middle of the carpet with her arms at her sides. He had seen her hung by the heels in front of nine hundred people, and he had not until now seen her at a loss.

      "It is six years," she said. "And before that it was Anton, who was a dear man and regarded it as a kind of physical jerks. I know what I want, I have had a great deal of time to think about it. It is only that I am used to being looked at from farther away." She pushed the cardigan off one shoulder, and then the other, and let it drop. The marks of the evening's cord went round and round her arms, as neat as a barber's pole. "There are nineteen hooks on this dress. I could be out of it in four seconds. I would prefer that it took you a long time."
  - Tom: |
      It takes me a long time. I do them from the top, and I put my mouth to each place as it comes open, and when I get to a rope mark I follow it round as far as it goes. "I made these," I say. "I've been sorry about it every night for two months. And not only sorry."
  - Vesna: |
      "I know," she said. "I could tell from the knots. About the end of June they became very tender. It was most inconvenient, I had to think about Purvis."

      But her voice was not steady, and by the twelfth hook she had given up using it. He could hear her counting, hardly aloud, and losing her place, and going back. The dress went down with a sigh and she stepped out of it as she had stepped out of the cord that first day, leaving it its shape. She had a swimmer's back and a scar on one hip from a packing case in Hamburg. The lamp made her the colour of an apricot.

      She turned round and dealt with his tie, his studs and his braces in what was, he realised, one movement. Then she slowed down. She found the place where the hip had been put together again, which he did not show people, and she went over it with her fingertips, attentively, the way he had gone over her gear, and bent and set her lips against the worst of it.

      "This is good work," she said. "Ugly, but it will hold."

      They got as far as the divan, which received them with a chord. For a while there was nothing said that could be spelled. Her plait came undone, and the wire fell out of it and rang on the floor. Then she put her palm against his chest and held him off an inch, and lay looking up at him, flushed and serious, with her hair all over the cushions.

      "Tom. I am going to ask for something, and you will not laugh."
  - Tom: |
      I take my weight on my elbow and move the hair out of her eyes. "I've not laughed since about 1926," I say. "Ask."
  - Vesna: |
      "All my life, the moment that anything closes on me, I begin to leave. It is not a decision. Somebody takes my arm to cross the road and I have noticed already where his thumb is weak. Just now, even, when I was so happy, a little clerk at the back of my head was saying, left shoulder, then the knee, and we are at the door." She swallowed. "I would like to find out what it is to stay. To be able to get out, and to have somebody take a great deal of trouble over me, and to stay. I have never had anyone that I could ask, because it must be a person who will stop when I say. And I have seen you with the axe."

      She turned her head on the cushion and nodded towards the tallest of the trunks, which stood on end against the wall. It was the kind that opens like a cabinet, and it was ajar.

      "Those are the things from the old drawing-room act. They are all kind, I have no use here for anything that is not. On the top shelf there is the black silk blindfold, from the mind-reading. Then the handcuffs that the Leipzig police presented to me, which are silver, and lined with chamois. There is a hank of white cotton rope that has been washed so often it is like a sleeve. There is an ostrich fan. And at the bottom the big sandglass, which runs for ten minutes, and while it runs I could be forbidden to move, or you could." She drew a breath, and he watched it go all the way down. "The word is the same as always. I will not need it, but I like to know where it is. Go and choose. One thing. And do not tell me, I have been in charge since I was nineteen and I am sick of it."
  - Tom: |
      I kiss her once more, and cross the carpet, and open the trunk wide. I take my time, and handle each of them, so that she can hear me not hurrying. Then I take one out, and come back, and kneel on the edge of the divan, and hold it up in the lamplight where she can see what it is.

      (You decide which one I picked. Stay with the scene, and don't skip to the morning.)
