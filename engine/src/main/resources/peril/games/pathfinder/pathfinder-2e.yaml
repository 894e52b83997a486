pack: pathfinder-2e
system: pf2e
source: Pathfinder Player Core and GM Core (Paizo, ORC License)

hazards:
  cold:
    kind: surroundings
    weather: all day
    text: >-
      Air at 32 F or under, as in a blizzard, tires. It harms each hour from 12 F, each 10 minutes from -20 F, and each
      minute from -80 F. Cold gear cancels the hourly damage, and makes the 10-minute damage hourly.
    symptoms: Shivering, numb hands, and a dragging tiredness.
    rulings: &climate
      - The damage is the low end of each of the book's ranges.
      - The fatigue needs no travel, and rest does not ease it while the exposure runs.
    options:
      temp: {type: temperature, help: The temperature.}
    interval: 1 hour
    damage: none
    in-time: fatigued
    in-time-after: 4 hours
    holds: fatigued
    cases:
      - {when: {temp: at most 12F}, damage: 1d6 cold, protection: cold-gear}
      - {when: {temp: at most -20F}, interval: 10 minutes, protected-interval: 1 hour}
      - {when: {temp: at most -80F}, interval: 1 minute, damage: 4d6 cold, in-time-after: 2 hours, protection: '', protected-interval: ''}
      - {when: {temp: over 32F}, harmless: it is above freezing}

  heat:
    kind: surroundings
    weather: 12:00-16:00
    text: Air at 95 F or over tires. It harms each hour from 105 F, each 10 minutes from 115 F, and each minute from 140 F. No gear helps.
    symptoms: Headache, cramps, and a dragging tiredness.
    rulings: *climate
    options:
      temp: {type: temperature, help: The temperature.}
    interval: 1 hour
    damage: none
    in-time: fatigued
    in-time-after: 4 hours
    holds: fatigued
    cases:
      - {when: {temp: at least 105F}, damage: 1d6 fire}
      - {when: {temp: at least 115F}, interval: 10 minutes}
      - {when: {temp: at least 140F}, interval: 1 minute, damage: 4d6 fire, in-time-after: 2 hours}
      - {when: {temp: under 95F}, harmless: it is under 95 F}

  thirst: &going-without
    kind: surroundings
    lack-of: water
    text: Dehydration, from going without water. Its damage does not heal until they drink.
    symptoms: Cracked lips and a swimming head.
    rulings: The grace is at least 1 day.
    during: fatigued
    grace: 1 day
    grace-per-con-modifier: 1 day
    least-grace: 1 day
    interval: 1 hour
    damage: 1d4
    holds: damage

  hunger:
    <<: *going-without
    lack-of: food
    text: Starvation, from going without food. Its damage does not heal until they eat.
    symptoms: A gnawing weakness.
    interval: 1 day
    damage: '1'

  drowning: &airless
    kind: surroundings
    text: Under water with no air. When it runs out they black out, and each round's save is harder and costs more.
    symptoms: Burning lungs and a darkening sight.
    grace: 5 rounds
    grace-per-con-modifier: 1 round
    grace-option: breath
    in-time: unconscious and suffocating
    interval: 1 round
    save: fort:drowning
    dc: 20
    dc-rises: 5
    damage: 1d10
    damage-grows: yes
    critical: death
    flame-reminder: They carry a flame, which the water would put out.

  suffocation:
    <<: *airless
    text: No air to breathe. When it runs out they black out, and each round's save is harder and costs more.
    save: fort:suffocation
    flame-reminder: ''

  falling:
    kind: strike
    text: A fall of more than 5 ft. The damage is half the height in feet, up to 750.
    symptoms: The ground, very hard.
    options:
      height: {type: distance, step: 2, help: How far they fall.}
    damage: <height up to 750> bludgeoning and prone if damaged
    cases:
      - {when: {height: at most 5ft}, harmless: the fall is no more than 5 ft}

  darkness:
    kind: dark
    text: No light but what the party brings. Darkvision needs none.
    symptoms: Eyes that strain at the edge of the dark.
    condition: blinded
    protection: unlit

