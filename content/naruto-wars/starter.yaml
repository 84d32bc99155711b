# yaml-language-server: $schema=../../schemas/naruto-wars.pack.json
kind: pack
version: 1
ruleset: naruto-wars
id: starter
name: Starter pack
description: Six classes with their talents and jutsu, a ready ninja of each, and people to get in their way.

# A class fills in base attack, saves, Defense, reputation, chakra, talents and jutsu.
characters:
  daigo:
    name: Daigo
    way: Striker
    face: plain young square tan-skin bright-eyes bushy-brows grin spiky black-hair headband plaster vest vermilion snow-trim
    notes: Striker. Goes in first, hits hardest, and apologises to the furniture afterwards.
    class: striker
    level: 3
    hp: 28
    actionPoints: 6
    ryo: 30
    abilities: { str: 16, dex: 13, con: 14, int: 10, wis: 10, cha: 12 }
    skills: { climb: 5, intimidate: 5, swim: 4, jump: 3, spot: 2 }
    take: { weapons: [long-sword, kunai], gear: [field-dressing], jutsu: [bellows-stance] }
  sayo:
    name: Sayo
    way: Infiltrator
    face: plain young slim fair-skin sharp-eyes level-brows straight-mouth ponytail blue-hair cloth-mask scarf charcoal teal-trim
    notes: Infiltrator. Opens locks, throws straight, and counts the exits before she says hello.
    class: infiltrator
    level: 3
    hp: 21
    actionPoints: 6
    ryo: 30
    abilities: { str: 12, dex: 17, con: 12, int: 14, wis: 12, cha: 8 }
    skills: { hide: 6, disable-device: 6, search: 5, move-silently: 5, climb: 4, spot: 4, swim: 2 }
    take: { weapons: [kunai, short-blade], gear: [lock-picks, field-dressing], jutsu: [empty-coat] }
  renzo:
    name: Renzo
    way: Channeler
    face: plain young slim golden-skin sharp-eyes arched-brows smirk swept red-hair plate-band cloak indigo ochre-trim
    notes: Channeler. Breathes fire, lies for practice, and keeps every notice that mentions him.
    class: channeler
    level: 3
    hp: 20
    actionPoints: 6
    ryo: 30
    abilities: { str: 8, dex: 16, con: 14, int: 13, wis: 15, cha: 14 }
    skills: { bluff: 6, perform: 4, disguise: 4, forgery: 4, concentration: 3 }
    take: { weapons: [shuriken], gear: [bitter-tea], jutsu: [paper-cousins] }
  fumie:
    name: Fumie
    way: Mender
    face: plain grown soft dark-skin lashes arched-brows smile bun black-hair flower kimono moss snow-trim
    notes: Mender. Heals, listens, and can tell you what your stitches would have cost in town.
    class: mender
    level: 3
    hp: 21
    actionPoints: 6
    ryo: 30
    abilities: { str: 12, dex: 14, con: 13, int: 12, wis: 16, cha: 14 }
    skills: { diplomacy: 6, sense-motive: 5, treat-injury: 5, listen: 3, gather-information: 3 }
    take: { weapons: [iron-staff, shuriken], gear: [smelling-salts] }
  okuma:
    name: Okuma
    way: Warden
    face: plain grown round brown-skin calm-eyes bushy-brows straight-mouth bald black-hair full-beard rope-band armour teal snow-trim
    notes: Warden. Holds the door. Was a ferryman, and still tells people where to sit.
    class: warden
    level: 3
    hp: 35
    element: earth
    actionPoints: 6
    ryo: 30
    abilities: { str: 15, dex: 10, con: 16, int: 10, wis: 14, cha: 10 }
    skills: { swim: 6, spot: 5, intimidate: 4, survival: 3 }
    take: { weapons: [iron-staff, kunai], gear: [mail-shirt], jutsu: [raise-the-dyke, call-the-ferry-ox] }
  hisae:
    name: Hisae
    way: Envoy
    face: plain grown soft pale-skin lashes arched-brows red-lips long black-hair mole robe plum ochre-trim
    notes: Envoy. Talks the team in and out, and has never given the same birthplace twice.
    class: envoy
    level: 3
    element: wind
    hp: 17
    actionPoints: 6
    ryo: 30
    abilities: { str: 10, dex: 14, con: 12, int: 14, wis: 12, cha: 17 }
    skills: { diplomacy: 6, bluff: 6, disguise: 5, gather-information: 5, sense-motive: 4 }
    take: { weapons: [shuriken, iron-fan], gear: [paint-box], jutsu: [understudy, bathhouse-steam, lantern-parade] }

