#pragma once

#include "count/stage.hpp"

// Rough forecasts of the seconds that one desktop core needs natively, fitted to measurements. They size
// batches and drive progress bars; no result depends on them.
namespace queens::count {

double forecast_seconds(const Stage& stage);

/// For a board with queens or rocks, on which symmetry saves nothing.
double forecast_every_split_seconds(const Stage& stage);
/// For the solutions that a rotation keeps.
double forecast_symmetric_seconds(int n);

}  // namespace queens::count
