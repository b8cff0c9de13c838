# Full attacks, weapons, grabs, constricting, swallowing and turning the tables.
ruleset: d20r
sheets:
  sailor: {side: party, hp: 30, weapons: {knife: {attack: 4, damage: 1d4, tags: [light]}}}  # AC 10, GD 10
  dummy: {hp: 30, ac: 15}
  knight:
    side: party
    hp: 30
    weapons: {sword: {attack: 10, damage: 1d8+2}, gauntlet: {attack: 5, damage: 1d3, tags: [natural]}}
    full_attacks: [[sword, {weapon: sword, bonus: 5}, {weapon: sword, bonus: 0}]]
    extra_damage: {sneak: 2d6}
  kraken:  # Grapple +5
    size: Huge
    str: 20
    hp: 40
    weapons:
      arm: {attack: 10, damage: 1d6, reach: 30, tags: [natural], grab: {holds: 2}}
      bite: {attack: 10, damage: 1d8, tags: [natural]}
    full_attacks: [[arm, arm, bite]]
  snake:  # Grapple +3, and no hands
    str: 16
    arms: 0
    constrict: 1d4+2
    weapons: {bite: {attack: 5, damage: 1d4, tags: [natural], grab: {largest: Medium}}}
  worm:  # Grapple +5
    size: Huge
    str: 20
    hp: 40
    ac: 20
    arms: 0
    swallow: {damage: 1d6, cut_out: 6, defence: 12}
    weapons: {bite: {attack: 10, damage: 1d8, tags: [natural], grab: {}}}
cases:
- name: a full attack makes each swing at its own bonus, and takes both actions
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4]}
  order: [kay]
  steps:
  - {by: kay, odds: full-attack, target: orc, is: 937/1000}  # 1 - 4/20 * 9/20 * 14/20
  - {by: kay, do: full-attack, target: orc, dice: [5, 3, 9, 15, 1], then: {hp: {orc: 22}}}
  - {by: kay, do: attack, target: orc, weapon: sword, then: {refused: true}}
  - {by: kay, do: walk, to: [2, 4], then: {refused: true}}
  - {by: kay, do: step, to: [2, 4]}

- name: a single attack grows into a full attack, with a step and a new target between swings
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4], imp: [dummy, 1, 4]}
  order: [kay]
  steps:
  - {by: kay, do: attack, target: orc, weapon: sword, dice: [5, 1], then: {hp: {orc: 27}}}
  - {by: kay, do: step, to: [2, 4]}
  - {by: kay, odds: attack, target: imp, weapon: sword, is: 11/20}
  - {by: kay, do: attack, target: imp, weapon: gauntlet, then: {refused: true}}
  - {by: kay, do: attack, target: imp, weapon: sword, dice: [9]}
  - {by: kay, do: full-attack, target: imp, dice: [15, 2], then: {hp: {imp: 26}}}
  - {by: kay, do: full-attack, target: imp, then: {refused: true}}

- name: stopping after one swing keeps the move action, and using that ends the full attack
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4]}
  order: [kay]
  steps:
  - {by: kay, do: attack, target: orc, weapon: sword, dice: [4]}
  - {by: kay, do: walk, to: [4, 3]}
  - {by: kay, do: attack, target: orc, weapon: sword, then: {refused: true}}
  - {by: kay, do: full-attack, target: orc, then: {refused: true}}

- name: one who has moved, or struck with a weapon outside the list, has no full attack
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4], bo: [knight, 5, 4]}
  order: [kay, bo]
  steps:
  - {by: kay, do: walk, to: [4, 3]}
  - {by: kay, do: full-attack, target: orc, then: {refused: true}}
  - {by: kay, do: end-turn}
  - {by: bo, do: attack, target: orc, weapon: gauntlet, dice: [2]}
  - {by: bo, do: attack, target: orc, weapon: sword, then: {refused: true}}

- name: a full attack stops when its target drops, and the rest go to another
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4, {hp: 3}], imp: [dummy, 2, 4]}
  order: [kay]
  steps:
  - {by: kay, do: full-attack, target: orc, dice: [5, 1], then: {hp: {orc: 0}}}
  - {by: kay, do: full-attack, target: imp, dice: [10, 1, 14], then: {hp: {imp: 27}}}

