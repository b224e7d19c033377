#pragma once

#include <string>
#include <vector>

#include "core/plan/mass.h"
#include "core/settings/settings.h"

namespace ashlar {

/// One step of the stack, before it has a footprint.
struct Level {
  std::string name;
  TierRole role;
  int floors;
  Interval y;
  Metres inset;
};

/// The podium, the shaft's slices and the crown. All of the mass grammar's random draws happen here.
std::vector<Level> drawLevels(const Settings& settings);

}  // namespace ashlar
