ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
cases:
- name: a move can be split around and between attacks
  order: [ann, bo]
  cast: {ann: [fighter, 1, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: walk, to: [3, 4]}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [1]}
  - {by: ann, do: walk, to: [4, 3]}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [1]}
  - {by: ann, do: walk, to: [8, 3], then: {refused: true}}
  - {by: ann, do: walk, to: [7, 3], choose: {opportunity: pass}}
  - {by: ann, do: walk, to: [8, 3], then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: bo, do: end-turn}
  - {by: ann, do: walk, to: [13, 9], then: {at: {ann: [13, 9]}}}

- name: what is moved at one speed comes off the other
  order: [ann]
  cast: {ann: [fighter, 0, 0, {speed: {walk: 30, fly: 40}}]}
  steps:
  - {by: ann, do: walk, mode: fly, to: [2, 0]}
  - {by: ann, do: walk, mode: walk, to: [4, 0]}
  - {by: ann, do: walk, mode: walk, to: [7, 0], then: {refused: true}}
  - {by: ann, do: walk, mode: fly, to: [9, 0], then: {refused: true}}
  - {by: ann, do: walk, mode: fly, to: [8, 0], then: {at: {ann: [8, 0]}}}

- name: crawling costs double, and triple on difficult ground
  map: [9, 1]
  difficult: [[4, 0], [5, 0], [6, 0]]
  cast: {ann: [fighter, 0, 0]}
  steps:
  - {by: ann, do: drop-prone}
  - {by: ann, do: walk, to: [3, 0]}
  - {by: ann, do: walk, to: [6, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [5, 0], then: {at: {ann: [5, 0]}, has: {ann: [prone]}}}

- name: dropping prone is free, and standing takes half the speed and no action
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: drop-prone}
  - {by: ann, do: stand, then: {lacks: {ann: [prone]}, hp: {ann: 44}}}
  - {by: ann, do: disengage}
  - {by: ann, do: walk, to: [3, 8], then: {refused: true}}
  - {by: ann, do: walk, to: [3, 7], then: {at: {ann: [3, 7]}}}

- name: half of 25 ft leaves two squares
  order: [ann]
  cast: {ann: [fighter, 3, 4, {speed: 25}]}
  has: {ann: [prone]}
  steps:
  - {by: ann, do: stand}
  - {by: ann, do: walk, to: [3, 7], then: {refused: true}}
  - {by: ann, do: walk, to: [3, 6], then: {at: {ann: [3, 6]}}}

- name: with less than half its speed left a creature must Dash to stand
  order: [ann]
  cast: {ann: [fighter, 3, 4]}
  has: {ann: [prone]}
  steps:
  - {by: ann, do: walk, to: [3, 6]}
  - {by: ann, do: stand, then: {refused: true}}
  - {by: ann, do: dash}
  - {by: ann, do: stand, then: {lacks: {ann: [prone]}}}

- name: with no speed a creature can neither stand, drop nor walk
  cast: {ann: [fighter, 3, 4], bo: [bandit, 8, 4], cy: [bandit, 9, 9]}
  has: {ann: [prone], cy: [restrained]}
  steps:
  - {gm: effect, targets: [ann, bo], effect: {name: mire, speed: -30}}
  - {by: ann, do: stand, then: {refused: true}}
  - {by: bo, do: drop-prone, then: {refused: true}}
  - {by: cy, do: walk, to: [9, 8], then: {refused: true}}

- name: an ally's space costs nothing more, but is no place to stop
  map: [9, 1]
  cast: {ann: [fighter, 0, 0], cy: [fighter, 1, 0]}
  steps:
  - {by: ann, do: walk, to: [1, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [6, 0], then: {at: {ann: [6, 0]}}}

- name: an enemy bars the way until it is incapacitated, and is then difficult ground
  map: [9, 1]
  cast: {ann: [fighter, 0, 0], bo: [bandit, 1, 0, {size: Small}]}
  steps:
  - {by: ann, do: walk, to: [2, 0], then: {refused: true}}
  - {gm: set, target: bo, condition: stunned}
  - {by: ann, do: walk, to: [6, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [5, 0], then: {at: {ann: [5, 0]}}}

- name: a Tiny enemy neither bars nor slows
  map: [9, 1]
  cast: {ann: [fighter, 0, 0, {size: Small}], bo: [bandit, 1, 0, {size: Tiny}]}
  steps:
  - {by: ann, do: walk, to: [6, 0], then: {at: {ann: [6, 0]}}}

- name: an enemy two sizes larger is difficult ground, which does not add to rubble
  map: [9, 2]
  difficult: [[1, 0], [1, 1]]
  order: [pip, ogre]
  cast: {pip: [fighter, 0, 0, {size: Small}], ogre: [bandit, 1, 0, {size: Large}]}
  steps:
  - {by: pip, do: disengage}
  - {by: pip, do: walk, to: [5, 0], then: {refused: true}}
  - {by: pip, do: walk, to: [4, 0]}
  - {by: pip, do: walk, to: [5, 0], then: {refused: true}}

- name: a Dash adds the speed as it now is, and takes the action
  order: [ann]
  cast: {ann: [fighter, 0, 0]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: slow, speed: -15}}
  - {by: ann, do: dash}
  - {by: ann, do: dash, then: {refused: true}}
  - {by: ann, do: walk, to: [7, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [6, 0], then: {at: {ann: [6, 0]}}}

- name: the nimble can Dash with both the bonus action and the action
  order: [ann]
  cast: {ann: [fighter, 0, 0, {nimble: true}]}
  steps:
  - {by: ann, do: dash}
  - {by: ann, do: dash}
  - {by: ann, do: disengage, then: {refused: true}}
  - {by: ann, do: walk, to: [19, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [18, 0], then: {at: {ann: [18, 0]}}}

- name: the frightened cannot approach the source, or run past it
  map: [20, 2]
  cast: {ann: [fighter, 5, 0], bo: [bandit, 7, 1]}
  steps:
  - {gm: effect, targets: [ann], source: bo, effect: {name: dread, condition: frightened}}
  - {by: ann, do: walk, to: [6, 0], then: {refused: true, offered: [[5, 1], [0, 0]], not_offered: [[6, 0], [10, 0]]}}
  - {by: ann, do: walk, to: [10, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [3, 0], then: {at: {ann: [3, 0]}}}
  - {by: ann, do: walk, to: [4, 0], force: true, then: {at: {ann: [4, 0]}}}
  - {gm: end-effect, target: ann, name: dread}
  - {by: ann, do: walk, to: [6, 0], then: {at: {ann: [6, 0]}}}
