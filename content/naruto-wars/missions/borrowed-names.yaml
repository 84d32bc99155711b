# yaml-language-server: $schema=../../../schemas/naruto-wars.mission.json
kind: mission
version: 1
ruleset: naruto-wars
id: borrowed-names
name: Borrowed Names
description: A salt town hires you to catch four thieves. You have never been there, and everybody knows your names.

briefing:
  text: |-
    Four thieves have taken the year's salt tax from Ushio Landing. If it is not found by morning, every household pays again.

    Okabe, the tax clerk, has asked for your team by name. His letter says: "Come on the night of the spring tide. Speak to nobody. Give your names at the west gate, and you will be brought to me."
  notes: |-
    THE TRUTH. Okabe stole the tax. He paid four actors to swagger round town under the heroes' names, then hired the real team so that there would be someone to hang. The silver leaves by barge tonight.

    THE EVENING. Four scenes, about three hours: the gate, the playhouse, the wharf, the court. Read each one's notes under Scenes, and press "Bring the party in" to begin it.

    THE TIDE. Step the counter "The tide" up for each delay, three at most, and say: "The tide is higher." In the fight at the wharf it steps by itself as each round ends, and at 6 the barge leaves. A failed roll costs time and never stops the story.

    CHECKS. "Climb 15" means: press "Call for a roll", pick Climb and the heroes, and type 15 as the target number. For a check "toward" someone, pick them too, so that reputation counts. Players never see the number. They see their die, then choose whether to spend an action point. Six points each must last the night.

    OTHER NUMBERS. With two players, give each two ninja, or run the spare ones yourself. For a fifth and sixth, add Okuma and Hisae from the compendium, and a bruiser for each.

characters:
  daigo: { from: daigo }
  sayo: { from: sayo }
  renzo: { from: renzo }
  fumie: { from: fumie }

enemies:
  actor:
    name: Actor
    face: performer
    side: troupe
    hp: 5
    abilities: { dex: 12, int: 12, cha: 14 }
    skills: { bluff: 4, perform: 6 }
    weapons: { stage-sword: { name: Stage sword, damage: 1 } }
  okabe:
    name: Okabe
    face: man scholar old tall-cap moustache smirk
    notes: The tax clerk. Thirty years of counting other people's silver. He never fights.
    level: 2
    hp: 7
    abilities: { str: 8, int: 15, cha: 13 }
    skills: { bluff: 5, forgery: 6 }

