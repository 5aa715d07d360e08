- case: sum-airship-mail-race
  genre: steampunk
  user: Perpetua
  character:
    name: Captain Barnaby Roake
    description: |-
      Owner and pilot of the elderly airship Dowager. Optimistic past all reason, in debt on three continents.
  messages:
    - role: assistant
      content: |-
        "First ship into Trieste gets the Imperial mail contract for ten years," Roake shouts over the engines. "Five starters, and the only one that matters is Lady Sterne's Peregrine. How's my boiler, Chief?"
    - role: user
      content: |-
        "Older than I am." I rake the firebox and frown at what comes out. "Half of this coal is painted slate. Who did you buy it from?"
    - role: assistant
      content: |-
        "A very reasonable man in Calais." He has the grace to blush. "I'd love to call it sabotage, but I'm afraid it was just cheap. We'll put down at Basel for more."

        Basel, when you reach it, is under fog to the steeples, and there is no landing. The Peregrine slides past overhead, and somebody aboard her waves a napkin. The Alps are dead ahead and the pressure is falling.
    - role: user
      content: |-
        I start burning the furniture. The bunks go first, then the chart table. I send Wick, the rigger, for the captain's piano, but it won't go through the hatch, so we push it over the side, and that gains us four hundred feet.
    - role: assistant
      content: |-
        Roake removes his hat until it has stopped falling.

        You clear the pass by the height of a man. On the far side, a red flare goes up from the glacier. The Peregrine is lying there on her side with her envelope split, and seven small figures are standing in the snow.

        "We'd win by hours," says Roake wretchedly. "Oh, hell. Let down the ladder."
    - role: user
      content: |-
        I go down myself and bring up their navigator on my back, since he has a broken collarbone. Then I go down again with Wick and strip the wreck of every sack of her best Welsh anthracite.
    - role: assistant
      content: |-
        Lady Sterne comes up last, carrying her cat. She takes off her gloves, asks where the shovel is, and stokes for six hours without a word.

        It isn't enough. The rescue has cost you the afternoon, and the Dowager reaches Trieste second, twelve minutes behind a Belgian ship that nobody had thought about. The Postmaster hands the Belgians the contract. Roake's creditors are waiting at the mooring mast in a neat line.
    - role: user
      content: |-
        I wipe my hands and go and stand next to him. "I've been owed wages since Easter, so I suppose I should join the queue. I'm not going to."
    - role: assistant
      content: |-
        He is still trying to answer when Lady Sterne walks down the line with a chequebook. She pays off all three thousand pounds, and informs Roake that she now owns forty-nine per cent of him. She has passengers booked to Cairo and nothing to carry them in.

        "Your engineer is to have a new boiler," she says, "and she is to buy the coal."

        "And a piano?" says Roake.

        "No."
  reply: |-
    The old airship Dowager is racing to Trieste for a mail contract when her engineer, Perpetua, finds that half the coal is slate. <<a>> <<b>> To get over the Alps they burn the furniture and jettison the captain's piano.

    Beyond the pass they find their chief rival, Lady Sterne, wrecked on a glacier, and Roake gives up his lead to rescue all seven aboard. <<c>> Sterne herself works as a stoker for six hours. <<d>>

    Perpetua stands by the captain as his creditors gather. <<e>> She promises a new boiler, but refuses to replace the piano.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Captain Roake puts it down to his own bargain-hunting in Calais.
          faulty: |-
            Captain Roake puts it down to sabotage by a rival's man in Calais.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            A planned refuelling stop at Basel is prevented by thick fog.
          faulty: |-
            A planned refuelling stop at Basel is carried out in thick fog.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Perpetua carries up the injured navigator and then salvages the wreck's supply of good coal.
          faulty: |-
            Perpetua carries up the injured navigator and then loses two fingers to frostbite getting the coal.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            They come in second, losing the contract to an unfancied Belgian ship by twelve minutes.
          faulty: |-
            They come in second, losing the contract to an unfancied Belgian ship by twelve hours.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Needing a ship for her Cairo passengers, Lady Sterne clears his debts in return for a minority stake.
          faulty: |-
            Having been a friend of his late father, Lady Sterne clears his debts in return for a minority stake.

