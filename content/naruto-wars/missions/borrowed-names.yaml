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

    THE EVENING. Four scenes, about three hours: the gate, the playhouse, the wharf, the court. The triggers and talks do the book-keeping, the secret Reputation checks included, and each scene's notes say what they will do. When the players think of something better than a card has, close it, call for a roll, and fire the trigger that fits.

    THE TIDE steps up for each delay on the way, three at most. In the fight at the wharf it steps up each round, and at 8 the barge leaves. A failed roll costs time, and only the last plea can lose the mission.

    CHECKS. A card shows its target number, and a roll that you call for does not. Players see their die, then choose whether to spend an action point. Six points each must last the night.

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
    bystander: true
    temper: yields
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
      Nightfall, and a wind that tastes of salt. The road ends at a plank bridge and a shut gate, with more spears in front
      of it than a town this size should own. Four fresh posters flap on the notice board. The faces are strangers.
      The names are yours.
    notes: |-
      THE POSTER has the same seal as Okabe's letter. Then there are three ways in.

      THE GATE. Sergeant Iwa lent the false Daigo a month's pay, wants it back, and knows that ninja can change their faces. Those whose names she knows have Infamy, -4. The truth is Diplomacy 16, and makes her a friend for the night. False names are Bluff 14.

      THE WALL is 10 feet high, and dark by the leaning pine. Inside, a watchman walks the street with a lantern: Pass a round to move him.

      THE DRAIN has a grate (Disable Device 15 or Strength 17), and a dog beyond it.

      IF THEY FAIL, or a guard sees them, they can fight or spend an hour in the guardroom. Each is one delay, and a fight also fails "Spill no town blood". The scene ends at the east end of the street.
    light: night
    fog: true
    map:
      width: 22
      height: 16
      ground: grass
      entrance: [3, 8]
      lowWalls: [{ from: [12, 0], to: [12, 2], height: 10 }, { from: [12, 6], to: [12, 16], height: 10 }]
      lights: [{ at: [4, 6], radius: 3 }]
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
        - { kind: floor, rect: [18, 0, 4, 3], look: roof, height: 10 }
        - { kind: floor, rect: [19, 3, 3, 3], look: roof, height: 10 }
        - { kind: water, rect: [8, 0, 2, 6.9] }
        - { kind: water, rect: [8, 10.1, 2, 5.9] }
        - { kind: water, rect: [7, 12, 1, 4] }
        - { kind: water, rect: [10, 13, 6, 1] }
        - { kind: water, rect: [15, 13, 2, 2] }
        - { kind: solid, rect: [0, 0, 3, 3], look: tree }
        - { kind: solid, rect: [3, 1, 2, 2], look: tree }
        - { kind: solid, rect: [0, 4, 2, 2], look: tree }
        - { kind: solid, rect: [10, 2, 2, 2], look: tree }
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
        - { kind: solid, rect: [15, 0, 2, 1], look: crate }
        - { kind: solid, rect: [16, 11, 1, 1], look: well }
        - { kind: solid, rect: [19, 13, 2, 1], look: table }
        - { kind: label, at: [5, 4.6], text: Notice board }
        - { kind: label, at: [10.4, 4.5], text: Leaning pine }
        - { kind: label, at: [11, 14.5], text: Drain }
        - { kind: label, at: [19.6, 9.5], text: To the playhouse }
    cast:
      iwa: { from: watch-sergeant, name: Iwa, side: watch, at: [9, 8] }
      north-watch: { from: watchman, side: watch, at: [11, 7] }
      south-watch: { from: watchman, side: watch, at: [11, 9] }
      dog: { from: yard-dog, side: watch, at: [14, 12], facing: west }
      roundsman:
        { from: watchman, name: Roundsman, side: watch, at: [14, 8], facing: east, light: 2, patrol: [[20, 8], [14, 8]] }

  playhouse:
    name: The playhouse
    description: >-
      The sign says closed for repairs, but the lamps are lit. On the stage four people are packing a trunk, and they
      are dressed as you. The big one has your walk exactly. An old woman in a wig looks up and says, through a mouthful
      of pins, "No refunds."
    notes: |-
      WHO THEY ARE. Madam Tsuru and her company were paid to "advertise a play" about the heroes. They learnt of the theft from the posters. She wants all four out of town alive. Bunta, who plays Daigo, wants to know if he got it right. Let each player meet their double.

      TALKING. Tsuru has studied the team for a month, so most of them have Fame with her, +4. They need two successes before two failures, and a promise to protect the actors is one. Search 15 in the dressing room finds the contract without her.

      IF THEY FAIL twice, or start a fight, the actors bolt. Catching Bunta is one delay, and he tells it all.

      THE CHOICE. Unless she was threatened, Tsuru offers one favour. Either her company plays the heroes once more, which draws both bruisers off the wharf but gets the actors arrested, or she testifies at dawn. If Iwa is a friend, fetching her is one delay.
    light: dusk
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
      The moon is up, and the tide is nearly at the planks. A thing of fired clay is carrying salt barrels onto a barge, and the barge sits
      far too low for salt. A small man with a ledger ticks off each one. He sees you and shuts the book. "You were
      told," he says, "to give your names at the gate." A woman at the gangplank loosens her sword, and a bow creaks on the roof.
    notes: |-
      BEFORE BLOWS. The tide waits until the team calls out or comes near the planks, so they can take up places first. Spot 15 then shows them the porter's tally stick and the rudder pin.

      THE FOES. Yura opens with Undertow, then holds the gangplank. At half her hit points she gets her breath back and turns to Wet Rope, which damages Strength. The archer is on a roof 10 feet up. The porter has no mind and no Constitution, so Dead Arm does nothing to it. A deckhand joins in round 3, when Iwa's whistle, if she was fetched, sends the archer running.

      IT IS WON when Yura is beaten. These deeds each take an attack action:
      - Beside Okabe, snatch the tally stick (Sleight of Hand 12). The porter walks into the sea with a bruiser.
      - At the stern, jam the rudder (Disable Device 15 or Strength 16). The barge cannot leave.
      - Show Yura the contract, which cheats her too: Diplomacy 22, or 15 once she is below half. She walks off with the hired men.

      IF THE BARGE LEAVES, or the team falls, the silver is gone. Okabe is put ashore by his own crew, and comes to court to accuse them.
    light: dusk
    map:
      width: 22
      height: 15
      ground: stone
      entrance: [4, 7]
      features:
        - { kind: floor, rect: [0, 6, 9, 3], look: earth }
        - { kind: floor, rect: [0, 0, 5, 4], look: roof, height: 10 }
        - { kind: floor, rect: [5, 0, 4, 3], look: roof, height: 10 }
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
      Hori wants the silver, and failing that a culprit. Okabe swears that he caught the team loading the barge. Those whose names she knows have Fame if the silver is back, and Infamy if not.

      THE CASE gains a point for each of: the silver, the ledger, the contract, Tsuru's testimony and Iwa's good word. It loses one if the team fought the watch.

      THE PLEA is one roll of Diplomacy or Bluff: 22 with a case of 0 or 1, 17 with 2 or 3, and 12 with more. This is the roll to have kept an action point for. If it fails, Sense Motive 18 catches Okabe in a slip. If that fails too, the mission is lost: Hori gives them until the next spring tide to bring her the silver, or Yura. That is your next mission.

      THE CATCH. The contract and the testimony clear the heroes by naming the actors. If either was used, or the actors were arrested, they hang with Okabe unless someone speaks for them: Diplomacy 15, or no roll if the team gives up its fee.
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
        bystander: true
        level: 5
        hp: 18
        abilities: { int: 16, wis: 15, cha: 13 }
        skills: { sense-motive: 8 }
        at: [7, 2]
      accuser: { from: okabe, bystander: true, at: [10, 7] }
      west-bailiff: { from: watchman, name: Bailiff, side: watch, bystander: true, at: [4, 5] }
      east-bailiff: { from: watchman, name: Usher, side: watch, bystander: true, at: [10, 5] }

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
    text: It rises with every delay.
    notes: It also rises each round of the fight on the wharf. At 8 the barge leaves.
    limit: 8
    revealed: true
    eachRound: true
    scene: wharf
  trust: { title: Tsuru's trust, notes: With two she tells the truth., limit: 2, scene: playhouse }
  fright: { title: Tsuru's fright, notes: With two the company bolts., limit: 2, scene: playhouse }
  case: { title: Your case, text: "The stronger it is, the easier the plea.", limit: 5, scene: court }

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
    prize: { levels: 1 }
  good-name:
    title: Your own names back
    text: The posters come down. By winter the story has reached three provinces, and the town sends sixty ryo each.
    scene: court
    prize: { add: { reputation: 1, ryo: 60 } }
  gift:
    title: A gift from the company
    text: A box of stage paint, and free seats for life at a play about you.
    scene: court
    prize: { take: { gear: [paint-box] } }

triggers:
  # The west gate
  opening:
    scene: gate
    when: { type: enters }
    then:
      - type: tell
        tip: true
        text: Tap a cell to walk there. The wall is dark to the north, and there is a drain to the south.
  notice-board:
    scene: gate
    when: { type: reaches, place: [5, 0, 3, 16] }
    then: [{ type: reveal, note: poster }]
  give-your-names:
    scene: gate
    hint: Speak to the sergeant on the bridge, or slip round her.
    when: { type: chooses, label: Speak to the sergeant, place: [7, 7, 3, 3] }
    if: [{ type: fired, trigger: let-in, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: iwa }]
    repeats: true
  in-the-dark:
    scene: gate
    when: { type: reaches, place: [8, 0, 4, 5] }
    then:
      - type: tell
        tip: true
        text: In the dark nobody sees you from more than three cells. Sneak, then tap the far side of the wall to climb it. Keep out of the hatched cells.
  the-grate:
    scene: gate
    when: { type: chooses, label: Work on the grate, place: [11, 13] }
    if: [{ type: talked, talk: grate, not: true }]
    then: [{ type: talk, talk: grate }]
  caught:
    scene: gate
    when: { type: condition, who: [roundsman, dog], condition: alerted }
    if: [{ type: fight, not: true }, { type: fired, trigger: let-in, not: true }]
    then: [{ type: talk, talk: arrest }]
  town-blood:
    scene: gate
    when: { type: fight }
    then:
      - { type: settle, note: no-blood, outcome: failed }
      - { type: step, note: tide }
      - type: tell
        tip: true
        text: A turn is an attack and a move, or two moves. Jutsu cost chakra, and talents an action point. The watch give up when they are hurt.
  carried-in:
    scene: gate
    when: { type: beaten }
    then: [{ type: end-fight }, { type: rest }, { type: fire, trigger: guardroom }, { type: fire, trigger: into-town }]
  guardroom:
    scene: gate
    when: { type: talked, talk: arrest }
    then:
      - { type: talk, talk: in-irons }
      - { type: step, note: tide }
      - { type: fire, trigger: let-in }
    off: true
  iwa-believes:
    when: { type: talked, talk: iwa }
    then: [{ type: tell, text: Iwa will come if you send for her. }]
    off: true
  let-in:
    scene: gate
    when: { type: beaten, who: [iwa, north-watch, south-watch] }
    then:
      - { type: end-fight }
      - { type: change, who: { side: watch }, sheet: { bystander: true }, remove: [alerted, suspicious] }
      - { type: door, door: west-gate }
      - { type: tell, text: The gate is open. }
  into-town:
    scene: gate
    hint: Inside the wall, follow the street east.
    when: { type: reaches, place: [20, 6, 2, 5] }
    then:
      - { type: settle, note: get-in }
      - { type: tell, text: "Okabe's office has been swept bare. A noodle seller, not looking up, says that the thieves always walked home toward the old playhouse." }
      - { type: go, scene: playhouse }

  # The playhouse
  doubles:
    scene: playhouse
    when: { type: enters }
    then: [{ type: settle, note: thieves }]
  question-tsuru:
    name: Question Tsuru
    scene: playhouse
    hint: Get the truth out of the old woman, or search the dressing room.
    when: { type: chooses, label: Question the old woman }
    if: [{ type: revealed, note: contract, not: true }]
    then: [{ type: talk, talk: tsuru }]
    repeats: true
  search-the-room:
    scene: playhouse
    when: { type: chooses, label: Search the dressing room, place: [14, 2, 4, 4] }
    if: [{ type: revealed, note: contract, not: true }]
    then: [{ type: talk, talk: search }]
  threatened:
    when: { type: talked, talk: tsuru }
    then: [{ type: tell, text: She will not forget that. }]
    off: true
  she-gives-in:
    scene: playhouse
    when: { type: counter, note: trust }
    then: [{ type: close-talk }, { type: reveal, note: contract }]
  scuffle:
    scene: playhouse
    when: { type: fight }
    then: [{ type: end-fight }, { type: fire, trigger: they-bolt }]
  they-bolt:
    scene: playhouse
    when: { type: counter, note: fright }
    then:
      - { type: close-talk }
      - { type: talk, talk: the-chase }
      - { type: remove, who: [tsuru, kiku, jiro] }
      - { type: step, note: tide }
      - { type: reveal, note: contract }
  the-twist:
    when: { type: revealed, note: contract }
    then:
      - { type: reveal, note: tide-table }
      - { type: reveal, note: barge }
      - { type: reveal, note: actors }
      - { type: talk, talk: the-twist }
  one-favour:
    scene: playhouse
    when: { type: revealed, note: contract }
    if: [{ type: fired, trigger: they-bolt, not: true }, { type: fired, trigger: threatened, not: true }]
    then: [{ type: talk, talk: favour }]
  decoys:
    when: { type: talked, talk: favour }
    then: [{ type: remove, who: [north-bruiser, south-bruiser] }, { type: fire, trigger: actors-named }]
    off: true
  testimony:
    when: { type: talked, talk: favour }
    then: [{ type: tell, text: Tsuru will be at the court at dawn. }]
    off: true
  to-the-wharf:
    scene: playhouse
    hint: The barge sails at high water. Get to the wharf.
    when: { type: chooses, label: Run for the wharf }
    if: [{ type: revealed, note: contract }]
    then: [{ type: go, scene: wharf }]
  fetch-iwa:
    name: Fetch Iwa
    scene: playhouse
    when: { type: chooses, label: "Fetch Iwa on the way, as the tide rises" }
    if: [{ type: revealed, note: contract }, { type: fired, trigger: iwa-believes }]
    then: [{ type: step, note: tide }, { type: go, scene: wharf }]

  # The salt wharf
  call-out:
    scene: wharf
    hint: Take up your places, and then call on Okabe to stop.
    when: { type: chooses, label: Call on Okabe to stop }
    if: [{ type: fight, not: true }, { type: objective, note: barge, outcome: settled, not: true }]
    then: [{ type: talk, talk: okabe }]
    repeats: true
  too-near:
    scene: wharf
    when: { type: reaches, place: [9, 0, 13, 15] }
    if: [{ type: fired, trigger: blows, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: okabe }]
  blows:
    scene: wharf
    when: { type: fight }
    then:
      - { type: start-fight }
      - { type: ruling, ruling: fame, who: party, by: yura }
      - type: tell
        tip: true
        text: The tide rises each round, and the barge sails when it is full. Beat Yura, or hurt her and then show her the contract.
  tally-stick:
    scene: wharf
    when: { type: chooses, label: Snatch the tally stick, place: [16, 7] }
    if: [{ type: fight }, { type: beaten, who: porter, not: true }]
    then: [{ type: talk, talk: stick }]
    repeats: true
  the-rudder:
    scene: wharf
    when: { type: chooses, label: Jam the rudder, place: [17, 12] }
    if: [{ type: fight }, { type: fired, trigger: jammed, not: true }]
    then: [{ type: talk, talk: rudder }]
    repeats: true
  jammed:
    when: { type: talked, talk: rudder }
    then: [{ type: tell, text: The rudder drops off and floats away. Let the tide do what it likes. }]
    off: true
  a-better-offer:
    scene: wharf
    when: { type: chooses, label: Show Yura the contract }
    if: [{ type: fight }, { type: revealed, note: contract }]
    then: [{ type: talk, talk: yura }]
    repeats: true
  yura-in-earnest:
    scene: wharf
    when: { type: hurt, who: yura }
    if: [{ type: beaten, who: yura, not: true }]
    then:
      - { type: tell, text: 'Yura spits, and the sea climbs her arm like a rope. "This is more than two hundred silver of work," she says. She might listen now.' }
      - { type: change, who: yura, sheet: { chakra: 6 }, learn: { jutsu: [wet-rope] } }
  deckhand:
    scene: wharf
    when: { type: round, round: 3 }
    then:
      - { type: tell, text: A hatch bangs open on the barge. }
      - { type: reinforce, enemy: bruiser, name: Deckhand, at: [17, 9] }
  iwas-whistle:
    name: Iwa's whistle
    scene: wharf
    when: { type: round, round: 3 }
    if: [{ type: fired, trigger: fetch-iwa }]
    then:
      - { type: tell, text: "A whistle, and boots in the lane. The archer remembers an appointment, and Iwa's staff comes spinning out of the dark at Yura." }
      - { type: remove, who: archer }
      - { type: harm, who: yura, amount: 1d8+2 }
  barge-taken:
    scene: wharf
    hint: Beat Yura before the tide is full, or talk her out of it.
    when: { type: beaten, who: yura }
    if: [{ type: objective, note: barge, outcome: settled, not: true }]
    then:
      - { type: end-fight }
      - { type: change, who: foes, sheet: { bystander: true } }
      - { type: talk, talk: in-a-barrel }
      - { type: settle, note: barge }
      - { type: reveal, note: ledger }
  barge-sails:
    scene: wharf
    when: { type: counter, note: tide }
    if: [{ type: fired, trigger: jammed, not: true }, { type: objective, note: barge, outcome: settled, not: true }]
    then:
      - { type: end-fight }
      - { type: settle, note: barge, outcome: failed }
      - { type: rest }
      - { type: go, scene: court }
      - { type: talk, talk: over-the-bar }
  left-for-the-watch:
    scene: wharf
    when: { type: beaten }
    then: [{ type: fire, trigger: barge-sails }]
  to-the-court:
    scene: wharf
    hint: It is nearly dawn, and your names are still on the posters.
    when: { type: chooses, label: Go before the magistrate }
    if: [{ type: objective, note: barge }]
    then: [{ type: rest }, { type: go, scene: court }]

  # The court at dawn
  clean-hands:
    scene: court
    when: { type: enters }
    then: [{ type: settle, note: no-blood }]
  with-the-silver:
    scene: court
    when: { type: objective, note: barge }
    then: [{ type: ruling, ruling: fame, who: party, by: hori }]
  empty-handed:
    scene: court
    when: { type: objective, note: barge, outcome: failed }
    then: [{ type: ruling, ruling: infamy, who: party, by: hori }]
  the-hearing:
    scene: court
    hint: Lay your evidence before the magistrate, and then make your plea.
    when: { type: chooses, label: Answer the magistrate }
    if: [{ type: objective, note: names, outcome: settled, not: true }]
    then: [{ type: reveal, note: case }, { type: talk, talk: hearing }]
    repeats: true
  the-watch-complains:
    scene: court
    when: { type: counter, note: case, count: 1 }
    if: [{ type: objective, note: no-blood, outcome: failed }]
    then:
      - { type: tell, text: A watchman with a bandaged head is helped to the front. It does your case no good. }
      - { type: step, note: case, by: -1 }
  actors-named:
    when: { type: talked, talk: hearing }
    then: [{ type: tell, text: The actors will have to answer for their part., secret: true }]
    off: true
  the-rope:
    scene: court
    when: { type: objective, note: names }
    if: [{ type: fired, trigger: actors-named }]
    then: [{ type: talk, talk: rope }]
  never-mentioned:
    scene: court
    when: { type: objective, note: names }
    if: [{ type: fired, trigger: actors-named, not: true }]
    then: [{ type: settle, note: actors }]
  free-seats:
    scene: court
    when: { type: objective, note: actors }
    then: [{ type: reward, note: gift }]
  cleared:
    scene: court
    when: { type: objective, note: actors, outcome: settled }
    if: [{ type: objective, note: names }]
    then:
      - { type: reward, note: level }
      - { type: reward, note: good-name }
      - { type: win, text: "Okabe is led away, asking for a receipt. The posters come down before breakfast, and your names are your own again. You still owe for the goat." }
  condemned:
    scene: court
    when: { type: objective, note: names, outcome: failed }
    then: [{ type: lose, text: "Hori gives you until the next spring tide to prove it, and a day's start. The posters stay up. By noon somebody has corrected the faces." }]
  contempt:
    scene: court
    when: { type: hurt, who: [hori, accuser, west-bailiff, east-bailiff] }
    then: [{ type: lose, text: "You have drawn blood in a court, before half the town. The new posters are a very good likeness." }]
  routed:
    when: { type: beaten }
    then: [{ type: lose, text: You wake in irons. Okabe has been very helpful to the inquiry. }]

talks:
  iwa:
    speaker: iwa
    steps:
      names:
        says: Names. And if one of them is Daigo, he owes me a month's pay.
        then:
          - { type: ruling, ruling: infamy, who: party, by: iwa }
          - type: tell
            tip: true
            text: Pick who speaks. You see your die before the outcome, and may spend an action point to add to it. Six must last the night.
        choices:
          - text: Give your true names. Would thieves come back and knock?
            check: { skill: diplomacy, dc: 16 }
            says: No. And that one sang flat, and was shorter. In you go, and if you find them, send for me.
            then: [{ type: fire, trigger: iwa-believes }, { type: fire, trigger: let-in }]
            failure: { says: Ninja can change their faces. Everyone knows that., goto: doubt }
          - text: We are salt buyers, up from the coast.
            check: { skill: bluff, dc: 14 }
            says: You have picked a bad week for it. Open up!
            then: [{ type: fire, trigger: let-in }]
            failure: { says: This is the coast., goto: doubt }
          - { text: Step back into the dark. }
      doubt:
        says: I think that you had all better come and sit in my guardroom.
        choices:
          - text: Look at the seal on the poster. It is the one on our letter.
            check: { skill: forgery, dc: 14 }
            says: So he sent for you, and then warned us that you were coming. I do not like that. Go and ask him why, and send for me if he is rude.
            then: [{ type: fire, trigger: iwa-believes }, { type: fire, trigger: let-in }]
            failure: { says: A seal is a seal., goto: doubt }
          - { text: Go quietly., then: [{ type: fire, trigger: guardroom }], again: true }
          - { text: Fight., then: [{ type: start-fight, who: [iwa, north-watch, south-watch] }], again: true }
  grate:
    steps:
      bars:
        says: Six iron bars, furred with salt, and a lock as big as a turnip. Something on the other side is scratching a flea.
        choices:
          - text: Pick the lock.
            check: { skill: disable-device, dc: 15 }
            says: It opens with a sigh.
            then: [{ type: door, door: grate }]
            failure: { says: The wards are rusted solid., goto: bars }
          - text: Bend the bars.
            check: { skill: str, dc: 17 }
            says: They were mostly rust.
            then: [{ type: door, door: grate }]
            failure: { says: "They ring like a gong, and hold.", then: [{ type: fire, trigger: caught }] }
          - { text: Leave it. The wall is only ten feet high. }
  arrest:
    steps:
      seen:
        says: A bark, a whistle, and lanterns coming from both sides. "Stand where you are!"
        choices:
          - text: Be drunk, and looking for your inn.
            check: { skill: bluff, dc: 15 }
            says: They point you up the street, and tell you to keep out of the harbour.
            then: [{ type: fire, trigger: let-in }]
            failure: { says: Drunks do not usually wear so many knives., then: [{ type: fire, trigger: guardroom }] }
          - { text: Go quietly., then: [{ type: fire, trigger: guardroom }] }
          - { text: Fight., then: [{ type: start-fight, who: [roundsman, dog] }] }
  tsuru:
    speaker: tsuru
    steps:
      rehearsal:
        says: We are rehearsing. It is a play about four ninja, and any likeness is a compliment.
        then: [{ type: ruling, ruling: fame, who: party, by: tsuru }]
        choices:
          - text: Whoever hired you means you to hang. Let us help.
            check: { skill: diplomacy, dc: 17 }
            says: The thought had crossed my mind, about when the posters went up.
            then: &won [{ type: step, note: trust }]
            goto: rehearsal
            failure: { says: So says every man who wants a free seat., then: &lost [{ type: step, note: fright }], goto: rehearsal }
          - text: You keep looking at the dressing room.
            check: { skill: sense-motive, dc: 15 }
            says: Forty years on the stage, and I am read by an amateur.
            then: *won
            goto: rehearsal
            failure: { says: I have a stiff neck., then: *lost, goto: rehearsal }
          - text: You have our word that we will keep you out of it.
            says: I have been giving your word all week, and I know what it buys. Still.
            then: *won
            goto: rehearsal
          - text: Show them how your own parts ought to be played.
            check: { skill: perform, dc: 14 }
            says: Oh, that is good. Bunta, do you see what they do with their hands?
            then: *won
            goto: rehearsal
            failure: { says: "No. I am sorry, dear, I do not believe you as you.", then: *lost, goto: rehearsal }
          - text: Talk, or the watch gets four thieves tonight.
            check: { skill: intimidate, dc: 13 }
            says: Take it, then, and be damned.
            then: [{ type: fire, trigger: threatened }, { type: step, note: trust, by: 2 }]
            failure: { says: "Places, everyone!", then: [{ type: step, note: fright, by: 2 }] }
          - { text: We will have a look round. }
  search:
    steps:
      wigs:
        says: Wigs, paint, a goat's collar, and a draught from somewhere.
        choices:
          - text: Follow the draught.
            check: { skill: search, dc: 15 }
            says: A panel slides. Behind it is a trunk full of stones, with two papers on top.
            then:
              - { type: reveal, door: false-panel }
              - { type: door, door: false-panel }
              - { type: reveal, note: contract }
            failure: { says: A shelf of heads comes down. The talk on the stage stops., then: [{ type: step, note: fright }] }
  favour:
    speaker: tsuru
    steps:
      offer:
        says: Forty silver, to advertise a play. I ought to have known, for nobody pays for advertising. I can do you one favour, and then we are quits.
        choices:
          - text: Stay hidden, and tell the magistrate at dawn.
            says: A speaking part. Very well.
            then: [{ type: fire, trigger: testimony }]
          - text: Play us once more, and draw his bruisers off the wharf.
            says: We shall be arrested, you know. Wigs, everyone.
            then: [{ type: fire, trigger: decoys }]
  okabe:
    speaker: okabe
    steps:
      figures:
        says: Thirty years I have counted this town's silver, and been thanked once. You are down in my book as hanged. Yura, please correct the discrepancy.
        choices:
          - text: Keep him talking, and look the barge over.
            check: { skill: spot, dc: 15 }
            then:
              - { type: tell, text: "The clay porter obeys a tally stick in Okabe's belt, and the rudder hangs by one pin. Get beside either, and you could do something about it." }
              - { type: start-fight }
            failure: { then: [{ type: start-fight }] }
          - { text: Take him., then: [{ type: reveal, who: party }, { type: start-fight }], again: true }
  stick:
    steps:
      belt:
        says: Okabe clutches the ledger with both hands, which leaves none for his belt.
        choices:
          - text: Take the stick, and point it at the sea.
            check: { skill: sleight-of-hand, dc: 12 }
            then:
              - { type: tell, text: "The porter tucks the nearest hired man under its arm, if there is one, and walks off the end of the wharf." }
              - { type: remove, who: [porter, south-bruiser] }
            failure: { says: He bites you. }
            again: true
  rudder:
    steps:
      pin:
        says: One iron pin holds the rudder.
        choices:
          - text: Tap it out.
            check: { skill: disable-device, dc: 15 }
            then: [{ type: fire, trigger: jammed }]
            failure: { says: It moves a finger's width. }
            again: true
          - text: Tear it out.
            check: { skill: str, dc: 16 }
            then: [{ type: fire, trigger: jammed }]
            failure: { says: "It bends, and holds." }
            again: true
  yura:
    speaker: yura
    steps:
      terms:
        says: Talk fast. I am paid by the night.
        choices:
          - text: Read the last line. You will not be paid at all.
            if: [{ type: hurt, who: yura }]
            check: { skill: diplomacy, dc: 15 }
            says: &cheated '"May apply at my office." His office is empty. Good night, all.'
            then: [{ type: remove, who: yura }]
            failure: &unmoved { says: Anybody can write a letter. }
            again: true
          - text: Before anyone is hurt, read the last line.
            if: [{ type: hurt, who: yura, not: true }]
            check: { skill: diplomacy, dc: 22 }
            says: *cheated
            then: [{ type: remove, who: yura }]
            failure: *unmoved
            again: true
  hearing:
    speaker: hori
    steps:
      evidence:
        says: The clerk says that he caught you loading the barge. What have you to show me? Bear in mind that whoever you name, I must try.
        choices:
          - text: The silver, all twelve barrels of it.
            if: [{ type: objective, note: barge }]
            says: That is a good beginning.
            then: &point [{ type: step, note: case }]
            goto: evidence
          - text: His ledger, in his own hand.
            if: [{ type: revealed, note: ledger }]
            says: '"Rope at the town''s expense." How thrifty.'
            then: *point
            goto: evidence
          - text: Sergeant Iwa will speak for us.
            if: [{ type: fired, trigger: iwa-believes }]
            says: Iwa has not had a good word for anyone in six years. So noted.
            then: *point
            goto: evidence
          - text: This contract, which names the actors.
            if: [{ type: revealed, note: contract }]
            says: Four more names. Usher, write them down.
            then: &named [{ type: step, note: case }, { type: fire, trigger: actors-named }]
            goto: evidence
          - text: Call Madam Tsuru, though it puts her neck in it.
            if: [{ type: fired, trigger: testimony }]
            says: The witness will stop bowing. The public will stop clapping.
            then: *named
            goto: evidence
          - { text: That is our case., goto: plea }
      plea:
        says: Then one of you may speak. Once.
        choices:
          - text: The evidence speaks for us.
            if: [{ type: counter, note: case, count: 4 }]
            check: { skill: diplomacy, dc: 12 }
            then: &cleared [{ type: settle, note: names }]
            failure: &unconvinced { goto: slip }
          - text: Tell it all, from the letter to the barge.
            if: &fair [{ type: counter, note: case, count: 2 }, { type: counter, note: case, count: 4, not: true }]
            check: { skill: diplomacy, dc: 17 }
            then: *cleared
            failure: *unconvinced
          - text: Tell a better story than the true one.
            if: *fair
            check: { skill: bluff, dc: 17 }
            then: *cleared
            failure: *unconvinced
          - text: We have little but our word.
            if: &thin [{ type: counter, note: case, count: 2, not: true }]
            check: { skill: diplomacy, dc: 22 }
            then: *cleared
            failure: *unconvinced
          - text: Claim to be the governor's secret inspectors.
            if: *thin
            check: { skill: bluff, dc: 22 }
            then: *cleared
            failure: *unconvinced
      slip:
        speaker: accuser
        says: You hear them, madam! Sixty barrels they rolled down to that barge, and twelve of them silver, and not a word of shame.
        choices:
          - text: Something in that was wrong. Find it.
            check: { skill: sense-motive, dc: 18 }
            then:
              - { type: tell, text: '"If you only caught us at it, clerk, how do you know what was in each barrel?" Okabe opens his mouth. Hori puts down her brush.' }
              - { type: settle, note: names }
            failure: { then: [{ type: settle, note: names, outcome: failed }] }
  rope:
    speaker: hori
    steps:
      sentence:
        says: You are cleared, and the clerk will hang. So will his four actors, unless somebody can tell me why not.
        choices:
          - text: They were cheated, the same as the town.
            check: { skill: diplomacy, dc: 15 }
            says: They will pay for eleven suppers, and perform here every spring for nothing.
            then: [{ type: settle, note: actors }]
            failure: { says: Fools hang as well as knaves., goto: sentence }
          - text: Keep our fee, and call it their fine.
            says: It is irregular. It is also the first money that anyone has offered this town all week.
            then: [{ type: settle, note: actors }]
          - { text: Say nothing., then: [{ type: settle, note: actors, outcome: failed }] }
  in-irons:
    steps:
      told:
        says: "You spend an hour in irons. Then the false Daigo is heard singing in the street, while the real one sits in front of her, and Iwa gets out her keys. The tide is higher."
  the-chase:
    steps:
      told:
        says: "The lamps go out, and four people leave by three doors. It takes an hour to run down Bunta, who tells you everything and asks how he did. The tide is higher."
  the-twist:
    steps:
      told:
        says: "The actors' contract is signed by Okabe. The man who hired the thieves is the man who hired you, so that there would be somebody to hang. The silver sails tonight."
  in-a-barrel:
    steps:
      told:
        says: "Nobody else is being paid enough. Okabe is found in a barrel, with the ledger in his arms and the town's silver under his feet."
  over-the-bar:
    steps:
      told:
        says: "At the third bell the barge slid out over the bar, and a little later its crew dropped Okabe over the side. He waded ashore shouting for the watch, and pointing at you. Now it is dawn, and you are on trial."
