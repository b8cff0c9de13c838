# Powers, their areas, and lasting effects.
ruleset: d20r
sheets:
  goblin: {hp: 20, reflex: 2}
  friend: {side: party, hp: 20, weapons: {sword: {damage: 1d8}}}
  mage:
    side: party
    hp: 20
    powers:
      fireball: {shape: burst, range: 60, length: 10, damage: 2d6, uses: 1, test: {kind: save, save: reflex, dc: 14, half: true}}
      blast: {shape: burst, range: 60, length: 10, damage: 1}
      nova: {shape: burst, length: 10, damage: 1}
      frost: {shape: cone, length: 15, damage: 1}
      bolt: {shape: line, length: 30, damage: 1}
      rays: {range: 30, targets: 2, damage: 1d6, test: {kind: attack, bonus: 3}}
      cure: {healing: 1d8+1}
      vigour: {shape: self, cost: move, temporary_hp: 1d10}
      bless: {shape: burst, length: 10, affects: allies, effect: {name: bless, rounds: 2, attack: 1d4}}
      freeze: {range: 30, damage: 2, condition: paralysed, effect: {name: freeze, ends: source-start}, test: {kind: save, save: will, dc: 11}}
      trip: {range: 30, cost: free, condition: prone}
cases:
- name: a burst rolls its damage once, and each creature saves for half
  cast: {mo: [mage, 0, 0], a: [goblin, 8, 8], b: [goblin, 7, 7], c: [goblin, 9, 8, {reflex: 30}], d: [goblin, 6, 7, {reflex: -9}]}
  steps:
  - {by: mo, odds: power, power: fireball, to: [8, 8], of: b to save, is: 9/20}
  - {by: mo, do: power, power: fireball, to: [8, 8], dice: [3, 4, 11, 12, 1, 20], then: {hp: {a: 13, b: 17, c: 13, d: 17}}}
  - {by: mo, do: power, power: fireball, to: [8, 8], then: {refused: true}}
  - {gm: rest, targets: [mo]}
  - {by: mo, do: power, power: fireball, to: [1, 9], dice: [1, 1]}

- name: a burst of 10 ft is twelve squares round a corner, and does not spare its user
  cast: {mo: [mage, 6, 7], a: [goblin, 9, 8], b: [goblin, 9, 9], c: [goblin, 10, 8], d: [goblin, 8, 6], e: [goblin, 6, 6],
         ogre: [goblin, 6, 9, {size: Large}]}
  steps:
  - {by: mo, do: power, power: blast, to: [8, 8], then: {hp: {mo: 19, a: 19, b: 20, c: 20, d: 19, e: 20, ogre: 19}}}

- name: a burst needs range and a clear line, and walls stop it
  cast: {mo: [mage, 0, 8], a: [goblin, 8, 8], b: [goblin, 9, 8]}
  walls: [[9, 5, 9, 12]]
  steps:
  - {by: mo, do: power, power: blast, to: [13, 0], then: {refused: true}}
  - {by: mo, do: power, power: blast, to: [9, 8], then: {refused: true}}
  - {by: mo, do: power, power: blast, then: {refused: true}}
  - {by: mo, do: power, power: blast, to: [8, 8], then: {hp: {a: 19, b: 20}}}

- name: a burst with no range surrounds its user, and spares it
  cast: {mo: [mage, 5, 5], a: [goblin, 7, 5], b: [goblin, 7, 7], fay: [friend, 3, 4]}
  steps:
  - {by: mo, do: power, power: nova, then: {hp: {mo: 20, a: 19, b: 20, fay: 19}}}

- name: a cone is a quarter circle, straight or diagonal
  cast: {mo: [mage, 5, 5], a: [goblin, 6, 5], b: [goblin, 8, 6], c: [goblin, 6, 6], d: [goblin, 9, 5], e: [goblin, 4, 5], f: [goblin, 7, 8]}
  steps:
  - {by: mo, do: power, power: frost, to: [6, 5], then: {hp: {mo: 20, a: 19, b: 19, c: 20, d: 20, e: 20, f: 20}}}
  - {by: mo, do: power, power: frost, to: [9, 9], then: {hp: {a: 19, b: 18, c: 19, f: 20}}}
  - {by: mo, do: power, power: frost, to: [5, 5], then: {refused: true}}

- name: a line runs its whole length, and a wall stops a line or a cone
  cast: {mo: [mage, 5, 5], a: [goblin, 11, 5], b: [goblin, 12, 5], c: [goblin, 8, 6], d: [goblin, 4, 5], e: [goblin, 2, 5]}
  walls: [[3, 0, 3, 20]]
  steps:
  - {by: mo, do: power, power: bolt, to: [6, 5], then: {hp: {mo: 20, a: 19, b: 20, c: 20}}}
  - {by: mo, do: power, power: bolt, to: [0, 5], then: {hp: {d: 19, e: 20}}}
  - {by: mo, do: power, power: frost, to: [0, 5], then: {hp: {d: 18, e: 20}}}

