ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  ogre: {size: Large, str: 20, bab: 3, hp: 30}  # grapple +12
cases:
- name: whoever began the grapple can escape it too, to any space beside the opponent
  order: [ann, ogre, orc]
  cast: {ann: [fighter, 4, 4], ogre: [ogre, 4, 4], orc: [orc, 3, 3]}
  grips: [ann>ogre grappled]
  steps:
  - {by: ann, do: escape, target: ogre, dice: [16, 10], choose: {to: [6, 6]},
     then: {grips: [], at: {ann: [6, 6], ogre: [4, 4]}, offered: [[3, 4], [6, 3]], not_offered: [[3, 3], [5, 5], [7, 4]]}}

- name: an escape does not pass through a wall
  walls: [[5, 0, 5, 20]]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, do: escape, target: orc, dice: [10, 10], then: {grips: [], offered: [[3, 4]], not_offered: [[5, 4], [5, 5]]}}

- name: one roll must beat every opponent
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], pal: [orc, 4, 4]}
  grips: [orc>ann grappled, ann>pal grappled]
  steps:
  - {by: ann, odds: escape, target: orc, is: 507/1000}  # (4*4 + 5*5 + ... + 20*20 + 3 * 400) / 8000
  - {by: ann, do: escape, target: orc, dice: [10, 1, 14], then: {grips: [orc>ann grappled, ann>pal grappled]}}
  - {by: ann, do: escape, target: orc, dice: [10, 13, 13], then: {grips: []}}

- name: a tie with one of several is rolled again with that one alone
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], pal: [orc, 4, 4, {grapple: 7}]}
  grips: [orc>ann grappled, pal>ann grappled]
  steps:
  - {by: ann, do: escape, target: orc, dice: [10, 1, 10, 5, 5, 6, 5], then: {grips: []}}

- name: an opponent need not hold on, and an ally does not
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 4, 4]}
  grips: [orc>ann grappled, bo>ann grappled]
  steps:
  - {by: ann, odds: escape, target: orc, is: 33/50}
  - {by: ann, do: escape, target: orc, choose: {resist: yield}, then: {grips: []}}

- name: a grapple check to escape is one attack, and leaves the next
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4, {bab: 6}], orc: [orc, 4, 4]}
  grips: [orc>ann pinned]
  steps:
  - {by: ann, do: escape, target: orc, dice: [5, 10], then: {grips: [orc>ann grappled]}}
  - {by: ann, do: escape, target: orc, choose: {skill: escape_artist}, then: {refused: true}}
  - {by: ann, odds: escape, target: orc, is: 1/2}
  - {by: ann, do: escape, target: orc, dice: [11, 10], then: {grips: []}}

- name: Escape Artist takes the standard action, and leaves the move
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4, {bab: 6, escape_artist: 14}], orc: [orc, 4, 4, {weapons: {}}]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, odds: escape, target: orc, is: 71/80}
  - {by: ann, do: escape, target: orc, dice: [1, 11], choose: {to: [3, 4]}, then: {grips: []}}
  - {by: ann, do: attack, target: orc, then: {refused: true}}
  - {by: ann, do: walk, to: [0, 4], then: {at: {ann: [0, 4]}}}

- name: the grapple moves at half speed, for a standard action
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4, {bab: 6}], orc: [orc, 4, 4]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, do: move, target: orc, dice: [5, 10], choose: {to: [7, 4]},
     then: {at: {ann: [7, 4], orc: [7, 4]}, grips: [orc>ann grappled], not_offered: [[8, 4], [7, 7]]}}
  - {by: ann, do: pin, target: orc, then: {refused: true}}

- name: moving must beat everyone in the grapple, and brings them all
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 4, 4], pal: [orc, 4, 4]}
  grips: [ann>orc grappled, bo>orc grappled, pal>bo grappled]
  steps:
  - {by: ann, do: move, target: orc, dice: [10, 1, 14], then: {at: {ann: [4, 4]}}}
  - {by: ann, do: move, target: orc, choose: {resist: resist}, dice: [10, 1, 11, 1], then: {at: {ann: [4, 4]}}}
  - {by: ann, do: move, target: orc, dice: [10, 13, 13], choose: {to: [4, 6]},
     then: {at: {ann: [4, 6], orc: [4, 6], bo: [4, 6], pal: [4, 6]}}}

- name: moving a pinned opponent has +4, but only with nobody else in the grapple
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 9, 4], pal: [orc, 9, 4], cy: [fighter, 9, 4]}
  grips: [ann>orc pinned, bo>pal pinned, cy>pal grappled]
  steps:
  - {by: ann, odds: move, target: orc, is: 161/200}
  - {by: bo, odds: move, target: pal, is: 33/50}
  - {by: ann, do: move, target: orc, dice: [3, 10], choose: {to: [2, 4]}, then: {has: {orc: [pinned]}, at: {orc: [2, 4]}}}

- name: moving the grapple provokes from an enemy outside it
  order: [ann, orc, pal]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], pal: [orc, 3, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: move, target: orc, dice: [10, 10, 13, 1], choose: {to: [6, 4]}, then: {hp: {ann: 36}, at: {orc: [6, 4]}}}

- name: the smaller makes way when a grapple ends
  cast: {ogre: [ogre, 4, 4], ann: [fighter, 4, 4]}
  grips: [ogre>ann pinned]
  steps:
  - {by: ogre, do: release, target: ann, then: {at: {ogre: [4, 4], ann: [4, 3]}}}

- name: one who lets go makes way for those who are still grappling
  cast: {orc: [orc, 4, 4], bo: [fighter, 4, 4], ann: [fighter, 4, 4]}
  grips: [ann>orc pinned, bo>orc grappled]
  steps:
  - {by: ann, do: release, target: orc, then: {grips: [bo>orc grappled], at: {orc: [4, 4], bo: [4, 4], ann: [4, 3]}}}

- name: a holder who drops lies where it is, and makes way when it wakes
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>ann pinned]
  steps:
  - {gm: damage, targets: [orc], amount: 20, then: {grips: [], at: {orc: [4, 4], ann: [4, 4]}}}
  - {gm: healing, targets: [orc], amount: 5, then: {at: {orc: [4, 3], ann: [4, 4]}}}
