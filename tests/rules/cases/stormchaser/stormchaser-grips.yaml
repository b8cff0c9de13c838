# Dragging, shields, stealth and suffocation. Every score here is 10 unless a case says otherwise.
ruleset: stormchaser
sheets:
  plain: {hp: 50}
  hero: {side: party, hp: 50}
  thief: {side: party, hp: 50, ranks: {unarmed: 3, stealth: 2}, weapons: {knife: {rank: 3, damage: 1d4, tags: [concealed]}}}
  archer: {hp: 50, weapons: {bow: {damage: 1d8, range: 100}}}
cases:
- name: half speed rounds down and one size smaller is still a burden
  cast: {ann: [hero, 3, 4, {speed: 25}], pip: [plain, 4, 4, {size: Small}], imp: [plain, 2, 4, {size: Tiny}]}
  grips: [ann>pip grappled, ann>imp grappled]
  steps:
  - {by: ann, do: walk, to: [5, 4], then: {not_offered: [[6, 4]], at: {pip: [6, 4], imp: [4, 4]}}}
  - {by: ann, do: release, target: pip}
  - {by: ann, do: walk, to: [5, 9], then: {at: {pip: [6, 4], imp: [4, 9]}}}

- name: a step drags and a victim neither provokes nor strikes
  order: [ann, bob, pal]
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], pal: [hero, 5, 4]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: walk, to: [1, 4], then: {at: {bob: [2, 4]}}}
  - {by: ann, do: step, to: [1, 5], then: {at: {bob: [2, 5]}}}

- name: nobody is dragged from another's grip
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], pal: [hero, 5, 4]}
  grips: [ann>bob grappled, pal>bob grappled]
  steps:
  - {by: ann, do: walk, to: [2, 4], then: {refused: true}}
  - {by: ann, do: step, to: [2, 4], then: {refused: true}}

- name: a victim falls in behind where a wall or a friend of its own leaves no room
  map: [8, 1]
  cast: {ann: [hero, 2, 0], bob: [plain, 3, 0], cat: [plain, 5, 0]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: walk, to: [4, 0], then: {at: {bob: [3, 0], cat: [5, 0]}, grips: [ann>bob grappled]}}

- name: a victim too big for the door blocks the way
  walls: [[4, 0, 4, 4], [4, 5, 4, 20]]
  cast: {ann: [hero, 3, 4], ogre: [plain, 1, 4, {size: Large}]}
  grips: [ann>ogre grappled]
  steps:
  - {by: ann, do: walk, to: [4, 4], then: {at: {ogre: [2, 4]}, not_offered: [[5, 4]]}}

- name: two tiny creatures need room for two
  cast:
    imp: [hero, 3, 4, {size: Tiny}]
    rat: [plain, 3, 4, {size: Tiny}]
    a: [plain, 4, 4, {size: Tiny}]
    b: [plain, 4, 4, {size: Tiny}]
    c: [plain, 4, 4, {size: Tiny}]
  grips: [imp>rat grappled]
  steps:
  - {by: imp, do: walk, to: [4, 4], then: {refused: true}}
  - {gm: remove, target: c}
  - {by: imp, do: walk, to: [4, 4], then: {at: {rat: [4, 4]}}}

- name: the grappled strike their holder at any distance
  cast: {ann: [hero, 2, 4], ogre: [plain, 4, 4, {size: Large}]}
  grips: [ogre>ann grappled]
  steps:
  - {by: ann, do: attack, target: ogre, dice: [10], then: {hp: {ogre: 49}}}

- name: restraining is against the higher defence and only once
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4, {dex: 16, ranks: {unarmed: 4}}]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, odds: restrain, target: bob, is: 8/20}
  - {by: ann, do: restrain, target: bob, dice: [13], then: {grips: [ann>bob restrained]}}
  - {by: ann, do: restrain, target: bob, then: {refused: true}}

