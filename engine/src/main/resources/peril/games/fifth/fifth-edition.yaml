pack: fifth-edition
system: 5e
source: System Reference Document 5.2 (Wizards of the Coast, CC BY 4.0)

hazards:
  cold:
    kind: surroundings
    weather: all day
    text: Extreme cold, as in a blizzard, at 0 F or under. Resistance or immunity to cold spares the save.
    symptoms: Numb hands, and legs that will hardly go on.
    rulings: Cold gear spares the save too.
    options:
      temp: {type: temperature, from: 0F, step: -10, help: The temperature.}
    interval: 1 hour
    save: fort:cold
    dc: 10
    damage: 1 exhaustion
    protection: [cold-resistance, cold-gear]
    cases:
      - {when: {temp: over 0F}, harmless: it is above 0 F}

  heat:
    kind: surroundings
    weather: 12:00-16:00
    weather-with: thirst
    text: >-
      Extreme heat, at 100 F or over, with nothing to drink. Medium or heavy armor gives disadvantage; resistance or
      immunity to fire spares the save.
    symptoms: A pounding head, and sweat that has stopped coming.
    options:
      temp: {type: temperature, optional: yes, help: 'The temperature, if it is known.'}
    interval: 1 hour
    save: fort:heat
    dc: 5
    dc-rises: 1
    damage: 1 exhaustion
    protection: fire-resistance
    cases:
      - {when: {temp: under 100F}, harmless: it is under 100 F}

  frigid-water:
    kind: surroundings
    text: Water near freezing. A character can bear it for as many minutes as their Con.
    symptoms: Gasping, and limbs like lead.
    grace-per-con: 1 minute
    interval: 1 minute
    save: fort:cold
    dc: 10
    damage: 1 exhaustion
    protection: cold-resistance

  deep-water:
    kind: surroundings
    text: Swimming more than 100 ft down. A swim speed spares the save.
    symptoms: A weight on the chest, and aching ears.
    interval: 1 hour
    save: fort
    dc: 10
    damage: 1 exhaustion
    protection: swim-speed

  thirst:
    kind: surroundings
    lack-of: water
    text: Dehydration, from going without water. Its exhaustion does not ease until they drink.
    symptoms: Cracked lips and a swimming head.
    interval: 24 hours
    damage: 1 exhaustion
    holds: exhaustion

  hunger:
    kind: surroundings
    lack-of: food
    text: Malnutrition or starvation, from going without food. It tells on the fifth day, and its exhaustion does not ease until they eat.
    symptoms: A gnawing weakness.
    grace: 4 days
    interval: 24 hours
    damage: 1 exhaustion
    holds: exhaustion

  drowning: &airless
    kind: surroundings
    text: Under water with no air. Once they can breathe again, the exhaustion that it gave is gone.
    symptoms: Burning lungs and a darkening sight.
    grace: 1 minute
    grace-per-con-modifier: 1 minute
    least-grace: 30 seconds
    grace-option: breath
    in-time: suffocating
    interval: 1 round
    damage: 1 exhaustion
    gives-back: exhaustion
    flame-reminder: They carry a flame, which the water would put out.

  suffocation:
    <<: *airless
    text: No air to breathe. Once they can breathe again, the exhaustion that it gave is gone.
    flame-reminder: ''

  fire:
    kind: surroundings
    text: Burning. End it when they drop and roll, or are doused.
    symptoms: Searing pain.
    interval: 1 round
    in-turn: start
    during: burning
    damage: 1d4 fire

  falling:
    kind: strike
    text: A fall. Each full 10 ft is 1d6, up to 20d6.
    symptoms: The ground, very hard.
    options:
      height: {type: distance, step: 10, help: How far they fall.}
    damage: <height up to 20>d6 bludgeoning and prone if damaged
    cases:
      - {when: {height: under 10ft}, harmless: the fall is under 10 ft}

  assassins-blood:
    kind: ongoing
    name: Assassin's Blood
    text: A cheap poison for a cup.
    symptoms: Cramps, and a sickness that hangs on.
    routes: ingested
    dc: 10
    initial: 1d12 poison and poisoned 24 hours
    success: half

  serpent-venom:
    kind: ongoing
    text: Milked from a giant snake.
    symptoms: A wound that burns and swells.
    routes: injury
    dc: 11
    initial: 3d6 poison
    success: half

  wyvern-poison:
    kind: ongoing
    text: Drawn from a wyvern's sting.
    symptoms: Fire spreading from the wound.
    routes: injury
    dc: 14
    initial: 7d6 poison
    success: half

  purple-worm-poison:
    kind: ongoing
    text: Drawn from a purple worm's sting.
    symptoms: Agony in every vein.
    routes: injury
    dc: 21
    initial: 10d6 poison
    success: half

  midnight-tears:
    kind: ongoing
    text: It lies still until midnight. End it before then, and it does nothing.
    symptoms: A sudden, tearing pain.
    routes: ingested
    waits-until: '00:00'
    dc: 17
    initial: 9d6 poison
    success: half

  burnt-othur-fumes:
    kind: ongoing
    text: Smoke that goes on searing the lungs.
    symptoms: Every breath scalds.
    rulings: &one-dose Someone in whom it is still running does not roll against a new dose.
    routes: inhaled
    dc: 13
    initial: 3d6 poison
    frequency: 1 round
    in-turn: start
    secondary: 1d6 poison
    cure: 3 saves

  pale-tincture:
    kind: ongoing
    text: A slow poison, whose harm will not mend while it lasts.
    symptoms: Pallor, and a weakness that sleep does not touch.
    rulings: *one-dose
    routes: ingested
    dc: 16
    initial: 1d6 poison and poisoned
    frequency: 24 hours
    secondary: 1d6 poison
    cure: 7 saves
    holds: damage

  crawler-mucus:
    kind: ongoing
    text: Slime that locks the muscles.
    symptoms: Limbs that will not answer.
    rulings: *one-dose
    routes: contact
    dc: 13
    protection: poisoned
    initial: poisoned and paralyzed
    frequency: 1/round for 1 minute
    cure: 1 save

  essence-of-ether:
    kind: ongoing
    text: A vapour that brings sleep. Damage wakes the sleeper, and so does shaking them.
    symptoms: A sweet smell, and heavy eyes.
    routes: inhaled
    dc: 15
    protection: poisoned
    initial: poisoned 8 hours and unconscious 8 hours or until damaged

  oil-of-taggit:
    kind: ongoing
    text: An oil that brings a day's sleep. Damage wakes the sleeper.
    secret: yes
    symptoms: A spreading numbness, and heavy eyes.
    routes: contact
    dc: 13
    protection: poisoned
    initial: poisoned 24 hours and unconscious 24 hours or until damaged

  spiders-sting:
    kind: ongoing
    name: Spider's Sting
    text: A dart poison that drops the weak. Damage wakes them, and so does shaking them.
    symptoms: Dizziness and heavy eyes.
    routes: injury
    dc: 13
    protection: poisoned
    initial: poisoned 1 hour
    fails-by: 5
    critical: unconscious 1 hour or until damaged

  malice:
    kind: ongoing
    text: A powder that blinds.
    symptoms: Stinging eyes that see nothing.
    routes: inhaled
    dc: 15
    protection: poisoned
    initial: poisoned 1 hour and blinded 1 hour

  torpor:
    kind: ongoing
    text: A drug that makes every step an effort. Speed is halved while they are poisoned by it.
    symptoms: Feet like lead.
    routes: ingested
    dc: 15
    protection: poisoned
    initial: poisoned 4d6 hours
    failure-reminder: While torpor leaves them poisoned, their Speed is halved.

  truth-serum:
    kind: ongoing
    text: A drug that loosens the tongue. They cannot lie while they are poisoned by it.
    symptoms: A warm wish to talk.
    routes: ingested
    dc: 11
    protection: poisoned
    initial: poisoned 1 hour
    failure-reminder: While the serum leaves them poisoned, they cannot knowingly lie.

  sewer-plague:
    kind: ongoing
    text: Caught from filth, and from the creatures that live in it.
    symptoms: Cramps, and a tiredness that sleep does not lift.
    rulings:
      - The daily save comes at dawn, before the rest.
      - &until-it-shows After the save to avoid it, it is not saved against until it shows.
    secret: yes
    save: fort:disease
    dc: 11
    onset: 1d4 days
    initial: 1 exhaustion
    stops-rest: yes
    halves-hit-dice: yes
    frequency: dawn
    secondary: 1 exhaustion
    relief: remove 1 exhaustion
    ends-without: exhaustion

  cackle-fever:
    kind: ongoing
    text: A fever, passed from person to person, that brings fits of laughter.
    symptoms: A fever, and a laugh always close to the surface.
    rulings:
      - The fits are a reminder whenever the victim takes damage.
      - *until-it-shows
    secret: yes
    contagious: yes
    save: fort:disease
    dc: 10
    onset: 1d4 days
    initial: 1 exhaustion
    holds: exhaustion
    gives-back: exhaustion
    frequency: after rest
    later-dc: 13
    cure: 3 saves
    immunity: 1 year
    on-damage: Damage that is not psychic may bring on a fit of laughter. Call for a Con save, DC 13.

  sight-rot:
    kind: ongoing
    text: Caught from tainted water, or from a victim's skin. It takes magic or an ointment to cure, so end it by hand.
    symptoms: Aching eyes, and a mist that closes in.
    secret: yes
    contagious: yes
    save: fort:disease
    dc: 15
    initial: blinded

  collapsing-roof:
    kind: action
    text: A trap. A trip wire brings the ceiling down, and leaves difficult terrain.
    source: &both System Reference Documents 5.2 and 5.1 (Wizards of the Coast, CC BY 4.0)
    options: &versions
      version:
        choices: [levels-1-4, levels-5-10, levels-11-16, levels-17-20, srd-2014]
        default: levels-1-4
        help: The levels that it is scaled for, or the trap of 2014's book.
    save: dex-save
    dc: 13
    effect: 2d10 bludgeoning
    success: half
    cases:
      - {when: {version: levels-5-10}, dc: 15, effect: 4d10 bludgeoning}
      - {when: {version: levels-11-16}, dc: 17, effect: 10d10 bludgeoning}
      - {when: {version: levels-17-20}, dc: 19, effect: 18d10 bludgeoning}
      - {when: {version: srd-2014}, dc: 15, effect: 4d10 bludgeoning}

  falling-net:
    kind: action
    text: A trap. A trip wire drops a weighted net. In 2014's book the save only keeps them on their feet.
    source: *both
    options: *versions
    save: dex-save
    dc: 10
    effect: restrained
    ends: escape DC 10
    cases:
      - {when: {version: levels-5-10}, dc: 12, ends: escape DC 12}
      - {when: {version: levels-11-16}, dc: 14, ends: escape DC 14}
      - {when: {version: levels-17-20}, dc: 16, ends: escape DC 16}
      - {when: {version: srd-2014}, on-hit: restrained, save: str-save, effect: prone}

  fire-casting-statue:
    kind: action
    text: A trap. A pressure plate makes a statue breathe a cone of flame. 2014's book calls it the fire-breathing statue.
    source: *both
    options: *versions
    save: dex-save
    dc: 15
    effect: 2d10 fire
    success: half
    cases:
      - {when: {version: levels-5-10}, effect: 4d10 fire}
      - {when: {version: levels-11-16}, effect: 10d10 fire}
      - {when: {version: levels-17-20}, effect: 18d10 fire}
      - {when: {version: srd-2014}, dc: 13, effect: 4d10 fire}

  poisoned-darts:
    kind: action
    text: A trap. A pressure plate shoots darts from the walls. 2014's four darts attack at +8; expose for each that hits.
    source: *both
    options: *versions
    save: dex-save
    dc: 13
    effect: 1d6 poison
    times: 1d3
    cases:
      - {when: {version: levels-5-10}, effect: 2d6 poison}
      - {when: {version: levels-11-16}, effect: 4d6 poison}
      - {when: {version: levels-17-20}, effect: 7d6 poison}
      - {when: {version: srd-2014}, on-hit: 1d4 piercing, save: 'con-save:poison', dc: 15, effect: 2d10 poison, times: 1, success: half}

  poisoned-needle:
    kind: action
    text: A trap. A needle springs from a lock that is opened without its key.
    source: *both
    options: *versions
    save: con-save:poison
    dc: 11
    effect: 1d10 poison and poisoned 1 hour
    success: half
    cases:
      - {when: {version: levels-5-10}, dc: 13, effect: 2d10 poison and poisoned 1 hour}
      - {when: {version: levels-11-16}, dc: 15, effect: 4d10 poison and poisoned 1 hour}
      - {when: {version: levels-17-20}, dc: 17, effect: 10d10 poison and poisoned 1 hour}
      - {when: {version: srd-2014}, on-hit: 1 piercing and 2d10 poison, dc: 15, effect: poisoned 1 hour, success: none}

  rolling-stone:
    kind: action
    aliases: rolling-sphere
    text: A trap, deadly for levels 11 to 16. A ball of stone rolls 60 feet on each of its turns. It is 2014's rolling sphere.
    source: *both
    save: dex-save
    dc: 15
    effect: 10d10 bludgeoning and prone

  hidden-pit:
    kind: strike
    text: A trap, 10, 30, 60 or 120 feet deep. For 2014's pits, whose depth is the GM's, use falling.
    options: &levels
      version:
        choices: [levels-1-4, levels-5-10, levels-11-16, levels-17-20]
        default: levels-1-4
        help: The levels that it is scaled for.
    damage: 1d6 bludgeoning and prone if damaged
    cases:
      - {when: {version: levels-5-10}, damage: 3d6 bludgeoning and prone if damaged}
      - {when: {version: levels-11-16}, damage: 6d6 bludgeoning and prone if damaged}
      - {when: {version: levels-17-20}, damage: 12d6 bludgeoning and prone if damaged}

  spiked-pit:
    kind: strike
    text: A trap. It is a hidden pit with spikes at the bottom.
    options: *levels
    damage: 1d6 bludgeoning and prone if damaged and 2d8 piercing
    cases:
      - {when: {version: levels-5-10}, damage: 3d6 bludgeoning and prone if damaged and 3d8 piercing}
      - {when: {version: levels-11-16}, damage: 6d6 bludgeoning and prone if damaged and 8d8 piercing}
      - {when: {version: levels-17-20}, damage: 12d6 bludgeoning and prone if damaged and 13d8 piercing}

  spiked-pit-2014:
    kind: action
    name: Spiked pit (2014)
    text: A trap. The spikes add to the fall, and may be poisoned.
    source: System Reference Document 5.1 (Wizards of the Coast, CC BY 4.0)
    options:
      depth: {type: distance, step: 10, default: 10ft, help: How deep it is.}
      spikes: {choices: [plain, poisoned], default: plain, help: What is on them.}
    on-hit: <depth up to 20>d6 bludgeoning and prone if damaged and 2d10 piercing
    effect: none
    cases:
      - {when: {depth: under 10ft}, on-hit: 2d10 piercing}
      - {when: {spikes: poisoned}, save: 'con-save:poison', dc: 13, effect: 4d10 poison, success: half}

  darkness:
    kind: dark
    text: No light but what the party brings. Darkvision needs none.
    symptoms: Eyes that strain at the edge of the dark.
    condition: blinded
    protection: unlit

