ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  flailer: {side: party, str: 16, bab: 4, hp: 40, weapons: {flail: {attack: 8, damage: 1d8, trips: true}, club: {damage: 1d6}}}
cases:
- name: a trip provokes, goes on despite the damage, touches and then pits Strength against Strength
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, odds: trip, target: orc, of: trip, is: 9/20}
  - {by: ann, do: trip, target: orc, dice: [14, 1, 3, 11, 10], then: {hp: {ann: 36}, has: {orc: [prone]}}}
  - {by: ann, do: end-turn}
  - {by: orc, do: stand, then: {lacks: {orc: [prone]}}}
  - {by: orc, do: attack, target: ann, weapon: dagger, dice: [2]}

- name: the defender uses its better ability, and size and steadiness count
  cast: {ann: [fighter, 3, 4], elf: [orc, 4, 4, {dex: 20}], horse: [orc, 1, 4, {size: Large, steady: true}],
         imp: [orc, 3, 5, {size: Small}], giant: [orc, 3, 1, {size: Huge}]}
  steps:
  - {by: ann, odds: trip, target: elf, of: trip, is: 1377/4000}  # 9/10, then 2 behind: 153/400
  - {by: ann, odds: trip, target: horse, of: trip, is: 297/2000}  # 8 behind: 33/200
  - {by: ann, odds: trip, target: imp, of: trip, is: 63/100}  # 4 ahead: 7/10
  - {by: ann, do: trip, target: giant, then: {refused: true}}

- name: a missed touch risks nothing, but a lost check can be turned on the tripper
  cast: {ann: [fighter, 3, 4, {dex: 20}], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: trip, target: orc, dice: [2]}
  - {by: ann, do: trip, target: orc, dice: [3, 9, 10], choose: {counter: pass}, then: {lacks: {ann: [prone], orc: [prone]}}}
  - {by: ann, do: trip, target: orc, dice: [3, 9, 10, 12, 10], then: {lacks: {ann: [prone]}}}
  - {by: ann, do: trip, target: orc, dice: [3, 9, 10, 13, 10], then: {has: {ann: [prone]}, lacks: {orc: [prone]}}}

- name: a defender two sizes smaller cannot trip back
  cast: {ogre: [fighter, 2, 4, {size: Large}], imp: [orc, 4, 4, {size: Small}]}
  steps:
  - {by: ogre, do: trip, target: imp, dice: [10, 1, 20], then: {lacks: {ogre: [prone], imp: [prone]}}}

- name: Improved Trip provokes nothing and adds 4, to tripping back too
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4, {improved_trip: true}], orc: [orc, 4, 4, {improved_trip: true}]}
  steps:
  - {by: ann, odds: trip, target: orc, of: trip, is: 63/100}
  - {by: ann, do: trip, target: orc, dice: [3, 5, 10, 6, 10], then: {has: {ann: [prone]}}}

- name: a weapon trips with no opportunity attack, and can be dropped to stay up
  order: [flo, orc]
  cast: {flo: [flailer, 3, 4, {bab: 6}], orc: [orc, 4, 4]}
  steps:
  - {by: flo, do: trip, target: orc, weapon: club, then: {refused: true}}
  - {by: flo, do: trip, target: orc, weapon: flail, dice: [2, 9, 10, 11, 10], then: {lacks: {flo: [prone]}}}
  - {by: flo, do: attack, target: orc, weapon: flail, then: {refused: true}}
  - {by: flo, odds: attack, target: orc, weapon: club, is: 3/20}  # The trip was the first attack.

- name: or its wielder can keep it and fall
  cast: {flo: [flailer, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: flo, do: trip, target: orc, weapon: flail, dice: [2, 9, 10, 11, 10], choose: {drop: fall}, then: {has: {flo: [prone]}}}
  - {by: flo, do: attack, target: orc, weapon: flail, dice: [9, 2], then: {hp: {orc: 18}}}

- name: a later trip lowers the touch attack, but not the Strength check
  order: [flo, orc]
  cast: {flo: [flailer, 3, 4, {bab: 6}], orc: [orc, 4, 4]}
  steps:
  - {by: flo, do: attack, target: orc, weapon: flail, dice: [2]}
  - {by: flo, odds: trip, target: orc, weapon: flail, of: trip, is: 7/20}

- name: a bull rush provokes from its target, and pushes it 5 ft
  order: [ann, orc]
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, odds: bull-rush, target: orc, is: 1/2}
  - {by: ann, do: bull-rush, target: orc, dice: [14, 1, 14, 10], then: {hp: {ann: 36}, at: {ann: [4, 4], orc: [5, 4]}}}
  - {by: ann, do: attack, target: orc, then: {refused: true}}

