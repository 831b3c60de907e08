add_executable(make_robot body.c clips.c main.c paintwork.c)
target_link_libraries(make_robot PRIVATE generator)
nf_run_for(assets make_robot assets/examples/robot.x)
