// A pool of threads that run one function side by side.
#ifndef NF_CORE_JOBS_H
#define NF_CORE_JOBS_H

#include <ninefold/core.h>

enum { NF_MAX_THREADS = 256 };

typedef struct nf_jobs nf_jobs;

// `thread` is below nf_jobs_thread_count, and no two calls that overlap share one.
typedef void nf_job_function(void *context, uint32_t job, uint32_t thread);

// `thread_count` includes the caller's thread. Zero: one for each processor that this process may use.
nf_jobs *nf_jobs_create(uint32_t thread_count, nf_error *err);
void nf_jobs_destroy(nf_jobs *jobs);
uint32_t nf_jobs_thread_count(const nf_jobs *jobs);
// Runs jobs 0 to count - 1 and returns when all have ended. Each thread takes its jobs in rising order.
void nf_jobs_run(nf_jobs *jobs, uint32_t count, nf_job_function *function, void *context);

#endif