- name: the attack after a fumble is a choice and leaves the usual one
  order: [ann, bob]
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: restrain, target: bob, dice: [9, 9], then: {hp: {ann: 49}}}
  - {by: ann, do: walk, to: [3, 5], dice: [9], then: {hp: {ann: 48}}}
  - {by: ann, do: end-turn}
  - {by: bob, do: grapple, target: ann, dice: [10]}
  - {by: bob, do: restrain, target: ann, choose: {opportunity: pass}, dice: [9, 9], then: {grips: [], hp: {bob: 50}}}

- name: a grapple is enough for a shield under the house rule
  house: [shield_when_grappled]
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], ash: [archer, 9, 4]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: shield, target: bob, dice: [9], then: {grips: [ann>bob grappled]}}
  - {by: ann, do: shield, target: bob, dice: [10], then: {grips: [ann>bob grappled shield]}}
  - {by: ann, do: shield, target: bob, then: {refused: true}}

- name: a shield faces only the enemies that are named and noticed
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], a: [plain, 2, 4], b: [plain, 2, 3], sly: [plain, 9, 9]}
  grips: [ann>bob restrained]
  hidden: {sly: [ann]}
  steps:
  - {by: ann, do: shield, target: bob, against: [sly], then: {refused: true}}
  - {by: ann, do: shield, target: bob, against: [a], dice: [10, 2]}
  - {by: a, odds: attack, target: ann, is: 9/20}
  - {by: b, odds: attack, target: ann, is: 11/20}
  - {by: a, odds: grapple, target: ann, is: 11/20}
  - {by: bob, odds: attack, target: ann, is: 121/400}

- name: cover counts before the higher defence is chosen
  cast: {ann: [hero, 3, 4, {str: 12}], bob: [plain, 4, 4], cat: [plain, 2, 4]}
  grips: [ann>bob restrained shield]
  steps:
  - {by: cat, do: attack, target: ann, dice: [10], then: {hp: {ann: 50, bob: 50}}}
  - {by: cat, do: attack, target: ann, dice: [11], then: {hp: {ann: 50, bob: 49}}}
  - {by: cat, do: attack, target: ann, dice: [12], then: {hp: {ann: 49, bob: 49}}}

- name: a shield that is shot unconscious must be held up
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4, {hp: 3}], ash: [archer, 9, 4]}
  grips: [ann>bob restrained shield]
  steps:
  - {by: ash, do: attack, target: ann, weapon: bow, dice: [10, 11, 3, 14], then: {grips: [ann>bob restrained], hp: {bob: 0}}}
  - {by: ann, do: shield, target: bob, dice: [15], then: {grips: [ann>bob restrained shield]}}

- name: a larger limp shield needs 20
  cast: {ann: [hero, 3, 4, {str: 12}], ogre: [plain, 4, 4, {size: Large}], ash: [archer, 9, 4]}
  grips: [ann>ogre restrained]
  has: {ogre: [stunned]}
  steps:
  - {by: ann, do: shield, target: ogre, dice: [9, 2, 18], then: {grips: [ann>ogre restrained]}}
  - {by: ann, do: shield, target: ogre, dice: [9, 2, 19], then: {grips: [ann>ogre restrained shield]}}

- name: hiding is from just those it succeeds against
  cast: {ann: [hero, 3, 4], dull: [plain, 9, 4], keen: [plain, 9, 5, {wis: 14}], pal: [hero, 3, 5]}
  steps:
  - {by: ann, do: hide, dice: [12], then: {hidden: {ann: [dull, keen]}}}
  - {by: ann, do: hide, dice: [11], then: {hidden: {ann: [dull]}}}
  - {by: ann, do: hide, dice: [9], then: {hidden: {ann: []}}}

- name: allies and the helpless do not spoil a stealth grapple
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4], cat: [plain, 5, 4], pal: [hero, 3, 5]}
  has: {cat: [paralysed]}
  hidden: {kit: [bob]}
  steps:
  - {by: kit, do: stealth-grapple, target: bob, dice: [10, 2, 2, 2], then: {grips: [kit>bob grappled stealth]}}

- name: a failed gag gives the grappler away
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4], cat: [plain, 9, 4]}
  hidden: {kit: [bob, cat]}
  steps:
  - {by: kit, do: stealth-grapple, target: bob, choose: {follow: gag}, dice: [10, 2, 2, 2, 9, 9, 9],
     then: {grips: [kit>bob grappled stealth], hidden: {kit: []}}}

