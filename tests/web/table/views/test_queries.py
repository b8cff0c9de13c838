"""How many queries the commonest requests take, on a small table and on a crowded one with a long log."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tabletop.table.display.log import PAGE

QUERIES = {
    "a player's action": 6,
    "a GM's action": 7,
    "a remark": 5,
    "a player's page": 3,
    "a player's pane": 2,
    "a GM's page": 5,
    "a GM's tools": 5,
    "the TV's page": 3,
    "an undo": 15,
}


def count(request):
    with CaptureQueriesContext(connection) as queries:
        assert request().status_code in (200, 204)
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


@pytest.mark.parametrize("crowded", [False, True], ids=["small", "crowded"])
def test_queries_do_not_grow_with_tokens_or_the_log(yard, ann, crowded):
    gm, tv, talk = yard.gm, yard.tv(), ann.talk()
    if crowded:
        for name in ("Ash", "Marit", "Jory", "Oswin"):
            gm.add(name, count=12, to="11,8")
            yard.join(f"{name}'s player", name)
        for number in range(3 * PAGE):
            talk.forge(key=f"a-remark-{number}", text="/r d20")
        assert (len(yard.names), len(ann.log())) == (51, PAGE)
    assert {
        "a player's action": count(ann.button("hold", "Bruna", "Ogre").send),
        "a GM's action": count(gm.button("attack", "Ogre", "Bruna").send),
        "a remark": count(lambda: talk.send(text="Ouch")),
        "a player's page": count(ann.get),
        "a player's pane": count(lambda: ann.get("actions/")),
        "a GM's page": count(gm.get),
        "a GM's tools": count(lambda: gm.get("tools/")),
        "the TV's page": count(tv.get),
        "an undo": count(gm.undo_button().send),
    } == QUERIES
