// queens-count 1 n=18 unique=0 part=1/1 done=0-200,230-260 solutions=1234 symmetric=0 check=567
// The count of a board has its open rows before the check: open=1,252,250,...

#include <optional>

#include "count/tally.hpp"
#include "queens/fingerprint.hpp"
#include "queens/text.hpp"

namespace queens::count {
namespace {

constexpr std::string_view tally_magic = "queens-count";

std::string_view value_of(std::string_view word) {
  return word.substr(word.find('=') + 1);
}

std::optional<std::pair<std::uint32_t, std::uint32_t>> number_pair(std::string_view text, char separator) {
  const std::vector<std::string_view> pieces = split(text, separator);
  if (pieces.size() != 2) return std::nullopt;
  const auto first = parse_number<std::uint32_t>(pieces[0]);
  const auto second = parse_number<std::uint32_t>(pieces[1]);
  if (!first || !second) return std::nullopt;
  return std::pair(*first, *second);
}

/// Reads the values only: the caller checks the rest by writing the tally again.
std::optional<Tally> tally_from_words(const std::vector<std::string_view>& words) {
  if (words.size() != 9 && words.size() != 10) return std::nullopt;
  const auto n = parse_number<int>(value_of(words[2]));
  const auto part = number_pair(value_of(words[4]), '/');
  const auto solutions = parse_number<std::uint64_t>(value_of(words[6]));
  const auto symmetric = parse_number<std::uint64_t>(value_of(words[7]));
  if (!n || !part || !solutions || !symmetric) return std::nullopt;
  Task task{*n, value_of(words[3]) == "1", part->first, part->second};
  if (words.size() == 10) {
    OpenRows& open = task.open.emplace();
    const std::vector<std::string_view> columns = split(value_of(words[8]), ',');
    if (columns.size() > open.size()) return std::nullopt;
    for (std::size_t x = 0; x < columns.size(); ++x)
      open[x] = parse_number<std::uint32_t>(columns[x]).value_or(0);
  }
  Result<Plan> plan = Plan::make(task);
  if (!plan) return std::nullopt;

  Tally tally(std::move(*plan));
  if (value_of(words[5]).empty()) return tally;
  Sums sums{*solutions, *symmetric};
  for (const std::string_view text : split(value_of(words[5]), ',')) {
    const auto range = number_pair(text, '-');
    if (!range || !tally.add({range->first, range->second}, std::exchange(sums, {}))) return std::nullopt;
  }
  return tally;
}

}  // namespace

std::string write_tally(const Tally& tally) {
  std::string done;
  for (const UnitRange range : tally.finished()) {
    done += cat(done.empty() ? "" : ",", range.begin, '-', range.end);
  }
  const Task& task = tally.plan().task();
  std::string open;
  for (int x = 0; task.open && x < task.n; ++x) open += cat(x == 0 ? " open=" : ",", (*task.open)[x]);
  const std::string text =
      cat(tally_magic, ' ', plan_version, " n=", task.n, " unique=", task.unique ? 1 : 0, " part=", task.part,
          '/', task.parts, " done=", done, " solutions=", tally.sums().solutions,
          " symmetric=", tally.sums().symmetric, open);
  // A changed digit would otherwise spoil hours of work unnoticed.
  return cat(text, " check=", fingerprint(text));
}

Result<Tally> read_tally(std::string_view text) {
  if (text.size() > max_tally_bytes) return Error{"This is too long to be a saved count."};
  text = trimmed(text);
  const std::vector<std::string_view> words = split(text, ' ');
  if (words.size() < 2 || words[0] != tally_magic) return Error{"This is not a saved count."};
  if (const auto version = parse_number<int>(words[1]); version && *version != plan_version) {
    return Error{"This count was saved by another version of Queens Garden."};
  }
  std::optional<Tally> tally = tally_from_words(words);
  if (!tally || write_tally(*tally) != text) return Error{"This saved count is damaged."};
  return std::move(*tally);
}

}  // namespace queens::count
