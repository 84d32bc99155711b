# yaml-language-server: $schema=../../schemas/ninja-vs-samurai.pack.json
kind: pack
version: 1
ruleset: ninja-vs-samurai
id: starter
name: Ninja vs. Samurai starter pack
description: Four ninja for hire, a castle's garrison, and what they carry.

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
    hardier: { name: Hardier, add: { maxHp: 5, maxKi: 3 } }
    technique: { name: A new technique, every: 2, learn: techniques, most: 5, overLevel: true }
    attribute: { name: An attribute to raise, from: 3, every: 2, raise: [attributes], most: 5 }

  # Filled (B-2): the book has no price list.
  prices:
    wound-salve: { price: 12 }
    lockPicks: { name: Lock picks, price: 12, bundle: 3 }
    smoke-egg: { price: 20 }
    caltrops: { price: 14 }
    hinge-oil: { price: 6 }
    dried-fish: { price: 4 }
    damp-straw: { price: 6 }
    cord: { price: 4 }
    oilskin-bag: { price: 10 }
    dark-lantern: { price: 30 }
    grapnel: { price: 40 }
    pedlars-pack: { price: 60 }
    knife: { price: 16 }
    throwing-stars: { price: 24, bundle: 6 }
    casting-net: { price: 30 }
    weighted-chain: { price: 50 }
    iron-fan: { price: 50 }
    blowpipe: { price: 50 }
    spear: { price: 70 }
    short-sword: { price: 80 }
    iron-staff: { price: 110 }
    longbow: { price: 120 }
    katana: { price: 200 }
    matchlock: { price: 480 }

  elements:
    water: { name: Water, beats: fire }
    fire: { name: Fire, beats: wind }
    wind: { name: Wind, beats: earth }
    earth: { name: Earth, beats: water }

  conditions:
    blinded: { name: Blinded, description: "Cannot see, and makes no Reaction Roll.", prevents: [seeing, reactions] }
    entangled: { name: Entangled, description: Cannot move., prevents: [moving] }
    winded: { name: Winded, description: -2 on Action Rolls., bonus: { attack: -2 } }
    choking: { name: Choking, description: "Cannot use techniques, and has -1 Movement.", prevents: [techniques], bonus: { speed: -1 } }
    distracted: { name: Distracted, description: -3 on Awareness Tests., bonus: { awareness: -3 } }
    lamed: { name: Lamed, description: -1 Movement., bonus: { speed: -1 } }
    bound: { name: Bound, description: Cannot move or act until freed., prevents: [moving, acting] }
    beguiled:
      name: Beguiled
      description: Stands and stares until hurt, or until it is shaken off.
      prevents: [moving, acting]
      endsOn: [damage, save]
    burning:
      name: Burning
      description: Takes 1d6 fire damage each melee, until it is shaken off.
      eachTurn: { damage: 1d6, damageType: fire }
      endsOn: [save]

  weapons:
    knife: { name: Knife, damage: 2d6, lockPick: true, description: Nobody is arrested for owning one. Its point will turn a lock. }
    short-sword: { name: Short sword, damage: 4d6, description: Short enough to draw in a corridor. }
    katana: { name: Katana, damage: 5d6, description: A samurai's sword. Anyone else seen with one is asked why. }
    spear: { name: Spear, damage: 4d6, description: Issued to every foot soldier. }
    iron-staff: { name: Iron-shod staff, damage: 5d6, weight: 3, description: Passes for a porter's carrying pole. }
    boat-hook: { name: Boat hook, damage: 3d6, description: Two yards of ash with an iron beak. }
    iron-fan: { name: Iron fan, damage: 3d6, description: Allowed into rooms where swords are not. }
    abalone-iron: { name: Abalone iron, damage: 4d6, description: "A diver's pry bar, ground to an edge." }
    throwing-stars: { name: Throwing stars, damage: 2d6, kind: thrown, count: 6, description: Flat enough to carry six in a sash. }
    weighted-chain:
      name: Weighted chain
      damage: 2d6
      kind: thrown
      weight: 2
      description: Wraps an ankle, and holds it for a melee.
      conditions: [entangled]
      rounds: 1
    blowpipe: { name: Blowpipe, damage: 2d6, kind: ranged, range: 10, noise: 0, breathingTube: true, description: Makes no sound. Also serves to breathe through. }
    longbow: { name: Longbow, damage: 3d6, kind: ranged, range: 40, description: Taller than its archer. }
    fire-arrows:
      name: Bow and fire arrows
      damage: 2d6
      damageType: fire
      kind: ranged
      range: 25
      description: Sets whoever it hits ablaze. Lighting the next takes a melee.
      conditions: [ablaze]
      recharge: 2
    casting-net:
      name: Casting net
      kind: thrown
      weight: 2
      description: Restrains whoever it lands on, until it is shaken off.
      conditions: [restrained]
      endsOn: [save]
    matchlock:
      name: Matchlock
      damage: 8d6
      kind: ranged
      range: 25
      description: Heard all over the castle. Loading it again takes a whole melee.
      noise: 60
      recharge: 2

  techniques:
    collar-choke:
      name: Collar Choke
      description: From behind, with the target's own collar.
      mostTargets: 1
      range: 1
      ki: 6
      damage: 6d6
    sleeve-needles:
      name: Sleeve Needles
      description: A fan of needles, at up to three targets.
      mostTargets: 3
      range: 6
      ki: 8
      damage: 3d6
    poppy-dart:
      name: Poppy Dart
      icon: dart
      description: One target in sight. Whoever it drops wakes with a headache and no wound.
      mostTargets: 1
      damageType: poison
      ki: 10
      damage: 7d6
    pepper-egg:
      name: Pepper Egg
      description: A blown eggshell of ash and pepper, in one face.
      mostTargets: 1
      range: 4
      ki: 4
      damage: 1d6
      conditions: [blinded]
      rounds: 1
    rice-bale-throw:
      name: Rice Bale Throw
      description: Lifts someone next to you by the belt, and leaves them winded.
      mostTargets: 1
      range: 1
      ki: 6
      damage: 7d6
      conditions: [winded]
      rounds: 1
    threshing-floor:
      name: Threshing Floor
      icon: kick
      description: One low sweep at all whom you choose next to you.
      range: 1
      ki: 8
      damage: 4d6
    ankle-reap:
      name: Ankle Reap
      description: Hooks a foot away, and knocks its owner down.
      mostTargets: 1
      range: 1
      ki: 4
      damage: 2d6
      conditions: [knocked-down]
    temple-bell:
      name: Temple Bell
      description: A palm over each ear, which stuns for a melee.
      mostTargets: 1
      range: 1
      ki: 5
      damage: 2d6
      conditions: [stunned]
      rounds: 1
    demon-mask:
      name: Demon Mask
      description: One foe within 6 yards is frightened of you for 2 rounds.
      mostTargets: 1
      range: 6
      ki: 8
      conditions: [frightened]
      rounds: 2
    moonless-cloak:
      name: Moonless Cloak
      icon: shadow
      description: You are invisible for 2 rounds, or until you attack.
      self: true
      ki: 14
      conditions: [invisible]
      endsOn: [attack]
      rounds: 2
    undertow:
      name: Undertow
      description: A diver's hold, which leaves one foe choking on water.
      mostTargets: 1
      damageType: water
      range: 2
      ki: 6
      damage: 6d6
      conditions: [choking]
      rounds: 1
    cormorant-dive:
      name: Cormorant Dive
      description: Leaves no ripple. Go under where you are, and swim on next melee.
      self: true
      ki: 4
      conditions: [underwater]
    lamp-pinch:
      name: Lamp Pinch
      description: Every flame nearby ducks. You are hidden with no roll until your next melee ends.
      self: true
      ki: 10
      conditions: [hidden]
      rounds: 1
    borrowed-voice:
      name: Borrowed Voice
      description: A voice from the wrong corner distracts one guard within 10 yards.
      range: 10
      mostTargets: 1
      ki: 4
      conditions: [distracted]
      rounds: 1
    listening-bowl:
      name: Listening Bowl
      description: A rice bowl against a wall, and a slow breath. +4 on Awareness Tests for 3 rounds.
      self: true
      ki: 2
      outOfCombat: true
      bonus: { awareness: 4 }
      rounds: 3
    bonesetting: { name: Bonesetting, description: Quick and not gentle., range: 1, mostTargets: 1, ki: 8, heal: 5d6 }
    nine-breaths: { name: Nine Breaths, description: Puts your own pain off until morning., self: true, ki: 5, heal: 3d6 }
    first-cut:
      name: First Cut
      description: Draws and cuts in one movement.
      mostTargets: 1
      range: 1
      ki: 8
      damage: 8d6
    paper-doubles:
      name: Paper Doubles
      description: Two of you, cut from a screen, for 3 rounds. Each has 1 Stamina, and tears at the first wound.
      ki: 12
      summon: { copy: true, count: 2, sheet: { hp: 11, maxHp: 11, attributes: { stamina: 1 } } }
      rounds: 3
    empty-coat:
      name: Empty Coat
      description: The blow lands on a straw raincoat, and you are up to 3 yards away.
      ki: 8
      negate: true
      teleport: 3
    call-the-snapper:
      name: Call the Snapper
      icon: turtle
      description: A turtle as wide as a cart fights for you for 3 rounds.
      ki: 14
      range: 4
      summon: { from: moat-snapper }
      rounds: 3
    stacked-bales:
      name: Stacked Bales
      description: Three yards of wall, out of whatever is lying about.
      ki: 5
      range: 3
      barrier: { length: 3, hp: 30 }
    river-fog:
      name: River Fog
      description: A bank of fog that nobody sees through, for 3 rounds.
      ki: 6
      range: 8
      zone: { size: 2, obscures: true }
      rounds: 3
    porters-stance:
      name: Porter's Stance
      description: Knees bent, back straight. +2 on Reaction Rolls and damage and -1 Movement, for 1 Ki a melee.
      ki: 2
      self: true
      bonus: { defense: 2, damage: 2, speed: -1 }
      upkeep: { cost: 1 }
    held-breath:
      name: Held Breath
      description: Your next attack has +2 on its Action Roll and +6 damage.
      ki: 3
      self: true
      bonus: { attack: 2, damage: 6 }
      endsOn: [attack]
    fox-lanterns:
      name: Fox Lanterns
      description: One watcher sees a wedding pass with blue lanterns, and is beguiled for up to 2 rounds.
      ki: 12
      range: 6
      mostTargets: 1
      conditions: [beguiled]
      rounds: 2
      recharge: 3
    anothers-face:
      name: Another's Face
      description: Rice powder, a stoop and somebody else's name.
      ki: 6
      disguise: true
    lamp-oil-breath:
      name: Lamp-Oil Breath
      description: A mouthful of oil across a wick sets a cone of 3 yards burning.
      ki: 10
      damage: 3d6
      damageType: fire
      area: { shape: cone, size: 3 }
      conditions: [burning]
      rounds: 2
    open-the-firebox:
      name: Open the Firebox
      description: A cone of white heat, 5 yards long, every other melee.
      ki: 10
      damage: 6d6
      damageType: fire
      area: { shape: cone, size: 5 }
      recharge: 2
    raked-embers:
      name: Raked Embers
      description: Coals on the floor for 3 rounds, which burn whoever treads on them.
      ki: 6
      range: 6
      zone: { size: 1, damage: 2d6, damageType: fire }
      rounds: 3
    second-firing:
      name: Second Firing
      description: Its cracks glaze over. For 3 rounds it heals 2d6 a melee, and water is no longer its weakness.
      gmOnly: true
      ki: 12
      self: true
      resistances: { water: 1 }
      eachTurn: { heal: 2d6 }
      rounds: 3

  items:
    grapnel:
      name: Grapnel and rope
      icon: grapnel
      description: Up to four climbers within 3 yards have +4 to climb for 2 rounds, which cannot fail.
      works: repeatedly
      range: 3
      weight: 2
      mostTargets: 4
      bonus: { climbing: 4 }
      rounds: 2
    dark-lantern:
      name: Dark lantern
      description: Lights one keyhole and nothing else. +1 to pick locks for a round.
      works: repeatedly
      self: true
      bonus: { picking: 1 }
      rounds: 1
    hinge-oil:
      name: Hinge oil
      description: +3 to force locks for a round. One use.
      self: true
      bonus: { forcing: 3 }
      rounds: 1
    dried-fish:
      name: Dried fish
      description: Thrown up to 6 yards, it distracts a dog or a hungry sentry for 10 rounds.
      range: 6
      conditions: [distracted]
      rounds: 10
    caltrops:
      name: Caltrops
      description: Cover a doorway. Whoever treads on them takes 1d6 and is lamed.
      range: 3
      weight: 1
      zone: { size: 1, damage: 1d6, conditions: [lamed] }
    smoke-egg:
      name: Smoke egg
      description: Heavy smoke for 3 rounds, which gives +3 Stealth to whoever is in it.
      range: 6
      zone: { size: 2, obscures: true, conditions: [heavy-smoke] }
      rounds: 3
    damp-straw:
      name: Damp straw
      description: Smoulders for 10 rounds. The smoke that gathers gives +1 Stealth.
      range: 1
      zone: { size: 3, conditions: [gathered-smoke] }
      rounds: 10
    hairpin: { name: Hairpin, description: "Serves as a lock pick, and breaks like one.", lockPick: true }
    strongbox: { name: Strongbox, description: "Iron-bound, and a load for a porter.", weight: 6 }
    pedlars-pack:
      name: Pedlar's pack
      description: Combs, needles and a reason to be at any gate. A disguise, put on out of combat.
      works: repeatedly
      outOfCombat: true
      weight: 3
      disguise: true
    oilskin-bag:
      name: Oilskin bag
      description: Blown full of air, it serves a swimmer who keeps still to breathe from.
      breathingTube: true
    wound-salve: { name: Wound salve, description: "Heals 10 Health, out of combat. One use.", heal: 10, outOfCombat: true }
    cord:
      name: Cord and gag
      description: Out of combat, an attack for Strength alone that leaves one guard bound until somebody frees him.
      outOfCombat: true
      range: 1
      damage: 0
      conditions: [bound]

characters:
  suzu:
    name: Suzu
    way: Lock-picker
    face: plain young soft golden-skin bright-eyes stern-brows smirk bob brown-hair headband freckles scarf indigo vermilion-trim
    notes: The lock-picker. A locksmith's daughter, who takes a cheap lock as a personal insult.
    hp: 106
    attributes: { carry: 3, beauty: 2, movement: 4, awareness: 4, defense: 2, strength: 2, stamina: 3, stealth: 4 }
    gear: { stealth: 1 }
    ki: 24
    hansatsu: 45
    lockPicks: 8
    take:
      weapons: [short-sword, throwing-stars]
      techniques: [collar-choke, listening-bowl, lamp-pinch, paper-doubles, held-breath]
      items: [dark-lantern, hinge-oil, smoke-egg]
  nagi:
    name: Nagi
    way: Swimmer
    face: plain young slim brown-skin lashes level-brows straight-mouth braid black-hair kerchief vest teal snow-trim
    notes: The swimmer. Dived for abalone until the beds were taxed, and still counts under her breath when others talk.
    hp: 111
    attributes: { carry: 4, beauty: 2, movement: 3, awareness: 3, defense: 2, strength: 3, stamina: 4, stealth: 3 }
    gear: { stealth: 1 }
    ki: 20
    element: water
    hansatsu: 20
    lockPicks: 3
    take:
      weapons: [abalone-iron, blowpipe]
      techniques: [undertow, cormorant-dive, nine-breaths, river-fog, call-the-snapper]
      items: [oilskin-bag, dried-fish]
  tokuji:
    name: Tokuji
    way: Strong arm
    face: plain grown square tan-skin smiling-eyes worried-brows smile cropped grey-hair stubble rope-band vest charcoal ochre-trim
    notes: The strong arm. Twenty years a rice porter. He apologises to people before he hits them.
    hp: 119
    attributes: { carry: 8, beauty: 1, movement: 3, awareness: 2, defense: 4, strength: 4, stamina: 3, stealth: 2 }
    gear: { stealth: 1 }
    armor: 2
    ki: 16
    hansatsu: 15
    lockPicks: 1
    take:
      weapons: [iron-staff, weighted-chain]
      techniques: [rice-bale-throw, threshing-floor, stacked-bales, porters-stance]
      items: [grapnel, cord, cord]
  omitsu:
    name: Omitsu
    way: Talker and healer
    face: plain grown round fair-skin smiling-eyes arched-brows red-lips long black-hair straw-hat mole kimono plum rose-trim
    notes: The talker and healer. Sells medicine on the road, and gives a different home town at every gate.
    hp: 104
    attributes: { carry: 5, beauty: 4, movement: 3, awareness: 3, defense: 3, strength: 2, stamina: 3, stealth: 3 }
    gear: { stealth: 1 }
    ki: 38
    hansatsu: 100
    lockPicks: 2
    take:
      weapons: [iron-fan, throwing-stars]
      techniques: [poppy-dart, bonesetting, borrowed-voice, pepper-egg, fox-lanterns, empty-coat]
      items: [pedlars-pack, hairpin, wound-salve, wound-salve]

# Everyone drops at 10 Health, so a sentry's 22 is one good blow.
enemies:
  sentry:
    name: Sentry
    face: man guard rust
    temper: yields
    notes: A farmer's son with a spear. Shouts first, and fights only with a friend beside him.
    hp: 22
    attributes: { beauty: 1, movement: 3, awareness: 1, defense: 1, strength: 2, stamina: 2 }
    take: { weapons: [spear] }
  watchdog:
    name: Watchdog
    face: dog grey-hair
    temper: charges
    notes: Hard to sneak past and easy to bribe.
    hp: 20
    attributes: { movement: 6, awareness: 4, defense: 1, strength: 1, stamina: 2, stealth: 2 }
    weapons: { bite: { name: Bite, damage: 2d6, natural: true } }
  archer:
    name: Archer
    face: archer armour rust
    temper: keeps-distance
    notes: Keeps ten yards off, and shoots whoever stands in the light.
    hp: 40
    attributes: { beauty: 1, movement: 3, awareness: 3, defense: 1, strength: 2, stamina: 2, stealth: 2 }
    take: { weapons: [longbow, knife] }
  gunner:
    name: Gunner
    face: man guard eye-patch charcoal
    temper: keeps-distance
    notes: Has one shot, and saves it for whoever reaches the gate. His match glows in the dark.
    hp: 35
    attributes: { beauty: 1, movement: 2, awareness: 2, defense: 1, strength: 1, stamina: 1 }
    take: { weapons: [matchlock, knife] }
  sergeant:
    name: Sergeant
    face: man guard grown square moustache stern-brows vermilion
    notes: Counts his sentries every hour, and carries the keys.
    hp: 60
    attributes: { beauty: 2, movement: 3, awareness: 2, defense: 2, strength: 3, stamina: 3 }
    armor: 2
    take: { weapons: [spear], techniques: [threshing-floor] }
    ki: 8
  bargeman:
    name: Bargeman
    face: man bandit rope-band
    temper: flees
    notes: Paid by the night. Leaves when the one who pays him falls.
    hp: 50
    attributes: { beauty: 1, movement: 3, awareness: 1, defense: 1, strength: 4, stamina: 3, stealth: 1 }
    take: { weapons: [boat-hook] }
  samurai:
    name: Samurai
    face: man samurai
    temper: charges
    notes: Gives his name, asks for yours, and does not step back.
    hp: 110
    attributes: { beauty: 3, movement: 3, awareness: 2, defense: 3, strength: 3, stamina: 3 }
    armor: 4
    ki: 8
    take: { weapons: [katana], techniques: [first-cut] }
  ronin:
    name: Ronin
    face: man ronin stubble
    temper: charges
    notes: Has sold his armour and kept his sword. Goes for the strongest opponent first.
    hp: 115
    attributes: { beauty: 2, movement: 4, awareness: 3, defense: 4, strength: 4, stamina: 4, stealth: 2 }
    gear: { attack: 1 }
    ki: 16
    take: { weapons: [katana], techniques: [first-cut] }
  roof-watcher:
    name: Roof watcher
    face: woman assassin
    temper: keeps-distance
    notes: A ninja on the castle's payroll. Start her hidden, above the door that the party must use.
    hp: 70
    attributes: { beauty: 2, movement: 4, awareness: 4, defense: 3, strength: 2, stamina: 3, stealth: 4 }
    ki: 18
    take: { weapons: [short-sword, throwing-stars], techniques: [sleeve-needles, lamp-pinch] }
  clerk:
    name: Clerk
    face: man scholar tall-cap
    temper: flees
    notes: No fighter. Knows where everything is kept, and screams well.
    hp: 18
    attributes: { beauty: 2, movement: 3, awareness: 1, strength: 1, stamina: 2 }
  fire-eater:
    name: Fire-eater
    face: man performer spiky red-hair shout vest
    notes: A fairground turn who spies on the side. Comes as somebody else, and breathes fire when found out.
    hp: 55
    attributes: { beauty: 3, movement: 3, awareness: 2, defense: 2, strength: 1, stamina: 2, stealth: 3 }
    ki: 26
    element: wind
    take: { weapons: [knife], techniques: [lamp-oil-breath, anothers-face] }
  moat-snapper:
    name: Moat snapper
    face: turtle
    temper: charges
    notes: Older than the castle, and slow to let go.
    hp: 50
    size: 2
    attributes: { movement: 2, awareness: 1, defense: 1, strength: 4, stamina: 1 }
    armor: 4
    element: water
    weapons: { beak: { name: Beak, damage: 4d6, natural: true, conditions: [entangled], rounds: 1 } }
  walking-kiln:
    name: The Walking Kiln
    face: kiln charcoal
    notes: A potter's kiln, fired for a hundred years, that has got up. A match for four. Opens with its firebox, rakes embers behind the party, and keeps Second Firing for when it is half broken. Water cracks it.
    hp: 300
    size: 3
    attributes: { movement: 2, awareness: 2, defense: 5, strength: 10, stamina: 3 }
    gear: { attack: 2 }
    armor: 4
    ki: 50
    element: fire
    resistances: { fire: 2, poison: 2 }
    weapons: { fist: { name: Brick fist, damage: 5d6, damageType: earth, natural: true } }
    take: { techniques: [open-the-firebox, raked-embers, second-firing] }
  temple-guard:
    name: Temple guard
    face: monk square stern-brows
    temper: guards
    notes: Has taken a vow against blades, and reads it narrowly.
    hp: 80
    attributes: { carry: 6, beauty: 2, movement: 3, awareness: 3, defense: 3, strength: 4, stamina: 3 }
    ki: 10
    take: { weapons: [iron-staff], techniques: [ankle-reap] }
  bannerman:
    name: Bannerman
    face: samurai war-mask indigo
    temper: charges
    notes: One of a lord's own twenty. For a party with several missions behind it.
    hp: 140
    attributes: { carry: 6, beauty: 3, movement: 3, awareness: 3, defense: 6, strength: 6, stamina: 3 }
    gear: { attack: 2 }
    armor: 4
    take: { weapons: [spear] }
  gang-boss:
    name: Gang boss
    face: brute grown scar topknot
    notes: A first boss. Fights carefully until half beaten, and then forgets to.
    hp: 150
    attributes: { carry: 6, beauty: 2, movement: 3, awareness: 2, defense: 3, strength: 4, stamina: 3 }
    ki: 12
    take: { weapons: [iron-staff], techniques: [rice-bale-throw] }
  spymaster:
    name: Spymaster
    face: assassin old charcoal
    temper: keeps-distance
    notes: A boss for a fifth mission. Throws from behind other people, and closes in only when hurt.
    hp: 210
    attributes: { carry: 6, beauty: 3, movement: 5, awareness: 5, defense: 5, strength: 5, stamina: 4, stealth: 5 }
    gear: { attack: 2 }
    ki: 30
    take: { weapons: [short-sword, throwing-stars], techniques: [sleeve-needles, pepper-egg] }
  sword-saint:
    name: Sword saint
    face: samurai old no-hat white-hair calm-eyes snow
    temper: charges
    notes: A boss for a tenth mission. Sixty duels, and remembers the weather at each. Sheds the armour when half beaten.
    hp: 320
    attributes: { carry: 6, beauty: 4, movement: 4, awareness: 5, defense: 7, strength: 8, stamina: 4 }
    gear: { attack: 3 }
    armor: 4
    ki: 32
    take: { weapons: [katana], techniques: [first-cut, threshing-floor] }
