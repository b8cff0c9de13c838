"""A creature's lasting effects, in words."""

from rules import Creature, Scene
from rules.abilities.lasting import Ongoing
from rules.ruleset import Effect, ruleset_of
from tabletop.campaigns.sheets import phrases
from tabletop.campaigns.words import counted

_ENDS = {"fight": "until the fight ends", "rest": "until a rest", "never": ""}


def effects_on(scene: Scene, creature: Creature, *, gm: bool) -> list[Effect]:
    """Those of its grips and wounds, and then the lasting ones. What they add to a secret sheet is secret too."""
    lasting = []
    for each in creature.effects:
        does = phrases.effect(each.effect) if gm or not creature.secret else ""
        lasting.append(Effect("effects", f"{named(scene, each)}{': ' if does else ''}{does}."))
    return [*ruleset_of(scene).effects(scene, creature), *lasting]


def named(scene: Scene, ongoing: Ongoing) -> str:
    """With how long it has to run."""
    ends = ongoing.effect.ends
    if ends in _ENDS:
        until = _ENDS[ends]
    elif ends == "rounds":
        until = f"{counted(min(ongoing.left, ongoing.effect.rounds), 'round')} left"
    else:
        turn = "next turn" if ongoing.left else "turn"
        until = f"until {scene[ongoing.clock].name}'s {turn} {ends.rpartition('-')[2]}s"
    return ", ".join(filter(None, (ongoing.effect.name, until)))
