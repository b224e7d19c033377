#include "core/io/settings_json.h"

#include <nlohmann/json.hpp>

#include "core/archetype/archetype.h"
#include "core/archetype/library.h"
#include "core/base/embedded.h"
#include "core/kit/kit.h"
#include "core/settings/lot.h"
#include "core/settings/values.h"

namespace ashlar {

namespace {

using Json = nlohmann::ordered_json;

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostOverrides = 100'000;
constexpr Metres kLargestLot = 1000;

/// The header, the structured keys, and the view state that the peer saves with its settings.
constexpr auto kOtherKeys = nameList("format", "version", "archetypes", "overrides", "footprint", "partyWalls",
                                     "debugMode", "activeTab", "selectedModuleId");

Rect readRect(JsonView json) {
  json.allowOnly(nameList("x", "z", "width", "depth"));
  const auto place = [&](const char* key) { return json[key].number(-kLargestLot, kLargestLot); };
  const auto size = [&](const char* key) { return json[key].number(kSlack, kLargestLot); };
  return Rect::around({place("x"), place("z")}, size("width"), size("depth")).snapped();
}

void readStructuredKeys(JsonView object, Settings& settings) {
  if (const auto archetypes = object.find("archetypes")) addArchetypes(settings, archetypes->members());
  if (const auto overrides = object.find("overrides")) {
    settings.overrides.clear();
    if (overrides->members().size() > kMostOverrides)
      overrides->fail(fmt::format("is over the limit of {} entries", kMostOverrides));
    const std::vector<std::string_view> modules = moduleIds();
    for (const auto& [id, module] : overrides->members())
      settings.overrides.emplace(id, modules[module.oneOf(modules)]);
  }
  if (const auto footprint = object.find("footprint")) {
    settings.footprint.clear();
    for (const JsonView rect : footprint->items(kMostFootprintRects)) settings.footprint.push_back(readRect(rect));
    footprint->blame([&] { requireLegalFootprint(settings.footprint); });
  }
  if (const auto walls = object.find("partyWalls")) {
    settings.partyWalls.clear();
    for (const JsonView wall : walls->items(kCount<Side>)) {
      settings.partyWalls.push_back(kAll<Side>[1 + wall.oneOf(std::span(kNames<Side>).subspan(1))]);
    }
  }
}

void writeStructuredKeys(const Settings& settings, Json& json) {
  for (const auto& [name, archetype] : settings.archetypes) json["archetypes"][name] = Json::parse(archetype->source);
  if (!settings.overrides.empty())
    json["overrides"] = Json::object_t(settings.overrides.begin(), settings.overrides.end());
  for (const Rect& rect : settings.footprint) {
    json["footprint"].push_back({{"x", snapCentre(rect.x)},
                                 {"z", snapCentre(rect.z)},
                                 {"width", snap(rect.x.length())},
                                 {"depth", snap(rect.z.length())}});
  }
  for (const Side side : settings.partyWalls) json["partyWalls"].push_back(nameOf(side));
}

}  // namespace

SettingValue readValue(JsonView json) {
  if (json.isFlag()) return json.flag();
  if (json.isNumber()) return json.number();
  if (!json.isText()) json.fail("needs one plain value: a number, a name, true or false");
  return json.text();
}

void readSettings(JsonView object, Settings& settings) {
  object.requireFormat(kSettingsFormat, kSettingsVersion);
  std::vector<std::string_view> keys = settingKeys();
  keys.insert(keys.end(), kOtherKeys.begin(), kOtherKeys.end());
  object.allowOnly(keys);
  readStructuredKeys(object, settings);
  for (const SettingRow& row : settingRows()) {
    const std::optional<JsonView> json = object.find(row.key);
    if (!json) continue;
    const SettingValue value = readValue(*json);
    json->blame([&] { requireLegal(row, value, settings); });
    row.field.set(settings, value);
  }
}

Json toJson(const SettingValue& value) {
  const auto* number = std::get_if<double>(&value);
  constexpr double kLargestWhole = 1e15;
  if (number != nullptr && *number == std::floor(*number) && std::abs(*number) < kLargestWhole)
    return static_cast<std::int64_t>(*number);
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json toJson(const Settings& settings) {
  Json json = Json::object();
  for (const SettingRow& row : settingRows()) json[std::string(row.key)] = toJson(row.field.get(settings));
  writeStructuredKeys(settings, json);
  return json;
}

std::string settingsText(const Settings& settings) {
  Json json{{"format", kSettingsFormat}, {"version", kSettingsVersion}};
  json.update(toJson(settings));
  return json.dump(2) + '\n';
}

std::vector<std::string_view> presetNames() { return fileNames(presetFiles()); }

void applyPreset(std::string_view name, Settings& settings) {
  readSettings(JsonDocument(fileBytes(presetFiles(), name)).root(), settings);
}

}  // namespace ashlar
