"""Breaths and other abilities that state an area, a save and damage."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.abilities.fields import LONGEST_NAME
from rules.abilities.powers import MOST_POWERS
from tabletop.importers.creatures import actions
from tabletop.importers.creatures.abilities.lore import Ability, Lore, title_of
from tabletop.importers.creatures.abilities.wording import COUNT, FEET, Amount, damage_in, number, sentences
from tabletop.importers.creatures.passages import passages
from tabletop.importers.creatures.stated import Passage, StatedCreature, StatedPower
from tabletop.importers.creatures.values import ABILITY_NAMES

_LONGEST = 900
_SAVE = rf"(?P<save>{ABILITY_NAMES}|Reflex|Ref|Fortitude|Fort|Will)\b"
_SAVES = (
    re.compile(rf"\bDC (?P<dc>\d{{1,3}}) {_SAVE}(?! check| \()", re.IGNORECASE),
    re.compile(
        rf"\b{_SAVE}(?: sav(?:e|ing throw))?(?: for)?(?: half| negates| partial)?[ ,:(]{{1,3}}DC (?P<dc>\d{{1,3}})",
        re.IGNORECASE,
    ),
)
_BARE_DC = re.compile(r"\bDC (\d{1,3})\b")
_SHAPES = {"cone": "cone", "line": "line"}
_AREAS = (
    re.compile(
        rf"(?P<feet>\d{{1,4}}){FEET}[ -]?(?:long,? (?:(?:and )?\d{{0,3}}{FEET}[ -]wide )?|by \d{{1,3}}{FEET} )?"
        r"(?P<shape>cone|line|radius|burst|spread|emanation|sphere)\b",
        re.IGNORECASE,
    ),
    re.compile(rf"\b(?P<shape>cone|line)\b[^.]{{0,60}}?(?P<feet>\d{{1,4}}){FEET} (?:long|in length)", re.IGNORECASE),
    re.compile(rf"\b(?P<shape>radius) of (?P<feet>\d{{1,4}}){FEET}", re.IGNORECASE),
    re.compile(
        r"\b(?:(?:each|every|all) (?:[\w-]{1,20} ){0,2}(?:creatures?|enem(?:y|ies))|everything|everyone)"
        rf"(?: [\w']{{1,12}}){{0,5}}? (?P<shape>within) (?P<feet>\d{{1,4}}){FEET}",
        re.IGNORECASE,
    ),
)
_RANGE = re.compile(
    rf"\bpoint\b[\w' ]{{0,50}}? within (\d{{1,4}}){FEET}|\brange(?: of)? (\d{{1,4}}){FEET}", re.IGNORECASE
)
_NOT_A_POWER = re.compile(
    r"spell|aura\b|gaze\b|stench|psionic|psi-like|poison$|disease|swallow|multiattack", re.IGNORECASE
)
_TRIGGERED = re.compile(
    r"(?:starts?|ends?|begins?) (?:its|their) turn|\benters?\b|\b(?:hits|touches) (?:it|the)|\bgrappled by"
)
_NOT_AT_ONCE = re.compile(
    r"^(?:Failure: )?(?:If|While|Otherwise|It otherwise)\b|at the (?:start|end) of|(?:per|each|every) round|"
    r"\bfor (?:each|every)\b|\bper (?!day|hour|minute)",
    re.IGNORECASE,
)
_FAILURE = re.compile(r"Failure:|On a fail|(?:A|Each|Any) (?:creature|target) (?:takes|that fails)")
_HALF = re.compile(r"\bhalf\b(?! (?:its|their|of its|cover))|\bhalves\b", re.IGNORECASE)
_PRONE = re.compile(
    r"[ ,]{0,2}and (?:(?:be|is) knocked prone|falls? prone|the target has the prone condition)", re.IGNORECASE
)
_ENEMIES = re.compile(r"\beach enemy\b|\bcreatures? of (?:its|the [\w ]{1,30}'s) choice\b", re.IGNORECASE)
_DEATH = re.compile(
    r"\bwhen (?:it|the [\w ]{1,30}|an? [\w ]{1,30}) (?:dies|is killed)|\bwhen (?:killed|slain)", re.IGNORECASE
)
_A_DAY = re.compile(rf"\b(?:({COUNT})(?: times)?|(once)|(twice)) ?(?:/ ?|per |a )day\b", re.IGNORECASE)
_A_REST = re.compile(
    rf"recharges? (?:after|on) (?:a |rest)|\b(?:({COUNT})|once) ?(?:/ ?|per )(?:short |long |or ){{0,3}}rest\b|"
    r"\bfinish(?:es)? a (?:short |long |or ){1,3}rest",
    re.IGNORECASE,
)
_RECHARGE = re.compile(
    rf"\brecharge \d(?: ?- ?\d)?|\b(?:once )?every (?:\d{{1,2}}d\d{{1,2}}(?:\+\d)?|{COUNT}) (?:rounds|minutes|hours)|"
    r"\bonce (?:per|a|an|every) (?:minute|hour)|\bcosts \d actions|\buntil \dd\d rounds later",
    re.IGNORECASE,
)
_DOES_MORE = re.compile(
    r"condition|pushed|blind|deafen|stun|frighten|poisoned|penalty|speed|sicken|prone|\bfly\b", re.IGNORECASE
)


def read(lore: Lore, creature: StatedCreature) -> None:
    found: dict[str, StatedPower] = {}
    for ability, passage in _candidates(lore):
        power = _power(passage)
        if not power or power.name.lower() in found or len(found) >= MOST_POWERS:
            continue
        found[power.name.lower()] = power
        does_more = _DOES_MORE.search(_PRONE.sub("", passage.text) if power.prone else passage.text)
        if does_more:
            creature.assumed.append(f"{power.name} does more than damage, which is left to you: see its note.")
        is_whole = not (does_more or power.recharge or power.on_death) and ability.passage in (None, passage)
        lore.use(ability if is_whole else replace(ability, item=""), whole=is_whole)
    creature.powers = list(found.values())


def _candidates(lore: Lore) -> Iterator[tuple[Ability, Passage]]:
    for item in lore.items:
        name, _, details = item.partition(" (")
        if "DC" in details:
            yield Ability(item, None), Passage(name[:1].upper() + name[1:], details.removesuffix(")"))
    limit = ""
    for ability in (*(Ability("", each) for each in lore.passages), *lore.lent()):
        passage = ability.passage
        if not passage or passage.section.lower().startswith("reaction"):
            continue
        # "Breath Weapons (Recharge 5-6)" holds each breath, or stands above them, and its limit is theirs.
        if "of the following" in passage.text[:200]:
            limit = passage.name[len(title_of(passage)) :]
            inner = passages([passage.text.replace(": ", ". ", 1) if ": " in passage.text[:90] else passage.text])
            yield from (
                (ability, replace(passage, name=each.name + limit, text=each.text)) for each in inner if each.name
            )
        elif limit and passage.name.endswith("Breath"):
            yield ability, replace(passage, name=passage.name + limit)
        else:
            limit = ""
            yield ability, passage


def _power(passage: Passage) -> StatedPower | None:
    name, text = title_of(passage)[:LONGEST_NAME].strip(), passage.text[:_LONGEST]
    if not name or "DC" not in text or _NOT_A_POWER.search(name) or actions.ROLL.search(text):
        return None
    area = min(filter(None, (each.search(text) for each in _AREAS)), key=_precedence, default=None)
    save = min(filter(None, (each.search(text) for each in _SAVES)), key=re.Match.start, default=None)
    # Pathfinder leaves out the usual save of a breath: Reflex, for half.
    usual = None if save or "breath" not in name.lower() else _BARE_DC.search(text)
    if not area or not (stated := save or usual) or not (damage := _damage(text, stated)):
        return None
    if _TRIGGERED.search(text, 0, max(damage.end, stated.end())):
        return None
    shape, distance = _SHAPES.get(area["shape"].lower(), "burst"), _RANGE.search(text)
    words = f"{passage.name} {text}"
    recharge, on_death = _RECHARGE.search(words), bool(_DEATH.search(text, 0, 200))
    is_legendary = passage.section.lower().startswith(("legendary", "mythic"))
    key = save["save"].lower() if save else "ref"
    return StatedPower(
        name=name,
        shape=shape,
        length_ft=int(area["feet"]),
        range_ft=int(distance[1] or distance[2]) if distance and shape == "burst" else None,
        save=key[:4] if key.startswith(("fort", "will")) else key[:3],
        dc=int(save["dc"] if save else stated[1]),
        half=not save or bool(_HALF.search(text)),
        damage=damage.dice,
        prone=bool(_PRONE.match(text, damage.end)),
        enemies_only=bool(_ENEMIES.search(text)),
        uses=uses_in(words) or (1 if on_death else None),
        recharge="a legendary action" if is_legendary else recharge[0] if recharge else None,
        on_death=on_death,
    )


def uses_in(words: str) -> int | None:
    """Between rests."""
    if daily := _A_DAY.search(words):
        return number(daily[1]) if daily[1] else 1 if daily[2] else 2
    rest = _A_REST.search(words)
    return number(rest[1] or "1") if rest else None


def _precedence(area: re.Match[str]) -> tuple[bool, int]:
    return area["shape"].lower() == "within", area.start()


def _damage(text: str, save: re.Match[str]) -> Amount | None:
    """Damage that the save is against. What comes later, or only sometimes, is no plain blast."""
    damage = damage_in(text)
    if not damage or "d" not in damage.dice:
        return None
    between = sentences(text[save.start() : damage.end]) if damage.start > save.start() else []
    if len(between) > 2 or (len(between) == 2 and not (_FAILURE.match(between[1]) or "amage" in between[1][:8])):
        return None
    sentence = sentences(text[: damage.end])[-1] + re.split(r"[.,]", text[damage.end :], maxsplit=1)[0]
    return None if _NOT_AT_ONCE.search(sentence) else damage