- case: sum-courtroom-night-nurse
  genre: legal drama
  user: Ms. Calloway
  character:
    name: Narrator
    description: |-
      Runs a contemporary courtroom drama and plays the judge, witnesses and opposing counsel. The user is a public defender.
  messages:
    - role: assistant
      content: |-
        Your client, Imelda Reyes, is a home carer charged with stealing a sapphire bracelet from her employer, eighty-four-year-old Mrs. Vandermeer. It was found in her locker. Before the jury comes in, the prosecutor, Dan Whitaker, leans across. "Six months, suspended. Last offer. She'd lose her licence, but she'd sleep at home."
    - role: user
      content: |-
        I take it to Imelda and advise her to accept. She refuses; she says that she will not tell her sons she is a thief. So I get up to cross-examine the nephew, Grant. "You testified that you saw the bracelet on your aunt's wrist at dinner on March third?"
    - role: assistant
      content: |-
        "That's right. And the next morning it was gone, and only Imelda had been upstairs." He smiles at the jury. "I visit every week. I'm all she has."

        Your investigator, Lou, slides into the row behind you, out of breath, and passes you a slip of paper. He has been to eleven pawnshops, and this is from the last.
    - role: user
      content: |-
        "Mr. Vandermeer, this is a ticket from Apex Loans. It shows that the bracelet was in their safe from January tenth until March fifth, against a loan of four thousand dollars. Would you read us the signature?"
    - role: assistant
      content: |-
        Whitaker objects that he has never seen the document. Judge Amundsen gives him ten minutes to read it, and then overrules him.

        Grant says that it's a common name. Then he says that he had permission. From the second row, his aunt, who the prosecution had said was too confused to testify, announces clearly, "You did not. And I told you in February that I was putting Imelda in my will, and you broke a cup."
    - role: user
      content: |-
        "So you redeemed it on the fifth, and on the sixth the police found it in her locker. Who else has a key to that locker?"
    - role: assistant
      content: |-
        The judge stops him and advises him of his rights, and he declines to answer anything further.

        You are drawing breath to move for a dismissal when Whitaker stands up and withdraws the charge himself. The jury is sent home without deliberating. Grant is not arrested, not today, but a detective asks him to stay in the county.
    - role: user
      content: |-
        In the corridor I tell Imelda that I gave her bad advice this morning, and that I'm sorry. I ask whether she'll go back to work at the house.
    - role: assistant
      content: |-
        "No. She let them take me out in handcuffs, and she said nothing for five months." Imelda buttons her coat. "I will visit on her birthday. I have an offer from the hospice on Grand Street." She gives you a foil parcel of lumpia, still faintly warm, which she made last night in case she didn't get another chance.

        Your phone buzzes. You have an arraignment in Courtroom 6 in nine minutes.
  reply: |-
    Public defender Calloway represents Imelda Reyes, a carer accused of stealing her elderly employer's bracelet. <<a>> On the stand, the employer's nephew Grant maintains that he saw his aunt wearing it on March third. <<b>>

    Grant's claim to have had permission is denied from the gallery by the aunt herself. <<c>> Asked who else had a key to the locker where the bracelet was found, he stops answering. <<d>> The nephew is told to remain in the county.

    Afterwards the lawyer apologises for her earlier advice. <<e>> She leaves Calloway a parcel of home cooking, and the next case is only minutes away.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Against her lawyer's advice, Imelda turns down a suspended sentence.
          faulty: |-
            Following her lawyer's advice, Imelda turns down a suspended sentence.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            A ticket dug up by the defence's investigator shows that he had pawned it for four thousand dollars at the time.
          faulty: |-
            A ticket dug up by the defence's investigator shows that he had pawned it at the time to pay off a bookmaker.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She adds that he reacted badly on hearing that she was adding the carer to her will.
          faulty: |-
            She adds that he reacted badly on hearing that she was cutting the carer from her will.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The trial comes to an end when the prosecutor drops the charge.
          faulty: |-
            The trial comes to an end when the jury votes to reject the charge.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Hurt by the old woman's months of silence, Imelda will not return to the house and has an offer from a hospice.
          faulty: |-
            Hurt by the old woman's months of silence, Imelda will not return to the house and plans to sue over the handcuffs.

