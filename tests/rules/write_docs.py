"""Writes each game's page under docs/ from its rules reference: ``python -m tests.rules.write_docs``."""

from pathlib import Path

from rules.games import games
from rules.reference import MARKS

DOCS = Path(__file__).parents[2] / "docs"


def page(ruleset):
    sources = f"`rules/{ruleset.key}/reference.toml` and the files in `rules/reference/`"
    parts = [
        f"<!-- Generated from {sources} by `python -m tests.rules.write_docs`. -->",
        f"# {ruleset.name} rules",
        ruleset.reference.credit,
        "Each rule is marked with where it comes from.",
        table([("Mark", "Meaning"), *MARKS.items()]),
    ]
    for chapter, rules in ruleset.reference.chapters.items():
        parts.append(f"## {chapter}")
        for rule in rules:
            if rule.title != chapter:
                parts.append(f"### {rule.title}")
            parts.append("\n".join(f"- **{clause.mark}.** {clause.text}" for clause in rule.clauses))
            if rule.table:
                parts.append(table(rule.table))
    return "\n\n".join(parts) + "\n"


def table(rows):
    heading, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *body))


if __name__ == "__main__":
    for key, ruleset in games().items():
        (DOCS / f"{key}.md").write_text(page(ruleset), "utf-8", newline="\n")
