# The giant's GD is 10 + 5 for Strength + 2 for size = 17. Its DCs are 17 to cling, 27 to climb, 22 to keep grip,
# 10 + 5 + 8 + 2 = 25 for a shake and 15 + 5 + 2 = 22 for a jolt. The climber rolls Climb, at +12.
ruleset: srd35
sheets:
  climber: {side: party, hp: 30, str: 14, dex: 14, bab: 3, ac: 15, climbing: 12, weapons: {knife: {attack: 5, damage: 1d4+2, threat: 19, tags: [light]}}}
  giant: {size: Huge, hp: 100, str: 20, bab: 8, ac: 18, flat_ac: 15, speed: {walk: 30, fly: 60}, weapons: {slam: {attack: 10, damage: 1d6, tags: [natural]}}}
  guard: {}
cases:
- name: nothing of it is there while the house rule is off
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  steps:
  - {by: ann, do: cling, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: hang-on, dc: 10, drop: 20, force: true, then: {refused: true}}

- name: clinging on must match its DC
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  steps:
  - {by: ann, odds: cling, target: giant, is: 16/20}
  - {by: ann, do: cling, target: giant, dice: [4], then: {grips: []}}
  - {by: ann, do: cling, target: giant, dice: [5], then: {grips: [ann>giant clinging], lacks: {giant: [grappled], ann: [grappled]}}}
  - {by: ann, do: cling, target: giant, then: {refused: true}}
  - {by: ann, do: release, target: giant, then: {grips: []}}

- name: clinging needs reach, a free hand, freedom and two sizes
  house: [hanging_on]
  cast:
    ann: [climber, 4, 6]
    far: [climber, 3, 5]
    laden: [climber, 8, 6, {weapons: {maul: {damage: 2d6, tags: [two_handed]}}}]
    held: [climber, 6, 8]
    guard: [guard, 6, 9]
    ogre: [giant, 2, 7, {size: Large}]
    giant: [giant, 5, 5]
  grips: [guard>held grappled]
  steps:
  - {by: far, do: cling, target: giant, then: {refused: true}}
  - {by: laden, do: cling, target: giant, then: {refused: true}}
  - {by: laden, do: hang-on, dc: 10, drop: 20, then: {refused: true}}
  - {by: held, do: cling, target: giant, then: {refused: true}}
  - {by: ann, do: cling, target: ogre, then: {refused: true}}

- name: a rider's hand stays busy
  house: [hanging_on]
  cast: {ann: [climber, 5, 6, {weapons: {maul: {damage: 2d6, tags: [two_handed, stowed]}}}], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, do: draw, weapon: maul, then: {refused: true}}
  - {by: ann, do: dismount, to: [4, 6]}
  - {by: ann, do: draw, weapon: maul}

- name: a helpless creature is clung to and climbed with no dice
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  has: {giant: [paralysed]}
  steps:
  - {by: ann, do: cling, target: giant}
  - {by: ann, do: climb, target: giant, then: {grips: [ann>giant aboard]}}

- name: a host tows one who clings, at full speed and with no opportunity attack
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  order: [giant, ann]
  steps:
  - {by: giant, do: walk, to: [11, 5], then: {at: {giant: [11, 5], ann: [10, 6]}, grips: [ann>giant clinging]}}

- name: one who is towed into a wall loses the grip
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  walls: [[4, 8, 5, 8]]
  steps:
  - {by: giant, do: walk, to: [5, 9], then: {at: {giant: [5, 9], ann: [4, 7]}, grips: []}}

- name: walking out of reach lets go
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: ann, do: walk, to: [4, 5], then: {grips: [ann>giant clinging]}}
  - {by: ann, do: walk, to: [3, 5], then: {grips: []}}

- name: climbing needs a grip
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  steps:
  - {by: ann, do: climb, target: giant, then: {refused: true}}

- name: a failed climb keeps the grip, and a good one goes where the host goes
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: ann, odds: climb, target: giant, is: 6/20}
  - {by: ann, do: climb, target: giant, dice: [14], then: {grips: [ann>giant clinging], at: {ann: [4, 6]}}}
  - {by: ann, do: climb, target: giant, dice: [15], then: {grips: [ann>giant aboard], at: {ann: [5, 6]}}}
  - {by: giant, do: walk, to: [9, 5], then: {at: {ann: [9, 6]}}}
  - {by: ann, do: walk, to: [8, 6], then: {refused: true}}
  - {by: ann, do: release, target: giant, then: {refused: true}}

