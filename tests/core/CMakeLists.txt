nf_add_test(core SOURCES test_core.c LIBRARIES nf_test_allocator)
nf_add_test(files SOURCES test_files.c LIBRARIES Threads::Threads)
