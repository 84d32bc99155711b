kind: pack
version: 1
ruleset: tools-and-skills
id: mission-parts
name: Mission parts for Tools & Skills
description: What generated missions take from this game, beside the parts that all games share.

missionParts:
  check-sway: { part: check, for: sway, skill: lore, dc: 12 }
  check-trick: { part: check, for: trick, skill: lore, dc: 14 }
  check-notice: { part: check, for: notice, skill: spot, dc: 12 }

  troop-doorman: { part: troop, enemy: doorman, roles: [guard, soldier] }
  troop-cutpurse: { part: troop, enemy: cutpurse, roles: [guard, soldier] }
  troop-yard-dog: { part: troop, enemy: yard-dog, roles: [guard] }
  troop-tumbler: { part: troop, enemy: tumbler, roles: [guard, soldier, leader] }
  troop-powder-maker: { part: troop, enemy: powder-maker, roles: [leader] }
  troop-strongman: { part: troop, enemy: strongman, roles: [soldier, leader] }
  troop-bailiff: { part: troop, enemy: bailiff, roles: [guard, soldier] }
  troop-knife-juggler: { part: troop, enemy: knife-juggler, roles: [guard, soldier] }
  troop-contract-killer: { part: troop, enemy: contract-killer, roles: [soldier, leader] }
  troop-pawnbroker:
    part: troop
    enemy: pawnbroker
    roles: [leader]
    phase: { says: "{opponent} has nothing left to throw but punches.", sheet: { temper: charges } }
  troop-ringmaster:
    part: troop
    enemy: ringmaster
    roles: [leader]
    phase: { says: "{opponent} backs off, and begins to glow at the seams.", sheet: { temper: keeps-distance }, learn: { jutsu: [wick-spit] } }

  pay-tokens: { part: reward, for: pay, name: The fee, text: "Twenty-five tokens each, on a string.", prize: { add: { tokens: 25 } } }
  advance-tokens: { part: reward, for: advance, name: Something in advance, text: Eight tokens each. Spend them before you go in., prize: { add: { tokens: 8 } } }
  bonus-clean: { part: reward, for: bonus, name: For clean work, text: "Ten tokens more, out of what was put by for damages.", prize: { add: { tokens: 10 } } }
  lesson-level: { part: reward, for: lesson, name: A night's practice, text: You gain a level., prize: { levels: 1 } }
  loot-pepper: { part: reward, for: loot, name: Pepper eggs, text: One each. Do not sniff to check., prize: { take: { tools: [pepper-egg] } } }
  loot-crackers: { part: reward, for: loot, name: Firecrackers, text: Left over from a wedding that was called off., prize: { take: { tools: [firecrackers] } } }
  loot-plums: { part: reward, for: loot, name: Pickled plums, text: Sour enough to wake the dead or at least the tired., prize: { take: { tools: [pickled-plum] } } }
  loot-darts: { part: reward, for: loot, name: Nettle darts, text: Wrapped in a dock leaf., prize: { take: { tools: [nettle-darts] } } }

  job-tags:
    part: job
    kind: sabotage
    name: Cheap at the Price
    places: [harbour, village]
    subject: the crate of bad tags
    reason: "{opponent} has made ten thousand explosive tags with fuses a third as long as the label says. They leave {place} tomorrow, for every tool shop in the country, at one token under the usual price."
    plea: You people will buy anything if it is a token cheaper. I am trying to save you from yourselves.
    deed: Soak the tags in pickle brine
    midway: You find a keg of pickle brine, and a price list. Even knowing what you know, it is a good price.
    done: Ten thousand tags go limp. One of you has to be asked to put a handful back.
    ending: The shops send back every crate. A generation of ninja keeps its fingers, and grumbles about the cost of tags.
  encounter-pedlar:
    part: encounter
    name: the tool pedlar's pitch
    scene: A pedlar opens her coat. It takes some time, and clanks.
    speaker: the tool pedlar
    face: woman merchant grown straw-hat smirk
    says: I have just sold {opponent} a tripwire, and I believe in a fair fight. Tell me what is wrong with this one, and it is yours.
    choices:
      - text: Take the trap apart.
        check: { skill: set-trap, dc: 13 }
        says: Backwards! So it is. Then so is theirs, and somebody is about to have the night off.
        twist: fewer
        then: [{ type: give, item: ninja-wire }]
        failure: { says: "No, that part was working.", then: [{ type: harm, amount: 1d4 }] }
      - { text: Ask for a sample instead., says: One each. Tell your friends., then: [{ type: give, item: kunai, who: party }] }
  complication-wires:
    part: complication
    name: The wire
    when: midway
    says: Something is pressing lightly on your shin. It runs off into the dark, toward a shape like a bunch of firecrackers.
    choices:
      - text: Unhook it.
        check: { skill: set-trap, dc: 12 }
        says: It comes away sweetly, and it is good wire.
        then: [{ type: give, item: ninja-wire }, { type: give, item: firecrackers }]
        failure: { says: They were firecrackers., twist: warned }
      - text: Back away by inches.
        check: { skill: move-silently, dc: 10 }
        says: The wire hums, and thinks better of it.
        failure: { says: There was another behind you., twist: warned }
