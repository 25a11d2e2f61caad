#include "cli/system/checkpoint.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "queens/text.hpp"

namespace queens::cli {
namespace {

struct CloseCheckpoint {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using CheckpointFile = std::unique_ptr<std::FILE, CloseCheckpoint>;

Error checkpoint_failure(const std::string& path, std::string_view action) {
  const std::string reason = std::generic_category().message(errno);
  return {cat("The checkpoint ", path, " could not be ", action, ": ", reason, '.')};
}

std::string command_for(const count::Task& task) {
  return cat("count ", task.open ? cat("--board (", task.n, " × ", task.n, ")") : cat(task.n),
             task.unique ? " --unique" : "",
             task.parts > 1 ? cat(" --part ", task.part, '/', task.parts) : "");
}

/// The file behind any symbolic links.
std::string real_checkpoint(const std::string& path) {
  std::error_code unresolved;
  const std::string resolved = std::filesystem::weakly_canonical(path, unresolved).string();
  return unresolved ? path : resolved;
}

}  // namespace

// Each save replaces the checkpoint with a new file, so the lock is on one beside it.
std::optional<Error> CheckpointLock::take(const std::string& path) {
  if (path.empty()) return std::nullopt;
  lock_path_ = real_checkpoint(path) + ".lock";
  while (descriptor_ < 0) {
    const int opened = open(lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (opened < 0) break;
    if (flock(opened, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      close(opened);
      return Error{cat("The checkpoint ", path,
                       " is in use by another command. Wait for that to end, or name another file.")};
    }
    // A command that has just ended may have removed the file since it was opened.
    struct stat file {};
    if (fstat(opened, &file) == 0 && file.st_nlink == 0) {
      close(opened);
    } else {
      descriptor_ = opened;
    }
  }
  return std::nullopt;
}

CheckpointLock::~CheckpointLock() {
  if (descriptor_ < 0) return;
  // A file of that name with something in it is somebody else's.
  if (lseek(descriptor_, 0, SEEK_END) == 0) unlink(lock_path_.c_str());
  close(descriptor_);
}

Result<count::Tally> load_checkpoint(const std::string& path, const count::Plan& plan) {
  if (path.empty()) return Error{"--checkpoint needs the name of a file."};
  std::error_code ignored;  // Opening or saving the file gives the better message.
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (status.type() == std::filesystem::file_type::not_found) return count::Tally(plan);
  if (exists(status) && !is_regular_file(status)) {
    return Error{cat("The checkpoint ", path, " is not an ordinary file.")};
  }

  const CheckpointFile file(std::fopen(path.c_str(), "rb"));
  if (!file) return checkpoint_failure(path, "read");
  std::string text(count::max_tally_bytes + 1, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file.get()));
  if (std::ferror(file.get()) != 0) return checkpoint_failure(path, "read");
  if (text.empty()) return count::Tally(plan);

  Result<count::Tally> tally = count::read_tally(text);
  constexpr std::string_view advice = " It was left untouched; name another file.";
  if (!tally) return Error{cat(path, ": ", tally.error().message, advice)};
  if (const count::Task& saved = tally->plan().task(); saved != plan.task()) {
    if (saved.open && plan.task().open && saved.open != plan.task().open)
      return Error{cat(path, " is the checkpoint of another board.", advice)};
    return Error{cat(path, " is the checkpoint of \"", command_for(saved), "\", not of \"",
                     command_for(plan.task()), "\".", advice)};
  }
  return tally;
}

std::optional<Error> save_checkpoint(const std::string& path, const count::Tally& tally) {
  // Renaming onto a symbolic link would replace the link instead of the file behind it.
  const std::string target = real_checkpoint(path);
  const std::string draft = target + ".partial";
  const std::string text = count::write_tally(tally) + '\n';
  const CheckpointFile file(std::fopen(draft.c_str(), "wb"));
  if (!file) return checkpoint_failure(path, "written");
  if (std::fputs(text.c_str(), file.get()) < 0 || std::fflush(file.get()) != 0 ||
      fsync(fileno(file.get())) != 0 || std::rename(draft.c_str(), target.c_str()) != 0) {
    Error failure = checkpoint_failure(path, "written");
    static_cast<void>(std::remove(draft.c_str()));
    return failure;
  }
  return std::nullopt;
}

}  // namespace queens::cli
