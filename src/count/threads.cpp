#include "count/threads.hpp"

#if !defined(__EMSCRIPTEN__)
#include <chrono>
#include <condition_variable>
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

  Tally run(int wanted, const Watcher& watcher) {
    std::unique_lock lock(mutex_);
    start_threads(wanted);
    constexpr std::chrono::milliseconds watch_interval{200};
    while (!stopping_ &&
           !done_.wait_for(lock, watch_interval, [&] { return schedule_.tally().complete(); })) {
      if (!watcher) continue;
      // The watcher may write to a slow disk, so it gets a copy and the threads work on.
      const Schedule snapshot = schedule_;
      lock.unlock();
      const bool go_on = watcher(snapshot.tally(), snapshot.seconds_left(size()));
      lock.lock();
      stopping_ = !go_on;
    }
    lock.unlock();
    for (std::thread& thread : threads_) thread.join();
    return schedule_.tally();
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(threads_.size()); }

  /// If the system limits threads, those that it granted do all the work.
  void start_threads(int wanted) {
    try {
      do {
        threads_.emplace_back([this] { work(); });
      } while (size() < wanted);
    } catch (const std::system_error&) {
      if (threads_.empty()) throw;
    }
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
    done_.notify_one();
  }

  Kernel kernel_;
  std::shared_ptr<SharedTables> tables_ = std::make_shared<SharedTables>();
  std::vector<std::thread> threads_;
  std::mutex mutex_;  ///< Guards what follows.
  std::condition_variable done_;
  Schedule schedule_;
  bool stopping_ = false;
};

}  // namespace

Tally count_on_threads(Tally tally, int threads, const Watcher& watcher, const Kernel& kernel) {
  return Crew(std::move(tally), kernel).run(threads, watcher);
}

}  // namespace queens::count
#endif