conditions:
  exhaustion: {text: worse with each level; 6 is death, value: adds, aliases: exhausted}
  poisoned: {text: disadvantage on attacks and checks, sustains: yes, bonuses: {checks: disadvantage}}
  blinded: {text: cannot see; attacks have disadvantage}
  paralyzed: {text: cannot act; fails Str and Dex saves, helpless: yes}
  petrified: {text: turned to stone; fails Str and Dex saves, helpless: yes}
  stunned: {text: cannot act; fails Str and Dex saves, helpless: yes}
  unconscious: {text: cannot act; fails Str and Dex saves, helpless: yes}
  restrained: {text: cannot move; disadvantage on Dex saves, speed: 0, bonuses: {reflex: disadvantage}}
  prone: {text: on the ground}
  charmed: {text: cannot harm the charmer}
  deafened: {text: cannot hear}
  frightened: {text: disadvantage on attacks and checks while the source is in sight}
  grappled: {text: Speed 0, speed: 0}
  incapacitated: {text: cannot act}
  invisible: {text: cannot be seen; attacks on them have disadvantage}
  suffocating: {text: gains 1 exhaustion each round, urgent: yes}
  burning: {text: 1d4 fire each round}
  fatigued: {text: has no effect in 5e, listed: no}
  cursed: {text: until Remove Curse or the like, sustains: yes}
  no-healing: {text: cannot regain hit points, stops: healing}
  no-short-rest: {text: gains nothing from a short rest, stops: short-rest}
  no-long-rest: {text: gains nothing from a long rest, stops: long-rest}
  no-reactions: {text: cannot take reactions}
  one-action: {text: 'an action or a bonus action on their turn, not both'}
  one-attack: {text: at most one attack on their turn}
  str-disadvantage: {text: 'disadvantage on Str attacks, checks and saves', bonuses: {str: disadvantage, str-save: disadvantage}}
  no-speed: {text: Speed 0, speed: 0}
  half-speed: {text: Speed is halved, speed: half}
  speed-minus-10: {text: Speed is 10 feet less, speed: -10}

