ruleset: ninja-vs-samurai
name: The Deep Measure, played to its end
description: In by the water gate, a bargain with the captain, and a fight at the ferry. Every die is written down.
mission: the-deep-measure
steps:
  # The moat. Nagi swims it in one breath and deals with both sentries.
  - { type: reveal-note, note: sketch }
  - { type: sneak, actor: nagi, dice: { d6: [4, 3] } }
  - { type: swim, actor: nagi, to: [8, 5] }
  - { type: lurk, actor: nagi, seconds: 20 }
  - { type: surface, actor: nagi, dice: { d6: [3, 5] } }
  - { type: move, actor: nagi, to: [8, 4] }
  - { type: attack, actor: nagi, target: landing-sentry, weapon: abalone-iron, dice: { d6: [2, 6, 3, 3, 2, 1] } }
  # Suzu needs two swims, and two picks.
  - { type: swim, actor: suzu, to: [7, 10] }
  - { type: swim, actor: suzu, to: [7, 5] }
  - { type: surface, actor: suzu, dice: { d6: [2] } }
  - { type: move, actor: suzu, to: [7, 3] }
  - { type: pick-lock, actor: suzu, object: water-gate-lock, dice: { d6: [3, 3] } }
  - { type: pick-lock, actor: suzu, object: water-gate-lock, dice: { d6: [5, 2] } }
  - { type: move, actor: suzu, to: [7, 2], dice: { d6: [3, 4] } }
  - { type: technique, actor: suzu, technique: collar-choke, targets: [store-sentry], dice: { d6: [1, 5, 2, 2, 2, 2, 1, 1] } }
  # Tokuji would rather stay dry: the old piles, then the wall.
  - { type: move, actor: tokuji, to: [27, 16] }
  - { type: jump, actor: tokuji, yards: 3, to: [27, 13] }
  - { type: jump, actor: tokuji, yards: 3, to: [27, 10] }
  - { type: jump, actor: tokuji, yards: 3, to: [27, 7] }
  - { type: climb, actor: tokuji, to: [27, 6], dice: { d6: [2], d4: [2] } }
  - { type: climb, actor: tokuji, to: [27, 6], dice: { d6: [5], d4: [1] } }
  # Omitsu is the doctor.
  - { type: move, actor: omitsu, to: [20, 7] }
  - { type: persuade, actor: omitsu, target: west-gate-sentry, dice: { d6: [3, 4] } }
  - { type: settle-objective, note: get-in, outcome: done }

  # The storehouse court.
  - { type: enter-scene, scene: storehouse }
  - { type: switch-movement, movement: general }
  # At Suzu's pace of 4 yards, that is three moves.
  - { type: move, actor: omitsu, to: [19, 15] }
  - { type: move, actor: omitsu, to: [19, 15] }
  - { type: move, actor: omitsu, to: [19, 15] }
  - { type: switch-movement, movement: individual }
  - { type: persuade, actor: omitsu, target: oyone, dice: { d6: [4, 3] } }
  - { type: reveal-note, note: cooper }
  - { type: reveal-note, note: boy }
  - { type: sneak, actor: omitsu, dice: { d6: [4, 2] } }
  - { type: technique, actor: omitsu, technique: poppy-dart, targets: [yard-sentry], dice: { d6: [3, 2, 2, 2, 2, 2, 1, 1, 1] } }
  - { type: door, door: counting-room-door, state: open }
  - { type: move, actor: omitsu, to: [13, 3] }
  - { type: persuade, actor: omitsu, target: mohei, dice: { d6: [5, 2] } }
  - { type: move, actor: suzu, to: [11, 2] }
  - { type: pick-lock, actor: suzu, object: clerks-desk, dice: { d6: [4, 1] } }
  - { type: reveal-note, note: tally }
  - { type: awareness-test, actor: suzu, dice: { d6: [3] } }
  - { type: door, door: loose-panel, state: open }
  - { type: move, actor: suzu, to: [5, 2] }
  - { type: attack, actor: rafter-watcher, target: suzu, weapon: short-sword, dice: { d6: [3, 4, 5, 4, 4, 3] } }
  - { type: move, actor: tokuji, to: [6, 2] }
  - { type: technique, actor: tokuji, technique: rice-bale-throw, targets: [rafter-watcher], dice: { d6: [5, 2, 6, 5, 5, 5, 4, 4, 4] } }
  - { type: unlock, actor: suzu, object: sealed-chest }
  - { type: settle-objective, note: measure, outcome: done }

  # Tea with the captain: the tally book is one win, and Omitsu makes the other after a tie.
  - { type: enter-scene, scene: tea }
  - { type: persuade, actor: omitsu, target: sayo, dice: { d6: [2, 3, 5, 1] } }
  - { type: reveal-note, note: orders }
  - { type: reveal-note, note: headman }
  - { type: give-reward, note: medicine, targets: [suzu, nagi, tokuji, omitsu] }
  - { type: settle-objective, note: no-alarm, outcome: done }

  # The ferry house. Nagi goes round by the river while the others walk in at the gate.
  - { type: enter-scene, scene: ferry }
  - { type: move, actor: nagi, to: [4, 8] }
  - { type: swim, actor: nagi, to: [11, 4] }
  - { type: surface, actor: nagi, dice: { d6: [6, 1, 2, 3, 4, 5, 6] } }
  - { type: move, actor: nagi, to: [10, 3] }
  - { type: break-open, actor: nagi, object: shed-lock, dice: { d6: [5, 2, 1, 1, 1, 1, 1, 1, 1] } }
  - { type: settle-objective, note: boy, outcome: done }
  - { type: door, door: yard-gate, state: open }
  - { type: move, actor: tokuji, to: [11, 11] }
  - { type: move, actor: suzu, to: [12, 11] }
  - { type: move, actor: omitsu, to: [10, 13] }
  # Omitsu tells the bargemen who is coming down the road, and they stay out of it.
  - { type: persuade, actor: omitsu, target: first-bargeman, dice: { d6: [4, 2] } }
  - { type: start-combat, actors: [suzu, nagi, tokuji, omitsu, jinbei, ganzo], dice: { d12: [7, 2, 9, 5, 1, 12] } }
  - { type: technique, actor: ganzo, technique: first-cut, targets: [tokuji], dice: { d6: [5, 2, 4, 4, 4, 4, 3, 3, 3, 3] } }
  - { type: end-turn }
  - { type: technique, actor: tokuji, technique: rice-bale-throw, targets: [ganzo], dice: { d6: [6, 3, 5, 5, 4, 4, 4, 3, 3] } }
  - { type: attack, actor: tokuji, target: ganzo, weapon: iron-staff, dice: { d6: [2, 4] } }
  - { type: attack, actor: tokuji, target: ganzo, weapon: iron-staff, dice: { d6: [4, 1, 5, 4, 4, 3, 3] } }
  - { type: end-turn }
  - { type: attack, actor: suzu, target: ganzo, weapon: short-sword, dice: { d6: [3, 3] } }
  - { type: end-turn }
  # He has no Reaction Rolls left.
  - { type: technique, actor: omitsu, technique: poppy-dart, targets: [ganzo], dice: { d6: [1, 5, 5, 4, 4, 3, 3, 2] } }
  - { type: technique, actor: omitsu, technique: poppy-dart, targets: [ganzo], dice: { d6: [2, 4, 4, 3, 3, 2, 2, 2] } }
  - { type: end-turn, dice: { d6: [6, 1, 1, 1, 1, 1, 1] } }
  - { type: move, actor: nagi, to: [14, 10] }
  - { type: attack, actor: nagi, target: jinbei, weapon: abalone-iron, dice: { d6: [1, 5, 6, 5, 3, 2] } }
  - { type: end-turn }
  - { type: end-turn, dice: { d12: [3, 11, 6, 4, 8] } }
  - { type: attack, actor: nagi, target: jinbei, weapon: abalone-iron, dice: { d6: [5, 2, 3, 2, 2, 1] } }
  - { type: end-combat }
  - { type: settle-objective, note: headman, outcome: done }
  - { type: reveal-note, note: finding }
  - { type: give-reward, note: purse, targets: [suzu, nagi, tokuji, omitsu] }
  - { type: give-reward, note: lesson, targets: [suzu, nagi, tokuji, omitsu] }
