kind: pack
version: 1
ruleset: naruto-wars
id: mission-parts
name: Mission parts for Naruto Wars
description: What generated missions take from this game, beside the parts that all games share.

missionParts:
  check-sway: { part: check, for: sway, skill: diplomacy, dc: 13 }
  check-trick: { part: check, for: trick, skill: bluff, dc: 13 }
  check-notice: { part: check, for: notice, skill: spot, dc: 12 }

  troop-watchman: { part: troop, enemy: watchman, roles: [guard, soldier] }
  troop-hired-archer: { part: troop, enemy: hired-archer, roles: [guard, soldier] }
  troop-bruiser: { part: troop, enemy: bruiser, roles: [guard, soldier] }
  troop-watch-sergeant: { part: troop, enemy: watch-sergeant, roles: [guard, soldier, leader] }
  troop-clay-porter: { part: troop, enemy: clay-porter, roles: [soldier] }
  troop-renegade: { part: troop, enemy: renegade, roles: [soldier, leader] }
  troop-border-veteran: { part: troop, enemy: border-veteran, roles: [guard, soldier] }
  troop-hunter: { part: troop, enemy: bounty-hunter, roles: [guard, soldier] }
  troop-champion: { part: troop, enemy: warlords-champion, roles: [soldier, leader] }
  troop-smuggler-queen:
    part: troop
    enemy: smuggler-queen
    roles: [leader]
    phase: { says: "{opponent} gives ground, and starts making seals.", sheet: { temper: keeps-distance }, learn: { jutsu: [cinder-dart] } }
  troop-unwritten-master:
    part: troop
    enemy: unwritten-master
    roles: [leader]
    phase: { says: "{opponent} gives up defence as a bad habit.", sheet: { temper: charges, defenseBonus: 4, baseAttack: 14 } }

  pay-name: { part: reward, for: pay, name: A name that travels, text: "Sixty ryo each, once your village has had its share. The story is all yours, and so is a point of reputation.", prize: { add: { reputation: 1, ryo: 60 } } }
  advance-dressings: { part: reward, for: advance, name: Something in advance, text: Field dressings all round. It is not a vote of confidence., prize: { take: { gear: [field-dressing] } } }
  bonus-clean: { part: reward, for: bonus, name: For clean work, text: You come home with something in hand. Gain an action point., prize: { add: { actionPoints: 1 } } }
  lesson-level: { part: reward, for: lesson, name: A night's lessons, text: You gain a level., prize: { levels: 1 } }
  loot-tea: { part: reward, for: loot, name: A caddy of bitter tea, text: It restores chakra and removes the will to have more., prize: { take: { gear: [bitter-tea] } } }
  loot-salts: { part: reward, for: loot, name: Smelling salts, text: You can tell through the stopper., prize: { take: { gear: [smelling-salts] } } }
  loot-dressings: { part: reward, for: loot, name: Clean dressings, text: Somebody was expecting trouble., prize: { take: { gear: [field-dressing] } } }
  loot-soles: { part: reward, for: loot, name: Felt soles, text: A pair each and nearly the right size., prize: { take: { gear: [felt-soles] } } }

  job-bingo:
    part: job
    kind: steal
    name: A Reputation to Lose
    places: [harbour, compound, village]
    subject: the bounty book's proofs
    reason: The new bounty book goes to the printer tomorrow, and {opponent} has paid to have your village's children listed in it as dangerous. The proofs are at {place}.
    plea: Every hunter in five countries buys that book. My neighbour's girl is on page nine. She is seven, and it says “Approach with caution”.
    midway: You find the woodcuts for the portraits. Yours are there, and the engraver has not been kind.
    done: You take the proofs. Nobody sees who adds a nought to their own bounty in the spare copy.
    ending: The book comes out a month late and eleven pages short. The girl on page nine is furious to have been left out.
  encounter-admirer:
    part: encounter
    name: the post station
    scene: A guard off duty looks up from a cheap book, then at you, then at the cover of the book.
    speaker: the admirer
    face: woman guard young bright-eyes grin
    says: It is you! I have read all of them! I work for {opponent}, is that not funny? Is it true about the waterfall?
    choices:
      - text: Say that it is all true, and that the last guard who met you is still being found.
        check: { skill: intimidate, dc: 12 }
        says: Volume four! Oh, I am not going in tonight. Would you sign my sick note?
        twist: fewer
        failure: { says: "You are shorter than I thought. Wait until I tell the others!", twist: warned }
      - text: Get her talking about her work.
        check: { skill: gather-information, dc: 12 }
        says: Me? Nobody ever asks. Well, tonight it is {place}, and it is laid out like this.
        twist: map
        failure: { says: "That is just what you do in volume two! I must warn everybody. What an honour.", twist: warned }
      - { text: Say that you get that a lot., says: Oh. Yes. The real ones would be better dressed. }
  complication-double:
    part: complication
    name: One too many
    when: midway
    says: You count heads, and get one more than you came with. Two of you are the same person, and both look offended.
    choices:
      - text: Ask each what you had for breakfast.
        check: { skill: sense-motive, dc: 13 }
        says: One of them answers politely, and is therefore the fake. It goes up in smoke, and drops something.
        twist: gift
        failure: { says: "You sit on the wrong one. The other strolls off to report.", twist: warned }
      - { text: Hit both., says: "One goes up in smoke. The other will bring this up for years.", then: [{ type: harm, amount: 1d4 }] }