- name: keeping grip must match its DC, and a near miss is thrown 5 ft
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, odds: keep-grip, is: 11/20}
  - {by: ann, do: keep-grip, dice: [10], then: {grips: [ann>giant aboard]}}
  - {by: ann, do: keep-grip, dice: [9, 3, 4], then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 23}, has: {ann: [prone]}}}

- name: a rider keeps grip before anything else, and can then still attack
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  order: [ann, giant]
  steps:
  - {by: ann, do: attack, target: giant, weapon: knife, then: {refused: true}}
  - {by: ann, do: end-turn, then: {refused: true}}
  - {by: ann, do: keep-grip, dice: [10]}
  - {by: ann, do: keep-grip, then: {refused: true}}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [9], then: {hp: {giant: 100}}}
  - {by: ann, do: end-turn, then: {turn: giant}}

- name: no check is due on the turn of the climb
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  order: [ann, giant]
  steps:
  - {by: ann, do: climb, target: giant, dice: [15]}
  - {by: ann, do: end-turn}
  - {by: giant, do: end-turn}
  - {by: ann, do: end-turn, then: {refused: true}}

- name: a shake throws 5 ft more for each full 5 points short
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], bo: [climber, 6, 5], cy: [climber, 7, 6], di: [climber, 6, 7], giant: [giant, 5, 5]}
  grips: [ann>giant aboard, bo>giant aboard, cy>giant aboard, di>giant aboard]
  steps:
  - by: giant
    do: shake
    dice: [13, 9, 1, 1, 8, 2, 2, 3, 3, 3]
    then: {grips: [ann>giant aboard], at: {bo: [6, 4], cy: [9, 6], di: [6, 10]}, hp: {ann: 30, bo: 28, cy: 26, di: 24}}

- name: the host picks the direction, and diagonals count as in a move
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: shake, choose: {direction: nw}, dice: [8, 1, 1], then: {at: {ann: [4, 5]}}}

- name: one who only clings is shaken off unhurt, and cannot be escaped
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: giant, do: escape, target: ann, then: {refused: true}}
  - {by: giant, do: shake, dice: [13], then: {grips: [ann>giant clinging]}}
  - {by: giant, do: shake, dice: [3], then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 30}, lacks: {ann: [prone]}}}
  - {by: giant, do: shake, then: {refused: true}}

- name: a change of mode jolts riders before the host moves
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: walk, mode: fly, to: [7, 5], dice: [10], then: {at: {ann: [7, 6]}}}
  - {by: giant, do: walk, mode: fly, to: [9, 5], then: {at: {ann: [9, 6]}}}
  - {by: giant, do: walk, mode: walk, to: [12, 5], dice: [9, 1, 2], then: {grips: [], at: {ann: [8, 6], giant: [12, 5]}, hp: {ann: 27}}}

- name: a stunned rider falls from a Colossal host for 6d6
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5, {size: Colossal}]}
  grips: [ann>giant aboard]
  steps:
  - {gm: set, target: ann, condition: stunned, dice: [1, 2, 3, 4, 5, 6], then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 9}}}

- name: dismounting needs no check, and only a square beside the host
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  order: [ann, giant]
  steps:
  - {by: ann, do: dismount, to: [9, 6], then: {refused: true}}
  - {by: ann, do: dismount, to: [8, 6], then: {grips: [], at: {ann: [8, 6]}, lacks: {ann: [prone]}}}
  - {by: ann, do: end-turn}

- name: a host that drops sets its rider down prone and unhurt
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {gm: set, target: giant, condition: unconscious, then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 30}, has: {ann: [prone]}}}

- name: a host that shrinks sets its rider down standing
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {gm: resize, target: giant, size: Large, then: {grips: [], lacks: {ann: [prone]}}}

- name: a host that grapples its rider plucks it off
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: grapple, target: ann, dice: [15, 10, 10, 1], then: {grips: [giant>ann grappled], lacks: {ann: [prone]}}}

- name: an attack from outside strays half the time between Medium and Huge
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5], bo: [climber, 8, 6]}
  grips: [ann>giant aboard]
  steps:
  - {by: bo, do: attack, target: giant, weapon: knife, dice: [50, 15, 3], then: {hp: {ann: 25, giant: 100}}}
  - {by: bo, do: attack, target: giant, weapon: knife, dice: [51, 15, 3], then: {hp: {ann: 25, giant: 95}}}

