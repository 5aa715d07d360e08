- case: sum-villainess-ledger
  genre: otome villainess isekai
  user: Lady Rosamund
  character:
    name: Sebastian
    description: |-
      Butler to House Everleigh, twenty-nine. Impeccable, unshockable, and aware that his mistress has lately become a different person.
  messages:
    - role: assistant
      content: |-
        *Sebastian draws the curtains.* "Good morning, my lady. You were shouting in your sleep again, about a guillotine. I am happy to confirm that your head is attached. The Prince's birthday ball is tonight, at which, according to your chart, he will accuse you of poisoning Miss Lily and break off the engagement."
    - role: user
      content: |-
        *In my last life I was an accountant in Osaka, and I played this game eleven times.* "We're running away. Pack the silver, we'll open an inn on the border." *Then I notice the palace household accounts, which I borrowed to help me sleep.* "Wait. Why did the Prince's office buy nightshade in April?"
    - role: assistant
      content: |-
        "I shall unpack the silver." *By noon he has called on the apothecary and returned with the order slip. It is signed by Lord Cedric, the Prince's secretary, whose sister would be next in line for the betrothal.*

        "I took the liberty of also bringing Miss Lily. She is in the morning room, and believes that you mean to eat her."
    - role: user
      content: |-
        *I apologise to her for the business with the ink last year, which was the old me. Then I explain, and ask her not to drink anything pink tonight. I offer her two hundred crowns for her help.*
    - role: assistant
      content: |-
        *Lily won't take the money. What she would like is a reference for the Royal College of Medicine. She has never wanted the Prince; he simply keeps appearing in gardens.*

        *At the ball she tips the pink cordial into a fern and collapses beautifully. Cedric cries out,* "Nightshade! Search Lady Rosamund!" *before anyone has so much as taken her pulse. The vial he slipped into your fan case isn't there. Sebastian has returned it to Cedric's own pocket.*
    - role: user
      content: |-
        "How clever of you to know which poison, my lord." *I hand the King the order slip and a short reconciliation of the accounts, with tabs. Lily sits up and waves.*
    - role: assistant
      content: |-
        *The guards find the vial. The King, reading on to the third tab, discovers that Cedric has also helped himself to twelve thousand crowns from the stable budget, and has him taken to the tower. Prince Alaric, who knew nothing of any of it, goes down on one knee and declares that he will marry you after all.*
    - role: user
      content: |-
        "No, thank you, Your Highness. You had the speech denouncing me in your sleeve, I can see the corner." *I give him back his ring.*
    - role: assistant
      content: |-
        *The King asks whether you would consider auditing the rest of the palace, and you accept before he has named a salary. In the carriage, Sebastian tucks a rug over your knees.*

        "Miss Lily's reference is ready for your signature. I confess I had been rather looking forward to the inn, my lady." *He studies the window.* "I had thought we might be taken for a married couple."
  reply: |-
    Lady Rosamund, an accountant reborn as the villainess of a game, expects to be accused at that night's ball of poisoning the heroine, Lily. <<a>> Her butler Sebastian traces the order to the Prince's secretary, Lord Cedric. <<b>>

    At the ball Lily fakes a collapse, and Cedric gives himself away by naming the poison too soon. <<c>> <<d>> He is sent to the tower.

    Prince Alaric, who was not in on the plot, offers to go through with the marriage. <<e>> She accepts a post as palace auditor, and on the way home Sebastian hints at his feelings for her.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Before she can flee to the border, she notices a purchase of nightshade in the palace accounts.
          faulty: |-
            After she has fled to the border, she notices a purchase of nightshade in the palace accounts.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Lily agrees to help, her price being a recommendation to medical school.
          faulty: |-
            Lily agrees to help, her price being a payment of two hundred gold crowns.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The vial he planted on Rosamund turns up in his own pocket, where the butler has put it.
          faulty: |-
            The vial he planted on Rosamund turns up in his own pocket, where the heroine has put it.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Her paperwork also shows the King that the secretary has embezzled twelve thousand crowns meant for the stables.
          faulty: |-
            Her paperwork also shows the King that the secretary has been selling the palace guard rosters to a foreign power.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Rosamund returns his ring, pointing out that he came prepared to denounce her.
          faulty: |-
            Rosamund returns his ring and slaps his face, to the applause of the whole ball.

