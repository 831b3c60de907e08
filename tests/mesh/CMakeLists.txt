nf_add_test(mesh SOURCES test_mesh.c)
nf_add_test(builder SOURCES test_builder.c LIBRARIES nf_test_allocator)
nf_add_test(crowded_normals SOURCES test_crowded_normals.c)
