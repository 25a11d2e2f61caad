#pragma once

#include <optional>
#include <string>

#include "count/tally.hpp"
#include "queens/result.hpp"

namespace queens::cli {

/// Keeps other commands away from a checkpoint while it lives. The system ends the lock with the process, so
/// a kill leaves none behind.
class CheckpointLock {
 public:
  CheckpointLock() = default;
  CheckpointLock(const CheckpointLock&) = delete;
  CheckpointLock& operator=(const CheckpointLock&) = delete;
  ~CheckpointLock();

  /// Fails only if another command holds the lock. Where none can be made, the count goes on without.
  [[nodiscard]] std::optional<Error> take(const std::string& path);

 private:
  std::string lock_path_;
  int descriptor_ = -1;
};

/// The tally in the file, or an empty one if the file is missing or empty. A file that holds anything but
/// this plan's tally is refused, so that it is never overwritten.
Result<count::Tally> load_checkpoint(const std::string& path, const count::Plan& plan);

/// Whenever the process or the machine stops, the file holds either its old tally or the new one, whole.
std::optional<Error> save_checkpoint(const std::string& path, const count::Tally& tally);

}  // namespace queens::cli
