"""What a file says about one creature: the abilities that its block lists, and the passages that describe it.

Text under a 3.5 block may be about another column, a variant or the chapter's next entry. So where a block lists its
special attacks, that list decides which abilities it has, and the prose only gives their details.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities.names import words_in
from tabletop.importers.creatures.passages import is_titled, passages
from tabletop.importers.creatures.stated import Passage, Record, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE

GRAB = re.compile(r"(?:improved )?grab\b(?! [a-z]{1,20}$)", re.IGNORECASE)
CONSTRICT = re.compile(r"constrict(?:ion)?\b", re.IGNORECASE)
SWALLOW = re.compile(r"swallow(?: whole)?\b", re.IGNORECASE)
EXTRA_DAMAGE = ("sneak attack", "sudden strike", "skirmish", "martial advantage", "surprise attack")
MOST_PASSAGES = 200

_ATTACK_LISTS = re.compile(r"special[ _](?:attacks?|actions)|sa|(?:atk|attack) options", re.IGNORECASE)
_OTHER_LISTS = re.compile(r"special[ _]qualities|sq", re.IGNORECASE)
_LOOSE = re.compile(r"(?:gm )?notes?|comments|traits|special abilities|description|desc|combat|text", re.IGNORECASE)
_OPTIONAL = re.compile(r"\b(?:variants?|optional|lair actions?|regional effects)\b", re.IGNORECASE)
_KIND = re.compile(r"\((?:Ex|Su|Sp|Ps)")
_TELLING = re.compile(
    r"grab|grappl|constrict|swallow|multi-?attack|\bdc\b|following|\bheads\b|tentacles|tendrils|\barms\b|^rake\b|"
    rf"\b(?:regains?|heals?) \(?\d|^(?:{'|'.join(EXTRA_DAMAGE)})"
)
_DENIED = re.compile(
    r"(?:no|none|false|n/?a|0|-{1,3})\.?$|.{0,60}\b(?:cannot|can't|does not|doesn't|lacks|loses) (?:use|have|this)"
)
_MOST_PARAGRAPHS = 4
_SIZE_WORDS = frozenset(words_in(values.SIZES))


def title_of(passage: Passage) -> str:
    return values.unbracketed(passage.name).strip(" .:")


def name_words(name: str) -> set[str]:
    """Without its size, which a description of several sizes leaves out."""
    return set(words_in(values.unbracketed(name[:200]))) - _SIZE_WORDS


def is_list(passage: Passage) -> bool:
    return bool(_ATTACK_LISTS.fullmatch(passage.name) or _OTHER_LISTS.fullmatch(passage.name))


def items_in(text: str) -> list[str]:
    """The items of a list, whose commas in brackets part nothing."""
    cuts = [
        gap.span() for gap in re.finditer(r"[,;] ?(?:and )?| and (?=improved|grab|constr|swal)", values.masked(text))
    ]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [item for start, end in zip(starts, ends, strict=True) if (item := text[start:end].strip(" ."))]


def descriptions(found: Sequence[Passage]) -> Iterator[tuple[int, Passage]]:
    """The titled passages that may tell of an ability, as plain text, each with the paragraphs that go on from it."""
    for place, passage in enumerate(found):
        if not passage.name or is_list(passage) or _OPTIONAL.search(f"{passage.section} {passage.name[:200]}"):
            continue
        more = takewhile(lambda each: not each.name, found[place + 1 : place + _MOST_PARAGRAPHS])
        text = " ".join(each.text[:LONGEST_VALUE] for each in (passage, *more))[:LONGEST_VALUE]
        if _TELLING.search(f"{passage.name[:200]} {text}".lower()):
            yield place, replace(passage, name=values.plain(passage.name[:200]), text=values.plain(text))


@dataclass(frozen=True)
class Ability:
    """Its item in the block's list and its passage. Either may be missing."""

    item: str
    passage: Passage | None
    lender: str = ""
    """The creature that the passage stands under, if that is another."""

    @property
    def text(self) -> str:
        return self.passage.text if self.passage else ""

    @property
    def is_ticked(self) -> bool:
        """Whether the block lists it, or a spreadsheet's column says no more than "yes"."""
        return bool(self.item) or self.text.lower() in ("yes", "y", "true", "x")