- name: a power rolls to hit each chosen creature, and has no critical hits
  cast: {mo: [mage, 0, 0], a: [goblin, 6, 0], b: [goblin, 0, 6], c: [goblin, 1, 1], d: [goblin, 7, 0]}
  steps:
  - {by: mo, do: power, power: rays, targets: [a, b, c], then: {refused: true}}
  - {by: mo, do: power, power: rays, targets: [d], then: {refused: true}}
  - {by: mo, do: power, power: rays, targets: [a, b], dice: [6, 7, 4], then: {hp: {a: 20, b: 16}}}
  - {by: mo, do: power, power: rays, targets: [a, b], dice: [20, 2, 7], then: {hp: {a: 18, b: 14}}}

- name: the pinned can use a power, unless it is an attack
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  grips: [a>mo pinned]
  steps:
  - {by: mo, do: power, power: rays, targets: [a], then: {refused: true}}
  - {by: mo, do: power, power: nova, then: {hp: {a: 19}}}

- name: healing needs reach, stops at the maximum, and costs its action
  cast: {mo: [mage, 0, 0], fay: [friend, 1, 0], gus: [friend, 2, 0]}
  order: [mo]
  steps:
  - {gm: damage, targets: [fay, gus], amount: 1d6+1, dice: [4], then: {hp: {fay: 15, gus: 15}}}
  - {by: mo, do: power, power: cure, targets: [gus], then: {refused: true}}
  - {by: mo, do: power, power: cure, targets: [fay], dice: [8], then: {hp: {fay: 20}}}
  - {by: mo, do: power, power: cure, targets: [mo], then: {refused: true}}
  - {by: mo, do: power, power: vigour, dice: [6], then: {temporary_hp: {mo: 6}}}
  - {by: mo, do: power, power: vigour, then: {refused: true}}
  - {by: mo, do: power, power: trip, targets: [gus], then: {has: {gus: [prone]}}}

- name: a save spares a creature everything, and a condition ends with its effect
  cast: {mo: [mage, 0, 0], a: [goblin, 3, 0, {wis: 14}]}
  order: [mo]
  steps:
  - {by: mo, do: power, power: freeze, targets: [a], dice: [9], then: {hp: {a: 20}, effects: {a: []}}}
  - {by: mo, do: power, power: freeze, targets: [a], force: true, dice: [8], then: {hp: {a: 18}, has: {a: [paralysed]}}}
  - {by: mo, do: end-turn, then: {has: {a: [paralysed]}}}
  - {by: a, do: end-turn, then: {lacks: {a: [paralysed]}, effects: {a: []}}}

- name: no area reaches into a swallower, and one from inside touches nobody outside
  cast: {worm: [goblin, 0, 0, {size: Huge, swallow: {cut_out: 2}}], mo: [mage, 2, 0], max: [mage, 3, 0]}
  grips: [worm>mo swallowed]
  steps:
  - {by: max, do: power, power: nova, then: {hp: {worm: 19, mo: 20}}}
  - {by: max, do: power, power: cure, targets: [mo], force: true, then: {refused: true}}
  - {by: mo, do: power, power: frost, then: {hp: {worm: 18, mo: 20, max: 20}, grips: [worm>mo swallowed]}}
  - {by: mo, do: power, power: blast, then: {hp: {worm: 17, mo: 20, max: 20}, grips: []}}

- name: a blessing adds its die to allies' attacks for two of its source's rounds
  cast: {mo: [mage, 0, 0], fay: [friend, 1, 0], a: [goblin, 2, 0]}
  order: [fay, mo]
  steps:
  - {by: fay, do: end-turn}
  - {by: mo, do: power, power: bless, then: {effects: {mo: [bless], fay: [bless], a: []}}}
  - {by: mo, do: end-turn}
  - {by: a, do: end-turn}
  - {by: fay, odds: attack, target: a, weapon: sword, is: 27/40}  # (11 + 2.5) / 20
  - {by: fay, do: attack, target: a, weapon: sword, dice: [7, 3, 5], then: {hp: {a: 15}}}
  - {by: fay, do: end-turn}
  - {by: mo, do: end-turn}
  - {by: a, do: end-turn, then: {effects: {fay: [bless]}}}
  - {by: fay, do: end-turn, then: {effects: {mo: [], fay: []}}}

