ruleset: naruto-wars
name: Borrowed Names, played to the end
description: The team is arrested at the gate, wins the actors over, stops the barge and is cleared at dawn.
mission: borrowed-names
steps:
  # The gate. Iwa knows Daigo's name, and not even an action point makes up for it.
  - { type: check, actor: sayo, skill: spot, dc: 12, dice: { d20: [9] } }
  - { type: reveal-note, note: poster }
  - { type: move, actor: daigo, to: [8, 8] }
  - { type: reputation, actor: daigo, observer: iwa, opinion: bad, fame: wide, dice: { d20: [13] } }
  - { type: check, actor: daigo, skill: diplomacy, toward: iwa, dc: 16, dice: { d20: [14], d6: [3] }, answers: { action-point: [true] } }
  - { type: door, door: west-gate, state: open }
  - { type: settle-objective, note: get-in }

  # The playhouse, one delay later.
  - { type: enter-scene, scene: playhouse }
  - { type: settle-objective, note: thieves }
  - { type: reputation, actor: fumie, observer: tsuru, fame: wide, circle: true, dice: { d20: [8] } }
  - { type: reputation, actor: renzo, observer: tsuru, fame: wide, circle: true, dice: { d20: [2] } }
  - { type: check, actor: fumie, skill: diplomacy, toward: tsuru, dc: 17, dice: { d20: [6] } }
  - { type: check, actor: renzo, skill: perform, toward: tsuru, dc: 14, dice: { d20: [6], d6: [2] }, answers: { action-point: [true] } }
  - { type: reveal-note, note: contract }
  - { type: reveal-note, note: tide-table }
  - { type: reveal-note, note: barge }
  - { type: reveal-note, note: actors }

  # The wharf, with five rounds of tide.
  - { type: enter-scene, scene: wharf }
  - { type: check, actor: sayo, skill: spot, dc: 15, dice: { d20: [15] } }
  - { type: reputation, actor: fumie, observer: yura, fame: wide, dice: { d20: [12] } }
  - { type: start-combat, order: [yura, sayo, north-bruiser, south-bruiser, renzo, daigo, fumie, archer, porter] }

  # Round 1.
  - { type: jutsu, actor: yura, jutsu: undertow, targets: [daigo, fumie], dice: { d20: [18, 4], d6: [4, 4] } }
  - { type: end-turn }
  - { type: move, actor: sayo, to: [5, 4] }
  - { type: use-feature, actor: sayo, feature: find-the-gap }
  - { type: attack, actor: sayo, target: archer, weapon: kunai, dice: { d20: [12], d6: [6] } }
  - { type: end-turn }
  - { type: move, actor: north-bruiser, to: [5, 7] }
  - { type: attack, actor: north-bruiser, target: daigo, weapon: cargo-hook, dice: { d20: [15], d6: [4] } }
  - { type: end-turn }
  - { type: move, actor: south-bruiser, to: [5, 8] }
  - { type: attack, actor: south-bruiser, target: daigo, weapon: cargo-hook, dice: { d20: [3] } }
  - { type: end-turn }
  - { type: jutsu, actor: renzo, jutsu: kiln-breath, targets: [north-bruiser, south-bruiser], dice: { d20: [5, 8], d6: [6, 5, 5] } }
  - { type: end-turn }
  - { type: move, actor: daigo, to: [9, 7] }
  - { type: attack, actor: daigo, target: yura, weapon: kunai, dice: { d20: [13], d6: [5] } }
  - { type: end-turn }
  - { type: jutsu, actor: fumie, jutsu: knit-flesh, target: fumie, dice: { d8: [3] } }
  - { type: end-turn, dice: { d20: [20] } }
  - { type: end-turn }
  - { type: move, actor: porter, to: [10, 8] }
  - { type: attack, actor: porter, target: daigo, dice: { d20: [14], d8: [5] } }
  - { type: end-turn }

  # Round 2. Yura falls below half, and reads the contract.
  - { type: move, actor: yura, to: [10, 7] }
  - { type: attack, actor: yura, target: daigo, weapon: long-sword, dice: { d20: [4] } }
  - { type: end-turn }
  - { type: attack, actor: sayo, target: yura, weapon: kunai, dice: { d20: [11], d6: [1] } }
  - { type: end-turn, dice: { d20: [19] } }
  - { type: end-turn, dice: { d20: [2] } }
  - { type: end-turn }
  - { type: jutsu, actor: renzo, jutsu: cinder-dart, target: yura, dice: { d20: [9], d6: [3, 2, 3] }, answers: { action-point: [true] } }
  - { type: end-turn }
  - { type: attack, actor: daigo, target: yura, weapon: long-sword, dice: { d20: [2] } }
  - { type: end-turn }
  - { type: check, actor: fumie, skill: diplomacy, toward: yura, dc: 15, dice: { d20: [4] } }
  - { type: end-combat }
  - { type: settle-objective, note: barge }
  - { type: reveal-note, note: ledger }

  # The court. The silver, the ledger and the contract bring 24 down to 15.
  - { type: enter-scene, scene: court }
  - { type: reputation, actor: fumie, observer: hori, fame: wide, dice: { d20: [3] } }
  - { type: check, actor: fumie, skill: diplomacy, toward: hori, dc: 15, dice: { d20: [4], d6: [4] }, answers: { action-point: [true] } }
  - { type: check, actor: daigo, skill: diplomacy, toward: hori, dc: 15, dice: { d20: [17] } }
  - { type: settle-objective, note: names }
  - { type: settle-objective, note: actors }
  - { type: settle-objective, note: no-blood }
  - { type: give-reward, note: level, targets: [daigo, sayo, renzo, fumie], dice: { d10: [6], d8: [5, 4], d6: [3] } }
  - { type: give-reward, note: good-name, targets: [daigo, sayo, renzo, fumie] }
  - { type: give-reward, note: gift, targets: [renzo] }
