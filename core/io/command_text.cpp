#include "core/io/command_text.h"

#include <nlohmann/json.hpp>

#include "core/io/settings_json.h"
#include "core/settings/values.h"

namespace ashlar {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto kStructuredKeys = nameList("archetypes", "overrides", "footprint", "partyWalls");

Json structuredValue(const Json& settings, std::string_view key) {
  return settings.value(std::string(key), key == "archetypes" || key == "overrides" ? Json::object() : Json::array());
}

}  // namespace

bool setsStructuredKey(std::string_view assignment) {
  return assignment.find('=') != std::string_view::npos &&
         findName(kStructuredKeys, assignment.substr(0, assignment.find('=')));
}

void applySetOption(Settings& settings, std::string_view assignment) {
  if (!setsStructuredKey(assignment)) {
    applyAssignment(settings, assignment);
    return;
  }
  const std::string_view key = assignment.substr(0, assignment.find('='));
  const std::string value =
      withPlace(key, [&] { return JsonDocument(assignment.substr(key.size() + 1)).root().dump(); });
  readSettings(JsonDocument(fmt::format("{{\"{}\": {}}}", key, value)).root(), settings);
}

std::string shellWord(std::string_view text) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789=._/+-";
  if (text.find_first_not_of(kPlain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + "'";
}

std::string setOptions(const Settings& settings, const Settings& base) {
  const Json from = toJson(base);
  const Json to = toJson(settings);
  std::string options;
  // First, since `buildingArchetype` may name one of the archetypes.
  for (const std::string_view key : kStructuredKeys) {
    const Json value = structuredValue(to, key);
    if (value != structuredValue(from, key)) options += " --set " + shellWord(fmt::format("{}={}", key, value.dump()));
  }
  for (const std::string& assignment : changedAssignments(settings, base)) options += " --set " + shellWord(assignment);
  return options;
}

std::vector<Difference> differences(const Settings& before, const Settings& after) {
  std::vector<Difference> found;
  for (const SettingRow& row : settingRows()) {
    if (row.field.get(before) != row.field.get(after))
      found.push_back({std::string(row.key), toText(row.field.get(before)), toText(row.field.get(after))});
  }
  const Json from = toJson(before);
  const Json to = toJson(after);
  for (const std::string_view key : kStructuredKeys) {
    const Json was = structuredValue(from, key);
    const Json is = structuredValue(to, key);
    if (was == is) continue;
    found.push_back({std::string(key), fmt::format("{} listed", was.size()),
                     fmt::format("{} listed{}", is.size(), was.size() == is.size() ? ", changed" : "")});
  }
  return found;
}

}  // namespace ashlar
