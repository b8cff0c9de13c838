# Walking, attacks, charges and opportunity attacks.
ruleset: d20r
sheets:
  plain: {hp: 50}
  hero: {side: party, hp: 50}
  knight: {side: party, hp: 50, weapons: {sword: {damage: 1d8, threat: 19, multiplier: 3}}}
  orc: {hp: 50, weapons: {axe: {damage: 1d8}}}
  archer: {side: party, hp: 50, weapons: {bow: {damage: 1d8, range: 10, tags: [two_handed]}}}
  rat: {size: Tiny}
cases:
- name: every second diagonal costs ten feet
  cast: {ann: [hero, 0, 0]}
  steps:
  - {by: ann, do: walk, to: [4, 4], then: {offered: [[6, 0], [6, 1], [5, 3]], not_offered: [[7, 0], [6, 2], [5, 4]]}}

- name: equal diagonals shorten moves and distances
  house: [equal_diagonals]
  cast: {ann: [hero, 0, 0], giant: [plain, 9, 9, {size: Huge}]}
  steps:
  - {by: ann, do: walk, to: [6, 6], then: {not_offered: [[7, 7]]}}
  - {by: giant, do: hold, target: ann, dice: [10], then: {grips: [giant>ann held]}}

- name: fifteen feet of reach stops at the second diagonal
  cast: {ann: [hero, 6, 6], giant: [plain, 9, 9, {size: Huge}]}
  steps:
  - {by: giant, do: hold, target: ann, then: {refused: true}}
  - {gm: place, target: ann, to: [7, 7]}
  - {by: giant, do: hold, target: ann, dice: [9]}

- name: a sheet overrides space and reach
  cast: {swarm: [plain, 4, 4, {size: Diminutive, space: 10, reach: 5}], ann: [hero, 6, 6]}
  steps:
  - {by: swarm, do: hold, target: ann, dice: [10], then: {grips: [swarm>ann held]}}

- name: difficult ground costs double to enter and nothing to leave
  map: [20, 1]
  difficult: [[0, 0], [2, 0], [6, 0]]
  cast: {ann: [hero, 0, 0]}
  steps:
  - {by: ann, do: walk, to: [5, 0], then: {not_offered: [[6, 0]]}}
  - {by: ann, do: step, to: [6, 0], then: {refused: true}}

- name: no cutting a corner
  walls: [[4, 4, 4, 9]]
  cast: {ann: [hero, 3, 4]}
  steps:
  - {by: ann, do: step, to: [3, 3], then: {not_offered: [[4, 3], [4, 4], [4, 5]]}}

- name: no squeezing through a gap
  walls: [[4, 0, 4, 4], [4, 5, 4, 20]]
  cast: {ogre: [plain, 2, 4, {size: Large}], bob: [plain, 1, 4]}
  steps:
  - {by: ogre, do: walk, to: [5, 4], then: {refused: true, not_offered: [[3, 4], [3, 3]]}}
  - {by: bob, do: walk, to: [5, 4]}

- name: allies and the helpless can be passed and only the helpless stood on
  map: [20, 1]
  cast: {ann: [hero, 0, 0], pal: [hero, 1, 0], sleeper: [plain, 3, 0], foe: [plain, 5, 0]}
  has: {sleeper: [paralysed]}
  steps:
  - {by: ann, do: walk, to: [3, 0], then: {offered: [[2, 0], [4, 0]], not_offered: [[1, 0], [5, 0], [6, 0]]}}

- name: three sizes apart can pass and two cannot
  map: [20, 3]
  cast: {ann: [hero, 0, 0], pip: [hero, 0, 1, {size: Small}], giant: [plain, 1, 0, {size: Huge}]}
  steps:
  - {by: ann, do: walk, to: [4, 0], then: {refused: true}}
  - {by: pip, do: walk, to: [4, 1], then: {not_offered: [[2, 1]]}}

