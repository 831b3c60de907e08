// The ninefold program: finds the command and runs it.
#include "commands.h"
#include "common/console.h"

#include <leapman.h>
#include <pool.h>

#include <errno.h>

typedef struct {
    const char *name, *operands, *summary;
    nf_exit (*run)(int argc, char **argv);
} command;

static nf_exit help_main(int argc, char **argv);

static const command commands[] = {
    {"launcher", "", "Choose a game, the room or the viewer. This is the default", launcher_main},
    {"maze", "", "Play Maze, or export one", maze_main},
    {"leapman", "", "Play LeapMan: drop from platform to platform", leapman_main},
    {"pool", "[simulate]", "Play Pool's Up, or simulate shots", pool_main},
    {"outpost", "", "Play Outpost, a first-person shooter", outpost_main},
    {"view", "FILE", "Show a model, a scene, a grid map or a shader in a window", view_main},
    {"render", "FILE -o OUT.png", "Draw it to a picture, with no window", render_main},
    {"info", "FILE", "Describe a model", info_main},
    {"convert", "IN OUT", "Write a model as .glb or .x", convert_main},
    {"new", "FOLDER", "Write a starter project for a game of your own", new_main},
    {"bench", "SCENE", "Draw a benchmark scene, with no window", bench_main},
    {"help", "[COMMAND]", "Show this list, or a command's flags", help_main},
};

static const command *find_command(const char *name) {
    for (size_t i = 0; i < NF_COUNT(commands); i++)
        if (strcmp(commands[i].name, name) == 0) return &commands[i];
    return NULL;
}

static nf_exit refuse_command(const char *name) {
    nf_error err;
    nf_fail(&err, NF_ERR_ARGUMENT, "unknown command '%s'", name);
    return nf_program_misused("ninefold", &err);
}

static nf_exit list_commands(void) {
    printf("Usage: ninefold [COMMAND] [ARGUMENTS] [FLAGS]\n\n"
           "Ninefold is a game engine in the Direct3D 9 tradition.\n\nCommands:\n");
    for (size_t i = 0; i < NF_COUNT(commands); i++)
        printf("  %-8s %-16s %s\n", commands[i].name, commands[i].operands, commands[i].summary);
    printf("\nEvery command takes --help and --version.\n"
           "Exit status: 0 done, 1 bad input or a failure, 2 wrong usage.\n");
    return NF_EXIT_DONE;
}

static nf_exit help_main(int argc, char **argv) {
    if (argc < 2 || argv[1][0] == '-') return list_commands();
    const command *found = find_command(argv[1]);
    return found ? found->run(2, (char *[]){argv[1], "--help", NULL}) : refuse_command(argv[1]);
}

static nf_exit dispatch(int argc, char **argv) {
    if (argc < 2) return launcher_main(argc, argv);
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) return list_commands();
    if (strcmp(argv[1], "--version") == 0) {
        printf("ninefold %s\n", nf_version());
        return NF_EXIT_DONE;
    }
    if (argv[1][0] == '-') return launcher_main(argc, argv);
    const command *found = find_command(argv[1]);
    return found ? found->run(argc - 1, argv + 1) : refuse_command(argv[1]);
}

static nf_exit check_output(nf_exit status) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    nf_error err;
    nf_fail(&err, NF_ERR_IO, "cannot write to standard output: %s", strerror(errno));
    return nf_program_fail("ninefold", &err);
}

int main(int argc, char **argv) {
    cli_console_open();
    nf_exit status = check_output(dispatch(argc, argv));
    cli_console_close(status);
    return (int)status;
}
