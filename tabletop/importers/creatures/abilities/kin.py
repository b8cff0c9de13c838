"""One description can serve several stat blocks: three tables of sizes above it, or a giant sort below it."""

from collections.abc import Sequence
from functools import cache

from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities.lore import descriptions, is_list, name_words, title_of
from tabletop.importers.creatures.abilities.names import words_in
from tabletop.importers.creatures.stated import Passage, Record

NEAREST = 10
_MOST_LENT = 12
_NO_KINSHIP = frozenset(("giant", "dire", "elder", "greater", "lesser", "young", "adult", "of", "the", "level"))


def lend_descriptions(records: Sequence[Record]) -> None:
    """Give each block that lists special attacks the passages of its neighbours that are about it too."""
    names = [name_words(record.fields.get("name", "")) for record in records]

    @cache
    def offers(place: int) -> list[tuple[set[str], Passage]]:
        """Each passage, with the words of its block's name that it uses."""
        lender = records[place]
        found = [*lender.actions, *(lender.notes if lender.beside else ())]
        titled = [each for _, each in descriptions(found) if each.name.endswith(("(Ex)", "(Su)"))][:_MOST_LENT]
        return [(names[place] & set(words_in(each.text[:300])), each) for each in titled]

    for place, record in enumerate(records):
        if not any(map(is_list, record.notes)):
            continue
        lent: dict[str, tuple[str, Passage]] = {}
        is_bare = not _has_prose(record)
        for other in _nearest(place, len(records)):
            if not (names[place] & names[other]) - _NO_KINSHIP:
                continue
            for subject, passage in offers(other):
                # "A brown bear must hit" is not about a polar bear. With no subject, it is about the tables above it.
                if subject <= names[place] and (subject or (is_bare and other > place)):
                    lender = values.printable(records[other].fields.get("name", "")[:80])
                    lent.setdefault(title_of(passage), (lender, passage))
        record.borrowed = list(lent.values())[:_MOST_LENT]


def _has_prose(record: Record) -> bool:
    return any(each.name.endswith(("(Ex)", "(Su)")) for each in (*record.actions, *record.notes))


def _nearest(place: int, count: int) -> list[int]:
    return [other for step in range(1, NEAREST + 1) for other in (place + step, place - step) if 0 <= other < count]
