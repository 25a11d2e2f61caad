#pragma once

#include <map>
#include <string>
#include <vector>

namespace queens {

/// A catalogue whose plural forms are for 1, for 2 and for the rest.
inline std::string catalogue_of(const std::string& tag,
                                const std::map<std::string, std::vector<std::string>>& entries) {
  std::string text = "catalogue 1\x1f" + tag + (tag == "ar" ? "\x1frtl\x1f" : "\x1fltr\x1f") + "201";
  text += std::string(198, '2');
  for (const auto& [key, forms] : entries) {
    text += '\x1e' + key;
    for (const std::string& form : forms) text += '\x1f' + form;
  }
  return text + '\x1e' + "end";
}

}  // namespace queens
