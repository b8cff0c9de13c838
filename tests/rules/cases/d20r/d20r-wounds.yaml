# Flanking, dying, passed turns, temporary hit points, changed amounts and rest.
ruleset: d20r
sheets:
  hero: {side: party, player: true, weapons: {sword: {damage: 1d8}}, powers: {potion: {shape: self, healing: 2}}}
  orc: {weapons: {axe: {damage: 1d12}}}
cases:
- name: flanking needs opposite sides or opposite corners
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5], bob: [hero, 6, 5]}
  house: [flanking]
  steps:
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 13/20}
  - {gm: place, target: bob, to: [6, 6]}
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 11/20}
  - {gm: place, target: ann, to: [4, 4]}
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 13/20}
  - {gm: set, target: bob, condition: stunned}
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 11/20}

- name: a big target is flanked across any part of it, and a big ally uses any of its squares
  cast: {ann: [hero, 4, 5], ogre: [orc, 5, 5, {size: Large}], bob: [hero, 7, 6], cy: [hero, 10, 11], orc: [orc, 11, 11],
         giant: [hero, 12, 10, {size: Large}]}
  house: [flanking]
  steps:
  - {by: ann, odds: attack, target: ogre, weapon: sword, is: 13/20}
  - {gm: place, target: bob, to: [6, 7]}
  - {by: ann, odds: attack, target: ogre, weapon: sword, is: 11/20}
  - {by: cy, odds: attack, target: orc, weapon: sword, is: 13/20}

- name: an ally flanks at its weapon's reach, but not unarmed, and a shot gains nothing
  cast: {ann: [hero, 4, 5, {weapons: {sword: {damage: 1d8}, dart: {damage: 1, range: 20}}}], orc: [orc, 5, 5],
         bob: [hero, 6, 5, {weapons: {}}], cy: [hero, 8, 5, {weapons: {pike: {damage: 1d8, reach: 10}}}]}
  house: [flanking]
  steps:
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 11/20}
  - {gm: place, target: cy, to: [7, 5]}
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 13/20}
  - {by: ann, odds: attack, target: orc, weapon: dart, is: 11/20}

- name: without their house rules, nobody flanks or dies, and no turn is passed
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5], bob: [hero, 6, 5]}
  order: [ann, bob]
  steps:
  - {by: ann, odds: attack, target: orc, weapon: sword, is: 11/20}
  - {gm: damage, targets: [bob], amount: 50, then: {hp: {bob: 0}, has: {bob: [unconscious]}, lacks: {bob: [dead, dying]}}}
  - {by: ann, do: end-turn, then: {turn: bob}}

- name: the disabled have one action, and a standard one costs a hit point unless it heals
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5, {weapons: {}}]}
  house: [dying]
  order: [ann]
  steps:
  - {gm: damage, targets: [ann], amount: 10, then: {has: {ann: [disabled]}, lacks: {ann: [unconscious, prone]}}}
  - {by: ann, do: walk, to: [5, 4], then: {hp: {ann: 0}}}
  - {by: ann, do: attack, target: orc, then: {refused: true}}
  - {gm: end}
  - {by: ann, do: power, power: potion, then: {hp: {ann: 2}, lacks: {ann: [disabled]}}}
  - {gm: hp, target: ann, amount: 0, then: {has: {ann: [disabled]}}}
  - {by: ann, do: attack, target: orc, dice: [2], then: {hp: {ann: -1}, has: {ann: [dying, unconscious, prone]}}}

- name: the dying lose a hit point a turn, and die at -10
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5]}
  house: [dying, pass_helpless]
  order: [orc]
  steps:
  - {gm: damage, targets: [ann], amount: 18, then: {hp: {ann: -8}}}
  - {by: orc, do: end-turn, dice: [11], then: {hp: {ann: -9}, turn: orc}}
  - {by: orc, do: end-turn, dice: [100], then: {has: {ann: [dead]}, turn: orc}}
  - {by: orc, do: end-turn, then: {turn: orc}}

- name: a roll of 10 or any healing makes one stable, and new damage undoes it
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5]}
  house: [dying, pass_helpless]
  order: [orc]
  steps:
  - {gm: damage, targets: [ann], amount: 13}
  - {by: orc, do: end-turn, dice: [10], then: {hp: {ann: -3}, has: {ann: [stable, unconscious]}}}
  - {by: orc, do: end-turn, then: {hp: {ann: -3}}}
  - {gm: damage, targets: [ann], amount: 1, then: {hp: {ann: -4}, has: {ann: [dying]}}}
  - {gm: healing, targets: [ann], amount: 1, then: {hp: {ann: -3}, has: {ann: [stable]}}}
  - {gm: healing, targets: [ann], amount: 3, then: {hp: {ann: 0}, has: {ann: [disabled]}, lacks: {ann: [unconscious]}}}
  - {gm: hp, target: ann, amount: -5, then: {hp: {ann: -5}, has: {ann: [dying]}}}
  - {gm: healing, targets: [ann], amount: 7, then: {hp: {ann: 2}, counters: {ann: {}}}}

