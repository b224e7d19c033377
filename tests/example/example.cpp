#include <iostream>

#include "core/grammar/generate.h"
#include "core/io/export.h"

int main() try {
  const ashlar::Settings settings{.floors = 24, .footprintStyle = ashlar::FootprintStyle::UShape};
  const ashlar::Plan plan = ashlar::checkedPlan(settings);
  std::cout << plan.placements.size() << " placements, " << plan.findings.size() << " findings\n";
  ashlar::exportModel("tower.glb", settings, plan);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
