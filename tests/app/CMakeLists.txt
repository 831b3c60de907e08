nf_add_test(options SOURCES test_options.c)
