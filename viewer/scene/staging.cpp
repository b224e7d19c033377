#include "viewer/scene/staging.h"

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "core/io/png.h"
#include "viewer/scene/view_json.h"

namespace ashlar {
namespace {

using nlohmann::json;

constexpr std::string_view kFormat = "ashlar-view";
constexpr std::size_t kMostHidden = 10'000;

template <class Enum>
json namesOfSet(const EnumArray<Enum, bool>& set) {
  json names = json::array();
  for (const Enum value : kAll<Enum>) {
    if (set[value]) names.push_back(nameOf(value));
  }
  return names;
}

template <class Enum>
void readSet(JsonView names, EnumArray<Enum, bool>& set) {
  for (const JsonView name : names.items(kCount<Enum>)) set[name.choice<Enum>()] = true;
}

json stagingJson(const Staging& staging, const Plan& plan) {
  const auto& [view, layers] = staging;
  json root = toJson(view);
  root.update({{"format", kFormat},
               {"version", 1},
               {"width", view.size.x},
               {"height", view.size.y},
               {"pixelScale", view.pixelScale},
               {"cut", nameOf(view.section.cut)},
               {"cutAt", view.section.at},
               {"transparent", view.transparent},
               {"bare", view.bare},
               {"layers", layers.names()},
               {"hiddenOwners", namesOfSet(layers.hiddenOwners)},
               {"hiddenSlots", namesOfSet(layers.hiddenSlots)},
               {"lod", nameOf(layers.lod)},
               {"explosion", layers.focus.explosion}});
  if (layers.focus.selected) root["selected"] = idOf(plan, *layers.focus.selected);
  if (layers.focus.isolated) root["isolated"] = idOf(plan, *layers.focus.isolated);
  for (const Subject hidden : layers.focus.hidden) root["hidden"].push_back(idOf(plan, hidden));
  return root;
}

Staging readStaging(JsonView root, const Plan& plan) {
  root.requireFormat(kFormat, 1);
  Staging staging{readView(root), {.shown = {}}};
  auto& [view, layers] = staging;
  view.size = {root["width"].whole(1, kLargestSide), root["height"].whole(1, kLargestSide)};
  view.pixelScale = static_cast<float>(root["pixelScale"].number(0.1, pixelScaleFor(glm::ivec2(kLargestSide))));
  view.section = {root["cut"].choice<Cut>(), static_cast<float>(root["cutAt"].number(-1e6, 1e6))};
  view.transparent = root["transparent"].flag();
  view.bare = root["bare"].flag();
  for (const JsonView name : root["layers"].items(kCount<ViewLayer> + 1)) layers.show(name.text());
  readSet(root["hiddenOwners"], layers.hiddenOwners);
  readSet(root["hiddenSlots"], layers.hiddenSlots);
  layers.lod = root["lod"].choice<Lod>();
  layers.focus.explosion = root["explosion"].number(0, 100);
  if (const auto id = root.find("selected")) layers.focus.selected = findSubject(plan, id->text());
  if (const auto id = root.find("isolated")) layers.focus.isolated = findSubject(plan, id->text());
  for (const JsonView id : root.itemsOf("hidden", kMostHidden)) {
    if (const std::optional<Subject> subject = findSubject(plan, id.text())) layers.focus.hidden.push_back(*subject);
  }
  return staging;
}

}  // namespace

void savePicture(const std::filesystem::path& path, const Image& image, std::string_view document,
                 const Staging& staging, const Plan& plan, const std::function<void()>& beforeRow) {
  writeFile(path, [&](std::ostream& output) {
    writePng(output, image, {std::string(document), stagingJson(staging, plan).dump()}, beforeRow);
  });
}

std::optional<Staging> stagingIn(const std::filesystem::path& path, const Plan& plan) {
  return withPlace(path.string(), [&]() -> std::optional<Staging> {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    std::ifstream input = openInput(path);
    const std::string text = input.peek() == kPngStart ? notesInPng(input).view : "";
    return text.empty() ? std::nullopt : std::optional(readStaging(JsonDocument(text).root(), plan));
  });
}

}  // namespace ashlar
