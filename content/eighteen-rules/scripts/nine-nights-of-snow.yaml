ruleset: eighteen-rules
name: Nine Nights of Snow, played to the end
description: The team empties the village, bowls the gallery over, finds Toki and rings the bell with a hauler.
mission: nine-nights-of-snow
seed: 1
steps:
  # The bathhouse. Mokichi's Inspiration moves the village.
  - { type: talk, actor: mokichi, target: setsu }
  - type: choose
    actor: mokichi
    choice: If we fail, this roof is under the slope. Move them across the river.
    dice: { d20: [3, 12] }
    answers: { inspiration: [[mokichi]] }
  - { type: move, actor: tetsuji, to: [12, 5] }
  - { type: talk, actor: tetsuji, target: bunzo }
  - { type: choose, actor: tetsuji, choice: Get in with him. }
  - { type: close-talk }
  - { type: buy, actor: isuzu, item: white-cloak }
  - { type: deed, actor: isuzu, deed: Set out for the bell }

  # The gallery. The GM starts the fight, and one cone passes down the whole file.
  - { type: start-combat, order: [nobue, foreman, mokichi, tetsuji, isuzu, hound, first-hauler, second-hauler, third-hauler] }
  - { type: move, actor: nobue, to: [8, 5] }
  - { type: technique, actor: nobue, technique: threshing-wind, aim: [9, 5], dice: { d20: [12, 15, 4, 2, 3], d6: [4, 4, 3, 4, 2, 5] } }
  - { type: end-turn }
  - { type: move, actor: foreman, to: [13, 5] }
  - { type: technique, actor: foreman, technique: millrace, targets: [nobue], dice: { d20: [19], d6: [6, 3] }, answers: { clash: [slammed-shutter] } }
  - { type: end-turn }
  - { type: move, actor: mokichi, to: [7, 5] }
  - { type: technique, actor: mokichi, technique: pecking-heron, targets: [foreman], dice: { d20: [15], d6: [5] } }
  - { type: deed, actor: mokichi, deed: Go on to the keeper's house }

  # The keeper's house. They do not ask Toki to face the crew.
  - { type: deed, actor: mokichi, deed: Speak to the keeper }
  - { type: choose, actor: mokichi, choice: Watch her closely while she speaks., dice: { d20: [16] } }
  - { type: close-talk }
  - { type: deed, actor: tetsuji, deed: Call up the ladder }
  - { type: choose, actor: tetsuji, choice: You kept a house alone for ten days. Nobody is dead yet., dice: { d20: [14] } }
  - { type: choose, actor: tetsuji, choice: Stay here. You have done enough. }
  - { type: deed, actor: tetsuji, deed: Climb to the bell }

  # The bell, round 1: two strokes.
  - { type: start-combat, order: [nobue, kanae, tetsuji, isuzu, mokichi, ushi, chiseller, carrier, roper, east-bow, west-bow] }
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
  - { type: end-turn }
  - { type: end-turn }
  - { type: end-turn }
  - { type: end-turn }
  - { type: end-turn }

  # Round 2: two more by pushes, and Isuzu charges the bell for the fifth.
  - { type: technique, actor: nobue, technique: threshing-wind, targets: [chiseller], dice: { d20: [10, 5], d6: [1, 1, 1] } }
  - { type: end-turn }
  - { type: technique, actor: kanae, technique: spat-rivet, targets: [tetsuji], dice: { d20: [14], d6: [5, 4] } }
  - { type: end-turn }
  - { type: technique, actor: tetsuji, technique: make-room, targets: [carrier], dice: { d20: [12, 7], d6: [1, 1, 1] } }
  - { type: end-turn }
  - { type: move, actor: isuzu, to: [8, 7] }
  - { type: deed, actor: isuzu, deed: Charge the bell }
  - type: choose
    actor: isuzu
    choice: Shoulder first.
    dice: { d20: [8] }
    answers: { inspiration: [[isuzu, tetsuji]], inspiration-ruling: [success] }
  - { type: close-talk }

  # Setsu says no, until Oume's last page speaks for Toki.
  - { type: choose, actor: mokichi, choice: He is the answer to both. Make him keeper., dice: { d20: [2] } }
  - { type: choose, actor: tetsuji, choice: Read her Oume's last page., dice: { d20: [11] } }
  - { type: close-talk }
