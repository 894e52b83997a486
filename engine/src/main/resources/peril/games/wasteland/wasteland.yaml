pack: wasteland
source: Modern System Reference Document

hazards:
  heat:
    kind: surroundings
    text: Air hot enough to kill. Cold gear gives -4; in heat gear no save is made or counted.
    symptoms: Headache, cramps and a heavy tiredness.
    rulings: Survival is rolled as for cold, on its own clock.
    options:
      severity: {choices: [hot, extreme], default: hot, help: How hot it is.}
    save: fort:heat
    dc: 15
    dc-rises: 1
    survival: {dc: 15, bonus: 4, type: competence, every: 24 hours}
    stops-healing: yes
    protection: cooled
    cases:
      - {when: {severity: hot}, interval: 1 hour, damage: 1d4 fire and fatigued}
      - {when: {severity: extreme}, interval: 10 minutes, damage: 1d6 fire and fatigued}

  thirst:
    kind: surroundings
    text: Going without water. The grace is counted from Con as it stands on exposure.
    symptoms: Cracked lips and a swimming head.
    grace: 24 hours
    grace-per-con: 1 hour
    interval: 1 hour
    save: con
    dc: 10
    dc-rises: 1
    damage: 1d6 and fatigued
    stops-healing: yes

  hunger:
    kind: surroundings
    text: Going without food.
    symptoms: A gnawing belly and weak knees.
    grace: 3 days
    interval: 1 day
    save: con
    dc: 10
    dc-rises: 1
    damage: 1d6 and fatigued
    stops-healing: yes

  smoke:
    kind: surroundings
    text: Thick smoke. In a mask no roll is made or counted, choking stops, and the run of failures is broken.
    symptoms: Coughing and streaming eyes.
    interval: 1 round
    save: con
    dc: 10
    dc-rises: 1
    until-success: choking
    failures: 2
    damage: 1d6
    protection: inhaled

  fire:
    kind: surroundings
    text: Catching fire. The flames burn each round until a Reflex save beats them out.
    symptoms: Scorching pain, and the smell of burnt hair.
    at-once: yes
    interval: 1 round
    save: reflex
    dc: 15
    success-ends: yes
    damage: 1d6 fire and burning
    hit: yes

  falling:
    kind: strike
    text: A fall. Each full 10 ft adds 1 to the DC and 1d6 to the damage, up to 20d6.
    symptoms: A lurch of the stomach, and a jarring blow.
    options:
      height: {type: distance, step: 10, help: How far they fall.}
    save: reflex
    dc: 10
    dc-plus: <height>
    damage: <height up to 20>d6 bludgeoning
    cases:
      - {when: {height: under 10ft}, harmless: the fall is under 10 ft}

  radiation-sickness:
    kind: disease
    text: What radiation does to a body, in five degrees. No mask keeps it out.
    symptoms: Nausea, sore red skin and hair that comes loose.
    infection: no
    rulings: Someone already sick rolls only against a worse degree; failure replaces the old course with the new.
    options:
      degree: {choices: [mild, low, moderate, high, severe], help: How bad the dose was.}
    cases:
      - {when: {degree: mild}, severity: 1, dc: 12, incubation: 1 day, initial: 1d4-2 Con, secondary: 1d4-2 Con}
      - {when: {degree: low}, severity: 2, dc: 15, incubation: 4d6 hours, initial: 1d6-2 Con, secondary: 1d6-2 Con}
      - {when: {degree: moderate}, severity: 3, dc: 18, incubation: 3d6 hours, initial: 1d6-1 Con, secondary: 1d6-1 Con}
      - {when: {degree: high}, severity: 4, dc: 21, incubation: 2d6 hours, initial: 1d6 Con, secondary: 1d6 Con}
      - {when: {degree: severe}, severity: 5, dc: 24, incubation: 1d6 hours, initial: 2d6 Con, secondary: 2d6 Con}

  radiation:
    kind: fallout
    text: An irradiated area, or time spent near radioactive material. The longer the stay, the worse the sickness.
    symptoms: Nothing out of the ordinary.
    rulings:
      - The character is exposed to the sickness when a stay ends, and after each full 24 hours of one.
      - The degree is for all the time spent in the last 24 hours, read in the first column that is at least that long.
      - A timed bonus counts on the save if it was at work for more than half of the stay, or of its last 24 hours.
    options:
      source: {choices: [area, material], help: Where it comes from.}
      intensity: {choices: [light, moderate, high, severe], help: How strong it is.}
    causes: radiation-sickness
    option: degree
    columns: [1 round, 1 minute, 10 minutes, 1 hour, 1 day]
    cases:
      - {when: {source: area, intensity: light}, degrees: [mild, mild, mild, mild, low]}
      - {when: {source: area, intensity: moderate}, degrees: [mild, mild, low, low, moderate]}
      - {when: {source: area, intensity: high}, degrees: [low, low, moderate, moderate, high]}
      - {when: {source: area, intensity: severe}, degrees: [moderate, moderate, high, high, severe]}
      - {when: {source: material, intensity: light}, degrees: [mild, mild, low, low, low]}
      - {when: {source: material, intensity: moderate}, degrees: [low, low, moderate, moderate, moderate]}
      - {when: {source: material, intensity: high}, degrees: [moderate, moderate, high, high, high]}
      - {when: {source: material, intensity: severe}, degrees: [high, high, severe, severe, severe]}

  arsenic:
    kind: poison
    text: A tasteless grey powder, slipped into food.
    symptoms: A burning stomach and a taste of metal.
    routes: ingested
    dc: 15
    initial: 1d4 Str
    secondary: 2d4 Con

  atropine:
    kind: poison
    text: A nightshade extract found in old medical stores.
    symptoms: A dry mouth, blurred sight and a racing heart.
    routes: injury
    dc: 13
    initial: 1d6 Dex
    secondary: 1d6 Str

  belladonna:
    kind: poison
    text: Sap of deadly nightshade, smeared on a point.
    symptoms: Flushed skin, dazzled eyes and weak limbs.
    routes: injury
    dc: 18
    initial: 1d6 Str
    secondary: 2d6 Str

  blue-vitriol:
    kind: poison
    text: Bright blue copper crystals from a farm shed.
    symptoms: Nausea and a taste of metal.
    routes: injury
    dc: 12
    initial: 1d2 Con
    secondary: 1d2 Con

  blue-ringed-octopus-venom:
    kind: poison
    text: The bite of a small tide-pool octopus.
    symptoms: Numb lips and laboured breath.
    routes: injury
    dc: 15
    initial: 1d4 Con
    secondary: 1d4 Con

  chloral-hydrate:
    kind: poison
    text: Knockout drops, for a drink.
    symptoms: A swimming head and heavy eyelids.
    routes: ingested
    dc: 18
    initial: 1d6 Dex
    secondary: unconscious 1d3 hours

  chloroform:
    kind: poison
    text: A sweet-smelling anaesthetic on a rag.
    symptoms: A sweet smell, and a rush of drowsiness.
    routes: inhaled
    dc: 17
    initial: unconscious 1d3 hours

  curare:
    kind: poison
    text: An arrow poison that slackens the muscles.
    symptoms: Drooping eyelids and slack limbs.
    routes: injury
    dc: 18
    initial: 2d4 Dex
    secondary: 2d4 Wis

  cyanide:
    kind: poison
    text: A fast killer with a smell of almonds.
    symptoms: A splitting headache, and gasping breath.
    routes: injury
    dc: 16
    initial: 1d6 Con
    secondary: 2d6 Con

  cyanogen:
    kind: poison
    text: A colourless industrial gas.
    secret: yes
    symptoms: Smarting eyes, dizziness and short breath.
    routes: inhaled
    dc: 19
    initial: 1d4 Dex
    secondary: 2d4 Con

  ddt:
    kind: poison
    name: DDT
    text: An old insecticide, raised as dust.
    symptoms: A tingling face and trembling hands.
    routes: inhaled
    dc: 17
    initial: 1d2 Str
    secondary: 1d4 Str

  knockout-gas:
    kind: poison
    text: A gas made to take prisoners.
    secret: yes
    symptoms: A light head and unsteady legs.
    routes: inhaled
    dc: 18
    initial: 1d3 Dex
    secondary: unconscious 1d3 hours

  lead-arsenate-gas:
    kind: poison
    text: An orchard pesticide, as a mist.
    symptoms: A raw throat and a queasy stomach.
    routes: inhaled
    dc: 12
    initial: 1d2 Str
    secondary: 1d4 Con

  lead-arsenate-solid:
    kind: poison
    text: An orchard pesticide, as a powder.
    symptoms: Griping cramps and a queasy stomach.
    routes: ingested
    dc: 12
    initial: 1d2 Con
    secondary: 1d4 Con

  mustard-gas:
    kind: poison
    text: A blistering war gas that pools in low ground.
    symptoms: Burning eyes and itching, blistered skin.
    routes: inhaled
    dc: 17
    initial: 1d4 Con
    secondary: 2d4 Con

  paris-green-gas:
    kind: poison
    text: A green pigment and rat poison, as fumes.
    symptoms: A sore nose and throat, and a headache.
    routes: inhaled
    dc: 14
    initial: 1d2 Con
    secondary: 1d4 Con

  paris-green-solid:
    kind: poison
    text: A green pigment and rat poison, as a powder.
    symptoms: Retching and a burning stomach.
    routes: ingested
    dc: 14
    initial: 1d4 Con
    secondary: 1d4 Con

  puffer-poison:
    kind: poison
    text: Drawn from a puffer fish; it leaves the victim awake and unable to move.
    symptoms: A tingling tongue and leaden limbs.
    routes: injury
    dc: 13
    initial: 1d6 Str
    secondary: paralyzed 2d6 minutes

  rattlesnake-venom:
    kind: poison
    text: The bite of a rattlesnake.
    symptoms: A swollen, throbbing wound and a cold sweat.
    routes: injury
    dc: 12
    initial: 1d6 Con
    secondary: 1d6 Con

  sarin-nerve-gas:
    kind: poison
    text: A nerve agent with no colour or smell.
    secret: yes
    symptoms: Dim sight, a running nose and a tight chest.
    routes: inhaled
    dc: 18
    initial: 1d4 Con
    secondary: 2d4 Con

  scorpion-venom:
    kind: poison
    text: The sting of an ordinary scorpion.
    symptoms: A sharp burning at the wound, and twitching muscles.
    routes: injury
    dc: 11
    initial: 1d2 Str
    secondary: 1d2 Str

  strychnine:
    kind: poison
    text: A bitter pest poison that brings convulsions.
    symptoms: A stiff jaw and painful spasms.
    routes: injury
    dc: 19
    initial: 1d3 Dex
    secondary: 2d4 Con

  tear-gas:
    kind: poison
    text: A riot gas that stings the eyes and throat.
    symptoms: Streaming eyes and a stinging throat.
    routes: inhaled
    dc: 15
    initial: nauseated 1d6 rounds

  vx-nerve-gas:
    kind: poison
    name: VX nerve gas
    text: The deadliest of the nerve agents.
    secret: yes
    symptoms: Sweating, twitching and a crushing weight on the chest.
    routes: inhaled
    dc: 22
    initial: 1d6 Con
    secondary: 2d6 Con

conditions:
  choking: {text: can only cough}
  burning: {text: 1d6 each round until a Reflex save succeeds}

gear:
  heat-gear: {text: No save against heat is made or counted., protects: cooled}

topics:
  poison:
    text: >-
      One save at once against the initial effect, and another a minute later against the secondary, whatever the first
      showed. A healer helps with the second. A mask worn on exposure blocks an inhaled poison.
    rulings:
      - Each dose runs by itself, and ending the poison cancels them all.
      - A timed condition is not a running hazard; of two, the later end holds.
