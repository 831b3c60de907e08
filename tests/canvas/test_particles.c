// Particles in 2D, against the closed forms of their motion.
#include "easel.h"

#include <ninefold/geometry.h>
#include <ninefold/particles.h>

static nf_particles *create(uint32_t most) {
    nf_error err;
    nf_particles *particles =
        nf_particles_create(&(nf_particles_desc){.max_particles = most, .seed = 7}, &err);
    assert_ok(particles, &err);
    return particles;
}

static uint32_t living_at(nf_particles *particles, double seconds) {
    nf_particles_set_time(particles, seconds);
    uint32_t count = 0;
    for (nf_particle one = {0}; nf_particles_next(particles, &one);) count++;
    return count;
}

TEST(motion_size_and_opacity_follow_their_closed_forms) {
    static const double drags[] = {0, 0.5, 3}, ages[] = {0, 0.25, 1, 1.5, 1.75};
    const double born = 1e6, life = 2; // A clock that a float could not keep.
    for (size_t i = 0; i < NF_COUNT(drags); i++) {
        nf_particles *particles = create(0);
        nf_particles_set_time(particles, born);
        nf_particles_burst(particles, (nf_vec2){10, 20}, 1,
                           &(nf_burst){.life_seconds = (float)life,
                                       .solid_share = 0.5f,
                                       .size = 6,
                                       .growth = -1,
                                       .velocity = {30, -40, 5},
                                       .gravity = {0, 100, -2},
                                       .drag = (float)drags[i]});
        for (size_t j = 0; j < NF_COUNT(ages); j++) {
            double k = drags[i], t = ages[j];
            double travel = k > 0 ? (1 - exp(-k * t)) / k : t, fall = k > 0 ? (t - travel) / k : t * t / 2;
            double whole_travel = k > 0 ? (1 - exp(-k * life)) / k : life;
            nf_particles_set_time(particles, born + t);
            nf_particle one = {0};
            assert_true(nf_particles_next(particles, &one));
            assert_near(one.sprite.position.x, 10 + 30 * travel, 1e-4);
            assert_near(one.sprite.position.y, 20 - 40 * travel + 100 * fall, 1e-4);
            assert_near(one.height, 5 * travel - 2 * fall, 1e-4);
            assert_near(one.sprite.extent.value.x, 6 * (1 - travel / whole_travel), 1e-5);
            assert_near(one.sprite.tint.a, fmin(life - t, 1), 1e-6);
        }
        assert_int_equal(living_at(particles, born + life), 0);
        assert_int_equal(living_at(particles, born - 0.01), 1);
        nf_particles_destroy(particles);
    }
}

TEST(chances_fill_their_ranges_and_keep_to_them) {
    static const nf_color colors[] = {{1, 0, 0, 1}, {0, 1, 0, 1}};
    nf_particles *particles = create(2000);
    nf_particles_burst(particles, (nf_vec2){0}, 2000,
                       &(nf_burst){.colors = colors,
                                   .color_count = 2,
                                   .life_seconds = 4,
                                   .size = 10,
                                   .variation = 0.5f,
                                   .spread = {30, 60, 5},
                                   .spin_radians = 2});
    nf_particles_set_time(particles, 1);
    nf_box seen = nf_box_empty(), turned = nf_box_empty();
    float reds = 0;
    for (nf_particle one = {0}; nf_particles_next(particles, &one);) {
        float far = nf_vec2_length((nf_vec2){one.sprite.position.x / 30, one.sprite.position.y / 60});
        nf_vec3 traits = {far, one.height / 5, one.sprite.extent.value.x / 10},
                turn = {one.sprite.radians / 2};
        seen = nf_box_union(seen, (nf_box){traits, traits});
        turned = nf_box_union(turned, (nf_box){turn, turn});
        reds += one.sprite.tint.r;
    }
    assert_near(nf_vec3_distance(seen.min, (nf_vec3){1.0f / 3, -1, 0.5f}), 0, 0.01);
    assert_near(nf_vec3_distance(seen.max, (nf_vec3){1, 1, 1}), 0, 0.01);
    assert_near(turned.min.x, -1, 0.01);
    assert_near(turned.max.x, 1, 0.01);
    assert_near(reds, 1000, 100);
    assert_int_equal(living_at(particles, 1.99), 2000);
    assert_near(living_at(particles, 3), 1000, 100);
    nf_particles_destroy(particles);
}

TEST(the_oldest_make_way) {
    nf_particles *particles = create(3);
    for (uint32_t tag = 0; tag < 5; tag++)
        nf_particles_burst(particles, (nf_vec2){0}, 1, &(nf_burst){.tag = tag});
    uint32_t want = 2;
    for (nf_particle one = {0}; nf_particles_next(particles, &one);) assert_int_equal(one.tag, want++);
    assert_int_equal(want, 5);
    nf_particles_burst(particles, (nf_vec2){0}, UINT32_MAX, &(nf_burst){0});
    assert_int_equal(living_at(particles, 0), 3);
    nf_particles_clear(particles);
    assert_int_equal(living_at(particles, 0), 0);
    nf_particles_destroy(particles);
}

TEST(too_many_are_refused) {
    nf_error err;
    assert_null(nf_particles_create(&(nf_particles_desc){.max_particles = NF_MAX_PARTICLES + 1}, &err));
    assert_int_equal(err.code, NF_ERR_LIMIT);
}

TEST(a_canvas_shows_sprites_and_spots_raised_by_their_height) {
    easel e;
    easel_open(&e, NF_BACKEND_SOFTWARE, 64, 64);
    nf_image white = {.width = 1, .height = 1, .pixels = &(nf_rgba){255, 255, 255, 255}};
    nf_burst burst = {.sheet = nf_sheet_load(e.device, &(nf_sheet_desc){.image = &white}, NULL),
                      .color = RED,
                      .life_seconds = 2,
                      .solid_share = 1,
                      .velocity = {10, 0, 20}};
    nf_particles *particles = create(0);
    nf_particles_burst(particles, (nf_vec2){10, 40}, 1, &burst);
    nf_particles_burst(particles, (nf_vec2){48, 48}, 1,
                       &(nf_burst){.color = GREEN, .life_seconds = 2, .solid_share = 1, .size = 20});
    nf_particles_set_time(particles, 1);
    easel_begin(&e, (nf_canvas_view){0});
    nf_canvas_particles(e.canvas, particles);
    easel_finish(&e);
    assert_near(easel_area(&e), 64, 0);
    assert_int_equal(easel_rgb(&e, 16, 16), 0xFF0000);
    assert_int_equal(easel_rgb(&e, 23, 23), 0xFF0000);
    assert_true(easel_pixel(&e, 48, 48).g > 200);
    assert_int_equal(easel_rgb(&e, 59, 48), 0);
    nf_particles_destroy(particles);
    easel_close(&e);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_size_and_opacity_follow_their_closed_forms),
        cmocka_unit_test(chances_fill_their_ranges_and_keep_to_them),
        cmocka_unit_test(the_oldest_make_way),
        cmocka_unit_test(too_many_are_refused),
        cmocka_unit_test(a_canvas_shows_sprites_and_spots_raised_by_their_height),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
