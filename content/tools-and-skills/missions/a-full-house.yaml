# yaml-language-server: $schema=../../../schemas/tools-and-skills.mission.json
kind: mission
version: 1
ruleset: tools-and-skills
id: a-full-house
name: A Full House
description: A ghost is wrecking a bankrupt theatre, and you have until the last act to catch it. So why has every seat been sold?

briefing:
  text: |-
    The Plum Theatre has a ghost. In nine days it has cut a curtain rope, flooded the cellar and glued the hero's sword into its scabbard.

    Tonight is the last night of "The Woodcutter's Return", in which old Ranjo dies on stage for the four hundredth time. If the play is not finished, the house goes to the moneylender Zenbei, whose men already hold the doors.

    The manager has passed you a note through a window. Get in without a fuss, find the ghost under the stage, and see that Ranjo takes his bow. Do your shopping first.
  notes: |-
    THE TRUTH. Ranjo is going blind, and the company owes more than it can ever pay. Zenbei has offered to burn the debt if tonight's death scene is real. He has hired killers to play the bandits, and sold the boxes at fifty times the price to people who know. Ranjo has signed. The ghost is his daughter Koume, the rigger, who found the contract and is trying to close the play. The manager knows none of this.

    THE EVENING. The street (45 minutes), the cellar (45), the dressing room (30), the last act (60).

    THE CLOCK. The party will have three Preparations before the last act, each a round in which to set traps, Hide or Disguise. They lose one for a brawl in the street, and one if Koume gets away.

    RUNNING IT. The triggers and talks do the book-keeping, and each scene's notes say what they will do. You give the voices, pass the rounds and play the foes. This game has no roll for talking, so people give way when they are offered what they want: when the players think of something better than a card has, close it and fire the trigger that fits. Anyone at 0 HP is out cold, not dead.

