"""What a column header, a JSON key or a stat block's label means."""

import re
import unicodedata
from functools import lru_cache

from tabletop.importers.creatures.stated import ABILITIES

NOTE, MINOR = KEPT = ("note", "minor note")
"""The meanings of labels whose text is kept as it is. A minor one has no bearing on a fight."""
SKILLS = ("acrobatics", "athletics", "escape artist", "perception", "stealth")

# Where two columns have one meaning, the earlier wording wins.
_WORDINGS = {
    "name": "name, creature name, monster name, character name, npc name, creature, monster, character, npc, pc",
    "size": "size, size type, type size, size category, creature size, monster size",
    "type": "type, creature type, monster type, meta",
    "abilities": "abilities, ability scores, stats, attributes, scores",
    **{key: f"{key}, {word}, {key} score, {word} score, ability score {word}" for key, word in ABILITIES.items()},
    "ac": "ac, armor class, total ac, ac total",
    "touch_ac": "touch ac, ac touch, touch armor class",
    "flat_ac": "flat footed, flat footed ac, ac flat footed, flat ac, ac flat, ff ac",
    "hp": "max hp, hp max, max hit points, maximum hit points, maximum hp, hit point maximum, hp, hit points, "
    "total hp, average hp, avg hp, average hit points, hps, stamina, health",
    "hit_dice": "hit points roll, hit dice, hd, hit die",
    "initiative": "initiative, init, initiative bonus, init bonus, initiative modifier",
    "speed": "speed, speeds, spd, movement, move, movement speed",
    "walk": "walk speed, speed walk, walk, walking speed, land speed, base speed, ground speed",
    "fly": "fly speed, speed fly, fly, flying speed, flight",
    "swim": "swim speed, speed swim, swim, swimming speed",
    "climb": "climb speed, speed climb, climb, climbing speed",
    "burrow": "burrow speed, speed burrow, burrow, burrowing speed",
    "bab_grapple": "base attack grapple, bab grapple, base atk grapple, base atk grp, bab grp",
    "bab": "bab, base attack, base attack bonus, base atk",
    "grapple": "grapple, grp, grapple bonus, grapple modifier, grapple mod, grapple check",
    "cmb": "cmb, combat maneuver bonus",
    "grapple_defense": "grapple defense, grapple defence, gd",
    "arms": "arms, number of arms",
    "side": "side, team",
    "proficiency": "proficiency bonus, pb, prof bonus, proficiency",
    "challenge": "challenge rating, challenge, cr, challenge rating decimal, challenge rating text",
    "space_reach": "space reach, face reach",
    "space": "space, face",
    "reach": "reach",
    "skills": "skills, skill bonuses, skill, skillsaves, skills feats",
    **{f"skill:{skill}": f"{skill} bonus, {skill}" for skill in SKILLS},
    "saves": "saves, saving throws, save, sv",
    **{f"save:{key}": f"{key} save, {word} save, saving throw {word}" for key, word in ABILITIES.items()},
    "save:fort": "fort, fortitude, fort save, fortitude save",
    "save:ref": "ref, reflex, ref save, reflex save",
    "save:will": "will, will save",
    "attack": "attack, attacks, atk, weapons, weapon, actions",
    "full_attack": "full attack, full attacks, full atk",
    "melee": "melee, melee attack, melee attacks",
    "ranged": "ranged, ranged attack, ranged attacks",
    NOTE: "special attacks, special qualities, sa, sq, resistances, immunities, vulnerabilities, immune, resist, "
    "damage resistances, damage immunities, damage vulnerabilities, condition immunities, damage resistance, "
    "weaknesses, defensive abilities, aura, dr, sr, atk options, special actions, spell like abilities, spells, "
    "psi like abilities, "
    "feats, epic feats, cmd, notes, note, gm notes, comments",
    MINOR: "environment, environments, habitat, climate terrain, organization, treasure, alignment, al, advancement, "
    "level adjustment, senses, passive perception, languages, xp, experience points, gear, combat gear, other gear, "
    "armor, possessions, racial modifiers, subtype, creature subtype, forms, weight, source, description, desc, group",
}
_FILLER = re.compile(r"\b(?:in feet|in ft|feet|ft|and)\b")


def _key(label: str) -> str:
    words = re.sub(r"[\W_]+", " ", unicodedata.normalize("NFKC", label).lower())
    return _FILLER.sub("", words).replace("armour", "armor").replace(" ", "")


_MEANINGS = {
    _key(wording): (meaning, rank)
    for meaning, wordings in _WORDINGS.items()
    for rank, wording in enumerate(wordings.split(", "))
}


@lru_cache(maxsize=2048)
def _look_up(label: str) -> tuple[str, int] | None:
    if found := _MEANINGS.get(_key(label)):
        return found
    # "Armor Class (AC)" says one thing twice, but "Str (mod)" and "Speed (m)" are other things.
    outside, _, inside = label.partition("(")
    found = _MEANINGS.get(_key(outside))
    again = _MEANINGS.get(_key(inside))
    agrees = found and (_key(inside) in ("avg", "average", "max", "total", "score") or (again and again[0] == found[0]))
    return found if agrees else None


def meaning_of(label: str) -> str | None:
    found = _look_up(label) if len(label) <= 60 else None
    return found[0] if found else None


def rank_of(label: str) -> int:
    """Lower for a plainer wording of its meaning."""
    found = _look_up(label)
    return found[1] if found else 0
