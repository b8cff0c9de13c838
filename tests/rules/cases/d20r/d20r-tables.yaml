# Each row of each d20r table.
ruleset: d20r
sheets:
  plain: {hp: 50}
  hero: {side: party, hp: 50}
  archer: {side: party, hp: 50, weapons: {bow: {damage: 1d8, range: 10}}}
cases:
- name: the size bonus to GD
  cast: {ann: [hero, 3, 4], it: [plain, 4, 4]}
  steps:
  - {gm: resize, target: it, size: Fine}
  - {by: ann, odds: hold, target: it, is: 3/20}
  - {gm: resize, target: it, size: Diminutive}
  - {by: ann, odds: hold, target: it, is: 7/20}
  - {gm: resize, target: it, size: Tiny}
  - {by: ann, odds: hold, target: it, is: 9/20}
  - {gm: resize, target: it, size: Small}
  - {by: ann, odds: hold, target: it, is: 10/20}
  - {gm: resize, target: it, size: Medium}
  - {by: ann, odds: hold, target: it, is: 11/20}
  - {gm: resize, target: it, size: Large}
  - {by: ann, odds: hold, target: it, is: 10/20}
  - {gm: resize, target: it, size: Huge}
  - {by: ann, odds: hold, target: it, is: 9/20}
  - {gm: resize, target: it, size: Gargantuan}
  - {by: ann, odds: hold, target: it, is: 7/20}
  - {gm: resize, target: it, size: Colossal}
  - {by: ann, odds: hold, target: it, is: 3/20}

