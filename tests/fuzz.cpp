// A libFuzzer target for settings, archetypes and plans. `./run fuzz` builds and runs it.
#include <nlohmann/json.hpp>

#include <random>

#include "core/kit/kit.h"
#include "tests/exercise.h"

namespace {

using nlohmann::json;

void listValues(json& root, std::vector<json*>& values) {
  values = {&root};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!values[i]->is_structured()) continue;
    for (json& child : *values[i]) values.push_back(&child);
  }
}

/// Changes one value, so that the text stays JSON and reaches the code behind the parser.
void changeAValue(json& root, std::mt19937& random) {
  constexpr std::array kAwkward{0.0,  1.0,   -1.0,  0.001,  0.02,   0.5,     3.2,
                                48.0, 100.0, 160.0, 1000.0, 2000.0, -2000.0, 1e300};
  std::vector<json*> values;
  listValues(root, values);
  json& value = *values[random() % values.size()];
  const json other = *values[random() % values.size()];
  if (value.is_number()) {
    const double awkward = kAwkward[random() % kAwkward.size()];
    value = random() % 2 == 0 ? awkward : value.get<double>() + (awkward / 100);
  } else if (value.is_string() && ashlar::findModule(value.get<std::string>()) != nullptr) {
    value = ashlar::kit()[random() % ashlar::kit().size()].id;
  } else if (value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
  } else {
    value = other;
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
  std::mt19937 random(seed);
  json root = json::parse(std::string_view(bytes, size), nullptr, false, true);
  if (root.is_discarded() || random() % 8 == 0) return LLVMFuzzerMutate(bytes, size, room);
  changeAValue(root, random);
  return root.dump().copy(bytes, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  ashlar::exercise({bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
