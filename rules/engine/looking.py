"""What the party takes in from where it stands: ground, doors and strangers."""

from collections import Counter
from dataclasses import replace
from itertools import count

from rules.board.region import Region
from rules.creature import Creature
from rules.play import Play, listed
from rules.scene import Scene


def looked(scene: Scene) -> Scene:
    """With all that is in view remembered, and the strangers in it named."""
    fog = scene.fog
    if scene.explored is not None and (scene.explored, scene.seen_open) != (fog.explored, fog.seen_open):
        scene = replace(scene, fog=replace(fog, explored=scene.explored, seen_open=scene.seen_open))
    met = [each for each in scene if each.stranger and each.id not in scene.unseen]
    return scene.with_creatures(*_introduced(scene, met)) if met else scene


def look(play: Play) -> None:
    play.scene = looked(play.scene)


def glimpse(play: Play, region: Region) -> None:
    """Remember ground that was seen in passing."""
    fog = play.scene.fog
    play.scene = replace(play.scene, fog=replace(fog, explored=fog.explored | region))


def announce(play: Play, start: Scene) -> None:
    """At the end of an action, log whom it has brought out of the fog."""
    look(play)
    scene = play.scene
    if start.fog.on and scene.fog.on and (ids := start.unseen - start.undetected - scene.unseen):
        found = listed(each for each in scene if each.id in ids)
        if found:
            play.record("The party sees", *found, rule="fog")


def tell_the_target(play: Play, start: Scene) -> None:
    """The lines that name an attacker in the fog are the GM's alone, so without this a wound would have no cause."""
    scene = play.scene
    if not scene.fog.on:
        return
    actor, target = play.actor, play.target
    in_the_dark = actor.id in scene.unseen and not scene.view.touches(scene.presence(actor))
    if in_the_dark and target.id not in scene.unseen:
        lost = start[target.id].hp - target.hp
        how = f", who loses {lost} {scene.ruleset.hit_points}" if lost > 0 and not target.secret else ""
        play.record("Something in the dark goes for", target, how, rule="fog")


def _introduced(scene: Scene, met: list[Creature]) -> list[Creature]:
    """Namesakes are numbered in the order that they are met. One with a bare name counts as the first."""
    known = [each.name for each in scene if not each.stranger and each.id not in scene.undetected]
    taken = {*known, *(f"{name} 1" for name in known)}
    namesakes = Counter(map(_bare_name, met))
    named = []
    for creature in met:
        name = _bare_name(creature)
        if namesakes[name] > 1 or f"{name} 1" in taken:
            name = next(f"{name} {number}" for number in count(1) if f"{name} {number}" not in taken)
        taken.add(name)
        named.append(replace(creature, name=name, stranger=False))
    return named


def _bare_name(creature: Creature) -> str:
    return creature.roster_name or creature.origin_name or creature.name