class Lore:
    def __init__(self, record: Record, actions: Sequence[Passage], creature: StatedCreature) -> None:
        self._record, self._creature = record, creature
        found = list(_opened([*actions, *record.notes]))
        lists = [each for each in found if is_list(each)][:MOST_PASSAGES]
        self.has_list = any(_ATTACK_LISTS.fullmatch(each.name) for each in lists)
        texts = (values.plain(each.text[:LONGEST_VALUE].replace("\n", ", ")) for each in lists)
        self.items = [item for text in texts for item in items_in(text)][:MOST_PASSAGES]
        self._listed = f" {' '.join(words_in(' , '.join(self.items)))} "
        self._name = name_words(creature.name)
        ranks = _ranks(found, record)
        described = sorted(descriptions(found), key=lambda each: ranks[each[0]])
        self.described = [passage for _, passage in described[:MOST_PASSAGES]]
        self.passages = [passage for passage in self.described if self._is_its_own(passage)]

    def ability(self, name: re.Pattern[str], *, is_claimed: bool = False) -> Ability | None:
        """`is_claimed` if the block names it somewhere else, as in "1d6 plus grab"."""
        item = next((each for each in self.items if name.match(each)), "")
        own = [each for each in (self.described if item or is_claimed else self.passages) if name.match(title_of(each))]
        own = [each for each in own if not _DENIED.match(each.text.lower())]
        if own:
            return Ability(item, max(own, key=self._names_it))
        if not (item or is_claimed):
            return None
        lender, passage = next((each for each in self._record.borrowed if name.match(each[1].name)), ("", None))
        return Ability(item, passage, lender)

    def lent(self) -> list[Ability]:
        """What its block lists and only a neighbour's text describes."""
        own = {title_of(each).lower() for each in self.passages}
        return [
            Ability("", passage, lender)
            for lender, passage in self._record.borrowed
            if self._is_listed(passage) and title_of(passage).lower() not in own
        ]

    def use(self, ability: Ability, *, whole: bool = True) -> None:
        """Record that it is converted. One that is not `whole` is still named among the notes."""
        creature = self._creature
        creature.converted += filter(None, (ability.item, (whole and ability.passage and ability.passage.name) or ""))
        if ability.passage and ability.lender:
            creature.assumed.append(f"{title_of(ability.passage)} is read from the text under {ability.lender}.")

    def _is_listed(self, passage: Passage) -> bool:
        return f" {' '.join(words_in(title_of(passage).partition('/')[0]))} " in self._listed

    def _is_its_own(self, passage: Passage) -> bool:
        if not self.has_list or self._is_listed(passage) or not (self._record.beside or _KIND.search(passage.name)):
            return True
        return not self._record.beside and self._names_it(passage)

    def _names_it(self, passage: Passage) -> bool:
        return bool(self._name) and self._name <= set(words_in(passage.text[:300]))


def _opened(found: Sequence[Passage]) -> Iterator[Passage]:
    """A spreadsheet's cell of notes or of special attacks can hold whole passages."""
    for each in found:
        if _LOOSE.fullmatch(each.name) or (is_list(each) and is_titled(each.text[:200])):
            lines = each.text[: 4 * LONGEST_VALUE].splitlines()[:MOST_PASSAGES]
            yield from passages(map(values.printable, lines), each.section)
        else:
            yield each


def _ranks(found: Sequence[Passage], record: Record) -> list[int]:
    """0 for text under the heading of this column, 1 for text about the whole table, and 2 under another's heading."""
    headings = sorted(
        ((values.unbracketed(name[:200]), name) for name in record.beside), key=lambda each: -len(each[0])
    )
    rank, ranks = 1, []
    for passage in found:
        if owner := next((name for words, name in headings if words and str(passage).startswith(words)), None):
            rank = 0 if owner == record.fields.get("name") else 2
        ranks.append(rank)
    return ranks
