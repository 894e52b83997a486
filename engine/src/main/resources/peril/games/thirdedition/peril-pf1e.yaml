pack: peril-pf1e
system: pf1e
source: Pathfinder Roleplaying Game Core Rulebook (Paizo, OGL 1.0a)

hazards:
  cold:
    kind: surroundings
    weather: all day
    text: Cold under 40 F. Under 0 F the saves come every 10 minutes, and under -20 F each minute brings lethal damage too.
    symptoms: Numb hands, and legs that will hardly go on.
    rulings:
      - Cold gear spares the save at 0 F and over, and makes it hourly down to -20 F.
      - Resistance or immunity to cold spares them altogether.
      - &survival Survival is not rolled for them. Give its bonus by hand.
    options:
      temp: {type: temperature, help: The temperature.}
    interval: 1 hour
    save: fort:cold
    dc: 15
    dc-rises: 1
    damage: 1d6 nonlethal and fatigued if damaged
    holds: nonlethal
    protection: [cold-resistance, cold-gear]
    cases:
      - {when: {temp: at least 40F}, harmless: it is not under 40 F}
      - {when: {temp: under 0F}, interval: 10 minutes, protection: cold-resistance, save-every: 6, save-every-with: cold-gear}
      - when: {temp: under -20F}
        interval: 1 minute
        save-every: 1
        each-time: 1d6 cold
        damage: 1d4 nonlethal and fatigued if damaged

  heat:
    kind: surroundings
    weather: 12:00-16:00
    text: Heat over 90 F. Over 110 F the saves come every 10 minutes, and over 140 F each minute brings lethal damage too. Armor or cold gear gives -4.
    symptoms: A pounding head, and sweat that has stopped coming.
    rulings:
      - Resistance or immunity to fire spares them altogether.
      - The unconscious still make the save.
      - It does not raise how much they drink. Set that on their sheet.
      - *survival
    options:
      temp: {type: temperature, optional: yes, help: 'The temperature, if it is known.'}
    interval: 1 hour
    save: fort:heat
    dc: 15
    dc-rises: 1
    damage: 1d4 nonlethal and fatigued if damaged
    once-unconscious: 1d4 fire
    holds: nonlethal
    protection: fire-resistance
    cases:
      - {when: {temp: at most 90F}, harmless: it is not over 90 F}
      - {when: {temp: over 110F}, interval: 10 minutes}
      - {when: {temp: over 140F}, interval: 1 minute, save-every: 5, each-time: 1d6 fire}

  thirst:
    kind: surroundings
    lack-of: water
    text: Going without water. Not even magic heals its damage until they drink.
    symptoms: Cracked lips and a swimming head.
    grace: 24 hours
    grace-per-con: 1 hour
    interval: 1 hour
    save: con
    dc: 10
    dc-rises: 1
    damage: 1d6 nonlethal and fatigued if damaged
    holds: nonlethal

  hunger:
    kind: surroundings
    lack-of: food
    text: Going without food. Not even magic heals its damage until they eat.
    symptoms: A gnawing weakness.
    grace: 3 days
    interval: 1 day
    save: con
    dc: 10
    dc-rises: 1
    damage: 1d6 nonlethal and fatigued if damaged
    holds: nonlethal

  smoke:
    kind: surroundings
    text: Heavy smoke. Each second round of choking in a row does harm.
    symptoms: Coughing and streaming eyes.
    interval: 1 round
    save: fort
    dc: 15
    dc-rises: 1
    until-success: choking
    failures: 2
    damage: 1d6 nonlethal

  drowning:
    kind: held-breath
    text: Under water with no air. End it to rescue them; the lost hit points stay lost.
    symptoms: Burning lungs and a darkening sight.
    breath-per-con: 2 rounds
    dc: 10
    conditions: [drowning, unconscious]
    waking-only: yes
    flame-reminder: They carry a flame, which the water would put out.

  suffocation:
    kind: held-breath
    text: No air to breathe. End it to rescue them; the lost hit points stay lost.
    symptoms: A tight chest and a darkening sight.
    breath-per-con: 2 rounds
    dc: 10
    conditions: [suffocating, unconscious]

  fire:
    kind: surroundings
    text: Catching fire. The flames burn each round until a Reflex save beats them out.
    symptoms: Searing pain.
    at-once: yes
    interval: 1 round
    save: reflex
    dc: 15
    success-ends: yes
    damage: 1d6 fire and burning

  falling:
    kind: strike
    text: A fall. Each full 10 ft is 1d6, up to 20d6.
    symptoms: The ground, very hard.
    options:
      height: {type: distance, step: 10, help: How far they fall.}
    damage: <height up to 20>d6 bludgeoning and prone if damaged
    cases:
      - {when: {height: under 10ft}, harmless: the fall is under 10 ft}

  cold-water:
    kind: surroundings
    text: Very cold water, as under ice. Each minute in it brings hypothermia, with no save. Add drowning if they go under.
    symptoms: A cold that stops the breath.
    rulings:
      - Its hypothermia fatigues them as that of cold weather does. Cold gear is no help in the water.
      - Resistance or immunity to cold spares them altogether.
    interval: 1 minute
    damage: 1d6 nonlethal and fatigued if damaged
    holds: nonlethal
    protection: cold-resistance

  falling-into-water:
    kind: strike
    text: A fall into water at least 10 ft deep. The first 20 ft do no harm, each 10 of the next 20 is 1d3 nonlethal, and each 10 after that is 1d6.
    symptoms: Water as hard as a floor.
    options:
      height: {type: distance, step: 10, from: 40ft, help: How far they fall.}
    damage: 2d3 nonlethal and <height up to 20>d6 bludgeoning
    cases:
      - {when: {height: under 50ft}, damage: 2d3 nonlethal}
      - {when: {height: under 40ft}, damage: 1d3 nonlethal}
      - {when: {height: under 30ft}, harmless: the fall is under 30 ft}

  acid:
    kind: surroundings
    text: Corrosive liquid. It burns for each round of contact, with no save.
    symptoms: A searing pain where it touches.
    options:
      contact: {choices: [splash, spray, immersion], default: splash, help: How it touches them.}
    interval: 1 round
    at-least-once: yes
    hit: yes
    damage: 1d6 acid
    cases:
      - {when: {contact: immersion}, damage: 10d6 acid}
      - {when: {contact: splash, timed: no}, kind: strike}

  darkness:
    kind: dark
    text: No light but what the party brings. Darkvision needs none.
    symptoms: Eyes that strain at the edge of the dark.
    condition: blinded
    protection: unlit

  mummy-rot:
    kind: affliction
    text: A disease that gets in through a wound.
    symptoms: Fever, and a cold sweat and a labouring heart, and a dull, hollow feeling.
    routes: injury
    save: fort:disease
    dc: 16
    onset: 1 minute
    frequency: 1/day
    effect: 1d6 Con and 1d6 Cha
    rulings: It is a curse too, and only magic ends it, so end it by hand.

  blinding-sickness:
    kind: affliction
    text: A disease that gets in with food or drink.
    symptoms: Fever, and limbs with no strength in them.
    routes: ingested
    save: fort:disease
    dc: 16
    onset: 1d3 days
    frequency: 1/day
    effect: 1d4 Str
    cure: 2 consecutive saves
    failure-reminder: If that was more than 2 Str, call for another Fortitude save. A failure blinds them for good.

  bubonic-plague:
    kind: affliction
    text: A disease that gets in through a wound or on the breath.
    symptoms: Fever, and a cold sweat and a labouring heart, and a dull, hollow feeling.
    routes: [injury, inhaled]
    save: fort:disease
    dc: 17
    onset: 1 day
    frequency: 1/day
    effect: 1d4 Con and 1 Cha and fatigued
    cure: 2 consecutive saves

  cackle-fever:
    kind: affliction
    text: A disease that gets in on the breath.
    symptoms: Fever, and senses that cannot be trusted.
    routes: inhaled
    save: fort:disease
    dc: 16
    onset: 1 day
    frequency: 1/day
    effect: 1d6 Wis
    cure: 2 consecutive saves

  demon-fever:
    kind: affliction
    text: A disease that gets in through a wound.
    symptoms: Fever, and a cold sweat and a labouring heart.
    routes: injury
    save: fort:disease
    dc: 18
    onset: 1 day
    frequency: 1/day
    effect: 1d6 Con*
    cure: 2 consecutive saves

  devil-chills:
    kind: affliction
    text: A disease that gets in through a wound.
    symptoms: Fever, and limbs with no strength in them.
    routes: injury
    save: fort:disease
    dc: 14
    onset: 1d4 days
    frequency: 1/day
    effect: 1d4 Str
    cure: 3 consecutive saves

  filth-fever:
    kind: affliction
    text: A disease that gets in through a wound.
    symptoms: Fever, and clumsy, trembling hands, and a cold sweat and a labouring heart.
    routes: injury
    save: fort:disease
    dc: 12
    onset: 1d3 days
    frequency: 1/day
    effect: 1d3 Dex and 1d3 Con
    cure: 2 consecutive saves

  leprosy:
    kind: affliction
    text: A disease that gets in through the skin or on the breath or through a wound.
    symptoms: Fever, and a dull, hollow feeling.
    routes: [contact, inhaled, injury]
    save: fort:disease
    dc: 12
    later-dc: 20
    onset: 2d4 weeks
    frequency: 1/week
    effect: 1d2 Cha
    cure: 2 consecutive saves

  mindfire:
    kind: affliction
    text: A disease that gets in on the breath.
    symptoms: Fever, and thoughts that will not join up.
    routes: inhaled
    save: fort:disease
    dc: 12
    onset: 1 day
    frequency: 1/day
    effect: 1d4 Int
    cure: 2 consecutive saves

  red-ache:
    kind: affliction
    text: A disease that gets in through a wound.
    symptoms: Fever, and limbs with no strength in them.
    routes: injury
    save: fort:disease
    dc: 15
    onset: 1d3 days
    frequency: 1/day
    effect: 1d6 Str
    cure: 2 consecutive saves

  shakes:
    kind: affliction
    text: A disease that gets in through the skin.
    symptoms: Fever, and clumsy, trembling hands.
    routes: contact
    save: fort:disease
    dc: 13
    onset: 1 day
    frequency: 1/day
    effect: 1d8 Dex
    cure: 2 consecutive saves

  slimy-doom:
    kind: affliction
    text: A disease that gets in through the skin.
    symptoms: Fever, and a cold sweat and a labouring heart.
    routes: contact
    save: fort:disease
    dc: 14
    onset: 1 day
    frequency: 1/day
    effect: 1d4 Con*
    cure: 2 consecutive saves

  arsenic:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart.
    routes: ingested
    dc: 13
    onset: 10 minutes
    frequency: 1/minute for 4 minutes
    effect: 1d2 Con
    cure: 1 save

  belladonna:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Limbs with no strength in them.
    routes: ingested
    dc: 14
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d2 Str
    cure: 1 save
    failure-reminder: They may save once to be rid of lycanthropy that was caught in the last hour.

  black-adder-venom:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 11
    frequency: 1/round for 6 rounds
    effect: 1d2 Con
    cure: 1 save

  black-lotus-extract:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: A cold sweat and a labouring heart.
    routes: contact
    dc: 20
    onset: 1 minute
    frequency: 1/round for 6 rounds
    effect: 1d6 Con
    cure: 2 consecutive saves

  bloodroot:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart, and senses that cannot be trusted.
    routes: injury
    dc: 12
    onset: 1 round
    frequency: 1/round for 4 rounds
    effect: 1 Con and 1 Wis
    cure: 1 save

  blue-whinnis:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart, and heavy eyes.
    routes: injury
    dc: 14
    frequency: 1/round for 2 rounds
    effect: 1 Con
    secondary: unconscious 1d3 hours
    cure: 1 save

  burnt-othur-fumes:
    kind: affliction
    text: A poison that gets in on the breath.
    symptoms: A cold sweat and a labouring heart.
    routes: inhaled
    dc: 18
    frequency: 1/round for 6 rounds
    effect: 1 Con drain
    secondary: 1d3 Con
    cure: 2 consecutive saves

  dark-reaver-powder:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart, and limbs with no strength in them.
    routes: ingested
    dc: 18
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d3 Con and 1 Str
    cure: 2 consecutive saves

  deathblade:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 20
    frequency: 1/round for 6 rounds
    effect: 1d3 Con
    cure: 2 consecutive saves

  dragon-bile:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: Limbs with no strength in them.
    routes: contact
    dc: 26
    frequency: 1/round for 6 rounds
    effect: 1d3 Str

  drow-poison:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Heavy eyes.
    routes: injury
    dc: 13
    frequency: 1/minute for 2 minutes
    effect: unconscious 1 minute
    secondary: unconscious 2d4 hours
    cure: 1 save

  giant-wasp-poison:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Clumsy, trembling hands.
    routes: injury
    dc: 18
    frequency: 1/round for 6 rounds
    effect: 1d2 Dex
    cure: 1 save

  greenblood-oil:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 13
    frequency: 1/round for 4 rounds
    effect: 1 Con
    cure: 1 save

  hemlock:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Clumsy, trembling hands.
    routes: ingested
    dc: 18
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d6 Dex
    cure: 2 consecutive saves
    failure-reminder: At Dex 0 they suffocate.

  id-moss:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Thoughts that will not join up.
    routes: ingested
    dc: 14
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d3 Int
    cure: 1 save

  insanity-mist:
    kind: affliction
    text: A poison that gets in on the breath.
    symptoms: Senses that cannot be trusted.
    routes: inhaled
    dc: 15
    frequency: 1/round for 6 rounds
    effect: 1d3 Wis
    cure: 1 save

  kings-sleep:
    kind: affliction
    name: King's sleep
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart.
    routes: ingested
    dc: 19
    onset: 1 day
    frequency: 1/day
    effect: 1 Con drain
    cure: 2 consecutive saves

  large-scorpion-venom:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 17
    frequency: 1/round for 6 rounds
    effect: 1d2 Str
    cure: 1 save

  lich-dust:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Limbs with no strength in them.
    routes: ingested
    dc: 17
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d3 Str
    cure: 2 consecutive saves

  malyass-root-paste:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: Clumsy, trembling hands.
    routes: contact
    dc: 16
    onset: 1 minute
    frequency: 1/minute for 6 minutes
    effect: 1d2 Dex
    cure: 1 save

  medium-spider-venom:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 14
    frequency: 1/round for 4 rounds
    effect: 1d2 Str
    cure: 1 save

  nightmare-vapor:
    kind: affliction
    text: A poison that gets in on the breath.
    symptoms: Senses that cannot be trusted.
    routes: inhaled
    dc: 20
    frequency: 1/round for 6 rounds
    effect: 1 Wis and confused 1 round
    cure: 2 consecutive saves

  nitharit:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: A cold sweat and a labouring heart.
    routes: contact
    dc: 13
    onset: 1 minute
    frequency: 1/minute for 6 minutes
    effect: 1d3 Con
    cure: 1 save

  oil-of-taggit:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Heavy eyes.
    routes: ingested
    dc: 15
    onset: 1 minute
    effect: unconscious 1d3 hours

  purple-worm-poison:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 24
    frequency: 1/round for 6 rounds
    effect: 1d3 Str
    cure: 2 consecutive saves

  sassone-leaf-residue:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: A searing pain, and a cold sweat and a labouring heart.
    routes: contact
    dc: 16
    onset: 1 minute
    frequency: 1/minute for 6 minutes
    effect: 2d12
    secondary: 1 Con
    cure: 1 save

  shadow-essence:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 17
    frequency: 1/round for 6 rounds
    effect: 1 Str drain
    secondary: 1d2 Str
    cure: 1 save

  small-centipede-poison:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: Clumsy, trembling hands.
    routes: injury
    dc: 11
    frequency: 1/round for 4 rounds
    effect: 1 Dex
    cure: 1 save

  striped-toadstool:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: Senses that cannot be trusted, and thoughts that will not join up.
    routes: ingested
    dc: 11
    onset: 10 minutes
    frequency: 1/minute for 4 minutes
    effect: 1d3 Wis and 1 Int
    cure: 1 save

  tears-of-death:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: A cold sweat and a labouring heart, and limbs that will not answer.
    routes: contact
    dc: 22
    onset: 1 minute
    frequency: 1/minute for 6 minutes
    effect: 1d6 Con and paralyzed 1 minute

  terinav-root:
    kind: affliction
    text: A poison that gets in through the skin.
    symptoms: Clumsy, trembling hands.
    routes: contact
    dc: 16
    onset: 1 minute
    frequency: 1/minute for 6 minutes
    effect: 1d3 Dex
    cure: 1 save

  ungol-dust:
    kind: affliction
    text: A poison that gets in on the breath.
    symptoms: A dull, hollow feeling.
    routes: inhaled
    dc: 15
    frequency: 1/round for 4 rounds
    effect: 1 Cha drain
    secondary: 1d2 Cha
    cure: 1 save

  wolfsbane:
    kind: affliction
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart.
    routes: ingested
    dc: 16
    onset: 10 minutes
    frequency: 1/minute for 6 minutes
    effect: 1d3 Con
    cure: 1 save

  wyvern-poison:
    kind: affliction
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 17
    frequency: 1/round for 6 rounds
    effect: 1d4 Con
    cure: 2 consecutive saves

