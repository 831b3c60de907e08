"""Reads the public headers, which clang-format keeps regular, into their declarations."""
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# These follow the compiler, and mean the same with each.
ATTRIBUTES = ("NF_ANONYMOUS", "NF_API", "NF_LINKAGE", "NF_PRINTF")


@dataclass
class Declaration:
    kind: str  # function, struct, union, enum, typedef or macro
    name: str  # Empty for an enum that has none.
    source: str  # As the header spells it, less a function's body.
    comment: list[str]  # The lines above it.

    @property
    def code(self) -> str:
        return " ".join(re.sub(r"//.*", "", self.source).replace("\\\n", " ").split())

    @property
    def body(self) -> str:
        return self.code[self.code.index("{") + 1:self.code.rindex("}")]


@dataclass
class Header:
    name: str
    overview: list[str]
    parts: list[Declaration | list[str]] = field(default_factory=list)  # A list is a comment that stands alone.

    @property
    def declarations(self) -> list[Declaration]:
        return [part for part in self.parts if isinstance(part, Declaration)]


def classify(source: str, comment: list[str]) -> Declaration:
    code = Declaration("", "", source, comment).code
    if found := re.match(r"#define (\w+)", code):
        return Declaration("macro", found[1], source, comment)
    if found := re.match(r"(?:NF_API|static inline) [^(]*?(\w+)\(", code):
        signature = re.sub(r"^(NF_API|static inline) ", "", source)
        if code.startswith("static"):
            signature = re.split(r"\s*\{", signature)[0] + ";"
        # Further lines are aligned with the first, which has just become shorter.
        cut = len("NF_API " if code.startswith("NF_API") else "static inline ")
        return Declaration("function", found[1], re.sub(r"\n {%d}( {4})" % cut, r"\n\1", signature), comment)
    if found := re.fullmatch(r"(?:typedef )?(struct|union|enum) (?:(\w+) )?\{.*\} ?(\w*);", code):
        return Declaration(found[1], found[3] or found[2] or "", source, comment)
    if found := re.match(r"typedef (?:[^(]*\(\*(\w+)\)|[^(]*?(\w+)[(;\[])", code):
        return Declaration("typedef", found[1] or found[2], source, comment)
    raise SystemExit(f"tools/api does not understand this declaration:\n{source}")


def is_whole(source: str) -> bool:
    code = re.sub(r"//.*", "", source).rstrip()
    if code.startswith("#"):
        return not code.endswith("\\")
    return code.count("{") == code.count("}") and code.endswith((";", "}"))


def read_header(path: Path) -> Header:
    overview, _, text = path.read_text(encoding="utf-8").partition("#ifndef")
    header = Header(path.name, [line[3:] for line in overview.splitlines()])
    comment: list[str] = []
    source = ""
    for line in text.splitlines()[2:]:
        if "// clang-format" in line or not source and re.match(r"#(?!define)", line):
            continue
        if not source and line.startswith("//"):
            comment.append(line[3:])
        elif not source and not line:
            header.parts += [comment] if comment else []
            comment = []
        elif is_whole(source := f"{source}\n{line}" if source else line):
            header.parts.append(classify(source, comment))
            comment, source = [], ""
    return header


def read_headers(folder: str | Path) -> list[Header]:
    return [read_header(path) for path in sorted(Path(folder).glob("*.h"))]


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if letter == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def enumerators(declaration: Declaration, known: dict[str, int]) -> Iterator[tuple[str, int]]:
    """Gives (name, value) for each, and adds them to `known`, which later values may name."""
    value = -1
    for entry in split_outside_brackets(declaration.body, ","):
        name, _, formula = (side.strip() for side in entry.partition("="))
        formula = re.sub(r"\b(\d+|0x[0-9a-fA-F]+)[uU]\b", r"\1", formula).replace("/", "//")
        known[name] = value = eval(formula, {"__builtins__": {}}, known) if formula else value + 1
        yield name, value
