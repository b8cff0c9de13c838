ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
cases:
- name: the target may pick its worse save
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, odds: grapple, target: bo, choose: {defence: strength}, is: 7/10}
  - {by: ann, do: grapple, target: bo, choose: {defence: strength}, dice: [14], then: {grips: [ann>bo grappled]}}

- name: a stated save counts against a grapple, and a skill does not
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {str_save: 6, athletics: 12}]}
  steps:
  - {by: ann, odds: grapple, target: bo, is: 2/5}

- name: a 20 on the save is only a number
  cast: {ann: [fighter, 3, 4, {str: 30, proficiency: 6}], bo: [bandit, 4, 4]}  # DC 24
  steps:
  - {by: ann, do: grapple, target: bo, dice: [20], then: {grips: [ann>bo grappled]}}

- name: one size larger can be grappled or shoved, and two cannot be shoved
  cast: {ann: [fighter, 3, 4], ogre: [bandit, 4, 4, {size: Large}], giant: [bandit, 0, 3, {size: Huge}]}
  steps:
  - {by: ann, odds: grapple, target: ogre, is: 3/5}
  - {by: ann, odds: shove, target: ogre, is: 3/5}
  - {by: ann, do: shove, target: giant, then: {refused: true}}

- name: a grapple or a shove reaches 5 ft, at any size and with any weapon
  cast: {ann: [fighter, 2, 4, {size: Large, weapons: {pike: {damage: 1d10, reach: 10}}}], bo: [bandit, 5, 4]}
  steps:
  - {by: ann, do: grapple, target: bo, then: {refused: true}}
  - {by: ann, do: shove, target: bo, then: {refused: true}}

- name: each hand holds one creature, and a shove needs none
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4], di: [bandit, 3, 3]}
  steps:
  - {by: ann, do: grapple, target: bo, dice: [2]}
  - {by: ann, do: grapple, target: cy, then: {refused: true}}
  - {by: ann, do: stow, weapon: sword}
  - {by: ann, do: grapple, target: cy, dice: [2], then: {grips: [ann>bo grappled, ann>cy grappled]}}
  - {by: ann, do: grapple, target: di, then: {refused: true}}
  - {by: ann, do: draw, weapon: sword, then: {refused: true}}
  - {by: ann, do: shove, target: di, dice: [2], then: {has: {di: [prone]}}}

- name: the stunned and the paralysed fail the save with no roll
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  has: {bo: [stunned], cy: [paralysed]}
  steps:
  - {by: ann, odds: grapple, target: bo, is: 1}
  - {by: ann, do: grapple, target: bo, then: {grips: [ann>bo grappled]}}
  - {by: ann, do: shove, target: cy, then: {has: {cy: [prone]}}}

- name: dodging helps the Dexterity save against a grapple, and being restrained hinders it
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  has: {cy: [restrained]}
  steps:
  - {by: bo, do: dodge}
  - {by: ann, odds: grapple, target: bo, is: 9/25}  # 3/5 twice
  - {by: ann, odds: grapple, target: cy, choose: {defence: dexterity}, is: 21/25}  # 1 - 2/5 twice
  - {by: ann, odds: grapple, target: cy, choose: {defence: strength}, is: 7/10}

- name: being poisoned touches neither the DC nor the save, but hinders the escape
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  has: {ann: [poisoned], bo: [poisoned]}
  steps:
  - {by: ann, odds: grapple, target: bo, is: 3/5}
  - {by: ann, do: grapple, target: bo, dice: [12]}
  - {by: bo, odds: escape, target: ann, is: 4/25}

- name: an escape uses a skill and not a save, and takes the action
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {athletics: 5, dex_save: 9, attacks: 2}]}
  grips: [ann>bo grappled]
  steps:
  - {by: bo, odds: escape, target: ann, is: 11/20}
  - {by: bo, odds: escape, target: ann, choose: {skill: acrobatics}, is: 2/5}
  - {by: bo, do: escape, target: ann, dice: [9], then: {grips: [ann>bo grappled]}}
  - {by: bo, do: escape, target: ann, then: {refused: true}}
  - {by: bo, do: attack, target: ann, weapon: knife, then: {refused: true}}

