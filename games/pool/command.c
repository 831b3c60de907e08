#include "pool.h"
#include "simulate.h"

static nf_exit simulate_main(int argc, char **argv) {
    bool ideal = false;
    const nf_flag flags[] = {
        {.name = "ideal",
         .value = NULL,
         .help = "Balls swap their velocities along the line of centres, and cushions mirror",
         .seen = &ideal},
    };
    const nf_options_desc usage = {
        .program = "ninefold pool simulate",
        .about = "Reads one shot a line from standard input, and writes where its balls come to rest.",
        .notes =
            "Units are SI. The origin is the table's centre; x runs along it, y across it and z up.\n"
            "  in:  {\"balls\": [{\"position\": [-1, 0], \"velocity\": [0.5, 0], \"spin\": [0, 17.5, 0]}]}\n"
            "  out: {\"seconds\": 5.1, \"events\": 2, \"balls\": [{\"position\": [0.27, 0], \"pocketed\": "
            "false}]}\n"
            "A bad line gives an error, the others still run, and the exit status is then 1.",
        .flags = flags,
        .flag_count = NF_COUNT(flags)};
    nf_options options = {0};
    nf_exit status;
    if (!nf_program_parse(&usage, argc, argv, &options, &status)) return status;
    return pool_simulate(stdin, stdout, ideal, nf_program_log(usage.program)) ? NF_EXIT_DONE : NF_EXIT_FAILED;
}

nf_exit pool_main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "simulate") == 0) return simulate_main(argc - 1, argv + 1);
    return nf_game_main(&pool_game, "ninefold pool", argc, argv);
}
