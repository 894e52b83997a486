pack: core
source: Exodus (Glutton Creeper Games)

hazards:
  acid:
    kind: surroundings
    text: Corrosive liquid. It burns for each round of contact, with no save, and eats an object's hardness for good.
    symptoms: A searing pain where it touches, and blistering skin.
    rulings:
      - A splash is one round's worth, a hit at once and apart from any other acid.
      - A spray, a splash that is given a time, and immersion hit every round. If it ends before it has landed, it lands once.
      - What exceeds an object's remaining hardness comes off its hit points; at 0 it is destroyed.
    options:
      strength: {choices: [mild, potent, concentrated], help: How strong the acid is.}
      contact: {choices: [splash, spray, immersion], default: splash, help: How it touches them.}
    interval: 1 round
    at-least-once: yes
    hit: yes
    corrodes: yes
    cases:
      - {when: {strength: mild, contact: [splash, spray]}, damage: 1d6 acid}
      - {when: {strength: potent, contact: [splash, spray]}, damage: 2d6 acid}
      - {when: {strength: concentrated, contact: [splash, spray]}, damage: 3d6 acid}
      - {when: {strength: mild, contact: immersion}, damage: 1d10 acid}
      - {when: {strength: potent, contact: immersion}, damage: 2d10 acid}
      - {when: {strength: concentrated, contact: immersion}, damage: 3d10 acid}
      - {when: {contact: splash, timed: no}, kind: strike}
      - when: {strength: [potent, concentrated]}
        reminder: Acid this strong gives off fumes. Expose anyone within 5 ft to acid-fumes.

  acid-fumes:
    kind: surroundings
    text: Vapour within 5 ft of potent or concentrated acid. A minute of it is harmless; a longer stay costs Con for every minute.
    symptoms: Stinging eyes and a raw, burning throat.
    rulings:
      - The rolls fall at 1:06, 2:00, 3:00 and so on.
      - A gas mask or breather worn at that moment cancels the roll, and the clock runs on.
    options:
      strength: {choices: [mild, potent, concentrated], help: How strong the acid is.}
      distance: {type: distance, default: 0ft, help: How far they are from it.}
    interval: 1 minute
    late: 1 round
    damage: 1d3 Con
    protection: inhaled
    cases:
      - {when: {distance: over 5ft}, harmless: the fumes reach only 5 ft}
      - {when: {strength: mild}, harmless: mild acid gives off no fumes}

  cold:
    kind: surroundings
    text: Air below freezing. The DC rises by 1 for each full 10 F under 32 F. Cold gear gives +4.
    symptoms: Shivering, numb hands and a heavy tiredness.
    rulings:
      - Survival is rolled before the first save, and again before the first save of each further 24 hours.
      - The helpless do not roll Survival, and get no bonus for that period.
      - Exodus does not stop healing in the cold. That rule is taken from the Modern System Reference Document.
    options:
      temp: {type: temperature, from: 32F, step: -10, help: The temperature.}
    at-once: yes
    interval: 1 hour
    save: fort:cold
    dc: 10
    dc-plus: <temp>
    survival: {dc: 15, bonus: 4, type: competence, every: 24 hours}
    damage: 1d4 cold and fatigued
    stops-healing: yes
    cases:
      - {when: {temp: at least 32F}, harmless: it is not below freezing}

  darkness:
    kind: dark
    text: No light but what the party brings. Darkvision and night vision goggles need none.
    symptoms: Eyes that strain at the edge of the dark.
    rulings:
      - With no map, the party's lights stand at one spot, and each character has a distance from it.
      - A light reaches as far as its radius, inclusive. Whoever holds a light is lit by it, however far off.
      - &flares Chem lights and flares cannot be put out.
      - &party-lights Lights belong to the party, so they burn, and can be lit, whatever has become of their bearer.
    condition: blinded
    protection: unlit

  drowning:
    kind: breath
    text: Under water with no air. Masks and breathers only filter, and do not help. End it to rescue them; the damage stays.
    symptoms: Bursting lungs, and a desperate urge to breathe.
    save: fort:drowning
    breath: 1 minute
    dc: 20
    dc-rises: 5
    reprieve: 30 seconds
    condition: drowning
    damage: 1d6 Con
    flame-reminder: They carry a flame, which the water would put out.

  suffocation:
    kind: breath
    text: No air to breathe. Masks and breathers only filter, and do not help. End it to rescue them; the damage stays.
    symptoms: A tight chest and a pounding head.
    save: fort:suffocation
    breath: 1 minute
    dc: 20
    dc-rises: 5
    reprieve: 30 seconds
    condition: suffocating
    damage: 1d6 Con

  electricity:
    kind: strike
    source: Exodus (Glutton Creeper Games), with the table of the Modern System Reference Document
    text: >-
      One shock. A jolt is a stun gun or car battery; low, a socket or fuse box; medium, an electric fence or
      transformer; high, a power line or lightning. Ungrounded or in insulated gear, a success cancels the damage.
    symptoms: A jolt that locks every muscle.
    options:
      voltage: {choices: [jolt, low, medium, high], help: How strong the shock is.}
      ungrounded: {type: flag, help: A successful save cancels the damage.}
    save: fort:electricity
    protection: insulated
    cases:
      - {when: {voltage: jolt}, damage: 1d3 electricity, dc: 10}
      - {when: {voltage: low}, damage: 2d6 electricity, dc: 15}
      - {when: {voltage: medium}, damage: 4d6 electricity, dc: 15}
      - {when: {voltage: high}, damage: 8d6 electricity, dc: 20}
      - {when: {ungrounded: yes}, success: none}

  large-radscorpion:
    kind: dosed-poison
    source: NukaCola's Fallout Pen and Paper
    text: The sting of a full-grown mutant scorpion. Each one is worse than the last.
    symptoms: A fierce, spreading pain around the wound, and clumsy hands.
    doses:
      - {threshold: 10, damage: 1d3, rounds: 4, condition: pain, skills: 2}
      - {threshold: 20, damage: 2d3+2, rounds: 6, condition: strong-pain, skills: 5}
      - {threshold: 30, damage: 3d3+2, rounds: 8, condition: horrible-pain, skills: 12}
      - {threshold: 40, damage: 5d3, rounds: 10, condition: hellish-pain, skills: 25, stats: 1}

  small-radscorpion:
    kind: dosed-poison
    source: NukaCola's Fallout Pen and Paper
    text: The sting of a young mutant scorpion. One is a nuisance; a nest is not.
    symptoms: A hot throb around the wound.
    doses:
      - {threshold: 5, damage: 1d3, rounds: 1}
      - {threshold: 10, damage: 2d3, rounds: 2, skills: 2}
      - {threshold: 20, damage: 2d3, rounds: 4, skills: 8}
      - {threshold: 30, damage: 3d3+3, rounds: 6, skills: 13}

  anthrax:
    kind: disease
    text: Spores of a bacterium, sometimes made into a weapon as a white powder.
    symptoms: Chills, a tight chest, and sores with black centres.
    routes: [inhaled, injury, ingested, contact]
    dc: 16
    incubation: 1d2 days
    initial: 1 Con
    secondary: 1d4 Con*

  blood-fly-virus:
    kind: disease
    aliases: blood-fly-fever
    text: Passed on by a blood fly's bite, and also called blood fly fever.
    symptoms: A raging fever, and red blotches along the veins.
    routes: injury
    dc: 12
    incubation: 1d4 days
    initial: 1 Dex and 1 Con
    secondary: 1d2 Dex and 1d2 Con*

  dysentery:
    kind: disease
    text: Comes of drinking water that nobody purified.
    symptoms: Nausea, a cramping belly and a parched mouth.
    rulings: The nausea lasts until the disease ends.
    routes: [ingested, inhaled]
    dc: 13
    incubation: 1 day
    initial: nauseated
    secondary: 1d4 Con

  ebola:
    kind: disease
    text: Carried by bats, and passed on in body fluids and soiled clothing.
    symptoms: Deep aches, a burning head and a draining weakness.
    rulings: &contagious It is contagious after incubation. The GM is reminded daily, and nobody is exposed automatically.
    routes: contact
    dc: 17
    incubation: 4 days
    initial: 1d6 Str and 1 Con
    secondary: 1d4 Str and 1d4 Con
    contagious: yes
    treatable: no

  glutton-syndrome:
    kind: disease
    text: Thought to be a gut parasite that mutated. On triple rations the day's save passes with no roll.
    symptoms: A hunger that no meal ends.
    rulings: Triple rations only delay it; the streak neither grows nor breaks.
    routes: [ingested, inhaled]
    dc: 14
    incubation: 22 days
    initial: 1 Str
    secondary: 1d4 Str and 1 Con
    gorging: yes

  hantavirus:
    kind: disease
    text: Spread by rodents, and by food or water that they have fouled.
    symptoms: Nausea, dizziness and short breath.
    routes: [injury, ingested]
    dc: 14
    incubation: 1 day
    initial: 1d2 Str
    secondary: 1d2 Str* and 1d2 Con*

  mad-bovine-disease:
    kind: disease
    text: Lurks in the meat of sick cattle, however it was cooked or frozen. It can wait up to 30 years; give it an incubation of its own.
    symptoms: Muddled thoughts, and words that slip away.
    routes: ingested
    dc: 16
    incubation: 7 days
    initial: 2d6 Int
    secondary: 1d6 Int

  muscular-degeneration:
    kind: disease
    text: Nobody knows its cause. The deserts see the most of it.
    symptoms: Heavy limbs, and a grip that is not what it was.
    rulings: After incubation, Str does not heal naturally until the disease ends.
    routes: [inhaled, ingested]
    dc: 14
    incubation: 10 days
    initial: 1 Str
    secondary: 1 Str
    wasting: Str
    treatable: no

  necrotizing-fasciitis:
    kind: disease
    text: Bacteria that eat flesh. Settlements shut their gates on its victims.
    symptoms: A patch of hot, darkening skin that hurts far more than it should.
    rulings: *contagious
    routes: contact
    dc: 13
    incubation: 1d6 days
    initial: 1 Con
    secondary: 1d3 Con*
    contagious: yes

  pneumonia:
    kind: disease
    text: An infection of the lungs.
    symptoms: A wet cough, fever and chills, and a stabbing pain in the chest.
    rulings: *contagious
    routes: [inhaled, ingested]
    dc: 12
    incubation: 1d4 days
    initial: 1 Str
    secondary: 1d3 Str and 1d3 Con
    contagious: yes

  salmonella:
    kind: disease
    aliases: salmonellae
    text: Comes from spoiled or undercooked food, and never from another person.
    symptoms: Stomach cramps, vomiting and a cold sweat.
    routes: ingested
    dc: 13
    incubation: 1 day
    initial: 1 Str and 1 Dex
    secondary: 1 Str and 1d3 Dex

  smallpox:
    kind: disease
    text: Caught, very easily, from those who have it.
    symptoms: An aching back, and sores on the skin and in the mouth.
    rulings: *contagious
    routes: [inhaled, contact, ingested]
    dc: 15
    incubation: 2d4 days
    initial: 1 Str and 1 Con
    secondary: 1d2 Str and 1d2 Con
    contagious: yes
    treatable: no

  tuberculosis:
    kind: disease
    text: Caught from those who have it, and slow to show.
    symptoms: A nagging cough, night sweats and a taste of blood.
    rulings:
      - *contagious
      - After incubation, Con does not heal naturally until the disease ends.
    routes: [inhaled, contact, ingested]
    dc: 13
    incubation: 36 days
    initial: 1 Con
    secondary: 1 Con
    wasting: Con
    contagious: yes