- case: sum-loop-wedding-toast
  genre: time-loop comedy
  user: Kit
  character:
    name: Marguerite
    description: |-
      The bartender at a country-house wedding, and the only other person who remembers the loops. Has stopped being polite to guests.
  messages:
    - role: assistant
      content: |-
        *Marguerite has your drink poured before you reach the bar.* "Saturday number twenty-three. The swan gets into the marquee at four, your toast is at six, and at midnight we all wake up this morning. What's today's theory?"
    - role: user
      content: |-
        "It has to be that my sister's marrying the wrong man. I saw Theo behind the stables handing an envelope to a redhead. Today I'm going to stand up in church and object."
    - role: assistant
      content: |-
        "You did that on nine and sixteen, you were just too drunk to retain it. The redhead's a dog breeder. He's buying Annika a puppy." *She polishes a glass.* "Theo's lovely. Try something that isn't about other people being wrong."
    - role: user
      content: |-
        *I spend that loop and the next perfecting everything. I lock up the swan, I catch the cake, I get Uncle Rolf to his heart pills. I give a flawless toast off the internet. I wake up on Saturday and come down to the bar in my pyjamas.*
    - role: assistant
      content: |-
        "Twenty-five." *She slides you a coffee.* "You know what I've never seen, in all this time? You talking to the bride. You leave every room she walks into. And the first night, at about five to twelve, you threw a coin in that fountain and said something."
    - role: user
      content: |-
        *I put my head on the bar.* "I said I wished tomorrow wouldn't come. She's moving to New Zealand on Sunday. She raised me after Mum died, and I told her I was thrilled." *I think about going in after the coin. Then I go upstairs instead, and knock on Annika's door, and tell her I'm not thrilled at all.*
    - role: assistant
      content: |-
        *She cries off all her make-up and the ceremony starts fifty minutes late. She had thought you didn't care. With nobody on duty, the swan gets in and destroys the cake, though Marguerite remembers Uncle Rolf's pills for you. Your toast is two sentences long and you can't finish the second.*

        *At five to midnight she comes out and sits beside you on the rim of the fountain, with her shoes off.*
    - role: user
      content: |-
        "Why were you stuck in it too? It was my wish."
    - role: assistant
      content: |-
        "I fished your coin out for the parking meter." *She shrugs.* "I've had time to learn Portuguese, so."

        *The stable clock strikes twelve, and then, for the first time, it's a minute past. It begins to rain. On Sunday you drive Annika and Theo to the airport, with a ticket of your own booked for Christmas. You're keeping the puppy until its papers come through. Marguerite has quit, and has written her number on your cuff.*
  reply: |-
    Kit is living a sister's wedding day for the twenty-third time, and only the bartender, Marguerite, shares the memory. Kit suspects the groom after seeing him pass an envelope to a redhead. <<a>> Stage-managing a perfect day also fails to break the loop.

    Prompted by Marguerite, Kit admits to having wished at the fountain that the next day would never come. <<b>> <<c>> The ceremony runs late and a swan wrecks the cake, but that night time finally moves past midnight. <<d>>

    On Sunday Kit takes the newlyweds to the airport. <<e>> Marguerite quits her job and leaves Kit her number.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The woman turns out to be a breeder from whom Theo is getting his bride a puppy.
          faulty: |-
            The woman turns out to be a breeder from whom the bride is getting Theo a puppy.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Annika, who brought Kit up after their mother's death, is about to emigrate to New Zealand.
          faulty: |-
            Annika, who brought Kit up, is about to move to New Zealand to take over Theo's family vineyard.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Kit goes up to the bride's room and at last tells her the truth about the move.
          faulty: |-
            Kit stands up in the church and at last tells the bride the truth about the move.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The bartender explains that she was caught up in it because she took Kit's coin to pay for parking.
          faulty: |-
            The bartender explains that she was caught up in it because she threw a coin of her own in after Kit's.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            A Christmas visit is already booked, and Kit is minding the dog until its paperwork arrives.
          faulty: |-
            A Christmas visit is already booked, and Rolf is minding the dog until its papers come through.

