ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  cat:  # grapple +14
    size: Large
    str: 22
    dex: 14
    bab: 4
    hp: 45
    ac: 14
    reach: 5
    full_attacks: [[claw, bite]]
    weapons:
      claw: {attack: 9, damage: 1d8+6, tags: [natural], grab: {}}
      bite: {attack: 4, damage: 2d6+3, tags: [natural]}
      hind claw: {attack: 9, damage: 1d6+3, rakes: 2}
  squid:  # grapple +27
    size: Large
    grapple: 27
    dex: 14
    hp: 70
    ac: 15
    constrict: 1d6+2
    full_attacks: [[arm, beak]]
    weapons:
      arm: {attack: 10, damage: 1d4+1, tags: [natural], grab: {holds: 2}}
      beak: {attack: 5, damage: 1d8, tags: [natural]}
  worm:  # natural armour 9
    size: Huge
    grapple: 10
    hp: 80
    ac: 16
    touch_ac: 7
    swallow: {damage: 1d6, cut_out: 9}
    weapons: {bite: {attack: 12, damage: 1d8+4, tags: [natural], grab: {}}}
  knifer:
    side: party
    grapple: 7
    hp: 40
    weapons: {knife: {attack: 8, damage: 1d4+2, tags: [light]}, sword: {damage: 1d8}}
cases:
- name: a grab provokes nothing, needs no touch, deals nothing more and pulls its victim in
  order: [cat, kim, bo]
  cast: {cat: [cat, 4, 4], kim: [knifer, 6, 5], bo: [knifer, 3, 4]}
  steps:
  - {by: cat, odds: attack, target: kim, weapon: claw, of: grapple, is: 3059/4000}  # 19/20 * 161/200
  - {by: cat, do: attack, target: kim, weapon: claw, dice: [5, 1, 3, 10],
     then: {grips: [cat>kim grappled with claw], hp: {kim: 33, cat: 45}, nonlethal: {kim: 0}, at: {kim: [5, 5], cat: [4, 4]}}}

- name: a grab can fail, be passed up, or find its victim too big
  cast: {cat: [cat, 4, 4], ann: [fighter, 6, 4], big: [fighter, 2, 4, {size: Large}]}
  steps:
  - {by: cat, do: attack, target: ann, weapon: claw, dice: [9, 1, 2, 10], then: {grips: [], at: {ann: [6, 4]}}}
  - {by: cat, do: attack, target: ann, weapon: claw, choose: {grab: leave}, dice: [9, 1], then: {grips: []}}
  - {by: cat, do: attack, target: big, weapon: claw, dice: [9, 1], then: {grips: [], hp: {big: 33}}}

- name: only in later rounds does a won check deal the limb's damage
  order: [cat, ann]
  cast: {cat: [cat, 4, 4, {bab: 6}], ann: [fighter, 6, 4]}
  steps:
  - {by: cat, do: attack, target: ann, weapon: claw, dice: [9, 1, 10, 10], then: {hp: {ann: 33}}}
  - {by: cat, do: pin, target: ann, dice: [10, 10], then: {hp: {ann: 33}, grips: [cat>ann pinned with claw]}}
  - {by: cat, do: end-turn}
  - {by: ann, do: escape, target: cat, dice: [1, 10], then: {hp: {ann: 33}}}
  - {by: ann, do: end-turn}
  - {by: cat, do: pin, target: ann, dice: [10, 10, 2], then: {hp: {ann: 25}}}
  - {by: cat, do: damage, target: ann, dice: [10, 10, 3], then: {hp: {ann: 16}, nonlethal: {ann: 0}}}

- name: constriction comes on top of the limb's damage, with each check that is won
  cast: {squid: [squid, 4, 4], kim: [knifer, 4, 4]}
  grips: [squid>kim grappled with arm]
  steps:
  - {by: squid, do: damage, target: kim, dice: [1, 20, 1, 1], then: {hp: {kim: 35}}}
  - {by: squid, do: move, target: kim, dice: [1, 20, 1, 1], then: {hp: {kim: 30}}}
  - {by: squid, do: use-weapon, target: kim, weapon: knife, dice: [1, 20, 1, 1, 1], then: {hp: {kim: 25}}}

- name: a constrictor with no grab squeezes as it takes hold
  cast: {orc: [orc, 4, 4, {constrict: 1d6}], ann: [fighter, 5, 4]}
  steps:
  - {by: orc, do: grapple, target: ann, dice: [7, 14, 10, 1, 6], then: {hp: {ann: 34}, nonlethal: {ann: 4}}}

