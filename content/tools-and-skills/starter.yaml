# yaml-language-server: $schema=../../schemas/tools-and-skills.pack.json
kind: pack
version: 1
ruleset: tools-and-skills
id: starter
name: Tools & Skills starter pack
description: Four ninja with tokens to spend, a town's worth of hired trouble, and tools from under the counter.

entries:
  villages:
    heron-ford: { name: Heron Ford, colour: teal, description: Ferrymen and eel fishers. They can stand still for longer than you can watch. }
    ninth-kiln: { name: Ninth Kiln, colour: rust, description: Potters under a smoking hill. Nobody will say what became of the other eight. }
    quiet-bell: { name: Quiet Bell, colour: indigo, description: A mountain temple that sold its clapper. Its children learn to walk on gravel unheard. }
    persimmon-stair: { name: Persimmon Stair, colour: vermilion, description: Four thousand steps of orchard. Everybody has good legs and knows your business. }
    moth-hollow: { name: Moth Hollow, colour: plum, description: Silk weavers who sleep by day. Their thread turns up in the oddest places. }
    last-cedar: { name: Last Cedar, colour: moss, description: One tree at the snow line with a village in it. Guests are hauled up in a basket. }

  # Filled (B-3): the book does not say what a level brings.
  advancement:
    start: { name: A sound body, from: 1, until: 1, add: { maxHp: 12 } }
    hardier: { name: Hardier, from: 1, add: { maxHp: 1 }, plus: stats.con }
    chakra: { name: Deeper chakra, add: { maxCp: 2 } }
    jutsu: { name: A new jutsu, every: 2, learn: jutsu }
    stat: { name: A stat to raise, from: 3, every: 4, raise: [stats], most: 8 }
    practice: { name: Skills to practise, raise: [skills], picks: 2, most: 2, overLevel: true }

  elements:
    fire: { name: Fire, beats: wind }
    wind: { name: Wind, beats: lightning }
    lightning: { name: Lightning, beats: earth }
    earth: { name: Earth, beats: water }
    water: { name: Water, beats: fire }

  conditions:
    sneezing:
      description: -2 to attack and defense, and no Sneak Attack bonus.
      bonus: { attack: -2, defense: -2 }
      prevents: [sneak-attacks]
    deafened: { description: -1 to attack and defense., bonus: { attack: -1, defense: -1 } }
    stung: { description: Takes 1d4 poison damage as each turn starts., eachTurn: { damage: 1d4, damageType: poison } }
    puckered: { description: Regains 1d4 CP as each turn starts., eachTurn: { restore: 1d4 } }
    spellbound:
      description: Can do nothing until hurt, or until a defense at the end of a turn reaches the attack.
      prevents: [acting]
      endsOn: [damage, save]
    tangled: { description: Cannot move., prevents: [moving] }

  tools:
    pepper-egg:
      name: Pepper egg
      description: A blown eggshell full of ground pepper. One target has -2 to attack and defense, and no Sneak Attack bonus, for 2 rounds.
      price: 5
      conditions: { sneezing: {} }
      rounds: 2
    birdlime:
      name: Birdlime
      description: Holly-bark glue, thrown or as a trap. Everyone within 5 feet is stunned for a round.
      price: 10
      limit: 2
      use: area
      radius: 5
      trap: true
      conditions: { stun-physical: {} }
    sandbag:
      name: Sandbag
      description: Best dropped from a height, as a trap. 2d6 to one target, and +2 against Block.
      price: 5
      limit: 2
      damage: 2d6
      damageType: physical
      againstBlock: 2
      trap: true
    firecrackers:
      name: Firecrackers
      description: 1d4 fire within 5 feet, and -1 for a round. Thrown or as a trap, and heard three streets away.
      price: 5
      use: area
      radius: 5
      damage: 1d4
      damageType: fire
      trap: true
      conditions: { deafened: {} }
    nettle-darts:
      name: Nettle darts
      description: Up to three in a throw, for 1 damage each. The sting does 1d4 a round for 2 rounds.
      price: 10
      bundle: 3
      limit: 6
      volley: 3
      damage: 1
      conditions: { stung: {} }
      rounds: 2
    fish-hooks:
      name: Fish hooks
      description: 1d4 damage, and the target bleeds for 3 rounds, which makes them hard to heal.
      price: 10
      damage: 1d4
      conditions: { bleed: {} }
      rounds: 3
    bailiffs-notice:
      name: Bailiff's notice
      description: Stuck on one target, it seals their elemental jutsu for 3 rounds.
      price: 10
      limit: 2
      conditions: { seal-elemental: {} }
      rounds: 3
    soot-cloak:
      name: Soot cloak
      description: Black paper, good for one wearing. It gives a further Hide, at +7.
      price: 10
      limit: 1
      use: give
      cover: 7
    pickled-plum:
      name: Pickled plum
      description: Sour enough to restore 1d4 CP a round for 2 rounds.
      price: 5
      bundle: 2
      limit: 4
      use: give
      conditions: { puckered: {} }
      rounds: 2

  jutsu:
    hornet-flick:
      {
        name: Hornet Flick,
        description: "A pebble off the thumbnail, with chakra behind it.",
        cp: 3,
        stat: dex,
        damage: 1d6 + 2,
      }
    pile-driver:
      {
        name: Pile Driver,
        description: Both fists at once. Use it on someone next to you.,
        cp: 4,
        stat: str,
        range: 5,
        mostTargets: 1,
        damage: 1d8 + @str,
      }
    floor-drum:
      name: Floor Drum
      description: One stamp, and the boards jump. Name up to three targets within 15 feet.
      cp: 6
      stat: str
      range: 15
      mostTargets: 3
      damage: 1d6 + 1
    wick-spit:
      { name: Wick Spit, description: Borrows the flame of the nearest lamp., cp: 4, damage: 1d6 + @int, damageType: fire }
    kettle-breath:
      name: Kettle Breath
      icon: mist
      description: A jet of steam at one or two targets.
      cp: 6
      mostTargets: 2
      damage: 2d4
      damageType: water
    paper-cut: { name: Paper Cut, description: "Any sheet will do, and a bill is traditional.", cp: 3, damage: 2d4 }
    sour-note:
      { name: Sour Note, description: A whistle that is felt in the back teeth., cp: 4, stat: cha, damage: 1d6 + @cha }
    leech-thumb:
      {
        name: Leech Thumb,
        description: Takes a little and keeps it.,
        cp: 5,
        stat: wis,
        medical: true,
        damage: 1d6 + 2,
        heal: 1d4,
      }
    quick-stitch:
      {
        name: Quick Stitch,
        description: Closes one patient's wound with a thread of chakra.,
        cp: 4,
        medical: true,
        mostTargets: 1,
        heal: 1d8 + @wis,
      }
    warm-room:
      name: Warm Room
      description: Heals every ally you name within 10 feet.
      cp: 8
      medical: true
      range: 10
      heal: 1d6 + 1
    bitter-draw:
      name: Bitter Draw
      icon: flask
      description: Pulls a poison out through the palm.
      cp: 3
      medical: true
      heal: 1d4
      cures: [poison, stung]
    moth-on-bark:
      {
        name: Moth on Bark,
        icon: shadow,
        description: Skin and clothes take the grain of whatever is behind them.,
        cp: 4,
        hideRounds: 3,
      }
    busy-hands:
      name: Busy Hands
      icon: shadow
      description: Eyes slide off you for as long as you look busy.
      cp: 6
      hideRounds: 5
    next-room:
      name: Voice in the Next Room
      description: Puts a sentence, in any voice you have heard, anywhere within 30 feet.
      cp: 2
      range: 30
      mostTargets: 1
      bonus: { awareness: -10 }
      rounds: 1
    understudies:
      name: Understudies
      description: Two of you step out of your shadow for 3 rounds. They have 1 HP each, and empty pockets.
      cp: 5
      summon: { copy: true, count: 2, sheet: { hp: 1 } }
      rounds: 3
    empty-coat:
      name: Empty Coat
      description: The blow finds your coat, and you are up to 15 feet away.
      cp: 4
      negate: true
      teleport: 15
    cart-ox:
      name: Cart Ox
      description: Whistles up an ox ten feet across, which fights for you for 4 rounds.
      cp: 8
      range: 30
      summon:
        sheet: { name: Cart ox, face: ox black-hair, size: 2, hp: 20, speed: 25, bodyDamage: 1d10, stats: { str: 3 }, tools: {}, starterTokens: 0 }
      rounds: 4
    folding-screen:
      name: Folding Screen
      description: A page of your notebook unfolds into a wall 15 feet long, with 12 HP, for 3 rounds.
      cp: 4
      range: 30
      barrier: { length: 15, hp: 12 }
      rounds: 3
    bathhouse:
      name: Bathhouse
      description: Steam blocks sight within 10 feet of a place, for 3 rounds.
      cp: 3
      range: 30
      element: water
      zone: { size: 10, obscures: true }
      rounds: 3
    spilled-lamp:
      name: Spilled Lamp
      description: The floor burns within 5 feet of a place for 3 rounds, for 1d6 fire to whoever steps or stays there.
      cp: 5
      range: 30
      zone: { size: 5, damage: 1d6, damageType: fire }
      rounds: 3
    counting-aloud:
      name: Counting Aloud
      description: +2 to attack and damage for as long as you keep count, at 1 CP a turn.
      cp: 1
      bonus: { attack: 2, damage: 2 }
      upkeep: { cost: 1 }
    bell-swing:
      name: Bell Swing
      description: A long wind-up. Your next attack has +4, and does 6 more damage.
      cp: 2
      bonus: { attack: 4, damage: 6 }
      endsOn: [attack]
    long-story:
      name: Long Story
      description: One listener within 30 feet is spellbound for 2 rounds, and has to know how it ends.
      cp: 5
      stat: cha
      range: 30
      mostTargets: 1
      conditions: [spellbound]
      rounds: 2
    endless-stair:
      name: Endless Stair
      description: A genjutsu. One target within 30 feet climbs it for 2 rounds, stunned, and no blow wakes them.
      cp: 8
      range: 30
      mostTargets: 1
      conditions: [stun-mental]
      rounds: 2
    corked-bottle:
      name: Corked Bottle
      icon: sealed
      description: Two fingers under the ribs of someone next to you seal their chakra for 3 rounds.
      cp: 6
      stat: dex
      range: 5
      mostTargets: 1
      conditions: [seal-chakra]
      rounds: 3
    borrowed-face:
      name: Borrowed Face
      description: You pass for somebody else with no roll, until you attack, are hurt or are seen through.
      cp: 3
      disguise: true
    bellows:
      name: Bellows
      description: One breath, and 2d6 wind to everyone in a cone of 15 feet.
      cp: 6
      stat: con
      area: { shape: cone, size: 15 }
      damage: 2d6
      damageType: wind
    grand-finale:
      name: Grand Finale
      description: Every rocket at once, for 3d6 fire within 10 feet of a place. It takes 3 turns to reload.
      gmOnly: true
      cp: 8
      range: 60
      area: { shape: radius, size: 10 }
      damage: 3d6
      damageType: fire
      recharge: 3