- name: four tiny creatures fill a square and keep nobody larger out
  cast: {a: [rat, 4, 4], b: [rat, 4, 4], c: [rat, 4, 4], d: [rat, 3, 4], e: [rat, 3, 4], ann: [hero, 5, 4]}
  steps:
  - {by: d, do: walk, to: [4, 4]}
  - {by: e, do: walk, to: [4, 4], then: {refused: true}}
  - {by: ann, do: walk, to: [4, 4], then: {at: {ann: [4, 4]}}}

- name: the prone crawl five feet or stand
  cast: {ann: [hero, 3, 4], bob: [plain, 9, 4]}
  has: {ann: [prone]}
  steps:
  - {by: ann, do: step, to: [4, 4], then: {refused: true}}
  - {by: ann, do: charge, target: bob, then: {refused: true}}
  - {by: ann, do: walk, to: [4, 4], then: {not_offered: [[5, 4]]}}
  - {by: ann, do: stand, then: {lacks: {ann: [prone]}}}
  - {by: ann, do: stand, then: {refused: true}}

- name: two moves or a step but not both
  order: [ann, bob]
  cast: {ann: [hero, 3, 4], bob: [plain, 15, 15]}
  steps:
  - {by: ann, do: walk, to: [4, 4]}
  - {by: ann, do: step, to: [5, 4], then: {refused: true}}
  - {by: ann, do: walk, to: [5, 4]}
  - {by: ann, do: walk, to: [6, 4], then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: bob, do: step, to: [14, 15]}
  - {by: bob, do: step, to: [13, 15], then: {refused: true}}
  - {by: bob, do: walk, to: [13, 15], then: {refused: true}}

- name: stowing and drawing are move actions
  order: [kay, bob]
  cast: {kay: [knight, 3, 4], bob: [plain, 4, 4]}
  steps:
  - {by: kay, do: stow, weapon: sword}
  - {by: kay, do: attack, target: bob, weapon: sword, then: {refused: true}}
  - {by: kay, do: draw, weapon: sword}
  - {by: kay, do: attack, target: bob, weapon: sword, then: {refused: true}}

- name: a natural 1 misses and a natural 20 hits
  cast: {ann: [hero, 3, 4, {bab: 30}], bob: [plain, 4, 4], golem: [plain, 2, 4, {ac: 99}]}
  steps:
  - {by: ann, odds: attack, target: bob, is: 19/20}
  - {by: ann, odds: attack, target: golem, is: 1/20}
  - {by: ann, do: attack, target: bob, dice: [1], then: {hp: {bob: 50}}}
  - {by: ann, do: attack, target: golem, dice: [20, 19, 2], then: {hp: {golem: 48}}}

- name: a confirmed threat multiplies the damage
  cast: {kay: [knight, 3, 4], bob: [plain, 4, 4], golem: [plain, 2, 4, {ac: 20}]}
  steps:
  - {by: kay, do: attack, target: bob, weapon: sword, dice: [18, 1], then: {hp: {bob: 49}}}
  - {by: kay, do: attack, target: bob, weapon: sword, dice: [19, 9, 1], then: {hp: {bob: 48}}}
  - {by: kay, do: attack, target: bob, weapon: sword, dice: [19, 10, 1, 2, 3], then: {hp: {bob: 42}}}
  - {by: kay, do: attack, target: golem, weapon: sword, dice: [19], then: {hp: {golem: 50}}}

- name: an unarmed critical doubles Strength and a weak blow still deals 1
  cast: {ann: [hero, 3, 4, {str: 14}], bob: [plain, 4, 4, {str: 3}]}
  steps:
  - {by: ann, do: attack, target: bob, dice: [20, 8, 1, 3], then: {hp: {bob: 42}}}
  - {by: bob, do: attack, target: ann, dice: [14, 1], then: {hp: {ann: 49}}}

- name: each range increment past the first costs 2 up to ten
  map: [30, 5]
  cast: {ash: [archer, 0, 0], bob: [plain, 2, 0, {ac: 1}]}
  steps:
  - {gm: place, target: bob, to: [3, 0]}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 18/20}
  - {gm: place, target: bob, to: [4, 0]}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 18/20}
  - {gm: place, target: bob, to: [5, 0]}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 16/20}
  - {gm: place, target: bob, to: [20, 0]}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 2/20}
  - {gm: place, target: bob, to: [21, 0]}
  - {by: ash, do: attack, target: bob, weapon: bow, then: {refused: true}}