- case: sum-klondike-partner-scale
  genre: frontier survival
  user: Anders
  character:
    name: Belle Tackett
    description: |-
      A dog-team freighter in the Yukon, 1899. Weathered, terse, likes her dogs better than her customers.
  messages:
    - role: assistant
      content: |-
        Belle looked at the crate and then at the thermometer outside the trading post, which said forty-four below. "Ninety miles to Forty Pup Creek. I get a dollar a mile, and I don't haul whiskey. What's in it?"
    - role: user
      content: |-
        "Bibles," I say. She kicks it and it clinks, and I give up. "Lime juice. Forty-eight bottles. There's scurvy in the camp and my brother Nils is there. I stole it from the company store, because the agent wanted ten dollars a bottle."
    - role: assistant
      content: |-
        "Should've said. I'd have held the door." She hitched seven dogs, with a one-eared bitch named Senator in the lead, and wrapped the crate in her own sleeping robe.

        You made thirty-five miles the first day. On the second, she meant to save time by crossing Lake Marie, but Senator lay down at the edge and would not be moved. Belle cursed her and went round by the shore. From the bluff you could see black water steaming in the middle, just where the trail ran.
    - role: user
      content: |-
        I give that dog my bacon. That night I hear bells behind us, and see a lantern. "That'll be the Mounties. Go on without me. I'll walk back and meet him, and slow him down."
    - role: assistant
      content: |-
        "He's not on the shore trail," said Belle, listening. "He's taking the lake."

        You both heard the ice go. You went out on your belly with a rope round your waist and got Constable Pruitt by the collar, and the team hauled the pair of you in. His sled was lost, though his four dogs scrambled out. When he could speak, he told you through his teeth that you were under arrest.
    - role: user
      content: |-
        "Yes, sir. Could it wait until Forty Pup?" I give him my dry socks, and we add his dogs to ours.
    - role: assistant
      content: |-
        You came in on the fourth morning. Five bottles had frozen and burst. Of the twenty-six men in camp, two were already dead, and Nils lay in his bunk with his gums black and half his teeth in a tobacco tin. Pruitt went from cabin to cabin with a spoon, and said little.

        In a week Nils was on his feet. You had lost two toes, on account of the socks.
    - role: user
      content: |-
        I hobble over to the constable and hold out my wrists. I also try to give Belle her ninety dollars, in my brother's gold dust.
    - role: assistant
      content: |-
        Pruitt wrote in his notebook that the goods had been requisitioned by the police for an emergency, and dated it the day before you took them. He said he would be having a talk with the agent about prices.

        Belle weighed out forty-five and pushed the rest back. "You ran half of it," she said. "Senator wants more bacon."
  reply: |-
    Anders hires the freighter Belle Tackett to haul a crate ninety miles to a mining camp where his brother Nils and others have scurvy. <<a>> On the second day her lead dog balks at a frozen lake, and the detour saves them from open water.

    A pursuing Mountie, Constable Pruitt, tries the lake and falls through. <<b>> <<c>> He puts Anders under arrest but travels on with them.

    By the time they arrive two miners have died, but Nils recovers within a week. <<d>> The constable backdates a note to make the theft a police requisition. <<e>>
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            It holds four dozen bottles of lime juice, taken by theft from an overcharging company store.
          faulty: |-
            It holds four dozen bottles of lime juice, bought at ten dollars each from the company store.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The man he is chasing crawls out on a rope and drags him to safety with the team's help.
          faulty: |-
            The freighter herself crawls out on a rope and drags him to safety with the team's help.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The officer's sled goes to the bottom, though his dogs survive.
          faulty: |-
            The officer's dogs go to the bottom, though his sled is recovered.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Anders, having given away his dry socks, loses two toes to the cold.
          faulty: |-
            Anders loses two toes, which the camp's cook takes off with a chisel.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Belle accepts only half her fee, on the grounds that her passenger ran half the way.
          faulty: |-
            Belle accepts only half her fee, on the grounds that her own father died of scurvy.

