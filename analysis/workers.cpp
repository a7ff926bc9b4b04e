#include "subpixel/analysis/workers.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "subpixel/analysis/parallel.hpp"

#ifndef SUBPIXEL_NO_THREADS
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

namespace subpixel {
#ifdef SUBPIXEL_NO_THREADS
struct Workers::Pool {
    static int cores() { return 1; }
    explicit Pool(int /*threads*/) {}
    static void run(std::size_t /*workers*/, const std::function<void(std::size_t)>& work) { work(0); }
};
#else
struct Workers::Pool {
    static int cores() { return tbb::info::default_concurrency(); }
    explicit Pool(int threads) : arena(threads) {}
    void run(std::size_t workers, const std::function<void(std::size_t)>& work) {
        arena.execute([&] { tbb::parallel_for(std::size_t{0}, workers, work, tbb::simple_partitioner()); });
    }

    tbb::task_arena arena;
};
#endif

Workers::Workers(int threads) {
    if (threads == 1) return;
    const int count = threads > 0 ? std::min(threads, Pool::cores()) : Pool::cores();
    size_ = static_cast<std::size_t>(count);
    pool_ = std::make_unique<Pool>(count);
}

Workers::~Workers() = default;

bool Workers::resume(std::size_t& next, std::size_t count, Deadline deadline, const Work& work, std::size_t most) {
    if (next >= count) return true;
    const std::size_t first = next;
    std::atomic<std::size_t> taken = first;
    const auto take_turns = [&](std::size_t worker) {
        while (taken == first || !deadline.has_passed()) {
            const std::size_t item = taken++;
            if (item >= count) return;
            work(item, worker);
        }
    };
    const std::size_t workers = std::min({size_, most, count - first});
    workers == 1 ? take_turns(0) : pool_->run(workers, take_turns);
    next = std::min<std::size_t>(taken, count);
    return next == count;
}

void Workers::for_each(std::size_t count, const Work& work) {
    std::size_t next = 0;
    resume(next, count, Deadline(HUGE_VAL), work);
}

void run_together(const std::function<void()>& first, const std::function<void()>& second) {
    Workers(2).for_each(2, [&](std::size_t item, std::size_t /*worker*/) { item == 0 ? first() : second(); });
}
}  // namespace subpixel
