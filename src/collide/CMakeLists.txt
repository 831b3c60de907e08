nf_add_part(collide SOURCES distance.c height_grid.c hull.c mover.c route.c slide.c sweep.c tree_build.c
                            tree_model.c tree_sweep.c)
