"""The sample dungeon plays as its advice and its notes say."""

import pytest

from rules import gm
from rules.actions.doors import name_of
from tabletop.table.state import writer
from tests.saves.fights import Playing

PARTY = ["Ash", "Bruna", "Pip"]
CRYPT_DOOR, CISTERN_DOOR, CLOSET_DOOR = (3, 6, 4, 6), (8, 2, 8, 3), (6, 9, 6, 10)


@pytest.fixture
def mill(giants):
    table = Playing(giants)
    table.open("Under the mill")
    return table


def scene_of(table):
    return writer.read_snapshot(table.campaign.pk).scene


def seen(table):
    return sorted(each.origin_name for each in scene_of(table).public)


def fighting(table):
    scene = scene_of(table)
    return sorted(scene[slot.creature].origin_name for slot in scene.combat.order)


def test_the_crypts_door_shows_the_bones_and_the_robber_joins_their_fight_later(mill):
    assert seen(mill) == PARTY
    assert set(scene_of(mill).public.terrain.doors) == {CRYPT_DOOR}
    mill.act("Bruna", "walk", to=(3, 6))
    mill.act("Bruna", "open-door", door=name_of(CRYPT_DOOR))
    mill.do(gm.StartCombat())
    assert seen(mill) == fighting(mill) == [*PARTY, "Skeleton", "Skeleton"]
    mill.do(gm.Conceal(mill["Tomb robber"], on=False))
    mill.do(gm.JoinCombat((mill["Tomb robber"],)))
    assert "Tomb robber" in fighting(mill)


def test_the_cisterns_door_is_locked_but_the_lurker_shows_and_grabs_through_the_grille(mill):
    mill.do(gm.Place(mill["Pip"], (7, 2)))
    mill.act("Pip", "open-door", door=name_of(CISTERN_DOOR))
    assert not scene_of(mill).open_doors
    mill.do(gm.Place(mill["Pip"], (7, 4)))
    assert "Cistern lurker" in seen(mill)
    mill.act("Cistern lurker", "walk", to=(9, 6))
    mill.act("Cistern lurker", "attack", "Pip", 19, 1, 19, 19, weapon="feeler")
    assert [grip.held for grip in scene_of(mill).grips] == [mill["Pip"]]
