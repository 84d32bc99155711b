# yaml-language-server: $schema=../../../schemas/ninja-vs-samurai.mission.json
kind: mission
version: 1
ruleset: ninja-vs-samurai
id: the-deep-measure
name: The Deep Measure
description: Swim a castle moat, pick its locks and steal a wooden box before dawn. Then find out who wanted it, and why.

briefing:
  text: |-
    For six years the valley has paid its rice tax in a wooden measure that is one tenth too deep. Last week somebody noticed.

    Now the measure is locked in the storehouse of Egret Castle, and the old cooper who made it is locked up beside it. The provincial inspector comes at dawn. Headman Jinbei says that the castle will burn the box before then, and blame the cooper.

    He will pay sixty hansatsu each. Bring the measure to his ferry house before sunrise, and kill nobody.
  notes: |-
    THE TRUTH. Jinbei ordered the measure. He collects the tax with it, sends the castle its honest due and sells the extra tenth downriver. The castle means to show the box to the inspector, so Jinbei wants it burnt. The cooper keeps silent because he holds her grandson.

    THE EVENING. The moat (45 minutes), the storehouse and its loft (60), Captain Sayo (30), the ferry (60). The tally book, the cooper and the captain can each give the truth away. If all three are missed, the boy shouts it at the ferry.

    THE ALARM steps by itself whenever a guard shouts, and carries from the moat to the storehouse. At 3 another lantern joins the watch. At 5 a samurai does, and the captain is harder to win.

    RUNNING IT. Press Pass a round once everybody has moved, and the guards walk. Start combat when a guard who is still standing has seen somebody. Triggers open the talks, settle the objectives and change the scenes; switch off any that you would rather play yourself. Everyone drops at 10 Health, and you may treat any dropped guard as alive.

