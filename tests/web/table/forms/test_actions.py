"""Every action of both games, sent by the form that its player is shown."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import pytest

from rules import Size
from rules.abilities import Constrict, Swallow
from rules.games import games
from tabletop.campaigns.signals import announce
from tests.support.people import Table


@dataclass
class Case:
    action: str
    actor: str
    target: str | None
    told: str
    """Part of what every screen then reads."""
    then: Callable[[Table], bool]
    """False before the action, and true after it."""
    given: tuple = ()
    button: dict = field(default_factory=dict)
    typed: dict = field(default_factory=dict)
    faces: tuple = (18, 2)
    in_combat: bool = True


def grip(*words):
    return lambda table: table.gm.grip(*words)


def place(name, to):
    return lambda table: table.gm.place(name, to)


def prone(name):
    return lambda table: table.gm.change("condition", name, condition="prone").press()


def doing(*action, **typed):
    return lambda table: table.gm.act(*action, **typed)


def wound(name, points):
    return lambda table: table.gm.change("hit-points", name).press(hp=f"-{points}")


def knock_out(name):
    return lambda table: table.gm.change("hit-points", name).press(hp="0")


def house_rule(key):
    def switch_on(table):
        table.campaign.house_rules.append(key)
        table.campaign.save()
        announce(table.campaign)

    return switch_on


def gift(name, **abilities):
    def give(table):
        row = table.campaign.creatures.get(name=name)
        row.save_sheet(replace(row.sheet(), **abilities))
        announce(table.campaign)

    return give


def is_stable(name):
    return lambda table: "dying" not in table.scene.ruleset.states(table.scene, table[name])


def grips(*expected):
    return lambda table: table.grips == list(expected)


def at(name, *square):
    return lambda table: table[name].at == square


def hurt(name, damage):
    return lambda table: table[name].damage == damage


def spent(*costs):
    return lambda table: table.scene.combat.spent == costs


def wields(name, *weapons):
    return lambda table: [each.name for each in table[name].wielded] == list(weapons)


def everyday(actor, free_square, far_square, cost, doorstep):
    """The actions that the games share, for someone who carries a dagger."""
    bonus = {"bonus": "+2", "text": "flanking"}
    step, walk = ({"to": "{},{}".format(*square)} for square in (free_square, far_square))
    other = {"text": "rings the bell", "cost": cost}
    beside = place(actor, doorstep)
    return [
        Case("open-door", actor, None, "opens the door", lambda table: table.scene.open_doors, (beside,)),
        Case(
            "close-door",
            actor,
            None,
            "closes the door",
            lambda table: not table.scene.open_doors,
            (beside, doing("open-door", actor)),
        ),
        Case("step", actor, None, f"{actor} steps 5 ft", at(actor, *free_square), typed=step),
        Case("walk", actor, None, f"{actor} moves 15 ft", at(actor, *far_square), typed=walk),
        Case("drop-prone", actor, None, "drops prone", lambda table: table[actor].has("prone")),
        Case("stand", actor, None, "stands up", lambda table: not table[actor].has("prone"), (prone(actor),)),
        Case("stow", actor, None, "stows the dagger", wields(actor)),
        Case("draw", actor, None, "draws the dagger", wields(actor, "dagger"), (doing("stow", actor),)),
        Case("other", actor, None, f"{actor}: rings the bell", spent(cost), typed=other),
        Case("bonus", actor, None, "+2 on the next roll: flanking", lambda table: table[actor].bonuses, typed=bonus),
        Case(
            "clear-bonuses",
            actor,
            None,
            "drops the bonuses",
            lambda table: not table[actor].bonuses,
            (doing("bonus", actor, **bonus),),
        ),
        Case("end-turn", actor, None, "'s turn", lambda table: table.active != actor),
    ]


WRESTLER = ("Bruna", "Ogre")
HELD, GRAPPLED = (grip("Bruna", "held", "Ogre"),), (grip("Bruna", "grappled", "Ogre"),)
YARD = [
    Case("hold", *WRESTLER, "Bruna gets hold of Ogre", grips("Bruna held Ogre")),
    Case(
        "hold",
        *WRESTLER,
        "Bruna grapples Ogre",
        grips("Bruna grappled Ogre"),
        button={"follow": "grapple"},
        faces=(18, 18, 2),
    ),
    Case("grapple", *WRESTLER, "Bruna grapples Ogre", grips("Bruna grappled Ogre"), HELD),
    Case("pin", *WRESTLER, "Bruna pins Ogre", grips("Bruna pinned Ogre"), GRAPPLED),
    Case("damage", *WRESTLER, "Bruna deals 6 damage to Ogre", hurt("Ogre", 6), GRAPPLED, faces=(18, 2, 2)),
    Case("move", *WRESTLER, "Bruna can shift Ogre", lambda table: table.snapshot.question, GRAPPLED),
    Case("release", *WRESTLER, "Bruna releases Ogre", grips(), HELD),
    Case("escape", *WRESTLER, "Bruna escapes Ogre", grips(), (grip("Ogre", "grappled", "Bruna"),)),
    Case("attack", *WRESTLER, "Bruna hits Ogre", hurt("Ogre", 6)),
    Case("charge", *WRESTLER, "Bruna charges 15 ft", hurt("Ogre", 7), (place("Bruna", "2,4"),)),
    Case("hang-on", "Pip", None, "falls 20 ft", hurt("Pip", 7), typed={"dc": 30, "drop": 20}, faces=(1, 3, 4)),
    Case(
        "reverse",
        *WRESTLER,
        "Bruna turns the tables",
        grips("Bruna grappled Ogre"),
        (house_rule("reversal"), grip("Ogre", "grappled", "Bruna")),
    ),
    Case(
        "swallow",
        "Ogre",
        "Bruna",
        "Ogre swallows Bruna",
        grips("Ogre swallowed Bruna"),
        (gift("Ogre", swallow=Swallow()), grip("Ogre", "grappled", "Bruna")),
    ),
    Case(
        "stabilise", "Bruna", "Pip", "Bruna stabilises Pip", is_stable("Pip"), (place("Pip", "5,5"), wound("Pip", 41))
    ),
    Case(
        "dying", "Pip", None, "Pip stops bleeding", is_stable("Pip"), (wound("Pip", 41),), faces=(10,), in_combat=False
    ),
    *everyday("Pip", (4, 6), (5, 9), "move", "10,2"),
]

RIDER = ("Pip", "Hill giant")
ABOARD = (grip("Pip", "aboard", "Hill giant"),)
FOLD = [
    Case("climb", *RIDER, "Pip climbs aboard", grips("Pip aboard Hill giant"), (grip("Pip", "held", "Hill giant"),)),
    Case("keep-grip", "Pip", None, "Pip holds on", lambda table: "kept grip" in table.scene.combat.spent, ABOARD),
    Case("dismount", "Pip", None, "Pip climbs down", at("Pip", 8, 6), ABOARD, typed={"to": "8,6"}),
    Case("shake", "Hill giant", None, "Pip is shaken from Hill giant", grips(), ABOARD, faces=(1,)),
    Case("attack", "Ash", "Hill giant", "with the longbow", hurt("Hill giant", 7), button={"weapon": "longbow"}),
    Case("full-attack", "Ash", "Hill giant", "Ash hits", hurt("Hill giant", 15), faces=(18, 2, 18, 3)),
    Case(
        "power",
        "Ash",
        None,
        "Ash is healed for 5",
        hurt("Ash", 4),
        (wound("Ash", 9),),
        {"power": "Mend wounds"},
        faces=(2,),
    ),
]

RAIDER = ("Vex", "Guard 1")
HIDDEN = (lambda table: table.gm.hide("Vex", unseen_by=["Guard 1", "Guard 2", "Sentry"]),)
GRABBED, GAGGED = (grip("Vex", "grappled", "Guard 1", "stealth"),), (grip("Vex", "grappled", "Guard 1", "gag"),)
SURE = (18,) * 10
RAID = [
    Case("grapple", *RAIDER, "Vex grapples Guard 1", grips("Vex grappled Guard 1")),
    Case("restrain", *RAIDER, "Vex restrains", grips("Vex restrained Guard 1"), (grip("Vex", "grappled", "Guard 1"),)),
    Case("escape", *RAIDER, "Vex escapes Guard 1", grips(), (grip("Guard 1", "grappled", "Vex"),), faces=(18, 2, 2)),
    Case("release", *RAIDER, "Vex releases Guard 1", grips(), GRABBED),
    Case("hide", "Vex", None, "hides from every enemy", lambda table: len(table["Vex"].hidden_from) == 4),
    Case("stealth-grapple", *RAIDER, "from hiding", grips("Vex grappled Guard 1 stealth"), HIDDEN),
    *(
        Case(
            "stealth-grapple",
            *RAIDER,
            f"Vex {follow}s Guard 1",
            grips(f"Vex grappled Guard 1 {follow} stealth"),
            HIDDEN,
            button={"follow": follow},
            faces=SURE,
        )
        for follow in ("gag", "choke")
    ),
    Case("gag", *RAIDER, "Vex gags Guard 1", grips("Vex grappled Guard 1 gag stealth"), GRABBED),
    Case("choke", *RAIDER, "Vex chokes Guard 1", grips("Vex grappled Guard 1 choke stealth"), GRABBED),
    Case("takedown", *RAIDER, "silent takedown", hurt("Guard 1", 12), GAGGED, faces=SURE),
    Case("stealth-drag", *RAIDER, "at full speed", grips("Vex grappled Guard 1 drag gag"), GAGGED),
    Case(
        "shield",
        *RAIDER,
        "Vex makes a body shield of Guard 1",
        lambda table: table.scene.grips[0].against == {table.id("Sentry")},
        (grip("Vex", "restrained", "Guard 1"),),
        typed={"against": ["Sentry"]},
    ),
    Case(
        "suffocating",
        "Guard 1",
        None,
        "Guard 1",
        lambda table: table["Guard 1"].counters,
        (grip("Vex", "grappled", "Guard 1", "choke"),),
        faces=(2, 2),
        in_combat=False,
    ),
    Case("attack", *RAIDER, "hits Guard 1 with the dagger", hurt("Guard 1", 4), faces=(18, 2, 2)),
    Case("spell", "Vex", None, "Vex: sleep", spent("2 actions"), typed={"text": "sleep", "cost": "2 actions"}),
    Case(
        "full-attack",
        *RAIDER,
        "Vex misses Guard 1",
        lambda table: table.scene.combat.spent.count("1 action") == 3,
        faces=(2,) * 12,
    ),
    Case(
        "constrict",
        *RAIDER,
        "Vex squeezes Guard 1",
        lambda table: table["Guard 1"].damage,
        (gift("Vex", constrict=Constrict(damage="5")), *GRABBED),
        faces=SURE,
    ),
    Case(
        "swallow",
        *RAIDER,
        "Vex swallows Guard 1",
        grips("Vex swallowed Guard 1"),
        (gift("Vex", swallow=Swallow(largest=Size.MEDIUM)), *GRABBED),
        faces=SURE,
    ),
    Case(
        "face",
        *RAIDER,
        "Vex turns to face Guard 1",
        lambda table: table["Vex"].facing,
        (place("Guard 1", "5,7"), place("Guard 2", "3,7")),
    ),
    Case(
        "power",
        "Tor",
        None,
        "Tor is healed for 4",
        hurt("Tor", 5),
        (wound("Tor", 9),),
        {"power": "Field dressing"},
        faces=(2,),
    ),
    Case("stabilise", "Vex", "Tor", "Vex stabilises Tor", is_stable("Tor"), (place("Tor", "4,8"), knock_out("Tor"))),
    Case("dying", "Tor", None, "Tor rallies", is_stable("Tor"), (knock_out("Tor"),), in_combat=False),
    *everyday("Vex", (4, 8), (1, 7), "3 actions", "7,7"),
]
CASES = {"d20r": {"yard": YARD, "fold": FOLD}, "stormchaser": {"raid": RAID}}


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
