"""Grips that cannot last."""

from dataclasses import replace

from rules import Command, Size
from tests.support.scenes import after, stormchaser


def test_a_grip_from_beyond_reach_lasts_but_not_through_a_stomach_wall():
    cast = {"worm": ((0, 0), {"size": Size.HUGE}), "ann": ((2, 0), {}), "bob": ((6, 0), {})}
    scene = stormchaser(cast, "worm>ann swallowed", "bob>worm grappled", "bob>ann grappled")
    scene = replace(scene, grips=tuple(replace(grip, stretched=grip.holder == "bob") for grip in scene.grips))
    scene = after(scene, Command("drop-prone", "bob"))
    assert [(grip.holder, grip.held) for grip in scene.grips] == [("worm", "ann"), ("bob", "worm")]