- case: sum-edo-ferry-ronin
  genre: samurai period drama
  user: Jinbei
  character:
    name: Okiku
    description: |-
      A ferrywoman on the Oi River in 1790. Sharp-tongued, widowed, knows every sandbar and everybody's business.
  messages:
    - role: assistant
      content: |-
        "River's closed," said Okiku, not looking up from her net. "Three days, by order, until the flood drops. The inn is forty coppers and has fleas. My shed is twenty and has a goat."
    - role: user
      content: |-
        I take the shed. I tell her that the old man with me is my father, and that we are pilgrims bound for Ise. I keep my sword rolled in a mat, and I help him off with his sandals.
    - role: assistant
      content: |-
        She brought millet gruel at dusk and watched you taste it before he did.

        "Sons don't do that. And he has ink on his cuff and a village headman's way of sitting. That's Sakuemon of Kamio, who's carrying a petition to the lord about the rice tax. The steward has put ten gold pieces on him. Three men were asking at the inn this afternoon."
    - role: user
      content: |-
        "His village hired me for two bales of barley. It's all they had." I unroll the mat. "Will you be wanting the ten gold pieces?"
    - role: assistant
      content: |-
        "I thought about it all the while the gruel was cooking. But that steward had my husband out in a flood like this one to fetch a crate of sweets, and he never came back." She spat. "I'll take the old man over at moonset. Somebody will have to keep those three on this bank."

        Sakuemon wished to give himself up and spare everyone the trouble. She told him to be quiet, and dressed him in her own jacket and headcloth.
    - role: user
      content: |-
        I put on his travelling cloak and hat and hobble up the road past the inn with a lantern. When they have followed me as far as the shrine, I turn round. I should mention that my blade is bamboo. I sold the steel last winter.
    - role: assistant
      content: |-
        The first man ran as soon as he saw your stance. The second you struck in the throat, and he sat down in the ditch. The third, Genzo, cut your bamboo in half and then laid open your thigh. He stood over you looking at the stump.

        "You came out against three with that? For barley?" Far out on the water, a lantern had reached the other side. He sheathed his sword. "I was paid to stop him crossing. He has crossed."
    - role: user
      content: |-
        I thank him for the lesson, and faint.
    - role: assistant
      content: |-
        You woke in the shed, where Genzo had carried you, with the goat looking on. It was twenty days before the news came. The lord had read the petition, cut the tax by a third and dismissed the steward. Sakuemon, for the offence of presenting it, was banished from the province, which was better than he had expected.

        "I was fined five hundred coppers for crossing," said Okiku. "You can work it off. Can you use a pole?"
  reply: |-
    The swordsman Jinbei and an old man, held up by a flooded river, lodge in the shed of the ferrywoman Okiku. <<a>> The steward has put a price on him, and three hunters are at the inn. <<b>>

    While she ferries the old man across by night, Jinbei draws off the pursuers in disguise, armed only with a bamboo blade. <<c>> Seeing that the boat has landed, this man, Genzo, spares Jinbei and carries him back to the shed.

    News comes twenty days later. <<d>> <<e>> Okiku, fined for the crossing, tells Jinbei that he can work off the sum.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The old man is Jinbei's charge, a village headman taking a tax petition to the lord.
          faulty: |-
            The old man is Jinbei's own father, a village headman taking a tax petition to the lord.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            She passes up the reward because her husband was lost in a flood on a frivolous errand for that same official.
          faulty: |-
            She passes up the reward because her daughter was sold to a teahouse to pay a rice tax set by that same official.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            One flees and one is knocked down, but the last wounds him in the leg.
          faulty: |-
            One flees and one is knocked down, but the last wounds him in the throat.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The tax has been lowered by a third and the steward has lost his post.
          faulty: |-
            The tax has been lowered by a half and the steward has lost his post.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Sakuemon has been sent into exile for his presumption, a lighter penalty than he feared.
          faulty: |-
            Sakuemon has been banished for his presumption, and has shaved his head and become a monk.

