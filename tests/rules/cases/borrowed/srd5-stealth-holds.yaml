# The rogue's grapple DC is 12, so the guard saves on an 11: with disadvantage against a grab from hiding, and with
# advantage against a choke. Its Constitution check is +7. The rogue reaches the DC of Hide, 15, on a 7.
ruleset: srd5
sheets:
  rogue: {side: party, hp: 30, str: 14, ac: 14, athletics: 4, stealth: 8, weapons: {knife: {attack: 5, damage: 1d4+2, tags: [light]}}}
  guard: {hp: 20, str: 12, con: 24, ac: 13, weapons: {club: {attack: 4, damage: 1d6, tags: [light]}}}
  archer: {weapons: {bow: {attack: 4, damage: 1d8, range: 100}}}
cases:
- name: nothing of it is there while the house rule is off
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, force: true, then: {refused: true}}

- name: nor is anything that follows a grapple
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  has: {guard: [paralysed]}
  steps:
  - {by: vex, do: shield, target: guard, force: true, then: {refused: true}}
  - {by: vex, do: stealth-drag, target: guard, force: true, then: {refused: true}}

- name: a stealth grapple needs hiding from every enemy within 30 ft
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 10, 4]}
  hidden: {vex: [guard]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, then: {refused: true}}
  - {gm: place, target: lookout, to: [11, 4]}
  - {by: vex, odds: stealth-grapple, target: guard, is: 3/4}

- name: a stealth grapple has an edge, and a victim who can shout gives it away
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [19, 10], then: {grips: [vex>guard grappled stealth], at: {vex: [4, 4]}, hidden: {vex: []}, hp: {guard: 20}}}

- name: a missed stealth grapple provokes, even in free play
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [19, 11, 15, 4], then: {grips: [], hp: {vex: 26}, hidden: {vex: []}}}

- name: the game's own limit on size holds
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], giant: [guard, 5, 4, {size: Huge}]}
  hidden: {vex: [giant]}
  steps:
  - {by: vex, do: stealth-grapple, target: giant, then: {refused: true}}

- name: a gag follows for free, with no edge, and nobody else notices
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  order: [vex, guard, lookout]
  steps:
  - by: vex
    do: stealth-grapple
    target: guard
    choose: {follow: gag}
    dice: [19, 10, 10]
    then: {grips: [vex>guard grappled stealth gag], has: {guard: [gagged]}, hidden: {vex: [lookout]}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}

- name: a failed follow-up keeps the grip, and everyone notices
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: gag}, dice: [19, 10, 11], then: {grips: [vex>guard grappled stealth], hidden: {vex: []}}}
  - {by: vex, do: gag, target: guard, dice: [10], then: {has: {guard: [gagged]}}}
  - {by: vex, do: gag, target: guard, then: {refused: true}}
  - {by: vex, do: release, target: guard, then: {grips: [], lacks: {guard: [gagged]}}}

- name: a choke follows with a hindrance
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: choke}, dice: [19, 10, 2, 11], then: {grips: [vex>guard grappled stealth]}}
  - {by: vex, odds: choke, target: guard, is: 1/4}
  - {by: vex, do: choke, target: guard, dice: [2, 10], then: {has: {guard: [gagged, suffocating]}}}
  - {by: vex, do: gag, target: guard, then: {refused: true}}

- name: a plain grapple leads to no gag, choke, takedown or stealth drag
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: gag, target: guard, then: {refused: true}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}
  - {by: vex, do: takedown, target: guard, weapon: knife, then: {refused: true}}
  - {by: vex, do: stealth-drag, target: guard, then: {refused: true}}
  - {by: vex, do: hide, then: {refused: true}}

- name: a choke calls for Constitution checks of 10 and 15, then 20, 25 and 30
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  steps:
  - {by: guard, odds: suffocating, is: 18/20}
  - {by: guard, do: suffocating, dice: [3], then: {lacks: {guard: [unconscious]}}}
  - {by: guard, do: suffocating, dice: [7], then: {has: {guard: [unconscious]}, hp: {guard: 20}}}
  - {by: guard, do: suffocating, dice: [9, 4], then: {hp: {guard: 16}}}
  - {by: guard, do: suffocating, dice: [17, 2, 3], then: {hp: {guard: 11}}}
  - {by: guard, do: suffocating, dice: [18], then: {has: {guard: [dead]}}}

- name: in combat the check ends the victim's turn, and it wakes on its feet when let go
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  order: [guard, vex, lookout]
  steps:
  - {by: guard, do: suffocating, then: {refused: true}}
  - {by: guard, do: end-turn, dice: [2], then: {has: {guard: [unconscious]}, turn: vex}}
  - {by: vex, do: release, target: guard, then: {lacks: {guard: [unconscious, prone, suffocating]}, counters: {guard: {}}}}

- name: an escape ends the choke
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  steps:
  - {by: guard, do: escape, target: vex, dice: [20], then: {grips: [], lacks: {guard: [gagged, suffocating]}}}