lights:
  torch: {radius: 20ft, burns: 1h, flame: yes}
  candle: {radius: 5ft, burns: 1h, flame: yes}
  hooded-lantern: {radius: 30ft, burns: 6h, flame: yes}
  bullseye-lantern: {radius: 60ft, burns: 6h, flame: yes, text: A cone.}
  lamp: {radius: 15ft, burns: 6h, flame: yes}

gear:
  cold-gear: {text: Spares the save against cold air.}
  medium-armor: {text: Disadvantage against heat in 5e., bonuses: {'fort:heat': disadvantage}}
  heavy-armor: {text: Disadvantage against heat in 5e., bonuses: {'fort:heat': disadvantage}}

traits:
  monster: {text: "Dies at 0 hit points, with no death saves."}
  swim-speed: {text: Deep water calls for no save.}

items:
  potion-of-healing: {text: A red draught., effect: heal 2d4+2}
  potion-of-greater-healing: {text: A stronger one., effect: heal 4d4+4}
  potion-of-superior-healing: {text: A rare one., effect: heal 8d4+8}
  potion-of-supreme-healing: {text: The rarest., effect: heal 10d4+20}
  antitoxin:
    text: An hour's help against poison. The book names only saves against being poisoned; here it helps against any poison.
    effect: 'advantage on saves:poison for 1 hour'
  healers-kit: {text: Bandages and salves. Its ten uses are what is counted., effect: stabilize, count: 10}
  goodberry:
    text: A spell of level 1. Each of its ten berries is a day's food; one that is eaten to heal 1 hit point is the GM's to count.
    effect: gain 10 food until dawn
  create-water: {text: 'Create or Destroy Water, a spell of level 1: ten gallons.', effect: gain 10 water}
  create-food-and-water:
    text: A spell of level 3. It makes 45 pounds of food, which spoils in a day, and 30 gallons of water.
    effect: gain 45 food until dawn and gain 30 water
  cure-wounds: {text: "A spell of level 1. Add the caster's modifier.", effect: heal 2d8, modifier: yes}
  bless:
    text: A spell of level 1. If the caster's Concentration ends, remove the bonus.
    effect: +1d4 saves for 1 minute
    serves: 3
  guidance:
    text: A cantrip. The book has the caster choose a skill; here it helps whichever is rolled. It too needs Concentration.
    effect: +1d4 checks for 1 minute
  lesser-restoration:
    text: A spell of level 2, which ends one condition. Here it is the first of these that they have.
    effect: remove poisoned or paralyzed or blinded or deafened
  remove-curse: {text: 'A spell of level 3, which ends every curse.', effect: remove cursed}
  protection-from-poison:
    text: A spell of level 2. As with antitoxin, its advantage here is against any poison.
    effect: 'remove poisoned and advantage on saves:poison for 1 hour and resist poison for 1 hour'

