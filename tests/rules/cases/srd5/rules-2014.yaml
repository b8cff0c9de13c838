ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  crab: {str: 14, athletics: 4, weapons: {claw: {attack: 3, damage: 1d6, tags: [natural], grab: {}}}}
cases:
- name: the target picks Athletics or Acrobatics, and its saves do not count
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {dex_save: 12}]}
  steps:
  - {by: ann, odds: grapple, target: bo, is: 7/10}
  - {by: ann, odds: grapple, target: bo, choose: {defence: strength}, is: 309/400}  # She loses 1 + 2 + ... + 13 ways.

- name: a shove is the same contest, and replaces one attack
  house: [rules_2014]
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, odds: shove, target: bo, is: 7/10}
  - {by: ann, do: shove, target: bo, dice: [5, 10], then: {lacks: {bo: [prone]}}}
  - {by: ann, do: shove, target: bo, choose: {effect: push}, dice: [6, 10], then: {at: {bo: [5, 4]}}}
  - {by: ann, do: walk, to: [4, 4]}
  - {by: ann, do: shove, target: bo, then: {refused: true}}

- name: a grapple still needs a hand, and a target within a size
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], giant: [bandit, 4, 4, {size: Huge}], bo: [bandit, 2, 4, {arms: 1}]}
  steps:
  - {by: ann, do: grapple, target: giant, then: {refused: true}}
  - {by: bo, do: grapple, target: ann, then: {refused: true}}

- name: a tied escape fails, and the grappler must use Athletics
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4, {acrobatics: 15}], bo: [bandit, 4, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: bo, do: escape, target: ann, dice: [15, 10], then: {grips: [ann>bo grappled]}}
  - {by: bo, do: escape, target: ann, dice: [16, 10], then: {grips: []}}

- name: advantage and disadvantage count on both sides of a contest
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  has: {bo: [poisoned]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: rage, grapple: advantage}}
  - {by: ann, do: grapple, target: bo, dice: [1, 6, 20, 10], then: {grips: [ann>bo grappled]}}

- name: dodging is no help in a contest, and the incapacitated lose it
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: dodge}
  - {by: ann, odds: grapple, target: bo, is: 7/10}
  - {gm: set, target: bo, condition: stunned}
  - {by: ann, do: grapple, target: bo, then: {grips: [ann>bo grappled]}}

- name: the grappled cannot move, and attack anyone as usual
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], cy: [fighter, 5, 4], bo: [bandit, 4, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: bo, do: walk, to: [4, 5], then: {refused: true}}
  - {by: bo, odds: attack, target: cy, weapon: knife, is: 7/20}

- name: a monster's hit grapples, and with no stated DC the escape is against 10 + Athletics
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], crab: [crab, 4, 4]}
  steps:
  - {by: crab, do: attack, target: ann, weapon: claw, dice: [15, 1], then: {grips: [crab>ann grappled with claw]}}
  - {by: ann, odds: escape, target: crab, is: 7/10}
  - {by: ann, do: escape, target: crab, dice: [7], then: {grips: []}}

- name: a stated escape DC stands
  house: [rules_2014]
  cast: {ann: [fighter, 3, 4], crab: [crab, 4, 4, {weapons: {claw: {damage: 1, tags: [natural], grab: {escape_dc: 11}}}}]}
  grips: [crab>ann grappled with claw]
  steps:
  - {by: ann, odds: escape, target: crab, is: 17/20}

- name: dragging halves the speed, so earlier feet come off the half
  house: [rules_2014]
  order: [ann, bo]
  cast: {ann: [fighter, 3, 2], bo: [bandit, 4, 5]}
  steps:
  - {by: ann, do: walk, to: [3, 4]}
  - {by: ann, do: grapple, target: bo, dice: [20, 1]}
  - {by: ann, do: walk, to: [3, 6], then: {refused: true}}
  - {by: ann, do: walk, to: [3, 5], then: {at: {bo: [4, 6]}}}
  - {by: ann, do: release, target: bo}
  - {by: ann, do: walk, to: [3, 8], choose: {opportunity: pass}, then: {at: {ann: [3, 8]}}}

- name: half speed over difficult ground is one square
  house: [rules_2014]
  map: [2, 9]
  difficult: [[0, 1], [0, 2], [1, 1], [1, 2]]
  cast: {ann: [fighter, 0, 0], bo: [bandit, 1, 0]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: walk, to: [0, 2], then: {refused: true}}
  - {by: ann, do: walk, to: [0, 1], then: {at: {bo: [1, 1]}}}

- name: a Tiny victim slows a Small grappler, and not a Medium one
  house: [rules_2014]
  cast: {pip: [fighter, 3, 4, {size: Small}], ann: [fighter, 8, 4],
         rat: [bandit, 4, 4, {size: Tiny}], bat: [bandit, 9, 4, {size: Tiny}]}
  grips: [pip>rat grappled, ann>bat grappled]
  steps:
  - {by: pip, do: walk, to: [3, 8], then: {refused: true}}
  - {by: pip, do: walk, to: [3, 7], then: {at: {rat: [4, 7]}}}
  - {by: ann, do: walk, to: [8, 10], then: {at: {bat: [9, 10]}}}

- name: an opportunity attack is never a grapple
  house: [rules_2014]
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: walk, to: [7, 4], choose: {reaction: grapple}, dice: [5, 1], then: {grips: [], hp: {bo: 15}}}