- name: a full attack whose bonuses are all lower starts by name
  cast: {kay: [knight, 3, 4, {full_attacks: [[{weapon: sword, bonus: 8}, {weapon: gauntlet, bonus: 3}]]}], orc: [dummy, 4, 4]}
  order: [kay]
  steps:
  - {by: kay, do: attack, target: orc, weapon: sword, routine: 0, dice: [6]}
  - {by: kay, do: attack, target: orc, weapon: gauntlet, dice: [12, 2], then: {hp: {orc: 28}}}

- name: a swing that cannot reach is passed over, and kept
  cast: {kraken: [kraken, 0, 0], ann: [sailor, 8, 0], bob: [sailor, 3, 0]}
  order: [kraken]
  steps:
  - {by: kraken, do: attack, target: ann, weapon: bite, then: {refused: true}}
  - {by: kraken, do: full-attack, target: ann, choose: {grab: leave}, dice: [2, 3, 1], then: {hp: {ann: 27}, grips: []}}
  - {by: kraken, do: attack, target: bob, weapon: bite, dice: [2, 5], then: {hp: {bob: 25}}}

- name: a weapon's reach counts for opportunity attacks
  cast: {kay: [knight, 3, 4, {weapons: {pike: {attack: 5, damage: 1d8, reach: 10}}}], orc: [dummy, 5, 4]}
  order: [orc]
  steps:
  - {by: orc, do: walk, to: [7, 4], dice: [10, 4], then: {hp: {orc: 26}, at: {orc: [7, 4]}}}

- name: a critical hit repeats the weapon's damage and a flat bonus, but no extra dice
  cast: {kay: [knight, 3, 4, {weapons: {axe: {attack: 10, damage: 1d8+2, multiplier: 3, extra_dice: 1d6}}}], orc: [dummy, 4, 4, {hp: 60}]}
  steps:
  - {by: kay, do: attack, target: orc, weapon: axe, dice: [5, 1, 6], then: {hp: {orc: 51}}}
  - {gm: effect, targets: [kay], effect: {name: fury, damage: 1d4+1}}
  # 3 * (1 + 2 + 1), then 4 of fury, 6 of flame and 5 + 5 of sneak
  - {by: kay, do: attack, target: orc, weapon: axe, extra_damage: [sneak], dice: [20, 5, 1, 1, 1, 4, 6, 5, 5], then: {hp: {orc: 19}}}
  - {by: kay, do: attack, target: orc, weapon: axe, extra_damage: [smite], then: {refused: true}}

- name: extra damage goes with every swing, and not with the opportunity attack that the action provokes
  cast: {kay: [knight, 3, 4], orc: [knight, 4, 4, {side: foes, ac: 15}]}
  order: [kay]
  steps:
  - {by: kay, do: full-attack, target: orc, extra_damage: [sneak], dice: [5, 1, 1, 1, 10, 1, 2, 2, 2], then: {hp: {orc: 18}}}
  - {by: kay, do: walk, to: [1, 4], force: true, extra_damage: [sneak], dice: [5, 1], then: {hp: {kay: 27}}}

- name: a kraken holds one sailor in each arm and still bites
  cast: {kraken: [kraken, 0, 0], ann: [sailor, 8, 0], bob: [sailor, 3, 0], cy: [sailor, 3, 2]}
  order: [kraken]
  steps:
  - {by: kraken, odds: attack, target: ann, weapon: arm, of: hold, is: 19/25}  # 19/20 * 16/20
  - {by: kraken, do: attack, target: ann, weapon: arm, dice: [2, 3, 5, 6, 10], then: {hp: {ann: 27}, grips: [kraken>ann grappled with arm]}}
  - {by: kraken, do: attack, target: bob, weapon: arm, dice: [2, 1, 5, 5, 10],
     then: {grips: [kraken>ann grappled with arm, kraken>bob held with arm]}}
  - {by: kraken, do: attack, target: cy, weapon: bite, dice: [2, 8], then: {hp: {cy: 22}}}
  - {gm: end}
  - {by: kraken, do: attack, target: cy, weapon: arm, then: {refused: true}}
  - {by: kraken, do: attack, target: bob, weapon: arm, dice: [2, 1, 6, 10],
     then: {grips: [kraken>ann grappled, kraken>bob grappled]}}
  - {by: kraken, do: hold, target: cy, dice: [5], then: {grips: [kraken>ann grappled, kraken>bob grappled, kraken>cy held]}}

