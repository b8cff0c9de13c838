"""What the log keeps of damage and healing. The cases in ``d20r-wounds.yaml`` check the totals."""

from dataclasses import replace

from rules import gm
from rules.changes.health import Amend
from tests.support.scenes import after, d20r, played

SCENE = replace(d20r({"ann": ((0, 0), {"playable": True})}), house_rules=frozenset({"dying"}))


def amounts(result):
    return [event.amount for event in result.events if event.amount]


def test_a_change_logs_one_amount_which_names_the_first_line():
    hurt = played(SCENE, gm.ChangeHitPoints(("ann",), "6"))
    (first,) = amounts(hurt)
    for scene in (hurt.scene, after(hurt.scene, gm.SetHitPoints("ann", 1))):
        result = played(scene, Amend(first, 3, "line 1"))
        assert [(each.points, each.amends) for each in amounts(result)] == [(3, "line 1")]
        assert [event.text for event in result.events] == ["The GM changes the damage to ann from 6 to 3."]


def test_setting_hit_points_from_below_zero_logs_the_new_total():
    result = played(after(SCENE, gm.SetHitPoints("ann", -5)), gm.SetHitPoints("ann", 3))
    assert [event.text for event in result.events] == ["ann goes from -5 to 3 hit points.", "ann comes round."]
