ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  hero: {side: party, player: true, hp: 12, con: 20, con_save: 9}
cases:
- name: damage left over kills at the hit point maximum, and not below it
  house: [dying]
  cast: {ann: [hero, 3, 4], cy: [hero, 5, 4]}
  steps:
  - {gm: damage, targets: [ann, cy], amount: 6}
  - {gm: damage, targets: [ann], amount: 18, then: {has: {ann: [dead]}}}
  - {gm: damage, targets: [cy], amount: 17, then: {hp: {cy: 0}, has: {cy: [unconscious, prone, dying]}, lacks: {cy: [dead]}}}

- name: a death save needs 10 with no ability, and three successes make a character stable
  house: [dying]
  cast: {ann: [hero, 3, 4]}
  has: {ann: [poisoned]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: ann, odds: dying, is: 11/20}
  - {by: ann, do: dying, dice: [10]}
  - {by: ann, do: dying, dice: [9]}
  - {by: ann, do: dying, dice: [19], then: {counters: {ann: {dying: 1, successes: 2, failures: 1}}}}
  - {by: ann, do: dying, dice: [10], then: {counters: {ann: {stable: 1}}, has: {ann: [unconscious]}}}
  - {by: ann, do: dying, then: {refused: true}}

- name: a 1 is two failures, and the third kills
  house: [dying]
  cast: {ann: [hero, 3, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: ann, do: dying, dice: [1], then: {counters: {ann: {dying: 1, failures: 2}}}}
  - {by: ann, do: dying, dice: [9], then: {has: {ann: [dead]}}}

- name: the save comes as the turn starts, and a 20 gives 1 hit point and the turn
  house: [dying, pass_helpless]
  order: [bo, ann]
  cast: {ann: [hero, 3, 4], bo: [bandit, 8, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: bo, do: end-turn, dice: [5], then: {turn: bo}}
  - {by: bo, do: end-turn, dice: [20], then: {turn: ann, hp: {ann: 1}, counters: {ann: {}}, has: {ann: [prone]}}}
  - {by: ann, do: stand, then: {lacks: {ann: [prone]}}}

- name: a bonus to saves counts for a death save
  house: [dying]
  cast: {ann: [hero, 3, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {gm: effect, targets: [ann], effect: {name: bless, save: 1d4}}
  - {by: ann, do: dying, dice: [7, 3], then: {counters: {ann: {dying: 1, successes: 1}}}}

- name: damage at 0 is a failure, and a hit from 5 ft is two
  house: [dying]
  cast: {ann: [hero, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [6, 1, 1, 1], then: {counters: {ann: {dying: 1, failures: 2}}}}
  - {gm: damage, targets: [ann], amount: 1, then: {has: {ann: [dead]}}}

- name: a spell's critical hit at 0 is two failures
  house: [dying]
  cast: {ann: [hero, 3, 4], bo: [bandit, 8, 4, {powers: {bolt: {range: 60, damage: 1d4, test: {kind: attack}}}}]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: bo, do: power, power: bolt, targets: [ann], dice: [20, 1, 1], then: {counters: {ann: {dying: 1, failures: 2}}}}

- name: damage at 0 that equals the maximum kills
  house: [dying]
  cast: {ann: [hero, 3, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {gm: damage, targets: [ann], amount: 11, then: {lacks: {ann: [dead]}}}
  - {gm: damage, targets: [ann], amount: 12, then: {has: {ann: [dead]}}}

- name: first aid is a Medicine check of DC 10, and damage undoes it
  house: [dying]
  cast: {ann: [hero, 3, 4], cy: [fighter, 4, 4, {wis: 14}]}
  steps:
  - {gm: damage, targets: [ann], amount: 12}
  - {by: ann, do: dying, dice: [1]}
  - {by: cy, odds: stabilise, target: ann, is: 13/20}
  - {by: cy, do: stabilise, target: ann, dice: [7], then: {has: {ann: [dying]}}}
  - {by: cy, do: stabilise, target: ann, dice: [8], then: {counters: {ann: {stable: 1}}, hp: {ann: 0}}}
  - {gm: damage, targets: [ann], amount: 1, then: {counters: {ann: {dying: 1, failures: 1}}}}

- name: healing wakes and clears the count, and temporary hit points do not
  house: [dying]
  cast: {ann: [hero, 3, 4]}
  steps:
  - {gm: damage, targets: [ann], amount: 20}
  - {by: ann, do: dying, dice: [2]}
  - {gm: temporary, targets: [ann], amount: 5, then: {has: {ann: [unconscious, dying]}}}
  - {gm: damage, targets: [ann], amount: 5, then: {counters: {ann: {dying: 1, failures: 1}}}}
  - {gm: healing, targets: [ann], amount: 3, then: {hp: {ann: 3}, counters: {ann: {}}, lacks: {ann: [unconscious]}}}

- name: a monster only drops
  house: [dying]
  cast: {bo: [bandit, 3, 4]}
  steps:
  - {gm: damage, targets: [bo], amount: 25, then: {has: {bo: [unconscious]}, lacks: {bo: [dying]}}}

- name: by the house rule, a monster makes death saves too
  house: [monsters_dying]
  cast: {bo: [bandit, 3, 4]}
  steps:
  - {gm: damage, targets: [bo], amount: 25, then: {has: {bo: [dying]}}}
