# Second victims, shields that turn, and drags that are cut short.
ruleset: stormchaser
sheets:
  rogue: {side: party, hp: 20}
  guard: {weapons: {sword: {damage: 1d8}}}
  archer: {weapons: {bow: {damage: 1d6, range: 60}}}
cases:
- name: a victim is dropped where its holder falls
  order: [vex]
  cast: {vex: [rogue, 1, 0, {hp: 1, speed: 60}], cook: [guard, 0, 0], guard: [guard, 6, 1]}
  grips: [vex>cook grappled]
  steps:
  - {by: vex, do: walk, to: [7, 0], dice: [2, 4], then: {at: {vex: [5, 0], cook: [4, 0]}, grips: []}}

- name: a victim that is dropped on its way through someone steps aside
  order: [vex]
  cast: {vex: [rogue, 1, 0, {hp: 1, speed: 60}], cook: [guard, 0, 1], pal: [guard, 4, 1, {reach: 0}], guard: [guard, 6, 1]}
  grips: [vex>cook grappled]
  steps:
  - {by: vex, do: walk, to: [6, 0], dice: [2, 4], then: {at: {vex: [5, 0], pal: [4, 1], cook: [4, 0]}, grips: []}}

- name: a stealth drag is open once the second victim is silent too
  cast: {vex: [rogue, 3, 4], guard: [guard, 4, 4], cook: [guard, 2, 4]}
  grips: [vex>guard grappled stealth gag, vex>cook grappled]
  has: {cook: [paralysed]}
  steps:
  - {by: vex, do: stealth-drag, target: guard, dice: [15, 15], then: {grips: [vex>guard grappled stealth gag drag, vex>cook grappled]}}

- name: each victim of two stealth grapples gains a die from the other's
  cast: {vex: [rogue, 3, 4], guard: [guard, 4, 4], cook: [guard, 2, 4]}
  grips: [vex>guard grappled stealth, vex>cook grappled stealth]
  steps:
  - {by: cook, odds: attack, target: vex, is: 319/400}
  - {by: vex, do: release, target: guard}
  - {by: cook, odds: attack, target: vex, is: 11/20}

- name: a restrained target still punishes a missed grab
  cast: {vex: [rogue, 3, 4], tor: [rogue, 5, 4], guard: [guard, 4, 4]}
  grips: [tor>guard restrained]
  hidden: {vex: [guard]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [2, 2, 2, 2, 5], then: {hp: {vex: 15}}}

- name: a shield can be turned, and a miss leaves it as it was
  cast: {tor: [rogue, 3, 4], guard: [guard, 4, 4], east: [archer, 9, 4], south: [archer, 3, 9]}
  grips: [tor>guard restrained]
  steps:
  - {by: tor, do: shield, target: guard, against: [east], dice: [15, 15]}
  - {by: tor, do: shield, target: guard, against: [east], then: {refused: true}}
  - {by: tor, do: shield, target: guard, against: [south], dice: [2, 2], then: {grips: [tor>guard restrained shield]}}
  - {by: east, odds: attack, target: tor, weapon: bow, is: 81/400}
  - {by: south, odds: attack, target: tor, weapon: bow, is: 121/400}
  - {by: tor, do: shield, target: guard, against: [south], dice: [15, 15]}
  - {by: east, odds: attack, target: tor, weapon: bow, is: 121/400}
  - {by: south, odds: attack, target: tor, weapon: bow, is: 81/400}

- name: a shield cannot face the unconscious
  cast: {tor: [rogue, 3, 4], guard: [guard, 4, 4], east: [archer, 9, 4], south: [archer, 3, 9]}
  grips: [tor>guard restrained]
  has: {east: [unconscious]}
  steps:
  - {by: tor, do: shield, target: guard, against: [east], then: {refused: true}}

- name: a shield that shrinks gives no more cover
  cast: {tor: [rogue, 3, 4], guard: [guard, 4, 4], east: [archer, 9, 4]}
  grips: [tor>guard restrained shield]
  steps:
  - {gm: resize, target: guard, size: Large, then: {grips: [tor>guard restrained shield]}}
  - {gm: resize, target: guard, size: Small, then: {grips: [tor>guard restrained]}}

- name: nor does one whose holder outgrows it
  cast: {tor: [rogue, 3, 4], guard: [guard, 2, 4], east: [archer, 9, 4]}
  grips: [tor>guard restrained shield]
  steps:
  - {gm: resize, target: tor, size: Large, then: {grips: [tor>guard restrained]}}
