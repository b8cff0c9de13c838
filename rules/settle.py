"""After any change: run the game's reactions, end the grips that cannot last, and let the unconscious fall."""

from rules import crowd
from rules.creature import Creature
from rules.grid import Space
from rules.play import Play
from rules.scene import ABOARD, Grip, Scene


def settle(play: Play) -> None:
    start = play.settled
    while play.scene is not play.settled:
        before, play.settled = play.settled, play.scene
        play.scene.ruleset.react(play, before)
        _keep_riders_on(play)
        _end_grips(play, before)
        _make_room(play, before)
    _stay_seen(play, start)
    _fall(play, start)
    play.settled = play.scene


def _keep_riders_on(play: Play) -> None:
    """A host that shrinks draws its riders in."""
    for grip in play.scene.grips:
        if grip.stage == ABOARD:
            rider, host = play.scene[grip.holder], play.scene[grip.held]
            seat = play.scene.terrain.clamp(Space(*host.space.clamp(rider.space), rider.sheet.width))
            if seat != rider.at:
                play.put(rider, seat)


def _end_grips(play: Play, before: Scene) -> None:
    for grip in play.scene.grips:
        holder, held = play.scene[grip.holder], play.scene[grip.held]
        if holder.incapacitated:
            play.record(holder, "can no longer hold", held, rule="grips")
            play.end_grip(holder, held)
        elif _out_of_reach(play.scene, before, grip):
            play.record(held, "is out of reach, and", holder, "loses the grip", rule="grips")
            play.end_grip(holder, held)


def _out_of_reach(scene: Scene, before: Scene, grip: Grip) -> bool:
    holder, held = scene[grip.holder], scene[grip.held]
    if scene.reaches(holder, held):
        return False
    if not grip.stretched:
        return True
    known = grip.holder in before.creatures and grip.held in before.creatures
    return known and scene.distance(holder, held) > before.distance(before[holder.id], before[held.id])


def _make_room(play: Play, before: Scene) -> None:
    """A creature that wakes under another, or loses a grip and is left inside one, takes the nearest free place."""
    for creature in _changed(play.scene, before):
        old = before[creature.id]
        woke = old.helpless and not creature.helpless
        let_go = len(play.scene.grips_by(creature)) < len(before.grips_by(old)) or before.host_of(old)
        if (woke or let_go) and not play.scene.host_of(creature) and crowd.occupant(play.scene, creature, creature.at):
            play.put(creature, crowd.nearest_free(play.scene, creature))


def _stay_seen(play: Play, before: Scene) -> None:
    """A creature that a grip has given away does not vanish when the grip ends."""
    scene = play.scene
    for creature in [each for each in scene if each.id in scene.lurking]:
        if creature.id not in scene.unseen:
            if creature.concealed:
                play.reveal(creature)
                play.record(creature, "appears", rule="concealment")
        elif creature.id not in before.unseen and scene.tangle_of(creature) <= before.lurking:
            players = {each.id for each in scene if each.playable}
            play.change(creature, concealed=False, hidden_from=creature.hidden_from - players)


def _fall(play: Play, before: Scene) -> None:
    for creature in [each for each in play.scene if each.helpless]:
        if creature.hp == 0 and before.creatures.get(creature.id, creature).hp > 0:
            play.record(creature, "drops unconscious", rule="conditions")
        limp = creature.has("unconscious") or creature.has("dead")
        if limp and not creature.has("prone") and not play.scene.grips_on(creature):
            play.give(creature, "prone")


def _changed(scene: Scene, before: Scene) -> list[Creature]:
    """Those in both scenes that have changed, or were in a grip."""
    gripped = {end for grip in before.grips for end in (grip.holder, grip.held)}
    old = before.creatures
    return [each for each in scene if each.id in old and (old[each.id] is not each or each.id in gripped)]
