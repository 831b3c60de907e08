#include "core/jobs.h"

#include "core/assert.h"
#include "core/error.h"
#include "core/processors.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

// The stages of a frame follow each other within microseconds, and waking a sleeper takes longer.
enum { YIELDS_BEFORE_SLEEP = 400 };
// A job may load a deeply nested model, and musl gives a thread only 128 KiB unless it is asked.
enum { STACK_BYTES = 8 << 20 };

typedef struct {
    nfi_jobs *jobs;
    pthread_t thread;
} worker;

struct nfi_jobs {
    pthread_mutex_t lock;
    pthread_cond_t started, ended;
    nfi_job_function *function; // NULL while no run is open to workers.
    void *context;
    uint32_t job_count, thread_count;
    atomic_uint run, next_job, busy_workers;
    bool closing;
    worker workers[];
};

static void take_jobs(nfi_jobs *jobs, nfi_job_function *function, uint32_t thread) {
    NFI_ASSERT(thread < jobs->thread_count);
    for (uint32_t job; (job = atomic_fetch_add(&jobs->next_job, 1)) < jobs->job_count;)
        function(jobs->context, job, thread);
}

static void *work(void *argument) {
    worker *self = argument;
    nfi_jobs *jobs = self->jobs;
    for (unsigned seen = 0;;) {
        for (uint32_t i = 0; i < YIELDS_BEFORE_SLEEP && jobs->run == seen; i++) sched_yield();
        pthread_mutex_lock(&jobs->lock);
        while (jobs->run == seen) pthread_cond_wait(&jobs->started, &jobs->lock);
        seen = jobs->run;
        bool closing = jobs->closing;
        nfi_job_function *function = jobs->function;
        if (function) jobs->busy_workers++;
        pthread_mutex_unlock(&jobs->lock);
        if (closing) return NULL;
        if (!function) continue;

        take_jobs(jobs, function, (uint32_t)(self - jobs->workers));
        pthread_mutex_lock(&jobs->lock);
        NFI_ASSERT(jobs->busy_workers > 0);
        if (--jobs->busy_workers == 0) pthread_cond_signal(&jobs->ended);
        pthread_mutex_unlock(&jobs->lock);
    }
}

static bool start_thread(worker *self) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&self->thread, &attributes, work, self) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

nfi_jobs *nfi_jobs_create(uint32_t thread_count, nf_error *err) {
    if (thread_count > NFI_MAX_THREADS) {
        nf_fail(err, NF_ERR_LIMIT, "%u threads asked for; the limit is %d", thread_count, NFI_MAX_THREADS);
        return NULL;
    }
    if (!thread_count) thread_count = nfi_processor_count();
    if (thread_count > NFI_MAX_THREADS) thread_count = NFI_MAX_THREADS;
    nfi_jobs *jobs = calloc(1, sizeof *jobs + thread_count * sizeof(worker));
    if (!jobs) {
        nfi_fail_memory(err);
        return NULL;
    }
    pthread_mutex_init(&jobs->lock, NULL);
    pthread_cond_init(&jobs->started, NULL);
    pthread_cond_init(&jobs->ended, NULL);
    for (jobs->thread_count = 1; jobs->thread_count < thread_count; jobs->thread_count++) {
        worker *next = &jobs->workers[jobs->thread_count];
        next->jobs = jobs;
        if (start_thread(next)) continue;
        nf_fail(err, NF_ERR_MEMORY, "the system refused thread %u of %u", jobs->thread_count + 1,
                thread_count);
        nfi_jobs_destroy(jobs);
        return NULL;
    }
    return jobs;
}

void nfi_jobs_destroy(nfi_jobs *jobs) {
    if (!jobs) return;
    pthread_mutex_lock(&jobs->lock);
    NFI_ASSERT(!jobs->function && !jobs->busy_workers); // No run is open.
    jobs->closing = true;
    jobs->run++;
    pthread_cond_broadcast(&jobs->started);
    pthread_mutex_unlock(&jobs->lock);
    for (uint32_t i = 1; i < jobs->thread_count; i++) pthread_join(jobs->workers[i].thread, NULL);
    pthread_cond_destroy(&jobs->ended);
    pthread_cond_destroy(&jobs->started);
    pthread_mutex_destroy(&jobs->lock);
    free(jobs);
}

uint32_t nfi_jobs_thread_count(const nfi_jobs *jobs) { return jobs->thread_count; }

void nfi_jobs_run(nfi_jobs *jobs, uint32_t count, nfi_job_function *function, void *context) {
    if (count <= 1 || jobs->thread_count == 1) {
        for (uint32_t job = 0; job < count; job++) function(context, job, 0);
        return;
    }
    pthread_mutex_lock(&jobs->lock);
    NFI_ASSERT(!jobs->function && !jobs->busy_workers); // Runs neither nest nor overlap.
    jobs->function = function;
    jobs->context = context;
    jobs->job_count = count;
    jobs->next_job = 0;
    jobs->run++;
    pthread_cond_broadcast(&jobs->started);
    pthread_mutex_unlock(&jobs->lock);

    take_jobs(jobs, function, 0);

    // Only workers that joined are waited for, so one that the system has not run yet delays nothing.
    for (uint32_t i = 0; i < YIELDS_BEFORE_SLEEP && jobs->busy_workers; i++) sched_yield();
    pthread_mutex_lock(&jobs->lock);
    NFI_ASSERT(jobs->next_job >= count); // Every job has been taken.
    jobs->function = NULL;
    while (jobs->busy_workers) pthread_cond_wait(&jobs->ended, &jobs->lock);
    pthread_mutex_unlock(&jobs->lock);
}
