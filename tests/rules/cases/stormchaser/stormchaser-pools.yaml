# Ranks, degrees, each line that changes a pool, and Strikes. The number of dice in a step is the size of the pool.
ruleset: stormchaser
sheets:
  plain: {hp: 50}
  hero:
    {side: party, hp: 50, ranks: {unarmed: 3},
     weapons: {sword: {rank: 3, damage: 1d8}, claw: {rank: 3, damage: 1d4, tags: [natural]}}}
  thief: {side: party, hp: 50, weapons: {knife: {rank: 3, damage: 1d4, tags: [light, close]}}}
  archer: {side: party, hp: 50, weapons: {bow: {rank: 3, damage: 1d8, range: 10}}}
cases:
- name: each rank has its score
  cast:
    ann: [plain, 4, 4]
    a: [plain, 3, 4]
    b: [plain, 5, 4, {ranks: {unarmed: 2}}]
    c: [plain, 4, 3, {ranks: {unarmed: 3}}]
    d: [plain, 4, 5, {ranks: {unarmed: 4}}]
  steps:
  - {by: ann, odds: grapple, target: a, is: 11/20}
  - {by: ann, odds: grapple, target: b, is: 7/20}
  - {by: ann, odds: grapple, target: c, is: 5/20}
  - {by: ann, odds: grapple, target: d, is: 4/20}
  - {by: b, do: grapple, target: ann, dice: [9, 9]}
  - {by: c, do: grapple, target: ann, dice: [9, 9, 9]}
  - {by: d, do: grapple, target: ann, dice: [9, 9, 9, 10], then: {grips: [d>ann grappled]}}

- name: a pool of minus one keeps the worst of three and only that die counts
  cast: {ann: [plain, 3, 4], ogre: [plain, 4, 4, {size: Large}], bob: [hero, 2, 4]}
  has: {ann: [prone]}
  steps:
  - {by: ann, do: grapple, target: ogre, dice: [20, 20, 9], then: {grips: []}}
  - {by: ann, do: attack, target: bob, dice: [20, 10], then: {hp: {bob: 49}}}

- name: a kept 20 rescues a near miss and not a far one
  cast: {ann: [plain, 4, 4], near: [plain, 3, 4, {str: 38}], far: [plain, 5, 4, {str: 40}]}
  steps:
  - {by: ann, odds: grapple, target: near, is: 1/20}
  - {by: ann, odds: grapple, target: far, is: 0}
  - {by: ann, do: attack, target: near, dice: [20], then: {hp: {near: 49}}}

- name: a kept 1 spoils a success and only dulls a critical one
  cast: {ann: [plain, 3, 4, {str: 30}], bob: [plain, 4, 4], cat: [plain, 5, 4, {str: 30, ranks: {unarmed: 2}}]}
  steps:
  - {by: ann, do: grapple, target: bob, dice: [1], then: {grips: []}}
  - {by: cat, do: grapple, target: bob, dice: [1, 1], then: {grips: [cat>bob grappled]}}

- name: missing by four is a failure and by five a critical one
  order: [bob, ann]
  cast: {ann: [plain, 3, 4], bob: [plain, 4, 4, {ranks: {unarmed: 4}}]}
  grips: [ann>bob grappled]
  steps:
  - {by: bob, do: escape, target: ann, dice: [6, 2, 2, 2]}
  - {by: bob, do: escape, target: ann, dice: [5, 2, 2]}
  - {by: bob, do: escape, target: ann, then: {refused: true}}

- name: an escape is critical with two dice or a 20 and moves nobody who is still held
  cast: {bob: [plain, 4, 4, {ranks: {unarmed: 2}}], ann: [plain, 3, 4], ogre: [plain, 4, 5, {size: Large}]}
  grips: [ann>bob grappled, ogre>bob grappled]
  steps:
  - {by: bob, do: escape, target: ogre, dice: [10, 10], then: {grips: [ann>bob grappled], not_offered: [[5, 4]]}}
  - {by: bob, do: escape, target: ann, dice: [19, 9], then: {grips: [], not_offered: [[5, 4]]}}
  - {by: ann, do: grapple, target: bob, dice: [14]}
  - {by: bob, do: escape, target: ann, dice: [20, 2], choose: {to: [5, 4]}, then: {at: {bob: [5, 4]}, not_offered: [[6, 4]]}}

- name: size changes grapple rolls and not Strikes
  cast: {ann: [hero, 4, 4], pip: [plain, 3, 4, {size: Small}], ogre: [plain, 5, 4, {size: Large}]}
  steps:
  - {by: ann, do: attack, target: pip, dice: [2, 2, 2]}
  - {by: ann, do: grapple, target: pip, dice: [2, 2, 2, 2]}
  - {by: ann, do: attack, target: ogre, dice: [2, 2, 2]}
  - {by: ann, do: grapple, target: ogre, dice: [2, 2]}

- name: only attacks add to the repeat penalty and it ends with the turn
  order: [ann, bob]
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  steps:
  - {by: ann, do: hide, dice: [2]}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2]}
  - {by: ann, do: grapple, target: bob, dice: [2, 2]}
  - {by: ann, do: step, to: [3, 5], then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: bob, do: end-turn}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2]}

- name: hiding gives a die once
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 9, 9]}
  hidden: {ann: [bob, cat]}
  steps:
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2, 2], then: {hidden: {ann: []}}}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2]}

- name: a restrained target gives a die and an incapacitated one another
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], pal: [hero, 5, 4]}
  grips: [pal>bob restrained]
  steps:
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2, 2]}
  - {gm: set, target: bob, condition: stunned}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2, 2, 2]}

