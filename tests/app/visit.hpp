#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "queens/match.hpp"
#include "worker/jobs.hpp"

namespace queens::app {

using Input = std::variant<Command, BrowserEvent>;
using Storage = std::map<std::string, std::string>;

/// One visit to the page, in a pretend browser that stores, keeps time and runs jobs.
class Visit {
 public:
  using Job = RunJob;

  explicit Visit(const std::string& fragment = "", Storage saved = {}, const std::string& query = "",
                 Surroundings device = {})
      : storage(std::move(saved)), address(fragment) {
    if (device.page.empty()) device.page = "https://garden.example/index.html";
    device.seed = static_cast<std::uint32_t>(storage.size());
    app_.apply(Query{query});
    app_.apply(device);
    app_.apply(Today{"2027-03-10"});
    for (const auto& [key, text] : storage) app_.apply(Restore{key, text});
    send(Open{fragment});
  }

  /// Applies a command and leaves its effects for the next `send`, which spares a long test most saves.
  void apply(const Input& input) {
    std::visit([this](const auto& each) { app_.apply(each, now_ms); }, input);
  }

  void send(const Input& input) {
    apply(input);
    carry_out_effects();
    while (!hold_jobs && !jobs.empty()) finish_job();
  }

  void finish_job() {
    const Job job = jobs.front();
    jobs.erase(jobs.begin());
    apply(JobDone{job.id, worker::run_job(job.request)});
    carry_out_effects();
  }

  void wait(double seconds) {
    const double end = now_ms + seconds * 1000;
    while (wake_at && *wake_at <= end) {
      now_ms = *std::exchange(wake_at, std::nullopt);
      send(Tick{});
    }
    now_ms = end;
  }

  [[nodiscard]] const View& view() const { return app_.view(); }
  template <typename Screen>
  [[nodiscard]] const Screen& screen() const {
    return std::get<Screen>(view().screen);
  }
  [[nodiscard]] bool has_notice() const { return view().status.kind == Status::Kind::notice; }
  [[nodiscard]] bool says(std::string_view words) const {
    return view().status.words.find(words) != std::string::npos;
  }

  /// The last effect of this type; an empty one if there was none.
  template <typename T>
  [[nodiscard]] T last() const {
    for (auto effect = outgoing.rbegin(); effect != outgoing.rend(); ++effect) {
      if (const T* found = std::get_if<T>(&*effect)) return *found;
    }
    return {};
  }

  Storage storage;
  std::string address;
  double now_ms = 0;
  std::optional<double> wake_at;
  std::vector<Job> jobs;
  bool hold_jobs = false;
  bool storage_full = false;
  Effects outgoing;  ///< Copies, downloads, prints and notifications.

 private:
  void carry_out_effects() {
    for (Effect& effect : app_.take_effects()) {
      match(
          effect,
          [&](Store& store) {
            if (storage_full) return apply(StoreFailed{store.key});
            storage[store.key] = std::move(store.text);
          },
          [&](SetAddress& set) { address = set.fragment; },
          [&](Wake& wake) { wake_at = now_ms + wake.milliseconds; },
          [&](RunJob& job) { jobs.push_back(job); },
          [&](StopWorker& stop) {
            std::erase_if(jobs, [&](const Job& job) { return job.slot == stop.slot; });
          },
          [&](auto& other) { outgoing.push_back(std::move(other)); });
    }
  }

  App app_;
};

}  // namespace queens::app
