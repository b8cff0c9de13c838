ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  armed:
    side: party
    bab: 6
    hp: 40
    weapons:
      knife: {attack: 9, damage: 1d4, tags: [light]}
      dirk: {attack: 9, damage: 1d4, tags: [light]}
      sword: {attack: 9, damage: 1d8, tags: [stowed]}
  mage:
    side: party
    concentration: 9
    hp: 20
    powers:
      word: {spell_level: 2, spoken: true, uses: 2, range: 30, damage: 1d6}
      wave: {spell_level: 0, gestures: true, range: 30, damage: 1d6}
      rite: {spell_level: 1, cost: both actions, range: 30, damage: 1d6}
      wand: {range: 30, damage: 1d6}
cases:
- name: a wrestler cannot walk, step, charge, trip or stand
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], far: [orc, 9, 4], near: [orc, 5, 5]}
  grips: [ann>orc grappled]
  has: {orc: [prone]}
  steps:
  - {by: ann, do: walk, to: [2, 4], then: {refused: true}}
  - {by: ann, do: step, to: [3, 4], then: {refused: true}}
  - {by: ann, do: charge, target: far, then: {refused: true}}
  - {by: ann, do: trip, target: near, then: {refused: true}}
  - {by: orc, do: walk, to: [3, 4], then: {refused: true}}
  - {by: orc, do: stand, then: {refused: true}}

- name: a wrestler threatens nobody, whoever began it
  order: [bo, orc, ann]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 5, 4]}
  grips: [orc>ann grappled]
  steps:
  - {by: bo, do: walk, to: [8, 4], then: {at: {bo: [8, 4]}}}

- name: an attack in a grapple is at -4, on an opponent, with a light weapon or none
  cast: {ann: [fighter, 4, 4, {weapons: {sword: {attack: 7, damage: 1d8}}}], orc: [orc, 4, 4], pal: [orc, 5, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: orc, odds: attack, target: ann, weapon: dagger, is: 3/20}  # +0 against 18
  - {by: ann, do: attack, target: orc, weapon: sword, then: {refused: true}}
  - {by: ann, do: attack, target: pal, then: {refused: true}}
  - {by: ann, do: attack, target: orc, dice: [9], then: {nonlethal: {orc: 0}}}
  - {by: ann, do: attack, target: orc, dice: [10, 2], then: {nonlethal: {orc: 5}}}

- name: a wrestler has its later attacks, but no second weapon
  order: [ann, orc]
  cast: {ann: [armed, 4, 4, {full_attacks: [[knife, dirk]]}], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: attack, target: orc, weapon: knife, dice: [8, 2], then: {hp: {orc: 18}}}
  - {by: ann, do: attack, target: orc, weapon: dirk, then: {refused: true}}
  - {by: ann, odds: attack, target: orc, weapon: knife, is: 8/20}  # 9 - 5 - 4 against 13

- name: base attack +11 gives three tries, each at 5 less
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4, {bab: 11}], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, odds: damage, target: orc, is: 71/80}
  - {by: ann, do: damage, target: orc, dice: [1, 11, 1], then: {nonlethal: {orc: 4}}}
  - {by: ann, odds: pin, target: orc, is: 59/80}
  - {by: ann, do: pin, target: orc, dice: [1, 6], then: {grips: [ann>orc pinned]}}
  - {by: ann, odds: damage, target: orc, is: 1/2}
  - {by: ann, do: damage, target: orc, dice: [5, 6], then: {nonlethal: {orc: 4}}}
  - {by: ann, do: damage, target: orc, then: {refused: true}}

- name: base attack +5 gives one try
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4, {bab: 5}], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: pin, target: orc, dice: [1, 20]}
  - {by: ann, do: pin, target: orc, then: {refused: true}}

- name: one who has walked has no later attack
  order: [ann, orc]
  cast: {ann: [fighter, 1, 4, {bab: 6, improved_grapple: true}], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: walk, to: [3, 4]}
  - {by: ann, do: grapple, target: orc, dice: [5, 5, 5, 1], then: {grips: [ann>orc grappled]}}
  - {by: ann, do: pin, target: orc, then: {refused: true}}

- name: damage is nonlethal, or lethal at -4, and a Small wrestler's is 1d2
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], pip: [fighter, 4, 4, {size: Small, str: 6}]}
  grips: [ann>orc grappled, pip>orc grappled]
  steps:
  - {by: ann, do: damage, target: orc, dice: [10, 13, 3], then: {hp: {orc: 20}, nonlethal: {orc: 6}}}
  - {by: ann, odds: damage, target: orc, choose: {follow: lethal}, is: 171/400}
  - {by: ann, do: damage, target: orc, choose: {follow: lethal}, dice: [11, 10], then: {hp: {orc: 20}}}
  - {by: ann, do: damage, target: orc, choose: {follow: lethal}, dice: [12, 10, 3], then: {hp: {orc: 14}}}
  - {by: pip, do: damage, target: orc, dice: [20, 1, 2], then: {nonlethal: {orc: 7}}}

