"""No way of setting 0.1.0's `volume` or sprite `size` compiles, and each way of leaving them out does."""
import subprocess
import sys
import unittest
from pathlib import Path

COMPILER = sys.argv.pop(1)
INCLUDE = Path(__file__).resolve().parents[2] / "include"

REFUSED = [
    "nf_sound_play_desc d = {.volume = x};",
    "nf_sound_play_desc d = {.volume = 0};",
    "nf_sound_play_desc d = {x, 2};",
    "nf_sound_play_desc d = {1, x};",
    "nf_sound_play_desc d = {.gain = x};",
    "nf_sound_play_desc d = {.gain = 1};",
    "nf_sound_play_desc d = {.gain = {x}};",
    "nf_sprite s = {.size = {x, x}};",
    "nf_sprite s = {.position = v, {x, x}};",
    "nf_sprite s = {.position = v, {32, 32}};",
    "nf_sprite s = {.position = v, v};",
    "nf_sprite s = {.extent = {x, x}};",
]

IN_C = [
    "nf_sound_play_desc d = {0};",
    "nf_sound_play_desc d = {0, x};",
    "static const nf_sound_play_desc d = {.gain = {.given = true, .value = 0.5f}};",
    "nf_sprite s = {.position = v, {0}, v};",
    "nf_sprite s = {.pivot = v, x, true};",
]

IN_BOTH = [
    "nf_sound_play_desc d = {.gain = nf_given(x), .pitch = 2};",
    "nf_sprite s = {.position = v, .extent = nf_given_xy(x, x)}; s.extent.value.y *= 2;",
    "nf_sprite s = {.frame = 1}; s.extent = nf_given_vec2(v);",
]


def compiles(statement, language="c", standard="c11"):
    source = "#include <ninefold/audio.h>\n#include <ninefold/sprite.h>\nvoid f(float x, nf_vec2 v) { %s }\n"
    command = [COMPILER, "-fsyntax-only", f"-I{INCLUDE}", f"-std={standard}", "-x", language, "-"]
    return subprocess.run(command, input=source % statement, text=True, capture_output=True).returncode == 0


class OptionalFields(unittest.TestCase):
    def test_a_bare_value_is_refused(self):
        self.assertEqual([one for one in REFUSED if compiles(one)], [])

    def test_c_gives_or_leaves_out(self):
        self.assertEqual([one for one in IN_C + IN_BOTH if not compiles(one)], [])

    def test_cpp_gives_or_leaves_out(self):
        self.assertEqual([one for one in IN_BOTH if not compiles(one, "c++", "c++20")], [])


unittest.main()
