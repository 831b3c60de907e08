"""Writes a test that hands NULL to each public function, in place of each object that it takes.

A program gets such a NULL from a call that failed, from a frame with no window or device, or from a node with no pose.
Usage: null_calls.py INCLUDE_FOLDER OUTPUT
"""
import re
import sys
from pathlib import Path

DECLARATION = re.compile(r"^NF_API ([^;(]*?)(\w+)\(([^;()]*)\)", re.M)
PREAMBLE = """#include "support/testing.h"

#include <ninefold/ninefold.h>

#include <string.h>

static _Alignas(64) char zeros[1 << 16];
static nf_device *device;
static nf_scene *scene;

static int open_objects(void **fixture) {
    (void)fixture;
    memset(zeros, 0, sizeof zeros);
    device = nf_device_open(&(nf_device_desc){.backend = NF_BACKEND_SOFTWARE, .threads = 1, .size = {8, 8}}, NULL);
    scene = nf_scene_create(device, NULL);
    return !device || !scene;
}

static int close_objects(void **fixture) {
    (void)fixture;
    nf_scene_destroy(scene);
    nf_device_close(device);
    return 0;
}
"""
# These take NULL as a choice, and give an object that would have to be freed.
EXEMPT = {"nf_scene_create", "nf_scene_load"}
# Some call lends a pointer to each, but they are no objects.
PLAIN_DATA = {"nf_frame", "nf_error"}


def type_of(parameter):
    return parameter.replace("const ", "").split()[0]


def stand_in(parameter, objects):
    kind = type_of(parameter)
    if kind in ("nf_device", "nf_scene"):
        return kind[3:]
    if kind in objects and "*" in parameter:
        return "NULL"
    if kind == "char" and "*" in parameter:
        return '"text"' if "const" in parameter else "zeros"
    return "(void *)zeros" if "*" in parameter or "[" in parameter else f"({parameter.rsplit(None, 1)[0]}){{0}}"


def main():
    text = "".join(re.sub(r"//.*", "", header.read_text()) for header in sorted(Path(sys.argv[1]).glob("*.h")))
    declarations = DECLARATION.findall(text)
    objects = {type_of(result) for result, _, _ in declarations if "*" in result and "nf_" in result} - PLAIN_DATA
    tests = {}
    for _, function, listed in declarations:
        parameters = [part.strip() for part in listed.split(",") if part.strip() not in ("void", "...")]
        for place, parameter in enumerate(parameters):
            if type_of(parameter) in objects and parameter.count("*") == 1 and function not in EXEMPT:
                arguments = [stand_in(other, objects) for other in parameters]
                arguments[place] = "NULL"
                tests[f"{function}_with_no_{parameter.split('*')[1]}"] = f"{function}({', '.join(arguments)})"
    if len(tests) < 100:
        sys.exit("the headers' declarations were not recognised")
    bodies = "".join(f"TEST({name}) {{ {call}; }}\n" for name, call in tests.items())
    rows = "".join(f"    cmocka_unit_test_setup_teardown({name}, open_objects, close_objects),\n" for name in tests)
    Path(sys.argv[2]).write_text(f"{PREAMBLE}\n{bodies}\nstatic const struct CMUnitTest tests[] = {{\n{rows}}};\n\n"
                                 "int main(void) { return cmocka_run_group_tests(tests, NULL, NULL); }\n")


main()
