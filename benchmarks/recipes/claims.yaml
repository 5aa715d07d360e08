# Short sources with claims about them. Model-written and model-labelled, for fitting only.
ferry:
  source: |
    Pia: Is the ferry running tonight?
    Dov: Cancelled, the wind's too strong. First one is at six tomorrow.
    Pia: Then I'll sleep at my aunt's. Can you feed the cat?
    Dov: Sure. Key still under the pot?
    Pia: No, I left it with Mrs Okafor next door.
  supported:
    - Pia will stay at her aunt's because the ferry is cancelled.
    - Dov agrees to look after the cat, and the key is with a neighbour.
    - Bad weather keeps Pia from getting home tonight.
  unsupported:
    - Dov will sleep at his aunt's and Pia will feed the cat.
    - Pia left the key under the pot for Dov.
    - Pia will take the ferry at six tonight.
rehearsal:
  source: |
    Jun: Who has the spare amp?
    Marta: Me, but my car's at the garage until Thursday.
    Olly: I can pick you up at five. We still need a drummer for Saturday.
    Jun: My cousin said maybe. I'll ring him after work.
    Marta: Tell him we pay in pizza.
  supported:
    - Olly will give Marta a lift at five, as her car is at the garage.
    - The band has no drummer for Saturday yet.
    - Jun is going to call his cousin.
  unsupported:
    - Jun's cousin will play the drums on Saturday.
    - Marta will pick Olly up at five with the spare amp.
    - Olly will ring his cousin after work.
vault:
  source: |
    Kestrel: The guard changes at two. I'll take the roof, you take the drain.
    Bram: Why do I always get the drain?
    Kestrel: Because you fit. If the bell rings, leave the ledger and run.
    Bram: And the duke?
    Kestrel: At the opera till midnight, then at cards. He won't be home before dawn.
  supported:
    - Kestrel and Bram plan a break-in while the duke is out.
    - Bram complains about having to go through the drain.
    - Kestrel tells Bram to run if the bell rings.
  unsupported:
    - Bram will go over the roof and Kestrel through the drain.
    - The duke will come home at midnight.
    - Kestrel and Bram have stolen the ledger from the duke.
landlord:
  source: |
    Noor: The boiler's dead again.
    Felix: Did you tell the landlord?
    Noor: Twice. He says a plumber can come Monday.
    Felix: That's four days! Come and shower at mine.
    Noor: Thanks, but I'll use the gym. Could I borrow your heater though?
    Felix: I'll drop it round tonight.
  supported:
    - Noor's boiler is broken and a plumber can come on Monday.
    - Felix will bring Noor a heater tonight.
    - Noor turns down Felix's offer of a shower.
  unsupported:
    - Noor will shower at Felix's place until Monday.
    - Felix has told the landlord twice about the boiler.
    - Noor will lend Felix a heater and go to the gym.
airlock:
  source: |
    Captain Rhee: Report.
    Ilo: Two dead in the cargo bay, both shot. The prisoner's gone and so is shuttle three.
    Captain Rhee: Who opened the cell?
    Ilo: The log says Doctor Vance, but she was in surgery with me all night.
    Captain Rhee: Then someone has her code. Lock down the ship.
  supported:
    - The prisoner has escaped and two people have been killed.
    - The captain orders a lockdown.
    - Ilo says that Doctor Vance was in surgery all night.
  unsupported:
    - Doctor Vance freed the prisoner and fled in a shuttle.
    - Three people were shot dead in the cargo bay.
    - Ilo orders Captain Rhee to lock down the ship.
wedding:
  source: |
    Tess: Did you book the hall?
    Ravi: They only had the 14th, so I took it. 600 for the day.
    Tess: My brother can't do the 14th, he's in Lisbon.
    Ravi: I can ask about a swap but the deposit's paid.
    Tess: Leave it. He can watch on video.
  supported:
    - Ravi has booked the hall for the 14th and paid a deposit.
    - Tess's brother will be abroad on the day.
    - They decide to keep the date.
  unsupported:
    - Ravi will change the date so that Tess's brother can come.
    - Tess booked the hall for 600.
    - Ravi's brother is in Lisbon on the 14th.
