# The parts of generated missions that suit every game. Each game adds its own in GAME/mission-parts.yaml.
# docs/generator.md says where each sentence goes. Any client may meet any job, so neither is called he or she by another.
missionParts:
  # Steal
  job-seal:
    part: job
    kind: steal
    name: The Honest Seal
    places: [compound, tower, pass]
    subject: the dead magistrate's seal
    reason: The magistrate died in spring and has been issuing orders ever since. His seal is with {opponent} at {place}, and the latest order hands over every well in the district.
    plea: He was never this busy alive. Bring me the seal before he thinks of anything else.
    midway: On a desk lie forty blank sheets, already stamped. Somebody has been planning a long career for the deceased.
    done: It is a thumb of green stone, still wet with red paste. It seems very small for what it has done.
    ending: The seal goes into the grave, where it should have gone in spring. The magistrate's last order, which {client} drafts, is for a holiday.
  job-bell:
    part: job
    kind: steal
    name: The Tongue of the Bell
    places: [shrine, compound, harbour]
    subject: the flood bell's clapper
    reason: Three villages run for high ground when the flood bell rings. {opponent} has carried its clapper off to {place}, and offers to rent it back by the stroke. The rains are due at the new moon.
    plea: We have tried hitting the bell with other things. It sounds like somebody hitting a bell with other things.
    deed: Wrap the clapper in a quilt
    midway: Thunder mutters in the hills. The rains have not been told about the new moon.
    done: It weighs as much as a calf, and wants very badly to bump into something.
    ending: The river comes over the bank two nights later, and finds nobody at home. Three villages sit on a hill, wet through, complaining about the noise.
  job-debts:
    part: job
    kind: steal
    name: Carried Forward
    places: [harbour, village, tower]
    subject: the book of debts
    reason: Half the valley borrowed seed in the bad year and has paid for it four times over. The only record is a book that {opponent} keeps at {place}, in which the figures grow overnight like mushrooms.
    plea: I borrowed one sack. I now owe eleven, and a goat. I have never so much as met a goat.
    midway: You find a scraper, a pot of fresh ink and a pair of very good spectacles. So that is how the mushrooms grow.
    done: You look yourselves up, out of habit. You are all in it.
    ending: The book is read aloud in the market, and then used to light the bathhouse. Everybody agrees that the water has never been so warm.
  job-mother:
    part: job
    kind: steal
    name: The Mother of All Pickles
    places: [village, harbour, shrine]
    subject: the ancestral pickle crock
    reason: One crock of rice bran has been stirred daily for two hundred years, and a whole town lives by what comes out of it. {opponent} seized it over a tax and has it at {place}. Nobody there is stirring it.
    plea: It has three days. You may laugh, but four hundred people eat because of that smell.
    deed: Stir the crock, and lift it
    midway: You need no map from here. You could find it with your eyes shut, and they are starting to.
    done: It sighs as the lid comes off. It is alive. Your sleeves will say so until winter.
    ending: The crock is carried home under a canopy. You are promised pickles for life, and no amount of protest will get you out of it.

  # Rescue
  job-abacus:
    part: job
    kind: rescue
    name: A Small Discrepancy
    places: [tower, harbour, pass]
    subject: Junior Auditor Chiyo
    face: woman scholar young spectacles
    reason: An auditor was sent to glance at the accounts of {opponent}, and made the mistake of reading them. She is locked up at {place} until she agrees that seven and five are nine.
    plea: Anybody else would have agreed by now. She has asked for more paper.
    midway: Somebody has covered the wall in sums, with a chopstick. The total is underlined twice.
    done: “You are two days late,” says Chiyo, “but I had allowed for three.”
    ending: Chiyo's report runs to ninety pages and ruins eleven people. You appear in it once, under Sundries.
  job-groom:
    part: job
    kind: rescue
    name: Cold Feet
    places: [compound, shrine, village, tower]
    subject: Heisuke the bridegroom
    face: man villager young worried-brows
    reason: Heisuke has inherited the only ford for twenty miles. At noon tomorrow he is to marry a cousin of {opponent}, and he is being kept at {place} so that the happiness does not overwhelm him.
    plea: The bride is against it too. She sent me the money for this, and a note that says “Hurry”.
    deed: Cut him out of his wedding clothes
    midway: On a tray lie the wedding speeches, and under them, ready dated, a very moving funeral address.
    done: Heisuke weeps with relief, quietly, as he has been practising.
    ending: The guests eat the feast anyway. A year later Heisuke marries the same cousin, of their own accord, and {opponent} is not invited.
  job-poet:
    part: job
    kind: rescue
    name: Seventeen Syllables
    places: [pass, village, tower]
    subject: Old Bokusui
    face: man scholar old goatee
    reason: A poet wrote three lines about a toad, and {opponent} saw the likeness. The poet is held at {place}, and loses a finger for each day that he fails to write something nicer.
    plea: He has tried, poor man. The apology was worse. Children are skipping to it.
    midway: One of the guards is humming. It is the one about the toad.
    done: Bokusui holds up ten fingers. “The man with the knife is an admirer,” he says, “but he goes on leave tomorrow.”
    ending: Bokusui thanks you with a poem. It is about some ducks, and you all see the likeness.
  job-pilot:
    part: job
    kind: rescue
    name: The Girl Who Knows the Sands
    places: [harbour, village, shrine]
    subject: Little Nami
    face: villager child freckles twin-buns
    reason: Only one person living knows the way across the tidal sands, and she is nine. {opponent} wants to take something heavy over them, and is keeping her at {place} until she draws a map.
    plea: She has drawn four so far, and they have lost four carts. Sooner or later somebody will lose patience as well.
    midway: By a door stand six pairs of boots, muddy to the very top.
    done: Nami looks you over. “I was going to do the quicksand one next,” she says, a little wistfully.
    ending: Nami is home for the evening tide. For years afterwards, at low water, people walk out to look at the carts.

  # Sabotage
  job-cannon:
    part: job
    kind: sabotage
    name: The Last Argument
    places: [pass, harbour, tower]
    subject: the foreign cannon
    reason: "{opponent} has bought a cannon, and has begun to win every dispute in the province without firing it. It is at {place}. On market day it is to be demonstrated, on the market."
    plea: I do not want it stolen, because then somebody else would have it. I want it to be embarrassing.
    deed: Pack the barrel with rice cake
    midway: You find a tub of festival rice cake. By morning it will have set harder than the bronze.
    done: It takes the whole tub. You smooth the end over, and somebody adds a leaf.
    ending: Before six hundred people, the cannon clears its throat and unrolls like a lily. Nobody is hurt. Nobody is ever afraid of {opponent} again.
  job-press:
    part: job
    kind: sabotage
    name: Bad Money
    places: [village, harbour, compound, tower]
    subject: the counterfeit press
    reason: The district is filling up with rice notes that no granary will honour, and it is always the poorest who are left holding them. {opponent} prints them at {place}, and the winter's batch is run off tomorrow.
    plea: They are better made than the real ones. That is how we tell.
    deed: Recut the printing block
    midway: You find an engraver's knife, and a mirror for checking the lettering. It gives you an idea.
    done: Four small cuts. Where it said “Payable on demand”, it now says where to find the printer.
    ending: Nine thousand notes go out before anybody reads one. The queue at {place} is visible from the next province.
  job-god:
    part: job
    kind: sabotage
    name: The God in the Machine
    places: [shrine, village]
    subject: the oracle's bellows
    reason: The statue at {place} has begun to speak, and what it mostly says is that widows should give their fields to {opponent}. A bamboo pipe runs from its back to a storeroom. It speaks next at the festival.
    plea: I do not know much about gods, but this one has a cold.
    deed: Fit the duck call to the pipe
    midway: Among the lost property is a hunter's duck call. It is just the width of a bamboo pipe.
    done: It goes in as if it had been made for it. You resist trying it, which is the hardest thing you do all night.
    ending: Asked who should have the river meadow, the god answers at some length. The widows keep their fields, and the ducks are treated with new respect.
  job-sluice:
    part: job
    kind: sabotage
    name: Upstream
    places: [pass, compound, village]
    subject: the sluice winch
    reason: "{opponent} has shut off the river, and sells it by the bucket. The gate is worked by a chain from {place}. Below it the rice has about four days to live."
    plea: We asked what right anybody had to a river. We were shown a receipt.
    deed: File through the pawl
    midway: You find a good file, and a pot of grease to keep it quiet.
    done: You leave a sliver of iron as thick as a fingernail, with a whole river leaning on it.
    ending: The water reaches the lowest field at supper time, with a toll booth floating on it. The frogs keep everybody awake, and nobody minds.

  # Escort
  job-witness:
    part: job
    kind: escort
    name: The Only Witness
    places: [pass, village, harbour]
    subject: Granny Tome
    face: woman villager old kerchief
    reason: One person saw who burned the granary, because she sees everything. The court sits tomorrow. The only road there runs through {place}, where {opponent} has posted people with her description.
    plea: She is eighty-four and can be quiet if she sees the point. You will have to keep explaining the point.
    midway: Granny Tome knows the nearest guard's mother, and has to be held back from telling him to stand up straight.
    done: She crosses the open ground at a surprising speed, and is cross that you were surprised.
    ending: She testifies for six hours. The granary takes ten minutes, and the rest concerns the judge's family.
  job-doctor:
    part: job
    kind: escort
    name: House Call
    places: [pass, village]
    subject: Doctor Ranpo
    face: man scholar round spectacles
    reason: There is fever in the hill villages, and {opponent} is doing very well out of a tonic made from pond. A real doctor is willing to go up. The road through {place} has been closed to doctors, on grounds of health.
    plea: He has ninety glass bottles about him, and he clinks. I am told that you like a challenge.
    midway: The doctor packs moss between his bottles, and whispers that one of you should have that mole looked at.
    done: He gets across with eighty-nine. The grass where the other fell will be very healthy.
    ending: The fever breaks in a week. The cure turns out to be mostly a matter of not drinking the tonic.
  job-heir:
    part: job
    kind: escort
    name: His Lordship Is Six
    places: [harbour, pass, village]
    subject: Lord Takechiyo
    face: noble child topknot
    reason: If the heir is not in his own hall by noon tomorrow, the estate goes to his guardian, {opponent}. The boy has been smuggled as far as {place} in a laundry basket, and refuses to get back in.
    plea: He thinks it is a game of hide and seek. Please let him go on thinking so, and please win.
    midway: His lordship asks, in a whisper that could strip bark, whether you are nearly there.
    done: He crosses on tiptoe with his eyes shut, so that nobody can see him.
    ending: He takes his seat with a minute to spare. His first decree makes you all generals, and his second concerns bedtime.
  job-peace:
    part: job
    kind: escort
    name: An Outbreak of Peace
    places: [pass, harbour]
    subject: Envoy Sadako
    face: woman noble grown stern-brows
    reason: Two clans have been at war for thirty years, and both would like to stop. {opponent} sells arrows to each. The envoy has the treaty by heart, and must pass {place} before the truce runs out.
    plea: Nothing is written down, so it has to be her that arrives. With her head, ideally in the usual place.
    midway: The envoy is running through clause nineteen under her breath. It is about who apologises first.
    done: She does not run. She walks as if the place had been built for her to cross, and somehow it works.
    ending: Both clans apologise at once, on a count of three. By autumn arrows are so cheap that people grow beans up them.

  # Defend
  job-seed:
    part: job
    kind: defend
    name: Next Year
    places: [village, compound]
    subject: Headwoman Iku
    face: woman villager old stern-brows
    reason: All the seed rice of five hamlets is stored at {place}. {opponent} means to burn it tonight, and buy the land cheap in spring. The headwoman has sat down in front of it and will not be moved.
    plea: We asked for seven samurai. I am sure that you will be just as good.
    midway: In the lull the headwoman hands round rice balls. They are millet. The rice is for planting.
    done: The last of them goes over the fence, leaving a torch that never got lit.
    ending: In early summer a parcel reaches you, with no letter. It holds one green seedling, in a wet rag.
  job-vigil:
    part: job
    kind: defend
    name: The Thousandth Night
    places: [shrine]
    subject: Sister Myoren
    face: woman monk old
    reason: By an old charter, {place} belongs to whoever prays there for a thousand nights running. A nun has done nine hundred and ninety-nine. {opponent}, who has already sold the timber, is sending people to interrupt.
    plea: She must not stop chanting. She says that she will not notice you, and that you are not to take it personally.
    midway: The chant has not missed a beat. You notice that she has worked in a line about the one behind the lantern.
    done: A bird tries a note. Sister Myoren finishes, stretches, and asks whether anything happened.
    ending: The cedars will stand another five hundred years. Sister Myoren takes one night off, dislikes it, and starts again.
  job-light:
    part: job
    kind: defend
    name: Keep the Light
    places: [harbour]
    subject: Lamplighter Gen
    face: man villager old rope-band
    reason: The fishing fleet comes home tonight, by the lamp at {place}. {opponent} has bought the salvage rights to the reef, and would like the lamp to go out for about an hour.
    plea: There are forty boats, and everybody I have ever quarrelled with is on one. I want them all back.
    midway: Far out on the water there is a speck of light, and then a dozen. Gen trims the wick without looking round.
    done: The first keel grates on the shingle. Somebody aboard shouts to ask what all the noise was.
    ending: Forty boats come in, and the reef gets nothing. You are given a tuna, and have to work out how to carry it.
  job-deserter:
    part: job
    kind: defend
    name: Notice to Quit
    places: [pass, compound, village]
    subject: Kanbei the cook
    face: man villager round headband
    reason: For twelve years Kanbei cooked for {opponent}, and heard everything that was said at dinner. Now the cook has given notice. The inspector can be at {place} by morning, and Kanbei's old colleagues by tonight.
    plea: He knows where every body is buried. He did the catering.
    midway: Kanbei names each of the fallen, and what they would not eat.
    done: The last of them stops at the edge of the light, and asks Kanbei for the dumpling recipe before running.
    ending: The inspector fills three notebooks and has second helpings. Kanbei opens a stall, where you never pay and never get a seat.

  # Hunt
  job-dyke:
    part: job
    kind: hunt
    name: Gone with the Dyke Money
    places: [harbour, village, compound]
    subject: the bedding
    reason: The valley saved for nine years to mend its dyke, and chose {opponent} to look after the money. That was three days ago. A stranger of the same description has since taken rooms at {place}, with a great many bodyguards.
    plea: We had a vote. I keep coming back to that. People cheered.
    deed: Turn over the bedding
    midway: A trail of very small coins. One of the sacks has a hole in it.
    done: Under the pillow are a false beard, a timetable of porters, and a list headed “Things to buy”.
    ending: All but eleven coins are recovered. The dyke is mended by autumn, and the money is now looked after by a committee, and a goose.
  job-ghost:
    part: job
    kind: hunt
    name: The Late Lamented
    places: [shrine, village, tower]
    subject: the funeral accounts
    reason: "{opponent} died last month, on the eve of being tried for eleven things. It was a lovely funeral. Since then somebody at {place} has been ordering the deceased's favourite eel, twice a day."
    plea: I walked behind that coffin. Turnips roll about in a way that people do not.
    deed: Read the funeral accounts
    midway: A stack of eel boxes. The top one is warm.
    done: The deceased has been through the undertaker's bill, disputing items, and has booked a guide for the morning.
    ending: The court rules that being dead is no excuse. It is the first time that anybody has been sentenced while still receiving flowers.
  job-pupil:
    part: job
    kind: hunt
    name: The List
    places: [pass, tower, harbour]
    subject: the half-burnt letters
    reason: "{opponent} has learned the real name of every ninja in three provinces, and is on the way to sell them. Nothing is on paper yet. The last night before the border is being spent at {place}."
    plea: Yours are among them. I am told that one of you is really called Turnip.
    deed: Piece the letters together
    midway: Somebody has been practising a list aloud, and ticking it off on a beam. There are two hundred ticks.
    done: The buyer writes that the price is agreed, and that the handing over must be at dawn, out of doors.
    ending: The buyer waits until noon, and goes home. Two hundred people go on being nobody in particular, and never know whom to thank.
  job-impostor:
    part: job
    kind: hunt
    name: Poor Imitations
    places: [village, shrine, pass]
    subject: the costume trunk
    reason: Somebody has been robbing pilgrims and leaving your names. It is {opponent}, with some hired help and a trunk of black pyjamas, lately seen at {place}. There is now a price on your heads, and it is insultingly low.
    plea: I knew that it was not you. They were on time, and they wiped their feet.
    deed: Open the costume trunk
    midway: You find a wig that is meant to be one of you. There is a short, bitter argument about which.
    done: In the lid is pinned a plan of the next robbery, with your catchphrases written out. You do not have catchphrases.
    ending: The posters come down and the pilgrims get their purses back. Several say that they preferred the other lot.

  client-midwife:
    part: client
    name: Oyone
    face: woman villager old round smiling-eyes
    who: a midwife who has slapped everybody of importance in the province
    meeting: the midwife's kitchen
    scene: Six kettles are on the boil, from habit. Oyone looks you over as if guessing your weight at birth, and points at the floor where you are to sit.
    haggled: Cheek. You were probably early, too. Here.
    refuses: I am paid on delivery, and so are you.
    thanks: There. A lot of shouting, and then it is over. Wash your hands before you touch the money.
  client-undertaker:
    part: client
    name: Mokuami
    face: man merchant slim sleepy-eyes charcoal
    who: a coffin maker who would like less business
    meeting: the coffin shop
    scene: It smells pleasantly of cedar. Mokuami apologises for the lack of chairs, and for having already noticed how tall you all are.
    haggled: Quite right. In my trade, too, we find it wise to ask beforehand.
    refuses: I could offer a discount on the stock. No? People never want to plan.
    thanks: All of you back, and upright. I had run up a few things just in case, but they will keep.
  client-ferry:
    part: client
    name: Captain Uno
    face: woman villager grown square rope-band tan-skin
    who: who works the ferry and hears both sides of everything
    meeting: the ferry
    scene: Captain Uno poles out to the middle of the river, drops the stone that serves for an anchor, and mentions that nobody can overhear, or leave.
    haggled: Half now and half on the far bank. That is how I would do it.
    refuses: You can have the crossing free. Both ways, if you live.
    thanks: I have had the story from three passengers already. In one of them there were fifty of you.
  client-abbot:
    part: client
    name: Abbot Ryokai
    face: man monk old round
    who: who has renounced the world but likes to be kept informed
    meeting: the gravel garden
    scene: The abbot is raking. He does not look up, and it is some time before you see that he is raking a map.
    haggled: Attachment to money is a sickness. Let me relieve the temple of some.
    refuses: What is the sound of one hand paying? Think about it on the way.
    thanks: I cannot approve of any of it. Tell me again the part where they all fell over.
  client-teacher:
    part: client
    name: Miss Shino
    face: woman scholar young bun
    who: a schoolmistress who has tried writing letters
    meeting: the schoolroom
    scene: The desks are very low. Miss Shino waits until all of you have stopped fidgeting, which she is prepared to do all night.
    haggled: That was clearly argued, and you did not mumble. You may have it.
    refuses: No. And we say “please”.
    thanks: Untidy in the middle, but a strong finish. I have seldom had to give such high marks for violence.
  client-wrestler:
    part: client
    name: Great Cloud
    face: man brute round topknot smile
    who: a retired wrestler, too well known to go anywhere quietly
    meeting: the stew house
    scene: Great Cloud takes up one side of the room. He fills your bowls himself, with tiny, exact movements, and will not talk until you have had thirds.
    haggled: Ha! You got under my belt there. Take it.
    refuses: Good push. Low, well timed. No.
    thanks: So small, all of you, and yet over they went. I cried when I heard. Eat something.
  client-forger:
    part: client
    name: Madam Kiri
    face: woman merchant old spectacles smirk
    who: a forger who has lately been troubled by a conscience, probably genuine
    meeting: the picture shop
    scene: The same priceless scroll hangs on all four walls. Madam Kiri shuts the shop, and pours something that is very like tea.
    haggled: Very well. Take it from the left-hand drawer. On no account the right.
    refuses: I could write you a note of hand from anybody you like. No? Then afterwards.
    thanks: I have done a good deed, and nobody can prove otherwise. Bite the coins, by all means.
  client-boy:
    part: client
    name: Tadpole
    face: villager child cropped plaster
    who: aged eleven, who has been round every house with a hat
    meeting: the den under the bridge
    scene: There is a password, which you are told so that you can say it. Tadpole sits behind an upturned tub, with both hands on a very heavy hat.
    haggled: That is fair. I asked my sister, and she said that you would try that.
    refuses: My sister said that you would try that, and to say no.
    thanks: I told them that you were real. Can I hold a sword? Can I just look at it?
  client-bath:
    part: client
    name: Yuzo
    face: man villager grown bald blush
    who: who keeps the bathhouse, where people say more than they mean to
    meeting: the bathhouse boiler room
    scene: Yuzo feeds the fire with one hand. Through the wall comes the voice of the whole town, up to its neck in hot water and complaining.
    haggled: It has all been left in people's sleeves, over the years. Go on.
    refuses: Pay before you get in? What sort of house do you think this is?
    thanks: They are talking of nothing else in there. I have let the water go cold twice, listening.
  client-lady:
    part: client
    name: Lady Asagao
    face: woman noble old white-hair
    who: who has outlived three husbands and most of her patience
    meeting: the moon-viewing pavilion
    scene: It is overcast. Lady Asagao is viewing the place where the moon would be, and has sent her maids to look for a fan that she is sitting on.
    haggled: How refreshing. My family only ever hints.
    refuses: My second husband used to ask for things in advance. There is a very pretty stone.
    thanks: I have not enjoyed a night so much since I was widowed. Any of the times.
  client-spy:
    part: client
    name: Nobody
    face: man merchant grown straw-hat
    who: as he insists on being called, a government spy with no budget for staff
    meeting: the radish stall
    scene: The stall has one radish. The man behind it has the posture of a cavalry officer, and asks you loudly about the weather in the north.
    haggled: I shall put it down as radishes.
    refuses: There is a form for that. It takes about two years.
    thanks: This never happened, and the government is not grateful. Speaking as a greengrocer, well done.

  opponent-collector:
    part: opponent
    name: Gondayu the Reasonable
    face: man samurai round smiling-eyes no-hat
    who: a former tax collector who has never raised his voice, having people for that
    rumour: He will tell you that he quite sees your point. He said it to my neighbour, and we never found the rest of the cart.
    challenge: I do see your side of it. I want you to know that, during what follows.
    hurt: Gondayu raises his voice. It is high and cracked, and his own people flinch.
    beaten: Gondayu sits in the dirt, and suggests that there have been faults on both sides.
    spared: He pays, and asks for a receipt.
  opponent-widow:
    part: opponent
    name: Widow Hemlock
    face: woman assassin old no-mask white-hair plum
    who: a poisoner who married into the business, and soon inherited it
    rumour: Accept nothing from her. Not tea, not a cushion, not a compliment.
    challenge: You look tired, dears. And so thin. Come here and let me do something about it.
    hurt: The widow takes off her shawl and folds it. She has the forearms of a blacksmith.
    beaten: The widow remembers that she is a frail old woman, and asks what the world is coming to.
    spared: She leaves a parcel. You open it with a long stick, and it is perfectly all right.
  opponent-captain:
    part: opponent
    name: Captain Peacock
    face: man samurai young smirk teal ochre-trim no-hat
    who: a cashiered officer who travels with his own portrait painter
    rumour: He is as good as he thinks he is, which is the annoying part. He always turns his left side to the light.
    challenge: Could you come at me from over there? It makes a better composition.
    hurt: The captain touches his cheek, and looks at his fingers. He stops posing.
    beaten: The captain asks that the painter be told it was an army.
    spared: He buys his freedom, and then, for rather more, your silence.
  opponent-twin:
    part: opponent
    name: Second Jiro
    face: man bandit grown scar frown
    who: the younger brother of a famous bandit, and tired of hearing about it
    rumour: Whatever you do, do not mention First Jiro. Or do, if you want him to make mistakes.
    challenge: I suppose you were hoping for my brother. Everybody is.
    hurt: “He would have dodged that,” says Jiro. “Go on. Say it.”
    beaten: Jiro asks whether it was at least close.
    spared: You tell him that his brother went down quicker. It is a lie, and he gives you all that he has.
  opponent-nun:
    part: opponent
    name: Mother Winter
    face: woman monk grown sharp-eyes snow
    who: the head of a sect that teaches that possessions are a burden, and collects burdens
    rumour: Her people have given up everything for her, and it has left them very short-tempered.
    challenge: You are carrying so much. Your purses, your anger, your teeth. Let me help.
    hurt: Mother Winter says a word that is in none of the scriptures.
    beaten: Her robe has split, and it is lined with gold leaf. She says that it is for the warmth.
    spared: You relieve her of a burden. She does not seem to feel the benefit.
  opponent-gambler:
    part: opponent
    name: Odd-or-Even Osen
    face: woman ronin grown eye-patch grin vermilion
    who: a gambler who won a small private army at dice, and has to keep it fed
    rumour: She decides everything by a throw. The dice are loaded, so it is not as whimsical as it sounds.
    challenge: Evens, I let you go. Oh, what a shame. And again? Oh, what a shame.
    hurt: Osen laughs, and throws the dice away over her shoulder. “Double or nothing.”
    beaten: Osen offers you best of three.
    spared: She pays on the spot, to the coin. It is the only rule that she has.
  opponent-scholar:
    part: opponent
    name: Professor Kuroda
    face: man scholar old full-beard stern-brows
    who: the author of Ninety Infallible Stratagems, who has turned to crime to prove that they work
    rumour: I have read the book. Sixty of them are hiding behind something.
    challenge: You have walked into number forty-one. Do not feel bad. It is one of my best.
    hurt: “That,” says the professor, “is not a recognised reply.”
    beaten: The professor explains that this is number ninety, Seeming to Lose, and asks for some water.
    spared: He pays, and promises you a footnote in the second edition.
  opponent-smith:
    part: opponent
    name: Iron Okane
    face: woman brute grown square headband scar
    who: a swordsmith who got tired of seeing other people have all the fun
    rumour: She made half the blades in the province, and remembers where she left the flaw in each.
    challenge: Who sharpened that? No, really, who? I will see to them next.
    hurt: Okane spits on her hands. “Good. Now it is hot enough to work.”
    beaten: Okane lies looking at the sky, and says that it was the steel.
    spared: She pays up, and before she goes she cannot help straightening your blades.
  opponent-actor:
    part: opponent
    name: Danjuro the Ninth
    face: man performer grown paint shout
    who: an actor who played villains for twenty years, and found that the real thing has shorter hours
    rumour: He cannot attack without a speech first. People have got quite a long way off during it.
    challenge: So! The moths come to the candle! Little do they know... do not start yet, there is more.
    hurt: Danjuro has been wounded on stage four thousand times, and is astonished at what it is like.
    beaten: Danjuro dies beautifully, for several minutes, and then opens one eye to see how it went.
    spared: You applaud. Much moved, he hands over the takings.
  opponent-quiet:
    part: opponent
    name: Miss Sparrow
    face: woman ninja young no-mask bob calm-eyes
    who: a quiet young person who joined a gang as its bookkeeper, and is all that is left of the management
    rumour: Nobody has seen her do anything. They just notice, afterwards, that it has been done.
    challenge: I have costed this, and I can afford it. Can you?
    hurt: Miss Sparrow makes a small correction in a notebook, and puts it away.
    beaten: Miss Sparrow rules a line under something, and waits to hear your terms.
    spared: She has it ready, wrapped, with your names on. She had allowed for this.
  opponent-general:
    part: opponent
    name: General Yesterday
    face: man samurai old moustache rust
    who: the last commander of a war that ended thirty years ago, who regards the news as a trick
    rumour: Everything he takes is requisitioned. He leaves a chit, payable by a lord whose castle is now a bean field.
    challenge: The enemy at last! I had begun to think that they were right about you.
    hurt: The general calls for the cavalry. For a moment, such is his voice, you listen for it.
    beaten: The general offers you his sword, and asks quietly who won.
    spared: You tell him that it was a draw. He salutes, hands over the war chest, and goes home.
  opponent-heiress:
    part: opponent
    name: Princess Thistle
    face: woman noble young stern-brows smirk rose
    who: a lord's ninth daughter, who was left nothing in the will but the fencing master
    rumour: She has never been told no. Two people have begun to.
    challenge: You may kneel now or be arranged that way afterwards.
    hurt: The princess kicks off her lacquered clogs. She is shorter without them, and a great deal faster.
    beaten: The princess announces that she has grown bored, and that you may consider yourselves dismissed.
    spared: She calls it a tip.
  opponent-cook:
    part: opponent
    name: Blowfish Tatsu
    face: man brute round bald grin
    who: a fishmonger who found that people would pay him just to put the knife down
    rumour: He swells up when he is frightened. Nobody knows what he looks like the rest of the time.
    challenge: Fresh this morning, are you? Clear eyes, firm flesh. Lovely.
    hurt: Tatsu takes an enormous breath, and does not appear to give it back.
    beaten: Tatsu goes down slowly, with a long, thin whistle.
    spared: He wraps your price in a leaf, and from habit throws in a little extra.

  encounter-deserter:
    part: encounter
    name: a fork in the road
    scene: A young man in a borrowed helmet is sitting under the signpost. He has been there for some time, and has eaten his lunch.
    speaker: the new recruit
    face: man guard young worried-brows
    says: Is this the way to {place}? I start tonight, for {opponent}. It is mostly standing, they said.
    choices:
      - text: Tell him what the job is really like.
        check: sway
        says: Ninja? They never said ninja. My uncle has a place for me in tofu.
        twist: fewer
        failure: { says: "They said that people would try to put me off. I shall report it, and make a good start.", twist: warned }
      - text: Offer to check his directions for him.
        check: trick
        says: Would you? They drew me the whole place. Keep it, I cannot tell which way up it goes.
        twist: map
        failure: { says: "It says at the top not to show it to anybody in black. I had better run.", twist: warned }
      - { text: Point the way and walk on., says: Thank you! Perhaps I shall see you there. }
  encounter-carpenter:
    part: encounter
    name: the roadside wine shop
    scene: One customer is left, building something out of chopsticks. It has a gatehouse.
    speaker: the unpaid carpenter
    face: woman villager grown headband frown
    says: I did the roofs at {place}. Every joint. And was I paid? Ask me if I was paid.
    choices:
      - text: Ask if she was paid, and listen to all of it.
        check: sway
        says: You are the first who ever let me finish. Look, this cup is the gate, and here is where nobody looks.
        twist: map
        failure: { says: "You yawned. LANDLORD! These suspicious strangers yawned!", twist: warned }
      - text: Study the chopsticks while she talks.
        check: notice
        says: To scale, that is. You have an eye.
        twist: map
        failure: { says: Mind your sleeve! Oh. Well. That is what will happen to the real one. }
      - { text: Leave her to it., says: I was not. In case you wondered. }
  encounter-noodles:
    part: encounter
    name: a noodle cart in the rain
    scene: A cart is stuck to its axle in the road. Its owner is holding an umbrella over the soup.
    speaker: the noodle seller
    face: man merchant old kerchief
    says: Supper for {opponent}'s people, and if it is late they will take it out of my ears. Give us a push?
    choices:
      - text: Push, and season one bowl while he is not looking.
        check: trick
        says: Bless you. That one smells lively, does it not? The big fellow always grabs the first.
        twist: fewer
        failure: { says: "I saw that. Forty years I have worked on that broth. I am telling.", twist: warned }
      - { text: Just push., says: "Honest folk! Here, a customer left this instead of paying.", twist: gift }
  encounter-toll:
    part: encounter
    name: a very small toll gate
    scene: A pole has been laid across the road, on two buckets. There is open country on both sides of it.
    speaker: the toll keeper
    face: woman villager child stern-brows
    says: Halt. It is one secret each. I also sell them. I have got a good one about {place}.
    choices:
      - text: Make up a really good secret.
        check: trick
        says: The EMPEROR does? All right. I get in there all the time after plums, and this is how.
        twist: map
        failure: { says: "That is made up. I am going to go and sell somebody the one about you.", twist: warned }
      - { text: Tell her a true one., says: "Oh. That is sad. You had better have this. I found it.", twist: gift }
      - { text: Walk round the buckets., says: "That is EVASION. {opponent} pays me for those.", twist: warned }
  encounter-mother:
    part: encounter
    name: the washing place
    scene: A woman is beating a uniform on a rock, harder than the stain deserves.
    speaker: the guard's mother
    face: woman villager old kerchief frown
    says: I know what you are, and I know where you are going. My boy is out tonight for {opponent}. He has a weak chest.
    choices:
      - text: Suggest that he ought to be in bed.
        check: sway
        says: He ought. He will be. I shall fetch him by the ear, in front of all of them.
        twist: fewer
        failure: { says: "Are you telling me how to raise him? I shall send his cousin along to look after him.", twist: warned }
      - { text: Promise to go gently., says: "See that you do. Take this, it was in his pocket, and he should not have it.", twist: gift }
  encounter-rival:
    part: encounter
    name: a tree with somebody in it
    scene: A figure in black hangs by one ankle from a pine, turning slowly. It has folded its arms.
    speaker: the other ninja
    face: ninja young charcoal
    says: I am resting. I was hired for the same job as you, last week, and it is going to plan.
    choices:
      - text: Ask, as one expert to another, for advice.
        check: sway
        says: Since you ask. I have had an excellent view of {place} for six days. Take this down.
        twist: map
        failure: { says: "You are smirking. GUARDS! If I am not to do it, nobody shall.", twist: warned }
      - text: Look about for what has fallen out of those pockets.
        check: notice
        says: I put that there on purpose. You may borrow it.
        twist: gift
        failure: { says: "Mind the other snare. No, the other... well, now they have heard the bell.", twist: warned }
      - { text: Cut the rope and say nothing., says: I was about to do that. }
  encounter-fortune:
    part: encounter
    name: the fortune teller's mat
    scene: A lantern, a mat and a jar of sticks, in the middle of nowhere. There is a cushion set out for each of you.
    speaker: the fortune teller
    face: woman performer old long sleepy-eyes
    says: You are late. One of {opponent}'s people comes by at this hour for a reading, and believes every word.
    choices:
      - text: Suggest what the sticks might say tonight.
        check: sway
        says: “Beware of everything, and lie down.” Yes. Do you know, I think that it is even true.
        twist: fewer
        failure: { says: "I have my standards. I shall tell him the truth, which is that he should bring a friend.", twist: warned }
      - text: Watch how she does it.
        check: notice
        says: All right, so I sweep up at {place} and I listen. I will draw it for you if you keep that to yourselves.
        twist: map
        failure: { says: You will meet a number of short-tempered strangers. That one is free. }
      - { text: Prefer not to know., says: I knew that you would say that. }
  encounter-paymaster:
    part: encounter
    name: a lame horse
    scene: A clerk stands in the road with a strongbox, a muster roll and a horse that has decided against it all.
    speaker: the pay clerk
    face: man scholar young tall-cap worried-brows
    says: You are not bandits, are you? Only I have the wages for {opponent}'s people, and I was told to look out for some.
    choices:
      - text: Say that you are the auditors, and strike a name off the roll.
        check: trick
        says: Dismissed? Just like that? I shall tell him at once. He was always rude about my hat.
        twist: fewer
        failure: { says: "Auditors do not have grappling hooks. Help! Help!", twist: warned }
      - text: See what is wrong with the horse.
        check: notice
        says: A stone! Is that all? Please take this, it is not on the inventory.
        twist: gift
        failure: { says: "No, it was the other leg. Now it is both." }
      - { text: Say that you have seen no bandits., says: What a relief. }

  picket-password:
    part: picket
    speaker: the forgetful sentry
    face: man guard old worried-brows
    says: Halt! Give the password. Slowly, please, and then tell me whether that was it.
    choices:
      - text: Say “radish”, with great confidence.
        check: trick
        says: Radish! I knew that it was a bird. Pass, friends.
        failure: { says: "No, that was my lunch. I remember now. It was “attack”." }
      - { text: Say that you do not know it either., says: Then one of us is an intruder. }
    beaten: { says: "The password is written on his wrist. So is everything else, including the way round {place}.", twist: map }
  picket-wager:
    part: picket
    speaker: the bored lookout
    face: woman bandit young smirk
    says: Nine days we have been here. I have bet my friend a month's pay that nobody would ever come, so you see my difficulty.
    choices:
      - text: Point out that nobody has.
        check: sway
        says: Nor they have. What a lot of wind there is, in the shape of people.
        failure: { says: "He has seen you. He is doing a little dance. I shall have to take it out on somebody." }
      - { text: Congratulate her friend., says: That was tactless. }
    beaten: { says: "The stakes are under a stone. Neither of them is in a state to collect.", twist: gift }
  picket-rules:
    part: picket
    speaker: the corporal
    face: man guard grown moustache stern-brows
    says: By order of {opponent}, all persons must show a pass. Passes are issued at {place}, to persons who have shown one.
    choices:
      - text: Read his orders over his shoulder.
        check: notice
        says: “Until the end of last month.” So it does. Then I have no authority here, and I have missed my sister's wedding.
        failure: { says: "Reading the orders is forbidden. It says so in the orders." }
      - { text: Show him a sword instead., says: That is not the right form. }
    beaten: { says: "The corporal writes himself a note, excusing him from further duty. You tear the next page out: it is a plan of the posts.", twist: map }
  picket-relief:
    part: picket
    speaker: the sentry with a cold
    face: woman guard grown sleepy-eyes
    says: Are you the relief? Say that you are the relief. We were told the new moon.
    choices:
      - text: Be the relief.
        check: trick
        says: Oh, bless you. The kettle leaks, and look out for ninja. You may keep whatever is in the box.
        twist: gift
        failure: { says: "The relief would have complained by now. Get up, Roku, it is the other thing." }
      - { text: Say that it will be over soon., says: That is what they said at the new moon. }
    beaten: { says: "They lie down with every sign of gratitude. One of them mumbles where the others stand, so that you can relieve them too.", twist: map }
  picket-duellist:
    part: picket
    speaker: the promising swordsman
    face: man ronin young bright-eyes
    says: I have sworn to fight a hundred strangers on this spot. {opponent} pays me for it, which I had not expected. You will be the first.
    choices:
      - text: Advise him to work up to you.
        check: sway
        says: Save you for the hundredth? Oh, that is much better. Will you be free in about six years?
        failure: { says: "My teacher said that the weak would say that. He said it himself." }
      - { text: Bow and oblige him., says: "Thank you! Cousin, hold my hat. No, put it down and help." }
    beaten: { says: "He asks whether that counts as one or as several, and insists that the winner takes something.", twist: gift }
  picket-bushes:
    part: picket
    speaker: the master of disguise
    face: ninja grown calm-eyes
    says: You did not see us, did you? We have been two shrubs for five days. Be honest, because we shall have to kill you either way.
    choices:
      - text: Find the one flaw, and mention it kindly.
        check: notice
        says: Plum leaves on a pine? All this time? Go on, go through. We have to go and think about our lives.
        failure: { says: "That is a real shrub that you are pointing at. Now I am offended." }
      - { text: Say that the sandals gave it away., says: "I told you about the sandals, Ichi." }
    beaten: { says: "They had an excellent view from in there, and have kept a diary of who goes where at {place}.", twist: map }

  complication-inspection:
    part: complication
    name: The inspection
    kinds: [steal, rescue, sabotage, escort, hunt]
    when: arrival
    says: A runner goes in ahead of you, shouting that the captain of the watch is on the way and wants everybody awake.
    clock: { rounds: 14, says: "The captain of the watch has arrived, and has views.", twist: warned }
  complication-birthday:
    part: complication
    name: The birthday
    kinds: [steal, rescue, sabotage, escort, hunt]
    when: arrival
    says: One of the guards is fifty today, and has been carried off to bed. The rest have drunk just enough to want to fetch a friend.
    twist: fewer
    clock: { rounds: 10, says: "Somebody has gone to wake the cook, for more snacks, and has woken somebody else.", twist: warned }
  complication-cat:
    part: complication
    name: The cat
    when: midway
    says: A large cat has decided that it is with you. It has a bell on, and it is drawing breath to say something.
    choices:
      - text: Work out what it wants.
        check: notice
        says: It wants a cupboard opened. It goes in, and pushes something out to make room.
        twist: gift
        failure: { says: "It did not want that. It tells the whole district.", twist: warned }
      - { text: Ignore it., says: "It has never been so insulted, and goes to fetch somebody.", twist: warned }
  complication-burglar:
    part: complication
    name: The other burglar
    kinds: [steal, rescue, sabotage, escort, hunt]
    when: midway
    says: There is already somebody here, with a sack. You look at each other. “I was first,” he whispers.
    choices:
      - { text: Agree that you never met., says: "He shakes hands all round, and leaves you his plan of the place.", twist: map }
      - text: Look into that sack.
        check: notice
        says: It has a false bottom. He sighs, as one professional to another, and hands it over.
        twist: gift
        failure: { says: "It is full of saucepans, as everybody for half a mile now knows.", twist: warned }
  complication-informer:
    part: complication
    name: Expected
    when: arrival
    says: Nailed to a post is a note in a neat hand, giving your number, your heights and the time. Somebody near {client} has been talking.
    twist: warned
  complication-sleepwalker:
    part: complication
    name: The sleepwalker
    kinds: [steal, rescue, sabotage, escort, hunt]
    when: midway
    says: A guard in a nightshirt comes round the corner with a spear, fast asleep, and asks you for the password.
    choices:
      - text: Listen to what he is muttering.
        check: notice
        says: You give it back to him. He says “Relieved,” and goes to tell one of the others that they are too.
        twist: fewer
        failure: { says: "It was not “dumplings”. His eyes open.", twist: warned }
      - { text: Turn him gently round., says: "He marches off. Some time later there is a small splash." }
  complication-offer:
    part: complication
    name: A better offer
    when: midway
    says: An arrow thuds in beside you, with a parcel and a letter. {opponent} presents compliments, and begs you to accept this and go home.
    choices:
      - { text: Send it back., says: "You keep the wrapping. It is an old duty roster, with a plan of the place on the back.", twist: map }
      - text: Keep the parcel, and carry on.
        says: It is a handsome present. Another arrow arrives, with a much shorter letter.
        twist: gift
        then: [{ type: step, note: warned }]
  complication-floor:
    part: complication
    name: The singing boards
    kinds: [steal, rescue, sabotage, hunt]
    when: midway
    says: The boards here have been laid to chirp underfoot. You find this out with one foot, and have yet to put down the other.
    choices:
      - text: Look for the nails that the servants tread on.
        check: notice
        says: They are worn bright. You cross like people playing hopscotch at a funeral.
        failure: { says: "It is like walking on a flock of finches.", twist: warned }
      - { text: Hop along the beams and hope., says: "It is quiet, but the last beam is lower than it looks.", then: [{ type: harm, amount: 1d4 }] }
  complication-volunteers:
    part: complication
    name: The volunteers
    kinds: [defend]
    when: arrival
    says: Nine grandfathers have turned out to help, with hoes. They have chosen a leader, and a song.
    choices:
      - { text: Post them on the road to look numerous., says: "In the dusk they might be an army. One attacker remembers an errand.", twist: fewer }
      - { text: Send them home to bed., says: "They are hurt, and relieved. One leaves you what he took from the last war.", twist: gift }
  complication-moon:
    part: complication
    name: Moonrise
    kinds: [steal, rescue, sabotage, escort, hunt]
    when: arrival
    says: The cloud is thinning. For one breath the moon shows you the whole place, and before long it will return the favour.
    twist: map
    clock: { rounds: 12, says: "The moon comes out, and somebody at a window counts too many shadows.", twist: warned }

  ground-ford:
    part: ground
    name: the ford
    scene: The river runs wide and shallow over stones. On the far bank, some people are getting to their feet.
    foesAt: [11, 5]
    map:
      width: 15
      height: 11
      ground: grass
      entrance: [3, 5]
      features:
        - { kind: floor, look: earth, rect: [0, 4, 15, 3] }
        - { kind: floor, look: sand, rect: [5, 0, 5, 11] }
        - { kind: water, rect: [6, 0, 3, 2] }
        - { kind: water, rect: [6, 9, 3, 2] }
        - { kind: floor, look: stone, rect: [6, 2, 3, 7] }
        - { kind: solid, look: rock, rect: [5, 2, 1, 1] }
        - { kind: solid, look: rock, rect: [9, 8, 1, 1] }
        - { kind: solid, look: tree, rect: [1, 0, 2, 2] }
        - { kind: solid, look: tree, rect: [12, 9, 2, 2] }
        - { kind: solid, look: bush, rect: [12, 1, 1, 1] }
  ground-graves:
    part: ground
    name: the old burial ground
    scene: Mist lies between the stones. Several of the statues turn out not to be statues.
    foesAt: [7, 2]
    map:
      width: 14
      height: 12
      ground: grass
      entrance: [6, 9]
      features:
        - { kind: floor, look: stone, rect: [5, 0, 4, 12] }
        - { kind: solid, look: grave, rect: [3, 3, 1, 1] }
        - { kind: solid, look: grave, rect: [3, 6, 1, 1] }
        - { kind: solid, look: grave, rect: [1, 5, 1, 1] }
        - { kind: solid, look: grave, rect: [10, 4, 1, 1] }
        - { kind: solid, look: grave, rect: [10, 7, 1, 1] }
        - { kind: solid, look: grave, rect: [12, 6, 1, 1] }
        - { kind: solid, look: statue, rect: [4, 0, 1, 1] }
        - { kind: solid, look: statue, rect: [9, 0, 1, 1] }
        - { kind: solid, look: pine, rect: [0, 9, 2, 2] }
        - { kind: solid, look: pine, rect: [12, 0, 2, 2] }
  ground-market:
    part: ground
    name: the morning market
    scene: The stallholders take one look at who is coming from each end, and go to have breakfast somewhere else.
    foesAt: [11, 4]
    map:
      width: 15
      height: 10
      ground: earth
      entrance: [3, 5]
      features:
        - { kind: floor, look: stone, rect: [0, 3, 15, 4] }
        - { kind: solid, look: stall, rect: [2, 0, 2, 2] }
        - { kind: solid, look: stall, rect: [6, 0, 2, 2] }
        - { kind: solid, look: stall, rect: [11, 0, 2, 2] }
        - { kind: solid, look: stall, rect: [4, 8, 2, 2] }
        - { kind: solid, look: cart, rect: [9, 8, 2, 1] }
        - { kind: solid, look: well, rect: [7, 4, 1, 1] }
        - { kind: solid, look: barrel, rect: [13, 8, 1, 1] }
  ground-bamboo:
    part: ground
    name: the bamboo cutting
    scene: Green light, and no wind. One stem slides apart at neck height, to show what somebody's blade can do.
    foesAt: [10, 3]
    map:
      width: 14
      height: 12
      ground: grass
      entrance: [3, 8]
      features:
        - { kind: floor, look: earth, rect: [1, 6, 7, 4] }
        - { kind: floor, look: earth, rect: [6, 2, 7, 5] }
        - { kind: solid, look: bamboo, rect: [0, 0, 4, 3] }
        - { kind: solid, look: bamboo, rect: [10, 9, 4, 3] }
        - { kind: solid, look: bamboo, rect: [4, 4, 1, 1] }
        - { kind: solid, look: bamboo, rect: [9, 7, 1, 1] }
        - { kind: solid, look: bamboo, rect: [6, 0, 1, 1] }
  ground-beach:
    part: ground
    name: the salt pans
    scene: It is flat and white for a mile, with nowhere to hide. Both sides have had a long time to watch each other come.
    foesAt: [11, 5]
    map:
      width: 15
      height: 11
      ground: sand
      entrance: [3, 5]
      features:
        - { kind: floor, look: snow, rect: [2, 2, 5, 3] }
        - { kind: floor, look: snow, rect: [8, 2, 5, 3] }
        - { kind: floor, look: snow, rect: [2, 6, 5, 3] }
        - { kind: floor, look: snow, rect: [8, 6, 5, 3] }
        - { kind: solid, look: bales, rect: [7, 1, 1, 1] }
        - { kind: solid, look: barrel, rect: [7, 8, 1, 1] }
        - { kind: solid, look: boat, rect: [11, 10, 3, 1] }
  ground-orchard:
    part: ground
    name: the plum orchard
    scene: The blossom is at its best, and it seems a pity. Somebody has spread a mat, and has been waiting in comfort.
    foesAt: [7, 2]
    map:
      width: 14
      height: 12
      ground: grass
      entrance: [6, 9]
      features:
        - { kind: floor, look: tatami, rect: [6, 1, 3, 2] }
        - { kind: solid, look: blossom, rect: [1, 1, 2, 2] }
        - { kind: solid, look: blossom, rect: [11, 1, 2, 2] }
        - { kind: solid, look: blossom, rect: [2, 5, 2, 2] }
        - { kind: solid, look: blossom, rect: [10, 5, 2, 2] }
        - { kind: solid, look: blossom, rect: [0, 9, 2, 2] }
        - { kind: solid, look: blossom, rect: [11, 9, 2, 2] }
  ground-temple:
    part: ground
    name: the burnt temple
    scene: Only the floor, four pillars and the bell are left. Somebody rings it once, to save shouting.
    foesAt: [11, 5]
    map:
      width: 15
      height: 11
      ground: earth
      entrance: [3, 5]
      features:
        - { kind: floor, look: wood, rect: [4, 1, 10, 9] }
        - { kind: solid, look: pillar, rect: [6, 2, 1, 1] }
        - { kind: solid, look: pillar, rect: [6, 8, 1, 1] }
        - { kind: solid, look: pillar, rect: [10, 2, 1, 1] }
        - { kind: solid, look: pillar, rect: [10, 8, 1, 1] }
        - { kind: solid, look: bell, rect: [13, 1, 1, 1] }
        - { kind: solid, look: pine, rect: [0, 0, 2, 2] }