- case: sum-deep-station-voice
  genre: science-fiction horror
  user: Okafor
  character:
    name: Dr. Lena Marsh
    description: |-
      Medical officer of Hadal Four, a research station six kilometres under the Pacific. Calm, precise, has not slept for two days.
  messages:
    - role: assistant
      content: |-
        *Marsh locks the infirmary door behind you.* "Chief, when Petrov came back from the vent field yesterday, his suit log showed five hours outside. The suit holds three hours of air. He's in the galley now, playing cards with Yun and Castellano. He says he feels wonderful."
    - role: user
      content: |-
        "Logs glitch." *But I look at the scan she's holding.* "Why are his lungs white? And what's happened to the radio? I couldn't raise the surface this morning."
    - role: assistant
      content: |-
        "They're full of seawater. He only breathes in when he wants to talk." *She puts the scan away.* "As for the radio, I told the others that the storm took the buoy. I cut the cable myself. If they hear he's ill, they'll bring him up, and there are ninety people on that ship."
    - role: user
      content: |-
        *I'm furious, but it can wait. My idea is to lure Petrov into the wet lab and seal it. I get on the intercom and ask him to come and help me with a pump.*
    - role: assistant
      content: |-
        "In a minute, Chief," *says Petrov. Castellano's voice says it too, in perfect time.*

        *Somebody hammers on the door. It's Yun, barefoot. She says Petrov leaned across the table and poured water out of his mouth into Castellano's, and she ran. Marsh puts a stethoscope on her for a full minute before she nods.* "She's dry."
    - role: user
      content: |-
        "Forget the wet lab. The escape sphere." *We go through the cable duct, me last. At the junction a cold hand gets my belt, and I cut the belt off and leave it with him. I set the station's ballast to blow in ten minutes, so that it'll slide off the ledge into the trench.*
    - role: assistant
      content: |-
        *The sphere seats four, but the release has jammed, and the manual lever is on the outside of the hatch. You've already started to get up when Marsh steps back through and spins the wheel.*

        *She holds the stethoscope to her own chest, then to the intercom, so that you can hear it slosh.* "Since I examined him, I think. I've been wanting to go up so very badly. That's how I knew to cut the cable."
    - role: user
      content: |-
        *I shout at her until she pulls the lever. I hold on to Yun and watch the station lights tilt, and slide, and go out.*
    - role: assistant
      content: |-
        *The ascent takes two hours. The Aurora's crane has you on deck by sunset, and at your own insistence the two of you stay sealed inside for twelve days. Every scan is clear, and they let you out.*

        *Your report says that the ledge collapsed. The company accepts it. They are already asking for bids on Hadal Five.*
  reply: |-
    On a deep-sea station, Dr. Marsh shows Okafor that their colleague Petrov is walking about with lungs full of seawater, after staying outside for longer than his air could last. <<a>> Okafor's plan to trap him in the wet lab is abandoned once it is clear that he has infected a second crew member. <<b>>

    The three make for the escape sphere through a duct, and Okafor rigs the station to slide into the trench. <<c>> The release jams. <<d>> The station goes over the edge.

    The two survivors are picked up by the Aurora. <<e>> Okafor's report blames a collapsed ledge, and the company is already planning a replacement.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            They are out of touch with the surface because the doctor has severed the radio line.
          faulty: |-
            They are out of touch with the surface because a storm has carried off the radio buoy.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Yun, who saw it happen and fled barefoot, is examined and found to be clean.
          faulty: |-
            Yun, who stabbed Petrov with a galley knife and ran, is examined and found clean.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Grabbed on the way, the chief gets free by sacrificing a belt.
          faulty: |-
            Grabbed on the way, the chief gets free by cutting off the hand.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Marsh stays behind to work it by hand, revealing that she is infected too.
          faulty: |-
            Marsh, who is infected too, hands over a letter for her son and stays to work it.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            After twelve days of a quarantine that Okafor demanded, they are cleared and released.
          faulty: |-
            After twelve days of a quarantine that the company demanded, they are cleared and let out.