- name: a Small rider draws a quarter of the blows at a Huge host, and sheds three in five of its own
  house: [hanging_on]
  cast: {ann: [climber, 5, 6, {size: Small}], giant: [giant, 5, 5], bo: [climber, 8, 6]}
  grips: [ann>giant aboard]
  steps:
  - {by: bo, do: attack, target: giant, weapon: knife, dice: [25, 15, 3], then: {hp: {ann: 25, giant: 100}}}
  - {by: bo, do: attack, target: giant, weapon: knife, dice: [26, 15, 3], then: {hp: {ann: 25, giant: 95}}}
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [60, 15, 3], then: {hp: {ann: 25, giant: 90}}}
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [61, 15, 3], then: {hp: {ann: 20, giant: 90}}}

- name: an opportunity attack on a host can stray too
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5], bo: [climber, 4, 5]}
  grips: [ann>giant aboard]
  order: [giant, ann, bo]
  steps:
  - {by: giant, do: walk, to: [7, 5], dice: [50, 15, 3], then: {hp: {ann: 25, giant: 100}, at: {ann: [7, 6]}}}

- name: hanging on to a ledge uses the rider's check
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  steps:
  - {by: ann, do: hang-on, dc: 17, drop: 25, dice: [5], then: {hp: {ann: 30}}}
  - {by: ann, do: hang-on, dc: 17, drop: 25, dice: [4, 2, 3], then: {hp: {ann: 25}, has: {ann: [prone]}}}

- name: base attack bonus and Strength stand in for a poorer Climb
  house: [hanging_on]
  cast: {ann: [climber, 4, 6, {climbing: 4, bab: 6, str: 16}], giant: [giant, 5, 5]}
  steps:
  - {by: ann, odds: cling, target: giant, is: 13/20}

- name: a GD on the sheet changes the climb, and not the shake
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5, {gd: 12}]}
  grips: [ann>giant clinging]
  steps:
  - {by: ann, odds: climb, target: giant, is: 11/20}
  - {by: giant, odds: shake, is: 8/20}

- name: clinging takes the standard action
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  order: [ann, giant]
  steps:
  - {by: ann, do: cling, target: giant, dice: [5]}
  - {by: ann, do: climb, target: giant, then: {refused: true}}

- name: keeping grip takes the move action
  house: [hanging_on]
  cast: {ann: [climber, 5, 6, {bab: 6}], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  order: [ann, giant]
  steps:
  - {by: ann, do: keep-grip, dice: [10]}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [2]}
  - {by: ann, do: attack, target: giant, weapon: knife, then: {refused: true}}

- name: the host is flat-footed against its rider, whose threat range is one wider
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, odds: attack, target: giant, weapon: knife, is: 11/20}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [17, 1], then: {hp: {giant: 97}}}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [18, 10, 1, 2], then: {hp: {giant: 90}}}

- name: the host attacks its rider at -4, against its whole AC
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, odds: attack, target: ann, weapon: slam, is: 12/20}

- name: a rider is flat-footed against everyone else
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5], bo: [climber, 8, 6]}
  grips: [ann>giant aboard]
  steps:
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [51, 7], then: {hp: {ann: 30}}}
  - {by: bo, do: attack, target: ann, weapon: knife, dice: [51, 8, 1], then: {hp: {ann: 27}}}

- name: clinging gives no edge, and nothing strays
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: ann, odds: attack, target: giant, weapon: knife, is: 8/20}
  - {by: giant, odds: attack, target: ann, weapon: slam, is: 16/20}

- name: a charge in a new mode jolts once
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5], bo: [climber, 14, 6]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: charge, target: bo, weapon: slam, mode: fly, dice: [10, 1], then: {at: {giant: [9, 5], ann: [9, 6]}}}

- name: a rider cannot rush from its seat, nor be rushed out of it
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5], guard: [guard, 4, 6]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, do: bull-rush, target: guard, then: {refused: true}}
  - {by: guard, do: bull-rush, target: ann, then: {refused: true}}

- name: a clinging grip is no grapple, even by the GM's leave
  house: [hanging_on, stealth_holds]
  cast: {ann: [climber, 4, 6, {constrict: 1d4, swallow: {largest: Huge}}], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  hidden: {ann: [giant]}
  steps:
  - {by: ann, do: grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: pin, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: damage, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: move, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: escape, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: use-weapon, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: snatch, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: silence, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: swallow, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: gag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: choke, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-drag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: shield, target: giant, force: true, then: {refused: true}}

- name: a riding grip is no grapple, even by the GM's leave
  house: [hanging_on, stealth_holds]
  cast: {ann: [climber, 5, 6, {constrict: 1d4, swallow: {largest: Huge}}], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  hidden: {ann: [giant]}
  steps:
  - {by: ann, do: grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: pin, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: damage, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: move, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: escape, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: use-weapon, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: snatch, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: silence, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: swallow, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: gag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: choke, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-drag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: shield, target: giant, force: true, then: {refused: true}}
