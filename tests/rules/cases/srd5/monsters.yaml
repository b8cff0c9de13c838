ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  bear: {size: Large, str: 18, full_attacks: [[bite, claw, claw]], weapons: {
    bite: {attack: 6, damage: 1d8, tags: [natural]}, claw: {attack: 6, damage: 1d4, tags: [natural]}}}
  lurker: {size: Large, str: 16, arms: 0, weapons: {
    arm: {attack: 5, damage: 0, reach: 15, tags: [natural], grab: {holds: 2}}}}  # grapple DC 13
  toad: {size: Large, hp: 40, ac: 12, arms: 0, swallow: {damage: 1d6, cut_out: 10}, full_attacks: [[bite, bite]], weapons: {
    bite: {attack: 4, damage: 1d10, tags: [natural], grab: {escape_dc: 13, largest: Medium}}}}
cases:
- name: a multiattack gives just what it lists, in any order
  order: [bear, ann]
  cast: {ann: [fighter, 3, 4], bear: [bear, 4, 4]}
  steps:
  - {by: bear, odds: full-attack, target: ann, is: 6669/8000}  # 1 - 11/20 three times
  - {by: bear, do: attack, target: ann, weapon: claw, dice: [1]}
  - {by: bear, do: attack, target: ann, weapon: bite, dice: [1]}
  - {by: bear, do: attack, target: ann, weapon: bite, then: {refused: true}}
  - {by: bear, do: grapple, target: ann, then: {refused: true}}
  - {by: bear, do: full-attack, target: ann, dice: [12, 3], then: {hp: {ann: 41}}}
  - {by: bear, do: attack, target: ann, weapon: claw, then: {refused: true}}

- name: a monster that grapples by hand gives up its multiattack
  order: [bear, ann]
  cast: {ann: [fighter, 3, 4], bear: [bear, 4, 4]}
  steps:
  - {by: bear, do: grapple, target: ann, dice: [9], then: {grips: [bear>ann grappled]}}
  - {by: bear, do: attack, target: ann, weapon: bite, then: {refused: true}}

- name: a swing's own bonus counts, even unarmed
  cast: {ann: [fighter, 3, 4], bear: [bear, 4, 4, {full_attacks: [[{weapon: bite, bonus: 2}, {bonus: 7}]]}]}
  steps:
  - {by: bear, odds: full-attack, target: ann, is: 5/8}  # 1 - 3/4 * 1/2

- name: a Large creature reaches only 5 ft
  cast: {ann: [fighter, 2, 4], bear: [bear, 4, 4]}
  steps:
  - {by: bear, do: attack, target: ann, weapon: claw, then: {refused: true}}

- name: each limb holds one creature, and cannot then attack another
  cast: {lurker: [lurker, 4, 4], ann: [fighter, 3, 4], cy: [fighter, 3, 5], di: [fighter, 6, 4]}
  steps:
  - {by: lurker, do: attack, target: ann, weapon: arm, dice: [13]}
  - {by: lurker, do: attack, target: cy, weapon: arm, dice: [13], then: {grips: [lurker>ann grappled, lurker>cy grappled], hp: {cy: 44}}}
  - {by: lurker, do: attack, target: di, weapon: arm, then: {refused: true}}
  - {by: lurker, do: release, target: ann}
  - {by: lurker, odds: attack, target: di, weapon: arm, is: 2/5}

- name: a long limb holds a victim too far away to hit back, and no farther than it reaches
  cast: {lurker: [lurker, 4, 4], ann: [fighter, 2, 4]}
  grips: [lurker>ann grappled with arm]
  steps:
  - {by: ann, do: attack, target: lurker, weapon: sword, then: {refused: true}}
  - {by: ann, odds: escape, target: lurker, is: 3/4}
  - {gm: place, target: ann, to: [1, 4], then: {grips: [lurker>ann grappled]}}
  - {gm: place, target: ann, to: [0, 4], then: {grips: []}}

- name: a grab passes over a creature that is too big
  cast: {toad: [toad, 4, 4], ann: [fighter, 2, 4, {size: Large}]}
  steps:
  - {by: toad, do: attack, target: ann, weapon: bite, dice: [14, 2], then: {grips: [], hp: {ann: 42}}}

- name: an opportunity attack that grabs stops the walker
  order: [ann, toad]
  cast: {toad: [toad, 4, 4], ann: [fighter, 3, 4]}
  steps:
  - {by: ann, do: walk, to: [0, 4], dice: [14, 2], then: {grips: [toad>ann grappled], at: {ann: [3, 4]}}}

- name: one escape ends both the grapple and the restraint
  cast: {toad: [toad, 4, 4], ann: [fighter, 3, 4]}
  grips: [toad>ann restrained with bite]
  steps:
  - {by: toad, odds: attack, target: ann, weapon: bite, is: 231/400}
  - {by: ann, do: escape, target: toad, dice: [6], then: {grips: [], lacks: {ann: [restrained]}}}

- name: a constrictor squeezes with the grab
  cast: {toad: [toad, 4, 4, {constrict: 1d4+1}], ann: [fighter, 3, 4]}
  steps:
  - {by: toad, do: attack, target: ann, weapon: bite, dice: [14, 2, 3], then: {hp: {ann: 38}}}

- name: swallowing is one of the bites, and the victim suffers as the swallower's turn starts
  order: [toad, ann]
  cast: {toad: [toad, 4, 4], ann: [fighter, 3, 4]}
  steps:
  - {by: toad, do: swallow, target: ann, then: {refused: true}}
  - {by: toad, do: attack, target: ann, weapon: bite, dice: [14, 2]}
  - {by: toad, odds: swallow, target: ann, is: 7/20}
  - {by: toad, do: swallow, target: ann, dice: [14, 3], then: {grips: [toad>ann swallowed], hp: {ann: 39}}}
  - {by: toad, do: end-turn}
  - {by: ann, do: dodge, then: {refused: true}}
  - {by: ann, do: end-turn, dice: [4], then: {hp: {ann: 35}}}

- name: the swallowed attack blind, out of others' reach, and can cut a way out
  cast: {toad: [toad, 4, 4], ann: [fighter, 4, 4], bo: [bandit, 3, 4]}
  grips: [toad>ann swallowed with bite]
  steps:
  - {by: bo, do: attack, target: ann, weapon: knife, then: {refused: true}}
  - {by: ann, odds: attack, target: toad, weapon: sword, is: 16/25}
  - {by: ann, do: attack, target: toad, weapon: sword, dice: [5, 5, 1], then: {grips: [toad>ann swallowed]}}
  - {by: ann, do: attack, target: toad, weapon: sword, dice: [5, 5, 1], then: {grips: [], hp: {toad: 30}}}

- name: an escape from inside leads back to the jaws
  cast: {toad: [toad, 4, 4], ann: [fighter, 4, 4]}
  grips: [toad>ann swallowed with bite]
  steps:
  - {by: ann, odds: escape, target: toad, is: 3/4}
  - {by: ann, do: escape, target: toad, dice: [6], then: {grips: [toad>ann grappled]}}