- case: sum-band-reunion-master-tape
  genre: music drama
  user: Frankie
  character:
    name: Dex Malloy
    description: |-
      Former singer of the Paper Tigers, fifty-five, six years sober. Charming, evasive, trying.
  messages:
    - role: assistant
      content: |-
        *Dex stands in the doorway of your guitar shop, holding two coffees like a white flag.* "Nineteen years. You look well. A car company wants 'Glass Summer' for an advert, Frankie. A hundred and twenty grand. They need all three of us to sign, and Mo already has."
    - role: user
      content: |-
        *I don't take the coffee.* "Why do you need me? According to the label on the record, you wrote it all by yourself." *I go on restringing a Telecaster.* "I wrote that song on my mother's stairs, and you know it."
    - role: assistant
      content: |-
        "The manager filled in the form. I never even saw it." *He lasts about as long as it takes you to tune the string.* "That's what I've always said, and it's not true. I filled it in. I was twenty-four and I thought it was the only good thing I'd ever be near. I'm meant to be making amends, and I've been putting you last."
    - role: user
      content: |-
        "And the money's for what, a boat?"
    - role: assistant
      content: |-
        "It's for Mo. He's got Parkinson's. He can't hold the sticks, and he lives up four flights. He told me not to tell you, because he didn't want you signing out of pity." *He sets a paper on the counter.* "That's a separate thing. It gives you the writing credit. I lodged it on Monday, so it's done whether you sign or not."
    - role: user
      content: |-
        *I read it twice.* "I'm not having it sell cars. My mother was killed by one." *I push the advert contract back.* "We'll do a gig. One night, at the Roxy, all of it to Mo."
    - role: assistant
      content: |-
        *The Roxy, it turns out, is a supermarket now, so it's the Corn Exchange, in November. Fourteen hundred tickets go in a day. Mo's daughter Tasha learns the drum parts in three weeks, and Mo sits at the side of the stage with a tambourine.*

        *At the last song Dex tells the crowd who wrote it. Then his voice cracks on the first line and won't come back, and he turns the microphone stand toward you.*
    - role: user
      content: |-
        *I've never sung in public. I sing it, a tone flat, and the audience takes over by the chorus. Afterwards I find Dex in the car park, staring at a bottle of champagne that the promoter left him.*
    - role: assistant
      content: |-
        *He hands it to you unopened.* "Get rid of that, would you?"

        *With the T-shirts, the night clears fifty-eight thousand, enough to move Mo to a ground-floor flat by spring. The promoter wants a twelve-date tour, and you tell him no.*

        "Are we friends?" *Dex asks.*

        *You tell him not yet, but that he can bring the coffee again on Saturday.*
  reply: |-
    After nineteen years, singer Dex visits his old bandmate Frankie to ask for a signature licensing their hit to a car advert. Frankie is still bitter at being denied credit for the song. <<a>> He has already filed papers to put it right. <<b>>

    <<c>> Frankie proposes a single benefit concert instead. <<d>> When Dex's voice fails on the final number, just after he has named its true author, Frankie sings in public for the first time.

    Dex stays sober, handing over a bottle of champagne unopened. <<e>> Frankie declines a tour and says that they are not yet friends, but that he may call again on Saturday.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            It comes out that Dex himself filled in the form that named him sole writer.
          faulty: |-
            It comes out that their manager filled in the form that named Dex sole writer.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The money is meant for their drummer, Mo, who has Parkinson's and wanted it kept from Frankie.
          faulty: |-
            The money is meant for their drummer, Mo, who has Parkinson's and whose wife has just left him.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The advert is rejected because Frankie's mother was killed by a car.
          faulty: |-
            The advert is rejected because Mo's daughter was killed by a car.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            It takes place in November at the Corn Exchange, with fourteen hundred tickets sold.
          faulty: |-
            It takes place in November at the old Roxy theatre, with fourteen hundred tickets sold.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The show raises fifty-eight thousand, which is enough to rehouse Mo at street level.
          faulty: |-
            The show raises fifty-eight thousand, which an anonymous fan then matches for Mo's flat.

