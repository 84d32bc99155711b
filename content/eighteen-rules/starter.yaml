# yaml-language-server: $schema=../../schemas/eighteen-rules.pack.json
kind: pack
version: 1
ruleset: eighteen-rules
id: starter
name: Eighteen Rules starter pack
description: Five genin, their enemies, techniques of every school, the Amber Blood, and a shop with a shelf for each rank.

entries:
  villages:
    heron-ford: { name: Heron Ford, colour: teal, description: Ferrymen and eel fishers. They can stand still for longer than you can watch. }
    ninth-kiln: { name: Ninth Kiln, colour: rust, description: Potters under a smoking hill. Nobody will say what became of the other eight. }
    quiet-bell: { name: Quiet Bell, colour: indigo, description: A mountain temple that sold its clapper. Its children learn to walk on gravel unheard. }
    persimmon-stair: { name: Persimmon Stair, colour: vermilion, description: Four thousand steps of orchard. Everybody has good legs and knows your business. }
    moth-hollow: { name: Moth Hollow, colour: plum, description: Silk weavers who sleep by day. Their thread turns up in the oddest places. }
    last-cedar: { name: Last Cedar, colour: moss, description: One tree at the snow line with a village in it. Guests are hauled up in a basket. }

  conditions:
    stuck: { name: Stuck, description: "Cannot walk, but can still be pushed.", prevents: moving }
    stunned: { name: Stunned, description: "Cannot act, move or react.", prevents: [acting, moving, reactions] }
    distracted:
      name: Distracted
      description: Attacks with one stack of disadvantage.
      bonus: { attack-advantage: -1 }
    asleep:
      name: Asleep
      description: Cannot act, move, react or see. Wakes when hurt.
      prevents: [acting, moving, reactions, seeing]
      endsOn: [damage]
    blinded:
      name: Blinded
      description: Cannot see, and attacks with one stack of disadvantage.
      prevents: seeing
      bonus: { attack-advantage: -1 }
    burning:
      name: Burning
      description: Takes 1d6 fire damage as each turn starts, until a save puts it out.
      eachTurn: { damage: 1d6, damageType: fire }
      endsOn: [save]
    slowed: { name: Slowed, description: 15 feet less speed., bonus: { speed: -15 } }
    sealed: { name: Sealed, description: Cannot use techniques., prevents: techniques }

  # Filled (B-3): the book does not say what a level brings.
  advancement:
    hardier: { name: Hardier, add: { maxHp: 3 }, plus: abilities.con }
    chakra: { name: Deeper chakra, add: { maxChakra: 2 } }
    guard: { name: A better guard, from: 4, every: 4, add: { ac: 1 } }
    proficiency: { name: Surer hands, from: 5, every: 4, add: { proficiency: 1 } }
    chunin: { name: Chunin, from: 3, until: 3, rank: chunin }
    jonin: { name: Jonin, from: 7, until: 7, rank: jonin, add: { techniqueBonus: 1 } }
    kage: { name: Kage, from: 11, until: 11, rank: kage, add: { techniqueBonus: 1 } }
    technique: { name: A new technique, every: 2, learn: techniques }
    ability: { name: An ability to raise, from: 3, every: 2, raise: [abilities], most: 5 }
    practice: { name: A skill to practise, raise: [skills], most: 5 }

  elements:
    water: { name: Water, description: Puts out fire., beats: fire }
    fire: { name: Fire, description: Feeds on wind., beats: wind }
    wind: { name: Wind, description: Wears down earth., beats: earth }
    earth: { name: Earth, description: Swallows lightning., beats: lightning }
    lightning: { name: Lightning, description: Runs through water., beats: water }

  techniques:
    # Ninjutsu
    threshing-wind:
      name: Threshing Wind
      description: A flat gust that takes people off their feet. It does not know your friends.
      area: { shape: cone, size: 20 }
      damage: 2d6
      damageType: wind
      save: pow
      push: 15
      cost: 3
    chaff-dart:
      name: Chaff Dart
      description: One husk, blown very hard.
      range: 60
      damage: 1d8
      damageType: wind
    slammed-shutter:
      name: Slammed Shutter
      description: A pane of air, swung at whatever is coming.
      action: reaction
      range: 30
      damage: 1d6
      damageType: wind
      push: 10
      cost: 2
    forge-draught:
      name: Forge Draught
      description: A breath with the heat of an opened furnace.
      area: { shape: cone, size: 15 }
      damage: 3d6
      damageType: fire
      save: dex
      cost: 4
    spat-rivet:
      name: Spat Rivet
      description: A bead of hot iron, kept behind the teeth.
      range: 40
      damage: 2d6
      damageType: fire
      cost: 1
    slag-curtain:
      name: Slag Curtain
      icon: fire
      description: A sheet of sparks, thrown up at the last moment.
      action: reaction
      range: 30
      damage: 1d8
      damageType: fire
      cost: 2
    millrace:
      name: Millrace
      description: A rope of water, as thick as a thigh.
      area: { shape: line, size: 30 }
      damage: 2d4
      damageType: water
      save: pow
      push: 10
      cost: 2
    frost-heave:
      name: Frost Heave
      description: The ground lifts by a foot, then drops. Everyone on it is thrown away from you.
      range: 40
      area: { shape: radius, size: 10 }
      damage: 2d6
      damageType: earth
      save: dex
      push: 5
      cost: 4
    dry-thunder:
      name: Dry Thunder
      description: It finds the gaps in armour.
      area: { shape: line, size: 40 }
      damage: 3d8
      damageType: lightning
      save: dex
      ignoreResistance: 1
      cost: 5
    terrace-wall:
      name: Terrace Wall
      description: Twenty feet of dry stone, laid in one breath.
      range: 30
      barrier: { length: 20, hp: 15 }
      rounds: 3
      cost: 3
    bathhouse-steam:
      name: Bathhouse Steam
      description: A warm white cloud that nobody can see through.
      range: 40
      zone: { size: 10, obscures: true }
      rounds: 3
      cost: 2
    raked-coals:
      name: Raked Coals
      description: A bed of embers. Whoever crosses it or stays in it is scorched, and picks their way.
      range: 40
      zone: { size: 10, damage: 1d6, damageType: fire, conditions: [slowed] }
      rounds: 2
      cost: 4
    straw-coat:
      name: Straw Coat
      description: The blow lands on an empty raincoat, and you are somewhere else.
      action: reaction
      negate: true
      teleport: 15
      cost: 3
    skipped-stone:
      name: Skipped Stone
      description: You touch the ground here, and next over there.
      action: minor
      teleport: 30
      recharge: 2
      cost: 2
    thrown-ash:
      name: Thrown Ash
      description: A fistful from the hearth, straight in the eyes.
      action: minor
      range: 15
      save: dex
      conditions: [blinded]
      rounds: 1
      cost: 2
    opened-kiln:
      name: Opened Kiln
      description: The door swings wide on nine days of heat, and what it touches goes on burning.
      area: { shape: cone, size: 25 }
      damage: 4d6
      damageType: fire
      save: dex
      conditions: [burning]
      rounds: 3
      recharge: 3
      cost: 6
      gmOnly: true
    first-firing:
      name: First Firing
      icon: puppet
      description: Two clay figures climb out, still warm.
      action: minor
      range: 15
      summon: { from: clay-figure, count: 2 }
      cost: 4

    # Taijutsu
    ox-gate:
      name: Ox Through the Gate
      icon: charge
      description: Both palms, and all your weight behind them.
      school: taijutsu
      range: 5
      damage: 1d8+@pow
      damageType: blunt
      push: 15
      cost: 1
    plain-fist:
      name: Plain Fist
      description: The first thing taught, and the last thing mastered.
      school: taijutsu
      range: 5
      damage: 1d6+@pow
      damageType: blunt
    make-room:
      name: Make Room
      icon: throw
      description: A hip and an elbow, learned in crowded markets.
      school: taijutsu
      action: minor
      range: 5
      push: 10
      cost: 1
    return-the-parcel:
      name: Return the Parcel
      icon: throw
      description: Step inside the blow and send its owner back with it.
      school: taijutsu
      action: reaction
      range: 5
      damage: 1d6+@pow
      damageType: blunt
      push: 10
      cost: 2
    porters-back:
      name: Porter's Back
      description: Knees bent, as if under a wardrobe. Two more AC and damage, for as long as you pay for it.
      school: taijutsu
      action: minor
      bonus: { defense: 2, damage: 2 }
      upkeep: { cost: 1 }
      cost: 1
    rung-ears:
      name: Rung Ears
      description: Both hands, cupped. They stand there listening to it.
      school: taijutsu
      range: 5
      damage: 1d4
      damageType: blunt
      save: con
      conditions: [stunned]
      rounds: 1
      recharge: 3
      cost: 3

    # Kenjutsu
    barley-cut:
      name: Barley Cut
      description: One low sweep, through everything in front of you.
      school: kenjutsu
      area: { shape: cone, size: 10 }
      damage: 2d8
      damageType: slashing
      save: dex
      cost: 3
    seam-ripper:
      name: Seam Ripper
      description: The point goes in where the plates are laced.
      school: kenjutsu
      range: 5
      damage: 2d6+@dex
      damageType: piercing
      ignoreResistance: 2
      cost: 2
    last-word:
      name: Last Word
      description: You start second and finish first.
      school: kenjutsu
      action: reaction
      range: 5
      damage: 1d8+@dex
      damageType: slashing
      cost: 2
    paper-patterns:
      name: Paper Patterns
      description: Two of you, cut from tailor's paper. They fight as you do, and tear at a touch.
      school: kenjutsu
      range: 15
      summon: { copy: true, count: 2, sheet: { hp: 1, maxHp: 1 } }
      rounds: 3
      cost: 5

    # Genjutsu
    missing-stair:
      name: Missing Stair
      description: They feel the floor end, and stagger back from the edge.
      school: genjutsu
      range: 40
      damage: 2d6
      damageType: mind
      save: wis
      push: 10
      cost: 2
    called-from-home:
      name: Called from Home
      icon: sound
      description: A voice they have not heard for years says their name.
      school: genjutsu
      action: minor
      range: 40
      save: wis
      conditions: [distracted]
      rounds: 1
      cost: 1
    second-thoughts:
      name: Second Thoughts
      description: For an instant, they are the one being aimed at.
      school: genjutsu
      action: reaction
      range: 40
      damage: 1d8
      damageType: mind
      cost: 2
    rain-on-the-roof:
      name: Rain on the Roof
      icon: asleep
      description: It is early, it is raining, and there is no need to get up.
      school: genjutsu
      range: 30
      save: wis
      conditions: [asleep]
      rounds: 2
      cost: 4
    somebodys-cousin:
      name: Somebody's Cousin
      description: A face that everyone is sure they met at a wedding.
      school: genjutsu
      disguise: true
      cost: 2

    # Medical
    running-stitch:
      name: Running Stitch
      icon: bandage
      description: Quick, ugly and sound.
      school: medical
      action: minor
      range: 15
      heal: 1d8+@int
      cost: 2
    warm-room:
      name: Warm Room
      description: Everyone near the spot is mended, whichever side they are on.
      school: medical
      range: 30
      area: { shape: radius, size: 10 }
      heal: 2d6
      cost: 4
    smelling-salts:
      name: Smelling Salts
      description: Brings round the sleeping, the stunned and the distracted.
      school: medical
      action: minor
      range: 5
      cures: [asleep, stunned, distracted]
      cost: 1
    pinched-channel:
      name: Pinched Channel
      description: A thumb in the right place, and their chakra has nowhere to go.
      school: medical
      range: 5
      save: con
      conditions: [sealed]
      rounds: 2
      endsOn: [save]
      cost: 3

    # Puppets
    pecking-heron:
      name: Pecking Heron
      description: A folding bird of cedar, on forty feet of thread.
      school: puppets
      range: 40
      damage: 1d6+@int
      damageType: piercing
    runaway-cart:
      name: Runaway Cart
      icon: charge
      description: A toy with iron wheels, which does not stop for anyone.
      school: puppets
      area: { shape: line, size: 25 }
      damage: 2d6
      damageType: blunt
      save: dex
      push: 10
      cost: 3
    understudy:
      name: Understudy
      icon: puppet
      description: A doll takes your place, and bites.
      school: puppets
      action: reaction
      range: 30
      damage: 1d6
      damageType: piercing
      cost: 2
    festival-ox:
      name: Festival Ox
      description: It unfolds from a box the size of a lunch, and fills the street. It stands while you feed it chakra.
      school: puppets
      range: 20
      summon: { from: festival-ox }
      upkeep: { cost: 1 }
      cost: 5

    # The Amber Blood, a Kekkei Genkai
    amber-bead:
      name: Amber Bead
      description: The Amber Blood. A drop of resin from the fingertip, which sets where it lands.
      kekkeiGenkai: true
      rank: genin
      action: minor
      range: 30
      save: pow
      conditions: [stuck]
      rounds: 1
      cost: 1
    amber-tide:
      name: Amber Tide
      description: The Amber Blood, grown. It pours from both sleeves, scalding, and hardens in a breath.
      kekkeiGenkai: true
      rank: chunin
      area: { shape: cone, size: 20 }
      damage: 4d6
      damageType: amber
      save: pow
      conditions: [stuck]
      rounds: 2
      cost: 5

  weapons:
    kunai: { name: Kunai, damage: 1d4, damageType: piercing, ability: dex, range: 30, rank: genin, price: 10 }
    staff: { name: Staff, damage: 1d8, damageType: blunt, twoHanded: true, rank: genin, price: 15 }
    pry-bar: { name: Pry bar, damage: 1d6, damageType: blunt, rank: genin, price: 15 }
    short-sword: { name: Short sword, damage: 1d6, damageType: slashing, ability: dex, rank: genin, price: 40 }
    hunting-bow:
      {
        name: Hunting bow,
        damage: 1d6,
        damageType: piercing,
        ability: dex,
        range: 80,
        twoHanded: true,
        rank: genin,
        price: 50,
      }
    sledge: { name: Sledge, damage: 1d12, damageType: blunt, twoHanded: true, rank: chunin, price: 120 }
    long-sword: { name: Long sword, damage: 1d10, damageType: slashing, ability: dex, rank: chunin, price: 200 }
    horse-cutter: { name: Horse cutter, damage: 2d8, damageType: slashing, twoHanded: true, rank: jonin, price: 900 }

  items:
    rope:
      name: Rope and hook
      icon: grapnel
      rank: genin
      price: 15
      description: Once it is thrown, advantage on Athletics for the scene.
      works: repeatedly
      bonus: { athletics-advantage: 1 }
    white-cloak:
      name: White cloak
      rank: genin
      price: 25
      description: Advantage on Stealth.
      bonus: { stealth-advantage: 1 }
    plum-wine:
      name: Plum wine
      rank: genin
      price: 20
      description: Once it is poured, advantage on Persuasion for the scene.
      works: once
      bonus: { persuasion-advantage: 1 }
    salve:
      name: Bear-fat salve
      rank: genin
      price: 30
      description: Heals 6 once, as a minor action.
      heal: 6
      action: minor
    pine-tea:
      name: Pine tea
      rank: genin
      price: 30
      description: Gives 4 chakra once, outside combat.
      restore: 4
      outOfCombat: true
    quilted-coat:
      name: Foundry coat
      icon: armour
      rank: chunin
      price: 150
      description: Halves fire damage.
      resistances: { fire: 1 }
    mail-shirt: { name: Mail shirt, rank: chunin, price: 250, description: One more AC., bonus: { defense: 1 } }
    seal-rings:
      name: Seal rings
      rank: jonin
      price: 1200
      description: Seals with one hand.
      bonus: { one-handed-seals: 1 }
    founders-ink:
      name: Founder's ink
      rank: kage
      price: 5000
      description: One more technique bonus.
      bonus: { technique: 1 }