- name: a grab's grip lasts as far as its weapon reaches
  cast: {kraken: [kraken, 0, 0], ann: [sailor, 7, 0]}
  grips: [kraken>ann held with arm]
  steps:
  - {by: ann, do: walk, to: [9, 0], then: {refused: true}}
  - {by: ann, do: walk, to: [8, 0], then: {grips: [kraken>ann held]}}
  - {gm: place, target: ann, to: [9, 0], then: {grips: []}}

- name: a grab takes only the smaller, unless it states a size
  cast: {kraken: [kraken, 0, 0], giant: [sailor, 3, 0, {size: Huge}], snake: [snake, 10, 10], ogre: [sailor, 11, 10, {size: Large}],
         ann: [sailor, 9, 10]}
  steps:
  - {by: kraken, do: attack, target: giant, weapon: arm, dice: [2, 1], then: {grips: []}}
  - {by: snake, do: attack, target: ogre, weapon: bite, dice: [5, 1], then: {grips: []}}
  - {by: snake, do: attack, target: ann, weapon: bite, dice: [5, 1, 6], then: {grips: []}}
  - {by: snake, do: attack, target: ann, weapon: bite, dice: [5, 1, 7, 7, 10], then: {grips: [snake>ann held with bite]}}

- name: a creature can hit its holder from beyond its own reach, but not grab it
  cast: {kraken: [kraken, 0, 0], snake: [snake, 7, 0, {side: party, weapons: {bite: {damage: 1d4, tags: [natural], grab: {largest: Huge}}}}]}
  grips: [kraken>snake grappled with arm]
  steps:
  - {by: snake, do: attack, target: kraken, weapon: bite, dice: [14, 2], then: {hp: {kraken: 38}, grips: [kraken>snake grappled]}}

- name: a grab that restrains pins, and its escape DC replaces the holder's roll
  cast: {eel: [snake, 3, 4, {constrict: {damage: 1, each_turn: true},
                             weapons: {bite: {damage: 1, tags: [natural], grab: {largest: Medium, escape_dc: 13, restrains: true}}}}],
         ann: [sailor, 4, 4]}
  steps:
  - {by: eel, do: attack, target: ann, weapon: bite, dice: [10, 7, 8, 10], then: {grips: [eel>ann pinned with bite], hp: {ann: 29}}}
  - {by: ann, odds: escape, target: eel, is: 8/20}
  - {by: ann, do: escape, target: eel, dice: [12], then: {grips: [eel>ann pinned]}}
  - {by: ann, do: escape, target: eel, dice: [13], then: {grips: [eel>ann grappled]}}

- name: an opportunity attack that grabs stops the walker
  cast: {snake: [snake, 3, 4], ann: [sailor, 4, 4]}
  order: [ann]
  steps:
  - {by: ann, do: walk, to: [8, 4], dice: [5, 1, 7, 8, 10, 2], then: {at: {ann: [4, 4]}, hp: {ann: 25}, grips: [snake>ann grappled]}}

- name: an opportunity attack whose grab fails lets the walker go
  cast: {snake: [snake, 3, 4], ann: [sailor, 4, 4]}
  order: [ann]
  steps:
  - {by: ann, do: walk, to: [8, 4], dice: [5, 1, 6], then: {at: {ann: [8, 4]}, grips: []}}

