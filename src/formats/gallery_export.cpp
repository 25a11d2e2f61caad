#include "formats/gallery_export.hpp"

#include "formats/board_text.hpp"
#include "queens/text.hpp"

namespace queens::formats {

std::string export_solutions(const game::Gallery& gallery, std::span<const int> selected, ExportFormat format,
                             std::size_t begin, std::size_t end) {
  std::string text;
  if (begin == 0 && format == ExportFormat::csv) {
    text = "number,class_size,by_rule";
    for (int x = 0; x < gallery.size(); ++x) text += cat(",column_", x);
    text += "\r\n";
  } else if (begin == 0 && format == ExportFormat::json) {
    text = cat(R"({"n": )", gallery.size(), R"(, "count": )", selected.size(), R"(, "solutions": [)");
  }
  for (std::size_t i = begin; i < end; ++i) {
    const int index = selected[i];
    const std::vector<int> rows = gallery.rows(index);
    const char* by_rule = gallery.by_rule(index) ? "true" : "false";
    if (format == ExportFormat::text) {
      text += write_list(rows) + '\n';
    } else if (format == ExportFormat::csv) {
      text += cat(index + 1, ',', gallery.class_size(index), ',', by_rule);
      for (const int row : rows) TextPart(row).append_to(text += ',');
      text += "\r\n";
    } else {
      text +=
          cat(i == 0 ? "\n" : ",\n", R"({"number": )", index + 1, R"(, "class_size": )",
              gallery.class_size(index), R"(, "by_rule": )", by_rule, R"(, "rows": )", write_list(rows), '}');
    }
  }
  if (end == selected.size() && format == ExportFormat::json) text += "\n]}\n";
  return text;
}

}  // namespace queens::formats