- name: a follow-up shares the grab's repeat penalty and adds none
  order: [kit, bob, cat]
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4], cat: [plain, 2, 4]}
  steps:
  - {by: kit, do: attack, target: cat, dice: [2, 2, 2]}
  - {by: kit, do: hide, dice: [10, 2]}
  - {by: kit, do: stealth-grapple, target: bob, choose: {follow: gag}, dice: [10, 2, 2, 10, 2],
     then: {grips: [kit>bob grappled stealth gag], hidden: {kit: [cat]}}}

- name: a takedown or a drag can follow the grab of a silent victim
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4, {armour: 1}], pal: [hero, 5, 4], sly: [thief, 4, 5]}
  grips: [pal>bob grappled stealth gag]
  hidden: {kit: [bob], sly: [bob]}
  steps:
  - {by: kit, do: stealth-grapple, target: bob, weapon: knife, choose: {follow: takedown},
     dice: [10, 2, 2, 2, 10, 2, 2, 10, 2, 4], then: {hp: {bob: 46}}}
  - {by: sly, do: stealth-grapple, target: bob, choose: {follow: stealth-drag}, dice: [10, 2, 2, 2, 10],
     then: {grips: [pal>bob grappled stealth gag, kit>bob grappled stealth, sly>bob grappled stealth drag]}}

- name: a takedown needs a quiet weapon in hand
  cast:
    kit: [hero, 3, 4, {weapons: {axe: {damage: 1d8}, knife: {damage: 1d4, tags: [light, stowed]}}}]
    bob: [plain, 4, 4]
  grips: [kit>bob grappled stealth choke]
  steps:
  - {by: kit, do: takedown, target: bob, then: {refused: true}}
  - {by: kit, do: takedown, target: bob, weapon: axe, then: {refused: true}}
  - {by: kit, do: takedown, target: bob, weapon: knife, then: {refused: true}}
  - {by: kit, do: choke, target: bob, then: {refused: true}}

- name: the gagged cast no spoken spell
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4]}
  grips: [kit>bob grappled stealth gag]
  steps:
  - {by: bob, do: spell, cost: 2 actions, then: {refused: true}}
  - {by: kit, do: release, target: bob}
  - {by: bob, do: spell, cost: 2 actions}

- name: a stealth drag with nobody watching is against 10 and ends when the victim can speak
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4, {wis: 30}], cat: [plain, 9, 4, {wis: 30}]}
  grips: [kit>bob grappled]
  has: {bob: [paralysed], cat: [paralysed]}
  steps:
  - {by: kit, do: stealth-drag, target: bob, dice: [9], then: {grips: [kit>bob grappled]}}
  - {by: kit, do: stealth-drag, target: bob, dice: [10], then: {grips: [kit>bob grappled drag]}}
  - {gm: clear, target: bob, condition: paralysed, then: {grips: [kit>bob grappled]}}

- name: a stealth drag that fools only some gives no speed
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4], dull: [plain, 9, 4], keen: [plain, 9, 5, {wis: 14}]}
  grips: [kit>bob grappled stealth gag]
  steps:
  - {by: kit, do: stealth-drag, target: bob, dice: [11], then: {grips: [kit>bob grappled stealth gag], hidden: {kit: [dull]}}}

- name: suffocation rises by five and then harms and kills
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4, {con: 30, str: 2, armour: 9, ranks: {athletics: 2}}]}
  grips: [kit>bob grappled stealth choke]
  steps:
  - {by: bob, do: suffocating, dice: [2, 2]}
  - {by: bob, do: suffocating, dice: [5, 2]}
  - {by: bob, do: suffocating, dice: [10, 2], then: {lacks: {bob: [unconscious]}}}
  - {by: bob, do: suffocating, dice: [14, 2], then: {has: {bob: [unconscious]}}}
  - {by: bob, do: suffocating, dice: [10], then: {hp: {bob: 50}}}
  - {by: bob, do: suffocating, dice: [14, 3, 4], then: {hp: {bob: 43}}}
  - {by: bob, do: suffocating, dice: [16, 1, 1, 1], then: {hp: {bob: 40}, lacks: {bob: [dead]}}}
  - {by: bob, do: suffocating, dice: [19], then: {hp: {bob: 40}, has: {bob: [dead]}}}
  - {by: bob, do: suffocating, then: {refused: true}}
  - {by: kit, do: release, target: bob, then: {has: {bob: [dead, prone]}}}