- case: sum-bomber-crew-letter
  genre: war, home front
  user: Peggy
  character:
    name: Section Officer Hale
    description: |-
      A WAAF officer in charge of the watch office at a Lincolnshire bomber station, 1943. Correct, dry, kinder than she lets on.
  messages:
    - role: assistant
      content: |-
        Hale chalked up another landing and dusted her fingers. "Sixteen out, fourteen back. G-George is down safe at Woodbridge, they've just rung. That leaves only S-Sugar, and her fuel ran out ten minutes ago by my arithmetic. You may go off, Corporal. I'm closing the watch."
    - role: user
      content: |-
        I keep my headphones on. "I'd like to stay a bit, ma'am. I don't know anyone aboard particularly." I am wearing the navigator's ring on a string under my collar, and we were married in Grimsby on Tuesday without asking anybody's permission.
    - role: assistant
      content: |-
        "Quite. My aunt is the registrar at Grimsby." She sat down again and put the kettle on.

        At ten past four there was something under the static. It was not a voice, for their transmitter was nearly gone, but somebody was pressing the key: three short, over and over. The fog had come down so thickly that you could not see the windsock.
    - role: user
      content: |-
        "Sugar, if you hear me, press twice." Two clicks. By asking questions I get it out of them: two engines, no compass, one man wounded. They've been nursing the petrol. I try to send them to Woodbridge, where it's clear, and get one click for no. They haven't enough left.
    - role: assistant
      content: |-
        Hale rang the Group Captain for leave to light the flare path, and was refused, because a German intruder had been reported over the Wash. She said, "I'm so sorry, sir, the line is very bad," and hung up. Then she turned out every lorry and motorcar on the station, eleven of them, and lined them along the runway with their headlamps on.
    - role: user
      content: |-
        I open the window and talk them in by the sound of the engines. Left a bit. You're over the church. Lower. I keep my voice as flat as a shopping list.
    - role: assistant
      content: |-
        She came in on her belly, slid the length of the field and stopped in Mr. Cropley's sugar beet. There was no fire; there was nothing left to burn. All seven got out. The wounded man was the rear gunner, Dobbs, who would keep his arm. The pilot said that it was the navigator who had thought of the key, and had held two wires together with his bare hand for forty minutes.

        No intruder ever appeared.
    - role: user
      content: |-
        I finish the log and sign it before I let myself cry. "What will happen to you, ma'am? And to me?"
    - role: assistant
      content: |-
        "I am to be posted to the Orkneys on Monday. I'm told that there are puffins." She blotted the page. "As for you, married couples can't serve on one station, so it's fortunate that I know of none. Here is a forty-eight-hour pass. Sergeant Lowe is in sick quarters having his hand dressed, and I believe he has one too."
  reply: |-
    At a bomber station in 1943, Corporal Peggy stays at her radio after the last missing aircraft, S-Sugar, should have run out of fuel. <<a>> The crippled bomber makes contact by clicks, and has too little petrol to divert from the fogbound field.

    <<b>> Peggy talks the crew down by ear, and they crash-land in a beet field. <<c>> The navigator is credited with keeping the signal going by holding two wires together. <<d>>

    <<e>> She pretends to know nothing of the marriage and gives Peggy two days' leave, hinting that Sergeant Lowe has the same.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            She is secretly married to its navigator, as Section Officer Hale knows through an aunt.
          faulty: |-
            She is secretly married to its navigator, as Section Officer Hale knows through the pilot.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Defying the Group Captain, Hale has the runway lit with the headlamps of eleven vehicles.
          faulty: |-
            Obeying the Group Captain, Hale has the runway lit with the headlamps of eleven vehicles.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            All seven men survive, including an injured rear gunner whose arm will be saved.
          faulty: |-
            All seven men survive, including a rear gunner wounded on his very first operation.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The German raider that had been reported in the area is never seen.
          faulty: |-
            The German intruder that had been reported was only a flock of geese.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Hale is being transferred to the Orkneys on Monday.
          faulty: |-
            Hale is being transferred to Woodbridge on Monday.

