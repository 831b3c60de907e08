nf_add_part(collide
    SOURCES distance.c hull.c mover.c slide.c sweep.c tree_build.c tree_model.c tree_sweep.c
            grid/height_grid.c grid/route.c)
