// Loads several models side by side.
#include <ninefold/model.h>

#include "core/array.h"
#include "core/error.h"
#include "core/jobs.h"

#include <stdlib.h>

// A log may be anything, so warnings wait here for the caller's thread.
typedef struct {
    nf_model_desc desc;
    nf_model *model;
    nf_error error;
    NFI_ARRAY(nf_error) warnings;
    bool lost_warning;
} load;

static void keep_warning(void *user, const nf_error *warning) {
    load *self = user;
    self->lost_warning |= !NFI_ARRAY_PUSH(&self->warnings, *warning);
}

static void run_load(void *loads, uint32_t job, uint32_t thread) {
    (void)thread;
    load *self = (load *)loads + job;
    if (self->desc.log.warn) self->desc.log = (nf_log){keep_warning, self};
    self->model = nf_model_load(&self->desc, &self->error);
}

static bool report(const load *self, nf_log log, nf_error *err) {
    for (size_t i = 0; i < self->warnings.count; i++) log.warn(log.user, &self->warnings.items[i]);
    if (!self->model && err) *err = self->error;
    return self->model && (!self->lost_warning || nfi_fail_memory(err));
}

bool nf_model_load_all(const nf_model_desc *descs, uint32_t count, nf_model **models, nf_error *err) {
    if (!count) return true;
    for (uint32_t i = 0; i < count; i++) models[i] = NULL;
    load *loads = calloc(count, sizeof *loads);
    if (!loads) return nfi_fail_memory(err);
    for (uint32_t i = 0; i < count; i++) loads[i].desc = descs[i];

    nfi_jobs *jobs = nfi_jobs_create(0, err);
    bool loaded = jobs;
    if (jobs) nfi_jobs_run(jobs, count, run_load, loads);
    nfi_jobs_destroy(jobs);

    for (uint32_t i = 0; loaded && i < count; i++) loaded = report(&loads[i], descs[i].log, err);
    for (uint32_t i = 0; i < count; i++) {
        if (loaded)
            models[i] = loads[i].model;
        else
            nf_model_destroy(loads[i].model);
        free(loads[i].warnings.items);
    }
    free(loads);
    return loaded;
}
