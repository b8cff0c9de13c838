"""Invented creatures in the layouts that GMs paste."""

BRUTE = """\
Bog Brute
Large Giant (Aquatic)
Hit Dice:\t4d8+11 (29 hp)
Initiative:\t+3
Speed:\t30 ft. in hide armor (6 squares), swim 20 ft.; base speed 40 ft.
Armor Class:\t16 (–1 size, –1 Dex, +8 natural), touch 8, flat-footed 16
Base Attack/Grapple:\t+3/+12
Attack:\tGreatclub +8 melee (2d8+7) or javelin +1 ranged (1d8+5)
Full Attack:\tGreatclub +8 melee (2d8+7) and 2 claws +2 melee (1d4+2)
Space/Reach:\t10 ft./10 ft.
Saves:\tFort +6, Ref +0, Will +1
Abilities:\tStr 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Skills:\tClimb +5, Escape Artist +3, Move Silently +2
Challenge Rating:\t3
Advancement:\tBy character class

Combat
Speed: A bog brute sinks 5 ft. a round in mud.
"""

LATER_BRUTE = """\
Bog Brute CR 3
Male brute warrior 1
Usually CE Large giant (aquatic)
Init +3; Senses darkvision 60 ft.; Listen +2
AC 16, touch 8, flat-footed 16
(–1 size, –1 Dex, +8 natural)
hp 29 (4d8+11)
Fort +6, Ref +0, Will +1
Speed 30 ft. (6 squares), swim 20 ft.
Melee greatclub +8 (2d8+7) and
2 claws +2 (1d4+2)
Ranged javelin +1 (1d8+5)
Space 10 ft.; Reach 10 ft.
Base Atk +3; Grp +12
Abilities Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Skills Climb +5, Escape Artist +3, Move
Silently +2
"""

WISPS = """\
Marsh Wisp
\tMarsh Wisp, Lesser\tMarsh Wisp, Elder
\tTiny Undead\tColossal Undead
Hit Dice:\t1/2 d12 (3 hp)\t100d12+1,000 (1,650 hp)
Speed:\tFly 40 ft. (perfect) (8 squares)\t80 ft.; fly 240 ft. (good)
AC:\t15\t31
Base Attack/ Grapple:\t+0/—\t+50/+70*
Space/Reach:\t2-1/2 ft./0 ft.\t30ft./20 ft.
Abilities:\tStr —, Dex 16, Con —, Int 6, Wis 12, Cha 9\tStr 18, Dex 30, Con – Int 14, Wis 20, Cha 22
"""

LURKER_SCORES = "STR DEX CON INT WIS CHA\n17 (+3) 13 (+1) 14 (+2) 4 (−3) 10 (+0) 5 (−3)\nSaving Throws Con +4"
LURKER = f"""\
Reef Lurker
Large monstrosity, unaligned
Armor Class 13 (natural armor)
Hit Points 45 (6d10 + 12)
Speed 10 ft., swim 40 ft.
{LURKER_SCORES}
Skills Perception +2, Stealth +5
Senses darkvision 60 ft., passive Perception 12
Challenge 2 (450 XP)
Slippery. Attack rolls against it in water are harder.
Actions
Multiattack. It makes two melee attacks, one with each limb
Feeler. Melee Weapon Attack: +5 to hit, reach 10 ft., one
target. Hit: 10 (2d6 + 3) bludgeoning damage.
Spine (Recharge 6). Ranged Weapon Attack: +3 to hit, range 20/60 ft., one target. Hit: 1 piercing damage.
"""

WRESTLER = """\
Pit Wrestler CR 4
XP 1,200
Female half-orc brawler 5
CN Medium humanoid (human, orc)
Init +2; Senses darkvision 60 ft.; Perception +6
DEFENSE
AC 17, touch 12, flat-footed 15
hp 47 (5d10+15)
Fort +7, Ref +6, Will +1
Immune fear
OFFENSE
Speed 30 ft.
Melee unarmed strike +9 (1d8+4)
Ranged sling +7 (1d4+4)
Special Attacks knockout 1/day (DC 16)
TACTICS
During Combat She grabs the nearest caster.
Base Statistics Without her potion, her statistics are AC 15; hp 42;
Speed 20 ft.; Str 16.
STATISTICS
Str 18, Dex 14, Con 16, Int 9, Wis 11, Cha 7
Base Atk +5; CMB +9 (+11 trip, +13 grappling); CMD 21
Skills Climb +12, Escape Artist +8
SPECIAL ABILITIES
Knockout (Ex) Once a day her blow can knock a foe out.
"""
