# Wrestling, towing and riding.
ruleset: d20r
sheets:
  plain: {hp: 50}
  hero: {side: party, hp: 50}
  giant: {size: Huge, hp: 50}  # GD 12; DCs: climb 22, keep 17, shake 12, jolt 17
cases:
- name: a GD on the sheet moves the climbing DCs and not the shake
  cast: {ann: [hero, 4, 5], giant: [giant, 5, 5, {gd: 5}]}
  steps:
  - {by: ann, do: hold, target: giant, dice: [5]}
  - {by: ann, do: climb, target: giant, dice: [14], then: {grips: [ann>giant held]}}
  - {by: ann, do: climb, target: giant, dice: [15], then: {grips: [ann>giant aboard]}}
  - {by: ann, odds: keep-grip, is: 11/20}
  - {by: giant, odds: shake, is: 9/20}

- name: armor hampers both checks and size and BAB help neither
  cast: {ann: [hero, 3, 4, {armor_check: 2, bab: 9, size: Small, dex: 14}], bob: [plain, 4, 4]}
  grips: [bob>ann held]
  steps:
  - {by: ann, odds: hold, target: bob, is: 9/20}
  - {by: ann, odds: escape, target: bob, choose: {skill: acrobatics}, is: 190/400}
  - {by: ann, odds: escape, target: bob, choose: {skill: grapple}, is: 153/400}
  - {by: ann, odds: escape, target: bob, is: 190/400}

- name: a natural 1 or 20 means nothing on a check
  cast: {ann: [hero, 3, 4, {grapple: 9}], bob: [plain, 4, 4, {str: null}], eel: [plain, 2, 4, {gd: 30}]}
  steps:
  - {by: ann, do: hold, target: eel, dice: [20], then: {grips: []}}
  - {by: ann, do: hold, target: bob, dice: [1], then: {grips: [ann>bob held]}}

- name: a stage cannot be repeated and each grip takes a hand
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 2, 4], dan: [plain, 3, 5]}
  grips: [ann>bob pinned]
  steps:
  - {by: ann, do: hold, target: bob, then: {refused: true}}
  - {by: ann, do: grapple, target: bob, then: {refused: true}}
  - {by: ann, do: pin, target: bob, then: {refused: true}}
  - {by: ann, do: hold, target: cat, dice: [10]}
  - {by: ann, do: hold, target: dan, then: {refused: true}}

- name: with full hands only Acrobatics escapes
  cast: {ann: [hero, 3, 4, {grapple: 9, weapons: {pike: {damage: 1d8, tags: [two_handed]}}}], bob: [plain, 4, 4]}
  grips: [bob>ann held]
  steps:
  - {by: ann, odds: escape, target: bob, is: 190/400}
  - {by: ann, do: escape, target: bob, choose: {skill: grapple}, then: {refused: true}}
  - {by: bob, do: grapple, target: ann, choose: {defence: grapple}, then: {refused: true}}

- name: GD is no defence against the grapple itself
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  grips: [ann>bob held]
  steps:
  - {by: ann, do: grapple, target: bob, choose: {defence: gd}, then: {refused: true}}

- name: no grapple follows a hold on something too large
  cast: {pip: [hero, 4, 5, {size: Small}], giant: [giant, 5, 5]}
  steps:
  - {by: pip, do: hold, target: giant, choose: {follow: grapple}, then: {refused: true}}
  - {by: pip, do: hold, target: giant, choose: {follow: grapple}, dice: [12], then: {grips: [pip>giant held]}}

- name: the helpless are wrestled without dice and fall when let go
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4, {hp: 2}]}
  has: {bob: [paralysed]}
  steps:
  - {by: ann, do: hold, target: bob, choose: {follow: grapple}, then: {grips: [ann>bob grappled]}}
  - {by: ann, do: pin, target: bob, then: {grips: [ann>bob pinned]}}
  - {by: ann, do: move, target: bob, choose: {to: [9, 4]}, then: {at: {bob: [10, 4]}, not_offered: [[10, 4]]}}
  - {by: ann, do: damage, target: bob, dice: [2], then: {has: {bob: [unconscious]}, lacks: {bob: [prone]}}}
  - {by: ann, do: release, target: bob, then: {has: {bob: [prone]}}}