- name: a Fine creature's unarmed attack is at +8
  cast: {it: [plain, 4, 4, {size: Fine}], ann: [hero, 4, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [1], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [2], then: {hp: {ann: 49}}}

- name: a Diminutive creature's unarmed attack is at +4
  cast: {it: [plain, 4, 4, {size: Diminutive}], ann: [hero, 4, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [5], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [6], then: {hp: {ann: 49}}}

- name: a Tiny creature's unarmed attack is at +2
  cast: {it: [plain, 4, 4, {size: Tiny}], ann: [hero, 4, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [7], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [8], then: {hp: {ann: 49}}}

- name: a Small creature's unarmed attack is at +1
  cast: {it: [plain, 4, 4, {size: Small}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [8], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [9, 2], then: {hp: {ann: 48}}}

- name: a Medium creature's unarmed attack is at +0
  cast: {it: [plain, 4, 4, {size: Medium}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [9], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [10, 3], then: {hp: {ann: 47}}}

- name: a Large creature's unarmed attack is at -1
  cast: {it: [plain, 4, 4, {size: Large}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [10], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [11, 4], then: {hp: {ann: 46}}}

- name: a Huge creature's unarmed attack is at -2
  cast: {it: [plain, 4, 4, {size: Huge}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [11], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [12, 6], then: {hp: {ann: 44}}}

- name: a Gargantuan creature's unarmed attack is at -4
  cast: {it: [plain, 4, 4, {size: Gargantuan}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [13], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [14, 8], then: {hp: {ann: 42}}}

- name: a Colossal creature's unarmed attack is at -8
  cast: {it: [plain, 4, 4, {size: Colossal}], ann: [hero, 3, 4]}
  steps:
  - {by: it, do: attack, target: ann, dice: [17], then: {hp: {ann: 50}}}
  - {by: it, do: attack, target: ann, dice: [18, 6, 6], then: {hp: {ann: 38}}}

- name: a Small creature fills 5 ft and reaches 5 ft
  cast: {it: [plain, 0, 0, {size: Small}], ann: [hero, 2, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [0, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [1, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Medium creature fills 5 ft and reaches 5 ft
  cast: {it: [plain, 0, 0, {size: Medium}], ann: [hero, 2, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [0, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [1, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Large creature fills 10 ft and reaches 10 ft
  cast: {it: [plain, 0, 0, {size: Large}], ann: [hero, 4, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [1, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [3, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Huge creature fills 15 ft and reaches 15 ft
  cast: {it: [plain, 0, 0, {size: Huge}], ann: [hero, 6, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [2, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [5, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Gargantuan creature fills 20 ft and reaches 20 ft
  cast: {it: [plain, 0, 0, {size: Gargantuan}], ann: [hero, 8, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [3, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [7, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Colossal creature fills 30 ft and reaches 30 ft
  cast: {it: [plain, 0, 0, {size: Colossal}], ann: [hero, 12, 0]}
  steps:
  - {by: it, do: hold, target: ann, then: {refused: true}}
  - {by: ann, do: walk, to: [5, 0], then: {refused: true}}
  - {gm: place, target: ann, to: [11, 0]}
  - {by: it, do: hold, target: ann, dice: [10], then: {grips: [it>ann held]}}

- name: a Medium host's DCs, and a fall of no dice from it
  cast: {host: [plain, 5, 5, {size: Medium, bab: 1, speed: {walk: 30, swim: 30}}], rat: [hero, 5, 5, {size: Tiny, grapple: 5}]}
  grips: [rat>host aboard]
  steps:
  - {by: rat, odds: keep-grip, is: 11/20}
  - {by: host, odds: shake, is: 15/20}
  - {by: host, do: walk, mode: swim, to: [6, 5], dice: [10], then: {grips: [rat>host aboard]}}
  - {by: host, do: walk, mode: walk, to: [7, 5], dice: [9], then: {grips: [], hp: {rat: 50}}}

- name: a Large host's DCs, and a fall of no dice from it
  cast: {host: [plain, 5, 5, {size: Large, bab: 1, speed: {walk: 30, swim: 30}}], rat: [hero, 5, 5, {size: Tiny, grapple: 5}]}
  grips: [rat>host aboard]
  steps:
  - {by: rat, odds: keep-grip, is: 10/20}
  - {by: host, odds: shake, is: 14/20}
  - {by: host, do: walk, mode: swim, to: [6, 5], dice: [11], then: {grips: [rat>host aboard]}}
  - {by: host, do: walk, mode: walk, to: [7, 5], dice: [10], then: {grips: [], hp: {rat: 50}}}

- name: a Huge host's DCs, and a fall of 2d6 from it
  cast: {host: [plain, 5, 5, {size: Huge, bab: 1, speed: {walk: 30, swim: 30}}], rat: [hero, 5, 5, {size: Tiny, grapple: 5}]}
  grips: [rat>host aboard]
  steps:
  - {by: rat, odds: keep-grip, is: 9/20}
  - {by: host, odds: shake, is: 13/20}
  - {by: host, do: walk, mode: swim, to: [6, 5], dice: [12], then: {grips: [rat>host aboard]}}
  - {by: host, do: walk, mode: walk, to: [7, 5], dice: [11, 3, 3], then: {grips: [], hp: {rat: 44}}}

- name: a Gargantuan host's DCs, and a fall of 4d6 from it
  cast: {host: [plain, 5, 5, {size: Gargantuan, bab: 1, speed: {walk: 30, swim: 30}}], rat: [hero, 5, 5, {size: Tiny, grapple: 5}]}
  grips: [rat>host aboard]
  steps:
  - {by: rat, odds: keep-grip, is: 7/20}
  - {by: host, odds: shake, is: 11/20}
  - {by: host, do: walk, mode: swim, to: [6, 5], dice: [14], then: {grips: [rat>host aboard]}}
  - {by: host, do: walk, mode: walk, to: [7, 5], dice: [13, 3, 3, 3, 3], then: {grips: [], hp: {rat: 38}}}

- name: a Colossal host's DCs, and a fall of 6d6 from it
  cast: {host: [plain, 5, 5, {size: Colossal, bab: 1, speed: {walk: 30, swim: 30}}], rat: [hero, 5, 5, {size: Tiny, grapple: 5}]}
  grips: [rat>host aboard]
  steps:
  - {by: rat, odds: keep-grip, is: 3/20}
  - {by: host, odds: shake, is: 7/20}
  - {by: host, do: walk, mode: swim, to: [6, 5], dice: [18], then: {grips: [rat>host aboard]}}
  - {by: host, do: walk, mode: walk, to: [7, 5], dice: [17, 3, 3, 3, 3, 3, 3], then: {grips: [], hp: {rat: 32}}}

- name: the wrong target, 2 sizes apart
  cast: {host: [plain, 5, 5, {size: Huge}], rider: [hero, 5, 5, {size: Medium}], ash: [archer, 9, 5]}
  grips: [rider>host aboard]
  steps:
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [50, 10, 1], then: {hp: {host: 49, rider: 50}}}
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [51, 10, 1], then: {hp: {host: 49, rider: 49}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [50, 10, 1], then: {hp: {host: 49, rider: 48}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [51, 10, 1], then: {hp: {host: 48, rider: 48}}}

- name: the wrong target, 3 sizes apart
  cast: {host: [plain, 5, 5, {size: Huge}], rider: [hero, 5, 5, {size: Small}], ash: [archer, 9, 5]}
  grips: [rider>host aboard]
  steps:
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [60, 10, 1], then: {hp: {host: 49, rider: 50}}}
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [61, 10, 1], then: {hp: {host: 49, rider: 49}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [25, 10, 1], then: {hp: {host: 49, rider: 48}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [26, 10, 1], then: {hp: {host: 48, rider: 48}}}

- name: the wrong target, 4 sizes apart
  cast: {host: [plain, 5, 5, {size: Huge}], rider: [hero, 5, 5, {size: Tiny}], ash: [archer, 9, 5]}
  grips: [rider>host aboard]
  steps:
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [75, 10, 1], then: {hp: {host: 49, rider: 50}}}
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [76, 10, 1], then: {hp: {host: 49, rider: 49}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [10, 10, 1], then: {hp: {host: 49, rider: 48}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [11, 10, 1], then: {hp: {host: 48, rider: 48}}}

- name: the wrong target, 5 sizes apart
  cast: {host: [plain, 5, 5, {size: Huge}], rider: [hero, 5, 5, {size: Diminutive}], ash: [archer, 9, 5]}
  grips: [rider>host aboard]
  steps:
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [95, 10, 1], then: {hp: {host: 49, rider: 50}}}
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [96, 10, 1], then: {hp: {host: 49, rider: 49}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [5, 10, 1], then: {hp: {host: 49, rider: 48}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [6, 10, 1], then: {hp: {host: 48, rider: 48}}}

- name: the wrong target, 6 sizes apart
  cast: {host: [plain, 5, 5, {size: Huge}], rider: [hero, 5, 5, {size: Fine}], ash: [archer, 9, 5]}
  grips: [rider>host aboard]
  steps:
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [95, 10, 1], then: {hp: {host: 49, rider: 50}}}
  - {by: ash, do: attack, target: rider, weapon: bow, dice: [96, 10, 1], then: {hp: {host: 49, rider: 49}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [5, 10, 1], then: {hp: {host: 49, rider: 48}}}
  - {by: ash, do: attack, target: host, weapon: bow, dice: [6, 10, 1], then: {hp: {host: 48, rider: 48}}}

- name: thrown ten feet n
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: n}, dice: [7, 1, 1], then: {at: {ann: [6, 3]}}}

- name: thrown fifteen feet ne
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: ne}, dice: [2, 1, 1], then: {at: {ann: [9, 3]}}}

- name: thrown ten feet e
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: e}, dice: [7, 1, 1], then: {at: {ann: [9, 6]}}}

- name: thrown fifteen feet se
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: se}, dice: [2, 1, 1], then: {at: {ann: [9, 9]}}}

- name: thrown ten feet s
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: s}, dice: [7, 1, 1], then: {at: {ann: [6, 9]}}}

- name: thrown fifteen feet sw
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: sw}, dice: [2, 1, 1], then: {at: {ann: [3, 9]}}}

- name: thrown ten feet w
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: w}, dice: [7, 1, 1], then: {at: {ann: [3, 6]}}}

- name: thrown fifteen feet nw
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, choose: {direction: nw}, dice: [2, 1, 1], then: {at: {ann: [3, 3]}}}

- name: the standing throw from 6,6 is the shortest way off
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 6, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, dice: [8, 1, 1], then: {at: {ann: [6, 4]}}}

- name: the standing throw from 7,5 is the shortest way off
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 7, 5]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, dice: [8, 1, 1], then: {at: {ann: [7, 4]}}}

- name: the standing throw from 7,7 is the shortest way off
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 7, 7]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, dice: [8, 1, 1], then: {at: {ann: [8, 7]}}}

- name: the standing throw from 5,7 is the shortest way off
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 5, 7]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, dice: [8, 1, 1], then: {at: {ann: [5, 8]}}}

- name: the standing throw from 5,6 is the shortest way off
  cast: {host: [plain, 5, 5, {size: Huge}], ann: [hero, 5, 6]}
  grips: [ann>host aboard]
  steps:
  - {by: host, do: shake, dice: [8, 1, 1], then: {at: {ann: [4, 6]}}}