- name: first aid is a Heal check of DC 15, and free play has its own roll
  cast: {ann: [hero, 4, 5], bob: [hero, 5, 5, {wis: 14, heal: 3}]}
  house: [dying]
  steps:
  - {by: bob, do: stabilise, target: ann, then: {refused: true}}
  - {gm: damage, targets: [ann], amount: 11}
  - {by: ann, do: dying, dice: [50], then: {hp: {ann: -2}}}
  - {by: bob, do: stabilise, target: ann, dice: [9], then: {has: {ann: [dying]}}}
  - {by: bob, do: stabilise, target: ann, dice: [10], then: {has: {ann: [stable]}}}

- name: one whom an effect fells as its turn starts first rolls on its next
  cast: {ann: [hero, 4, 5], orc: [orc, 5, 5]}
  house: [dying, pass_helpless]
  order: [orc]
  steps:
  - {gm: effect, targets: [ann], effect: {name: acid, hurts: 11}}
  - {by: orc, do: end-turn, then: {hp: {ann: -1}, turn: orc}}
  - {by: orc, do: end-turn, dice: [50], then: {hp: {ann: -2}}}

- name: the GM's creatures just drop
  cast: {orc: [orc, 5, 5]}
  house: [dying]
  steps:
  - {gm: damage, targets: [orc], amount: 30, then: {hp: {orc: 0}, lacks: {orc: [dead, dying]}}}

- name: the GM's creatures can die under their own house rule
  cast: {orc: [orc, 5, 5]}
  house: [monsters_dying]
  steps:
  - {gm: damage, targets: [orc], amount: 20, then: {has: {orc: [dead]}}}

- name: turns pass over all who can do nothing, and stay put when nobody can act
  cast: {ann: [hero, 4, 5], bob: [hero, 0, 0], orc: [orc, 5, 5], imp: [orc, 9, 9]}
  house: [pass_helpless]
  order: [ann, bob, orc, imp]
  has: {bob: [stunned], orc: [paralysed]}
  steps:
  - {by: ann, do: end-turn, then: {turn: imp}}
  - {gm: damage, targets: [imp], amount: 10, then: {turn: ann}}
  - {gm: set, target: ann, condition: stunned, then: {turn: ann}}
  - {gm: clear, target: orc, condition: paralysed, then: {turn: orc}}

- name: temporary hit points go first, do not add up, and neither heal nor wake
  cast: {orc: [orc, 5, 5]}
  steps:
  - {gm: temporary, targets: [orc], amount: 5}
  - {gm: temporary, targets: [orc], amount: 3, then: {temporary_hp: {orc: 5}}}
  - {gm: damage, targets: [orc], amount: 4, then: {temporary_hp: {orc: 1}, hp: {orc: 10}}}
  - {gm: damage, targets: [orc], amount: 4, then: {temporary_hp: {orc: 0}, hp: {orc: 7}}}
  - {gm: healing, targets: [orc], amount: 9, then: {temporary_hp: {orc: 0}, hp: {orc: 10}}}
  - {gm: damage, targets: [orc], amount: 10}
  - {gm: temporary, targets: [orc], amount: 3, then: {has: {orc: [unconscious]}}}

- name: an amount that is changed at once is dealt afresh, and a death is taken back
  cast: {ann: [hero, 4, 5]}
  house: [dying]
  steps:
  - {gm: temporary, targets: [ann], amount: 2}
  - {gm: damage, targets: [ann], amount: 26, then: {has: {ann: [dead, prone]}}}
  - {gm: amend, target: ann, amount: 13, then: {hp: {ann: -1}, has: {ann: [dying, prone]}, lacks: {ann: [dead]}}}
  - {gm: amend, target: ann, amount: 1, then: {hp: {ann: 10}, temporary_hp: {ann: 1}, lacks: {ann: [prone, dying]}}}
  - {gm: amend, target: ann, amount: -1, then: {refused: true}}

- name: an amount that is changed later makes up the difference, but not what was wasted
  cast: {orc: [orc, 5, 5]}
  steps:
  - {gm: damage, targets: [orc], amount: 30}
  - {gm: hp, target: orc, amount: 3}
  - {gm: amend, target: orc, amount: 15, then: {hp: {orc: 3}}}
  - {gm: amend, target: orc, amount: 6, then: {hp: {orc: 7}}}
  - {gm: amend, target: orc, amount: 8, then: {hp: {orc: 5}}}
  - {gm: amend, target: orc, amount: 99, then: {hp: {orc: 0}}}
  - {gm: amend, target: orc, amount: 8, then: {hp: {orc: 5}}}

- name: healing can be changed too, and a death by the GM's word is not taken back
  cast: {orc: [orc, 5, 5]}
  steps:
  - {gm: hp, target: orc, amount: 2}
  - {gm: healing, targets: [orc], amount: 6}
  - {gm: amend, target: orc, amount: 3, then: {hp: {orc: 5}}}
  - {gm: damage, targets: [orc], amount: 8}
  - {gm: set, target: orc, condition: dead}
  - {gm: amend, target: orc, amount: 6, then: {has: {orc: [dead]}}}

- name: a rest restores the players' living creatures
  cast: {ann: [hero, 4, 5], bob: [hero, 0, 0], orc: [orc, 5, 5]}
  house: [dying]
  steps:
  - {gm: damage, targets: [ann, bob, orc], amount: 12}
  - {gm: damage, targets: [bob], amount: 8}
  - {gm: temporary, targets: [ann], amount: 3}
  - {gm: rest, then: {hp: {ann: 10, bob: 0, orc: 0}, temporary_hp: {ann: 0}, lacks: {ann: [unconscious]}, has: {bob: [dead]}}}
