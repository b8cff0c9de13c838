"""Full attacks as text, one a line, as a stat block prints them: ``2 claws +9, bite +4``.

A name that could be misread goes in double quotes, with any of its own doubled.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from rules.abilities import Swing
from rules.abilities.attacks import MOST_FULL_ATTACKS, MOST_SWINGS
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.names import comparable

FullAttack = tuple[Swing, ...]
Names = Mapping[str, str]
"""A weapon's name, by each name that it may be written as."""

_UNARMED = ("unarmed", "unarmed strike")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLURALS = {"s": "", "es": "", "ies": "y", "ves": "f", "ives": "ife", "teeth": "tooth", "feet": "foot"}
_MINUSES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
_LONGEST_PART = 300
_LISTED = 12

_COUNT = rf"(?P<count>[0-9]{{1,4}}|{'|'.join(_COUNTS)}) "
_BONUS = "[-+\N{MINUS SIGN}\N{EN DASH}][0-9]{1,4}"
_BONUSES = rf" (?P<bonuses>{_BONUS}(?: ?/ ?{_BONUS})*)(?: melee| ranged)?"
_JOIN = r" ?[,;] ?(?:and )?| and |$"
_FLAGS = re.IGNORECASE | re.ASCII
_JOINS = re.compile(_JOIN, _FLAGS)
_QUOTED = re.compile(rf'(?:{_COUNT})?"(?P<name>(?:[^"]|"")*)"(?:{_BONUSES})?(?:{_JOIN})', _FLAGS)
# The most literal first, because a weapon may be called "sword +1" or "two blades".
_PLAIN = [re.compile(f"{count}(?P<name>.+?){bonuses}", _FLAGS) for count in ("", _COUNT) for bonuses in ("", _BONUSES)]


def read(text: str, names: Names) -> tuple[FullAttack, ...]:
    """Raises ValueError, with a sentence."""
    lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_FULL_ATTACKS:
        raise ValueError(f"A creature can have {MOST_FULL_ATTACKS} full attacks at most, one a line.")
    return tuple(map(_Reader(names).line, lines))


def write(attacks: Iterable[FullAttack], weapons: Iterable[str], natural: Container[str] = ()) -> str:
    """Leaves out swings whose weapons are missing, as play does. It is "2 claws +6", but "longbow +6/+6"."""
    names = {name: name for name in weapons}
    reader = _Reader(names)
    return "\n".join(_line(attack, reader, natural) for attack in following(attacks, names))


def following(attacks: Iterable[FullAttack], names: Names) -> tuple[FullAttack, ...]:
    """With each weapon under its present name, and without those that have none."""
    renamed: dict[str | None, str | None] = {None: None} | dict(names)
    kept = (
        tuple(replace(swing, weapon=renamed[swing.weapon]) for swing in attack if swing.weapon in renamed)
        for attack in attacks
    )
    return tuple(filter(None, kept))


class _Reader:
    def __init__(self, names: Names) -> None:
        self._names = list(dict.fromkeys(names.values()))
        self._exact = {" ".join(written.split()): name for written, name in names.items()}
        self._alike: dict[str, str | None] = dict.fromkeys(_UNARMED)
        self._alike |= {stem: name for written, name in names.items() for stem in _stems(written)}
        self._alike |= {comparable(written): name for written, name in names.items()}
        self._alike[""] = None  # Last, because a name of invisible marks compares as blank.

    def line(self, line: str) -> FullAttack:
        swings: list[Swing] = []
        place = 0
        while place < len(line):
            more, place = self._part(line, place)
            swings += more
        _check_count(len(swings))
        return tuple(swings)

    def _part(self, line: str, place: int) -> tuple[list[Swing], int]:
        """The swings of one weapon, and where the next begins. A name may itself hold a comma or an "and"."""
        if (quoted := _QUOTED.match(line, place)) and (swings := self._swings(quoted)):
            return swings, quoted.end()
        ends = list(_JOINS.finditer(line, place))
        for end in reversed([each for each in ends if each.start() - place <= _LONGEST_PART]):
            for pattern in _PLAIN:
                if (found := pattern.fullmatch(line, place, end.start())) and (swings := self._swings(found)):
                    return swings, end.end()
        listed = ", ".join([*self._names[:_LISTED], *["…"] * (len(self._names) > _LISTED), _UNARMED[0]])
        part = line[place : ends[0].start()] or line[place:]
        raise ValueError(isolated(f"“{part:.80}” is not one of its weapons. Add that weapon, or use one of: {listed}."))

    def _swings(self, found: re.Match[str]) -> list[Swing]:
        """Empty if it names no weapon."""
        name = found["name"].replace('""', '"') if found.re is _QUOTED else found["name"]
        weapons = [self._exact[name]] if name in self._exact else []
        weapons_alike = [self._alike[stem] for stem in _stems(name) if stem in self._alike and (stem or not name)]
        if not (known := [*weapons, *weapons_alike]):
            return []
        count = (found.groupdict().get("count") or "1").lower()
        times = _COUNTS.index(count) + 1 if count in _COUNTS else int(count)
        bonuses = (found.groupdict().get("bonuses") or "").translate(_MINUSES).split("/")
        _check_count(times * len(bonuses))
        return [Swing(weapon=known[0], bonus=int(bonus) if bonus else None) for bonus in bonuses] * times


def _check_count(swings: int) -> None:
    if not 1 <= swings <= MOST_SWINGS:
        raise ValueError(f"A full attack has 1 to {MOST_SWINGS} swings.")


def _stems(name: str) -> Iterator[str]:
    """The name, and then whatever it could be the plural of."""
    yield (name := comparable(name))
    for plural, singular in _PLURALS.items():
        if name.endswith(plural) and (stem := name.removesuffix(plural) + singular):
            yield stem


def _line(attack: FullAttack, reader: _Reader, natural: Container[str]) -> str:
    """In the plainest spelling that reads back the same."""
    for spell in (_plain, lambda name, times: _quoted(name, times) if name else _plain(name, times)):
        line = ", ".join(_parts(attack, spell, natural))
        try:
            if reader.line(line) == attack:
                return line
        except ValueError:
            continue
    return ", ".join(_parts(attack, _quoted, natural))


def _parts(attack: FullAttack, spell: Callable[[str, int], str], natural: Container[str]) -> Iterator[str]:
    for (weapon, _), run in groupby(attack, lambda swing: (swing.weapon, swing.bonus is None)):
        bonuses = ["" if swing.bonus is None else f"{swing.bonus:+}" for swing in run]
        counted = not bonuses[0] or (len(set(bonuses)) == 1 and (weapon or "") in natural)
        times, bonus = (len(bonuses), bonuses[0]) if counted else (1, "/".join(bonuses))
        name = spell(" ".join((weapon or "").split()), times)
        yield " ".join(filter(None, (str(times) * (times > 1), name, bonus)))


def _plain(name: str, times: int) -> str:
    if times == 1 or not re.search("[a-rt-z]$", name):
        return name or _UNARMED[0]
    if re.search("[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return name + ("es" if name.endswith(("ch", "sh", "x", "z")) else "s")


def _quoted(name: str, _times: int) -> str:
    return '"' + name.replace('"', '""') + '"'
