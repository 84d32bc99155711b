ruleset: ninja-vs-samurai
name: The Deep Measure, played to its end
description: In by all three ways, a bargain with the captain, and a fight at the ferry. Every die is written down.
mission: the-deep-measure
steps:
  # The moat. Nagi swims under the light, comes up in the dark, and lifts the key from behind.
  - { type: move, actor: nagi, to: [4, 16] }
  - { type: swim, actor: nagi, to: [4, 5] }
  - { type: surface, actor: nagi, dice: { d6: [3] } }
  - { type: move, actor: nagi, to: [7, 3] }
  - { type: deed, actor: nagi, deed: Lift the sentry's key }
  - { type: unlock, actor: nagi, object: water-gate-lock }
  - { type: move, actor: nagi, to: [10, 1] }
  # Tokuji would rather stay dry: the old piles, then the roofs, once the archer has gone by.
  - { type: move, actor: tokuji, to: [27, 16] }
  - { type: jump, actor: tokuji, yards: 3, to: [27, 13] }
  - { type: pass-round }
  - { type: pass-round }
  - { type: pass-round }
  - { type: pass-round }
  - { type: pass-round }
  - { type: jump, actor: tokuji, yards: 3, to: [27, 10] }
  - { type: jump, actor: tokuji, yards: 3, to: [24, 7] }
  - { type: climb, actor: tokuji, to: [24, 6], dice: { d6: [2], d4: [2] } }
  - { type: climb, actor: tokuji, to: [24, 6], dice: { d6: [5], d4: [1] } }
  # Omitsu is the doctor, and the yard looks the other way for all of them.
  - { type: move, actor: omitsu, to: [20, 17] }
  - { type: move, actor: omitsu, to: [20, 8] }
  - { type: talk, actor: omitsu, target: west-gate-sentry }
  - { type: choose, actor: omitsu, choice: "Would anybody else be out in this?", dice: { d6: [3, 4] } }
  - { type: choose, actor: omitsu, choice: "Lie down, and I'll show you.", dice: { d6: [4, 2] } }
  - { type: close-talk }
  - { type: move, actor: omitsu, to: [16, 0] }
  - { type: move, actor: suzu, to: [20, 17] }
  - { type: move, actor: suzu, to: [16, 1] }
  - { type: move, actor: tokuji, to: [17, 0] }
  - { type: door, actor: nagi, door: boat-store-door, state: open }
  - { type: move, actor: nagi, to: [15, 1] }

  # The storehouse court. The cooper talks through the bars, and the sentry walks away.
  - { type: move, actor: omitsu, to: [19, 14] }
  - { type: talk, actor: omitsu, target: oyone }
  - { type: choose, actor: omitsu, choice: Jinbei sent us to fetch it. }
  - { type: choose, actor: omitsu, choice: We'll bring the boy home. }
  - { type: pass-round }
  - { type: move, actor: suzu, to: [12, 6] }
  - { type: door, actor: suzu, door: counting-room-door, state: open }
  - { type: move, actor: suzu, to: [11, 2] }
  - { type: pick-lock, actor: suzu, object: clerks-desk, dice: { d6: [3, 3] } }
  - { type: pick-lock, actor: suzu, object: clerks-desk, dice: { d6: [4, 1] } }
  # She finds the panel herself.
  - { type: awareness-test, actor: suzu, dice: { d6: [3] } }
  - { type: door, door: loose-panel, state: open }
  - { type: move, actor: suzu, to: [5, 2] }
  - { type: unlock, actor: suzu, object: sealed-chest }
  # Out by the loft, along the silent beam.
  - { type: move, actor: suzu, to: [7, 2] }
  - { type: take-exit, actor: suzu }
  - { type: move, actor: suzu, to: [8, 6] }
  - { type: move, actor: suzu, to: [8, 10] }
  - { type: move, actor: suzu, to: [3, 14] }
  - { type: take-exit, actor: suzu }
  - { type: move, actor: suzu, to: [5, 14] }
  - { type: door, actor: suzu, door: rice-store-door, state: open }
  - { type: door, door: counting-room-door, state: closed }
  - { type: move, actor: suzu, to: [18, 15] }
  - { type: door, door: rice-store-door, state: closed }
  - { type: pass-round }
  - { type: pass-round }
  - { type: pass-round }
  - { type: pass-round }
  - { type: move, actor: suzu, to: [25, 10] }
  - { type: move, actor: nagi, to: [25, 11] }
  - { type: move, actor: tokuji, to: [24, 10] }
  - { type: move, actor: omitsu, to: [24, 11] }

  # Tea with the captain: the tally book is one reason, and Omitsu finds the other after a tie.
  - { type: choose, actor: suzu, choice: Read your own tally book. }
  - { type: choose, actor: omitsu, choice: We were told that you meant to burn it., dice: { d6: [2, 3, 5, 1] } }
  - { type: choose, actor: omitsu, choice: Go down to the ferry. }

  # The ferry house. Nagi has the boy out by the back of the shed before the gate is opened.
  - { type: move, actor: nagi, to: [4, 8] }
  - { type: swim, actor: nagi, to: [5, 3], dice: { d6: [5, 2] } }
  - { type: deed, actor: nagi, deed: Pull off the loose plank }
  - { type: move, actor: tokuji, to: [5, 13] }
  # Tokuji sees the archer in the reeds.
  - { type: door, actor: tokuji, door: yard-gate, state: open, dice: { d6: [2, 1, 5, 1] } }
  - { type: move, actor: tokuji, to: [10, 10] }
  - { type: move, actor: omitsu, to: [10, 13] }
  - { type: choose, actor: omitsu, choice: "Ganzo, is it? Ask him who was in the shed." }
  - { type: choose, actor: omitsu, choice: That leaves the boatmen., dice: { d12: [2, 1, 12, 11, 10, 9, 8, 7, 3] } }
  - { type: technique, actor: tokuji, technique: threshing-floor, targets: [first-bargeman, second-bargeman], dice: { d6: [6, 2, 3, 6, 6, 5, 5] } }
  - { type: attack, actor: tokuji, target: first-bargeman, weapon: iron-staff, dice: { d6: [5, 1, 6, 6, 5, 4, 4] } }
  - { type: attack, actor: tokuji, target: second-bargeman, weapon: iron-staff, dice: { d6: [4, 2, 6, 6, 5, 5, 3] } }
  - { type: end-turn }
  - { type: technique, actor: omitsu, technique: poppy-dart, targets: [fourth-bargeman], dice: { d6: [5, 1, 5, 5, 4, 4, 4, 3, 3] } }
  - { type: technique, actor: omitsu, technique: poppy-dart, targets: [fourth-bargeman], dice: { d6: [4, 2, 5, 4, 4, 4, 3, 3, 2] } }
  - { type: end-turn }
  # The last of them has seen enough, and so has Jinbei.
  - { type: yield, actor: third-bargeman }
  - { type: deed, actor: omitsu, deed: Go to meet the inspector }
