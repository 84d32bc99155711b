ruleset: tools-and-skills
name: A Full House, played to its end
description: In by the front door, through the ghost's traps, and a last act on a rigged stage.
mission: a-full-house
seed: 1
steps:
  # Lantern Street: the shop, the gossip and the doors.
  - { type: buy, actor: hibari, tool: kunai, bundles: 2 }
  - { type: buy, actor: gonta, tool: windmill-shuriken, bundles: 2 }
  - { type: buy, actor: mozu, tool: smoke-bomb }
  - { type: buy, actor: mozu, tool: birdlime, with: earned }
  - { type: buy, actor: ofumi, tool: senbon }
  - { type: move, actor: hibari, to: [6, 8] }
  - { type: move, actor: gonta, to: [16, 8] }
  - { type: deed, actor: gonta, deed: Listen at the palanquins }
  - { type: choose, actor: gonta, choice: Stop to tie a sandal., dice: { d20: [11] } }
  - { type: close-talk }
  - { type: move, actor: ofumi, to: [11, 8] }
  - { type: deed, actor: ofumi, deed: Try the front door }
  - { type: choose, actor: ofumi, choice: Fire wardens. Recite the ordinance on lanterns., dice: { d20: [9] } }
  - { type: move, actor: ofumi, to: [16, 4] }
  - { type: door, door: lobby-door, state: open }
  - { type: move, actor: ofumi, to: [18, 1] }

  # Under the stage. Gonta finds the wire with his shins, and Mozu finds the sandbag with his eyes and walks round it.
  - { type: move, actor: gonta, to: [3, 5], dice: { d20: [12, 5, 11, 4] } }
  - { type: resist, actor: gonta, dice: { d20: [14] } }
  - { type: move, actor: mozu, to: [6, 3] }
  - { type: door, door: drum-west, state: open }
  - { type: search, actor: mozu, dice: { d20: [11, 2, 4, 20] } }
  - { type: move, actor: mozu, to: [9, 3] }
  - { type: choose, actor: mozu, choice: Every rope here runs to one hand. Follow them., dice: { d20: [10] } }
  - { type: choose, actor: ofumi, choice: Nothing. Why do you want the play stopped? }
  - { type: choose, actor: ofumi, choice: "He will finish the play, and he will live. Help us." }
  - { type: deed, actor: ofumi, deed: Go up to the dressing room }

  # The dressing room: his daughter's words, and a way to beat the debt.
  - { type: choose, actor: gonta, choice: "Keep talking, and work out where he is standing.", dice: { d20: [9] } }
  - { type: choose, actor: hibari, choice: Koume says that she would rather be poor. }
  - { type: choose, actor: ofumi, choice: "Read the contract again, slowly.", dice: { d20: [7] } }
  - { type: close-talk }
  - { type: deed, actor: ofumi, deed: Go up to the stage, dice: { d20: [9, 4, 12, 7, 3, 10, 8, 6] } }

  # The last act. Two traps on the walk and one at the wing, and Gonta in Ranjo's wig.
  - { type: place, target: gonta, at: [8, 5] }
  - { type: set-trap, actor: mozu, tool: explosive-tag, stat: int, at: [7, 10] }
  - { type: set-trap, actor: mozu, tool: sandbag, stat: int, at: [19, 3] }
  - { type: set-trap, actor: ofumi, tool: ninja-wire, at: [7, 9] }
  - { type: disguise, actor: gonta, watchers: [swift], dice: { d20: [17, 6] } }
  - { type: hide, actor: hibari, watchers: [flautist], dice: { d20: [15, 16, 7, 9] } }
  - { type: deed, actor: gonta, deed: Raise the curtain, dice: { d20: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] } }
  # The GM sets the order, so that the dice below fall to the right people.
  - { type: end-combat }
  - { type: start-combat, order: [red-tumbler, ox, blue-tumbler, swift, hibari, flautist, gonta, mozu, ofumi] }
  - { type: move, actor: red-tumbler, to: [6, 11] }
  - { type: use-tool, actor: red-tumbler, tool: kunai, count: 3, target: gonta, dice: { d20: [15, 6], d4: [3, 2, 2] } }
  - { type: end-turn }
  - { type: move, actor: ox, to: [7, 10], dice: { d20: [13, 8, 14, 9, 7], d8: [8, 6] } }
  - { type: end-turn }
  - { type: move, actor: blue-tumbler, to: [17, 3], dice: { d20: [10, 6, 12, 8], d6: [5, 4] } }
  - { type: end-turn }
  - { type: move, actor: swift, to: [7, 12] }
  - { type: use-tool, actor: swift, tool: kunai, count: 5, target: gonta, dice: { d20: [16, 5], d4: [4, 3, 2, 2, 1] } }
  - { type: end-turn }
  - {
      type: use-tool,
      actor: hibari,
      tool: kunai,
      count: 5,
      target: swift,
      dice: { d20: [17, 8], d4: [4, 4, 3, 3, 2], d8: [6] },
    }
  - { type: end-turn }
  - {
      type: use-tool,
      actor: flautist,
      tool: senbon,
      count: 2,
      target: hibari,
      dice: { d20: [14, 5], d4: [2, 1], d8: [4] },
    }
  - { type: end-turn }
  - { type: use-tool, actor: gonta, tool: windmill-shuriken, stat: str, target: ox, dice: { d20: [13, 7], d8: [7, 5] } }
  - { type: end-turn }
  - { type: jutsu, actor: mozu, jutsu: wick-spit, targets: [blue-tumbler], dice: { d20: [12, 9], d6: [3] } }
  - { type: end-turn }
  - { type: jutsu, actor: ofumi, jutsu: quick-stitch, targets: [gonta], dice: { d8: [5] } }
  - { type: end-turn }
  # Round 2: the wire stops Madam Swift where Hibari wants her.
  - { type: move, actor: swift, to: [7, 9], dice: { d20: [14, 6, 15, 7] } }
  - { type: resist, actor: swift, dice: { d20: [5] } }
  - { type: end-turn }
  - { type: use-tool, actor: hibari, tool: kunai, count: 4, target: swift, dice: { d20: [15, 6], d4: [4, 3, 3, 2] } }
  - { type: choose, actor: hibari, choice: "Die, woodcutter!" }
