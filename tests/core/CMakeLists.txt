nf_add_test(core SOURCES test_core.c LIBRARIES nf_test_allocator)
