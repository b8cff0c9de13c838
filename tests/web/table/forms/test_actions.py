"""Every action of every game, sent by the form that its player is shown."""

import pytest

from rules.games import games
from tests.web.table.forms.actions import d20r, srd5, srd35, stormchaser

CASES = {"d20r": d20r.CASES, "stormchaser": stormchaser.CASES, "srd35": srd35.CASES, "srd5": srd5.CASES}


@pytest.mark.parametrize("game", games())
def test_every_manoeuvre_has_a_case(game):
    covered = {case.action for cases in CASES[game].values() for case in cases}
    assert covered == {manoeuvre.key for manoeuvre in games()[game].manoeuvres}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("place", "case"),
    [
        pytest.param(place, case, id="-".join([place, case.action, *case.button.values()]))
        for places in CASES.values()
        for place, cases in places.items()
        for case in cases
    ],
)
def test_an_action(request, dice, place, case):
    table = request.getfixturevalue(place)
    person = table.join("Ann", case.actor) if table[case.actor].playable else table.gm
    for step in case.given:
        step(table)
    if case.in_combat:
        table.gm.start_combat(case.actor)
    assert not case.then(table)

    dice.load(*case.faces)
    person.button(case.action, case.actor, case.target, **case.button).press(**case.typed)

    row = table.tv().rows()[-1]
    assert case.told in row.text
    assert case.then(table), row.text
    links = {each["href"] for part in (row, person.action_pane(case.actor, case.target)) for each in part.all("a")}
    assert {person.client.get(link).status_code for link in links} == {200}, links