characters:
  hibari:
    name: Hibari
    way: Thrower
    face: plain young slim tan-skin lashes stern-brows grin ponytail red-hair headband scarf teal ochre-trim
    notes: Thrower. Left a knife act when her partner asked to take turns. Counts her blades aloud. Buy more than you think you need.
    level: 5
    hp: 22
    cp: 9
    stats: { str: 0, dex: 4, con: 1, int: 1, wis: 1, cha: 2 }
    skills: { spot: 5, listen: 2, hide: 2, move-silently: 2 }
    take: { jutsu: [hornet-flick, counting-aloud, understudies] }
  gonta:
    name: Gonta
    way: Bruiser
    face: plain grown round golden-skin smiling-eyes bushy-brows grin topknot black-hair blush vest ochre indigo-trim
    notes: Bruiser. Moved temple bells for a living, and apologises to furniture. Blocks what others dodge, and throws a windmill shuriken by Str.
    level: 5
    hp: 32
    cp: 12
    bodyDamage: 1d8
    stats: { str: 4, dex: 0, con: 3, int: 0, wis: 1, cha: 1 }
    skills: { heal: 1, spot: 1, listen: 4, set-trap: 1 }
    take: { jutsu: [pile-driver, floor-drum, bell-swing, cart-ox] }
  mozu:
    name: Mozu
    way: Trapper
    face: plain young slim dark-skin sharp-eyes level-brows smirk swept black-hair hood plaster scarf moss rust-trim
    notes: Trapper and sneak. A rat catcher's son, who looks at a room and sees where you will step. Hide first, because a Sneak Attack adds 1d8.
    level: 5
    hp: 22
    cp: 12
    stats: { str: 0, dex: 3, con: 1, int: 3, wis: 2, cha: -1 }
    skills: { set-trap: 6, spot: 2, listen: 1, hide: 5, move-silently: 5 }
    take: { jutsu: [moth-on-bark, wick-spit, empty-coat, borrowed-face] }
  ofumi:
    name: Ofumi
    way: Medic
    face: plain old soft fair-skin calm-eyes arched-brows smirk bun grey-hair spectacles robe indigo snow-trim
    notes: Medic and scholar. Sixty-one, has read everything, and tells people what is wrong with them before they say hello.
    level: 5
    hp: 24
    cp: 20
    stats: { str: 0, dex: 2, con: 1, int: 3, wis: 3, cha: 2 }
    skills: { heal: 6, lore: 6, spot: 2, listen: 3, hide: 3 }
    take: { jutsu: [paper-cut, quick-stitch, bitter-draw, next-room, folding-screen, long-story] }

