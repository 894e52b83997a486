# A homebrew pack for Peril. Change what is here, and delete what you do not need.
#   Check it, and see its odds:  peril pack check FILE
#   Use it in a campaign:        peril -c CAMPAIGN pack FILE
#   Use it in a script:          pack FILE
# Indent with spaces, never tabs. docs/homebrew.md has every kind of hazard and every key.

pack: my-pack

hazards:
  glow-rot:                      # The id that you type: expose Scout glow-rot
    kind: disease
    name: Glow Rot
    text: A mould that thrives in old reactor water.
    routes: [contact, injury]    # inhaled, ingested, injury or contact; the first is the default
    dc: 15
    incubation: 1d4 days
    initial: 1 Con               # Type an effect as a book prints it.
    secondary: 1d2 Str and 1d4 Con*

  dart-toxin:
    kind: poison                 # One save at once, and another a minute later.
    routes: injury
    dc: 14
    initial: 1d4 Dex
    secondary: unconscious 1d3 hours

  wasp-venom:
    kind: dosed-poison           # No save: a dose takes effect if Endurance x 4 is under its threshold.
    doses:
      - {threshold: 15, damage: 1d6, rounds: 3, skills: 5}
      - {threshold: 25, effect: paralyzed 1d4 minutes}

  # To change a built-in hazard, give its id and only the keys that differ:
  # anthrax: {dc: 18}

# Remove the # signs to add a race, gear or a light.
# races:
#   ghoul:
#     bonuses:
#       - {to: poison-resistance, value: 10}
# gear:
#   wet-rag: {protects: inhaled}
# lights:
#   glow-jar: {radius: 10ft, burns: 3 days}
