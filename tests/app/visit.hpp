#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/app.hpp"
#include "worker/jobs.hpp"

namespace queens::app {

using Storage = std::map<std::string, std::string>;

/// One visit to the page, in a pretend browser that stores, keeps time and runs jobs.
class Visit {
 public:
  struct Job {
    int slot;
    int id;
    std::string request;
  };

  explicit Visit(const std::string& fragment = "", Storage saved = {}, const std::string& query = "",
                 const std::vector<Setting>& settings = {})
      : storage(std::move(saved)), address(fragment) {
    app_.apply(Setting{"query", query});
    app_.apply(Setting{"page", "https://garden.example/index.html"});
    app_.apply(Setting{"today", "2027-03-10"});
    app_.apply(Setting{"seed", cat(storage.size())});
    for (const Setting& setting : settings) app_.apply(setting);
    for (const auto& [key, text] : storage) app_.apply(Restore{key, text});
    send(Open{fragment});
  }

  /// Applies a command and leaves its effects for the next `send`, which spares a long test most saves.
  void apply(const Command& command) { app_.apply(command, now_ms); }

  void send(const Command& command) {
    apply(command);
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
    return *std::any_cast<Screen>(&view().screen);
  }
  [[nodiscard]] bool says(std::string_view words) const {
    return view().status.find(words) != std::string::npos;
  }

  /// The fields of the last effect of this name; empty if there was none.
  [[nodiscard]] std::vector<std::string> last(std::string_view name) const {
    for (auto effect = outgoing.rbegin(); effect != outgoing.rend(); ++effect) {
      if (effect->name == name) return effect->fields;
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
      std::vector<std::string>& fields = effect.fields;
      if (effect.name == "store" && storage_full) {
        apply(StoreFailed{fields[0]});
      } else if (effect.name == "store") {
        storage[fields[0]] = std::move(fields[1]);
      } else if (effect.name == "address") {
        address = fields[0];
      } else if (effect.name == "wake") {
        wake_at = now_ms + std::stoi(fields[0]);
      } else if (effect.name == "run-job") {
        jobs.push_back({std::stoi(fields[0]), std::stoi(fields[1]), fields[2]});
      } else if (effect.name == "stop-worker") {
        std::erase_if(jobs, [&](const Job& job) { return job.slot == std::stoi(fields[0]); });
      } else {
        outgoing.push_back(std::move(effect));
      }
    }
  }

  App app_;
};

}  // namespace queens::app
