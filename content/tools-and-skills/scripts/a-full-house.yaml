ruleset: tools-and-skills
name: A Full House, played to its end
description: In by all three doors, through the ghost's traps, and a last act on a rigged stage. Every die is written down.
mission: a-full-house
steps:
  # Lantern Street: the shop, the gossip and the doors.
  - { type: give-reward, note: advance, targets: [hibari, gonta, mozu, ofumi] }
  - { type: buy, actor: hibari, tool: kunai, bundles: 2 }
  - { type: buy, actor: gonta, tool: windmill-shuriken, bundles: 2 }
  - { type: buy, actor: mozu, tool: smoke-bomb }
  - { type: buy, actor: mozu, tool: birdlime, with: earned }
  - { type: buy, actor: ofumi, tool: senbon }
  - { type: check, actor: hibari, skill: spot, dc: 10, dice: { d20: [8] } }
  - { type: reveal-note, note: playbill }
  - { type: check, actor: gonta, skill: listen, dc: 12, dice: { d20: [11] } }
  - { type: disguise, actor: ofumi, dice: { d20: [13, 9, 4] } }
  - { type: move, actor: mozu, to: [21, 7] }
  - { type: hide, actor: mozu, tool: smoke-bomb, dice: { d20: [6, 12, 10, 8, 3, 14, 12, 5] } }
  - { type: check, actor: hibari, skill: move-silently, against: { actor: dog, skill: listen }, dice: { d20: [16, 7] } }
  - { type: door, door: yard-gate, state: open }
  - { type: move, actor: hibari, to: [3, 4], dice: { d20: [9, 14, 6, 15] } }
  - { type: settle-objective, note: get-in, outcome: done }

  # Under the stage. Gonta finds the wire with his shins, and Mozu finds the sandbag with his eyes.
  - { type: enter-scene, scene: cellar }
  - { type: move, actor: gonta, to: [3, 5], dice: { d20: [12, 5, 11, 4] } }
  - { type: resist, actor: gonta, dice: { d20: [14] } }
  - { type: move, actor: mozu, to: [6, 3] }
  - { type: door, door: drum-west, state: open }
  - { type: search, actor: mozu, dice: { d20: [11, 2, 4, 12] } }
  - { type: check, actor: mozu, skill: set-trap, dc: 12, dice: { d20: [9] } }
  - { type: place, target: mozu, at: [8, 3] }
  - { type: search, actor: mozu, dice: { d20: [4, 13, 10] } }
  - { type: reveal-note, note: contract }
  - { type: reveal-note, note: save-ranjo }
  - { type: settle-objective, note: find-ghost, outcome: done }
  - { type: give-reward, note: rigging, targets: [hibari, gonta, mozu, ofumi] }

  # The dressing room: hope for his eyes, and a way to beat the debt.
  - { type: enter-scene, scene: dressing-room }
  - { type: check, actor: ofumi, skill: heal, dc: 12, dice: { d20: [10] } }
  - { type: check, actor: ofumi, skill: lore, dc: 12, dice: { d20: [7] } }
  - { type: reveal-note, note: small-print }
  - { type: give-reward, note: tea, targets: [hibari, gonta, mozu, ofumi] }

  # The last act. Two traps on the walk and one at the wing, and Gonta in Ranjo's wig.
  - { type: enter-scene, scene: stage }
  - { type: place, target: gonta, at: [8, 5] }
  - { type: set-trap, actor: mozu, tool: explosive-tag, stat: int, at: [7, 10] }
  - { type: set-trap, actor: mozu, tool: sandbag, stat: int, at: [19, 3] }
  - { type: set-trap, actor: ofumi, tool: ninja-wire, at: [7, 9] }
  - { type: disguise, actor: gonta, watchers: [swift], dice: { d20: [17, 6] } }
  - { type: hide, actor: hibari, watchers: [flautist], dice: { d20: [15, 16, 7, 9] } }
  - { type: door, door: walk-curtain, state: open }
  - { type: door, door: east-wing, state: open }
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
  - { type: end-combat }
  - { type: settle-objective, note: save-ranjo, outcome: done }
  - { type: settle-objective, note: finish-play, outcome: done }
  - { type: reveal-note, note: review }
  - { type: give-reward, note: takings, targets: [hibari, gonta, mozu, ofumi] }
