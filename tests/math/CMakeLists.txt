nf_add_test(d3d9_math SOURCES test_d3dx_table.c)
nf_add_test(scalar SOURCES test_scalar.c)
nf_add_test(geometry SOURCES test_geometry.c)
