# The rogue's grapple check is +5: +7 from hiding, and +3 to choke. The guard's is +2, so the rogue wins ties.
# Its Constitution check is +7. The guard notices Hide below 13, and the archer below 16.
ruleset: srd35
sheets:
  rogue: {side: party, hp: 30, str: 14, ac: 14, bab: 3, stealth: 8, weapons: {knife: {attack: 5, damage: 1d4+2, tags: [light]}}}
  guard: {hp: 20, str: 12, con: 24, ac: 13, bab: 1, perception: 3, weapons: {club: {attack: 4, damage: 1d6, tags: [light]}}}
  archer: {perception: 6, weapons: {bow: {attack: 4, damage: 1d8, range: 100}}}
cases:
- name: nothing of it is there while the house rule is off
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, force: true, then: {refused: true}}
  - {by: vex, do: hide, force: true, then: {refused: true}}

- name: nor is anything that follows a grapple
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned]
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
  - {by: vex, odds: stealth-grapple, target: guard, is: 295/400}

- name: a stealth grapple has an edge, and a victim who can shout gives it away
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [10, 15], then: {grips: [vex>guard grappled stealth], at: {vex: [5, 4]}, hidden: {vex: []}, hp: {guard: 20}}}

- name: a missed stealth grapple provokes, even in free play
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [10, 16, 15, 4], then: {grips: [], hp: {vex: 26}, hidden: {vex: []}}}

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
    dice: [10, 15, 10, 13]
    then: {grips: [vex>guard grappled stealth gag], has: {guard: [gagged]}, hidden: {vex: [lookout]}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}

- name: a failed follow-up keeps the grip, and everyone notices
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: gag}, dice: [10, 15, 10, 14], then: {grips: [vex>guard grappled stealth], hidden: {vex: []}}}
  - {by: vex, do: gag, target: guard, dice: [10, 13], then: {has: {guard: [gagged]}}}
  - {by: vex, do: gag, target: guard, then: {refused: true}}
  - {by: vex, do: release, target: guard, then: {grips: [], lacks: {guard: [gagged]}}}

- name: a choke follows with a hindrance
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: choke}, dice: [10, 15, 10, 12], then: {grips: [vex>guard grappled stealth]}}
  - {by: vex, odds: choke, target: guard, is: 229/400}
  - {by: vex, do: choke, target: guard, dice: [10, 11], then: {has: {guard: [gagged, suffocating]}}}
  - {by: vex, do: gag, target: guard, then: {refused: true}}

- name: a plain grapple leads to no gag, choke, takedown or stealth drag
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: gag, target: guard, then: {refused: true}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}
  - {by: vex, do: takedown, target: guard, weapon: knife, then: {refused: true}}
  - {by: vex, do: stealth-drag, target: guard, then: {refused: true}}
  - {by: vex, do: hide, then: {refused: true}}

- name: a choke calls for Constitution checks of 10 and 15, then 20, 25 and 30
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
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
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  order: [guard, vex, lookout]
  steps:
  - {by: guard, do: suffocating, then: {refused: true}}
  - {by: guard, do: end-turn, dice: [2], then: {has: {guard: [unconscious]}, turn: vex}}
  - {by: vex, do: release, target: guard, then: {lacks: {guard: [unconscious, prone, suffocating]}, counters: {guard: {}}}}

- name: an escape ends the choke
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  steps:
  - {by: guard, do: escape, target: vex, dice: [20, 1], then: {grips: [], lacks: {guard: [gagged, suffocating]}}}

- name: a takedown deals half as much again, rounded down, and goes unnoticed
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  hidden: {vex: [lookout]}
  steps:
  - {by: vex, do: takedown, target: guard, then: {refused: true}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 13, 11], then: {hp: {guard: 20}, hidden: {vex: [lookout]}}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 13, 12, 3], then: {hp: {guard: 13}, hidden: {vex: [lookout]}}}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [10, 14], then: {grips: [], hidden: {vex: []}}}

- name: a takedown needs a light weapon
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4, {weapons: {axe: {damage: 1d8}}}], guard: [guard, 5, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: takedown, target: guard, weapon: axe, then: {refused: true}}

- name: a stealth drag hides with a hindrance, and then drags at full speed
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: hide, then: {refused: true}}
  - {by: vex, odds: stealth-drag, target: guard, is: 11/20}
  - {by: vex, do: stealth-drag, target: guard, dice: [9], then: {grips: [vex>guard grappled stealth gag], hidden: {vex: []}}}
  - {by: vex, do: stealth-drag, target: guard, dice: [10], then: {grips: [vex>guard grappled stealth gag drag], hidden: {vex: [lookout]}}}
  - {by: vex, do: walk, to: [5, 10], then: {at: {guard: [5, 10]}, grips: [vex>guard grappled stealth gag drag]}}

- name: a sleeper is grabbed with no roll, and dragged only until it can speak
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  hidden: {vex: [guard, lookout]}
  has: {guard: [unconscious]}
  steps:
  - {by: vex, do: stealth-grapple, target: guard, choose: {follow: stealth-drag}, dice: [10], then: {grips: [vex>guard grappled stealth drag]}}
  - {gm: clear, target: guard, condition: unconscious, then: {grips: [vex>guard grappled stealth]}}

- name: others have an edge on one who keeps up a stealth grapple
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth]
  steps:
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 13/20}
  - {by: guard, odds: attack, target: vex, weapon: club, is: 7/20}