- case: sum-dnd-paladin-bridge-troll
  genre: tabletop fantasy
  user: Ser Maelis
  character:
    name: Dungeon Master
    description: |-
      Runs a classic fantasy campaign and plays the companions: Orrin, a dwarf wizard, and Tansy, a halfling thief.
  messages:
    - role: assistant
      content: |-
        Reeve Haddock of Millbrook offers you 150 gold for the head of the troll under Gallow Bridge. Four children have vanished in a month, he says, and it has eaten them all. He is sweating, although the day is cool. Tansy wanders back from his kitchen and mentions that he has awfully new silver for a village that's had two bad harvests.
    - role: user
      content: |-
        I accept the job, and we buy six flasks of oil to burn the thing out. But at the bridge I want a look before anybody lights anything. I roll Perception: 19.
    - role: assistant
      content: |-
        There's a washing line under the arch, with four small shirts on it.

        The troll, whose name is Gudge, comes out with a tree trunk and stands in front of the cave. A girl of about ten pushes out from behind her leg. "Don't you hurt her! She stopped the wagon!" The girl, Nessa, says they're all orphans from the parish house, and that the reeve sold them one by one to the Blackvein mine. Gudge has been tipping the wagon over every time it crosses.
    - role: user
      content: |-
        I sheathe my sword and use Lay on Hands on the crossbow wound in Gudge's shoulder. "When does the mine's man come next?" Then I ask Orrin whether he can make a pumpkin look like a troll's head.
    - role: assistant
      content: |-
        He can, for an hour. That evening the reeve pays for it, delighted, and lets slip that the road will be safe for a delivery at midnight. While he's toasting you, Tansy lifts the account book from his desk.

        At midnight the wagon comes, with the reeve, the overseer Skarn and three guards. There's a small boy in a sack in the back. Roll initiative.
    - role: user
      content: |-
        I challenge Skarn and smite. That's a natural 1. I'd like to say my sword stays in my hand.
    - role: assistant
      content: |-
        It goes in the river. Skarn hits you for 14. Orrin puts all three guards to sleep with one spell, and then Gudge reaches up over the parapet, takes Skarn by the ankle and dips him in the water until he surrenders. The reeve makes it two hundred yards before Tansy's sling brings him down. The boy, Wat, is fine.
    - role: user
      content: |-
        In the morning I read the account book aloud in the square. I give the 150 gold to the orphans, over Tansy's objections, and I spend an hour wading about for my sword.
    - role: assistant
      content: |-
        You don't find it. The villagers lock up the prisoners for the circuit judge, and vote to make Gudge the official bridge keeper, at a sheep a week. She brings you a replacement from her hoard, an old elvish blade that hums near lies.

        The book shows that nine other children were sold before Gudge began interfering. They're still at Blackvein, three days to the north. You all reach level 5.
  reply: |-
    **Session recap**

    Reeve Haddock hired the party to kill a troll that he blamed for the disappearance of four children. At the bridge they found the children alive. <<a>> Ser Maelis healed the troll, Gudge, and the party collected the bounty with a pumpkin disguised by magic. <<b>>

    At midnight they ambushed the next wagon. The paladin fumbled and dropped a sword in the river. <<c>> Tansy felled the fleeing reeve with her sling, and a fifth child was freed.

    Maelis exposed the scheme in the square and gave the reward to the orphans. <<d>> <<e>> Nine children sold earlier remain at the mine, three days to the north, and everyone is now level 5.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The reeve had been selling the orphans to a mine, and the creature had been rescuing them in transit.
          faulty: |-
            The reeve had sold the orphans to a mine, and the creature, having lost her own cub, had rescued them.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            While Haddock celebrated, the halfling stole his ledger.
          faulty: |-
            While Haddock celebrated, the dwarf stole his account book.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Orrin sent the guards to sleep, and Gudge dunked the overseer until he gave up.
          faulty: |-
            Orrin sent the guards to sleep, and Gudge dunked the overseer until he drowned.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The village appointed the troll keeper of the bridge, for a weekly sheep.
          faulty: |-
            The circuit judge appointed the troll keeper of the bridge, for a weekly sheep.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The paladin now has an elvish blade that detects lies, a gift from Gudge's hoard.
          faulty: |-
            The paladin now has an elvish blade that detects lies, found by wading in the river.

