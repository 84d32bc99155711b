# yaml-language-server: $schema=../../../schemas/eighteen-rules.mission.json
kind: mission
version: 1
ruleset: eighteen-rules
id: nine-nights-of-snow
name: Nine Nights of Snow
description: A mountain bell shakes down each day's snow before it can bury the village. For nine nights nobody has rung it.
houseRules: { dcBase: 8 }

briefing:
  text: |-
    Every winter evening, Keeper Oume rings the bell above Yunosawa, and the day's snow slides off the mountain while it is still too light to hurt.

    The bell has been silent for nine nights. It has snowed on all of them. Two villagers went up to ask why, and were turned back by strangers.

    The village offers 100 ryo each. Climb to the bell, and ring it before dark.
  notes: |-
    THE TRUTH. Oume died in her sleep ten days ago. Her apprentice Toki, who is eleven and has nowhere else to go, has been working a wooden likeness of her ever since. He is too light to swing the beam. A scrap dealer, Kanae, saw the threads, and made the puppet sign the bell over to her. She has cut down the beam, and means to break up the bronze tonight.

    THE EVENING. The bathhouse (30 minutes), the snow gallery (50), the keeper's house (40), the bell (60).

    RUNNING IT. The triggers and talks do the book-keeping, the bell's strokes included, and each scene's notes say what they will do. When the players think of something better than a card has, close it, call for a roll, and fire the trigger that fits. This mission adds 8 to technique DCs, so the heroes' are 15 or 16.

    THE SNOW falls on the village when its counter reaches 8. It steps up for each delay on the way, three at most, and with each round of the last fight. A failed roll never stops the story.

    INSPIRATION. The talks give a point for a kindness. Press "Give Inspiration" for a good plan or a laugh as well. The team's d20s wait while anyone has a point. To keep things brisk, have everyone press "Let it stand, and from now on..." on the first such card.

    FEWER PLAYERS. Give each two ninja. For a fifth, add Wakana from the compendium, and two haulers at the bell.

characters:
  nobue: { from: nobue }
  tetsuji: { from: tetsuji }
  isuzu: { from: isuzu }
  mokichi: { from: mokichi }