- name: a constrictor squeezes with each check that it wins, but not for stopping an escape
  cast: {snake: [snake, 3, 4], ann: [sailor, 4, 4]}
  steps:
  - {by: snake, do: attack, target: ann, weapon: bite, dice: [5, 1, 7, 8, 10, 1], then: {hp: {ann: 26}}}
  - {by: snake, do: pin, target: ann, choose: {defence: gd}, dice: [6], then: {hp: {ann: 26}}}
  - {by: snake, do: pin, target: ann, choose: {defence: gd}, dice: [7, 2], then: {hp: {ann: 22}}}
  - {by: snake, do: damage, target: ann, weapon: bite, choose: {defence: gd}, dice: [7, 4, 1], then: {hp: {ann: 15}}}
  - {by: snake, do: move, target: ann, choose: {defence: gd}, dice: [7, 1], then: {hp: {ann: 12}}}
  - {by: ann, do: escape, target: snake, dice: [5, 10], then: {hp: {ann: 12}}}

- name: a squeeze on each turn comes as the holder's turn starts, and at no other time
  cast: {snake: [snake, 3, 4, {constrict: {damage: 1d4+2, each_turn: true}}], ann: [sailor, 4, 4]}
  order: [ann]
  grips: [snake>ann grappled with bite]
  steps:
  - {by: ann, do: end-turn, dice: [3], then: {hp: {ann: 25}}}
  - {by: snake, do: pin, target: ann, choose: {defence: gd}, dice: [7], then: {hp: {ann: 25}}}
  - {by: snake, do: end-turn, then: {hp: {ann: 25}}}

- name: swallowing is rolled as a pin, frees the limb and ends the victim's other grips
  cast: {worm: [worm, 0, 0], ann: [sailor, 3, 0], bob: [sailor, 3, 1]}
  grips: [worm>ann grappled with bite, bob>ann held]
  steps:
  - {by: worm, do: swallow, target: bob, then: {refused: true}}
  - {by: worm, do: attack, target: bob, weapon: bite, then: {refused: true}}
  - {by: worm, do: swallow, target: ann, choose: {defence: gd}, dice: [4], then: {grips: [worm>ann grappled, bob>ann held]}}
  - {by: worm, do: swallow, target: ann, choose: {defence: gd}, dice: [5], then: {grips: [worm>ann swallowed], at: {ann: [2, 0]}}}
  - {by: worm, do: attack, target: bob, weapon: bite, dice: [1]}

- name: a victim too big is not swallowed
  cast: {worm: [worm, 0, 0, {swallow: {largest: Small}}], ann: [sailor, 3, 0], toad: [worm, 10, 10], giant: [sailor, 13, 10, {size: Huge}]}
  grips: [worm>ann grappled, toad>giant grappled]
  steps:
  - {by: worm, do: swallow, target: ann, then: {refused: true}}
  - {by: toad, do: swallow, target: giant, then: {refused: true}}

- name: the swallowed go along, are hurt each round, and are cut off from outside
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], bob: [sailor, 3, 0, {weapons: {}}]}
  order: [ann, worm]
  grips: [worm>ann swallowed with bite]
  steps:
  - {by: ann, do: attack, target: bob, weapon: knife, force: true, then: {refused: true}}
  - {by: bob, do: attack, target: ann, force: true, then: {refused: true}}
  - {by: ann, do: walk, to: [3, 1], then: {refused: true}}
  - {by: ann, do: end-turn, dice: [4], then: {hp: {ann: 26}}}
  - {by: worm, do: attack, target: ann, weapon: bite, then: {refused: true}}
  - {by: worm, do: walk, to: [0, 4], then: {at: {ann: [2, 4]}}}

- name: cuts from inside add up to a way out
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0]}
  grips: [worm>ann swallowed with bite]
  steps:  # +4, and -4 for being grappled, against 12
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [11]}
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [12, 4], then: {grips: [worm>ann swallowed]}}
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [12, 1], then: {grips: [worm>ann swallowed]}}
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [12, 1], then: {grips: [], hp: {worm: 34}, at: {ann: [3, 0]}}}

- name: with nothing stated, it takes a quarter of the swallower's hit points, against its own AC
  cast: {worm: [worm, 0, 0, {hp: 17, ac: 10, swallow: {}}], ann: [sailor, 2, 0]}
  grips: [worm>ann swallowed]
  steps:
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [10, 4], then: {grips: [worm>ann swallowed]}}
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [10, 1], then: {grips: []}}

