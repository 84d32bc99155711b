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

    THE SNOW. The slope falls on the village when the counter "The snow" reaches 6. Step it up for each delay on the way, three at most, and say: "The mountain creaks." In the last fight it steps by itself as each round ends. A failed roll never stops the story.

    CHECKS. "Stealth 12" means: press "Call for a roll", pick Stealth and who rolls, and type 12 as the DC. This mission adds 8 to technique DCs, so the heroes' are 15 or 16.

    INSPIRATION. Press "Give Inspiration" for a good plan, a kindness or a laugh, about once a scene. The team's d20s wait while anyone has a point. To keep things brisk, have everyone press "Let it stand, and from now on..." on the first such card, and do the same yourself. Set "Always my better save" when your first hauler is knocked into another.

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
      FIRST. Call for Perception 12 from everyone. A success sees sledge tracks going up the mountain, wide and empty, and none coming down.

      HEADWOMAN SETSU wants the bell rung and no fuss. The only safe ground is the far bank, and her oldest guests may not survive a night there. Persuasion 14 gets her to move everyone anyway: reveal "Empty the village" and mark it done. An offer to carry the old people needs no roll, but is one delay.

      OLD BUNZO, in the pool, rang the bell as a boy. He talks to anyone who gets in with him, or brings plum wine. Reveal "The ringer's rhyme". He also knows the goat ledge that passes the gallery.

      THE PEDLAR sold the strangers nine pry bars and a cold chisel. Insight 12 sees that he is ashamed, and he then gives the team one white cloak. Players buy from the Shop tabs among their actions, and what they buy works by itself. He will not sell above a buyer's rank.

      ONWARD. Say that a rest on the way brings chakra back, and is one delay. Then bring the party into the snow gallery.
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
      a gate across the far end. Three men with pry bars stand in the narrows, stamping their feet, and a
      hound gets up. Someone behind them calls out, softly, "Closed for works."
    notes: |-
      THE CREW want their day's pay. They believe that the bell was fairly sold, and nobody has told them what it is for.

      TALK. Persuasion 15 (the truth) or Deception 13 ("Kanae sent for us"). Give one stack of advantage for pointing at the snow. The foreman shows "The bill of sale" and opens the gate. If it was the truth, he takes his men home, and you remove one hauler from the last scene.

      THE GOAT LEDGE runs below the gallery, across the stream. Call for Athletics 11, then Stealth 12, from everyone. A white cloak, or a rope once it is used, gives its owner advantage by itself. They pass if half succeed at each. Otherwise it is one delay, and the crew are waiting.

      FIGHT. Press "Start combat". This one teaches the game. The haulers stand in file, so a cone catches them all, and a push sends one into the next. The foreman opens with Millrace, whose DC is 13: any hero who answers it with a clash wins. The crew give up when he is down, and he has "The bill of sale" in his hat. A fifth round is one delay.

      IF THE TEAM LOSES, they wake in the keeper's house with half their hit points, dragged there by a puppet. That is one delay.

      ONWARD. Mark "Get past the gallery" done.
    fog: true
    map:
      width: 22
      height: 12
      ground: snow
      entrance: [3, 5]
      walls: [[7, 4, 18, 4], [7, 7, 18, 7], [18, 2, 18, 4], [18, 4, 18, 7]]
      doors: [{ id: gallery-gate, from: [18, 5], to: [18, 6], locked: true }]
      features:
        - { kind: floor, rect: [0, 4.5, 7, 2], look: earth }
        - { kind: floor, rect: [7, 4, 11, 3], look: wood }
        - { kind: floor, rect: [18, 4.5, 4, 2], look: earth }
        - { kind: floor, rect: [7, 10, 15, 1], look: stone }
        - { kind: water, rect: [6, 8, 16, 1.6] }
        - { kind: water, rect: [5.2, 8, 1.4, 4] }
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
        - { kind: label, at: [12, 11.4], text: Goat ledge }
        - { kind: label, at: [20, 7.2], text: To the keeper }
    cast:
      first-hauler: { from: hauler, at: [10, 5] }
      second-hauler: { from: hauler, at: [11, 5] }
      third-hauler: { from: hauler, at: [13, 5] }
      foreman: { from: well-digger, name: Foreman, hp: 22, at: [14, 5] }
      hound: { from: boar-hound, at: [8, 6] }

  house:
    name: The keeper's house
    description: >-
      Wooden servants sweep a floor that is already clean. Keeper Oume sits in the dim end of the room with a quilt over
      her knees. "I have sold the bell," she says. "I am tired. Please go home." It is cold enough in here to see your
      breath.
    notes: |-
      OUME IS A PUPPET. Toki works her from the closet behind. Play her with three sentences, used over and over. Anyone who asks about her breath sees that she has none. So does Perception 14, and Mokichi has advantage. Outside, behind the woodpile, is a small new grave.

      TOKI wants not to be sent away, and thinks that he has killed the village. When they find him, open the secret door and show him to the players. Persuasion 13 calms him, and a promise of a home needs no roll. Reveal "Oume's last page" and "Find Toki a home". He makes tea: give everyone a Pine tea from the compendium.

      IF THEY THREATEN HIM or strike Oume, the two puppets fight and he sends Runaway Cart down the room. He stops as soon as he loses a clash or is hurt. That is one delay, and there is no tea.

      IF THEY LEAVE DECEIVED, he runs after them on the stairs and confesses. That is one delay.

      HIS OFFER. A calm Toki will bring Oume to the bell, to take back the sale in front of the crew. It could win the fight, but Kanae will tell everyone what he did. Let the players decide whether to ask that of him.

      ONWARD. Mark "Learn why the bell stopped" done. If they missed the rhyme, Toki knows it.
    fog: true
    map:
      width: 18
      height: 13
      ground: snow
      entrance: [6, 6]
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
          at: [12, 6],
        }
      sweeper: { from: chore-puppet, name: Sweeper, side: household, at: [4, 8] }
      duster: { from: chore-puppet, name: Duster, side: household, at: [9, 8] }
      toki:
        name: Toki
        face: man child cropped sleepy-eyes worried-brows straight-mouth scarf
        notes: Eleven years old. He has not slept properly for ten days.
        side: household
        gmOnly: true
        hp: 8
        abilities: { dex: 2, int: 3 }
        chakra: 6
        take: { techniques: [runaway-cart] }
        at: [14, 6]

  terrace:
    name: The bell
    description: >-
      The sun is on the ridge. The bell hangs knee-high over a stone terrace, taller than two men, and the beam that
      should strike it lies in pieces. A woman in a scorched apron is chalking lines on the bronze. "Four tons," she
      says, "and I have a receipt." Behind you, a long way down, the village is lighting its lamps.
    notes: |-
      THE BELL has no beam, so it needs a body. Whoever is pushed into it rings it: the log says "slams into something solid". Friends and the fallen will do. Make sure that the players know this, and how many rounds they have: one for each empty pip of "The snow".

      THE STROKES. Reveal the counter "Good strokes", and step it up for each. A push up the map, straight or slanting, is a good stroke. A body rings once a turn. Five good strokes send the snow down the empty gully. A push down the map steps "The snow" up. A sideways one does nothing. A hero just below the bell can also charge it: Athletics 15, in place of their main action, and 3 damage either way.

      KANAE owes more than the bell is worth, and has told herself that the snow will hold. She uses Forge Draught on any two heroes, even across her own men, and answers the first technique of each round with Slag Curtain. Her DC is 15: Nobue beats it, and the others tie, which cancels both. Ushi throws heroes at pillars, and at the bell without thinking.

      TALK. If Oume takes back the sale, the haulers leave at the end of round 1. Once Kanae is below half her hit points, Persuasion 15 stops the fight. With the crew beaten or helping, each round left gives two good strokes.

      IF TIME RUNS OUT or the team falls, the snow takes the street. If the village was emptied, nobody dies. If not, call for Athletics 13 from everyone to dig out the bathhouse; each failure is a name that Setsu reads out in spring. Kanae digs too.

      AFTERWARD. Setsu asks who will keep the bell. Persuasion 12 wins Toki the post, or 16 if Kanae exposed him. Settle the objectives and give the rewards.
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
    notes: A child wrote it. Insight 12 says so.
  last-page:
    title: Oume's last page
    scene: house
    text: |-
      Light snow. Rang at dusk. Chest bad again.

      The boy's threadwork is better than mine was at thirty. Must tell him. Must also tell Setsu that he is to have the house, and a strong lad to swing the beam until he grows.

      If the beam ever breaks, anything heavy will do. My own master once used a tax collector.
    notes: Toki has not dared to read it. Shown to Setsu, it gives two stacks of advantage.

counters:
  snow:
    title: The snow
    notes: Step it up for each delay (three at most) and each push down the map. At 6 the slope falls.
    limit: 6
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
      add: { techniqueBonus: 1, maxHp: 6, maxChakra: 4, chakra: 4 }
      commands: [{ type: reward, rank: chunin }]
  scroll:
    title: Oume's scroll
    text: How she moved the mountain on the nights when the bell was not enough.
    notes: Toki gives it to whoever was kindest.
    prize: { take: { techniques: [frost-heave] } }
