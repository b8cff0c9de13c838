ruleset: srd5
sheets:
  fighter: {side: party, str: 18, proficiency: 3, athletics: 7, hp: 44, ac: 18, attacks: 2,
            weapons: {sword: {attack: 7, damage: 1d8+4}}}  # grapple DC 15
  bandit: {str: 11, dex: 14, hp: 20, ac: 12, weapons: {knife: {attack: 4, damage: 1d4+2}}}  # grapple DC 10
  archer: {side: party, weapons: {bow: {attack: 7, damage: 1d6, range: 20, long_range: 60}}}
# At +7 against AC 12, one die hits 4/5 of the time, the better of two 24/25, and the worse 16/25.
cases:
- name: advantage keeps the higher die, and disadvantage the lower
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: advantage}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [3, 18, 1], then: {hp: {bo: 15}}}
  - {by: ann, do: advantage, choose: {follow: disadvantage}}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [20, 3], then: {hp: {bo: 15}}}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: two advantages are as one, and one disadvantage cancels both
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  has: {bo: [prone, restrained]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {gm: set, target: ann, condition: poisoned}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [4], then: {hp: {bo: 20}}}

- name: one advantage cancels two disadvantages
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  has: {ann: [prone, poisoned]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: ann, do: advantage}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: each condition of a target that gives advantage
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [bandit, 2, 4], di: [bandit, 3, 3], ed: [bandit, 3, 5],
         flo: [bandit, 4, 5], gus: [bandit, 2, 3]}
  has: {bo: [blinded], cy: [restrained], di: [stunned], ed: [paralysed], flo: [unconscious], gus: [prone]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {by: ann, odds: attack, target: cy, weapon: sword, is: 24/25}
  - {by: ann, odds: attack, target: di, weapon: sword, is: 24/25}
  - {by: ann, odds: attack, target: ed, weapon: sword, is: 24/25}
  - {by: ann, odds: attack, target: flo, weapon: sword, is: 24/25}
  - {by: ann, odds: attack, target: gus, weapon: sword, is: 24/25}

- name: each condition of an attacker that gives disadvantage
  cast: {bo: [bandit, 3, 4], ann: [fighter, 4, 4], cy: [fighter, 2, 4], di: [fighter, 3, 3], ed: [fighter, 3, 5],
         flo: [fighter, 4, 5]}
  has: {ann: [blinded], cy: [restrained], di: [poisoned], ed: [frightened], flo: [prone]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: cy, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: di, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: ed, odds: attack, target: bo, weapon: sword, is: 16/25}
  - {by: flo, odds: attack, target: bo, weapon: sword, is: 16/25}

- name: the invisible have advantage, give disadvantage, and cancel each other
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  has: {ann: [invisible]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {by: bo, odds: attack, target: ann, weapon: knife, is: 49/400}
  - {gm: set, target: bo, condition: invisible}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: against the prone it is distance that counts, and not the kind of weapon
  cast: {ann: [fighter, 2, 4, {weapons: {pike: {attack: 7, damage: 1d10, reach: 10}}}], cy: [archer, 5, 4],
         bo: [bandit, 4, 4]}
  has: {bo: [prone]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: pike, is: 16/25}
  - {by: cy, odds: attack, target: bo, weapon: bow, is: 4/5}  # Cancelled by shooting beside an enemy.

- name: the unconscious are prone even in a grapple, and stay so on waking
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [archer, 7, 4]}
  grips: [ann>bo grappled]
  steps:
  - {gm: set, target: bo, condition: unconscious, then: {has: {bo: [prone]}}}
  - {by: cy, odds: attack, target: bo, weapon: bow, is: 4/5}
  - {gm: clear, target: bo, condition: unconscious, then: {has: {bo: [prone]}}}

- name: beyond normal range there is disadvantage, and beyond long range no shot
  cast: {ann: [archer, 0, 0], bo: [bandit, 4, 4], cy: [bandit, 5, 0], di: [bandit, 12, 12], ed: [bandit, 13, 0]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: bow, is: 4/5}
  - {by: ann, odds: attack, target: cy, weapon: bow, is: 16/25}
  - {by: ann, odds: attack, target: di, weapon: bow, is: 16/25}
  - {by: ann, do: attack, target: ed, weapon: bow, then: {refused: true}}

- name: an unstated long range is four times the normal
  cast: {ann: [archer, 0, 0, {weapons: {bow: {attack: 7, damage: 1d6, range: 20}}}], bo: [bandit, 16, 0], cy: [bandit, 17, 1]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: bow, is: 16/25}
  - {by: ann, do: attack, target: cy, weapon: bow, then: {refused: true}}

- name: an enemy within 5 ft spoils a shot only if it can see and act
  cast: {ann: [archer, 3, 4], bo: [bandit, 6, 4], cy: [bandit, 2, 4], di: [fighter, 3, 3]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: bow, is: 16/25}
  - {gm: set, target: cy, condition: blinded}
  - {by: ann, odds: attack, target: bo, weapon: bow, is: 4/5}
  - {gm: clear, target: cy, condition: blinded}
  - {gm: set, target: cy, condition: stunned}
  - {by: ann, odds: attack, target: bo, weapon: bow, is: 4/5}

- name: flanking gives nothing by the book
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 4/5}

- name: flanking gives advantage by the house rule
  house: [flanking]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4], cy: [fighter, 5, 4]}
  steps:
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}

- name: an effect's advantage lasts beyond one roll, and is only for its kind of roll
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {gm: effect, targets: [ann], effect: {name: fury, attack: advantage}}
  - {by: ann, do: attack, target: bo, weapon: sword, dice: [1, 2]}
  - {by: ann, odds: attack, target: bo, weapon: sword, is: 24/25}
  - {by: bo, odds: grapple, target: ann, is: 1/4}
  - {gm: effect, targets: [ann], effect: {name: curse, save: disadvantage}}
  - {by: bo, odds: grapple, target: ann, is: 7/16}  # 1 - 3/4 twice

- name: a player can add advantage to a save on another's turn
  order: [bo, ann]
  cast: {ann: [fighter, 3, 4], bo: [bandit, 4, 4]}
  steps:
  - {by: ann, do: advantage}
  - {by: bo, odds: grapple, target: ann, is: 1/16}