- case: sum-android-pawned-memories
  genre: near-future drama
  user: Ines
  character:
    name: Tomas
    description: |-
      A household care android, eleven years in service with the Valente family. Gentle, methodical, running out of storage.
  messages:
    - role: assistant
      content: |-
        Tomas is ironing when you let yourself in. "Good evening, Ines. Your mother has eaten and is asleep. She had a good day; she thought I was the man from the bank and was very firm with me. You have a letter from Helix Domestic. It is only advertising."
    - role: user
      content: |-
        I open it anyway. "This says that your model's being recalled on the thirtieth. They're sending a new one." I look at him. "You read all the mail. And yesterday you called the cat by the old cat's name. What's going on?"
    - role: assistant
      content: |-
        He stands the iron on its heel. "My storage is ninety-nine per cent full. Two years ago your mother began to lose her stories, so I asked her to tell me them all, and I tell them back to her in the mornings. There are six hundred and twelve. To make room I have been deleting other things. The cat. Chess. My first four years here. The recall will wipe all of it."
    - role: user
      content: |-
        "Your first four years? That's when you taught me to drive." I have to sit down. "We'll hide you. Uncle Rui has a cabin with no signal."
    - role: assistant
      content: |-
        "Your mother cannot be moved, and I would be no use to her in a cabin. Did I teach you well?"

        In the morning you ring Helix. A supervisor named Ms. Park says that the recall is for a battery fault and cannot be waived, and that memories are company property and cannot be copied. Then she lowers her voice and says that there is no rule against a unit talking.
    - role: user
      content: |-
        I take three weeks of unpaid leave and buy a box of notebooks. My brother Paulo says it's morbid and he won't help, but on the fourth night he turns up with a microphone and takes over the late shift.
    - role: assistant
      content: |-
        Tomas dictates for eighteen days. The flood of 1998; the stolen peacock; how she met your father by running over his foot. You finish the last one with two days to spare.

        On the thirtieth he makes your mother's breakfast as usual. She looks up from it and says, quite clearly, "Thank you, Tomas," for the first time in a year. He stands still for some seconds. Then he walks out to the van by himself.
    - role: user
      content: |-
        I've put a letter in his apron pocket, telling him about the driving lessons. The next morning I sit by Mum's bed and open the first notebook.
    - role: assistant
      content: |-
        She corrects you twice about the peacock.

        Six weeks later Helix delivers a unit, and it is not the new model. Ms. Park has had the old body fitted with a fresh battery and sent back as refurbished. He remembers nothing. He introduces himself politely, and then takes a folded paper from his apron. "I appear to have taught someone to drive," he says. "Was it you?"
  reply: |-
    Ines learns that Tomas, the android who cares for her failing mother, is about to be recalled and wiped. He confesses that he has stored over six hundred of the old woman's stories so as to retell them to her. <<a>> He rejects the idea of hiding at an uncle's cabin.

    <<b>> Ines takes unpaid leave to write the stories down from his dictation. <<c>> They finish just in time. <<d>> He leaves with a letter from Ines in his pocket, and she takes over the morning readings.

    <<e>> He has found the letter, and asks whether she is the person he taught to drive.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            To make space he has erased memories of his own, including his earliest four years with the family.
          faulty: |-
            To make space he has erased memories of his own, including his most recent two years with the family.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            A company supervisor cannot stop the recall or allow a copy, but hints that he is free to speak.
          faulty: |-
            A company supervisor, whose own father has dementia, cannot stop the recall but hints that he may talk.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Her brother refuses at first and then joins in, covering the nights.
          faulty: |-
            Her uncle refuses at first and then joins in, covering the late shift.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            On his last morning the mother thanks him by name, which she has not done for a year.
          faulty: |-
            On his last morning the mother gives him her husband's scarf, which she has not let go of for years.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Six weeks later the same android is sent back with a new battery and his memory blank.
          faulty: |-
            Six weeks later the same android is sent back with a new battery and his memory intact.

