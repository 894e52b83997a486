pack: fen-viper
system: pf2e
source: Invented for Peril's example

hazards:
  fen-viper-venom:
    kind: staged
    text: The bite of a thick brown snake that hunts in the reeds.
    symptoms: A cold ache that creeps up from the bite.
    routes: injury
    save: fort:poison
    dc: 19
    longest: 6 rounds
    last-save: no
    another-dose: adds
    stages:
      - {effect: 1d6 poison, interval: 1 round}
      - {effect: 1d8 poison and clumsy 1, interval: 1 round}
      - {effect: 2d6 poison and drained 1, interval: 1 round}
