nf_add_test(options SOURCES test_options.c)
nf_add_test(loop SOURCES test_loop.c LIBRARIES nf_test_allocator)
nf_add_test(window SOURCES test_window.c LIBRARIES nf_test_desktop)
nf_add_test(ticks_text SOURCES test_ticks_text.c)
