#include "count/threads.hpp"

#if !defined(__EMSCRIPTEN__)
#include <sched.h>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "count/counter.hpp"
#include "count/schedule.hpp"

namespace queens::count {
namespace {

class Crew {
 public:
  Crew(Tally tally, const Kernel& kernel) : kernel_(kernel), schedule_(std::move(tally)) {}

  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew() { stop(); }

  Tally run(int wanted, const Watcher& watcher) {
    start(wanted);
    // The watcher may write to a slow disk, so it gets a copy and the threads work on.
    while (const std::optional<Schedule> snapshot = wait_a_while()) {
      if (watcher && !watcher(snapshot->tally(), snapshot->seconds_left(size()))) break;
    }
    stop();
    if (failure_) std::rethrow_exception(failure_);
    return schedule_.tally();
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(threads_.size()); }

  /// If the system limits threads, those that it granted do all the work.
  void start(int wanted) {
    const std::lock_guard lock(mutex_);
    wanted = std::min(wanted, static_cast<int>(schedule_.tally().plan().unit_count()));
    try {
      while (size() < wanted) threads_.emplace_back([this] { work_or_fail(); });
    } catch (const std::system_error&) {
      if (threads_.empty()) throw;
    }
  }

  /// Returns nothing once the count is over.
  std::optional<Schedule> wait_a_while() {
    std::unique_lock lock(mutex_);
    const auto over = [this] { return stopping_ || schedule_.tally().complete(); };
    if (thread_ended_.wait_for(lock, std::chrono::milliseconds(200), over)) return std::nullopt;
    return schedule_;
  }

  void stop() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    lock.unlock();
    for (std::thread& thread : threads_) {
      if (thread.joinable()) thread.join();
    }
  }

  void work_or_fail() {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
      stopping_ = true;
    }
    thread_ended_.notify_one();
  }

  void work() {
    Counter counter(kernel_, tables_);
    std::unique_lock lock(mutex_);
    const Plan& plan = schedule_.tally().plan();
    while (!stopping_) {
      const std::optional<UnitRange> batch = schedule_.take(size());
      if (!batch) break;
      lock.unlock();
      const auto start = std::chrono::steady_clock::now();
      const Sums sums = counter.count(plan, *batch);
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      lock.lock();
      schedule_.finish(*batch, sums, spent.count());
    }
  }

  Kernel kernel_;
  std::shared_ptr<SharedTables> tables_ = std::make_shared<SharedTables>();
  std::vector<std::thread> threads_;
  std::mutex mutex_;  ///< Guards what follows.
  std::condition_variable thread_ended_;
  Schedule schedule_;
  bool stopping_ = false;
  std::exception_ptr failure_;
};

}  // namespace

int usable_cores() {
  int cores = static_cast<int>(std::thread::hardware_concurrency());
#if defined(__linux__)
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  return std::clamp(cores, 1, max_threads);
}

Tally count_on_threads(Tally tally, int threads, const Watcher& watcher, const Kernel& kernel) {
  assert(threads >= 1);
  return Crew(std::move(tally), kernel).run(threads, watcher);
}

}  // namespace queens::count
#endif
