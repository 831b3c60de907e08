"""The promise: a line for each fact about the headers that a user's source code may rely on."""
import re
from collections.abc import Iterator

from headers import ATTRIBUTES, Declaration, Header, enumerators, split_outside_brackets


def without_parameter_names(code: str) -> str:
    def unnamed(found: re.Match[str]) -> str:
        parameters = split_outside_brackets(found[1], ",")
        return "(%s)" % ", ".join(re.sub(r"(?<=[ *])\w+(?=$|\[)", "", one).strip() for one in parameters)

    return re.sub(r"\((?!\*)([^()]*)\)", unnamed, re.sub(r" NF_PRINTF\(.*?\)|;$", "", code))


def fields(declaration: Declaration) -> Iterator[str]:
    for statement in split_outside_brackets(declaration.body, ";"):
        first, *others = split_outside_brackets(statement, ",")
        shared_type = re.match(r"(const |unsigned |struct )*\w+", first)[0]
        yield without_parameter_names(first)
        yield from (f"{shared_type} {other}" for other in others)


def facts(headers: list[Header]) -> Iterator[str]:
    known: dict[str, int] = {}
    for declaration in (one for header in headers for one in header.declarations):
        kind, name, code = declaration.kind, declaration.name, declaration.code
        if kind in ("struct", "union"):
            # The place counts, since users fill descriptors in order as well as by name.
            yield from (f"field {name} {place}: {one}" for place, one in enumerate(fields(declaration), 1))
        elif kind == "enum":
            owner = f" in {name}" if name else ""
            yield from (f"constant {one} = {value}{owner}" for one, value in enumerators(declaration, known))
        elif kind != "macro":
            yield ("function " if kind == "function" else "") + without_parameter_names(code)
        elif parameters := re.match(r"#define \w+\((.*?)\)", code):
            yield f"macro {name} takes {len(split_outside_brackets(parameters[1], ','))}"
        else:
            yield f"macro {name}" if name in ATTRIBUTES else "macro" + code.removeprefix("#define")


def declared_name(code: str) -> str:
    """The name in a declaration of one function, pointer to a function, array or plain thing."""
    return re.search(r"\w+(?=\)\(|\((?!\*)|\[|$)", code)[0]


def names_in(fact: str) -> set[str]:
    """What a fact is about. A field goes with its struct, since many structs have a `size`."""
    kind, name = fact.split()[:2]
    if kind in ("constant", "macro"):
        return {name}
    if kind == "field":
        return {name, declared_name(fact)}
    return {declared_name(fact)}


def upgraded_names(changelog: str) -> set[str]:
    """The names that stand in backticks under the heading "Upgrading"."""
    steps = "".join(re.findall(r"(?ms)^#+ Upgrading$(.*?)(?=^#+ |\Z)", changelog))
    return set(re.findall(r"`(\w+)`", steps))


def broken(released: str, headers: list[Header], changelog: str) -> list[str]:
    """The lines of `released` that the headers no longer bear out, and that no upgrade step names."""
    present, told = set(facts(headers)), upgraded_names(changelog)
    changed = [line for line in released.splitlines() if line and line[0] != "#" and line not in present]
    return [line for line in changed if not names_in(line) <= told]


def listing(headers: list[Header]) -> str:
    lines = ["# The released API. `tools/api/run release` writes it. A change to a line needs an upgrade step."]
    return "\n".join(lines + list(dict.fromkeys(facts(headers)))) + "\n"
