"""What programs may rely on, as lines of text. Each .txt file here holds the lines that one release added.

A line says one small thing, so that an addition makes new lines and a break loses old ones.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
_NEEDS = " needs only:"
_KINDS = {dict: "an object", list: "a list", str: "a string", bool: "a boolean", int: "a number", float: "a number"}


def frozen():
    return {line for path in FOLDER.glob("*.txt") for line in path.read_text("utf-8").splitlines()}


def needs_only(subject, required):
    """A new required argument, flag or field would lose no other line. This one holds while the list does not grow."""
    return " ".join([subject + _NEEDS, *sorted(required)])


def of_json(subject, value, path=""):
    """The path to each key and, unless it is null, the kind of its value."""
    if isinstance(value, list):
        for each in value:
            yield from of_json(subject, each, f"{path}[]")
    elif isinstance(value, dict):
        for key, each in value.items():
            yield f"{subject} {path}.{key}"
            if each is not None:
                yield f"{subject} {path}.{key} as {_KINDS[type(each)]}"
            yield from of_json(subject, each, f"{path}.{key}")


def broken(released, present):
    """The released lines that no longer hold."""
    present = set(present)
    needs = dict(_needs(line) for line in present if _NEEDS in line)

    def asks_no_more(line):
        subject, allowed = _needs(line)
        return subject in needs and needs[subject] <= allowed

    return sorted(line for line in released if not (asks_no_more(line) if _NEEDS in line else line in present))


def _needs(line):
    subject, _, names = line.partition(_NEEDS)
    return subject, set(names.split())
