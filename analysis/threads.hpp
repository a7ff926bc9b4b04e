#pragma once
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace subpixel {
/// Runs `work`, whose parallel loops then use so many threads, or with 0, one a core. More than that would only queue.
template <class Work>
auto with_threads(int threads, const Work& work) {
    const int cores = tbb::info::default_concurrency();
    return tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute(work);
}
}  // namespace subpixel