- name: the stunned still resist
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  has: {bob: [stunned]}
  steps:
  - {by: ann, odds: hold, target: bob, is: 11/20}

- name: the pinned cannot attack and are easier for others to hit
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4, {dex: 14, ac: 12}], pal: [hero, 5, 4]}
  grips: [ann>bob pinned]
  steps:
  - {by: bob, do: attack, target: ann, then: {refused: true}}
  - {by: ann, odds: attack, target: bob, is: 11/20}
  - {by: pal, odds: attack, target: bob, is: 15/20}

- name: the grappled strike back at any distance and can do little else
  cast: {ann: [hero, 2, 5, {weapons: {knife: {damage: 1d4, tags: [light]}}}], giant: [giant, 5, 5], bob: [plain, 1, 5]}
  grips: [giant>ann grappled, ann>bob held]
  steps:
  - {by: ann, odds: attack, target: giant, weapon: knife, is: 7/20}
  - {by: ann, do: stow, weapon: knife, then: {refused: true}}
  - {by: ann, do: grapple, target: bob, then: {refused: true}}
  - {by: ann, do: other, cost: standard, text: prays}
  - {by: ann, do: release, target: bob, then: {grips: [giant>ann grappled]}}

- name: a natural weapon deals grapple damage with no critical
  cast: {wolf: [plain, 3, 4, {weapons: {bite: {damage: 1d6-3, tags: [natural]}}}], ann: [hero, 4, 4]}
  grips: [wolf>ann grappled]
  steps:
  - {by: wolf, do: damage, target: ann, weapon: bite, choose: {defence: gd}, dice: [20, 2], then: {hp: {ann: 49}}}

- name: one size smaller is not automatic
  cast: {ann: [hero, 3, 4], pip: [plain, 4, 4, {size: Small}]}
  grips: [ann>pip grappled]
  steps:
  - {by: ann, do: damage, target: pip, choose: {defence: gd}, dice: [10], then: {hp: {pip: 50}}}
  - {by: ann, do: move, target: pip, choose: {defence: gd}, dice: [10], then: {not_offered: [[2, 4]]}}

- name: a pin allows damage under the house rule
  house: [pin_before_damage]
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  grips: [ann>bob pinned]
  steps:
  - {by: ann, do: damage, target: bob, choose: {defence: gd}, dice: [10, 3], then: {hp: {bob: 47}}}

- name: the margin of a move counts from the opposing roll and stops at the mover's speed
  order: [ann, orc, bob]
  cast: {ann: [hero, 3, 4, {speed: 10}], bob: [plain, 4, 4], orc: [plain, 2, 4, {weapons: {axe: {damage: 1d8}}}]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: move, target: bob, choose: {defence: grapple, to: [6, 4]}, dice: [20, 1], then: {refused: true}}
  - {by: ann, do: move, target: bob, choose: {defence: grapple, to: [4, 4]}, dice: [12, 7],
     then: {at: {ann: [4, 4], bob: [5, 4]}, not_offered: [[5, 4]], hp: {ann: 50}}}

- name: a third holder stops a move
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 4, 5]}
  grips: [ann>bob grappled, cat>bob held]
  steps:
  - {by: ann, do: move, target: bob, then: {refused: true}}
  - {by: cat, do: release, target: bob}
  - {by: cat, do: hold, target: ann, dice: [10]}
  - {by: ann, do: move, target: bob, then: {refused: true}}