characters:
  nobue:
    name: Nobue
    way: Wind caller
    face: plain young soft fair-skin bright-eyes arched-brows shout twin-buns brown-hair headband freckles scarf teal snow-trim
    notes: Wind and cones. A miller's daughter who shouts "Duck" slightly too late. Her DCs are the team's best, so she should take the clashes. Her Amber Tide waits until she is a chunin.
    hp: 20
    ac: 12
    abilities: { pow: -1, dex: 2, con: 1, int: 1, wis: 4, cha: 0 }
    techniqueBonus: 2
    chakra: 18
    inspiration: 1
    ryo: 50
    skills: { perception: 2, insight: 2 }
    take: { techniques: [threshing-wind, chaff-dart, amber-bead, slammed-shutter, amber-tide, terrace-wall], weapons: [kunai] }
  tetsuji:
    name: Tetsuji
    way: Brawler
    face: plain young square tan-skin calm-eyes worried-brows smile cropped black-hair rope-band plaster vest rust snow-trim
    notes: Fists and pushes. He moved furniture for six years, and still apologises to whatever he throws. Stand so that there is a wall behind the other person.
    hp: 30
    ac: 13
    abilities: { pow: 3, dex: 1, con: 3, int: -1, wis: 0, cha: 1 }
    techniqueBonus: 2
    chakra: 12
    inspiration: 1
    ryo: 40
    skills: { athletics: 3, persuasion: 1 }
    take: { techniques: [ox-gate, make-room, plain-fist, return-the-parcel, porters-back], items: [rope] }
  isuzu:
    name: Isuzu
    way: Sword fighter
    face: plain young slim pale-skin sharp-eyes level-brows straight-mouth bob black-hair plate-band kimono indigo vermilion-trim
    notes: The sword. A tailor's apprentice who looks at everyone as if measuring them. Her blade punishes those who walk away, and Seam Ripper goes through any resistance.
    hp: 24
    ac: 14
    abilities: { pow: 1, dex: 3, con: 1, int: 0, wis: 1, cha: 1 }
    techniqueBonus: 2
    chakra: 14
    inspiration: 1
    ryo: 60
    skills: { stealth: 3, acrobatics: 2, deception: 1 }
    holding: [short-sword]
    take: { techniques: [barley-cut, seam-ripper, last-word, paper-patterns], weapons: [short-sword, kunai] }
  mokichi:
    name: Mokichi
    way: Puppeteer
    face: plain young round brown-skin sleepy-eyes worried-brows smile curls black-hair spectacles robe moss ochre-trim
    notes: Medic and puppeteer. He lets the wooden heron give the bad news. Running Stitch is a minor action, so he can mend and attack in one turn.
    hp: 21
    ac: 12
    abilities: { pow: 0, dex: 1, con: 1, int: 3, wis: 1, cha: 2 }
    techniqueBonus: 2
    chakra: 18
    inspiration: 1
    ryo: 50
    skills: { persuasion: 2, insight: 2 }
    take: { techniques: [pecking-heron, running-stitch, runaway-cart, warm-room, understudy, festival-ox], items: [salve] }
  wakana:
    name: Wakana
    way: Illusionist
    face: plain young soft golden-skin lashes arched-brows smirk long blue-hair flower mole cloak plum rose-trim
    notes: Illusions. She lies for practice, and keeps a list so that she can own up later. One-handed seals let her keep a kunai out.
    hp: 19
    ac: 13
    abilities: { pow: -1, dex: 2, con: 0, int: 3, wis: 1, cha: 3 }
    techniqueBonus: 2
    chakra: 18
    inspiration: 1
    ryo: 50
    skills: { deception: 3, stealth: 1 }
    oneHandedSeals: true
    holding: [kunai]
    take:
      techniques: [missing-stair, called-from-home, second-thoughts, rain-on-the-roof, somebodys-cousin, bathhouse-steam, straw-coat]
      weapons: [kunai]

