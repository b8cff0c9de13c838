"""What powers, effects, flanking and monsters' abilities must not tell the players."""

from dataclasses import replace

import pytest

from rules import Command, RefusedError, Size, gm, odds, options, resolve
from rules.abilities import Attack, Constrict, Grab, Lasting, Power, Save, Swallow
from rules.changes.health import Amend
from tests.support.scenes import DAGGER, after, d20r, played, stormchaser

both_games = pytest.mark.parametrize("game", [d20r, stormchaser], ids=["d20r", "stormchaser"])
LURKER = ((8, 8), {"concealed": True, "weapons": [DAGGER]})


def as_players_see(scene, *commands, face=20):
    """Every die shows the same, so that an unseen creature's rolls shift nobody else's."""
    lines = []
    for command in commands:
        result = resolve(scene, command, dice=lambda sides: min(face, sides))
        scene = result.scene
        for event in (each for each in result.events if not each.gm_only):
            shown = [each for each in (event.roll, *event.against) if each and not each.secret]
            lines.append((event.public_text or event.text, shown))
    return lines, scene


@both_games
@pytest.mark.parametrize("damage", ["2d4", "3"])
@pytest.mark.parametrize("test", ["none", "save", "attack"])
@pytest.mark.parametrize("company", [{}, {"orc": ((7, 8), {})}], ids=["alone", "with another"])
def test_a_concealed_creature_in_a_fireball_leaves_no_trace(game, damage, test, company):
    tests = {"none": None, "save": Save(save=next(iter(game({}).ruleset.saves)), half=True), "attack": Attack()}
    fireball = Power(name="fireball", shape="burst", range=90, length=10, damage=damage, test=tests[test])
    ann, cast = {"ann": ((0, 0), {"playable": True, "powers": (fireball,)})}, Command("power", "ann", power="fireball")
    plain, haunted, cast = game(ann | company), game(ann | {"lurker": LURKER} | company), replace(cast, to=(8, 8))
    assert odds(haunted, cast) == odds(plain, cast)
    (expected, plain), (lines, haunted) = as_players_see(plain, cast), as_players_see(haunted, cast)
    assert (lines, haunted.public) == (expected, plain)
    assert (haunted["lurker"].hp < 10) == (test != "attack")


@both_games
def test_a_concealed_creature_cannot_be_chosen(game):
    scene = game({"ann": ((7, 8), {"playable": True, "powers": (Power(name="zap", damage="1"),)}), "lurker": LURKER})
    for target in ("lurker", "nobody"):
        with pytest.raises(RefusedError, match="no such creature on the table"):
            after(scene, Command("power", "ann", power="zap", targets=(target,)))


@both_games
@pytest.mark.parametrize("source", ["lurker", None], ids=["as its source", "as its clock"])
def test_an_effect_does_not_name_the_concealed(game, source):
    scene = game({"ann": ((0, 0), {"playable": True}), "lurker": LURKER}, order=["lurker", "ann"])
    lines, scene = as_players_see(scene, gm.AddEffect(("ann",), Lasting(name="hex"), source))
    assert scene["ann"].effects[0].clock == "lurker"
    assert "lurker" not in repr((lines, scene.public))
    lines, scene = as_players_see(scene, gm.SkipTurn(), gm.SkipTurn())
    assert lines[-1][0] == "ann is no longer under hex."
    assert "lurker" not in repr(lines)


@both_games
def test_a_concealed_flanker_is_no_help(game):
    cast = {"ann": ((7, 8), {"playable": True}), "orc": ((6, 8), {"weapons": [DAGGER]}), "lurker": LURKER}
    scene, stab = replace(game(cast), house_rules=frozenset({"flanking"})), Command("attack", "orc", "ann", "dagger")
    assert "flanking" not in repr(resolve(scene, stab).events)
    assert "flanking" in repr(resolve(after(scene, gm.Conceal("lurker", on=False)), stab).events)


def test_an_unseen_creature_that_falls_on_its_secret_turn_gives_nobody_a_second_turn():
    scene = stormchaser({"ann": ((0, 0), {"playable": True}), "lurker": LURKER, "orc": ((5, 5), {})})
    scene = replace(scene, house_rules=frozenset({"secret_turns", "monsters_dying"}))
    acid = gm.AddEffect(("lurker",), Lasting(name="acid", hurts="10", ends="fight"))
    scene = after(scene, gm.StartCombat({"ann": 3, "lurker": 2, "orc": 1}), acid, Command("end-turn", "ann"))
    assert (scene.combat.active, scene["lurker"].counters) == ("orc", {"dying": 1})


@both_games
def test_a_secret_sheets_numbers_stay_out_of_the_players_lines(game):
    jaws = {"name": "jaws", "damage": "1", "tags": frozenset({"natural"}), "grab": Grab(escape_dc=71)}
    gaze = Power(name="gaze", test=Save(save=next(iter(game({}).ruleset.saves)), dc=72), uses=73)
    worm = {"size": Size.HUGE, "strength": 30, "hp": 774, "weapons": [jaws], "powers": (gaze,)}
    worm |= {"swallow": Swallow(cut_out=75, defence=76), "constrict": Constrict(damage="1")}
    scene = game({"ann": ((3, 0), {"playable": True, "hp": 50}), "worm": ((0, 0), worm)})
    lines, scene = as_players_see(
        scene,
        Command("power", "worm", "ann", power="gaze"),
        Command("attack", "worm", "ann", "jaws"),
        Command("swallow", "worm", "ann"),
        Command("escape", "ann", "worm"),
        Command("attack", "ann", "worm"),
        gm.ChangeHitPoints(("worm",), "77", "temporary"),
        gm.ChangeHitPoints(("worm",), "78"),
        gm.ChangeHitPoints(("worm",), "79", "healing"),
        face=15,
    )
    assert scene.swallowers == {"ann": "worm"}
    hurt = played(scene, gm.ChangeHitPoints(("worm",), "70"))
    lines += as_players_see(hurt.scene, Amend(hurt.events[0].amount, 7, "line"))[0]
    assert "7" not in repr(lines)
    assert all(each.secret for option in options(scene, "ann", "worm") if option.command.target for each in option.odds)


def test_each_swings_chance_is_secret_with_the_sheet():
    scene = stormchaser({"ann": ((3, 0), {"playable": True}), "orc": ((4, 0), {})}, order=["ann", "orc"])
    for table, secret in ((scene, True), (after(scene, gm.OpenSheet("orc")), False)):
        option = next(each for each in options(table, "ann", "orc") if each.swings)
        assert [each.secret for each in (*option.odds, *option.swings)] == [secret] * 4
