// A saved count, as --checkpoint and the page read it.

#include "count/tally.hpp"
#include "entry.hpp"
#include "queens/text.hpp"

using namespace queens;

namespace {

/// With the right checksum, which the fuzzer would never guess.
std::string resealed(std::string_view text) {
  text = text.substr(0, text.rfind(" check="));
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  return cat(text, " check=", hash);
}

void try_reading(std::string_view text) {
  const Result<count::Tally> tally = count::read_tally(text);
  if (!tally) return;
  const Result<count::Tally> again = count::read_tally(count::write_tally(*tally));
  require(again && again->plan().task() == tally->plan().task() && again->sums() == tally->sums() &&
              again->finished() == tally->finished(),
          "a tally reads back as it was written");
  require(tally->progress() >= 0 && tally->progress() <= 1, "progress is from 0 to 1");
  std::uint32_t next = 0;
  for (const count::UnitRange range : tally->finished()) {
    require(range.begin >= next && range.begin < range.end, "no unit is counted twice");
    next = range.end;
  }
  require(next <= tally->plan().unit_count(), "every finished unit is in the plan");
}

}  // namespace

void fuzz(std::string_view input) {
  try_reading(input);
  try_reading(resealed(input));
}
