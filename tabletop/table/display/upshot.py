"""What a row of the log comes to: its damage in all, and the two lines that a phone has room for.

It reads only the lines that one audience is shown, in their words, so it can tell them nothing new.
"""

from collections.abc import Sequence

from rules.events import Event

_TONES = {"turns": "aside", "passed-turns": "aside", "initiative": "routine"}
_FATES = {"dying", "conditions"}
_MOST_VICTIMS = 6


def tone(event: Event) -> str:
    if event.passed is not None:
        return "passed" if event.passed else "failed"
    return _TONES.get(event.rule, "")


def damage_in_all(events: Sequence[Event], *, gm: bool) -> str:
    """Blank unless it has several amounts to add. It leaves out a victim whose damage players are not told."""
    blows: dict[str, list[Event]] = {}
    for event in events:
        if event.amount and not (event.amount.healing or event.amount.amends):
            blows.setdefault(event.amount.victim, []).append(event)
    known = [each for each in blows.values() if gm or not any(event.public_text for event in each)]
    if sum(map(len, known)) < 2 or len(known) > _MOST_VICTIMS:
        return ""
    totals = [_total(each) for each in known]
    return f"Damage in all: {'; '.join(totals).removesuffix('.')}." if all(totals) else ""


def _total(blows: list[Event]) -> str:
    amounts = [each.amount for each in blows if each.amount]
    names = [each.name for each in amounts if each.name]
    lethal, nonlethal = (sum(each.points for each in amounts if each.nonlethal == kind) for kind in (False, True))
    parts = [str(lethal)] * bool(lethal or not nonlethal) + [f"{nonlethal} nonlethal"] * bool(nonlethal)
    return f"{' and '.join(parts)} to {names[0]}" if names else ""


def telling(events: Sequence[Event]) -> list[int]:
    """The places of the lines that do more than pass the turn."""
    return [place for place, event in enumerate(events) if tone(event) not in _TONES.values()]


def headlines(events: Sequence[Event], total: int | None) -> list[int]:
    """The place of the line that stays over the map, and of one that shows with it at first.

    ``total`` is the place of the damage in all, if that is among the events.
    """
    places = telling(events) or [place for place, event in enumerate(events) if tone(event) != "routine"]
    places = _without_trailing_misses(events, [place for place in places if place != total])
    amounts = [place for place in places if events[place].amount]
    others = [place for place in places if place not in amounts]
    if not amounts:
        if [events[place].rule for place in (*places[:1], *places[-2:])] == ["power", "effects", "effects"]:
            return places[:1]  # One of several bearers would pass for the only one.
        return places[::-1][:2]
    damage = amounts[-1] if total is None else total
    if fates := [place for place in others if place > amounts[0] and events[place].rule in _FATES]:
        return [fates[-1], damage]
    if total is None and others and others[-1] > damage and events[others[-1]].rule != "walk":
        return [others[-1], damage]
    return [damage, *(others or amounts[:-1])[-1:]]


def _without_trailing_misses(events: Sequence[Event], places: list[int]) -> list[int]:
    """A bystander's opportunity attack that came to nothing, or the last swings of someone who has already hit."""
    hitters = {event.roll.who for event in events if event.amount and event.roll}
    while len(places) > 1:
        before, last = events[places[-2]], events[places[-1]]
        provoked = before.rule == "opportunity" and " provokes " in before.text
        if provoked and len(places) > 2 and last.passed is not None:
            places = places[:-2]
        elif last.rule == "attack" and last.passed is False and last.roll and last.roll.who in hitters:
            places = places[:-1]
        else:
            break
    return places