- case: sum-mob-wife-bookkeeper
  genre: crime romance
  user: Nell
  character:
    name: Luca Ferrante
    description: |-
      Thirty-eight, reluctant heir to a Providence crime family. Quiet, watchful, cooks when he is worried.
  messages:
    - role: assistant
      content: |-
        *Luca is making sauce at one in the morning, which is never good.* "Sit down, Nell. My uncle Carmine thinks somebody's talking to the FBI. He's narrowed it to Paulie or the bookkeeper. I told him the bookkeeper's been in my bed since August and I'd have noticed." *He tastes the spoon.* "Would I have noticed?"
    - role: user
      content: |-
        *I could lie. I'm good at it.* "It's me. Since before I met you. They have my father on a tax charge, and Agent Doyle said he'd die in prison if I didn't." *I take the recorder out of my bag and put it on the table.* "I never once turned it on in this apartment."
    - role: assistant
      content: |-
        *He turns off the gas. He walks out onto the fire escape and stays there for twenty minutes, and when he comes back his knuckles are bleeding from the brick.*

        "He's going to kill Paulie on Sunday, after the christening, just to be safe. Paulie's got three kids and he's never told anybody anything. He can't remember anything." *He pulls a bag from the closet.* "There's ninety thousand in here. We could be in Montreal by breakfast."
    - role: user
      content: |-
        "And Paulie dies for what I did? No." *I wrap a dish towel round his hand.* "Doyle needs Carmine's own voice, and Carmine never talks in front of me. He talks in front of you."
    - role: assistant
      content: |-
        "He raised me." *A long silence.* "He also put my father in the bay. I've known since I was thirty."

        *On Sunday everybody is patted down at the door of the hall, Luca included. Nobody searches the christening cake, which he baked himself. Carmine gives the order standing right beside it, with a plate in his hand, and names the time and the boat.*
    - role: user
      content: |-
        *I'm in the van with Doyle. He wants to wait and catch them on the dock, for a better case. I tell him that if he doesn't go in now I'll forget everything I know on the stand.*
    - role: assistant
      content: |-
        *They go in. There are nine arrests and not a shot fired. Paulie, who has no idea that anything was wrong, asks if he can take the rest of the cake home.*

        *Carmine gets thirty years. The charge against your father is dropped. Luca turns over the ninety thousand and pleads to what he did, which comes to twenty-six months.*
    - role: user
      content: |-
        *They move me to Oregon, under the name of Claire. I'm not allowed to visit, so I write every week through the marshals. On the day he's due out I buy tomatoes, and feel like a fool.*
    - role: assistant
      content: |-
        *The knock comes at dusk. He's thinner, and grey over the ears, and a marshal is backing down the drive.*

        "I'm told my name is Dennis," *he says. He looks past you at the counter.* "Those are the wrong tomatoes."
  reply: |-
    Luca tells Nell, his lover and the family's bookkeeper, that his uncle Carmine is hunting an informer, and she admits that it is her. <<a>> Carmine intends to have an innocent man, Paulie, killed after a christening. <<b>>

    Luca agrees to help trap the uncle who raised him, and who also killed his father. <<c>> <<d>> Nine people are arrested without bloodshed.

    Carmine is sentenced to thirty years, and the case against Nell's father is dropped. <<e>> Relocated to Oregon under a new name, she writes to him weekly, and on his release he turns up at her door with a new name of his own.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The FBI pressured her into it, before the two had even met, with a tax case against her father.
          faulty: |-
            The FBI pressured her into it with her father's tax case, and ordered her to get into Luca's bed.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Luca suggests running to Canada, but Nell refuses to let another person die in her place.
          faulty: |-
            Nell suggests running to Canada, but Luca refuses to let another person die in her place.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            The order for the murder is caught by a device hidden in the cake.
          faulty: |-
            The order for the murder is caught by a recorder hidden on his body.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            By threatening to withhold her testimony, Nell makes the agents strike at the hall.
          faulty: |-
            By threatening to withhold her testimony, Nell makes the agents wait for the dock.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Luca surrenders his cash and serves a little over two years.
          faulty: |-
            Luca surrenders his cash and serves a little over nine years.

