#include "cli/count_checkpoint.hpp"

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
  return cat("count ", task.n, task.unique ? " --unique" : "",
             task.parts > 1 ? cat(" --part ", task.part, '/', task.parts) : "");
}

}  // namespace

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
    return Error{cat(path, " is the checkpoint of \"", command_for(saved), "\", not of \"",
                     command_for(plan.task()), "\".", advice)};
  }
  return tally;
}

std::optional<Error> save_checkpoint(const std::string& path, const count::Tally& tally) {
  // Renaming onto a symbolic link would replace the link instead of the file behind it.
  std::error_code unresolved;
  const std::string resolved = std::filesystem::weakly_canonical(path, unresolved).string();
  const std::string& target = unresolved ? path : resolved;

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