conditions:
  fatigued: {text: Str and Dex count as 2 lower, lowers: {str: 2, dex: 2}, aliases: fatigue}
  blinded: {text: Dex counts as 3 at most, caps: {dex: 3}, aliases: [blind, blindness]}
  nauseated: {text: one move action a turn, aliases: [nausea, nauseous]}
  unconscious: {text: helpless, helpless: yes, aliases: [unconsciousness, knocked-out]}
  paralyzed: {text: helpless, helpless: yes, aliases: [paralysed, paralysis]}
  helpless: {text: fails Reflex saves without a roll, helpless: yes}
  drowning: {text: loses 1d6 Con each round, urgent: yes}
  suffocating: {text: loses 1d6 Con each round, urgent: yes}
  pain: {text: skills -2}
  strong-pain: {text: skills -5}
  horrible-pain: {text: skills -12}
  hellish-pain: {text: 'skills -25, stat tests -1'}

gear:
  cold-gear:
    text: Clothing for freezing weather.
    bonuses:
      - {to: 'fort:cold', value: 4, type: equipment}
      - {to: 'fort:heat', value: -4}
  gas-mask: {text: Filters what is breathed., protects: inhaled}
  breather: {text: Filters what is breathed., protects: inhaled}
  insulated-gear: {text: A successful save against electricity cancels the damage., protects: insulated}
  night-vision-goggles: {text: Sight without light., protects: unlit}

