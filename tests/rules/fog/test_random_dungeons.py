"""Random play under fog."""

from contextlib import suppress
from dataclasses import replace

from rules import Command, RefusedError, gm, resolve
from rules.board.fog import Fog
from rules.board.region import Region
from rules.changes.doors import SetDoor
from rules.changes.exploring import STROKES, Brush, MoveParty
from rules.engine.looking import looked
from rules.storage import saves
from tests.rules.test_random_play import assert_grips_in_order, walled_in
from tests.support.random_play import SIDE, asking, dice_from, for_random_tables, play_out, some_command
from tests.support.scenes import saved


def fogged(scene, random):
    x, y = random.randint(5, 8), random.randint(5, 8)
    walls = (*scene.terrain.walls, (x, 0, x, y), (x, y + 1, x, SIDE), (0, y - 2, x - 1, y - 2))
    terrain = replace(scene.terrain, walls=walls, doors=(*scene.terrain.doors, (x, y, x, y + 1)))
    scene = scene.with_creatures(*(replace(each, sheet_open=True) for each in scene))
    scene = looked(replace(scene, terrain=terrain, fog=Fog(on=True, sight=random.choice([None, 5, 15])), combat=None))
    some = frozenset(list(scene.creatures)[1:])
    return play_out(scene, gm.StartCombat(fighters=some), random).scene if random.random() < 0.6 else scene


def some_move(scene, random):
    square, door = (random.randrange(SIDE), random.randrange(SIDE)), random.choice(scene.terrain.doors)
    if random.random() < 0.75:
        return some_command(scene, random)
    return random.choice(
        [
            MoveParty(square),
            Brush(random.choice(STROKES), Region.box(*square, 5, 5)),
            SetDoor(door, random.random() < 0.3, random.random() < 0.3),
            gm.JoinCombat((random.choice(list(scene.creatures)),), random.random() < 0.5),
        ]
    )


def steps(scene, random):
    for _ in range(30):
        with suppress(RefusedError):
            command = some_move(scene, random)
            result = play_out(scene, command, random)
            yield scene, command, result
            scene = result.scene
        if not scene.creatures:
            return


def told(event):
    tallies = [each for each in (event.roll, *event.against) if each and not each.secret]
    return " ".join([event.public_text or event.text, *(repr(each) for each in tallies)])


@for_random_tables(15, unseen=100, walks=15, bystanders=15)
def test_play_under_fog_tells_nothing_and_crosses_no_wall(scene, random, checked):
    for before, command, result in steps(fogged(scene, random), random):
        after = result.scene
        assert saves.load_scene(saved(after), after.terrain) == after
        assert after.view - after.fog.explored == Region()
        assert after.public.public is after.public
        if isinstance(command, MoveParty) or (isinstance(command, Command) and command.action == "walk"):
            if before.grips == after.grips:
                assert walled_in(after) <= walled_in(before), command
            checked["walks"] += 1
        if not before.grips:
            assert_grips_in_order(after)
        heard = [told(event) for event in result.events if not event.gm_only]
        asked = resolve(before, command, (), dice_from(random), asking(before))
        for each in before.unseen & after.unseen:
            assert not [line for line in heard if before[each].name in line], command
            if asked.question and asked.scene[asked.question.owner].playable and each in asked.scene.unseen:
                assert before[each].name not in asked.question.prompt
            checked["unseen"] += 1
        checked["bystanders"] += bool(after.bystanders)