- name: a monk deals either kind with no penalty
  cast: {ann: [fighter, 4, 4, {monk: true, unarmed: 1d8}], orc: [orc, 4, 4]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, do: damage, target: orc, dice: [10, 13, 8], then: {hp: {orc: 9}}}
  - {by: ann, do: damage, target: orc, choose: {follow: nonlethal}, dice: [10, 13, 1], then: {hp: {orc: 9}, nonlethal: {orc: 4}}}

- name: an opponent's light weapon is turned on it at -4, and stays its own
  cast: {ann: [fighter, 4, 4, {str: 18, bab: 3}], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, odds: use-weapon, target: orc, weapon: dagger, of: hit, is: 363/1000}  # 33/50 * 11/20
  - {by: ann, do: use-weapon, target: orc, weapon: dagger, dice: [10, 14], then: {hp: {orc: 20}}}
  - {by: ann, do: use-weapon, target: orc, weapon: dagger, dice: [10, 13, 10, 4], then: {hp: {orc: 12}}}
  - {by: ann, do: attack, target: orc, weapon: dagger, then: {refused: true}}
  - {by: orc, do: attack, target: ann, weapon: dagger, dice: [18, 1], then: {hp: {ann: 36}}}

- name: a weapon that is not light, or not in hand, cannot be turned
  cast: {orc: [orc, 4, 4], ann: [fighter, 4, 4, {weapons: {axe: {damage: 1d8}, knife: {damage: 1d4, tags: [light, stowed]}}}]}
  grips: [ann>orc grappled]
  steps:
  - {by: orc, do: use-weapon, target: ann, weapon: axe, then: {refused: true}}
  - {by: orc, do: use-weapon, target: ann, weapon: knife, then: {refused: true}}

- name: drawing takes a light weapon, a move action and a grapple check
  order: [ann, orc]
  cast:
    ann: [fighter, 4, 4, {weapons: {axe: {damage: 1d8, tags: [stowed]}, knife: {attack: 7, damage: 1d4, tags: [light, stowed]}}}]
    orc: [orc, 4, 4]
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: draw, weapon: axe, then: {refused: true}}
  - {by: ann, do: draw, weapon: knife, dice: [10, 14]}
  - {by: ann, do: attack, target: orc, weapon: knife, then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: orc, do: end-turn}
  - {by: ann, do: draw, weapon: knife, dice: [10, 13]}
  - {by: ann, do: attack, target: orc, weapon: knife, dice: [10, 4], then: {hp: {orc: 16}}}

- name: a spell takes Concentration at 20 plus its level, and a failure uses it up
  cast: {mia: [mage, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>mia grappled]
  steps:
  - {by: mia, odds: power, power: word, targets: [orc], is: 8/20}
  - {by: mia, do: power, power: word, targets: [orc], dice: [12], then: {hp: {orc: 20}}}
  - {by: mia, do: power, power: word, targets: [orc], dice: [13, 5], then: {hp: {orc: 15}}}
  - {by: mia, do: power, power: word, targets: [orc], then: {refused: true}}

- name: no spell with gestures or a long casting time, but an item needs no check
  cast: {mia: [mage, 4, 4], orc: [orc, 4, 4], max: [mage, 6, 4]}
  grips: [mia>orc grappled]
  steps:
  - {by: mia, do: power, power: wave, targets: [orc], then: {refused: true}}
  - {by: mia, do: power, power: rite, targets: [orc], then: {refused: true}}
  - {by: mia, do: power, power: wand, targets: [orc], dice: [3], then: {hp: {orc: 17}}}
  - {by: max, do: power, power: wave, targets: [orc], dice: [3], then: {hp: {orc: 14}}}

- name: the pinned can cast until the pinner stops them speaking
  cast: {mia: [mage, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>mia pinned]
  steps:
  - {by: mia, do: power, power: wand, targets: [orc], then: {refused: true}}
  - {by: mia, do: power, power: word, targets: [orc], dice: [13, 5], then: {hp: {orc: 15}}}
  - {by: orc, do: silence, target: mia, then: {has: {mia: [gagged]}}}
  - {by: mia, do: power, power: word, targets: [orc], then: {refused: true}}
  - {by: orc, do: silence, target: mia, then: {lacks: {mia: [gagged]}}}

- name: a component takes the whole turn and no check
  order: [mia, orc]
  cast: {mia: [mage, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>mia grappled]
  steps:
  - {by: mia, do: component}
  - {by: mia, do: escape, target: orc, then: {refused: true}}
  - {by: mia, do: other, cost: move, text: wriggles, then: {refused: true}}