- name: a monster that grapples in full loses the rest of its full attack, and cannot walk
  order: [cat, ann, bo]
  cast: {cat: [cat, 4, 4], ann: [fighter, 6, 4], bo: [fighter, 6, 5]}
  steps:
  - {by: cat, do: full-attack, target: ann, routine: 0, dice: [9, 1, 10, 10], then: {grips: [cat>ann grappled]}}
  - {by: cat, do: attack, target: bo, weapon: bite, then: {refused: true}}
  - {by: cat, do: walk, to: [1, 4], then: {refused: true}}

- name: a monster has one natural attack in a grapple, at -4
  order: [cat, ann]
  cast: {cat: [cat, 4, 4, {bab: 6}], ann: [fighter, 4, 4]}
  grips: [cat>ann grappled with claw]
  steps:
  - {by: cat, odds: attack, target: ann, weapon: claw, is: 8/20}
  - {by: cat, do: attack, target: ann, weapon: claw, dice: [12], then: {hp: {ann: 40}}}
  - {by: cat, do: attack, target: ann, weapon: bite, then: {refused: true}}
  - {by: cat, do: attack, target: ann, weapon: claw, then: {refused: true}}

- name: one limb holds at -20, and the rest of the monster fights on
  order: [squid, ann, kim]
  cast: {squid: [squid, 4, 4], ann: [fighter, 7, 4], kim: [knifer, 6, 6]}
  steps:
  - {by: squid, odds: attack, target: ann, weapon: arm, choose: {grab: limb}, of: grapple, is: 13/40}
  - {by: squid, do: attack, target: ann, weapon: arm, choose: {grab: limb}, dice: [8, 1, 11, 10, 1],
     then: {grips: [squid>ann grappled one-limb], at: {ann: [5, 4]}, has: {ann: [grappled]}, lacks: {squid: [grappled]}}}
  - {by: squid, do: attack, target: kim, weapon: beak, dice: [5, 3], then: {hp: {kim: 37}}}
  - {by: squid, do: end-turn}
  - {by: ann, odds: escape, target: squid, is: 1/2}
  - {by: ann, do: end-turn}
  - {by: kim, odds: attack, target: squid, weapon: knife, is: 14/20}  # It keeps its Dexterity.
  - {by: kim, do: walk, to: [6, 10], choose: {grab: leave}, dice: [2, 1], then: {hp: {kim: 35}}}

- name: a second victim is pulled in as the first was
  cast: {squid: [squid, 4, 4], ann: [fighter, 4, 4], kim: [knifer, 7, 5]}
  grips: [squid>ann grappled one-limb with arm]
  steps:
  - {by: squid, do: attack, target: kim, weapon: arm, choose: {grab: limb}, dice: [5, 1, 11, 10, 1],
     then: {grips: [squid>ann grappled one-limb, squid>kim grappled one-limb], at: {kim: [5, 5]}}}

- name: a one-limb holder carries its victim off, and can let go
  cast: {squid: [squid, 4, 4], ann: [fighter, 5, 4]}
  grips: [squid>ann grappled one-limb with arm]
  steps:
  - {by: squid, do: walk, to: [10, 4], then: {at: {ann: [11, 4]}, grips: [squid>ann grappled one-limb]}}
  - {by: squid, do: release, target: ann, then: {grips: [], at: {squid: [10, 4], ann: [11, 3]}}}

- name: a one-limb holder turns a weapon at -4, as anyone does
  cast: {squid: [squid, 4, 4, {bab: 5}], kim: [knifer, 4, 4]}
  grips: [squid>kim grappled one-limb with arm]
  steps:
  - {by: squid, odds: use-weapon, target: kim, weapon: knife, of: hit, is: 11/40}  # 1/2, then 5 - 1 - 4 against 10

- name: a grab that restrains pins until the end of the monster's next turn
  order: [cat, ann]
  cast: {ann: [fighter, 6, 4], cat: [cat, 4, 4, {weapons: {coil: {attack: 9, damage: 0, tags: [natural], grab: {restrains: true}}},
                                                 full_attacks: []}]}
  steps:
  - {by: cat, do: attack, target: ann, weapon: coil, dice: [9, 10, 10], then: {hp: {ann: 40}}}
  - {by: cat, do: end-turn, then: {grips: [cat>ann pinned]}}
  - {by: ann, do: end-turn}
  - {by: cat, do: end-turn, then: {grips: [cat>ann grappled]}}