mill:
  source: >-
    The miller's daughter found the stranger asleep in the loft, with a crossbow bolt in his thigh. She drew it
    out with tongs and hid him for nine days, telling her father that rats were taking the bread. On the tenth
    day soldiers searched the mill. They found only a bloody blanket, for he had left by the weir the night
    before, and had taken her father's boat.
  supported:
    - A young woman secretly nurses a wounded man.
    - The stranger escapes in the miller's boat before the soldiers come.
    - She lies to her father about the missing bread.
  unsupported:
    - The miller hid the stranger from the soldiers for nine days.
    - The daughter runs away with the stranger by the weir.
    - The stranger, a deserter from the king's army, was hidden in the loft.
bridge:
  source: >-
    The footbridge at Harrow Lock will close for eleven weeks from March while its deck is replaced, the town
    council said on Tuesday. Engineers found rot in a third of the planks during an inspection last autumn. A
    free bus will run every half hour. Shopkeepers on the south bank said they feared losing the spring trade,
    and have asked for the work to be put off until October. The council has refused.
  supported:
    - A footbridge is to shut for nearly three months for repairs.
    - Engineers found rot in a third of the planks.
    - Traders wanted the work delayed, but the council said no.
  unsupported:
    - The footbridge at Harrow Lock will close for eleven weeks from October.
    - A footbridge is to close for repairs costing two million pounds.
    - Shopkeepers on the south bank found rot in a third of the planks.
keeper:
  source: >-
    Veteran goalkeeper Anders Moe saved two penalties as Fjellby beat Strand in a shoot-out to reach the cup
    final for the first time. The match had ended 1-1 after extra time. Moe, 38, had said in January that he
    would retire at the end of the season. Strand's manager blamed the frozen pitch and said that his captain,
    who limped off at half time, would have a scan on Monday.
  supported:
    - Fjellby reached their first cup final by winning on penalties.
    - Moe plans to retire at the end of the season.
    - Strand's captain was injured during the match.
  unsupported:
    - Anders Moe, who limped off at half time, will have a scan on Monday.
    - Fjellby won the cup final after a shoot-out against Strand.
    - Former Norway goalkeeper Anders Moe saved two penalties in front of a record crowd.
letters:
  source: >-
    I never opened my mother's letters. They came every month from the prison and I put them in a biscuit tin.
    When the chaplain rang to say she had died, I drove to the coast meaning to throw the tin in the sea, but
    the tide was out, and I sat in the car and read all forty. She never once said sorry. Mostly she wrote
    about a pigeon.
  supported:
    - The narrator reads the letters only after their mother's death.
    - The narrator's mother wrote every month from prison.
    - The letters hold no apology.
  unsupported:
    - The narrator throws the tin of letters into the sea.
    - The narrator's mother, jailed for murder, wrote forty letters.
    - After reading the letters the narrator forgives their mother.
clinic:
  source: >-
    A village clinic that was due to shut in June has been saved after residents raised 80,000 in six weeks.
    The money will pay a nurse for two years, though a doctor will now visit only on Fridays. The health board
    said that it welcomed the gift but could not promise to fund the clinic afterwards. The nearest hospital
    is fifty minutes away by road.
  supported:
    - Residents have raised enough money to keep a village clinic open.
    - A doctor will visit the clinic once a week.
    - The clinic's funding after two years is uncertain.
  unsupported:
    - The health board raised 80,000 in six weeks to pay a nurse.
    - The money will pay a doctor for two years.
    - A clinic in the Scottish Highlands has been saved after a year-long campaign.
duel:
  source: >-
    Sir Aldous chose pistols, knowing that the poet had never held one. They met behind the tannery at dawn.
    The poet fired first and killed a goose. Sir Aldous took careful aim, then noticed his own wife watching
    from the poet's carriage, lowered his arm, and walked home alone. He sold the house within the month.
  supported:
    - Sir Aldous does not shoot after he sees his wife in his rival's carriage.
    - The poet's shot hits a bird.
    - The two men meet for a duel at dawn.
  unsupported:
    - Sir Aldous fired first and missed.
    - The poet chose pistols for the duel behind the tannery.
    - Sir Aldous walks home with his wife and sells the house.