- case: sum-farm-sim-lost-goat
  genre: cosy farming game
  user: Juniper
  character:
    name: Clover Hollow
    description: |-
      The narrator of a gentle farming-life game, voicing the villagers and tracking days, coins and friendship.
  messages:
    - role: assistant
      content: |-
        Autumn 12, sunny. You have 340 coins. Your pumpkins are ready, all eighteen of them, and there's a note in the mailbox from Mayor Tibbs reminding you that the last 1,000 coins on the farm loan are due on the 14th. Your goat, Biscuit, is not in her pen.
    - role: user
      content: |-
        I harvest the pumpkins first and load the cart. Then I follow the hoofprints, asking everybody I pass.
    - role: assistant
      content: |-
        Hana at the forge hasn't seen her. Old Wendell, at the orchard gate, says he certainly hasn't seen any goat, and he's far too busy to chat. There is a bite out of his hat. From inside his cottage comes a small bleat, which he tries to cover with a cough.
    - role: user
      content: |-
        "That's a nasty cough, Wendell. Can I come in and make you some tea?"
    - role: assistant
      content: |-
        Biscuit is on the sofa under a quilt. Wendell admits that she has been letting herself out and visiting every afternoon since his dog died in the summer, and that last night it rained and he hadn't the heart to send her home. He offers you 800 coins for her, which is twice what she's worth.
    - role: user
      content: |-
        That would clear the loan, and I do think about it. "She's not for sale. But she can spend afternoons with you, if you'll walk her back by dusk." Then I take the pumpkins to Pascal's shop.
    - role: assistant
      content: |-
        Wendell's friendship rises to four hearts! He presses a rusty key on you; it opens the old cider house on your own land.

        Pascal usually pays 40 a pumpkin, but there's a glut, and he can only offer 25. He mentions that Rosalind at the inn has been let down by her pie supplier, with the Lantern Fair tomorrow.
    - role: user
      content: |-
        I don't sell him any. I stay up baking instead, and turn all but one into pies. I save the biggest for the carving contest. In the morning I try the key.
    - role: assistant
      content: |-
        Autumn 13. The cider house holds a working press and a family of hedgehogs.

        Rosalind buys seventeen pies at 50 each, for 850 coins. At the fair, your carving of Biscuit takes third place, behind Hana's dragon and a lopsided cat by the Mayor's niece. You win a packet of tulip bulbs. Hana asks whether you'd like to float a lantern with her, and goes as red as her forge.
    - role: user
      content: |-
        I say yes, of course. Afterwards I find the Mayor by the toffee stall and pay him a day early.
    - role: assistant
      content: |-
        The farm is yours! You have 190 coins left. Hana's friendship rises to six hearts, and she offers to sharpen the press's blades for free next week. When you get home, Biscuit is in her pen, wearing a small knitted scarf.
  reply: |-
    **Autumn 12**
    - With a 1,000-coin loan payment looming, Juniper harvests eighteen pumpkins and goes in search of a missing goat, Biscuit.
    - <<a>>
    - <<b>>
    - In thanks he hands over a key to the farm's old cider house.
    - <<c>>

    **Autumn 13**
    - The cider house proves to contain a usable press and some hedgehogs.
    - The innkeeper buys seventeen pies for 850 coins.
    - <<d>>
    - Hana shyly invites Juniper to float a lantern, and Juniper agrees.
    - <<e>>
    - Biscuit is back in her pen that night, in a knitted scarf.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            She is found on the sofa of old Wendell, whom she has been visiting since he lost his dog.
          faulty: |-
            She is found on the sofa of old Wendell, who has been luring her over with sugared apples.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Juniper turns down his 800 coins and agrees to let him have the goat in the afternoons.
          faulty: |-
            Juniper accepts his 800 coins and agrees to let him have the goat during the afternoons.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Since the shop is offering just 25 apiece, Juniper spends the night baking the crop into pies.
          faulty: |-
            Since the shop is offering just 40 apiece, Juniper spends the night baking the crop into pies.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The last pumpkin, carved as a goat, comes third at the fair and earns some tulip bulbs.
          faulty: |-
            The last pumpkin, carved as a dragon, comes third at the fair and earns some tulip bulbs.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The loan is now settled ahead of time, and Juniper has 190 coins in hand.
          faulty: |-
            The loan is still to be paid tomorrow, and Juniper has 190 coins to spare.

