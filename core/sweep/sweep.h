#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/plan/plan.h"
#include "core/settings/sample.h"

namespace ashlar {

struct Sweep {
  Settings base;
  std::vector<SettingRow> varied;
  std::uint32_t seed = 1;
  std::size_t count = 0;
  SampleRange range = SampleRange::Usual;

  /// One building's settings. They depend on its number, and not on the count or the threads.
  [[nodiscard]] Settings settingsOf(std::size_t building) const;
};

using Judge = std::function<std::vector<Finding>(const Settings&)>;

struct SweepFailure {
  std::string rule;
  std::size_t buildings = 0;  ///< that broke it
  Settings smallest;          ///< the first of them, with every setting that does not matter put back
  Finding finding;            ///< in that one
};

struct SweepResult {
  std::size_t failedBuildings = 0;
  std::vector<SweepFailure> failures;  ///< one for each broken rule, by name
};

/// Judges the buildings on all cores. `progress` is called on the caller's thread with the number done so far.
SweepResult runSweep(const Sweep& sweep, const Judge& judge, const std::function<void(std::size_t)>& progress);

}  // namespace ashlar
