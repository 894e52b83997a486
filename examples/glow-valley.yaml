# A homebrew pack. Check it with: peril pack check examples/glow-valley.yaml
pack: glow-valley
source: Invented for Peril

hazards:
  glow-rot:
    kind: disease
    name: Glow Rot
    text: A mould that thrives in old reactor water.
    symptoms: Sores that shine faintly in the dark.
    routes: [contact, injury]
    dc: 15
    incubation: 1d4 days
    initial: 1 Con
    secondary: 1d2 Str and 1d4 Con*

  wasp-venom:
    kind: dosed-poison
    text: The sting of a wasp the size of a dog.
    doses:
      - {threshold: 15, damage: 1d6, rounds: 3, skills: 5}
      - {threshold: 25, damage: 2d6+1, rounds: 5, skills: 15, stats: 1, condition: shaking}
      - {threshold: 35, effect: paralyzed 1d4 minutes}

  glass-lung:
    kind: staged
    text: Dust from the fused sand of a crater. It runs its course in five days, for those who last.
    symptoms: A dry cough that glitters.
    routes: inhaled
    dc: 14
    onset: 1d4 hours
    longest: 5 days
    another-dose: worsens
    stages:
      - {effect: coughing, interval: 1 day}
      - {effect: coughing and fatigued, interval: 1 day}
      - {effect: unconscious, interval: 12 hours, down: 2}
      - {effect: death, interval: 1 day}

conditions:
  shaking: {text: Dex counts as 4 lower, lowers: {dex: 4}}
  coughing: {text: cannot keep quiet}

races:
  ghoul:
    text: Too far gone for most poisons to matter.
    bonuses:
      - {to: poison-resistance, value: 10}
      - {to: 'fort:poison', value: 4, type: racial}

lights:
  glow-jar: {text: A jar of the mould., radius: 10ft, burns: 3 days, relights: no}