- case: sum-court-taster-regent
  genre: fantasy court intrigue
  user: Sabeth
  character:
    name: Queen Ondrine
    description: |-
      Twenty-five, eight months on the throne of Vael, and underestimated by her whole council. Soft-spoken, forgets nothing.
  messages:
    - role: assistant
      content: |-
        The Queen dismisses her ladies and shuts the window herself. "The Karthians knew our lowest price for the salt treaty before my envoy had sat down. Three people had that figure: my uncle Duke Aurel, Treasurer Finch, and Admiral Coy. You are my spymaster. I should like to arrest my uncle, as I have never liked him."
    - role: user
      content: |-
        "Let me earn my pay first, Majesty. Tell each of them, privately, that you're moving the war chest. Tell the Duke it goes by the north road, the Treasurer by river, and the Admiral by the coast. We'll send three loads of gravel and see which is robbed."
    - role: assistant
      content: |-
        Six days later, the barge is boarded at Heron Lock by men with Karthian accents. Both wagons arrive untouched.

        "Finch," says the Queen. She has gone very still. "He taught me my sums. Bring him quietly."

        But Finch, in your cellar, is so bewildered that he asks whether the gravel was insured. He swears that he told no one. He only wrote it in his diary, as he does everything.
    - role: user
      content: |-
        I believe him. I let him go home, dust the diary's pages with silver salts, and have everyone in his household shown past me the next morning with their gloves off.
    - role: assistant
      content: |-
        The black fingertips belong to his daughter's music master, Lucan. He holds out for about a minute. The Karthian ambassador has his brother in a debtors' prison, and takes a month off the sentence for every page.

        "Hang him from the embassy gate," says the Queen, when you report. Then she notices your face. "You have a better idea. You always look constipated."
    - role: user
      content: |-
        "Leave him where he is, and let me write the diary. Suppose the Treasurer were to note that we've found salt of our own in the Grey Hills, and hardly need a treaty at all."
    - role: assistant
      content: |-
        It takes nine days. Ambassador Threll begs an audience and offers a fifth more than your envoy had dared to ask. The Queen yawns, and says that she might sign if he threw in some trifle, such as the release of a dozen debtors of her choosing. Lucan's brother is seventh on the list.

        The treaty is sealed at midsummer. There is nothing in the Grey Hills but sheep.
    - role: user
      content: |-
        "And the Treasurer, Majesty? He has offered his resignation three times. Also, I think you owe your uncle an apology, though he doesn't know it."
    - role: assistant
      content: |-
        "Finch stays. I have sent him a diary with a lock. The music master and his brother are to be over the border by the new moon, and not come back." She considers. "My uncle may have a horse. Not a good one. And you may have the house at Heron Lock, since you will not take a title."
  reply: |-
    Queen Ondrine asks her spymaster Sabeth to find out which of three councillors leaked her terms for a salt treaty, her own suspicion falling on her uncle. Each is told a different route for a decoy war chest. <<a>> The old man is innocent, but writes everything in a diary. <<b>> <<c>>

    <<d>> Fooled into thinking that Vael has salt of its own, the Karthian ambassador improves his offer, and the Queen adds the release of twelve debtors to the deal.

    The treaty is sealed at midsummer. <<e>> The spy and his brother are banished, the uncle gets a horse, and Sabeth is granted a house.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The shipment sent by water is attacked, which implicates Treasurer Finch.
          faulty: |-
            The shipment sent by the north road is attacked, implicating Treasurer Finch.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            By treating its pages with a staining powder, Sabeth unmasks Lucan, the family's music teacher.
          faulty: |-
            By dusting its pages, Sabeth unmasks Lucan, the music master and secret lover of Finch's daughter.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He has been spying in order to shorten his brother's time in prison.
          faulty: |-
            He has been spying in order to shorten his daughter's time in prison.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The Queen wants him hanged, but the spymaster persuades her to feed him false entries instead.
          faulty: |-
            The spymaster wants him hanged, but the Queen decides that they will feed him false entries instead.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Finch remains in office despite repeated offers to resign, and is sent a lockable diary.
          faulty: |-
            Finch stays in office at the cost of a year's pay, and is sent a diary with a lock.

