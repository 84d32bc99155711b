ruleset: eighteen-rules
name: Nine Nights of Snow, played to the end
description: The team empties the village, bowls the gallery over, finds Toki and rings the bell with a hauler.
mission: nine-nights-of-snow
steps:
  # The bathhouse. Mokichi's Inspiration moves the village.
  - { type: check, actor: nobue, skill: perception, ability: wis, dc: 12, dice: { d20: [9] } }
  - { type: check, actor: mokichi, skill: persuasion, ability: cha, dc: 14, dice: { d20: [3, 12] }, answers: { inspiration: [[mokichi]] } }
  - { type: reveal-note, note: empty }
  - { type: settle-objective, note: empty }
  - { type: reveal-note, note: rhyme }
  - { type: buy, actor: isuzu, item: white-cloak }

  # The gallery. The lie fails, and one cone passes down the whole file.
  - { type: enter-scene, scene: gallery }
  - { type: check, actor: isuzu, skill: deception, ability: cha, dc: 13, dice: { d20: [6] } }
  - { type: start-combat, order: [nobue, foreman, mokichi, tetsuji, isuzu, hound, first-hauler, second-hauler, third-hauler] }
  - { type: move, actor: nobue, to: [8, 5] }
  - { type: technique, actor: nobue, technique: threshing-wind, aim: [9, 5], dice: { d20: [12, 15, 4, 2, 3], d6: [4, 4, 3, 4, 2, 5] } }
  - { type: end-turn }
  - { type: move, actor: foreman, to: [13, 5] }
  - { type: technique, actor: foreman, technique: millrace, targets: [nobue], dice: { d20: [19], d6: [6, 3] }, answers: { clash: [slammed-shutter] } }
  - { type: end-turn }
  - { type: move, actor: mokichi, to: [7, 5] }
  - { type: technique, actor: mokichi, technique: pecking-heron, targets: [foreman], dice: { d20: [15], d6: [5] } }
  - { type: end-combat }
  - { type: reveal-note, note: bill }
  - { type: door, door: gallery-gate, state: open }
  - { type: settle-objective, note: get-past }

  # The keeper's house. They do not ask Toki to face the crew.
  - { type: enter-scene, scene: house }
  - { type: check, actor: mokichi, skill: perception, ability: wis, dc: 14, advantage: 1, dice: { d20: [5, 16] } }
  - { type: door, door: closet, state: open }
  - { type: edit-sheet, actor: toki, sheet: { gmOnly: false } }
  - { type: check, actor: tetsuji, skill: persuasion, ability: cha, dc: 13, dice: { d20: [14] } }
  - { type: reveal-note, note: last-page }
  - { type: reveal-note, note: home }
  - { type: reward, target: tetsuji, inspiration: 1 }
  - { type: settle-objective, note: why }

  # The bell, round 1: two strokes.
  - { type: enter-scene, scene: terrace }
  - { type: reveal-note, note: strokes }
  - { type: start-combat, order: [nobue, kanae, tetsuji, isuzu, mokichi, ushi] }
  - { type: move, actor: nobue, to: [9, 11] }
  - { type: technique, actor: nobue, technique: threshing-wind, aim: [9, 10], dice: { d20: [11, 3, 5, 4, 6, 18], d6: [1, 2, 2, 1] } }
  - { type: end-turn }
  - { type: technique, actor: kanae, technique: spat-rivet, targets: [mokichi], answers: { clash: [understudy] } }
  - { type: end-turn }
  - { type: move, actor: tetsuji, to: [9, 9] }
  - { type: technique, actor: tetsuji, technique: ox-gate, targets: [carrier], dice: { d20: [13, 4], d8: [2, 1, 1, 2] } }
  - { type: end-turn }
  - { type: move, actor: isuzu, to: [8, 8] }
  - { type: end-turn }
  - { type: end-turn }
  - { type: move, actor: ushi, to: [7, 7] }
  - { type: technique, actor: ushi, technique: plain-fist, targets: [isuzu], dice: { d20: [16], d6: [5] } }
  - { type: end-turn }

  # Round 2: two more by pushes, and Isuzu charges the bell for the fifth.
  - { type: technique, actor: nobue, technique: threshing-wind, targets: [chiseller], dice: { d20: [10, 5], d6: [1, 1, 1] } }
  - { type: end-turn }
  - { type: technique, actor: kanae, technique: spat-rivet, targets: [tetsuji], dice: { d20: [14], d6: [5, 4] } }
  - { type: end-turn }
  - { type: technique, actor: tetsuji, technique: make-room, targets: [carrier], dice: { d20: [12, 7], d6: [1, 1, 1] } }
  - { type: end-turn }
  - { type: move, actor: isuzu, to: [8, 7] }
  - type: check
    actor: isuzu
    skill: athletics
    ability: pow
    dc: 15
    dice: { d20: [8] }
    answers: { inspiration: [[isuzu, tetsuji]], inspiration-ruling: [success] }
  - { type: damage, target: isuzu, amount: 3 }
  - { type: end-combat }
  - { type: settle-objective, note: ring }

  # Oume's last page speaks for Toki.
  - { type: check, actor: mokichi, skill: persuasion, ability: cha, dc: 12, advantage: 2, dice: { d20: [2, 7, 11] } }
  - { type: settle-objective, note: home }
  - { type: give-reward, note: pay, targets: [nobue, tetsuji, isuzu, mokichi] }
  - { type: give-reward, note: promotion, targets: [nobue, tetsuji, isuzu, mokichi] }
  - { type: give-reward, note: scroll, targets: [tetsuji] }