- name: riders come along when their host is moved
  cast: {ann: [hero, 4, 5], giant: [giant, 5, 5], pip: [hero, 6, 6, {size: Small}]}
  grips: [ann>giant grappled, pip>giant aboard]
  steps:
  - {by: ann, do: move, target: giant, choose: {defence: gd, to: [3, 5]}, dice: [17], then: {at: {pip: [5, 6]}}}
  - {by: giant, do: escape, target: pip, then: {refused: true}}

- name: damage leaves a grip and a knockout ends it
  cast: {ann: [hero, 3, 4, {hp: 4}], bob: [plain, 4, 4], cat: [plain, 2, 4]}
  grips: [ann>bob pinned]
  steps:
  - {by: cat, do: attack, target: ann, dice: [10, 3], then: {grips: [ann>bob pinned]}}
  - {by: cat, do: attack, target: ann, dice: [10, 1], then: {grips: []}}

- name: a towed holder is scraped off where it does not fit
  walls: [[7, 4, 7, 5]]
  cast: {ann: [hero, 5, 4], giant: [giant, 5, 5]}
  grips: [ann>giant held]
  steps:
  - {by: giant, do: step, to: [6, 5], then: {at: {ann: [6, 4]}, grips: [ann>giant held]}}
  - {by: giant, do: walk, to: [10, 5], then: {at: {giant: [10, 5], ann: [6, 4]}, grips: []}}

- name: a holder that is held is not towed
  cast: {ann: [hero, 4, 5], giant: [giant, 5, 5], bob: [plain, 3, 5]}
  grips: [ann>giant held, bob>ann held]
  steps:
  - {by: giant, do: walk, to: [5, 4], then: {at: {ann: [4, 5]}, grips: [bob>ann held]}}

- name: a towed holder neither provokes nor strikes
  order: [giant, ann, orc]
  cast:
    ann: [hero, 4, 5, {weapons: {knife: {damage: 1d4}}}]
    giant: [giant, 5, 5]
    orc: [plain, 3, 5, {weapons: {axe: {damage: 1d8}}}]
  grips: [ann>giant held]
  steps:
  - {by: giant, do: walk, to: [9, 5], then: {at: {ann: [8, 5]}}}

- name: one size larger does not tow
  cast: {ann: [hero, 4, 5], ogre: [plain, 5, 5, {size: Large}]}
  grips: [ann>ogre held]
  steps:
  - {by: ogre, do: walk, to: [6, 5], then: {refused: true, offered: [[5, 6]]}}

- name: climbing ends a pin and takes the nearest empty seat
  cast: {ann: [hero, 4, 6, {grapple: 10}], giant: [giant, 5, 5], pip: [hero, 5, 6, {size: Small}]}
  grips: [pip>giant aboard, ann>giant pinned]
  steps:
  - {by: ann, do: climb, target: giant, dice: [12], then: {grips: [pip>giant aboard, ann>giant aboard], at: {ann: [5, 5]}}}
  - {by: ann, do: climb, target: giant, then: {refused: true}}
  - {by: ann, do: walk, to: [4, 5], then: {refused: true}}
  - {by: ann, do: release, target: giant, then: {refused: true}}

- name: the held cannot climb
  cast: {ann: [hero, 4, 6], giant: [giant, 5, 5], bob: [plain, 3, 6]}
  grips: [ann>giant held, bob>ann held]
  steps:
  - {by: ann, do: climb, target: giant, then: {refused: true}}

- name: a dismount pays the rider's debt and lands beside the host
  order: [ann, giant]
  cast: {ann: [hero, 5, 5], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, do: dismount, to: [8, 8], then: {offered: [[4, 4]], not_offered: [[9, 8], [6, 6]]}}
  - {by: ann, do: hold, target: giant, dice: [12], then: {grips: [ann>giant held]}}
  - {by: ann, do: end-turn, then: {turn: giant}}

