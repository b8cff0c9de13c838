ruleset: srd35
sheets:
  fighter: {side: party, str: 16, dex: 12, bab: 4, hp: 40, ac: 18, touch_ac: 11}  # grapple and unarmed +7, for 1d3+3
  orc: {str: 17, bab: 1, hp: 20, ac: 13, touch_ac: 10, weapons: {dagger: {attack: 4, damage: 1d4+3, tags: [light]}}}  # grapple +4
  kit: {side: party, bab: 4, weapons: {knife: {damage: 1d4, tags: [light]}, dirk: {damage: 1d4, tags: [light, stowed]}}}
cases:
- name: a pin runs out at the end of the pinner's next turn
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: pin, target: orc, dice: [10, 10]}
  - {by: ann, do: silence, target: orc}
  - {by: ann, do: end-turn, then: {grips: [ann>orc pinned silenced]}}
  - {by: orc, do: end-turn}
  - {by: ann, do: damage, target: orc, dice: [10, 10, 1], then: {has: {orc: [pinned]}}}
  - {by: ann, do: end-turn, then: {grips: [ann>orc grappled], lacks: {orc: [gagged]}}}

- name: winning again keeps a pin, and losing lets it run out
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [ann>orc pinned]
  steps:
  - {by: ann, do: pin, target: orc, dice: [10, 10]}
  - {by: ann, do: end-turn, then: {grips: [ann>orc pinned]}}
  - {by: orc, do: end-turn}
  - {by: ann, do: pin, target: orc, dice: [1, 10], then: {grips: [ann>orc pinned]}}
  - {by: ann, do: end-turn, then: {grips: [ann>orc grappled]}}

- name: a pin needs a grapple, and in free play needs no keeping
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 5, 4]}
  grips: [ann>orc pinned]
  steps:
  - {by: bo, do: pin, target: orc, then: {refused: true}}
  - {by: ann, do: pin, target: orc, then: {refused: true}}

- name: the pinned can do nothing but escape
  cast: {kit: [kit, 4, 4], orc: [orc, 4, 4]}
  grips: [orc>kit pinned]
  steps:
  - {by: kit, do: attack, target: orc, weapon: knife, then: {refused: true}}
  - {by: kit, do: attack, target: orc, then: {refused: true}}
  - {by: kit, do: damage, target: orc, then: {refused: true}}
  - {by: kit, do: pin, target: orc, then: {refused: true}}
  - {by: kit, do: move, target: orc, then: {refused: true}}
  - {by: kit, do: use-weapon, target: orc, weapon: dagger, then: {refused: true}}
  - {by: kit, do: draw, weapon: dirk, then: {refused: true}}
  - {by: kit, do: component, then: {refused: true}}
  - {by: kit, do: release, target: orc, then: {refused: true}}
  - {by: kit, do: silence, target: orc, then: {refused: true}}
  - {by: kit, do: escape, target: orc, dice: [11, 10], then: {grips: [orc>kit grappled], at: {kit: [4, 4]}}}

- name: a pinner cannot use a weapon, escape, fetch a component, pin another or break a pin
  cast: {kit: [kit, 4, 4], orc: [orc, 4, 4], pal: [orc, 4, 4], ann: [fighter, 4, 4], third: [orc, 4, 4]}
  grips: [kit>orc pinned, kit>pal grappled, pal>ann pinned, third>kit grappled]
  steps:
  - {by: kit, do: attack, target: orc, weapon: knife, then: {refused: true}}
  - {by: kit, do: attack, target: third, weapon: knife, then: {refused: true}}
  - {by: kit, do: draw, weapon: dirk, then: {refused: true}}
  - {by: kit, do: escape, target: third, then: {refused: true}}
  - {by: kit, do: component, then: {refused: true}}
  - {by: kit, do: pin, target: third, then: {refused: true}}
  - {by: kit, do: break-pin, target: pal, then: {refused: true}}

- name: a pinner can turn a weapon, against a Dexterity of 0
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [ann>orc pinned]
  steps:
  - {by: ann, do: use-weapon, target: orc, weapon: dagger, dice: [10, 10, 4], then: {hp: {orc: 20}}}
  - {by: ann, do: use-weapon, target: orc, weapon: dagger, dice: [10, 10, 5, 1], then: {hp: {orc: 16}}}  # +3 against 8

- name: snatching is an unarmed disarm of a well-secured item that is no weapon
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], big: [fighter, 9, 4, {size: Large}], pal: [orc, 9, 4], bo: [fighter, 4, 4]}
  grips: [ann>orc pinned, big>pal pinned, bo>orc grappled]
  steps:
  - {by: ann, odds: snatch, target: orc, is: 171/400}  # 7 - 4 against 4 + 4 - 4
  - {by: big, odds: snatch, target: pal, is: 247/400}  # 6 - 4 + 4 against the same
  - {by: ann, do: snatch, target: orc, dice: [12, 10], then: {grips: [ann>orc pinned, big>pal pinned, bo>orc grappled]}}
  - {by: bo, do: snatch, target: orc, then: {refused: true}}

- name: releasing a pin is free, and ends the grapple for both
  order: [ann, orc]
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [ann>orc pinned]
  steps:
  - {by: ann, do: release, target: orc, then: {grips: [], lacks: {ann: [grappled], orc: [grappled, pinned]}}}
  - {by: ann, do: attack, target: orc, choose: {opportunity: pass}, dice: [6, 1], then: {nonlethal: {orc: 4}}}

- name: without a pin neither can just let go, until the other is out of the fight
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4]}
  grips: [ann>orc grappled]
  steps:
  - {by: ann, do: release, target: orc, then: {refused: true}}
  - {by: orc, do: release, target: ann, then: {refused: true}}
  - {gm: set, target: orc, condition: unconscious, then: {grips: [ann>orc grappled]}}
  - {by: ann, do: release, target: orc, then: {grips: [], has: {orc: [prone]}}}

- name: another's pin is broken by one who grapples the pinner
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 4, 4], cy: [fighter, 5, 4]}
  grips: [orc>ann pinned silenced, bo>orc grappled]
  steps:
  - {by: cy, do: break-pin, target: orc, then: {refused: true}}
  - {by: bo, do: break-pin, target: orc, dice: [10, 14], then: {has: {ann: [pinned]}}}
  - {by: bo, do: break-pin, target: orc, dice: [10, 13], then: {grips: [orc>ann grappled, bo>orc grappled]}}
  - {by: bo, do: break-pin, target: orc, then: {refused: true}}

- name: a pinner who is pinned loses its own pin
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], bo: [fighter, 4, 4]}
  grips: [orc>ann pinned, bo>orc grappled]
  steps:
  - {by: bo, do: pin, target: orc, dice: [10, 10], then: {grips: [orc>ann grappled, bo>orc pinned]}}

- name: only the pinner rolls to keep a pin
  cast: {ann: [fighter, 4, 4], orc: [orc, 4, 4], pal: [orc, 4, 4]}
  grips: [orc>ann pinned, pal>ann grappled]
  steps:
  - {by: ann, do: escape, target: orc, dice: [10, 10], then: {grips: [orc>ann grappled, pal>ann grappled]}}
