# Powers, lasting effects, flanking and dying. d20r-powers.yaml has the shapes and the ends, which both games share.
ruleset: stormchaser
sheets:
  goblin: {hp: 20, weapons: {club: {damage: 1d6}}}
  hero: {side: party, player: true, weapons: {sword: {damage: 1d8}}}
  mage:
    side: party
    hp: 20
    weapons: {staff: {damage: 1d6, rank: 2}}
    powers:
      fireball: {shape: burst, range: 60, length: 10, cost: 2 actions, uses: 1, spoken: true, damage: 2d6,
                 test: {kind: save, save: dex, dc: 14, half: true}}
      frost: {shape: cone, length: 15, damage: 1, affects: enemies}
      bolt: {shape: line, length: 30, damage: 1}
      rays: {range: 30, targets: 2, damage: 1d6, test: {kind: attack, rank: 2, bonus: 1}}
      cure: {healing: 1d8, spoken: true}
      vigour: {shape: self, temporary_hp: 4}
      daze: {range: 30, condition: stunned, effect: {name: daze, ends: own-end}, test: {kind: save, save: wis, dc: 11}}
cases:
- name: a save is a defence pool, and armour takes nothing off a power
  cast: {mo: [mage, 0, 0], a: [goblin, 8, 8, {armour: 3}], b: [goblin, 7, 7, {dex: 14, ranks: {dex_defence: 2}}]}
  order: [mo]
  steps:
  - {by: mo, odds: power, power: fireball, to: [8, 8], of: b to save, is: 279/400}
  - {by: mo, do: power, power: fireball, to: [8, 8], dice: [3, 4, 13, 2, 12], then: {hp: {a: 13, b: 17}}}
  - {by: mo, do: power, power: vigour, then: {temporary_hp: {mo: 4}}}
  - {by: mo, do: power, power: vigour, then: {refused: true}}
  - {gm: end}
  - {by: mo, do: power, power: fireball, to: [8, 8], then: {refused: true}}

- name: a cone can spare allies, and a wall stops a line
  cast: {mo: [mage, 5, 5], ann: [hero, 6, 5], a: [goblin, 7, 5], b: [goblin, 9, 5]}
  walls: [[9, 0, 9, 20]]
  steps:
  - {by: mo, do: power, power: frost, to: [6, 5], then: {hp: {ann: 10, a: 19}}}
  - {by: mo, do: power, power: bolt, to: [6, 5], then: {hp: {ann: 9, a: 18, b: 20}}}

- name: a power that rolls to hit is one attack, whatever its targets
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0], b: [goblin, 0, 6]}
  order: [mo]
  steps:
  - {by: mo, do: power, power: rays, targets: [a, b], dice: [8, 8, 9, 9, 4], then: {hp: {a: 20, b: 16}}}
  - {by: mo, odds: attack, target: a, weapon: staff, is: 11/20}
  - {by: mo, do: power, power: bolt, to: [5, 5]}
  - {by: mo, odds: power, power: rays, targets: [a], is: 12/20}

- name: the gagged cannot use a power that needs speech
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  grips: [a>mo grappled stealth gag]
  steps:
  - {by: mo, do: power, power: cure, targets: [mo], force: true, then: {refused: true}}
  - {by: mo, do: power, power: vigour}
  - {by: a, do: release, target: mo}
  - {by: mo, do: power, power: cure, targets: [mo], dice: [1]}

- name: a stunned creature's turn is passed, and its effect ends with it
  cast: {mo: [mage, 0, 0], a: [goblin, 3, 0]}
  house: [pass_helpless]
  order: [mo]
  steps:
  - {by: mo, do: power, power: daze, targets: [a], dice: [11], then: {lacks: {a: [stunned]}}}
  - {by: mo, do: power, power: daze, targets: [a], dice: [10], then: {has: {a: [stunned]}}}
  - {by: mo, do: end-turn, then: {turn: mo, lacks: {a: [stunned]}}}

- name: an effect adds dice to a pool, or a die to its result, and damage once
  cast: {ann: [hero, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: bless, attack: +1d, damage: +2}}
  - {by: ann, odds: attack, target: a, weapon: sword, is: 319/400}
  - {by: ann, do: attack, target: a, weapon: sword, dice: [10, 10, 1, 1], then: {hp: {a: 16}}}
  - {gm: effect, targets: [ann], effect: {name: bless, attack: 1d4}}
  - {by: ann, do: attack, target: a, weapon: sword, dice: [7, 2]}
  - {by: ann, do: attack, target: a, weapon: sword, dice: [7, 3, 5], then: {hp: {a: 11}}}

- name: effects add at most five dice to a pool
  cast: {ann: [hero, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: bless, attack: +4d}}
  - {gm: effect, targets: [ann], effect: {name: rage, attack: +3d}}
  - {by: ann, do: attack, target: a, weapon: sword, dice: [2, 2, 2, 2, 2, 2]}