enemies:
  watchman:
    name: Watchman
    face: man guard indigo
    temper: yields
    notes: Paid by the night. Shouts before he fights, and yields when hurt.
    hp: 8
    baseAttack: 1
    defenseBonus: 2
    abilities: { str: 12 }
    saves: { fort: 2 }
    skills: { spot: 3, listen: 2 }
    take: { weapons: [spear] }
  watch-sergeant:
    name: Watch sergeant
    face: woman guard grown stern-brows sharp-eyes vermilion
    temper: guards
    notes: Wants an arrest and no paperwork. Takes prisoners.
    level: 3
    hp: 22
    baseAttack: 3
    defenseBonus: 4
    abilities: { str: 14, con: 13, int: 12, wis: 13 }
    saves: { fort: 3, ref: 1, will: 2 }
    skills: { spot: 4, sense-motive: 4, intimidate: 4 }
    take: { weapons: [iron-staff] }
  yard-dog:
    name: Yard dog
    face: dog fair-hair
    temper: charges
    notes: Barks first. Can be bought with fish.
    hp: 7
    speed: 40
    baseAttack: 1
    defenseBonus: 1
    abilities: { str: 12, dex: 15, con: 14, int: 2, wis: 12, cha: 6 }
    saves: { fort: 2, ref: 2 }
    skills: { listen: 5, spot: 3 }
    weapons: { bite: { name: Bite, damage: 1d4, natural: true } }
  bruiser:
    name: Bruiser
    face: man brute
    temper: charges
    notes: Goes for whoever is nearest. Leaves when the person paying him falls.
    level: 2
    hp: 15
    baseAttack: 2
    defenseBonus: 2
    abilities: { str: 15, con: 14, int: 8 }
    saves: { fort: 3 }
    skills: { intimidate: 4, swim: 3 }
    take: { weapons: [cargo-hook] }
  hired-archer:
    name: Hired archer
    face: archer
    temper: keeps-distance
    notes: Shoots whoever uses a jutsu. Runs from anyone within reach.
    level: 2
    hp: 11
    baseAttack: 2
    defenseBonus: 1
    abilities: { dex: 15, wis: 12 }
    saves: { ref: 3 }
    skills: { hide: 4, spot: 4 }
    take: { weapons: [short-bow] }
  poisoner:
    name: Poisoner
    face: assassin moss
    temper: keeps-distance
    notes: Opens with soot, then works on whoever is coughing.
    class: infiltrator
    level: 4
    hp: 20
    abilities: { dex: 16, int: 14, wis: 12 }
    skills: { hide: 7, disguise: 5, bluff: 4 }
    take: { weapons: [blowpipe, short-blade], jutsu: [soot-cloud] }
  clay-porter:
    name: Clay porter
    face: golem
    temper: charges
    notes: A kiln-fired labourer that obeys whoever holds its tally stick. It has no mind to trick and no pulse to stop.
    level: 3
    hp: 24
    speed: 20
    baseAttack: 1
    defenseBonus: 3
    abilities: { str: 17, dex: 8, con: none, int: none, wis: 10, cha: 1 }
    weapons: { unarmed: { name: Clay fist, damage: 1d8, natural: true } }
  renegade:
    name: Renegade
    face: woman ninja grown plate-band no-mask scar sharp-eyes stern-brows smirk cloak teal
    notes: Left a village over money. Uses Undertow on a crowd, then the sword. Will hear a better offer.
    level: 5
    hp: 36
    chakra: 8
    actionPoints: 2
    baseAttack: 4
    defenseBonus: 3
    reputation: 3
    abilities: { str: 14, dex: 14, con: 14, int: 12, wis: 13, cha: 12 }
    saves: { fort: 3, ref: 3, will: 2 }
    skills: { spot: 5, sense-motive: 4, swim: 8 }
    take: { weapons: [long-sword, kunai], jutsu: [undertow], talents: [second-wind] }
  mask-maker:
    name: Mask maker
    face: fox-mask long white-hair no-band robe plum
    temper: flees
    notes: Has sold eleven faces and kept the best. Puts the strongest to sleep and walks away.
    class: envoy
    level: 7
    hp: 32
    actionPoints: 3
    abilities: { dex: 14, con: 12, int: 15, wis: 13, cha: 18 }
    skills: { bluff: 10, disguise: 10, sense-motive: 7 }
    take: { weapons: [iron-fan, shuriken] }
  warlords-champion:
    name: Warlord's champion
    face: samurai war-mask vermilion ochre-trim
    temper: charges
    notes: A match for a whole young team. Offers single combat, and honours the result.
    class: striker
    level: 8
    hp: 64
    actionPoints: 3
    abilities: { str: 17, dex: 12, con: 15, wis: 12 }
    skills: { intimidate: 9, spot: 5 }
    take: { weapons: [glaive], gear: [mail-shirt] }
  ferry-ox:
    name: Ferry ox
    face: ox brown-hair
    temper: charges
    notes: Has pulled the same rope for forty years. Fills a lane, and does not back up.
    size: 2
    level: 3
    hp: 22
    baseAttack: 2
    defenseBonus: 2
    element: earth
    abilities: { str: 18, dex: 8, con: 16, int: 2 }
    saves: { fort: 4 }
    weapons: { unarmed: { name: Horns, damage: 1d8, natural: true } }
  weir-keeper:
    name: The Weir Keeper
    face: crab
    notes: >-
      A river crab as wide as a toll house, with the toll house still on its back. Opens the sluice on a crowd, dykes off
      the healer, and hides in steam when hurt. Fire hardly marks it; lightning does.
    size: 3
    level: 7
    hp: 90
    chakra: 24
    actionPoints: 2
    speed: 20
    baseAttack: 4
    defenseBonus: 6
    element: water
    resistances: { fire: 1, water: 2 }
    abilities: { str: 18, dex: 8, con: 18, int: 10, wis: 14 }
    saves: { fort: 5, ref: 2, will: 3 }
    skills: { swim: 10, spot: 5 }
    weapons: { unarmed: { name: Toll claw, damage: 2d6, natural: true, conditions: [snared], rounds: 1 } }
    take: { jutsu: [open-the-sluice, raise-the-dyke, bathhouse-steam, bellows-stance] }
  border-veteran:
    name: Border veteran
    face: guard old scar moss
    temper: guards
    notes: Has been attacked by experts, and is hard to impress.
    level: 6
    hp: 40
    baseAttack: 6
    defenseBonus: 6
    abilities: { str: 15, dex: 12, con: 14, wis: 13 }
    saves: { fort: 5, ref: 3, will: 3 }
    skills: { spot: 6, listen: 5 }
    take: { weapons: [glaive] }
  bounty-hunter:
    name: Bounty hunter
    face: ninja grown straw-hat rust
    temper: charges
    notes: Knows what each of you is worth, and starts with the dearest. For a team of about tenth level.
    level: 10
    hp: 62
    baseAttack: 10
    defenseBonus: 7
    abilities: { str: 16, dex: 16, con: 14, wis: 14 }
    saves: { fort: 6, ref: 7, will: 5 }
    skills: { spot: 9, listen: 7, hide: 8 }
    take: { weapons: [long-sword, kunai] }
  smuggler-queen:
    name: Smuggler queen
    face: woman bandit grown eye-patch grin teal
    notes: A first boss. Leads with the sword, and falls back on jutsu when half beaten.
    level: 6
    hp: 52
    chakra: 10
    actionPoints: 2
    baseAttack: 5
    defenseBonus: 4
    reputation: 4
    abilities: { str: 15, dex: 14, con: 14, wis: 13, cha: 15 }
    saves: { fort: 4, ref: 4, will: 3 }
    skills: { spot: 5, bluff: 8 }
    take: { weapons: [long-sword, kunai] }
  unwritten-master:
    name: Unwritten master
    face: ninja old no-mask white-hair calm-eyes charcoal
    notes: A boss for a tenth mission. Is in no bounty book, because nobody has come back with a description.
    level: 14
    hp: 140
    chakra: 30
    actionPoints: 4
    baseAttack: 12
    defenseBonus: 8
    abilities: { str: 18, dex: 16, con: 16, int: 14, wis: 17 }
    saves: { fort: 8, ref: 8, will: 8 }
    skills: { spot: 12, listen: 10 }
    take: { weapons: [glaive, shuriken], jutsu: [scything-wind], talents: [second-wind] }