enemies:
  doorman:
    name: Doorman
    face: man brute kimono
    temper: yields
    notes: Paid by the hour. Gives up at half his HP.
    hp: 12
    bodyDamage: 1d6
    stats: { str: 2, con: 1 }
    skills: { spot: 1 }
    tools: { ninja-wire: 1 }
  yard-dog:
    name: Yard dog
    face: dog fair-hair
    temper: charges
    notes: Hears everything, and can be bought with food.
    hp: 8
    speed: 40
    stats: { str: 1, dex: 2 }
    skills: { listen: 5 }
    tools: {}
  cutpurse:
    name: Cutpurse
    face: bandit young slim kerchief no-band
    temper: flees
    notes: Throws pepper and runs.
    hp: 9
    speed: 35
    stats: { dex: 3 }
    skills: { spot: 2, hide: 4, move-silently: 4 }
    tools: { pepper-egg: 1, shuriken: 2, smoke-bomb: 1 }
  tumbler:
    name: Tumbler
    face: performer young vest
    notes: Throws a volley, then closes in. Always dodges.
    level: 3
    hp: 14
    speed: 35
    bodyDamage: 1d6
    stats: { str: 2, dex: 3 }
    skills: { spot: 1, listen: 1, hide: 2, move-silently: 3 }
    tools: { kunai: 6 }
  strongman:
    name: Strongman
    face: man brute bald moustache
    temper: charges
    notes: Takes the shortest way to anyone, which makes him easy to trap. Always blocks.
    level: 5
    hp: 26
    speed: 25
    bodyDamage: 2d6
    cp: 4
    stats: { str: 4, dex: -1, con: 3 }
    skills: { spot: -1 }
    tools: { windmill-shuriken: 1 }
    take: { jutsu: [pile-driver] }
  needle-flautist:
    name: Needle flautist
    face: woman performer long sleepy-eyes straw-hat no-band
    temper: keeps-distance
    notes: Starts hidden, and opens with a Sneak Attack of senbon.
    level: 5
    hp: 12
    cp: 8
    stats: { dex: 3, cha: 2 }
    skills: { spot: 2, listen: 4, hide: 4, move-silently: 3 }
    tools: { senbon: 3, nettle-darts: 3 }
    take: { jutsu: [sour-note] }
  rigger:
    name: Rigger
    face: woman ninja cloth-mask headband charcoal
    temper: keeps-distance
    notes: Fights only on ground that has been prepared.
    level: 4
    hp: 16
    cp: 8
    stats: { dex: 2, int: 2, wis: 3 }
    skills: { set-trap: 5, spot: 2, listen: 2, hide: 4, move-silently: 3 }
    tools: { ninja-wire: 2, caltrops: 1, smoke-bomb: 2, pepper-egg: 1 }
    take: { jutsu: [moth-on-bark] }
  powder-maker:
    name: Powder maker
    face: man browless wide-eyes grin spiky grey-hair plaster vest
    temper: keeps-distance
    notes: Has no eyebrows. Aims at whoever stands together.
    level: 6
    hp: 15
    cp: 8
    element: fire
    stats: { dex: 2, int: 3 }
    skills: { set-trap: 4, lore: 3, listen: -2 }
    tools: { explosive-tag: 2, firecrackers: 2, kunai: 2 }
    take: { jutsu: [wick-spit] }
  struck-off-doctor:
    name: Struck-off doctor
    face: man scholar old goatee smirk
    temper: guards
    notes: Keeps the others standing, and bills them afterwards.
    level: 7
    hp: 18
    cp: 18
    stats: { dex: 1, int: 2, wis: 3 }
    skills: { heal: 5, lore: 4, spot: 2 }
    tools: { poison-smoke-bomb: 1, senbon: 3, chakra-pill: 1 }
    take: { jutsu: [quick-stitch, leech-thumb] }
  contract-killer:
    name: Contract killer
    face: woman assassin plum
    notes: Opens with poison smoke, hides when hurt, and leaves when the fee is lost.
    level: 12
    hp: 34
    cp: 18
    bodyDamage: 2d6
    stats: { str: 3, dex: 4, con: 2, int: 2, wis: 2, cha: 2 }
    skills: { lore: 3, spot: 3, listen: 3, hide: 5, move-silently: 5 }
    tools: { kunai: 8, poison-smoke-bomb: 1, smoke-bomb: 1 }
    take: { jutsu: [kettle-breath, moth-on-bark] }
  festival-dragon:
    name: Festival dragon
    face: dragon vermilion ochre-trim
    notes: Fifteen feet of paper, bamboo and rockets, and nobody inside. Spills fire behind a screen, and saves its finale for a crowd. Its strike tangles in streamers. Water is its weakness.
    level: 14
    size: 3
    hp: 80
    cp: 36
    element: fire
    resistances: { fire: 1, poison: 2 }
    bodyDamage: 2d6
    onStrike: { conditions: [tangled], rounds: 1 }
    stats: { str: 5, dex: -1, con: 4, int: 3, wis: 1, cha: 3 }
    skills: { spot: 3, listen: -2 }
    tools: { firecrackers: 3 }
    take: { jutsu: [bellows, spilled-lamp, folding-screen, bathhouse, grand-finale] }
  bailiff:
    name: Bailiff
    face: guard grown square frown
    temper: guards
    notes: Has come about the furniture, and will take you as well.
    level: 5
    hp: 20
    bodyDamage: 1d8
    stats: { str: 3, dex: 1, con: 2 }
    skills: { spot: 3, listen: 2 }
    tools: { kunai: 3 }
  knife-juggler:
    name: Knife juggler
    face: performer grown plaster smirk
    temper: keeps-distance
    notes: Keeps seven in the air, and can spare you five. For a party with several missions behind it.
    level: 10
    hp: 32
    bodyDamage: 1d8
    stats: { str: 2, dex: 5, con: 2 }
    skills: { spot: 4, listen: 3 }
    tools: { kunai: 10, shuriken: 6 }
  pawnbroker:
    name: Pawnbroker
    face: merchant old spectacles smirk
    temper: keeps-distance
    notes: A first boss, armed with whatever other ninja failed to redeem. Closes in when half beaten.
    level: 8
    hp: 44
    cp: 8
    bodyDamage: 1d8
    stats: { str: 2, dex: 3, con: 2, int: 3 }
    skills: { spot: 4, lore: 4 }
    tools: { kunai: 6, pepper-egg: 1, nettle-darts: 2, windmill-shuriken: 1 }
  ringmaster:
    name: Ringmaster
    face: performer grown moustache tall-cap vermilion
    temper: charges
    notes: A boss for a tenth mission, who has done every act in the show. Backs off and spits fire when half beaten.
    level: 15
    hp: 85
    cp: 30
    bodyDamage: 2d8
    stats: { str: 5, dex: 4, con: 4, int: 3, wis: 2, cha: 4 }
    skills: { spot: 5, listen: 4 }
    tools: { kunai: 8, explosive-tag: 1 }
    take: { jutsu: [pile-driver, floor-drum] }
