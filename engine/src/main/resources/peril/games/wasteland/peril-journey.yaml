pack: peril-journey
source: Peril's own figures

hazards:
  # These add to rows of the first two packs, so that a campaign which keeps older texts of those has them too.
  cold: {weather: all day}
  heat:
    weather: 12:00-16:00
    weather-choice: extreme over 110F
    options:
      temp: {type: temperature, optional: yes, help: 'The temperature, if it is known. Over 90 F is hot, and over 110 F extreme.'}
    cases:
      - {when: {temp: at most 90F}, harmless: it is not over 90 F}
  hunger: {lack-of: food}
  thirst: {lack-of: water}
  radiation-sickness: {save: 'fort:disease:radiation'}

  buffout-habit:
    kind: ongoing
    text: The craving that buffout leaves. A dose holds it off for a day.
    symptoms: Heavy limbs, and one thought.
    save: fort:addiction
    dc: 10
    onset: 1 day
    initial: fatigued
    frequency: 1 day
    cure: 3 consecutive
  jet-habit:
    kind: ongoing
    text: The craving that jet leaves, which is quick to take and slow to go. A dose holds it off for 12 hours.
    symptoms: Shaking hands, and a world that drags.
    save: fort:addiction
    dc: 14
    onset: 12 hours
    initial: fatigued
    frequency: 1 day
    cure: 4 consecutive
  med-x-habit:
    kind: ongoing
    text: The craving that med-x leaves. A dose holds it off for a day.
    symptoms: Every old hurt at once.
    save: fort:addiction
    dc: 8
    onset: 1 day
    initial: pain
    frequency: 1 day
    cure: 2 consecutive

items:
  stimpak: {text: A syringe that closes wounds., effect: heal 2d6+2}
  rad-x: {text: Taken before the glow., effect: '+4 fort:radiation for 8 hours'}
  radaway: {text: Taken after it., effect: end radiation-sickness}
  buffout:
    text: An hour of toughness, paid for afterwards.
    effect: +4 Con for 1 hour
    then: {after: 1 hour, effect: fatigued 2 hours}
    addiction: {hazard: buffout-habit, dc-rises: 2, holds-off: 1 day}
  jet:
    text: A few quick minutes from an inhaler.
    effect: +4 Dex for 10 minutes
    then: {after: 10 minutes, effect: fatigued 1 hour}
    addiction: {hazard: jet-habit, dc-rises: 2, holds-off: 12 hours}
  med-x:
    text: A painkiller that lets a body push on.
    effect: +1d4 fort for 4 hours
    addiction: {hazard: med-x-habit, dc-rises: 2, holds-off: 1 day}
  mentats:
    text: Chalky tablets that sharpen the senses, and then dull them.
    effect: +2 Int for 8 hours and +2 Wis for 8 hours
    then: {after: 8 hours, effect: -2 checks for 4 hours}
  water-purifier:
    text: A hand pump that makes foul water fit to drink. Count its filters, or let it refill for one run a day.
    effect: gain 2d4 water
  antivenom: {text: Ends any poison at work., effect: end poison}

  antitox:
    source: &future Modern SRD, Future equipment
    text: An injection that cures any poison. Harm already done heals as usual.
    effect: none
    then: {after: 1d6 rounds, effect: end poison}
  neutrad:
    source: *future
    text: An injection that cures radiation sickness. Harm already done heals as usual.
    effect: none
    then: {after: 1d4 hours, effect: end radiation-sickness}
  sporekill:
    source: *future
    text: An injection that cures any disease. Harm already done heals as usual.
    effect: none
    then: {after: 1d10 hours, effect: end disease}
  plastiflesh: {source: *future, text: Artificial skin from a can., effect: heal 1d4}
  potion-of-cure-light-wounds: {source: 'Modern SRD, FX items', text: A healing draught., effect: heal 1d8+1}

climates:
  temperate:
    day: 65F
    night: 48F
    varies: 2d10-11
    text: >-
      A week kills 0% of a prepared party and 0% of an unprepared one (level 3 d20 characters with 22 hit points;
      the prepared have cold and heat gear, and shelter by night).
  desert:
    day: 105F
    night: 55F
    varies: 2d10-11
    text: >-
      A week kills 0% of a prepared party and 60% of an unprepared one (level 3 d20 characters with 22 hit points;
      the prepared have cold and heat gear, and shelter by night).
  jungle:
    day: 95F
    night: 75F
    varies: 2d10-11
    text: >-
      A week kills 0% of a prepared party and 5% of an unprepared one (level 3 d20 characters with 22 hit points;
      the prepared have cold and heat gear, and shelter by night).
  mountain-winter:
    day: 25F
    night: 0F
    varies: 2d20-21
    text: >-
      A week kills 0% of a prepared party and 100% of an unprepared one (level 3 d20 characters with 22 hit points;
      the prepared have cold and heat gear, and shelter by night).
  arctic:
    day: -10F
    night: -30F
    varies: 2d20-21
    text: >-
      A week kills 45% of a prepared party and 100% of an unprepared one (level 3 d20 characters with 22 hit points;
      the prepared have cold and heat gear, and shelter by night).

# docs/travel.md names the books that these figures come from.
terrains:
  plains: {speed: 3/4, road: 1, lost-dc: 14, forage-dc: 15}
  desert: {speed: 1/2, road: 1/2, lost-dc: 14, forage-dc: 20}
  forest: {speed: 1/2, road: 1, lost-dc: 16, forage-dc: 10}
  jungle: {speed: 1/4, road: 3/4, lost-dc: 16, forage-dc: 10, text: Its DCs are ours; as a forest.}
  hills: {speed: 1/2, road: 3/4, lost-dc: 10, forage-dc: 15}
  mountains: {speed: 1/2, road: 3/4, lost-dc: 12, forage-dc: 20}
  swamp: {speed: 1/2, road: 3/4, lost-dc: 10, forage-dc: 10, text: Its lost DC is ours; as a moor.}
  tundra: {speed: 3/4, road: 3/4, lost-dc: 14, forage-dc: 20, text: Its lost DC is ours; as plains.}
  ruins: {speed: 1/2, road: 1, lost-dc: 8, forage-dc: 20, text: Its speed is ours; as a forest.}

encounters:
  ash-flats:
    text: An example, for open wasteland.
    every: 6 hours
    chance: 1 in 6
    entries:
      - {weight: 3, text: Raiders on the ridge}
      - {weight: 2, text: A radscorpion in a boot, when: night, who: one, effect: expose scorpion-venom}
      - {text: A sealed cistern, effect: gain 2d6 water}