traits:
  darkvision: {text: Sight without light., protects: unlit}

lights:
  candle: {radius: 5ft, burns: 4h, flame: yes}
  chem-light: {radius: 5ft, burns: 1h, relights: no}
  road-flare: {radius: 10ft, burns: 2h, relights: no, flame: yes}
  signal-flare: {radius: 20ft, burns: 10min, relights: no, flame: yes}
  flashlight: {radius: 20ft, burns: 6h, text: A beam.}
  halogen-lantern: {radius: 40ft, burns: 12h}
  lighter: {radius: 5ft, burns: 5min, flame: yes}
  torch: {radius: 20ft, burns: 1h, flame: yes}

topics:
  disease:
    text: >-
      One save on exposure. On a failure it incubates in secret, the initial damage lands, and each further failed save
      deals the secondary damage. After damage marked *, a second failed save turns 1 point of it to drain.
    rulings:
      - All of an entry's damage lands first, then one save for each star. Those saves count toward no streak.
      - A gas mask or breather blocks the inhaled route.
      - What is inhaled can be swallowed too, and the reverse, but for the two diseases that come only from food.
  dosed-poison:
    text: >-
      There is no save. Every dose is counted, and does nothing if Endurance x 4, with any bonuses, reaches its threshold.
    rulings:
      - A d20 character with no Endurance counts as having half their sheet's Con, rounded down.
      - Damage is rolled every round, the first one round after the dose. A dose that takes effect replaces the one before.
      - Pain and handicaps begin at once and end with the last round. Of several handicaps the worst applies.
      - The count clears one hour after the last counted dose, and not while rounds remain.
      - An antidote ends the rounds and the pain, and keeps the count.
      - On a d20 skill check, each full 5 points of skill handicap is -1. Stat-test handicaps change no roll.
  dying:
    text: >-
      At -1 to -9 hit points, Fortitude DC 20 each round to become stable; a failure costs 1 hit point. At -10, dead.
      First aid is Treat Injury, DC 15.
  unconsciousness:
    text: The stable roll Fortitude DC 20 each hour to wake, disabled. Any loss of hit points starts them dying again.
    rulings: The party tends its fallen, so failing costs nothing.
  massive-damage:
    text: One hit greater than current Con that leaves a character up calls for Fortitude DC 15, or they drop to -1.
    rulings: Acid, electricity, fire, falls, wounds and the damage command are hits; cold, heat, smoke, hunger, thirst and poison are not.
  dawn: &rest
    text: A night's rest heals 1 hit point per level and 1 point of each damaged ability; bed rest, twice that. The dying do not heal.
    rulings: Healing comes each day at 06:00, or as a called rest ends, by the routine then in force.
  long-rest: *rest
  light:
    text: A doused light keeps its remaining time, and is relit before a new one is taken.
    rulings: [*flares, *party-lights]
  percentile:
    text: Percentile characters have hit points and Endurance. Every hazard and chem of the wasteland works on them.
    rulings:
      - At 0 hit points or fewer they are down. Hit points keep counting, and death is the GM's call.
      - At dawn they heal their healing rate, doubled in bed.
      - They count as having Con 2 x Endurance and other scores of 10, with saves at the modifiers unless given.
      - Harm to those scores heals as a d20 character's, and moves their saves, but never hit points or poison resistance.
      - Con 0 is down, and any other score at 0 helpless.
