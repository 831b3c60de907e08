// ninefold new: a starter project.
#include "commands.h"

#include <ninefold/asset.h>
#include <ninefold/file.h>

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

static const char program[] = "ninefold new";

// The first is the one that is filled in.
static const struct {
    const char *asset, *name;
} files[] = {
    {"starter/CMakeLists.txt.in", "CMakeLists.txt"},
    {"starter/main.c", "main.c"},
    {"starter/README.md", "README.md"},
    {"starter/gitignore", ".gitignore"},
    {"examples/chime.wav", "assets/chime.wav"},
    {"examples/robot.x", "assets/robot.x"},
    {"examples/robot_enamel.png", "assets/robot_enamel.png"},
    {"examples/robot_hose.png", "assets/robot_hose.png"},
    {"examples/robot_panel.png", "assets/robot_panel.png"},
    {"examples/robot_screen.png", "assets/robot_screen.png"},
};

static nf_path within(const char *folder, const char *name) {
    nf_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

// A repository that holds nothing yet counts as empty.
static bool check_empty(const char *folder, nf_error *err) {
    DIR *listing = opendir(folder);
    bool empty = listing || access(folder, F_OK) != 0;
    for (const struct dirent *entry; listing && empty && (entry = readdir(listing));)
        empty = !strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..") || !strcmp(entry->d_name, ".git");
    if (listing) closedir(listing);
    if (empty) return true;
    nf_fail(err, NF_ERR_ARGUMENT, "this exists and is not an empty folder, so nothing was written");
    return nf_error_locate(err, folder, 0, 0);
}

// The installed tree or the build folder that the starter came from. Either is a CMake package.
static nf_path find_home(void) {
    static const char *const places[] = {"/share/ninefold/starter", "/assets/starter", "\\assets/starter"};
    nf_path home = nf_asset_path("starter");
    for (char *at = home.text; *at; at++)
        for (size_t i = 0; i < NF_COUNT(places); i++)
            if (strcmp(at, places[i]) == 0) *at = '\0';
    return home;
}

static bool write_with_home(const char *path, const char *pattern, nf_error *err) {
    static const char mark[] = "@NINEFOLD@";
    nf_path home = find_home();
    const char *place = strstr(pattern, mark);
    if (!place) return nf_file_write(path, pattern, strlen(pattern), err);
    char *text = malloc(strlen(pattern) + 2 * strlen(home.text));
    if (!text) return nf_fail(err, NF_ERR_MEMORY, "out of memory");
    char *end = text + sprintf(text, "%.*s", (int)(place - pattern), pattern);
    for (const char *letter = home.text; *letter; letter++) {
        if (strchr("\\\"$;", *letter)) *end++ = '\\'; // These mean something in CMake's quotes.
        *end++ = *letter;
    }
    end += sprintf(end, "%s", place + strlen(mark));
    bool written = nf_file_write(path, text, (size_t)(end - text), err);
    free(text);
    return written;
}

static bool write_file(const char *folder, size_t index, nf_error *err) {
    nf_path path = within(folder, files[index].name);
    nf_bytes bytes = nf_file_read(nf_asset_path("%s", files[index].asset).text, err);
    bool written = bytes.data && (index == 0 ? write_with_home(path.text, (const char *)bytes.data, err)
                                             : nf_file_write(path.text, bytes.data, bytes.size, err));
    nf_bytes_free(&bytes);
    return written;
}

// After a failure the folder is left empty, so that the same command can be tried again.
static bool write_project(const char *folder, nf_error *err) {
    if (!nf_folder_make(within(folder, "assets").text, err)) return false;
    size_t written = 0;
    while (written < NF_COUNT(files) && write_file(folder, written, err)) written++;
    if (written == NF_COUNT(files)) return true;
    while (written) remove(within(folder, files[--written].name).text);
    rmdir(within(folder, "assets").text);
    return false;
}

nf_exit new_main(int argc, char **argv) {
    nf_options_desc usage = {.program = program,
                             .operands = "FOLDER",
                             .about =
                                 "Writes a small game project that builds with CMake against this Ninefold.\n"
                                 "The folder must be new or empty.",
                             .min_operands = 1,
                             .max_operands = 1};
    nf_options options = {0};
    nf_exit status;
    nf_error err;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    const char *folder = options.operands[0];
    if (!folder[0]) {
        nf_fail(&err, NF_ERR_ARGUMENT, "the folder needs a name");
        return nf_program_misused(program, &err);
    }
    if (!check_empty(folder, &err) || !write_project(folder, &err)) return nf_program_fail(program, &err);
    printf("Wrote a project in %s. To build and run it, go there and type:\n\n"
           "  cmake -B build && cmake --build build && build/game\n",
           folder);
    return NF_EXIT_DONE;
}
