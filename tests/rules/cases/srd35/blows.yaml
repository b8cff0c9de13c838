ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  dancer: {side: party, dex: 18, hp: 20, ac: 20, touch_ac: 14}
  guard: {weapons: {spear: {attack: 0, damage: 1d8}}}
  archer: {weapons: {bow: {attack: 0, damage: 1d8, range: 100}}, powers: {ray: {range: 60, damage: 1, test: {kind: attack, touch: true}}}}
cases:
- name: a wrestler keeps its Dexterity bonus only against its opponent
  cast: {dee: [dancer, 4, 4], orc: [orc, 4, 4], guard: [guard, 5, 4], archer: [archer, 9, 4]}
  grips: [dee>orc grappled]
  steps:
  - {by: orc, odds: attack, target: dee, weapon: dagger, is: 1/20}  # 20
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 5/20}  # 16
  - {by: archer, odds: attack, target: dee, weapon: bow, is: 5/20}
  - {by: archer, odds: power, power: ray, targets: [dee], is: 11/20}  # 10

- name: the pinned have a Dexterity of 0, and 4 less again in melee
  cast: {dee: [dancer, 4, 4], orc: [orc, 4, 4], guard: [guard, 5, 4], archer: [archer, 9, 4]}
  grips: [orc>dee pinned]
  steps:
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 14/20}  # 20 - 4 - 5 - 4
  - {by: archer, odds: attack, target: dee, weapon: bow, is: 10/20}  # 11

- name: so have the helpless, and a Dexterity penalty is not counted twice
  cast: {dee: [dancer, 4, 4], oaf: [dancer, 4, 5, {dex: 6}], guard: [guard, 5, 4], archer: [archer, 9, 4]}
  has: {dee: [paralysed], oaf: [paralysed]}
  steps:
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 14/20}
  - {by: archer, odds: attack, target: dee, weapon: bow, is: 10/20}
  - {by: guard, odds: attack, target: oaf, weapon: spear, is: 8/20}  # 20 - 3 - 4
  - {gm: set, target: dee, condition: prone}
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 18/20}
  - {by: archer, odds: attack, target: dee, weapon: bow, is: 6/20}

- name: a Dexterity of 0 takes away a bonus that being flat-footed would not
  cast: {dee: [dancer, 4, 4, {flat_ac: 20}], guard: [guard, 5, 4]}
  has: {dee: [paralysed]}
  steps:
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 14/20}

- name: the stunned lose 2 and their Dexterity bonus
  cast: {dee: [dancer, 4, 4], guard: [guard, 5, 4], archer: [archer, 9, 4]}
  has: {dee: [stunned]}
  steps:
  - {by: guard, odds: attack, target: dee, weapon: spear, is: 7/20}
  - {by: archer, odds: attack, target: dee, weapon: bow, is: 7/20}

- name: a shot into a grapple goes at a random wrestler, and a spear does not
  house: [stray_shots]
  cast: {dee: [dancer, 4, 4], orc: [orc, 4, 4], guard: [guard, 5, 4], archer: [archer, 9, 4]}
  grips: [dee>orc grappled]
  steps:
  - {by: archer, odds: attack, target: dee, weapon: bow, of: hit, is: 1/8}
  - {by: archer, odds: attack, target: dee, weapon: bow, of: hit orc instead, is: 1/5}
  - {by: archer, do: attack, target: dee, weapon: bow, dice: [2, 13, 5], then: {hp: {orc: 15, dee: 20}}}
  - {by: archer, do: attack, target: dee, weapon: bow, dice: [1, 16, 5], then: {hp: {dee: 15}}}
  - {by: guard, do: attack, target: dee, weapon: spear, dice: [16, 5], then: {hp: {dee: 10}}}

- name: an unarmed attack provokes first, from its armed target alone, and lands all the same
  order: [ann, orc, pal]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4], pal: [orc, 3, 5]}
  steps:
  - {by: ann, do: attack, target: orc, dice: [14, 1, 6, 3], then: {hp: {ann: 36, orc: 20}, nonlethal: {orc: 6}}}

