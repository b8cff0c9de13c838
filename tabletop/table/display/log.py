"""The log as each audience may read it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet

from rules import codec
from rules.events import Die, Event, Tally
from rules.ruleset import Ruleset
from tabletop.campaigns.bidi import isolated
from tabletop.table.display import upshot
from tabletop.table.models import Entry

PAGE = 30
_MARKUP = re.compile(r"[\\`*_{}\[\]<>()#|~&!$@]|(?<=\w)[:.](?=[\w/])|^[-+=]|(?<=\d)\.(?= )")


@dataclass(frozen=True)
class Sum:
    """A tally that the viewer may see, in words."""

    title: str
    total: int
    dice: tuple[Die, ...]
    bonus: str
    working: str
    typed: bool

    @classmethod
    def of(cls, tally: Tally) -> "Sum":
        parts = [f"d{die.sides} shows {die.face}{'' if die.weight else ' (not kept)'}" for die in tally.dice]
        parts += [f"{modifier.signed} {modifier.label}".lstrip() for modifier in tally.modifiers]
        bonus = sum(modifier.amount for modifier in tally.modifiers if not modifier.dice)
        return cls(
            f"{tally.who}'s {tally.label}" if tally.who else tally.label,
            tally.total,
            tally.dice,
            f"{bonus:+}" if bonus else "",
            f": {', '.join(parts)}" if parts else "",
            tally.typed,
        )


@dataclass(frozen=True)
class Line:
    text: str
    rule_key: str
    rule_title: str
    mark: str
    roll: Sum | None
    against: tuple[Sum, ...]
    passed: bool | None
    target: Sum | None
    """What the roll had to reach, if that is one known number."""
    less: str
    """What is taken off damage, such as "2 armour"."""
    gm_only: bool
    amendable: bool
    """It has damage or healing that the viewer may change."""
    classes: str
    """Its tone, and its part in the result over the map."""

    @property
    def tallies(self) -> tuple[Sum, ...]:
        return (self.roll, *self.against) if self.roll else self.against

    @property
    def margin(self) -> str:
        return f"{self.roll.total - self.target.total:+}" if self.roll and self.target else ""


@dataclass(frozen=True)
class Row:
    version: int
    game: str
    speaker: str
    undone: bool
    lines: tuple[Line, ...]
    gm_only: bool

    @property
    def opens(self) -> bool:
        return any(line.rule_key or line.tallies for line in self.lines)


def entries(fight_id: int | None, *, gm: bool) -> QuerySet[Entry]:
    found = Entry.objects.filter(fight=fight_id or 0).defer("before")
    return found if gm else found.filter(public=True)


def page(fight_id: int | None, ruleset: Ruleset, *, gm: bool, before: int) -> tuple[list[Row], bool]:
    """The last rows before a version, oldest first, and whether there are earlier ones."""
    newest = list(entries(fight_id, gm=gm).filter(version__lt=before).order_by("-version")[: PAGE + 1])
    return [row for entry in reversed(newest[:PAGE]) if (row := read(entry, ruleset, gm=gm))], len(newest) > PAGE


def events_of(entry: Entry) -> list[Event]:
    try:
        return [codec.decode(Event, event) for event in entry.events]
    except (ValueError, TypeError):
        return [Event("This row cannot be read.", gm_only=not entry.public)]


def read(entry: Entry, ruleset: Ruleset, *, gm: bool) -> Row | None:
    return row_of(entry, events_of(entry), ruleset, gm=gm)


def row_of(entry: Entry, events: list[Event], ruleset: Ruleset, *, gm: bool) -> Row | None:
    shown = [event for event in events if gm or not event.gm_only]
    total = None
    if text := upshot.damage_in_all(shown, gm=gm):
        total = upshot.telling(shown)[-1] + 1  # After every amount, since the GM's form names those by their places.
        shown.insert(total, Event(text, gm_only=any(event.gm_only for event in shown if event.amount)))
    parts = {} if entry.speaker else dict(zip(upshot.headlines(shown, total), ("upshot", "second"), strict=False))
    lines = tuple(
        _line(event, ruleset, parts.get(place, ""), "total" if place == total else "", gm=gm)
        for place, event in enumerate(shown)
    )
    return Row(entry.version, ruleset.key, entry.speaker, entry.undone, lines, not entry.public) if lines else None


def _line(event: Event, ruleset: Ruleset, *classes: str, gm: bool) -> Line:
    rule = ruleset.reference.rules.get(event.rule)
    against = tuple(Sum.of(tally) for tally in event.against if gm or not tally.secret)
    return Line(
        text=event.text if gm else event.public_text or event.text,
        rule_key=rule.key if rule else "",
        rule_title=rule.title if rule else "",
        mark=rule.mark if rule else "",
        roll=Sum.of(event.roll) if event.roll and (gm or not event.roll.secret) else None,
        against=against,
        passed=event.passed,
        target=against[0] if event.passed is not None and len(against) == len(event.against) == 1 else None,
        less=f"{against[0].total} {event.against[0].label}" if event.amount and against and against[0].total else "",
        gm_only=event.gm_only,
        amendable=bool(gm and event.amount and not event.amount.amends),
        classes=" ".join(filter(None, (upshot.tone(event), *classes))),
    )


def markdown(title: str, fight_id: int | None, ruleset: Ruleset, *, gm: bool) -> Iterator[str]:
    yield f"# {_plain(title)}\n\n"
    for entry in entries(fight_id, gm=gm).order_by("version").iterator():
        if row := read(entry, ruleset, gm=gm):
            for line in row.lines:
                text = (f"**{_plain(row.speaker)}:** " if row.speaker else "") + _plain(line.text)
                text += " (secret)" if line.gm_only else ""
                yield f"- ~~{text}~~ (undone)\n" if row.undone else f"- {text}\n"
                yield from (f"  - {_plain(_in_words(tally))}\n" for tally in line.tallies)


def _in_words(tally: Sum) -> str:
    return f"{tally.title} {tally.total}{tally.working}{' (typed)' if tally.typed else ''}"


def _plain(text: str) -> str:
    """Escapes whatever a Markdown reader could take for markup or a link."""
    return isolated(_MARKUP.sub(r"\\\g<0>", " ".join(text.split())))
