"""After any change: run the game's reactions, end the grips that cannot last, and let the unconscious fall."""

from rules.creature import Creature
from rules.engine import health
from rules.movement import occupancy, riders
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.scene import SWALLOWED, Grip, Scene


def settle(play: Play) -> None:
    start = play.settled
    while play.scene is not play.settled:
        before, play.settled = play.settled, play.scene
        health.settle(play, before)  # First, because what follows from a drop should follow it in the log.
        ruleset_of(play.scene).react(play, before)
        riders.reseat(play, before)
        _end_grips(play, before)
        _make_room(play, before)
    _stay_seen(play, start)
    _warn_of_misfits(play, start)
    _fall(play)
    play.settled = play.scene


def can_keep(holder: Creature, grip: Grip) -> bool:
    """A stomach holds on through anything short of its owner's fall."""
    return not (holder.beaten if grip.stage == SWALLOWED else holder.incapacitated)


def _end_grips(play: Play, before: Scene) -> None:
    for grip in play.scene.grips:
        holder, held = play.scene[grip.holder], play.scene[grip.held]
        if grip.stage == SWALLOWED:
            if not can_keep(holder, grip):
                play.record(held, "comes out of", holder, rule="swallow")
                play.end_grip(holder, held)
        elif not can_keep(holder, grip) or (grip.limb and play.scene.limb_of(grip) not in holder.wielded):
            play.record(holder, "can no longer hold", held, rule="grips")
            play.end_grip(holder, held)
        elif _out_of_reach(play.scene, before, grip):
            play.record(held, "is out of reach, and", holder, "loses the grip", rule="grips")
            play.end_grip(holder, held)


def _out_of_reach(scene: Scene, before: Scene, grip: Grip) -> bool:
    holder, held = scene[grip.holder], scene[grip.held]
    if scene.reaches(holder, held, scene.limb_of(grip)):
        return False
    if not grip.stretched or scene.parted(holder, held):
        return True
    known = grip.holder in before.creatures and grip.held in before.creatures
    return known and scene.distance(holder, held) > before.distance(before[holder.id], before[held.id])


def _make_room(play: Play, before: Scene) -> None:
    """One that wakes underfoot, or is left inside a creature or a wall when a grip ends, moves to a free place."""
    changed, sharing = _changed(play.scene, before), play.scene.ruleset.conventions.shared_spaces
    if sharing:  # The lone and the small make way, and the fallen lie where they are.
        changed.sort(key=lambda each: (each.helpless, len(play.scene.grapple_of(each)), each.size))
    # The swallowed go first, or their swallower would be the one to make way.
    for creature in sorted(changed, key=lambda each: each.id not in before.swallowers):
        old = before[creature.id]
        woke = old.helpless and not creature.helpless
        let_go = len(play.scene.grips_by(creature)) < len(before.grips_by(old)) or before.carrier_of(old)
        parted = sharing and not before.grapple_of(old) <= play.scene.grapple_of(creature)
        if not (woke or let_go or parted) or play.scene.carrier_of(creature):
            continue
        if parted and creature.helpless and not before.carrier_of(old):
            continue
        swallower = play.scene.creatures.get(before.swallowers.get(old.id, ""))
        must_leave = swallower and not occupancy.share_a_space(play.scene, creature, swallower)
        inside = swallower.space if swallower and must_leave and swallower.space.overlaps(creature.space) else None
        across_a_wall = before.carrier_of(old) and not play.scene.ground.fits(creature.space)
        if inside or across_a_wall or occupancy.occupant(play.scene, creature, creature.at):
            play.put(play.fresh(creature), occupancy.nearest_free(play.scene, creature, outside=inside))


def _stay_seen(play: Play, before: Scene) -> None:
    """A creature that a grip has given away does not vanish when the grip ends."""
    scene = play.scene
    for creature in [each for each in scene if each.id in scene.lurking]:
        if creature.id not in scene.undetected:
            if creature.concealed:
                play.reveal(creature)
                play.record(creature, "appears", rule="concealment")
        elif creature.id not in before.undetected and scene.tangle_of(creature) <= before.lurking:
            players = {each.id for each in scene if each.playable}
            play.change(creature, concealed=False, hidden_from=creature.hidden_from - players)


def _warn_of_misfits(play: Play, before: Scene) -> None:
    """Growth, a new wall or a full map can leave a creature where it could not have stopped."""
    scene = play.scene
    rebuilt = scene.terrain is not before.terrain or scene.open_doors != before.open_doors
    for creature in scene:
        old = before.creatures.get(creature.id)
        grew = old is None or (
            old is not creature and (old.sheet.width, old.size) < (creature.sheet.width, creature.size)
        )
        if not (grew or rebuilt) or scene.carrier_of(creature):
            continue
        if not scene.ground.fits(creature.space) and (old is None or grew or before.ground.fits(old.space)):
            play.record(creature, "does not fit between the walls there, and needs moving", rule="walking")
        elif grew and not creature.helpless and (other := occupancy.occupant(scene, creature, creature.at)):
            play.record(creature, "overlaps", other, ", and needs moving", rule="walking")


def _fall(play: Play) -> None:
    for creature in [each for each in play.scene if each.helpless]:
        if creature.fallen and not creature.has("prone") and not play.scene.grips_on(creature):
            play.give(creature, "prone")


def _changed(scene: Scene, before: Scene) -> list[Creature]:
    """Those in both scenes that have changed, or were in a grip."""
    gripped = {end for grip in before.grips for end in (grip.holder, grip.held)}
    old = before.creatures
    return [each for each in scene if each.id in old and (old[each.id] is not each or each.id in gripped)]