conditions:
  sickened: {text: status penalty on all checks and DCs, value: highest, bonuses: [{to: all, value: -1, type: status}]}
  clumsy: {text: status penalty on Reflex and all else that rests on Dex, value: highest, bonuses: [{to: reflex, value: -1, type: status}]}
  stupefied:
    text: status penalty on Will and all else that rests on the mind; spells may be lost
    value: highest
    bonuses: [{to: will, value: -1, type: status}, {to: medicine, value: -1, type: status}, {to: survival, value: -1, type: status}]
  enfeebled: {text: status penalty on all that rests on Str, value: highest}
  slowed: {text: so many fewer actions each turn, value: highest}
  stunned: {text: loses so many actions, value: highest}
  frightened: {text: status penalty on all checks and DCs; falls by 1 each round, value: highest}
  drained: {text: status penalty on Fortitude; the level off hit points for each point; falls by 1 with a night's rest, value: highest}
  doomed: {text: death comes so much sooner when dying; falls by 1 with a night's rest, value: highest}
  dying: {text: a recovery check each round; 4 is death, value: highest}
  wounded: {text: added to dying at the next fall, value: highest}
  fatigued: {text: -1 on saves and AC; ends with a night's rest}
  unconscious: {text: 'cannot act; -4 on Reflex, AC and Perception', helpless: yes}
  paralyzed: {text: cannot act but to think; off-guard, helpless: yes}
  petrified: {text: turned to stone, helpless: yes}
  suffocating: {text: a Fortitude save each round; cannot be woken, urgent: yes}
  off-guard: {text: -2 to AC, aliases: flat-footed}
  blinded: {text: cannot see}
  confused: {text: attacks at random; off-guard}
  controlled: {text: someone else decides what they do}
  dazzled: {text: everything is concealed from them}
  deafened: {text: cannot hear}
  encumbered: {text: clumsy 1 and 10 ft slower, speed: -10, bonuses: [{to: reflex, value: -1, type: status}]}
  fascinated:
    text: -2 on Perception and skills
    bonuses: [{to: medicine, value: -2, type: status}, {to: survival, value: -2, type: status}]
  fleeing: {text: must run from the source}
  grabbed: {text: cannot move; off-guard, speed: 0}
  immobilized: {text: cannot move, speed: 0}
  prone: {text: on the ground; off-guard}
  quickened: {text: one more action each turn}
  restrained: {text: cannot move or use their hands; off-guard, speed: 0}

lights:
  torch: {radius: 20ft, burns: 1h, flame: yes}
  candle: {radius: 10ft, burns: 8h, text: Dim light., flame: yes}
  hooded-lantern: {radius: 30ft, burns: 6h, flame: yes}
  bullseye-lantern: {radius: 60ft, burns: 6h, flame: yes, text: A cone.}

gear:
  cold-gear: {text: "Cancels cold's hourly damage, and makes its 10-minute damage hourly."}

traits:
  monster: {text: "Dies at 0 hit points, with no recovery checks."}
  diehard: {text: "Dies at dying 5, and not at dying 4."}

items:
  antidote: {text: The lesser antidote., effect: '+2 item to fort:poison for 6 hours'}
  antiplague: {text: The lesser antiplague., effect: '+2 item to fort:disease for 24 hours'}
  minor-healing-potion: {text: A healing draught., effect: heal 1d8}
  lesser-healing-potion: {text: A stronger one., effect: heal 2d8+5}
  moderate-healing-potion: {text: A stronger one still., effect: heal 3d8+10}
  treat-wounds:
    text: >-
      Ten minutes' care, which here lands at once. An expert may try DC 20 for 10 more healing, a master DC 30 for 30, and a
      legend DC 40 for 50.
    check:
      skill: medicine
      dc: 15
      critical-pass: heal 4d8 and remove wounded
      pass: heal 2d8 and remove wounded
      critical-fail: 1d8
      harder: [{dc: 20, plus: 10}, {dc: 30, plus: 30}, {dc: 40, plus: 50}]
    again: 1 hour
  treat-poison:
    text: Help with the next save against a poison.
    check:
      skill: medicine
      against: poison
      critical-pass: '+4 circumstance to fort:poison once'
      pass: '+2 circumstance to fort:poison once'
      critical-fail: '-2 circumstance to fort:poison once'
    again: next save

# The book has three grades of terrain and sample tasks for Survival; fitting each country to them is ours.
# docs/travel.md has the source of the figures for vehicles.
terrains:
  plains: {speed: 1, forage-dc: 15, lost-dc: 10, vehicle: 3/4, vehicle-road: 1, text: Ours; from the nearest of the sample tasks.}
  desert: {speed: 1/2, forage-dc: 30, lost-dc: 30, vehicle: 1/2, vehicle-road: 1/2}
  forest: {speed: 1/2, forage-dc: 10, lost-dc: 15, vehicle: 1/2, vehicle-road: 1}
  jungle: {speed: 1/3, forage-dc: 10, lost-dc: 20, vehicle: 1/4, vehicle-road: 3/4, text: Ours; from the nearest of the sample tasks.}
  hills: {speed: 1/2, forage-dc: 15, lost-dc: 10, vehicle: 1/2, vehicle-road: 3/4}
  mountains: {speed: 1/3, forage-dc: 20, lost-dc: 15, vehicle: 1/2, vehicle-road: 3/4}
  swamp: {speed: 1/3, forage-dc: 15, lost-dc: 15, vehicle: 1/2, vehicle-road: 3/4, text: Ours; from the nearest of the sample tasks.}
  tundra: {speed: 1/2, forage-dc: 20, lost-dc: 15, vehicle: 3/4, vehicle-road: 3/4, text: Ours; from the nearest of the sample tasks.}
  ruins: {speed: 1/2, forage-dc: 20, lost-dc: 10, vehicle: 1/2, vehicle-road: 1, text: Ours; from the nearest of the sample tasks.}

encounters:
  high-moors:
    text: An example, for bleak hills.
    every: 8 hours
    chance: 1 in 6
    entries:
      - {weight: 3, text: Brigands hold the ford}
      - {weight: 2, text: Pale lights out on the bog, when: night}
      - {weight: 2, text: Scree gives way underfoot, when: day, effect: 2d6 bludgeoning}
      - {text: A sudden hailstorm, who: all, effect: 1d4 cold}
      - {text: A drover's cache, effect: gain 1d6 food}

topics:
  temperate-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  desert-week: {text: A week kills 0% of a prepared party and 15% of an unprepared one.}
  jungle-week: {text: A week kills 0% of a prepared party and 0% of an unprepared one.}
  mountain-winter-week: {text: A week kills 0% of a prepared party and 100% of an unprepared one.}
  arctic-week: {text: A week kills 10% of a prepared party and 100% of an unprepared one.}
  climate-party:
    text: They are level 3, with 38 hit points and Fortitude +9; the prepared have cold gear, and shelter by night and from noon to 16:00.
  recovery-checks: &dying
    text: >-
      Falling to 0 gives dying 1, plus wounded. Each round a flat check, DC 10 + dying, moves it by -2, -1, +1 or +2.
      Dying 4, or 5 with diehard, less doomed, is death. Losing dying adds 1 to wounded. One blow of twice the maximum kills.
      First aid is Medicine, DC 15 + dying, and a critical failure adds 1 to dying.
    rulings:
      - The stable wake with 1 hit point after 10 minutes.
      - Being drained to 0 is a fall, never a critical one, and does nothing more to someone at 0.
  dying: *dying
  unconsciousness: *dying
  massive-damage: *dying
  dawn: &rest
    text: A night's rest eases conditions, and then heals level x the Con modifier, counted as at least 1.
    rulings: Bed rest doubles the hit points alone. Wounded then ends, if they are at their maximum.
  long-rest: *rest
  wounded:
    text: Wounded ends after 10 minutes at full hit points.
  lack-of-sleep:
    text: Going more than 16 hours without rest fatigues.
    rulings: Someone who goes without the nightly rest is fatigued from 22:00, unless they are in a called rest or finished one after 06:00.
  persistent-damage:
    text: After each round the damage, and then a flat DC 15 ends it. Of one type the higher counts; several types raise dying once.
