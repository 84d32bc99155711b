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

    THE CLOCK. The party will have three Preparations before the last act, each one a trap, a Hide or a Disguise for every character. They lose one for a brawl in the street, and one if Koume gets away. Step the counter "Preparations" down when they do.

    RUNNING IT. For a check, press Call for a roll, pick the skill and type the DC. This game has no roll for talking, so people give way when they are offered what they want. Anyone at 0 HP is out cold, not dead.

scenes:
  street:
    name: Lantern Street
    description: |-
      Dusk, and a smell of grilled eel. The Plum Theatre has not been painted in ten years, yet two lacquered palanquins are waiting outside it. Two large men stand at the front door and a third watches the alley. By the canal, a woman is selling kitchen knives from a stall with a very deep counter.
    notes: |-
      SHOP FIRST. Everyone has 25 starting tokens, which buy standard tools under Shop. Give the reward "The manager's advance": its 10 earned tokens buy the custom tools too. Say that blades run out fast, and that traps will be useful.

      ASKING AROUND. The knife seller talks to customers: five acrobats bought her best steel today, and asked her not to blunt it. Spot, DC 10, at the notice board reveals "The playbill". Listen, DC 12, by the palanquins: "I am told he only does it once." Lore, DC 14: the Five Swallows have played three towns, and each buried somebody that week.

      THREE WAYS IN. Each ends at a stair to the cellar. The table picks the watchers: everyone with no wall in between.
      The front door: Disguise, as patrons or eel sellers. One good disguise can bring a servant.
      The stage door: Hide at the mouth of the alley. A smoke bomb adds 5. Or draw the doorman off with a noise or a voice.
      The scenery yard: Move Silently against the dog's Listen (Opposed roll), or bring it an eel. The cell inside the gate has Koume's firecrackers on it, which spring by themselves.
      Whoever gets in can open the stage door for the rest.

      CAUGHT? The first time, they are only turned away from that door. The second time, Start combat. The doormen give up at half HP, and the party loses a Preparation. If the party is beaten, it is thrown into the cellar with half its HP back.
    map:
      width: 26
      height: 17
      ground: earth
      entrance: [8, 10]
      rooms:
        - { rect: [0, 1, 6, 6], look: sand }
        - { rect: [6, 3, 11, 4], look: wood }
        - { rect: [17, 0, 3, 7], look: wood }
        - { rect: [6, 0, 11, 3], look: roof }
        - { rect: [23, 0, 3, 7], look: roof }
      doors:
        - { id: front-door, from: [10, 7], to: [13, 7] }
        - { id: stage-door, from: [20, 3], to: [20, 4] }
        - { id: yard-gate, from: [3, 7], to: [4, 7] }
        - { id: lobby-door, from: [17, 4], to: [17, 5] }
      features:
        - { kind: floor, rect: [0, 0, 6, 1], look: roof }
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
      alley-doorman: { from: doorman, name: Alley doorman, at: [21, 4] }
      dog: { from: yard-dog, at: [2, 2] }
      yard-rigger:
        {
          from: rigger,
          name: Figure in the yard,
          at: [4, 1],
          gmOnly: true,
          notes: "Koume. She is gone down the stair before anyone sees her.",
        }
    traps:
      - { owner: yard-rigger, name: Firecrackers, at: [3, 6], data: { tool: firecrackers } }

  cellar:
    name: Under the stage
    description: |-
      The first act is going on a foot above your heads, and dust comes down with every step. Painted mountains lean against the walls. Somewhere ahead a great wooden drum is creaking round. A white face looks out between two waves, says "Go home," and is not there any more.
    notes: |-
      Let the players move themselves: a trap springs when one of them walks into it, and not when you drag a token. There are four, and you can see their markers. Search finds the traps in sight, and the party then walks round them. One in a doorway takes Set Trap, DC 12, to step over (drag them past). Outside a fight, Pass a round wears off wire and caltrops.

      THE GHOST is hidden in the drum room. Search finds her on a Spot of 14 or a Listen of 13. Heal or Lore, DC 12, after any trap: it was hung to miss the head.

      KOUME is seventeen and has not slept for days. She wants the play stopped, and takes the party for Zenbei's men. If they attack, Start combat: she throws wire, hides with smoke and makes for the secret door in the east wall. She gives up at 8 HP, or as soon as anyone asks her why. Then reveal "The contract" and the objective "Keep Ranjo alive". If they promise to help, give "Koume's rigging".

      IF SHE GETS AWAY up the far stair, they lose a Preparation. Spot, DC 10, finds the secret door, and the contract is on her bed.

      THE CHOICE. They can hand her to the manager, take their pay and watch the last act from the wings. Let them, and see what they do when the first real blade comes out.
    fog: true
    map:
      width: 24
      height: 15
      ground: stone
      entrance: [2, 11]
      rooms:
        - { rect: [0, 8, 7, 7], look: stone }
        - { rect: [0, 0, 7, 8], look: wood }
        - { rect: [7, 0, 11, 11], look: earth }
        - { rect: [7, 11, 17, 4], look: stone }
        - { rect: [18, 0, 6, 5], look: tatami }
        - { rect: [18, 5, 6, 6], look: wood }
      doors:
        - { id: scenery-door, from: [3, 8], to: [4, 8], open: true }
        - { id: drum-west, from: [7, 3], to: [7, 4] }
        - { id: drain-door, from: [7, 12], to: [7, 13], open: true }
        - { id: drum-south, from: [12, 11], to: [13, 11] }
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
      ghost: { from: rigger, name: The ghost, at: [16, 3], hidden: true, foundOn: { spot: 14, listen: 13 } }
    traps:
      - { owner: ghost, name: Ninja wire, at: [3, 7], data: { tool: ninja-wire } }
      - { owner: ghost, name: Caltrops, at: [7, 12], data: { tool: caltrops } }
      - { owner: ghost, name: Sandbag, at: [7, 3], data: { tool: sandbag } }
      - { owner: ghost, name: Firecrackers, at: [12, 10], data: { tool: firecrackers } }

  dressing-room:
    name: The dressing room
    description: |-
      The interval. Ranjo sits before a mirror, painting a red line along each eyelid without a tremor. His sandals are side by side at the door, and his brushes have been labelled with the names of the people who are to have them. "If you have come about the ghost," he says, a little to the left of you, "I forgive it."
    notes: |-
      RANJO wants the company's thirty people fed next year, and he would rather be killed than be led about. He denies everything until he is shown the contract or told who the ghost is.

      WHAT THEY CAN LEARN. Spot, DC 10: the mirror is thick with dust. Heal, DC 12: he is nearly blind, and it is cataract, which a good surgeon can treat. Lore, DC 12, on the contract: reveal "The small print". Mention a creak outside the door: Search finds Zenbei's eavesdropper, and any hit stops him. If he gets away, Madam Swift has +5 to see through a disguise.

      HE AGREES TO LIVE if they give him two of these: his daughter's own words, hope for his eyes, or a way to beat the debt. Then he will lend his costume, or lie down at the first blow and stay there. If not, he goes on and walks toward the blades. Ninja wire is also an argument.

      OTHER PLANS. Stopping the play saves him and loses the theatre, and the Swallows come to collect him on the empty stage: run the same fight. Robbing Zenbei of the bond takes a Hide against his Spot in his box, during the last act.

      Give "Tea and rice balls" before you go on. The knife seller will come to the window, if anyone has tokens left.
    cast:
      ranjo-at-the-mirror:
        { name: Ranjo, face: man performer old slim topknot white-hair no-beard no-band smirk plum ochre-trim pale-skin calm-eyes robe, side: company, hp: 16, tools: {}, stats: { cha: 5 }, skills: { spot: -5, listen: 6 } }
      eavesdropper: { from: cutpurse, name: Eavesdropper, hidden: true, foundOn: { spot: 14, listen: 11 } }

  stage:
    name: The last act
    description: |-
      The curtain is down and the stage is yours for as long as the drummer can keep going. Beyond it, six hundred people are eating. A raised walk runs through them to the little room where the bandits wait. In the boxes, nobody is eating at all.
    notes: |-
      PREPARATIONS. Go round the table once for each that is left on the counter, stepping it down: everyone may set a trap on a cell, Hide, or Disguise as Ranjo, who waits in the hut. The killers come up the walk and through the east wing. Do not say so unless somebody asks Koume or Ranjo.

      CURTAIN. Open the doors of the walk and the east wing, and start combat. On her first turn Madam Swift gets one look at a false Ranjo: Look closely, her Spot against Hide. Move the killers on their own turns, by the shortest way, so that they meet the traps. They attack whoever they take for Ranjo until that one fights back. The real Ranjo is attacked by one tumbler only, since the boxes have paid for a long scene. The flautist is hidden among the musicians.

      THE AUDIENCE thinks that all this is the best staging it has ever seen, and always ducks in time. Give a cheer for every trap. Once each, a player who speaks a line in character may roll a missed attack again (Undo).

      IT ENDS when Madam Swift is down, or when Zenbei has lost the bond and cannot pay her. If Ranjo then dies in the ordinary way, with a speech, the play is finished and the small print burns the debt. Reveal "The morning's review".

      IF THEY LOSE, or Ranjo falls, Koume drops him through the stage trap. Heal, DC 12, keeps him alive. Zenbei gets the theatre, the company takes to the road, and the Swallows still have a contract to finish. That is your next mission.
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
        - { rect: [21, 11, 3, 3], look: tatami }
      doors:
        - { id: hut-door, from: [14, 2], to: [15, 2] }
        - { id: box-screen, from: [21, 12], to: [21, 13] }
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
        - { kind: floor, rect: [20, 7, 4, 8], look: wood }
        - { kind: floor, rect: [21, 8, 3, 2], look: tatami }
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
      swift: { from: contract-killer, name: Madam Swift, face: woman grown slim bun black-hair flower sharp-eyes red-lips mole robe plum, at: [7, 17] }
      ox: { from: strongman, name: The Ox, at: [7, 15] }
      red-tumbler: { from: tumbler, name: Red tumbler, face: performer young vest vermilion, at: [6, 16] }
      blue-tumbler: { from: tumbler, name: Blue tumbler, face: performer young vest indigo, at: [21, 3] }
      flautist: { from: needle-flautist, name: Flautist, at: [2, 4], hidden: true, foundOn: { spot: 14, listen: 13 } }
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
    text: Each is a trap, a Hide or a Disguise for everyone before the last act.
    notes: Step it down for a brawl in the street, if Koume gets away, and as each is used.
    count: 3
    limit: 3
    revealed: true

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
    notes: Also heal everyone by 5.
    prize: { take: { tools: [pickled-plum, pickled-plum] } }
  takings:
    title: A share of the takings
    scene: stage
    text: Thirty tokens, a level, and free seats for life.
    prize: { add: { tokens: 30, level: 1 } }
