kind: pack
version: 1
ruleset: eighteen-rules
id: mission-parts
name: Mission parts for Eighteen Rules
description: What generated missions take from this game, beside the parts that all games share.

missionParts:
  check-sway: { part: check, for: sway, skill: persuasion, dc: 12 }
  check-trick: { part: check, for: trick, skill: deception, dc: 12 }
  check-notice: { part: check, for: notice, skill: perception, dc: 12 }

  troop-hauler: { part: troop, enemy: hauler, roles: [guard, soldier] }
  troop-poacher: { part: troop, enemy: poacher, roles: [guard, soldier] }
  troop-chore-puppet: { part: troop, enemy: chore-puppet, roles: [guard] }
  troop-well-digger: { part: troop, enemy: well-digger, roles: [guard, soldier] }
  troop-wrestler: { part: troop, enemy: wrestler, roles: [soldier, leader] }
  troop-road-duellist: { part: troop, enemy: road-duellist, roles: [soldier, leader] }
  troop-caravan-guard: { part: troop, enemy: caravan-guard, roles: [guard, soldier] }
  troop-exam-failure: { part: troop, enemy: eternal-candidate, roles: [guard, soldier] }
  troop-smelter: { part: troop, enemy: smelter, roles: [leader] }
  troop-storm-warden: { part: troop, enemy: storm-warden, roles: [leader] }
  troop-toll-baron:
    part: troop
    enemy: toll-baron
    roles: [leader]
    phase: { says: "{opponent} stops hiding behind the help.", sheet: { temper: charges, ac: 12, techniqueBonus: 3 } }
  troop-struck-name:
    part: troop
    enemy: struck-name
    roles: [leader]
    phase: { says: "{opponent} begins a run of seals that no school teaches.", sheet: { temper: keeps-distance }, learn: { techniques: [dry-thunder] } }

  pay-ryo: { part: reward, for: pay, name: The fee, text: "Eighty ryo each, after the village has had its share.", prize: { add: { ryo: 80 } } }
  advance-ryo: { part: reward, for: advance, name: Something in advance, text: Twenty ryo each., prize: { add: { ryo: 20 } } }
  bonus-clean: { part: reward, for: bonus, name: For clean work, text: Your teacher reads the report and almost nods. Gain inspiration., prize: { add: { inspiration: 1 } } }
  lesson-body: { part: reward, for: lesson, name: Hard training, text: Everything aches and then is better than before., prize: { levels: 1 } }
  lesson-art: { part: reward, for: lesson, name: Cleaner seals, text: Your hands have stopped asking you what comes next., prize: { levels: 1 } }
  loot-salve: { part: reward, for: loot, name: A jar of salve each, text: It smells of horse but it works., prize: { take: { items: [salve] } } }
  loot-tea: { part: reward, for: loot, name: Pine tea, text: Like drinking a shelf., prize: { take: { items: [pine-tea] } } }
  loot-wine: { part: reward, for: loot, name: Plum wine, text: For bribes. You are all quite clear about that., prize: { take: { items: [plum-wine] } } }
  loot-ryo: { part: reward, for: loot, name: A teapot full of ryo, text: Twenty-five each., prize: { add: { ryo: 25 } } }

  job-exam:
    part: job
    kind: hunt
    name: The Answers
    places: [village, pass, shrine]
    subject: the ink-stained desk
    reason: "{opponent} has stolen the questions for the chunin examination, and is selling them from {place}. If one copy gets out, the whole year fails, and that includes everybody you have ever shared a bench with."
    plea: You are to bring them back without reading them. I am told that this may itself be one of the questions.
    deed: Read the blotter in a mirror
    midway: You find a price list. Question six costs more than the rest together, and you all begin to worry about question six.
    done: The blotter gives a meeting place, a time, and the first half of question six. It does not help.
    ending: The examination goes ahead. Question six turns out to be “What would you do if you were offered the answers?”
  encounter-teacher:
    part: encounter
    name: a log across the path
    scene: A retired jonin is sitting on it, peeling a persimmon. She has plainly put it there herself.
    speaker: the old examiner
    face: woman ninja old no-mask plate-band white-hair
    says: Off to {place}? With those stances? Move my log, or get past me, and I may tell you something.
    choices:
      - text: Work out what she is really testing.
        check: { skill: insight, dc: 12 }
        says: You asked me to stand up. Forty years, and you are the first. Here is how the place is laid out.
        twist: map
        failure: { says: "No, it really was about the log." }
      - text: Lift the log, with her on it.
        check: { skill: athletics, dc: 14 }
        says: Crude, but I enjoyed the view. Have this.
        twist: gift
        failure: { says: "With the legs, child, not the back.", then: [{ type: harm, amount: 1d4 }] }
  complication-seal:
    part: complication
    name: The paper ward
    when: midway
    says: A paper seal on the lintel has begun to smoulder from the bottom up. It is the kind that screams.
    choices:
      - text: Find the stroke that undoes it.
        check: { skill: int, dc: 12 }
        says: One dab of a wet thumb, and it now says “radish”. It goes out, puzzled.
        failure: { says: It screams., twist: warned }
      - { text: Eat it., says: "It screams, but only you can hear.", then: [{ type: harm, amount: 1d4 }] }
