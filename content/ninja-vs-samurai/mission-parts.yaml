kind: pack
version: 1
ruleset: ninja-vs-samurai
id: mission-parts
name: Mission parts for Ninja vs. Samurai
description: What generated missions take from this game, beside the parts that all games share.

missionParts:
  check-sway: { part: check, for: sway, skill: persuade }
  check-trick: { part: check, for: trick, skill: persuade }
  check-notice: { part: check, for: notice, skill: awareness, dc: 6 }

  troop-clerk: { part: troop, enemy: clerk, roles: [civilian] }
  troop-sentry: { part: troop, enemy: sentry, roles: [guard, soldier] }
  troop-archer: { part: troop, enemy: archer, roles: [guard, soldier] }
  troop-gunner: { part: troop, enemy: gunner, roles: [guard] }
  troop-bargeman: { part: troop, enemy: bargeman, roles: [guard, soldier] }
  troop-sergeant: { part: troop, enemy: sergeant, roles: [guard, soldier, leader] }
  troop-roof-watcher: { part: troop, enemy: roof-watcher, roles: [soldier, leader] }
  troop-temple-guard: { part: troop, enemy: temple-guard, roles: [guard, soldier] }
  troop-samurai: { part: troop, enemy: samurai, roles: [soldier, leader] }
  troop-ronin: { part: troop, enemy: ronin, roles: [soldier, leader] }
  troop-bannerman: { part: troop, enemy: bannerman, roles: [guard, soldier] }
  troop-gang-boss:
    part: troop
    enemy: gang-boss
    roles: [leader]
    phase: { says: "{opponent} stops guarding, and starts swinging.", sheet: { temper: charges, attributes: { defense: 1, strength: 5 } } }
  troop-spymaster:
    part: troop
    enemy: spymaster
    roles: [leader]
    phase: { says: "{opponent} has run out of distance, and draws.", sheet: { temper: charges } }
  troop-sword-saint:
    part: troop
    enemy: sword-saint
    roles: [leader]
    phase: { says: "{opponent} cuts the cords of the armour, and steps out of it.", sheet: { armor: 0, attributes: { movement: 6 } } }

  pay-purse: { part: reward, for: pay, name: The fee, text: "Sixty hansatsu each, counted twice.", prize: { add: { hansatsu: 60 } } }
  advance-picks: { part: reward, for: advance, name: Something in advance, text: Fifteen hansatsu and two lock picks each., prize: { add: { hansatsu: 15, lockPicks: 2 } } }
  bonus-clean: { part: reward, for: bonus, name: For clean work, text: "Thirty hansatsu more, for all the things that did not happen.", prize: { add: { hansatsu: 30 } } }
  lesson-arm: { part: reward, for: lesson, name: A long night, text: You have carried a good deal tonight., prize: { levels: 1 } }
  lesson-guard: { part: reward, for: lesson, name: Lessons that bruise, text: You will not be hit like that again., prize: { levels: 1 } }
  lesson-step: { part: reward, for: lesson, name: Knowing the house, text: You have learned which boards to trust., prize: { levels: 1 } }
  loot-salve: { part: reward, for: loot, name: A pot of salve each, text: The label promises far too much., prize: { take: { items: [wound-salve] } } }
  loot-eggs: { part: reward, for: loot, name: A clutch of smoke eggs, text: Packed in straw and marked “Not for breakfast”., prize: { take: { items: [smoke-egg] } } }
  loot-picks: { part: reward, for: loot, name: A roll of lock picks, text: "Three each, from somebody who has no more use for them.", prize: { add: { lockPicks: 3 } } }
  loot-notes: { part: reward, for: loot, name: A sock full of hansatsu, text: "Twenty each. Nobody wants the sock.", prize: { add: { hansatsu: 20 } } }

  job-swords:
    part: job
    kind: steal
    name: The Soul of a Samurai
    places: [compound, pass]
    subject: the pawned sword
    reason: A samurai pawned his sword to feed his village, and has worn a bamboo one since. {opponent} has it at {place}, behind a good lock, and has arranged for him to be asked to draw at tomorrow's review.
    plea: He would die sooner than be helped by ninja. So he is not to find out. Bring spare picks.
    midway: There are thirty swords in here, each with a ticket. It is going to be a very quiet war, if there is one.
    done: It is plain, old and perfectly kept. You leave the bamboo one's twin in its place.
    ending: At the review he shuts his eyes and draws, and steel comes out. He puts it down to his ancestors, and goes on despising you.
  encounter-samurai:
    part: encounter
    name: a narrow bridge
    scene: A samurai stands in the middle of it. He has been reciting his ancestors since he saw you, and has reached the ninth.
    speaker: the bridge samurai
    face: man samurai grown moustache
    says: "...who begat me. I am engaged by {opponent} from midnight, and I wish to know whether the cause is honourable."
    choices:
      - text: Tell him exactly what the cause is.
        check: sway
        says: Then I have been lied to by a gentleman and told the truth by a ninja. I must go and sit under a waterfall.
        twist: fewer
        failure: { says: "A handsome person would not say such things. I shall go early, and bring my nephew.", twist: warned }
      - { text: Wade across while he starts on his mother's side., says: ...who was of the Northern Fujiwara. Hello? }
  complication-locksmith:
    part: complication
    name: The locksmith's visit
    kinds: [steal, rescue, hunt]
    when: arrival
    says: A locksmith is leaving, well paid, and drops a few things in the road. He has promised to send his large apprentice back to watch the new lock.
    then: [{ type: give, item: lockPicks, count: 2, who: party }]
    clock: { rounds: 12, says: The apprentice has come. He is as large as promised., twist: warned }