# Summaries are often cut from their source's own words, and often wrong by one detail that is merely likely.
footbridge:
  source: >-
    The old footbridge at Harlow Weir will close for repairs on Monday, the council has said. Engineers found rot in
    four of its eleven beams during a routine inspection last month. The work is expected to take six weeks and cost
    about ninety thousand pounds. Shop owners on the east bank fear they will lose the summer trade, and have asked for
    a ferry. Councillor Ida Brennan said a ferry was being considered but could not be promised.
  supported:
    - Shop owners on the east bank have asked for a ferry.
    - Councillor Ida Brennan said a ferry was being considered.
    - The work is expected to take six weeks.
    - The old footbridge at Harlow Weir will close for repairs on Monday.
    - Engineers found rot in four of its beams during an inspection.
    - The work is expected to cost about ninety thousand pounds.
    - Shop owners fear they will lose the summer trade.
    - A footbridge is to shut for six weeks after rot was found in its beams.
  unsupported:
    - The old footbridge will close for six weeks on Monday after a routine inspection by shop owners.
    - Engineers found rot in eleven beams during a routine inspection last month.
    - The work is expected to take six weeks and cost about ninety thousand pounds last month.
    - Shop owners on the east bank will lose the summer trade.
    - The council has said shop owners fear they will lose a ferry.
    - A rotten footbridge is to close over safety fears.
    - Harlow Weir will close for repairs on Monday, the council has said.
    - Engineers have asked for a ferry during a routine inspection.
    - A Victorian footbridge is to close for repairs after rot was found.
    - A footbridge in Essex is to shut for six weeks.
    - Traders have criticised the council for neglecting a rotten footbridge.
    - Councillor Ida Brennan said they will lose the summer trade.
striker:
  source: >-
    Dunmore Rovers have signed the striker Calum Reith from Port Ellis for an undisclosed fee. Reith, 24, scored
    nineteen goals last season but missed the play-offs with an ankle injury. "He gives us something different," said
    the manager, Ana Duarte. Rovers finished ninth and have already sold two forwards this summer. Reith could make his
    debut against Kilbride on Saturday.
  supported:
    - Reith, 24, missed the play-offs with an ankle injury.
    - Rovers finished ninth.
    - Dunmore Rovers have signed the striker for an undisclosed fee.
    - Dunmore Rovers have signed Calum Reith from Port Ellis.
    - Reith scored nineteen goals last season.
    - Rovers have already sold two forwards.
    - Reith could make his debut against Kilbride.
    - The 24-year-old striker has left Port Ellis to join Dunmore Rovers.
  unsupported:
    - Reith, 24, scored nineteen goals last season but missed the play-offs for Dunmore Rovers.
    - Reith will make his debut against Kilbride on Saturday.
    - Ana Duarte has signed Calum Reith and sold two forwards for an undisclosed fee.
    - Dunmore Rovers have signed the injured striker Calum Reith from Port Ellis.
    - Reith scored nineteen league goals for Port Ellis last season.
    - Dunmore Rovers have signed Calum Reith to replace two forwards sold this summer.
    - The manager said Rovers finished ninth.
    - Dunmore Rovers have signed Calum Reith on a three-year deal.
    - Ana Duarte, 24, missed the play-offs with an ankle injury.
    - Port Ellis's leading scorer Calum Reith has joined Dunmore Rovers.
    - Rovers have strengthened their promotion bid by signing a Scottish striker.
    - Reith finished ninth against Kilbride on Saturday.