- name: each full 5 points is 5 ft more, for one who follows
  cast: {ann: [fighter, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [9, 10], then: {at: {ann: [3, 4], orc: [4, 4]}, lacks: {ann: [prone]}}}
  - {by: ann, do: bull-rush, target: orc, dice: [20, 10], then: {at: {ann: [6, 4], orc: [7, 4]}}}
  - {by: ann, do: bull-rush, target: orc, dice: [20, 10], choose: {press: stop}, then: {at: {ann: [7, 4], orc: [8, 4]}}}

- name: a diagonal push is measured as a move is
  cast: {ann: [fighter, 3, 3], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [20, 10], then: {at: {ann: [5, 5], orc: [6, 6]}}}

- name: a push ends at the rusher's speed, at a wall or at another creature
  walls: [[6, 8, 6, 9]]
  cast: {ann: [fighter, 3, 4, {speed: 10}], orc: [orc, 4, 4], bo: [fighter, 3, 8], pal: [orc, 4, 8],
         cy: [fighter, 3, 12], front: [orc, 4, 12], back: [orc, 5, 12]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [20, 1], then: {at: {ann: [5, 4], orc: [6, 4]}}}
  - {by: bo, do: bull-rush, target: pal, dice: [20, 1], then: {at: {bo: [4, 8], pal: [5, 8]}}}
  - {by: cy, do: bull-rush, target: front, dice: [20, 1], then: {at: {cy: [3, 12], front: [4, 12]}}}

- name: a bull rush counts size and steadiness but not Dexterity, and has its limits
  cast: {ann: [fighter, 3, 4], elf: [orc, 4, 4, {dex: 20}], horse: [orc, 1, 4, {size: Large, steady: true}],
         giant: [orc, 3, 1, {size: Huge}], far: [orc, 5, 6], pal: [orc, 3, 5], bo: [fighter, 3, 5]}
  grips: [bo>pal grappled]
  steps:
  - {by: ann, odds: bull-rush, target: elf, is: 1/2}
  - {by: ann, odds: bull-rush, target: horse, is: 33/200}
  - {by: ann, do: bull-rush, target: giant, then: {refused: true}}
  - {by: ann, do: bull-rush, target: far, then: {refused: true}}
  - {by: ann, do: bull-rush, target: pal, then: {refused: true}}

- name: a charge adds 2 and Improved Bull Rush 4, with nothing provoked from the target
  order: [ann, orc]
  cast: {ann: [fighter, 0, 4, {improved_bull_rush: true}], orc: [orc, 4, 4]}
  steps:
  - {by: ann, odds: bull-rush, target: orc, choose: {follow: charge}, is: 309/400}
  - {by: ann, do: bull-rush, target: orc, choose: {follow: charge}, dice: [4, 10], then: {at: {ann: [4, 4], orc: [5, 4]}}}
  - {by: ann, do: walk, to: [0, 4], then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: orc, odds: attack, target: ann, weapon: dagger, is: 9/20}

- name: another's attack on the rusher goes at the defender one time in four
  order: [ann, orc, pal]
  cast: {ann: [fighter, 3, 4, {improved_bull_rush: true}], orc: [orc, 4, 4], pal: [orc, 2, 4]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [25, 9, 1, 1, 10], then: {hp: {ann: 40, orc: 16}}}

- name: the defender provokes as it is pushed, and that attack can go at the rusher
  order: [ann, orc, flo, fay]
  cast: {ann: [fighter, 3, 4, {improved_bull_rush: true}], orc: [orc, 4, 4], flo: [flailer, 4, 3], fay: [flailer, 4, 5]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [10, 10, 26, 5, 2, 1, 10, 3], then: {hp: {orc: 18, ann: 37}, at: {orc: [5, 4]}}}

- name: a rusher who follows provokes on the way
  order: [ann, orc, pal]
  cast: {ann: [fighter, 3, 4, {improved_bull_rush: true}], orc: [orc, 4, 4], pal: [orc, 5, 5]}
  steps:
  - {by: ann, do: bull-rush, target: orc, dice: [11, 10, 26, 14, 1], then: {hp: {ann: 36}, at: {ann: [5, 4], orc: [6, 4]}}}
