#include "cli/marking_report.hpp"

#include <array>

#include "queens/text.hpp"

namespace queens::cli {
namespace {

void print_remarks(const std::vector<worker::Remark>& remarks, std::size_t total) {
  for (const worker::Remark& remark : remarks) print(cat("  ", remark.words, '\n'));
  if (total > remarks.size()) print(cat("  ... and ", with_commas(total - remarks.size()), " more.\n"));
}

void print_marking_as_json(const worker::Marking& marking, bool passed, const Output& output) {
  constexpr std::array<std::string_view, 3> statuses{"solution", "not_a_solution", "unreadable"};
  Json json = Json::object();
  json.add("status", passed              ? "solution"
                     : marking.wrong > 0 ? "not_a_solution"
                                         : "not_all")
      .add("message", summary_of(marking))
      .add("n", marking.n)
      .add("wrong", marking.wrong)
      .add("duplicates", marking.duplicates);
  if (marking.missing) {
    json.add("missing", *marking.missing);
  } else {
    json.add("missing", nullptr);
  }
  json.open_array("missing_examples");
  for (const worker::Remark& remark : marking.missing_examples) json.add(Json::Number{remark.board});
  json.close_array().add("note", marking.note).open_array("boards", Json::Layout::line_each);
  auto fault = marking.wrong_examples.begin();
  for (std::size_t index = 0; index < marking.boards.size(); ++index) {
    const worker::MarkedBoard& board = marking.boards[index];
    Json entry = Json::object();
    entry.add("line", board.line).add("status", statuses[static_cast<std::size_t>(board.status)]);
    if (board.repeats_line > 0) entry.add("repeats", board.repeats_line);
    if (fault != marking.wrong_examples.end() && fault->index == index) entry.add("message", fault++->words);
    print(json.add(entry).take());
  }
  output.answer({}, json.close_array());
}

}  // namespace

void print_marking(const worker::Marking& marking, bool passed, const Output& output) {
  print_note(marking.note);
  if (output.json()) return print_marking_as_json(marking, passed, output);
  print(summary_of(marking) + '\n');
  print_remarks(marking.wrong_examples, marking.wrong);
  print_remarks(marking.duplicate_examples, marking.duplicates);
  print_remarks(marking.missing_examples, marking.missing.value_or(0));
}

}  // namespace queens::cli
