"""Parts labels that share a line: "Space 10 ft.; Reach 10 ft.", or a whole block printed as one paragraph."""

import re
from collections.abc import Callable, Iterable, Iterator

from tabletop.importers.creatures import values
from tabletop.importers.creatures.labels import KEPT, meaning_of
from tabletop.importers.creatures.passages import is_unfinished

CREATURE_TYPES = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|monstrosity|"
    "monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin"
)


def _any_of(labels: str) -> str:
    """As books print them: with capitals, so that the same words in a sentence are left alone."""
    spellings = {case(label) for label in labels.split(", ") for case in (str, str.upper)}
    return "|".join(sorted(spellings, key=lambda label: (-len(label), label)))


_BEFORE_NUMBERS = _any_of(
    "Armor Class, Armour Class, AC, Hit Points, Hit points, HP, hp, Hit Dice, HD, Initiative, Init, Challenge Rating, "
    "Challenge, CR, Proficiency Bonus, Proficiency, Base Attack/Grapple, Base Atk/Grp, BAB/Grp, Base Attack, Base Atk, "
    "BAB, Grapple Defense, Grapple, Grp, CMB, CMD, Space/Reach, Face/Reach, Space, Reach, Full Atk, Atk"
)
_BEFORE_WORDS = _any_of(
    "Saving Throws, Saves, SV, Skills and Feats, Skills, Feats, Senses, Languages, Damage Resistances, Resistances, "
    "Damage Immunities, Condition Immunities, Immunities, Damage Vulnerabilities, Vulnerabilities, Special Attacks, "
    "Special Qualities, SA, SQ, AL, Possessions, Racial Modifiers, Defensive Abilities, Spell-Like Abilities, "
    "Immune, Weaknesses, Epic Feats, Bonus Feats, DEFENSE, OFFENSE, STATISTICS, ECOLOGY"
)
_LABEL = re.compile(
    rf"(?=[A-Zh])(?<![A-Z/])(?:(?:{_BEFORE_NUMBERS})(?=:? ?[-+–−—]?\d|:? ?[–—])"
    rf"|(?:Speed|SPEED|Spd)(?=:? ?(?:[A-Za-z]+ )?\d)"
    rf"|(?P<scores>(?:Abilities:? )?(?:Str|STR))(?=:? ?(?:\d|[-–—],)| (?:Dex|DEX))"
    rf"|(?P<saves>Fort)(?=:? [-+–−]\d)"
    rf"|(?:(?<=[\d.;#] )|(?<=[\d.;#]))(?P<attack>(?:Full )?(?:Attack(?=:)|Atk\b)|(?:Melee|Ranged)(?= [a-z\d+]))"
    rf"|(?P<words>{_BEFORE_WORDS})(?![a-z]))"
)
_PROSE = re.compile(
    r"(?<=[\d.)a-z] )(?:Traits|TRAITS|(?:Bonus |Legendary )?Actions|(?:BONUS |LEGENDARY )?ACTIONS|Reactions|REACTIONS)"
    r"(?= [A-Z])"
)
_FIRST_TRAIT = re.compile(r"(?<=[\d)]) (?=(?:[A-Z][\w'’-]{1,20} ?){1,5}(?:\([^()]{1,40}\))?\. [A-Z])")
_SIZE = re.compile(
    rf"(?<=\S) ?(?=(?:[LNC][GNE] |N )?(?:{values.SIZES})(?: or \w+)?,? (?i:{CREATURE_TYPES})\b)"
    rf"|(?<=[;:,]) (?=(?:{values.SIZES})\b)"
)
_SEPARATORS = " ;,|•·"
_ADVENTURE = re.compile(r"[^:;\t]{1,80}[:,.] (?:[^:;\t]{1,60}; ){0,2}(?:CR|HD) \d[^\t]*;")
_END = re.compile(r"\bCha\s+\S|(?<!ft)\.\s*$")
_MOST_WRAPS = 30


def unwrapped(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, with each of an adventure's paragraphs ("Orc: CR 1; ... Cha 6.") on one line again."""
    start, paragraph = 0, list[str]()
    for number, line in enumerate(lines, start=1):
        opens = _ADVENTURE.match(line, 0, 400)
        if paragraph and (opens or not line.strip() or len(paragraph) > _MOST_WRAPS or _is_whole(paragraph)):
            yield start, " ".join(paragraph)
            paragraph = []
        if opens or paragraph:
            start = start if paragraph else number
            paragraph.append(line)
        else:
            yield number, line
    if paragraph:
        yield start, " ".join(paragraph)


def _is_whole(paragraph: list[str]) -> bool:
    return bool(_END.search(" ".join(paragraph[-2:])))


def parted(line: str, is_labelled: Callable[[], bool]) -> list[str]:
    """The line in pieces of one label each. Prose comes back whole."""
    prose = list(_PROSE.finditer(line))
    end = prose[0].start() if prose else len(line)
    labels = list(_LABEL.finditer(values.masked(line[:end])))
    if not labels or labels[-1].start() == 0:
        return [line]
    head = line[: labels[0].start()]
    labelled, is_paragraph = is_labelled(), _is_paragraph(head, labels)
    follows_scores = head and not any(map(str.isalpha, head)) and labels[0]["words"]
    if not (labelled or is_paragraph or follows_scores):
        return [line]
    pieces, start = [], 0
    for label in labels:
        piece = line[start : label.start()].strip(_SEPARATORS)
        if piece and not _is_only_a_label(piece, label):
            pieces.append(piece)
            start = label.start()
    if not is_paragraph:
        return [*pieces, line[start:]]
    pieces += _FIRST_TRAIT.split(line[start:end], maxsplit=1)
    for heading, following in zip(prose, [*prose[1:], None], strict=False):
        pieces += [heading[0], line[heading.end() : following.start() if following else None]]
    name, *rest = re.split(r"(?<=[^\d\W]|\)): ", pieces[0], maxsplit=1) if head and not labelled else pieces[:1]
    opening = [part for piece in (name, *rest, *pieces[1:2]) for part in _at_size(piece)]
    return [piece.strip(_SEPARATORS + ":") for piece in (*opening, *pieces[2:])]


def _is_paragraph(head: str, labels: list[re.Match[str]]) -> bool:
    meanings = {meaning_of(label[0]) for label in labels if not label["words"]} - {*KEPT}
    is_sentence = len(head) > 200 or is_unfinished(head.rstrip(" ,:"))
    return len(meanings) > 2 and "ac" in meanings and not meanings.isdisjoint(("hp", "hit_dice")) and not is_sentence


def _is_only_a_label(piece: str, following: re.Match[str]) -> bool:
    """As in "Saves: Fort +3", and not as in "Languages Challenge 2", where the value is empty."""
    return bool(following["scores"] or following["saves"] or following["attack"]) and bool(meaning_of(piece))


def _at_size(piece: str) -> list[str]:
    sizes = list(_SIZE.finditer(values.masked(piece)))
    # An alignment before the size matches too, and belongs with it.
    cut = next((each for each in sizes if len(piece[each.end() : sizes[-1].end()]) <= len("LG ")), None)
    return [piece[: cut.start()], piece[cut.end() :]] if cut else [piece]
