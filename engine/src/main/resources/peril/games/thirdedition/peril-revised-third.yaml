pack: peril-revised-third
system: '3.5'
source: System Reference Document 3.5 (Wizards of the Coast, OGL 1.0a)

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
    once-unconscious: 1d6 cold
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
        once-unconscious: 1d4 cold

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
    damage: <height up to 20>d6 bludgeoning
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

  blinding-sickness:
    kind: disease
    text: A disease that gets in with food or drink.
    symptoms: Fever, and limbs with no strength in them.
    routes: ingested
    dc: 16
    incubation: 1d3 days
    initial: 1d4 Str
    secondary: 1d4 Str
    reminder: Whenever it deals 2 Str or more, call for another Fortitude save. A failure blinds them for good.

  cackle-fever:
    kind: disease
    text: A disease that gets in on the breath.
    symptoms: Fever, and senses that cannot be trusted.
    routes: inhaled
    dc: 16
    incubation: 1 day
    initial: 1d6 Wis
    secondary: 1d6 Wis

  demon-fever:
    kind: disease
    text: A disease that gets in through a wound.
    symptoms: Fever, and a cold sweat and a labouring heart.
    routes: injury
    dc: 18
    incubation: 1 day
    initial: 1d6 Con*
    secondary: 1d6 Con*

  devil-chills:
    kind: disease
    text: A disease that gets in through a wound.
    symptoms: Fever, and limbs with no strength in them.
    routes: injury
    dc: 14
    incubation: 1d4 days
    initial: 1d4 Str
    secondary: 1d4 Str
    cure: 3

  filth-fever:
    kind: disease
    text: A disease that gets in through a wound.
    symptoms: Fever, and clumsy, trembling hands, and a cold sweat and a labouring heart.
    routes: injury
    dc: 12
    incubation: 1d3 days
    initial: 1d3 Dex and 1d3 Con
    secondary: 1d3 Dex and 1d3 Con

  mindfire:
    kind: disease
    text: A disease that gets in on the breath.
    symptoms: Fever, and thoughts that will not join up.
    routes: inhaled
    dc: 12
    incubation: 1 day
    initial: 1d4 Int
    secondary: 1d4 Int

  mummy-rot:
    kind: disease
    text: A disease that gets in through the skin.
    symptoms: Fever, and a cold sweat and a labouring heart.
    routes: contact
    dc: 20
    incubation: 1 day
    initial: 1d6 Con
    secondary: 1d6 Con
    incurable: yes

  red-ache:
    kind: disease
    text: A disease that gets in through a wound.
    symptoms: Fever, and limbs with no strength in them.
    routes: injury
    dc: 15
    incubation: 1d3 days
    initial: 1d6 Str
    secondary: 1d6 Str

  shakes:
    kind: disease
    text: A disease that gets in through the skin.
    symptoms: Fever, and clumsy, trembling hands.
    routes: contact
    dc: 13
    incubation: 1 day
    initial: 1d8 Dex
    secondary: 1d8 Dex

  slimy-doom:
    kind: disease
    text: A disease that gets in through the skin.
    symptoms: Fever, and a cold sweat and a labouring heart.
    routes: contact
    dc: 14
    incubation: 1 day
    initial: 1d4 Con*
    secondary: 1d4 Con*

  arsenic:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart.
    routes: ingested
    dc: 13
    initial: 1 Con
    secondary: 1d8 Con

  black-adder-venom:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 11
    initial: 1d6 Con
    secondary: 1d6 Con

  black-lotus-extract:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: A cold sweat and a labouring heart.
    routes: contact
    dc: 20
    initial: 3d6 Con
    secondary: 3d6 Con

  bloodroot:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart, and senses that cannot be trusted.
    routes: injury
    dc: 12
    initial: none
    secondary: 1d4 Con and 1d3 Wis

  blue-whinnis:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart, and heavy eyes.
    routes: injury
    dc: 14
    initial: 1 Con
    secondary: unconscious 1d3 hours

  burnt-othur-fumes:
    kind: poison
    text: A poison that gets in on the breath.
    symptoms: A cold sweat and a labouring heart.
    routes: inhaled
    dc: 18
    initial: 1 Con drain
    secondary: 3d6 Con

  dark-reaver-powder:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: A cold sweat and a labouring heart, and limbs with no strength in them.
    routes: ingested
    dc: 18
    initial: 2d6 Con
    secondary: 1d6 Con and 1d6 Str

  deathblade:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 20
    initial: 1d6 Con
    secondary: 2d6 Con

  dragon-bile:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: Limbs with no strength in them.
    routes: contact
    dc: 26
    initial: 3d6 Str
    secondary: none

  drow-poison:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Heavy eyes.
    routes: injury
    dc: 13
    initial: unconscious 1 minute
    secondary: unconscious 2d4 hours
    rulings: The first sleep lasts a minute, as in the book's entry for drow.

  giant-wasp-poison:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Clumsy, trembling hands.
    routes: injury
    dc: 18
    initial: 1d6 Dex
    secondary: 1d6 Dex

  greenblood-oil:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 13
    initial: 1 Con
    secondary: 1d2 Con

  id-moss:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: Thoughts that will not join up.
    routes: ingested
    dc: 14
    initial: 1d4 Int
    secondary: 2d6 Int

  insanity-mist:
    kind: poison
    text: A poison that gets in on the breath.
    symptoms: Senses that cannot be trusted.
    routes: inhaled
    dc: 15
    initial: 1d4 Wis
    secondary: 2d6 Wis

  large-scorpion-venom:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 18
    initial: 1d6 Str
    secondary: 1d6 Str

  lich-dust:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: Limbs with no strength in them.
    routes: ingested
    dc: 17
    initial: 2d6 Str
    secondary: 1d6 Str

  malyss-root-paste:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: Clumsy, trembling hands.
    routes: contact
    dc: 16
    initial: 1 Dex
    secondary: 2d4 Dex

  medium-spider-venom:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 14
    initial: 1d4 Str
    secondary: 1d4 Str

  nitharit:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: A cold sweat and a labouring heart.
    routes: contact
    dc: 13
    initial: none
    secondary: 3d6 Con

  oil-of-taggit:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: Heavy eyes.
    routes: ingested
    dc: 15
    initial: none
    secondary: unconscious 1d3 hours

  purple-worm-poison:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 24
    initial: 1d6 Str
    secondary: 2d6 Str

  sassone-leaf-residue:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: A searing pain, and a cold sweat and a labouring heart.
    routes: contact
    dc: 16
    initial: 2d12
    secondary: 1d6 Con

  shadow-essence:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Limbs with no strength in them.
    routes: injury
    dc: 17
    initial: 1 Str drain
    secondary: 2d6 Str

  small-centipede-poison:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: Clumsy, trembling hands.
    routes: injury
    dc: 11
    initial: 1d2 Dex
    secondary: 1d2 Dex

  striped-toadstool:
    kind: poison
    text: A poison that gets in with food or drink.
    symptoms: Senses that cannot be trusted, and thoughts that will not join up.
    routes: ingested
    dc: 11
    initial: 1 Wis
    secondary: 2d6 Wis and 1d4 Int

  terinav-root:
    kind: poison
    text: A poison that gets in through the skin.
    symptoms: Clumsy, trembling hands.
    routes: contact
    dc: 16
    initial: 1d6 Dex
    secondary: 2d6 Dex

  ungol-dust:
    kind: poison
    text: A poison that gets in on the breath.
    symptoms: A dull, hollow feeling.
    routes: inhaled
    dc: 15
    initial: 1 Cha
    secondary: 1d6 Cha and 1 Cha drain

  wyvern-poison:
    kind: poison
    text: A poison that gets in through a wound.
    symptoms: A cold sweat and a labouring heart.
    routes: injury
    dc: 17
    initial: 2d6 Con
    secondary: 2d6 Con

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
      At -1 to -9 hit points, a 10% chance each round to become stable; a failure costs 1 hit point. At -10, dead.
      First aid is Heal, DC 15.
  unconsciousness: &waking
    text: The stable have a 10% chance each hour to wake, disabled. Any loss of hit points starts them dying again.
    rulings: Failing to wake is free, as if they were tended.
  stabilizing: *dying
  waking: *waking
  massive-damage:
    text: One hit for 50 or more calls for Fortitude DC 15, or they die.
  nonlethal-damage:
    text: >-
      A total that is kept beside the wounds. At their current hit points they are staggered, and over them unconscious. It
      heals by the level each hour, and healing removes as much of it as it rolls.
    rulings: Fatigue that came with it lasts until all of it has healed.
  dawn: &rest
    text: A night's rest heals 1 hit point per level and 1 point of each damaged ability; bed rest, twice that. The dying do not heal.
    rulings:
      - An interruption does not spoil it. That is the GM's call.
      - It ends exhaustion, and any fatigue that did not come with nonlethal damage.
  long-rest: *rest
  short-rest:
    text: After an hour's rest, the exhausted are only fatigued.
  poison:
    text: >-
      One save at once against the initial effect, and another a minute later against the secondary, whatever the first
      showed. A healer's check stands for the second, if it is higher.
  disease:
    text: >-
      One save on exposure. On a failure it incubates in secret and the damage lands, and then again with each failed daily
      save. A healer's check stands for that save, if it is higher. After damage marked *, a second failed save turns 1 point to drain.