entries:
  villages:
    heron-ford: { name: Heron Ford, colour: teal, description: Ferrymen and eel fishers. They can stand still for longer than you can watch. }
    ninth-kiln: { name: Ninth Kiln, colour: rust, description: Potters under a smoking hill. Nobody will say what became of the other eight. }
    quiet-bell: { name: Quiet Bell, colour: indigo, description: A mountain temple that sold its clapper. Its children learn to walk on gravel unheard. }
    persimmon-stair: { name: Persimmon Stair, colour: vermilion, description: Four thousand steps of orchard. Everybody has good legs and knows your business. }
    moth-hollow: { name: Moth Hollow, colour: plum, description: Silk weavers who sleep by day. Their thread turns up in the oddest places. }
    last-cedar: { name: Last Cedar, colour: moss, description: One tree at the snow line with a village in it. Guests are hauled up in a basket. }

  conditions:
    mired: { name: Mired, description: "Cannot move.", prevents: moving }
    snared: { name: Snared, description: "Cannot move, and has -2 to attacks and Defense.", prevents: moving, bonus: { attack: -2, defense: -2 } }
    coughing: { name: Coughing, description: "Has -4 to attacks and Spot.", bonus: { attack: -4, spot: -4 } }
    numbed: { name: Numbed, description: "Has -4 to attacks.", bonus: { attack: -4 } }
    stunned: { name: Stunned, description: "Cannot act.", prevents: acting }
    asleep: { name: Asleep, description: "Cannot act.", prevents: acting }
    lost: { name: Lost, description: "Cannot move, and has -2 to attacks.", prevents: moving, bonus: { attack: -2 } }
    burning: { name: Burning, description: "Takes 1d4 fire as each turn starts, until a save puts it out.", eachTurn: { damage: 1d4, damageType: fire }, endsOn: [save] }
    entranced: { name: Entranced, description: "Cannot act until hurt, or until a save at the end of a turn.", prevents: acting, endsOn: [damage, save] }

  # Filled (B-3): the choices of a level. Its class gives the rest.
  advancement:
    practice: { name: Skills to practise, raise: [skills], picks: 4, most: 3, overLevel: true }
    jutsu: { name: A new jutsu, every: 2, learn: jutsu, most: 0, overLevel: true }
    ability: { name: An ability to raise, from: 4, every: 4, raise: [abilities] }

  # Filled (B-2): the book has no price list.
  prices:
    field-dressing: { price: 20, bundle: 2 }
    bitter-tea: { price: 20 }
    smelling-salts: { price: 16, bundle: 2 }
    lock-picks: { price: 40 }
    climbing-claws: { price: 40 }
    felt-soles: { price: 50 }
    paint-box: { price: 50 }
    mail-shirt: { price: 240 }
    kunai: { price: 10 }
    shuriken: { price: 16 }
    short-blade: { price: 30 }
    iron-staff: { price: 30 }
    iron-fan: { price: 40 }
    spear: { price: 30 }
    short-bow: { price: 80 }
    blowpipe: { price: 60 }
    long-sword: { price: 140 }
    glaive: { price: 220 }

  elements:
    water: { name: Water, description: Puts out fire., beats: fire }
    fire: { name: Fire, description: Feeds on wind., beats: wind }
    wind: { name: Wind, description: Wears down earth., beats: earth }
    earth: { name: Earth, description: Swallows lightning., beats: lightning }
    lightning: { name: Lightning, description: Runs through water., beats: water }

  weapons:
    kunai: { name: Kunai, description: A digging knife with a good balance., damage: 1d6, kind: thrown, range: 30, threat: 19 }
    shuriken: { name: Shuriken, description: Flat enough to carry in a book., damage: 1d6, kind: ranged, range: 40 }
    short-blade: { name: Short blade, description: For corridors., damage: 1d6, threat: 19 }
    long-sword: { name: Long sword, description: Hard to explain at a gate., damage: 1d10, threat: 19 }
    iron-staff: { name: Iron-shod staff, description: Passes for a pilgrim's., damage: 1d8 }
    iron-fan: { name: Iron fan, description: Allowed where swords are not., damage: 1d4, threat: 18 }
    spear: { name: Spear, description: Town issue., damage: 1d6, multiplier: 3 }
    glaive: { name: Glaive, description: Needs a courtyard., damage: 1d12, multiplier: 3 }
    cargo-hook: { name: Cargo hook, description: Made for bales., damage: 1d6 }
    short-bow: { name: Short bow, description: Strung in a breath., damage: 1d8, kind: ranged, range: 100 }
    blowpipe: { name: Blowpipe, description: The dart only carries the poison., damage: 1, extra: 1d6, damageType: poison, kind: ranged, range: 30, noise: 0 }

  gear:
    field-dressing: { name: Field dressing, description: Moss and clean linen., consumable: true, count: 2, heal: 1d6+1 }
    bitter-tea: { name: Bitter tea, description: Drunk cold and quickly., consumable: true, restoreChakra: 1d4+2 }
    smelling-salts: { name: Smelling salts, description: Wakes the next room too., consumable: true, count: 2, cures: [asleep, lost, coughing, entranced] }
    lock-picks: { name: Lock picks, description: Worn as hairpins., bonus: 2, bonusTo: [disable-device] }
    climbing-claws: { name: Climbing claws, description: They leave marks in plaster., bonus: 2, bonusTo: [climb] }
    felt-soles: { name: Felt soles, description: Useless in rain., bonus: 2, bonusTo: [move-silently] }
    paint-box: { name: Paint box, icon: brush, description: Adds or removes twenty years., bonus: 2, bonusTo: [disguise] }
    mail-shirt: { name: Mail shirt, description: Fine rings sewn between two layers of cotton., bonus: 2, bonusTo: [defense] }

  talents:
    committed-blow: { name: Committed Blow, description: Keep nothing back., actionPoint: true, bonus: 3, bonusTo: [attack, damage], rounds: 1, endsOn: [attack] }
    perfect-measure: { name: Perfect Measure, description: You have seen how far they reach., actionPoint: true, bonus: 4, bonusTo: [attack, defense], rounds: 2 }
    one-cut: { name: One Cut, description: Twenty years of practice for this., actionPoint: true, bonus: 12, bonusTo: [attack, damage], rounds: 1, endsOn: [attack] }
    find-the-gap: { name: Find the Gap, description: All armour is laced somewhere., actionPoint: true, bonus: 5, bonusTo: [damage], rounds: 1, endsOn: [attack] }
    sidestep: { name: Sidestep, description: Be a hand's width elsewhere., actionPoint: true, bonus: 4, bonusTo: [defense, ref], rounds: 1 }
    plant-the-feet: { name: Plant the Feet, icon: guard, description: They can go round., actionPoint: true, bonus: 3, bonusTo: [defense, fort], rounds: 2 }
    mountain-stance: { name: Mountain Stance, description: They cannot go round., actionPoint: true, bonus: 8, bonusTo: [defense, saves], rounds: 3 }
    second-wind: { name: Second Wind, icon: heal, description: It looked worse than it is., actionPoint: true, heal: 1d8+@level }
    refuse-to-fall: { name: Refuse to Fall, description: It is as bad as it looks., actionPoint: true, heal: 4d8+@level, bonus: 4, bonusTo: [fort], rounds: 1 }
    shrug-it-off: { name: Shrug It Off, description: Tear loose and spit., actionPoint: true, cures: [snared, mired, numbed, coughing] }
    deep-breath: { name: Deep Breath, description: There is always a little left., actionPoint: true, restoreChakra: 1d4+2 }
    open-the-well: { name: Open the Well, icon: focus, description: Borrow from tomorrow., actionPoint: true, restoreChakra: 2d6+@level }
    still-water: { name: Still Water, icon: focus, description: Nothing thrown in makes a ripple., actionPoint: true, restoreChakra: 30, bonus: 6, bonusTo: [saves], rounds: 3 }
    steady-hands: { name: Steady Hands, icon: aim, description: Everything else can wait., actionPoint: true, bonus: 4, bonusTo: [attack, treat-injury], rounds: 2 }
    read-the-room: { name: Read the Room, description: Notice whom the others glance at., actionPoint: true, bonus: 4, bonusTo: [sense-motive, diplomacy], rounds: 3 }
    a-name-that-opens-doors: { name: A Name That Opens Doors, icon: talk, description: You once did someone here a kindness., actionPoint: true, favour: true, tags: [mind] }

  jutsu:
    cinder-dart: { name: Cinder Dart, description: A coal flicked off the thumb., chakra: 1, range: 60, attack: ranged, damage: 2d6, damageType: fire }
    kiln-breath: { name: Kiln Breath, description: The air of an opened furnace., chakra: 4, area: cone, size: 15, save: ref, half: true, damage: 3d6, damageType: fire }
    white-thread: { name: White Thread, description: Lightning drawn out as fine as silk., chakra: 5, area: line, size: 40, save: ref, half: true, damage: 4d6, damageType: lightning }
    undertow: { name: Undertow, description: Water climbs to the knee and pulls., chakra: 4, range: 40, area: radius, size: 10, save: ref, half: true, damage: 2d6, damageType: water, conditions: [mired], rounds: 1 }
    rockfall: { name: Rockfall, description: The ground goes up and comes back., chakra: 8, range: 60, area: radius, size: 10, save: ref, half: true, damage: 7d6, damageType: earth }
    noon-at-midnight: { name: Noon at Midnight, description: Cocks crow in the next valley., chakra: 16, range: 120, area: radius, size: 20, save: ref, half: true, damage: 12d6, damageType: fire }
    gatepost-palm: { name: Gatepost Palm, description: An open hand with a house behind it., chakra: 2, range: touch, attack: melee, damage: 2d8+@str }
    scything-wind: { name: Scything Wind, description: The cut goes on after the blade stops., chakra: 4, area: cone, size: 15, save: ref, ability: str, half: true, damage: 4d6, damageType: wind }
    bell-breaker: { name: Bell Breaker, icon: sound, description: A blow that rings inside the armour., chakra: 6, range: touch, save: fort, ability: str, half: true, tags: [works-on-objects], damage: 7d8 }
    clay-coat: { name: Clay Coat, icon: earth, description: Wet earth dries hard on the skin., chakra: 2, range: touch, bonus: 3, bonusTo: [defense], rounds: 4 }
    sinking-floor: { name: Sinking Floor, description: Flagstones turn to paddy., chakra: 3, range: 30, area: radius, size: 10, save: ref, conditions: [mired], rounds: 2 }
    moth-step: { name: Moth Step, description: For a minute you weigh as much as your coat., chakra: 1, self: true, bonus: 4, bonusTo: [hide, move-silently, climb, balance], rounds: 10 }
    wire-snare: { name: Wire Snare, description: A thrown loop that ties its own knot., chakra: 2, range: 30, save: ref, ability: dex, damage: 1d6, conditions: [snared], rounds: 2 }
    soot-cloud: { name: Soot Cloud, description: A winter's chimney in one breath., chakra: 3, range: 30, area: radius, size: 10, save: fort, ability: int, conditions: [coughing], rounds: 2 }
    stopped-pulse: { name: Stopped Pulse, description: Two fingers and one missed beat., chakra: 8, range: touch, save: fort, half: true, damage: 6d6, conditions: [stunned], rounds: 1 }
    knit-flesh: { name: Knit Flesh, description: It itches for a week., chakra: 3, range: touch, heal: 1d8+@level }
    dead-arm: { name: Dead Arm, icon: numbed, description: A needle of chakra under the collarbone., chakra: 2, range: 30, save: fort, damage: 1d6, conditions: [numbed], rounds: 2 }
    clear-the-blood: { name: Clear the Blood, description: The harm comes out as grey sweat., chakra: 2, range: 30, heal: 1d6, cures: [numbed, coughing, asleep, lost, stunned, entranced] }
    warm-rain: { name: Warm Rain, description: It falls only on your friends., chakra: 9, range: 30, targets: 4, heal: 2d8+@level }
    call-them-back: { name: Call Them Back, icon: heal, description: Use the name their mother used., chakra: 20, range: touch, heal: 10d8+@level }
    guest-face: { name: Guest Face, description: You look like someone who was expected., chakra: 1, self: true, bonus: 4, bonusTo: [disguise, bluff], rounds: 10 }
    heavy-eyelids: { name: Heavy Eyelids, description: It has been a very long watch., chakra: 3, range: 30, save: will, ability: cha, tags: [mind], conditions: [asleep], rounds: 1 }
    drumbeat: { name: Drumbeat, description: The team breathes in time., chakra: 3, range: 30, targets: 4, tags: [mind], bonus: 2, bonusTo: [attack, will], rounds: 3 }
    hall-of-doors: { name: Hall of Doors, description: Every way out leads back in., chakra: 6, range: 40, area: radius, size: 10, save: will, ability: cha, tags: [mind], conditions: [lost], rounds: 3 }
    long-afternoon: { name: Long Afternoon, description: They dream of home and are slow to leave it., chakra: 14, range: 60, targets: 5, save: will, ability: cha, tags: [mind], conditions: [asleep], rounds: 2 }
    paper-cousins: { name: Paper Cousins, description: Two of you unfold from a sleeve. Each tears at the first blow., chakra: 4, range: 30, summon: { copy: true, count: 2, sheet: { hp: 1, maxHp: 1 } }, rounds: 3 }
    empty-coat: { name: Empty Coat, description: The blow finds your coat. You are up to 15 feet away., chakra: 3, negate: true, teleport: 15, recharge: 2 }
    call-the-ferry-ox: { name: Call the Ferry Ox, description: It comes up out of the ground still dripping., chakra: 4, range: 30, summon: { from: ferry-ox }, rounds: 3 }
    raise-the-dyke: { name: Raise the Dyke, description: Fifteen feet of packed earth stand up in the way., chakra: 2, range: 30, barrier: { length: 15, hp: 20 }, rounds: 5 }
    bathhouse-steam: { name: Bathhouse Steam, description: Nobody can see through it., chakra: 2, range: 40, zone: { size: 10, obscures: true }, rounds: 3 }
    spilled-brazier: { name: Spilled Brazier, description: Coals cover the floor and burn whoever crosses., chakra: 4, range: 30, zone: { size: 5, damage: 1d6, damageType: fire }, rounds: 3 }
    pitch-pellet: { name: Pitch Pellet, description: It sticks and goes on burning., chakra: 2, range: 30, save: ref, damage: 1d6, damageType: fire, conditions: [burning], rounds: 3 }
    bellows-stance: { name: Bellows Stance, description: Every breath feeds the next blow and costs a point of chakra., chakra: 1, self: true, bonus: { attack: 2, damage: 3, speed: 10 }, upkeep: { cost: 1 } }
    skipping-stone: { name: Skipping Stone, description: You touch down thirty feet away and nowhere between., chakra: 2, teleport: 30 }
    lantern-parade: { name: Lantern Parade, icon: illusion, description: They stand and watch a festival that is not there., chakra: 4, range: 30, save: will, ability: cha, tags: [mind], conditions: [entranced], rounds: 3 }
    understudy: { name: Understudy, description: You wear another name and face until you strike or are hurt., chakra: 2, disguise: true }
    wet-rope: { name: Wet Rope, description: Their arms hang heavy for days., chakra: 3, range: 30, save: fort, abilityDamage: { ability: str, amount: 1d4 } }
    guttering-candle: { name: Guttering Candle, description: A cold hand takes a year of training., chakra: 8, range: touch, attack: melee, energyDrain: 1 }
    open-the-sluice: { name: Open the Sluice, icon: wave, description: A season's rain comes out of its mouth., gmOnly: true, chakra: 6, area: cone, size: 30, save: ref, ability: con, half: true, damage: 4d6, damageType: water, conditions: [mired], rounds: 1, recharge: 3 }

  classes:
    striker:
      name: Striker
      icon: sword
      description: Ends a fight at arm's length, and spends chakra only to get there.
      hitDie: d10
      levels:
        1: { baseAttack: 1, fort: 2, ref: 1, will: 0, defense: 2, reputation: 1, chakra: 3, talents: [committed-blow] }
        2: { baseAttack: 2, fort: 3, ref: 1, will: 0, defense: 3, reputation: 1, chakra: 4, jutsu: [gatepost-palm] }
        3: { baseAttack: 3, fort: 3, ref: 2, will: 1, defense: 3, reputation: 1, chakra: 5 }
        4: { baseAttack: 4, fort: 4, ref: 2, will: 1, defense: 4, reputation: 2, chakra: 6, talents: [second-wind] }
        5: { baseAttack: 5, fort: 4, ref: 3, will: 1, defense: 4, reputation: 2, chakra: 7 }
        6: { baseAttack: 6, fort: 5, ref: 3, will: 2, defense: 5, reputation: 2, chakra: 8 }
        7: { baseAttack: 7, fort: 5, ref: 3, will: 2, defense: 5, reputation: 2, chakra: 9, jutsu: [scything-wind] }
        8: { baseAttack: 8, fort: 6, ref: 4, will: 2, defense: 6, reputation: 3, chakra: 10 }
        9: { baseAttack: 9, fort: 6, ref: 4, will: 3, defense: 6, reputation: 3, chakra: 11 }
        10: { baseAttack: 10, fort: 7, ref: 5, will: 3, defense: 7, reputation: 3, chakra: 12, talents: [perfect-measure] }
        11: { baseAttack: 11, fort: 7, ref: 5, will: 3, defense: 7, reputation: 3, chakra: 13 }
        12: { baseAttack: 12, fort: 8, ref: 5, will: 4, defense: 8, reputation: 4, chakra: 14 }
        13: { baseAttack: 13, fort: 8, ref: 6, will: 4, defense: 8, reputation: 4, chakra: 15, jutsu: [bell-breaker] }
        14: { baseAttack: 14, fort: 9, ref: 6, will: 4, defense: 9, reputation: 4, chakra: 16 }
        15: { baseAttack: 15, fort: 9, ref: 7, will: 5, defense: 9, reputation: 4, chakra: 17 }
        16: { baseAttack: 16, fort: 10, ref: 7, will: 5, defense: 10, reputation: 5, chakra: 18, talents: [refuse-to-fall] }
        17: { baseAttack: 17, fort: 10, ref: 7, will: 5, defense: 10, reputation: 5, chakra: 19 }
        18: { baseAttack: 18, fort: 11, ref: 8, will: 6, defense: 11, reputation: 5, chakra: 20 }
        19: { baseAttack: 19, fort: 11, ref: 8, will: 6, defense: 11, reputation: 5, chakra: 21 }
        20: { baseAttack: 20, fort: 12, ref: 9, will: 6, defense: 12, reputation: 6, chakra: 22, talents: [one-cut] }
    warden:
      name: Warden
      icon: guard
      description: Stands in the doorway so that the others need not.
      hitDie: d12
      levels:
        1: { baseAttack: 0, fort: 2, ref: 0, will: 2, defense: 3, reputation: 1, chakra: 3, talents: [plant-the-feet] }
        2: { baseAttack: 1, fort: 3, ref: 0, will: 3, defense: 4, reputation: 1, chakra: 4, jutsu: [clay-coat] }
        3: { baseAttack: 2, fort: 3, ref: 1, will: 3, defense: 4, reputation: 1, chakra: 5 }
        4: { baseAttack: 3, fort: 4, ref: 1, will: 4, defense: 5, reputation: 2, chakra: 6, jutsu: [sinking-floor] }
        5: { baseAttack: 3, fort: 4, ref: 1, will: 4, defense: 5, reputation: 2, chakra: 7 }
        6: { baseAttack: 4, fort: 5, ref: 2, will: 5, defense: 6, reputation: 2, chakra: 8 }
        7: { baseAttack: 5, fort: 5, ref: 2, will: 5, defense: 6, reputation: 2, chakra: 9, talents: [second-wind] }
        8: { baseAttack: 6, fort: 6, ref: 2, will: 6, defense: 7, reputation: 3, chakra: 10 }
        9: { baseAttack: 6, fort: 6, ref: 3, will: 6, defense: 7, reputation: 3, chakra: 11 }
        10: { baseAttack: 7, fort: 7, ref: 3, will: 7, defense: 8, reputation: 3, chakra: 12, talents: [shrug-it-off] }
        11: { baseAttack: 8, fort: 7, ref: 3, will: 7, defense: 8, reputation: 3, chakra: 13 }
        12: { baseAttack: 9, fort: 8, ref: 4, will: 8, defense: 9, reputation: 4, chakra: 14 }
        13: { baseAttack: 9, fort: 8, ref: 4, will: 8, defense: 9, reputation: 4, chakra: 15, jutsu: [rockfall] }
        14: { baseAttack: 10, fort: 9, ref: 4, will: 9, defense: 10, reputation: 4, chakra: 16 }
        15: { baseAttack: 11, fort: 9, ref: 5, will: 9, defense: 10, reputation: 4, chakra: 17 }
        16: { baseAttack: 12, fort: 10, ref: 5, will: 10, defense: 11, reputation: 5, chakra: 18, talents: [refuse-to-fall] }
        17: { baseAttack: 12, fort: 10, ref: 5, will: 10, defense: 11, reputation: 5, chakra: 19 }
        18: { baseAttack: 13, fort: 11, ref: 6, will: 11, defense: 12, reputation: 5, chakra: 20 }
        19: { baseAttack: 14, fort: 11, ref: 6, will: 11, defense: 12, reputation: 5, chakra: 21 }
        20: { baseAttack: 15, fort: 12, ref: 6, will: 12, defense: 13, reputation: 6, chakra: 22, talents: [mountain-stance] }
    infiltrator:
      name: Infiltrator
      icon: shadow
      description: Is already inside, and has read the letters on the desk.
      hitDie: d8
      levels:
        1: { baseAttack: 0, fort: 0, ref: 2, will: 0, defense: 2, reputation: 0, chakra: 4, talents: [find-the-gap] }
        2: { baseAttack: 1, fort: 0, ref: 3, will: 0, defense: 3, reputation: 0, chakra: 5, jutsu: [moth-step] }
        3: { baseAttack: 2, fort: 1, ref: 3, will: 1, defense: 3, reputation: 1, chakra: 6, jutsu: [wire-snare] }
        4: { baseAttack: 3, fort: 1, ref: 4, will: 1, defense: 4, reputation: 1, chakra: 7, talents: [sidestep] }
        5: { baseAttack: 3, fort: 1, ref: 4, will: 1, defense: 5, reputation: 1, chakra: 8 }
        6: { baseAttack: 4, fort: 2, ref: 5, will: 2, defense: 5, reputation: 1, chakra: 9 }
        7: { baseAttack: 5, fort: 2, ref: 5, will: 2, defense: 6, reputation: 2, chakra: 10, jutsu: [soot-cloud] }
        8: { baseAttack: 6, fort: 2, ref: 6, will: 2, defense: 6, reputation: 2, chakra: 11 }
        9: { baseAttack: 6, fort: 3, ref: 6, will: 3, defense: 7, reputation: 2, chakra: 12 }
        10: { baseAttack: 7, fort: 3, ref: 7, will: 3, defense: 8, reputation: 2, chakra: 13, talents: [perfect-measure] }
        11: { baseAttack: 8, fort: 3, ref: 7, will: 3, defense: 8, reputation: 3, chakra: 14 }
        12: { baseAttack: 9, fort: 4, ref: 8, will: 4, defense: 9, reputation: 3, chakra: 15 }
        13: { baseAttack: 9, fort: 4, ref: 8, will: 4, defense: 9, reputation: 3, chakra: 16, jutsu: [stopped-pulse] }
        14: { baseAttack: 10, fort: 4, ref: 9, will: 4, defense: 10, reputation: 3, chakra: 17 }
        15: { baseAttack: 11, fort: 5, ref: 9, will: 5, defense: 11, reputation: 4, chakra: 18 }
        16: { baseAttack: 12, fort: 5, ref: 10, will: 5, defense: 11, reputation: 4, chakra: 19, talents: [shrug-it-off] }
        17: { baseAttack: 12, fort: 5, ref: 10, will: 5, defense: 12, reputation: 4, chakra: 20 }
        18: { baseAttack: 13, fort: 6, ref: 11, will: 6, defense: 12, reputation: 4, chakra: 21 }
        19: { baseAttack: 14, fort: 6, ref: 11, will: 6, defense: 13, reputation: 5, chakra: 22 }
        20: { baseAttack: 15, fort: 6, ref: 12, will: 6, defense: 14, reputation: 5, chakra: 23, talents: [one-cut] }
    channeler:
      name: Channeler
      icon: fire
      description: Turns breath into fire and weather, and has little left for armour.
      hitDie: d6
      levels:
        1: { baseAttack: 0, fort: 0, ref: 1, will: 2, defense: 1, reputation: 1, chakra: 7, talents: [deep-breath], jutsu: [cinder-dart, kiln-breath] }
        2: { baseAttack: 1, fort: 0, ref: 1, will: 3, defense: 1, reputation: 1, chakra: 10 }
        3: { baseAttack: 1, fort: 1, ref: 2, will: 3, defense: 2, reputation: 2, chakra: 13 }
        4: { baseAttack: 2, fort: 1, ref: 2, will: 4, defense: 2, reputation: 2, chakra: 16, jutsu: [white-thread] }
        5: { baseAttack: 2, fort: 1, ref: 3, will: 4, defense: 3, reputation: 2, chakra: 19 }
        6: { baseAttack: 3, fort: 2, ref: 3, will: 5, defense: 3, reputation: 3, chakra: 22 }
        7: { baseAttack: 3, fort: 2, ref: 3, will: 5, defense: 3, reputation: 3, chakra: 25, talents: [sidestep], jutsu: [undertow] }
        8: { baseAttack: 4, fort: 2, ref: 4, will: 6, defense: 4, reputation: 3, chakra: 28 }
        9: { baseAttack: 4, fort: 3, ref: 4, will: 6, defense: 4, reputation: 4, chakra: 31 }
        10: { baseAttack: 5, fort: 3, ref: 5, will: 7, defense: 5, reputation: 4, chakra: 34, jutsu: [rockfall] }
        11: { baseAttack: 5, fort: 3, ref: 5, will: 7, defense: 5, reputation: 4, chakra: 37 }
        12: { baseAttack: 6, fort: 4, ref: 5, will: 8, defense: 5, reputation: 5, chakra: 40 }
        13: { baseAttack: 6, fort: 4, ref: 6, will: 8, defense: 6, reputation: 5, chakra: 43, talents: [open-the-well] }
        14: { baseAttack: 7, fort: 4, ref: 6, will: 9, defense: 6, reputation: 5, chakra: 46 }
        15: { baseAttack: 7, fort: 5, ref: 7, will: 9, defense: 7, reputation: 6, chakra: 49 }
        16: { baseAttack: 8, fort: 5, ref: 7, will: 10, defense: 7, reputation: 6, chakra: 52, jutsu: [noon-at-midnight] }
        17: { baseAttack: 8, fort: 5, ref: 7, will: 10, defense: 7, reputation: 6, chakra: 55 }
        18: { baseAttack: 9, fort: 6, ref: 8, will: 11, defense: 8, reputation: 7, chakra: 58 }
        19: { baseAttack: 9, fort: 6, ref: 8, will: 11, defense: 8, reputation: 7, chakra: 61 }
        20: { baseAttack: 10, fort: 6, ref: 9, will: 12, defense: 9, reputation: 7, chakra: 64, talents: [still-water] }
    mender:
      name: Mender
      icon: heal
      description: Knows where the body comes apart, and how it goes back together.
      hitDie: d8
      levels:
        1: { baseAttack: 0, fort: 2, ref: 0, will: 2, defense: 1, reputation: 1, chakra: 6, talents: [steady-hands], jutsu: [knit-flesh] }
        2: { baseAttack: 1, fort: 3, ref: 0, will: 3, defense: 2, reputation: 1, chakra: 8, jutsu: [dead-arm] }
        3: { baseAttack: 2, fort: 3, ref: 1, will: 3, defense: 2, reputation: 2, chakra: 10 }
        4: { baseAttack: 3, fort: 4, ref: 1, will: 4, defense: 3, reputation: 2, chakra: 12, jutsu: [clear-the-blood] }
        5: { baseAttack: 3, fort: 4, ref: 1, will: 4, defense: 3, reputation: 2, chakra: 14 }
        6: { baseAttack: 4, fort: 5, ref: 2, will: 5, defense: 4, reputation: 3, chakra: 16 }
        7: { baseAttack: 5, fort: 5, ref: 2, will: 5, defense: 4, reputation: 3, chakra: 18, talents: [deep-breath] }
        8: { baseAttack: 6, fort: 6, ref: 2, will: 6, defense: 5, reputation: 3, chakra: 20 }
        9: { baseAttack: 6, fort: 6, ref: 3, will: 6, defense: 5, reputation: 4, chakra: 22 }
        10: { baseAttack: 7, fort: 7, ref: 3, will: 7, defense: 6, reputation: 4, chakra: 24, jutsu: [warm-rain] }
        11: { baseAttack: 8, fort: 7, ref: 3, will: 7, defense: 6, reputation: 4, chakra: 26 }
        12: { baseAttack: 9, fort: 8, ref: 4, will: 8, defense: 7, reputation: 5, chakra: 28 }
        13: { baseAttack: 9, fort: 8, ref: 4, will: 8, defense: 7, reputation: 5, chakra: 30, jutsu: [stopped-pulse] }
        14: { baseAttack: 10, fort: 9, ref: 4, will: 9, defense: 8, reputation: 5, chakra: 32 }
        15: { baseAttack: 11, fort: 9, ref: 5, will: 9, defense: 8, reputation: 6, chakra: 34 }
        16: { baseAttack: 12, fort: 10, ref: 5, will: 10, defense: 9, reputation: 6, chakra: 36, talents: [open-the-well] }
        17: { baseAttack: 12, fort: 10, ref: 5, will: 10, defense: 9, reputation: 6, chakra: 38 }
        18: { baseAttack: 13, fort: 11, ref: 6, will: 11, defense: 10, reputation: 7, chakra: 40 }
        19: { baseAttack: 14, fort: 11, ref: 6, will: 11, defense: 10, reputation: 7, chakra: 42 }
        20: { baseAttack: 15, fort: 12, ref: 6, will: 12, defense: 11, reputation: 7, chakra: 44, jutsu: [call-them-back] }
    envoy:
      name: Envoy
      icon: talk
      description: Is invited in by the front door, and is remembered as someone else.
      hitDie: d6
      levels:
        1: { baseAttack: 0, fort: 0, ref: 2, will: 2, defense: 1, reputation: 2, chakra: 6, talents: [read-the-room], jutsu: [guest-face] }
        2: { baseAttack: 1, fort: 0, ref: 3, will: 3, defense: 2, reputation: 3, chakra: 8, jutsu: [heavy-eyelids] }
        3: { baseAttack: 1, fort: 1, ref: 3, will: 3, defense: 2, reputation: 3, chakra: 10, jutsu: [drumbeat] }
        4: { baseAttack: 2, fort: 1, ref: 4, will: 4, defense: 3, reputation: 4, chakra: 12, talents: [sidestep] }
        5: { baseAttack: 2, fort: 1, ref: 4, will: 4, defense: 3, reputation: 4, chakra: 14 }
        6: { baseAttack: 3, fort: 2, ref: 5, will: 5, defense: 4, reputation: 5, chakra: 16 }
        7: { baseAttack: 3, fort: 2, ref: 5, will: 5, defense: 4, reputation: 5, chakra: 18, jutsu: [hall-of-doors] }
        8: { baseAttack: 4, fort: 2, ref: 6, will: 6, defense: 5, reputation: 6, chakra: 20 }
        9: { baseAttack: 4, fort: 3, ref: 6, will: 6, defense: 5, reputation: 6, chakra: 22 }
        10: { baseAttack: 5, fort: 3, ref: 7, will: 7, defense: 6, reputation: 7, chakra: 24, talents: [a-name-that-opens-doors] }
        11: { baseAttack: 5, fort: 3, ref: 7, will: 7, defense: 6, reputation: 7, chakra: 26 }
        12: { baseAttack: 6, fort: 4, ref: 8, will: 8, defense: 7, reputation: 8, chakra: 28 }
        13: { baseAttack: 6, fort: 4, ref: 8, will: 8, defense: 7, reputation: 8, chakra: 30, talents: [deep-breath] }
        14: { baseAttack: 7, fort: 4, ref: 9, will: 9, defense: 8, reputation: 9, chakra: 32 }
        15: { baseAttack: 7, fort: 5, ref: 9, will: 9, defense: 8, reputation: 9, chakra: 34 }
        16: { baseAttack: 8, fort: 5, ref: 10, will: 10, defense: 9, reputation: 10, chakra: 36, jutsu: [long-afternoon] }
        17: { baseAttack: 8, fort: 5, ref: 10, will: 10, defense: 9, reputation: 10, chakra: 38 }
        18: { baseAttack: 9, fort: 6, ref: 11, will: 11, defense: 10, reputation: 11, chakra: 40 }
        19: { baseAttack: 9, fort: 6, ref: 11, will: 11, defense: 10, reputation: 11, chakra: 42 }
        20: { baseAttack: 10, fort: 6, ref: 12, will: 12, defense: 11, reputation: 12, chakra: 44, talents: [still-water] }