- name: an effect on defence adds to scores, one on saves to pools, and one on grapples to those rolls alone
  cast: {mo: [mage, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {gm: effect, targets: [a], effect: {name: charm, defence: 2, save: +1d, grapple: +3}}
  - {by: mo, odds: attack, target: a, is: 9/20}
  - {by: mo, odds: power, power: daze, targets: [a], is: 3/4}
  - {by: a, odds: grapple, target: mo, is: 14/20}
  - {by: a, odds: attack, target: mo, is: 11/20}

- name: a bonus waits for a grapple roll
  cast: {ann: [hero, 0, 0], a: [goblin, 1, 0]}
  steps:
  - {by: ann, do: bonus, bonus: +1d, roll: grapple}
  - {by: ann, do: attack, target: a, weapon: sword, dice: [9]}
  - {by: ann, do: grapple, target: a, dice: [9, 9]}
  - {by: ann, odds: grapple, target: a, is: 11/20}

- name: flanking adds a die to a weapon's Strike, except for the flanker who is faced
  cast: {ann: [hero, 4, 5], a: [goblin, 5, 5], bob: [hero, 6, 5]}
  house: [flanking]
  steps:
  - {by: ann, odds: attack, target: a, weapon: sword, is: 319/400}
  - {by: ann, odds: attack, target: a, is: 11/20}
  - {by: a, do: face, target: ann}
  - {by: ann, odds: attack, target: a, weapon: sword, is: 11/20}
  - {by: bob, odds: attack, target: a, weapon: sword, is: 319/400}
  - {gm: place, target: ann, to: [4, 4]}
  - {by: bob, odds: attack, target: a, weapon: sword, is: 11/20}
  - {by: a, do: face, target: bob, then: {refused: true}}

- name: the fallen act just before the turn in which they fell, and die at dying 4
  cast: {ann: [hero, 0, 0], bob: [hero, 9, 9], a: [goblin, 1, 0]}
  house: [dying, pass_helpless]
  order: [bob, a, ann]
  steps:
  - {by: bob, do: end-turn}
  - {gm: damage, targets: [ann], amount: 10, then: {counters: {ann: {dying: 1}}, order: [bob, ann, a], turn: a}}
  - {by: a, do: end-turn}
  - {by: bob, do: end-turn, dice: [10], then: {counters: {ann: {dying: 2}}, turn: a}}
  - {by: a, do: end-turn}
  - {by: bob, do: end-turn, dice: [7], then: {has: {ann: [dead]}}}

- name: a critical hit is dying 2, and recovering leaves a wound that counts next time
  cast: {ann: [hero, 0, 0, {hp: 6}], a: [goblin, 1, 0]}
  house: [dying]
  steps:
  - {by: a, do: attack, target: ann, weapon: club, dice: [20], then: {counters: {ann: {dying: 2}}}}
  - {by: ann, do: dying, dice: [12], then: {counters: {ann: {dying: 1}}}}
  - {gm: damage, targets: [ann], amount: 1, then: {counters: {ann: {dying: 2}}}}
  - {by: ann, do: dying, dice: [20], then: {counters: {ann: {wounded: 1}}, has: {ann: [unconscious]}}}
  - {gm: healing, targets: [ann], amount: 1, then: {counters: {ann: {wounded: 1}}, lacks: {ann: [unconscious]}}}
  - {gm: damage, targets: [ann], amount: 1, then: {counters: {ann: {dying: 2, wounded: 1}}}}
  - {gm: healing, targets: [ann], amount: 1, then: {counters: {ann: {wounded: 2}}}}
  - {gm: rest, then: {counters: {ann: {}}, hp: {ann: 6}}}

- name: a blow with a whole Stamina left over kills, until the GM changes it
  cast: {ann: [hero, 0, 0], a: [goblin, 1, 0]}
  house: [dying]
  steps:
  - {gm: damage, targets: [ann, a], amount: 20, then: {has: {ann: [dead]}, lacks: {a: [dead, dying]}}}
  - {gm: amend, target: ann, amount: 19, then: {lacks: {ann: [dead]}, counters: {ann: {dying: 1}}}}
  - {gm: amend, target: ann, amount: 9, then: {hp: {ann: 1}, counters: {ann: {}}}}

- name: changing the blow that felled a creature does not move it in the order again
  cast: {ann: [hero, 0, 0], bob: [hero, 9, 9], a: [goblin, 1, 0]}
  house: [dying]
  order: [a, bob, ann]
  steps:
  - {gm: damage, targets: [ann], amount: 10, then: {order: [ann, a, bob]}}
  - {by: a, do: end-turn}
  - {gm: amend, target: ann, amount: 12, then: {order: [ann, a, bob], counters: {ann: {dying: 1}}}}

- name: first aid is a Medicine pool against the DC of the recovery check
  cast: {ann: [hero, 0, 0], bob: [hero, 1, 0, {wis: 12, ranks: {medicine: 2}}]}
  house: [dying]
  steps:
  - {gm: damage, targets: [ann], amount: 10}
  - {by: bob, do: stabilise, target: ann, dice: [9, 9], then: {has: {ann: [dying]}}}
  - {by: bob, do: stabilise, target: ann, dice: [2, 10], then: {counters: {ann: {wounded: 1}}, hp: {ann: 0}}}

- name: the end of a choke clears its own counters and no others
  cast: {ann: [hero, 0, 0], a: [goblin, 1, 0]}
  house: [dying]
  grips: [a>ann grappled stealth choke]
  steps:
  - {by: ann, do: suffocating, dice: [10], then: {counters: {ann: {struggles: 1}}}}
  - {gm: damage, targets: [ann], amount: 10, then: {counters: {ann: {struggles: 1, dying: 1}}}}
  - {by: a, do: release, target: ann, then: {counters: {ann: {dying: 1}}}}