scenes:
  street:
    name: Lantern Street
    description: |-
      Dusk, and a smell of grilled eel. The Plum Theatre has not been painted in ten years, yet two lacquered palanquins are waiting outside it. Two large men stand at the front door and a third watches the alley. By the canal, a woman is selling kitchen knives from a stall with a very deep counter.
    notes: |-
      SHOP FIRST. Everyone has 25 starting tokens for standard tools, and the manager's advance buys custom ones too.

      ASKING AROUND. The knife seller, the notice board and the palanquins each hold a piece of the plot. The eel seller gives away an eel.

      THREE WAYS IN. Each ends at a stair to the cellar.
      The front door is a talk: a disguise, the eel, Lore 14 or a bribe.
      The alley has a doorman on patrol. Pass a round to move him. If he sees anybody he bolts the stage door behind him, and that way is shut.
      The scenery yard has a dog, who can be crept past, turned with a pebble or bought with the eel. Koume's firecrackers are inside the gate, so the wall (10 feet) is quieter.

      A BRAWL costs a Preparation. The doormen give up at half HP. A beaten party is thrown into the cellar, which is where it wanted to go.
    light: dusk
    map:
      width: 26
      height: 17
      ground: earth
      entrance: [8, 10]
      walls: [[20, 7, 23, 7], [0, 1, 6, 1]]
      lowWalls: [{ from: [0, 7], to: [6, 7], height: 10 }]
      lights: [{ at: [22, 3], radius: 2 }]
      rooms:
        - { rect: [6, 3, 11, 4], look: wood }
        - { rect: [17, 0, 3, 7], look: wood }
        - { rect: [6, 0, 11, 3], look: roof }
        - { rect: [23, 0, 3, 7], look: roof }
      doors:
        - { id: front-door, from: [10, 7], to: [13, 7], locked: true }
        - { id: alley-gate, from: [21, 7], to: [22, 7] }
        - { id: stage-door, from: [20, 3], to: [20, 4] }
        - { id: yard-gate, from: [3, 7], to: [4, 7] }
        - { id: lobby-door, from: [17, 4], to: [17, 5] }
      features:
        - { kind: floor, rect: [0, 0, 6, 1], look: roof }
        - { kind: floor, rect: [0, 1, 6, 6], look: sand }
        - { kind: floor, rect: [0, 9, 26, 3], look: stone }
        - { kind: floor, rect: [10, 7, 3, 2], look: stone }
        - { kind: floor, rect: [0, 13, 26, 1], look: grass }
        - { kind: floor, rect: [4, 1, 2, 2], look: stairs }
        - { kind: floor, rect: [17, 0, 3, 2], look: stairs }
        - { kind: water, rect: [0, 14, 18, 3] }
        - { kind: water, rect: [21, 14, 5, 3] }
        - { kind: floor, rect: [18, 12, 3, 5], look: wood }
        - { kind: solid, rect: [0, 1, 2, 1], look: crate }
        - { kind: solid, rect: [0, 2, 1, 3], look: bamboo }
        - { kind: solid, rect: [5, 5, 1, 2], look: barrel }
        - { kind: solid, rect: [7, 4, 2, 1], look: table }
        - { kind: solid, rect: [10, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 3, 1, 1], look: pillar }
        - { kind: solid, rect: [19, 5, 1, 2], look: crate }
        - { kind: solid, rect: [9, 7, 1, 1], look: lantern }
        - { kind: solid, rect: [13, 7, 1, 1], look: lantern }
        - { kind: solid, rect: [6, 7, 2, 1], look: table }
        - { kind: solid, rect: [15, 7, 2, 1], look: bed }
        - { kind: solid, rect: [18, 7, 2, 1], look: bed }
        - { kind: solid, rect: [22, 0, 1, 2], look: barrel }
        - { kind: solid, rect: [22, 6, 1, 1], look: crate }
        - { kind: solid, rect: [24, 7, 2, 2], look: tree }
        - { kind: solid, rect: [0, 12, 2, 2], look: tree }
        - { kind: solid, rect: [3, 12, 3, 1], look: table }
        - { kind: solid, rect: [6, 13, 1, 1], look: crate }
        - { kind: solid, rect: [12, 12, 3, 1], look: table }
        - { kind: solid, rect: [15, 13, 1, 1], look: barrel }
        - { kind: solid, rect: [9, 13, 1, 1], look: lantern }
        - { kind: solid, rect: [17, 13, 1, 1], look: lantern }
        - { kind: solid, rect: [21, 13, 1, 1], look: lantern }
        - { kind: solid, rect: [23, 13, 3, 1], look: bush }
        - { kind: label, at: [11.5, 1.5], text: The Plum Theatre }
        - { kind: label, at: [3, 4.5], text: Scenery yard }
        - { kind: label, at: [21.5, 2.5], text: Stage door }
        - { kind: label, at: [7, 8.5], text: Notices }
        - { kind: label, at: [17.5, 8.5], text: Palanquins }
        - { kind: label, at: [4.5, 13.5], text: Knives }
        - { kind: label, at: [13.5, 13.5], text: Eels }
    cast:
      tall-doorman: { from: doorman, name: Tall doorman, at: [10, 7] }
      wide-doorman: { from: doorman, name: Wide doorman, at: [12, 7] }
      alley-doorman: { from: doorman, name: Alley doorman, at: [21, 0], facing: north, patrol: [[21, 6], [21, 0]] }
      dog: { from: yard-dog, at: [2, 2], facing: east }
      knife-seller: { name: Knife seller, face: woman merchant old smirk, side: town, bystander: true, at: [3, 13] }
      eel-seller: { name: Eel seller, face: man villager round headband grin, side: town, bystander: true, at: [12, 13] }
      yard-rigger:
        {
          from: rigger,
          name: Figure in the yard,
          at: [4, 1],
          gmOnly: true,
          bystander: true,
          notes: "Koume. She is gone down the stair before anyone sees her.",
        }
    traps:
      - { owner: yard-rigger, name: Firecrackers, at: [3, 6], data: { tool: firecrackers } }

  cellar:
    name: Under the stage
    description: |-
      The first act is going on a foot above your heads, and dust comes down with every step. Painted mountains lean against the walls. Somewhere ahead a great wooden drum is creaking round. A white face looks out between two waves, says "Go home," and is not there any more.
    notes: |-
      Let the players move themselves: a trap springs when one of them walks into it, and not when you drag a token. There are four, and you can see their markers. Search finds the traps in sight, and the party then walks round them, except for the caltrops, which fill the drain. Outside a fight, Pass a round wears off wire and caltrops.

      THE GHOST is hidden in the drum room, and speaks when somebody comes in. They have two tries at finding her, or can rush her. Search finds her too, on a Spot of 14 or a Listen of 13.

      KOUME is seventeen and has not slept for days. She wants the play stopped, and takes the party for Zenbei's men. In a fight she gives up at half HP. Once found she shows the contract, and a promise of help earns her rigging, her word to Ranjo and a sandbag in the last act. Handing her in earns ten tokens.

      IF SHE GETS AWAY they lose a Preparation. She leaves the secret door open, and the contract is on her bed.
    light: night
    fog: true
    map:
      width: 24
      height: 15
      ground: stone
      entrance: [2, 11]
      lights: [{ at: [3, 3], radius: 2 }, { at: [12, 7], radius: 3 }, { at: [21, 7], radius: 2 }]
      rooms:
        - { rect: [0, 8, 7, 7], look: stone }
        - { rect: [0, 0, 7, 8], look: wood }
        - { rect: [7, 0, 11, 11], look: earth }
        - { rect: [7, 11, 17, 4], look: stone }
        - { rect: [18, 0, 6, 5], look: tatami }
        - { rect: [18, 5, 6, 6], look: wood }
      doors:
        - { id: scenery-door, from: [3, 8], to: [5, 8], open: true }
        - { id: drum-west, from: [7, 3], to: [7, 5] }
        - { id: drain-door, from: [7, 12], to: [7, 13], open: true }
        - { id: drum-south, from: [12, 11], to: [14, 11] }
        - { id: wardrobe-door, from: [21, 11], to: [22, 11] }
        - { id: drum-east, from: [18, 8], to: [18, 9] }
        - { id: false-panel, from: [18, 2], to: [18, 3], secret: true }
      features:
        - { kind: floor, rect: [0, 13, 3, 2], look: stairs }
        - { kind: floor, rect: [22, 5, 2, 2], look: stairs }
        - { kind: floor, rect: [9, 2, 7, 7], look: wood }
        - { kind: water, rect: [8, 13, 16, 2] }
        - { kind: solid, rect: [0, 8, 2, 1], look: barrel }
        - { kind: solid, rect: [5, 14, 2, 1], look: crate }
        - { kind: solid, rect: [6, 8, 1, 1], look: lantern }
        - { kind: solid, rect: [0, 0, 3, 2], look: rock }
        - { kind: solid, rect: [4, 0, 2, 2], look: tree }
        - { kind: solid, rect: [0, 4, 1, 3], look: bamboo }
        - { kind: solid, rect: [5, 6, 2, 1], look: crate }
        - {
            kind: mark,
            points:
              [
                15.7,
                5.5,
                15.59,
                6.33,
                15.27,
                7.1,
                14.76,
                7.76,
                14.1,
                8.27,
                13.33,
                8.59,
                12.5,
                8.7,
                11.67,
                8.59,
                10.9,
                8.27,
                10.24,
                7.76,
                9.73,
                7.1,
                9.41,
                6.33,
                9.3,
                5.5,
                9.41,
                4.67,
                9.73,
                3.9,
                10.24,
                3.24,
                10.9,
                2.73,
                11.67,
                2.41,
                12.5,
                2.3,
                13.33,
                2.41,
                14.1,
                2.73,
                14.76,
                3.24,
                15.27,
                3.9,
                15.59,
                4.67,
                15.7,
                5.5,
              ],
            colour: black,
          }
        - { kind: mark, points: [10.24, 3.24, 14.76, 7.76], colour: black }
        - { kind: mark, points: [14.76, 3.24, 10.24, 7.76], colour: black }
        - { kind: solid, rect: [12, 5, 1, 1], look: pillar }
        - { kind: solid, rect: [8, 1, 1, 1], look: pillar }
        - { kind: solid, rect: [16, 1, 1, 1], look: pillar }
        - { kind: solid, rect: [8, 9, 1, 1], look: pillar }
        - { kind: solid, rect: [16, 9, 1, 1], look: pillar }
        - { kind: solid, rect: [12, 0, 1, 1], look: lantern }
        - { kind: solid, rect: [16, 11, 2, 1], look: barrel }
        - { kind: solid, rect: [22, 0, 2, 1], look: bed }
        - { kind: solid, rect: [19, 0, 1, 1], look: lantern }
        - { kind: solid, rect: [21, 4, 3, 1], look: table }
        - { kind: solid, rect: [18, 5, 3, 1], look: crate }
        - { kind: solid, rect: [23, 8, 1, 3], look: table }
        - { kind: label, at: [3.5, 2.8], text: Painted mountains }
        - { kind: label, at: [12.5, 7.8], text: The drum }
        - { kind: label, at: [15, 14], text: Flooded drain }
        - { kind: label, at: [21, 7.6], text: To the dressing room }
        - { kind: label, at: [21, 2.5], text: "Koume's nest", gmOnly: true }
    cast:
      ghost: { from: rigger, name: The ghost, at: [17, 3], hidden: true, foundOn: { spot: 14, listen: 13 } }
    traps:
      - { owner: ghost, name: Ninja wire, at: [3, 7], data: { tool: ninja-wire } }
      - { owner: ghost, name: Caltrops, at: [10, 12], data: { tool: caltrops } }
      - { owner: ghost, name: Sandbag, at: [7, 3], data: { tool: sandbag } }
      - { owner: ghost, name: Firecrackers, at: [12, 10], data: { tool: firecrackers } }

  dressing-room:
    name: The dressing room
    description: |-
      The interval. Ranjo sits before a mirror, painting a red line along each eyelid without a tremor. His sandals are side by side at the door, and his brushes have been labelled with the names of the people who are to have them. "If you have come about the ghost," he says, a little to the left of you, "I forgive it."
    notes: |-
      A CREAK outside the door is Zenbei's eavesdropper. If he gets away, Zenbei sends a powder maker on in the second round of the last act.

      RANJO wants the company's thirty people fed next year, and he would rather be killed than be led about. He agrees to live for two of these: his daughter's own words, hope for his eyes (Heal 12), or a way to beat the debt (Lore 12). Ninja wire is also an argument. Otherwise he goes on, and walks toward the blades.

      OTHER PLANS are yours to run. Stopping the play saves him and loses the theatre, and the Swallows come to collect him on the empty stage: run the same fight.

      The knife seller comes to the window for any tokens that are left, and lends kunai to a party that is short of them.
    cast:
      ranjo-at-the-mirror:
        { name: Ranjo, face: man performer old slim topknot white-hair no-beard no-band smirk plum ochre-trim pale-skin calm-eyes robe, side: company, bystander: true, hp: 16, tools: {}, stats: { cha: 5 }, skills: { spot: -5, listen: 6 } }
      eavesdropper: { from: cutpurse, name: Eavesdropper, bystander: true, hidden: true, foundOn: { spot: 14, listen: 11 } }

  stage:
    name: The last act
    description: |-
      The curtain is down and the stage is yours for as long as the drummer can keep going. Beyond it, six hundred people are eating. A raised walk runs through them to the little room where the bandits wait. In the boxes, nobody is eating at all.
    notes: |-
      PREPARATIONS. Each is a round: go round the table, and then Pass a round. Everyone may set traps, Hide, or Disguise as Ranjo. When none is left, or the players say so, the curtain rises and the fight starts. The killers come up the walk and through the east wing, and the flautist is hidden among the musicians.

      RANJO stays in the hut if he has agreed to live. If not he walks on, and takes 1d6 each round while a tumbler stands, unless somebody is in disguise or has sat him down. If he falls, the mission is lost.

      THE FIGHT. Koume, if she is a friend, drops a sandbag on the Ox in round 2. At half HP Madam Swift stops acting, and finds the breath for Bellows. The audience thinks that all this is the best staging it has ever seen, and always ducks in time. Give a cheer for every trap.

      IT ENDS when Madam Swift is beaten, or when somebody gets up to Zenbei's box and lifts the bond (Hide 17), so that he cannot pay her. Ranjo then dies in the ordinary way, with a speech, and the small print burns the debt.

      IF THEY LOSE, Zenbei gets the theatre, the company takes to the road, and the Swallows still have a contract to finish. That is your next mission.
    light: dusk
    fog: true
    map:
      width: 24
      height: 18
      ground: earth
      entrance: [10, 3]
      walls:
        - [0, 0, 24, 0]
        - [0, 0, 0, 15]
        - [24, 0, 24, 15]
        - [0, 15, 24, 15]
        - [0, 7, 4, 7]
        - [4, 0, 4, 2]
        - [4, 5, 4, 7]
      rooms:
        - { rect: [4, 15, 6, 3], look: wood }
        - { rect: [20, 0, 4, 7], look: stone }
        - { rect: [13, 0, 3, 2], look: tatami }
      doors:
        - { id: hut-door, from: [14, 2], to: [15, 2] }
        - { id: walk-curtain, from: [6, 15], to: [8, 15] }
        - { id: east-wing, from: [20, 3], to: [20, 4] }
      features:
        - { kind: floor, rect: [0, 0, 4, 7], look: stone }
        - { kind: floor, rect: [4, 0, 16, 7], look: wood }
        - { kind: floor, rect: [6, 7, 2, 8], look: wood }
        - { kind: floor, rect: [0, 15, 4, 3], look: roof }
        - { kind: floor, rect: [10, 15, 14, 3], look: roof }
        - { kind: floor, rect: [0, 8, 5, 6], look: tatami }
        - { kind: floor, rect: [9, 8, 10, 6], look: tatami }
        - { kind: floor, rect: [20, 7, 4, 8], look: wood, height: 10 }
        - { kind: floor, rect: [19, 13, 1, 2], look: stairs, height: 5 }
        - { kind: floor, rect: [21, 11, 3, 3], look: tatami, height: 10 }
        - { kind: floor, rect: [21, 8, 3, 2], look: tatami, height: 10 }
        - { kind: floor, rect: [0, 0, 2, 2], look: stairs }
        - { kind: floor, rect: [8, 0, 5, 1], look: sand }
        - { kind: solid, rect: [5, 0, 2, 2], look: tree }
        - { kind: solid, rect: [7, 0, 1, 1], look: rock }
        - { kind: solid, rect: [16, 0, 4, 1], look: bamboo }
        - { kind: solid, rect: [4, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [9, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [14, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [19, 6, 1, 1], look: lantern }
        - { kind: solid, rect: [0, 6, 2, 1], look: barrel }
        - { kind: solid, rect: [22, 0, 2, 1], look: crate }
        - { kind: solid, rect: [20, 7, 1, 1], look: pillar }
        - { kind: solid, rect: [20, 10, 1, 1], look: pillar }
        - { kind: solid, rect: [20, 14, 1, 1], look: pillar }
        - { kind: solid, rect: [23, 12, 1, 1], look: table }
        - { kind: solid, rect: [9, 17, 1, 1], look: crate }
        - {
            kind: mark,
            points:
              [
                12.9,
                3.7,
                12.82,
                4.32,
                12.58,
                4.9,
                12.2,
                5.4,
                11.7,
                5.78,
                11.12,
                6.02,
                10.5,
                6.1,
                9.88,
                6.02,
                9.3,
                5.78,
                8.8,
                5.4,
                8.42,
                4.9,
                8.18,
                4.32,
                8.1,
                3.7,
                8.18,
                3.08,
                8.42,
                2.5,
                8.8,
                2,
                9.3,
                1.62,
                9.88,
                1.38,
                10.5,
                1.3,
                11.12,
                1.38,
                11.7,
                1.62,
                12.2,
                2,
                12.58,
                2.5,
                12.82,
                3.08,
                12.9,
                3.7,
              ],
            colour: black,
          }
        - { kind: label, at: [7, 13], text: The walk }
        - { kind: label, at: [14, 11], text: The audience }
        - { kind: label, at: [22, 9], text: Boxes }
        - { kind: label, at: [2, 2.8], text: Musicians }
    cast:
      ranjo:
        {
          name: Old Ranjo, face: man performer old slim topknot white-hair no-beard no-band smirk plum ochre-trim pale-skin calm-eyes robe,
          side: company,
          bystander: true,
          at: [14, 0],
          hp: 16,
          tools: {},
          stats: { cha: 5 },
          skills: { spot: -5, listen: 6 },
        }
      swift: { from: contract-killer, name: Madam Swift, face: woman grown slim bun black-hair flower sharp-eyes red-lips mole robe plum, hp: 30, temper: charges, at: [7, 17] }
      ox: { from: strongman, name: The Ox, at: [7, 15] }
      red-tumbler: { from: tumbler, name: Red tumbler, face: performer young vest vermilion, at: [6, 16] }
      blue-tumbler: { from: tumbler, name: Blue tumbler, face: performer young vest indigo, at: [21, 3] }
      flautist: { from: needle-flautist, name: Flautist, at: [2, 4], hidden: true, foundOn: { spot: 23, listen: 23 } }
      zenbei: { name: Zenbei, face: man merchant moustache, side: patrons, bystander: true, at: [22, 12], hp: 6, tools: {}, skills: { spot: 4, listen: 2 } }

handouts:
  playbill:
    title: The playbill
    scene: street
    text: |-
      THE WOODCUTTER'S RETURN. Last night! RANJO dies as you have never seen him die!

      Pasted over the old cast list: "The bandits will be played by the FIVE SWALLOWS, by kind arrangement of Mr Zenbei."

      Matting, 2 tokens. Boxes, 400 tokens. Boxes sold out.
  contract:
    title: The contract
    scene: cellar
    text: |-
      "On the last night the bandits will carry steel, and the undersigned will not step aside.

      "When the undersigned has died upon the stage before a paying house, and the curtain has fallen, all debts of the Plum Theatre are void."

      It has Zenbei's seal. Ranjo's signature runs off the edge of the paper.
  small-print:
    title: The small print
    scene: dressing-room
    text: |-
      "Died upon the stage." Ranjo has done that three hundred and ninety-nine times. Nothing here says that he must stay dead, and Zenbei can hardly tell a magistrate what he meant.
  review:
    title: The morning's review
    scene: stage
    text: |-
      "The fight was overlong and the new players did not know their lines. One of them apologised to a lantern. But Ranjo has never died better, and when he rose for his bow, a gentleman in the boxes was so moved that he had to be carried out."

counters:
  preparations:
    title: Preparations
    text: Each is a round in which to set traps, Hide or Disguise before the last act.
    notes: It steps down for a brawl in the street, if Koume gets away, and with each round before the curtain.
    count: 3
    limit: 3
    revealed: true
  reasons:
    title: Reasons to live
    notes: With two, Ranjo agrees to stay out of the fight.
    limit: 2
    scene: dressing-room

objectives:
  get-in: { title: Get into the theatre without a brawl, scene: street }
  find-ghost: { title: Find the ghost, scene: cellar }
  finish-play: { title: See the play finished, scene: stage }
  save-ranjo: { title: Keep Ranjo alive, scene: stage, revealed: false }

rewards:
  advance:
    title: The manager's advance
    scene: street
    text: Ten tokens each, wrapped in a playbill. These buy custom tools too.
    prize: { add: { tokens: 10 } }
  rigging:
    title: Koume's rigging
    scene: cellar
    text: A sandbag each, and advice on where to hang it.
    prize: { take: { tools: [sandbag] } }
  tea:
    title: Tea and rice balls
    scene: dressing-room
    text: Ten minutes sitting down, and two pickled plums for later.
    prize: { take: { tools: [pickled-plum, pickled-plum] } }
  takings:
    title: A share of the takings
    scene: stage
    text: Thirty tokens, a level, and free seats for life.
    prize: { levels: 1, add: { tokens: 30 } }

triggers:
  # Lantern Street
  opening:
    scene: street
    when: { type: enters }
    then:
      - { type: reward, note: advance }
      - type: tell
        tip: true
        text: Blades run out fast. Under Shop, buy kunai and something to set as a trap.
  notice-board:
    scene: street
    when: { type: reaches, place: [5, 8, 4, 1] }
    then: [{ type: reveal, note: playbill }]
  palanquins:
    scene: street
    when: { type: chooses, label: Listen at the palanquins, place: [15, 7, 5, 1] }
    then: [{ type: talk, talk: palanquins }]
  front-door:
    scene: street
    hint: Walk up to the doormen, and try the front door.
    when: { type: chooses, label: Try the front door, place: [10, 8, 3, 1] }
    if: [{ type: talked, talk: doormen, not: true }, { type: objective, note: get-in, outcome: settled, not: true }]
    then: [{ type: talk, talk: doormen }]
  front-door-again:
    scene: street
    when: { type: chooses, label: Try the front door again, place: [10, 8, 3, 1] }
    if:
      - { type: talked, talk: doormen }
      - { type: fired, trigger: let-in, not: true }
      - { type: fight, not: true }
    then: [{ type: talk, talk: doormen }]
    repeats: true
  let-in:
    scene: street
    when: { type: beaten, who: [tall-doorman, wide-doorman] }
    then:
      - { type: door, door: front-door }
      - { type: change, who: [tall-doorman, wide-doorman], sheet: { bystander: true } }
      - { type: tell, text: The front door stands open. The cellar stair is past the door at the east end of the lobby. }
  near-the-yard:
    scene: street
    when: { type: reaches, place: [0, 7, 6, 2] }
    then:
      - type: tell
        tip: true
        text: The dog watches the hatched cells. Hide before you go in, by the gate or by tapping beyond the wall to climb it. A pebble draws a guard away.
  near-the-alley:
    scene: street
    when: { type: reaches, place: [20, 7, 3, 2] }
    then:
      - type: tell
        tip: true
        text: This doorman walks a beat, one length a round. Wait until his back is turned, and Hide. A smoke bomb adds 5 to the roll.
  bolted:
    scene: street
    when: { type: condition, who: alley-doorman, condition: alerted }
    if: [{ type: fight, not: true }]
    then: [{ type: talk, talk: alley }]
  growl:
    scene: street
    when: { type: condition, who: dog, condition: alerted }
    if: [{ type: fight, not: true }]
    then: [{ type: talk, talk: dog }]
  has-an-eel:
    when: { type: talked, talk: eels }
    then: [{ type: tell, text: You have an eel. It will not keep. }]
    off: true
  brawl:
    scene: street
    when: { type: fight }
    then:
      - { type: settle, note: get-in, outcome: failed }
      - { type: step, note: preparations, by: -1 }
      - type: tell
        tip: true
        text: A turn is one move and one action. Throw up to five kunai at once, each at -1 to hit. When you are attacked, Dodge by Dex or Block by Str.
  thrown-in:
    scene: street
    when: { type: beaten }
    then:
      - { type: end-fight }
      - { type: tell, text: The doormen drop you down the coal chute and go back to work. It is a way in. }
      - { type: rest }
      - { type: fire, trigger: downstairs }
  by-the-lobby:
    scene: street
    hint: Cross the lobby, and take the stair at the end of the passage.
    when: { type: reaches, place: [17, 0, 3, 2] }
    if: [{ type: fired, trigger: let-in }]
    then: [{ type: fire, trigger: downstairs }]
  by-the-yard:
    scene: street
    hint: The alley and the scenery yard each lead to a cellar stair.
    when: { type: reaches, place: [4, 1, 2, 2] }
    if: [{ type: fired, trigger: let-in, not: true }]
    then: [{ type: fire, trigger: downstairs }]
  yard-stair:
    scene: street
    when: { type: reaches, place: [4, 1, 2, 2] }
    then: [{ type: fire, trigger: downstairs }]
  downstairs:
    scene: street
    when: { type: reaches, place: [17, 0, 3, 2] }
    then:
      - { type: settle, note: get-in }
      - { type: reveal, note: playbill }
      - { type: go, scene: cellar }

  # Under the stage
  trapped-ground:
    scene: cellar
    when: { type: enters }
    then:
      - type: tell
        tip: true
        text: Somebody has been busy down here. Search finds the traps in sight, and you then walk round them. If one stuns you, Resist is free.
  the-voice:
    scene: cellar
    hint: Follow the creaking to the great drum, in the middle of the cellar.
    when: { type: reaches, place: [9, 2, 7, 7] }
    if: [{ type: objective, note: find-ghost, outcome: settled, not: true }, { type: fight, not: true }]
    then: [{ type: talk, talk: ghost }]
  cornered:
    scene: cellar
    when: { type: hurt, who: ghost }
    then: [{ type: end-fight }, { type: rest, who: ghost }, { type: fire, trigger: unmasked }]
  unmasked:
    scene: cellar
    when: { type: condition, who: ghost, condition: hidden, not: true }
    if: [{ type: fight, not: true }, { type: objective, note: find-ghost, outcome: settled, not: true }]
    then:
      - { type: reveal, who: ghost }
      - { type: change, who: ghost, sheet: { name: Koume, bystander: true } }
      - { type: settle, note: find-ghost }
      - { type: talk, talk: koume }
  gets-away:
    scene: cellar
    when: { type: talked, talk: ghost }
    if: [{ type: fight, not: true }, { type: objective, note: find-ghost, outcome: settled, not: true }]
    then:
      - { type: talk, talk: lost-her }
      - { type: settle, note: find-ghost, outcome: failed }
      - { type: step, note: preparations, by: -1 }
      - { type: remove, who: ghost }
      - { type: reveal, door: false-panel }
      - { type: door, door: false-panel }
  the-nest:
    scene: cellar
    hint: Look behind the panel in the east wall of the drum room.
    when: { type: reaches, place: [19, 1, 5, 3] }
    if: [{ type: fired, trigger: gets-away }]
    then:
      - { type: talk, talk: the-nest }
      - { type: reveal, note: contract }
  a-life-at-stake:
    when: { type: revealed, note: contract }
    then: [{ type: reveal, note: save-ranjo }]
  upstairs:
    scene: cellar
    hint: It is nearly the interval. Go up and see Ranjo.
    when: { type: chooses, label: Go up to the dressing room }
    if: [{ type: revealed, note: contract }, { type: fight, not: true }]
    then: [{ type: go, scene: dressing-room }]

  # The dressing room
  the-interval:
    scene: dressing-room
    when: { type: enters }
    then: [{ type: reward, note: tea }, { type: heal, who: party, amount: 5 }, { type: talk, talk: creak }]
  on-credit:
    scene: dressing-room
    when: { type: has, item: kunai, count: 7, not: true }
    then:
      - { type: tell, text: 'The knife seller taps at the window. "You have not bought enough. Pay me if you live."' }
      - { type: give, who: party, item: kunai, count: 3 }
  overheard:
    when: { type: talked, talk: creak }
    then: [{ type: tell, text: Soft feet go off toward the boxes. Zenbei will know that you are here. }]
    off: true
  at-the-mirror:
    scene: dressing-room
    when: { type: talked, talk: creak }
    then: [{ type: remove, who: eavesdropper }, { type: talk, talk: ranjo }]
  agrees-to-live:
    scene: dressing-room
    when: { type: counter, note: reasons }
    then: [{ type: close-talk }, { type: talk, talk: ranjo-agrees }]
  beginners:
    scene: dressing-room
    hint: Buy what you still need at the window, and go up for the last act.
    when: { type: chooses, label: Go up to the stage }
    if: [{ type: talked, talk: ranjo }]
    then: [{ type: go, scene: stage }]

  # The last act
  the-drummer:
    scene: stage
    when: { type: enters }
    then:
      - type: tell
        tip: true
        text: Each Preparation is one round. The bandits will come up the walk and through the east wing, so set traps there. Then Hide, for a Sneak Attack.
  a-preparation:
    scene: stage
    when: { type: round }
    if: [{ type: fired, trigger: curtain, not: true }]
    then: [{ type: step, note: preparations, by: -1 }]
    repeats: true
  ready:
    scene: stage
    hint: Set your traps and hide. Then raise the curtain.
    when: { type: chooses, label: Raise the curtain }
    if: [{ type: fired, trigger: curtain, not: true }]
    then: [{ type: fire, trigger: curtain }]
  false-start:
    scene: stage
    when: { type: fight }
    then: [{ type: fire, trigger: curtain }]
  curtain:
    scene: stage
    when: { type: counter, note: preparations, count: 1, not: true }
    then:
      - { type: step, note: preparations, by: -3 }
      - { type: tell, text: "The clappers crack and the curtain runs back. Enter five bandits, and the light slides along their swords as it never does on painted wood." }
      - { type: door, door: walk-curtain }
      - { type: door, door: east-wing }
      - { type: start-fight }
  ranjo-walks-on:
    scene: stage
    when: { type: fired, trigger: curtain }
    if: [{ type: counter, note: reasons, not: true }]
    then:
      - { type: door, door: hut-door }
      - { type: change, who: ranjo, sheet: { at: [13, 2], side: party } }
      - { type: tell, text: "Ranjo walks out with his arms wide. Stop the tumblers, stand in for him in a disguise, or get beside him and sit him down." }
  a-knife-for-ranjo:
    name: A knife for Ranjo
    scene: stage
    when: { type: round }
    if:
      - { type: round, round: 2 }
      - { type: fired, trigger: ranjo-walks-on }
      - { type: fired, trigger: sit-him-down, not: true }
      - { type: beaten, who: [red-tumbler, blue-tumbler], not: true }
      - { type: condition, condition: disguised, not: true }
    then:
      - { type: tell, text: A tumbler's knife finds Ranjo. He does not step aside. }
      - { type: harm, who: ranjo, amount: 1d6 }
    repeats: true
  sit-him-down:
    scene: stage
    when: { type: chooses, label: Sit Ranjo down, place: [13, 2] }
    if: [{ type: fired, trigger: ranjo-walks-on }]
    then: [{ type: tell, text: 'You hook his ankle and sit him behind the scenery. "That is not the blocking," he hisses, but he stays.' }]
  koumes-sandbag:
    name: Koume's sandbag
    scene: stage
    when: { type: round, round: 2 }
    if: [{ type: revealed, note: rigging }, { type: beaten, who: ox, not: true }]
    then:
      - { type: tell, text: "High in the flies, somebody lets go of a rope. The Ox looks up." }
      - { type: harm, who: ox, amount: 2d6 }
  the-understudy:
    scene: stage
    when: { type: round, round: 2 }
    if: [{ type: fired, trigger: overheard }]
    then:
      - { type: tell, text: "Zenbei, who was warned, lifts one finger. A man with no eyebrows comes up the walk." }
      - { type: reinforce, enemy: powder-maker, at: [7, 13] }
  swift-stops-acting:
    scene: stage
    when: { type: hurt, who: swift }
    if: [{ type: beaten, who: swift, not: true }]
    then:
      - { type: tell, text: 'Madam Swift pulls off her bandit''s wig. "I was asked to make it last," she says. "I am no longer asked."' }
      - { type: change, who: swift, sheet: { cp: 12 }, learn: { jutsu: [bellows] } }
  zenbeis-bond:
    name: Zenbei's bond
    scene: stage
    when: { type: chooses, label: Lift the bond from Zenbei's sleeve, place: [22, 12] }
    then: [{ type: talk, talk: bond }]
  swift-is-beaten:
    scene: stage
    hint: Beat Madam Swift, or get up to the boxes and rob Zenbei of the means to pay her.
    when: { type: beaten, who: swift }
    if: [{ type: fight }]
    then: [{ type: fire, trigger: death-scene }]
  call-them-out:
    scene: stage
    hint: The play cannot end while Madam Swift is on her feet.
    when: { type: chooses, label: Call out the bandits }
    if: [{ type: fired, trigger: curtain }, { type: fight, not: true }, { type: fired, trigger: death-scene, not: true }]
    then: [{ type: reveal, who: [swift] }, { type: reveal, who: party }, { type: start-fight }]
    repeats: true
  ranjo-falls:
    scene: stage
    when: { type: falls, who: ranjo }
    then:
      - { type: settle, note: save-ranjo, outcome: failed }
      - { type: lose, text: "Ranjo falls, and for once it is badly acted. Koume drops him through the stage trap, still breathing. The play is not finished, and by morning the Plum Theatre is Zenbei's." }
  death-scene:
    scene: stage
    when: { type: beaten, who: swift }
    then:
      - { type: end-fight }
      - { type: change, who: foes, sheet: { bystander: true } }
      - { type: change, who: ranjo, sheet: { side: company } }
      - { type: talk, talk: last-speech }
  the-bow:
    scene: stage
    when: { type: talked, talk: last-speech }
    then:
      - { type: reveal, note: save-ranjo }
      - { type: settle, note: save-ranjo }
      - { type: settle, note: finish-play }
      - { type: reveal, note: small-print }
      - { type: reveal, note: review }
      - { type: reward, note: takings }
      - { type: win, text: "Ranjo has died upon the stage before a paying house, as the contract requires. Then he gets up and bows. The debt is void, and Zenbei cannot tell a soul why he is weeping." }
  routed:
    when: { type: beaten }
    then:
      - { type: settle, note: finish-play, outcome: failed }
      - { type: lose, text: "You are carried off to warm applause. The play is never finished, and by morning the Plum Theatre is Zenbei's." }

talks:
  knives:
    speaker: knife-seller
    offered: true
    steps:
      stall:
        says: Kitchen knives on top, and the other kind underneath. You are my second lot of theatre people today.
        choices:
          - { text: Who were the first?, goto: acrobats }
          - { text: What should we buy?, goto: advice }
      acrobats:
        says: Five acrobats. They took my best steel, and when I offered to blunt it for the stage they laughed.
        then: [{ type: reveal, note: playbill }]
        choices:
          - text: The Five Swallows. Where have we heard that name?
            check: { skill: lore, dc: 14 }
            goto: swallows
            failure: { says: Every troupe is five of some bird., goto: stall }
      swallows:
        says: You have it. Three towns they have played, and each one buried somebody that week. Take this, and do not say where you got it.
        then: [{ type: give, item: explosive-tag }]
      advice:
        says: More kunai than you think. Then wire or a tag, because a trap fights while you are busy. It is all under Shop.
  eels:
    speaker: eel-seller
    offered: true
    steps:
      grill:
        says: Four hundred tokens for a box, and not one of them has bought an eel. What sort of people go to a play and do not eat?
        choices:
          - text: We could take one in, and let them smell it.
            then: [{ type: fire, trigger: has-an-eel }]
            says: Take the big one. And keep it from the dog in the yard, who would sell his mother for it.
  palanquins:
    steps:
      blinds:
        says: Two voices murmur behind the lacquered blinds.
        choices:
          - text: Stop to tie a sandal.
            check: { skill: listen, dc: 12 }
            goto: heard
            failure: { says: 'You catch only "...worth every token," before a bearer moves you on.' }
      heard:
        says: '"Is he really so good at dying?" "My dear, I am told that tonight he will only do it once."'
  doormen:
    speaker: tall-doorman
    steps:
      door:
        says: Full house. No seats, no standing, no friends of the manager.
        choices:
          - text: Walk past, in disguise, as if you owned a box.
            if: [{ type: condition, condition: disguised }]
            says: Beg pardon. Mind the step.
            then: [{ type: fire, trigger: let-in }]
          - text: Eel for Mr Zenbei. It is getting cold.
            if: [{ type: fired, trigger: has-an-eel }]
            check: { skill: hide, dc: 9 }
            says: Round to the left, and do not drip.
            then: [{ type: fire, trigger: let-in }]
            failure: { says: Eel sellers do not clink when they walk., goto: door }
          - text: Fire wardens. Recite the ordinance on lanterns.
            check: { skill: lore, dc: 14 }
            says: All right, all right. There is no need for the subsections.
            then: [{ type: fire, trigger: let-in }]
            failure: { says: That is the one about fish markets., goto: door }
          - text: Shake his hand, with something in yours.
            price: { item: tokens, count: 15 }
            says: Why, here are four seats that I had overlooked.
            then: [{ type: fire, trigger: let-in }]
          - { text: Leave it. There are other doors. }
          - text: Go through them.
            then: [{ type: start-fight, who: [tall-doorman, wide-doorman] }]
            again: true
  alley:
    speaker: alley-doorman
    steps:
      seen:
        says: Oi. Players only.
        choices:
          - text: Back away, looking lost.
            says: And stay lost.
            then:
              - { type: tell, text: "He goes in by the stage door, and you hear the bolt. That leaves the front, or the yard." }
              - { type: remove, who: alley-doorman }
              - { type: door, door: stage-door, state: locked }
          - { text: Rush him., then: [{ type: start-fight, who: [alley-doorman] }] }
  dog:
    steps:
      hackles:
        says: The dog has seen you. It draws a long breath, to bark with.
        choices:
          - text: Throw it the eel.
            if: [{ type: fired, trigger: has-an-eel }]
            says: It takes the eel behind the bamboo, and retires from public life.
            then: [{ type: remove, who: dog }]
          - text: It is favouring one paw. Have a look.
            check: { skill: heal, dc: 12 }
            says: A tack, from the scenery. The dog licks your wrist and goes off to lie down.
            then: [{ type: remove, who: dog }]
            failure: { says: It was the other paw., then: [{ type: start-fight, who: [dog] }] }
          - { text: Silence it., then: [{ type: start-fight, who: [dog] }] }
  ghost:
    steps:
      voice:
        says: '"Tell Zenbei that there will be no last act." The voice comes from the drum, then from the wall, then from over your heads.'
        choices:
          - text: Hold still, and listen for her breath.
            check: { skill: listen, dc: 13 }
            then: [{ type: reveal, who: ghost }]
            failure: &missed
              says: A painted moon swings down out of the dark, and catches you behind the ear.
              then: [{ type: harm, amount: 1d4 }]
              goto: last-chance
          - text: Every rope here runs to one hand. Follow them.
            check: { skill: set-trap, dc: 14 }
            then: [{ type: reveal, who: ghost }]
            failure: *missed
          - { text: Draw steel and hunt her out., then: [{ type: start-fight }] }
      last-chance:
        says: '"That one was hung to miss. The next is not." Somewhere, a panel begins to slide.'
        choices:
          - text: Look for the white of her face.
            check: { skill: spot, dc: 12 }
            then: [{ type: reveal, who: ghost }]
            failure: { says: You seize it in both hands. It is a mask on a stick. }
          - { text: Draw steel and hunt her out., then: [{ type: start-fight }] }
  koume:
    speaker: ghost
    steps:
      found:
        says: Go on, then. I am Koume, I rig the scenery, and I have not slept for nine days. What is Zenbei paying you?
        choices:
          - { text: Nothing. Why do you want the play stopped?, goto: why }
      why:
        says: Because the swords are real tonight, and my father has agreed to it. Read that. He signed it for our sakes, the old fool.
        then: [{ type: reveal, note: contract }]
        choices:
          - text: He will finish the play, and he will live. Help us.
            says: Then take these, and I will be in the flies. And tell him that I would rather be poor. Use those words.
            then: [{ type: reward, note: rigging }]
          - text: We were hired to catch a ghost. Come and see the manager.
            then:
              - { type: tell, text: The manager pays you and locks her in the wig cupboard. She does not take her eyes off you. }
              - { type: give, who: party, item: tokens, count: 10 }
              - { type: remove, who: ghost }
  creak:
    steps:
      passage:
        says: Before you can answer him, a board creaks in the passage.
        choices:
          - text: Keep talking, and work out where he is standing.
            check: { skill: listen, dc: 11 }
            says: You put an arm through the paper wall, and bring it back with Zenbei's spy on the end. He fits in the costume hamper.
            failure: { then: [{ type: fire, trigger: overheard }] }
          - text: Slip out by the window and come up behind him.
            check: { skill: move-silently, dc: 13 }
            says: Zenbei's spy has his ear to the door, which leaves the rest of him unguarded. He fits in the costume hamper.
            failure: { then: [{ type: fire, trigger: overheard }] }
  ranjo:
    speaker: ranjo-at-the-mirror
    steps:
      mirror:
        says: So you have read it. Thirty people eat next year, and I get the best notices of my life. Give me two good reasons why not.
        choices:
          - text: Koume says that she would rather be poor.
            if: [{ type: revealed, note: rigging }]
            says: She was the ghost? She glued my sword? ...It was very neatly done.
            then: [{ type: step, note: reasons }]
            goto: mirror
          - text: That mirror is thick with dust. Let me see your eyes.
            check: { skill: heal, dc: 12 }
            says: Only cataract? And a surgeon could... I had thought that I should have to be led about.
            then: [{ type: step, note: reasons }]
            goto: mirror
            failure: { says: "Yes, I am going blind. You have the same face as the last three doctors, I expect.", goto: mirror }
          - text: Read the contract again, slowly.
            check: { skill: lore, dc: 12 }
            says: It says died? Only died? But I do that every night.
            then: [{ type: reveal, note: small-print }, { type: step, note: reasons }]
            goto: mirror
            failure: { says: Zenbei keeps a very good lawyer., goto: mirror }
          - text: You could play the scene tied to the hut.
            price: { item: ninja-wire }
            says: That is not a reason, it is a length of wire. But I see the force of it.
            then: [{ type: step, note: reasons }]
            goto: mirror
          - text: Then we shall have to save you against your will.
            says: You may try. Do not block my light.
  ranjo-agrees:
    speaker: ranjo-at-the-mirror
    steps:
      very-well:
        says: Very well. I shall stay in the hut until you have finished, and then die as usual. They come up the walk and by the east wing, and I do not trust that flute.
  bond:
    steps:
      sleeve:
        says: Zenbei is leaning over the rail with his mouth open. The bond that is to pay the Swallows sticks out of his sleeve.
        choices:
          - text: Be an usher, bringing tea.
            check: { skill: hide, dc: 17 }
            says: You hold the bond up where Madam Swift can see it, and feed it to a lantern. She shrugs, and dies very nicely on the nearest sword.
            then: [{ type: fire, trigger: death-scene }]
            failure:
              says: '"Thief!" He sits on it, and his doorman comes up the steps.'
              then: [{ type: reinforce, enemy: doorman, name: Zenbei's doorman, at: [20, 13] }, { type: fire, trigger: curtain }]
  last-speech:
    speaker: ranjo
    steps:
      cue:
        says: Is that all of them? Then somebody kill me, quickly, before the house gets restless. Use the wooden one.
        choices:
          - { text: "Die, woodcutter!", says: "Ah! The pines... the pines of home... (It takes eleven minutes.)" }
          - { text: "Forgive me, old man.", says: "Weep not, bandit. I had a daughter once... (It takes a quarter of an hour.)" }
  lost-her:
    steps:
      told:
        says: "A panel bangs in the east wall, and feet run away overhead. You have lost her, and half the second act."
  the-nest:
    steps:
      told:
        says: "A bed of old curtains, a pot of white paint, and a paper that has been read until it is soft. The pillow is sewn with a name: Koume, Ranjo's daughter."
