ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  ogre: {size: Large, str: 20, bab: 3, hp: 30}  # grapple +12, unarmed +7
  goblin: {size: Small, bab: 1, hp: 6}  # grapple -3
cases:
# One who is L ahead loses an opposed check (19 - L)(20 - L) times in 800.
- name: the whole chance is a missed opportunity attack, a touch and a hold
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, odds: grapple, target: orc, of: touch, is: 117/200}  # 13/20 * 18/20
  - {by: ann, odds: grapple, target: orc, of: grapple, is: 3861/10000}  # and 33/50
  - {by: ann, do: grapple, target: orc, dice: [13, 3, 10, 10, 1],
     then: {grips: [ann>orc grappled], hp: {ann: 40}, has: {ann: [grappled], orc: [grappled]}}}

- name: an unarmed target has no opportunity attack
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4, {weapons: {}}]}
  steps:
  - {by: ann, odds: grapple, target: orc, of: grapple, is: 297/500}

- name: a monk's fists spoil a grapple
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4, {weapons: {}, monk: true, unarmed: 1d6}]}
  steps:
  - {by: ann, do: grapple, target: orc, dice: [14, 6], then: {grips: [], hp: {ann: 31}}}

- name: a target that passes up its opportunity attack spoils nothing
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: grapple, target: orc, choose: {opportunity: pass}, dice: [3, 10, 10, 1], then: {grips: [ann>orc grappled]}}

- name: a natural 1 or 20 decides the touch, and not the hold
  cast: {ann: [fighter, 3, 4, {bab: 30}], orc: [orc, 4, 4], wisp: [orc, 3, 5, {touch_ac: 90}]}
  steps:
  - {by: ann, do: grapple, target: orc, dice: [1], then: {grips: []}}
  - {by: ann, do: grapple, target: wisp, dice: [20, 1, 20, 1], then: {grips: [ann>wisp grappled], nonlethal: {wisp: 4}}}

- name: touch AC is Dexterity and size, and the hold uses the special size modifier
  cast: {ann: [fighter, 3, 4], gob: [goblin, 4, 4, {dex: 16, ac: 25}]}
  steps:
  - {by: ann, odds: grapple, target: gob, is: 14/20}  # +7 against 14
  - {by: ann, odds: grapple, target: gob, of: grapple, is: 497/800}  # 10 ahead: 71/80

- name: a creature one size larger can be held, and the starter takes the nearest of its squares
  cast: {ann: [fighter, 3, 5], ogre: [ogre, 4, 4]}
  steps:
  - {by: ann, do: grapple, target: ogre, dice: [2, 15, 10], then: {grips: []}}
  - {by: ann, do: grapple, target: ogre, dice: [2, 16, 10, 3], then: {grips: [ann>ogre grappled], at: {ann: [4, 5]}}}

- name: a Large starter comes in from its reach and deals 1d4
  cast: {ogre: [ogre, 3, 4], ann: [fighter, 6, 4]}
  steps:
  - {by: ogre, do: grapple, target: ann, dice: [4, 10, 10, 4], then: {at: {ogre: [5, 4], ann: [6, 4]}, nonlethal: {ann: 9}}}

- name: a printed grapple bonus follows a change of size
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4, {grapple: 3}]}
  grips: [ann>orc grappled]
  steps:
  - {gm: effect, targets: [orc], effect: {name: growth, size: 1}}
  - {by: ann, odds: pin, target: orc, is: 1/2}

- name: moving in provokes from another enemy, whose hit does not undo the hold
  order: [ann, orc, pal]
  cast: {ann: [fighter, 3, 4, {improved_grapple: true}], orc: [orc, 4, 4], pal: [orc, 2, 4]}
  steps:
  - {by: ann, do: grapple, target: orc, dice: [3, 10, 10, 1, 13, 1],  # 17 hits, since she is already grappling
     then: {grips: [ann>orc grappled], at: {ann: [4, 4]}, hp: {ann: 36}}}

