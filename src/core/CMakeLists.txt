nf_add_part(core
    SOURCES arena.c array.c draft_name.c error.c file.c jobs.c random.c read_ledger.c slots.c utf8.c version.c
            file_write_${NINEFOLD_SYSTEM}.c processors_${NINEFOLD_SYSTEM}.c system_${NINEFOLD_SYSTEM}.c
    LIBRARIES Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(nf_core PRIVATE NF_VERSION_TEXT="${PROJECT_VERSION}")