# Paces and DCs are the SRD 5.2's. Speed and road are for vehicles; docs/travel.md has their source.
terrains:
  plains: {fastest: fast, forage-dc: 15, lost-dc: 5, speed: 3/4, road: 1, text: The book's grassland.}
  desert: {fastest: normal, forage-dc: 20, lost-dc: 10, speed: 1/2, road: 1/2}
  forest: {fastest: normal, forage-dc: 10, lost-dc: 15, speed: 1/2, road: 1}
  jungle: {fastest: slow, forage-dc: 10, lost-dc: 15, speed: 1/4, road: 3/4, text: Ours; as a swamp.}
  hills: {fastest: normal, forage-dc: 15, lost-dc: 10, speed: 1/2, road: 3/4}
  mountains: {fastest: slow, forage-dc: 20, lost-dc: 15, speed: 1/2, road: 3/4}
  swamp: {fastest: slow, forage-dc: 10, lost-dc: 15, speed: 1/2, road: 3/4}
  tundra: {fastest: normal, forage-dc: 20, lost-dc: 10, speed: 3/4, road: 3/4, text: The book's arctic without skis; the pace is ours.}
  ruins: {fastest: normal, forage-dc: 20, lost-dc: 15, speed: 1/2, road: 1, text: The book's urban.}

encounters:
  border-woods:
    text: An example, for wild forest.
    every: 8 hours
    chance: 1 in 6
    entries:
      - {weight: 3, text: Goblin scouts shadow the party}
      - {weight: 2, text: Wolves circle the camp, when: night}
      - {weight: 2, text: A snake in the bracken, when: day, effect: expose serpent-venom}
      - {text: Rats in the packs, when: night, effect: lose 1d4 food}
      - {text: A clear spring, effect: gain 2d6 water}

topics:
  temperate-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  desert-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  jungle-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  mountain-winter-week: {text: A week kills 0% of a prepared party and 100% of an unprepared one.}
  arctic-week: {text: A week kills 0% of a prepared party and 100% of an unprepared one.}
  climate-party:
    text: They are level 3, with 24 hit points and a Con save of +2; the prepared have cold gear, and shelter by night and from noon to 16:00.
  death-saves: &dying
    text: >-
      At 0 hit points, a DC 10 save each round: three successes are stable, and three failures dead. A 1 is two failures
      and a 20 gives 1 hit point. Damage at 0 is a failure. The stable regain 1 hit point after 1d4 hours.
      First aid is Medicine, DC 10.
  dying: *dying
  unconsciousness: *dying
  massive-damage:
    text: Damage that is left over at 0 hit points kills if it is at least the maximum.
  long-rest: &rest
    text: >-
      A long rest removes one level of exhaustion that no hazard holds, restores lowered scores, the hit point maximum,
      all hit points and Hit Dice, and ends temporary hit points. Damage or a fight puts its end back by an hour.
    rulings:
      - One runs by itself from 22:00 to 06:00, and serves anyone who then has at least 1 hit point.
      - A fight counts once, and so does all damage less than an hour after an interruption. A rest that is put back 8 hours is lost.
      - Half rations take nothing from it.
  dawn: *rest
  short-rest:
    text: After an hour with no damage and no fight, each Hit Die spent heals its roll plus the Con modifier, and at least 1.
    rulings: Unless told how many, they spend one at a time while they lack at least what one heals on average.
  action:
    rulings: The attack roll is the GM's. A hit and what follows its save are one blow, for massive damage and for the dying.
  ongoing:
    text: One save on exposure. A failure brings its effect, and perhaps further saves until enough succeed.