- name: so does an unarmed charge
  order: [ann, orc]
  cast: {ann: [fighter, 0, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: charge, target: orc, dice: [12, 1, 4, 3], then: {hp: {ann: 36}, nonlethal: {orc: 6}}}

- name: nothing is provoked from the unarmed, or by one who counts as armed
  order: [ann, bo, cy, orc, bare]
  cast:
    ann: [fighter, 3, 4]
    bo: [fighter, 5, 4, {improved_unarmed_strike: true}]
    cy: [fighter, 4, 5, {weapons: {claw: {damage: 1d4, tags: [natural]}}}]
    orc: [orc, 4, 4]
    bare: [orc, 2, 4, {weapons: {}}]
  steps:
  - {by: ann, do: attack, target: bare, dice: [6, 1], then: {nonlethal: {bare: 4}}}
  - {by: ann, do: end-turn}
  - {by: bo, do: attack, target: orc, dice: [6, 1], then: {nonlethal: {orc: 4}}}
  - {by: bo, do: end-turn}
  - {by: cy, do: attack, target: orc, dice: [6, 1], then: {nonlethal: {orc: 8}}}

- name: Improved Unarmed Strike threatens, and bare hands do not
  order: [orc, ann, bo]
  cast: {orc: [orc, 4, 4], ann: [fighter, 3, 4], bo: [fighter, 3, 5, {improved_unarmed_strike: true}]}
  steps:
  - {by: orc, do: walk, to: [8, 4], dice: [6, 2], then: {nonlethal: {orc: 5}}}

- name: changing the kind of damage is at -4, but not for a trained fist, and not with a bow
  cast: {ann: [fighter, 3, 4], bo: [fighter, 5, 4, {improved_unarmed_strike: true}], orc: [orc, 4, 4], archer: [archer, 9, 4]}
  steps:
  - {by: ann, odds: nonlethal, target: orc, is: 11/20}
  - {by: ann, do: nonlethal, target: orc, dice: [10, 1], then: {hp: {orc: 16}, nonlethal: {orc: 0}}}
  - {by: bo, do: nonlethal, target: orc, dice: [6, 1], then: {hp: {orc: 12}}}
  - {by: orc, do: nonlethal, target: ann, weapon: dagger, dice: [17], then: {nonlethal: {ann: 0}}}
  - {by: orc, do: nonlethal, target: ann, weapon: dagger, dice: [18, 4], then: {hp: {ann: 40}, nonlethal: {ann: 7}}}
  - {by: archer, do: nonlethal, target: ann, weapon: bow, then: {refused: true}}

- name: a sap deals nonlethal damage, or lethal at -4
  cast: {ann: [fighter, 3, 4, {weapons: {sap: {attack: 7, damage: 1d6, nonlethal: true}}}], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: attack, target: orc, weapon: sap, dice: [6, 5], then: {hp: {orc: 20}, nonlethal: {orc: 5}}}
  - {by: ann, odds: nonlethal, target: orc, weapon: sap, is: 11/20}
  - {by: ann, do: nonlethal, target: orc, weapon: sap, dice: [10, 5], then: {hp: {orc: 15}, nonlethal: {orc: 5}}}

- name: nonlethal damage staggers when it equals hit points, and knocks out beyond them
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4, {hp: 10}]}
  steps:
  - {by: ann, do: attack, target: orc, dice: [6, 3], then: {lacks: {orc: [staggered]}}}
  - {by: ann, do: attack, target: orc, dice: [6, 1], then: {has: {orc: [staggered]}, lacks: {orc: [unconscious]}}}
  - {by: ann, do: attack, target: orc, dice: [6, 1], then: {hp: {orc: 10}, has: {orc: [unconscious, prone]}, lacks: {orc: [staggered]}}}
  - {gm: rest, targets: [orc], then: {nonlethal: {orc: 0}, lacks: {orc: [unconscious]}}}

- name: it does the same when hit points fall to meet it, and healing takes off both kinds
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: attack, target: orc, dice: [6, 3]}
  - {gm: damage, targets: [orc], amount: 14, then: {has: {orc: [staggered]}}}
  - {gm: damage, targets: [orc], amount: 2, then: {has: {orc: [unconscious]}}}
  - {gm: healing, targets: [orc], amount: 1, then: {hp: {orc: 5}, nonlethal: {orc: 5}, has: {orc: [staggered]}}}
  - {gm: healing, targets: [orc], amount: 9, then: {hp: {orc: 14}, nonlethal: {orc: 0}, lacks: {orc: [staggered]}}}

- name: the staggered have one action, and so one attack
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4, {improved_unarmed_strike: true}], orc: [orc, 4, 4, {hp: 6, bab: 6}]}
  steps:
  - {by: ann, do: attack, target: orc, dice: [6, 3]}
  - {by: ann, do: end-turn}
  - {by: orc, do: full-attack, target: ann, routine: 0, then: {refused: true}}
  - {by: orc, do: attack, target: ann, weapon: dagger, dice: [2]}
  - {by: orc, do: attack, target: ann, weapon: dagger, then: {refused: true}}
  - {by: orc, do: walk, to: [8, 4], then: {refused: true}}

- name: a critical punch doubles its nonlethal damage, which the GM can change
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: attack, target: orc, dice: [20, 6, 3, 2], then: {nonlethal: {orc: 11}}}
  - {gm: amend, target: orc, amount: 5, then: {hp: {orc: 20}, nonlethal: {orc: 5}}}

- name: knocking out the holder ends the grapple
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4, {hp: 5}]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, do: damage, target: orc, dice: [10, 10, 3], then: {grips: [], has: {orc: [unconscious]}}}
