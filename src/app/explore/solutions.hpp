#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/gallery_export.hpp"

namespace queens::app {

/// Goes to a solution by its number, or by its board in any form of board text.
struct FindSolution {
  std::string text;
};
/// Downloads the solutions that pass the filter.
struct ExportSolutions {
  formats::ExportFormat format;
};

struct ClassMember {
  int index = 0;
  std::string_view how;  ///< How it comes from the solution in view: "half turn".
};

struct SolutionsView {
  const game::Gallery* gallery = nullptr;
  game::GalleryFilter filter;
  std::span<const int> selected;  ///< The indices that pass the filter; empty until the gallery is complete.
  int index = -1;                 ///< The solution in view, if any.
  int place = 0;                  ///< Where in `selected` it stands, or would.
  std::vector<ClassMember> members;
  std::string summary;
};

}  // namespace queens::app
