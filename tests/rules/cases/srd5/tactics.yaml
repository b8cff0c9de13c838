ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  mage: {side: party, stealth: 4, powers: {
    ward: {cost: reaction, shape: self, effect: {name: ward, defence: 5, ends: own-start}},
    chant: {cost: bonus action, shape: self, spoken: true, temporary_hp: 2},
    salve: {cost: bonus action, shape: self, healing: 1},
    rays: {range: 60, targets: 2, damage: 1d6, test: {kind: attack, bonus: 7}}}}
cases:
- name: only leaving reach provokes, and the attack comes before the step
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4, {hp: 5}]}
  steps:
  - {by: bo, do: walk, to: [2, 4]}
  - {by: bo, do: walk, to: [0, 4], dice: [5, 1], then: {hp: {bo: 0}, at: {bo: [2, 4]}}}

- name: a long weapon is provoked at the edge of its own reach
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4, {weapons: {pike: {attack: 7, damage: 1d10, reach: 10}}}], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: walk, to: [5, 4]}
  - {by: bo, do: walk, to: [6, 4], dice: [5, 3], then: {hp: {bo: 17}}}

- name: shooting provokes nothing, and an archer's opportunity attack is unarmed
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4, {weapons: {bow: {damage: 1d8, range: 80}}}], bo: [bandit, 4, 4, {weapons: {sling: {damage: 1d4, range: 30}}}]}
  steps:
  - {by: bo, do: attack, target: ann, weapon: sling, dice: [1, 1]}
  - {by: bo, do: walk, to: [6, 4], dice: [5], then: {hp: {bo: 15}}}

- name: there is one reaction, which returns with the creature's own turn
  order: [bo, cy, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4]}
  steps:
  - {by: bo, do: walk, to: [5, 4], dice: [1]}
  - {by: bo, do: walk, to: [4, 4]}
  - {by: bo, do: end-turn}
  - {by: cy, do: walk, to: [1, 4]}
  - {by: ann, do: reaction, text: parries, then: {refused: true}}
  - {by: cy, do: end-turn}
  - {by: ann, do: end-turn}
  - {by: bo, do: walk, to: [5, 4], dice: [5, 1], then: {hp: {bo: 15}}}

- name: the blinded and the stunned make no opportunity attack, and the invisible draw none
  order: [bo, ed, ann, cy, di]
  cast: {ann: [fighter, 3, 4], cy: [fighter, 3, 5], bo: [bandit, 4, 4], di: [fighter, 3, 9], ed: [bandit, 4, 9]}
  has: {ann: [blinded], cy: [stunned], ed: [invisible]}
  steps:
  - {by: bo, do: walk, to: [7, 4], then: {hp: {bo: 20}}}
  - {by: bo, do: end-turn}
  - {by: ed, do: walk, to: [7, 9], then: {hp: {ed: 20}}}

- name: an opportunity attack can be a grapple, which stops the walker with its other feet in hand
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 2, 4]}
  steps:
  - {by: bo, do: walk, to: [4, 4]}
  - {by: bo, do: walk, to: [8, 4], choose: {reaction: grapple}, dice: [12], then: {grips: [ann>bo grappled], at: {bo: [4, 4]}}}
  - {by: bo, do: escape, target: ann, dice: [13]}
  - {by: bo, do: walk, to: [9, 4], then: {refused: true}}
  - {by: bo, do: walk, to: [8, 4], then: {at: {bo: [8, 4]}}}

- name: with no hand free, the opportunity attack is a strike
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4, {arms: 1}], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: walk, to: [7, 4], choose: {reaction: grapple}, dice: [5, 1], then: {grips: [], hp: {bo: 15}}}

