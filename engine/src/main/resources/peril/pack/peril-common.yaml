pack: peril-common
source: Peril's own figures

traits:
  animal: {text: Gives no first aid.}

topics:
  groups:
    text: A group is those who are in one place. It has its own lights, stores and weather, and the clock is shared.
    rulings:
      - Whoever moves takes what they carry, their lights and their exposures, but not the weather.
      - A move that parts a healer from a patient ends that care.
  stores:
    text: >-
      A group counts a thing once a member is given a number of it, and until then it is free. Whoever needs one uses their
      own, then those of their group in the order added, the dead's included.
    rulings: Taking away plenty leaves what is carried, which is counted from then on.
  meals: &meals
    text: At 06:00, after the healing, each living member in the order added takes the coming day's food and water.
    rulings:
      - If there is too little, triple rations fall back to one share first. If that is still too much, everyone takes half a share.
      - Whoever cannot have even half a share is hungry or thirsty from that dawn, and takes some as soon as there is any.
      - If they go without again within three days of a whole share, the hunger or thirst carries on from the point that it had reached.
      - Half rations keep off hunger, but the next night's rest heals half as many hit points, rounded down, unless the game's rule for dawn says otherwise.
  rations: *meals
  weather: &weather
    text: >-
      Day is 06:00 to 18:00. Each member is in cold or heat whenever their own game says that the temperature, with any
      shelter's warmth, calls for it. The variation is rolled when set and at each dawn.
    rulings:
      - Heat bites only from 12:00 to 16:00, at the temperatures on its card.
      - A typed cold or heat overrides both until it is ended. Going from one cold to another keeps clocks and counts.
      - A daily shelter that ends at 06:00 covers that dawn's healing.
  shelter: *weather
  first-aid:
    text: >-
      Just before a dying character's own roll, a member of their group who is up, not helpless and no animal makes a check,
      and on a success they are stable. The game's rule for dying gives the skill and the DC.
    rulings: Unless named, the helper is the most skilled. Each helps one patient a round.
  orders:
    text: >-
      An order plays its command straight after the step that makes its test true, and again only after the test has been
      false. A use is repeated each round while the test holds and the item lasts.
    rulings:
      - Nobody acts on a hazard that does not show yet.
      - An order by the clock fires at the end of that instant, once, or for each character if it says them.
  turns:
    text: >-
      What repeats comes at the start or the end of its victim's turn, as their game has it. What lasts N rounds ends at
      the same point of the fight, N rounds later. The dead take no turn.
    rulings:
      - What befalls those outside the fight comes as the round ends.
      - An advance ends the fight, and counts from the start of the round.
  mingling:
    text: At each dawn, every contagious member meets so many different living members, drawn at random, and exposes them.
    rulings: Whoever has recovered from a disease does not catch it again by mingling, wherever they go.
  route:
    text: >-
      A route is legs in order. Distance grows evenly, and a leg ends at the second when its distance is done. A
      campaign's time stops at the end of each leg that has a name.
    rulings: A group made by move has the same route and place, and is halted. Whoever joins a group is where it is.
  march: &march
    text: >-
      Each day they move until they have been on the move for their hours, at the speed of the slowest who can walk. They
      stand still in a fight, and while any member is dying, sheltered or in a called rest.
    rulings:
      - What is not done 16 hours after the day's beginning is dropped.
      - Carrying anyone halves the distance, and they stand still if the carried outnumber the walkers.
      - A day with a march is no day in bed. Moving after 22:00 and before 06:00 loses the night's rest, and a long rest follows the march.
  speed: *march
  forced-march:
    text: >-
      At the end of each whole hour on the move past 8, everyone who walks rolls as their game has it, against a DC that
      rises each hour. A vehicle spares them, and when they are mounted only the animals roll.
  finding-the-way:
    text: As a day's march begins off road, the guide rolls Survival. After a failure, the first 1d6 hours on the move gain nothing.
    rulings:
      - One roll a day serves every game. A player may throw the die, but only the GM learns the result.
      - Unless named and able, the guide is the most skilled who is up and no animal.
  foraging:
    text: >-
      As each day's march ends, or at 18:00 if it has no hours, each forager who is up rolls Survival by the terrain where
      they stand. What they find goes to the group's stores, if it is counted.
  encounter: &encounter
    text: >-
      While a group is on a leg that has a table, the chance is rolled in secret after each interval from entering it. An
      entry is drawn by weight from those that fit the hour. One with no effect stops time for the GM to play it.
  no-encounter: *encounter
