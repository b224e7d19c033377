// Prints a digest of each of many plans. CI compares the output of two compilers.
#include <fmt/core.h>

#include "core/grammar/generate.h"
#include "core/io/plan_json.h"
#include "core/settings/sample.h"

int main() {
  using namespace ashlar;
  constexpr int kBuildings = 100;
  for (int i = 0; i < kBuildings; ++i) {
    const Settings settings =
        sampleSettings({}, settingRows(), Hash().with(i), i % 20 == 0 ? SampleRange::Legal : SampleRange::Usual);
    fmt::print("{} {:016x}\n", i, Hash().withText(planText(checkedPlan(settings))).bits());
  }
}
