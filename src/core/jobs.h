// A pool of threads that run one function side by side.
#ifndef NFI_CORE_JOBS_H
#define NFI_CORE_JOBS_H

#include <ninefold/core.h>

enum { NFI_MAX_THREADS = 256 };

typedef struct nfi_jobs nfi_jobs;

// `thread` is below nfi_jobs_thread_count, and no two calls that overlap share one.
typedef void nfi_job_function(void *context, uint32_t job, uint32_t thread);

// `thread_count` includes the caller's thread. Zero: one for each processor that this process may use.
nfi_jobs *nfi_jobs_create(uint32_t thread_count, nf_error *err);
void nfi_jobs_destroy(nfi_jobs *jobs);
uint32_t nfi_jobs_thread_count(const nfi_jobs *jobs);
// Runs jobs 0 to count - 1 and returns when all have ended. Each thread takes its jobs in rising order.
void nfi_jobs_run(nfi_jobs *jobs, uint32_t count, nfi_job_function *function, void *context);

#endif
