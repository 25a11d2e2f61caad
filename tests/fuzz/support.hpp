#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// Each fuzz target defines this.
void fuzz(std::string_view input);

/// Stops with a crash that libFuzzer records, unless `holds`.
void require(bool holds, std::string_view claim);
void require_same(std::string_view first, std::string_view second, std::string_view claim);

/// The page's own app layer, as the browser starts it. It checks every view and effect that it passes on.
class Page {
 public:
  explicit Page(std::string_view query = "");
  ~Page();

  struct Save {
    std::string key;
    std::string text;
  };
  struct Job {
    int id;
    std::string request;
  };

  void open(std::string_view fragment);
  void restore(std::string_view key, std::string_view text);
  void import(std::string_view text);
  void host_command(std::string_view name, std::string_view text);
  void finish_job(int id, std::string_view reply);

  /// Taps, marks, asks for hints, undoes and redoes in the mode in view.
  void play();
  /// Does so in every mode.
  void play_everywhere();

  [[nodiscard]] std::string exported();
  [[nodiscard]] std::string link() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] bool took_import() const;
  [[nodiscard]] bool set_a_save_aside() const;
  /// The "board" of the last event that an embed sent to its host.
  [[nodiscard]] const std::string& reported_board() const;
  [[nodiscard]] const std::vector<Save>& saves() const;
  std::vector<Job> take_jobs();

 private:
  // Hides the app's headers, which every target would otherwise compile again.
  struct State;
  std::unique_ptr<State> state_;
};

/// Whether a fresh page takes this export and then exports the same.
void require_export_survives(Page& page);