- name: a wall stops an arrow unless one line is clear
  walls: [[4, 0, 4, 5]]
  cast: {ash: [archer, 3, 4], bob: [plain, 5, 4]}
  steps:
  - {by: ash, do: attack, target: bob, weapon: bow, then: {refused: true}}
  - {gm: resize, target: bob, size: Huge}
  - {gm: place, target: bob, to: [4, 4]}
  - {by: ash, do: attack, target: bob, weapon: bow, dice: [1]}

- name: prone helps against arrows and hinders in melee
  cast: {ash: [archer, 2, 4], ann: [hero, 5, 4], bob: [plain, 4, 4]}
  has: {bob: [prone], ash: [prone]}
  steps:
  - {by: ann, odds: attack, target: bob, is: 15/20}
  - {by: ash, odds: attack, target: bob, weapon: bow, is: 7/20}
  - {by: bob, odds: attack, target: ann, is: 7/20}

- name: flat-footed AC drops a Dexterity bonus and keeps a penalty
  cast:
    ann: [hero, 4, 4]
    quick: [plain, 5, 4, {dex: 16, ac: 13}]
    slow: [plain, 3, 4, {dex: 6, ac: 8}]
    odd: [plain, 4, 5, {dex: 16, ac: 15, flat_ac: 14}]
  has: {quick: [stunned], slow: [stunned], odd: [paralysed]}
  steps:
  - {by: ann, odds: attack, target: quick, is: 11/20}
  - {by: ann, odds: attack, target: slow, is: 13/20}
  - {by: ann, odds: attack, target: odd, is: 7/20}

- name: at no hit points a creature falls and can only end its turn
  order: [kay, bob]
  cast: {kay: [knight, 3, 4], bob: [plain, 4, 4, {hp: 3}]}
  steps:
  - {by: kay, do: attack, target: bob, weapon: sword, dice: [10, 8], then: {hp: {bob: 0}, has: {bob: [unconscious, prone]}}}
  - {by: kay, do: end-turn, then: {turn: bob}}
  - {by: bob, do: stand, then: {refused: true}}
  - {by: bob, do: end-turn, then: {turn: kay}}

- name: a charge has +2 to hit and -2 AC until the next turn
  order: [kay, bob]
  cast: {kay: [knight, 0, 4], bob: [plain, 6, 4]}
  steps:
  - {by: kay, odds: charge, target: bob, weapon: sword, is: 13/20}
  - {by: kay, do: charge, target: bob, weapon: sword, dice: [8, 4], then: {at: {kay: [5, 4]}, hp: {bob: 46}}}
  - {by: kay, do: stow, weapon: sword, then: {refused: true}}
  - {by: kay, do: end-turn}
  - {by: bob, odds: attack, target: kay, is: 13/20}
  - {by: bob, do: end-turn}
  - {by: kay, do: end-turn}
  - {by: bob, odds: attack, target: kay, is: 11/20}

- name: in free play the lower AC lasts until the charger acts again
  cast: {ann: [hero, 0, 4], bob: [plain, 6, 4]}
  steps:
  - {by: ann, do: charge, target: bob, dice: [7]}
  - {by: bob, odds: attack, target: ann, is: 13/20}
  - {by: ann, do: step, to: [5, 5]}
  - {by: bob, odds: attack, target: ann, is: 11/20}

- name: a charge is from ten feet to twice the speed
  cast: {ann: [hero, 0, 4], bob: [plain, 2, 4]}
  steps:
  - {by: ann, do: charge, target: bob, then: {refused: true}}
  - {gm: place, target: bob, to: [3, 4]}
  - {by: ann, do: charge, target: bob, dice: [2], then: {at: {ann: [2, 4]}}}
  - {gm: place, target: bob, to: [16, 4]}
  - {by: ann, do: charge, target: bob, then: {refused: true}}
  - {gm: place, target: bob, to: [15, 4]}
  - {by: ann, do: charge, target: bob, dice: [2], then: {at: {ann: [14, 4]}}}