entries:
  items:
    water-gate-key: { name: Water gate key, description: "Iron, on a cork float." }
    storehouse-key: { name: Storehouse key, description: As long as a forearm. }
    seal-key: { name: Seal key, description: "Brass, on a red cord." }
    cell-key: { name: Cell key, description: Worn smooth. }
    shed-key: { name: Shed key, description: Smells of tar. }
    rice-measure: { name: The rice measure, description: A square cypress box with an iron rim. }
    doctors-pass: { name: Doctor's pass, description: "Admit one physician, and bearers." }
    tally-book: { name: Tally book, description: Six years of the castle's rice receipts. }

scenes:
  moat:
    name: The moat
    description: |-
      Rain has put out the moon. Egret Castle is a long pale wall across eight yards of black water. Ahead, the moat runs in under an arch, where one sentry watches the ripples. To your right, a bridge runs to a lit gate. Beyond it, a single light is walking on the roofs.
    notes: |-
      The goal is the stair at the top of the yard. "Jinbei's sketch" shows three ways in.

      THE WATER GATE takes no luck. The lantern in the moat lights the whole arch, so Dive, and Surface in the dark west corner. The sentry never looks behind him, and his key can be lifted from there. The man in the boat store has his back to both doors.

      THE BRIDGE takes talk. The gate sentries expect a doctor, and watch nobody until they are given cause. It costs a Persuade or 40 hansatsu, and then another Persuade or three picks. The yard lets the doctor through, and the pass counts with the captain.

      THE ROOFS take timing. The kennel wall is one Climb of 3 yards. The archer laps the roofs in eight rounds: go up behind him, and keep to the west side, since the dog below faces east. The woodpile is a safe way down. From up there they see the storehouse court.

      THE YARD. Its sentry goes and comes back in four rounds. Peek through the door, and go when his back is turned.
    fog: true
    light: night
    map:
      width: 30
      height: 22
      ground: grass
      entrance: [6, 17]
      walls:
        - [0, 7, 4, 7]
        - [4, 3, 4, 7]
        - [11, 3, 11, 7]
        - [11, 7, 18, 7]
        - [18, 5, 18, 9]
        - [18, 5, 23, 5]
        - [18, 9, 19, 9]
        - [22, 9, 23, 9]
        - [23, 5, 23, 9]
      rooms:
        - { rect: [4, 0, 7, 3], look: wood }
      doors:
        - { id: water-gate, from: [7, 3], to: [8, 3] }
        - { id: boat-store-door, from: [11, 1], to: [11, 2] }
        - { id: main-gate, from: [19, 5], to: [22, 5], locked: true }
      lights:
        - { at: [7, 8], radius: 2 }
        - { at: [10, 3], radius: 2 }
        - { at: [14, 0], radius: 2 }
        - { at: [18, 8], radius: 1 }
        - { at: [22, 8], radius: 1 }
      features:
        # The castle
        - { kind: floor, rect: [0, 0, 4, 7], look: roof }
        - { kind: floor, rect: [11, 0, 12, 7], look: sand }
        - { kind: floor, rect: [11, 6, 7, 1], look: roof, height: 3 }
        - { kind: floor, rect: [15, 0, 3, 2], look: stairs }
        - { kind: floor, rect: [15, 2, 7, 1], look: stone }
        - { kind: floor, rect: [19, 3, 3, 2], look: stone }
        - { kind: floor, rect: [18, 5, 5, 4], look: stone }
        - { kind: floor, rect: [4, 3, 7, 2], look: wood }
        - { kind: floor, rect: [0, 7, 30, 1], look: stone }
        - { kind: solid, rect: [0, 7, 4, 1], look: rock }
        - { kind: solid, rect: [11, 7, 7, 1], look: rock }
        - { kind: solid, rect: [4, 0, 1, 2], look: barrel }
        - { kind: solid, rect: [6, 0, 1, 1], look: table }
        - { kind: solid, rect: [9, 0, 2, 1], look: crate }
        - { kind: solid, rect: [10, 3, 1, 1], look: lantern }
        - { kind: solid, rect: [14, 0, 1, 1], look: lantern }
        - { kind: solid, rect: [11, 4, 2, 2], look: tree }
        - { kind: solid, rect: [13, 2, 1, 1], look: bush }
        - { kind: solid, rect: [15, 5, 1, 1], look: well }
        - { kind: solid, rect: [18, 8, 1, 1], look: lantern }
        - { kind: solid, rect: [22, 8, 1, 1], look: lantern }
        # The roofs round the kennel, and the way down from them
        - { kind: floor, rect: [23, 0, 7, 7], look: roof, height: 3 }
        - { kind: floor, rect: [25, 2, 3, 3], look: earth, height: 0 }
        - { kind: floor, rect: [19, 0, 4, 1], look: roof, height: 3 }
        - { kind: floor, rect: [18, 0, 1, 1], look: wood, height: 1 }
        # The moat, which leaves the bridge and the old piles dry
        - { kind: water, rect: [4, 5, 7, 3] }
        - { kind: water, rect: [0, 8, 18, 8] }
        - { kind: water, rect: [18, 9, 1, 7] }
        - { kind: water, rect: [22, 9, 1, 7] }
        - { kind: water, rect: [23, 8, 4, 8] }
        - { kind: water, rect: [27, 8, 1, 2] }
        - { kind: water, rect: [27, 11, 1, 2] }
        - { kind: water, rect: [27, 14, 1, 2] }
        - { kind: water, rect: [28, 8, 2, 8] }
        - { kind: floor, rect: [19, 9, 3, 8], look: wood }
        - { kind: floor, rect: [27, 10, 1, 1], look: wood }
        - { kind: floor, rect: [27, 13, 1, 1], look: wood }
        - { kind: solid, rect: [7, 8, 1, 1], look: lantern }
        - { kind: solid, rect: [1, 10, 1, 1], look: rock }
        - { kind: solid, rect: [13, 15, 2, 1], look: bamboo }
        - { kind: solid, rect: [0, 15, 2, 1], look: bamboo }
        # The near bank
        - { kind: floor, rect: [19, 17, 3, 5], look: earth }
        - { kind: floor, rect: [8, 19, 22, 2], look: earth }
        - { kind: solid, rect: [18, 16, 1, 1], look: pillar }
        - { kind: solid, rect: [22, 16, 1, 1], look: pillar }
        - { kind: solid, rect: [0, 16, 3, 6], look: bamboo }
        - { kind: solid, rect: [3, 20, 4, 2], look: bamboo }
        - { kind: solid, rect: [10, 16, 3, 3], look: tree }
        - { kind: solid, rect: [13, 17, 1, 1], look: bush }
        - { kind: solid, rect: [15, 21, 3, 1], look: bush }
        - { kind: solid, rect: [24, 17, 2, 2], look: tree }
        - { kind: solid, rect: [29, 17, 1, 1], look: rock }
        - { kind: solid, rect: [25, 21, 2, 1], look: bush }
        - { kind: label, at: [7.5, 6.5], text: Water gate }
        - { kind: label, at: [20.5, 12.5], text: Bridge }
        - { kind: label, at: [27.5, 12], text: Old piles }
        - { kind: label, at: [16.5, 1], text: Stair }
    cast:
      landing-sentry: { from: sentry, name: Landing sentry, at: [8, 4], facing: south, keys: [water-gate-key] }
      store-sentry: { from: sentry, name: Hungry sentry, at: [7, 0], facing: north, light: 1 }
      west-gate-sentry: { from: sentry, name: Old gate sentry, face: man guard old moustache rust, at: [19, 6], bystander: true }
      east-gate-sentry: { from: sentry, name: Young gate sentry, face: man guard young no-beard wide-eyes freckles rust, at: [21, 6], bystander: true }
      gate-gunner: { from: gunner, at: [19, 4], facing: south }
      stair-sentry: { from: sentry, name: Yard sentry, at: [12, 3], facing: west, light: 1, patrol: [[18, 3], [12, 3]] }
      roof-archer: { from: archer, name: Roof archer, at: [29, 6], facing: south, light: 1, patrol: [[23, 6], [23, 0], [29, 0], [29, 6]] }
      kennel-dog: { from: watchdog, at: [26, 3], facing: east }
      moat-relief: { from: sentry, name: Woken sentry, gmOnly: true, bystander: true, facing: south, light: 2, patrol: [[12, 1], [21, 1]] }
      moat-officer: { from: samurai, name: Officer of the gate, gmOnly: true, bystander: true, facing: south, light: 1 }
    objects:
      water-gate-lock: { name: Water gate, door: water-gate, lock: normal, key: water-gate-key }

  storehouse:
    name: The storehouse court
    description: |-
      The stair ends behind a plaster screen. Beyond it a lantern goes up and down a long veranda, past three doors. Dice rattle behind the right-hand one. An abacus clicks behind the middle one. The left is iron, with a paper seal across it. Somewhere nearer, an old woman is humming.
    notes: |-
      The measure is in a sealed chest in the strongroom. They leave by the gate tower, in the east.

      THE VERANDA sentry walks its length and back in twelve rounds. The middle of the court is dark.

      THE CELL. Oyone talks through the bars. Naming Jinbei gets the truth with no roll.

      THE COUNTING ROOM. Clerk Mohei has the chest's key and the tally book in his desk, and knows of the loose panel. Oyone's story wins him with no roll. A threat works too, and steps the alarm.

      THE STRONGROOM has three ways in: the panel; the trapdoor, by the rice store's ladder and the loft; and the iron door, which is Hard (a pick works 10 times in 36). Its key is in the guardroom, behind two men who are watching their dice. The chest is Special (6 in 36), and forcing is loud.
    fog: true
    light: night
    map:
      width: 26
      height: 18
      ground: sand
      entrance: [12, 16]
      walls:
        - [9, 14, 16, 14]
      rooms:
        - { rect: [1, 1, 8, 5], look: stone, name: Strongroom }
        - { rect: [9, 1, 8, 5], look: tatami, name: Counting room }
        - { rect: [17, 1, 8, 5], look: wood, name: Guardroom }
        - { rect: [20, 12, 5, 5], look: earth, name: Cell }
        - { rect: [1, 9, 5, 7], look: wood, name: Rice store }
      windows:
        - [15, 6, 16, 6]
        - [22, 6, 24, 6]
        - [20, 13, 20, 15]
      doors:
        - { id: strongroom-door, from: [4, 6], to: [6, 6] }
        - { id: counting-room-door, from: [12, 6], to: [13, 6] }
        - { id: guardroom-door, from: [19, 6], to: [20, 6] }
        - { id: loose-panel, from: [9, 2], to: [9, 3], secret: true }
        - { id: cell-door, from: [20, 15], to: [20, 16] }
        - { id: rice-store-door, from: [6, 14], to: [6, 15] }
      exits:
        - { at: [3, 14], to: { scene: loft, at: [3, 14] }, name: Ladder }
        - { at: [7, 2], to: { scene: loft, at: [7, 2] }, name: Trapdoor }
      lights:
        - { at: [16, 1], radius: 2 }
        - { at: [19, 9], radius: 1 }
        - { at: [22, 13], radius: 1 }
      features:
        - { kind: floor, rect: [0, 0, 26, 1], look: roof, height: 4 }
        - { kind: floor, rect: [0, 1, 1, 7], look: roof, height: 4 }
        - { kind: floor, rect: [25, 1, 1, 7], look: roof, height: 4 }
        - { kind: floor, rect: [1, 6, 24, 2], look: wood }
        - { kind: floor, rect: [11, 17, 3, 1], look: stairs }
        - { kind: floor, rect: [24, 9, 2, 3], look: stairs }
        - { kind: floor, rect: [6, 15, 14, 2], look: stone }
        - { kind: floor, rect: [17, 8, 2, 7], look: stone }
        - { kind: floor, rect: [8, 9, 8, 5], look: grass }
        - { kind: water, rect: [9, 10, 5, 2] }
        - { kind: water, rect: [11, 12, 4, 1] }
        - { kind: solid, rect: [14, 9, 2, 2], look: tree }
        - { kind: solid, rect: [8, 12, 2, 2], look: rock }
        - { kind: solid, rect: [8, 9, 1, 1], look: bush }
        - { kind: solid, rect: [10, 8, 2, 1], look: bush }
        - { kind: solid, rect: [10, 13, 1, 1], look: bush }
        - { kind: solid, rect: [19, 9, 1, 1], look: lantern }
        - { kind: solid, rect: [21, 9, 1, 1], look: well }
        - { kind: solid, rect: [1, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [8, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [16, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [24, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [1, 1, 1, 4], look: crate }
        - { kind: solid, rect: [7, 5, 2, 1], look: barrel }
        - { kind: solid, rect: [13, 2, 2, 1], look: table }
        - { kind: solid, rect: [16, 1, 1, 1], look: lantern }
        - { kind: solid, rect: [20, 1, 3, 1], look: table }
        - { kind: solid, rect: [24, 1, 1, 2], look: bed }
        - { kind: solid, rect: [24, 4, 1, 2], look: bed }
        - { kind: solid, rect: [24, 12, 1, 2], look: bed }
        - { kind: solid, rect: [1, 10, 1, 5], look: barrel }
        - { kind: solid, rect: [5, 9, 1, 2], look: crate }
        - { kind: solid, rect: [7, 17, 3, 1], look: bush }
        - { kind: solid, rect: [15, 17, 3, 1], look: bush }
        - { kind: label, at: [24, 10.5], text: Gate tower }
    cast:
      yard-sentry: { from: sentry, name: Veranda sentry, at: [13, 6], facing: east, light: 1, patrol: [[22, 6], [4, 6]] }
      guard-sergeant: { from: sergeant, at: [20, 2], facing: north, light: 2 }
      dicing-sentry: { from: sentry, name: Lucky sentry, at: [22, 2], facing: north }
      mohei: { from: clerk, name: Clerk Mohei, at: [15, 2], bystander: true }
      oyone:
        name: Oyone
        face: woman villager old kerchief stern-brows
        side: village
        bystander: true
        notes: The cooper. Seventy, and would sooner lose her head than her grandson.
        hp: 30
        attributes: { beauty: 2, movement: 2, stamina: 1 }
        at: [21, 14]
      court-relief: { from: archer, name: Woken archer, gmOnly: true, bystander: true, facing: north, light: 2, patrol: [[18, 15], [18, 8], [7, 8], [7, 15]] }
      court-officer: { from: samurai, name: Officer of the watch, gmOnly: true, bystander: true, facing: west, light: 1 }
    objects:
      strongroom-lock: { name: Strongroom door, door: strongroom-door, lock: hard, key: storehouse-key }
      sealed-chest: { name: Sealed chest, at: [4, 2], lock: special, key: seal-key, contents: { rice-measure: 1 } }
      clerks-desk: { name: Clerk's desk, at: [12, 2], lock: normal, contents: { seal-key: 1, tally-book: 1 } }
      key-box: { name: Key box, at: [17, 4], lock: normal, contents: { storehouse-key: 1, cell-key: 1 } }
      cell-lock: { name: Cell door, door: cell-door, lock: normal, key: cell-key }

  loft:
    name: The rice loft
    description: |-
      Rain drums an arm's length overhead. Above the strongroom a woman in grey sits by a candle, looking out of the gable window. The boards across the middle of the loft have been laid loose on purpose.
    notes: |-
      Whoever treads on the pale boards alerts the watcher. The beam along the east wall is silent, and she has her back to the trapdoor.
    fog: true
    light: night
    map:
      width: 10
      height: 17
      ground: roof
      entrance: [3, 14]
      rooms:
        - { rect: [1, 1, 8, 15], look: wood }
      windows:
        - [1, 2, 1, 4]
      features:
        - { kind: floor, rect: [1, 7, 7, 2], look: tatami }
        - { kind: solid, rect: [1, 11, 1, 3], look: barrel }
        - { kind: solid, rect: [5, 11, 2, 2], look: barrel }
        - { kind: solid, rect: [4, 4, 2, 1], look: crate }
        - { kind: solid, rect: [4, 1, 1, 1], look: pillar }
        - { kind: label, at: [4.5, 8], text: Singing boards }
    cast:
      rafter-watcher: { from: roof-watcher, at: [2, 3], facing: west, light: 1 }

  tea:
    name: Tea with the captain
    description: |-
      The only way down is through the gate tower, and a woman in half armour is sitting in it with a kettle. Her sword lies on her right, where it is slow to draw. She coughs, and sets out more cups. "I have guarded that box for six nights," she says. "The castle has no reason to steal it. I should like to know who has."
    notes: |-
      There is no map. Two samurai and an archer wait on the stair.

      CAPTAIN SAYO wants the true thief, and to hand the inspector a box with no shame attached. She believes the cooper guilty, and dislikes believing it. She never lies.

      TALKING. The party needs two points of trust before two of doubt. The tally book, the cooper's story and the doctor's pass each win one with no roll, and a full alarm begins with one lost. For an argument of the players' own, call for a Persuade and step either counter.

      WON. She lends them the box as bait, and follows at a distance.

      LOST. She gives them a count of twenty. They can jump for the moat and reach the ferry hurt, or fight. She yields at half her Health.
    cast:
      sayo:
        from: samurai
        name: Captain Sayo
        face: woman samurai sleepy-eyes indigo
        temper: yields
        hp: 190
        attributes: { defense: 4, strength: 4, stamina: 4 }
        notes: Commands the night watch. Has not slept properly since the box came.
      lieutenant: { from: samurai, name: Lieutenant }
      ensign: { from: samurai, name: Ensign }
      tower-archer: { from: archer, name: Tower archer }

  ferry:
    name: The ferry house
    description: |-
      The rain has stopped and the river is turning grey. You put an eye to the fence. A barge lies at the jetty, low in the water. Headman Jinbei waits in his yard beside a brazier, though the morning is not cold. He has brought more boatmen than a box needs, and a stranger with a sword. In the boat shed, somebody small is kicking the wall.
    notes: |-
      JINBEI wants the box in the brazier, and then no witnesses. He pays nobody. He speaks as soon as his people see anybody, and every road from there ends in a fight.

      THE BOY. Nobody sees behind the fence. A diver can reach the loose plank at the back of the shed unseen, and take Kota out first. Ganzo has not been told about him: with the boy free he sheathes his sword for the asking, and otherwise for a Persuade.

      THE FIGHT. The bargemen run at half Health. The archer is hidden in the reeds, and her first shot has +5. At half Health Ganzo stops holding back. A blocked first attack ends a melee, so the party does well to use up his four Reaction Rolls together. If the captain is with them, her lanterns scatter the bargemen in round 4.

      THE CLOCK. Jinbei does not fight. He runs for the barge, and casts off when his counter fills, unless somebody seizes him there or his men are beaten. If he still has the boy then, the mission is lost, and the next one starts a day downriver.
    light: dusk
    map:
      width: 26
      height: 18
      ground: grass
      entrance: [2, 14]
      lowWalls:
        - { from: [6, 7], to: [6, 18], height: 2 }
      rooms:
        - { rect: [17, 11, 8, 6], look: tatami, name: Ferry house }
        - { rect: [6, 2, 4, 3], look: wood, name: Shed }
      doors:
        - { id: yard-gate, from: [6, 13], to: [6, 15] }
        - { id: ferry-house-door, from: [17, 13], to: [17, 15] }
        - { id: shed-door, from: [10, 3], to: [10, 4] }
      features:
        # The river, which leaves the shed, the jetty and the barge dry
        - { kind: water, rect: [0, 0, 26, 1] }
        - { kind: water, rect: [0, 1, 6, 7] }
        - { kind: water, rect: [6, 1, 9, 1] }
        - { kind: water, rect: [10, 2, 5, 1] }
        - { kind: water, rect: [10, 4, 3, 1] }
        - { kind: water, rect: [6, 5, 7, 2] }
        - { kind: water, rect: [15, 4, 7, 3] }
        - { kind: water, rect: [22, 1, 4, 5] }
        - { kind: mark, points: [15, 3, 15, 1, 22, 1, 22, 4, 15, 4] }
        - { kind: mark, points: [21.5, 3.4, 24.3, 4.1, 24.9, 4, 24.8, 4.5, 24.3, 4.1] }
        - { kind: floor, rect: [10, 3, 3, 1], look: wood }
        - { kind: floor, rect: [13, 3, 2, 5], look: wood }
        - { kind: floor, rect: [15, 1, 7, 3], look: wood }
        - { kind: solid, rect: [18, 1, 3, 2], look: barrel }
        - { kind: solid, rect: [21, 2, 1, 1], look: crate }
        # The bank and the yard
        - { kind: floor, rect: [0, 6, 26, 3], look: sand }
        - { kind: floor, rect: [6, 9, 11, 8], look: earth }
        - { kind: floor, rect: [0, 13, 6, 2], look: earth }
        - { kind: floor, rect: [13, 8, 2, 2], look: stone }
        - { kind: floor, rect: [16, 11, 1, 6], look: wood }
        - { kind: floor, rect: [16, 10, 10, 1], look: roof }
        - { kind: solid, rect: [13, 12, 1, 1], look: lantern }
        - { kind: solid, rect: [7, 9, 2, 1], look: crate }
        - { kind: solid, rect: [7, 10, 1, 1], look: barrel }
        - { kind: solid, rect: [9, 16, 3, 1], look: barrel }
        - { kind: solid, rect: [21, 12, 2, 1], look: table }
        - { kind: solid, rect: [24, 15, 1, 2], look: bed }
        - { kind: solid, rect: [19, 6, 3, 1], look: bamboo }
        - { kind: solid, rect: [22, 6, 4, 2], look: bamboo }
        - { kind: solid, rect: [0, 7, 2, 2], look: bamboo }
        - { kind: solid, rect: [0, 9, 3, 3], look: tree }
        - { kind: solid, rect: [2, 16, 2, 2], look: tree }
        - { kind: solid, rect: [2, 3, 2, 2], look: rock }
        - { kind: solid, rect: [16, 7, 1, 1], look: rock }
        - { kind: label, at: [4, 1.6], text: Loose plank }
        - { kind: label, at: [16.5, 2.5], text: Barge }
        - { kind: label, at: [13.5, 13.3], text: Brazier }
    cast:
      jinbei:
        name: Jinbei
        face: man merchant old topknot no-hat goatee
        notes: The headman. Remembers every child's name in the valley, and what each family can be made to pay.
        bystander: true
        temper: yields
        hp: 40
        attributes: { beauty: 4, movement: 3, awareness: 2, defense: 1, strength: 1, stamina: 2 }
        keys: [shed-key]
        at: [14, 11]
      ganzo: { from: ronin, name: Ganzo, hp: 145, attributes: { beauty: 4 }, at: [12, 10] }
      first-bargeman: { from: bargeman, at: [9, 9] }
      second-bargeman: { from: bargeman, at: [11, 9] }
      third-bargeman: { from: bargeman, at: [14, 7] }
      fourth-bargeman: { from: bargeman, at: [15, 14] }
      reed-archer: { from: archer, at: [21, 7], hidden: true }
      kota:
        name: Kota
        face: man child spiky grin vest
        side: village
        bystander: true
        notes: Nine years old. Has been counting the bales through a knothole.
        hp: 20
        at: [7, 3]
        gmOnly: true
    objects:
      shed-lock: { name: Shed door, door: shed-door, lock: normal, key: shed-key }
      strongbox: { name: Jinbei's strongbox, at: [24, 11], lock: hard, contents: { buyers-receipts: 1 } }

handouts:
  sketch:
    title: Jinbei's sketch
    scene: moat
    revealed: true
    text: |-
      Drawn on the back of a rice receipt, in a practised hand.

      WEST: water gate. Swim under the light. One man, key on his belt, never turns round.
      MIDDLE: bridge. Two men. They have sent for a doctor, for the captain's cough.
      EAST: old piles, then the kennel roofs. One archer, round and round. Dog faces east.

      Storehouse is up the stair. Do not waste time on the cooper.
  tally:
    title: The tally book
    scene: storehouse
    text: |-
      Due from the valley, each year: 400 bales.
      Received, each year, by the castle's own measure: 400 bales.
      Collected in the villages and delivered by: Jinbei, headman.

      In the margin, very small: "The villages swear they paid 440. Where are the forty?"
  cooper:
    title: What the cooper knows
    scene: storehouse
    text: |-
      "He brought me the wood himself. A finger deeper, he said, to allow for the damp. I knew what it was for.

      "The night they arrested me, he came and took my grandson for a ride on the ferry. Kota is nine. He's in the boat shed, and he stays there until I have been sentenced. So I made it for my own profit, and that is what I shall tell the inspector."
  orders:
    title: The captain's orders
    scene: tea
    text: |-
      "The measure is to be kept dry, sealed and whole, and put into the inspector's own hands. If it is lost, the cooper's guilt will be presumed and the matter closed. You will answer for it with your post."
  finding:
    title: The inspector's finding
    scene: ferry
    text: |-
      "Two hundred and forty bales are to be returned to the villages from the estate of the former headman. The cooper is fined one true measure, to be made by herself.

      "The castle reports that nobody entered it on the night in question. I have not asked why the floors are wet."

counters:
  alarm:
    title: Alarm
    notes: At 3 another lantern joins the watch. At 5 a samurai does, and the captain begins in doubt.
    limit: 5
    revealed: true
  trust: { title: Sayo's trust, limit: 2, scene: tea }
  doubt: { title: Sayo's doubt, limit: 2, scene: tea }
  barge:
    title: Jinbei casts off
    notes: He is aboard at 1, and away when it fills.
    limit: 4
    eachRound: true
    scene: ferry

objectives:
  get-in: { title: Get inside the walls, scene: moat }
  measure: { title: Take the rice measure, scene: storehouse }
  no-alarm: { title: Raise no alarm in the castle }
  boy: { title: Free the boy, revealed: false, scene: ferry }
  headman: { title: Give Jinbei to the inspector, revealed: false, scene: ferry }

rewards:
  medicine:
    title: The captain's medicine
    scene: tea
    text: Bitter tea, two salves each and a handful of confiscated picks.
    prize: { add: { lockPicks: 2 }, take: { items: [wound-salve, wound-salve] } }
  purse:
    title: The valley's purse
    scene: ferry
    text: Sixty hansatsu each, in very small coins.
    prize: { add: { hansatsu: 60 } }
  lesson:
    title: A night's lesson
    scene: ferry
    text: You will look harder at the next person who hires you.
    notes: For everyone, if the cooper goes free.
    prize: { levels: 1, add: { attributes.awareness: 1 } }

triggers:
  # The moat
  lift-the-key:
    scene: moat
    hint: The water gate's key is on the sentry's belt. Get right behind him.
    when: { type: chooses, label: Lift the sentry's key, place: [8, 3] }
    if:
      - { type: reaches, place: [4, 3, 7, 4] }
      - { type: opens, door: water-gate, not: true }
      - { type: has, who: landing-sentry, item: water-gate-key }
      - { type: condition, who: landing-sentry, condition: alerted, not: true }
    then:
      - { type: tell, text: He sneezes. The key comes away in the middle of it. }
      - { type: take, who: landing-sentry, item: water-gate-key }
      - { type: give, item: water-gate-key }
  up-the-stair:
    scene: moat
    hint: "Reach the stair in the castle yard: by water, by the bridge, or over the roofs."
    when: { type: reaches, place: [15, 0, 3, 2], all: true }
    if: [{ type: fight, not: true }]
    then: [{ type: go, scene: storehouse }]
  first-steps:
    scene: moat
    when: { type: enters }
    then:
      - { type: tell, tip: true, text: "Tap Sneak, then tap where to go. Keep off hatched ground: a guard is watching it." }
  at-the-water:
    scene: moat
    hint: "Water: Dive under the lantern light, and Surface in the dark left corner of the landing."
    when: { type: reaches, place: [4, 3, 7, 4] }
    if: [{ type: fired, trigger: admitted, not: true }, { type: fired, trigger: on-the-roofs, not: true }]
    then:
      - { type: tell, tip: true, text: "Guards move once a round. They see nothing behind them, and only 3 yards into the dark." }
  at-the-gate:
    scene: moat
    hint: "Bridge: walk up to the gate, and be the doctor."
    when: { type: reaches, place: [19, 5, 3, 5] }
    if:
      - { type: fired, trigger: in-the-boat-store, not: true }
      - { type: fired, trigger: on-the-roofs, not: true }
      - { type: counter, note: alarm, count: 1, not: true }
    then: [{ type: talk, talk: gate }]
  at-the-wall:
    scene: moat
    hint: "Roofs: cross at the old piles, far to the right, and climb when the archer has gone by."
    when: { type: reaches, place: [23, 8, 7, 8] }
    if: [{ type: fired, trigger: admitted, not: true }, { type: fired, trigger: in-the-boat-store, not: true }]
    then:
      - { type: tell, tip: true, text: "Wait out here until the archer has passed the left corner. Then tap the roof there, and follow him." }
  in-the-boat-store:
    scene: moat
    when: { type: reaches, place: [4, 0, 7, 3] }
    then:
      - { type: tell, tip: true, text: "Peek through a door before you open it. Wait until the lantern outside is walking away." }
  on-the-roofs:
    scene: moat
    when: { type: reaches, place: [19, 0, 6, 6] }
    if: [{ type: reaches, place: [19, 1, 4, 5], not: true }]
    then:
      - { type: tell, text: "From the ridge you can see into the storehouse court. One long loft joins the rice store to the strongroom." }
      - { type: tell, tip: true, text: "The roof runs left, and down to the stair. Go when the lantern below is walking away." }
  admitted:
    scene: moat
    off: true
    when: { type: enters }
    then:
      - { type: give, item: doctors-pass }
      - { type: change, who: [gate-gunner, stair-sentry, roof-archer, kennel-dog], sheet: { bystander: true } }
      - { type: door, door: main-gate }
  gate-roused:
    scene: moat
    when: { type: counter, note: alarm, count: 1 }
    then:
      - { type: change, who: [west-gate-sentry, east-gate-sentry], sheet: { bystander: false, facing: south } }
      - { type: change, who: [gate-gunner, stair-sentry, roof-archer, kennel-dog], sheet: { bystander: false } }
  first-fight:
    scene: moat
    when: { type: fight }
    then:
      - { type: tell, tip: true, text: "Each blow or move costs 1 Stamina. Three rounds out of sight ends a fight too." }
  moat-doubled:
    scene: moat
    when: { type: counter, note: alarm, count: 3 }
    then: [{ type: bring, who: moat-relief, at: [16, 1] }]
  moat-gong:
    scene: moat
    when: { type: counter, note: alarm }
    then: [{ type: bring, who: moat-officer, at: [16, 2] }]

  # The alarm, anywhere in the castle
  first-shout:
    when: { type: counter, note: alarm, count: 1 }
    then:
      - { type: tell, text: "A shutter bangs open somewhere, and somebody asks what that was." }
      - { type: settle, note: no-alarm, outcome: failed }
  clappers:
    when: { type: counter, note: alarm, count: 3 }
    then: [{ type: tell, text: Wooden clappers pass the word along the walls. They are doubling the watch. }]
  gong:
    when: { type: counter, note: alarm }
    then: [{ type: tell, text: "The gong. Every egret on the moat goes up at once, and a samurai calls for his sandals." }, { type: step, note: doubt }]

  # The storehouse court and its loft
  heard-the-cooper:
    scene: storehouse
    hint: The humming comes from the cell, to the right. Talk to her through the bars.
    when: { type: talked, talk: cooper }
    if: [{ type: objective, note: measure, not: true }]
    then: [{ type: tell, text: "The humming starts again, a little flat." }]
  heard-the-clerk:
    scene: storehouse
    hint: The clerk behind the middle door keeps the chest's key. Talk to him.
    when: { type: talked, talk: clerk }
    if: [{ type: objective, note: measure, not: true }]
    then: [{ type: tell, text: "The abacus is silent." }]
  measure-taken:
    hint: The measure is in the strongroom's chest. Try the iron door, or the ladder in the rice store.
    when: { type: has, item: rice-measure }
    if: [{ type: objective, note: get-in }]
    then:
      - { type: tell, text: "It weighs no more than a cat. Inside, the cooper has cut a hairline where the rim should be." }
      - { type: settle, note: measure }
  in-the-court:
    scene: storehouse
    when: { type: enters }
    then:
      - { type: settle, note: get-in }
      - { type: tell, tip: true, text: "A thrown pebble draws a guard away. A door left open makes him curious." }
  seen-from-the-roofs:
    scene: storehouse
    when: { type: fired, trigger: on-the-roofs }
    then: [{ type: reveal, place: [0, 6, 20, 12] }]
  tally-read:
    when: { type: has, item: tally-book }
    then: [{ type: reveal, note: tally }]
  in-the-loft:
    scene: loft
    when: { type: enters }
    then: [{ type: tell, tip: true, text: Keep to the beam along the right wall. It is the only way past the singing boards. }]
  singing-boards:
    scene: loft
    when: { type: reaches, place: [1, 7, 7, 2] }
    if: [{ type: beaten, who: rafter-watcher, not: true }]
    then:
      - { type: tell, text: The floor chirps like a cage of finches. The woman in grey is already on her feet. }
      - { type: reveal, who: them }
      - { type: change, who: rafter-watcher, sheet: { at: [4, 6], facing: south } }
      - { type: start-fight }
  court-doubled:
    scene: storehouse
    when: { type: counter, note: alarm, count: 3 }
    then: [{ type: bring, who: court-relief, at: [24, 9] }]
  court-gong:
    scene: storehouse
    when: { type: counter, note: alarm }
    then: [{ type: bring, who: court-officer, at: [23, 10] }]
  out-by-the-tower:
    scene: storehouse
    hint: Leave by the gate tower, on the right of the court.
    when: { type: reaches, place: [24, 9, 2, 3], all: true }
    if: [{ type: objective, note: measure }, { type: fight, not: true }]
    then: [{ type: go, scene: tea }]

  # Tea with the captain
  kettle:
    scene: tea
    when: { type: enters }
    then: [{ type: reveal, who: party }, { type: talk, talk: captain }]
  trusted:
    scene: tea
    when: { type: counter, note: trust }
    then: [{ type: close-talk }, { type: talk, talk: bargain }]
  doubted:
    scene: tea
    when: { type: counter, note: doubt }
    then: [{ type: close-talk }, { type: talk, talk: count-of-twenty }]
  tower-taken:
    scene: tea
    hint: The captain and her men hold the stair.
    when: { type: beaten, who: foes }
    then:
      - { type: tell, text: '"Go, then," says Sayo, from the floor. "But watch what he does with it."' }
      - { type: end-fight }
      - { type: go, scene: ferry }

  # The ferry house
  out-of-the-castle:
    scene: ferry
    when: { type: enters }
    then: [{ type: settle, note: no-alarm }]
  hard-landing:
    scene: ferry
    when: { type: fired, trigger: doubted }
    if: [{ type: fired, trigger: tower-taken, not: true }, { type: round }]
    then: [{ type: tell, text: The jump from the tower begins to make itself felt. }, { type: harm, who: party, amount: 4d6 }]
  hailed:
    scene: ferry
    when: { type: spotted, by: [ganzo, first-bargeman, second-bargeman, third-bargeman, fourth-bargeman] }
    if: [{ type: fired, trigger: blades-out, not: true }, { type: fight, not: true }]
    then: [{ type: fire, trigger: parley }]
  parley:
    scene: ferry
    hint: Jinbei is waiting by the brazier, through the gate.
    when: { type: reaches, place: [11, 10, 5, 5] }
    if: [{ type: fired, trigger: blades-out, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: headman }]
  blades-out:
    scene: ferry
    when: { type: fight }
    then:
      - { type: close-talk }
      - { type: reveal, note: boy }
      - { type: reveal, note: headman }
      - { type: reveal, note: barge }
      - { type: start-fight }
  aboard:
    scene: ferry
    when: { type: counter, note: barge, count: 1 }
    if: [{ type: objective, note: headman, outcome: settled, not: true }]
    then:
      - { type: tell, text: "Jinbei runs down the jetty with his robe in his fists, and starts on the mooring knots." }
      - { type: change, who: jinbei, sheet: { at: [16, 2] } }
  seize-him:
    scene: ferry
    when: { type: chooses, label: Seize Jinbei, place: [16, 2] }
    if: [{ type: fired, trigger: aboard }, { type: objective, note: headman, outcome: settled, not: true }]
    then: [{ type: change, who: jinbei, add: [yielded] }]
  caught:
    scene: ferry
    when: { type: beaten, who: jinbei }
    if: [{ type: objective, note: headman, outcome: settled, not: true }]
    then:
      - { type: tell, text: "Jinbei sits down in the wet. He holds out the shed key before anybody has asked." }
      - { type: settle, note: headman }
      - { type: unlock, object: shed-lock }
  ganzo-in-earnest:
    scene: ferry
    when: { type: hurt, who: ganzo }
    if: [{ type: beaten, who: ganzo, not: true }]
    then:
      - { type: tell, text: 'Ganzo looks at his own blood with interest, and drops his scabbard in the river. "I was not paid for this part," he says. "This part is free."' }
      - { type: change, who: ganzo, sheet: { ki: 24, gear: { attack: 2 } }, learn: { techniques: [threshing-floor] } }
  lanterns-on-the-road:
    scene: ferry
    when: { type: round, round: 4 }
    if: [{ type: counter, note: trust }]
    then:
      - { type: tell, text: "Castle lanterns show on the road, and somebody among them coughs. The bargemen remember other business." }
      - { type: remove, who: [first-bargeman, second-bargeman, third-bargeman, fourth-bargeman] }
  yard-won:
    scene: ferry
    hint: Beat Ganzo and the bargemen before Jinbei casts off.
    when: { type: beaten, who: [ganzo, first-bargeman, second-bargeman, third-bargeman, fourth-bargeman] }
    if: [{ type: fired, trigger: blades-out }]
    then:
      - { type: tell, text: "The reeds shiver, and an archer who has not been paid goes home." }
      - { type: remove, who: reed-archer }
      - { type: end-fight }
      - { type: fire, trigger: seize-him }
  cast-off:
    scene: ferry
    when: { type: counter, note: barge }
    if: [{ type: objective, note: headman, outcome: settled, not: true }]
    then:
      - { type: tell, text: The last knot gives. The current takes the barge. }
      - { type: settle, note: headman, outcome: failed }
      - { type: remove, who: jinbei }
  boy-taken:
    scene: ferry
    when: { type: objective, note: headman, outcome: failed }
    if: [{ type: objective, note: boy, not: true }]
    then:
      - { type: lose, text: "One of the barge's lines was tied to a skiff under the shed, and Kota is in it. At sunrise the cooper tells the inspector that it was all her own idea." }
  loose-plank:
    scene: ferry
    when: { type: chooses, label: Pull off the loose plank, place: [5, 3] }
    if: [{ type: objective, note: boy, outcome: settled, not: true }]
    then: [{ type: fire, trigger: shed-opened }]
  shed-opened:
    scene: ferry
    hint: Somebody is shut in the boat shed. Its door is on the jetty, and a diver could reach the plank at the back.
    when: { type: opens, door: shed-door }
    then:
      - { type: reveal, who: kota, note: boy }
      - { type: tell, text: 'A boy blinks at you. "There are forty bales on that barge," he says. "I counted. Is Granny cross?"' }
      - { type: settle, note: boy }
  sunrise:
    scene: ferry
    hint: The sun is nearly up, and the inspector is on the road.
    when: { type: chooses, label: Go to meet the inspector }
    if: [{ type: fired, trigger: yard-won }, { type: objective, note: boy }]
    then:
      - { type: reveal, note: finding }
      - { type: reward, note: purse }
      - { type: reward, note: lesson }
      - { type: win, text: "The inspector fills the measure, pours it into a true one, and watches a tenth of the valley's rice run over his shoes. Oyone walks home with Kota on her back." }

  fallen:
    when: { type: beaten, who: party }
    then: [{ type: lose, text: "You wake in ropes, in full daylight. The inspector has been and gone, and he has taken the cooper with him." }]

talks:
  gate:
    speaker: west-gate-sentry
    offered: true
    if: [{ type: fired, trigger: admitted, not: true }, { type: counter, note: alarm, count: 1, not: true }]
    steps:
      halt:
        says: Bridge is shut till morning. Unless you're the doctor. Are you the doctor?
        choices:
          - text: Would anybody else be out in this?
            check: { skill: persuade }
            goto: search
            failure: { says: The last doctor had a beard., goto: halt }
          - { text: My diploma. Count it., price: { item: hansatsu, count: 40 }, goto: search }
          - { text: Wrong castle. Good night. }
      search:
        speaker: east-gate-sentry
        says: I have to look in the bags. Sorry. What are all these little hooks for?
        choices:
          - text: Lie down, and I'll show you.
            check: { skill: persuade }
            goto: through
            failure:
              says: Those are lock picks. Uncle, those are lock picks!
              then:
                - { type: step, note: alarm }
                - { type: door, door: main-gate }
                - { type: start-fight, who: [west-gate-sentry, east-gate-sentry, gate-gunner, stair-sentry] }
          - { text: Ear wax. Have some., price: { item: lockPicks, count: 3 }, goto: through }
      through:
        says: Doctor coming through! Straight up the stair. The court's watch won't have been told, so don't wander.
        then: [{ type: fire, trigger: admitted }]

  cooper:
    speaker: oyone
    offered: true
    if: [{ type: revealed, note: cooper, not: true }]
    steps:
      bars:
        says: If you've come to rescue me, wipe your feet and go home. I made the box. That's all there is to it.
        choices:
          - { text: Jinbei sent us to fetch it., goto: truth }
          - text: Fifty years a cooper, and you missed by a tenth?
            check: { skill: persuade }
            says: I have never missed by a hair.
            goto: truth
            failure: { says: My eyes are going. So should you., goto: bars }
      truth:
        says: Jinbei ordered that box, and Jinbei has my grandson. If it burns, I hang, and he lets the boy go. So he says.
        then: [{ type: reveal, note: cooper }, { type: reveal, note: boy }]
        choices:
          - { text: We'll bring the boy home., says: Then tell the clerk what I told you. The poor man thinks he can't add. }

  clerk:
    speaker: mohei
    offered: true
    if: [{ type: opens, object: clerks-desk, not: true }]
    steps:
      sums:
        says: Don't kill me, I'll lose my place. I have added this four times, and the castle comes out honest. Honest! Where is my mistake?
        choices:
          - { text: There is none. Jinbei keeps the extra tenth., if: [{ type: revealed, note: cooper }], goto: desk }
          - text: Let me see that column.
            check: { skill: awareness, dc: 7 }
            says: Delivered by the headman. Collected by the headman. Oh.
            goto: desk
            failure: { says: You are holding it upside down., goto: sums }
          - text: Open the desk, or lose more than your place.
            says: He opens it, and then he screams.
            then: [{ type: unlock, object: clerks-desk }, { type: step, note: alarm }]
      desk:
        says: Take the book, and the chest's key. Show somebody! That panel goes through to the strongroom. I use it for naps.
        then: [{ type: unlock, object: clerks-desk }, { type: reveal, door: loose-panel }]

  captain:
    speaker: sayo
    steps:
      tea:
        says: Drink. Then give me two good reasons not to call my lieutenant.
        choices:
          - text: Read your own tally book.
            needs: { item: tally-book }
            says: Four hundred in, and four hundred and forty paid. Well.
            then: [{ type: step, note: trust }]
            goto: tea
          - text: Jinbei is holding the cooper's grandson.
            if: [{ type: revealed, note: cooper }]
            says: Six nights I have asked her why, and she has hummed at me.
            then: [{ type: step, note: trust }]
            goto: tea
          - text: We did come about the cough. Ginger, and sleep.
            if: [{ type: has, item: doctors-pass }]
            says: That is the first sense I have had from a doctor.
            then: [{ type: step, note: trust }]
            goto: tea
          - text: We were told that you meant to burn it.
            check: { skill: persuade }
            says: Then somebody wants it burnt. Read my orders.
            then: [{ type: reveal, note: orders }, { type: step, note: trust }]
            goto: tea
            failure: { says: Thieves are always told something., then: [{ type: step, note: doubt }], goto: tea }
          - text: Let us deliver it, and see who reaches for it.
            check: { skill: persuade }
            says: Bait. I have had worse ideas this week.
            then: [{ type: step, note: trust }]
            goto: tea
            failure: { says: And if you simply keep walking?, then: [{ type: step, note: doubt }], goto: tea }
          - text: You don't believe she did it either.
            check: { skill: persuade }
            says: No. I don't.
            then: [{ type: step, note: trust }]
            goto: tea
            failure: { says: Do not tell me what I believe., then: [{ type: step, note: doubt }], goto: tea }

  bargain:
    speaker: sayo
    steps:
      terms:
        says: You have the box until sunrise. Take it to Jinbei, and let him show what he wants with it. I shall be some way behind you, coughing.
        then: [{ type: reveal, note: headman }, { type: reward, note: medicine }]
        choices:
          - { text: Go down to the ferry., then: [{ type: go, scene: ferry }] }

  count-of-twenty:
    speaker: sayo
    steps:
      count:
        says: A pity. You are my guests, so I shall count to twenty first. One.
        choices:
          - text: Take the window, and the moat under it.
            says: It is further down than it looked.
            then: [{ type: settle, note: no-alarm, outcome: failed }, { type: go, scene: ferry }]
          - text: Draw on two.
            then: [{ type: settle, note: no-alarm, outcome: failed }, { type: start-fight }]

  headman:
    speaker: jinbei
    steps:
      brazier:
        says: My friends! And dry, or nearly. Put it on the coals, and I'll fetch your money.
        choices:
          - { text: "Ganzo, is it? Ask him who was in the shed.", if: [{ type: objective, note: boy }], goto: sheathed }
          - text: Ronin, did he tell you that he has a child in that shed?
            if: [{ type: revealed, note: cooper }, { type: objective, note: boy, not: true }]
            check: { skill: persuade, against: ganzo }
            goto: sheathed
            failure: { says: "He has a cat in that shed, Ganzo. See to them.", then: [{ type: start-fight }] }
          - { text: Money first., goto: no-money }
          - { text: The inspector would like to see it., goto: no-money }
      no-money:
        says: Sixty each, for one night? I did wonder that you believed it. Ganzo, the box, and then the witnesses.
        choices:
          - { text: Put the box behind you., then: [{ type: start-fight }] }
      sheathed:
        speaker: ganzo
        says: I was told a dispute about rice. I shall be over here, looking at the river.
        then: [{ type: change, who: ganzo, sheet: { bystander: true }, add: [yielded] }]
        choices:
          - { text: That leaves the boatmen., then: [{ type: start-fight }] }
