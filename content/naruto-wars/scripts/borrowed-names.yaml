ruleset: naruto-wars
name: Borrowed Names, played to the end
description: The team is arrested at the gate, wins the actors over, stops the barge and is cleared at dawn.
mission: borrowed-names
seed: 1
steps:
  # The gate. Iwa knows Daigo's name, and not even an action point makes up for it.
  - { type: move, actor: daigo, to: [8, 8] }
  - { type: deed, actor: daigo, deed: Speak to the sergeant, dice: { d20: [13, 2, 2, 2] } }
  - type: choose
    actor: daigo
    choice: Give your true names. Would thieves come back and knock?
    dice: { d20: [14], d6: [3] }
    answers: { action-point: [true] }
  - { type: choose, actor: daigo, choice: Go quietly. }
  - { type: close-talk }
  - { type: move, actor: daigo, to: [20, 9] }

  # The playhouse, one delay later. Tsuru knows only Fumie.
  - { type: deed, actor: fumie, deed: Question the old woman, dice: { d20: [2, 2, 2, 13] } }
  - { type: choose, actor: fumie, choice: Whoever hired you means you to hang. Let us help., dice: { d20: [6] } }
  - type: choose
    actor: renzo
    choice: Show them how your own parts ought to be played.
    dice: { d20: [6], d6: [2] }
    answers: { action-point: [true] }
  - { type: close-talk }
  - { type: choose, actor: fumie, choice: "Stay hidden, and tell the magistrate at dawn." }
  - { type: deed, actor: fumie, deed: Run for the wharf }

  # The wharf. The GM sets the order, so that the dice below fall to the right people.
  - { type: deed, actor: sayo, deed: Call on Okabe to stop }
  - { type: choose, actor: sayo, choice: Take him., dice: { d20: [10, 10, 10, 10, 10, 10, 10, 10, 10, 2, 2, 2, 12] } }
  - { type: end-combat }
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
  - { type: attack, actor: sayo, target: yura, weapon: kunai, dice: { d20: [11], d6: [6] } }
  - { type: end-turn, dice: { d20: [19] } }
  - { type: end-turn, dice: { d20: [2] } }
  - { type: end-turn }
  - { type: jutsu, actor: renzo, jutsu: cinder-dart, target: yura, dice: { d20: [9], d6: [3, 2, 3] }, answers: { action-point: [true] } }
  - { type: end-turn }
  - { type: attack, actor: daigo, target: yura, weapon: long-sword, dice: { d20: [2] } }
  - { type: end-turn }
  - { type: deed, actor: fumie, deed: Show Yura the contract }
  - { type: choose, actor: fumie, choice: Read the last line. You will not be paid at all., dice: { d20: [4] } }
  - { type: close-talk }
  - { type: deed, actor: fumie, deed: Go before the magistrate, dice: { d20: [3, 3, 3, 3] } }

  # The court. Four points make the plea a 12, and name the actors.
  - { type: deed, actor: fumie, deed: Answer the magistrate }
  - { type: choose, actor: fumie, choice: "The silver, all twelve barrels of it." }
  - { type: choose, actor: fumie, choice: "His ledger, in his own hand." }
  - { type: choose, actor: fumie, choice: "This contract, which names the actors." }
  - { type: choose, actor: fumie, choice: "Call Madam Tsuru, though it puts her neck in it." }
  - { type: choose, actor: fumie, choice: That is our case. }
  - { type: choose, actor: fumie, choice: The evidence speaks for us., dice: { d20: [2], d6: [4] }, answers: { action-point: [true] } }
  - { type: choose, actor: daigo, choice: "They were cheated, the same as the town.", dice: { d20: [17], d10: [6], d8: [5, 4], d6: [3] } }
