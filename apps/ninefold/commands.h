// The entry function of each command. argv[0] is the command's name, and the result is the exit status.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <ninefold/program.h>

nf_exit launcher_main(int argc, char **argv);

nf_exit view_main(int argc, char **argv);
nf_exit render_main(int argc, char **argv);

nf_exit info_main(int argc, char **argv);

nf_exit convert_main(int argc, char **argv);
nf_exit new_main(int argc, char **argv);

nf_exit bench_main(int argc, char **argv);

nf_exit maze_main(int argc, char **argv);
nf_exit outpost_main(int argc, char **argv);

#endif
