# Repeated Strikes, weapons, grabs, constricting and swallowing.
ruleset: stormchaser
sheets:
  sailor: {side: party, hp: 30, weapons: {knife: {damage: 1d4, tags: [light]}}}  # Every score is 10.
  dummy: {hp: 30}
  knight: {side: party, hp: 30, str: 14, weapons: {sword: {damage: 1d8, rank: 3}}, extra_damage: {sneak: 1d6}}
  kraken:
    size: Huge
    hp: 40
    weapons:
      arm: {damage: 1d6, rank: 3, reach: 30, tags: [natural], grab: {holds: 2}}
      bite: {damage: 1d8, rank: 3, tags: [natural]}
  snake: {arms: 0, constrict: 1d4+2, weapons: {bite: {damage: 1d4, tags: [natural], grab: {}}}}
  worm:
    size: Huge
    hp: 40
    arms: 0
    swallow: {damage: 1d6, cut_out: 6, defence: 12}
    weapons: {bite: {damage: 1d8, tags: [natural], grab: {}}}
cases:
- name: one button makes three Strikes, each with a die fewer
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4]}
  order: [kay]
  steps:
  - {by: kay, odds: full-attack, target: orc, is: 63882351/64000000}  # 1 - (7/20) ** 6
  - {by: kay, do: full-attack, target: orc, dice: [8, 8, 2, 3, 4, 7, 7, 8, 1], then: {hp: {orc: 18}}}
  - {by: kay, do: step, to: [2, 4], then: {refused: true}}

- name: it uses only the actions that are left, and keeps those after its target drops
  cast: {kay: [knight, 3, 4], orc: [dummy, 4, 4, {hp: 3}], imp: [dummy, 2, 4]}
  order: [kay]
  steps:
  - {by: kay, do: full-attack, target: orc, dice: [8, 2, 2, 1], then: {hp: {orc: 0}}}
  - {by: kay, do: full-attack, target: imp, dice: [2, 2, 9, 5], then: {hp: {imp: 23}}}
  - {by: kay, do: full-attack, target: imp, then: {refused: true}}

- name: extra dice and extra damage are rolled once, however many sets land
  cast: {kay: [knight, 3, 4, {weapons: {brand: {damage: 1d8, rank: 3, reach: 10, extra_dice: 1d4}}}], orc: [dummy, 5, 4, {armour: 3}]}
  steps:  # 8 for the 20, 5 for the second set, 2 of Strength, 4 of flame and 6 of sneak, less 3
  - {by: kay, do: attack, target: orc, weapon: brand, extra_damage: [sneak], dice: [20, 9, 2, 5, 4, 6], then: {hp: {orc: 8}}}
  - {by: kay, do: attack, target: orc, then: {refused: true}}

- name: a kraken holds one sailor in each arm and still bites
  cast: {kraken: [kraken, 0, 0], ann: [sailor, 8, 0], bob: [sailor, 3, 0], cy: [sailor, 3, 2]}
  order: [kraken]
  steps:  # The grab has 1d, and +1d against the smaller. It takes the Strike's penalty, and adds none.
  - {by: kraken, do: attack, target: ann, weapon: arm, dice: [10, 2, 2, 3, 2, 10], then: {hp: {ann: 27}, grips: [kraken>ann grappled with arm]}}
  - {by: kraken, do: attack, target: bob, weapon: arm, dice: [10, 2, 1, 10],
     then: {grips: [kraken>ann grappled with arm, kraken>bob grappled with arm]}}
  - {by: kraken, do: attack, target: cy, weapon: arm, then: {refused: true}}
  - {by: kraken, do: attack, target: cy, weapon: bite, dice: [10, 8], then: {hp: {cy: 22}}}

- name: a grab takes any creature that could be grappled, unless it states a size
  cast: {snake: [snake, 3, 4], ogre: [sailor, 4, 4, {size: Large}], giant: [sailor, 0, 4, {size: Huge}],
         eel: [snake, 4, 3, {weapons: {bite: {damage: 1d4, tags: [natural], grab: {largest: Medium}}}}]}
  steps:
  - {by: eel, do: attack, target: ogre, weapon: bite, dice: [10, 1], then: {grips: []}}
  - {by: snake, do: attack, target: giant, weapon: bite, dice: [10, 1], then: {grips: []}}
  - {by: snake, do: attack, target: ogre, weapon: bite, choose: {grab: leave}, dice: [10, 1], then: {grips: []}}
  - {by: snake, do: attack, target: ogre, weapon: bite, dice: [10, 1, 15, 9], then: {grips: []}}
  - {by: snake, do: attack, target: ogre, weapon: bite, dice: [10, 1, 15, 10, 1], then: {grips: [snake>ogre grappled with bite]}}

- name: a grab can restrain at once, and state its escape DC
  cast: {eel: [dummy, 3, 4, {weapons: {bite: {damage: 1, tags: [natural], grab: {escape_dc: 13, restrains: true}}}}], ann: [sailor, 4, 4]}
  steps:
  - {by: eel, do: attack, target: ann, weapon: bite, dice: [10, 10], then: {grips: [eel>ann restrained with bite]}}
  - {by: ann, do: escape, target: eel, dice: [12, 19], then: {grips: [eel>ann restrained]}}
  - {by: ann, do: escape, target: eel, dice: [13, 19], then: {grips: []}}