- name: a starter who is grabbed on the way in must let go
  order: [ann, orc, crab]
  cast:
    ann: [fighter, 3, 4, {improved_grapple: true}]
    orc: [orc, 4, 4]
    crab: [orc, 2, 4, {weapons: {claw: {attack: 4, damage: 1, tags: [natural], grab: {largest: Medium}}}}]
  steps:
  - {by: ann, do: grapple, target: orc, dice: [3, 10, 10, 1, 15, 20, 1], then: {grips: [crab>ann grappled]}}

- name: there is no grapple without room to move in
  walls: [[6, 4, 9, 4], [6, 5, 9, 5]]
  cast: {ogre: [ogre, 4, 4], ann: [fighter, 7, 4]}
  steps:
  - {by: ogre, do: grapple, target: ann, then: {refused: true}}

- name: nor from beyond reach, nor twice
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 6, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: bo, do: grapple, target: orc, then: {refused: true}}
  - {by: orc, do: grapple, target: ann, then: {refused: true}}

- name: a second try at a grapple is at 5 less on both rolls
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4, {bab: 6}], orc: [orc, 4, 4, {weapons: {}}]}
  steps:
  - {by: ann, do: grapple, target: orc, dice: [1], then: {grips: []}}
  - {by: ann, odds: grapple, target: orc, of: grapple, is: 3/8}  # +4 touches on a 6, and +4 against +4 is even
  - {by: ann, do: grapple, target: orc, dice: [5], then: {grips: []}}
  - {by: ann, do: grapple, target: orc, then: {refused: true}}

- name: a helpless creature is held with no check
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  has: {orc: [paralysed]}
  steps:
  - {by: ann, do: grapple, target: orc, dice: [2, 1], then: {grips: [ann>orc grappled]}}

- name: a joiner needs only the hold, deals its damage and moves in
  order: [bo, ann, orc]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 3, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: bo, odds: grapple, target: orc, is: 33/50}
  - {by: bo, do: grapple, target: orc, dice: [10, 13, 2],
     then: {grips: [ann>orc grappled, bo>orc grappled], at: {bo: [4, 4]}, nonlethal: {orc: 5}}}

- name: a joiner who loses stays outside
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 3, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: bo, do: grapple, target: orc, dice: [10, 14], then: {grips: [ann>orc grappled], at: {bo: [3, 4]}}}

- name: a wrestler can take on another in its grapple, but nobody outside it
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 4, 4], far: [orc, 5, 4], pal: [orc, 4, 4]}
  grips: [ann>orc grappled, bo>orc grappled, pal>bo grappled]
  steps:
  - {by: ann, do: grapple, target: far, then: {refused: true}}
  - {by: ann, do: damage, target: pal, then: {refused: true}}
  - {by: ann, do: grapple, target: pal, dice: [10, 10, 1],
     then: {grips: [ann>orc grappled, bo>orc grappled, pal>bo grappled, ann>pal grappled]}}

- name: four can grapple one, and the smaller count for half
  cast: {ann: [fighter, 4, 4], a: [orc, 4, 4], b: [orc, 4, 4], c: [orc, 4, 4], g: [goblin, 4, 4],
         d: [orc, 3, 4], h: [goblin, 5, 4], i: [goblin, 5, 5]}
  grips: [a>ann grappled, b>ann grappled, c>ann grappled, g>ann grappled]
  steps:
  - {by: d, do: grapple, target: ann, then: {refused: true}}
  - {by: h, do: grapple, target: ann, dice: [20, 1, 2], then: {nonlethal: {ann: 2}}}
  - {by: i, do: grapple, target: ann, then: {refused: true}}

- name: one size larger counts double
  cast: {ann: [fighter, 4, 4], one: [ogre, 4, 4], two: [ogre, 2, 4], gob: [goblin, 4, 3]}
  grips: [one>ann grappled]
  steps:
  - {by: two, do: grapple, target: ann, dice: [10, 10, 1], then: {grips: [one>ann grappled, two>ann grappled]}}
  - {by: gob, do: grapple, target: ann, then: {refused: true}}

- name: two sizes larger leaves room for nobody else
  cast: {ann: [fighter, 4, 4], giant: [ogre, 4, 4, {size: Huge}], gob: [goblin, 3, 4]}
  grips: [giant>ann grappled]
  steps:
  - {by: gob, do: grapple, target: ann, then: {refused: true}}
