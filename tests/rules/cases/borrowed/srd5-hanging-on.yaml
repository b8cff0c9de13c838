# The giant's GD is 10 + 5 for Strength + 2 for size = 17. Its DCs are 12 to cling and to keep grip, and 17 to climb,
# for a shake and for a jolt. The climber rolls Athletics, at +5.
ruleset: srd5
sheets:
  climber: {side: party, hp: 30, str: 14, ac: 15, athletics: 5, acrobatics: 2, weapons: {knife: {attack: 5, damage: 1d4+2, tags: [light]}}}
  giant: {size: Huge, hp: 100, str: 20, ac: 16, speed: {walk: 30, fly: 60}, weapons: {slam: {attack: 9, damage: 1d6, tags: [natural]}}}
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
  - {by: ann, odds: cling, target: giant, is: 14/20}
  - {by: ann, do: cling, target: giant, dice: [6], then: {grips: []}}
  - {by: ann, do: cling, target: giant, dice: [7], then: {grips: [ann>giant clinging], lacks: {giant: [grappled], ann: [grappled]}}}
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
  - {by: ann, odds: climb, target: giant, is: 9/20}
  - {by: ann, do: climb, target: giant, dice: [11], then: {grips: [ann>giant clinging], at: {ann: [4, 6]}}}
  - {by: ann, do: climb, target: giant, dice: [12], then: {grips: [ann>giant aboard], at: {ann: [5, 6]}}}
  - {by: giant, do: walk, to: [9, 5], then: {at: {ann: [9, 6]}}}
  - {by: ann, do: walk, to: [8, 6], then: {refused: true}}
  - {by: ann, do: release, target: giant, then: {refused: true}}

- name: keeping grip must match its DC, and a near miss is thrown 5 ft
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, odds: keep-grip, is: 14/20}
  - {by: ann, do: keep-grip, dice: [7], then: {grips: [ann>giant aboard]}}
  - {by: ann, do: keep-grip, dice: [6, 3, 4], then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 23}, has: {ann: [prone]}}}

- name: a rider keeps grip before anything else, and can then still attack
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  order: [ann, giant]
  steps:
  - {by: ann, do: attack, target: giant, weapon: knife, then: {refused: true}}
  - {by: ann, do: end-turn, then: {refused: true}}
  - {by: ann, do: keep-grip, dice: [7]}
  - {by: ann, do: keep-grip, then: {refused: true}}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [10, 2], then: {hp: {giant: 100}}}
  - {by: ann, do: end-turn, then: {turn: giant}}

- name: no check is due on the turn of the climb
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  order: [ann, giant]
  steps:
  - {by: ann, do: climb, target: giant, dice: [12]}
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
    dice: [12, 8, 1, 1, 7, 2, 2, 2, 3, 3]
    then: {grips: [ann>giant aboard], at: {bo: [6, 4], cy: [9, 6], di: [6, 10]}, hp: {ann: 30, bo: 28, cy: 26, di: 24}}

- name: the host picks the direction, and diagonals count as in a move
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: shake, choose: {direction: nw}, dice: [7, 1, 1], then: {at: {ann: [3, 4]}}}

- name: one who only clings is shaken off unhurt, and cannot be escaped
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: giant, do: escape, target: ann, then: {refused: true}}
  - {by: giant, do: shake, dice: [12], then: {grips: [ann>giant clinging]}}
  - {by: giant, do: shake, dice: [2], then: {grips: [], at: {ann: [4, 6]}, hp: {ann: 30}, lacks: {ann: [prone]}}}
  - {by: giant, do: shake, then: {refused: true}}

- name: a change of mode jolts riders before the host moves
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: walk, mode: fly, to: [7, 5], dice: [12], then: {at: {ann: [7, 6]}}}
  - {by: giant, do: walk, mode: fly, to: [9, 5], then: {at: {ann: [9, 6]}}}
  - {by: giant, do: walk, mode: walk, to: [12, 5], dice: [11, 1, 2], then: {grips: [], at: {ann: [8, 6], giant: [12, 5]}, hp: {ann: 27}}}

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
  - {by: giant, do: grapple, target: ann, dice: [2], then: {grips: [giant>ann grappled], lacks: {ann: [prone]}}}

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
  - {by: ann, do: hang-on, dc: 12, drop: 25, dice: [7], then: {hp: {ann: 30}}}
  - {by: ann, do: hang-on, dc: 12, drop: 25, dice: [6, 2, 3], then: {hp: {ann: 25}, has: {ann: [prone]}}}

- name: Acrobatics stands in for a poorer Athletics
  house: [hanging_on]
  cast: {ann: [climber, 4, 6, {acrobatics: 8}], giant: [giant, 5, 5]}
  steps:
  - {by: ann, odds: cling, target: giant, is: 17/20}

- name: the poisoned cling with disadvantage
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  has: {ann: [poisoned]}
  steps:
  - {by: ann, odds: cling, target: giant, is: 49/100}

- name: clinging takes the whole action
  house: [hanging_on]
  cast: {ann: [climber, 4, 6, {attacks: 2}], giant: [giant, 5, 5]}
  order: [ann, giant]
  steps:
  - {by: ann, do: cling, target: giant, dice: [7]}
  - {by: ann, do: climb, target: giant, then: {refused: true}}
  - {by: ann, do: attack, target: giant, weapon: knife, then: {refused: true}}

- name: the rider has advantage, and the host disadvantage
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, odds: attack, target: giant, weapon: knife, is: 3/4}
  - {by: ann, do: attack, target: giant, weapon: knife, dice: [2, 11, 3], then: {hp: {giant: 95}}}
  - {by: giant, odds: attack, target: ann, weapon: slam, is: 9/16}
  - {by: giant, do: attack, target: ann, weapon: slam, dice: [19, 5], then: {hp: {ann: 30}}}

- name: clinging gives no edge, and nothing strays
  house: [hanging_on]
  cast: {ann: [climber, 4, 6], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  steps:
  - {by: ann, odds: attack, target: giant, weapon: knife, is: 1/2}
  - {by: giant, odds: attack, target: ann, weapon: slam, is: 3/4}

- name: a rider cannot be shoved
  house: [hanging_on]
  cast: {ann: [climber, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: shove, target: ann, then: {refused: true}}

- name: a clinging grip is no grapple, even by the GM's leave
  house: [hanging_on, stealth_holds]
  cast: {ann: [climber, 4, 6, {constrict: 1d4, swallow: {largest: Huge}}], giant: [giant, 5, 5]}
  grips: [ann>giant clinging]
  hidden: {ann: [giant]}
  steps:
  - {by: ann, do: grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: escape, target: giant, force: true, then: {refused: true}}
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
  - {by: ann, do: escape, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: swallow, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-grapple, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: gag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: choke, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: stealth-drag, target: giant, force: true, then: {refused: true}}
  - {by: ann, do: shield, target: giant, force: true, then: {refused: true}}