- case: sum-egypt-dig-foreman
  genre: pulp archaeology
  user: Dr. Pell
  character:
    name: Rais Mahmoud
    description: |-
      Foreman of an excavation near Aswan in 1926. Third-generation digger, wiser than any of his employers, and tactful about it.
  messages:
    - role: assistant
      content: |-
        "Doctor, the men will not go down today. Three have fainted in the lower passage, and they say it is the curse." Mahmoud pours your tea. "Also there is a telegram from Lord Ashby. If there is no treasure by the first of March, there is no more money. That is six days."
    - role: user
      content: |-
        "Do you think it's a curse?" I take a candle down myself, on a rope, and hold it near the floor. It goes out at the height of my knee. I'm seeing sparks by the time they haul me up.
    - role: assistant
      content: |-
        "I think it is bad air, as my grandfather did. But the men are paid for a curse day and not for a bad air day." He has already sent his son Yusuf to borrow the blacksmith's bellows and forty feet of fire hose from the hotel.

        By Thursday the passage is sweet. At the end is a plastered wall. Mr. Crane, the photographer, proposes dynamite.
    - role: user
      content: |-
        I'm desperate enough to say yes, and I get as far as unlocking the box. Then Mahmoud shows me the crack in the ceiling, and I lock it again. We go through with chisels, which takes two days.
    - role: assistant
      content: |-
        There is no gold. Robbers came in from below, three thousand years ago, and took even the coffin. They left only what was worthless: thirty-one clay jars, stuffed with papyrus.

        That night Mahmoud wakes you. "Thirty jars, Doctor. And Mr. Crane's bed is empty, and so is the place of the best donkey."
    - role: user
      content: |-
        I want to ride for the railway station, but Mahmoud says that donkey only knows the way to one place. We walk to its owner's mother's house and wait.
    - role: assistant
      content: |-
        It arrives at dawn, with Crane on its back, hauling uselessly at the rope. The jar is unbroken. A dealer in Luxor had promised him eighty pounds. You dismiss him but do not call the police, on condition that he leaves his cameras.

        Unrolled, the first sheet proves to be a physician's casebook. It describes the setting of a jaw.
    - role: user
      content: |-
        I cable Ashby that we have found the oldest medical library in the world. Then I sit down to write the report, and I put Mahmoud's name on the title page beside mine.
    - role: assistant
      content: |-
        Lord Ashby replies in four words, NOT INTERESTED IN PAPER, and withdraws. But the Cairo medical school has heard the news, and offers to pay for three more seasons, provided that the scrolls stay in Egypt. You agree at once. Yusuf is learning to use the cameras.

        Mahmoud studies the title page for a long time. "You have spelled it wrong," he says. "But leave it until I have shown my wife."
  reply: |-
    With six days left before Lord Ashby cuts off the money, Dr. Pell's diggers stop work, blaming a curse for a run of fainting fits. The real cause is foul air. <<a>> <<b>> The tomb behind it was stripped in antiquity, except for thirty-one jars of papyrus.

    That night Crane, the photographer, makes off with one of them. <<c>> <<d>> The scrolls turn out to be medical writings, and Pell credits Mahmoud as co-author of the report.

    <<e>> The foreman's son takes up photography, and Mahmoud, though his name is misspelled, wants to show the title page to his wife.
  passages:
    a:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            Mahmoud, the foreman, has it cleared with a borrowed bellows and a length of hotel hose.
          faulty: |-
            Mahmoud, the foreman, who lost a brother to bad air, has it cleared with bellows and a hose.
    b:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            After a look at the ceiling, they break through the wall at the end using hand tools.
          faulty: |-
            After a look at the ceiling, they break through the wall at the end using the dynamite.
    c:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            He is caught at dawn, when his donkey carries him to the house where the pair are waiting.
          faulty: |-
            He is caught at dawn, when his donkey carries him to the station where the pair are waiting.
    d:
      rubric: summary_faithfulness
      twins:
        - fault: invented
          sound: |-
            The thief, who had a buyer in Luxor, is sacked and made to leave his cameras behind.
          faulty: |-
            The thief, who had an opium habit to feed, is sacked and made to leave his cameras.
    e:
      rubric: summary_faithfulness
      twins:
        - fault: contradicted
          sound: |-
            Three further seasons will be funded by a Cairo medical school, so long as the find remains in the country.
          faulty: |-
            Three further seasons will be funded by a delighted Lord Ashby, so long as the find remains in the country.
