nf_add_part(core
    SOURCES arena.c array.c error.c file.c jobs.c random.c slots.c version.c
    LIBRARIES Threads::Threads)
target_compile_definitions(nf_core PRIVATE NF_VERSION_TEXT="${PROJECT_VERSION}")
