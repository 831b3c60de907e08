nf_add_part(math SOURCES box.c camera.c exponential.c frustum.c matrix.c plane.c quaternion.c ray.c
                         trigonometry.c vector.c viewport.c)
