"""The promise: a line for each fact about the headers that a user's source code may rely on."""
import re

from headers import enumerators, split_outside_brackets

# These follow the compiler, and mean the same with each.
ATTRIBUTES = ("NF_API", "NF_LINKAGE", "NF_PRINTF")


def without_parameter_names(code):
    def unnamed(found):
        parameters = split_outside_brackets(found[1], ",")
        return "(%s)" % ", ".join(re.sub(r"(?<=[ *])\w+(?=$|\[)", "", one).strip() for one in parameters)

    return re.sub(r"\((?!\*)([^()]*)\)", unnamed, re.sub(r" NF_PRINTF\(.*?\)|;$", "", code))


def fields(declaration):
    for statement in split_outside_brackets(declaration.body, ";"):
        first, *others = split_outside_brackets(statement, ",")
        shared_type = re.match(r"(const |unsigned |struct )*\w+", first)[0]
        yield without_parameter_names(first)
        yield from (f"{shared_type} {other}" for other in others)


def facts(headers):
    known = {}
    for declaration in (one for header in headers for one in header.declarations):
        kind, name, code = declaration.kind, declaration.name, declaration.code
        if kind == "struct":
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


def broken(released, headers):
    """The lines of `released` that the headers no longer bear out."""
    present = set(facts(headers))
    return [line for line in released.splitlines() if line and line[0] != "#" and line not in present]


def listing(headers):
    lines = ["# The released API. `tools/api/run release` adds to it, and no line may go."]
    return "\n".join(lines + list(dict.fromkeys(facts(headers)))) + "\n"