- name: the grappled have no speed even with a Dash or an effect, and get it back by escaping
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {nimble: true}]}
  grips: [ann>bo grappled]
  steps:
  - {gm: effect, targets: [bo], effect: {name: stride, speed: 10}}
  - {by: bo, do: dash}
  - {by: bo, do: walk, to: [4, 5], then: {refused: true}}
  - {by: bo, do: drop-prone, then: {refused: true}}
  - {by: bo, do: escape, target: ann, dice: [13]}
  - {by: bo, do: walk, to: [4, 19], choose: {opportunity: pass}, then: {at: {bo: [4, 19]}}}

- name: two grapplers are escaped one at a time, and either can be attacked as usual
  cast: {ann: [fighter, 3, 4], cy: [fighter, 5, 4], bo: [bandit, 4, 4]}
  grips: [ann>bo grappled, cy>bo grappled]
  steps:
  - {by: bo, odds: attack, target: cy, weapon: knife, is: 7/20}
  - {by: ann, do: walk, to: [3, 5], then: {refused: true}}
  - {by: bo, do: escape, target: ann, dice: [13], then: {grips: [cy>bo grappled]}}

- name: a grapple gives nobody advantage, and does not hinder the grappler
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}
  - {by: ann, odds: attack, target: cy, weapon: sword, is: 4/5}
  - {by: cy, odds: attack, target: ann, weapon: knife, is: 7/20}

- name: a grapple outlasts damage and a fall, and ends when the grappler is incapacitated
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  grips: [ann>bo grappled]
  steps:
  - {gm: damage, targets: [ann], amount: 30}
  - {gm: set, target: ann, condition: prone, then: {grips: [ann>bo grappled]}}
  - {gm: set, target: ann, condition: stunned, then: {grips: []}}

- name: the grappler can let go on another's turn
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: release, target: bo, then: {grips: [], turn: bo}}

- name: a shove pushes 5 ft straight away, unless the target saves, and provokes nothing
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 5]}
  steps:
  - {by: ann, do: shove, target: bo, choose: {follow: push}, dice: [13], then: {at: {bo: [4, 5]}}}
  - {by: ann, do: shove, target: bo, choose: {follow: push}, dice: [12], then: {at: {bo: [5, 6]}, lacks: {bo: [prone]}}}

- name: a wall or a creature stops a push
  walls: [[5, 0, 5, 9]]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4], di: [bandit, 1, 4]}
  steps:
  - {by: ann, do: shove, target: bo, choose: {effect: push}, dice: [2], then: {at: {bo: [4, 4]}}}
  - {by: ann, do: shove, target: cy, choose: {effect: push}, dice: [2], then: {at: {cy: [2, 4]}}}

- name: shoving the grappler out of reach ends the grapple
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  grips: [bo>ann grappled]
  steps:
  - {by: ann, do: shove, target: bo, choose: {effect: push}, dice: [2], then: {grips: [], at: {bo: [5, 4]}}}

- name: dragging costs nothing more with a victim two sizes smaller
  cast: {ann: [fighter, 3, 4, {size: Large}], bo: [bandit, 5, 4, {size: Small}]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: walk, to: [3, 10], then: {at: {bo: [5, 10]}}}

- name: a Small creature drags a Tiny one at full speed
  cast: {ann: [fighter, 3, 4, {size: Small}], bo: [bandit, 4, 4, {size: Tiny}]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: walk, to: [3, 10], then: {at: {bo: [4, 10]}}}

- name: only the feet after the grapple cost double
  order: [ann, bo]
  cast: {ann: [fighter, 3, 2], bo: [bandit, 4, 5]}
  steps:
  - {by: ann, do: walk, to: [3, 4]}
  - {by: ann, do: grapple, target: bo, dice: [2]}
  - {by: ann, do: walk, to: [3, 7], then: {refused: true}}
  - {by: ann, do: walk, to: [3, 6], then: {at: {bo: [4, 7]}}}

- name: dragging over difficult ground is 15 ft a square
  map: [2, 9]
  difficult: [[0, 1], [0, 2], [0, 3], [1, 1], [1, 2], [1, 3]]
  cast: {ann: [fighter, 0, 0], bo: [bandit, 1, 0]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: walk, to: [0, 3], then: {refused: true}}
  - {by: ann, do: walk, to: [0, 2], then: {at: {bo: [1, 2]}}}

- name: the dragged provoke nothing
  order: [ann, bo, cy]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: ann, do: walk, to: [0, 4], then: {at: {bo: [1, 4]}, hp: {bo: 20, ann: 44}}}