- name: failing by four flies five feet and by five flies ten
  cast: {ann: [hero, 5, 5], bea: [hero, 6, 5], giant: [giant, 5, 5]}
  grips: [bea>giant aboard, ann>giant aboard]
  steps:
  - {by: giant, do: shake, dice: [8, 1, 2, 7, 3, 4], then: {at: {bea: [6, 4], ann: [5, 3]}, hp: {bea: 47, ann: 43}}}
  - {by: giant, do: shake, then: {refused: true}}

- name: a gentle shake is against GD + 5
  house: [gentle_shake]
  cast: {ann: [hero, 5, 5], giant: [giant, 5, 5, {bab: 20}]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, odds: shake, is: 4/20}

- name: a creature or the map's edge stops a throw
  cast: {ann: [hero, 1, 3], bea: [hero, 2, 3], giant: [giant, 1, 3], bob: [plain, 2, 1]}
  grips: [ann>giant aboard, bea>giant aboard]
  steps:
  - {by: giant, do: shake, choose: {direction: n}, dice: [1, 1, 1, 1, 1, 1], then: {at: {ann: [1, 0], bea: [2, 2]}}}

- name: with no room on the line a rider lands on the nearest free square
  cast: {ann: [hero, 0, 6], giant: [giant, 0, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: shake, choose: {direction: w}, dice: [1, 1, 1], then: {at: {ann: [0, 4]}, has: {ann: [prone]}}}

- name: a charge in a new mode jolts once and the mode is kept
  cast: {ann: [hero, 5, 5], giant: [giant, 5, 5, {speed: {fly: 60, walk: 10}}], bob: [hero, 16, 5]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: charge, target: bob, then: {refused: true}}
  - {by: giant, do: charge, target: bob, mode: fly, dice: [17, 1], then: {at: {ann: [11, 5]}}}
  - {by: giant, do: walk, to: [1, 5], then: {at: {ann: [1, 5]}}}
  - {by: giant, do: walk, mode: swim, to: [2, 5], then: {refused: true}}

- name: a creature that cannot walk starts by flying rather than swimming, however its sheet lists them
  cast: {ann: [hero, 5, 5], giant: [giant, 5, 5, {speed: {swim: 30, fly: 30}}]}
  grips: [ann>giant aboard]
  steps:
  - {by: giant, do: walk, mode: fly, to: [6, 5]}
  - {by: giant, do: walk, mode: swim, to: [7, 5], dice: [17]}

- name: a stunned rider is thrown five feet
  cast: {ann: [hero, 5, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard]
  steps:
  - {gm: set, target: ann, condition: stunned, dice: [2, 3], then: {at: {ann: [4, 6]}, hp: {ann: 45}, has: {ann: [prone]}}}

- name: a helpless host sets its riders down prone and a stunned one does not
  cast: {ann: [hero, 5, 5], bea: [hero, 7, 6], giant: [giant, 5, 5]}
  grips: [ann>giant aboard, bea>giant aboard]
  steps:
  - {gm: set, target: giant, condition: stunned, then: {grips: [ann>giant aboard, bea>giant aboard]}}
  - {gm: set, target: giant, condition: paralysed,
     then: {grips: [], at: {ann: [5, 4], bea: [8, 6]}, hp: {ann: 50}, has: {ann: [prone], bea: [prone]}}}

- name: a host that shrinks too far leaves its rider standing where it was
  cast: {ann: [hero, 7, 7], pip: [hero, 7, 5, {size: Small}], giant: [giant, 5, 5]}
  grips: [ann>giant aboard, pip>giant aboard]
  has: {ann: [prone]}
  steps:
  - {gm: resize, target: giant, size: Large,
     then: {grips: [pip>giant aboard], at: {ann: [7, 7], pip: [6, 5]}, lacks: {ann: [prone]}}}

- name: a grappled rider is pulled down and a held one is carried off
  cast: {ann: [hero, 5, 6], bea: [hero, 5, 7], giant: [giant, 5, 5], bob: [plain, 4, 5]}
  grips: [ann>giant aboard, bea>giant aboard, bob>ann held, bob>bea held]
  steps:
  - {by: bob, do: grapple, target: ann, dice: [11, 10],
     then: {grips: [bea>giant aboard, bob>ann grappled, bob>bea held], at: {ann: [4, 6]}, lacks: {ann: [prone]}}}
  - {by: giant, do: walk, to: [6, 5], then: {grips: [bea>giant aboard, bob>ann grappled]}}

- name: a rider carries its own rider
  cast: {rat: [hero, 5, 5, {size: Tiny}], ann: [hero, 5, 5], giant: [giant, 5, 5]}
  grips: [rat>ann aboard, ann>giant aboard]
  steps:
  - {by: giant, do: walk, to: [7, 5], then: {at: {rat: [7, 5]}}}
  - {by: giant, do: shake, dice: [11, 1, 1], then: {grips: [rat>ann aboard], at: {rat: [7, 4]}}}

- name: who is flat-footed against whom aboard
  house: [no_wrong_target]
  cast: {ann: [hero, 5, 5, {dex: 14, ac: 12}], giant: [giant, 5, 5, {dex: 14, ac: 12}], bob: [plain, 8, 7]}
  grips: [ann>giant aboard]
  steps:
  - {by: ann, odds: attack, target: giant, is: 11/20}
  - {by: giant, odds: attack, target: ann, is: 3/20}
  - {by: bob, odds: attack, target: giant, is: 9/20}
  - {by: bob, do: attack, target: ann, dice: [10, 1], then: {hp: {ann: 49}}}
  - {by: ann, do: attack, target: bob, dice: [19, 1], then: {hp: {bob: 49}}}
  - {by: ann, do: attack, target: giant, dice: [19, 10, 1, 1], then: {hp: {giant: 48}}}

- name: with several riders the largest sets the chance and a die picks one
  cast: {rat: [hero, 5, 5, {size: Tiny}], ann: [hero, 6, 5], giant: [giant, 5, 5], bob: [plain, 4, 5]}
  grips: [rat>giant aboard, ann>giant aboard]
  steps:
  - {by: bob, odds: attack, target: giant, is: 11/40}
  - {by: bob, do: attack, target: giant, dice: [50, 1, 10, 1], then: {hp: {rat: 49, ann: 50}}}
  - {by: bob, do: attack, target: giant, dice: [50, 2, 10, 1], then: {hp: {rat: 49, ann: 49}}}
  - {by: ann, do: attack, target: rat, dice: [10, 1], then: {hp: {rat: 48}}}

- name: a fall from an object is 1d6 for each full ten feet up to twenty
  cast: {ann: [hero, 3, 4], bea: [hero, 5, 4, {arms: 0}]}
  steps:
  - {by: bea, do: hang-on, dc: 10, drop: 10, then: {refused: true}}
  - {by: ann, do: hang-on, dc: 10, drop: 9, dice: [9], then: {hp: {ann: 50}, has: {ann: [prone]}}}
  - {by: ann, do: hang-on, dc: 10, drop: 10, dice: [9, 6], then: {hp: {ann: 44}}}
  - {by: ann, do: hang-on, dc: 10, drop: 500, dice: [9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
     then: {hp: {ann: 24}}}

- name: keeping grip is due once a turn and not on the turn of the climb
  order: [ann, giant]
  cast: {ann: [hero, 4, 5, {grapple: 30}], giant: [giant, 5, 5]}
  grips: [ann>giant held]
  steps:
  - {by: ann, do: climb, target: giant, dice: [10]}
  - {by: ann, do: keep-grip, then: {refused: true}}
  - {by: ann, do: end-turn}
  - {by: giant, do: end-turn}
  - {by: ann, do: keep-grip, dice: [10], then: {grips: [ann>giant aboard]}}
  - {by: ann, do: keep-grip, then: {refused: true}}