- name: an opportunity attack that grabs stops the walker
  cast: {snake: [snake, 3, 4], ann: [sailor, 4, 4]}
  order: [ann]
  steps:
  - {by: ann, do: walk, to: [8, 4], dice: [9, 1, 10, 2], then: {at: {ann: [4, 4]}, hp: {ann: 25}, grips: [snake>ann grappled]}}

- name: a constrictor squeezes with each grapple roll that it wins, less armour
  cast: {snake: [snake, 3, 4], ann: [sailor, 4, 4, {armour: 1}]}
  steps:
  - {by: snake, do: constrict, target: ann, then: {refused: true}}
  - {by: snake, odds: attack, target: ann, weapon: bite, of: squeeze, is: 121/400}
  - {by: snake, do: attack, target: ann, weapon: bite, dice: [10, 2, 10, 1], then: {hp: {ann: 27}}}
  - {by: snake, do: constrict, target: ann, dice: [9], then: {hp: {ann: 27}, grips: [snake>ann grappled]}}
  - {by: snake, do: constrict, target: ann, dice: [10, 4], then: {hp: {ann: 22}}}
  - {by: snake, do: restrain, target: ann, dice: [10, 2], then: {hp: {ann: 19}}}

- name: a squeeze on each turn is no action
  cast: {snake: [snake, 3, 4, {constrict: {damage: 1d4+2, each_turn: true}}], ann: [sailor, 4, 4]}
  order: [ann]
  grips: [snake>ann grappled with bite]
  steps:
  - {by: ann, do: end-turn, dice: [3], then: {hp: {ann: 25}}}
  - {by: snake, do: constrict, target: ann, then: {refused: true}}

- name: swallowing is an attack, a failure keeps the grip, and the victim is carried at full speed
  cast: {worm: [worm, 0, 0], ann: [sailor, 3, 0], bob: [sailor, 9, 9]}
  order: [worm, ann]
  grips: [worm>ann grappled with bite]
  steps:
  - {by: worm, do: swallow, target: ann, dice: [9, 9], then: {grips: [worm>ann grappled]}}
  - {by: worm, do: swallow, target: ann, dice: [10], then: {grips: [worm>ann swallowed], at: {ann: [2, 0]}}}
  - {by: worm, do: walk, to: [6, 0], then: {at: {ann: [8, 0]}}}
  - {by: worm, do: end-turn}
  - {by: ann, do: step, to: [9, 0], then: {refused: true}}
  - {by: ann, do: attack, target: bob, force: true, then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: bob, do: end-turn, dice: [4], then: {hp: {ann: 26}}}

- name: a victim cuts its way out, with a die fewer for a weapon that is not light
  cast: {worm: [worm, 0, 0], kay: [knight, 2, 0]}
  grips: [worm>kay swallowed with bite]
  steps:
  - {by: kay, do: attack, target: worm, weapon: sword, dice: [9, 9]}
  - {by: kay, do: attack, target: worm, weapon: sword, dice: [10, 2, 3], then: {grips: [worm>kay swallowed]}}
  - {by: kay, do: attack, target: worm, weapon: sword, dice: [10, 2, 1], then: {grips: [], hp: {worm: 32}, at: {kay: [3, 0]}}}

- name: a victim escapes to the mouth, and another comes out when the swallower drops
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], bob: [sailor, 2, 2]}
  grips: [worm>ann swallowed with bite, worm>bob swallowed with bite]
  steps:
  - {by: ann, do: escape, target: worm, dice: [10], then: {grips: [worm>ann grappled, worm>bob swallowed], at: {ann: [3, 0]}}}
  - {gm: damage, targets: [worm], amount: 40, then: {grips: [], at: {bob: [3, 2]}}}

- name: a body shield outside is no cover from one inside
  cast: {worm: [worm, 0, 0, {arms: 2}], ann: [sailor, 2, 0], ox: [sailor, 3, 0, {size: Huge}]}
  grips: [worm>ann swallowed, worm>ox restrained shield]
  steps:
  - {by: ann, do: attack, target: worm, weapon: knife, dice: [11], then: {hp: {ox: 30, worm: 40}}}

- name: one who has been swallowed does not crowd an archer outside
  cast: {worm: [worm, 0, 0], ann: [sailor, 2, 0], imp: [dummy, 3, 0, {weapons: {bow: {damage: 1d6, range: 60}}}], bob: [sailor, 9, 0]}
  grips: [worm>ann swallowed]
  steps:
  - {by: imp, odds: attack, target: bob, weapon: bow, is: 11/20}

- name: a grab with no damage of its own deals none, whatever its Strength
  cast: {ann: [sailor, 3, 4], vine: [dummy, 4, 4, {str: 18, weapons: {tendril: {damage: 0, tags: [natural], grab: {}}}}]}
  steps:
  - {by: vine, do: attack, target: ann, weapon: tendril, dice: [15, 15], then: {hp: {ann: 30}, grips: [vine>ann grappled]}}

- name: a victim is dragged into line by the reach of the limb that holds it
  map: [8, 2]
  walls: [[0, 1, 3, 1], [3, 1, 3, 2]]
  cast: {eel: [snake, 3, 0, {reach: 0, weapons: {bite: {damage: 1, reach: 5, tags: [natural], grab: {}}}}], ann: [sailor, 3, 1]}
  grips: [eel>ann grappled with bite]
  steps:
  - {by: eel, do: walk, to: [1, 0], then: {at: {ann: [2, 0]}, grips: [eel>ann grappled with bite]}}