- name: a power that costs a reaction works off turn, and leaves no opportunity attack
  order: [bo, ann]
  cast: {ann: [mage, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: power, power: salve, then: {refused: true}}
  - {by: ann, do: power, power: ward, then: {turn: bo}}
  - {by: bo, odds: attack, target: ann, weapon: knife, is: 1/2}
  - {by: ann, do: power, power: ward, then: {refused: true}}
  - {by: bo, do: walk, to: [7, 4], then: {hp: {bo: 20}}}
  - {by: bo, do: end-turn, then: {effects: {ann: []}}}

- name: one turn can hold an action, one bonus action and a reaction
  order: [ann, bo]
  cast: {ann: [mage, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: power, power: salve}
  - {by: ann, do: power, power: chant, then: {refused: true}}
  - {by: ann, do: reaction, text: catches a falling cup}
  - {by: ann, do: dodge}
  - {by: ann, do: end-turn}
  - {by: ann, do: power, power: ward, then: {refused: true}}

- name: the incapacitated have no reaction
  order: [bo, ann]
  cast: {ann: [mage, 3, 4], bo: [bandit, 4, 4]}
  has: {ann: [stunned]}
  steps:
  - {by: ann, do: power, power: ward, then: {refused: true}}

- name: Disengage takes the action, and covers every piece of that turn's move
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: disengage}
  - {by: bo, do: attack, target: ann, weapon: knife, then: {refused: true}}
  - {by: bo, do: walk, to: [5, 4]}
  - {by: bo, do: walk, to: [4, 4]}
  - {by: bo, do: walk, to: [5, 4]}
  - {by: bo, do: walk, to: [4, 4]}
  - {by: bo, do: end-turn}
  - {by: ann, do: end-turn}
  - {by: bo, do: walk, to: [5, 4], dice: [5, 1], then: {hp: {bo: 15}}}

- name: Dodge works on attackers that are seen, until the dodger's next turn
  order: [bo, ann, cy]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4]}
  has: {cy: [invisible]}
  steps:
  - {by: bo, do: dodge}
  - {by: bo, do: end-turn}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: ann, do: end-turn}
  - {by: cy, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {by: cy, do: end-turn, then: {lacks: {bo: [dodging]}}}

- name: a grapple ends a Dodge for good
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: bo, do: dodge, then: {has: {bo: [dodging]}}}
  - {by: bo, do: end-turn}
  - {by: ann, do: grapple, target: bo, dice: [1, 12]}
  - {by: ann, do: release, target: bo}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: Help gives advantage to the next attack on that enemy, and no other
  order: [cy, ann, bo]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4], di: [bandit, 3, 3]}
  steps:
  - {by: cy, do: help, target: di, then: {refused: true}}
  - {by: cy, do: help, target: bo}
  - {by: cy, do: walk, to: [8, 4], choose: {opportunity: pass}}
  - {by: cy, do: end-turn}
  - {by: ann, odds: attack, target: di, weapon: sword, is: 4/5}
  - {by: ann, odds: full-attack, target: bo, is: 124/125}  # 1 - 1/25 * 1/5
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [1, 2]}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: Help is not for the helper, and runs out at its next turn
  order: [cy, bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4]}
  steps:
  - {by: cy, do: help, target: bo}
  - {by: cy, do: end-turn}
  - {by: bo, do: walk, to: [3, 5], dice: [4]}
  - {by: bo, do: end-turn}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {by: ann, do: end-turn}
  - {by: ann, odds: attack, target: bo, weapon: sword, force: true, is: 4/5}

- name: Help with a check serves an escape but not an attack, and runs out too
  order: [cy, bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 5, 4]}
  grips: [ann>bo grappled]
  steps:
  - {by: cy, do: help, target: bo}
  - {by: cy, do: end-turn}
  - {by: bo, odds: attack, target: ann, weapon: knife, is: 7/20}
  - {by: bo, odds: escape, target: ann, is: 16/25}
  - {by: bo, do: end-turn}
  - {by: ann, do: end-turn}
  - {by: cy, do: end-turn}
  - {by: bo, odds: escape, target: ann, is: 2/5}

- name: Hide is DC 15 whoever watches, and the attack that ends it has advantage
  cast: {ann: [fighter, 3, 4, {stealth: 4}], bo: [bandit, 4, 4, {wis: 30}]}
  steps:
  - {by: ann, odds: hide, is: 1/2}
  - {by: ann, do: hide, dice: [10], then: {hidden: {ann: []}}}
  - {by: ann, do: hide, dice: [11], then: {hidden: {ann: [bo]}}}
  - {by: bo, odds: attack, target: ann, weapon: knife, is: 49/400}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [1, 2], then: {hidden: {ann: []}}}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: a spell from hiding has advantage on its first roll only
  cast: {ann: [mage, 3, 4], bo: [bandit, 8, 4], cy: [bandit, 8, 5]}
  hidden: {ann: [bo, cy]}
  steps:
  - {by: ann, odds: power, power: rays, targets: [bo, cy], of: hit bo, is: 24/25}
  - {by: ann, odds: power, power: rays, targets: [bo, cy], of: hit cy, is: 4/5}
  - {by: ann, do: power, power: rays, targets: [bo, cy], dice: [1, 5, 3, 4], then: {hp: {bo: 17, cy: 20}, hidden: {ann: []}}}

- name: a spoken power ends hiding, and a silent one does not
  cast: {ann: [mage, 3, 4], bo: [bandit, 8, 4]}
  hidden: {ann: [bo]}
  steps:
  - {by: ann, do: power, power: salve, then: {hidden: {ann: [bo]}}}
  - {by: ann, do: power, power: chant, then: {hidden: {ann: []}}}
