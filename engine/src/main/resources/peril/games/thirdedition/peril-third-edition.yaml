pack: peril-third-edition
source: System Reference Document 3.5 (Wizards of the Coast, OGL 1.0a)

gear:
  armor: {text: Armor of any sort., bonuses: [{to: 'fort:heat', value: -4, type: clothing}]}

items:
  cure-light-wounds: {text: 'A potion, or the spell. Add any caster level over 1, up to 4.', effect: heal 1d8+1, modifier: yes}
  cure-moderate-wounds: {text: 'A potion, or the spell. Add any caster level over 3, up to 7.', effect: heal 2d8+3, modifier: yes}
  cure-serious-wounds: {text: 'A potion, or the spell. Add any caster level over 5, up to 10.', effect: heal 3d8+5, modifier: yes}
  vial-of-antitoxin: {text: An hour's help against poison., effect: '+5 alchemical to fort:poison for 1 hour'}
