// Any bytes give a grid map of known cells, or an error with a cause.
#include "fuzzer.h"

#include <ninefold/grid_map.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return -1; // It would mean a text with a terminator.
    nf_error err = {0};
    nf_grid_map map = nf_grid_map_load(
        &(nf_grid_map_desc){.text = (const char *)data, .size = size, .symbols = "ab"}, &err);
    if (map.cells ? !map.rows || !map.columns : !err.cause[0]) abort();
    for (size_t i = 0; map.cells && i < (size_t)map.rows * map.columns; i++)
        if (!map.cells[i] || !strchr("#.SEab", map.cells[i])) abort();
    nf_grid_map_free(&map);
    return 0;
}
