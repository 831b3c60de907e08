"""The API reference: a Markdown page for each header, and an index."""
import re
from collections.abc import Iterator

from headers import ATTRIBUTES, Declaration, Header, enumerators

NOTICE = "<!-- Made from the headers by `tools/api/run reference`. Edit the header, not this page. -->"


def page_name(header: Header) -> str:
    return header.name.removesuffix(".h") + ".md"


def prose(lines: list[str], links: dict[str, str]) -> str:
    """Comment lines as Markdown. Indented ones are code, and public names become links."""

    def mark(found: re.Match[str]) -> str:
        name = found[0].strip("`")
        if name in links:
            return f"[`{name}`]({links[name]})"
        return found[0] if found[0][0] == "`" else f"`{name}`"

    out, in_code = [], False
    for line in lines + [""]:
        if line.startswith(" ") != in_code:
            in_code = not in_code
            out.append("```c" if in_code else "```")
        words = r"`[^`]*`|\b(?:nf|NF)_\w*|(?<![\w/])\w+\.h\b|(?<!\S)\*\w+"
        out.append(line.removeprefix("    ") if in_code else re.sub(words, mark, line).replace("<", "&lt;"))
    return "\n".join(out).strip()


def documented(header: Header) -> Iterator[Declaration | list[str]]:
    """Its parts. A macro that is defined for each compiler appears once."""
    seen = set()
    for part in header.parts:
        if isinstance(part, Declaration) and part.name:
            if part.name in seen or part.name in ATTRIBUTES:
                continue
            seen.add(part.name)
        yield part


def title(declaration: Declaration) -> str:
    return declaration.name or re.search(r"\w+", declaration.body)[0]


def page(header: Header, links: dict[str, str]) -> str:
    blocks = [NOTICE, f"# {header.name}", prose(header.overview, links),
              f"`#include <ninefold/{header.name}>` · [All headers](README.md)"]
    for part in documented(header):
        if isinstance(part, Declaration):
            blocks += [f"### {title(part)}", f"```c\n{part.source}\n```", prose(part.comment, links)]
        else:
            blocks += ["---", prose(part, links)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def index(headers: list[Header]) -> str:
    rows = []
    for header in headers:
        summary = re.split(r"(?<=\.) ", " ".join(header.overview))[0]
        rows.append(f"| [{header.name}]({page_name(header)}) | {prose([summary], {})} |")
    return f"""{NOTICE}

# API reference

`#include <ninefold/ninefold.h>` brings in every header.

- In a descriptor, a field that is zero takes its default, so name only the fields that matter.
- A call that can fail takes `nf_error *err` last, and returns false, NULL or a zero handle. `err` may be NULL.
- A released function, field or constant keeps its meaning and its place, unless `CHANGELOG.md` has a step for it
  under "Upgrading". Structs grow at their end.

| Header | Holds |
|---|---|
""" + "\n".join(rows) + "\n"


def public_names(headers: list[Header]) -> dict[str, str]:
    """Gives each public name with the place of its entry. A struct's own entry wins over a forward one."""
    links, known = {}, {}
    for header in headers:
        links[header.name] = page_name(header)
        for one in header.declarations:
            place = f"{page_name(header)}#{title(one).lower()}"
            names = [name for name, _ in enumerators(one, known)] if one.kind == "enum" else []
            links |= {name: place for name in names + [title(one)] if name not in links or one.kind == "struct"}
    return links


def pages(headers: list[Header]) -> dict[str, str]:
    headers = [header for header in headers if header.declarations]
    links = public_names(headers)
    return {"README.md": index(headers)} | {page_name(header): page(header, links) for header in headers}