- name: a charge needs a clear line and a free end
  walls: [[3, 0, 3, 1]]
  difficult: [[3, 4]]
  cast:
    {a: [hero, 0, 0], w: [plain, 6, 0], b: [hero, 0, 4], x: [plain, 6, 4], c: [hero, 0, 8], foe: [plain, 3, 8],
     y: [plain, 6, 8], d: [hero, 0, 12], pal: [hero, 5, 12], z: [plain, 6, 12]}
  steps:
  - {by: a, do: charge, target: w, then: {refused: true}}
  - {by: b, do: charge, target: x, then: {refused: true}}
  - {by: c, do: charge, target: y, then: {refused: true}}
  - {by: d, do: charge, target: z, then: {refused: true}}
  - {gm: place, target: pal, to: [3, 12]}
  - {by: d, do: charge, target: z, dice: [2], then: {at: {d: [5, 12]}}}

- name: a charge runs at any angle
  cast: {ann: [hero, 0, 0], bob: [plain, 9, 3]}
  steps:
  - {by: ann, do: charge, target: bob, dice: [2], then: {at: {ann: [8, 3]}}}

- name: opportunity attacks come in initiative order and once between turns
  order: [ann, second, first]
  cast: {first: [orc, 4, 3], second: [orc, 4, 5, {weapons: {club: {damage: 1d4+10}}}], ann: [hero, 4, 4]}
  steps:
  - {by: ann, do: walk, to: [5, 4], dice: [10, 1, 9], then: {hp: {ann: 39}}}
  - {by: ann, do: walk, to: [4, 4]}
  - {by: ann, do: end-turn}
  - {by: second, do: end-turn}
  - {by: first, do: end-turn}
  - {by: ann, do: walk, to: [5, 4], dice: [2, 2]}

- name: standing and shooting provoke and a step does not
  order: [ash, orc]
  cast: {ash: [archer, 3, 4], orc: [orc, 4, 4]}
  has: {ash: [prone]}
  steps:
  - {by: ash, do: stand, dice: [6, 2], then: {hp: {ash: 48}}}
  - {by: ash, do: end-turn}
  - {by: orc, do: end-turn}
  - {by: ash, do: step, to: [3, 5]}
  - {by: ash, do: attack, target: orc, weapon: bow, dice: [10, 3, 10, 5], then: {hp: {ash: 45, orc: 45}}}

- name: the unarmed, the stunned, the unaware and the unwilling make no opportunity attack
  order: [ann, bare, dazed, blind, calm]
  cast: {ann: [hero, 4, 4], bare: [plain, 3, 3], dazed: [orc, 3, 4], blind: [orc, 3, 5], calm: [orc, 4, 3]}
  has: {dazed: [stunned]}
  hidden: {ann: [blind]}
  steps:
  - {by: ann, do: walk, to: [8, 4], choose: {opportunity: pass}, then: {hp: {ann: 50}}}

- name: nothing provokes in free play
  cast: {ann: [hero, 3, 4], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: walk, to: [0, 4], then: {hp: {ann: 50}}}

- name: a mover that is struck down goes nowhere
  order: [ann, orc]
  cast: {ann: [hero, 3, 4, {hp: 2}], orc: [orc, 4, 4]}
  steps:
  - {by: ann, do: walk, to: [0, 4], dice: [10, 2], then: {at: {ann: [3, 4]}, has: {ann: [unconscious, prone]}}}

- name: of two equal paths the one that provokes less is taken
  order: [ann, orc]
  cast: {ann: [hero, 0, 4], orc: [orc, 2, 3]}
  steps:
  - {by: ann, do: walk, to: [4, 5], then: {hp: {ann: 50}}}

- name: a cheaper path is taken though it provokes
  order: [ann, orc]
  cast: {ann: [hero, 0, 4], orc: [orc, 2, 3]}
  steps:
  - {by: ann, do: walk, to: [4, 4], dice: [2]}
