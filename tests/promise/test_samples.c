// test_samples FOLDER: the files that one release wrote still open, with no warning.
#include "round/archive.h"
#include "samples.h"
#include "shell/play/saves.h"

#include "support/process.h"

#include <ninefold/scene_file.h>
#include <ninefold/scene_grid.h>

#include <dirent.h>
#include <json-c/json.h>
#include <stdlib.h>

static const char *release;

static void refuse_warning(void *user __attribute__((unused)), const nf_error *warning) {
    fail_msg("%s\nUntil this version is released, tools/make-samples mends that.",
             nf_error_describe(warning).text);
}

static const nf_log strict = {refuse_warning};

static nf_path within(const char *folder, const char *name) {
    nf_path path;
    assert_in_range(snprintf(path.text, sizeof path.text, "%s/%s", folder, name), 0, sizeof path.text - 1);
    return path;
}

// Calls `visit` for each file of the release's folder whose name has `part`, and returns their number.
static size_t each_file(const char *folder, const char *part,
                        void (*visit)(const char *folder, const char *name)) {
    DIR *listing = opendir(within(release, folder).text);
    size_t count = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (entry->d_name[0] == '.' || !strstr(entry->d_name, part)) continue;
        visit(folder, entry->d_name);
        count++;
    }
    if (listing) closedir(listing);
    return count;
}

static nf_path sample_path(const char *folder, const char *name) {
    return within(within(release, folder).text, name);
}

static void open_scene(const char *folder, const char *name) {
    nf_error err;
    nf_scene *scene = nf_scene_load(
        NULL, &(nf_scene_file_desc){.path = sample_path(folder, name).text, .log = strict}, &err);
    assert_ok(scene, &err);
    assert_memory_equal(nf_scene_grid_map(scene)->cells, "T#####T#S..b.#", 14);
    nf_node robot = nf_node_find(scene, "robot");
    assert_int_equal(nf_node_tag(scene, robot), 7);
    assert_near(nf_node_position(scene, robot).x, 40, 0);
    assert_near(nf_scene_camera(scene, 1).fov_radians, nf_radians(50), 1e-6);
    nf_scene_destroy(scene);
}

TEST(scenes_and_their_maps_open) { assert_int_not_equal(each_file("scenes", ".json", open_scene), 0); }

static void win_level(const char *folder, const char *name) {
    process_result played =
        process_run(ARGS(NF_PROGRAM, "outpost", "--level", sample_path(folder, name).text, "--headless",
                         "--no-draw", "--autoplay", "--seed", "1", "--difficulty", "easy", "--json"));
    assert_status(played, 0);
    assert_string_equal(played.err, "");
    assert_contains(played.out, "\"won\"");
}

TEST(levels_open_and_can_be_won) { assert_int_not_equal(each_file("levels", ".txt", win_level), 0); }

static const nf_game_desc *game;

// A shell writes to its folder, so it gets a copy.
static void copy_to_scratch(const char *folder, const char *name) {
    nf_error err;
    test_path copy = scratch_path(folder);
    nf_bytes bytes = nf_file_read(sample_path(folder, name).text, &err);
    assert_ok(bytes.data && nf_folder_make(copy.text, &err) &&
                  nf_file_write(within(copy.text, name).text, bytes.data, bytes.size, &err),
              &err);
    nf_bytes_free(&bytes);
}

static nf_shell *open_game(nf_options options) {
    nf_error err;
    nf_shell *shell = sample_open(game, scratch_path("games").text, options, strict, &err);
    assert_ok(shell, &err);
    return shell;
}

static nf_game_result close_game(nf_shell *shell) {
    nf_error err;
    nf_game_result result;
    assert_ok(nf_shell_close(shell, &result, &err), &err);
    return result;
}

// A replay that ends in another state than it recorded gives a warning. Its mode's save, if the round went
// on, was made in that same state.
static void replay_and_resume(const char *folder, const char *name) {
    nf_path replay = sample_path(folder, name);
    nf_shell *shell = open_game((nf_options){.replay = replay.text});
    sample_play(shell, SAMPLE_TICKS);
    uint32_t mode = shell->play.game.setup.mode, version = shell->play.opened.version;
    bool went_on = !shell->play.round.status.over;
    nf_game_result replayed = close_game(shell);
    assert_int_equal(replayed.seed, SAMPLE_SEED);
    if (went_on) assert_int_equal(replayed.ticks, SAMPLE_TICKS);
    if (!went_on || !game->can_save) return;
    shell = open_game((nf_options){0});
    nfi_menu_resume(&shell->menu, nfi_saves_to_continue(&shell->play, mode));
    assert_int_equal(shell->play.round.kind, NFI_ROUND_PLAYED);
    assert_int_equal(nfi_archive_hash(version, game->serialize, shell->play.game.data), replayed.state_hash);
    close_game(shell);
}

static void check_settings_and_scores(const char *folder) {
    nf_shell *shell = open_game((nf_options){0});
    assert_int_equal(shell->play.preferences.volumes[NFI_VOLUME_MUSIC], SAMPLE_MUSIC_VOLUME);
    assert_int_equal(shell->play.preferences.controls.bindings[0][0][0].code, SAMPLE_KEY);
    json_object *scores = json_object_from_file(sample_path(folder, "scores.json").text), *best;
    assert_int_equal(json_pointer_get(scores, "/boards/0/places/0/score", &best), 0);
    assert_int_equal(shell->play.scores.count, 1);
    assert_int_equal(shell->play.scores.items[0].places[0].score, json_object_get_int64(best));
    json_object_put(scores);
    close_game(shell);
}

TEST(settings_scores_saves_and_replays_open) {
    for (size_t i = 0; (game = sample_games[i]); i++) {
        nf_path folder = within("games", game->name);
        assert_int_not_equal(each_file(folder.text, ".", copy_to_scratch), 0);
        check_settings_and_scores(folder.text);
        assert_int_not_equal(each_file(folder.text, ".replay", replay_and_resume), 0);
    }
}

int main(int argc, char **argv) {
    release = argv[1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_and_their_maps_open),
        cmocka_unit_test(levels_open_and_can_be_won),
        cmocka_unit_test(settings_scores_saves_and_replays_open),
    };
    return argc != 2 || cmocka_run_group_tests(tests, NULL, NULL);
}
