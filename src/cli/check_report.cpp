#include "cli/check_report.hpp"

#include <algorithm>
#include <array>

#include "queens/text.hpp"

namespace queens::cli {
namespace {

using formats::Json;

std::string verdict_of(const CheckReport& report) {
  const std::string board = cat("the ", with_commas(report.n), " × ", with_commas(report.n), " board");
  if (report.solved)
    return cat("A solution: ", counted(report.queens, "queen"), " on ", board, ", and none is attacked.");
  const std::string attacks =
      report.pair_count == 0 ? "no attacks" : counted(report.pair_count, "attacking pair");
  if (report.queens == static_cast<std::size_t>(report.n)) return cat("Not a solution: ", attacks, '.');
  return cat("Not a solution: ", board, " needs ", counted(report.n, "queen"), " and has ",
             with_commas(report.queens), ", with ", attacks, '.');
}

/// One row of the table: its heading, its key in JSON, and how to read it from an entry.
struct TableRow {
  std::string_view heading;
  std::string_view key;
  Line line;
  bool TableEntry::*repeats;
};

constexpr std::array<TableRow, 4> table_rows{{
    {"Column    ", "columns", Line::column, &TableEntry::column_repeats},
    {"Added     ", "added", Line::falling_diagonal, &TableEntry::added_repeats},
    {"Row       ", "rows", Line::row, &TableEntry::row_repeats},
    {"Subtracted", "subtracted", Line::rising_diagonal, &TableEntry::subtracted_repeats},
}};

/// In blocks that fit a terminal, with * after each number that repeats.
std::string table_as_text(std::span<const TableEntry> table, int n) {
  constexpr std::size_t line_width = 80;
  const std::size_t cell_width = std::to_string(std::max(2 * n - 2, 0)).size() + 2;
  const std::size_t per_block = (line_width - table_rows[0].heading.size()) / (cell_width + 1);
  std::string text;
  for (std::size_t start = 0; start < table.size(); start += per_block) {
    text += '\n';
    for (const TableRow& row : table_rows) {
      std::string line(row.heading);
      for (const TableEntry& entry : table.subspan(start, std::min(per_block, table.size() - start))) {
        const std::string number = std::to_string(line_number(row.line, entry.queen));
        line += cat(std::string(cell_width - number.size(), ' '), number, entry.*row.repeats ? '*' : ' ');
      }
      text += cat(trimmed(line), '\n');
    }
  }
  return text;
}

Json table_as_json(std::span<const TableEntry> table) {
  Json object = Json::object();
  for (const TableRow& row : table_rows) {
    std::vector<int> numbers;
    for (const TableEntry& entry : table) numbers.push_back(line_number(row.line, entry.queen));
    object.add(row.key, formats::json_numbers(numbers));
  }
  return object;
}

std::string bed_letter(const RuleSet& rules, Square square) {
  return cat(static_cast<char>('A' + rules.region_at(square)));
}

Json attack_as_json(const Attack& attack, const RuleSet& rules) {
  Json pair = Json::object();
  pair.add("first", formats::json_square(attack.first)).add("second", formats::json_square(attack.second));
  if (attack.cause == Attack::Cause::region) {
    return pair.add("line", nullptr).add("same", "bed").add("value", bed_letter(rules, attack.first));
  }
  constexpr std::array<std::string_view, 4> reasons{"column", "row", "difference", "sum"};
  if (attack.cause == Attack::Cause::touch) {
    return pair.add("line", line_name(attack.line)).add("same", "corner").add("value", nullptr);
  }
  return pair.add("line", line_name(attack.line))
      .add("same", reasons[static_cast<std::size_t>(attack.line)])
      .add("value", line_number(attack.line, attack.first));
}

}  // namespace

std::string describe_attack(const Attack& attack, const RuleSet& rules) {
  const Square a = attack.first;
  const Square b = attack.second;
  if (attack.cause != Attack::Cause::line) {
    return cat(
        "The queens in columns ", a.x, " and ", b.x,
        attack.cause == Attack::Cause::touch ? " touch at a corner" : " share bed " + bed_letter(rules, a),
        '.');
  }
  const int value = line_number(attack.line, a);
  if (attack.line == Line::column)
    return cat("The queens in rows ", a.y, " and ", b.y, " share column ", value, '.');
  const std::string both = cat("The queens in columns ", a.x, " and ", b.x, " share ");
  if (attack.line == Line::row) return cat(both, "row ", value, '.');
  const bool sum = attack.line == Line::falling_diagonal;
  const std::string_view sign = sum ? " + " : " - ";
  return cat(both, "a diagonal, with the same ", sum ? "sum: " : "difference: ", a.y, sign, a.x, " = ", b.y,
             sign, b.x, " = ", value, '.');
}

std::string report_as_text(const CheckReport& report) {
  std::string text = verdict_of(report) + '\n';
  for (const Attack& attack : report.pairs) text += cat("  ", describe_attack(attack, report.rules), '\n');
  if (report.table) text += table_as_text(*report.table, report.n);
  if (report.table && report.pair_count > 0) text += "\n* marks a number that repeats.\n";
  return text;
}

Json report_as_json(const CheckReport& report) {
  Json pairs = Json::array();
  for (const Attack& attack : report.pairs) pairs.add(attack_as_json(attack, report.rules));
  Json object = Json::object();
  object.add("status", report.solved ? "solution" : "not_a_solution")
      .add("message", verdict_of(report))
      .add("n", report.n)
      .add("queens", report.queens)
      .add("pair_count", report.pair_count)
      .add("pairs", pairs);
  if (report.table) {
    object.add("table", table_as_json(*report.table));
  } else {
    object.add("table", nullptr);
  }
  return object;
}

}  // namespace queens::cli