- name: a body shield gives cover, and takes a shot that only the cover stopped
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned]
  steps:
  - {by: vex, do: shield, target: guard, dice: [10, 14], then: {grips: [vex>guard pinned]}}
  - {by: vex, do: shield, target: guard, dice: [10, 13], then: {grips: [vex>guard pinned shield]}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [9], then: {hp: {vex: 30, guard: 20}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [10, 3], then: {hp: {vex: 30, guard: 17}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [13, 3], then: {hp: {vex: 30, guard: 14}}}
  - {by: lookout, do: attack, target: vex, weapon: bow, dice: [14, 3], then: {hp: {vex: 27, guard: 14}}}

- name: a larger shield gives greater cover, and takes DC 20 to hold up
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], ogre: [guard, 5, 4, {size: Large}], lookout: [archer, 12, 4]}
  grips: [vex>ogre pinned shield]
  steps:
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 3/20}
  - {gm: set, target: ogre, condition: stunned, dice: [18], then: {grips: [vex>ogre pinned shield]}}
  - {gm: set, target: ogre, condition: unconscious, dice: [17], then: {grips: [vex>ogre pinned]}}

- name: a limp shield takes DC 15 to hold up
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned shield]
  steps:
  - {gm: set, target: guard, condition: stunned, dice: [13], then: {grips: [vex>guard pinned shield]}}
  - {gm: set, target: guard, condition: unconscious, dice: [12], then: {grips: [vex>guard pinned]}}
  - {by: vex, do: shield, target: guard, dice: [13], then: {grips: [vex>guard pinned shield]}}

- name: a shield covers only those whom it faces
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4], other: [archer, 4, 9]}
  grips: [vex>guard pinned]
  steps:
  - {by: vex, do: shield, target: guard, against: [other], dice: [10, 13]}
  - {by: lookout, odds: attack, target: vex, weapon: bow, is: 11/20}
  - {by: other, odds: attack, target: vex, weapon: bow, is: 7/20}

- name: a smaller creature is no shield
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned shield]
  steps:
  - {gm: resize, target: guard, size: Small, then: {grips: [vex>guard pinned]}}
  - {by: vex, do: shield, target: guard, then: {refused: true}}

- name: one roll to hide is held against 10 plus each watcher's bonus
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  steps:
  - {by: vex, odds: hide, is: 13/20}
  - {by: vex, do: hide, dice: [4], then: {hidden: {vex: []}}}
  - {by: vex, do: hide, dice: [5], then: {hidden: {vex: [guard]}}}
  - {by: vex, do: hide, dice: [8], then: {hidden: {vex: [guard, lookout]}}}

- name: hiding is a move action, so the grab can follow in the same turn
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4], guard: [guard, 5, 4]}
  order: [vex, guard]
  steps:
  - {by: vex, do: hide, dice: [5]}
  - {by: vex, do: stealth-grapple, target: guard, dice: [10, 15], then: {grips: [vex>guard grappled stealth]}}

- name: a shield must be pinned
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled]
  steps:
  - {by: vex, do: shield, target: guard, then: {refused: true}}

- name: a shield that breaks the pin is no shield, and stays gagged
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned stealth gag shield]
  steps:
  - {by: guard, do: escape, target: vex, dice: [20, 1], then: {grips: [vex>guard grappled stealth gag]}}

- name: a later hold in a turn takes the place of a later attack, at -5
  house: [stealth_holds]
  cast: {vex: [rogue, 4, 4, {bab: 6}], guard: [guard, 5, 4]}
  hidden: {vex: [guard]}
  order: [vex, guard]
  steps:
  - {by: vex, do: stealth-grapple, target: guard, dice: [10, 18]}
  - {by: vex, odds: gag, target: guard, is: 229/400}
  - {by: vex, do: gag, target: guard, dice: [10, 11], then: {has: {guard: [gagged]}}}
  - {by: vex, do: choke, target: guard, then: {refused: true}}

- name: a victim that pins its captor is rid of the choke
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth choke]
  steps:
  - {by: guard, do: pin, target: vex, dice: [20, 1], then: {grips: [guard>vex pinned], lacks: {guard: [gagged, suffocating]}}}

- name: a wrestler cannot walk off without a stealth drag
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard grappled stealth gag]
  steps:
  - {by: vex, do: walk, to: [5, 6], then: {refused: true}}

- name: a shield is lost when the pin runs out
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned shield]
  order: [vex, guard, lookout]
  steps:
  - {by: vex, do: end-turn, then: {grips: [vex>guard grappled]}}

- name: a pin that stops speech is silence enough for a stealth drag
  house: [stealth_holds]
  cast: {vex: [rogue, 5, 4], guard: [guard, 5, 4], lookout: [archer, 9, 4]}
  grips: [vex>guard pinned silenced]
  steps:
  - {by: vex, odds: stealth-drag, target: guard, is: 11/20}

- name: a takedown as a second attack is at -5 to hit
  house: [stealth_holds]
  order: [vex, guard]
  cast: {vex: [rogue, 5, 4, {bab: 6}], guard: [guard, 5, 4]}
  grips: [vex>guard grappled stealth]
  steps:
  - {by: vex, do: gag, target: guard, dice: [20, 1]}
  - {by: vex, do: takedown, target: guard, weapon: knife, dice: [20, 1, 16], then: {hp: {guard: 20}}}
