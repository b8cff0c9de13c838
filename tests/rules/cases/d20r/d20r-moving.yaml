# Attacks on the way, the free grapple, and throws.
ruleset: d20r
sheets:
  runner: {side: party, hp: 1}
  hero: {side: party, hp: 40, str: 18, grapple: 8}
  guard: {weapons: {sword: {attack: 5, damage: 1d8}}}
  giant: {size: Huge, str: 20, bab: 3}  # shake-off DC 20
cases:
- name: a charger struck down on the way falls where it provoked, and makes no attack
  order: [bob]
  cast: {bob: [runner, 0, 0], guard: [guard, 4, 1], mark: [guard, 9, 0]}
  steps:
  - {by: bob, do: charge, target: mark, dice: [15, 4], then: {at: {bob: [3, 0]}, has: {bob: [prone]}}}

- name: attacks come in the order of the way, not of initiative, and once from each enemy
  order: [bob, far, near]
  cast: {bob: [runner, 0, 0], near: [guard, 2, 1], far: [guard, 6, 1]}
  steps:
  - {by: bob, do: walk, to: [6, 0], dice: [1, 15, 4], then: {at: {bob: [5, 0]}}}

- name: a walker who is only wounded arrives
  order: [bob]
  cast: {bob: [hero, 0, 0], guard: [guard, 3, 1]}
  steps:
  - {by: bob, do: walk, to: [6, 0], dice: [15, 4], then: {hp: {bob: 36}, at: {bob: [6, 0]}}}

- name: a walker can fall at the feet of an ally
  map: [20, 2]
  order: [bob]
  cast: {bob: [runner, 0, 0], pal: [hero, 3, 0], guard: [guard, 4, 1]}
  steps:
  - {by: bob, do: walk, to: [6, 0], dice: [15, 4], then: {at: {bob: [3, 0], pal: [3, 0]}}}

- name: a towed holder keeps up through an attack on the way
  order: [giant]
  cast: {giant: [giant, 1, 0], ann: [hero, 0, 0], guard: [guard, 7, 3, {side: party}]}
  grips: [ann>giant held]
  steps:
  - {by: giant, do: walk, to: [7, 0], dice: [1], then: {at: {giant: [7, 0], ann: [6, 0]}, grips: [ann>giant held]}}

- name: a towed holder stops where the walker falls
  order: [giant]
  cast: {giant: [giant, 1, 0, {hp: 1}], ann: [hero, 0, 0], guard: [guard, 7, 3, {side: party}]}
  grips: [ann>giant held]
  steps:
  - {by: giant, do: walk, to: [7, 0], dice: [15, 4], then: {at: {giant: [4, 0], ann: [3, 0]}, grips: [ann>giant held]}}

- name: the free grapple leaves the move action, and outlasts a bonus
  order: [ann]
  cast: {ann: [hero, 3, 4], guard: [guard, 4, 4]}
  steps:
  - {by: ann, do: hold, target: guard, dice: [10]}
  - {by: ann, do: bonus, bonus: "+2"}
  - {by: ann, do: grapple, target: guard, dice: [10, 10], then: {grips: [ann>guard grappled]}}
  - {by: ann, do: other, cost: move}

- name: anything else that the holder does, even for free, ends the free grapple
  order: [ann]
  cast: {ann: [hero, 3, 4], guard: [guard, 4, 4]}
  steps:
  - {by: ann, do: hold, target: guard, dice: [10]}
  - {by: ann, do: drop-prone}
  - {by: ann, do: grapple, target: guard, then: {refused: true}}

- name: the free grapple is only on the creature just held
  order: [ann]
  cast: {ann: [hero, 3, 4], guard: [guard, 4, 4], cook: [guard, 2, 4]}
  grips: [ann>cook held]
  steps:
  - {by: ann, do: hold, target: guard, dice: [10]}
  - {by: ann, do: grapple, target: cook, then: {refused: true}}

- name: a hold and grapple that fails leaves no second free try
  order: [ann]
  cast: {ann: [hero, 3, 4], guard: [guard, 4, 4]}
  steps:
  - {by: ann, do: hold, target: guard, choose: {follow: grapple}, dice: [10, 1, 20]}
  - {by: ann, do: grapple, target: guard, then: {refused: true}}

- name: with equal diagonals a diagonal throw of 10 ft goes two squares
  house: [equal_diagonals]
  cast: {ann: [hero, 7, 7], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: shake, choose: {direction: se}, dice: [3, 1, 1], then: {at: {ann: [9, 9]}}}

- name: the prone cannot climb
  cast: {ann: [hero, 4, 5], giant: [giant, 5, 5]}
  grips: [ann>giant held]
  has: {ann: [prone]}
  steps:
  - {by: ann, do: climb, target: giant, then: {refused: true}}
  - {by: ann, do: stand}
  - {by: ann, do: climb, target: giant, dice: [20], then: {grips: [ann>giant aboard]}}

- name: a host that shrinks gives each rider a seat of its own
  cast: {giant: [giant, 5, 5, {size: Colossal}], ann: [hero, 10, 10], bea: [hero, 9, 10], cat: [hero, 7, 7]}
  grips: [ann>giant aboard, bea>giant aboard, cat>giant aboard]
  steps:
  - {gm: resize, target: giant, size: Huge, then: {at: {ann: [7, 6], bea: [6, 7], cat: [7, 7]}}}

- name: a rider that grows moves off its neighbour
  cast: {giant: [giant, 5, 5, {size: Colossal}], ann: [hero, 7, 7], bea: [hero, 8, 7]}
  grips: [ann>giant aboard, bea>giant aboard]
  steps:
  - {gm: resize, target: ann, size: Large, then: {at: {ann: [6, 7], bea: [8, 7]}}}