- name: a takedown deals half as much again, rounded down, and goes unnoticed
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  hidden: {vex: [lookout]}
  steps:
  - {by: vex, do: takedown, target: guard, then: {refused: true}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 7], then: {hp: {guard: 20}, hidden: {vex: [lookout]}}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 8, 3], then: {hp: {guard: 13}, hidden: {vex: [lookout]}}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [11], then: {grips: [], hidden: {vex: []}}}

- name: a takedown needs a light weapon
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4, {weapons: {axe: {damage: 1d8}}}], guard: [guard, 5, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: takedown, target: guard, weapon: axe, then: {refused: true}}

- name: a stealth drag hides with a hindrance, and then drags at full speed
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: hide, then: {refused: true}}
  - {by: vex, odds: stealth-drag, target: guard, is: 49/100}
  - {by: vex, do: stealth-drag, target: guard, dice: [19, 6], then: {grips: [vex>guard grappled stealth gag], hidden: {vex: []}}}
  - {by: vex, do: stealth-drag, target: guard, dice: [19, 7], then: {grips: [vex>guard grappled stealth gag drag], hidden: {vex: [lookout]}}}
  - {by: vex, do: walk, to: [4, 10], then: {at: {guard: [5, 10]}, grips: [vex>guard grappled stealth gag drag]}}

- name: a sleeper is grabbed with no roll, and dragged only until it can speak
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  has: {guard: [unconscious]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: stealth-drag}, dice: [19, 7], then: {grips: [vex>guard grappled stealth drag]}}
  - {gm: clear, target: guard, condition: unconscious, then: {grips: [vex>guard grappled stealth]}}

- name: others have an edge on one who keeps up a stealth grapple
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth]
  steps:
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 319/400}
  - {by: guard, odds: attack, target: vex, weapon: club, is: 11/20}

- name: a body shield gives cover, and takes a shot that only the cover stopped
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: shield, target: guard, dice: [11], then: {grips: [vex>guard grappled]}}
  - {by: vex, do: shield, target: guard, dice: [10], then: {grips: [vex>guard grappled shield]}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [9], then: {hp: {vex: 30, guard: 20}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [10, 3], then: {hp: {vex: 30, guard: 17}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [11, 3], then: {hp: {vex: 30, guard: 14}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [12, 3], then: {hp: {vex: 27, guard: 14}}}

- name: a larger shield gives greater cover, and takes DC 20 to hold up
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], ogre: [guard, 5, 4, {size: Large}], lookout: [archer, 12, 4]}
  grips: [vex>ogre grappled shield]
  steps:
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 6/20}
  - {gm: set, target: ogre, condition: stunned, dice: [16], then: {grips: [vex>ogre grappled shield]}}
  - {gm: set, target: ogre, condition: unconscious, dice: [15], then: {grips: [vex>ogre grappled]}}

- name: a limp shield takes DC 15 to hold up
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled shield]
  steps:
  - {gm: set, target: guard, condition: stunned, dice: [11], then: {grips: [vex>guard grappled shield]}}
  - {gm: set, target: guard, condition: unconscious, dice: [10], then: {grips: [vex>guard grappled]}}
  - {by: vex, do: shield, target: guard, dice: [11], then: {grips: [vex>guard grappled shield]}}

- name: a shield covers only those whom it faces
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4], other: [archer, 4, 9]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: shield, target: guard, against: [other], dice: [10]}
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 11/20}
  - {by: other, odds: attack, target: vex, weapon: bow, is: 9/20}

- name: a smaller creature is no shield
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled shield]
  steps:
  - {gm: resize, target: guard, size: Small, then: {grips: [vex>guard grappled]}}
  - {by: vex, do: shield, target: guard, then: {refused: true}}

- name: the Hide action leads to a stealth grapple
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4, {nimble: true}], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  steps:
  - {by: vex, odds: hide, is: 14/20}
  - {by: vex, do: hide, dice: [6], then: {hidden: {vex: []}}}
  - {gm: start, order: [vex, guard, lookout]}
  - {by: vex, do: hide, dice: [7], then: {hidden: {vex: [guard, lookout]}}}
  - {by: vex, do: stealth-grapple, target: guard, dice: [19, 10], then: {grips: [vex>guard grappled stealth]}}

- name: with the house rule off, a grappler hides as anyone does
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: hide, dice: [7], then: {hidden: {vex: [lookout]}}}

- name: each hold takes the place of one attack
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4, {attacks: 2}], guard: [guard, 5, 4]}
  hidden: {vex: [guard]}
  order: [vex, guard]
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: gag}, dice: [19, 10, 10]}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 8, 3], then: {hp: {guard: 13}}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}

- name: by the 2014 rules the edges go on the rogue's side of a contest
  house: [stealth_holds, rules_2014]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4]}
  hidden: {vex: [guard]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [2, 10, 12], then: {grips: [vex>guard grappled stealth]}}
  - {by: vex, do: choke, target: guard, dice: [19, 10, 13], then: {lacks: {guard: [suffocating]}}}
  - {by: vex, do: choke, target: guard, dice: [19, 10, 12], then: {has: {guard: [suffocating]}}}

- name: without a stealth drag, dragging is at half speed
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: walk, to: [4, 8], then: {refused: true}}
  - {by: vex, do: walk, to: [4, 7], then: {at: {guard: [5, 7]}}}
