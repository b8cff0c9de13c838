"""The buttons that move a creature: the squares that each lights, and a way up to the target."""

from dataclasses import replace

from rules import Command, Creature, Scene
from rules.board.grid import Space
from rules.board.routes import Destinations
from rules.ruleset import FREE
from tabletop.table.display import moves
from tabletop.table.display.actions.buttons import Button
from tabletop.table.state.snapshot import Snapshot


def light(
    buttons: tuple[Button, ...], snapshot: Snapshot, actor: Creature, target: Creature | None, chosen: str
) -> tuple[tuple[Button, ...], Button | None]:
    """The same buttons with their routes, and one that brings the target into reach.

    Routes cost a search, so of several modes of movement only one is lit: the one chosen, or the one in use.
    """
    scene = snapshot.scene.known_to(actor)
    modes = [button for button in buttons if "mode" in button.values]
    lit_mode = next((button for button in modes if button.id == chosen), modes[0] if modes else None)
    lit, ways = list(buttons), []
    for place, button in enumerate(buttons):
        if button in modes and button is not lit_mode:
            continue
        routes, drawn = moves.search(snapshot, Command(button.rule, actor.id, mode=button.values.get("mode")))
        lit[place] = replace(button, routes=drawn)
        if button is lit_mode or button.rule == "step":
            ways.append((button, routes))
    return tuple(lit), _approach(scene, actor, target, ways) if target and not scene.reaches(actor, target) else None


def _approach(
    scene: Scene, actor: Creature, target: Creature, ways: list[tuple[Button, Destinations]]
) -> Button | None:
    """The shortest move that brings the target into reach: a 5 ft step, if it saves an action or the walk provokes."""
    width, goal = actor.sheet.width, scene.presence(target)
    reach, found = scene.reach_of(actor), []
    columns, rows = (range(edge - reach // 5 - width + 1, edge + goal.width + reach // 5) for edge in goal[:2])
    for button, routes in ways:
        close = (at for at in routes if at[0] in columns and at[1] in rows)
        near = next((at for at in close if scene.spans(reach, Space(*at, width), goal)), None)
        if near:
            found.append((button, near, routes[near]))
    if not found:
        return None
    button, (x, y), route = min(
        found,
        key=lambda way: (bool(way[2].provoking), not (scene.combat and way[0].cost == FREE), way[0].rule == "step"),
    )
    notes = {
        f"{route.feet} ft": button.rule != "step",
        "provokes": bool(route.provoking),
        "lets go": moves.lets_go(scene, actor, route),
    }
    return Button(
        f"{button.id}-up-to-{target.id}",
        f"{button.label} up to {target.name}",
        button.cost,
        button.rule,
        button.values | {"to": f"{x},{y}"},
        odds=", ".join(note for note, applies in notes.items() if applies),
    )