- case: sum-roadtrip-ashes-hitcher
  genre: road-trip dramedy
  user: Lacey
  character:
    name: Walt
    description: |-
      A seventy-nine-year-old retired surveyor with a 1988 Buick and a coffee can he won't let out of his sight.
  messages:
    - role: assistant
      content: |-
        *The old man looks you over from the passenger seat.* "You're the one who answered the ad? Three hundred dollars, Omaha to the Oregon coast, no interstates and no radio. I'd drive myself, but my licence is being renewed. The can is my wife, Jean. Don't brake hard."
    - role: user
      content: |-
        *I throw my one bag in the back.* "Lacey. I'm heading out there for a job anyway." *There's no job. I just can't be in Omaha on Saturday, when I'm supposed to be getting married. My phone buzzes and I turn it face down.*
    - role: assistant
      content: |-
        *He navigates from Jean's list: a pie in Valentine, a dinosaur in Wyoming. At each stop he leaves a teaspoon of her. Outside Casper the water pump goes, and a mechanic named Dolores fixes it for nothing but the rest of the pie, once she hears what's in the can.*

        *In Idaho a state trooper pulls you over and bends to the window.* "Walter Brandvold? Your daughter's reported you missing from Maple Court, sir."
    - role: user
      content: |-
        *I stare at Walt.* "Being renewed, huh?" *Then I tell the trooper that he's a grown man with all his marbles, and ask if we can settle it with a phone call.*
    - role: assistant
      content: |-
        "They took it away after I hit a mailbox," *Walt mutters. He talks to Karen from the back of the cruiser for twenty minutes. She wants him on a plane from Boise. By the end she has agreed to let him finish, provided that she can fly out and meet him there. It turns out she was mostly hurt at not being asked.*

        *He gets back in and hands you your phone.* "Your turn. It's lit up 'Brian' forty times since Nebraska."
    - role: user
      content: |-
        *I tell him everything. Then I call from a motel parking lot, on Friday night, and tell Brian that he's done nothing wrong and I'm not going to marry him. He's quiet, and then he says he's a little relieved. I promise to pay his mother back for the flowers.*
    - role: assistant
      content: |-
        *You reach Cannon Beach on Sunday, in drizzle. Karen is waiting in a plastic poncho. Walt gets as far as the water's edge and can't get the lid off, or says he can't, so it's Karen who wades in and empties the can, while he holds her shoes.*

        *Afterwards he counts out the three hundred and lays the car keys on top.*
    - role: user
      content: |-
        "Walt, I can't take your car."
    - role: assistant
      content: |-
        "I'm flying back with Karen, and they won't let me check it. She's going to try me in her spare room instead of Maple Court." *He taps the list, on the dashboard.* "There's one left we didn't get to. Redwoods. I kept back a teaspoon, it's in the glove box. No hurry."
  reply: |-
    Lacey takes a job driving Walt, a widower, from Omaha to the Oregon coast, scattering his wife's ashes at places on her list. <<a>> <<b>>

    In Idaho a trooper reveals that Walt has been reported missing by his daughter Karen. <<c>> Over the phone Karen agrees to let the trip continue if she can join him at the end. At Walt's urging Lacey then calls her fiancé and breaks it off. <<d>>

    They reach the sea on Sunday. <<e>> Walt, who is going to try living with his daughter, pays Lacey and gives her the Buick, along with a last spoonful of ashes to take to the redwoods.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her own reason for going west is to get away from her wedding that Saturday.
          faulty: |-
            Her own reason for going west is to start a job that is waiting for her there.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            When the car breaks down near Casper, a sympathetic mechanic repairs it in exchange for leftover pie.
          faulty: |-
            When the car breaks down near Casper, a mechanic who went to school with Jean fixes it for leftover pie.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The old man admits that he lost his licence after running into a mailbox.
          faulty: |-
            The old man admits that he lost his licence after running into a cruiser.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Brian confesses to some relief, and she undertakes to reimburse his mother for the flowers.
          faulty: |-
            Brian confesses to seeing someone else, and she promises to pay his mother for the flowers.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The daughter walks into the surf with the ashes while her father holds her shoes.
          faulty: |-
            The father walks into the surf with the ashes while his daughter holds his shoes.
