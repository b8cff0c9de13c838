"""How a creature with no picture is told from the others."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from django.db import models

from rules import Size


class Kind(models.TextChoices):
    ABERRATION = "aberration"
    BEAST = "beast"
    CELESTIAL = "celestial"
    CONSTRUCT = "construct"
    DRAGON = "dragon"
    ELEMENTAL = "elemental"
    FEY = "fey"
    FIEND = "fiend"
    GIANT = "giant"
    HUMANOID = "humanoid"
    MONSTROSITY = "monstrosity"
    OOZE = "ooze"
    PLANT = "plant"
    UNDEAD = "undead"


class Colour(models.TextChoices):
    BLUE = "blue"
    GREEN = "green"
    VIOLET = "violet"
    GOLD = "gold"
    TEAL = "teal"
    PINK = "pink"
    SKY = "sky"
    LIME = "lime"


UNKNOWN = "unknown"
"""The emblem of a creature that gives no clue to its kind."""

_NAMES = {
    Kind.ABERRATION: "aboleth choker chuul cloaker gibbering otyugh tentacle",
    Kind.BEAST: "ape badger bat bear beetle boar camel cat centipede crab crocodile dog eagle elephant elk frog goat "
    "hawk horse hound hyena leopard lion lizard mammoth mastiff mule octopus owl panther pony rat raven scorpion shark "
    "snake spider squid swarm tiger toad viper warhorse wasp weasel whale wolf",
    Kind.CELESTIAL: "angel archon couatl deva pegasus planetar unicorn",
    Kind.CONSTRUCT: "animated automaton clockwork golem homunculus statue",
    Kind.DRAGON: "drake wyrm wyrmling wyvern",
    Kind.ELEMENTAL: "djinni efreeti gargoyle mephit salamander xorn",
    Kind.FEY: "dryad hag nymph pixie satyr sprite",
    Kind.FIEND: "balor demon devil dretch hell imp quasit succubus vrock",
    Kind.GIANT: "cyclops ettin ogre oni titan troll",
    Kind.HUMANOID: "bugbear dwarf elf gnoll gnome goblin halfling hobgoblin human kobold lizardfolk orc",
    Kind.MONSTROSITY: "ankheg basilisk behir bulette centaur chimera cockatrice griffon harpy hydra kraken manticore "
    "medusa mimic minotaur owlbear roc roper sphinx worg worm",
    Kind.OOZE: "blob gelatinous jelly pudding slime",
    Kind.PLANT: "fungus shambling shrub treant tree vine",
    Kind.UNDEAD: "ghast ghost ghoul lich mummy shadow skeletal skeleton specter spectre vampire wight wraith zombie",
}
_KIND_OF_WORD = {word: kind for kind, words in _NAMES.items() for word in (kind.value, *words.split())}
_WORD = re.compile(r"[a-z]+")


@lru_cache(maxsize=1024)
def likely_kind(name: str, size: Size) -> str:
    """For a creature that has been given none."""
    named = [_KIND_OF_WORD[word] for word in _WORD.findall(name.lower()) if word in _KIND_OF_WORD]
    if Kind.UNDEAD in named:  # Whatever it once was.
        return Kind.UNDEAD
    if named:  # A giant rat is a rat, but a hell hound is no ordinary hound.
        return next((kind for kind in named if kind not in (Kind.GIANT, Kind.BEAST)), named[-1])
    return Kind.BEAST if size <= Size.TINY else Kind.HUMANOID if size <= Size.MEDIUM else UNKNOWN


def colours_for(chosen: Mapping[str, str]) -> dict[str, str]:
    """Fills each blank with the colour that is least in use. Give the oldest first, so that a newcomer moves nobody."""
    colours = {key: colour for key, colour in chosen.items() if colour in Colour.values}
    uses = Counter(colours.values())
    for key in chosen:
        if key not in colours:
            colours[key] = min(Colour.values, key=uses.__getitem__)
            uses[colours[key]] += 1
    return colours