lighthouse:
  source: >-
    Maren climbed the lighthouse at dusk and found the lamp cold. Her father's coat still hung on its peg, but the
    skiff was gone from the slip. She lit the lamp herself and kept it burning all night, feeding it with the kitchen
    oil when the can ran dry. At dawn a herring boat put in with her father aboard, wrapped in a sail and swearing. He
    had gone out after a drifting buoy and lost an oar.
  supported:
    - Her father's coat still hung on its peg.
    - The skiff was gone from the slip.
    - He had gone out after a drifting buoy.
    - Maren climbed the lighthouse and found the lamp cold.
    - She lit the lamp and kept it burning all night.
    - A herring boat put in at dawn with her father aboard.
    - Maren's father had lost an oar going after a buoy.
    - Maren tends the light while her father is missing.
  unsupported:
    - Maren kept the lamp burning all night so that her father could find his way.
    - Her father's coat hung on its peg at dawn.
    - A herring boat rescued her father and his skiff.
    - Maren worries all night about her missing father.
    - She lit the lamp herself with the kitchen oil.
    - Her father had gone out at dusk after a drifting buoy.
    - Maren's father is rescued after his skiff sinks in a storm.
    - The herring boat finds its way home thanks to Maren's lamp.
    - Her father kept it burning all night with the kitchen oil.
    - Maren, the keeper's only daughter, saves her father's life.
    - Her father thanks her for tending the light.
birthday:
  source: |
    Tess: are we getting Raf anything?
    Milo: he mentioned headphones
    Tess: too pricey lol. book?
    Ade: I could chip in 20
    Milo: same, then headphones are doable
    Tess: ok I'll look tomorrow after class, no promises
    Ade: party's still at his sister's?
    Milo: think so, will check
  supported:
    - Ade and Milo could each chip in 20 for Raf's present.
    - Tess will look tomorrow after class.
    - Milo says Raf mentioned headphones.
    - Milo will check if the party's still at his sister's.
  unsupported:
    - Tess, Milo and Ade will buy Raf headphones.
    - Raf asked Milo for headphones.
    - Raf's party is at his sister's.
    - Ade, Milo and Tess will each chip in 20.
    - Tess promises to look for headphones after class.
    - Tess will buy Raf headphones for his birthday tomorrow.
    - Milo and Tess will chip in 20 for a book.
    - Ade will check whether the party is at Milo's sister's.
    - The three friends are organising a party for Raf.
shift:
  source: |
    Gwen: can anyone cover my Sunday? kid's got a recital
    Paulo: morning or evening
    Gwen: evening, 4 to close
    Paulo: can do till 8, then I have a train
    Sunil: I'll take it from 8 if Dee ok's it
    Gwen: you're both angels, I'll ask her
  supported:
    - Gwen needs cover on Sunday evening because of her kid's recital.
    - Paulo can do till 8, then he has a train.
    - Sunil will take it from 8 if Dee ok's it.
    - Gwen will ask Dee.
  unsupported:
    - Paulo and Sunil will cover Gwen's shift on Sunday.
    - Sunil will take over from Paulo at 8.
    - Paulo has a train at 8.
    - Gwen asks Paulo to cover her Sunday.
    - Gwen's kid has a recital from 4.
    - Paulo will cover Gwen's Sunday evening shift.
    - Sunil will ask Dee to cover from 8.
    - Gwen's daughter is playing in a recital on Sunday.
    - Paulo and Sunil will swap shifts with Gwen.
otters:
  source: >-
    Otters have been seen on the River Lode for the first time in forty years. A volunteer's camera recorded a female
    and two cubs in March. The wildlife trust believes that cleaner water and the removal of a weir have brought back
    the fish they feed on. Anglers have welcomed the news cautiously, though one fish farm has put up a fence. The trust
    will not say exactly where the animals are living.
  supported:
    - A volunteer's camera recorded a female and two cubs.
    - Anglers have welcomed the news cautiously.
    - The trust will not say where the animals are living.
    - Otters have been seen on the River Lode for the first time in decades.
    - A camera recorded a female and two cubs.
    - The wildlife trust believes cleaner water has brought back the fish.
    - One fish farm has put up a fence.
  unsupported:
    - Otters have returned to the River Lode because of cleaner water and the removal of a weir.
    - The wildlife trust recorded a female and two cubs in March.
    - Anglers have welcomed the removal of a weir cautiously.
    - Otters are breeding on the River Lode for the first time.
    - One fish farm has put up a fence after losing fish to otters.
    - The trust's camera has seen otters for the first time in forty years.
    - Otters have been reintroduced to the River Lode after forty years.
    - A family of rare otters is thriving in a Cambridgeshire river.
    - Anglers have put up a fence where the animals are living.
    - Conservationists are celebrating the success of a project to save otters.