- name: one already unconscious starts at the deadly checks and does not wake
  order: [bob, kit]
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4]}
  grips: [kit>bob grappled stealth choke]
  has: {bob: [unconscious]}
  steps:
  - {by: bob, do: end-turn, dice: [16, 5], then: {hp: {bob: 45}}}
  - {by: kit, do: release, target: bob, then: {has: {bob: [unconscious, prone]}}}

- name: a victim with no Stamina stays down
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4, {hp: 5}]}
  grips: [kit>bob grappled stealth choke]
  steps:
  - {by: bob, do: suffocating, dice: [9]}
  - {by: bob, do: suffocating, dice: [19, 5], then: {hp: {bob: 0}}}
  - {by: kit, do: release, target: bob, then: {has: {bob: [unconscious, prone]}}}

- name: a new choke starts the count again
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4]}
  grips: [kit>bob grappled stealth choke]
  steps:
  - {by: bob, do: suffocating, dice: [9]}
  - {gm: place, target: kit, to: [2, 4], then: {grips: [], lacks: {bob: [unconscious, prone]}}}
  - {by: kit, do: step, to: [3, 4]}
  - {by: kit, do: hide, dice: [10, 2]}
  - {by: kit, do: stealth-grapple, target: bob, choose: {follow: choke}, dice: [10, 2, 2, 2, 10, 2]}
  - {by: bob, odds: suffocating, is: 11/20}

- name: a full breath lasts at least five rounds
  house: [full_breath]
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4, {con: 8}]}
  grips: [kit>bob grappled stealth choke]
  steps:
  - &breath {by: bob, do: suffocating}
  - *breath
  - *breath
  - *breath
  - *breath
  - {by: bob, do: suffocating, dice: [11], then: {lacks: {bob: [unconscious]}}}

- name: a full breath lasts ten rounds at Constitution 10
  house: [full_breath]
  cast: {kit: [thief, 3, 4], bob: [plain, 4, 4]}
  grips: [kit>bob grappled stealth choke]
  steps: [*breath, *breath, *breath, *breath, *breath, *breath, *breath, *breath, *breath, *breath,
          {by: bob, do: suffocating, dice: [9], then: {has: {bob: [unconscious]}}}]

- name: there is no hiding while the victim can call out
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 9, 4]}
  grips: [ann>bob grappled]
  steps:
  - {by: ann, do: hide, then: {refused: true}}
  - {by: ann, do: release, target: bob}
  - {by: ann, do: hide, dice: [10], then: {hidden: {ann: [bob, cat]}}}

- name: hiding with a silent victim always costs a die and never fools the victim
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 9, 4]}
  grips: [ann>bob grappled stealth gag]
  steps:
  - {by: ann, do: hide, then: {refused: true}}
  - {by: ann, do: stealth-drag, target: bob, dice: [10, 19], then: {grips: [ann>bob grappled stealth gag drag]}}
  - {by: ann, do: hide, dice: [9, 19], then: {hidden: {ann: []}}}
  - {by: ann, do: hide, dice: [10, 19], then: {hidden: {ann: [cat]}}}

- name: a victim cannot hide from its own grappler
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4], cat: [plain, 9, 4]}
  grips: [bob>ann grappled]
  steps:
  - {by: ann, do: hide, dice: [19], then: {hidden: {ann: [cat]}}}

- name: a choke hold leaves nothing for a gag to do
  cast: {ann: [hero, 3, 4], bob: [plain, 4, 4]}
  grips: [ann>bob grappled stealth choke]
  steps:
  - {by: ann, do: gag, target: bob, then: {refused: true, has: {bob: [gagged]}}}