- name: each end comes at its own moment
  cast: {mo: [mage, 0, 0], fay: [friend, 1, 0]}
  order: [mo]
  steps:
  - {gm: effect, targets: [fay], source: mo, effect: {name: a, ends: own-start}}
  - {gm: effect, targets: [fay], source: mo, effect: {name: b, ends: own-end}}
  - {gm: effect, targets: [fay], source: mo, effect: {name: c, ends: source-start}}
  - {gm: effect, targets: [fay], source: mo, effect: {name: d, ends: source-end}}
  - {gm: effect, targets: [fay], effect: {name: e, ends: fight}}
  - {gm: effect, targets: [fay], effect: {name: f, rounds: 9}}
  - {gm: effect, targets: [fay], effect: {name: g, ends: rest}}
  - {gm: effect, targets: [fay], effect: {name: h, ends: never}}
  - {by: mo, do: end-turn, then: {effects: {fay: [b, c, d, e, f, g, h]}}}
  - {by: fay, do: end-turn, then: {effects: {fay: [d, e, f, g, h]}}}
  - {by: mo, do: end-turn, then: {effects: {fay: [e, f, g, h]}}}
  - {gm: end, then: {effects: {fay: [f, g, h]}}}
  - {gm: rest, targets: [fay], then: {effects: {fay: [h]}}}
  - {gm: end-effect, target: fay, name: h, then: {effects: {fay: []}}}
  - {gm: end-effect, target: fay, name: h, then: {refused: true}}

- name: an effect from free play starts counting with the fight, and outlives its source
  cast: {mo: [mage, 0, 0], fay: [friend, 1, 0], a: [goblin, 9, 9]}
  steps:
  - {gm: effect, targets: [fay], source: mo, effect: {name: ward, rounds: 1}}
  - {gm: start, order: [mo, a, fay], then: {effects: {fay: [ward]}}}
  - {gm: remove, target: mo, then: {effects: {fay: [ward]}, turn: a}}
  - {by: a, do: end-turn, then: {effects: {fay: []}}}

- name: effects of one name do not stack, and those of two do
  cast: {fay: [friend, 1, 0], a: [goblin, 2, 0]}
  steps:
  - {gm: effect, targets: [a], effect: {name: ward, defence: 4}}
  - {gm: effect, targets: [a], effect: {name: ward, defence: 2}}
  - {by: fay, odds: attack, target: a, weapon: sword, is: 9/20}
  - {gm: effect, targets: [a], effect: {name: bark, defence: 1}}
  - {by: fay, odds: attack, target: a, weapon: sword, is: 8/20}
  - {gm: effect, targets: [a], effect: {name: pool, attack: +1d}, then: {refused: true}}

- name: an effect adds to saves, grapple checks and speed, and to nothing else
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {gm: effect, targets: [a], effect: {name: charm, save: +3, grapple: -2, speed: -20}}
  - {by: mo, odds: power, power: freeze, targets: [a], is: 13/20}
  - {by: a, odds: hold, target: mo, is: 9/20}
  - {by: a, odds: attack, target: mo, is: 11/20}
  - {by: a, do: walk, to: [4, 0], then: {refused: true}}
  - {by: a, do: walk, to: [3, 0]}

- name: an effect hurts and heals as its bearer's turn starts
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  order: [mo]
  steps:
  - {gm: effect, targets: [a], source: mo, effect: {name: acid, hurts: 1d6}}
  - {gm: effect, targets: [a], effect: {name: mend, heals: 2, ends: fight}}
  - {by: mo, do: end-turn, dice: [5], then: {hp: {a: 17}}}
  - {by: a, do: end-turn, then: {hp: {a: 17}}}
  - {by: mo, do: end-turn, then: {hp: {a: 19}}}

- name: growth brings reach, and a grip that needs it ends with the effect
  cast: {fay: [friend, 0, 0], a: [goblin, 3, 0]}
  steps:
  - {gm: effect, targets: [fay], effect: {name: enlarge, size: 1}, then: {size: {fay: Large}}}
  - {gm: effect, targets: [fay], effect: {name: enlarge, size: 1}, then: {size: {fay: Large}}}
  - {by: fay, do: hold, target: a, dice: [10], then: {grips: [fay>a held]}}
  - {gm: end-effect, target: fay, name: enlarge, then: {size: {fay: Medium}, grips: []}}

- name: growth that the map has no room for does not come later
  cast: {fay: [friend, 0, 0]}
  map: [2, 2]
  steps:
  - {gm: effect, targets: [fay], effect: {name: enlarge, size: 2}, then: {size: {fay: Medium}}}
  - {gm: effect, targets: [fay], effect: {name: reduce, size: -1}, then: {size: {fay: Small}}}

- name: a bonus waits for its kind of roll
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {by: a, do: bonus, bonus: "+5", roll: save}
  - {by: a, do: bonus, bonus: "+2", roll: attack}
  - {by: a, do: bonus, bonus: "+1", roll: luck, then: {refused: true}}
  - {by: a, do: hold, target: mo, dice: [9], then: {grips: []}}
  - {by: a, do: attack, target: mo, dice: [8, 1], then: {hp: {mo: 19}}}
  - {by: a, odds: attack, target: mo, is: 11/20}
  - {by: mo, do: power, power: freeze, targets: [a], dice: [6], then: {hp: {a: 20}}}
  - {by: mo, odds: power, power: freeze, targets: [a], is: 1/2}
