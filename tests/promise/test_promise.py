"""The check of the released API notices each kind of break, and lets additions pass."""
import re
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "tools/api"))
import promise
import reference
from headers import read_headers

HEADER = """// A sample.
#ifndef SAMPLE_H
#define SAMPLE_H

#define NF_LIMIT 16
#define NF_TWICE(x) \\
    ((x) * 2)
typedef enum { NF_RED, NF_GREEN = 4, NF_BLUE } nf_hue;
typedef void nf_visit(void *user, float size);
typedef struct {
    bool open, shut; // A comment; with marks, {.
    const char *name, *label;
    float sizes[3];
    bool (*start)(const nf_hue *hue, int count);
} nf_door;
NF_API bool nf_door_open(nf_door *door,
                         float seconds);
static inline float nf_half(float x) { return x / 2; }

#endif
"""

BREAKS = [
    ("nf_door_open", "nf_door_unlock"),
    ("float seconds", "double seconds"),
    ("float seconds", "float seconds, bool slowly"),
    ("NF_API bool", "NF_API void"),
    ("static inline float nf_half(float x) { return x / 2; }", ""),
    ("open, shut", "shut, open"),
    ("open, shut", "open, ajar, shut"),
    ("open, shut", "open"),
    ("*label", "label"),
    ("sizes[3]", "sizes[4]"),
    ("int count", "long count"),
    ("float size)", "int size)"),
    ("NF_GREEN = 4", "NF_GREEN = 4, NF_TEAL"),
    ("NF_RED, ", ""),
    ("} nf_hue", "} nf_tint"),
    ("NF_LIMIT 16", "NF_LIMIT 15"),
    ("NF_TWICE(x)", "NF_TWICE(x, y)"),
]

ADDITIONS = [
    ("} nf_door;", "    int more;\n} nf_door;\nNF_API void nf_door_shut(void);"),
    ("NF_BLUE", "NF_BLUE, NF_TEAL"),
    ("NF_BLUE", "NF_BLUE = NF_GREEN + 1"),
    ("float seconds", "float time"),
    ("bool open, shut;", "bool open;\n    bool shut;"),
    ("static inline float nf_half(float x) { return x / 2; }", "NF_API float nf_half(float x);"),
]


def read(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "sample.h").write_text(text)
        return read_headers(folder)


def broken_by(old, new, changelog=""):
    assert old in HEADER
    return promise.broken(promise.listing(read(HEADER)), read(HEADER.replace(old, new)), changelog)


class Promise(unittest.TestCase):
    def test_each_break_is_noticed(self):
        self.assertEqual([change for change in BREAKS if not broken_by(*change)], [])

    def test_additions_pass(self):
        self.assertEqual([change for change in ADDITIONS if broken_by(*change)], [])

    def test_a_break_passes_with_an_upgrade_step_for_each_of_its_names(self):
        for old, new, names in [("float seconds", "double seconds", ["nf_door_open"]),
                                ("*label", "*title", ["nf_door", "label"]),
                                ("sizes[3]", "sizes[4]", ["nf_door", "sizes"]),
                                ("int count", "long count", ["nf_door", "start"]),
                                ("float size)", "int size)", ["nf_visit"]),
                                ("NF_RED, ", "", ["NF_RED"]),
                                ("NF_LIMIT 16", "NF_LIMIT 15", ["NF_LIMIT"])]:
            step = " ".join(f"`{name}`" for name in names)
            self.assertEqual(broken_by(old, new, f"## Upgrading\n- {step}\n## Older\n"), [], step)
            self.assertTrue(broken_by(old, new, f"- {step}\n## Upgrading\n## Older\n- {step}\n"), step)
            for name in names:
                self.assertTrue(broken_by(old, new, "## Upgrading\n" + step.replace(f"`{name}`", name)), name)

    def test_every_function_is_read(self):
        folder = ROOT / "include/ninefold"
        text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.h"))
        read_in = [one for header in read_headers(folder) for one in header.declarations if one.kind == "function"]
        self.assertEqual(len(read_in), len(re.findall(r"^(NF_API|static inline) ", text, re.MULTILINE)))

    def test_guides_name_only_what_exists(self):
        names = reference.public_names(read_headers(ROOT / "include/ninefold")).keys() | {"nf_add_assets"}
        for page in "from-direct3d", "installing", "tutorial":
            text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
            self.assertEqual(set(re.findall(r"\b(?:nf|NF)_\w+", text)) - names, set(), page)


unittest.main()