enemies:
  hauler:
    name: Hauler
    face: man villager vest rope-band no-hat
    temper: yields
    notes: Paid by the day. Haulers bunch together, and sit down when their boss does.
    hp: 11
    ac: 11
    abilities: { pow: 2, con: 1 }
    holding: [pry-bar]
    take: { weapons: [pry-bar] }
  poacher:
    name: Poacher
    face: archer cloak straw-hat moss
    temper: keeps-distance
    notes: Shoots from the back, and leaves when anyone gets close.
    hp: 9
    ac: 12
    abilities: { dex: 2, wis: 1 }
    skills: { perception: 2 }
    holding: [hunting-bow, hunting-bow]
    take: { weapons: [hunting-bow] }
  boar-hound:
    name: Boar hound
    face: dog brown-hair
    temper: charges
    notes: Fast, loud and open to bribes.
    hp: 8
    ac: 12
    speed: 40
    abilities: { pow: 1, dex: 2, int: -3, wis: 1 }
    techniques: { bite: { name: Bite, school: taijutsu, range: 5, damage: 1d6+1, damageType: piercing } }
  well-digger:
    name: Well digger
    face: man bandit plate-band moss
    temper: flees
    notes: A failed genin with one good technique. His DC is low, so he loses most clashes.
    hp: 16
    ac: 12
    abilities: { dex: 1, con: 1, wis: 2 }
    techniqueBonus: 1
    chakra: 8
    element: water
    take: { techniques: [millrace], weapons: [kunai] }
  wrestler:
    name: Wrestler
    face: man brute round topknot black-hair
    temper: charges
    notes: Throws people at walls, and at each other. Hard to push, easy to fool.
    hp: 28
    ac: 11
    abilities: { pow: 3, con: 3, wis: -1 }
    techniqueBonus: 1
    chakra: 6
    take: { techniques: [ox-gate, plain-fist, return-the-parcel] }
  chore-puppet:
    name: Chore puppet
    face: puppet
    temper: guards
    notes: Oak and cord. Points do little to it, and it has no mind to trick.
    hp: 12
    ac: 10
    speed: 20
    abilities: { pow: 2, dex: -1 }
    resistances: { piercing: 1, mind: 2, poison: 2 }
    holding: [staff, staff]
    take: { weapons: [staff] }
  road-duellist:
    name: Road duellist
    face: ronin no-hat smirk vermilion
    temper: charges
    notes: Wants a witness more than a win. Answers the first technique of each round with Last Word.
    rank: chunin
    hp: 30
    ac: 14
    abilities: { pow: 1, dex: 3, con: 1 }
    techniqueBonus: 2
    chakra: 10
    holding: [long-sword]
    take: { techniques: [barley-cut, last-word], weapons: [long-sword] }
  false-pilgrim:
    name: False pilgrim
    face: monk straw-hat smirk snow
    temper: keeps-distance
    notes: Works near stairs, bridges and cliffs.
    rank: chunin
    hp: 22
    ac: 13
    abilities: { dex: 1, int: 3, wis: 2, cha: 2 }
    techniqueBonus: 2
    chakra: 14
    take: { techniques: [missing-stair, called-from-home, second-thoughts], weapons: [kunai] }
  smelter:
    name: Smelter
    face: woman grown square red-hair headband sharp-eyes stern-brows scar grin vest charcoal vermilion-trim
    notes: Burns her own people if they stand in the way. She has one reaction a round, so draw it out with something cheap.
    rank: chunin
    hp: 44
    ac: 13
    abilities: { pow: 1, dex: 1, con: 2, int: 1, wis: 3, cha: 2 }
    techniqueBonus: 2
    chakra: 20
    element: fire
    resistances: { fire: 1 }
    take: { techniques: [forge-draught, spat-rivet, slag-curtain], weapons: [kunai] }
  storm-warden:
    name: Storm warden
    face: man old long grey-hair no-band full-beard sharp-eyes stern-brows cloak indigo
    notes: A jonin, whose DCs beat any genin's. Someone to escape from, or to bargain with.
    rank: jonin
    hp: 70
    ac: 16
    abilities: { pow: 1, dex: 3, con: 2, int: 1, wis: 4, cha: 1 }
    proficiency: 4
    techniqueBonus: 5
    chakra: 35
    element: lightning
    resistances: { lightning: 2 }
    oneHandedSeals: true
    holding: [long-sword]
    take: { techniques: [dry-thunder, frost-heave, slammed-shutter, skipped-stone], weapons: [long-sword] }
  festival-ox:
    name: Festival ox
    face: ox red-hair ochre-trim
    temper: charges
    notes: Cedar and red paper, ten feet long. What the technique Festival Ox unfolds.
    size: 2
    hp: 18
    ac: 11
    abilities: { pow: 3, dex: -1 }
    resistances: { mind: 2, poison: 2, fire: -1 }
    techniques: { horns: { name: Horns, school: taijutsu, range: 5, damage: 1d8+@pow, damageType: blunt, push: 5 } }
  clay-figure:
    name: Clay figure
    face: golem
    temper: charges
    notes: Knee-high and eager. What the Climbing Kiln fires.
    hp: 5
    ac: 11
    speed: 25
    element: earth
    abilities: { pow: 1 }
    techniques: { butt: { name: Butt, school: taijutsu, range: 5, damage: 1d4+@pow, damageType: blunt } }
  climbing-kiln:
    name: The Climbing Kiln
    face: kiln rust
    notes: A boss for four chunin, fifteen feet across. It fires helpers, walls off the healer and rakes coals under the rest. Opened Kiln is its secret, for when they bunch together. Water hurts it most.
    rank: jonin
    size: 3
    hp: 110
    ac: 13
    speed: 20
    element: fire
    abilities: { pow: 4, dex: -2, con: 4, wis: 2 }
    proficiency: 3
    techniqueBonus: 2
    chakra: 36
    resistances: { fire: 2, piercing: 1 }
    take: { techniques: [ox-gate, plain-fist, opened-kiln, first-firing, raked-coals, terrace-wall, thrown-ash] }
  caravan-guard:
    name: Caravan guard
    face: guard grown stubble ochre
    temper: guards
    notes: Has walked every road twice, and been robbed on none.
    hp: 22
    ac: 13
    abilities: { pow: 2, dex: 2, con: 1, wis: 1 }
    skills: { perception: 2 }
    holding: [long-sword]
    take: { weapons: [long-sword] }
  eternal-candidate:
    name: Eternal candidate
    face: ninja grown plate-band no-mask frown
    temper: charges
    notes: Has failed the jonin examination nine times, always on the interview. For a team with several missions behind it.
    rank: chunin
    hp: 46
    ac: 15
    abilities: { pow: 3, dex: 4, con: 2, wis: 2 }
    proficiency: 3
    techniqueBonus: 4
    chakra: 16
    holding: [long-sword]
    take: { techniques: [barley-cut, seam-ripper], weapons: [long-sword] }
  toll-baron:
    name: Toll baron
    face: brute grown round moustache plum
    temper: guards
    notes: A first boss. Stands behind the help until half beaten, and then goes through it.
    rank: chunin
    hp: 54
    ac: 14
    abilities: { pow: 3, con: 3, cha: 2 }
    techniqueBonus: 2
    chakra: 14
    take: { techniques: [ox-gate, plain-fist, make-room] }
  struck-name:
    name: The Struck Name
    face: ninja fox-mask cloak charcoal
    notes: A boss for a tenth mission, whose village has chiselled one line off its memorial. Turns to lightning when half beaten.
    rank: jonin
    hp: 130
    ac: 17
    abilities: { pow: 3, dex: 5, con: 3, int: 2, wis: 4 }
    proficiency: 4
    techniqueBonus: 6
    chakra: 44
    oneHandedSeals: true
    holding: [long-sword]
    take: { techniques: [barley-cut, seam-ripper, last-word, threshing-wind], weapons: [long-sword] }