- name: the restrained lose a die and another against anyone but a holder
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 2, 4]}
  grips: [bob>ann restrained]
  steps:
  - {by: ann, do: attack, target: bob, dice: [2, 2]}
  - {by: ann, do: escape, target: bob, dice: [2, 2]}
  - {by: ann, do: attack, target: cat, dice: [2]}

- name: a big weapon loses a die against either end of a grapple
  cast: {ann: [hero, 4, 3], kit: [thief, 4, 5], bob: [plain, 4, 4], cat: [plain, 5, 4]}
  grips: [bob>cat grappled]
  steps:
  - {by: ann, do: attack, target: bob, weapon: sword, dice: [2, 2]}
  - {by: ann, do: attack, target: cat, weapon: sword, dice: [2, 2]}
  - {by: ann, do: attack, target: cat, weapon: claw, dice: [2, 2, 2]}
  - {by: kit, do: attack, target: cat, weapon: knife, dice: [2, 2, 2]}

- name: prone costs the attacker a die and counts for or against by distance
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], ash: [archer, 6, 4]}
  has: {bob: [prone]}
  steps:
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2, 2]}
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2]}
  - {by: ann, do: drop-prone}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2]}

- name: each range increment past the first costs a die up to four
  cast: {ash: [archer, 0, 0], bob: [plain, 2, 0]}
  steps:
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2, 2]}
  - {gm: place, target: bob, to: [3, 0]}
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2]}
  - {gm: place, target: bob, to: [8, 0]}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 121/400}
  - {gm: place, target: bob, to: [9, 0]}
  - {by: ash, do: attack, target: bob, weapon: bow, then: {refused: true}}

- name: an alert enemy alongside spoils a shot
  cast: {ash: [archer, 3, 4], bob: [plain, 5, 4], cat: [plain, 2, 4]}
  hidden: {ash: [cat]}
  steps:
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2, 2]}
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2]}
  - {gm: set, target: cat, condition: stunned}
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [2, 2, 2]}

- name: a bonus die lasts for one roll
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  steps:
  - {by: ann, do: bonus, bonus: +1d}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2, 2]}
  - {by: ann, do: attack, target: bob, dice: [2, 2, 2]}

- name: weapons use Strength, Dexterity or the better
  cast:
    ann:
    - plain
    - 3
    - 4
    - {str: 12, dex: 16, arms: 4,
       weapons: {axe: {damage: 1d8}, foil: {damage: 1d8, tags: [finesse]}, bow: {damage: 1d8, range: 30}}}
    bob: [plain, 4, 4, {str: 14}]
  steps:
  - {by: ann, odds: attack, target: bob, weapon: axe, is: 10/20}
  - {by: ann, odds: attack, target: bob, weapon: foil, is: 12/20}
  - {by: ann, odds: attack, target: bob, weapon: bow, is: 14/20}
  - {by: ann, do: attack, target: bob, weapon: bow, dice: [7, 1], then: {hp: {bob: 46}}}

- name: each die that reaches the defence deals a set and a 20 the most
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  steps:
  - {by: ann, do: attack, target: bob, weapon: sword, dice: [10, 9, 19, 1, 2], then: {hp: {bob: 47}}}
  - {by: ann, do: attack, target: bob, weapon: sword, dice: [20, 10, 20, 1], then: {hp: {bob: 30}}}
  - {by: ann, do: attack, target: bob, dice: [10, 10, 10], then: {hp: {bob: 27}}}

- name: two sets against the helpless nearby and one more from a close weapon
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4], ash: [archer, 6, 4]}
  has: {bob: [paralysed]}
  steps:
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [10, 2, 2, 2, 1], then: {hp: {bob: 49}}}
  - {by: kit, do: attack, target: bob, weapon: knife, dice: [10, 2, 2, 2, 1, 1], then: {hp: {bob: 47}}}
  - {by: kit, do: grapple, target: bob}
  - {by: kit, do: attack, target: bob, weapon: knife, dice: [10, 2, 2, 2, 1, 1, 1], then: {hp: {bob: 44}}}

- name: damage is at least 1 before armour and can be nothing after
  cast: {ann: [plain, 4, 4, {str: 4}], bob: [plain, 3, 4], golem: [plain, 5, 4, {armour: 5}]}
  steps:
  - {by: ann, do: attack, target: bob, dice: [13], then: {hp: {bob: 49}}}
  - {by: ann, do: attack, target: golem, dice: [13], then: {hp: {golem: 50}}}

- name: the provoker rolls its higher defence and no line applies
  order: [ann, bob, orc]
  cast:
    ann: [hero, 3, 4, {str: 18, ranks: {dex_defence: 2}}]
    bob: [plain, 4, 4]
    orc: [plain, 2, 4, {str: 14, weapons: {axe: {rank: 2, damage: 1d8}}}]
  has: {ann: [prone]}
  steps:
  - {by: ann, do: stand, dice: [9, 9, 15, 15, 3], then: {hp: {ann: 44}, lacks: {ann: [prone]}}}

- name: the grappled threaten and the restrained do not
  order: [ann, bob, cat, pal]
  cast: {ann: [hero, 4, 4], bob: [plain, 5, 4], cat: [plain, 5, 5], pal: [thief, 6, 4]}
  grips: [pal>bob grappled, pal>cat restrained]
  steps:
  - {by: ann, do: step, to: [4, 5]}
  - {by: ann, do: walk, to: [2, 5], dice: [10], then: {hp: {ann: 50}}}