scenes:
  bathhouse:
    name: The bathhouse
    description: >-
      Noon in Yunosawa, and everyone is whispering. The dogs have been muzzled and the smith has put out his fire. Above
      the roofs hangs a lip of snow as long as the street. Sixty people have crowded into the bathhouse, where the
      headwoman is handing out towels as if it were any other day.
    notes: |-
      HEADWOMAN SETSU wants the bell rung and no fuss. The only safe ground is the far bank, and her oldest guests may not survive a night there. Persuasion 14 gets her to move everyone anyway. Carrying the old people needs no roll, but is one delay.

      OLD BUNZO, in the pool, rang the bell as a boy. He knows "The ringer's rhyme", and the goat ledge that passes the gallery.

      THE PEDLAR sold the strangers nine pry bars and a cold chisel. Insight 12 sees that he is ashamed, and he then gives the team one white cloak. Players buy from the Shop tabs among their actions, and what they buy works by itself.
    map:
      width: 20
      height: 14
      ground: snow
      entrance: [7, 10]
      rooms:
        - { rect: [2, 2, 9, 6], look: tatami, name: Common room }
        - { rect: [11, 2, 8, 6], look: stone }
      doors:
        - { id: bathhouse-door, from: [6, 8], to: [8, 8], open: true }
        - { id: bath-door, from: [11, 5], to: [11, 6], open: true }
      features:
        - { kind: floor, rect: [2, 8, 9, 1], look: wood }
        - { kind: floor, rect: [0, 10, 20, 2], look: earth }
        - { kind: floor, rect: [6, 9, 2, 1], look: stairs }
        - { kind: floor, rect: [1, 12.5, 4, 1.5], look: roof }
        - { kind: floor, rect: [9, 12.5, 5, 1.5], look: roof }
        - { kind: water, rect: [13, 3, 5, 4] }
        - { kind: solid, rect: [17, 2, 2, 2], look: rock }
        - { kind: solid, rect: [11, 2, 2, 1], look: barrel }
        - { kind: solid, rect: [3, 3, 2, 1], look: table }
        - { kind: solid, rect: [8, 3, 2, 1], look: table }
        - { kind: solid, rect: [2, 5, 1, 2], look: bed }
        - { kind: solid, rect: [5, 9, 1, 1], look: lantern }
        - { kind: solid, rect: [8, 9, 1, 1], look: lantern }
        - { kind: solid, rect: [14, 8, 2, 1], look: crate }
        - { kind: solid, rect: [0, 0, 2, 2], look: tree }
        - { kind: solid, rect: [0, 7, 2, 2], look: tree }
        - { kind: solid, rect: [17, 12, 2, 2], look: tree }
        - { kind: label, at: [10, 1], text: The snow hangs above }
        - { kind: label, at: [15.5, 6.4], text: Hot spring }
        - { kind: label, at: [17.5, 11], text: To the bell }
    cast:
      setsu: { name: Setsu, face: woman villager old bun no-hat worried-brows, notes: The headwoman. She folds towels when she is frightened., side: village, bystander: true, at: [6, 6] }
      bunzo: { name: Old Bunzo, face: man villager old bald no-hat goatee bushy-brows smiling-eyes, notes: Deaf in the ear that faced the bell., side: village, bystander: true, at: [14, 4] }
      pedlar: { name: Pedlar, face: man merchant straw-hat, notes: He did not ask what the chisel was for., side: village, bystander: true, at: [14, 9] }

  gallery:
    name: The snow gallery
    description: >-
      The path runs under a timber roof, with the cliff on one hand and a black stream on the other. Someone has built
      a gate across the far end. Three men with pry bars stand in the narrows, stamping their feet, and across
      the gorge a hound is watching the goat ledge. Someone calls out, softly, "Closed for works."
    notes: |-
      THE CREW want their day's pay. They believe that the bell was fairly sold, and nobody has told them what it is for.

      TALK. Persuasion 15 (the truth) or Deception 13 ("Kanae sent for us") opens the gate. The truth also takes one hauler out of the last scene. A failure starts the fight.

      THE GOAT LEDGE is a climb of 10 feet, south of the gorge, where a rib of rock hides it from the crew. The hound watches its foot, so it takes a Sneak or a pebble. A white cloak, or a rope once it is used, gives advantage.

      THE FIGHT teaches the game. The haulers stand in file, so a cone catches them all and a push sends one into the next. Where the rail is broken, a push is a fall of 15 feet. The foreman opens with Millrace, whose DC is 13: any hero who answers it with a clash wins. The crew give up when he does. A fifth round is one delay.

      IF THE TEAM LOSES, they wake in the keeper's house, dragged there by a puppet. That is one delay.
    fog: true
    map:
      width: 22
      height: 12
      ground: snow
      entrance: [3, 5]
      walls: [[7, 4, 18, 4], [7, 7, 12, 7], [15, 7, 18, 7], [18, 2, 18, 4], [18, 4, 18, 7]]
      doors: [{ id: gallery-gate, from: [18, 5], to: [18, 6], locked: true }]
      features:
        - { kind: floor, rect: [0, 4.5, 7, 2], look: earth }
        - { kind: floor, rect: [7, 4, 11, 3], look: wood }
        - { kind: floor, rect: [18, 4.5, 4, 2], look: earth }
        - { kind: floor, rect: [9, 10, 8, 2], look: stone, height: 10 }
        - { kind: floor, rect: [7, 7, 12, 3], look: stone, height: -15 }
        - { kind: floor, rect: [6, 8, 1, 1], look: stairs, height: -10 }
        - { kind: floor, rect: [5, 8, 1, 1], look: stairs, height: -5 }
        - { kind: water, rect: [7, 8, 11, 1] }
        - { kind: floor, rect: [8, 9, 11, 1], look: crag, height: 25 }
        - { kind: floor, rect: [18, 7, 1, 2], look: crag, height: 25 }
        - { kind: solid, rect: [6, 1, 3, 3], look: rock }
        - { kind: solid, rect: [9, 0, 4, 4], look: rock }
        - { kind: solid, rect: [13, 1, 3, 3], look: rock }
        - { kind: solid, rect: [16, 2, 2, 2], look: rock }
        - { kind: solid, rect: [17, 0, 2, 2], look: rock }
        - { kind: solid, rect: [5, 0, 1, 1], look: rock }
        - { kind: solid, rect: [0, 0, 3, 3], look: tree }
        - { kind: solid, rect: [3, 1, 2, 2], look: tree }
        - { kind: solid, rect: [0, 9, 3, 3], look: tree }
        - { kind: solid, rect: [20, 1, 2, 2], look: tree }
        - { kind: solid, rect: [7, 4, 1, 1], look: pillar }
        - { kind: solid, rect: [7, 6, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 4, 2, 1], look: crate }
        - { kind: solid, rect: [12, 6, 1, 1], look: barrel }
        - { kind: solid, rect: [17, 4, 1, 1], look: lantern }
        - { kind: label, at: [13, 7.5], text: Broken rail }
        - { kind: label, at: [12, 11.4], text: Goat ledge }
        - { kind: label, at: [20, 8.3], text: To the keeper }
    cast:
      first-hauler: { from: hauler, at: [10, 5] }
      second-hauler: { from: hauler, at: [11, 5] }
      third-hauler: { from: hauler, at: [13, 5] }
      foreman: { from: well-digger, name: Foreman, hp: 22, temper: yields, at: [14, 5] }
      hound: { from: boar-hound, at: [7, 10], facing: south }

  house:
    name: The keeper's house
    description: >-
      Wooden servants sweep a floor that is already clean. Keeper Oume sits in the dim end of the room with a quilt over
      her knees. "I have sold the bell," she says. "I am tired. Please go home." It is cold enough in here to see your
      breath.
    notes: |-
      OUME IS A PUPPET with three sentences. Toki works her from the loft, whose ladder is behind the secret door. Perception 14 sees the threads, as does anyone who asks about her breath. Outside, behind the woodpile, is a small new grave.

      IF THEY STRIKE HER, the puppets fight until one of them is broken. If they leave deceived, Toki runs after them and confesses. Each is one delay.

      TOKI wants not to be sent away, and thinks that he has killed the village. They can climb up to him or call him down. Persuasion 13 calms him, and a promise of a home needs no roll. He then gives them "Oume's last page" and a Pine tea each.

      HIS OFFER. A calm Toki will bring Oume to the bell, to take back the sale in front of the crew. The haulers then leave in round 2, but Kanae tells everyone what he did.
    light: dusk
    fog: true
    map:
      width: 18
      height: 13
      ground: snow
      entrance: [6, 6]
      exits: [{ at: [14, 6], to: { scene: loft, at: [7, 3] }, name: Ladder }]
      rooms:
        - { rect: [2, 3, 6, 7], look: wood, name: Workshop }
        - { rect: [8, 3, 5, 7], look: tatami }
        - { rect: [13, 5, 2, 3], look: wood }
      doors:
        - { id: house-door, from: [4, 10], to: [5, 10], open: true }
        - { id: house-screen, from: [8, 5], to: [8, 8], open: true }
        - { id: closet, from: [13, 6], to: [13, 7], secret: true }
      features:
        - { kind: floor, rect: [0, 11, 17, 1], look: earth }
        - { kind: floor, rect: [4, 10, 1, 1], look: stone }
        - { kind: floor, rect: [16, 0, 1, 11], look: stairs }
        - { kind: floor, rect: [9, 0.5, 2, 1], look: earth }
        - { kind: solid, rect: [2, 4, 1, 3], look: table }
        - { kind: solid, rect: [7, 3, 1, 1], look: crate }
        - { kind: solid, rect: [2, 9, 1, 1], look: barrel }
        - { kind: solid, rect: [11, 3, 2, 1], look: bed }
        - { kind: solid, rect: [10, 6, 1, 1], look: table }
        - { kind: solid, rect: [12, 9, 1, 1], look: lantern }
        - { kind: solid, rect: [8, 2, 4, 1], look: crate }
        - { kind: solid, rect: [11, 0, 1, 1], look: rock }
        - { kind: solid, rect: [0, 0, 3, 3], look: tree }
        - { kind: solid, rect: [13, 1, 2, 2], look: tree }
        - { kind: solid, rect: [14, 9, 1, 1], look: well }
        - { kind: label, at: [7, 1], text: Oume's grave, gmOnly: true }
        - { kind: label, at: [14.5, 12.4], text: Stairs to the bell }
    cast:
      oume:
        {
          from: chore-puppet,
          name: Keeper Oume, face: puppet white-hair snow vermilion-trim,
          notes: Cedar and horsehair. A very good likeness.,
          side: household,
          holding: [],
          temper: charges,
          at: [12, 5],
        }
      sweeper: { from: chore-puppet, name: Sweeper, side: household, at: [4, 8] }
      duster: { from: chore-puppet, name: Duster, side: household, at: [9, 8] }

  loft:
    name: The loft
    description: >-
      Forty threads come up through the floor and end on ten small fingers. There is one candle, a bowl of cold rice,
      and a boy lying on his stomach with his eye to a knothole.
    notes: Toki's hiding place, up the ladder from the keeper's house. His talk opens when somebody climbs up.
    light: night
    map:
      width: 9
      height: 7
      ground: snow
      entrance: [6, 3]
      rooms: [{ rect: [1, 1, 7, 5], look: wood }]
      lights: [{ at: [3, 2], radius: 3 }]
      features:
        - { kind: solid, rect: [1, 1, 2, 1], look: bed }
        - { kind: solid, rect: [1, 5, 2, 1], look: crate }
        - { kind: solid, rect: [6, 1, 1, 1], look: barrel }
        - { kind: mark, points: [2.2, 4.6, 3.5, 3.5, 3.2, 4.8, 3.5, 3.5, 4.4, 4.7, 3.5, 3.5, 5, 4.2] }
    cast:
      toki:
        name: Toki
        face: man child cropped sleepy-eyes worried-brows straight-mouth scarf
        notes: Eleven years old. He has not slept properly for ten days.
        side: household
        bystander: true
        hp: 8
        abilities: { dex: 2, int: 3 }
        chakra: 6
        take: { techniques: [runaway-cart] }
        at: [3, 3]

  terrace:
    name: The bell
    description: >-
      The sun is on the ridge. The bell hangs knee-high over a stone terrace, taller than two men, and the beam that
      should strike it lies in pieces. A woman in a scorched apron is chalking lines on the bronze. "Four tons," she
      says, "and I have a receipt." Behind you, a long way down, the village is lighting its lamps.
    notes: |-
      THE BELL has no beam, so it needs a body. Whoever is pushed into it from the south rings a good stroke, friends and the fallen too, and five send the snow down the empty gully. A push from the north steps "The snow" up. A hero just below the bell can also charge it, as a minor action: Athletics 15, and 3 damage either way.

      KANAE owes more than the bell is worth, and has told herself that the snow will hold. She answers the first technique of each round with Slag Curtain. Her DC is 15: Nobue beats it, and the others tie, which cancels both. At half her hit points she tips out her forge (Raked Coals), and from then on Persuasion 15 stops the fight. With her beaten or talked round, everybody rings the bell together.

      IF TIME RUNS OUT or the team falls, the snow takes the street and the mission is lost. If the village was emptied, nobody dies.

      AFTERWARD Setsu asks who will keep the bell. Persuasion 12 wins Toki the post, or 16 if Kanae exposed him. Oume's last page is a second chance.
    light: dusk
    map:
      width: 19
      height: 16
      ground: snow
      entrance: [9, 14]
      walls: [[3, 2, 16, 2], [3, 2, 3, 13], [16, 2, 16, 13], [3, 13, 7, 13], [12, 13, 16, 13]]
      features:
        - { kind: floor, rect: [3, 2, 13, 11], look: stone }
        - { kind: floor, rect: [6, 3, 7, 6], look: wood }
        - { kind: floor, rect: [7, 13, 5, 3], look: stairs }
        - { kind: solid, rect: [8, 4, 3, 3], look: bell }
        - { kind: solid, rect: [6, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [6, 8, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 8, 1, 1], look: pillar }
        - { kind: solid, rect: [3, 9, 1, 2], look: crate }
        - { kind: solid, rect: [14, 2, 2, 1], look: crate }
        - { kind: solid, rect: [15, 9, 1, 2], look: barrel }
        - { kind: solid, rect: [6, 12, 1, 1], look: lantern }
        - { kind: solid, rect: [12, 12, 1, 1], look: lantern }
        - { kind: solid, rect: [0, 0, 3, 3], look: rock }
        - { kind: solid, rect: [0, 4, 2, 2], look: rock }
        - { kind: solid, rect: [17, 1, 2, 2], look: rock }
        - { kind: solid, rect: [0, 11, 2, 2], look: tree }
        - { kind: solid, rect: [17, 7, 2, 2], look: tree }
        - { kind: solid, rect: [16, 13, 3, 3], look: tree }
        - { kind: label, at: [9.5, 1], text: "North: the empty gully" }
        - { kind: label, at: [9.5, 3.5], text: The bell }
        - { kind: label, at: [4, 15], text: "South: the village" }
    cast:
      kanae: { from: smelter, name: Kanae, hp: 48, at: [11, 7] }
      ushi: { from: wrestler, name: Ushi, hp: 34, at: [7, 8] }
      chiseller: { from: hauler, at: [9, 8] }
      carrier: { from: hauler, at: [9, 10] }
      roper: { from: hauler, at: [10, 9] }
      east-bow: { from: poacher, at: [14, 4] }
      west-bow: { from: poacher, at: [4, 4] }

handouts:
  rhyme:
    title: The ringer's rhyme
    scene: bathhouse
    text: |-
      Stand with your back to the chimney smoke,
      and the gully shall have the snow.
      Stand with your face to the chimney smoke,
      and pity the roofs below.
      Five for the mountain, five and no more,
      then down to your supper you go.
    notes: Strike it five times from the south. Bunzo explains if they ask.
  bill:
    title: The bill of sale
    scene: gallery
    text: |-
      Sold to Kanae, dealer in metals: one bell, used, for the sum of one ryo and her silence.

      Signed, Oume, Keeper.

      The writing is round and careful. Someone has ruled lines for it first.
    notes: A child wrote it.
  last-page:
    title: Oume's last page
    scene: house
    text: |-
      Light snow. Rang at dusk. Chest bad again.

      The boy's threadwork is better than mine was at thirty. Must tell him. Must also tell Setsu that he is to have the house, and a strong lad to swing the beam until he grows.

      If the beam ever breaks, anything heavy will do. My own master once used a tax collector.
    notes: Toki has not dared to read it. Shown to Setsu, it is a second chance to win him the post.

counters:
  snow:
    title: The snow
    text: It builds with every delay. When it is full, the slope falls.
    notes: It also steps up each round of the last fight, and for each stroke from the north.
    limit: 8
    revealed: true
    eachRound: true
    scene: terrace
  strokes:
    title: Good strokes
    notes: The fifth sends the snow down the empty gully.
    limit: 5
    scene: terrace

objectives:
  get-past: { title: Get past the gallery }
  why: { title: Learn why the bell stopped }
  ring: { title: Ring the bell before dark }
  empty: { title: Empty the village, revealed: false }
  home: { title: Find Toki a home, revealed: false }

rewards:
  pay:
    title: The village's purse
    text: A hundred ryo each, still damp from the bathhouse.
    notes: For everyone, if the village lives.
    prize: { add: { ryo: 100, inspiration: 1 } }
  promotion:
    title: Chunin
    text: Setsu's letter reaches your teachers before you do.
    notes: For everyone, if the bell was rung. It opens the next shelf of the shop, and Nobue's Amber Tide.
    prize:
      levels: 1
      add: { techniqueBonus: 1 }
      commands: [{ type: reward, rank: chunin }]
  scroll:
    title: Oume's scroll
    text: How she moved the mountain on the nights when the bell was not enough.
    notes: Toki gives it to whoever wins him the post.
    prize: { take: { techniques: [frost-heave] } }

triggers:
  # The bathhouse
  opening:
    scene: bathhouse
    when: { type: enters }
    then:
      - type: tell
        tip: true
        text: Tap a cell to walk there. The Shop tab sells salve, rope and white cloaks.
  ask-setsu:
    name: Ask Setsu
    scene: bathhouse
    hint: Talk to Setsu, the headwoman, in the common room.
    when: { type: talked, talk: setsu }
    if: [{ type: falls, who: setsu, not: true }]
    then: []
  ask-bunzo:
    name: Ask Bunzo
    scene: bathhouse
    hint: Old Bunzo, in the hot spring, once rang the bell.
    when: { type: talked, talk: bunzo }
    if: [{ type: talked, talk: setsu }, { type: falls, who: bunzo, not: true }]
    then: []
  all-said:
    scene: bathhouse
    hint: Buy what you need, and set out for the bell.
    when: { type: chooses, label: Set out for the bell }
    if: [{ type: talked, talk: setsu }, { type: talked, talk: bunzo }]
    then: [{ type: go, scene: gallery }]
  set-out:
    scene: bathhouse
    when: { type: chooses, label: Set out for the bell }
    then: [{ type: go, scene: gallery }]
  east-road:
    scene: bathhouse
    when: { type: reaches, place: [19, 10, 1, 2] }
    then: [{ type: go, scene: gallery }]
  delay:
    when: { type: fired, trigger: opening }
    then: [{ type: tell, text: The mountain creaks. }, { type: step, note: snow }]
    repeats: true
    off: true

  # The snow gallery
  two-ways:
    scene: gallery
    when: { type: enters }
    then:
      - type: tell
        tip: true
        text: You can talk or fight your way through. Or Sneak past the hound, who watches the hatched cells, and tap the goat ledge to climb it.
  hail:
    scene: gallery
    hint: Hail the foreman, or creep round by the goat ledge.
    when: { type: chooses, label: Hail the foreman }
    if: [{ type: fired, trigger: gate-opens, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: foreman }]
    repeats: true
  challenged:
    scene: gallery
    when: { type: reaches, place: [7, 4, 11, 3] }
    if: [{ type: talked, talk: foreman, not: true }, { type: fired, trigger: pry-bars, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: foreman }]
  the-hound-bays:
    scene: gallery
    when: { type: condition, who: hound, condition: alerted }
    if: [{ type: fired, trigger: gate-opens, not: true }]
    then: [{ type: start-fight }]
  pry-bars:
    scene: gallery
    when: { type: fight }
    then:
      - { type: start-fight }
      - type: tell
        tip: true
        text: A turn is a move, a main action and a minor one. Push one hauler into the next. Meet a technique with a clash, which the higher DC wins.
  a-long-fight:
    scene: gallery
    when: { type: round, round: 5 }
    then: [{ type: fire, trigger: delay }]
  gate-opens:
    scene: gallery
    when: { type: beaten, who: foreman }
    then:
      - { type: end-fight }
      - { type: change, who: foes, sheet: { bystander: true }, remove: [alerted, suspicious] }
      - { type: tell, text: The crew put down their bars and unchain the gate. The foreman takes a paper out of his hat. }
      - { type: reveal, note: bill }
      - { type: door, door: gallery-gate }
  up-the-path:
    scene: gallery
    hint: The path goes on to the east, beyond the gate.
    when: { type: chooses, label: Go on to the keeper's house }
    if: [{ type: fired, trigger: gate-opens }]
    then: [{ type: fire, trigger: past-the-gallery }]
  dragged-clear:
    scene: gallery
    when: { type: beaten }
    then:
      - { type: end-fight }
      - { type: tell, text: The crew roll you into a drift. Some time later a wooden hand takes hold of your collar. }
      - { type: fire, trigger: delay }
      - { type: rest }
      - { type: fire, trigger: past-the-gallery }
  past-the-gallery:
    scene: gallery
    when: { type: reaches, place: [20, 3, 2, 6] }
    then: [{ type: settle, note: get-past }, { type: go, scene: house }]

  # The keeper's house
  an-audience:
    scene: house
    hint: Speak to Keeper Oume. Something about her is wrong.
    when: { type: chooses, label: Speak to the keeper }
    if: [{ type: objective, note: why, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: oume }]
    repeats: true
  the-grave:
    scene: house
    when: { type: reaches, place: [8, 0, 3, 2] }
    then:
      - { type: tell, text: "Behind the woodpile is a new grave, not very deep. The marker says OUME in round, careful letters." }
      - { type: fire, trigger: threads }
  threads:
    scene: house
    when: { type: opens, door: closet }
    if: [{ type: objective, note: why, not: true }]
    then:
      - { type: talk, talk: threads }
      - { type: settle, note: why }
      - { type: reveal, door: closet }
      - { type: door, door: closet }
  brooms:
    scene: house
    when: { type: fight }
    then: [{ type: start-fight }, { type: fire, trigger: delay }]
  splinters:
    scene: house
    when: { type: falls, who: [oume, sweeper, duster] }
    then:
      - { type: end-fight }
      - { type: tell, text: '"Stop! Stop, she took me all summer!" Every puppet in the house drops where it stands.' }
      - { type: fire, trigger: threads }
      - { type: fire, trigger: call-him-down }
  call-him-down:
    scene: house
    hint: Climb the ladder behind the keeper, or call up to whoever is there.
    when: { type: chooses, label: Call up the ladder }
    if:
      - { type: objective, note: why }
      - { type: talked, talk: toki, not: true }
      - { type: fired, trigger: up-the-ladder, not: true }
      - { type: fight, not: true }
    then:
      - { type: bring, who: toki, at: [12, 7] }
      - { type: change, who: { side: household }, sheet: { bystander: true } }
      - { type: talk, talk: toki }
  up-the-ladder:
    scene: loft
    when: { type: enters }
    if: [{ type: talked, talk: toki, not: true }]
    then:
      - { type: settle, note: why }
      - { type: talk, talk: toki }
  oume-comes-too:
    when: { type: talked, talk: toki }
    then: [{ type: tell, text: Toki lifts the keeper onto his back. She is taller than he is. }]
    off: true
  to-the-bell:
    hint: The light is going. Climb to the bell.
    when: { type: chooses, label: Climb to the bell }
    if: [{ type: talked, talk: toki }, { type: revealed, note: strokes, not: true }]
    then: [{ type: reveal, note: rhyme }, { type: reveal, note: home }, { type: go, scene: terrace }]

  # The bell
  no-beam:
    scene: terrace
    when: { type: enters }
    then:
      - { type: reveal, note: strokes }
      - type: tell
        tip: true
        text: The bell has no beam, so push somebody into it from the south, five times. You can also stand below it and charge it yourself, or beat Kanae.
  face-kanae:
    name: Face Kanae
    scene: terrace
    hint: Take up your places south of the bell, and then face Kanae.
    when: { type: chooses, label: Face Kanae }
    if: [{ type: fight, not: true }, { type: fired, trigger: tools-down, not: true }]
    then: [{ type: talk, talk: kanae }]
    repeats: true
  on-the-terrace:
    scene: terrace
    when: { type: reaches, place: [3, 2, 13, 9] }
    if: [{ type: fired, trigger: chisels, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: kanae }]
  chisels:
    scene: terrace
    when: { type: fight }
    then: [{ type: start-fight }]
  good-stroke:
    scene: terrace
    when: { type: slams, place: [8, 4, 3, 3], from: [7, 7, 5, 1] }
    then:
      - { type: tell, text: "The bell speaks, and snow smokes off the lip of the gully." }
      - { type: step, note: strokes }
    repeats: true
  bad-stroke:
    scene: terrace
    when: { type: slams, place: [8, 4, 3, 3], from: [7, 3, 5, 1] }
    then: [{ type: tell, text: "The bell speaks from the wrong side, toward the village." }, { type: fire, trigger: delay }]
    repeats: true
  charge:
    scene: terrace
    when: { type: chooses, label: Charge the bell, place: [9, 7] }
    if: [{ type: fight }]
    then: [{ type: talk, talk: charge }]
    repeats: true
  the-sale-is-off:
    scene: terrace
    when: { type: round, round: 2 }
    if: [{ type: fired, trigger: oume-comes-too }]
    then:
      - { type: tell, text: 'Keeper Oume rises at the head of the stairs. "I have not sold the bell," she says. "Please go home." The haulers go. "It is a doll!" screams Kanae. "The brat buried her!"' }
      - { type: remove, who: [chiseller, carrier, roper] }
  the-forge:
    scene: terrace
    when: { type: hurt, who: kanae }
    if: [{ type: beaten, who: kanae, not: true }]
    then:
      - { type: tell, text: "Kanae kicks over her forge, and coals skate across the ice. But she has begun to glance up at the snow. She might listen now." }
      - { type: change, who: kanae, sheet: { chakra: 12 }, learn: { techniques: [raked-coals] } }
  reason-with-her:
    scene: terrace
    when: { type: chooses, label: Reason with Kanae }
    if: [{ type: fight }, { type: hurt, who: kanae }]
    then: [{ type: talk, talk: reason }]
    repeats: true
  rung:
    scene: terrace
    when: { type: counter, note: strokes }
    then:
      - { type: end-fight }
      - { type: change, who: foes, sheet: { bystander: true } }
      - { type: talk, talk: the-gully }
      - { type: settle, note: ring }
      - { type: rest }
      - { type: talk, talk: keeper }
  tools-down:
    scene: terrace
    hint: Ring five good strokes before the snow falls, or beat Kanae.
    when: { type: beaten, who: kanae }
    if: [{ type: objective, note: ring, not: true }]
    then:
      - { type: end-fight }
      - { type: change, who: foes, sheet: { bystander: true } }
      - { type: tell, text: "The crew look at the snow, and then at each other. Somebody ties a cushion to Ushi's head." }
  all-together:
    scene: terrace
    hint: Nobody is left to stop you. Ring the bell.
    when: { type: chooses, label: Swing Ushi at the bell }
    if: [{ type: fired, trigger: tools-down }, { type: objective, note: ring, not: true }]
    then: [{ type: step, note: strokes, by: 5 }]
  too-late:
    scene: terrace
    when: { type: beaten }
    then: [{ type: step, note: snow, by: 8 }]
  an-empty-street:
    scene: terrace
    when: { type: counter, note: snow }
    if: [{ type: objective, note: ring, not: true }, { type: objective, note: empty }]
    then:
      - { type: settle, note: ring, outcome: failed }
      - { type: lose, text: "The slope lets go. From the far bank, sixty people in towels watch their street disappear. Nobody dies, and nobody has a home." }
  the-slope-falls:
    scene: terrace
    when: { type: counter, note: snow }
    if: [{ type: objective, note: ring, not: true }]
    then:
      - { type: settle, note: ring, outcome: failed }
      - { type: lose, text: "The slope lets go, and the lamps of Yunosawa go out from one end of the street to the other. You dig until morning. Kanae digs too." }
  supper:
    scene: terrace
    when: { type: talked, talk: keeper }
    then:
      - { type: settle, note: home, outcome: failed }
      - { type: reward, note: pay }
      - { type: reward, note: promotion }
      - { type: win, text: "In Yunosawa somebody takes the muzzles off the dogs, and the smith lights his fire. For the first time in nine days, everybody is shouting." }
  routed:
    when: { type: beaten }
    then: [{ type: lose, text: "You wake after dark, to a long sound like a door sliding shut. Nobody rang the bell." }]

talks:
  setsu:
    speaker: setsu
    offered: true
    steps:
      towels:
        says: Softly, please. Ring the bell and we can all go home. There is no need for any fuss.
        then:
          - type: tell
            tip: true
            text: Pick who speaks. After a poor d20, anybody on the team may spend a point of Inspiration to roll it again. A kindness earns one back.
        choices:
          - text: If we fail, this roof is under the slope. Move them across the river.
            if: &unmoved [{ type: objective, note: empty, not: true }]
            check: { skill: persuasion, dc: 14 }
            says: I have folded this towel eleven times. Yes. I will get them up.
            then: [{ type: reveal, note: empty }, { type: settle, note: empty }]
            failure:
              says: Half of them are over eighty. They would never manage the bridge.
              then: [{ type: reveal, note: empty }]
              goto: towels
          - text: We will carry the old ones over ourselves, though it takes an hour.
            if: *unmoved
            says: Then I have no argument left. Mind Granny Ume, who bites.
            then:
              - { type: reveal, note: empty }
              - { type: settle, note: empty }
              - { type: ruling, ruling: inspiration }
              - { type: fire, trigger: delay }
          - { text: Who lives up there?, goto: household }
      household:
        says: Only Oume, and a boy she took in off the road. He came down for rice a week ago, and ran when I asked after her.
        choices: [{ text: About the people here..., goto: towels }]
  bunzo:
    speaker: bunzo
    offered: true
    steps:
      steam:
        says: What? I do not talk to people with their clothes on.
        choices:
          - { text: Get in with him., then: [{ type: ruling, ruling: inspiration }], goto: rhyme }
          - { text: Float some plum wine over., price: { item: plum-wine }, goto: rhyme }
      rhyme:
        says: That is better. Five strokes, and from the south, with the village at your back. Hit it from the north and you will bring the lot down on my head. If the gallery is shut, go by the goat ledge.
        then: [{ type: reveal, note: rhyme }]
  pedlar:
    speaker: pedlar
    offered: true
    steps:
      pack:
        says: Rope, salve, cloaks. No pry bars. I have had a run on pry bars.
        choices:
          - text: He will not look at the mountain. Why not?
            check: { skill: insight, dc: 12 }
            says: Nine bars and a cold chisel, to a woman with an empty sledge. I did not ask. Take this, and do not tell Setsu.
            then: [{ type: give, item: white-cloak }]
            failure: { says: "I have a stiff neck. Are you buying, or not?" }
  foreman:
    speaker: foreman
    steps:
      closed:
        says: Closed for works. The bell is sold, all legal, and we are paid to see that nobody bothers the buyer.
        choices:
          - text: Look up. Has nobody told you what that bell is for?
            check: { skill: persuasion, dc: 15 }
            says: My sister lives in that street. Lads, we are going home, and somebody fetch my cousin off the terrace.
            then: [{ type: fire, trigger: gate-opens }, { type: remove, who: roper }]
            failure: { says: She said that you would say that., then: [{ type: start-fight }] }
          - text: The buyer sent for us. We are the bell-breakers.
            check: { skill: deception, dc: 13 }
            says: About time. Give her this, she left it in my hat.
            then: [{ type: fire, trigger: gate-opens }]
            failure: { says: Then where are your hammers?, then: [{ type: start-fight }] }
          - text: Whatever she pays, here is more.
            price: { item: ryo, count: 80 }
            says: The works are finished early.
            then: [{ type: fire, trigger: gate-opens }]
          - { text: Go through them., then: [{ type: start-fight }], again: true }
  oume:
    speaker: oume
    steps:
      quilt:
        says: I have sold the bell. I am tired. Please go home.
        choices:
          - text: Watch her closely while she speaks.
            check: { skill: perception, dc: 14 }
            then: &seen [{ type: fire, trigger: threads }]
            failure: { says: I am tired., goto: quilt }
          - text: Who ruled the lines on this bill of sale?
            if: [{ type: revealed, note: bill }]
            check: { skill: insight, dc: 12 }
            says: I did my best... I mean, I have sold the bell.
            then: *seen
            failure: { says: I have sold the bell., goto: quilt }
          - { text: Sixty people are under that snow., says: Please go home., goto: quilt }
          - text: Leave her, and start up the stairs.
            then:
              - { type: tell, text: 'You are halfway up when a boy comes floundering after you. "She is dead," he says. "It was me talking." You carry him back to the house.' }
              - { type: fire, trigger: delay }
              - { type: settle, note: why }
              - { type: fire, trigger: call-him-down }
          - text: Our breath smokes in this cold. Why does yours not?
            says: I am... Please go... Oh, no.
            then: *seen
  toki:
    speaker: toki
    steps:
      caught:
        says: She did not wake up. I tried to swing the beam, but I only hung off it. Then that woman saw the threads, and said she would tell. I have killed everybody, haven't I?
        then: [{ type: reveal, note: home }]
        choices:
          - text: You kept a house alone for ten days. Nobody is dead yet.
            check: { skill: persuasion, dc: 13 }
            goto: tea
            failure: { says: They will send me back to the road., goto: caught }
          - text: Whatever happens, you will have a home. We promise.
            then: [{ type: ruling, ruling: inspiration }]
            goto: tea
          - text: There is no time for this. How is the bell rung?
            says: Five times, from the south. I am sorry. I am sorry.
      tea:
        says: I made tea. I keep making it. And this is her daybook, which I have not dared to read. I could bring her up to the bell, and have her take back the sale. But then everyone would know.
        then: [{ type: reveal, note: last-page }, { type: give, who: party, item: pine-tea }]
        choices:
          - text: Bring her. The haulers will believe it.
            then: [{ type: fire, trigger: oume-comes-too }]
          - text: Stay here. You have done enough.
            then: [{ type: ruling, ruling: inspiration }]
  kanae:
    speaker: kanae
    steps:
      receipt:
        says: It has held for nine nights, and it will hold for one more. I owe six hundred ryo to men who do not send letters. Ushi, see them off.
        choices:
          - text: Then we will ring it with you.
            then: [{ type: reveal, who: party }, { type: start-fight }]
            again: true
  charge:
    steps:
      bronze:
        says: Four tons of bronze. It is going to hurt.
        choices:
          - text: Shoulder first.
            check: { skill: athletics, dc: 15 }
            then: [{ type: harm, amount: 3 }, { type: fire, trigger: good-stroke }]
            failure: { says: The bell does not notice., then: [{ type: harm, amount: 3 }] }
            again: true
  reason:
    speaker: kanae
    steps:
      doubt:
        says: It will hold. It has to hold.
        choices:
          - text: You know metal. Listen to that slope, and say so again.
            check: { skill: persuasion, dc: 15 }
            says: It is going, isn't it? Oh, damn you all. Tools down!
            then: [{ type: fire, trigger: tools-down }]
            failure: { says: Six hundred ryo! }
            again: true
  keeper:
    name: Who will keep the bell?
    steps:
      lantern:
        says: Setsu comes up the stairs with a lantern, and hears the whole story. "Somebody must keep the bell," she says. "And something must be done about that boy."
        choices:
          - text: He is the answer to both. Make him keeper.
            if: [{ type: fired, trigger: the-sale-is-off, not: true }]
            check: { skill: persuasion, dc: 12 }
            goto: kept
            failure: &young { says: '"He is eleven."', goto: lantern }
          - text: He lied, and then he stood up before them all and undid it.
            if: [{ type: fired, trigger: the-sale-is-off }]
            check: { skill: persuasion, dc: 16 }
            goto: kept
            failure: *young
          - text: Read her Oume's last page.
            if: [{ type: revealed, note: last-page }]
            check: { skill: persuasion, dc: 8 }
            goto: kept
            failure: { says: '"She was fond of him. That is not the same thing."', goto: lantern }
          - { text: We will take him down to the temple school., says: Toki nods. He has already packed. }
      kept:
        says: '"Keeper Toki," says Setsu, trying it. "And Ushi to swing the beam, until he has paid for it." Toki presses a scroll into your hand, and cannot say anything at all.'
        then: [{ type: settle, note: home }, { type: reward, note: scroll, who: them }]
  threads:
    steps:
      told:
        says: "The keeper is cedar and horsehair, and her threads run up through the ceiling. A panel behind her hides a ladder. Overhead, somebody is trying not to cry."
  the-gully:
    steps:
      told:
        says: "The fifth stroke goes out over the valley. Nine nights of snow lean, sigh, and pour down the empty gully for as long as it takes to eat a meal."
