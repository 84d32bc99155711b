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

    THE EVENING. The moat (45 minutes), the storehouse (60), Captain Sayo (30), the ferry (60). The tally book, the cooper and the captain can each give the truth away. If all three are missed, the boy shouts it at the ferry.

    THE BELL. Dawn is six bells away. Ring one after each scene, and one whenever an alarm is raised or the party stops to rest. To ring one, step the counter "Bells rung" up. If another is due after the sixth, the inspector has sentenced the cooper, and only Jinbei's confession will save her.

    RUNNING IT. The table picks the watchers and rolls for them. The hidden are tested again when they stop in sight of somebody new, and when you pass a round. Everyone drops at 10 Health, and you may treat any dropped guard as alive. Start combat only when a guard who is still standing knows that he is under attack.

entries:
  items:
    water-gate-key: { name: Water gate key, description: "Iron, on a cork float." }
    storehouse-key: { name: Storehouse key, description: As long as a forearm. }
    seal-key: { name: Seal key, description: "Brass, on a red cord." }
    cell-key: { name: Cell key, description: Worn smooth. }
    shed-key: { name: Shed key, description: Smells of tar. }
    rice-measure: { name: The rice measure, description: A square cypress box with an iron rim. }
    tally-book: { name: Tally book, description: Six years of the castle's rice receipts. }

scenes:
  moat:
    name: The moat
    description: |-
      Rain has put out the moon. Egret Castle is a long white wall across eight yards of black water. To your right, lanterns burn on the bridge. Straight ahead the moat runs in under the wall to a landing, where one sentry stands with his hands in his sleeves. Behind him is a small door.
    notes: |-
      Begin by asking everyone to tap Sneak. The goal is the stair at the top of the yard. Reveal "Jinbei's sketch", which shows three ways in.

      THE WATER GATE. From the bank, Dive, swim to the landing and Surface. It is 11 yards: one swim for Nagi, two for the rest. Anyone short of breath must Surface on the way, which is another test. The sentry has Awareness 1, and one Sneak Attack usually drops him. The key is on his belt: give it from the compendium. Or pick the door, a Normal lock that gives 5 times in 12. A second sentry is inside, eating.

      THE OLD PILES, east of the bridge. Three Jumps of 3 yards reach the ledge, then Climb. This wall can be climbed, and no other. The dog beyond has Awareness 4, and can be bought with dried fish.

      THE BRIDGE. The gate sentries expect a doctor for the captain's cough. One Persuade gets in the doctor and one bearer, who can open the water gate from inside. If it fails they are told to come back by day.

      SPOTTED? The sentry calls "Who's there?" and comes to look. The party has one round to drop him, dive or talk. After that he shouts: ring a bell, start combat, and move the gunner to the gate. Two rounds later, use Add enemies to bring a Samurai down the stair.

      If the party is beaten or gives up, go to "Tea with the captain".
    fog: true
    map:
      width: 30
      height: 22
      ground: grass
      entrance: [6, 16]
      walls:
        - [0, 7, 4, 7]
        - [4, 3, 4, 7]
        - [11, 3, 11, 7]
        - [11, 7, 18, 7]
        - [18, 5, 18, 9]
        - [18, 5, 23, 5]
        - [18, 9, 19, 9]
        - [22, 9, 23, 9]
        - [23, 0, 23, 9]
        - [23, 7, 30, 7]
      rooms:
        - { rect: [4, 0, 7, 3], look: wood }
      doors:
        - { id: water-gate, from: [7, 3], to: [8, 3] }
        - { id: boat-store-door, from: [11, 1], to: [11, 2] }
        - { id: main-gate, from: [19, 5], to: [22, 5] }
        - { id: kennel-door, from: [23, 2], to: [23, 3] }
      features:
        # The castle
        - { kind: floor, rect: [0, 0, 4, 7], look: roof }
        - { kind: floor, rect: [11, 0, 12, 7], look: sand }
        - { kind: floor, rect: [11, 6, 7, 1], look: roof }
        - { kind: floor, rect: [15, 0, 3, 2], look: stairs }
        - { kind: floor, rect: [15, 2, 7, 1], look: stone }
        - { kind: floor, rect: [19, 3, 3, 2], look: stone }
        - { kind: floor, rect: [18, 5, 5, 4], look: stone }
        - { kind: floor, rect: [23, 0, 7, 7], look: earth }
        - { kind: floor, rect: [4, 3, 7, 2], look: wood }
        - { kind: floor, rect: [0, 7, 30, 1], look: stone }
        - { kind: solid, rect: [0, 7, 4, 1], look: rock }
        - { kind: solid, rect: [11, 7, 7, 1], look: rock }
        - { kind: solid, rect: [4, 0, 2, 1], look: barrel }
        - { kind: solid, rect: [4, 1, 1, 2], look: crate }
        - { kind: solid, rect: [10, 3, 1, 1], look: lantern }
        - { kind: solid, rect: [4, 3, 1, 1], look: barrel }
        - { kind: solid, rect: [14, 0, 1, 1], look: lantern }
        - { kind: solid, rect: [18, 0, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 3, 2, 2], look: tree }
        - { kind: solid, rect: [16, 4, 1, 1], look: well }
        - { kind: solid, rect: [18, 8, 1, 1], look: pillar }
        - { kind: solid, rect: [22, 8, 1, 1], look: pillar }
        - { kind: solid, rect: [28, 0, 2, 1], look: crate }
        - { kind: solid, rect: [29, 1, 1, 1], look: barrel }
        - { kind: solid, rect: [24, 4, 2, 2], look: tree }
        # The moat, which leaves the bridge and two piles dry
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
        - { kind: solid, rect: [1, 10, 1, 1], look: rock }
        - { kind: solid, rect: [13, 15, 2, 1], look: bamboo }
        - { kind: solid, rect: [0, 15, 2, 1], look: bamboo }
        # The near bank
        - { kind: floor, rect: [19, 17, 3, 5], look: earth }
        - { kind: floor, rect: [8, 19, 22, 2], look: earth }
        - { kind: solid, rect: [18, 16, 1, 1], look: lantern }
        - { kind: solid, rect: [22, 16, 1, 1], look: lantern }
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
        - { kind: label, at: [16.5, 1], text: To the storehouse }
        - { kind: label, at: [27, 6.4], text: Can be climbed, gmOnly: true }
    cast:
      landing-sentry: { from: sentry, name: Landing sentry, at: [9, 3], keys: [water-gate-key] }
      store-sentry: { from: sentry, name: Hungry sentry, at: [8, 1] }
      west-gate-sentry: { from: sentry, name: Old gate sentry, face: man guard old moustache rust, at: [19, 6] }
      east-gate-sentry: { from: sentry, name: Young gate sentry, face: man guard young no-beard wide-eyes freckles rust, at: [21, 6] }
      gate-gunner: { from: gunner, at: [21, 1] }
      kennel-dog: { from: watchdog, at: [27, 2] }
    objects:
      water-gate-lock: { name: Water gate, door: water-gate, lock: normal, key: water-gate-key }
      main-gate-lock: { name: Main gate, door: main-gate, lock: special }

  storehouse:
    name: The storehouse court
    description: |-
      The stair ends behind a plaster screen. Beyond it are raked gravel, a pond and a long veranda with three doors. Dice rattle behind the right-hand one. An abacus clicks behind the middle one. The left is iron, with a paper seal across it. Somewhere nearer, an old woman is humming.
    notes: |-
      The measure is behind two locks. Every failed pick breaks, so let the party feel the count, and find the keys.

      THE YARD. One sentry. Each time you pass a round, walk him to the other end of the veranda.

      THE GUARDROOM. The sergeant is losing at dice. His key box (Normal) holds the storehouse and cell keys. Borrowed Voice distracts him, and any odd noise draws him out for a round.

      THE COUNTING ROOM. Clerk Mohei has added the tally four times and it always comes out honest, which frightens him. He wants somebody to check it. Persuade him and he opens his desk, which holds the seal key and the tally book. Reveal "The tally book". Threaten him and he opens it too, then screams when they leave.

      THE CELL. Oyone the cooper talks through the door: use Fog, then Reveal, on the cell, so that players can see and Persuade her. She begs them to leave the box and go. Persuade her, or tell her who sent them: reveal "What the cooper knows" and the objective "Free the boy". She will not leave while he is held.

      THE STRONGROOM. The door is Hard (a pick works 10 times in 36) and the chest Special (6 in 36). A loose panel in the counting room goes round the door: show it to anyone who searches and rolls 6 or more on an Awareness Test. A roof watcher is hidden in the rafters. She strikes at whoever touches the chest, with +5, and at half Health runs to fetch the captain.

      Forcing a lock is loud. If anyone is alerted, the sergeant comes to look. If he raises the alarm, ring a bell, and two rounds later use Add enemies to bring two Samurai up the stair.

      However they leave, with the box or in ropes, go to "Tea with the captain".
    fog: true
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
        - { rect: [1, 11, 5, 6], look: wood, name: Rice store }
      doors:
        - { id: strongroom-door, from: [4, 6], to: [6, 6] }
        - { id: counting-room-door, from: [12, 6], to: [14, 6] }
        - { id: guardroom-door, from: [20, 6], to: [21, 6] }
        - { id: loose-panel, from: [9, 2], to: [9, 3], secret: true }
        - { id: cell-door, from: [20, 15], to: [20, 16] }
        - { id: rice-store-door, from: [6, 15], to: [6, 16] }
        - { id: rice-store-hatch, from: [3, 11], to: [4, 11] }
      features:
        - { kind: floor, rect: [0, 0, 26, 1], look: roof }
        - { kind: floor, rect: [0, 1, 1, 7], look: roof }
        - { kind: floor, rect: [25, 1, 1, 7], look: roof }
        - { kind: floor, rect: [1, 6, 24, 2], look: wood }
        - { kind: floor, rect: [11, 17, 3, 1], look: stairs }
        - { kind: floor, rect: [6, 15, 14, 2], look: stone }
        - { kind: floor, rect: [17, 8, 2, 7], look: stone }
        - { kind: floor, rect: [8, 9, 8, 5], look: grass }
        - { kind: water, rect: [9, 10, 5, 2] }
        - { kind: water, rect: [11, 12, 4, 1] }
        - { kind: solid, rect: [14, 9, 2, 2], look: tree }
        - { kind: solid, rect: [8, 12, 2, 2], look: rock }
        - { kind: solid, rect: [8, 9, 1, 1], look: bush }
        - { kind: solid, rect: [10, 13, 1, 1], look: bush }
        - { kind: solid, rect: [15, 13, 1, 1], look: lantern }
        - { kind: solid, rect: [19, 8, 1, 1], look: lantern }
        - { kind: solid, rect: [22, 9, 2, 2], look: well }
        - { kind: solid, rect: [1, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [8, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [16, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [24, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [1, 1, 1, 4], look: crate }
        - { kind: solid, rect: [7, 5, 2, 1], look: barrel }
        - { kind: solid, rect: [13, 2, 2, 1], look: table }
        - { kind: solid, rect: [16, 1, 1, 1], look: lantern }
        - { kind: solid, rect: [21, 2, 2, 1], look: table }
        - { kind: solid, rect: [24, 1, 1, 2], look: bed }
        - { kind: solid, rect: [24, 4, 1, 2], look: bed }
        - { kind: solid, rect: [24, 12, 1, 2], look: bed }
        - { kind: solid, rect: [1, 12, 1, 5], look: barrel }
        - { kind: solid, rect: [5, 11, 1, 2], look: crate }
        - { kind: solid, rect: [7, 17, 3, 1], look: bush }
        - { kind: solid, rect: [15, 17, 3, 1], look: bush }
    cast:
      yard-sentry: { from: sentry, name: Veranda sentry, at: [10, 7] }
      guard-sergeant: { from: sergeant, at: [20, 2] }
      dicing-sentry: { from: sentry, name: Lucky sentry, at: [23, 2] }
      mohei: { from: clerk, name: Clerk Mohei, at: [15, 2] }
      rafter-watcher: { from: roof-watcher, at: [5, 3], hidden: true }
      oyone:
        name: Oyone
        face: woman villager old kerchief stern-brows
        side: village
        bystander: true
        notes: The cooper. Seventy, and would sooner lose her head than her grandson.
        hp: 30
        attributes: { beauty: 2, movement: 2, stamina: 1 }
        at: [23, 15]
    objects:
      strongroom-lock: { name: Strongroom door, door: strongroom-door, lock: hard, key: storehouse-key }
      sealed-chest: { name: Sealed chest, at: [4, 2], lock: special, key: seal-key, contents: { rice-measure: 1 } }
      clerks-desk: { name: Clerk's desk, at: [12, 2], lock: normal, contents: { seal-key: 1, tally-book: 1 } }
      key-box: { name: Key box, at: [17, 1], lock: normal, contents: { storehouse-key: 1, cell-key: 1 } }
      cell-lock: { name: Cell door, door: cell-door, lock: normal, key: cell-key }

  tea:
    name: Tea with the captain
    description: |-
      The only way down is through the gate tower, and a woman in half armour is sitting in it with a kettle. Her sword lies on her right, where it is slow to draw. She coughs, and sets out more cups. "I have guarded that box for six nights," she says. "The castle has no reason to steal it. I should like to know who has."
    notes: |-
      There is no map. If anyone sneaks, you tick who is watching. If anyone arrives hidden, press Pass a round to test them. Her lieutenant and an archer wait on the stair.

      CAPTAIN SAYO wants the true thief, and to hand the inspector a box with no shame attached. She believes the cooper guilty, and dislikes believing it. She never lies. If they say that the castle meant to burn the measure, reveal "The captain's orders".

      TALKING. The party needs two won Persuades before two lost, each with a new argument. She has Physical Beauty 3. The tally book and the cooper's story each count as a win with no roll. A dead guard counts as a loss.

      WON. She lends them the box as bait until sunrise, opens the evidence locker and follows at a distance. Give the reward "The captain's medicine".

      LOST. She gives them a count of twenty. They can Sneak past all three, Climb down the tower, or fight. She yields at 40 Health. Ring a bell.

      PRISONERS. If they were brought here beaten, they wake at 60 Health and their weapons are in the locker. Play the same talk. If they lose it she holds them for the inspector, but nobody has found Suzu's picks. Ring a bell when they get out.

      With no box at all, any rice measure in a sack will fool Jinbei until he opens it.
    cast:
      sayo:
        from: samurai
        name: Captain Sayo
        face: woman samurai sleepy-eyes indigo
        notes: Commands the night watch. Has not slept properly since the box came.
      lieutenant: { from: samurai, name: Lieutenant }
      tower-archer: { from: archer, name: Tower archer }
    objects:
      evidence-locker: { name: Evidence locker, lock: hard, contents: { wound-salve: 2, caltrops: 1 } }

  ferry:
    name: The ferry house
    description: |-
      Through the fence you can see the whole yard. The rain has stopped and the river is turning grey. A barge lies at the jetty, low in the water. Headman Jinbei waits in his yard beside a brazier, though the morning is not cold. He has brought more boatmen than a box needs, and a stranger with a sword. "Put it down there," he calls, "and I'll fetch your money."
    notes: |-
      JINBEI wants the box in the brazier, and then no witnesses. He pays nobody. Once he has it, or is accused, he nods to Ganzo, the ronin: start combat, leaving out Kota. If the party has not learnt the truth, the boy shouts it from the shed when the box appears.

      The party starts behind the fence, where nobody can see them. Let them plan. One can talk while the rest Sneak, or Dive at the west bank and come up by the shed. Show Kota when its door opens.

      THE FIGHT. The ronin goes for the strongest, and opens with First Cut. The bargemen gang up on whoever is nearest. The archer is hidden in the reeds, and her first shot has +5. An Awareness Test of 7 or more finds her: take off her hidden condition. Choose "Always react" for your side to keep it quick. A blocked first attack ends a melee, so the party does well to use up the ronin's four Reaction Rolls together.

      THE CLOCK. Jinbei does not fight. In round 2 he makes for the shed, in round 3 he drags the boy to the barge, and at the end of round 4 he casts off. The counter "Jinbei casts off" keeps the time: reveal it when he moves. A swimmer can still catch him. If the box goes in the brazier, 1 Stamina and 5 damage pull it out within a round.

      OTHER WAYS. Ganzo has not been told about the boy. Show him, and win a Persuade, and he sheathes his sword. The bargemen run when he and Jinbei are both out of the fight, or in round 4 if the captain is on the party's side: her lanterns show on the road.

      ENDINGS. The box with the boy or the tally book frees the cooper, and so does the barge's cargo. Reveal "The inspector's finding" and give the rewards. If the party falls, the captain fishes them out at dawn. Jinbei is then a day downriver with the boy, and that is your next mission.
    map:
      width: 26
      height: 18
      ground: grass
      entrance: [2, 14]
      walls:
        - [6, 9, 6, 16]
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
        - { kind: solid, rect: [6, 16, 1, 2], look: bush }
        - { kind: solid, rect: [2, 3, 2, 2], look: rock }
        - { kind: solid, rect: [16, 7, 1, 1], look: rock }
        - { kind: label, at: [16.5, 2.5], text: Barge }
        - { kind: label, at: [13.5, 13.3], text: Brazier }
    cast:
      jinbei:
        name: Jinbei
        face: man merchant old topknot no-hat goatee
        notes: The headman. Remembers every child's name in the valley, and what each family can be made to pay.
        hp: 40
        attributes: { beauty: 4, movement: 3, awareness: 2, defense: 1, strength: 1, stamina: 2 }
        keys: [shed-key]
        at: [14, 11]
      ganzo: { from: ronin, name: Ganzo, at: [12, 10] }
      first-bargeman: { from: bargeman, at: [9, 9] }
      second-bargeman: { from: bargeman, at: [11, 9] }
      third-bargeman: { from: bargeman, at: [14, 7] }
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
    text: |-
      Drawn on the back of a rice receipt, in a practised hand.

      WEST: water gate. One man, one small lock. Swim.
      MIDDLE: bridge. Two men. They have sent for a doctor.
      EAST: piles of the old bridge, then a low wall. Dog.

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
  bells:
    title: Bells rung
    notes: One after each scene, alarm or rest. If another is due after the sixth, the cooper has been sentenced.
    limit: 6
    revealed: true
  barge:
    title: Jinbei casts off
    notes: At 1 he makes for the shed, at 2 he drags the boy to the barge, and at 4 he is away.
    limit: 4
    eachRound: true
    scene: ferry

objectives:
  get-in: { title: Get inside the walls, scene: moat }
  measure: { title: Take the rice measure, scene: storehouse }
  no-alarm: { title: Raise no alarm and kill nobody }
  boy: { title: Free the boy, revealed: false, scene: ferry }
  headman: { title: Give Jinbei to the inspector, revealed: false, scene: ferry, notes: Reveal this once they know. }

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
    prize: { add: { attributes.awareness: 1, ki: 10 } }
