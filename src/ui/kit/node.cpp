#include "ui/kit/node.hpp"

#include "formats/escape.hpp"
#include "queens/text.hpp"

namespace queens::ui {
namespace {

std::string properties_json(const std::vector<Property>& properties) {
  std::string json;
  for (const Property& property : properties) {
    json += cat(json.empty() ? "\"" : ",\"", property.name, "\":", formats::json_quoted(property.value));
  }
  return cat('{', json, '}');
}

}  // namespace

std::string decimal(double value) {
  const auto hundredths = static_cast<std::int64_t>(std::round(std::abs(value) * 100));
  return cat(value < 0 ? "-" : "", hundredths / 100, '.', hundredths / 10 % 10, hundredths % 10);
}

std::string to_json(const Node& node) {
  using formats::json_quoted;
  return cat('[', json_quoted(node.id), ',', json_quoted(node.parent), ",\"", node.kind, "\",",
             json_quoted(node.label), ',', json_quoted(node.value), ",[", decimal(node.rect.x), ',',
             decimal(node.rect.y), ',', decimal(node.rect.w), ',', decimal(node.rect.h), "],",
             properties_json(node.attributes), ',', properties_json(node.style), ']');
}

}  // namespace queens::ui
