ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  rogue: {side: party, extra_damage: {sneak: 2d6}, weapons: {
    dagger: {attack: 5, damage: 1d4+3, tags: [light]}, shortsword: {attack: 5, damage: 1d6+3, tags: [light]}}}
  mage: {side: party, powers: {
    bolt: {range: 60, targets: 2, damage: 1d10+2, test: {kind: attack, bonus: 7}},
    jolt: {damage: 1d8, test: {kind: attack, bonus: 7}},
    blast: {range: 60, targets: 3, damage: 2d6, test: {kind: save, save: dexterity, dc: 15, half: true}},
    whisper: {range: 60, damage: 1d6, test: {kind: save, save: intelligence, dc: 15}}}}
cases:
- name: a 20 always hits and a 1 always misses
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {ac: 40}], cy: [bandit, 2, 4, {ac: 5}]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 1/20}
  - {by: ann, odds: attack, target: cy, weapon: sword, is: 19/20}

- name: an unarmed strike adds Strength and proficiency, deals 1 + Strength, and has no dice to double
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4, {str: 6}]}
  steps:
  - {by: ann, odds: attack, target: bo, is: 4/5}
  - {by: ann, do: attack, target: bo, dice: [20], then: {hp: {bo: 15}}}
  - {by: cy, do: attack, target: ann, dice: [19], then: {hp: {ann: 44}}}

- name: a critical hit rolls every die twice, and adds the bonus once
  cast: {ann: [rogue, 3, 4], bo: [bandit, 4, 4, {hp: 50}]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: hex, damage: 1d6+1}}
  - {by: ann, do: attack, target: bo, weapon: dagger, extra_damage: [sneak], dice: [20, 1, 2, 3, 3, 3, 3, 3, 3], then: {hp: {bo: 25}}}

- name: a weapon can be critical on a 19
  cast: {ann: [fighter, 3, 4, {weapons: {sword: {attack: 7, damage: 1d8+4, threat: 19}}}], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [19, 1, 2], then: {hp: {bo: 13}}}

- name: a hit on the paralysed is critical from 5 ft and no farther, and never on the stunned
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 6, 4, {reach: 10}], di: [bandit, 2, 4]}
  has: {bo: [paralysed], di: [stunned]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [4, 4], then: {hp: {bo: 20}}}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [5, 4, 1, 2], then: {hp: {bo: 13}}}
  - {by: cy, do: attack, target: bo, weapon: sword, dice: [5, 4, 1], then: {hp: {bo: 8}}}
  - {by: ann, do: attack, target: di, weapon: sword, dice: [5, 4, 1], then: {hp: {di: 15}}}

- name: a spell's critical hit rolls its dice again, for that target alone
  cast: {ann: [mage, 3, 4], bo: [bandit, 8, 4], cy: [bandit, 8, 5]}
  steps:
  - {by: ann, do: power, power: bolt, targets: [bo, cy], dice: [20, 4, 7, 19], then: {hp: {bo: 7, cy: 14}}}

- name: a melee spell is critical on the paralysed, and only a ranged one is spoilt by a near enemy
  cast: {ann: [mage, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  has: {cy: [paralysed]}
  steps:
  - {by: ann, odds: power, power: jolt, targets: [bo], is: 4/5}
  - {by: ann, odds: power, power: bolt, targets: [bo], is: 16/25}
  - {by: ann, do: power, power: jolt, targets: [cy], dice: [5, 1, 2, 3], then: {hp: {cy: 15}}}

- name: damage is rolled once for all who save, a half rounds down, and the stunned cannot dodge it
  cast: {ann: [mage, 3, 4], bo: [bandit, 8, 4], cy: [bandit, 8, 5], di: [bandit, 8, 6]}
  has: {di: [stunned]}
  steps:
  - {by: ann, do: power, power: blast, targets: [bo, cy, di], dice: [3, 4, 13, 12], then: {hp: {bo: 17, cy: 13, di: 13}}}

- name: the paralysed still roll their other saves, on which a 1 is only a number
  cast: {ann: [mage, 3, 4], bo: [bandit, 8, 4, {int: 14}], cy: [bandit, 8, 5, {int_save: 14}]}
  has: {bo: [paralysed]}
  steps:
  - {by: ann, odds: power, power: whisper, targets: [bo], is: 2/5}
  - {by: ann, do: power, power: whisper, targets: [cy], dice: [6, 1], then: {hp: {cy: 20}}}

- name: extra attacks can go to different targets, and no other action comes with them
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [5, 1]}
  - {by: ann, do: dash, then: {refused: true}}
  - {by: ann, do: attack, target: cy, dice: [5], then: {hp: {bo: 15, cy: 15}}}
  - {by: ann, do: attack, target: cy, then: {refused: true}}

- name: all attacks at once stop when the target drops, and keep the rest
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {hp: 5}], cy: [bandit, 2, 4]}
  steps:
  - {by: ann, odds: full-attack, target: cy, is: 24/25}
  - {by: ann, do: full-attack, target: bo, dice: [5, 1], then: {hp: {bo: 0}}}
  - {by: ann, do: grapple, target: cy, dice: [2], then: {grips: [ann>cy grappled]}}
  - {by: ann, do: full-attack, target: cy, then: {refused: true}}

- name: a second light weapon attacks as a bonus action, without the modifier to damage
  order: [ann, bo]
  cast: {ann: [rogue, 3, 4, {nimble: true}], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: shortsword, dice: [7, 2], then: {hp: {bo: 15}}}
  - {by: ann, do: attack, target: bo, weapon: shortsword, then: {refused: true}}
  - {by: ann, do: attack, target: bo, weapon: dagger, dice: [7, 2], then: {hp: {bo: 13}}}
  - {by: ann, do: attack, target: bo, weapon: dagger, then: {refused: true}}
  - {by: ann, do: disengage, then: {refused: true}}

- name: the extra attack needs both weapons to be light
  order: [ann, bo]
  cast: {ann: [rogue, 3, 4, {weapons: {axe: {damage: 1d8}, dagger: {damage: 1d4, tags: [light]}}}], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: axe, dice: [1]}
  - {by: ann, do: attack, target: bo, weapon: dagger, then: {refused: true}}

- name: the extra attack comes after those of the action, and keeps a penalty to damage
  order: [ann, bo]
  cast: {ann: [rogue, 3, 4, {attacks: 2, weapons: {club: {damage: 1d4+2, tags: [light]}, dagger: {damage: 1d4-1, tags: [light]}}}],
         bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: attack, target: bo, weapon: dagger, dice: [1]}
  - {by: ann, do: attack, target: bo, weapon: club, dice: [12, 1], then: {hp: {bo: 17}}}
  - {by: ann, do: attack, target: bo, weapon: dagger, dice: [12, 3], then: {hp: {bo: 15}}}

- name: a weapon can be changed once for free and once with each attack
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: stow, weapon: knife}
  - {by: bo, do: draw, weapon: knife}
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [1]}
  - {by: bo, do: stow, weapon: knife, then: {refused: true}}

- name: after another action, only one change of weapon is free
  order: [ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: dodge}
  - {by: ann, do: stow, weapon: sword}
  - {by: ann, do: draw, weapon: sword, then: {refused: true}}