- name: a rake waits for the next turn, and is two more attacks with no -4
  order: [cat, ann, bo]
  cast: {cat: [cat, 4, 4], ann: [fighter, 6, 4], bo: [fighter, 3, 4]}
  steps:
  - {by: cat, do: attack, target: ann, weapon: hind claw, then: {refused: true}}
  - {by: cat, do: attack, target: ann, weapon: claw, dice: [9, 1, 10, 10], then: {hp: {ann: 33}}}
  - {by: cat, do: rake, target: ann, then: {refused: true}}
  - {by: cat, do: end-turn}
  - {by: ann, do: end-turn}
  - {by: bo, do: end-turn}
  - {by: cat, do: rake, target: bo, then: {refused: true}}
  - {by: cat, odds: rake, target: ann, is: 21/25}  # Each misses on 8 or less.
  - {by: cat, do: rake, target: ann, dice: [9, 1, 8], then: {hp: {ann: 29}}}
  - {by: cat, do: rake, target: ann, then: {refused: true}}
  - {by: cat, do: attack, target: ann, weapon: bite, dice: [18, 1, 1], then: {hp: {ann: 24}}}

- name: swallowing waits for the next turn, bites, and frees the swallower
  order: [worm, kim]
  cast: {worm: [worm, 4, 4, {bab: 6}], kim: [knifer, 7, 4]}
  steps:
  - {by: worm, do: attack, target: kim, weapon: bite, dice: [5, 1, 10, 10], then: {hp: {kim: 35}}}
  - {by: worm, do: swallow, target: kim, then: {refused: true}}
  - {by: worm, do: end-turn}
  - {by: kim, do: end-turn}
  - {by: worm, odds: swallow, target: kim, is: 33/50}
  - {by: worm, do: swallow, target: kim, dice: [7, 10, 2], then: {grips: [worm>kim swallowed], hp: {kim: 29}, lacks: {worm: [grappled]}}}
  - {by: worm, do: walk, to: [8, 4], then: {at: {kim: [10, 4]}}}
  - {by: worm, do: end-turn}
  - {by: kim, do: end-turn, dice: [6], then: {hp: {kim: 23}}}

- name: a victim must be smaller, and in the swallower's own grip
  cast: {worm: [worm, 4, 4], big: [fighter, 4, 4, {size: Huge}], ogre: [fighter, 4, 4, {size: Large}]}
  grips: [worm>big grappled with bite, ogre>worm grappled]
  steps:
  - {by: worm, do: swallow, target: big, then: {refused: true}}
  - {by: worm, do: swallow, target: ogre, then: {refused: true}}

- name: a light weapon cuts a way out, against 10 and half the natural armour
  cast: {worm: [worm, 4, 4], kim: [knifer, 5, 5]}
  grips: [worm>kim swallowed with bite]
  steps:
  - {by: kim, do: attack, target: worm, weapon: sword, then: {refused: true}}
  - {by: kim, do: attack, target: worm, then: {refused: true}}
  - {by: kim, do: pin, target: worm, then: {refused: true}}
  - {by: kim, odds: attack, target: worm, weapon: knife, is: 11/20}  # 8 - 4 against 14
  - {by: kim, do: attack, target: worm, weapon: knife, dice: [10, 4], then: {grips: [worm>kim swallowed]}}
  - {by: kim, do: attack, target: worm, weapon: knife, dice: [10, 1], then: {grips: [], hp: {worm: 71}}}

- name: the swallowed count as grappling, so drawing takes a check
  cast: {worm: [worm, 4, 4], kim: [knifer, 5, 5, {weapons: {knife: {damage: 1d4, tags: [light, stowed]}}}]}
  grips: [worm>kim swallowed with bite]
  steps:
  - {by: kim, do: draw, weapon: knife, dice: [13, 10]}
  - {by: kim, do: attack, target: worm, weapon: knife, then: {refused: true}}
  - {by: kim, do: draw, weapon: knife, dice: [14, 10]}
  - {by: kim, do: attack, target: worm, weapon: knife, dice: [18, 4], then: {hp: {worm: 76}}}

- name: an escape from inside ends in the mouth, to be swallowed again
  cast: {worm: [worm, 4, 4], kim: [knifer, 5, 5]}
  grips: [worm>kim swallowed with bite]
  steps:
  - {by: kim, do: escape, target: worm, dice: [14, 10], then: {grips: [worm>kim grappled with bite], at: {kim: [5, 5]}}}
  - {by: worm, do: swallow, target: kim, dice: [6, 10], then: {grips: [worm>kim grappled]}}
  - {by: worm, do: swallow, target: kim, dice: [7, 10, 1], then: {grips: [worm>kim swallowed], hp: {kim: 35}}}
