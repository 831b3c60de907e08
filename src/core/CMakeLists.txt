nf_add_part(core
    SOURCES arena.c array.c error.c jobs.c processors_${NINEFOLD_SYSTEM}.c random.c slots.c utf8.c version.c
    LIBRARIES Threads::Threads)
target_compile_definitions(nf_core PRIVATE NFI_VERSION_TEXT="${PROJECT_VERSION}")