- name: an escape from inside leads back to the mouth, or out if that is full
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], bob: [sailor, 2, 2]}
  grips: [worm>ann swallowed with bite, worm>bob swallowed with bite]
  steps:
  - {by: ann, do: escape, target: worm, dice: [15, 10], then: {at: {ann: [2, 0]}}}
  - {by: ann, do: escape, target: worm, dice: [16, 10], then: {grips: [worm>ann grappled with bite, worm>bob swallowed], at: {ann: [3, 0]}}}
  - {by: bob, do: escape, target: worm, dice: [16, 10], then: {grips: [worm>ann grappled], at: {bob: [3, 2]}}}

- name: a victim comes out when it is let go or the swallower drops, but not when that is stunned
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], bob: [sailor, 2, 2]}
  grips: [worm>ann swallowed, worm>bob swallowed]
  steps:
  - {by: worm, do: release, target: ann, then: {grips: [worm>bob swallowed], at: {ann: [3, 0]}}}
  - {gm: set, target: worm, condition: stunned, then: {grips: [worm>bob swallowed]}}
  - {gm: damage, targets: [worm], amount: 40, then: {grips: [], at: {bob: [3, 2]}}}

- name: a victim comes out when the swallower dies or leaves, or the GM moves it
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], bob: [sailor, 2, 2], toad: [worm, 10, 10], cy: [sailor, 11, 11]}
  grips: [worm>ann swallowed, worm>bob swallowed, toad>cy swallowed]
  steps:
  - {gm: place, target: ann, to: [5, 5], then: {grips: [worm>bob swallowed, toad>cy swallowed]}}
  - {gm: set, target: worm, condition: dead, then: {grips: [toad>cy swallowed]}}
  - {gm: remove, target: toad, then: {grips: [], at: {cy: [11, 11]}}}

- name: turning the tables beats the holder's Grapple at -4
  cast: {ann: [sailor, 3, 4, {grapple: 6}], orc: [dummy, 4, 4]}
  house: [reversal]
  order: [ann]
  grips: [orc>ann grappled]
  steps:
  - {by: ann, odds: reverse, target: orc, is: 229/400}  # 400 less the 18 * 19 / 2 pairs in which the orc leads by 2
  - {by: ann, do: reverse, target: orc, dice: [8, 10], then: {grips: [orc>ann grappled]}}
  - {by: ann, do: reverse, target: orc, then: {refused: true}}
  - {by: ann, do: reverse, target: orc, force: true, dice: [9, 10], then: {grips: [ann>orc grappled]}}

- name: the tables cannot be turned when pinned, only held, without a hand, or on one three sizes larger
  cast: {ann: [sailor, 0, 0], a: [dummy, 1, 0], bob: [sailor, 0, 2], b: [dummy, 1, 2], cy: [sailor, 0, 4, {arms: 1}], c: [dummy, 1, 4],
         di: [sailor, 0, 6], d: [dummy, 1, 6, {size: Gargantuan}], ed: [sailor, 0, 12], e: [dummy, 1, 12, {size: Huge}]}
  house: [reversal]
  grips: [a>ann pinned, b>bob held, c>cy grappled, d>di grappled, e>ed grappled]
  steps:
  - {by: ann, do: reverse, target: a, then: {refused: true}}
  - {by: bob, do: reverse, target: b, then: {refused: true}}
  - {by: cy, do: reverse, target: c, then: {refused: true}}
  - {by: di, do: reverse, target: d, then: {refused: true}}
  - {by: ed, do: reverse, target: e, dice: [1, 1]}

- name: the tables cannot be turned without the house rule
  cast: {ann: [sailor, 3, 4], orc: [dummy, 4, 4]}
  grips: [orc>ann grappled]
  steps:
  - {by: ann, do: reverse, target: orc, force: true, then: {refused: true}}

- name: a grab with no damage of its own deals none, and has no critical hit
  cast: {ann: [sailor, 3, 4], vine: [dummy, 4, 4, {weapons: {tendril: {damage: 0, tags: [natural], grab: {largest: Medium}}}}]}
  steps:
  - {by: vine, do: attack, target: ann, weapon: tendril, dice: [20, 15, 15, 1], then: {hp: {ann: 30}, grips: [vine>ann grappled]}}
