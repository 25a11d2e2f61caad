#include "game/explore/gallery.hpp"

#include <algorithm>
#include <bit>

#include "queens/conflicts.hpp"
#include "queens/constructions.hpp"
#include "queens/enumerate.hpp"
#include "queens/symmetry.hpp"
#include "queens/text.hpp"

namespace queens::game {
namespace {

// An entry has four bits a column, so the order of the numbers is that of the solutions:
//
//   63     60 59     56       11       8 7    4     3          2        1          0
//   |column 0|column 1|  ...  |column 13| zero | by rule | first of class | log2 class size |
//
// In a slice it is 16 letters, 'a' for 0.
constexpr std::uint64_t class_size_bits = 3;
constexpr std::uint64_t first_of_class_bit = 4;
constexpr std::uint64_t by_rule_bit = 8;
constexpr std::uint64_t flag_bits = 15;
constexpr std::size_t entry_letters = 16;

constexpr std::uint64_t packed(Square queen) {
  return static_cast<std::uint64_t>(queen.y) << (60 - 4 * queen.x);
}

constexpr int row_in(std::uint64_t entry, int x) {
  return static_cast<int>(entry >> (60 - 4 * x) & 15);
}

std::uint64_t packed(std::span<const int> rows) {
  std::uint64_t entry = 0;
  for (int x = 0; x < static_cast<int>(rows.size()); ++x) entry |= packed(Square{x, rows[x]});
  return entry;
}

/// An entry turned or mirrored, with its flag bits clear.
std::uint64_t image_of(std::uint64_t entry, int n, Symmetry symmetry) {
  std::uint64_t image = 0;
  for (int x = 0; x < n; ++x) image |= packed(transformed(Square{x, row_in(entry, x)}, n, symmetry));
  return image;
}

struct Pins {
  std::uint64_t columns = 0;  ///< A mask with all four bits of each pinned column.
  std::uint64_t rows = 0;

  [[nodiscard]] bool are_in(std::uint64_t entry) const { return (entry & columns) == rows; }
};

/// The first member of each class that a rule makes. Products start at size 20, beyond any gallery.
std::vector<std::uint64_t> rule_classes(int n) {
  std::vector<std::uint64_t> firsts;
  const auto keep = [&](const Construction& construction) {
    if (const Result<Solution> made = construct(construction)) {
      firsts.push_back(packed(class_of(made->rows()).first));
    }
  };
  for (const Rule even_rule : {Rule::even_one, Rule::even_two}) {
    keep({.rule = even_rule, .n = n});
    keep({.rule = Rule::corner, .n = n, .even_rule = even_rule});
  }
  for (int line = 0; line < n * n; ++line) keep({.n = n, .slope = line / n, .offset = line % n});
  return firsts;
}

}  // namespace

std::string Gallery::slice(int n, int first_row) {
  const std::vector<std::uint64_t> ruled = rule_classes(n);
  // The mark in front keeps an empty slice apart from a job that failed.
  std::string text = "=";
  for (Enumerator solutions({.n = n, .queens = {{0, first_row}}}); solutions.next();) {
    std::uint64_t entry = packed(solutions.rows());
    std::uint64_t first = entry;
    unsigned unmoved = 1;
    for (const Symmetry symmetry : std::span(all_symmetries).subspan(1)) {
      const std::uint64_t image = image_of(entry, n, symmetry);
      first = std::min(first, image);
      unmoved += image == entry ? 1 : 0;
    }
    if (entry == first) entry |= first_of_class_bit;
    if (std::find(ruled.begin(), ruled.end(), first) != ruled.end()) entry |= by_rule_bit;
    entry |= std::countr_zero(8 / unmoved);
    for (std::size_t i = 0; i < entry_letters; ++i, entry <<= 4)
      text += static_cast<char>('a' + (entry >> 60));
  }
  return text;
}

bool Gallery::add(std::string_view slice) {
  if (complete() || slice.size() % entry_letters != 1) return false;
  std::vector<std::uint64_t> added;
  for (std::size_t start = 1; start < slice.size(); start += entry_letters) {
    std::uint64_t entry = 0;
    for (std::size_t i = 0; i < entry_letters; ++i) {
      const auto digit = static_cast<unsigned>(slice[start + i] - 'a');
      if (digit >= (i < max_survey_size ? static_cast<unsigned>(n_) : 16U)) return false;
      entry = entry << 4 | digit;
    }
    if (row_in(entry, 0) != slices_) return false;
    added.push_back(entry);
  }
  entries_.reserve(entries_.size() + added.size());
  for (const std::uint64_t entry : added) {
    entries_.push_back(entry);
    if ((entry & first_of_class_bit) != 0) ++classes_of_size_[entry & class_size_bits];
  }
  ++slices_;
  return true;
}

std::vector<int> Gallery::rows(int index) const {
  std::vector<int> rows(n_);
  for (int x = 0; x < n_; ++x) rows[x] = row_in(entries_[index], x);
  return rows;
}

int Gallery::class_size(int index) const {
  return 1 << (entries_[index] & class_size_bits);
}

bool Gallery::by_rule(int index) const {
  return (entries_[index] & by_rule_bit) != 0;
}

std::optional<int> Gallery::index_of(std::span<const int> rows) const {
  if (static_cast<int>(rows.size()) != n_ || !is_solution(rows)) return std::nullopt;
  const auto found = std::lower_bound(entries_.begin(), entries_.end(), packed(rows));
  if (found == entries_.end()) return std::nullopt;
  return static_cast<int>(found - entries_.begin());
}

std::vector<int> Gallery::select(const GalleryFilter& filter) const {
  if (has_attack({n_, filter.pins})) return {};
  // An entry's image has the pins if the entry has the pins' image under the inverse symmetry.
  std::array<Pins, 8> pins{};
  for (std::size_t i = 0; i < pins.size(); ++i) {
    for (const Square pin : filter.pins) {
      const Square square = transformed(pin, n_, inverse(all_symmetries[i]));
      pins[i].columns |= packed(Square{square.x, 15});
      pins[i].rows |= packed(square);
    }
  }
  // Without pins, the first of a class that passes is simply its first.
  const bool pinned = !filter.pins.empty();
  const std::uint64_t flags =
      (filter.by_rule ? by_rule_bit : 0) | (filter.classes && !pinned ? first_of_class_bit : 0);
  std::vector<int> passed;
  for (int index = 0; index < count(); ++index) {
    const std::uint64_t entry = entries_[index];
    bool passes = (entry & flags) == flags && pins[0].are_in(entry);
    for (std::size_t i = 1; passes && pinned && filter.classes && i < pins.size(); ++i) {
      passes = !pins[i].are_in(entry) || image_of(entry, n_, all_symmetries[i]) >= (entry & ~flag_bits);
    }
    if (passes) passed.push_back(index);
  }
  return passed;
}

std::string Gallery::class_equation() const {
  std::string text = with_commas(entries_.size());
  const char* sign = " = ";
  for (int power = 3; power >= 0; --power) {
    if (classes_of_size_[power] == 0) continue;
    text += cat(sign, with_commas(classes_of_size_[power]), "·", 1 << power);
    sign = " + ";
  }
  return text;
}

}  // namespace queens::game
