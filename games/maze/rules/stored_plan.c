// A plan and its cells as bytes, so that a save or a replay outlasts a change to the levels or generators.
#include "rules/rules.h"

#include <stdlib.h>

enum { HEAD_SIZE = 8 + 6 * 4 + 4 };

static void pass_head(void *data, nf_archive *archive) {
    maze_plan *plan = data;
    maze_recipe *recipe = &plan->recipe;
    nf_archive_u64(archive, &recipe->seed);
    nf_archive_u32(archive, &recipe->size.width);
    nf_archive_u32(archive, &recipe->size.height);
    NF_ARCHIVE_ENUM(archive, recipe->algorithm, MAZE_ALGORITHM_COUNT);
    nf_archive_u32(archive, &recipe->loops);
    NF_ARCHIVE_ENUM(archive, plan->world, MAZE_WORLD_COUNT);
    nf_archive_below(archive, &plan->level, MAZE_MAX_LEVEL + 1);
    bool *flags[] = {&plan->first_person, &plan->shows_carving, &plan->shows_solution, &plan->fog};
    for (size_t i = 0; i < NF_COUNT(flags); i++) nf_archive_bool(archive, flags[i]);
}

nf_bytes maze_plan_store(maze_plan plan, nf_error *err) {
    maze_grid grid = maze_generate(&plan.recipe, err);
    nf_bytes head = grid.cells ? nf_archive_save(pass_head, &plan, err) : (nf_bytes){0};
    size_t size = HEAD_SIZE + maze_packed_size(plan.recipe.size);
    uint8_t *bytes = head.data ? realloc(head.data, size + 1) : NULL;
    if (bytes) {
        for (size_t i = HEAD_SIZE; i < size; i++) bytes[i] = maze_packed_byte(&grid, i - HEAD_SIZE);
        bytes[size] = 0;
    } else if (head.data) {
        nf_bytes_free(&head);
        nf_fail(err, NF_ERR_MEMORY, "out of memory for the maze");
    }
    maze_grid_free(&grid);
    return (nf_bytes){.data = bytes, .size = bytes ? size : 0};
}

bool maze_plan_restore(maze_plan *plan, nf_bytes stored, nf_error *err) {
    *plan = (maze_plan){0};
    if (stored.size < HEAD_SIZE || !nf_archive_load(pass_head, plan, stored.data, HEAD_SIZE, NULL) ||
        !maze_check_recipe(&plan->recipe, NULL) ||
        stored.size - HEAD_SIZE != maze_packed_size(plan->recipe.size))
        return nf_fail(err, NF_ERR_FORMAT, "the stored maze is damaged");
    plan->cells = stored.data + HEAD_SIZE;
    return true;
}
