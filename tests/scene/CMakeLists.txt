nf_add_test(gridmap SOURCES test_gridmap.c LIBRARIES nf_test_allocator)
nf_add_test(octree SOURCES test_octree.c LIBRARIES nf_test_allocator)
nf_add_test(rig SOURCES test_rig.c)