scenes:
  gate:
    name: The west gate
    description: >-
      Dusk, and a wind that tastes of salt. The road ends at a plank bridge and a shut gate, with more spears in front
      of it than a town this size should own. Four fresh posters flap on the notice board. The faces are strangers.
      The names are yours.
    notes: |-
      FIRST. Call for Spot 12 from everyone, and reveal "The poster". A success notices that its seal is the one on Okabe's letter. Then ask how they get in.

      THE GATE. Sergeant Iwa lent the false Daigo a month's pay, wants it back, and knows that ninja can change their faces. For whoever speaks, make a Reputation check: observer Iwa, opinion Bad, fame Far and wide. Then Bluff 14 (false names) or Diplomacy 16 (the truth), toward Iwa. The table takes off 4 if she knew them. If the truth works, she lets them in, and will come to the wharf when called. Tap the gate to open it.

      THE WALL. By the leaning pine, out of the lantern light: Climb 12, then Hide 13, from everyone. They are in if half succeed at each. Drag their tokens over.

      THE DRAIN. Swim 10 from everyone, and Disable Device 18 from one for the grate. The dog beyond it wants fish, or Handle Animal 10.

      IF THEY FAIL, or give themselves up, they spend an hour in the guardroom (one delay). Then the false Daigo is heard singing in the street while the real one sits in irons, and Iwa unlocks the door. Fighting the watch is one delay, and fails "Spill no town blood".

      ONWARD. Okabe's office is swept bare. Anyone in the street can say that the thieves always walked home toward the shut playhouse. Mark "Get into Ushio Landing" done.
    fog: true
    map:
      width: 22
      height: 16
      ground: grass
      entrance: [3, 8]
      walls: [[12, 0, 12, 16]]
      rooms:
        - { rect: [12, 2, 5, 4], look: wood, name: Guardroom }
        - { rect: [18, 11, 4, 4], look: tatami, name: Tax office }
      doors:
        - { id: west-gate, from: [12, 7], to: [12, 10], locked: true }
        - { id: grate, from: [12, 13], to: [12, 14], locked: true }
        - { id: guardroom-door, from: [14, 6], to: [15, 6] }
        - { id: office-door, from: [19, 11], to: [20, 11] }
      features:
        - { kind: floor, rect: [0, 7, 8, 3], look: earth }
        - { kind: floor, rect: [3, 5, 4, 2], look: earth }
        - { kind: floor, rect: [12, 0, 10, 16], look: earth }
        - { kind: floor, rect: [10, 6, 2, 5], look: stone }
        - { kind: floor, rect: [12, 7, 10, 3], look: stone }
        - { kind: floor, rect: [7.6, 7, 2.8, 3], look: wood }
        - { kind: floor, rect: [18, 0, 4, 3], look: roof }
        - { kind: floor, rect: [19, 3, 3, 3], look: roof }
        - { kind: water, rect: [8, 0, 2, 6.9] }
        - { kind: water, rect: [8, 10.1, 2, 5.9] }
        - { kind: water, rect: [7, 12, 1, 4] }
        - { kind: water, rect: [10, 13, 6, 1] }
        - { kind: water, rect: [15, 13, 2, 2] }
        - { kind: solid, rect: [0, 0, 3, 3], look: tree }
        - { kind: solid, rect: [3, 1, 2, 2], look: tree }
        - { kind: solid, rect: [0, 4, 2, 2], look: tree }
        - { kind: solid, rect: [10, 0, 2, 2], look: tree }
        - { kind: solid, rect: [0, 13, 3, 3], look: tree }
        - { kind: solid, rect: [3, 14, 2, 2], look: tree }
        - { kind: solid, rect: [6, 0, 2, 1], look: bamboo }
        - { kind: solid, rect: [6, 14, 1, 2], look: bamboo }
        - { kind: solid, rect: [0, 11, 1, 1], look: rock }
        - { kind: solid, rect: [1, 11, 1, 1], look: bush }
        - { kind: solid, rect: [4, 5, 2, 1], look: table }
        - { kind: solid, rect: [11, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [11, 10, 1, 1], look: lantern }
        - { kind: solid, rect: [18, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 3, 1, 2], look: bed }
        - { kind: solid, rect: [15, 3, 2, 1], look: table }
        - { kind: solid, rect: [13, 15, 2, 1], look: barrel }
        - { kind: solid, rect: [16, 0, 2, 1], look: crate }
        - { kind: solid, rect: [16, 11, 1, 1], look: well }
        - { kind: solid, rect: [19, 13, 2, 1], look: table }
        - { kind: label, at: [5, 4.6], text: Notice board }
        - { kind: label, at: [10.6, 2.5], text: Leaning pine }
        - { kind: label, at: [11, 14.5], text: Drain }
        - { kind: label, at: [19.6, 8.5], text: To the playhouse }
    cast:
      iwa: { from: watch-sergeant, name: Iwa, side: watch, at: [9, 8] }
      north-watch: { from: watchman, side: watch, at: [11, 7] }
      south-watch: { from: watchman, side: watch, at: [11, 9] }
      dog: { from: yard-dog, side: watch, at: [14, 12] }

  playhouse:
    name: The playhouse
    description: >-
      The sign says closed for repairs, but the lamps are lit. On the stage four people are packing a trunk, and they
      are dressed as you. The big one has your walk exactly. An old woman in a wig looks up and says, through a mouthful
      of pins, "No refunds."
    notes: |-
      WHO THEY ARE. Madam Tsuru and her company were paid to "advertise a play" about the heroes. They learnt of the theft from the posters. She wants all four out of town alive. Bunta, who plays Daigo, wants to know if he got it right. Let each player meet their double.

      REPUTATION. Tsuru has studied them for a month. Make a Reputation check for each hero who speaks: observer Tsuru, opinion Good, fame Far and wide, In the same circle. She greets those she knows with their best exploit: ask the player what it was.

      TALKING. She says that they are only rehearsing; Sense Motive 13 sees her watch the back wall. The team needs two successes before two failures, toward Tsuru, each by a different hero: Diplomacy 17, Bluff 17, Perform 14, or Intimidate 13. A promise to keep the actors out of it counts as one success.

      SEARCHING. Search 16 in the dressing room finds the secret door, and the contract behind it.

      THE TWIST. When she gives in, or they find the contract, reveal "The contract" and "The tide table", and the objectives "Stop the barge" and "Keep the actors from the rope". After two failures the actors bolt by the stage door. Catching Bunta is one delay, and he tells it all.

      THE CHOICE. Unless she was threatened, Tsuru offers one favour. Either her company plays the heroes once more, as decoys (remove both bruisers from the wharf, but the actors are arrested), or she stays hidden and testifies at dawn. Fetching Iwa, or a Rest for chakra, is one delay each.
    fog: true
    map:
      width: 20
      height: 14
      ground: earth
      entrance: [8, 7]
      rooms:
        - { rect: [2, 1, 11, 11], look: stone }
        - { rect: [13, 1, 5, 6], look: tatami, name: Dressing room }
        - { rect: [13, 7, 3, 3], look: stone, name: Prop store }
      doors:
        - { id: house-door, from: [7, 12], to: [9, 12], open: true }
        - { id: wings-door, from: [13, 3], to: [13, 4], open: true }
        - { id: stage-door, from: [18, 4], to: [18, 5] }
        - { id: false-panel, from: [14, 7], to: [15, 7], secret: true }
      features:
        - { kind: floor, rect: [2, 1, 11, 4], look: wood }
        - { kind: floor, rect: [2, 6, 2, 4], look: tatami }
        - { kind: floor, rect: [5, 6, 8, 4], look: tatami }
        - { kind: floor, rect: [4, 5, 1, 6], look: wood }
        - { kind: floor, rect: [7, 5, 2, 1], look: stairs }
        - { kind: floor, rect: [6, 12, 4, 2], look: stone }
        - { kind: mark, points: [2.5, 1.2, 3, 1.5, 3.5, 1.6, 4, 1.5, 4.5, 1.2, 5, 1.5, 5.5, 1.6, 6, 1.5, 6.5, 1.2, 7, 1.5, 7.5, 1.6, 8, 1.5, 8.5, 1.2, 9, 1.5, 9.5, 1.6, 10, 1.5, 10.5, 1.2, 11, 1.5, 11.5, 1.6, 12, 1.5, 12.5, 1.2], colour: red }
        - { kind: solid, rect: [2, 4, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 4, 1, 1], look: pillar }
        - { kind: solid, rect: [2, 10, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 10, 1, 1], look: pillar }
        - { kind: solid, rect: [2, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [6, 12, 1, 1], look: lantern }
        - { kind: solid, rect: [9, 12, 1, 1], look: lantern }
        - { kind: solid, rect: [3, 2, 1, 1], look: bush }
        - { kind: solid, rect: [7, 2, 1, 1], look: crate }
        - { kind: solid, rect: [15, 2, 2, 1], look: table }
        - { kind: solid, rect: [16, 6, 2, 1], look: bed }
        - { kind: solid, rect: [13, 9, 2, 1], look: crate }
        - { kind: solid, rect: [15, 9, 1, 1], look: barrel }
        - { kind: solid, rect: [16, 10, 3, 3], look: tree }
        - { kind: solid, rect: [13, 10, 2, 1], look: barrel }
        - { kind: solid, rect: [0, 1, 1, 9], look: bamboo }
        - { kind: label, at: [10.5, 2.3], text: Stage }
        - { kind: label, at: [14.5, 8.5], text: The contract, gmOnly: true }
    cast:
      tsuru:
        from: actor
        name: Madam Tsuru
        face: woman performer old bun black-hair flower red-lips moss
        notes: Plays Fumie. Has buried two husbands and a theatre, and will not lose the company.
        level: 3
        hp: 10
        abilities: { int: 14, wis: 13, cha: 16 }
        at: [8, 4]
      bunta: { from: actor, name: Bunta, face: man performer round spiky black-hair headband worried-brows vest vermilion snow-trim, notes: Plays Daigo. Faints at blood., at: [6, 3] }
      kiku: { from: actor, name: Kiku, face: woman performer young ponytail blue-hair grin scarf charcoal teal-trim, notes: Plays Sayo. Cannot stop talking., at: [10, 3] }
      jiro: { from: actor, name: Jiro, face: man performer slim swept red-hair no-beard sleepy-eyes frown cloak indigo ochre-trim, notes: Plays Renzo. Thinks the part is overwritten., at: [5, 2] }

  wharf:
    name: The salt wharf
    description: >-
      The tide is nearly at the planks. A thing of fired clay is carrying salt barrels onto a barge, and the barge sits
      far too low for salt. A small man with a ledger ticks off each one. He sees you and shuts the book. "You were
      told," he says, "to give your names at the gate." A woman at the gangplank loosens her sword, and a bow creaks on the roof.
    notes: |-
      BEFORE BLOWS. Call for Spot 15 from everyone. A success sees that the porter follows a tally stick in Okabe's belt, and that the rudder is held by one pin. Make a Reputation check for whoever leads: observer Yura, opinion Good, fame Far and wide. Then press "Start combat", and say how many rounds they have: one for each empty pip of "The tide".

      THE FOES. Yura opens with Undertow where it catches two heroes, then holds the gangplank with her sword. The bruisers charge. The porter hits whoever is nearest; it has no mind and no Constitution, so Dead Arm does nothing to it. Okabe only cowers. Nobody strikes the fallen. Remove a foe who drops, or the table will roll for them every round.

      OTHER WAYS TO WIN, each an attack action:
      - Snatch the porter's tally stick from Okabe: Sleight of Hand 12, next to him. It then obeys that hero.
      - Jam the rudder at the stern: Disable Device 15 or Strength 16. The barge cannot leave.
      - Show Yura the contract, whose last line cheats her too: Diplomacy 20 toward her, or 15 once she is below half her hit points. She walks off, and the hired men with her.
      Crossing water takes Balance 12, or the move ends there. If Iwa was fetched, her whistle sounds in round 3 and the archer runs.

      IF THE BARGE LEAVES, or the team falls, the silver is gone and the watch finds them on the wharf. Okabe is put ashore by his own crew, and comes to court to accuse them. Either way the town doctor brings the fallen back to 1 hit point (Health), and you go on to the court. If they take him or the barge, reveal "Okabe's ledger".
    map:
      width: 22
      height: 15
      ground: stone
      entrance: [4, 7]
      features:
        - { kind: floor, rect: [0, 6, 9, 3], look: earth }
        - { kind: floor, rect: [0, 0, 5, 4], look: roof }
        - { kind: floor, rect: [5, 0, 4, 3], look: roof }
        - { kind: floor, rect: [0, 11, 6, 4], look: sand }
        - { kind: floor, rect: [10, 0, 3, 15], look: wood }
        - { kind: floor, rect: [13, 7, 2, 1], look: stairs }
        - { kind: floor, rect: [15, 2, 5, 11], look: wood }
        - { kind: floor, rect: [15, 2, 5, 1], look: stairs }
        - { kind: floor, rect: [16, 10, 3, 2], look: roof }
        - { kind: water, rect: [13, 0, 2, 7] }
        - { kind: water, rect: [13, 8, 2, 7] }
        - { kind: water, rect: [20, 0, 2, 15] }
        - { kind: water, rect: [15, 0, 5, 2] }
        - { kind: water, rect: [15, 13, 5, 2] }
        - { kind: mark, points: [15.05, 6.9, 15.05, 2.05, 19.95, 2.05, 19.95, 12.95, 15.05, 12.95, 15.05, 8.1] }
        - { kind: mark, points: [12.5, 3.5, 13.6, 4.3, 14.5, 4.6, 15.05, 4.6] }
        - { kind: mark, points: [12.5, 11.5, 13.5, 12.1, 14.4, 12.4, 15.05, 12.4] }
        - { kind: mark, points: [17.5, 12.4, 17.5, 13.3, 17.25, 14.1, 17.75, 14.1, 17.5, 13.3] }
        - { kind: solid, rect: [12, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 11, 1, 1], look: pillar }
        - { kind: solid, rect: [17, 5, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 9, 1, 1], look: lantern }
        - { kind: solid, rect: [0, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [19, 5, 1, 4], look: barrel }
        - { kind: solid, rect: [16, 4, 1, 1], look: barrel }
        - { kind: solid, rect: [10, 0, 2, 2], look: barrel }
        - { kind: solid, rect: [6, 10, 2, 1], look: crate }
        - { kind: solid, rect: [7, 11, 1, 1], look: crate }
        - { kind: solid, rect: [3, 4, 2, 1], look: crate }
        - { kind: solid, rect: [9, 13, 3, 1], look: barrel }
        - { kind: label, at: [2.5, 2], text: Salt store }
        - { kind: label, at: [3, 13], text: Drying pans }
        - { kind: label, at: [17.5, 3.6], text: Barge }
        - { kind: label, at: [18.8, 13.8], text: Rudder }
    cast:
      yura: { from: renegade, name: Yura, at: [12, 7] }
      okabe: { from: okabe, at: [16, 7], bystander: true }
      porter: { from: clay-porter, at: [11, 10] }
      north-bruiser: { from: bruiser, at: [9, 5] }
      south-bruiser: { from: bruiser, at: [9, 9] }
      archer: { from: hired-archer, at: [7, 2] }

  court:
    name: The court at dawn
    description: >-
      You kneel on raked white sand, with half the town behind the rope. Magistrate Hori has not slept. She lays the
      four posters in a row, looks from them to you, and says, "Somebody with these names is going to be sentenced
      before breakfast. Tell me who."
    notes: |-
      Hori wants the silver, and failing that a culprit. Okabe swears that he caught the team loading the barge. If he is dead, remove him: his deputy says it instead. Let the players choose who speaks. Make a Reputation check for them: observer Hori, fame Far and wide, opinion Good if the silver is back and Bad if not.

      THE PLEA. One roll toward Hori: Diplomacy 24, or Bluff 24 for a story that leaves the actors out. Take 3 off the number for each of: the silver, the ledger, the contract, Tsuru's testimony, Iwa's good word. Add 4 if a watchman was hurt. This is the roll to have kept an action point for.

      THE CATCH. The contract and the testimony clear the heroes by naming the actors. If either was used, or the actors were arrested, they hang with Okabe unless someone speaks for them: Diplomacy 15, or no roll if the team gives up its fee.

      SUCCESS. Okabe is led away. Settle the objectives, and under Rewards give "A night's lessons" and "Your own names back". If the actors live, give "A gift from the company".

      FAILURE. Hori gives them until the next spring tide to bring her the silver, or Yura, and the posters stay up. Give "A night's lessons" alone. That is your next mission.
    map:
      width: 15
      height: 12
      ground: grass
      entrance: [7, 7]
      walls: [[1, 4, 1, 11], [14, 4, 14, 11], [1, 11, 14, 11], [1, 4, 3, 4], [12, 4, 14, 4], [3, 1, 3, 4], [12, 1, 12, 4], [3, 1, 12, 1]]
      doors: [{ id: court-gate, from: [6, 11], to: [9, 11], open: true }]
      features:
        - { kind: floor, rect: [1, 4, 13, 7], look: sand }
        - { kind: floor, rect: [3, 1, 9, 2], look: tatami }
        - { kind: floor, rect: [3, 3, 9, 1], look: wood }
        - { kind: floor, rect: [6, 4, 3, 1], look: stairs }
        - { kind: floor, rect: [1, 10, 13, 1], look: stone }
        - { kind: floor, rect: [6, 11, 3, 1], look: stone }
        - { kind: mark, points: [1.1, 9.5, 1.9, 9.74, 2.7, 9.82, 3.5, 9.74, 4.3, 9.5, 5.1, 9.74, 5.9, 9.82, 6.7, 9.74, 7.5, 9.5, 8.3, 9.74, 9.1, 9.82, 9.9, 9.74, 10.7, 9.5, 11.5, 9.74, 12.3, 9.82, 13.1, 9.74, 13.9, 9.5], colour: red }
        - { kind: solid, rect: [3, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [11, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [9, 2, 2, 1], look: table }
        - { kind: solid, rect: [2, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 5, 1, 1], look: lantern }
        - { kind: solid, rect: [0.5, 1, 2, 2], look: tree }
        - { kind: solid, rect: [12.5, 1, 2, 2], look: tree }
    cast:
      hori:
        name: Hori
        face: woman noble old sleepy-eyes charcoal
        notes: The magistrate. Fair, tired, and answerable for the silver herself.
        side: watch
        level: 5
        hp: 18
        abilities: { int: 16, wis: 15, cha: 13 }
        skills: { sense-motive: 8 }
        at: [7, 2]
      accuser: { from: okabe, at: [10, 7] }
      west-bailiff: { from: watchman, name: Bailiff, side: watch, at: [4, 5] }
      east-bailiff: { from: watchman, name: Usher, side: watch, at: [10, 5] }

handouts:
  poster:
    title: The poster
    scene: gate
    text: |-
      WANTED, for the theft of the salt tax:
      DAIGO, large, sings. SAYO, small, never stops talking. RENZO, modest. FUMIE, about seventy.

      Also for eleven unpaid suppers and a goat. They will return on the night of the spring tide. Do not listen to their story.

      Sealed at the Tax Office.
    notes: Whoever wrote this knew when they would come. Let the players notice.
  contract:
    title: The contract
    scene: playhouse
    text: |-
      The company will appear about the town for nine days as the four ninja described overleaf, giving their names loudly and paying for nothing. On the ninth night it will be seen near the Tax Office with a heavy trunk.

      Forty silver, payable the morning after the spring tide, when all hired persons, players and escort alike, may apply at my office.

      Okabe
    notes: His office is empty, and he will be at sea by then. He means to pay nobody.
  tide-table:
    title: The tide table
    scene: playhouse
    text: |-
      Pencilled on the back of a playbill, in Tsuru's hand:

      "Followed O. He has hired a barge, a swordswoman and sixty salt barrels. Nobody guards salt. It can cross the bar only at high water, tonight, at the third bell."
  ledger:
    title: Okabe's ledger
    scene: wharf
    text: |-
      Barrels, 60, of which salt, 48.
      Barge, paid.
      Actors, 40 silver. Not to be paid.
      Escort, 200 silver. Not to be paid.
      Ninja, 4, genuine. Rope at the town's expense.

counters:
  tide:
    title: The tide
    notes: Step it up for each delay, three at most. At 6 the barge leaves.
    limit: 6
    revealed: true
    eachRound: true
    scene: wharf

objectives:
  get-in: { title: Get into Ushio Landing, scene: gate }
  thieves: { title: Find the four thieves, scene: playhouse }
  no-blood: { title: Spill no town blood, text: The watch are only doing their job. }
  barge: { title: Stop the barge, text: The silver leaves at high water., scene: wharf, revealed: false }
  actors: { title: Keep the actors from the rope, scene: court, revealed: false }
  names: { title: Clear your names, scene: court }

rewards:
  level:
    title: A night's lessons
    text: You gain a level.
    scene: court
    prize: { commands: [{ type: level-up }] }
  good-name:
    title: Your own names back
    text: The posters come down. By winter the story has reached three provinces.
    scene: court
    prize: { add: { reputation: 1 } }
  gift:
    title: A gift from the company
    text: A box of stage paint, and free seats for life at a play about you.
    scene: court
    prize: { take: { gear: [paint-box] } }