conditions:
  fatigued: {text: -2 to Str and Dex; cannot run}
  exhausted: {text: -6 to Str and Dex; half speed; an hour's rest eases it, speed: half}
  staggered: {text: one action a turn}
  sickened: {text: '-2 on attacks, saves and checks', bonuses: {all: -2}}
  shaken: {text: '-2 on attacks, saves and checks', bonuses: &fear [{to: all, value: -2, type: fear}]}
  frightened: {text: as shaken; must flee, bonuses: *fear}
  panicked: {text: as shaken; drops everything and flees, bonuses: *fear}
  nauseated: {text: one move action a turn}
  entangled: {text: half speed; -2 on attacks, lowers: {dex: 4}, speed: half}
  blinded: {text: cannot see; half speed, speed: half}
  deafened: {text: cannot hear}
  confused: {text: acts at random}
  dazed: {text: cannot act}
  stunned: {text: cannot act; drops what is held}
  prone: {text: on the ground}
  paralyzed: {text: helpless, helpless: yes}
  unconscious: {text: helpless, helpless: yes}
  helpless: {text: Dex counts as 0, helpless: yes}
  choking: {text: can only cough}
  burning: {text: 1d6 each round until a Reflex save succeeds}
  drowning: {text: dead within two rounds, urgent: yes}
  suffocating: {text: dead within two rounds, urgent: yes}

lights:
  torch: {radius: 20ft, burns: 1h, flame: yes}
  candle: {radius: 5ft, burns: 1h, flame: yes}
  hooded-lantern: {radius: 30ft, burns: 6h, flame: yes}
  bullseye-lantern: {radius: 60ft, burns: 6h, flame: yes, text: A cone.}
  lamp: {radius: 15ft, burns: 6h, flame: yes}
  sunrod: {radius: 30ft, burns: 6h, relights: no}

gear:
  cold-gear:
    text: A cold-weather outfit.
    bonuses:
      - {to: 'fort:cold', value: 5, type: circumstance}
      - {to: 'fort:heat', value: -4, type: clothing}

topics:
  temperate-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  desert-week: {text: A week kills 0% of a prepared party and 45% of an unprepared one.}
  jungle-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  mountain-winter-week: {text: A week kills 0% of a prepared party and 100% of an unprepared one.}
  arctic-week: {text: A week kills 65% of a prepared party and 100% of an unprepared one.}
  climate-party:
    text: They are level 3, with 22 hit points and Fortitude +3; the prepared have cold gear, and shelter by night and from noon to 16:00.
  dying: &dying
    text: >-
      Below 0 hit points, a DC 10 Con check each round, less the hit points below 0, to become stable. A 20 succeeds, and the
      bleeding fail unrolled. A failure costs 1 hit point. At minus the Con score, dead.
      First aid is Heal, DC 15.
  unconsciousness: &waking
    text: The stable make the check of the dying each hour to wake, disabled. Any loss of hit points starts them dying again.
    rulings: Failing to wake is free, as if they were tended.
  massive-damage:
    text: One hit for half the maximum, and at least 50, calls for Fortitude DC 15, or they die. It is optional, and off unless a house rule turns it on.
  nonlethal-damage:
    text: >-
      A total that is kept beside the wounds. At their current hit points they are staggered, and over them unconscious. It
      heals by the level each hour, and healing removes as much of it as it rolls. What would take it past maximum hit points is lethal.
    rulings: Fatigue that came with it lasts until all of it has healed.
  dawn: &rest
    text: A night's rest heals 1 hit point per level and 1 point of each damaged ability; bed rest, twice that. The dying do not heal.
    rulings:
      - An interruption does not spoil it. That is the GM's call.
      - It ends exhaustion, and any fatigue that did not come with nonlethal damage.
  long-rest: *rest
  short-rest:
    text: After an hour's rest, the exhausted are only fatigued.
  affliction:
    text: >-
      One save to avoid it. After any onset a save comes at each frequency, and each failure lands the effect; with no onset,
      so does the first. A healer's success is +4.
    rulings:
      - Once it has landed, rest heals no damage to the abilities that it attacks, until it ends.
  affliction-poison:
    text: A further dose adds 2 to the DC, and half the duration.
    rulings:
      - The save against a further dose neither adds to the successes running nor breaks them.
